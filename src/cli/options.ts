import { Secrets, SHORTEST_SECRET } from "../core/secrets.js";
import type { RunOptions } from "../engine/options.js";
import { keyVariableOf, modelFor } from "../model/index.js";
import { openRepository } from "../workspace/git/repository.js";
import type { Arguments } from "./arguments.js";

/** Commands get the user's own environment, less the model's key. */
export async function optionsFor({ cwd, commit, settings }: Arguments, signal: AbortSignal): Promise<RunOptions> {
  const variable = keyVariableOf(settings);
  const modelApiKey = (variable && process.env[variable]) ?? "";
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== variable));
  const secrets = new Secrets();
  if (modelApiKey.length >= SHORTEST_SECRET) secrets.add(modelApiKey);
  return {
    repo: await openRepository(cwd, env),
    settings,
    env,
    secrets,
    signal,
    commits: commit,
    model: modelFor({ ...settings, modelApiKey }),
  };
}
