// For a run that publishes, checks see a commit as a fresh clone has it. That is made in place, where the packages are.
import { holdsPackages } from "../../verify/projects/index.js";
import { treeAt } from "../../verify/tree.js";
import { withPlanSetAside } from "../../workspace/change/set-aside.js";
import type { Snapshot } from "../../workspace/change/snapshot.js";
import { foldersAbove, lstatOrNone } from "../../workspace/disk.js";
import type { Change } from "../../workspace/git/commits.js";
import type { Run } from "../run.js";

/** Tells the paths of installed packages. A folder that has committed files is the project's own, as Go's vendor can be. */
function packageTest({ options, tracker }: Run, { files }: Snapshot): (path: string) => boolean {
  const { scope, tracked } = tracker.checkpoint;
  const committed = new Set([...tracked.keys(), ...files.map(({ path }) => path)].flatMap(foldersAbove));
  const tree = treeAt(options.repo.root, options.sandbox.user);
  const known = new Map<string, boolean>();
  const isPackages = (folder: string): boolean => {
    const answer =
      known.get(folder) ?? (!committed.has(folder) && !scope.isGits(folder) && holdsPackages(folder, tree));
    known.set(folder, answer);
    return answer;
  };
  return (path) =>
    foldersAbove(path).some(isPackages) || (!!lstatOrNone(scope.absolute(path))?.isDirectory() && isPackages(path));
}

/**
 * Does `work` on the last commit of a change, beside which only installed packages and ignored files from before the run
 * remain. Without a change, it does that on the commit that the run began on, with the packages of that time.
 */
export function onCommit<T>(
  run: Run,
  snapshot: Snapshot,
  change: Change | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const { options, tracker, config } = run;
  const { git, state } = tracker.checkpoint;
  const isPackage = packageTest(run, snapshot);
  const planned = new Set(snapshot.differences.filter(({ now }) => change && now).map(({ path }) => path));
  return withPlanSetAside(tracker, { user: options.sandbox.user, stays: change && isPackage }, async (setAside) => {
    const commit = change?.tip ?? state.head;
    const takeAway = (path: string): void => void (isPackage(path) || setAside(path));
    if (commit) await options.checkOut?.({ commit, change, git, config, planned, setAside: takeAway });
    return work();
  });
}
