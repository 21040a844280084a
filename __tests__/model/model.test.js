// Steps in prose, carried out by a scripted model, and the same actions served over MCP.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectLanded, expectNoPush } from "../support/action-checks.js";
import { comment } from "../support/action-events.js";
import { describeCases } from "../support/cases.js";
import { hostedPull } from "../support/forge.js";
import {
  ACTIONS,
  calls,
  DONE,
  expectIncludes,
  KEY,
  refuses,
  says,
  startMcp,
  startModel,
  task,
} from "../support/model.js";
import { changedPaths, committedPaths, create, edit, execute, script } from "../support/projects.js";
import { expectStatus } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";

const GREETING = { "greet.sh": "echo Helo, world\n" };
const FIX = calls("edit", { path: "greet.sh", find: "Helo", replace: "Hello" });
const writesFile = (path) => calls("create", { path, content: "new\n" });

const tasks = [
  {
    name: "plan-format task hands an answer to the model, less what is hidden",
    async run(t) {
      const repo = t.repo(GREETING);
      const model = await startModel(t, "openai", [FIX, DONE]);
      const answer = "Say Hello.\n<!-- unseen -->\n```html\n<!-- shown -->\n```\n";
      const result = await model.run(repo, answer, ["--plan-format", "task", "--commit"]);
      expectStatus(result, "applied");
      expectIncludes(model.requests[0].prompt, "Say Hello.", "<!-- shown -->");
      assert.doesNotMatch(model.requests[0].prompt, /unseen/);
      assert.match(repo.git("log", "-1", "--format=%s"), /greet\.sh/);
    },
  },
  ...["openai", "anthropic"].map((provider) => ({
    name: `an ${provider} model reads, edits and runs a command, and its change stands`,
    async run(t) {
      const repo = t.repo(GREETING);
      const turns = [
        calls("read", { path: "greet.sh" }),
        FIX,
        calls("execute", { command: "sh greet.sh | tr a-z A-Z" }),
        DONE,
      ];
      const model = await startModel(t, provider, turns);
      const result = await model.run(repo, [task("Fix the typo in the greeting.")]);
      expectStatus(result, "applied");
      assert.deepEqual(
        result.steps.map(({ action, status }) => [action, status]),
        [["task", "passed"]],
      );
      assert.deepEqual(result.changes, [{ path: "greet.sh", kind: "modified" }]);
      assert.equal(repo.read("greet.sh"), "echo Hello, world\n");

      const [first, afterRead, , afterCommand] = model.requests;
      assert.equal(first.model, "demo-1");
      assert.deepEqual(first.tools.map(({ name }) => name).sort(), [...ACTIONS, "give_up"].sort());
      expectIncludes(first.prompt, "Fix the typo in the greeting.");
      expectIncludes(afterRead.results.at(-1), "echo Helo, world");
      expectIncludes(afterCommand.results.at(-1), "HELLO, WORLD");
    },
  })),
  {
    name: "each step of an OpenCopilot plan reaches the model with its title, its details and the plan's constraints",
    async run(t) {
      const repo = t.repo();
      const model = await startModel(t, "openai", [writesFile("auth.js"), DONE, writesFile("auth.test.js"), DONE]);
      const plan = {
        ProblemSummary: "Fix bug in authentication",
        Constraints: ["Keep the public API as it is"],
        Steps: [
          { Id: "1", Title: "Update auth middleware", Details: "Add missing null check" },
          { Id: "2", Title: "Add unit tests", Details: "Cover the new code path" },
        ],
      };
      const result = await model.run(repo, plan);
      expectStatus(result, "applied");
      assert.equal(result.format, "opencopilot");
      assert.deepEqual(changedPaths(result), ["auth.js", "auth.test.js"]);
      plan.Steps.forEach(({ Title, Details }, at) => {
        expectIncludes(model.requests[at * 2].prompt, plan.ProblemSummary, Title, Details, ...plan.Constraints);
      });
    },
  },
  {
    name: "a task that changed nothing passes, and a warning quotes the model's answer",
    async run(t) {
      const model = await startModel(t, "openai", [says("Which greeting do you mean?")]);
      const result = await model.run(t.repo(GREETING), [task()]);
      expectStatus(result, "no-changes");
      expectIncludes(result.warnings.join("\n"), "Which greeting do you mean?");
    },
  },
  {
    name: "a comment starts the model with the word task, and never with a mistyped command",
    async run(t) {
      const pull = await hostedPull(t, GREETING);
      const model = await startModel(t, "openai", [FIX, DONE]);
      expectNoPush(await model.runJob(comment(pull, "/agent-run tsak fix the greeting")), "refused");
      assert.deepEqual(model.requests, []);
      expectLanded(await model.runJob(comment(pull, "/agent-run task fix the greeting")), pull, ["greet.sh"]);
      expectIncludes(model.requests[0].prompt, "fix the greeting");
    },
  },
  {
    name: "a task with no model is refused before any step runs",
    async run(t) {
      const trace = join(t.folder(), "ran");
      const result = await t.run(t.repo(), [execute(["touch", trace]), task()]);
      expectStatus(result, "refused", "model-required");
      assert.ok(!existsSync(trace), "the first step ran");
    },
  },
];

