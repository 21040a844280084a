import { type RunResult, reportError, type StepResult } from "../core/result.js";
import type { Plan } from "../plan/plan.js";
import { Overlay } from "../workspace/files/overlay.js";
import type { RunOptions } from "./options.js";
import { outline, preflight } from "./preflight.js";
import { performStep } from "./step-context.js";

/** Tries a plan's file steps in memory, up to its first command: what that would do cannot be known. */
export async function checkPlan(plan: Plan, options: RunOptions): Promise<RunResult> {
  await preflight(plan, options);
  const [result, overlay] = [outline(plan), new Overlay()];
  for (const [at, step] of plan.steps.entries()) {
    if (step.action.effect === "runs") break;
    const own = result.steps[at] as StepResult;
    const warn = (warning: string): void => void result.warnings.push(`Step ${at + 1}: ${warning}`);
    const error = await performStep(step, own, { options, brief: plan, overlay, warn });
    own.output = undefined;
    if (error && !step.allowFailure)
      return { ...result, error: reportError(error.at({ step: at + 1, line: step.line })) };
    if (error) own.status = "allowed-failure";
  }
  return { ...result, status: "dry-run" };
}
