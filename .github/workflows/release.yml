# Publishing the release v1.2.3 moves the tag v1 to it, which is what workflows refer to.
name: Release
on:
  release:
    types: [released]
permissions: {}
jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the bundle's version
        run: test "$TAG" = "v$(node dist/cli.js --version)"
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
