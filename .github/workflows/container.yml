# The cases of __tests__/container/cases, each in a real job container. They are dry runs, so nothing is pushed.
name: Container
on:
  push:
    branches: [main]
permissions:
  contents: read
  pull-requests: read
jobs:
  list:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      cases: ${{ steps.list.outputs.cases }}
    steps:
      - uses: actions/checkout@v7
      - id: list
        run: echo "cases=$(__tests__/container/case list)" >> "$GITHUB_OUTPUT"

  case:
    needs: list
    name: ${{ matrix.case.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        case: ${{ fromJSON(needs.list.outputs.cases) }}
    container:
      image: node:24-bookworm
      options: ${{ matrix.case.options }}
    env:
      CASE: ${{ matrix.case.name }}
    steps:
      - uses: actions/checkout@v7
      - id: before
        run: |
          cp -r . ../action # No command runs where the plan could write the action's own folder.
          __tests__/container/case before "$CASE"
          printf 'plan<<END_OF_PLAN\n%s\nEND_OF_PLAN\n' "$(cat /tmp/case/plan.yml)" >> "$GITHUB_OUTPUT"
      - id: run
        uses: ./../action
        continue-on-error: true
        with:
          plan: ${{ steps.before.outputs.plan }}
          verify: none
          dry-run: true
      - run: __tests__/container/case after "$CASE" "$RESULT"
        env:
          RESULT: ${{ steps.run.outputs.result-file }}
