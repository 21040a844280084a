// A model server that answers from a script, and a bare MCP client.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { runAction } from "./action.js";
import { waitFor } from "./sandbox.js";

export const KEY = "made-up-model-key-5f2c81d7e4";
export const ACTIONS = "create edit append patch delete move copy mkdir exists list read search execute verify".split(
  " ",
);

// The turns of a script. A call's input may be text, which goes out as it is: that is how a model sends broken JSON.
export const says = (text) => ({ text, calls: [] });
export const calls = (name, input) => ({ calls: [{ name, input }] });
export const together = (...turns) => ({ text: "Working on it.", calls: turns.flatMap((turn) => turn.calls) });
export const refuses = (status, message) => ({ status, message });
export const DONE = says("Done.");

const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const asJson = (input) => (typeof input === "string" ? input : JSON.stringify(input));
const blocksOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
const textOf = (content) =>
  blocksOf(content)
    .flatMap((block) => block.text ?? [])
    .join("\n");
const ERROR_TYPES = {
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};
const errorType = (status) => ERROR_TYPES[status] ?? (status < 500 ? "invalid_request_error" : "api_error");

// Each API's `read` turns a request into `{ tools, messages: [{ role, text, calls, results }] }`, and throws where the
// real service answers 400. `whole` and `stream` give a turn in that API's two shapes.
const openai = {
  path: "/v1/chat/completions",
  keyVariable: "OPENAI_API_KEY",
  key: (headers) => headers.authorization?.replace(/^Bearer /, ""),
  error: (status, message) => ({ error: { message, type: errorType(status), param: null, code: null } }),
  read(body) {
    const tools = (body.tools ?? []).map((tool) => ({ name: tool.function?.name, schema: tool.function?.parameters }));
    const messages = body.messages.map(({ role, content, tool_calls: made = [], tool_call_id: id }) => {
      assert.ok(["system", "developer", "user", "assistant", "tool"].includes(role), `unknown role ${role}`);
      assert.ok(
        made.every((call) => typeof call.function?.arguments === "string"),
        "a call's arguments must be text",
      );
      if (role === "tool") return { role, text: "", calls: [], results: [{ id, text: textOf(content) }] };
      return { role, text: textOf(content), calls: made.map((call) => call.id), results: [] };
    });
    return { tools, messages };
  },
  whole({ id, model, text, calls }) {
    const made = calls.map(({ id, name, input }) => ({
      id,
      type: "function",
      function: { name, arguments: asJson(input) },
    }));
    const message = { role: "assistant", content: text ?? null, ...(made.length > 0 && { tool_calls: made }) };
    const choices = [{ index: 0, message, finish_reason: made.length > 0 ? "tool_calls" : "stop" }];
    const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
    return { id, object: "chat.completion", created: 1700000000, model, choices, usage };
  },
  stream(turn, body) {
    const {
      choices: [{ message, finish_reason }],
      usage,
      ...head
    } = this.whole(turn);
    const deltas = [
      { role: "assistant", content: "" },
      ...(turn.text ? halves(turn.text) : []).map((content) => ({ content })),
      ...(message.tool_calls ?? []).flatMap((call, index) => [
        { tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] },
        ...halves(call.function.arguments).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
      ]),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(body.stream_options?.include_usage ? [{ choices: [], usage }] : []),
    ];
    const lines = chunks.map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
    return [...lines, "[DONE]"].map((line) => `data: ${line}\n\n`);
  },
};

