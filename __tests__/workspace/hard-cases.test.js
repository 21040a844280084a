// What a rollback, a recovery and a commit meet beyond the everyday.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { test } from "../support/cases.js";
import { prepare, shell } from "../support/matrix.js";
import { expectStatus, parseResult, Repo } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import {
  BUDGET,
  committed,
  create,
  DIRT,
  edit,
  FAIL,
  kill,
  pastBudget,
  startHeld,
  WORK,
} from "../support/transaction.js";

const FILTER = String.raw`printf '#!/bin/sh\ntr a-y b-z\n' > clean.sh; chmod +x clean.sh; git config filter.next.clean ./clean.sh
  git config filter.next.required true; echo 'src/app.js filter=next' > .gitattributes; git add --renormalize .; git add -A; git commit -qm filter`;

test.for([
  ["a rebase that has stopped", "git rebase -q side || test -d .git/rebase-merge", "git rebase --abort"],
  ["a filter that keeps the size", FILTER, "echo plan > src/app.js"],
  [
    "a change that git is told to overlook",
    "git update-index --assume-unchanged README.md; echo mine >> README.md",
    "rm README.md",
  ],
  [
    "a name that is not UTF-8",
    String.raw`echo mine > $'caf\xe9'; git add -A; echo more >> $'caf\xe9'`,
    "git add -A; git commit -qm plan; rm caf*",
  ],
  ["a link to a folder", "ln -s src link", "rm link; cp -r src link"],
  ["a file that becomes a hard link to one outside", "", "ln -f ../outside/README.md README.md"],
])("a rollback copes with %s", async ([, state, damage], { t }) => {
  const { yard, repo } = prepare(t, state);
  // The snapshot reads names as UTF-8, so git's view of such a file has to do.
  const look = state.includes("caf") ? () => repo.sh("cat caf*; git status --porcelain") : () => snapshot(yard);
  const before = look();
  const result = await t.run(repo, [shell(damage), FAIL]);
  expect([result.status, result.error.step]).toEqual(["rolled-back", 2]);
  expect(look()).toEqual(before);
});

test("an ignored file past the budget that was only moved is moved back", async ({ t }) => {
  const { repo } = prepare(t, "mkdir data");
  repo.write({ "data/big.log": pastBudget() });
  const before = snapshot(repo);
  expectStatus(await t.run(repo, [shell("mv data moved; mv moved/big.log other.log"), FAIL], BUDGET), "rolled-back");
  expectUnchanged(repo, before);
});

test("a plan with no command keeps no file that it does not name", async ({ t }) => {
  const { repo } = prepare(t, "echo KEY=1 > .env; mkfifo pipe.log; echo big > big.log; touch -a -d 2001-01-01 big.log");
  expectStatus(await t.run(repo, [edit(".env", "1", "2"), edit("README.md", "not there", "x")]), "rolled-back");
  expect([repo.read(".env"), repo.sh("stat -c %x big.log").slice(0, 4)]).toEqual(["KEY=1\n", "2001"]);
});

test("the loss of another worktree is owned up to, and its branch comes back", async ({ t }) => {
  const { repo } = prepare(t, "git worktree add -q ../other side");
  const tip = repo.git("rev-parse", "side");
  const result = await t.run(repo, [shell("git worktree remove ../other; git branch -D side"), FAIL]);
  expectStatus(result, "rollback-incomplete");
  expect([result.error.message, repo.git("rev-parse", "side")]).toEqual([
    expect.stringContaining("worktrees/other"),
    tip,
  ]);
});

test("signals that follow the first do not cut the rollback short", async ({ t }) => {
  const { repo } = prepare(t, DIRT);
  const before = snapshot(repo);
  const run = await startHeld(t, repo, WORK);
  const storm = setInterval(() => run.child.exitCode === null && run.child.kill("SIGINT"), 2);
  const result = await run.result().finally(() => clearInterval(storm));
  expectStatus(result, "rolled-back", "cancelled");
  expectUnchanged(repo, before);
});

