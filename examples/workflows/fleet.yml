# Applies one plan file of this repository to many others. A second dispatch adds to the same pull requests.
name: fleet
on:
  workflow_dispatch:
    inputs:
      plan-file:
        description: The plan's path in this repository
        required: true
      branch:
        description: The branch to push to in each repository
        required: true
permissions:
  contents: read
jobs:
  apply:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    strategy:
      fail-fast: false
      matrix:
        include:
          - { repository: OWNER/shop, image: "node:24-bookworm" }
          - { repository: OWNER/billing, image: "python:3.13-bookworm" }
    container:
      image: ${{ matrix.image }}
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: OWNER/agent-run@v1
        with:
          app-id: ${{ vars.AGENT_RUN_APP_ID }}
          private-key: ${{ secrets.AGENT_RUN_PRIVATE_KEY }}
          repository: ${{ matrix.repository }}
          plan-file: ${{ inputs.plan-file }}
          branch: ${{ inputs.branch }}
          protected-paths: |
            .github/**
            **/CODEOWNERS
            deploy/**
