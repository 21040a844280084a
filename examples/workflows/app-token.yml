# Pushes and comments as a GitHub App, so that the push starts the repository's CI, with signed commits.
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
    container:
      image: node:24-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: OWNER/agent-run@v1
        with:
          app-id: ${{ vars.AGENT_RUN_APP_ID }}
          private-key: ${{ secrets.AGENT_RUN_PRIVATE_KEY }}
          sign-commits: true
