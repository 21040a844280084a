// Random states and random damage, judged by a snapshot that shares no code with the product.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../support/cases.js";
import { DAMAGES, prepare, STATES, shell } from "../support/matrix.js";
import { expectStatus, waitFor } from "../support/sandbox.js";
import { differences, expectUnchanged, snapshot } from "../support/snapshot.js";
import { DIRT, FAIL } from "../support/transaction.js";

const RUNS = Number(process.env.RUNS ?? 5);
const path = fc.constantFrom(
  "README.md",
  "src",
  "src/app.js",
  "src/lib",
  "docs",
  "new",
  "new/deep/file",
  ".env",
  "node_modules/x",
  "run.sh",
);

const operation = fc.oneof(
  fc.tuple(path, fc.nat(99)).map(([name, number]) => `mkdir -p "$(dirname ${name})" && echo ${number} >> ${name}`),
  fc
    .tuple(path, fc.constantFrom("600", "755", "700"))
    .map(([name, mode]) => `test -L ${name} || chmod u+rwx,${mode === "755" ? "go+rx" : "go-rwx"} ${name}`),
  fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
  fc.tuple(path, path).map(([target, name]) => `rm -rf ${name} && ln -s ${target} ${name}`),
  path.map((name) => `rm -rf ${name}`),
  path.map((name) => `git add -f ${name}`),
  fc.constantFrom(
    "git commit -qm more",
    "git stash -qu",
    "git stash pop -q",
    "git branch -f other",
    "git pack-refs --all",
    "git update-index --split-index",
    "git update-index --index-version 4",
  ),
);
const fileStep = fc.oneof(
  path.map((name) => ({ action: "create", path: name, content: "plan\n", overwrite: true })),
  path.map((name) => ({ action: "delete", path: name, recursive: true })),
  fc
    .tuple(fc.constantFrom("move", "copy"), path, path)
    .map(([action, from, to]) => ({ action, from, to, overwrite: true })),
);
const tolerant = (scripts) => scripts.map((script) => `( ${script}\n) || true`).join("\n");
const state = fc
  .tuple(fc.constantFrom(...Object.values(STATES)), fc.array(operation, { maxLength: 6 }))
  .map(([named, more]) => `${named}\n${tolerant(more)}`);

test("any commands are undone, from any state", async ({ t }) => {
  // Those that plant links to the outside are left out: later operations would write through them.
  const damage = fc.constantFrom(...Object.values(DAMAGES).filter((script) => !script.includes("../outside")));
  const property = fc.asyncProperty(
    state,
    fc.array(fc.oneof(operation, damage), { minLength: 2, maxLength: 6 }),
    async (start, scripts) => {
      fc.pre(!start.includes("../outside"));
      const { yard, repo } = prepare(t, start);
      const before = snapshot(yard);
      expectStatus(await t.run(repo, [shell(tolerant(scripts)), FAIL]), "rolled-back", "command-failed");
      expectUnchanged(yard, before);
    },
  );
  await fc.assert(property, { seed: 41, numRuns: RUNS, endOnFailure: true });
});

test("any file steps are undone, from any state", async ({ t }) => {
  const property = fc.asyncProperty(
    state,
    fc.array(fileStep, { minLength: 4, maxLength: 12 }),
    async (start, steps) => {
      const { yard, repo } = prepare(t, start);
      const before = snapshot(yard);
      const plan = [
        ...steps.map((step) => ({ ...step, "allow-failure": true })),
        { action: "exists", path: "nowhere", expect: true },
      ];
      expectStatus(await t.run(repo, plan), "rolled-back", "expectation-failed");
      expectUnchanged(yard, before);
    },
  );
  await fc.assert(property, { seed: 42, numRuns: RUNS, endOnFailure: true });
});

const MANY = "mkdir many; for n in $(seq 300); do echo $n > many/$n; done";
const PLANS = {
  commands: [
    shell("git add -A; git commit -qm plan; git stash clear; rm -r many src; git clean -qfdx; git gc -q --prune=now"),
    FAIL,
  ],
  "file steps": [
    { action: "move", from: "many", to: "moved" },
    { action: "delete", path: "src", recursive: true },
    { action: "exists", path: "src", expect: true },
  ],
};

test.for(Object.entries(PLANS))(
  "after SIGKILL at any moment of a plan of %s, and of recover itself, recover finishes the job",
  async ([, steps], { t }) => {
    const { repo } = prepare(t, `${DIRT}; ${MANY}`);
    const before = snapshot(repo);
    const plan = t.planFile(steps);
    const { ms } = await t.cli(["run", plan], { cwd: repo.dir });
    const killAfter = async (args, delay) => {
      const { child } = t.startCli(args, { cwd: repo.dir });
      // The time that it takes to start is of no interest.
      await waitFor(() => repo.has(".git/agent-run/run") || child.exitCode !== null, "the run to begin");
      await sleep(delay);
      child.kill("SIGKILL");
      await waitFor(() => child.exitCode !== null || child.signalCode !== null, "the run to die");
    };
    let interrupted = 0;
    for (const [run, recovery] of fc.sample(fc.tuple(fc.noBias(fc.nat(100)), fc.noBias(fc.nat(100))), {
      seed: 43,
      numRuns: RUNS,
    })) {
      await killAfter(["run", plan], (ms * run * 0.7) / 100);
      interrupted += Number(differences(repo, before).length > 0);
      await killAfter(["recover"], (ms * recovery * 0.7) / 100);
      expect((await t.cli(["recover"], { cwd: repo.dir })).code).toBe(0);
      expectUnchanged(repo, before);
    }
    expect(interrupted).toBeGreaterThan(0);
  },
);
