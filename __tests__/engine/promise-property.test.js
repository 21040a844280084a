// Whole runs, at random. Either a fresh clone has what the result says, or the workspace and the remote are as they were.
import fc from "fast-check";
import { expect } from "vitest";
import { run } from "../../src/index.js";
import { test } from "../support/cases.js";
import { cloneOf, expectPromiseKept, filesIn } from "../support/judge.js";
import { FILES, randomRun, tolerant } from "../support/random-runs.js";
import { Repo } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";

const [RUNS, SEED] = [Number(process.env.RUNS ?? 20), Number(process.env.SEED ?? 14)];

async function tryRun(t, { history, earlierWork, steps, verifies, commitMode, checkFails, pushFails }) {
  const [repo, remote, seen] = [t.repo(FILES), new Repo(t.folder("remote"), t.env), t.folder("seen")];
  repo.sh(
    `${history.join("\n")}\ngit add -A; git commit -q --allow-empty -m more; git clone -q --bare . ${remote.dir}`,
  );
  repo.sh(tolerant(earlierWork));
  const base = repo.git("rev-parse", "HEAD");
  const [state, before] = [snapshot(repo), filesIn(repo.dir)];

  const check = `rm -rf ${seen}; mkdir ${seen}; tar -c --exclude=.git . | tar -xp -C ${seen}; ${!checkFails}`;
  const plan = steps.map((step) => (step.action === "verify" ? { ...step, command: check } : step));
  const result = await run(JSON.stringify(plan), {
    cwd: repo.dir,
    env: t.env,
    verify: verifies ? check : "none",
    commit: true,
    commitMode,
    appendOnly: { published: [] },
    async publish({ tip, commits }) {
      if (pushFails) throw new Error("The remote says no.");
      repo.git("push", "-q", remote.dir, `${tip}:refs/heads/main`);
      return commits;
    },
  });
  t.lastRun = JSON.stringify({ ...result, steps: result.steps.map(({ status }) => status) }, null, 1);

  const tip = remote.git("rev-parse", "main");
  if (result.error) {
    expect([result.status, tip]).toEqual([expect.stringMatching(/^(rolled-back|refused)$/), base]);
    if (!pushFails) expect(result.error.code).not.toMatch(/^(internal|git|file)-error$/);
    expectUnchanged(repo, state);
    return result.error.code;
  }
  expect([result.status, result.commits.at(-1)?.sha ?? base]).toEqual([tip === base ? "no-changes" : "applied", tip]);
  const [published, after, tested] = [cloneOf(t, remote.dir, base).dir, repo.dir, seen].map((dir) => filesIn(dir));
  expectPromiseKept(result, { clone: cloneOf(t, remote.dir, tip), base, published, before, after, tested });
  return `${result.status}, ${result.verification.status}`;
}

test("a run lands whole and as it was tested, or not at all", { timeout: 60_000 + RUNS * 5000 }, async ({ t }) => {
  const library = t.repo({ "lib.txt": "one\n" });
  library.sh("echo two >> lib.txt; git commit -qam two; git config --global protocol.file.allow always");
  t.env.LIBRARY = library.dir;
  const outcomes = new Set();
  const property = fc.asyncProperty(randomRun, async (given) => void outcomes.add(await tryRun(t, given)));
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: !process.env.SHRINK });
  expect([...outcomes]).toEqual(expect.arrayContaining(["applied, passed", "verification-failed"]));
});
