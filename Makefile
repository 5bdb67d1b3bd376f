SWIFT_FILES = Package.swift Sources Tests Examples Benchmarks

.PHONY: bench bench-batch bench-frame test lint format install uninstall package gallery setup clean

# SWIFT_FLAGS is for CI, which turns warnings into errors.
test:
	@scripts/setup librsvg2-bin qpdf xvfb xdotool x11-utils x11-xkb-utils python3-pil python3-openpyxl ffmpeg chromium zbar-tools
	swift test $(SWIFT_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

PREFIX ?= /usr/local

install:
	scripts/install "$(DESTDIR)$(PREFIX)"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -rf bin/easel lib/easel share/doc/easel \
	  share/bash-completion/completions/easel share/zsh/site-functions/_easel \
	  share/fish/vendor_completions.d/easel.fish

package:
	scripts/package

# BENCH names some of them; the default is all.
bench:
	@scripts/setup xvfb xauth hyperfine python3-matplotlib
	swift build -c release -debug-info-format none --product EaselBenchmarks
	xvfb-run -a -s '-screen 0 2560x1800x24' "$$(swift build -c release --show-bin-path)/EaselBenchmarks" $(BENCH)
	$(if $(BENCH),,scripts/bench-compile && scripts/bench-project && scripts/bench-show && scripts/bench-test)

bench-batch:
	@scripts/setup imagemagick procps
	scripts/bench-batch

# PYTHON must be able to import pyvips.
bench-frame:
	@scripts/setup imagemagick libvips-tools time
	scripts/bench-frame

gallery:
	scripts/gallery

setup:
	@scripts/setup

clean:
	rm -rf .build
