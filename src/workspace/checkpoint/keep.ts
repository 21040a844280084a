// Decides where the bytes of each scanned file come from, should it have to be put back.
import { statSync } from "node:fs";
import { ignoreFsError } from "../../core/errors.js";
import { artifactFinder } from "../change/artifacts.js";
import { lstatOrNone } from "../disk.js";
import type { Git } from "../git/git.js";
import type { IndexEntry } from "../git/index-file.js";
import { sizesOf } from "../git/objects.js";
import type { Checkpoint } from "./checkpoint.js";
import { type Entry, IN_INDEX } from "./manifest.js";
import type { Scan, Scanned } from "./scan.js";

/** Whether a file's blob in the index has the very bytes of the file. */
type BlobTest = (path: string, entry: Entry) => boolean;

/**
 * `git status` cannot say this: it calls a file clean that is converted, filtered or assumed unchanged.
 * So the index must have seen this very file, the blob must have its size, and no filter may apply.
 */
export async function blobTest(git: Git, file: string, tracked: Map<string, IndexEntry>): Promise<BlobTest> {
  const oids = Array.from(tracked.values(), ({ oid }) => oid);
  const [sizes, filtered] = await Promise.all([
    sizesOf(git, oids),
    git.list(["ls-files", "-z", "--", ".", ":(exclude,attr:!filter !working-tree-encoding !ident)"]),
  ]);
  const converted = new Set(filtered);
  // A file that is no older than the index may have been written again in the same tick of the clock.
  const indexTime = ignoreFsError(() => statSync(file).mtimeMs) ?? 0;
  return (path, entry) => {
    const known = tracked.get(path);
    return (
      !!known?.describes(entry) &&
      sizes[known.position] === entry.size &&
      entry.ctimeMs < indexTime &&
      !converted.has(path)
    );
  };
}

interface KeepOptions {
  readonly hasBlob?: BlobTest;
  readonly budgetBytes: number;
}

export function keepBytes(
  checkpoint: Checkpoint,
  { scope, manifest, found }: Scan,
  { hasBlob, budgetBytes }: KeepOptions,
): void {
  const { contents, links, tracked, uncommitted, state, records, repo } = checkpoint;
  const untracked = new Set(state.untracked);
  const nested = state.untracked.filter((path) => path.endsWith("/"));
  for (const [path, { isSubmodule }] of tracked) if (isSubmodule) nested.push(`${path}/`);
  const folders = [`${scope.commonDir}/`, ...nested];
  const isNeeded = (path: string): boolean =>
    tracked.has(path) || untracked.has(path) || folders.some((folder) => path.startsWith(folder));
  const needed: Scanned["files"] = [];
  const ignored: Scanned["files"] = [];
  for (const file of found.files) {
    const [path, entry] = file;
    // Git does not sync the blob that it has just made of uncommitted work.
    if (!uncommitted.has(path) && hasBlob?.(path, entry)) entry.content = IN_INDEX;
    else (isNeeded(path) ? needed : ignored).push(file);
  }
  const artifactOf = artifactFinder(repo.root, records?.made ?? [], tracked);
  const made: Scanned["files"] = [];
  let left = budgetBytes;
  for (const file of ignored.sort(([, a], [, b]) => a.size - b.size)) {
    const [path, entry] = file;
    left -= entry.size;
    if (left >= 0) (records && artifactOf(path) ? made : needed).push(file);
    else links.add(scope.absolute(path), entry);
    if (left < 0) entry.ctimeMs = ignoreFsError(() => lstatOrNone(scope.absolute(path)))?.ctimeMs ?? entry.ctimeMs;
  }
  const keep = (files: Scanned["files"]): void => {
    const unreadable = contents.keep(files.map(([path, entry]) => [scope.absolute(path), entry]));
    for (const file of unreadable) found.unreadable.push(scope.pathOf(file));
  };
  keep(needed);
  if (records) contents.sync(); // Packages and artifacts can be made again, and would take long to sync.
  keep(made);
  for (const path of found.objects) {
    if (!contents.keepObject(scope.absolute(path), manifest.get(path) as Entry)) manifest.delete(path);
  }
}
