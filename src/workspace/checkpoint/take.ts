import { existsSync } from "node:fs";
import { pause } from "../../core/duration.js";
import { some } from "../../core/text.js";
import { type ConfigEntry, readConfig } from "../git/config.js";
import { readIndexFile } from "../git/index-file.js";
import { createPrivateGit, privateGit } from "../git/private-git.js";
import { headOf, type Repository } from "../git/repository.js";
import type { User } from "../user.js";
import { Checkpoint } from "./checkpoint.js";
import { ContentStore } from "./content-store.js";
import { blobTest, keepBytes } from "./keep.js";
import type { Manifest } from "./manifest.js";
import { handOver, makeObjectFolders } from "./owners.js";
import type { RunDir } from "./run-dir.js";
import { nothingScanned, type Scan, scan } from "./scan.js";
import { Scope } from "./scope.js";
import { branchesOf, foldersOf, siblingsOf } from "./siblings.js";
import { commitStash, copyIndex, refOf, writeTrees } from "./stash.js";

export interface CheckpointOptions {
  /** A plan that runs no command changes only the paths that it names, and needs no more than those recorded. */
  readonly isWhole: boolean;
  readonly budgetBytes: number;
  /** Absolute paths that the run itself writes. */
  readonly spared: readonly string[];
  /** Gets the workspace until the checkpoint is closed. */
  readonly user?: User;
  readonly signal: AbortSignal;
  readonly warn: (warning: string) => void;
}

/** A write leaves no trace in the tick of the clock in which the file was last written. So let that tick pass. */
export async function outwaitClock(manifest: Manifest): Promise<void> {
  let newest = 0;
  for (const { ctimeMs } of manifest.values()) newest = Math.max(newest, ctimeMs);
  const tickMs = newest % 1000 === 0 ? 2000 : 12; // A file system that counts whole seconds, or the kernel's tick.
  const waitMs = Math.min(newest + tickMs - Date.now(), tickMs);
  if (waitMs > 0) await pause(waitMs);
}

/** Waits for all, so that no git is still writing when a failure is cleared away. */
async function together<const T extends readonly unknown[]>(
  work: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Writes neither to the work tree nor to the user's index. Also returns git's settings, as it read them. */
export async function takeCheckpoint(
  repo: Repository,
  runDir: RunDir,
  { isWhole, budgetBytes, spared, user, signal, warn }: CheckpointOptions,
): Promise<{ checkpoint: Checkpoint; config: ConfigEntry[] }> {
  const siblings = isWhole ? siblingsOf(repo) : [];
  const [config, head, branches] = await together([readConfig(repo.git), headOf(repo.git), branchesOf(repo, siblings)]);
  const index = runDir.path("index");
  createPrivateGit(repo, runDir.path("git"), config);
  copyIndex(repo, index);
  const git = privateGit(repo, runDir.path("git")).with({ GIT_INDEX_FILE: index }, { signal });

  const scope = new Scope(repo, []);
  const siblingFolders = foldersOf(repo, siblings).filter((folder) => existsSync(folder));
  for (const folder of [runDir.home, ...siblingFolders, ...spared]) scope.spare(scope.pathOf(folder));
  const walk: Scan = { scope, manifest: new Map(), found: nothingScanned(), signal };
  const updated = writeTrees(git, index).finally(() => signal.throwIfAborted());
  const indexed = updated.then(() => (isWhole ? readIndexFile(index, repo.hashSize) : undefined));
  const [trees, commit, untracked, tracked, hasBlob] = await together([
    updated,
    updated.then(async (written) => {
      const stash = await commitStash(git, runDir.folder, written, head);
      await repo.git.bytes(["update-ref", refOf(runDir.record.id), stash]);
      return stash;
    }),
    git.list(["ls-files", "-z", "--others", "--exclude-standard"]),
    indexed,
    indexed.then((entries) => entries && blobTest(git, index, entries)),
    isWhole && scan(walk, ".", scope.commonDir),
  ]);

  const contents = new ContentStore(runDir.folder);
  try {
    if (tracked && hasBlob) {
      if (user) makeObjectFolders(repo.commonDir);
      await scan(walk, scope.commonDir, ""); // Only now, with the objects of the stash in it.
      keepBytes(walk, contents, { hasBlob, tracked, untracked: new Set(untracked), budgetBytes });
      if (user) handOver(walk, user, runDir.folder);
    }
    const { unreadable } = walk.found;
    if (unreadable.length > 0) warn(`These cannot be read, so a rollback leaves them alone: ${some(unreadable)}.`);
    const state = {
      isWhole,
      head,
      trees,
      commit,
      untracked,
      spared: scope.spared,
      siblings,
      siblingBranches: branches,
      siblingFolders,
    };
    const checkpoint = new Checkpoint(repo, runDir, state, walk.manifest, contents, tracked);
    await outwaitClock(walk.manifest);
    signal.throwIfAborted();
    checkpoint.save();
    return { checkpoint, config };
  } catch (error) {
    contents.close();
    throw error;
  }
}
