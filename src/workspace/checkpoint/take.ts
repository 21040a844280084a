// Takes a checkpoint. It starts narrow, and records each path just before a file step writes it. A command can write
// anywhere, so before the first one it is widened to the whole workspace.

import { existsSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Environment } from "../../command/environment.js";
import type { User } from "../../command/user.js";
import { RunError, toRunError } from "../../core/errors.js";
import { pause } from "../../core/signals.js";
import { together } from "../../core/together.js";
import { type ConfigEntry, readConfig } from "../git/config.js";
import { orElse } from "../git/git.js";
import { createPrivateGit, privateGit } from "../git/private-git.js";
import { readRefs } from "../git/refs.js";
import { type Repository, readHead } from "../git/repository.js";
import type { RecordPlace } from "../records/open.js";
import { Checkpoint, ROOM_FILE } from "./checkpoint.js";
import { isFolder } from "./compare.js";
import { ContentStore } from "./content-store.js";
import { blobTest, keepBytes } from "./keep.js";
import { clearAway, release } from "./leave.js";
import { lockWorkspace } from "./lock.js";
import { absent, type Manifest, tickOf } from "./manifest.js";
import { handOver, makeObjectFolders, ownersFileIn } from "./owners.js";
import type { RunDir, Slot } from "./run-dir.js";
import { nothingScanned, type Scan, scan } from "./scan.js";
import { Scope } from "./scope.js";
import { branchesOf, foldersOf, siblingsOf } from "./siblings.js";
import { copyIndex, draftStash, refOf, storeStash, writeTrees } from "./stash.js";

const ROOM_BYTES = 256 * 1024;

