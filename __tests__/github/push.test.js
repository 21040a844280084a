// The push: it lands just what the plan changed and verification saw, on the commit where the run began, or not at all.

import assert from "node:assert/strict";
import { Job, runAction } from "../support/action.js";
import { ask, create, execute, onPull, onRepo, pause } from "../support/action-cases.js";
import {
  expectCommit,
  expectLanded,
  expectLandedOrUndone,
  expectNoPush,
  expectOutcome,
  expectRestored,
  expectShows,
  onlyReply,
} from "../support/action-checks.js";
import { comment, dispatch } from "../support/action-events.js";
import { describeCases } from "../support/cases.js";
import { hostedPull } from "../support/forge.js";

const PLAN = [create("new.txt")];
const NODE_PROJECT = {
  "package.json": JSON.stringify({ name: "widgets", version: "1.0.0", scripts: { test: "node --test" } }),
  ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
  "count.txt": "3\n",
  "count.test.js": `require("node:test")("there are three widgets", () => {
    require("node:assert").equal(require("node:fs").readFileSync("count.txt", "utf8"), "3\\n");
  });`,
};

// What somebody else does to the branch while the plan runs.
const races = {
  "gains a commit": ({ repo }) => repo.commit("feature", { "theirs.txt": "theirs\n" }),
  "is rewound": ({ repo, baseSha }) => repo.setBranch("feature", baseSha), // A plain push would bring the dropped commit back.
  "is deleted": ({ repo }) => repo.setBranch("feature", undefined),
};

const rejections = [
  {
    rule: "branch protection",
    reason: "protected branch hook declined",
    notes: [
      "error: GH006: Protected branch update failed for refs/heads/feature.",
      "error: Changes must be made through a pull request.",
    ],
    says: [/protect/i, /pull request/i],
  },
  {
    rule: "the rule for workflow files",
    reason:
      "refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission",
    steps: [create(".github/workflows/ci.yml", "on: push\n")],
    says: [/workflow/i, /token|app-id/i],
  },
];

function expectRejected(run, start, says) {
  expectNoPush(run, ["rolled-back", "refused"], "push-rejected");
  for (const words of says) assert.match(run.result.error.message, words);
  expectRestored(run, start);
}

const refused = [
  ...Object.entries(races).map(([what, act]) =>
    onPull(`a branch that ${what} during the run is left as it is`, async (t, pull) => {
      const waiting = pause(t);
      // With all of history, since a server turns down a shallow clone's forced push by itself.
      const job = new Job(t, comment(pull, ask([...PLAN, waiting.step])), { depth: 0 }).start();
      await waiting.reached(job);
      act(pull);
      waiting.release();
      const run = await job.finish();
      expectNoPush(
        run,
        "rolled-back",
        pull.state === "open" ? "branch-moved" : ["branch-moved", "pull-request-closed"],
      );
      expectRestored(run, pull.start);
    }),
  ),
  ...rejections.map(({ rule, reason, notes, steps = PLAN, says }) =>
    onPull(`a push that is stopped by ${rule} is undone, and the error says what to do`, async (t, pull) => {
      pull.repo.decline("feature", reason, notes);
      expectRejected(
        await runAction(t, comment(pull, ask(steps)), { "protected-paths": "vault/**" }),
        pull.start,
        says,
      );
    }),
  ),
  onRepo("a run whose token can only read is undone, and the error says what to grant", async (t, repo) => {
    const run = await runAction(t, dispatch(repo), { plan: PLAN }, { readOnly: true });
    expectRejected(run, repo.tip("main"), [/contents/, /write/]);
  }),
  onRepo("when the pull request cannot be opened, the branch stays and a link is given", async (t, repo) => {
    repo.forge.fail(/^POST .*\/pulls$/, {
      status: 403,
      message: "GitHub Actions is not permitted to create or approve pull requests.",
    });
    const issue = repo.openIssue();
    const run = await runAction(t, comment(issue, ask(PLAN)));
    expectOutcome(run, "applied", "pull-request-failed");
    expectCommit(repo, "agent-run/issue-1", run.event.sha, ["new.txt"]);
    const link = new RegExp(`${repo.url}/(compare|pull/new)/\\S*issue-1`);
    for (const text of [run.result.error.message, onlyReply(issue)]) assert.match(text, link);
  }),
  onPull("a failing verification pushes nothing", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask(PLAN)), { verify: "test ! -e new.txt" });
    expectNoPush(run, "rolled-back", "verification-failed");
    expectRestored(run, pull.start);
  }),
  onPull("by default the project's own tests decide, and the comment names the one that fails", async (t, pull) => {
    t.needs("npm");
    pull.repo.commit("feature", NODE_PROJECT);
    const run = await runAction(t, comment(pull, ask([execute("echo 4 > count.txt")])), { verify: undefined });
    expectNoPush(run, "rolled-back", "verification-failed");
    expectShows(onlyReply(pull), "there are three widgets");
  }),
  onPull("a plan that changes nothing pushes nothing", async (t, pull) => {
    expectNoPush(await runAction(t, comment(pull, ask([create("feature.txt", "one\n")]))), "no-changes");
  }),
];

