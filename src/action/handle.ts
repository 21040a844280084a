// One request, from the check of who asked to the last word in the thread: resolve, execute, publish, report.
import { refusal } from "../engine/preflight.js";
import { requireRole } from "../github/permission.js";
import { ACTIONS_BOT } from "../github/tokens.js";
import { restoreCredentials } from "../workspace/credentials.js";
import { pullAfterRun } from "./publish/pull-request.js";
import { setStatus } from "./publish/status.js";
import { markdownOf, type Outcome } from "./reply/outcome.js";
import { Reply } from "./reply/reply.js";
import type { Request } from "./request/request.js";
import { executeUntilCurrent } from "./rerun.js";
import { resolve } from "./resolve.js";
import type { Session } from "./session.js";

async function answer(session: Session, request: Request, reply: Reply): Promise<Outcome> {
  const resolved = await resolve(session, request, reply);
  if ("done" in resolved) return resolved.done;
  const { result, target } = await executeUntilCurrent(session, request, resolved, reply);
  const pushed = result.commits.at(-1)?.sha;
  if (pushed) reply.note({ tip: pushed });
  // Without verify, a verdict comes from a step of the plan, which can run anything that passes.
  const isVerified = (resolved.settings?.verify ?? session.settings.verify) !== "none";
  if (pushed && isVerified) await session.tolerate(() => setStatus(session, pushed, result.verification));
  const startsNoCi = !!pushed && (await session.tolerate(session.account))?.login === ACTIONS_BOT.login;
  const { hasMerged, baseBranch } = reply.marker;
  const [tags, isFinal] = [session.journal.entries.push?.tags?.map(([name]) => name), hasMerged || !!baseBranch];
  return pullAfterRun(session, { result, target, pushed, tags, pull: target.pull, startsNoCi, isFinal }, resolved.plan);
}

/** It never throws. */
export async function handle(session: Session, request: Request): Promise<Outcome> {
  const { job, settings } = session;
  try {
    if (request.commenter) await requireRole(session.api(job.repo), job.repo, request.commenter, settings.permission);
  } catch (error) {
    return { result: refusal(error) }; // A commenter without permission gets no comment.
  }
  const reply = new Reply(session, request.comment?.id);
  const outcome = {
    ...(await answer(session, request, reply)),
    kind: request.command.kind,
    overrides: request,
  };
  await session.tolerate(() => restoreCredentials(session.journal.credentials));
  const { pushed, result, target, pull } = outcome;
  // A rolling run speaks up in its pull request only when something is wrong.
  if (target?.rolling && pull && result.error && !reply.thread) {
    await session.tolerate(() => reply.open({ repo: session.repo, number: pull.number }));
  }
  const link = pull && { number: pull.number, html_url: pull.html_url };
  if (pushed) reply.note({ branch: target?.branch, tip: pushed, pull: link, isComplete: !result.error });
  await session.tolerate(() => reply.end(markdownOf(session, outcome)));
  return outcome;
}
