// A ticket and an artifact's result.json of version 1. They are never made anew.
export const TICKET_1 =
  "agent-run-1.eyJzY29wZSI6IjcwMDYwMDAgNzAwNSBhY21lL3dpZGdldHMgYWNtZS93aWRnZXRzIiwiaWQiOiI3MDA2MDAwLWE5ZmYxNmQ4IiwiYmVnYW4iOjE3OTAwMDAwMDAwMDAsImFjY291bnQiOnsibG9naW4iOiJnaXRodWItYWN0aW9uc1tib3RdIiwiaWQiOjQxODk4MjgyfSwidGhyZWFkIjp7InJlcG8iOnsib3duZXIiOiJhY21lIiwicmVwbyI6IndpZGdldHMifSwibnVtYmVyIjoxfSwiY29tbWVudCI6NzAwOCwidGFyZ2V0Ijp7InJlcG8iOnsib3duZXIiOiJhY21lIiwicmVwbyI6IndpZGdldHMifSwiYnJhbmNoIjoiZmVhdHVyZSIsInRpcCI6ImFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWEiLCJzdGFydCI6ImFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWEifSwicHVsbCI6MSwiZmFjdHMiOnsic291cmNlIjp7ImtpbmQiOiJjb21tZW50IiwiaWQiOjcwMDV9LCJoYXNoIjoiMDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWYifSwiZHJ5UnVuIjpmYWxzZSwid2FybmluZ3MiOltdfQ";

export const ARTIFACT_1 = {
  version: 1,
  status: "prepared",
  format: "native",
  title: "Add a file",
  steps: [
    { action: "read", target: "a.txt", status: "passed", durationMs: 1, output: "one\n" },
    {
      action: "execute",
      title: "Try",
      target: "false",
      status: "allowed-failure",
      durationMs: 9,
      exitCode: 1,
      attempts: 1,
      stdout: "",
      stderr: "no\n",
      error: { code: "command-failed", message: "It exited with 1." },
    },
    {
      action: "task",
      target: "Write it",
      status: "passed",
      durationMs: 5,
      model: {
        calls: [{ tool: "read", target: "a.txt", error: "file-not-found" }],
        summary: "Done.",
        tokens: { input: 1, output: 2 },
      },
    },
  ],
  changes: [{ path: "new.txt", kind: "added" }],
  verification: {
    status: "known-failures",
    tree: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb",
    checks: [{ command: "npm test", cwd: ".", status: "failed", durationMs: 7, output: "1 failed", known: true }],
    tests: { passed: 1, failed: 1, skipped: 0, failures: [{ name: "old", message: "1 is not 2", known: true }] },
    coverage: { lines: 80 },
    nothingNew: true,
  },
  repairs: [
    {
      calls: [{ tool: "read", target: "a.txt", error: "file-not-found" }],
      summary: "Done.",
      tokens: { input: 1, output: 2 },
      files: ["new.txt"],
    },
  ],
  commits: [{ sha: "cccccccccccccccccccccccccccccccccccccccc", subject: "Add a file" }],
  warnings: ["A warning."],
  artifact: { version: 1, run: "7006000-a9ff16d8" },
};
