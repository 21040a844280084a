import { expect } from "vitest";
import { test } from "../support/cases.js";
import { calls, DONE, refuses, startModel, task, together } from "../support/model.js";
import { create, execute, manifest, script } from "../support/projects.js";
import { expectStatus } from "../support/sandbox.js";

test("the result shows each call, the summary and the tokens; the prompt has AGENTS.md and the earlier steps", async ({
  t,
}) => {
  const model = await startModel(t, "openai", [together(calls("list", {}), calls("launch", {})), DONE], { key: null });
  const { steps } = await model.run(t.repo({ "AGENTS.md": "Indent with tabs.\n" }), [
    execute("echo $((6 * 7))"),
    task(),
  ]);
  expect(steps[1].model).toEqual({
    calls: [
      { tool: "list", target: "." },
      { tool: "launch", target: "", error: "invalid-plan" },
    ],
    summary: "Done.",
    tokens: { input: 200, output: 20 },
  });
  expect(model.requests[0].prompt).toMatch(/Indent with tabs.*42/s);
});

test.for([
  [404, "No such model.", /model's id/],
  [400, "The prompt is too long.", /context is full/],
])("an answer of %s has its remedy", async ([status, message, remedy], { t }) => {
  const result = await (await startModel(t, "anthropic", [refuses(status, message)])).run(t.repo(), [task()]);
  expectStatus(result, "rolled-back", "model-failed");
  expect(result.error.message).toMatch(remedy);
});

test("a repair that leaves no test to run has fixed nothing", async ({ t }) => {
  const repo = t.repo({ "check.sh": script("test ! -e a.test && echo 1..0"), "a.test": "" });
  const model = await startModel(t, "openai", [calls("delete", { path: "a.test" }), DONE]);
  const result = await model.run(repo, [create("a.txt")], ["--verify", "./check.sh", "--repair-attempts", "1"]);
  expectStatus(result, "rolled-back", "verification-failed");
  expect(result.repairs[0].files).toEqual(["a.test"]);
});

test("a repair of the build stands in a project that never had a test", async ({ t }) => {
  const repo = t.repo({ "package.json": manifest({ scripts: { build: "test ! -e broken" } }) });
  const model = await startModel(t, "openai", [calls("delete", { path: "broken" }), DONE]);
  const result = await model.run(
    repo,
    [create("a.txt"), create("broken")],
    ["--verify", "auto", "--repair-attempts", "1"],
  );
  expect([result.status, result.verification.status]).toEqual(["applied", "unverified"]);
});
