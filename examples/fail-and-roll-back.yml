# yaml-language-server: $schema=../plan.schema.json
# This plan fails on purpose, after it has done all the damage that it can.
title: "chore: start afresh"
steps:
  - action: delete
    path: README.md
  - action: execute
    title: Delete untracked and ignored files
    command: git clean -fdx
  - action: execute
    command: |
      git commit -am "chore: start afresh\n\nNothing of value was lost."
  - action: execute
    command: test -f README.md
