// A person, a dev server and other worktrees are at work beside a run.
import { closeSync, existsSync, openSync, statSync, writeSync } from "node:fs";
import { describe, expect } from "vitest";
import { begin } from "../../src/index.js";
import { test } from "../support/cases.js";
import { gate, shell } from "../support/matrix.js";
import { recordsIn } from "../support/records.js";
import { parseResult } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import { create, DIRT, edit, FAIL, kill, pastBudget, repoAfter, startHeld, statusOf } from "../support/transaction.js";

/** A check that does this the first time that it runs. Nothing tells that from what a second terminal does. */
const once = (script) => `test -e ../done || { touch ../done; ${script}; }`;

describe("checks that pass", () => {
  const IN_GIT =
    "git tag v2; git remote add up ../up; git config a.b c; git worktree add -q trees/other side; git add notes.txt";
  const seen = (repo) =>
    repo.sh(
      "git tag -l v2; git remote; git config a.b; git -C trees/other branch --show-current; git diff --cached --name-only",
    );

  test("leave git as it is after them, in a run", async ({ t }) => {
    const repo = repoAfter(t, "echo idea > notes.txt");
    const { status, changes } = await recordsIn(t, repo).run([create("a")], { verify: IN_GIT });
    expect([status, changes.length, seen(repo)]).toEqual(["applied", 1, "v2\nup\nc\nside\nnotes.txt"]);
  });

  test("and in verify", async ({ t }) => {
    const repo = repoAfter(t, "echo idea > notes.txt");
    const { status } = await recordsIn(t, repo).verify({ verify: IN_GIT });
    expect([status, seen(repo)]).toEqual(["no-changes", "v2\nup\nc\nside\nnotes.txt"]);
  });

  test("leave the files of a switch of branch", async ({ t }) => {
    const repo = repoAfter(t, "");
    await recordsIn(t, repo).verify({ verify: "git switch -q side" });
    expect([repo.git("branch", "--show-current"), statusOf(repo)]).toEqual(["side", ""]);
  });

  test.for([
    "git merge side || true",
    "git mv run.sh start.sh",
    "git stash -qu",
    "git stash pop -q",
    "git -C vendor switch -qc mine; touch vendor/a; git -C vendor add a; git -C vendor commit -qm a",
  ])("leave the files that go with %s", async (command, { t }) => {
    const [repo, twin] = [1, 2].map(() =>
      repoAfter(
        t,
        `git -c protocol.file.allow=always submodule -q add "$PWD" vendor; git commit -qm vendor
        echo old >> run.sh; git stash -q; echo mine >> src/app.js; echo idea > notes.txt`,
      ),
    );
    twin.sh(command);
    await recordsIn(t, repo).verify({ verify: `${command}; echo check >> docs/guide.md` });
    const seen = (each) => each.sh("git status -s; cat README.md; git -C vendor status -sb");
    expect(seen(repo)).toBe(seen(twin));
  });

  test("leave a commit, and the run's own goes on top of it", async ({ t }) => {
    const repo = repoAfter(t, "");
    const verify = once("echo mine >> run.sh; git commit -qm mine run.sh");
    const { status, changes, commits } = await recordsIn(t, repo).run(
      { title: "plan", steps: [create("a")] },
      { verify, commit: true },
    );
    expect([changes.length, commits.length]).toEqual([1, 1]);
    expect([status, repo.sh("git log -2 --format=%s --name-only | xargs"), statusOf(repo)]).toEqual([
      "applied",
      "plan a mine run.sh",
      "",
    ]);
  });

  test("fail the run if they commit each time", async ({ t }) => {
    const repo = repoAfter(t, "");
    const before = snapshot(repo);
    const verify = "date +%N >> run.sh; git commit -qm check run.sh";
    expect((await recordsIn(t, repo).run([create("a")], { verify, commit: true })).error?.code).toBe("branch-moved");
    expectUnchanged(repo, before);
  });

  test("record the edit that they put back", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, restores } = recordsIn(t, repo);
    const { warnings } = await run([create("a")], { verify: "echo typed >> run.sh" });
    expect(statusOf(repo)).toBe("?? a");
    await restores({ id: /restore (\w+)/.exec(warnings.join())[1] });
    expect(statusOf(repo)).toBe(" M run.sh\n?? a");
  });

  test("keep a linked package that an install has wiped", async ({ t }) => {
    const repo = repoAfter(
      t,
      "mkdir -p node_modules/.bin; ln -s ../../outside node_modules/mine; ln -s ../mine/app.js node_modules/.bin/mine",
    );
    await recordsIn(t, repo).run([create("a")], {
      verify: "rm -r node_modules; mkdir -p node_modules/mine node_modules/dep; touch node_modules/mine/x",
    });
    expect([repo.read("node_modules/.bin/mine"), repo.has("node_modules/dep"), repo.has("../outside/x")]).toEqual([
      "not ours\n",
      true,
      false,
    ]);
  });
});

