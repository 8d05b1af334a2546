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
    - lll
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 32
    lll:
      line-length: 120
      tab-width: 4
    forbidigo:
      forbid:
        - pattern: ^(time\.(Now|Since|Sleep|After)|fmt\.Print.*)$
          msg: the core has no clock and no output
    depguard:
      # docs/architecture.md explains the direction that these rules hold.
      rules:
        base:
          list-mode: strict
          files: ["**/internal/base/**", "!$test"]
          allow: [$gostd]
        core:
          list-mode: strict
          files: ["**/internal/game/**", "!$test"]
          allow: [$gostd, golang.org/x/sys/cpu, golang.org/x/text, gobble/internal/base, gobble/internal/game]
        core-does-no-io:
          list-mode: lax
          files: ["**/internal/{base,game}/**", "**/internal/words/puzzle/**", "!$test"]
          deny:
            - { pkg: os, desc: the core does no input or output }
            - { pkg: io, desc: the core does no input or output }
            - { pkg: net, desc: the core does no input or output }
            - { pkg: log, desc: the core does no input or output }
        input:
          list-mode: strict
          files: ["**/internal/input/**", "!$test"]
          allow:
            [$gostd, golang.org/x, github.com/xuri/excelize, github.com/bep/imagemeta, gobble/internal/base,
             gobble/internal/game, gobble/internal/input, gobble/internal/system/storage]
        words:
          list-mode: strict
          files: ["**/internal/words/**", "!$test"]
          allow:
            [$gostd, golang.org/x, go.yaml.in/yaml, gobble/dict, gobble/internal/base, gobble/internal/game,
             gobble/internal/input, gobble/internal/system/storage, gobble/internal/words]
        photo:
          list-mode: strict
          files: ["**/internal/input/photo/**", "!$test"]
          allow: [golang.org/x/sys/cpu, $gostd, gobble/internal/game, gobble/internal/input/photo]
        system:
          list-mode: lax
          files: ["**/internal/system/**", "!$test"]
          allow: [gobble/internal/base, gobble/internal/system]
          deny:
            - { pkg: gobble/, desc: files and terminals know nothing of the game }
        output:
          list-mode: lax
          files: ["**/internal/output/**", "!$test"]
          allow: [gobble/internal/base, gobble/internal/game, gobble/internal/output, gobble/internal/system/styling, gobble/internal/words]
          deny:
            - { pkg: gobble/, desc: output is handed its results }
        flags:
          list-mode: lax
          files: [$all, "!$test", "!**/internal/{cli,config,tools}/**", "!**/internal/arcade/*.go"]
          deny:
            - { pkg: github.com/spf13, desc: only commands and settings know of flags }
            - { pkg: gobble/internal/cli/, desc: nothing below a command imports one }
        toolkit:
          list-mode: lax
          files: [$all, "!**/internal/arcade/**", "!**/cmd/gobble-arcade/**", "!**/internal/tools/releasegen/**"]
          deny:
            - { pkg: gobble/internal/arcade, desc: the word toolkit does not depend on the side games }
        programs:
          list-mode: lax
          files: [$all, "!$test", "!**/internal/{testutil,tools}/**"]
          deny:
            - { pkg: gobble/internal/testutil, desc: it is for tests }
            - { pkg: gobble/internal/tools, desc: no generator is linked into a program }
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [forbidigo]
        path-except: internal/(base|game)/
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
