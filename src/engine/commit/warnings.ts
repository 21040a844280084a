// Names what the plan did or the checks could see, and a fresh checkout will not have.
import { some } from "../../core/text.js";
import { changedByCheckout, hiddenEarlierWork } from "../../workspace/change/checkout-view.js";
import { outermostNew } from "../../workspace/checkpoint/compare.js";
import { movesAmong } from "../../workspace/checkpoint/moved.js";
import { lstatOrNone } from "../../workspace/disk.js";
import type { Run } from "../run.js";
import type { Settled } from "./settle.js";

/** The ignored files that the plan wrote. Without checks, only those count that it can hardly have meant as output. */
async function ignoredFiles({ tracker }: Run, { snapshot, leftOut }: Settled, isTested: boolean): Promise<string[]> {
  const { checkpoint, written, claimed } = tracker;
  const moves = movesAmong(snapshot.differences);
  const isMeant = (path: string): boolean => written.has(path) || checkpoint.tracked.has(moves.get(path) ?? "");
  const present = leftOut.ignored.flatMap(({ path, now }) => (now ? path : []));
  const earlier = claimed.size > 0 ? await tracker.earlierWork() : undefined;
  const isKnown = (path: string): boolean => !!earlier?.paths.has(path) || checkpoint.tracked.has(path);
  const isOnDisk = (path: string): boolean => lstatOrNone(checkpoint.scope.absolute(path))?.isDirectory() === false;
  return [
    ...present.filter(isMeant),
    ...outermostNew(isTested ? present.filter((path) => !isMeant(path)) : [], snapshot.differences, snapshot.files),
    ...[...claimed].filter((path) => !isKnown(path) && !snapshot.touched.has(path)),
    ...snapshot.files.flatMap(({ path, after }) => (!after && isOnDisk(path) ? path : [])), // After git rm --cached.
  ];
}

export async function warnOfWhatIsLeftOut(run: Run, settled: Settled, isTested: boolean): Promise<void> {
  const { options, tracker } = run;
  const { snapshot, leftOut, staged, toCommit, inHead } = settled;
  const tell = (paths: readonly string[], sentence: (names: string) => string): void => {
    if (paths.length > 0) run.warn(sentence(some(paths)));
  };
  tell(
    [...leftOut.nested.keys()],
    (names) => `The files changed inside ${names} belong to another repository, so no patch of this one has them.`,
  );
  if (!isTested && !options.commit && snapshot.files.length > 0) return;
  const seen = isTested ? ", although the tests could see it" : "";
  tell(
    await ignoredFiles(run, settled, isTested),
    (names) => `The plan wrote ${names}, which git ignores, so that is no part of the change${seen}.`,
  );
  if (!isTested && !options.commit) return;
  const earlier = await tracker.earlierWork();
  const isLeftStaged = (path: string): boolean =>
    earlier.has(path) && !toCommit.has(path) && snapshot.visibility.index?.versions.get(path) !== inHead.get(path);
  tell(
    options.commit ? staged.filter(isLeftStaged) : [],
    (names) => `The plan staged ${names}, but that is earlier work, so it is not committed.`,
  );
  if (!isTested) return;
  tell(
    [...[...earlier.paths].filter(earlier.has), ...(await hiddenEarlierWork(tracker, snapshot))],
    (names) => `The tests ran with earlier uncommitted work, which is no part of the change: ${names}.`,
  );
  tell(leftOut.artifacts, (names) => `The tests could see ${names}, which was left out as a build artifact.`);
  tell(leftOut.emptyFolders, (names) => `The tests could see the empty folder ${names}, which git does not record.`);
  tell(
    await changedByCheckout(tracker, settled),
    (names) => `A checkout will have other bytes in ${names} than the tests saw, by git's line ends or filters.`,
  );
}
