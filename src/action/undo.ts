// An undo is the reverse diff of a run, run as a plan. `git revert` in a shallow clone would delete every file.
import { RunError } from "../core/errors.js";
import { patchStep } from "../plan/draft.js";
import type { Plan } from "../plan/plan.js";
import { buildPlan } from "../plan/read-plan.js";
import { fetchCommit, type Site } from "./checkout.js";
import type { Marker } from "./marker.js";
import { reverseDiff } from "./reverse-diff.js";
import type { Session } from "./session.js";
import type { Target } from "./target.js";
import { commitOfRun } from "./trailers.js";

/** Each undo goes one run further back. A run whose comment was never finished may have pushed all the same. */
async function lastPushed(
  session: Session,
  { branch, start }: Target,
  markers: readonly Marker[],
): Promise<Marker | undefined> {
  const undone = new Set(markers.flatMap(({ tip, undoes }) => (tip && undoes) || []));
  for (const marker of markers.toReversed()) {
    if (marker.tip && marker.branch === branch && !marker.undoes && !undone.has(marker.id)) return marker;
    const tip = marker.hasEnded ? undefined : await commitOfRun(session, start, marker.id);
    if (tip) return { id: marker.id, tip };
  }
  return undefined;
}

/** `markers` are those of the thread, oldest first. */
export async function undoPlan(
  session: Session,
  site: Site,
  target: Target,
  markers: readonly Marker[],
): Promise<{ plan: Plan; undoes: string }> {
  const { id, base, tip } = (await lastPushed(session, target, markers)) ?? {};
  if (!id || !base || !tip) {
    const cause = tip
      ? `The last run pushed ${tip.slice(0, 7)}, but its comment does not say where it began`
      : `No run that was asked for here has pushed anything to ${target.branch} that is still to be undone`;
    throw new RunError("nothing-to-undo", `${cause}. Ask where the run was asked for, or use git revert.`);
  }
  for (const sha of [base, tip]) await fetchCommit(site, sha);
  const diff = await reverseDiff(session, site, base, tip);
  if (!diff)
    throw new RunError("nothing-to-undo", "The last run's commits changed no file, so there is nothing to revert.");
  const subject = await site.remote.git.text(["log", "-1", "--no-show-signature", "--format=%s", tip]);
  const description = `This reverts the commits ${base.slice(0, 12)}..${tip.slice(0, 12)}.`;
  return {
    plan: await buildPlan({
      format: "diff",
      title: `Revert "${subject}"`,
      description,
      steps: [patchStep(diff, 0, false)],
    }),
    undoes: id,
  };
}
