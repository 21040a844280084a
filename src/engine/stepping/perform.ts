import { stopwatch } from "../../core/duration.js";
import { type RunError, toRunError } from "../../core/errors.js";
import type { StepResult } from "../../core/result.js";
import type { Step } from "../../plan/plan.js";
import type { StepContext } from "../../steps/action.js";

/** Runs a step, and fills in its result. Returns its error, if it failed. */
export async function perform(step: Step, result: StepResult, context: StepContext): Promise<RunError | undefined> {
  const elapsed = stopwatch();
  try {
    const output = await step.run(context);
    Object.assign(result, { status: "passed" }, output !== undefined && { output });
    return undefined;
  } catch (thrown) {
    const error = toRunError(thrown);
    Object.assign(result, { status: "failed", error: { code: error.code, message: error.message } });
    return error;
  } finally {
    result.durationMs = elapsed();
  }
}

/** A step's result in words, for a model or an MCP client. */
export function answerOf(
  { output, exitCode, attempts, stdout, stderr, error }: StepResult,
  warnings: readonly string[],
): string {
  const parts = [
    error && `Error ${error.code}: ${error.message}`,
    output !== undefined && ([output].flat().join("\n") || "(nothing)"),
    exitCode !== undefined && `Exit code: ${exitCode}`,
    attempts && exitCode === undefined && !error && "It runs in the background.",
    stdout && `Standard output:\n${stdout}`,
    stderr && `Standard error:\n${stderr}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  return parts.filter(Boolean).join("\n") || "Done.";
}
