// A model's answer in a comment, and a workspace that does not show the branch as it is.
import { expect } from "vitest";
import { Job, runAction } from "../support/action.js";
import { ask, create } from "../support/action-cases.js";
import { expectLanded, expectNoPush, onlyReply } from "../support/action-checks.js";
import { comment, dispatch } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { block, fence } from "../support/plans.js";

test("--plan-format in a comment runs the commands too, and retry keeps it", async ({ t }) => {
  const pull = await hostedPull(t);
  const answer = `a.txt\n${block("", "a\n")}\n${fence("sh", "cp a.txt b.txt\n")}`;
  expectNoPush(await runAction(t, comment(pull, `/agent-run --dry-run --plan-format markdown\n${answer}`)), "dry-run");
  expectLanded(await runAction(t, comment(pull, "/agent-run retry")), pull, ["a.txt", "b.txt"]);
});

test("the reply has every step that would fail", async ({ t }) => {
  const pull = await hostedPull(t);
  await runAction(t, comment(pull, ask(["one", "two"].map((path) => ({ action: "delete", path })))));
  expect(onlyReply(pull)).toMatch(/one does not exist.*1 later step would fail too.*two does not exist/s);
});

test("a commit of an earlier step is not left behind", async ({ t }) => {
  const pull = await hostedPull(t);
  const job = new Job(t, dispatch(pull.repo, pull.branch));
  job.workspace.sh("touch stamp; git add stamp; git commit -qm 'Stamp it'");
  const done = await job.run({ plan: [create("a")] });
  expectNoPush(done, "refused", "incomplete-change");
  expect(done.result.error.message).toContain("(Stamp it)");
  expect(job.workspace.git("log", "-1", "--format=%s")).toBe("Stamp it");
});

test("a file that only looks changed is not in the way of the switch", async ({ t }) => {
  const repo = await hostedRepo(t, { ".gitattributes": "*.txt text\n", "dos.txt": "a\r\n" });
  repo.commit("feature", { "dos.txt": "b\n" });
  const pull = repo.openPull("feature");
  const job = new Job(t, comment(pull, ask([create("a")])));
  expect(job.workspace.sh("touch -t 202001010000 dos.txt; git status --porcelain")).toBe(" M dos.txt");
  expectLanded(await job.run(), pull, ["a"]);
});
