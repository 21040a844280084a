// What a reply offers to type next.
import { ERRORS } from "../../core/errors.js";
import { isShown, type RunResult } from "../../core/result.js";
import { COMMANDS_NOT_RUN } from "../../plan/parse-plan.js";
import { block, code } from "../../report/markup.js";
import { flagsOf, type Request } from "../request/request.js";
import { urlOf } from "../runner/job.js";
import type { Session } from "../session.js";
import { phaseOf } from "../split/phases.js";
import type { Target } from "../target/target.js";

export interface Ending {
  readonly result: RunResult;
  /** What was asked for, as it was typed. */
  readonly request?: Request;
  /** The id of the run's comment, if that has been posted. */
  readonly replyId?: number;
  readonly target?: Pick<Target, "branch"> & Partial<Target>;
  /** The commit that this run, or an earlier attempt of it, has pushed. */
  readonly pushed?: string;
  /** Undo could not take it back from here. */
  readonly isFinal?: boolean;
}

/** Not where the plan is known to be the cause, as of a conflict, or of a test that passes without it. */
function mayRetryHelp({ status, error, steps, verification }: RunResult): boolean {
  if (!error || status === "rollback-incomplete" || !ERRORS[error.code].isRetryable) return false;
  const hasConflict = steps.some((step) => step.status === "failed" && /^CONFLICT \(/m.test(step.stdout ?? ""));
  return !hasConflict && !verification.checks.some(({ known }) => known === false);
}

export function nextStep(
  { settings, job, isElsewhere }: Session,
  { result, target, pushed, request, replyId, isFinal }: Ending,
): string | undefined {
  if (job.eventName !== "issue_comment" || !request || !phaseOf(settings).writes) return undefined;
  const { status, verification, steps, changes, assumptions = [] } = result;
  const { kind } = request.command;
  const pin = target?.isFork && `--sha ${pushed ?? target.start}`;
  const line = (...words: (string | false | undefined)[]): string =>
    [settings.trigger, ...words].filter(Boolean).join(" ");
  const paste = (lead: string, ...words: (string | false | undefined)[]): string =>
    `${lead}\n\n${block(line(...words))}`;
  if (status === "applied") {
    // In another repository each run has a branch of its own, which a later one does not find.
    if (isFinal || (isElsewhere && !settings.branch)) return undefined;
    const purpose =
      kind === "undo" ? "If there was a run before that one, and you want to undo it too" : "To take it back";
    return `${purpose}, comment ${code(line("undo", pin))}.`;
  }
  // A retry keeps none of these by itself.
  const typed = [pin, request.dryRun && "--dry-run", request.assumeYes && "--assume-yes"];
  if (status === "rolled-back" && verification.status === "failed" && verification.nothingNew) {
    const lead = `To land it all the same, somebody with the role ${settings.overridePermission} can comment:`;
    return paste(lead, kind === "undo" ? "undo" : "retry", ...typed, flagsOf({ ...request, baseline: "allow" }));
  }
  if (kind === "undo") return undefined; // `retry` would run the plan before it.
  if (isShown(result)) {
    if (settings.dryRun || changes.length === 0) return undefined;
    const link = `${urlOf(job, job.repo)}/issues/${job.payload.issue?.number}#issuecomment-${replyId ?? request.comment?.id}`;
    const withCommands = paste(
      "To run its commands too, comment:",
      "retry",
      link,
      ...typed,
      "--plan-format markdown",
      flagsOf(request),
    );
    const apply = paste("To apply it, comment:", "apply", link, pin, flagsOf(request));
    return assumptions.includes(COMMANDS_NOT_RUN) ? `${apply}\n\n${withCommands}` : apply;
  }
  // Without its plan, a refused apply leaves nothing for `retry` to find.
  if (!mayRetryHelp(result) || (kind === "apply" && steps.length === 0)) return undefined;
  return `If the plan is right as it is, comment ${code(line("retry", ...typed, flagsOf(request)))}.`;
}
