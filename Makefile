SWIFT_FILES = Package.swift Sources Tests Examples

.PHONY: test lint format dist gallery setup clean

# SWIFT_FLAGS is for CI, which turns warnings into errors.
test: setup
	swift test $(SWIFT_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

# .build/dist holds the tool and its modules, and can be copied anywhere.
dist: setup
	scripts/build

gallery:
	scripts/gallery

setup:
	@scripts/setup

clean:
	rm -rf .build
