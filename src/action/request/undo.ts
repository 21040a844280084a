// An undo is the reverse diff of a run, run as a plan. `git revert` in a shallow clone would delete every file.
import { relative, resolve } from "node:path";
import { RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import { patchStep } from "../../plan/draft.js";
import type { Plan } from "../../plan/plan.js";
import { buildPlan } from "../../plan/read-plan.js";
import { checkSize, type SizeLimits } from "../../policy/size.js";
import { revertPatch, type Span } from "../../workspace/change/revert.js";
import { gitError } from "../../workspace/git/git.js";
import { lfsSizeOf } from "../../workspace/git/lfs.js";
import { type Checkout, fetchCommit } from "../checkout.js";
import { runsUpTo } from "../publish/trailers.js";
import type { Marker } from "../reply/marker.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";

const nothingToUndo = (cause: string): RunError =>
  new RunError("nothing-to-undo", `${cause}. Ask where the run was asked for, or use git revert.`);

/**
 * Each undo goes one run further back. The branch has the last word: a run may have pushed without being able to say
 * so.
 */
async function lastRun(session: Session, { branch, start }: Target, known: Marker[]): Promise<Span & { id: string }> {
  const runs = await runsUpTo(session, start);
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

/** A blob as a checkout writes it. For a file in Git LFS, this downloads it. */
async function readConverted({ remote }: Checkout, limits: SizeLimits, path: string, oid: string): Promise<Buffer> {
  checkSize(limits, [{ path, size: lfsSizeOf(await remote.git.text(["cat-file", "blob", oid])) }], "The undo");
  const args = ["cat-file", "--filters", `--path=${path}`, oid];
  const { ok, stdout, stderr } = await remote.once(args);
  if (!ok) throw gitError(args, stderr);
  return stdout;
}

/** Also returns the id of the run that it undoes, and the folder that it is to run in. */
export async function undoPlan(
  session: Session,
  checkout: Checkout,
  target: Target,
  markers: Marker[],
): Promise<{ plan: Plan; id: string; folder: string }> {
  const { settings, journal } = session;
  const { id, base, tip } = await lastRun(session, target, markers);
  for (const sha of [base, tip]) await fetchCommit(checkout, sha);
  const place = { git: checkout.remote.git, folder: journal.folder, hashSize: tip.length / 2 };
  const given = relative(checkout.root, resolve(checkout.root, settings.workingDirectory));
  const { diff, folder } = await revertPatch(place, { base, tip }, given, (path, oid) =>
    readConverted(checkout, settings, path, oid),
  );
  if (!diff) throw new RunError("nothing-to-undo", "Nothing of the last run's change is in the branch.");
  const subject = await checkout.remote.git.text(["log", "-1", "--no-show-signature", "--format=%s", tip]);
  const brief = {
    title: `Revert "${subject}"`,
    description: `This reverts the commits ${base.slice(0, 12)}..${tip.slice(0, 12)}.`,
  };
  return { plan: await buildPlan({ ...brief, format: "diff", steps: [patchStep(diff, 0, false)] }), id, folder };
}
