// Which of the paths that differ on the disk belong to the change: not git's own, the ignored ones, or litter.
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Difference } from "../checkpoint/compare.js";
import type { Entry } from "../checkpoint/manifest.js";
import { movesAmong } from "../checkpoint/moved.js";
import { foldersAbove, kindOf } from "../disk.js";
import { listTree } from "../git/objects.js";
import { litterTest } from "./litter.js";
import type { Visibility } from "./visibility.js";

export interface Choice {
  /** The paths that file steps named, from the root. */
  readonly named: ReadonlySet<string>;
  /** HEAD, if the plan has moved it. What it holds is tracked, and so no litter. */
  readonly head?: string;
  /** What a file step has named counts even if it is ignored. */
  readonly takesIgnored?: boolean;
}

/** A path that may have changed, with each side that git would see. */
export interface Candidate {
  readonly path: string;
  readonly before: Entry | undefined;
  readonly after: { readonly size: number } | undefined;
}

export interface LeftOut {
  /** Written by a file step, but ignored. */
  readonly ignored: readonly string[];
  /** Submodules and nested repositories whose files changed. No commit here can hold that. */
  readonly nested: readonly string[];
}

const isLeaf = <T extends { readonly mode: number }>(found: T | undefined): found is T =>
  !!found && (kindOf(found.mode) === "file" || kindOf(found.mode) === "link");

/** The files and links among the differences, less git's own and litter that nothing tracks. */
async function withoutLitter(
  { scope, repo, tracked, git }: Checkpoint,
  differences: readonly Difference[],
  { index }: Visibility,
  { named, head }: Choice,
): Promise<Difference[]> {
  const committed = await listTree(git, head);
  const isLitter = litterTest(repo.root, named);
  // A tracked file with a name like litter is still tracked after a move, be it on the disk or by git mv.
  const moves = movesAmong(differences);
  const gone = new Set(
    differences.flatMap(({ path, now }) => (!now && isLitter(path) && tracked.get(path)?.version) || []),
  );
  const isMoved = (path: string): boolean =>
    tracked.has(moves.get(path) ?? "") || gone.has(index?.versions.get(path) ?? "");
  const isTracked = (path: string): boolean => tracked.has(path) || committed.has(path) || isMoved(path);
  return differences.filter(
    ({ path, was, now }) => !scope.isGits(path) && (isLeaf(was) || isLeaf(now)) && (isTracked(path) || !isLitter(path)),
  );
}

function explain(
  { tracked }: Checkpoint,
  unseen: readonly string[],
  { others }: Visibility,
  { named }: Choice,
): LeftOut {
  const isRepository = (folder: string): boolean => others.has(`${folder}/`) || !!tracked.get(folder)?.isSubmodule;
  const [ignored, nested] = [[] as string[], new Set<string>()];
  for (const path of unseen) {
    const repository = foldersAbove(path).find(isRepository);
    if (repository) nested.add(repository);
    else if ([...foldersAbove(path), path].some((each) => named.has(each))) ignored.push(path);
  }
  return { ignored, nested: [...nested] };
}

export async function chooseCandidates(
  checkpoint: Checkpoint,
  differences: readonly Difference[],
  visibility: Visibility,
  choice: Choice,
): Promise<LeftOut & { candidates: Map<string, Candidate> }> {
  const { manifest, tracked, state } = checkpoint;
  const { index, isVisible } = visibility;
  const isTaken = (path: string): boolean => isVisible(path) || (!!choice.takesIgnored && choice.named.has(path));
  const wasUntracked = new Set(state.untracked);
  const candidates = new Map<string, Candidate>();
  const unseen: string[] = [];
  for (const { path, was, now } of await withoutLitter(checkpoint, differences, visibility, choice)) {
    if (!now && index?.skipped.has(path)) continue;
    const after = isLeaf(now) && isTaken(path) ? now : undefined;
    const counts = tracked.has(path) || after || (wasUntracked.has(path) && !isLeaf(now));
    if (counts) candidates.set(path, { path, before: isLeaf(was) ? was : undefined, after });
    else if (now) unseen.push(path);
  }
  // `git rm --cached` of a file that is now ignored deletes it from the repository, although it stays on the disk.
  for (const path of index ? tracked.keys() : []) {
    const before = manifest.get(path);
    if (!isVisible(path) && isLeaf(before) && !candidates.has(path)) {
      candidates.set(path, { path, before, after: undefined });
    }
  }
  return { candidates, ...explain(checkpoint, unseen, visibility, choice) };
}
