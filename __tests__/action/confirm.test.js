// What is pushed after a dry run or an assumption is the change that was shown.
import { expect } from "vitest";
import { ask, create, execute, outside, say } from "../support/action-cases.js";
import { expectCommit, expectLanded, expectNoPush, expectOutcome, onlyReply } from "../support/action-checks.js";
import { comment } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull } from "../support/forge.js";
import { block, fence } from "../support/plans.js";
import { ThreeJobs } from "../support/split.js";

const ANSWER = `/agent-run\nfeature.txt\n${fence("", block("one\n", "two\n"))}\n${fence("bash", "touch ran\n")}`;
const dryRun = (steps) => ask(steps, "--dry-run");
/** The lines that a reply offers to paste. */
const offersOf = ({ json }) => json.body.match(/^\/agent-run (apply|retry).*/gm) ?? [];

test("the line of each dry run applies its own change, and only once", async ({ t }) => {
  const pull = await hostedPull(t);
  for (const name of ["a", "b"]) expectNoPush(await say(t, pull, dryRun([create(name)])), "dry-run");
  const [[first], [second]] = pull.replies.map(offersOf);
  const tip = expectLanded(await say(t, pull, first), pull, ["a"]);
  expectNoPush(await say(t, pull, first), "refused", "plan-not-found");
  expectOutcome(await say(t, pull, second), "applied");
  expectCommit(pull.repo, "feature", tip, ["b"]);
});

test.for(["apply", "retry"])("%s shows another change anew, and then pushes that", async (word, { t }) => {
  const [pull, folder] = [await hostedPull(t), outside(t)];
  folder.write({ version: "1\n" });
  await say(t, pull, dryRun([execute(`cp ${folder.path("version")} VERSION`)]));
  folder.write({ version: "2\n" });
  expectNoPush(await say(t, pull, `/agent-run ${word}`), "rolled-back", "needs-confirmation");
  expect(pull.replies[1].json.body).toContain("+2");
  expectLanded(await say(t, pull, offersOf(pull.replies[1])[0]), pull, ["VERSION"]);
  expect(pull.repo.file("feature", "VERSION")).toBe("2\n");
});

test.for([
  ["other lines of the file", "0\n1\n2\n", "applied", undefined],
  ["what the plan changes", "1\n1\n2\n", "rolled-back", "needs-confirmation"],
])("on a head with a change to %s", async ([, text, status, code], { t }) => {
  const pull = await hostedPull(t, { list: "1\n2\n" });
  await say(t, pull, dryRun([execute("sed -i s/1/one/ list")]));
  pull.repo.commit("feature", { list: text });
  expectOutcome(await say(t, pull, "/agent-run apply"), status, code);
});

test("other bytes in a binary file are another change", async ({ t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, dryRun([execute("head -c 64 /dev/urandom > noise; printf '\\0' >> noise")]));
  pull.repo.commit("feature", { other: "x\n" });
  expectNoPush(await say(t, pull, "/agent-run apply"), "rolled-back", "needs-confirmation");
});

test("apply runs the tests again", async ({ t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, dryRun([create("a")]));
  expectNoPush(await say(t, pull, "/agent-run apply", { verify: "false" }), "rolled-back", "verification-failed");
});

test("apply with nothing shown says how to get a dry run", async ({ t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, ask([create("a")]));
  const run = await say(t, pull, "/agent-run apply");
  expectNoPush(run, "refused", "plan-not-found");
  expect(run.result.error.message).toContain("--dry-run");
});

test.for([
  [0, ["feature.txt"]],
  [1, ["feature.txt", "ran"]],
])("edits beside commands wait, and offer %i lands %j", async ([offer, paths], { t }) => {
  const pull = await hostedPull(t);
  const waiting = await say(t, pull, ANSWER);
  expectNoPush(waiting, "rolled-back", "needs-confirmation");
  expect([waiting.result.assumptions.length, onlyReply(pull)]).toEqual([1, expect.stringContaining("+two")]);
  expectLanded(await say(t, pull, offersOf(pull.replies[0])[offer]), pull, paths);
});

test("--assume-yes lands them, and retry does not keep it", async ({ t }) => {
  const pull = await hostedPull(t);
  const text = ANSWER.replace("\n", " --assume-yes\n");
  expectNoPush(await say(t, pull, text, { verify: "false" }), "rolled-back", "verification-failed");
  expectNoPush(await say(t, pull, "/agent-run retry"), "rolled-back", "needs-confirmation");
  expectLanded(await say(t, pull, text), pull, ["feature.txt"]);
});

test("a command that ends in --dry-run and changes a file waits", async ({ t }) => {
  const pull = await hostedPull(t);
  expectNoPush(await say(t, pull, "/agent-run execute touch -- a --dry-run"), "rolled-back", "needs-confirmation");
});

test("retry takes a refused request as its comment now stands", async ({ t }) => {
  const pull = await hostedPull(t);
  expectNoPush(await say(t, pull, ask([{ action: "craete", path: "a" }])), "refused", "invalid-plan");
  expect(onlyReply(pull)).not.toContain("If the plan is right");
  pull.repo.comments[0].edit(ask([create("a")]));
  expectLanded(await say(t, pull, "/agent-run retry"), pull, ["a"]);
});

test("three jobs push the change that they have shown, and no other", async ({ t }) => {
  const [pull, folder] = [await hostedPull(t), outside(t)];
  const inThree = (text) => new ThreeJobs(t, comment(pull, text)).all();
  folder.write({ version: "1\n" });
  expectNoPush(await inThree(dryRun([execute(`cp ${folder.path("version")} VERSION`)])), "dry-run");
  folder.write({ version: "2\n" });
  expectNoPush(await inThree("/agent-run apply"), "rolled-back", "needs-confirmation");
  expectLanded(await inThree("/agent-run apply"), pull, ["VERSION"]);
});

test.for(["apply", "retry"])("after the dry run of an undo, %s does not run the plan before", async (word, { t }) => {
  const pull = await hostedPull(t);
  await say(t, pull, "/agent-run execute echo x >> log");
  await say(t, pull, "/agent-run undo --dry-run");
  const run = await say(t, pull, `/agent-run ${word}`);
  expectNoPush(run, "refused", "plan-not-found");
  expect(run.result.error.message).toContain("/agent-run undo");
});

test.for(["one job", "three jobs"])(
  "in %s, a pasted diff finds its file, and a whole file waits",
  async (jobs, { t }) => {
    const pull = await hostedPull(t, { "lib/list.txt": "first\nsecond\nthird\nlast\n" });
    const paste = (text) => (jobs === "one job" ? say(t, pull, text) : new ThreeJobs(t, comment(pull, text)).all());
    const tip = expectLanded(await paste(`/agent-run\n${fence("diff", "-second\n+2nd\n")}`), pull, ["lib/list.txt"]);
    const version = "first\n2nd\n3rd\nlast\n";
    expectNoPush(await paste(`/agent-run\nSo:\n${fence("", version)}`), "rolled-back", "needs-confirmation");
    expect(pull.replies[1].json.body).toMatch(/whole of .*list\.txt/);
    expectOutcome(await paste("/agent-run apply"), "applied");
    expectCommit(pull.repo, "feature", tip, ["lib/list.txt"]);
    expect(pull.repo.file("feature", "lib/list.txt")).toBe(version);
    expectNoPush(await paste(`/agent-run\n${fence("js", "go();\n")}`), "refused", "invalid-plan");
    expect(pull.replies.at(-1).json.body).toContain("Send this back");
  },
);