test("recover works where the killed plan has broken git", async ({ t }) => {
  const { repo } = prepare(t, DIRT);
  const before = snapshot(repo);
  await kill(await startHeld(t, repo, [...WORK, shell("echo '[' >> .git/config; rm .git/HEAD")]));
  expect((await t.cli(["recover"], { cwd: repo.path("src") })).code).toBe(0);
  expectUnchanged(repo, before);
});

test("a checkpoint has its format's version, and one of a newer format is left alone", async ({ t }) => {
  const { repo } = prepare(t, "");
  await kill(await startHeld(t, repo, WORK));
  const file = repo.path(".git/agent-run/run/run.json");
  const record = JSON.parse(readFileSync(file, "utf8"));
  expect(record.version).toBe(1);
  writeFileSync(file, JSON.stringify({ ...record, version: 2 }));
  const { code, stderr } = await t.cli(["recover"], { cwd: repo.dir });
  expect([code, stderr, repo.has("new/a.txt")]).toEqual([2, expect.stringContaining("Upgrade"), true]);
});

test("a kept checkpoint can be tried again", async ({ t }) => {
  const { repo } = prepare(t, "git worktree add -q ../other side");
  const { error } = await t.run(repo, [shell("mv .git/worktrees/other ../aside"), FAIL]);
  repo.sh("mv ../aside .git/worktrees/other");
  const [, id] = /agent-run recover ([\w-]+)/.exec(error.message);
  expect((await t.cli(["recover", id], { cwd: repo.dir })).code).toBe(0);
  expect(repo.git("for-each-ref", "refs/agent-run")).toBe("");
});

/** Runs a script in a mount namespace of its own, in a repository on a disk of 8 MiB. */
async function onSmallDisk(t, setUp, steps, after) {
  const [disk, plan] = [t.folder("disk"), t.planFile(steps)];
  const mount = `mount -t tmpfs -o size=8m tmpfs ${disk} && cd ${disk}`;
  if ((await t.start("unshare", ["-m", "sh", "-c", mount]).done.catch(() => ({}))).code !== 0) {
    t.skip("needs the right to mount");
  }
  const script = `${mount} && git init -q && ${setUp}; "$0" "$1" run ${plan} --json; ${after} >&2`;
  const { stdout, stderr } = await t.start("unshare", [
    "-m",
    "sh",
    "-c",
    script,
    process.execPath,
    `${t.project}/dist/cli.js`,
  ]).done;
  return { result: parseResult(stdout), seen: stderr.trimEnd().split("\n").at(-1) };
}

test("on a disk too full for the checkpoint, no step runs and nothing is left", async ({ t }) => {
  const { result, seen } = await onSmallDisk(
    t,
    "head -c 5M /dev/urandom > big",
    [shell("touch ran")],
    "echo $(ls . .git | grep -E 'big|ran$|agent-run')",
  );
  expectStatus(result, "refused", "checkpoint-failed");
  expect(seen).toBe("big");
});

test("on a disk too full for the patch, the workspace gets the room", async ({ t }) => {
  const setUp = "head -c 3M /dev/urandom > big && sleep 0.1 && git add -A && git commit -qm big";
  const { result, seen } = await onSmallDisk(t, setUp, [shell("rm big"), FAIL], "echo [$(git status --porcelain)]");
  expect([result.status, seen]).toEqual(["rolled-back", "[]"]);
});

test("a plan that fills the disk is rolled back, and what was written beside it is recorded", async ({ t }) => {
  const steps = [shell("echo typed >> a; cat /dev/zero > big")];
  const after = "echo [$(git status --porcelain)] $(grep -rl typed .git/agent-run | grep -c /pack-)";
  const { result, seen } = await onSmallDisk(t, "echo a > a; git add a; git commit -qm a", steps, after);
  expect([result.status, seen]).toEqual(["rolled-back", "[] 1"]);
});

