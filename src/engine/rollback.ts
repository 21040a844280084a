import { join } from "node:path";
import { messageOf } from "../core/errors.js";
import type { Listener } from "../core/events.js";
import type { RunResult } from "../core/result.js";
import { lastLines, some } from "../core/text.js";
import type { Difference } from "../workspace/checkpoint/compare.js";
import { refOf } from "../workspace/checkpoint/stash.js";
import { describeChange } from "../workspace/objects.js";
import { LARGEST_IN_PATCH, nextSavedPatch, type Patching, savePatch } from "./patches.js";
import { PATCH_FILE, type RunFiles } from "./result-folder.js";
import { momentOf } from "./run.js";

export interface Rollback extends Patching {
  readonly result: RunResult;
  readonly files?: Pick<RunFiles, "patch" | "folder">;
  /** Somebody may have been at work beside the plan. What is discarded is then saved, and its place is told. */
  readonly isShared: boolean;
  readonly emit?: Listener;
}

/** Notes the change, and keeps it as a patch. Returns what differs, unless that could not be worked out. */
async function keepRecord(rollback: Rollback): Promise<readonly Difference[] | undefined> {
  const { checkpoint, result, files, isShared, warn } = rollback;
  try {
    const moment = await momentOf(rollback, LARGEST_IN_PATCH);
    const changes = [...moment.files, ...moment.oversized];
    result.changes = changes.map(describeChange);
    const file = files?.patch ?? (isShared && changes.length > 0 ? nextSavedPatch(checkpoint) : undefined);
    if (file) await savePatch(rollback, moment, file);
    if (file && isShared && moment.files.length > 0) {
      const patch = files ? join(files.folder, PATCH_FILE) : file;
      warn(`The change that was discarded is saved, for git apply, in ${patch}`);
      rollback.emit?.({ type: "discarded", patch });
    }
    return moment.differences;
  } catch (error) {
    warn(`No patch of the discarded change could be made: ${lastLines(messageOf(error), 1, 300)}`);
    return undefined;
  }
}

/** A folder that is not back speaks for all that is in it. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
}

/** Puts everything back. Where that fails, the result says what is not back. Returns whether all is. */
export async function rollBack(rollback: Rollback): Promise<boolean> {
  const { checkpoint, result } = rollback;
  const { store } = checkpoint;
  const differences = await keepRecord(rollback);
  result.commits = [];
  const left = await checkpoint.rollBack(differences).catch((error) => [`the workspace (${messageOf(error)})`]);
  if (left.length === 0) return true;

  const { id } = store.record;
  const remedy = store.needsRecovery
    ? `The checkpoint is kept as ${refOf(id)}. If something stood in the way, remove that and run "agent-run recover ${id}". ` +
      "An ignored file past checkpoint-budget was never kept: make it again."
    : "The checkpoint was deleted with the git folder. Clone the repository again.";
  const message =
    `${result.error?.message ?? ""}\nThese are not as they were: ${some(outermost(left), 20)}. ${remedy}`.trim();
  result.status = "rollback-incomplete";
  result.error = { code: "checkpoint-failed", ...result.error, message };
  return false;
}
