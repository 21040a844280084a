import type { Settings } from "../core/options.js";
import type { Model } from "../engine/options.js";
import type { Connection } from "./client.js";

export type ModelSettings = Pick<Settings, "model" | "modelBaseUrl" | "modelApiKey" | "maxTurns">;

const providerOf = (model: string): Connection["provider"] => model.split("/")[0] as Connection["provider"];

/** The variable that holds the key on the command line, if a model is set. */
export const keyVariableOf = ({ model }: Settings): string | undefined =>
  model ? `${providerOf(model) === "anthropic" ? "ANTHROPIC" : "OPENAI"}_API_KEY` : undefined;

/** The client libraries load with the first task, so a plan without prose never pays for them. */
export function modelFor({ model, modelBaseUrl, modelApiKey, maxTurns }: ModelSettings): Model | undefined {
  const connection = {
    provider: providerOf(model),
    id: model.slice(model.indexOf("/") + 1),
    baseUrl: modelBaseUrl,
    key: modelApiKey,
  };
  return model ? async (task) => (await import("./loop.js")).carryOut(task, connection, maxTurns) : undefined;
}
