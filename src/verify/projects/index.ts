import type { ArtifactRule } from "../../workspace/change/artifacts.js";
import type { ProjectType, Tree } from "../project.js";
import { dotnet } from "./dotnet.js";
import { go } from "./go.js";
import { gradle } from "./gradle.js";
import { maven } from "./maven.js";
import { node } from "./node.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** Of several in one folder, `agent-run init` takes the first: a package.json is often there only for tooling. */
export const PROJECT_TYPES: readonly ProjectType[] = [dotnet, go, rust, maven, gradle, python, node];

export const MANIFESTS = PROJECT_TYPES.flatMap(({ manifests = [] }) => manifests);

export const ARTIFACTS: readonly ArtifactRule[] = [
  ...PROJECT_TYPES.flatMap(({ artifacts = [] }) => artifacts),
  { names: [".DS_Store"], beside: /./ },
];

/** Composer and Bundler use Go's name. The last are those of CocoaPods, Mix and CMake. */
const INSTALL_FOLDERS = new Set([
  ...PROJECT_TYPES.flatMap(({ installFolders = [] }) => installFolders),
  "Pods",
  "deps",
  "_deps",
]);

/** Whether a path lies in a package manager's own folder. */
export const isInstalled = (path: string): boolean => path.split("/").some((name) => INSTALL_FOLDERS.has(name));

export const staleCachesOf = (files: readonly string[], tree: Tree): string[] =>
  PROJECT_TYPES.flatMap((type) => files.flatMap((file) => type.staleCaches?.(file, tree) ?? []));
