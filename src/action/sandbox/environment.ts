// Which of the job's variables a plan's commands get, and which values must not be published.
import { unescape as withoutPercents } from "node:querystring";
import type { Environment } from "../../command/environment.js";
import type { Settings } from "../../core/options.js";
import { SHORTEST_SECRET } from "../../core/secrets.js";
import { COMMAND_FILES } from "./command-files.js";
import { isKnownVariable } from "./variables.js";

export interface JobVariables {
  /** What commands get. */
  readonly env: Environment;
  /** The rest, but for the runner's controls, which no input can pass on. */
  readonly withheld: Environment;
}

type Lists = Pick<Settings, "passEnv" | "publicEnv">;

const RUNNERS_TOKENS = ["ACTIONS_RUNTIME_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
/** In a URL, in a proxy's address that has no scheme, and in Java's options. A long user name alone is a token. */
const PASSWORD =
  /(?:^|:\/\/)[^\s/:@]*:(?!\/\/)([^\s/]+)@|:\/\/([^\s/:@]{12,})@|-D\S*(?:password|passphrase|token|secret|key)=(\S+)/gi;

const isControl = (name: string): boolean => /^(INPUT|ACTIONS|STATE)_/.test(name) || COMMAND_FILES.includes(name);

export const passwordsIn = (value = ""): string[] =>
  [...value.matchAll(PASSWORD)].flatMap(([, ...found]) => [found.join(""), withoutPercents(found.join(""))]);

/** The values of pass-env, the runner's tokens, and the passwords in all that commands get but public-env. */
export function secretsIn(env: Environment, { passEnv, publicEnv }: Lists): string[] {
  const unlisted = Object.keys(env).filter((name) => isKnownVariable(name) && !publicEnv.includes(name));
  return [
    ...[...passEnv, ...RUNNERS_TOKENS].flatMap((name) => env[name] ?? []),
    ...[...passEnv, ...unlisted].flatMap((name) => passwordsIn(env[name])),
  ];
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

/** A fork's code gets no secret at all: nothing of pass-env, and no proxy that has a password. */
export function sortVariables(env: Environment, settings: Settings, isForFork = false): JobVariables {
  const { passEnv, publicEnv, token, privateKey, modelApiKey } = settings;
  const ours = [token, privateKey, modelApiKey].filter((secret) => secret.length >= SHORTEST_SECRET);
  function isPassed([name, value = ""]: readonly [string, string | undefined]): boolean {
    if (passEnv.includes(name)) return !isForFork;
    if (ours.some((secret) => value.includes(secret))) return false;
    return publicEnv.includes(name) || (isKnownVariable(name) && !(isForFork && passwordsIn(value).length > 0));
  }
  const entries = Object.entries(withoutGitCredentials(env)).filter(([name]) => !isControl(name));
  return {
    env: Object.fromEntries(entries.filter(isPassed)),
    withheld: Object.fromEntries(entries.filter((entry) => !isPassed(entry))),
  };
}
