// The pull request for a branch that a run has pushed. The push stands whatever happens here.

import { messageOf } from "../../core/errors.js";
import { cutMiddle, firstLine } from "../../core/text.js";
import { addLabels, getPull, isOpen, openPull } from "../../github/pulls.js";
import type { Brief } from "../../plan/plan.js";
import { prose } from "../../report/markup.js";
import { compareUrl, markdownOf, type Outcome } from "../reply/outcome.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";

const LONGEST_TITLE = 256;

const NOT_ALLOWED =
  'Turn on "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, General), or give ' +
  "app-id and private-key.";

/** Opens the branch's pull request, if it is to have one and has none. */
export async function ensurePull(session: Session, outcome: Outcome, brief: Brief | undefined): Promise<Outcome> {
  const { repo, settings, job, masks, isElsewhere } = session;
  const { target, result } = outcome;
  if (!target?.base || outcome.pull) return outcome;
  const api = session.api(repo);
  const issue = isElsewhere || job.payload.issue?.pull_request ? undefined : job.payload.issue?.number;
  const title = brief?.title ?? result.commits.at(-1)?.subject ?? target.branch;
  const description = prose(cutMiddle(masks.secrets.mask(brief?.description ?? ""), 4000));
  try {
    const summary = markdownOf(session, outcome, { maxBytes: 40_000, hasNext: false });
    const pull = await openPull(api, repo, {
      head: target.branch,
      base: target.base,
      title: firstLine(masks.secrets.mask(title), LONGEST_TITLE) || target.branch,
      body: [description, issue && `Closes #${issue}.`, summary].filter(Boolean).join("\n\n"),
      draft: settings.draft,
    });
    if (settings.labels.length > 0) await session.tolerate(() => addLabels(api, repo, pull, settings.labels));
    return { ...outcome, pull };
  } catch (error) {
    const cause = /not permitted to create/i.test(messageOf(error))
      ? `GitHub Actions may not open pull requests here. ${NOT_ALLOWED}`
      : messageOf(error);
    const message =
      `The change is pushed to ${target.branch}, but it has no pull request. ${cause}\n` +
      `Open it by hand: ${compareUrl(session, target)}`;
    return { ...outcome, result: { ...result, error: { code: "pull-request-failed", message } } };
  }
}

/** The outcome of a run, with the pull request that its change is in. */
export async function pullAfterRun(
  session: Session,
  outcome: Outcome & { target: Target },
  brief: Brief,
): Promise<Outcome> {
  const { result, pushed, pull, target } = outcome;
  const { repo, branch, tip, base, closed = [] } = target;
  if (!pushed) {
    // An earlier run may have pushed the issue's branch, and failed to open its pull request.
    const isOverdue =
      result.status === "no-changes" && tip && /^agent-run\/issue-\d+$/.test(branch) && closed.length === 0;
    return isOverdue ? ensurePull(session, outcome, brief) : outcome;
  }
  // The one that the run began with may have been merged or closed since.
  const now = pull && (await getPull(session.api(repo), repo, pull.number).catch(() => undefined));
  if (!now || isOpen(now)) return ensurePull(session, outcome, brief);
  const remedy = base ? "" : ` Open a new one from ${branch}.`;
  session.warn(
    `Pull request ${now.number} had been closed by the time of the push, so this change is not in it.${remedy}`,
  );
  return ensurePull(session, { ...outcome, pull: undefined }, brief);
}
