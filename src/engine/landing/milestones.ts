// What each commit of ours is to hold, and its message.
import { posix } from "node:path";
import { RunError } from "../../core/errors.js";
import { shorten, some } from "../../core/text.js";
import type { Milestone } from "../../workspace/change/commit.js";
import type { EarlierWork } from "../../workspace/change/earlier-work.js";
import { isFolder } from "../../workspace/checkpoint/compare.js";
import { movesAmong } from "../../workspace/checkpoint/moved.js";
import type { FileChange } from "../../workspace/git/objects.js";
import type { Moment, Run } from "../run.js";
import type { Stage } from "../stepping/steps.js";

const untitled = (paths: readonly string[]): string =>
  shorten(`agent-run: update ${some(paths, 3)}`.replace(/\s/g, " "), 120);

/** Files that were there but never committed, and that the plan has moved: the old path of each, by its new one. */
function movedWork({ differences }: Moment, earlier: EarlierWork): Map<string, string> {
  return new Map([...movesAmong(differences)].filter(([, from]) => earlier.has(from) && !earlier.committed.has(from)));
}

/** A plan that moves a folder cannot have meant somebody's notes or keys in it. One that moves the file itself has. */
function refuseStowaways({ named }: Run, last: Moment, earlier: EarlierWork): void {
  const gone = new Set(last.differences.flatMap(({ path, was, now }) => (isFolder(was) && !now ? path : [])));
  const moved = movedWork(last, earlier);
  const stowaways = last.files
    .flatMap(({ path }) => moved.get(path) ?? [])
    .filter((from) => gone.has(posix.dirname(from)) && !named.has(from));
  if (stowaways.length === 0) return;
  throw new RunError(
    "uncommitted-changes",
    `The plan moves a folder with ${some(stowaways)} in it, which was never committed and now would be. Commit ` +
      "that first, or take it out of the folder.",
  );
}

/** A stage's change, less what the end of the run shows to be no part of it: ignored files, and earlier work. */
function withHindsight(stage: Stage, last: Moment, earlier: EarlierWork): FileChange[] {
  const final = new Set(last.files.map(({ path }) => path));
  const present = new Set(last.differences.flatMap(({ path, now }) => (now && !isFolder(now) ? path : [])));
  const moved = movedWork(stage, earlier);
  return stage.files.filter(({ path, before }) => before || final.has(path) || !(present.has(path) || moved.has(path)));
}

export function milestonesOf(run: Run, stages: readonly Stage[], last: Moment, earlier: EarlierWork): Milestone[] {
  const { plan, options, result } = run;
  const { commitMessage, commitMode } = options.settings;
  refuseStowaways(run, last, earlier);
  const whole = (paths: readonly string[]): string =>
    commitMessage || `${plan.title ?? untitled(paths)}\n\n${plan.description ?? ""}`;
  if (commitMode === "single") return [{ files: last.files, message: whole }];
  const ofStage = (stage: Stage): Milestone => ({
    files: withHindsight(stage, last, earlier),
    message: (paths) => stage.step.title?.trim() || commitMessage || untitled(paths),
  });
  // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
  return [
    ...stages.filter(({ head }) => head === last.head).map(ofStage),
    { files: last.files, message: result.repairs ? () => "agent-run: fix the failed verification" : whole },
  ];
}
