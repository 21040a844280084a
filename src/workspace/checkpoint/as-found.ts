// Reads from a whole checkpoint what git knew before the first step, whatever a plan has done to it since.
import { dirname, resolve } from "node:path";
import { type IndexEntry, parseIndex } from "../git/index-file.js";
import type { Checkpoint } from "./checkpoint.js";
import { offsetOf } from "./manifest.js";

/** Undefined for a file that is not in the pack. */
export function packedBytes({ manifest, contents }: Checkpoint, path: string): Buffer | undefined {
  const was = manifest.get(path);
  const offset = was && offsetOf(was);
  return was && offset !== undefined ? Buffer.concat([...contents.read(offset, was.size)]) : undefined;
}

export function indexAsFound(checkpoint: Checkpoint, gitDir: string): Map<string, IndexEntry> {
  return parseIndex(packedBytes(checkpoint, `${gitDir}/index`), checkpoint.hashSize);
}

/** The object of each file in a submodule's index, and in those of the submodules inside it, by its path from our root. */
export function filesOfSubmodule(checkpoint: Checkpoint, folder: string): Map<string, string> {
  const { scope } = checkpoint;
  const dotGit = `${folder}/.git`;
  const linked = /^gitdir: (.+)/.exec(packedBytes(checkpoint, dotGit)?.toString() ?? "")?.[1];
  const gitDir = linked ? scope.pathOf(resolve(dirname(scope.absolute(dotGit)), linked)) : dotGit;
  const files = new Map<string, string>();
  for (const [name, { isSubmodule, oid }] of indexAsFound(checkpoint, gitDir)) {
    const path = `${folder}/${name}`;
    if (isSubmodule) for (const inner of filesOfSubmodule(checkpoint, path)) files.set(...inner);
    else files.set(path, oid);
  }
  return files;
}
