version: "2"

run:
  allow-serial-runners: true

linters:
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 32
    forbidigo:
      forbid:
        - pattern: ^(time\.(Now|Since|Sleep|After)|fmt\.Print.*)$
          msg: the core has no clock and no output
    depguard:
      rules:
        core:
          list-mode: strict
          files:
            - "**/internal/{board,deal,language,lexicon,ordered,round,rules,scoring,solver,tournament}/*.go"
            - "!$test"
          allow:
            - $gostd
            - golang.org/x/sys/cpu
            - golang.org/x/text
            - gobble/internal/game/board$
            - gobble/internal/game/deal$
            - gobble/internal/game/language$
            - gobble/internal/game/lexicon$
            - gobble/internal/base/ordered$
            - gobble/internal/game/round$
            - gobble/internal/game/rules$
            - gobble/internal/game/scoring$
            - gobble/internal/game/solver$
        core-does-no-io:
          list-mode: lax
          files:
            - "**/internal/{board,deal,language,lexicon,ordered,round,rules,scoring,solver,tournament}/*.go"
            - "!$test"
          deny:
            - pkg: os
              desc: the core does no input or output
            - pkg: io
              desc: the core does no input or output
            - pkg: net
              desc: the core does no input or output
            - pkg: log
              desc: the core does no input or output
        toolkit:
          list-mode: lax
          files:
            - $all
            - "!**/internal/arcade/**"
            - "!**/cmd/gobble-arcade/**"
            - "!**/internal/tools/releasegen/**"
          deny:
            - pkg: gobble/internal/arcade
              desc: the word toolkit does not depend on the side games
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [forbidigo]
        path-except: internal/(board|deal|language|lexicon|ordered|round|rules|scoring|solver|tournament)/
      - linters: [forbidigo]
        path: _test\.go

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [gobble]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
