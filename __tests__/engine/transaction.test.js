// What ends a transaction, what it leaves behind, and what --commit commits.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeCases } from "../support/cases.js";
import { STATES, shell } from "../support/matrix.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { expectStatus, Repo } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import {
  applySaved,
  BUDGET,
  blob,
  cannotSeparate,
  changesOf,
  commits,
  commitsFrom,
  committed,
  create,
  DIRT,
  edit,
  FAIL,
  from,
  kill,
  pastBudget,
  plantHooks,
  startHeld,
  statusOf,
  traces,
  WORK,
  workIn,
} from "../support/transaction.js";

const WORK_CHANGES = ["added new/a.txt", "deleted docs/guide.md", "modified README.md"];

const rollsBack = ([name, steps, flags, code]) =>
  from(DIRT, `${name} puts everything back`, async (repo, t, before) => {
    expectStatus(await t.run(repo, steps, flags), "rolled-back", code);
    expectUnchanged(repo, before);
  });

const endings = [
  ...[
    ["a file step that fails", [...WORK, edit("README.md", "not there", "x")], ["--commit"], "no-match"],
    ["the run's time limit", [...WORK, shell("sleep 30")], ["--timeout", "3s"], "timeout"],
  ].map(rollsBack),
  from(DIRT, "a dry run really runs, reports its changes and puts everything back", async (repo, t, before) => {
    const result = await t.run(repo, [...WORK, shell("test -f new/a.txt")], ["--dry-run", "--commit"]);
    expectStatus(result, "dry-run");
    assert.deepEqual(changesOf(result), WORK_CHANGES);
    expectUnchanged(repo, before);
  }),
  ...["SIGINT", "SIGTERM"].map((signal) =>
    from(DIRT, `${signal} stops a command that is still writing, and puts everything back`, async (repo, t, before) => {
      const run = await startHeld(t, repo, WORK, { meanwhile: "echo late >> notes.txt" });
      run.child.kill(signal);
      expectStatus(await run.result(), "rolled-back", "cancelled");
      assert.equal((await run.done).code, 1);
      await sleep(100);
      expectUnchanged(repo, before);
    }),
  ),
  from(DIRT, "after SIGKILL a new run is refused, until recover has put everything back", async (repo, t, before) => {
    const tracesBefore = traces(repo);
    const run = await startHeld(t, repo, [...WORK, shell("git commit -qam plan; git stash clear")]);
    await kill(run);
    run.open();
    expectStatus(await t.run(repo, [create("next.txt")]), "refused", "recovery-needed");
    assert.ok(!repo.has("next.txt"), "the refused run ran a step");
    const { code, stdout, stderr } = await t.cli(["recover"], { cwd: repo.dir });
    assert.equal(code, 0);
    expectUnchanged(repo, before);
    assert.deepEqual(traces(repo, [stdout, stderr]), tracesBefore);
    expectStatus(await t.run(repo, [create("next.txt")]), "applied");
  }),
  from(DIRT, "recover first ends a command that outlived the killed run", async (repo, t, before) => {
    await kill(await startHeld(t, repo, WORK, { meanwhile: "echo late >> notes.txt" }));
    assert.equal((await t.cli(["recover"], { cwd: repo.dir })).code, 0);
    await sleep(100);
    expectUnchanged(repo, before);
  }),
  from(DIRT, "recover does not undo a run that finished", async (repo, t) => {
    expectStatus(await t.run(repo, WORK), "applied");
    const applied = snapshot(repo);
    assert.equal((await t.cli(["recover"], { cwd: repo.dir })).code, 0);
    expectUnchanged(repo, applied);
  }),
  from("", "a second run at the same time is refused, and the first goes on", async (repo, t) => {
    const first = await startHeld(t, repo, [create("first.txt")]);
    expectStatus(await t.run(repo, [create("second.txt")]), "refused", "workspace-busy");
    first.open();
    expectStatus(await first.result(), "applied");
    assert.equal(statusOf(repo), "?? first.txt");
  }),
  from("", "a step that deletes .git is either undone or owned up to", async (repo, t, before) => {
    const result = await t.run(repo, [shell("rm -rf .git"), FAIL]);
    expectStatus(result, ["rolled-back", "rollback-incomplete"]);
    if (result.status === "rolled-back") expectUnchanged(repo, before);
    else assert.match(result.error.message, /\.git/);
  }),
];

