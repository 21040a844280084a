// An undo is the reverse diff of a run, run as a plan. `git revert` in a shallow clone would delete every file.
import { RunError } from "../../core/errors.js";
import { patchStep } from "../../plan/draft.js";
import { buildPlan } from "../../plan/read-plan.js";
import { fetchCommit } from "../checkout.js";
import { runsUpTo } from "../publish/trailers.js";
import type { Marker } from "../reply/marker.js";
import { reverseDiff, type Span } from "./reverse-diff.js";
import type { Found, Search } from "./search.js";

const nothingToUndo = (cause: string): RunError =>
  new RunError("nothing-to-undo", `${cause}. Ask where the run was asked for, or use git revert.`);

/**
 * Each undo goes one run further back. The branch tells their order: a re-run lands later than its comment stands, and
 * a run may have pushed without being able to say so.
 */
async function lastRun({ session, target: { branch, start }, markers }: Search): Promise<Span & { id: string }> {
  const [known, runs] = [await markers(), await runsUpTo(session, start)];
  const hasPushed = ({ id, tip }: Marker): boolean => tip !== undefined || runs.some((run) => run.id === id);
  const undone = new Set(known.filter(hasPushed).map(({ undoes }) => undoes));
  const stands = ({ id, undoes }: Marker): boolean => !undoes && !undone.has(id);
  const standing = known.filter(
    (marker) => stands(marker) && hasPushed(marker) && (marker.branch ?? branch) === branch,
  );
  if (standing.length === 0) {
    throw nothingToUndo(`No run that was asked for here has pushed anything to ${branch} that is still to be undone`);
  }
  const newest = runs.find((run) => known.every((marker) => marker.id !== run.id || stands(marker)));
  const marker = newest ? standing.findLast(({ id }) => id === newest.id) : standing.at(-1);
  const [base, tip = ""] = [marker?.base, marker?.tip ?? newest?.sha];
  if (marker && base) return { id: marker.id, base, tip };
  throw nothingToUndo(`The last run on ${branch} pushed ${tip.slice(0, 7)}, and no comment here says where it began`);
}

export async function undoPlan(search: Search): Promise<Found> {
  const { session, site } = search;
  const { id, base, tip } = await lastRun(search);
  for (const sha of [base, tip]) await fetchCommit(site, sha);
  const { diff, folder } = await reverseDiff(session, site, { base, tip });
  if (!diff) throw new RunError("nothing-to-undo", "Nothing of the last run's change is in the branch.");
  const subject = await site.remote.git.text(["log", "-1", "--no-show-signature", "--format=%s", tip]);
  const brief = {
    title: `Revert "${subject}"`,
    description: `This reverts the commits ${base.slice(0, 12)}..${tip.slice(0, 12)}.`,
  };
  return {
    plan: await buildPlan({ ...brief, format: "diff", steps: [patchStep(diff, 0, false)] }),
    facts: { undoes: id },
    settings: { workingDirectory: folder, commitMessage: "", commitMode: "single" },
  };
}