test("a user who is not root is warned of what they cannot read, and a delete that cannot finish does not begin", async ({
  t,
}) => {
  if (process.getuid() !== 0) t.skip("needs root");
  t.needs("setpriv");
  const { yard, repo } = prepare(t, "");
  const copy = new Repo(t.folder("dist"), t.env);
  // Node may lie in root's home, and then needs a copy too. One with libraries beside it runs only where it is.
  copy.sh(`cp -r ${t.project}/dist ${t.project}/package.json .; node=${process.execPath}
    if setpriv --reuid=nobody test -x $node; then ln -s $node node; else cp $node node; fi`);
  yard.sh(
    `chown -R nobody . ${t.env.HOME} ${t.env.TMPDIR}; mkdir repo/docs/theirs; touch repo/docs/theirs/file; install -m 600 /dev/null repo/closed`,
  );
  const plan = t.planFile([
    { action: "delete", path: "docs", recursive: true, "allow-failure": true },
    shell("echo x > new; chmod 000 src; chmod -R a-w . || true"),
    FAIL,
  ]);
  const look = () => repo.sh("find . -name .git -prune -o -printf '%p %m\\n' | sort");
  const before = look();
  const as = ["--reuid=nobody", "--regid=nogroup", "--clear-groups", copy.path("node"), copy.path("dist/cli.js")];
  const result = parseResult((await t.start("setpriv", [...as, "run", plan, "--json"], { cwd: repo.dir }).done).stdout);
  expect([result.status, result.steps[0].error.code, look()]).toEqual(["rolled-back", "file-error", before]);
  expect(result.warnings[0]).toMatch(/cannot be read.*closed/);
});

test.for([
  ["a filtered file", FILTER, [edit("src/app.js", "two", "TWO")], ["M src/app.js"]],
  [
    "a moved fixture with a name like litter",
    "mkdir -p a/__pycache__; touch a/__pycache__/x; git add -A; git commit -qm fixture",
    [{ action: "move", from: "a", to: "b" }],
    ["A b/__pycache__/x", "D a/__pycache__/x"],
  ],
  [
    "such a fixture when a command moves it",
    "mkdir -p a/__pycache__; touch a/__pycache__/x; git add -A; git commit -qm fixture",
    [shell("mv a b")],
    ["A b/__pycache__/x", "D a/__pycache__/x"],
  ],
  [
    "such a link when git mv moves it",
    "mkdir -p a/__pycache__; ln -s y a/__pycache__/x; git add -A; git commit -qm fixture",
    [shell("git mv a b")],
    ["A b/__pycache__/x", "D a/__pycache__/x"],
  ],
  [
    "an untracked file that a step moves by its name",
    "mkdir inbox; touch inbox/a",
    [
      { action: "move", from: "inbox/a", to: "a" },
      { action: "delete", path: "inbox" },
    ],
    ["A a"],
  ],
  [
    "a file that is untracked and ignored",
    "",
    [shell("echo run.sh >> .gitignore; git rm -q --cached run.sh")],
    ["D run.sh", "M .gitignore"],
  ],
  [
    "no return of a file that the plan's commit untracked",
    "",
    [shell("git rm -q --cached run.sh; git commit -qm untrack")],
    ["D run.sh"],
  ],
  [
    "the deletion of a file that the plan had committed",
    "",
    [shell("touch a; git add a; git commit -qm a; rm a")],
    ["D a"],
  ],
  ["nothing of a result-dir inside the work tree", "", [shell("touch a")], ["A a"]],
])("the last commit holds %s", async ([, state, steps, expected], { t }) => {
  const { repo } = prepare(t, state);
  expectStatus(await t.run(repo, steps, ["--commit", "--result-dir", "results"]), "applied");
  expect([committed(repo), repo.has("results/result.json")]).toEqual([expected, true]);
});

test.for([
  ["a file step", { action: "move", from: "src", to: "lib" }],
  ["a command", shell("mv src lib")],
])("notes in a folder that %s moves are not committed with it", async ([, step], { t }) => {
  const { repo } = prepare(t, "echo mine > src/notes.txt");
  const { status, error } = await t.run(repo, [step], ["--commit"]);
  expect([status, error.code, error.message]).toEqual([
    "rolled-back",
    "uncommitted-changes",
    expect.stringContaining("src/notes.txt"),
  ]);
});

