// The half of a checkpoint that git holds: a commit shaped like a stash, made with a copy of the index.
import { createHash } from "node:crypto";
import { copyFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ignoreFsError } from "../../core/errors.js";
import type { Git } from "../git/git.js";
import type { Repository } from "../git/repository.js";

export interface Trees {
  readonly index: string;
  /** The tracked files as they are in the work tree. */
  readonly work: string;
}

export const refOf = (runId: string): string => `refs/agent-run/${runId}`;

/** With its time, by which git tells the entries that it cannot trust. */
export function copyIndex(repo: Repository, copy: string): void {
  const index = join(repo.gitDir, "index");
  const stats = ignoreFsError(() => statSync(index));
  if (!stats) return;
  copyFileSync(index, copy);
  utimesSync(copy, stats.atime, stats.mtimeMs / 1000);
}

/** `git` works on the copy, which afterwards holds the tracked files as they are in the work tree. */
export async function writeTrees(git: Git, copy: string): Promise<Trees> {
  const index = await git.lookUp(["write-tree", "--missing-ok"]); // An index with conflicts has no tree.
  const identity = (): number | undefined => ignoreFsError(() => statSync(copy).ino);
  const before = identity();
  // A file that git cannot read or filter is in the pack all the same, or is warned of there.
  await git.attempt(["add", "--update", "--ignore-errors"]);
  const work = index && identity() === before ? index : await git.text(["write-tree", "--missing-ok"]);
  return { index: index ?? work, work };
}

/** Both commits in one call to git, since starting it is most of what a small run costs. `folder` is private. */
export async function commitStash(git: Git, folder: string, trees: Trees, head: string | undefined): Promise<string> {
  const who = `agent-run <agent-run@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
  const textOf = (tree: string, message: string, ...parents: (string | undefined)[]): string =>
    [
      `tree ${tree}`,
      ...parents.flatMap((sha) => (sha ? `parent ${sha}` : [])),
      `author ${who}`,
      `committer ${who}`,
      "",
      message,
      "",
    ].join("\n");
  const index = textOf(trees.index, "index before agent-run", head);
  const name = createHash(trees.index.length === 64 ? "sha256" : "sha1")
    .update(`commit ${index.length}\0${index}`)
    .digest("hex");
  const files = [index, textOf(trees.work, "agent-run checkpoint", head, name)].map((text, at) => {
    writeFileSync(join(folder, `commit-${at}`), text);
    return join(folder, `commit-${at}`);
  });
  return (await git.text(["hash-object", "-w", "-t", "commit", "--no-filters", ...files])).slice(-name.length);
}
