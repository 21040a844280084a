// What each API needs beyond the common tool loop. The answers are written out as the services stream them.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "vitest";
import { run } from "../../src/index.js";
import { test } from "../support/cases.js";

const INPUT = JSON.stringify({ path: "log.txt", content: "once\n" });

/** Each answer is a stream's events, or the `message` of a refusal. */
async function runWith(t, model, answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const answer = answers[requests.push({ url: request.url, ...(await json(request)) }) - 1] ?? {
      message: "No more.",
    };
    response.writeHead(answer.message ? 400 : 200, { "content-type": "text/event-stream" });
    const frames = () => answer.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
    response.end(answer.message ? JSON.stringify({ error: answer }) : frames());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.onClose(() => server.close().closeAllConnections());
  const options = {
    model,
    modelBaseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    env: t.env,
    cwd: t.repo().dir,
  };
  const { status, error, steps } = await run('[{"action": "task", "details": "Write the log."}]', options);
  return { status, error, requests, calls: steps[0].model.calls.map(({ tool }) => tool) };
}

const chat = (delta, finish_reason) => [{ choices: [{ index: 0, delta, finish_reason }] }];
const chatCall = (id, more) => ({ id, type: "function", function: { name: "create", arguments: INPUT }, ...more });

const anthropic = (block, stop_reason) => [
  { type: "message_start", message: { id: "m", role: "assistant", usage: { input_tokens: 1 } } },
  { type: "content_block_start", index: 0, content_block: block },
  { type: "content_block_stop", index: 0 },
  ...(stop_reason ? [{ type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 1 } }] : []),
  stop_reason
    ? { type: "message_stop" }
    : { type: "error", error: { type: "api_error", message: "Internal server error" } },
];

const response = (...items) => [
  ...items.flatMap((item, output_index) =>
    ["added", "done"].map((edge) => ({ type: `response.output_item.${edge}`, output_index, item })),
  ),
  { type: "response.completed", response: { usage: { input_tokens: 1, output_tokens: 1 } } },
];
const REASONING = { type: "reasoning", id: "rs_1", encrypted_content: "sealed" };
const CALL = { type: "function_call", id: "fc_1", call_id: "c", name: "create", arguments: INPUT, status: "completed" };
const RESPONSES = [response(REASONING, CALL), response({ type: "message", id: "msg_1" })];

test("the Responses API stores nothing, and gets its sealed reasoning back", async ({ t }) => {
  const { status, requests } = await runWith(t, "openai-responses/any", RESPONSES);
  expect([status, requests[1].url, requests[1].store]).toEqual(["applied", "/v1/responses", false]);
  expect(requests[1].input).toContainEqual(expect.objectContaining({ encrypted_content: "sealed" }));
});

test("an answer of the Responses API that ends early is no last word", async ({ t }) => {
  const { error } = await runWith(t, "openai-responses/any", [RESPONSES[0], RESPONSES[1].slice(0, -1)]);
  expect(error.code).toBe("model-failed");
});

test("a model that has no chat completions is asked through the Responses API", async ({ t }) => {
  const refusal = { message: "This model is only supported in v1/responses and not in v1/chat/completions." };
  const { status, requests } = await runWith(t, "openai/any", [refusal, ...RESPONSES]);
  expect([status, ...requests.map(({ url }) => url.slice(4))]).toEqual([
    "applied",
    "chat/completions",
    "responses",
    "responses",
  ]);
});

test("of Gemini's calls, which have no index, the signed one gets its signature back", async ({ t }) => {
  const signed = { extra_content: { google: { thought_signature: "c2ln" } } };
  const answer = [...chat({ tool_calls: [chatCall("a", signed)] }), ...chat({ tool_calls: [chatCall("b")] }, "stop")];
  const { requests } = await runWith(t, "openai/gemini", [answer, chat({ content: "Done." }, "stop")]);
  expect(requests[1].messages.find(({ tool_calls }) => tool_calls).tool_calls).toEqual([
    chatCall("a", signed),
    chatCall("b"),
  ]);
});

test("Anthropic is asked to cache, and an answer that its server broke off is asked for again", async ({ t }) => {
  const call = { type: "tool_use", id: "a", name: "create", input: JSON.parse(INPUT) };
  const answers = [anthropic(call), anthropic(call, "tool_use"), anthropic({ type: "text", text: "" }, "end_turn")];
  const { status, calls, requests } = await runWith(t, "anthropic/any", answers);
  expect([status, calls, requests[2].cache_control]).toEqual(["applied", ["create"], { type: "ephemeral" }]);
});

test("a server's error in the middle of a chat completion is tried again", async ({ t }) => {
  const broken = [
    ...chat({ tool_calls: [chatCall("a", { index: 0 })] }),
    { error: { message: "The server had an error" } },
  ];
  const { status, calls } = await runWith(t, "openai/any", [broken, chat({ content: "Done." }, "stop")]);
  expect([status, calls]).toEqual(["no-changes", []]);
});

test("an answer that the server ends with an error is no last word", async ({ t }) => {
  const answers = [
    chat({ content: "I wi" }, "error"),
    chat({ tool_calls: [chatCall("a")] }, "tool_calls"),
    chat({}, "stop"),
  ];
  expect((await runWith(t, "openai/any", answers)).calls).toEqual(["create"]);
});
