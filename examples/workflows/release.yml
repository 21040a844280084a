name: release
on:
  workflow_dispatch:
    inputs:
      part:
        description: The part of the version to raise
        type: choice
        options: [patch, minor, major]
permissions: {}
jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    permissions:
      contents: write
      statuses: write
    container:
      image: node:24-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: OWNER/agent-run@v1
        with:
          branch: ${{ github.event.repository.default_branch }}
          push-tags: true
          rerun-attempts: 2
          plan: |
            - action: execute
              command: npm version ${{ inputs.part }}
