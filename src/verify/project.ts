// What a type of project is, and all that it can reach. Paths are from the repository's root, which is ".".

import { posix } from "node:path";
import type { Environment } from "../command/environment.js";
import type { CommandText } from "../command/invocation.js";
import type { ArtifactRule } from "../workspace/change/artifacts.js";

export interface Tree {
  /** Empty for what is no folder. */
  names(folder: string): readonly string[];
  text(file: string): string | undefined;
  /** When a file was last written; 0 if it is not there. */
  writtenAt(file: string): number;
}

export interface Project {
  readonly folder: string;
  /** For a type that can have several projects in a folder. */
  readonly file?: string;
}

export interface Check {
  /** A `gate` is one of the option `checks`. It may run tests, but its passing does not show that any ran. */
  readonly phase: "install" | "build" | "test" | "gate";
  readonly command: CommandText;
  /** What to show in place of a command that is a script of ours. */
  readonly label?: string;
  /** By default, the project's folder. */
  readonly folder?: string;
  readonly env?: Environment;
  /** The absolute path of a report that it writes outside the workspace. */
  readonly report?: string;
  /** It fetches dependencies too, although it is no install. */
  readonly downloads?: boolean;
  /** The tool always reports its tests, so if it reports none, none ran. */
  readonly alwaysCounts?: boolean;
  /** Its failure is only a warning. */
  readonly isOptional?: boolean;
}

export interface CheckContext extends Tree {
  readonly root: string;
  /** The files that the plan has changed so far. */
  readonly changed: readonly string[];
  /** What commands start from. */
  readonly env: Environment;
  /** A folder outside the workspace that lasts as long as the run. */
  scratch(): string;
  /** Whether a command succeeds. It is not shown or reported. */
  succeeds(command: CommandText, folder: string): Promise<boolean>;
  /** Gives the plan's later commands these variables, and this folder first on their PATH. */
  share(env: Environment, bin: string): void;
}

/** What a job needs to verify a project. */
export interface Toolchain {
  /** It has git too. */
  readonly image: string;
  /** A command that installs what the image lacks. */
  readonly setup?: string;
}

/** A project's own commands for the options `fix` and `checks`, from its folder. */
export interface Gates {
  readonly fix: readonly string[];
  readonly checks: readonly string[];
  /** A command that installs what they need beyond the toolchain. */
  readonly setup?: string;
}

export interface ProjectType {
  readonly name: string;
  toolchain(project: Project, tree: Tree): Toolchain;
  gates?(project: Project, tree: Tree): Gates;
  /** The names of its source files. */
  readonly sources: RegExp;
  /** Debian's packages that give its tools to the image of another type. */
  readonly packages?: string;
  /** The files that make a folder one module, whose test reports are about the same tests. */
  readonly manifests?: readonly string[];
  /** What its tools leave in the project. */
  readonly artifacts?: readonly ArtifactRule[];
  /** The names of the folders that its package managers install into. */
  readonly installFolders?: readonly string[];
  /** Variables that point its tools at a folder to write, and that they can do without. */
  readonly folderVariables?: readonly string[];
  /** What its tools need to be told when commands have a home of their own. */
  homeVariables?(home: string, env: Environment): Environment;
  /** The caches that could hide a change to this file. */
  staleCaches?(file: string, tree: Tree): string[];
  /** The projects to verify for a change in this folder, if the folder holds one. They may lie further up. */
  find(folder: string, tree: Tree): Project[] | Promise<Project[]>;
  /** Each check has run before the next one is asked for. */
  checks(project: Project, context: CheckContext): AsyncIterable<Check> | Iterable<Check>;
}

export const within = (folder: string, name: string): string => posix.join(folder, name);

/** The folder itself, then each one above it. */
export function upwards(folder: string): string[] {
  return folder === "." ? [folder] : [folder, ...upwards(posix.dirname(folder))];
}

export function holds(tree: Tree, folder: string, ...names: string[]): boolean {
  return tree.names(folder).some((name) => names.includes(name));
}

/** A file's text, without what is commented out. */
export const xmlIn = (tree: Tree, file: string): string => tree.text(file)?.replace(/<!--.*?-->/gs, "") ?? "";

/** A wrapper script in or above a folder, as a command from there. */
export function wrapper(tree: Tree, folder: string, name: string): string | undefined {
  const home = upwards(folder).find((each) => holds(tree, each, name));
  return home && `${posix.relative(`/${folder}`, `/${home}`) || "."}/${name}`;
}

/** The text of the nearest file of this name, in or above a folder. */
export function nearest(tree: Tree, folder: string, name: string): string {
  const home = upwards(folder).find((each) => holds(tree, each, name));
  return (home && tree.text(within(home, name))) ?? "";
}

/** The version that the first of these files starts with, or else the tool's line in asdf's or mise's file. */
export function pinnedVersion(tree: Tree, folder: string, files: readonly string[], tool: RegExp): number[] {
  const own = files.map((name) => /^\s*v?(\d[\d.]*)/.exec(nearest(tree, folder, name)));
  const line = new RegExp(`^(?:${tool.source}) *=? *["']?(\\d[\\d.]*)`, "m");
  const shared = [".tool-versions", "mise.toml", ".mise.toml"].map((name) => line.exec(nearest(tree, folder, name)));
  return [...own, ...shared].find(Boolean)?.[1]?.split(".").map(Number) ?? [];
}
