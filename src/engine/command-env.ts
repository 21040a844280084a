// The environment of a plan's commands, and the folder outside the workspace that it needs.
import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Install, withLaterYarn, withManagers } from "../command/corepack.js";
import { type Environment, type GitConfig, UNATTENDED } from "../command/environment.js";
import { asUser, type User } from "../command/user.js";
import type { Person } from "../core/option-kinds.js";
import { NOBODY } from "../workspace/change/commit.js";
import { type ConfigEntry, formatConfig, globalConversions } from "../workspace/git/config.js";
import { withoutGitLocation } from "../workspace/git/repository.js";
import type { RunOptions } from "./options.js";

/** Who git would commit as. */
function identityIn(config: readonly ConfigEntry[], env: Environment): Partial<Person> {
  const setting = (key: string): string | undefined => config.findLast((entry) => entry.key === key)?.value;
  return {
    name: env.GIT_AUTHOR_NAME || setting("user.name"),
    email: env.GIT_AUTHOR_EMAIL || setting("user.email") || env.EMAIL,
  };
}

export class CommandEnv {
  /** Who commits. */
  readonly identity: Person;
  readonly #user: User | undefined;
  #env: Environment | undefined;
  #hasFolder = false;

  /** `folder` does not exist yet. `config` is git's, from before the first step. */
  constructor(
    private readonly options: Pick<RunOptions, "env" | "author" | "commit" | "sandbox">,
    private readonly folder: string,
    private readonly config: readonly ConfigEntry[],
  ) {
    const { env, commit, author = NOBODY, sandbox } = options;
    const { name = author.name, email = author.email } = identityIn(config, env);
    this.identity = typeof commit === "object" ? commit.committer : { name, email };
    this.#user = sandbox.user;
  }

  /** A folder that commands can write, for as long as the run lasts. */
  scratch(): string {
    if (!this.#hasFolder) mkdirSync(this.folder, { mode: 0o700 });
    if (!this.#hasFolder && this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
    this.#hasFolder = true;
    return this.folder;
  }

  /** The environment for a command, given as text. */
  for(command: string): Environment {
    const { env, sandbox } = this.options;
    const install: Install = (name, script) => dirname(this.#write(`${name}/${name}`, script, 0o755));
    this.#env ??= withLaterYarn(
      this.#withGit({ ...sandbox.env(withoutGitLocation(env), () => this.scratch()), ...UNATTENDED }),
      install,
    );
    this.#env = withManagers(this.#env, command, install);
    return this.#env;
  }

  /** Adds variables for all later commands, and a folder to the front of their PATH. */
  share(env: Environment, bin: string): void {
    const current = this.for("");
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
    const { author, sandbox } = this.options;
    const own = identityIn(this.config, {});
    if (own.name && own.email && sandbox.gitConfig.length === 0) return env;
    const { name, email } = author ?? this.identity;
    const system = this.config.filter(({ scope }) => scope === "system").map(({ key, value }) => [key, value] as const);
    const identity: GitConfig = [
      ["user.name", name],
      ["user.email", email],
    ];
    const global = this.#user ? globalConversions(this.config) : [];
    const text = formatConfig([...identity, ...system, ...global, ...sandbox.gitConfig]);
    const file = this.#write("gitconfig", text, 0o644);
    return { ...env, GIT_CONFIG_SYSTEM: file, GIT_CONFIG_NOSYSTEM: undefined };
  }
}
