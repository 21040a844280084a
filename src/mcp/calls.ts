// One tool call, carried out by the engine.
import { RunError } from "../core/errors.js";
import type { RunResult, StepResult } from "../core/result.js";
import { cutMiddle } from "../core/text.js";
import { checkPlan } from "../engine/check-plan.js";
import type { RunOptions } from "../engine/options.js";
import { refusal } from "../engine/preflight.js";
import type { LoneSteps } from "../engine/run-alone.js";
import { runPlan } from "../engine/run-plan.js";
import { answerOf } from "../engine/stepping/perform.js";
import { describeVerification } from "../engine/verifying/verification.js";
import { readPlan } from "../plan/read-plan.js";
import { stepFromCall } from "../plan/step.js";

const LONGEST_ANSWER = 128 * 1024;

export interface ToolAnswer {
  readonly text: string;
  readonly isError: boolean;
}

export async function callPlan(name: string, text: unknown, options: RunOptions): Promise<ToolAnswer> {
  const read = async (): Promise<RunResult> => {
    if (typeof text !== "string") throw new RunError("invalid-input", 'Give the plan as text, under the key "plan".');
    return (name === "check_plan" ? checkPlan : runPlan)(await readPlan(text, options.settings.planFormat), options);
  };
  const result = await read().catch(refusal);
  return { text: JSON.stringify(result), isError: result.error !== undefined };
}

function answer(result: StepResult, warnings: readonly string[]): ToolAnswer {
  return { text: cutMiddle(answerOf(result, warnings), LONGEST_ANSWER), isError: result.error !== undefined };
}

export async function callAction(
  name: string,
  input: unknown,
  options: RunOptions,
  lone: LoneSteps,
): Promise<ToolAnswer> {
  const { settings } = options;
  const step = await stepFromCall(name, input);
  if (step.action.effect === "reads" || (name === "execute" && !settings.dryRun)) {
    const { result, warnings } = await lone.run(step, {
      ...options,
      settings: { ...settings, commandTimeout: Math.min(settings.commandTimeout, settings.timeout) },
    });
    const isAnswer = result.error?.code === "command-failed" && result.exitCode !== undefined;
    return answer(isAnswer ? { ...result, error: undefined } : result, warnings);
  }
  const plan = { format: "native", steps: [step], warnings: [] } as const;
  const { steps, changes, verification, warnings, error } = await runPlan(plan, {
    ...options,
    settings: { ...settings, verify: "none" },
  });
  const changed = error ? [] : changes.map(({ kind, path }) => `${kind} ${path}`);
  const output = name === "verify" ? describeVerification(verification) : changed.length > 0 ? changed : undefined;
  return answer({ ...(steps[0] as StepResult), output, error }, warnings);
}