const ADD_OWNERS = "echo '* @acme/nobody' > CODEOWNERS && git add -A";
const protectedChanges = {
  "a file step cannot add a workflow": create(".github/workflows/release.yml", "on: push\n"),
  "a command cannot write a CODEOWNERS file": execute("mkdir docs && echo '* @acme/nobody' > docs/CODEOWNERS"),
  "a protected path cannot be committed and then reverted": execute(
    `${ADD_OWNERS} && git commit -m owners && git revert --no-edit HEAD`,
  ),
  // The workspace's git then shows the harmless commit, while a push would send the other.
  "git replace cannot hide a change to a protected path":
    execute(`git add -A && git commit -m new && harmless=$(git rev-parse HEAD)
    ${ADD_OWNERS} && git commit --amend --no-edit && git replace HEAD $harmless && git reset --hard`),
};

const protectedPaths = Object.entries(protectedChanges).map(([what, step]) =>
  onPull(`by default, ${what}`, async (t, pull) => {
    const run = await runAction(t, comment(pull, ask([...PLAN, step, create("last.txt")])));
    expectNoPush(run, ["rolled-back", "refused"], "protected-path");
    expectRestored(run, pull.start);
  }),
);

const history = [
  onPull("a plan that amends a published commit does not drop it", async (t, pull) => {
    const run = await runAction(
      t,
      comment(pull, ask([...PLAN, execute("git add -A && git commit --amend -m amended")])),
    );
    expectLandedOrUndone(run, pull, ["new.txt"]);
  }),
  onPull("a plan that switches branch pushes to no other branch than the pull request's", async (t, pull) => {
    const run = await runAction(
      t,
      comment(pull, ask([execute("git checkout -b side"), ...PLAN, execute("git add -A && git commit -m side")])),
    );
    expectLandedOrUndone(run, pull, ["new.txt"]);
  }),
  onPull("the plan's own commits are kept, and what is left goes in one more", async (t, pull) => {
    const steps = [create("a.txt"), execute("git add a.txt && git commit -m first"), create("b.txt")];
    expectOutcome(await runAction(t, comment(pull, ask({ title: "the rest", steps }))), "applied");
    assert.equal(pull.repo.git("log", "--reverse", "--format=%s", `${pull.start}..feature`), "first\nthe rest");
    expectCommit(pull.repo, "feature", pull.repo.resolve("feature^"), ["b.txt"]);
  }),
  onPull("per-step makes a commit for each step that changed something, in one push", async (t, pull) => {
    const steps = [create("a.txt"), execute("true"), execute("cp a.txt b.txt"), create("c.txt")];
    const run = await runAction(t, comment(pull, ask(steps)), { "commit-mode": "per-step" });
    expectOutcome(run, "applied");
    assert.equal(
      pull.repo.git("log", "--reverse", "--format=", "--name-only", `${pull.start}..feature`),
      "a.txt\nb.txt\nc.txt",
    );
    assert.equal(pull.repo.resolve("feature~3"), pull.start);
    assert.equal(run.updates.length, 1);
  }),
];

const workspaces = [
  onPull("a shallow v4 checkout that shares no commit with the branch is enough", async (t, pull) => {
    for (const branch of ["main", "feature"]) {
      for (const text of ["1", "2", "3"]) pull.repo.commit(branch, { [`${branch}.log`]: text });
    }
    const head = pull.sha;
    expectOutcome(await runAction(t, comment(pull, ask(PLAN)), {}, { checkout: "v4" }), "applied");
    expectCommit(pull.repo, "feature", head, ["new.txt"]);
  }),
  ...Object.entries({ untracked: "", ignored: "feature.txt\n" }).map(([kind, rules]) =>
    onPull(`a run is refused if the switch to the branch would overwrite an ${kind} file`, async (t, pull) => {
      pull.repo.commit("main", { ".gitignore": rules });
      const job = new Job(t, comment(pull, ask(PLAN)));
      job.workspace.write({ "feature.txt": "left by an earlier step\n" });
      expectNoPush(await job.run(), "refused", "uncommitted-changes");
      assert.equal(job.workspace.read("feature.txt"), "left by an earlier step\n");
    }),
  ),
  onPull("git works, also for the plan, in a workspace that another user owns", async (t, pull) => {
    if (process.getuid() !== 0) t.skip("needs root");
    const job = new Job(t, comment(pull, ask([...PLAN, execute("git status")])));
    job.workspace.sh("chown -R 1001:1001 .");
    expectLanded(await job.run(), pull, ["new.txt"]);
  }),
  ...["fix/#2+more", "feat(ui),größe@2"].map((branch) => ({
    name: `a branch may be called ${branch}`,
    async run(t) {
      const pull = await hostedPull(t, undefined, branch);
      const run = await runAction(t, comment(pull, ask(PLAN)));
      expectLanded(run, pull, ["new.txt"]);
      assert.equal(run.outputs.branch, branch);
    },
  })),
  onRepo("a submodule that was never fetched keeps its commit", async (t, repo) => {
    const modules = '[submodule "lib"]\n\tpath = lib\n\turl = ../lib.git\n';
    repo.commit("feature", { ".gitmodules": modules, lib: { submodule: "1234567890".repeat(4) } });
    const pull = repo.openPull("feature");
    expectLanded(await runAction(t, comment(pull, ask(PLAN))), pull, ["new.txt"]);
  }),
];

