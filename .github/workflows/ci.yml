name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    container:
      image: node:${{ matrix.node }}-bookworm
      # The end-to-end tests make network and mount namespaces of their own.
      options: --init --privileged
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --system safe.directory '*'
      - run: bash .ci/run

  # The action itself, in a real job container, with the change of user.
  dry-run:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read
    container:
      image: node:24-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: actions/checkout@v7
      - id: run
        uses: ./
        with:
          dry-run: true
          verify: test -s whoami.txt
          plan: |
            - action: execute
              command: test "$(id -u)" != 0 && id > whoami.txt
      - run: test "$STATUS" = dry-run && test ! -e whoami.txt
        env:
          STATUS: ${{ steps.run.outputs.status }}
