// Takes back the last run in a work tree, as a transaction of its own.
import { messageOf, RunError } from "../../core/errors.js";
import type { ChangedFile, RunResult } from "../../core/result.js";
import { storeDirOf } from "../../workspace/checkpoint/checkpoint.js";
import { lstatOrNone } from "../../workspace/disk.js";
import { describeChange } from "../../workspace/git/objects.js";
import type { RunOptions } from "../options.js";
import { Transaction } from "../transaction.js";
import { layOutRecord } from "./lay-out.js";
import { readRecord, UndoRecords } from "./records.js";
import { undoStep } from "./step.js";

/** The run has passed its checks and its limits, or had none. Its undo only brings back what was there before. */
const AS_IT_WAS = {
  verify: "none",
  fix: [],
  checks: [],
  commitMode: "single",
  maxFiles: Number.POSITIVE_INFINITY,
  maxBytes: Number.POSITIVE_INFINITY,
  undoable: false,
} as const;

const nothingToUndo = (): RunError =>
  new RunError(
    "nothing-to-undo",
    "No applied run is left to undo in this work tree. The last ten are kept; for older ones, use git.",
  );

/** Throws only while nothing has changed. */
export async function undoLast(given: RunOptions): Promise<RunResult> {
  const repo = { ...given.repo, cwd: given.repo.root };
  const records = new UndoRecords(storeDirOf(repo));
  if (!records.newest) throw nothingToUndo();
  const transaction = await Transaction.begin({ ...given, ...AS_IT_WAS, repo });
  const { tracker, warn } = transaction.run;
  const { checkpoint } = tracker;
  const folder = records.newest; // Only now can no other run come between.
  let [title, uncommitted]: [string | undefined, ChangedFile[]] = [undefined, []];
  try {
    if (!folder) throw nothingToUndo();
    const record = readRecord(folder);
    const laidOut = checkpoint.runDir.path("undo-files");
    const whole = await layOutRecord(checkpoint, folder, record.files, laidOut);
    title = record.title ? `Revert "${record.title}"` : "agent-run: undo the last run";
    const brief = { format: "diff", title } as const;
    await transaction.runStep(
      await undoStep({ diff: "", whole }, { root: repo.root, laidOut, folders: record }),
      brief,
    );
    // They come back as they were: somebody's own, and in no commit.
    const untracked = new Set(record.files.flatMap(({ path, wasUntracked }) => (wasUntracked ? path : [])));
    uncommitted = whole
      .filter(({ path, before }) => given.commit && !before && untracked.has(path))
      .map(describeChange);
    for (const { path } of uncommitted)
      tracker.checkOutput.set(path, lstatOrNone(checkpoint.scope.absolute(path))?.ctimeMs ?? 0);
    await transaction.prepare(brief);
    if (!given.dryRun) await transaction.keep();
    record.warnings.forEach(warn);
  } catch (error) {
    transaction.fail(error);
  } finally {
    await transaction.close();
  }
  const result = { ...transaction.result(), title };
  if (result.error) return result;
  try {
    if (folder && !given.dryRun) records.drop(folder);
  } catch (error) {
    result.warnings.push(
      `The run's record could not be removed, so the next undo will find nothing to change: ${messageOf(error)}`,
    );
  }
  const changes = [...result.changes, ...uncommitted].sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    ...result,
    changes,
    status: result.status === "no-changes" && changes.length > 0 ? "applied" : result.status,
  };
}