export interface CheckpointOptions {
  readonly storeDir: string;
  readonly slot?: Slot;
  /** Absolute paths that the run itself writes. */
  readonly spared: readonly string[];
  readonly budgetBytes: number;
  /** Set unless nobody else is at work in the workspace. */
  readonly records?: RecordPlace;
  /** Set if it is likely to be widened. */
  readonly expectsCommands?: boolean;
  /** Gets the workspace, from when the checkpoint is widened until it is closed. */
  readonly user?: User;
  /** The one that the plan's commands start from. */
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/** A write leaves no trace in the tick of the clock in which the file was last written. So let that tick pass. */
export async function waitForNextTick(manifest: Manifest): Promise<void> {
  let newest = 0;
  for (const { ctimeMs } of manifest.values()) newest = Math.max(newest, ctimeMs);
  const tickMs = tickOf(newest);
  const waitMs = Math.min(newest + tickMs - Date.now(), tickMs);
  if (waitMs > 0) await pause(waitMs);
}

function failedCheckpoint(thrown: unknown): RunError {
  const error = toRunError(thrown);
  const isOutside = error.code === "file-error" || error.code === "git-error";
  return isOutside ? new RunError("checkpoint-failed", `The checkpoint could not be taken. ${error.message}`) : error;
}

/** Locks the workspace, by making the run's folder. */
export const lock = (repo: Repository, { storeDir, slot, user }: CheckpointOptions): Promise<RunDir> =>
  lockWorkspace(repo, storeDir, slot, user).catch((error) => Promise.reject(failedCheckpoint(error)));

/** If it fails, it frees the lock. Writes neither to the work tree nor to the user's index. Also returns git's settings. */
export async function takeCheckpoint(
  repo: Repository,
  runDir: RunDir,
  options: CheckpointOptions,
): Promise<{ checkpoint: Checkpoint; config: ConfigEntry[] }> {
  const { signal, user, env } = options;
  let hasRef = false;

  try {
    const { folder, home } = runDir;
    const [config, head] = await together([readConfig(repo.git), readHead(repo.git)]);
    const index = runDir.path("index");
    createPrivateGit(
      repo,
      runDir.path("git"),
      config,
      user && { uid: user.uid, env, onceExists: ownersFileIn(folder) },
    );
    copyIndex(repo, index);
    const git = privateGit(repo, runDir.path("git")).with({ GIT_INDEX_FILE: index }, { signal });
    const [trees, untracked] = await together([
      writeTrees(git, index, head.tree),
      git.list(["ls-files", "-z", "--others", "--exclude-standard"]),
    ]);
    signal.throwIfAborted();
    const stash = { trees, commit: draftStash(folder, trees, head.commit) };

    // Only the ref keeps uncommitted work from git gc. In a clean workspace, it can wait for a command.
    const needsRef = options.expectsCommands || trees.work !== trees.head || trees.index !== trees.head;
    if (needsRef) {
      hasRef = true;
      await storeStash(git, folder);
      await repo.git.bytes(["update-ref", refOf(runDir.record.id), stash.commit]);
    }

    const scope = new Scope(repo, []);
    const spared = [home, ...options.spared].map((path) => scope.pathOf(path));
    const alone = { siblings: [], siblingBranches: [], siblingFolders: [] };
    const state = { isWhole: false, head: head.commit, headRef: head.ref, ...stash, untracked, spared, ...alone };
    const checkpoint = new Checkpoint(repo, runDir, state, new Map(), new ContentStore(folder), hasRef);
    checkpoint.save(state, checkpoint.manifest);
    checkpoint.records = options.records;
    if (options.records) checkpoint.uncommitted = new Set((await checkpoint.toHead()).map(({ path }) => path));
    return { checkpoint, config };
  } catch (error) {
    if (hasRef)
      await clearAway(repo, runDir).catch(() => {}); // The first fault is the one to tell.
    else release(repo, runDir);
    throw failedCheckpoint(error);
  }
}

/** The paths that were recorded before a file step wrote them stay as they were then. */
function keepKnown({ known, manifest, found }: Scan): void {
  for (const [path, entry] of known) {
    const hasAllNames = isFolder(entry) && !found.unreadable.includes(`${path}/`);
    manifest.set(path, hasAllNames ? { ...entry, content: true } : entry);
  }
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

    const index = runDir.path("index");
    const { tracked } = checkpoint;
    // The root and the known paths have their places from the start, so that parents come first.
    const manifest: Manifest = new Map([[".", absent()], ...known]);
    const walk: Scan = { scope, known, manifest, found: nothingScanned(), signal };
    // Once a step has changed attributes, git can no longer tell which files it had converted.
    const trustsBlobs = ![...known.keys()].some((path) => basename(path) === ".gitattributes");
    const [hasBlob, siblingBranches, refs] = await together([
      trustsBlobs ? blobTest(checkpoint.git.with({ GIT_INDEX_FILE: index }, { signal }), index, tracked) : undefined,
      branchesOf(repo, siblings),
      checkpoint.records && readRefs(repo.git).then(Object.fromEntries, orElse(undefined)),
      scan(walk, ".", scope.commonDir),
      checkpoint.hasRef || checkpoint.pin(),
      checkpoint.toHead(), // A command could prune the trees that this compares.
    ]);

    if (!isFolder(manifest.get("."))) throw new RunError("file-error", `${repo.root} is gone.`);
    if (user) makeObjectFolders(repo.commonDir);
    await scan(walk, scope.commonDir, "");
    keepBytes(checkpoint, walk, { hasBlob, budgetBytes });
    if (user) handOver(walk, user, runDir.folder);
    await waitForNextTick(manifest);
    signal.throwIfAborted();
    const whole = { ...state, isWhole: true, spared: scope.spared, siblings, siblingBranches, siblingFolders, refs };
    keepKnown(walk);
    if (checkpoint.records) writeFileSync(runDir.path(ROOM_FILE), Buffer.alloc(ROOM_BYTES));
    checkpoint.save(whole, manifest);
    if (checkpoint.records) checkpoint.syncManifest();
    return walk.found.unreadable;
  } catch (error) {
    throw failedCheckpoint(error);
  }
}
