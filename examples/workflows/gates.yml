name: agent-run
on:
  issue_comment:
    types: [created]
permissions: {}
jobs:
  plan:
    if: contains(github.event.comment.body, '/agent-run')
    runs-on: ubuntu-latest
    timeout-minutes: 70
    permissions:
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    container:
      image: node:24-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: OWNER/agent-run@v1
        with:
          fix: npm run format
          checks: |
            npm run lint
            npm run typecheck
          baseline: allow
