import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, type LanguageModel, RetryError } from "ai";
import { RunError } from "../core/errors.js";
import { firstLine } from "../core/text.js";

export interface Connection {
  readonly provider: "anthropic" | "openai";
  readonly id: string;
  readonly baseUrl: string;
  readonly key: string;
}

const KEY_PLACES = "model-api-key, or on the command line ANTHROPIC_API_KEY or OPENAI_API_KEY";

/** The URL is always given: left out, a library would take one from the environment. */
export function connect({ provider, id, baseUrl, key }: Connection): LanguageModel {
  if (!key && !baseUrl) throw new RunError("model-failed", `The model needs a key. Set ${KEY_PLACES}.`);
  if (provider === "anthropic") {
    return createAnthropic({ baseURL: baseUrl || "https://api.anthropic.com/v1", apiKey: key })(id);
  }
  return createOpenAICompatible({
    name: "openai",
    baseURL: baseUrl || "https://api.openai.com/v1",
    includeUsage: true,
    apiKey: key || undefined,
  })(id);
}

function remedyFor(status: number | undefined, message: string): string {
  if (status === 401 || status === 403) return `Check the key in ${KEY_PLACES}.`;
  if (status === 404) return "Check the model's id, and that model-base-url ends in the API's version, such as /v1.";
  if (status === 413 || /context.{0,20}(length|window|size)|too (long|large|many tokens)/i.test(message)) {
    return "The model's context is full. Split the task, or use a model with a larger one.";
  }
  if (status === 429 || (status ?? 0) >= 500) return "It was tried several times. Run the plan again later.";
  return "Check model and model-base-url.";
}

export function modelError(thrown: unknown): RunError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  // Servers differ in where they put the cause. One in the middle of a stream comes as plain data.
  const said = error instanceof Error ? error.message : JSON.stringify(error);
  const body = APICallError.isInstance(error) && !error.responseBody?.includes(said) ? error.responseBody : undefined;
  const message = firstLine([said, body].filter(Boolean).join(": "), 500).replace(/\.$/, "");
  const cause = status ? `The model's API answered ${status}` : "The model gave no answer that could be used";
  return new RunError("model-failed", `${cause}: ${message}. ${remedyFor(status, message)}`);
}