const checkpoints = [
  from(
    DIRT,
    "the checkpoint is a stash-shaped commit under refs/agent-run/, and taking it disturbs nothing",
    async (repo, t) => {
      const seen = () => [statusOf(repo), repo.git("stash", "list", "--format=%H")];
      const before = seen();
      const run = await startHeld(t, repo, []);
      assert.deepEqual(seen(), before);
      const refs = repo.git("for-each-ref", "--format=%(objectname) %(parent)", "refs/agent-run/").split("\n");
      const [tree, , index] =
        refs.map((ref) => ref.split(" ")).find((ids) => ids[1] === repo.git("rev-parse", "HEAD") && ids[2]) ?? [];
      assert.ok(tree, "no commit whose parents are HEAD and the index");
      assert.equal(blob(repo, `${tree}:src/app.js`), repo.read("src/app.js"));
      assert.equal(blob(repo, `${index}:src/app.js`), blob(repo, ":src/app.js"));
      run.open();
      expectStatus(await run.result(), "no-changes");
    },
  ),
  ...[
    ["applied", WORK, ["--commit"]],
    ["rolled-back", [...WORK, FAIL], []],
  ].map(([status, steps, flags]) =>
    from(DIRT, `a run that ends as ${status} leaves no ref or unnamed file`, async (repo, t) => {
      const before = traces(repo);
      const result = await t.run(repo, steps, flags);
      expectStatus(result, status);
      assert.deepEqual(traces(repo, result.warnings), before);
    }),
  ),
  from(
    DIRT,
    "an ignored file past the budget that was overwritten is named, and the rest is put back",
    async (repo, t, before) => {
      repo.write({ "big.log": pastBudget() });
      const result = await t.run(repo, [...WORK, shell("echo lost > big.log"), FAIL], BUDGET);
      expectStatus(result, "rollback-incomplete");
      assert.match(result.error.message, /big\.log/);
      assert.ok(repo.git("for-each-ref", "refs/agent-run/"), "the checkpoint was not kept");
      expectStatus(await t.run(repo, [shell("true")]), "no-changes"); // It does not block the next run.
      repo.sh("rm -f big.log; git for-each-ref --format='delete %(refname)' refs/agent-run/ | git update-ref --stdin");
      expectUnchanged(repo, before);
    },
  ),
  from("", "the budget costs neither an untracked file nor an ignored one that was left alone", async (repo, t) => {
    repo.write({ "big.log": pastBudget(), "big.bin": pastBudget() });
    const before = snapshot(repo);
    expectStatus(await t.run(repo, [shell("echo lost > big.bin"), FAIL], BUDGET), "rolled-back");
    expectUnchanged(repo, before);
  }),
  from(
    DIRT,
    "a failed plan's changes.patch applies to the restored workspace, and holds no earlier work",
    async (repo, t) => {
      const results = new Repo(t.folder("results"), t.env);
      const result = await t.run(repo, [...WORK, FAIL], ["--result-dir", results.dir]);
      expectStatus(result, "rolled-back");
      assert.deepEqual(changesOf(result), WORK_CHANGES);
      assert.doesNotMatch(results.read("changes.patch"), /staged|idea|KEY=/);
      repo.git("apply", results.path("changes.patch"));
      assert.deepEqual([repo.read("new/a.txt"), repo.read("README.md")], ["plan\n", "# Demo\nmain\nplan\n"]);
      assert.ok(!repo.has("docs/guide.md"), "the patch lacks the deletion");
    },
  ),
];

const BY_HAND = { "src/lib/util.js": "export const util = 2;\n", "typed.txt": "by hand\n" };
const expectByHand = (repo) =>
  assert.deepEqual(
    Object.keys(BY_HAND).map((name) => repo.read(name)),
    Object.values(BY_HAND),
  );

