// After the last step: takes the plan's change, and holds it to the policy.
import { refuseSecrets } from "../../policy/audit.js";
import { checkSize } from "../../policy/size.js";
import { isInstalled } from "../../verify/projects/index.js";
import { treeAt } from "../../verify/tree.js";
import { type LeftOut, leftOutOf } from "../../workspace/change/left-out.js";
import { takeSnapshot } from "../../workspace/change/snapshot.js";
import { type TreeState, treeStateOf } from "../../workspace/change/tree.js";
import { refuseChangedPointers, refuseHalfOfSparse } from "../../workspace/change/unseen-content.js";
import type { Run } from "../run.js";

/** The workspace at one point of a run: what a tree holds of it, and what none does. */
export interface WorkspaceState extends TreeState {
  readonly leftOut: LeftOut;
}

export interface Settled extends WorkspaceState {
  /** Whether there is anything to verify. */
  readonly hasChange: boolean;
}

/** A run that neither commits nor verifies has no use for trees, which cost a listing of the whole repository. */
const NO_TREE = { tree: "", inHead: new Map(), toCommit: new Map(), staged: [], inseparable: new Set<string>() };

export async function settle({ options, tracker, commands, policy, signal }: Run, isTested: boolean): Promise<Settled> {
  const { git, state: start } = tracker.checkpoint;
  await commands.runner.endAll();
  signal.throwIfAborted();
  // A file that is past the limit by itself is not even stored.
  const snapshot = await takeSnapshot(tracker, signal, options.maxBytes);
  const leftOut = await leftOutOf(tracker, snapshot);
  const files = [...snapshot.files, ...snapshot.oversized];
  const tree = treeAt(options.repo.root);
  const ignored = leftOut.ignored.filter(({ path }) => tracker.written.has(path) || !isInstalled(path, tree));
  policy.checkPaths([...files, ...ignored, ...[...leftOut.nested.values()].flat()].map(({ path }) => path));
  checkSize(policy, files);
  refuseHalfOfSparse(tracker, snapshot);
  await refuseChangedPointers(tracker, snapshot);
  await refuseSecrets(git, snapshot.files, policy);

  const isMoved = snapshot.head !== start.head;
  const needsTree = isTested || isMoved || options.commit || options.verify !== "none" || snapshot.visibility.index;
  const state = needsTree ? await treeStateOf(tracker, snapshot) : { ...NO_TREE, snapshot };
  const wouldCommit = !!options.commit && [...state.toCommit].some(([path, each]) => each !== state.inHead.get(path));
  return { ...state, leftOut, hasChange: files.length > 0 || leftOut.nested.size > 0 || isMoved || wouldCommit };
}
