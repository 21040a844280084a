import { RunError } from "../core/errors.js";
import { type RunResult, reportError, type StepResult } from "../core/result.js";
import type { Plan } from "../plan/plan.js";
import type { StepContext } from "../steps/action.js";
import { Files } from "../workspace/files/files.js";
import { Overlay } from "../workspace/files/overlay.js";
import type { RunOptions } from "./options.js";
import { outline, preflight } from "./preflight.js";
import { boundsOf } from "./stepping/file-access.js";
import { perform } from "./stepping/perform.js";

const neverRuns = (): Promise<never> => Promise.reject(new RunError("internal-error", "A check ran a command."));

/** Tries a plan's file steps in memory, up to its first command: what that would do cannot be known. */
export async function checkPlan(plan: Plan, options: RunOptions): Promise<RunResult> {
  const result = outline(plan);
  const overlay = new Overlay();
  const bounds = boundsOf(options.repo, plan);
  try {
    await preflight(plan, options);
    for (const [at, step] of plan.steps.entries()) {
      if (step.action.effect === "runs") break;
      const own = result.steps[at] as StepResult;
      const context: StepContext = {
        withFiles: (work) => overlay.attempt(() => work(new Files(bounds, overlay))),
        unignoredFiles: async () => [], // No search fails by what it finds.
        execute: neverRuns,
        verify: neverRuns,
        task: neverRuns,
        warn: (warning) => result.warnings.push(`Step ${at + 1}: ${warning}`),
      };
      const error = await perform(step, own, context);
      own.output = undefined;
      if (error && !step.allowFailure) throw error.at({ step: at + 1, line: step.line });
      if (error) own.status = "allowed-failure";
    }
    result.status = "dry-run";
  } catch (error) {
    result.error = reportError(error);
  }
  return options.secrets.maskAll(result);
}
