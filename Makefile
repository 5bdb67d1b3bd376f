SWIFT_FILES = Package.swift Sources Tests Examples

.PHONY: bench-frame test lint format dist gallery setup clean

# SWIFT_FLAGS is for CI, which turns warnings into errors.
test:
	@scripts/setup librsvg2-bin poppler-utils qpdf
	swift test $(SWIFT_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

# .build/dist holds the tool and its modules, and can be copied anywhere.
dist: setup
	scripts/build

bench-frame:
	@scripts/setup imagemagick time
	scripts/bench-frame

gallery:
	scripts/gallery

setup:
	@scripts/setup

clean:
	rm -rf .build
