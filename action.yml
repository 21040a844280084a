name: agent-run
description: Runs a plan of file edits and commands as one transaction, then verifies, pushes and comments.
branding:
  icon: check-circle
  color: green

inputs:
  token:
    description: "The token that fetches, pushes and comments: the job's own, or a personal one."
    default: ${{ github.token }}
  app-id:
    description: A GitHub App's ID or client ID. Its installation token is used instead of token.
  private-key:
    description: That App's private key.
  plan:
    description: The plan's text, for events that bring none.
  plan-file:
    description: The plan's path in the target branch, for events that bring none.
  plan-format:
    description: The plan's format. auto recognises it from the text.
    default: auto
  trigger:
    description: The word that a comment must start with.
    default: "/agent-run"
  phase:
    description: "all, or in three jobs: open, run or publish."
    default: "all"
  ticket:
    description: "For the phases run and publish: the output ticket of open."
  artifact-dir:
    description: "For the phase publish: a copy of the result-dir of run."
  allow-forks:
    description: "In three jobs: take a fork's pull request, if the comment has its head in --sha."
    default: "false"
  permission:
    description: The commenter's minimum role.
    default: write
  override-permission:
    description: The minimum role for a comment's flags --verify and --baseline.
    default: maintain
  allow-bots:
    description: Bot logins that may start a run. One a line.
  repository:
    description: Another repository to change, as owner/name.
  branch:
    description: The branch to push to. By default the event decides.
  base:
    description: What a new branch and its pull request start from. By default, the event's branch.
  rolling:
    description: "For a recurring job: start from base each time, and replace branch."
    default: "false"
  history:
    description: "Fetch all branches, tags and history: auto, full or none."
    default: "auto"
  submodules:
    description: auto checks out those that are on this server. Or none.
    default: "auto"
  working-directory:
    description: The folder that the plan's paths and commands start from.
    default: "."
  verify:
    description: auto, each-step, none, or a command that must pass.
    default: auto
  fix:
    description: Commands such as a formatter. What they do to the plan's files is kept. One a line.
  checks:
    description: Commands such as a linter, which must pass besides verify. One a line.
  baseline:
    description: "After a failure: none, report what failed before, or allow that."
    default: report
  dry-run:
    description: Run the plan, show its change, then put everything back.
    default: "false"
  commit-message:
    description: The commit's message. By default, the plan's title and description.
  author:
    description: The commit's author, as Name <email>.
  commit-mode:
    description: "single, or per-step: a commit for each step."
    default: single
  sign-commits:
    description: Make the commits through the API, so that GitHub signs them.
    default: "false"
  push-tags:
    description: Push the tags that the plan makes on its own commits.
    default: "false"
  rerun-attempts:
    description: How often to run the plan anew if the branch has gained commits.
    default: "0"
  commit-status:
    description: Set the status agent-run/verify on a pushed commit that has passed.
    default: "true"
  draft:
    description: Open a new pull request as a draft.
    default: "false"
  labels:
    description: Labels for a new pull request. One a line.
  reviewers:
    description: Reviewers for a new pull request. A team is org/name. One a line.
  assignees:
    description: Assignees for a new pull request. One a line.
  timeout:
    description: The time limit of the whole run.
    default: "60m"
  command-timeout:
    description: The time limit of a command that sets none.
    default: "15m"
  checkpoint-budget:
    description: MiB of ignored files to keep for a rollback, smallest first.
    default: "1024"
  protected-paths:
    description: Globs of paths that the plan may not change. One a line.
    default: |-
      .github/workflows/**
      .github/actions/**
      **/CODEOWNERS
  allowed-commands:
    description: The only programs that the plan may run. By default, any. One a line.
  max-files:
    description: The most files that the change may touch.
    default: "5000"
  max-bytes:
    description: The most bytes that the changed files may hold.
    default: "52428800"
  pass-env:
    description: Variables that commands get although they look secret. One a line.
  run-as:
    description: "auto: an unprivileged user when root in a container. Or current."
    default: auto
  require-container:
    description: Whether to refuse a job that has no container.
    default: auto
  container-id:
    description: Tells whether the job has a container. Leave it as it is.
    default: ${{ job.container.id }}
  result-dir:
    description: The folder for result.json, changes.patch and each command's log.
  model:
    description: "The model for steps in prose: anthropic/<id>, openai/<id> or openai-responses/<id>."
  model-base-url:
    description: The URL of the model's API, with its version.
  model-api-key:
    description: The key for the model's API.
  max-turns:
    description: The most answers that the model may give for one task.
    default: "30"
  repair-attempts:
    description: How often the model may try to fix a failed verification.
    default: "0"

outputs:
  status:
    description: applied, no-changes, dry-run, skipped, rolled-back, refused or rollback-incomplete.
  error-code:
    description: The error's code, if the step failed.
  commit-sha:
    description: The last commit that was pushed.
  branch:
    description: The branch that the run was for.
  pull-request-number:
    description: The number of that branch's pull request.
  pull-request-url:
    description: The URL of that branch's pull request.
  result-file:
    description: The path of result.json.
  patch-file:
    description: The path of changes.patch.
  ticket:
    description: For the phases run and publish. It is empty unless open has accepted the request.

runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