test("no step's commit holds what the run ends by ignoring, or by moving back", async ({ t }) => {
  const { repo } = prepare(t, "echo KEY=1 > .env");
  const steps = [shell("mv .env env.bak"), create("out.txt"), shell("echo out.txt >> .gitignore; mv env.bak .env")];
  const start = repo.git("rev-parse", "HEAD");
  expectStatus(await t.run(repo, steps, ["--commit", "--commit-mode", "per-step"]), "applied");
  expect(repo.git("log", "--name-only", "--format=", `${start}..`)).toBe(".gitignore");
});

test.for(["skip-worktree", "assume-unchanged"])(
  "a commit keeps the flag %s, and what it hides",
  async (flag, { t }) => {
    const { repo } = prepare(t, `seq 9 > n; git add n; git commit -qm n; git update-index --${flag} n; echo mine >> n`);
    expectStatus(await t.run(repo, [edit("n", "1", "one")], ["--commit"]), "applied");
    expect([committed(repo), repo.git("status", "--porcelain")]).toEqual([["M n"], ""]);
  },
);

test.for([
  ["a change to the index alone", [shell("git update-index --chmod=+x README.md")], /README\.md in git alone/],
  ["a change to an ignored file alone", [create(".env")], /\.env, which git ignores/],
])("%s is named in a warning", async ([, steps, warning], { t }) => {
  const { warnings } = await t.run(prepare(t, "").repo, steps, ["--commit"]);
  expect(warnings).toContainEqual(expect.stringMatching(warning));
});

test("an earlier changes.patch that is run and fails is not lost under the new one", async ({ t }) => {
  const [repo, results] = [t.repo({ a: "1\n" }), new Repo(t.folder("results"))];
  await t.run(repo, [edit("a", "1", "2")], ["--dry-run", "--result-dir", results.dir]);
  const patch = results.read("changes.patch");
  repo.write({ a: "3\n" });
  const { code } = await t.cli(["run", results.path("changes.patch"), "--result-dir", results.dir], { cwd: repo.dir });
  expect([code, results.read("plan.patch")]).toEqual([1, patch]);
});

test("a run that cannot keep that copy still tells its own status", async ({ t }) => {
  const [repo, results] = [t.repo({ a: "3\n" }), new Repo(t.folder("results"))];
  results.write({ "changes.patch": "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-1\n+2\n", "plan.patch/in-the-way": "" });
  const args = ["run", results.path("changes.patch"), "--json", "--result-dir", results.dir];
  const { status, warnings } = parseResult((await t.cli(args, { cwd: repo.dir })).stdout);
  expect([status, warnings]).toEqual(["rolled-back", [expect.stringContaining("could not be kept")]]);
});

test("a file that a step makes executable is committed so, although git is told to overlook modes", async ({ t }) => {
  const { repo } = prepare(t, "git config core.fileMode false");
  expectStatus(await t.run(repo, [{ ...create("new.sh"), executable: true }], ["--commit"]), "applied");
  expect([repo.git("ls-tree", "--format=%(objectmode)", "HEAD", "new.sh"), repo.git("show", "HEAD:new.sh")]).toEqual([
    "100755",
    "plan",
  ]);
});

test("a filter that the plan names in a submodule's config is not run by our own git", async ({ t }) => {
  const { repo } = prepare(
    t,
    'git -c protocol.file.allow=always submodule -q add "$PWD" vendor; git commit -qm vendor',
  );
  const plant = `git config filter.own.clean "touch ${t.root}/ran"; echo '* filter=own' > .gitattributes; touch README.md`;
  expectStatus(await t.run(repo, [shell(`cd vendor; ${plant}`)]), "applied");
  expect(readdirSync(t.root)).not.toContain("ran");
});