// The model's first try goes wrong. It must be told so, and its second try must stand.
const secondTries = [
  [
    "an edit that finds nothing",
    "anthropic",
    calls("edit", { path: "greet.sh", find: "Howdy", replace: "Hello" }),
    /no-match/,
  ],
  [
    "a call whose arguments are not JSON",
    "openai",
    calls("edit", '{"path": "greet.sh", "find": '),
    /json|invalid|pars|malformed/i,
  ],
  ["a call that lacks a required key", "anthropic", calls("create", { path: "empty.txt" }), /content/],
].map(([what, provider, mistake, told]) => ({
  name: `${what} goes back to the model, which can try again`,
  async run(t) {
    const model = await startModel(t, provider, [mistake, FIX, DONE]);
    const result = await model.run(t.repo(GREETING), [task()]);
    expectStatus(result, "applied");
    assert.deepEqual(changedPaths(result), ["greet.sh"]);
    assert.match(model.requests[1].results.at(-1), told);
  },
}));

const guards = [
  {
    name: "the model can neither read nor write outside the workspace",
    async run(t) {
      writeFileSync(join(t.root, "private.txt"), "for nobody's eyes\n");
      const model = await startModel(t, "openai", [
        calls("read", { path: "../private.txt" }),
        writesFile("../out.txt"),
        DONE,
      ]);
      expectStatus(await model.run(t.repo(), [task()]), "no-changes");
      assert.ok(!existsSync(join(t.root, "out.txt")), "the file was written");
      for (const { results } of model.requests.slice(1)) expectIncludes(results.at(-1), "outside-workspace");
    },
  },
  {
    name: "protected paths hold against the model",
    async run(t) {
      const repo = t.repo();
      const before = snapshot(repo);
      const model = await startModel(t, "anthropic", [writesFile("deploy/prod.yml"), DONE]);
      const result = await model.run(repo, [task()], ["--protected-paths", "deploy/**"]);
      // The call may be turned down at once, or the final change at the end.
      if (result.status === "no-changes") expectIncludes(model.requests[1].results.at(-1), "protected-path");
      else expectStatus(result, "rolled-back", "protected-path");
      expectUnchanged(repo, before);
    },
  },
  {
    name: "the model's key reaches no command and is not in the result",
    async run(t) {
      // Written to a file, because what a command prints may be masked on its way.
      const seen = join(t.folder(), "environment");
      const command = `env | tee -a '${seen}'`;
      const model = await startModel(t, "anthropic", [calls("execute", { command }), DONE]);
      const result = await model.run(t.repo(), [create("a.txt"), execute(command), task()], ["--verify", command]);
      expectStatus(result, "applied");
      assert.equal(
        readFileSync(seen, "utf8").match(/^HOME=/gm).length,
        3,
        "the step, the tool and the verification each ran",
      );
      assert.ok(!readFileSync(seen, "utf8").includes(KEY), "a command got the key");
      assert.ok(!JSON.stringify(result).includes(KEY), "the result holds the key");
    },
  },
  {
    name: "a command's huge output is cut before it is sent, and keeps its end",
    async run(t) {
      const model = await startModel(t, "openai", [calls("execute", { command: "seq 1 $((700 * 1000))" }), DONE]);
      expectStatus(await model.run(t.repo(), [task()]), "no-changes");
      const sent = model.requests[1].results.at(-1);
      assert.ok(sent.length < 200_000, `${sent.length} characters were sent`);
      expectIncludes(sent, "700000");
    },
  },
];

const failures = [
  {
    what: "a model that is still calling tools at max-turns",
    turns: ["a", "b", "c"].map(writesFile),
    flags: ["--max-turns", "3"],
    message: /turns/,
  },
  {
    what: "give_up",
    turns: [FIX, calls("give_up", { reason: "The greeting is generated elsewhere." })],
    message: /The greeting is generated elsewhere/,
  },
  { what: "a key that the service does not accept", turns: [], key: "made-up-wrong-key-0a1b2c3d", message: /401|key/i },
].map(({ what, turns, flags, key, message }) => ({
  name: `${what} fails the step, and the whole plan is rolled back`,
  async run(t) {
    const repo = t.repo(GREETING);
    const before = snapshot(repo);
    const model = await startModel(t, "openai", turns);
    const result = await model.run(repo, [create("first.txt"), task(), create("last.txt")], flags, { key });
    expectStatus(result, "rolled-back", "model-failed");
    assert.deepEqual(
      result.steps.map(({ status }) => status),
      ["passed", "failed", "skipped"],
    );
    assert.match(result.error.message, message);
    assert.equal(model.requests.length, turns.length);
    expectUnchanged(repo, before);
  },
}));

