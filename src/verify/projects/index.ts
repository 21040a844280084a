import { posix } from "node:path";
import { escapeRegExp } from "../../core/text.js";
import type { ArtifactRule } from "../../workspace/change/artifacts.js";
import type { ProjectType } from "../project.js";
import { holds, type Tree, upwards } from "../tree.js";
import { dotnet } from "./dotnet.js";
import { go } from "./go.js";
import { gradle } from "./gradle.js";
import { maven } from "./maven.js";
import { node } from "./node.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** Of several with as much code, `agent-run init` takes the first: a package.json is often there only for tooling. */
export const PROJECT_TYPES: readonly ProjectType[] = [dotnet, go, rust, maven, gradle, python, node];

/** For a project of no known type. It has git and a compiler. */
export const ANY_IMAGE = "buildpack-deps:bookworm";

export const MANIFESTS = PROJECT_TYPES.flatMap(({ manifests = [] }) => manifests);

export const ARTIFACTS: readonly ArtifactRule[] = [
  ...PROJECT_TYPES.flatMap(({ artifacts = [] }) => artifacts),
  { names: [".DS_Store"], beside: /./ },
];

const INSTALL_FOLDERS = new Set(PROJECT_TYPES.flatMap(({ installFolders = [] }) => installFolders));

/** People use these names too, so each is a package manager's only beside its file. */
const INSTALL_FOLDERS_BESIDE = new Map([
  ["vendor", ["go.mod", "composer.json", "Gemfile"]],
  ["Pods", ["Podfile"]],
  ["deps", ["mix.exs"]],
  ["_deps", ["CMakeCache.txt"]],
]);

/** All that a tool can make again: build artifacts, and packages. */
export const MADE: readonly ArtifactRule[] = [
  ...ARTIFACTS,
  { names: [...INSTALL_FOLDERS], beside: /./, isCommonName: true },
  ...Array.from(INSTALL_FOLDERS_BESIDE, ([name, files]) => ({
    names: [name],
    beside: new RegExp(`^(${files.map(escapeRegExp).join("|")})$`),
    isCommonName: true,
  })),
];

const NODE_FOLDERS = ["node_modules", ".pnpm-store", ".yarn"];

/** Whether a path lies in a package manager's own folder. */
export const isInstalled = (path: string, tree: Tree): boolean =>
  upwards(posix.dirname(path)).some((folder) => {
    const beside = INSTALL_FOLDERS_BESIDE.get(posix.basename(folder));
    return beside ? holds(tree, posix.dirname(folder), ...beside) : INSTALL_FOLDERS.has(posix.basename(folder));
  });

/** Whether a folder is one that a package manager has made for the project beside it. */
export function holdsPackages(folder: string, tree: Tree): boolean {
  const name = posix.basename(folder);
  const beside = NODE_FOLDERS.includes(name) ? ["package.json"] : INSTALL_FOLDERS_BESIDE.get(name);
  return beside ? holds(tree, posix.dirname(folder), ...beside) : holds(tree, folder, "pyvenv.cfg");
}

export const staleCachesOf = (files: readonly string[], tree: Tree): string[] =>
  PROJECT_TYPES.flatMap((type) => files.flatMap((file) => type.staleCaches?.(file, tree) ?? []));
