// Takes the plan's work out of the workspace for a while. It is only renamed, so no byte is copied or lost.
import { chmodSync, mkdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { asUser, type User } from "../../command/user.js";
import { onDisk } from "../../core/bytes.js";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import { compare, type Difference, isFolder, isLeaf } from "../checkpoint/compare.js";
import { isKept } from "../checkpoint/manifest.js";
import { foldersAbove, isWithin, lstatOrNone } from "../disk.js";
import type { ChangeTracker } from "./tracker.js";

const cannotPutBack = (paths: readonly string[]): RunError =>
  new RunError("checkpoint-failed", `${some(paths)} cannot be put back as it was before the plan.`);

/** New objects do no harm, and the change's own are among them. */
function differencesOf({ checkpoint: { scope, manifest } }: ChangeTracker): Difference[] {
  return compare(scope, manifest, true).filter(({ path, was }) => was || !isWithin(`${scope.commonDir}/objects`, path));
}

/** Those that are in no folder which has come or gone as a whole. */
function outermost(differences: readonly Difference[]): Difference[] {
  const whole = new Set(differences.flatMap(({ path, was, now }) => (isFolder(was) && isFolder(now) ? [] : path)));
  return differences.filter(({ path }) => !foldersAbove(path).some((folder) => whole.has(folder)));
}

/**
 * Does `work` in the workspace as the run found it. Nothing may be running there. If it throws, the run must be rolled
 * back. After a kill, the folder that holds the plan's work is new in the git folder, and goes with the rollback.
 */
export async function asItWas<T>(tracker: ChangeTracker, user: User | undefined, work: () => Promise<T>): Promise<T> {
  const { checkpoint, checkOutput } = tracker;
  const { scope } = checkpoint;
  const differences = differencesOf(tracker);
  const unkept = differences.filter(({ was }) => isLeaf(was) && !isKept(was));
  if (unkept.length > 0) throw cannotPutBack(unkept.map(({ path }) => path));
  const isObject = ({ path }: Difference): boolean => isWithin(`${scope.commonDir}/objects`, path);
  const planned = outermost(differences).filter((each) => !isObject(each));
  const [home, stamps] = [`${scope.gitDir}/agent-run-aside`, new Map(checkOutput)];
  const fileOf = (path: string): string | Buffer => onDisk(scope.absolute(path));
  const isMoved = ({ was, now }: Difference): boolean => !!now && !(isFolder(was) && isFolder(now));
  const untracked = new Set(checkpoint.state.untracked);
  // A build cache outside the workspace goes by times, and would take each side's files for the other's.
  const touch = (): void => {
    for (const { path, was } of differences) {
      if (!isLeaf(was) || !(checkpoint.tracked.has(path) || untracked.has(path))) continue;
      ignoreFsError(
        () => lstatOrNone(scope.absolute(path))?.isFile() && utimesSync(fileOf(path), new Date(), new Date()),
      );
    }
  };

  let done = 0;
  const comeBack = (): void => {
    for (const [at, difference] of planned.slice(0, done).entries()) {
      const { path, was, now } = difference;
      if (now && !isMoved(difference)) chmodSync(fileOf(path), now.mode);
      else if (was) rmSync(fileOf(path), { recursive: true, force: true });
      if (isMoved(difference)) renameSync(fileOf(`${home}/${at}`), fileOf(path));
      if (now && stamps.get(path) === now.ctimeMs) stamps.set(path, lstatOrNone(scope.absolute(path))?.ctimeMs ?? 0);
    }
    touch();
  };

  asUser(user, () => mkdirSync(fileOf(home), { mode: 0o700 }));
  scope.spare(home);
  try {
    asUser(user, () => {
      for (const difference of planned) {
        if (isMoved(difference)) renameSync(fileOf(difference.path), fileOf(`${home}/${done}`));
        done++;
      }
    });
    const { left } = await checkpoint.putBack(differencesOf(tracker));
    if (left.length > 0) throw cannotPutBack(left);
    asUser(user, touch);
    checkOutput.clear();
    return await work();
  } finally {
    try {
      if (done === planned.length) await checkpoint.putBack(differencesOf(tracker));
      asUser(user, comeBack);
      checkOutput.clear();
      for (const [path, stamp] of stamps) checkOutput.set(path, stamp);
    } finally {
      scope.unspare(home);
      asUser(user, () => ignoreFsError(() => rmSync(fileOf(home), { recursive: true, force: true })));
    }
  }
}
