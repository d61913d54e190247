# make run      builds everything and serves it; needs only Go and make
# make quick    runs the tests that need no browser; needs Go and a C++ compiler
# make test     runs every test; also needs Node.js, and on Debian installs the browsers
# make lint, bench, install PREFIX=DIR, dist, clean: see below
#
# Brotli at its best is slow, though it runs only when the WebAssembly has
# changed. While developing, add QUALITY=4 (1 to 11) to trade size for time.

QUALITY ?= 11
ADDR    ?= 127.0.0.1:8080
PREFIX  ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

PLATFORMS    := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
LINT_VERSION := 2.15.0

GO_WASM  := $(shell go env GOROOT)/lib/wasm
FOR_WASM := GOOS=js GOARCH=wasm
GO_BUILD := CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
NPM      := node_modules/.package-lock.json

.PHONY: build server bundle run quick test lint bench install dist clean chromium browsers

build: server
	$(GO_BUILD) -o bin/crosswise ./cmd/crosswise

server: bundle
	$(GO_BUILD) -o bin/crosswise-server ./cmd/server

# No commit is stamped into the WebAssembly, so that players download it again
# only when it has changed. Inlining makes the screens larger but no faster, so
# only the solvers and the standard library get it. Assemble then slims the
# module: see "The first visit's weight" in docs/architecture.md.
bundle:
	$(FOR_WASM) go build -trimpath -buildvcs=false -ldflags "-s -w" -o .build/app.wasm \
		-gcflags=crosswise/app/...=-l -gcflags=github.com/maxence-charriere/...=-l ./cmd/wasm
	go run ./static/assemble --quality $(QUALITY) --wasm .build/app.wasm \
		--wasm-exec "$(GO_WASM)/wasm_exec.js" cmd/server/bundle/site.zip

run: build
	bin/crosswise-server --addr $(ADDR)

IN_BROWSER := crosswise/cmd/internal/browser crosswise/cmd/internal/e2e

# One test compiles the C++ example of docs/stress.md.
quick:
	$(call need,c++,g++)
	go test $(filter-out $(IN_BROWSER),$(shell go list ./...))

# The browser tests run the built programs, which Go's test cache cannot see.
# Go under Node has room for only 8 KB of environment, so it is given little.
test: $(NPM) browsers build quick
	$(FOR_WASM) go test -exec "env -i 'PATH=$$PATH' '$(GO_WASM)/go_js_wasm_exec'" ./solver/...
	go test -count=1 -timeout 60m -p 1 $(IN_BROWSER)

ifeq ($(shell golangci-lint version --short 2>/dev/null),$(LINT_VERSION))
LINT := $(shell command -v golangci-lint)
else
LINT := .build/lint-$(LINT_VERSION)/golangci-lint
$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
endif

lint: $(LINT) $(NPM)
	$(LINT) run ./...
	$(FOR_WASM) $(LINT) run ./app/... ./cmd/wasm/... ./solver/...
	node_modules/.bin/eslint --max-warnings 0 web cmd eslint.config.js
	node_modules/.bin/tsc -p web/tsconfig.json
	node_modules/.bin/tsc -p web/tsconfig.workers.json

# ROWS='Towers|visit' measures only the rows that match. EARLIER is the commit to
# measure beside this one, by default the last release. It is built once.
EARLIER ?= 8e68c54
earlier  = $(shell git rev-parse --quiet --verify --short '$(EARLIER)^{commit}' 2>/dev/null)

bench: chromium build
	$(if $(earlier),$(MAKE) .build/earlier/$(earlier)/bin/crosswise-server)
	go run ./cmd/internal/bench -run '$(ROWS)' -earlier .build/earlier/$(earlier)

.build/earlier/%/bin/crosswise-server:
	mkdir -p .build/earlier/$*
	git archive $* | tar -x -C .build/earlier/$*
	$(MAKE) -C .build/earlier/$* build VERSION=$* QUALITY=11

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/crosswise bin/crosswise-server "$(DESTDIR)$(PREFIX)/bin"

dist: server
	GO_BUILD='$(GO_BUILD)' .ci/dist $(VERSION) $(PLATFORMS)

clean:
	rm -rf .build bin dist cmd/server/bundle/site.zip*

$(NPM): package.json package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20 or later, with npm." >&2; exit 1; }
	npm ci --no-audit --no-fund

# $(call need,PROGRAM,PACKAGE) installs a missing program, as root on Debian.
need = @command -v "$(1)" >/dev/null || \
	{ [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update && \
		DEBIAN_FRONTEND=noninteractive apt-get install -y $(2) && command -v "$(1)"; } || \
	{ echo "Found no $(1). On Debian: apt-get install $(2). See docs/contributing.md." >&2; exit 1; }

chromium:
	$(call need,$${CHROMIUM:-chromium},chromium)

# The last two read printed pages and QR codes.
browsers: chromium
	$(call need,$${FIREFOX:-firefox-esr},firefox-esr)
	$(call need,WebKitWebDriver,webkit2gtk-driver)
	$(call need,Xvfb,xvfb)
	$(call need,pdfinfo,poppler-utils)
	$(call need,zbarimg,zbar-tools)
