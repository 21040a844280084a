import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import type { Listener } from "../../core/events.js";
import type { RunResult } from "../../core/result.js";
import { lastLines, some } from "../../core/text.js";
import { refOf } from "../../workspace/checkpoint/stash.js";
import { describeChange } from "../../workspace/git/objects.js";
import { PATCH_FILE, type RunFiles } from "../result-folder.js";
import { type Moment, momentOf } from "../run.js";
import { watchLosses } from "./losses.js";
import { LARGEST_IN_PATCH, nextSavedPatch, type Patching, savePatch } from "./patches.js";

/** A filter that hangs must not hold the rollback up for good. */
const RECORD_TIME_MS = 120_000;

export interface Rollback extends Patching {
  readonly result: RunResult;
  readonly files?: Pick<RunFiles, "patch" | "folder">;
  /** Somebody may have been at work beside the plan. What is discarded is then saved, or at least named. */
  readonly isShared: boolean;
  readonly emit?: Listener;
}

/** Nothing that goes wrong with the record of a change keeps it from being rolled back. */
async function ifItWorks<T>({ warn }: Rollback, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(`No patch of the discarded change could be made: ${lastLines(messageOf(error), 1, 300)}`);
    return undefined;
  }
}

/** The patch is written first, so that a kill cannot lose it. But on a full disk, the workspace needs the room more. */
async function restoreWithPatch(rollback: Rollback, moment: Moment | undefined): Promise<string[]> {
  const { checkpoint, files, isShared, warn } = rollback;
  const save = async (): Promise<string | undefined> => {
    const file = files?.patch ?? (isShared && moment?.files.length ? nextSavedPatch(checkpoint) : undefined);
    if (file && moment) await savePatch(rollback, moment, file);
    return file;
  };
  let file = await ifItWorks(rollback, save);
  let left = await checkpoint.rollBack(moment?.differences);
  if (file && left.some((path) => checkpoint.manifest.get(path)?.content !== undefined) && existsSync(file)) {
    rmSync(file);
    left = await checkpoint.rollBack();
    file = await ifItWorks(rollback, save);
  }
  if (file && isShared && moment?.files.length) {
    const patch = files ? join(files.folder, PATCH_FILE) : file;
    warn(`The change that was discarded is saved, for git apply, in ${patch}`);
    rollback.emit?.({ type: "discarded", patch });
  }
  return left;
}

/** A folder that is not back speaks for all that is in it. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
}

function ownUp({ checkpoint: { runDir }, result }: Rollback, left: readonly string[]): void {
  const { id } = runDir.record;
  const remedy = runDir.needsRecovery
    ? `The checkpoint is kept as ${refOf(id)}. If something stood in the way, remove that and run "agent-run ` +
      `recover ${id}". An ignored file past checkpoint-budget, or a file of another worktree, was never kept.`
    : "The checkpoint was deleted with the git folder. Clone the repository again.";
  const message = `${result.error?.message ?? ""}\nThese are not as they were: ${some(outermost(left), 20)}. ${remedy}`;
  result.status = "rollback-incomplete";
  result.error = { code: "checkpoint-failed", ...result.error, message: message.trim() };
}

/** Puts everything back. Where that fails, the result says what is not back. Returns whether all is. */
export async function rollBack(rollback: Rollback): Promise<boolean> {
  const { checkpoint, result, isShared } = rollback;
  checkpoint.reopen();
  const signal = AbortSignal.timeout(RECORD_TIME_MS);
  const moment = await ifItWorks(rollback, () => momentOf({ ...rollback, signal }, LARGEST_IN_PATCH));
  result.changes = moment ? [...moment.files, ...moment.oversized].map(describeChange) : [];
  result.commits = [];
  const unnamed = (error: unknown): undefined =>
    void rollback.warn(`What the rollback discards beyond the patch could not be told: ${messageOf(error)}`);
  const nameLosses = isShared && moment ? await watchLosses(rollback, moment).catch(unnamed) : undefined;
  const left = await restoreWithPatch(rollback, moment).catch((error) => [`the workspace (${messageOf(error)})`]);
  await nameLosses?.().catch(unnamed);
  if (left.length > 0) ownUp(rollback, left);
  return left.length === 0;
}
