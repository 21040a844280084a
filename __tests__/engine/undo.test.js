// Taking back a run on a person's own machine.
import { rmSync, statSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { log, restore, run, undo } from "../../src/index.js";
import { test } from "../support/cases.js";
import { shell } from "../support/matrix.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import { create, edit, mkdir, remove } from "../support/steps.js";
import { committed, DIRT, repoAfter, statusOf } from "../support/transaction.js";

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n";
const where = (t, repo, options) => ({ cwd: repo.dir, env: t.env, ...options });

/** Its warnings, less the one that names its record. */
const remarksOf = ({ warnings }) => warnings.filter((warning) => !warning.startsWith("What the undo took away"));

async function applies(t, repo, steps, options) {
  const result = await run(JSON.stringify(steps), where(t, repo, options));
  expect(result.status, result.error?.message).toBe("applied");
  return result;
}

test("whatever a run does to the files that git sees, undo leaves the workspace as it was", async ({ t }) => {
  const path = fc.constantFrom(
    "README.md",
    "src",
    "src/app.js",
    "src/lib",
    "docs",
    "new",
    "new/deep/a",
    "notes.txt",
    "'a\\b c'",
  );
  const command = fc.oneof(
    path.map((name) => `test -L ${name} || { mkdir -p "$(dirname ${name})" && printf 'x\\r\\n' >> ${name}; }`),
    path.map((name) => `test ! -L ${name} -a -f ${name} && chmod 700 ${name}`),
    path.map((name) => `rm -rf ${name}`),
    path.map((name) => `mkdir -p ${name}`),
    fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
    fc.tuple(path, path).map(([target, name]) => `rm -rf ${name} && ln -s ${target} ${name}`),
  );
  const holds = async (commands) => {
    const repo = repoAfter(t, `${DIRT}; git config core.autocrlf input; mkdir -m 700 empty`);
    const before = snapshot(repo);
    await applies(t, repo, [create("mark"), shell(commands.map((each) => `( ${each} ) || true`).join("\n"))]);
    const result = await undo(where(t, repo));
    expect(result.status, result.error?.message).toBe("applied");
    expectUnchanged(repo, before);
  };
  const settings = { seed: Number(process.env.SEED ?? 21), numRuns: Number(process.env.RUNS ?? 8) };
  await fc.assert(fc.asyncProperty(fc.array(command, { minLength: 2, maxLength: 6 }), holds), settings);
}, 3_600_000);

test.for([
  ["an ignored file that a step deleted", [remove(".env")]],
  ["an empty folder that a step deleted", [remove("empty")]],
  ["a folder that has become a link to itself", [shell("rm -r src; ln -s src src")]],
  ["a folder that a step made", [mkdir("a/b")]],
  ["a file in a folder that was empty", [create("empty/a")]],
])("it takes back %s", async ([, steps], { t }) => {
  const repo = repoAfter(t, `${DIRT}; chmod 600 .env; mkdir -m 700 empty`);
  const before = snapshot(repo);
  await applies(t, repo, steps);
  expect((await undo(where(t, repo))).status).toBe("applied");
  expectUnchanged(repo, before);
});

test("a conflict names every file, and a link in a folder's place is not written through", async ({ t }) => {
  const repo = t.repo({ a: LINES, b: LINES, "sub/c": LINES });
  await applies(t, repo, [edit("a", "2", "two"), create("new"), remove("b")]);
  repo.write({ a: LINES.replace("2", "mine"), new: "mine\n", b: "mine\n" });
  expect((await undo(where(t, repo))).error.message).toMatch(/a, b, new has/);
  await applies(t, repo, [remove("sub/c")]);
  repo.sh("rmdir sub; mkdir ../elsewhere; ln -s ../elsewhere sub");
  expect([(await undo(where(t, repo))).error.code, repo.sh("ls ../elsewhere")]).toEqual(["patch-failed", ""]);
});

test("an ignored file is merged with later edits, keeps a later mode, and never gets among git's objects", async ({
  t,
}) => {
  const repo = t.repo({ ".gitignore": ".env\n" });
  repo.write({ ".env": LINES });
  await applies(t, repo, [edit(".env", "1", "one")]);
  repo.sh("sed -i s/8/secret/ .env; chmod 600 .env");
  await undo(where(t, repo));
  expect([repo.read(".env"), statSync(repo.path(".env")).mode & 0o777]).toEqual([LINES.replace("8", "secret"), 0o600]);
  expect(repo.git("cat-file", "--batch-all-objects", "--batch")).not.toContain("secret");
});

test("its commit does not get an untracked file that comes back", async ({ t }) => {
  const repo = repoAfter(t, "echo idea > notes.txt");
  await applies(t, repo, { title: "Tidy up", steps: [remove("notes.txt"), remove("README.md")] }, { commit: true });
  const { changes, commits } = await undo(where(t, repo, { commit: true }));
  expect([changes.map(({ path }) => path), commits[0].subject]).toEqual([
    ["README.md", "notes.txt"],
    'Revert "Tidy up"',
  ]);
  expect([committed(repo), statusOf(repo)]).toEqual([["A README.md"], "?? notes.txt"]);
});

test("it starts at the root, wherever the run and the undo are started", async ({ t }) => {
  const repo = t.repo({ "a/x": "x\n", "b/x": "x\n" });
  await applies(t, repo, [shell("rm -r ../b; touch y")], { cwd: repo.path("a") });
  await undo(where(t, repo, { cwd: repo.path("a") }));
  expect(statusOf(repo)).toBe("");
});

test.for([
  ["added a repository", () => {}, [shell("git init -q sub; touch sub/a")], () => {}, /repository/],
  [
    "has a damaged record",
    () => {},
    [remove("README.md")],
    (repo) => repo.sh("sed -i 's/# Demo/# Dome/' .git/agent-run/records/1/pack-0"),
    /damaged/,
  ],
])("a run that %s is refused, and the one before is not taken for it", async ([, start, steps, spoil, says], { t }) => {
  const repo = t.repo();
  await applies(t, repo, [create("first")]);
  start(repo);
  await applies(t, repo, steps);
  spoil(repo);
  const { error } = await undo(where(t, repo));
  expect([error.message, repo.has("first")]).toEqual([expect.stringMatching(says), true]);
  rmSync(/remove (.*)$/.exec(error.message)[1], { recursive: true });
  expect([(await undo(where(t, repo))).status, repo.has("first")]).toEqual(["applied", false]);
});

const NESTED = "git init -q lib; echo draft > lib/wip.txt";

test.for([
  ["moved", "mkdir vendor; mv lib vendor/lib", ["deleted lib", "added vendor/lib"]],
  ["removed", "rm -rf lib", ["deleted lib"]],
  ["added", "git init -q dep; echo x > dep/x", ["added dep"]],
])("a run that has %s a nested repository says so, and is not taken back by half", async ([, command, told], { t }) => {
  const repo = repoAfter(t, NESTED);
  const { changes, warnings } = await applies(t, repo, [shell(command)]);
  expect(changes.map(({ kind, path }) => `${kind} ${path}`)).toEqual(told);
  expect(warnings.join()).toMatch(/Undo cannot take this run back: .* the repository in/);
  const before = snapshot(repo);
  expect((await undo(where(t, repo))).error.code).toBe("patch-failed");
  expectUnchanged(repo, before);
});

test("protected paths hold in a nested repository that is removed whole", async ({ t }) => {
  const repo = repoAfter(t, NESTED);
  const result = await run(JSON.stringify([shell("rm -rf lib")]), where(t, repo, { protectedPaths: ["**/*.txt"] }));
  expect([result.error?.code, repo.read("lib/wip.txt")]).toEqual(["protected-path", "draft\n"]);
});

test.for(["mv .env config.txt", "mv .env old.txt; echo KEY=2 > .env", "mv cache results"])(
  "an ignored file goes back to where it was before %s",
  async (command, { t }) => {
    const repo = repoAfter(t, "echo KEY=1 > .env; echo cache >> .git/info/exclude; mkdir cache; echo 1 > cache/a");
    const before = snapshot(repo);
    await applies(t, repo, [shell(command)]);
    expect(remarksOf(await undo(where(t, repo)))).toEqual([]);
    expectUnchanged(repo, before);
  },
);

test.for([
  ["the run", [shell("cat .env > copy.txt; rm .env")], "true", "copy.txt"],
  ["somebody", [{ action: "copy", from: ".env", to: "private/.env" }], "rm .env", "private/.env"],
])(
  "it keeps what it removes, which is the only copy once %s has deleted the original",
  async ([, steps, then, copy], { t }) => {
    const repo = repoAfter(t, "echo KEY=1 > .env");
    await applies(t, repo, steps);
    repo.sh(then);
    await undo(where(t, repo));
    expect(repo.has(copy)).toBe(false);
    await restore((await log(where(t, repo)))[0].entry.id, where(t, repo));
    expect(repo.read(copy)).toBe("KEY=1\n");
  },
);

test("all that stays is named: installed files, and a folder's mode", async ({ t }) => {
  const repo = repoAfter(t, "mkdir node_modules; echo 1 > node_modules/a");
  await applies(t, repo, [shell("echo 2 > node_modules/a; chmod 700 docs; touch new")]);
  expect(remarksOf(await undo(where(t, repo)))).toEqual([
    expect.stringMatching(/changed node_modules, docs, and that stays/),
  ]);
});

test.for([
  ["an edit on a branch", "git checkout -qb feature", create("a.txt"), /on the branch feature/],
  ["a deletion on a branch", "git checkout -qb feature; touch f; git add f; git commit -qm f", remove("f"), /feature/],
  ["an edit on no branch", "git checkout -q --detach", create("a.txt"), /on the commit \w{12}/],
])("%s is not undone on main, and can still be where it is", async ([, start, step, says], { t }) => {
  const repo = repoAfter(t, start);
  await applies(t, repo, [step], { commit: true });
  repo.sh("git branch other; git checkout -q main");
  expect((await undo(where(t, repo))).error?.message).toMatch(says);
  repo.sh("git checkout -q other");
  expect((await undo(where(t, repo))).status).toBe("applied");
  expect(repo.sh("git add -A; git diff --cached HEAD~")).toBe("");
});

test("it goes on after its branch was renamed, and tells of the run's change in the index under a later edit", async ({
  t,
}) => {
  const repo = t.repo({ a: LINES });
  await applies(t, repo, [edit("a", "1", "one")]);
  repo.sh("git branch -m trunk; git add a; sed -i s/8/mine/ a");
  expect(remarksOf(await undo(where(t, repo)))).toEqual([
    expect.stringMatching(/index still has the run's change to a/),
  ]);
  expect(repo.read("a")).toBe(LINES.replace("8", "mine"));
});

test.for([
  ["mv a.txt b.txt", /change to a\.txt was gone already/],
  ["git add a.txt", /index still has the run's change to a\.txt/],
  ["git add a.txt; git commit -qm Mine", /change to a\.txt is committed, and that commit stays/],
])("after %s it tells where the change lives on", async ([command, says], { t }) => {
  const repo = t.repo();
  await applies(t, repo, [create("a.txt"), create("c.txt")]);
  repo.sh(command);
  expect(remarksOf(await undo(where(t, repo)))).toEqual([expect.stringMatching(says)]);
});

test.for([
  ["would hold uncommitted work", "echo private >> README.md", "git checkout README.md", "uncommitted-changes"],
  ["would revert only a part", "", "git rm -q --cached README.md; echo README.md >> .gitignore", "incomplete-change"],
])("its commit is refused if it %s", async ([, start, command, code], { t }) => {
  const repo = repoAfter(t, start);
  await applies(t, repo, [shell(command), create("a.txt")], { commit: true });
  const before = snapshot(repo);
  expect((await undo(where(t, repo, { commit: true }))).error?.code).toBe(code);
  expectUnchanged(repo, before);
  expect((await undo(where(t, repo))).status).toBe("applied");
});

test("its commit leaves out the uncommitted work beside the run's lines", async ({ t }) => {
  const repo = t.repo({ a: LINES });
  repo.write({ a: LINES.replace("8", "mine"), notes: "1\n" });
  await applies(t, repo, [edit("a", "1", "one")], { commit: true });
  await undo(where(t, repo, { commit: true }));
  expect([repo.git("diff", "HEAD~2", "HEAD"), repo.read("a")]).toEqual(["", LINES.replace("8", "mine")]);
});

test.for([{ dryRun: true }, {}, { commit: true }])(
  "with %o it lists an ignored file that comes back",
  async (options, { t }) => {
    const repo = repoAfter(t, "echo KEY=1 > .env");
    await applies(t, repo, [remove(".env")]);
    const { changes, warnings } = await undo(where(t, repo, options));
    expect(changes).toEqual([{ path: ".env", kind: "added" }]);
    expect(warnings.join()).not.toContain("no part of the change");
  },
);

test("a folder in a file's place is a conflict", async ({ t }) => {
  const repo = t.repo();
  await applies(t, repo, [remove("README.md")]);
  repo.write({ "README.md/mine": "mine\n" });
  expect((await undo(where(t, repo))).error).toMatchObject({
    code: "patch-failed",
    message: expect.stringMatching(/is a folder now/),
  });
});

test.for([
  ["a step", edit(".env", "1", "2")],
  ["a command", shell("echo KEY=2 > .env")],
])("what %s does to an ignored file alone is verified, since it stays", async ([, step], { t }) => {
  const repo = repoAfter(t, "echo KEY=1 > .env");
  const result = await run(JSON.stringify([step]), where(t, repo, { verify: "grep KEY=1 .env" }));
  expect([result.error?.code, repo.read(".env")]).toEqual(["verification-failed", "KEY=1\n"]);
});

test.for(["rm .env", "echo KEY=2 > .env", "mkdir out; echo built > out/app.log"])(
  "it takes back %s, which git does not see",
  async (command, { t }) => {
    const repo = repoAfter(t, "echo KEY=1 > .env");
    const before = snapshot(repo);
    expect((await applies(t, repo, [shell(command)])).changes).toEqual([]);
    await undo(where(t, repo));
    expectUnchanged(repo, before);
  },
);

test("an ignored file that has changed again stays, and what it was before the run can still be had", async ({ t }) => {
  const repo = repoAfter(t, "echo KEY=1 > .env");
  await applies(t, repo, [shell("echo KEY= > .env; echo started > server.log; touch a")]);
  repo.sh("echo KEY=3 > .env; echo more >> server.log");
  const [warning] = remarksOf(await undo(where(t, repo)));
  expect([repo.has("a"), repo.read(".env"), repo.read("server.log")]).toEqual([false, "KEY=3\n", "started\nmore\n"]);
  await restore(/restore (\w+)/.exec(warning)[1], where(t, repo));
  expect(repo.read(".env")).toBe("KEY=1\n");
});

test.for([
  ["a branch", "git switch -q side"],
  ["a new branch from it", "git switch -qc fresh side"],
  ["its commit", "git switch -q --detach side"],
])("a switch to %s is not the run's change, and is not undone", async ([, command], { t }) => {
  const repo = repoAfter(t, "git switch -q side; touch only-here; git add -A; git commit -qm more; git switch -q main");
  const { changes, commits } = await applies(t, repo, [shell(`${command}; echo plan >> README.md`)], { commit: true });
  expect([changes, commits.length]).toEqual([[{ path: "README.md", kind: "modified" }], 1]);
  await undo(where(t, repo));
  expect([repo.read("README.md"), repo.has("only-here")]).toEqual(["# Demo\nside\n", true]);
});

test.for([
  ["set", { ...create("a", "new\n"), overwrite: true, executable: true }],
  ["deleted with its file", remove("tool")],
])("with core.fileMode off, its commit puts back a mode that the run has %s", async ([, step], { t }) => {
  const repo = t.repo({ a: LINES, tool: LINES });
  repo.sh("chmod +x tool; git commit -qam tool; git config core.fileMode false");
  await applies(t, repo, [step], { commit: true });
  expect(repo.git("diff", "--summary", "HEAD~", "HEAD")).toContain("100755");
  expect((await undo(where(t, repo, { commit: true }))).status).toBe("applied");
  expect(repo.git("diff", "HEAD~2", "HEAD")).toBe("");
});

test.for([true, false])(
  "with core.fileMode %s, its commit is refused over a mode set in the index beside an edit",
  async (isOn, { t }) => {
    const repo = repoAfter(t, `git config core.fileMode ${isOn}`);
    await applies(t, repo, [shell("echo more >> README.md; git update-index --chmod=+x README.md")], { commit: true });
    expect((await undo(where(t, repo, { commit: true }))).error?.code).toBe("incomplete-change");
  },
);
