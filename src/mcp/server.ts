import { once } from "node:events";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { RunError, toRunError } from "../core/errors.js";
import { loadBundleIfInside } from "../core/process.js";
import { VERSION } from "../core/version.js";
import type { Options } from "../index.js";
import { callAction, callPlan, type ToolAnswer } from "./calls.js";
import { listTools } from "./tools.js";

/** Well above the largest plan, escapes included, so that one past its limit is refused in words. */
const LARGEST_MESSAGE = 64 * 1024 * 1024;

/** After the client has hung up, a call gets this long to finish before it is rolled back. */
const LAST_CHANCE_MS = 1500;

/** Serves on standard input and output until the input closes or `stop` aborts. */
export async function serve(given: Options, stop: AbortSignal): Promise<void> {
  await loadBundleIfInside("/"); // A server outlives any install, wherever it lies.
  const server = new Server({ name: "agent-run", version: VERSION }, { capabilities: { tools: {} } });
  const tools = listTools();
  const background: (() => Promise<void>)[] = [];
  const closing = new AbortController();
  let turn: Promise<unknown> = Promise.resolve();

  async function call(name: string, input: Record<string, unknown>, request: AbortSignal): Promise<ToolAnswer> {
    const cancelled = new AbortController();
    const reasons = AbortSignal.any([request, stop, closing.signal]);
    const cancel = (): void => cancelled.abort(new RunError("cancelled", "The call was cancelled."));
    reasons.addEventListener("abort", cancel);
    try {
      if (reasons.aborted) cancel();
      cancelled.signal.throwIfAborted();
      const options = { ...given, signal: cancelled.signal };
      return await (name.endsWith("_plan")
        ? callPlan(name, input.plan, options)
        : callAction(name, input, options, background));
    } catch (thrown) {
      const { code, message } = toRunError(thrown);
      return { text: `Error ${code}: ${message}`, isError: true };
    } finally {
      reasons.removeEventListener("abort", cancel);
    }
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: input = {} } }, { signal }) => {
    if (!tools.some((tool) => tool.name === name)) {
      throw new McpError(ErrorCode.InvalidParams, `There is no tool "${name}".`);
    }
    const answer = turn.then(() => call(name, input, signal));
    turn = answer;
    const { text, isError } = await answer;
    return { content: [{ type: "text", text }], isError };
  });

  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  server.onerror = (error) => process.stderr.write(`agent-run: ${error.message}\n`);
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LARGEST_MESSAGE }));
  await Promise.race([once(process.stdin, "end"), once(stop, "abort"), closed]);
  const timer = setTimeout(() => closing.abort(), LAST_CHANCE_MS);
  await new Promise(setImmediate); // The last request may not have reached its handler yet.
  await turn;
  clearTimeout(timer);
  for (const end of background) await end();
  process.stdin.destroy();
}
