// The straight path: steps see each other's files, messages keep their lines, failures are undone, and the Action pushes.

import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { runAction } from "../support/action.js";
import { ask, create, execute, forkPull } from "../support/action-cases.js";
import {
  expectCommit,
  expectLanded,
  expectNoPush,
  expectOutcome,
  expectRestored,
  expectShows,
  onlyReply,
} from "../support/action-checks.js";
import { comment, dispatch } from "../support/action-events.js";
import { readManifest } from "../support/action-manifest.js";
import { describeCases } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { expectStatus } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";

const SUBJECT = "feat: A great new feature";
const BODY = "This is the detailed body of the commit message.";
const COMMIT = String.raw`git commit -m "${SUBJECT}\n\n${BODY}"`;
const EDIT_README = { action: "edit", path: "README.md", find: "# Widgets", replace: "# Better widgets" };

const GREETING_PLAN = `title: "feat: add a greeting"
steps:
  - action: create
    path: src/greeting.txt
    content: |
      hello
      world
  - action: edit
    path: README.md
    find: "# Widgets"
    replace: "# Widgets that greet"
  - action: execute
    command: grep -q world src/greeting.txt
`;
const GREETING_PATHS = ["README.md", "src/greeting.txt"];

const newTests = [
  {
    program: "pytest",
    steps: [
      create("tests/test_new_feature.py", "def test_sum():\n    assert 1 + 1 == 2\n"),
      execute("pytest tests/test_new_feature.py"),
    ],
    report: /1 passed/,
  },
  {
    program: "node",
    steps: [
      create("tests/new-feature.test.mjs", 'import test from "node:test";\ntest("sums", () => {});\n'),
      execute("node --test tests/new-feature.test.mjs"),
    ],
    report: /pass 1/,
  },
];

