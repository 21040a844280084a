// What a plan's commands are kept from.
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import type { Environment } from "../command/environment.js";
import { ifPossible, RunError } from "../core/errors.js";
import type { Settings } from "../core/options.js";
import { some } from "../core/text.js";
import { look } from "../workspace/disk.js";
import { asUser, type User, unusedUser } from "../workspace/user.js";

/** The runner reads these when the step ends, and they steer the rest of the job. */
const COMMAND_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
const DOCKER_SOCKET = "/var/run/docker.sock";

const isRunners = (name: string): boolean => /^(INPUT|ACTIONS|STATE)_/.test(name) || COMMAND_FILES.includes(name);
const looksSecret = (name: string): boolean =>
  /(^|[_-])(TOKEN|SECRET|PASSWORD|KEY|CREDENTIALS)([_-]|$)/i.test(name) && !/^GIT_CONFIG_KEY_\d+$/.test(name);

export function secretValuesIn(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    looksSecret(name) && !name.startsWith("INPUT_") ? value : [],
  );
}

/** Git takes settings from the environment too. The count must hold, so a credential gives way to one with no effect. */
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
export function scrub(
  env: Environment,
  { passEnv, token, privateKey, modelApiKey }: Settings,
): { env: Environment; withheld: string[] } {
  const ours = [token, privateKey, modelApiKey].filter((secret) => secret.length >= 12);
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

/** Returns a warning, if the job may go on with one. */
export function requireContainer(
  { containerId, requireContainer: wanted }: Settings,
  env: Environment,
): string | undefined {
  if (containerId || wanted === "false") return undefined;
  const remedy = "Add container: to the job, with an image that has your toolchain and git";
  if (wanted === "auto" && env.RUNNER_ENVIRONMENT === "github-hosted") {
    return `This job has no container, so the plan runs on the runner itself. ${remedy}.`;
  }
  const cause = wanted === "true" ? "require-container is true" : "this runner may outlive the job";
  throw new RunError(
    "container-required",
    `This job has no container, and ${cause}. ${remedy}; or set require-container: false.`,
  );
}

export function chooseUser(
  { runAs, containerId }: Settings,
  workspace: string,
  warn: (warning: string) => void,
): User | undefined {
  if (runAs === "current" || !containerId || process.getuid?.() !== 0) return undefined;
  const user = unusedUser();
  // Not `access`, which asks for the real user.
  if (!asUser(user, () => ifPossible(() => statSync(workspace)))) {
    throw new RunError(
      "invalid-input",
      `An unprivileged user cannot enter the folders above ${workspace}. Open them (chmod o+x), or set run-as: current.`,
    );
  }
  if ((ifPossible(() => statSync(DOCKER_SOCKET).mode) ?? 0) & 0o002) {
    warn(`Every user may write ${DOCKER_SOCKET}, and so a command can control the host. Restrict it on the runner.`);
  }
  return user;
}

/** Returns how to advise on a command that has failed. */
export function adviser(
  withheld: readonly string[],
  user: User | undefined,
): (command: string, output: string) => string[] {
  return (command, output) => [
    ...(/\bgit\b[^\n;|&]*\spush\b/.test(command)
      ? [
          "A plan has no credentials and needs no git push: the run pushes by itself, once all has passed. Leave that command out.",
        ]
      : []),
    ...(user &&
    /permission denied|EACCES|not permitted|are you root|must be (run as )?root|superuser|\bsudo\b/i.test(output)
      ? [
          "It ran as an unprivileged user. If it needs root, do that in a workflow step before this one, or set run-as: current.",
        ]
      : []),
    ...(withheld.length > 0
      ? [
          `These variables look secret and were withheld: ${some(withheld, 20)}. If it needs one, name that in pass-env.`,
        ]
      : []),
  ];
}

/** A command of our own user can find these files without being told. Returns how to put them back. */
export function guardCommandFiles(env: Environment): () => void {
  const saved = COMMAND_FILES.flatMap((name) => {
    const file = env[name];
    const bytes = file && ifPossible(() => readFileSync(file));
    return file && bytes ? [{ file, bytes }] : [];
  });
  return () => {
    for (const { file, bytes } of saved) {
      if (!look(file)?.isFile()) rmSync(file, { force: true, recursive: true });
      ifPossible(() => writeFileSync(file, bytes));
    }
  };
}
