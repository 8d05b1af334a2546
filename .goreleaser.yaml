version: 2
project_name: gobble

before:
  hooks:
    - go run ./internal/tools/releasegen .release

builds:
  - &program
    id: gobble
    main: ./cmd/gobble
    binary: gobble
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X gobble/internal/cli/program.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *program
    id: gobble-arcade
    main: ./cmd/gobble-arcade
    binary: gobble-arcade

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - LICENSE
      - docs
      - dict/*/NOTICE
      - src: .release/THIRD-PARTY-LICENSES
        strip_parent: true
      - src: .release/man/*
        dst: man
      - src: .release/completions/**/*
        dst: completions

nfpms:
  - formats: [deb, rpm]
    maintainer: The Gobble authors
    section: games
    license: MIT
    description: |-
      Command-line toolkit for the word game Boggle
      Deals, prints, solves, scores and plays boards, and runs tournaments.
    contents:
      - {src: .release/man/*, dst: /usr/share/man/man1/}
      - {src: .release/completions/bash/*, dst: /usr/share/bash-completion/completions/}
      - {src: .release/completions/fish/*, dst: /usr/share/fish/vendor_completions.d/}
      - {src: .release/completions/zsh/*, dst: /usr/share/zsh/vendor-completions/, packager: deb}
      - {src: .release/completions/zsh/*, dst: /usr/share/zsh/site-functions/, packager: rpm}
      - {src: LICENSE, dst: /usr/share/doc/gobble/copyright}
      - {src: .release/THIRD-PARTY-LICENSES, dst: /usr/share/doc/gobble/THIRD-PARTY-LICENSES}
      - {src: dict/*/NOTICE, dst: /usr/share/doc/gobble/dict}
      - {src: README.md, dst: /usr/share/doc/gobble/README.md}
      - {src: docs, dst: /usr/share/doc/gobble/docs, type: tree}

checksum:
  name_template: checksums.txt

# The release goes to whichever repository the workflow runs in.
release:
  github:
    owner: '{{ envOrDefault "GITHUB_REPOSITORY_OWNER" "" }}'
    name: '{{ envOrDefault "GITHUB_REPOSITORY_NAME" "gobble" }}'
