import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.js";
import type { Listener } from "../core/events.js";
import type { RunResult } from "../core/result.js";
import { lastLines, some } from "../core/text.js";
import { isFolder } from "../workspace/checkpoint/compare.js";
import { refOf } from "../workspace/checkpoint/stash.js";
import { litterTest } from "../workspace/litter.js";
import { describeChange } from "../workspace/objects.js";
import { listRefs } from "../workspace/refs.js";
import { LARGEST_IN_PATCH, nextSavedPatch, type Patching, savePatch } from "./patches.js";
import { PATCH_FILE, type RunFiles } from "./result-folder.js";
import { type Moment, momentOf } from "./run.js";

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

/** Files that were there and had been changed, but that no patch of this repository can hold. */
function outsideThePatch(
  { checkpoint: { scope, repo, tracked }, named }: Rollback,
  { differences, files, oversized }: Moment,
): string[] {
  const listed = new Set([...files, ...oversized].map(({ path }) => path));
  const isLitter = litterTest(repo.root, named);
  return differences
    .filter(({ path, was, now }) => was && !isFolder(was) && now && now.mtimeMs !== was.mtimeMs && !listed.has(path))
    .map(({ path }) => path)
    .filter((path) => !scope.isGits(path) && !isLitter(path) && !tracked.has(path));
}

/** A folder that is not back speaks for all that is in it. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
}

function ownUp({ checkpoint: { store }, result }: Rollback, left: readonly string[]): void {
  const { id } = store.record;
  const remedy = store.needsRecovery
    ? `The checkpoint is kept as ${refOf(id)}. If something stood in the way, remove that and run "agent-run recover ${id}". ` +
      "An ignored file past checkpoint-budget, or a file of another worktree, was never kept."
    : "The checkpoint was deleted with the git folder. Clone the repository again.";
  const message = `${result.error?.message ?? ""}\nThese are not as they were: ${some(outermost(left), 20)}. ${remedy}`;
  result.status = "rollback-incomplete";
  result.error = { code: "checkpoint-failed", ...result.error, message: message.trim() };
}

/** Puts everything back. Where that fails, the result says what is not back. Returns whether all is. */
export async function rollBack(rollback: Rollback): Promise<boolean> {
  const { checkpoint, result, isShared, warn } = rollback;
  checkpoint.reopen();
  const signal = AbortSignal.timeout(RECORD_TIME_MS);
  const moment = await ifItWorks(rollback, () => momentOf({ ...rollback, signal }, LARGEST_IN_PATCH));
  result.changes = moment ? [...moment.files, ...moment.oversized].map(describeChange) : [];
  result.commits = [];
  const mayDropRefs = isShared && moment?.differences.some(({ path }) => /\/(refs|reftable|packed-refs)\b/.test(path));
  const refs = mayDropRefs ? await listRefs(checkpoint.repo) : [];
  const unsaved = isShared && moment ? outsideThePatch(rollback, moment) : [];

  const left = await restoreWithPatch(rollback, moment).catch((error) => [`the workspace (${messageOf(error)})`]);

  const kept = new Set(refs.length > 0 ? await listRefs(checkpoint.repo) : []);
  const dropped = refs.filter((ref) => !kept.has(ref)).map((ref) => ref.replace(/ (\w{12})\w+$/, " at $1"));
  if (dropped.length > 0)
    warn(`The rollback discarded these, and git branch or git stash apply can bring them back: ${some(dropped)}.`);
  if (unsaved.length > 0)
    warn(`These ignored or nested files had been changed too, and no patch has that: ${some(unsaved, 5)}.`);
  if (left.length > 0) ownUp(rollback, left);
  return left.length === 0;
}
