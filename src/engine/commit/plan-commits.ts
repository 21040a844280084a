// What each commit of ours is to hold, and its message.
import { shorten, some } from "../../core/text.js";
import type { Brief } from "../../plan/plan.js";
import type { PlannedCommit } from "../../workspace/change/commit.js";
import { movedUntracked } from "../../workspace/change/moved-untracked.js";
import type { Snapshot } from "../../workspace/change/snapshot.js";
import type { ChangeTracker } from "../../workspace/change/tracker.js";
import type { Overrides, TreeState } from "../../workspace/change/tree.js";
import { isLeaf } from "../../workspace/checkpoint/compare.js";
import { movesAmong } from "../../workspace/checkpoint/moved.js";
import type { Run } from "../run.js";

/** The workspace after a step that changed it. */
export interface StepSnapshot extends TreeState {
  readonly title?: string;
}

/** What has happened in a run, as far as its commits tell of it. */
export interface History {
  readonly brief: Brief;
  readonly steps: readonly StepSnapshot[];
  readonly isRepaired: boolean;
}

const untitled = (paths: readonly string[]): string =>
  shorten(`agent-run: update ${some(paths, 3)}`.replace(/\s/g, " "), 120);

/** A step's change, less the new files that the end of the run shows to be no part of it: ignored, or earlier work. */
async function withHindsight(tracker: ChangeTracker, step: StepSnapshot, last: Snapshot): Promise<Overrides> {
  const { files, differences } = step.snapshot;
  const earlier = await tracker.earlierWork();
  const final = new Set(last.files.map(({ path }) => path));
  const unwanted = new Set([
    ...last.differences.flatMap(({ path, now }) => (isLeaf(now) ? path : [])),
    ...[...movesAmong(differences)].flatMap(([to, from]) =>
      earlier.has(from) && !earlier.committed.has(from) ? to : [],
    ),
    ...(await movedUntracked(tracker, files)).keys(),
  ]);
  const dropped = new Set(
    files.flatMap(({ path, before }) => (!before && !final.has(path) && unwanted.has(path) ? path : [])),
  );
  return new Map([...step.toCommit].filter(([path]) => !dropped.has(path)));
}

export async function planCommits(
  { options, tracker }: Run,
  last: TreeState,
  history: History,
): Promise<PlannedCommit[]> {
  const { commitMessage, commitMode } = options;
  const { brief, steps, isRepaired } = history;
  const whole = (paths: readonly string[]): string =>
    commitMessage || `${brief.title ?? untitled(paths)}\n\n${brief.description ?? ""}`;
  if (commitMode === "single") return [{ ...last, message: whole }];
  const planned: PlannedCommit[] = [];
  // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
  for (const step of steps.filter(({ snapshot }) => snapshot.head === last.snapshot.head)) {
    const message = (paths: readonly string[]): string => step.title?.trim() || commitMessage || untitled(paths);
    planned.push({ ...step, toCommit: await withHindsight(tracker, step, last.snapshot), message });
  }
  return [...planned, { ...last, message: isRepaired ? () => "agent-run: fix the failed verification" : whole }];
}
