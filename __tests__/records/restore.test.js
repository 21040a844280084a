// Checkpoints, what was discarded, and going back to either.
import { randomBytes } from "node:crypto";
import { renameSync } from "node:fs";
import { describe, expect } from "vitest";
import { test } from "../support/cases.js";
import { DAMAGES, STATES, shell } from "../support/matrix.js";
import { COLLECT, recordsIn } from "../support/records.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import { create, DIRT, FAIL, repoAfter, statusOf } from "../support/transaction.js";

/** A restore leaves later refs, the config and the hooks alone. */
const withoutRefs = (facts) =>
  [...facts].filter(([name]) => !/^\.( \(git (refs|stash|config)\)|\/\.git\/(hooks|info))/.test(name));
const damages = Object.keys(DAMAGES).filter((name) => !/config|hooks|index\.lock/.test(name));
const pairs = Object.keys(STATES).map((state, at) => [
  state,
  damages[(at + Number(process.env.SHIFT ?? 2)) % damages.length],
]);

describe("a checkpoint", () => {
  test.for(pairs)("of %s outlasts %s, and its restore can be taken back", async ([state, damage], { t }) => {
    const repo = repoAfter(t, STATES[state]);
    const { checkpoint, restore, log } = recordsIn(t, repo);
    const [before, entry] = [snapshot(repo), await checkpoint()];
    repo.sh(`( ${DAMAGES[damage]} ) || true`);
    const damaged = snapshot(repo);
    expect((await restore(entry.id)).error).toBeUndefined();
    expect(withoutRefs(snapshot(repo))).toEqual(withoutRefs(before));
    repo.git("fsck", "--connectivity-only");
    const [taken] = await log("discarded");
    if (taken) expect((await restore(taken.id)).error).toBeUndefined();
    expectUnchanged(repo, damaged);
  });

  test("brings back a branch, a tag and a stash that were deleted, and leaves a branch that has moved", async ({
    t,
  }) => {
    const repo = repoAfter(t, `${DIRT}; git branch other; git pack-refs --all`);
    const { checkpoint, restores } = recordsIn(t, repo);
    const seen = () => repo.sh("git rev-parse side v1; git stash list --format='%H %gs'");
    const [before, entry] = [seen(), await checkpoint()];
    repo.sh(`git branch -qD side; git tag -d v1; git stash clear; git branch -f other HEAD~; ${COLLECT}`);
    await restores(entry);
    expect([seen(), repo.git("rev-parse", "other")]).toEqual([before, repo.git("rev-parse", "HEAD~")]);
    repo.git("fsck", "--connectivity-only");
  });

  test("names the files past the budget, packages first, and its restore leaves them alone", async ({ t }) => {
    const repo = repoAfter(t, "");
    repo.write({
      "data.log": randomBytes(700_000),
      "node_modules/a": randomBytes(600_000),
      untracked: randomBytes(2e6),
    });
    const { checkpoint, restores } = recordsIn(t, repo);
    const entry = await checkpoint({ checkpointBudget: 1 });
    repo.sh("rm data.log untracked; echo later > node_modules/a");
    const { warnings } = await restores(entry);
    expect([entry.leftOut, warnings.join()]).toEqual([
      ["node_modules"],
      expect.stringContaining("no room for node_modules"),
    ]);
    expect([repo.has("data.log"), repo.has("untracked"), repo.read("node_modules/a")]).toEqual([true, true, "later\n"]);
  });

  test("moves a file back that was past the budget", async ({ t }) => {
    const repo = repoAfter(t, "echo large > data.log");
    const { checkpoint, restores } = recordsIn(t, repo);
    const entry = await checkpoint({ checkpointBudget: 0 });
    repo.sh("mv data.log moved.log");
    await restores(entry);
    expect([repo.read("data.log"), repo.has("moved.log")]).toEqual(["large\n", false]);
  });

  test("deletes no branch and no worktree of a submodule, and brings back a split index whole", async ({ t }) => {
    const repo = repoAfter(
      t,
      `${STATES["a dirty submodule"]}; git config splitIndex.sharedIndexExpire now; git update-index --split-index`,
    );
    const { checkpoint, restores } = recordsIn(t, repo);
    const [before, entry] = [statusOf(repo), await checkpoint()];
    repo.sh("git -C vendor worktree add -q ../../beside; touch 1 2 3; git add 1 2 3; git update-index --split-index");
    await restores(entry);
    expect([statusOf(repo), repo.sh("git -C ../beside status -sb")]).toEqual([before, "## beside"]);
  });

  test("sees an edit that keeps the size and the time", async ({ t }) => {
    const repo = repoAfter(t, "echo one > a.log; touch -d 2020-01-01 a.log; sleep 0.05");
    const { checkpoint, restores } = recordsIn(t, repo);
    await checkpoint();
    repo.sh("echo two > a.log; touch -d 2020-01-01 a.log");
    const entry = await checkpoint();
    repo.sh("rm a.log");
    await restores(entry);
    expect(repo.read("a.log")).toBe("two\n");
  });

  test("is restored after the repository was moved, and leaves another worktree inside it alone", async ({ t }) => {
    const repo = repoAfter(t, DIRT);
    const entry = await recordsIn(t, repo).checkpoint();
    renameSync(repo.dir, `${repo.dir}-moved`);
    repo.dir += "-moved";
    repo.sh("rm .env; git worktree add -q trees/other side; echo theirs > trees/other/a");
    await recordsIn(t, repo).restores(entry);
    expect([repo.read(".env"), repo.sh("git -C trees/other status --porcelain")]).toEqual(["KEY=1\n", "?? a"]);
  });

  test.for([
    [
      "its branch is another worktree's now",
      "git switch -q side; git worktree add -q ../other main",
      /has main checked out/,
    ],
    ["git holds the index", "git rm -q README.md; touch .git/index.lock", /index\.lock/],
    ["its bytes are damaged", "rm .env; sed -i s/KEY=1/KEY=2/ .git/agent-run/records/1/pack-0", /\.env could not/],
    ["its bytes are gone", "rm .env; truncate -s 9 .git/agent-run/records/1/pack-0", /damaged/],
  ])("is not restored where %s", async ([, then, says], { t }) => {
    const repo = repoAfter(t, "echo KEY=1 > .env");
    const { checkpoint, restore } = recordsIn(t, repo);
    const { id } = await checkpoint();
    repo.sh(then);
    const before = snapshot(repo);
    expect((await restore(id)).error?.message).toMatch(says);
    expectUnchanged(repo, before);
  });

  test("says in a dry run all that its restore would change", async ({ t }) => {
    const repo = repoAfter(t, DIRT);
    const { checkpoint, restore } = recordsIn(t, repo);
    const { id } = await checkpoint();
    repo.sh("git commit -qam later; git switch -qc next; rm .env notes.txt");
    const { changes, warnings } = await restore(id, { dryRun: true });
    expect([changes, warnings]).toEqual([
      [{ path: "notes.txt", kind: "added" }],
      ["This restore also changes .env, which git ignores; the index; HEAD, main."],
    ]);
  });
});

