import { UnknownOutcome } from "../core/errors.js";
import { emptyResult, type RunResult, reportError } from "../core/result.js";
import { isDeliberate, notRun, type Plan, PlanError } from "../plan/plan.js";

/** A result with what is known of its plan, and with the steps that were not begun. */
export function withOutline(result: RunResult, { format, title, steps, warnings, assumptions }: Plan): RunResult {
  const rest = steps.slice(result.steps.length).map(notRun);
  return {
    ...result,
    format,
    title,
    ...(assumptions && { assumptions: result.assumptions ?? assumptions }),
    steps: [...result.steps, ...rest],
    warnings: [...warnings, ...result.warnings],
  };
}

/** The result of a plan of which no step has run. */
export const outline = (plan: Plan): RunResult => withOutline(emptyResult("refused"), plan);

/** Tells as much of the plan as had been read. */
export function refusal(error: unknown, plan?: Plan): RunResult {
  const known = plan ? outline(plan) : { ...emptyResult("refused"), ...(error instanceof PlanError && error.outline) };
  return {
    ...known,
    status: error instanceof UnknownOutcome ? "rollback-incomplete" : "refused",
    error: reportError(error),
  };
}

const ANSWER_FAULTS = ["invalid-plan", "file-exists", "patch-failed", "no-match", "ambiguous-match"];

/** An answer that cannot be applied as it stands may still be clear to a model. */
export function offeringModel(result: RunResult, model: string | undefined): RunResult {
  const { error, format } = result;
  if (!model || !error || !ANSWER_FAULTS.includes(error.code) || isDeliberate(format)) return result;
  const message = `${error.message}\nTo have the model make this change, ask again with --plan-format task.`;
  return { ...result, error: { ...error, message } };
}