test("a baseline leaves other refs alone, records an edit, and leaves no record of its own", async ({ t }) => {
  const repo = repoAfter(t, "");
  const { run, log } = recordsIn(t, repo);
  const tap = String.raw`printf 'TAP version 13\nnot ok 1 - old\n1..1\n'`;
  const verify = `test -e a || { git branch theirs; echo typed >> run.sh; }; ${tap}; git branch --list theirs > ../seen; false`;
  await run([create("a"), shell("git add a; git commit -qm a")], { verify, baseline: "report" });
  expect((await log()).map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Rollback/),
    "Written while a fix or a check ran",
  ]);
  await recordsIn(t, repo).restores();
  expect([repo.sh("git branch --list theirs"), repo.git("log", "-1", "--format=%s")]).toEqual(["  theirs", "a"]);
});

describe("a rollback", () => {
  test.for([
    ["a command", shell("echo new > server.log")],
    ["a file step", edit("server.log", "started", "new")],
  ])("gives a server its log back after %s", async ([, step], { t }) => {
    const repo = repoAfter(t, "echo started > server.log");
    const log = openSync(repo.path("server.log"), "a");
    await recordsIn(t, repo).run([step], { dryRun: true });
    writeSync(log, "later\n");
    closeSync(log);
    expect([repo.read("server.log"), statSync(repo.path("server.log")).nlink]).toEqual(["started\nlater\n", 1]);
  });

  test("keeps a large file safe from the program that still has it open", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, restores } = recordsIn(t, repo);
    let fd;
    const onEvent = ({ type }) => {
      if (type === "step-finished") fd ??= openSync(repo.path("app.log"), "r+");
    };
    await run([shell("head -c 2000000 /dev/zero > app.log"), FAIL], { onEvent });
    writeSync(fd, "later");
    closeSync(fd);
    await restores();
    expect(repo.read("app.log", null).equals(Buffer.alloc(2e6))).toBe(true);
  });

  test("is complete beside a server that never stops writing", async ({ t }) => {
    const repo = repoAfter(t, "echo started > server.log");
    t.start("sh", ["-c", "while :; do echo line; sleep 0.001; done >> server.log"], { cwd: repo.dir });
    expect((await t.run(repo, [shell("sleep 0.1; touch a")], ["--dry-run"])).status).toBe("dry-run");
  });

  test("puts the very file back that was past the budget, in a transaction too", async ({ t }) => {
    const repo = repoAfter(t, "");
    repo.write({ "big.log": pastBudget() });
    const { ino } = statSync(repo.path("big.log"));
    const transaction = await begin({ cwd: repo.dir, env: t.env, checkpointBudget: 1 });
    expect((await transaction.run(JSON.stringify([shell("rm big.log")]), { dryRun: true })).status).toBe("dry-run");
    expect([(await transaction.rollBack()).status, statSync(repo.path("big.log")).ino]).toEqual(["rolled-back", ino]);
  });

  test("leaves a worktree that was added outside, and records one that was added inside", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, restores } = recordsIn(t, repo);
    const add = (folder) => `git worktree add -q ${folder}; touch ${folder}/a; git -C ${folder} add a`;
    expect((await run([shell(`${add("../beside")}; ${add("inside")}`), FAIL])).status).toBe("rolled-back");
    expect([repo.sh("git -C ../beside status -sb"), repo.has("inside")]).toEqual(["## beside\nA  a", false]);
    await restores();
    expect(repo.sh("git -C inside status -sb")).toBe("## inside\nA  a");
  });

  test("leaves the lock of a commit that waits for its editor", async ({ t }) => {
    const [repo, editor] = [repoAfter(t, "echo mine >> run.sh"), gate(t)];
    const run = await startHeld(t, repo, [], { later: [FAIL] });
    const script = t.planFile(`${editor.step.command.at(-1)}\necho mine > "$1"`);
    const commit = t.start("git", ["commit", "-qa"], { cwd: repo.dir, env: { GIT_EDITOR: `bash ${script}` } });
    await editor.reachedBy(commit.done);
    run.open();
    expect((await run.result()).status).toBe("rolled-back");
    editor.open();
    expect([(await commit.done).code, repo.git("log", "-1", "--format=%s"), statusOf(repo)]).toEqual([0, "mine", ""]);
  });

  test("records what is written after its record was begun", async ({ t }) => {
    const [repo, bin] = [repoAfter(t, "sleep 0.05; git status -s"), t.folder("bin")];
    // The old bytes of a tracked file are asked of git last, just before that file is written.
    const late = `case "$*" in *--batch=*) ls ${repo.path(".git/agent-run/records/1")}/*.json && echo late >> ${repo.path("run.sh")};; esac >&2`;
    repo.sh(`printf '#!/bin/sh\n%s\nexec %s "$@"\n' '${late}' "$(command -v git)" > ${bin}/git; chmod +x ${bin}/git`);
    const { status } = await t.run(repo, [shell("echo plan >> run.sh"), FAIL], [], {
      env: { PATH: `${bin}:${t.env.PATH}` },
    });
    expect([status, statusOf(repo)]).toEqual(["rolled-back", ""]);
    await recordsIn(t, repo).restores();
    expect(repo.read("run.sh")).toMatch(/plan\nlate\n$/);
  });
});

