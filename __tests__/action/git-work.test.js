// Conflicts, and git work that a push would leave behind or make anew.
import { expect } from "vitest";
import { ask, create, execute, say } from "../support/action-cases.js";
import { expectLanded, expectNoPush, expectOutcome } from "../support/action-checks.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";

test.for([
  "git merge origin/main || git commit -a --no-edit",
  "git merge origin/main || true",
  "git cherry-pick -n origin/main || git add -A",
  "git cherry-pick -n origin/main || git reset -q",
  "git merge origin/main || { git commit -a --no-edit; git mv feature.txt moved.txt; }",
])("the conflict of %s is not pushed", async (command, { t }) => {
  const pull = await hostedPull(t);
  pull.repo.commit("main", { "feature.txt": "other\n" });
  const run = await say(t, pull, `/agent-run execute ${command}`);
  expectNoPush(run, "rolled-back", "conflict");
  expect(run.result.error.message).toMatch(/(feature|moved)\.txt/);
});

test("a conflict that the plan resolves lands, and so does a text about markers", async ({ t }) => {
  const pull = await hostedPull(t);
  pull.repo.commit("main", { "feature.txt": "other\n" });
  const steps = [
    execute("git merge origin/main || { echo both > feature.txt; git commit -a --no-edit; }"),
    create("conflicts.md", "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main\n"),
  ];
  expectOutcome(await say(t, pull, ask(steps)), "applied");
});

test.for([
  ["a side branch", "git switch -qc side; git commit -q --allow-empty -m aside; git switch -q -d HEAD~"],
  ["the stash", "echo more >> feature.txt; git stash -q"],
])("a commit on %s is not left behind", async ([, command], { t }) => {
  const run = await say(t, await hostedPull(t), ask([execute(command), create("a")]));
  expectNoPush(run, "rolled-back", "incomplete-change");
});

test("a side branch that is merged lands", async ({ t }) => {
  const pull = await hostedPull(t);
  const command = "git switch -qc side; touch a; git add a; git commit -qm a; git switch -qd HEAD~; git merge side";
  expectLanded(await say(t, pull, ask([execute(command)])), pull, ["a"]);
});

test.for([
  [{}, "applied"],
  [{ "sign-commits": true }, "rolled-back"],
])("another repository's commits are pushed as they are, or not at all: %j", async ([inputs, status], { t }) => {
  const repo = await hostedRepo(t, undefined, { isPublic: true });
  repo.commit("feature", { "feature.txt": "one\n" });
  const [pull, upstream] = [
    repo.openPull("feature"),
    repo.forge.addRepo("other/widgets", undefined, { isPublic: true }),
  ];
  upstream.git("fetch", "-q", repo.dir, "feature:main");
  const theirs = upstream.commit("main", { theirs: "x\n" });
  expectOutcome(await say(t, pull, `/agent-run execute git pull --ff-only ${upstream.url} main`, inputs), status);
  expect(pull.repo.resolve(status === "applied" ? "feature^" : "feature")).toBe(
    status === "applied" ? theirs : pull.start,
  );
});

test("commits that cancel out are no change", async ({ t }) => {
  const text = "/agent-run execute touch a; git add a; git commit -qm a; git revert --no-edit HEAD";
  expectNoPush(await say(t, await hostedPull(t), text), "no-changes");
});

test("a command that counts commits sees them all", async ({ t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, "/agent-run execute git rev-list --count HEAD > VERSION");
  expect(pull.repo.file("feature", "VERSION")).toBe("2\n");
});

test("a file's name does not make the commit skip CI", async ({ t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, ask([create("[skip ci].txt")]));
  expect(pull.repo.git("log", "-1", "--format=%B", "feature")).toMatch(/^agent-run: (?!.*skip ci)/s);
});

test.for([
  ["true", "rolled-back", "needs-confirmation"],
  ["git checkout --ours feature.txt", "applied", undefined],
])("a conflict with no markers that is ended by %s", async ([command, status, code], { t }) => {
  const pull = await hostedPull(t, { ".gitattributes": "* -merge\n" });
  pull.repo.commit("main", { "feature.txt": "other\n" });
  const text = `/agent-run execute git merge origin/main || { ${command}; git commit -a --no-edit; }`;
  expectOutcome(await say(t, pull, text), status, code);
});

test("a tag from any of the plan's fetches is not its own", async ({ t }) => {
  const pull = await hostedPull(t);
  const upstream = pull.forge.addRepo("other/widgets", { a: "a\n" }, { isPublic: true });
  upstream.git("tag", "v1", "main");
  const fetches = `git remote add upstream ${upstream.url}; git fetch upstream; git fetch --no-tags upstream main`;
  expectLanded(await say(t, pull, ask([execute(fetches), create("b")])), pull, ["b"]);
});
