// Whatever a second process writes or commits, at any moment of any command, killed or not, can be had afterwards.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../support/cases.js";
import { shell } from "../support/matrix.js";
import { COLLECT, recordsIn } from "../support/records.js";
import { create, DIRT, FAIL, repoAfter } from "../support/transaction.js";

const STEPS = [
  create("new/a.txt"),
  shell("echo plan >> README.md; echo KEY=2 >> .env; rm docs/guide.md; git tag plan"),
];

/** Each gives the arguments, once it has readied the repository. */
const COMMANDS = {
  "a run that fails": (t) => ["run", t.planFile([...STEPS, FAIL])],
  "a dry run": (t) => ["run", t.planFile(STEPS), "--dry-run"],
  "a run with checks": (t) => ["run", t.planFile(STEPS), "--verify", "sleep 0.1"],
  "a run with a baseline": (t) => ["run", t.planFile(STEPS), "--verify", "sleep 0.05; false", "--baseline", "report"],
  verify: () => ["verify", "--verify", "sleep 0.1"],
  undo: async (_, { run }) => (await run(STEPS)) && ["undo"],
  restore: async (_, { run, checkpoint }) => {
    const { id } = await checkpoint();
    return (await run(STEPS)) && ["restore", id];
  },
  checkpoint: () => ["checkpoint"],
};

const WRITES = {
  "a new file": (word) => `echo ${word} > ../${word}; mv ../${word} .`,
  "a new ignored file": (word) => `echo ${word} > ../${word}; mv ../${word} ${word}.log`,
  "a line in a tracked file": (word) => `echo ${word} >> README.md`,
  "a line in an ignored file": (word) => `echo ${word} >> .env`,
  "a commit": (word) => `git branch ${word} $(git commit-tree -p v1 -m ${word} v1^{tree})`,
};

const moment = fc.integer({ min: 0, max: 100 });
const story = fc.record({
  command: fc.constantFrom(...Object.keys(COMMANDS)),
  writes: fc.array(fc.tuple(fc.constantFrom(...Object.keys(WRITES)), fc.integer({ min: 0, max: 60 })), {
    minLength: 6,
    maxLength: 10,
  }),
  killedAt: fc.option(moment, { freq: 2 }),
});

test("no byte and no commit is lost", async ({ t }) => {
  const holds = async ({ command, writes, killedAt }) => {
    const repo = repoAfter(t, DIRT);
    const records = recordsIn(t, repo);
    const { child, done } = t.startCli(await COMMANDS[command](t, records), { cwd: repo.dir });
    const script = writes.map(
      ([kind, ms], at) => `sleep ${ms / 1000}; { ${WRITES[kind](`word${at}x`)}; } && echo word${at}x`,
    );
    const writer = t.start("sh", ["-c", ["sleep 0.05", ...script].join("\n")], { cwd: repo.dir });
    if (killedAt !== null) await Promise.race([done, sleep(50 + 4 * killedAt).then(() => child.kill("SIGKILL"))]);
    await done;
    expect((await t.cli(["recover"], { cwd: repo.dir })).code).not.toBe(2);
    let missing = ["idea", "unstaged", ...(await writer.done).stdout.split("\n").filter(Boolean)];
    const look = () => {
      const found = repo.sh("grep -rh '' . --exclude-dir=.git; git log --branches --format=%s");
      missing = missing.filter((word) => !found.includes(word));
    };
    look();
    repo.sh(`rm -f .git/*.lock; ${COLLECT}`);
    const entries = await records.log();
    for (const { id } of entries.toSorted((a, b) => Number(a.kind === "run") - Number(b.kind === "run"))) {
      if (missing.length > 0) await records.restore(id);
      look();
    }
    expect(missing).toEqual([]);
  };
  const settings = {
    seed: Number(process.env.SEED ?? 29),
    numRuns: Number(process.env.RUNS ?? 16),
    endOnFailure: true,
  };
  await fc.assert(fc.asyncProperty(story, holds), settings);
}, 3_600_000);
