import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { isFolder } from "../checkpoint/compare.js";
import { listTree, type Version } from "../git/objects.js";

/** What was uncommitted before the first step. */
export interface EarlierWork {
  /** The files of HEAD at that time. */
  readonly committed: Map<string, Version>;
  /** Staged, changed or untracked, but not ignored. */
  readonly paths: ReadonlySet<string>;
  /** The same, or an ignored file that was there. */
  has(path: string): boolean;
}

export async function earlierWork({ git, state, tracked, manifest }: Checkpoint): Promise<EarlierWork> {
  const [committed, staged] = await Promise.all([listTree(git, state.head), listTree(git, state.trees.index)]);
  const paths = new Set(state.untracked);
  for (const path of new Set([...committed.keys(), ...staged.keys(), ...tracked.keys()])) {
    const version = committed.get(path);
    if (version !== staged.get(path) || version !== tracked.get(path)?.version) paths.add(path);
  }
  const wasIgnored = (path: string): boolean => {
    const entry = manifest.get(path);
    return !committed.has(path) && !!entry?.mode && !isFolder(entry);
  };
  return { committed, paths, has: (path) => paths.has(path) || wasIgnored(path) };
}
