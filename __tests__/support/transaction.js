// What the cases about transactions are made of: dirt, plans, runs that wait, and ways to look at what a run left.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { gate, prepare, shell } from "./matrix.js";
import { expectStatus, parseResult, waitFor } from "./sandbox.js";
import { expectUnchanged, snapshot } from "./snapshot.js";

export const create = (path, content = "plan\n") => ({ action: "create", path, content });
export const edit = (path, find, replace) => ({ action: "edit", path, find, replace });
export const FAIL = shell("exit 1");

/** Everyday dirt: a partly staged file, a stash, an untracked and an ignored file. */
export const DIRT = `echo old >> run.sh; git stash -q; echo staged >> src/app.js; git add src/app.js; echo unstaged >> src/app.js
  echo idea > notes.txt; echo KEY=1 > .env`;
export const WORK = [create("new/a.txt"), shell("echo plan >> README.md; rm docs/guide.md; echo KEY=2 > .env")];

export const BUDGET = ["--checkpoint-budget", "1"];
export const pastBudget = () => randomBytes(3 << 20);

const HOOKS =
  "pre-commit prepare-commit-msg commit-msg post-commit post-checkout post-index-change reference-transaction";
export const plantHooks = (folder, marker) => String.raw`mkdir -p ${folder}; for hook in ${HOOKS}; do
  printf '#!/bin/sh\necho $0 >> %s\nexit 1\n' '${marker}' > ${folder}/$hook; chmod +x ${folder}/$hook; done`;

export const changesOf = (result) => result.changes.map(({ kind, path }) => `${kind} ${path}`).sort();
export const blob = (repo, name) => `${repo.git("cat-file", "blob", name)}\n`;
export const statusOf = (repo) => repo.git("--no-optional-locks", "status", "--porcelain", "--untracked-files=all");

/** What the last commit changed, as sorted entries such as "A new.txt". */
export function committed(repo) {
  const listing = repo.git("diff-tree", "-r", "-z", "--root", "--no-commit-id", "--name-status", "HEAD");
  return [...listing.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter, path]) => `${letter} ${path}`).sort();
}

/** Starts a run, and resolves once it has done `steps` and waits at a gate. The steps in `later` follow the gate. */
export async function startHeld(t, repo, steps, { flags = [], meanwhile, later = [], json = true } = {}) {
  const pause = gate(t, meanwhile);
  const plan = t.planFile([...steps, pause.step, ...later]);
  const run = t.startCli(["run", plan, ...(json ? ["--json"] : []), ...flags], { cwd: repo.dir });
  await pause.reachedBy(run.done);
  return { ...run, open: pause.open, result: async () => parseResult((await run.done).stdout) };
}

/** Waits for the process and not for its pipes, which a command that outlives it may hold. */
export async function kill({ child }) {
  child.kill("SIGKILL");
  await waitFor(() => child.signalCode !== null, "the run to die");
}

const NOT_TRACES =
  /\/\.git\/(objects\/|agent-run\/records\/|logs\/(HEAD|refs\/heads)|[A-Z_]+$|packed-refs$)|\/node-compile-cache\//;

/** The patch that these texts name by its absolute path, if any. */
function savedPatch(said) {
  const paths = (said.join("\n").match(/\/[^\s'"`]+/g) ?? []).map((path) => path.replace(/[.,:;)]+$/, ""));
  const isPatch = (path) =>
    existsSync(path) && statSync(path).isFile() && /^diff --git /m.test(readFileSync(path, "latin1"));
  const patch = paths.find(isPatch);
  return patch && realpathSync(patch);
}

/** Brings back what a rollback discarded, from the patch that it named. */
export function applySaved(repo, said = []) {
  repo.git("apply", savedPatch(said) ?? assert.fail(`no patch is named in: ${said.join("\n").slice(-500)}`));
}

/**
 * The names of refs, and of files in .git and in the home and temporary folders, but for those that git and Node keep,
 * for the records, and for the one patch that a rollback has `said` it saved.
 */
export function traces(repo, said = []) {
  const files = repo.sh(`find "$(git rev-parse --absolute-git-dir)" "$HOME" "$TMPDIR" -type f`).split("\n");
  const patch = savedPatch(said);
  const left = files.filter((file) => file !== patch && !NOT_TRACES.test(file));
  return [...left.sort(), repo.git("for-each-ref", "--format=%(refname)")];
}

/** What somebody who works in this worktree would miss. */
export const workIn = (repo) => [
  repo.git("rev-parse", "HEAD", "--symbolic-full-name", "HEAD"),
  repo.git("ls-files", "--stage"),
  statusOf(repo),
];

/** A case that starts from `state`. `check` is handed the repository, the bench, and a snapshot from before the run. */
export const from = (state, name, check) => ({
  name,
  run(t) {
    const { repo } = prepare(t, state);
    return check(repo, t, snapshot(repo));
  },
});

/** --commit, from `state`: one new commit changes `expected`. Git's status is as before, unless the run leaves `leftovers`. */
export const commits = ({ name, state = "", steps, flags = [], expected, leftovers = false, also }) =>
  from(state, `--commit ${name}`, async (repo, t) => {
    const count = () => Number(repo.git("rev-list", "--count", "--ignore-missing", "HEAD"));
    const before = { count: count(), status: statusOf(repo) };
    expectStatus(await t.run(repo, steps, ["--commit", ...flags]), "applied");
    assert.equal(count(), before.count + 1, "the number of commits");
    assert.deepEqual(committed(repo), expected);
    if (!leftovers) assert.equal(statusOf(repo), before.status);
    also?.(repo);
  });

export const commitsFrom = ([name, state]) =>
  commits({
    name: `holds only the plan's file, starting from ${name}`,
    state,
    steps: [create("src/a.js")],
    expected: ["A src/a.js"],
  });

/** --commit, where the plan's change cannot be separated from earlier work. `says` is what the error must point to. */
export const cannotSeparate = ([name, state, steps, says]) =>
  from(state, `--commit fails with uncommitted-changes when ${name}`, async (repo, t, before) => {
    const result = await t.run(repo, steps, ["--commit"]);
    expectStatus(result, ["rolled-back", "refused"], "uncommitted-changes");
    assert.match(result.error.message, says);
    expectUnchanged(repo, before);
    expectStatus(await t.run(repo, steps), "applied"); // Without --commit there is nothing to separate.
  });

export const repoAfter = (t, state) => prepare(t, state).repo;
