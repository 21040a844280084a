// The half of a checkpoint that git holds: a commit shaped like a stash, made with a copy of the index.
import { copyFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "../../core/errors.js";
import { type Git, gitError } from "../git.js";
import type { Repository } from "../repository.js";

const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "agent-run"],
    [`GIT_${role}_EMAIL`, "agent-run@localhost"],
  ]),
);

export interface Trees {
  readonly index: string;
  /** The tracked files as they are in the work tree. */
  readonly work: string;
}

export const refOf = (runId: string): string => `refs/agent-run/${runId}`;

/** With its time, by which git tells the entries that it cannot trust. */
export function copyIndex(repo: Repository, copy: string): void {
  const index = join(repo.gitDir, "index");
  const stats = ifPossible(() => statSync(index));
  if (!stats) return;
  copyFileSync(index, copy);
  utimesSync(copy, stats.atime, stats.mtimeMs / 1000);
}

/** `git` works on the copy, which afterwards holds the tracked files as they are in the work tree. */
export async function writeTrees(git: Git, copy: string): Promise<Trees> {
  const index = await git.lookUp(["write-tree", "--missing-ok"]); // An index with conflicts has no tree.
  const identity = (): number | undefined => ifPossible(() => statSync(copy).ino);
  const before = identity();
  // A file that git cannot read or filter is in the pack all the same, or is warned of there.
  const { ok, stderr } = await git.attempt(["add", "--update", "--ignore-errors"]);
  if (!ok && /No space left|quota exceeded/.test(stderr)) throw gitError(["add"], stderr);
  const work = index && identity() === before ? index : await git.text(["write-tree", "--missing-ok"]);
  return { index: index ?? work, work };
}

export async function commitStash(git: Git, trees: Trees, head: string | undefined): Promise<string> {
  const commit = (tree: string, message: string, ...parents: (string | undefined)[]): Promise<string> => {
    const flags = parents.flatMap((parent) => (parent ? ["-p", parent] : []));
    return git.with(IDENTITY).text(["commit-tree", "--no-gpg-sign", "-m", message, ...flags, tree]);
  };
  return commit(trees.work, "agent-run checkpoint", head, await commit(trees.index, "index before agent-run", head));
}
