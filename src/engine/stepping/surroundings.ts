// The environment of a plan's commands, and the folder outside the workspace that it needs.
import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Environment } from "../../command/environment.js";
import { findProgram, type GitConfig, UNATTENDED, withGitConfig } from "../../command/environment.js";
import type { Person } from "../../core/options.js";
import { type ConfigEntry, formatConfig } from "../../workspace/git/config.js";
import { withoutGitLocation } from "../../workspace/git/repository.js";
import { asUser, type User } from "../../workspace/user.js";
import type { RunOptions } from "../options.js";

const NOBODY: Person = { name: "agent-run", email: "agent-run@localhost" };

/** Who git would commit as. */
function identityIn(config: readonly ConfigEntry[], env: Environment): Partial<Person> {
  const setting = (key: string): string | undefined => config.findLast((entry) => entry.key === key)?.value;
  return {
    name: env.GIT_AUTHOR_NAME || setting("user.name"),
    email: env.GIT_AUTHOR_EMAIL || setting("user.email") || env.EMAIL,
  };
}

export class Surroundings {
  readonly committer: Person;
  readonly #user: User | undefined;
  #env: Environment | undefined;
  #hasFolder = false;

  /** `folder` does not exist yet. `config` is git's, from before the first step. */
  constructor(
    private readonly options: RunOptions,
    private readonly folder: string,
    private readonly config: readonly ConfigEntry[],
  ) {
    const { name, email } = identityIn(config, options.env);
    const fallback = options.settings.author ?? NOBODY;
    this.committer = options.job?.identity ?? { name: name ?? fallback.name, email: email ?? fallback.email };
    this.#user = options.job?.user;
  }

  /** A folder that commands can write, for as long as the run lasts. */
  scratch(): string {
    if (!this.#hasFolder) mkdirSync(this.folder, { mode: 0o700 });
    if (!this.#hasFolder && this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
    this.#hasFolder = true;
    return this.folder;
  }

  /** The environment for a command, given as text. */
  environment(command: string): Environment {
    this.#env ??= this.#withHome(this.#withGit({ ...withoutGitLocation(this.options.env), ...UNATTENDED }));
    for (const manager of new Set(command.match(/\b(pnpm|yarn)\b/g))) this.#provide(manager, this.#env);
    return this.#env;
  }

  /** Adds variables for all later commands, and a folder to the front of their PATH. */
  share(env: Environment, bin: string): void {
    const current = this.environment("");
    const path = (current.PATH ?? "").split(delimiter).filter((folder) => folder !== bin);
    this.#env = { ...current, ...env, PATH: [bin, ...path].join(delimiter) };
  }

  #write(name: string, text: string, mode: number): string {
    const file = join(this.scratch(), name);
    asUser(this.#user, () => {
      mkdirSync(join(file, ".."), { recursive: true });
      writeFileSync(file, text, { mode });
    });
    return file;
  }

  /** The identity goes in as the system's config, which has the least weight: one that the plan sets still wins. */
  #withGit(env: Environment): Environment {
    const { job, settings } = this.options;
    const own = identityIn(this.config, {});
    if (own.name && own.email && !job) return env;
    const { name, email } = settings.author ?? this.committer;
    const system = this.config.filter(({ scope }) => scope === "system").map(({ key, value }) => [key, value] as const);
    const identity: GitConfig = [
      ["user.name", name],
      ["user.email", email],
    ];
    // In a job, the workspace often belongs to the runner's user.
    const trust: GitConfig = job ? [["safe.directory", "*"]] : [];
    const file = this.#write("gitconfig", formatConfig([...identity, ...system, ...trust]), 0o644);
    const supplied = { ...env, GIT_CONFIG_SYSTEM: file, GIT_CONFIG_NOSYSTEM: undefined };
    return job ? withGitConfig(supplied, [["credential.helper", ""]]) : supplied;
  }

  /** The plan's user has no account, and so no home, name or place to install tools. */
  #withHome(env: Environment): Environment {
    if (!this.#user) return env;
    const [HOME = "", TMPDIR] = ["home", "tmp"].map((name) => join(this.scratch(), name));
    const prefix = join(HOME, ".local");
    asUser(this.#user, () => {
      for (const folder of [join(prefix, "bin"), join(prefix, "lib"), TMPDIR ?? ""]) {
        mkdirSync(folder, { recursive: true });
      }
    });
    const inherited = Object.entries(env).filter(
      ([name]) => !/^(XDG_\w+_(HOME|DIR)|GIT_CONFIG_GLOBAL|npm_config_prefix)$/i.test(name),
    );
    return {
      ...Object.fromEntries(inherited),
      HOME,
      TMPDIR,
      USER: "agent-run",
      LOGNAME: "agent-run",
      PATH: [join(prefix, "bin"), env.PATH].join(delimiter),
      NPM_CONFIG_PREFIX: prefix,
      // Java asks the account for its home, and images point these at root's.
      MAVEN_OPTS: `-Duser.home=${HOME} ${env.MAVEN_OPTS ?? ""}`.trim(),
      MAVEN_CONFIG: undefined,
      GRADLE_USER_HOME: join(HOME, ".gradle"),
    };
  }

  /** A missing pnpm or yarn comes through corepack. Last on the PATH, it gives way to one that is installed later. */
  #provide(manager: string, env: Environment): void {
    if (findProgram(manager, env, "/") || !findProgram("corepack", env, "/")) return;
    const shim = this.#write(`bin/${manager}`, `#!/bin/sh\nexec corepack ${manager} "$@"\n`, 0o755);
    this.#env = { ...this.#env, PATH: [this.#env?.PATH, join(shim, "..")].join(delimiter) };
  }
}