const contents = [
  onPull("a signed commit sends text with its tree, and keeps the plan's author as a co-author", async (t, pull) => {
    const script = String.raw`for n in $(seq 120); do echo $n > $n.md; done; printf '\377' > bytes; printf '\357\273\277a\r\n' > bom
      git add -A; git commit -qm pages --author "Writer <writer@example.com>"`;
    const run = await runAction(t, comment(pull, ask([execute(["sh", "-ec", script])])), { "sign-commits": true });
    expectOutcome(run, "applied");
    assert.deepEqual(run.requests.flatMap(({ line }) => /^POST .*\/git\/(\w+)$/.exec(line)?.[1] ?? []).sort(), [
      "blobs",
      "commits",
      "trees",
      "trees",
    ]);
    assert.match(
      pull.repo.git("log", "-1", "--format=%(trailers)", "feature"),
      /^Requested-by: maintainer\nAgent-Run-Id: .*\nCo-authored-by: Writer <writer@example.com>/,
    );
  }),
  onPull("a rejection that is GitHub's own fault is tried again", async (t, pull) => {
    pull.repo.decline("feature", "Internal Server Error");
    pull.forge.before(/^POST .*git-receive-pack/, () =>
      pull.forge.before(/^POST .*git-receive-pack/, () => pull.repo.rules.pop()),
    );
    expectLanded(await runAction(t, comment(pull, ask(PLAN))), pull, ["new.txt"]);
  }),
  onPull("modes and links arrive as the plan left them", async (t, pull) => {
    const steps = [
      create("run.sh", "#!/bin/sh\n", { executable: true }),
      execute("chmod +x feature.txt && ln -s README.md link"),
    ];
    const paths = ["run.sh", "feature.txt", "link"];
    const sha = expectLanded(await runAction(t, comment(pull, ask(steps))), pull, paths);
    assert.deepEqual(
      paths.map((path) => pull.repo.mode(sha, path)),
      ["100755", "100755", "120000"],
    );
  }),
  onPull("names with accents, other scripts and spaces are kept, in the commit and in the comment", async (t, pull) => {
    const paths = ["docs/café.md", "文書/説明.txt", "with space.txt"];
    const run = await runAction(t, comment(pull, ask(paths.map((path) => create(path)))));
    expectLanded(run, pull, paths);
    assert.deepEqual(run.result.changes.map(({ path }) => path).sort(), paths.toSorted());
    expectShows(onlyReply(pull), ...paths);
  }),
  onPull("build artifacts and ignored files are not pushed", async (t, pull) => {
    const artifacts =
      "mkdir -p src/__pycache__ node_modules/dep out && touch src/__pycache__/a.pyc node_modules/dep/index.js out/app";
    const run = await runAction(t, comment(pull, ask([create(".gitignore", "out/\n"), execute(artifacts)])));
    expectLanded(run, pull, [".gitignore"]);
  }),
  onPull("what earlier steps of the workflow left is neither pushed nor lost", async (t, pull) => {
    const job = new Job(t, comment(pull, ask(PLAN)));
    const dirt = { "README.md": "# Stamped by an earlier step\n", "report.xml": "<report/>\n" };
    job.workspace.write(dirt);
    expectLanded(await job.run(), pull, ["new.txt"]);
    for (const [path, text] of Object.entries(dirt)) assert.equal(job.workspace.read(path), text);
  }),
  onPull("a plan's own commit that sweeps up an earlier step's file is not pushed", async (t, pull) => {
    const job = new Job(t, comment(pull, ask([...PLAN, execute("git add -A && git commit -m everything")])));
    job.workspace.write({ "report.xml": "<report/>\n" });
    const run = await job.run();
    expectNoPush(run, "rolled-back", "uncommitted-changes");
    expectShows(run.result.error.message, "report.xml");
    assert.equal(job.workspace.git("status", "--porcelain"), "?? report.xml");
  }),
  onPull("a file step's new file that git ignores is not left out in silence", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask([create(".gitignore", "*.local\n"), create("app.local")])));
    expectNoPush(run, "rolled-back", "incomplete-change");
    expectShows(run.result.error.message, "app.local");
  }),
  onPull("what verification writes is not pushed", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask(PLAN)), {
      verify: "touch coverage.xml && echo formatted >> feature.txt",
    });
    expectLanded(run, pull, ["new.txt"]);
  }),
];

describeCases({ refused, protectedPaths, history, workspaces, contents });