describe("what a rollback took away", () => {
  test.for(Object.keys(DAMAGES).filter((name) => !name.includes("index.lock")))(
    "comes back whole after %s",
    async (damage, { t }) => {
      const repo = repoAfter(t, DIRT);
      const { run, restores } = recordsIn(t, repo);
      let damaged;
      const onEvent = ({ type, index }) => {
        if (type === "step-finished" && index === 0) damaged = snapshot(repo);
      };
      expect((await run([shell(DAMAGES[damage]), FAIL], { onEvent })).status).toBe("rolled-back");
      repo.sh(COLLECT);
      await restores();
      damaged.set(". (git refs)", damaged.get(". (git refs)").replace(/^.*refs\/agent-run\/.*\n/m, ""));
      expectUnchanged(repo, damaged);
      repo.git("fsck", "--connectivity-only");
    },
  );

  test("leaves later refs, later staged work, and later files in a folder that it deleted", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, restores } = recordsIn(t, repo);
    await run([shell("git branch idea; git pack-refs --all; git rm -qr docs"), FAIL]);
    repo.sh("git branch later; git pack-refs --all; echo later >> run.sh; git add run.sh; touch docs/later");
    await restores();
    expect([repo.sh("git branch --list idea later | xargs"), statusOf(repo)]).toEqual([
      "idea later",
      "D  docs/guide.md\nM  run.sh\n?? docs/later",
    ]);
  });

  test("is not deleted through a link that has taken a folder's place", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, restore, log } = recordsIn(t, repo);
    await run([shell("rm src/app.js"), FAIL]);
    repo.sh("rm -r src; ln -s ../outside src");
    await restore((await log())[0].id);
    expect(repo.read("../outside/app.js")).toBe("not ours\n");
  });

  test("is no record where git has only refreshed its index", async ({ t }) => {
    const repo = repoAfter(t, "");
    const { run, log } = recordsIn(t, repo);
    const { warnings } = await run([shell("touch README.md; git status"), FAIL]);
    expect([warnings, await log()]).toEqual([[], []]);
  });

  test("stays where it is while no record can be written", async ({ t }) => {
    const repo = repoAfter(t, "mkdir .git/agent-run; touch .git/agent-run/records");
    const { status, error } = await recordsIn(t, repo).run([create("a"), shell("rm README.md"), FAIL]);
    expect([status, statusOf(repo)]).toEqual(["rollback-incomplete", "?? a"]);
    repo.sh("rm .git/agent-run/records");
    await t.cli(["recover", /recover ([\w-]+)/.exec(error.message)[1]], { cwd: repo.dir });
    expect(statusOf(repo)).toBe("");
  });
});
