// Where an undo would lose something, or do less than it seems to, it is refused or says so.
import { rmSync } from "node:fs";
import { RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import { nextSavedPatch, savePatch } from "../../workspace/change/patch.js";
import type { FileChange } from "../../workspace/git/objects.js";
import { branchIn } from "../../workspace/git/refs.js";
import type { Prepared } from "../commit/prepare.js";
import type { Run } from "../run.js";
import { cannotUndo, type UndoRecord } from "./records.js";

/** Returns a warning of the files that lack the run's change. On another branch, the run is likely not there at all. */
export function checkAbsent(
  { options }: Run,
  record: UndoRecord,
  back: readonly FileChange[],
  folder: string,
): string[] {
  const changing = new Set(back.map(({ path }) => path));
  const absent = some(record.files.flatMap(({ path }) => (changing.has(path) ? [] : path)));
  if (!absent) return [];
  if (record.branch && record.branch !== branchIn(options.repo.gitDir)) {
    throw new RunError(
      "patch-failed",
      `The last run was on the branch ${record.branch}, and what it did to ${absent} is not here. Switch to that ` +
        `branch to undo it. To go on with the run before it, remove ${folder}`,
    );
  }
  return [`The run's change to ${absent} was gone already. If it was moved or stashed, it is still there.`];
}

/** The undo's commit must revert all of the run, and hold nothing else. */
export function checkCommit({ onlyInGit = [], replacedWork = [] }: UndoRecord): void {
  if (replacedWork.length > 0) {
    throw new RunError(
      "uncommitted-changes",
      `The undo brings back work in ${some(replacedWork)} that was not committed, and a commit would take that along. Undo without a commit.`,
    );
  }
  if (onlyInGit.length > 0) {
    throw new RunError(
      "incomplete-change",
      `The run changed ${some(onlyInGit)} in git alone, and an undo changes only files. Use git revert, or undo without a commit.`,
    );
  }
}

/** Returns a warning of the files that are staged as the run left them. */
export async function checkStaged({ tracker }: Run, { state, change }: Prepared): Promise<string[]> {
  if (change) return []; // The commit brings the index along.
  const { staged, committed } = await tracker.earlierWork();
  const paths = state.snapshot.files.flatMap(({ path, before }) =>
    staged.get(path) === before && before !== committed.get(path) ? path : [],
  );
  if (paths.length === 0) return [];
  return [`The index still has the run's change to ${some(paths)}. To keep it out of your next commit, git add those.`];
}

/** Saves what the undo removes, and returns a warning that says where. */
export async function saveRemoved({ tracker, options }: Run, { state }: Prepared, folder: string): Promise<string[]> {
  const present = state.snapshot.files.filter(({ before }) => before);
  if (present.length === 0) return [];
  const file = nextSavedPatch(tracker.checkpoint);
  const leftOut = await savePatch(tracker.checkpoint, { files: present }, file, options.secrets);
  if (leftOut.length === 0)
    return [`In case the run had copied an ignored file, git apply -R ${file} brings back what the undo has removed.`];
  rmSync(file);
  throw cannotUndo("its files may hold the only copy of an ignored one, and no patch can keep them all", folder);
}
