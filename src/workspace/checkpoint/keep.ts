// Decides where the bytes of each scanned file come from, should it have to be put back.
import { statSync } from "node:fs";
import { ifPossible } from "../../core/errors.js";
import { foldersAbove, isWithin } from "../disk.js";
import type { Git } from "../git.js";
import type { IndexEntry } from "../index-file.js";
import { sizesOf } from "../objects.js";
import type { Entry } from "./manifest.js";
import type { Scan } from "./scan.js";
import type { Vault } from "./vault.js";

/** Tells a tracked file's blob, if that has the very bytes of the file. */
export type BlobFinder = (path: string, entry: Entry) => string | undefined;

/**
 * `git status` cannot say this: it calls a file clean that is converted, filtered or assumed unchanged.
 * So the index must have seen this very file, the blob must have its size, and no filter may apply.
 */
export async function blobFinder(git: Git, file: string, tracked: Map<string, IndexEntry>): Promise<BlobFinder> {
  const oids = Array.from(tracked.values(), ({ oid }) => oid);
  const [sizes, filtered] = await Promise.all([
    sizesOf(git, oids),
    git.list(["ls-files", "-z", "--", ".", ":(exclude,attr:!filter !working-tree-encoding !ident)"]),
  ]);
  const blobs = new Map(Array.from(tracked.keys(), (path, at) => [path, at]));
  for (const path of filtered) blobs.delete(path);
  // A file that is no older than the index may have been written again in the same tick of the clock.
  const indexTime = ifPossible(() => statSync(file).mtimeMs) ?? 0;
  return (path, entry) => {
    const at = blobs.get(path) ?? -1;
    const isExact = sizes[at] === entry.size && entry.ctimeMs < indexTime && tracked.get(path)?.describes(entry);
    return isExact ? oids[at] : undefined;
  };
}

export interface Keeping {
  readonly findBlob: BlobFinder;
  readonly tracked: Map<string, IndexEntry>;
  /** Without the ignored ones. A nested repository ends in a slash. */
  readonly untracked: ReadonlySet<string>;
  readonly budgetBytes: number;
}

export function keepBytes({ scope, manifest, found }: Scan, vault: Vault, keeping: Keeping): void {
  const { findBlob, tracked, untracked } = keeping;
  const isRepository = (folder: string): boolean => untracked.has(`${folder}/`) || !!tracked.get(folder)?.isSubmodule;
  const isNeeded = (path: string): boolean =>
    tracked.has(path) ||
    untracked.has(path) ||
    isWithin(scope.commonDir, path) ||
    foldersAbove(path).some(isRepository);
  const needed: [string, Entry][] = [];
  const ignored: [string, Entry][] = [];
  for (const path of found.files) {
    const entry = manifest.get(path) as Entry;
    const blob = findBlob(path, entry);
    if (blob) entry.content = { blob };
    else (isNeeded(path) ? needed : ignored).push([scope.absolute(path), entry]);
  }
  let left = keeping.budgetBytes;
  const affordable = ignored
    .sort(([, a], [, b]) => a.size - b.size)
    .filter(([, { size }]) => {
      left -= size;
      return left >= 0;
    });
  for (const file of vault.keep([...needed, ...affordable])) found.unreadable.push(scope.pathOf(file));
  for (const path of found.objects) {
    if (!vault.keepObject(scope.absolute(path), manifest.get(path) as Entry)) manifest.delete(path);
  }
}