// Somebody else works in the repository while the plan runs.
const company = [
  from(
    `git worktree add -q -b other ../other; ${DIRT}`,
    "a rollback spares another worktree's commit",
    async (repo, t, before) => {
      const other = new Repo(repo.path("../other"), t.env);
      const run = await startHeld(t, repo, [...WORK, shell("git branch -f side")], { later: [FAIL] });
      other.sh("echo theirs >> README.md; git commit -qam theirs; echo next > next.txt; git add next.txt");
      const theirs = workIn(other);
      run.open();
      expectStatus(await run.result(), "rolled-back", "command-failed");
      assert.deepEqual(workIn(other), theirs);
      other.sh("git fsck --connectivity-only; git reset -q --hard HEAD~");
      expectUnchanged(repo, before); // Every other ref is back, the branch that the plan moved too.
    },
  ),
  from(
    DIRT,
    "an edit made by hand during a failed run is in the patch that a warning names",
    async (repo, t, before) => {
      const run = await startHeld(t, repo, WORK, { later: [FAIL] });
      repo.write(BY_HAND);
      run.open();
      const result = await run.result();
      expectStatus(result, "rolled-back", "command-failed");
      expectUnchanged(repo, before);
      applySaved(repo, result.warnings);
      expectByHand(repo);
    },
  ),
  from(
    DIRT,
    "with --result-dir, an edit made by hand during a failed run is in changes.patch",
    async (repo, t, before) => {
      const results = t.folder("results");
      const run = await startHeld(t, repo, WORK, { flags: ["--result-dir", results], later: [FAIL] });
      repo.write(BY_HAND);
      run.open();
      expectStatus(await run.result(), "rolled-back", "command-failed");
      expectUnchanged(repo, before);
      repo.git("apply", join(results, "changes.patch"));
      expectByHand(repo);
    },
  ),
  from(
    DIRT,
    "an edit made by hand after a run was killed is in the patch that recover names",
    async (repo, t, before) => {
      await kill(await startHeld(t, repo, WORK));
      repo.write(BY_HAND);
      const { stdout, stderr } = await t.cli(["recover"], { cwd: repo.dir });
      expectUnchanged(repo, before);
      applySaved(repo, [stdout, stderr]);
      expectByHand(repo);
    },
  ),
];

const places = [
  from("", "--cwd in a subfolder: paths start there, and changes are named from the root", async (repo, t) => {
    const steps = [create("a.txt"), shell("echo plan >> ../README.md")];
    const result = await t.run(repo, steps, ["--cwd", repo.path("src"), "--commit"], { cwd: t.root });
    assert.deepEqual(changesOf(result), ["added src/a.txt", "modified README.md"]);
    assert.deepEqual(committed(repo), ["A src/a.txt", "M README.md"]);
  }),
  from(DIRT, "--cwd in a subfolder: the whole work tree is put back", async (repo, t, before) => {
    const result = await t.run(repo, [shell("rm ../.env ../README.md ../notes.txt app.js"), FAIL], ["--cwd", "src"]);
    expectStatus(result, "rolled-back");
    assert.equal(result.error.step, 2);
    expectUnchanged(repo, before);
  }),
  {
    name: "a folder outside any repository is refused, and stays empty",
    async run(t) {
      const dir = t.folder();
      expectStatus(await t.run({ dir }, [create("a.txt")]), "refused", "not-a-repository");
      assert.deepEqual(readdirSync(dir), []);
    },
  },
];

const APP = "one\nTWO\nthree\nfour\nfive\nsix\nseven\neight\nnine\n";

