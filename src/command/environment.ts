import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { ignoreFsError } from "../core/errors.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Nobody is there to answer. Git keeps the message that it prepared, and so refuses a commit that has none. */
export const UNATTENDED: Environment = {
  EDITOR: "false",
  VISUAL: "false",
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  GIT_MERGE_AUTOEDIT: "no",
  PAGER: "cat",
  GIT_PAGER: "cat",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
  GH_PROMPT_DISABLED: "1",
  DEBIAN_FRONTEND: "noninteractive",
  PIP_NO_INPUT: "1",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  COREPACK_ENABLE_AUTO_PIN: "0",
};

export type GitConfig = readonly (readonly [key: string, value: string])[];

/** Adds git settings through the environment, after those that it has. They show in no file and no command line. */
export function withGitConfig(env: Environment, config: GitConfig): Environment {
  if (config.length === 0) return env;
  const count = Number(env.GIT_CONFIG_COUNT) || 0;
  const added = config.flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${count + at}`, key],
    [`GIT_CONFIG_VALUE_${count + at}`, value],
  ]);
  return { ...env, ...Object.fromEntries(added), GIT_CONFIG_COUNT: String(count + config.length) };
}

function isExecutable(file: string): boolean {
  const check = (): boolean => {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  };
  return ignoreFsError(check) ?? false;
}

/** Looks a program up as a shell with this environment and folder would. @actions/io only knows our own PATH. */
export function findProgram(name: string, env: Environment, cwd: string): string | undefined {
  if (name.includes("/")) return ignoreFsError(() => statSync(resolve(cwd, name))) && resolve(cwd, name);
  return (env.PATH ?? "/usr/local/bin:/usr/bin:/bin")
    .split(delimiter)
    .map((folder) => resolve(cwd, folder, name))
    .find(isExecutable);
}
