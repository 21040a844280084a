// The server, as the SDK's own client meets it.
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect } from "vitest";
import { test } from "../support/cases.js";
import { gate } from "../support/matrix.js";
import { create } from "../support/steps.js";

async function connect(t, repo, ...flags) {
  const client = new Client({ name: "tests", version: "1" });
  const args = [join(t.project, "dist/cli.js"), "mcp", "--cwd", repo.dir, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: t.env }));
  t.onClose(() => client.close());
  const call = async (name, input, options) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    return [isError, content[0].text];
  };
  return { client, call };
}

test("the tools that change nothing say so, and take no checkpoint", async ({ t }) => {
  const repo = t.repo();
  const { client, call } = await connect(t, repo);
  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    "exists",
    "list",
    "read",
    "search",
    "check_plan",
  ]);
  const objects = repo.git("count-objects");
  expect(await call("search", { pattern: "Demo" })).toEqual([false, "README.md:1:# Demo"]);
  expect(repo.git("count-objects")).toBe(objects);
});

test("a call that is cancelled is rolled back before the next one runs", async ({ t }) => {
  const { call } = await connect(t, t.repo());
  const [waiting, cancel] = [gate(t), new AbortController()];
  const running = call(
    "run_plan",
    { plan: JSON.stringify([create("a.txt"), waiting.step]) },
    { signal: cancel.signal },
  );
  await waiting.reachedBy(running);
  cancel.abort();
  await expect(running).rejects.toThrow();
  expect(await call("list", {})).toEqual([false, "README.md"]);
});

test("bad arguments, a miss, the policy and a plan past its limit are answers with a code", async ({ t }) => {
  const { call } = await connect(t, t.repo(), "--allowed-commands", "git");
  expect(await call("create", { path: "a.txt" })).toEqual([true, expect.stringMatching(/invalid-plan.*"content"/)]);
  expect(await call("edit", { path: "README.md", find: "# Demi", replace: "" })).toEqual([
    true,
    expect.stringMatching(/no-match.*# Demo/s),
  ]);
  expect(await call("execute", { command: "ls" })).toEqual([true, expect.stringContaining("command-not-allowed")]);
  expect(await call("run_plan", { plan: "x".repeat(11 << 20) })).toEqual([
    true,
    expect.stringContaining("limit-exceeded"),
  ]);
});

test("under --dry-run, a lone execute is put back too", async ({ t }) => {
  const repo = t.repo();
  const { call } = await connect(t, repo, "--dry-run");
  expect([(await call("execute", { command: "touch a" }))[0], repo.has("a")]).toEqual([false, false]);
});
