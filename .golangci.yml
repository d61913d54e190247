version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^app\.Context\.(After|Async)$
          msg: on a panic go-app waits for these, and the page never says that it has stopped
        - pattern: ^(time\.(After|AfterFunc|NewTicker|NewTimer|Sleep|Tick)|context\.AfterFunc)$
          msg: deferred work must end with its screen or dialog, so use Later
        - pattern: ^app\.Context\.(Defer|Dispatch|Dispatcher|Emit)$
          msg: deferred work must end with its screen or dialog, so use Do or After
        - pattern: ^(app\.FuncOf|js\.FuncOf|dom\.(Callback|Intercept|Listen))$
          msg: deferred work must end with its screen or dialog, so use ui.Listen or dom.Await
        - pattern: ^(scope\.New|dom\.Change)$
          msg: deferred work must end with its screen or dialog, so use its ui.Host
        - pattern: ^app\.HTML\w+\.On\w*$
          msg: a handler must be fresh and drawn at once, so use ui.On
        - pattern: ^time\.(Local|Time\.Local)$
          msg: in a browser this is one fixed offset, so use dom.DayOf
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^app/
      # The shell and these packages build the scopes, or last as long as the page.
      # The board ends its own listeners, which it must add and remove in its own way.
      - linters: [forbidigo]
        path: ^app/(\w+\.go|internal/(widget/board|platform|core/scope)/|internal/widget/ui/screen\.go)|_test\.go$
        text: deferred work
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
