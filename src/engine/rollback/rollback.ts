import { rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import type { Listener } from "../../core/events.js";
import type { ErrorReport, RunResult } from "../../core/result.js";
import { lastLines, some } from "../../core/text.js";
import { LARGEST_IN_PATCH, nextSavedPatch, savePatch } from "../../workspace/change/patch.js";
import { type Snapshot, takeSnapshot } from "../../workspace/change/snapshot.js";
import type { ChangeTracker } from "../../workspace/change/tracker.js";
import type { RunDir } from "../../workspace/checkpoint/run-dir.js";
import { refOf } from "../../workspace/checkpoint/stash.js";
import type { Blobs } from "../../workspace/git/blobs.js";
import { describeChange, type FileChange } from "../../workspace/git/version.js";
import { PATCH_FILE, type RunFiles } from "../result-folder.js";
import { watchLosses } from "./losses.js";

/** A filter that hangs must not hold the rollback up for good. */
const RECORD_TIME_MS = 120_000;

export interface RollbackOptions {
  readonly tracker: ChangeTracker;
  readonly blobs: Blobs;
  readonly files?: Pick<RunFiles, "patch" | "folder">;
  /** Unless it is set, somebody may have been at work beside the plan. What is discarded is then saved, or named. */
  readonly exclusive?: boolean;
  /** For the patch: what the run's commits change, and the work tree does not show. */
  readonly notOnDisk?: readonly FileChange[];
  readonly emit?: Listener;
  warn(warning: string): void;
}

/** It has a status and an error if not everything is back. */
export type RolledBack = Pick<RunResult, "changes"> & Partial<RunResult> & { readonly isSettled: boolean };

/** Nothing that goes wrong with the record of a change keeps it from being rolled back. */
async function ifItWorks<T>({ warn }: RollbackOptions, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(`No patch of the discarded change could be made: ${lastLines(messageOf(error), 1, 300)}`);
    return undefined;
  }
}

/** The patch is written first, so that a kill cannot lose it. But on a full disk, the workspace needs the room more. */
async function restoreWithPatch(options: RollbackOptions, snapshot: Snapshot | undefined): Promise<string[]> {
  const { tracker, blobs, files, exclusive, notOnDisk = [], warn } = options;
  const { checkpoint } = tracker;
  const shown = new Set(snapshot?.files.map(({ path }) => path));
  const change = snapshot && {
    ...snapshot,
    files: [...snapshot.files, ...notOnDisk.filter(({ path }) => !shown.has(path))],
  };
  const isWanted = !exclusive && !!change?.files.length;
  const save = async (): Promise<string | undefined> => {
    const file = files?.patch ?? (isWanted ? nextSavedPatch(checkpoint) : undefined);
    if (file && change) (await savePatch(tracker, change, file, blobs)).forEach(warn);
    return file;
  };
  let file = await ifItWorks(options, save);
  let left = await checkpoint.rollBack(snapshot?.differences);
  if (left.some((path) => checkpoint.manifest.get(path)?.content !== undefined)) {
    // A fresh walk also finds the objects that were stored for the patch.
    if (file) rmSync(file, { force: true });
    left = await checkpoint.rollBack();
    file = await ifItWorks(options, save);
  }
  if (file && isWanted) {
    const patch = files ? join(files.folder, PATCH_FILE) : file;
    warn(`The change that was discarded is saved, for git apply, in ${patch}`);
    options.emit?.({ type: "discarded", patch });
  }
  return left;
}

function whatIsNotBack({ record: { id }, needsRecovery }: RunDir, left: readonly string[]): string {
  const remedy = needsRecovery
    ? `The checkpoint is kept as ${refOf(id)}. If something stood in the way, remove that and run "agent-run ` +
      `recover ${id}". An ignored file past checkpoint-budget, or a file of another worktree, was never kept.`
    : "The checkpoint was deleted with the git folder. Clone the repository again.";
  // A folder that is not back speaks for all that is in it.
  const all = new Set(left);
  const outermost = left.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
  return `These are not as they were: ${some(outermost, 20)}. ${remedy}`;
}

/** Puts everything back, and never throws. `cause` is the error that has led here. */
export async function rollBack(options: RollbackOptions, cause?: ErrorReport): Promise<RolledBack> {
  const { tracker, exclusive, warn } = options;
  tracker.checkpoint.reopen();
  const snapshot = await ifItWorks(options, () =>
    takeSnapshot(tracker, AbortSignal.timeout(RECORD_TIME_MS), LARGEST_IN_PATCH),
  );
  const changes = snapshot ? [...snapshot.files, ...snapshot.oversized].map(describeChange) : [];
  const unnamed = (error: unknown): undefined =>
    void warn(`What the rollback discards beyond the patch could not be told: ${messageOf(error)}`);
  const nameLosses = !exclusive && snapshot ? await watchLosses(tracker, snapshot, warn).catch(unnamed) : undefined;
  const left = await restoreWithPatch(options, snapshot).catch((error) => [`the workspace (${messageOf(error)})`]);
  await nameLosses?.().catch(unnamed);
  if (left.length === 0) return { changes, isSettled: true };
  const message = `${cause?.message ?? ""}\n${whatIsNotBack(tracker.checkpoint.runDir, left)}`.trim();
  return {
    changes,
    isSettled: false,
    status: "rollback-incomplete",
    error: { code: "checkpoint-failed", ...cause, message },
  };
}
