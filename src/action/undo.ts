// An undo is the reverse diff of a run, run as a plan. `git revert` in a shallow clone would delete every file.
import { fromBytes } from "../core/bytes.js";
import { RunError } from "../core/errors.js";
import { patchStep } from "../plan/draft.js";
import type { Plan } from "../plan/plan.js";
import { buildPlan } from "../plan/read-plan.js";
import { DIFF } from "../workspace/patch-file.js";
import { fetchCommit, type Site } from "./checkout.js";
import type { Marker } from "./marker.js";

/** `markers` are those of the thread, oldest first. Each undo goes one run further back. */
export async function undoPlan(
  site: Site,
  branch: string,
  markers: readonly Marker[],
): Promise<{ plan: Plan; undoes: string }> {
  const pushed = markers.filter((marker) => marker.tip && marker.branch === branch);
  const { id, base, tip } =
    pushed.findLast((marker) => !marker.undoes && !pushed.some(({ undoes }) => undoes === marker.id)) ?? {};
  if (!id || !base || !tip) {
    throw new RunError(
      "nothing-to-undo",
      `No run here has pushed anything to ${branch} that is still to be undone. For other commits, use git revert.`,
    );
  }
  const { git } = site.remote;
  for (const sha of [base, tip]) await fetchCommit(site, sha);
  const diff = fromBytes(await git.bytes([...DIFF, tip, base]));
  if (!diff)
    throw new RunError("nothing-to-undo", "The last run's commits changed no file, so there is nothing to revert.");
  const subject = await git.text(["log", "-1", "--no-show-signature", "--format=%s", tip]);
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
