// Events that anybody can cause, and inputs as workflows give them.
import { expect } from "vitest";
import { runAction } from "../support/action.js";
import { create, fenced } from "../support/action-cases.js";
import { expectLanded, expectNoPush } from "../support/action-checks.js";
import { dispatch, pullRequestEvent } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { spoilGit } from "../support/spoilers.js";

const PLAN = [create("new.txt")];

test("a plan in an issue does not run just because the issue was opened", async ({ t }) => {
  const repo = await hostedRepo(t);
  const event = { ...dispatch(repo), name: "issues" };
  event.payload.issue = repo.openIssue({ title: "Mine", body: fenced(PLAN), login: "stranger" }).issueJson();
  expectNoPush(await runAction(t, event), "refused", "plan-not-found");
});

test.for([
  ["stranger", "A typo.", "refused"],
  ["maintainer", "/agent-run undo", "refused"],
  ["maintainer", "/agent-run --dry-run", "dry-run"],
])("a review comment of %s that says %j ends as %s", async ([login, body, status], { t }) => {
  const pull = await hostedPull(t);
  const event = { ...pullRequestEvent(pull), name: "pull_request_review_comment" };
  event.payload.comment = { id: 1, body, user: { login, type: "User" } };
  const { outputs, updates } = await runAction(t, event, { plan: PLAN });
  expect([outputs.status, updates]).toEqual([status, []]);
});

test("branch may be a whole ref", async ({ t }) => {
  const pull = await hostedPull(t);
  expectLanded(await runAction(t, dispatch(pull.repo), { plan: PLAN, branch: "refs/heads/feature" }), pull, [
    "new.txt",
  ]);
});

test("a list that is written like YAML's is refused, since it would protect nothing", async ({ t }) => {
  const run = await runAction(t, dispatch(await hostedRepo(t)), { plan: PLAN, "protected-paths": "- new.txt" });
  expectNoPush(run, "refused", "invalid-input");
});

test("a run that changes nothing does not propose again what has been turned down", async ({ t }) => {
  const repo = await hostedRepo(t);
  const inputs = { plan: PLAN, branch: "agent-run/nightly" };
  await runAction(t, dispatch(repo), inputs);
  repo.pulls[0].state = "closed";
  expectNoPush(await runAction(t, dispatch(repo), inputs), "no-changes");
  expect(repo.pulls).toHaveLength(1);
});

test("one new file gets to a pull request with 27 starts of git", async ({ t }) => {
  const { env, starts } = spoilGit(t);
  const { outputs } = await runAction(t, dispatch(await hostedRepo(t)), { plan: PLAN }, { env });
  expect(outputs["pull-request-number"]).toBe("1");
  expect(starts().length).toBeLessThanOrEqual(27);
});