const recoveries = [
  {
    name: "a rate limit is waited out, and no tool call runs twice",
    async run(t) {
      const repo = t.repo();
      const turns = [calls("execute", { command: "echo once >> log.txt" }), refuses(429, "Too many requests."), DONE];
      const model = await startModel(t, "anthropic", turns);
      expectStatus(await model.run(repo, [task()]), "applied");
      assert.equal(repo.read("log.txt"), "once\n");
      assert.deepEqual(model.requests[2], model.requests[1]);
    },
  },
  {
    name: "with repair-attempts, the model is shown the failed verification, and its repair is verified and committed",
    async run(t) {
      const check = script("grep -q Hello greet.sh || { echo 'the greeting is misspelt' >&2; exit 1; }");
      const repo = t.repo({ ...GREETING, "check.sh": check });
      const model = await startModel(t, "openai", [FIX, DONE]);
      const result = await model.run(
        repo,
        [create("a.txt")],
        ["--commit", "--verify", "./check.sh", "--repair-attempts", "2"],
      );
      expectStatus(result, "applied");
      assert.equal(result.verification.status, "passed");
      expectIncludes(model.requests[0].prompt, "the greeting is misspelt");
      assert.deepEqual(committedPaths(repo), ["a.txt", "greet.sh"]);
    },
  },
];

const mcp = [
  {
    name: "the MCP server shakes hands, lists the actions with their keys, and ends when the client hangs up",
    async run(t) {
      const client = await startMcp(t, t.repo());
      assert.match(client.server.protocolVersion, /^\d{4}-\d\d-\d\d$/);
      assert.ok(client.server.capabilities.tools && client.server.serverInfo.name);
      const { tools } = (await client.request("tools/list", {})).result;
      const tool = (wanted) => tools.find(({ name }) => name === wanted);
      for (const name of [...ACTIONS, "run_plan", "check_plan"]) {
        assert.ok(
          tool(name)?.description && tool(name).inputSchema.type === "object",
          `${name} lacks a description or a schema`,
        );
      }
      assert.deepEqual(tool("create").inputSchema.required.toSorted(), ["content", "path"]);
      assert.deepEqual(tool("run_plan").inputSchema.required, ["plan"]);
      await client.close();
    },
  },
  {
    name: "over MCP, later calls see what an earlier one created, and a command's output stays out of the protocol",
    async run(t) {
      const repo = t.repo();
      const client = await startMcp(t, repo);
      assert.equal((await client.call("create", { path: "docs/note.txt", content: "grüße\n" })).isError, false);
      assert.equal(repo.read("docs/note.txt"), "grüße\n");
      expectIncludes((await client.call("read", { path: "docs/note.txt" })).text, "grüße");
      expectIncludes((await client.call("execute", { command: "cat docs/note.txt" })).text, "grüße");
      await client.close();
    },
  },
  {
    name: "a lone execute that fails answers with its output, and is not rolled back",
    async run(t) {
      const repo = t.repo();
      const client = await startMcp(t, repo);
      const { text } = await client.call("execute", {
        command: "echo $((6 * 7)) tests failed | tee report.txt; exit 1",
      });
      expectIncludes(text, "42 tests failed");
      assert.equal(repo.read("report.txt"), "42 tests failed\n");
    },
  },
  {
    name: "a run_plan that fails has isError, answers with the result, and puts everything back",
    async run(t) {
      const repo = t.repo();
      const before = snapshot(repo);
      const client = await startMcp(t, repo);
      const { isError, text } = await client.call("run_plan", {
        plan: JSON.stringify([create("a.txt"), execute("exit 3")]),
      });
      assert.equal(isError, true);
      expectStatus(JSON.parse(text), "rolled-back", "command-failed");
      expectUnchanged(repo, before);
    },
  },
  {
    name: "check_plan tells a plan that fits from one that does not, and changes nothing",
    async run(t) {
      const repo = t.repo(GREETING);
      const before = snapshot(repo);
      const client = await startMcp(t, repo);
      const check = async (find) => {
        const { isError, text } = await client.call("check_plan", {
          plan: JSON.stringify([edit("greet.sh", find, "Hello")]),
        });
        return [isError, JSON.parse(text).error?.code];
      };
      assert.deepEqual(await check("Helo"), [false, undefined]);
      assert.deepEqual(await check("Howdy"), [true, "no-match"]);
      expectUnchanged(repo, before);
    },
  },
  {
    name: "two MCP calls sent at once both succeed",
    async run(t) {
      const repo = t.repo();
      const client = await startMcp(t, repo);
      const answers = await Promise.all([
        client.call("execute", { command: "sleep 0.3 && echo slow > slow.txt" }),
        client.call("create", { path: "quick.txt", content: "quick\n" }),
      ]);
      for (const { isError, text } of answers) assert.equal(isError, false, text);
      assert.deepEqual([repo.read("slow.txt"), repo.read("quick.txt")], ["slow\n", "quick\n"]);
    },
  },
];

describeCases({ tasks, secondTries, guards, failures, recoveries, mcp });
