// The pull request for a branch that a run has pushed. The push stands whatever happens here.
import { messageOf } from "../../core/errors.js";
import { cutMiddle, firstLine } from "../../core/text.js";
import { addLabels, getPull, isOpen, openPull } from "../../github/pulls.js";
import type { Brief } from "../../plan/plan.js";
import { prose } from "../../report/markup.js";
import { compareUrl, markdownOf, type Outcome } from "../reply/outcome.js";
import type { Session } from "../session.js";

const LONGEST_TITLE = 256;

const NOT_ALLOWED =
  'Turn on "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, General), or give ' +
  "app-id and private-key.";

/** The pull request that the run began with may have been merged or closed since. */
export async function recheckPull(session: Session, outcome: Outcome): Promise<void> {
  const { repo, warn } = session;
  const { pull, target } = outcome;
  const now = pull && (await getPull(session.api(repo), repo, pull.number).catch(() => undefined));
  if (!now || isOpen(now)) return;
  outcome.pull = undefined;
  const remedy = target?.base ? "" : ` Open a new one from ${target?.branch}.`;
  warn(`Pull request ${now.number} had been closed by the time of the push, so this change is not in it.${remedy}`);
}

export async function ensurePull(session: Session, outcome: Outcome, brief: Brief | undefined): Promise<void> {
  const { repo, settings, job, masks, isElsewhere } = session;
  const { target, result } = outcome;
  if (!target?.base || outcome.pull) return;
  const api = session.api(repo);
  const issue = isElsewhere || job.payload.issue?.pull_request ? undefined : job.payload.issue?.number;
  const title = brief?.title ?? result.commits.at(-1)?.subject ?? target.branch;
  const description = prose(cutMiddle(masks.secrets.mask(brief?.description ?? ""), 4000));
  const body = [
    description,
    issue && `Closes #${issue}.`,
    markdownOf(session, outcome, { maxBytes: 40_000, hasNext: false }),
  ];
  try {
    outcome.pull = await openPull(api, repo, {
      head: target.branch,
      base: target.base,
      title: firstLine(masks.secrets.mask(title), LONGEST_TITLE) || target.branch,
      body: body.filter(Boolean).join("\n\n"),
      draft: settings.draft,
    });
  } catch (error) {
    const cause = /not permitted to create/i.test(messageOf(error))
      ? `GitHub Actions may not open pull requests here. ${NOT_ALLOWED}`
      : messageOf(error);
    const message =
      `The change is pushed to ${target.branch}, but it has no pull request. ${cause}\n` +
      `Open it by hand: ${compareUrl(session, target)}`;
    result.error = { code: "pull-request-failed", message };
    return;
  }
  if (settings.labels.length > 0) await session.tolerate(addLabels(api, repo, outcome.pull, settings.labels));
}
