// An undo is the reverse diff of a run, run as a plan. `git revert` in a shallow clone would delete every file.
import { RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import { patchStep } from "../../plan/draft.js";
import { buildPlan } from "../../plan/read-plan.js";
import { fetchCommit } from "../checkout.js";
import { runsUpTo } from "../publish/trailers.js";
import { reverseDiff, type Span } from "./reverse-diff.js";
import type { Found, Search } from "./search.js";

const nothingToUndo = (cause: string): RunError =>
  new RunError("nothing-to-undo", `${cause}. Ask where the run was asked for, or use git revert.`);

/**
 * Each undo goes one run further back. The branch has the last word: a run may have pushed without being able to say
 * so.
 */
async function lastRun({ session, target: { branch, start }, markers }: Search): Promise<Span & { id: string }> {
  const [known, runs] = [await markers(), await runsUpTo(session, start)];
  const pushed = known
    .map((marker) => ({ ...marker, tip: marker.tip ?? runs.find(({ id }) => id === marker.id)?.sha }))
    .filter((marker) => marker.tip && (marker.branch ?? branch) === branch);
  const undone = new Set(pushed.map(({ undoes }) => undoes));
  // A re-run is later than its comment's place says. One that never said when it began can only be taken for the last.
  const { id, base, tip } =
    pushed
      .filter(({ id, undoes }) => !undoes && !undone.has(id))
      .toSorted((a, b) => (a.began ?? Number.MAX_VALUE) - (b.began ?? Number.MAX_VALUE))
      .at(-1) ?? {};
  if (!id || !tip) {
    throw nothingToUndo(`No run that was asked for here has pushed anything to ${branch} that is still to be undone`);
  }
  if (!base) throw nothingToUndo(`The last run pushed ${tip.slice(0, 7)}, but its comment does not say where it began`);
  const position = runs.findIndex((run) => run.id === id);
  const since = runs.filter((_, at) => at < position);
  const others = since.filter((run) => !known.some((marker) => marker.id === run.id)).map(({ sha }) => sha.slice(0, 7));
  if (others.length > 0) {
    session.warn(`Other runs have pushed ${some(others)} since the one that is undone. That stays.`);
  }
  return { id, base, tip };
}

export async function undoPlan(search: Search): Promise<Found> {
  const { session, checkout } = search;
  const { id, base, tip } = await lastRun(search);
  for (const sha of [base, tip]) await fetchCommit(checkout, sha);
  const { diff, folder } = await reverseDiff(session, checkout, { base, tip });
  if (!diff) throw new RunError("nothing-to-undo", "Nothing of the last run's change is in the branch.");
  const subject = await checkout.remote.git.text(["log", "-1", "--no-show-signature", "--format=%s", tip]);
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