test("recover tells its checkpoint's age, and in a dry run all that it would take", async ({ t }) => {
  const repo = repoAfter(t, DIRT);
  const run = await startHeld(t, repo, [create("a")]);
  await kill(run);
  run.open();
  repo.sh("git branch monday; echo KEY=2 > .env");
  const later = snapshot(repo);
  const { status, changes, warnings } = parseResult(
    (await t.cli(["recover", "--dry-run", "--json"], { cwd: repo.dir })).stdout,
  );
  expect([status, changes.length, warnings.join()]).toEqual([
    "dry-run",
    1,
    expect.stringMatching(/seconds? ago.*\.env, refs\/heads\/monday/),
  ]);
  expectUnchanged(repo, later);
  expect((await t.cli(["recover"], { cwd: repo.dir })).stdout).toMatch(/agent-run restore \w+/);
});

test("what only the checkpoint has is on the disk before a step writes it", async ({ t }) => {
  const repo = repoAfter(t, "echo KEY=1 > .env");
  const [spy, notes] = [t.planFile("", "spy.cjs"), repo.path("../notes")];
  repo.write({
    "../spy": `const fs = require("node:fs");
    for (const name of ["fsyncSync", "fdatasyncSync"]) {
      const real = fs[name];
      fs[name] = (fd) => (fs.appendFileSync("${notes}", fs.readlinkSync("/proc/self/fd/" + fd) + " " + fs.readFileSync(".env")), real(fd));
    }
    require("node:module").syncBuiltinESMExports();`,
  });
  repo.sh(`cp ../spy ${spy}`);
  if (!existsSync("/proc/self/fd")) t.skip("needs /proc");
  for (const step of [edit(".env", "1", "2"), shell("echo KEY=2 > .env")]) {
    await t.run(repo, [step], ["--dry-run"], { env: { NODE_OPTIONS: `--require ${spy}` } });
    expect(repo.sh("cat ../notes; rm ../notes")).toMatch(
      /run\/pack KEY=1\n.*run\/manifest KEY=1\n.*records\/1\/\S+json KEY=2/s,
    );
  }
});
