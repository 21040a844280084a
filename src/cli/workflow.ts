/** What a workflow needs to know of a repository. */
export interface Fit {
  readonly image: string;
  /** Commands that install what the image lacks. */
  readonly setup?: readonly string[];
  readonly fix?: readonly string[];
  readonly checks?: readonly string[];
}

/** Until it is given, since only the user knows under which account they have the action. */
export const UNKNOWN_ACTION = "OWNER/agent-run@v1";

/** The workflow of the README, and of `agent-run init`. */
export function workflow({ image, setup = [], fix = [], checks = [] }: Fit, action: string): string {
  const list = (name: string, commands: readonly string[]): string =>
    commands.length > 0 ? [`\n          ${name}: |`, ...commands].join("\n            ") : "";
  return `name: agent-run
on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      plan-file:
        description: The plan's path in the repository
        required: true
permissions: {}
jobs:
  plan:
    if: github.event_name != 'issue_comment' || contains(github.event.comment.body, '/agent-run')
    runs-on: ubuntu-latest
    timeout-minutes: 70 # Above agent-run's own 60, so that it can roll back and reply.
    permissions:
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    container:
      image: ${image}
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:${setup.map((command) => `\n      - run: ${command}`).join("")}
      - uses: ${action}
        with:
          plan-file: \${{ inputs.plan-file }}
          result-dir: /tmp/agent-run-result${list("fix", fix)}${list("checks", checks)}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: agent-run-result-\${{ github.run_attempt }}
          path: /tmp/agent-run-result
`;
}
