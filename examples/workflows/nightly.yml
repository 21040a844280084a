name: nightly
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions: {}
jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 70
    permissions:
      contents: write
      pull-requests: write
      statuses: write
    container:
      image: node:24-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: OWNER/agent-run@v1
        with:
          rolling: true
          branch: agent-run/update
          plan: |
            title: "chore: update the dependencies"
            description: Each is at the newest version that `package.json` allows.
            steps:
              - action: execute
                command: npm update
