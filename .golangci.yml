version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        game-is-pure:
          list-mode: lax
          files: ["**/game/**", "!$test"]
          allow:
            - github.com/tallgrass/tallgrass/game
            - math/rand/v2
          deny:
            - { pkg: os, desc: the rules touch no files }
            - { pkg: io/fs, desc: the rules touch no files }
            - { pkg: io/ioutil, desc: the rules touch no files }
            - { pkg: path/filepath, desc: the rules touch no files }
            - { pkg: syscall, desc: the rules touch no files }
            - { pkg: log, desc: the rules return what they have to say }
            - { pkg: net, desc: the rules use no network }
            - { pkg: database, desc: the rules know no SQL }
            - { pkg: github.com/mattn, desc: the rules know no SQL }
            - { pkg: html, desc: the rules know no HTML }
            - { pkg: github.com/a-h/templ, desc: the rules know no HTML }
            - { pkg: time, desc: the rules have no clock }
            - { pkg: crypto/rand, desc: all chance comes from the saved generator }
            - { pkg: math/rand, desc: all chance comes from the saved generator }
            - { pkg: github.com/tallgrass/tallgrass, desc: imports run towards game }
        imports-run-one-way:
          files: ["**/db/**", "**/views/**", "**/static/**", "**/internal/**"]
          deny:
            - { pkg: github.com/tallgrass/tallgrass/handlers, desc: imports run from handlers to db and views }
        views-know-no-storage:
          files: ["**/views/**"]
          deny:
            - { pkg: github.com/tallgrass/tallgrass/db, desc: handlers pass views what they show }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: '^rand\.(N|Int.*|Uint.*|Float.*|NormFloat64|ExpFloat64|Perm|Shuffle)$'
          pkg: ^math/rand
          msg: use a seeded generator, never the global one
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