const anthropic = {
  path: "/v1/messages",
  keyVariable: "ANTHROPIC_API_KEY",
  key: (headers) => headers["x-api-key"],
  error: (status, message) => ({ type: "error", error: { type: errorType(status), message } }),
  read(body, headers) {
    assert.ok(headers["anthropic-version"], "the anthropic-version header is required");
    assert.ok(Number.isInteger(body.max_tokens), "max_tokens is required");
    const tools = (body.tools ?? []).map((tool) => ({ name: tool.name, schema: tool.input_schema }));
    const messages = body.messages.map(({ role, content }) => {
      const blocks = (type) => blocksOf(content).filter((block) => block.type === type);
      assert.ok(["user", "assistant"].includes(role), `unknown role ${role}`);
      assert.ok(
        blocks("text").every(({ text }) => text !== ""),
        "a text block must not be empty",
      );
      assert.ok(
        blocks("tool_use").every(({ input }) => input?.constructor === Object),
        "a call's input must be an object",
      );
      const results = blocks("tool_result").map((block) => ({ id: block.tool_use_id, text: textOf(block.content) }));
      return { role, text: textOf(content), calls: blocks("tool_use").map(({ id }) => id), results };
    });
    return { tools, messages: [{ role: "system", text: textOf(body.system), calls: [], results: [] }, ...messages] };
  },
  whole({ id, model, text, calls }) {
    const content = [
      ...(text ? [{ type: "text", text }] : []),
      ...calls.map((call) => ({ type: "tool_use", ...call })),
    ];
    const stop = { stop_reason: calls.length > 0 ? "tool_use" : "end_turn", stop_sequence: null };
    return {
      id,
      type: "message",
      role: "assistant",
      model,
      content,
      ...stop,
      usage: { input_tokens: 100, output_tokens: 10 },
    };
  },
  stream(turn) {
    const { content, stop_reason, ...head } = this.whole(turn);
    const blockEvents = (block, index) => {
      const [empty, deltas] =
        block.type === "text"
          ? [{ text: "" }, halves(block.text).map((text) => ({ type: "text_delta", text }))]
          : [
              { input: {} },
              halves(asJson(block.input)).map((part) => ({ type: "input_json_delta", partial_json: part })),
            ];
      return [
        { type: "content_block_start", index, content_block: { ...block, ...empty } },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ];
    };
    return [
      { type: "message_start", message: { ...head, content: [], stop_reason: null } },
      { type: "ping" },
      ...content.flatMap(blockEvents),
      { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 10 } },
      { type: "message_stop" },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
};

const APIS = { openai, anthropic };

/** What both services insist on: plain object schemas, and one result for each call before the talk goes on. */
function checkRequest({ tools, messages }) {
  for (const { name, schema } of tools) {
    assert.match(name, /^[\w-]{1,64}$/);
    assert.equal(schema?.type, "object", `the schema of ${name} must be of type object`);
    assert.ok(
      !schema.oneOf && !schema.anyOf && !schema.allOf,
      `the schema of ${name} has oneOf, anyOf or allOf at its top`,
    );
  }
  const open = new Set();
  for (const { role, calls, results } of messages) {
    for (const { id } of results) assert.ok(open.delete(id), `the tool result ${id} answers no call`);
    assert.ok(role === "tool" || open.size === 0, `the calls ${[...open]} got no result`);
    for (const id of calls) open.add(id);
  }
  assert.ok(open.size === 0, `the calls ${[...open]} got no result`);
  assert.ok(
    messages.some(({ role }) => role === "user"),
    "there is no user message",
  );
}

/**
 * Serves `script`, one turn for each request. `key: null` is a server that asks for none.
 * `requests` holds `{ model, tools, prompt, results }`: the system and user text, and the text of each tool result.
 */
export async function startModel(t, provider, script, { key = KEY } = {}) {
  const api = APIS[provider];
  const requests = [];
  const complaints = [];

  function nextTurn(request, body) {
    if (key !== null && api.key(request.headers) !== key) return refuses(401, "The API key is not valid.");
    try {
      assert.equal(`${request.method} ${request.url.split("?")[0]}`, `POST ${api.path}`);
      const { tools, messages } = api.read(body, request.headers);
      checkRequest({ tools, messages });
      const prompt = messages.flatMap(({ role, text }) => (role === "assistant" ? [] : text)).join("\n");
      const results = messages.flatMap((message) => message.results.map(({ text }) => text));
      requests.push({ model: body.model, tools, prompt, results });
      return (
        script[requests.length - 1] ?? assert.fail(`request ${requests.length} comes after the script's last turn`)
      );
    } catch (error) {
      complaints.push(error.message);
      return refuses(400, error.message);
    }
  }

  const server = createServer(async (request, response) => {
    const body = await readText(request)
      .then(JSON.parse)
      .catch(() => ({}));
    const turn = nextTurn(request, body);
    const send = (status, json, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    if (turn.status) {
      return send(turn.status, api.error(turn.status, turn.message), turn.status === 429 && { "retry-after": "1" });
    }
    const numbered = turn.calls.map((call, at) => ({ id: `call_${requests.length}_${at}`, ...call }));
    const answer = { id: `answer_${requests.length}`, model: body.model, text: turn.text, calls: numbered };
    if (!body.stream) return send(200, api.whole(answer));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.stream(answer, body)) response.write(event);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.onClose(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  // Client libraries fall back on these two variables: should the flag get lost, the request still goes to this server.
  const fallbacks = { OPENAI_BASE_URL: `${origin}/flag-ignored`, ANTHROPIC_BASE_URL: `${origin}/flag-ignored` };

  /** `agent-run run` with this model. Fails if the server got a request that the real service would refuse. */
  async function run(repo, plan, flags = [], { model = "demo-1", key: given = key } = {}) {
    const env = { ...fallbacks, ...(given !== null && { [api.keyVariable]: given }) };
    const result = await t.run(
      repo,
      plan,
      ["--model", `${provider}/${model}`, "--model-base-url", `${origin}/v1`, ...flags],
      { env },
    );
    assert.deepEqual(complaints, []);
    return result;
  }

  /** The same for the Action. */
  async function runJob(event) {
    const inputs = { model: `${provider}/demo-1`, "model-base-url": `${origin}/v1`, "model-api-key": key };
    const job = await runAction(t, event, inputs, { env: fallbacks });
    assert.deepEqual(complaints, []);
    return job;
  }

  return { url: `${origin}/v1`, requests, run, runJob };
}

export const task = (details = "Tidy up.") => ({ action: "task", details });

export function expectIncludes(text, ...parts) {
  for (const part of parts) {
    assert.ok(text?.includes(part), `${JSON.stringify(part)} is not in: ${text?.slice(0, 600)}`);
  }
}

/** Starts `agent-run mcp` in the repository and shakes hands. Every line of its standard output must be JSON-RPC. */
export async function startMcp(t, repo) {
  const { child, printed, done } = t.startCli(["mcp"], { cwd: repo.dir, input: null });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const parse = (line) => {
    assert.match(line, /^\{.*"jsonrpc": ?"2\.0"/, `not JSON-RPC on standard output: ${line.slice(0, 200)}`);
    return JSON.parse(line);
  };
  const received = () => printed.stdout.split("\n").slice(0, -1).map(parse);
  let lastId = 0;

  async function request(method, params) {
    const id = ++lastId;
    const answer = () => received().find((message) => message.id === id && !message.method);
    send({ id, method, params });
    await waitFor(() => answer() || child.stdout.readableEnded, `the answer to ${method}`);
    return answer() ?? assert.fail(`the server ended without an answer to ${method}: ${printed.stderr.slice(-500)}`);
  }

  async function call(name, input) {
    const { result, error } = await request("tools/call", { name, arguments: input });
    assert.ok(result, `${name} got a protocol error: ${error?.message}`);
    return { isError: result.isError === true, text: textOf(result.content) };
  }

  /** Hangs up, as a client does when it quits. */
  async function close() {
    child.stdin.end();
    const { code, stdout } = await done;
    assert.equal(code, 0);
    stdout.trimEnd().split("\n").forEach(parse);
  }

  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "tests", version: "1.0.0" } };
  const { result: server } = await request("initialize", hello);
  send({ method: "notifications/initialized" });
  return { server, request, call, close };
}
