import type { Options } from "../index.js";
import { keyVariableOf } from "../model/index.js";
import type { Arguments } from "./arguments.js";

/** Commands get the user's own environment, less the model's key. */
export function optionsFor({ cwd, commit, settings }: Arguments): Options {
  const variable = keyVariableOf(settings);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== variable));
  return { ...settings, cwd, commit, env, modelApiKey: (variable && process.env[variable]) ?? "" };
}