const mainJob = [
  ...newTests.map(({ program, steps, report }) => ({
    name: `${program} finds and runs a test that the step before created`,
    async run(t) {
      t.needs(program);
      const repo = t.repo();
      const result = await t.run(repo, steps);
      expectStatus(result, "applied");
      assert.match(result.steps[1].stdout, report);
      assert.equal(repo.read(steps[0].path), steps[0].content);
    },
  })),
  {
    name: "a tool reads the configuration file that the step before created",
    async run(t) {
      const repo = t.repo({ "bin/my-tool": '#!/bin/sh\ntest "$1" = --config && cat "$2"\n' });
      const steps = [create("config.json", '{"colour": "teal"}\n'), execute("my-tool --config config.json")];
      const result = await t.run(repo, steps, [], { env: { PATH: `${repo.path("bin")}:${t.env.PATH}` } });
      expectStatus(result, "applied");
      assert.match(result.steps[1].stdout, /"colour": "teal"/);
    },
  },
  {
    name: String.raw`git commit with \n in its message makes a commit with a subject and a body`,
    async run(t) {
      const repo = t.repo();
      repo.sh("echo new > feature.txt && git add feature.txt");
      expectStatus(await t.run(repo, [execute(COMMIT)]), "applied");
      assert.equal(repo.git("log", "-1", "--format=%s|%b"), `${SUBJECT}|${BODY}`);
    },
  },
  {
    name: "a failing step undoes the steps before it, and the steps after it do not run",
    async run(t) {
      const repo = t.repo({ "README.md": "# Widgets\n" });
      const before = snapshot(repo);
      const result = await t.run(repo, [create("src/new.txt"), EDIT_README, execute("false"), create("late.txt")]);
      expectStatus(result, "rolled-back", "command-failed");
      assert.deepEqual(
        result.steps.map(({ status }) => status),
        ["passed", "passed", "failed", "skipped"],
      );
      expectUnchanged(repo, before);
    },
  },
  {
    name: "a plan in a pull request comment ends as one commit on its branch, and one comment",
    async run(t) {
      const pull = await hostedPull(t);
      const run = await runAction(t, comment(pull, `/agent-run\n\`\`\`yaml\n${GREETING_PLAN}\`\`\`\n`));
      const sha = expectLanded(run, pull, GREETING_PATHS);
      assert.equal(pull.repo.file(sha, "src/greeting.txt"), "hello\nworld\n");
      assert.equal(pull.repo.git("log", "-1", "--format=%s", sha), "feat: add a greeting");
      assert.deepEqual(
        run.updates.map(({ ref }) => ref),
        ["refs/heads/feature"],
      );
      expectShows(onlyReply(pull), ...GREETING_PATHS);
    },
  },
  {
    name: "a comment names a plan file in the pull request's branch",
    async run(t) {
      const repo = await hostedRepo(t);
      repo.commit("feature", { "plans/greeting.yml": GREETING_PLAN });
      const pull = repo.openPull("feature");
      expectLanded(await runAction(t, comment(pull, "/agent-run plans/greeting.yml")), pull, GREETING_PATHS);
    },
  },
  {
    name: "a comment on an issue ends as a branch, a pull request and a comment",
    async run(t) {
      const repo = await hostedRepo(t);
      const issue = repo.openIssue();
      const main = repo.tip("main");
      expectOutcome(await runAction(t, comment(issue, `/agent-run\n\`\`\`yaml\n${GREETING_PLAN}\`\`\`\n`)), "applied");
      expectCommit(repo, "agent-run/issue-1", main, GREETING_PATHS);
      const pulls = repo.pulls.map(({ branch, base, title }) => [branch, base, title]);
      assert.deepEqual(pulls, [["agent-run/issue-1", "main", "feat: add a greeting"]]);
      assert.equal(repo.tip("main"), main);
      expectShows(onlyReply(issue), "src/greeting.txt");
    },
  },
  {
    name: "workflow_dispatch with plan-file on the default branch ends as a branch and a pull request",
    async run(t) {
      const repo = await hostedRepo(t, { "README.md": "# Widgets\n", "plans/greeting.yml": GREETING_PLAN });
      const event = dispatch(repo);
      expectOutcome(await runAction(t, event, { "plan-file": "plans/greeting.yml" }), "applied");
      expectCommit(repo, `agent-run/run-${event.runId}`, event.sha, GREETING_PATHS);
      assert.deepEqual(
        repo.pulls.map(({ branch, base }) => [branch, base]),
        [[`agent-run/run-${event.runId}`, "main"]],
      );
      assert.equal(repo.tip("main"), event.sha);
    },
  },
  {
    name: "the plan's own commit reaches the pull request with its subject and body",
    async run(t) {
      const pull = await hostedPull(t);
      const run = await runAction(
        t,
        comment(pull, ask([create("new.txt"), execute("git add new.txt"), execute(COMMIT)])),
      );
      const sha = expectLanded(run, pull, ["new.txt"]);
      assert.equal(pull.repo.git("log", "-1", "--format=%s", sha), SUBJECT);
      assert.ok(pull.repo.git("log", "-1", "--format=%b", sha).startsWith(BODY));
    },
  },
  {
    name: "after a failing step nothing is pushed, the workspace is put back, and the comment shows why",
    async run(t) {
      const pull = await hostedPull(t);
      // Only the output has "42", so a comment that merely repeats the plan does not pass.
      const steps = [
        create("new.txt"),
        EDIT_README,
        execute(["sh", "-c", "echo $((6 * 7)) widgets are broken >&2; exit 1"]),
      ];
      const run = await runAction(t, comment(pull, ask(steps)));
      expectNoPush(run, "rolled-back", "command-failed");
      expectRestored(run, pull.start);
      expectShows(onlyReply(pull), "42 widgets are broken");
    },
  },
  {
    name: "a comment without the trigger is skipped, with no call to GitHub",
    async run(t) {
      const run = await runAction(t, comment(await hostedPull(t), "Looks good to me."));
      expectOutcome(run, "skipped");
      assert.deepEqual(run.requests, []);
    },
  },
  {
    name: "a commenter who cannot write is refused, and gets no comment",
    async run(t) {
      const pull = await hostedPull(t);
      pull.forge.roles.set("reader", "read");
      const run = await runAction(t, comment(pull, ask([create("new.txt")]), "reader"));
      expectNoPush(run, "refused", "not-permitted");
      assert.equal(pull.replies.length, 0);
    },
  },
  {
    name: "a pull request from a fork is refused",
    async run(t) {
      const pull = forkPull(await hostedRepo(t), "patch-1");
      expectNoPush(await runAction(t, comment(pull, ask([create("new.txt")]))), "refused", "fork-not-allowed");
    },
  },
  {
    name: "the Action works without actions/checkout before it",
    async run(t) {
      const pull = await hostedPull(t);
      const run = await runAction(
        t,
        comment(pull, ask([execute("cp feature.txt copy.txt")])),
        {},
        { checkout: "none" },
      );
      expectLanded(run, pull, ["copy.txt"]);
      assert.equal(run.workspace.read("copy.txt"), "one\n");
    },
  },
  {
    name: "action.yml is a node24 action that runs as committed, without node_modules",
    async run(t) {
      const { name, description, runs, inputs, outputs } = readManifest(t.project);
      assert.ok(name && description, "action.yml needs a name and a description");
      assert.equal(runs.using, "node24");
      for (const script of [runs.main, runs.post].filter(Boolean)) {
        assert.ok(existsSync(join(t.project, script)), `no ${script}`);
      }
      for (const [key, declared] of [...Object.entries(inputs), ...Object.entries(outputs)]) {
        assert.ok(declared.description, `${key} has no description`);
        assert.ok(!declared.description.includes("${{"), `the runner would try to evaluate the description of ${key}`);
      }
      const actionDir = t.folder("action");
      for (const part of ["action.yml", "package.json", "dist"]) {
        cpSync(join(t.project, part), join(actionDir, part), { recursive: true });
      }
      const pull = await hostedPull(t);
      expectLanded(await runAction(t, comment(pull, ask([execute("touch new.txt")])), {}, { actionDir }), pull, [
        "new.txt",
      ]);
    },
  },
];

describeCases({ mainJob });
