// Which files git would take if it were told to add everything.
import { join } from "node:path";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Difference } from "../checkpoint/compare.js";
import type { Git } from "../git/git.js";
import type { Version } from "../git/objects.js";
import { shareSplitIndex } from "../git/private-git.js";

export interface IndexListing {
  readonly versions: Map<string, Version>;
  /** Outside a sparse checkout: that such a file is missing does not mean that it was deleted. */
  readonly skipped: Set<string>;
  /** Git has been told to assume that these are unchanged. */
  readonly assumed: Set<string>;
}

/** Our own git, on the user's index. */
export function onRealIndex({ git, repo, runDir }: Checkpoint): Git {
  shareSplitIndex(repo, runDir.path("git"));
  return git.with({ GIT_INDEX_FILE: join(repo.gitDir, "index") });
}

export async function listIndex(git: Git): Promise<IndexListing> {
  const listing: IndexListing = { versions: new Map(), skipped: new Set(), assumed: new Set() };
  for (const line of await git.list(["ls-files", "-z", "-v", "--stage"])) {
    const tab = line.indexOf("\t");
    const path = line.slice(tab + 1);
    listing.versions.set(path, line.slice(2, tab - 2));
    if (/^s/i.test(line)) listing.skipped.add(path);
    if (/^[a-z]/.test(line)) listing.assumed.add(path);
  }
  return listing;
}

export interface Visibility {
  /** The index, if the plan has changed it. */
  readonly index?: IndexListing;
  /** Untracked, and not ignored. A nested repository ends in a slash. */
  readonly others: ReadonlySet<string>;
  isVisible(path: string): boolean;
}

/** The index, if the plan has changed it. One that it has broken tells nothing. */
export async function changedIndex(
  checkpoint: Checkpoint,
  differences: readonly Difference[],
): Promise<IndexListing | undefined> {
  const isChanged = differences.some(({ path }) => path === `${checkpoint.scope.gitDir}/index`);
  return isChanged ? listIndex(onRealIndex(checkpoint)).catch(() => undefined) : undefined;
}

export async function visibilityOf(checkpoint: Checkpoint, differences: readonly Difference[]): Promise<Visibility> {
  const { scope, runDir, tracked } = checkpoint;
  const index = await changedIndex(checkpoint, differences);
  const git = index ? onRealIndex(checkpoint) : checkpoint.git.with({ GIT_INDEX_FILE: runDir.path("index") });
  const isInIndex = (path: string): boolean => (index?.versions ?? tracked).has(path);
  const needsOthers = index || differences.some(({ path, now }) => now && !isInIndex(path) && !scope.isGits(path));
  const others = new Set(needsOthers ? await git.list(["ls-files", "-z", "--others", "--exclude-standard"]) : []);
  return { index, others, isVisible: (path) => isInIndex(path) || others.has(path) };
}
