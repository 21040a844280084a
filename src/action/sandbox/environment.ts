// The job's environment, less all that a plan's commands must not see.
import type { Environment } from "../../command/environment.js";
import type { Settings } from "../../core/options.js";
import { SHORTEST_SECRET } from "../../core/secrets.js";
import { COMMAND_FILES } from "./command-files.js";

export interface Scrubbed {
  readonly env: Environment;
  /** The names of the variables that looked secret. */
  readonly withheld: readonly string[];
}

const isRunners = (name: string): boolean => /^(INPUT|ACTIONS|STATE)_/.test(name) || COMMAND_FILES.includes(name);
const looksSecret = (name: string): boolean =>
  /(^|[_-])(TOKEN|SECRET|PASSWORD|KEY|CREDENTIALS)([_-]|$)/i.test(name) && !/^GIT_CONFIG_KEY_\d+$/.test(name);

export function secretValuesIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    looksSecret(name) && !name.startsWith("INPUT_") ? value : [],
  );
}

/**
 * Git takes settings from the environment too. The count must hold, so a credential gives way to one with no effect.
 */
function withoutGitCredentials(env: Environment): Environment {
  const replaced = Object.entries(env).flatMap(([name, key = ""]) => {
    const number = /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1];
    const isCredential = number && /extraheader$|^credential\.|^url\..*@/i.test(key);
    return isCredential
      ? [
          [name, "agent-run.withheld"],
          [`GIT_CONFIG_VALUE_${number}`, "true"],
        ]
      : [];
  });
  return { ...env, ...Object.fromEntries(replaced) };
}

/** Toolchains need the image's own variables, so this removes, and does not allow. */
export function scrub(env: Environment, { passEnv, token, privateKey, modelApiKey }: Settings): Scrubbed {
  const ours = [token, privateKey, modelApiKey].filter((secret) => secret.length >= SHORTEST_SECRET);
  const isWithheld = ([name, value = ""]: [string, string | undefined]): boolean =>
    !passEnv.includes(name) && (looksSecret(name) || ours.some((secret) => value.includes(secret)));
  const entries = Object.entries(withoutGitCredentials(env)).filter(([name]) => !isRunners(name));
  return {
    env: Object.fromEntries(entries.filter((entry) => !isWithheld(entry))),
    withheld: entries
      .filter(isWithheld)
      .map(([name]) => name)
      .sort(),
  };
}
