// Takes a checkpoint. It starts narrow, and records each path just before a file step writes it. A command can write
// anywhere, so before the first one it is widened to the whole workspace.

import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Environment } from "../../command/environment.js";
import type { User } from "../../command/user.js";
import { pause } from "../../core/duration.js";
import { RunError, toRunError } from "../../core/errors.js";
import { type ConfigEntry, readConfig } from "../git/config.js";
import { createPrivateGit, privateGit } from "../git/private-git.js";
import { headOf, type Repository } from "../git/repository.js";
import { Checkpoint, clearAway } from "./checkpoint.js";
import { isFolder } from "./compare.js";
import { ContentStore } from "./content-store.js";
import { blobTest, keepBytes } from "./keep.js";
import { type Manifest, tickOf } from "./manifest.js";
import { handOver, makeObjectFolders, ownersFileIn } from "./owners.js";
import { newRunId, RunDir, type Slot } from "./run-dir.js";
import { nothingScanned, type Scan, scan } from "./scan.js";
import { Scope } from "./scope.js";
import { branchesOf, foldersOf, siblingsOf } from "./siblings.js";
import { commitStash, copyIndex, refOf, writeTrees } from "./stash.js";

export interface CheckpointOptions {
  readonly storeDir: string;
  readonly slot?: Slot;
  /** Absolute paths that the run itself writes. */
  readonly spared: readonly string[];
  readonly budgetBytes: number;
  /** Gets the workspace, from when the checkpoint is widened until it is closed. */
  readonly user?: User;
  /** The one that the plan's commands start from. */
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/** A write leaves no trace in the tick of the clock in which the file was last written. So let that tick pass. */
export async function outwaitClock(manifest: Manifest): Promise<void> {
  let newest = 0;
  for (const { ctimeMs } of manifest.values()) newest = Math.max(newest, ctimeMs);
  const tickMs = tickOf(newest);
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

function failedCheckpoint(thrown: unknown): RunError {
  const error = toRunError(thrown);
  const isOutside = error.code === "file-error" || error.code === "git-error";
  return isOutside ? new RunError("checkpoint-failed", `The checkpoint could not be taken. ${error.message}`) : error;
}

/** Makes the folder of a new run, unless another run has the workspace or has left it half done. */
async function lock(repo: Repository, { storeDir, slot, user }: CheckpointOptions): Promise<RunDir> {
  const { git, ...location } = repo;
  const id = newRunId();
  for (let tries = 0; tries < 3; tries++) {
    const runDir = RunDir.create(
      storeDir,
      {
        id,
        uid: user?.uid,
        location,
        scratch: join(tmpdir(), `agent-run-${id}`),
      },
      slot,
    );
    if (runDir) return runDir;
    const dead = RunDir.takeOver(storeDir, slot);
    if (dead?.needsRecovery) {
      dead.disown();
      throw new RunError(
        "recovery-needed",
        'An earlier run was killed here, and has not been put back. Run "agent-run recover" first.',
      );
    }
    if (dead) await clearAway(repo, dead);
  }
  throw new RunError(
    "workspace-busy",
    `The lock ${join(storeDir, "run")} cannot be taken. If no run is at work here, remove that folder.`,
  );
}

/** Locks the workspace. Writes neither to the work tree nor to the user's index. Also returns git's settings. */
export async function takeCheckpoint(
  repo: Repository,
  options: CheckpointOptions,
): Promise<{ checkpoint: Checkpoint; config: ConfigEntry[] }> {
  const { signal, user, env } = options;
  let runDir: RunDir | undefined;
  try {
    runDir = await lock(repo, options);
    const { folder, home, record } = runDir;
    const [config, head] = await together([readConfig(repo.git), headOf(repo.git)]);
    const index = runDir.path("index");
    createPrivateGit(
      repo,
      runDir.path("git"),
      config,
      user && { uid: user.uid, env, onceExists: ownersFileIn(folder) },
    );
    copyIndex(repo, index);
    const git = privateGit(repo, runDir.path("git")).with({ GIT_INDEX_FILE: index }, { signal });
    const stash = async (): Promise<Pick<Checkpoint["state"], "trees" | "commit">> => {
      const trees = await writeTrees(git, index).finally(() => signal.throwIfAborted());
      const commit = await commitStash(git, folder, trees, head);
      await repo.git.bytes(["update-ref", refOf(record.id), commit]);
      return { trees, commit };
    };
    const [stashed, untracked] = await together([
      stash(),
      git.list(["ls-files", "-z", "--others", "--exclude-standard"]),
    ]);
    signal.throwIfAborted();
    const scope = new Scope(repo, []);
    const spared = [home, ...options.spared].map((path) => scope.pathOf(path));
    const alone = { siblings: [], siblingBranches: [], siblingFolders: [] };
    const state = { isWhole: false, head, ...stashed, untracked, spared, ...alone };
    const checkpoint = new Checkpoint(repo, runDir, state, new Map(), new ContentStore(folder));
    checkpoint.save(state, checkpoint.manifest);
    return { checkpoint, config };
  } catch (error) {
    if (runDir) await clearAway(repo, runDir).catch(() => {}); // The first fault is the one to tell.
    throw failedCheckpoint(error);
  }
}

/** The scan's paths around those that were recorded before a file step wrote them, parents first. */
function merge({ known, manifest, found }: Scan): Manifest {
  if (known.size === 0) return manifest;
  const merged: Manifest = new Map([...manifest].slice(0, 1));
  for (const [path, entry] of known) {
    const hasAllNames = isFolder(entry) && !found.unreadable.includes(`${path}/`);
    merged.set(path, hasAllNames ? { ...entry, content: true } : entry);
  }
  for (const [path, entry] of manifest) if (!known.has(path)) merged.set(path, entry);
  return merged;
}

/** Records all that is not recorded yet. Returns the paths that cannot be read. */
export async function widen(
  checkpoint: Checkpoint,
  { budgetBytes, user, signal }: CheckpointOptions,
): Promise<string[]> {
  const { repo, scope, state, runDir, manifest: known } = checkpoint;
  if (state.isWhole) return [];
  try {
    const siblings = siblingsOf(repo);
    const siblingFolders = foldersOf(repo, siblings).filter((folder) => existsSync(folder));
    for (const folder of siblingFolders) scope.spare(scope.pathOf(folder));
    const walk: Scan = { scope, known, manifest: new Map(), found: nothingScanned(), signal };
    const index = runDir.path("index");
    const { tracked } = checkpoint;
    // Once a step has changed attributes, git can no longer tell which files it had converted.
    const trustsBlobs = ![...known.keys()].some((path) => basename(path) === ".gitattributes");
    const [hasBlob, siblingBranches] = await together([
      trustsBlobs ? blobTest(checkpoint.git.with({ GIT_INDEX_FILE: index }, { signal }), index, tracked) : undefined,
      branchesOf(repo, siblings),
      scan(walk, ".", scope.commonDir),
    ]);
    if (user) makeObjectFolders(repo.commonDir);
    await scan(walk, scope.commonDir, "");
    keepBytes(walk, checkpoint.contents, { hasBlob, tracked, untracked: new Set(state.untracked), budgetBytes });
    if (user) handOver(walk, user, runDir.folder);
    await outwaitClock(walk.manifest);
    signal.throwIfAborted();
    const whole = { ...state, isWhole: true, spared: scope.spared, siblings, siblingBranches, siblingFolders };
    checkpoint.save(whole, merge(walk));
    return walk.found.unreadable;
  } catch (error) {
    throw failedCheckpoint(error);
  }
}