const committing = [
  ...Object.entries(STATES)
    .filter(([name]) => name !== "a merge with conflicts")
    .map(commitsFrom),
  ...[
    {
      name: "takes the plan's lines of a partly staged file, and leaves the others staged and unstaged as they were",
      state: DIRT,
      steps: [edit("src/app.js", "two", "TWO")],
      expected: ["M src/app.js"],
      also(repo) {
        const versions = [blob(repo, "HEAD:src/app.js"), blob(repo, ":src/app.js"), repo.read("src/app.js")];
        assert.deepEqual(versions, [APP, `${APP}staged\n`, `${APP}staged\nunstaged\n`]);
      },
    },
    {
      name: "leaves out ignored files",
      state: DIRT,
      steps: [...WORK, shell("echo built > build.log")],
      expected: ["A new/a.txt", "D docs/guide.md", "M README.md"],
      also: (repo) => assert.equal(repo.read(".env") + repo.read("build.log"), "KEY=2\nbuilt\n"),
    },
    {
      name: "leaves out litter, unless a file step named it",
      steps: [
        create("fixtures/__pycache__/kept.pyc"),
        shell("mkdir src/__pycache__ .pytest_cache; touch src/__pycache__/app.pyc .pytest_cache/lastfailed"),
      ],
      expected: ["A fixtures/__pycache__/kept.pyc"],
      leftovers: true,
    },
    {
      name: "leaves out the litter of pnpm, Python and .NET, but not a bin with no .NET project beside it",
      state: "mkdir app; touch app/App.csproj; git add -A; git commit -qm app",
      steps: [
        shell(`for folder in .pnpm-store .venv src/demo.egg-info TestResults app/bin app/obj bin; do
          mkdir $folder; touch $folder/made; done; touch .coverage`),
      ],
      expected: ["A bin/made"],
      leftovers: true,
    },
    {
      name: "names a plan with no title after what it changed",
      steps: [create("src/a.js")],
      expected: ["A src/a.js"],
      also: (repo) => assert.equal(repo.git("log", "-1", "--format=%s"), "agent-run: update src/a.js"),
    },
    {
      name: "records modes, links, moves and names outside ASCII",
      steps: [
        { action: "move", from: "run.sh", to: "bin/démarrer 起動.sh" },
        shell("chmod +x README.md; ln -s README.md link; rm -r docs; echo plan > docs"),
      ],
      expected: ["A bin/démarrer 起動.sh", "A docs", "A link", "D docs/guide.md", "D run.sh", "M README.md"],
      also(repo) {
        const modes = repo.git("ls-tree", "-r", "HEAD", "README.md", "bin", "link").match(/^\d+/gm);
        assert.deepEqual(modes, ["100755", "100755", "120000"]);
      },
    },
    {
      name: "stores LF and leaves CRLF in the work tree under core.autocrlf",
      state: STATES["core.autocrlf"],
      steps: [edit("src/app.js", "two", "TWO")],
      expected: ["M src/app.js"],
      also: (repo) =>
        assert.deepEqual([blob(repo, "HEAD:src/app.js"), repo.read("src/app.js")], [APP, APP.replaceAll("\n", "\r\n")]),
    },
  ].map(commits),
  ...[
    [
      "the plan edits a line of earlier work",
      "echo my draft >> src/app.js",
      [edit("src/app.js", "draft", "final")],
      /app\.js/,
    ],
    ["the plan edits an untracked file", DIRT, [create("a.txt"), edit("notes.txt", "idea", "plan")], /notes\.txt/],
    ["a merge is in progress", STATES["a merge with conflicts"], [create("a.txt")], /merg/i],
  ].map(cannotSeparate),
  from(DIRT, "--commit keeps the plan's own commits, and puts what is left in one more", async (repo, t) => {
    const steps = [
      create("own.txt"),
      shell("git add own.txt; git commit -qm own own.txt; echo more >> own.txt"),
      create("rest.txt"),
    ];
    const result = await t.run(repo, { title: "the rest", steps }, ["--commit"]);
    assert.equal(repo.git("log", "--format=%s"), "the rest\nown\nsecond\nfirst");
    assert.deepEqual(committed(repo), ["A rest.txt", "M own.txt"]);
    assert.deepEqual(
      result.commits.map(({ sha }) => sha).sort(),
      repo.git("rev-list", "-2", "HEAD").split("\n").sort(),
    );
    assert.equal(statusOf(repo), "MM src/app.js\n?? notes.txt");
  }),
  from(DIRT, "--commit makes no commit when the plan ends where it began", async (repo, t, before) => {
    const steps = [edit("src/app.js", "two", "TWO"), edit("src/app.js", "TWO", "two")];
    expectStatus(await t.run(repo, steps, ["--commit"]), "no-changes");
    expectUnchanged(repo, before);
  }),
  from(DIRT, "without --commit the changes stand, and HEAD and the index are left alone", async (repo, t) => {
    const seen = () => [repo.git("rev-parse", "HEAD"), repo.git("ls-files", "--stage")];
    const before = seen();
    const result = await t.run(repo, WORK);
    expectStatus(result, "applied");
    assert.deepEqual(changesOf(result), WORK_CHANGES);
    assert.equal(repo.read("new/a.txt"), "plan\n");
    assert.deepEqual(seen(), before);
  }),
  from(DIRT, "no hook runs for a checkpoint, a rollback or a commit", async (repo, t) => {
    const marker = join(t.root, "hook-ran");
    repo.sh(plantHooks(".git/hooks", marker));
    expectStatus(await t.run(repo, [...WORK, FAIL]), "rolled-back");
    expectStatus(await t.run(repo, WORK, ["--commit"]), "applied");
    assert.ok(!existsSync(marker), "a hook ran");
  }),
];

describeCases({ endings, checkpoints, company, places });
describeQuickCases({ committing });
