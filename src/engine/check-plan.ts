import { setImmediate as breathe } from "node:timers/promises";
import { type ErrorReport, type RunResult, reportError, type StepResult } from "../core/result.js";
import { notRun, type Plan } from "../plan/plan.js";
import { Overlay } from "../workspace/files/overlay.js";
import type { RunOptions } from "./options.js";
import { outline } from "./outline.js";
import { preflight } from "./preflight.js";
import type { Run } from "./run.js";
import { performStep, type StepScope, scopeIn } from "./step-context.js";

/** Tries file steps in memory, from the one at `first` up to a command: what that would do cannot be known. */
async function* tryInMemory(
  plan: Plan,
  first: number,
  { options, onIndex, hidden, warn }: Pick<StepScope, "onIndex" | "hidden" | "warn"> & { options: RunOptions },
): AsyncGenerator<readonly [number, StepResult]> {
  const overlay = new Overlay();
  for (const [at, step] of plan.steps.entries()) {
    if (step.action.effect === "runs") return;
    if (at < first) continue;
    await breathe();
    if (options.signal.aborted) return;
    const result = notRun(step);
    const scope = {
      options,
      onIndex,
      hidden,
      brief: plan,
      overlay,
      warn: (warning: string) => warn(`Step ${at + 1}: ${warning}`),
    };
    const error = (await performStep(step, result, scope))?.at({ step: at + 1, line: step.line });
    if (error && step.allowFailure) result.status = "allowed-failure";
    else if (error) result.error = reportError(error);
    yield [at, { ...result, output: undefined }] as const;
  }
}

export async function checkPlan(plan: Plan, options: RunOptions): Promise<RunResult> {
  await preflight(plan, options);
  const result = outline(plan);
  const warn = (warning: string): void => void result.warnings.push(warning);
  for await (const [at, step] of tryInMemory(plan, 0, { options, warn })) {
    result.steps[at] = step;
    if (step.status === "failed") result.error ??= step.error;
  }
  options.signal.throwIfAborted();
  return { ...result, status: result.error ? "refused" : "dry-run" };
}

/** Within a run: the errors that the file steps from `first` on would have, by their index. */
export async function errorsFrom(first: number, plan: Plan, run: Run): Promise<Map<number, ErrorReport>> {
  const errors = new Map<number, ErrorReport>();
  const { onIndex, hidden } = scopeIn(run, plan, "");
  const scope = { options: { ...run.options, signal: run.signal }, onIndex, hidden, warn: () => {} };
  for await (const [at, { status, error }] of tryInMemory(plan, first, scope)) {
    if (status === "failed" && error) errors.set(at, error);
  }
  return errors;
}
