# The plan's commands and the project's tests get a database.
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
      image: python:3.13-bookworm
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    services:
      db:
        image: postgres:17
        env:
          POSTGRES_PASSWORD: only-for-tests
        options: --health-cmd pg_isready --health-interval 5s --health-retries 10
    steps:
      - uses: OWNER/agent-run@v1
        env:
          DB_HOST: db
          DB_PASSWORD: only-for-tests
        with:
          public-env: DB_HOST
          pass-env: DB_PASSWORD
