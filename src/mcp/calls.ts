// One tool call, carried out by the engine.
import { RunError } from "../core/errors.js";
import type { StepResult } from "../core/result.js";
import { cutMiddle } from "../core/text.js";
import { refusal } from "../engine/preflight.js";
import { check, type Options, run, runStep } from "../index.js";
import { stepFromCall } from "../plan/step.js";
import { answerOf, describeVerification } from "../steps/answer.js";

const LONGEST_ANSWER = 128 * 1024;

export interface ToolAnswer {
  readonly text: string;
  readonly isError: boolean;
}

export async function callPlan(name: string, text: unknown, options: Options): Promise<ToolAnswer> {
  const result =
    typeof text === "string"
      ? await (name === "check_plan" ? check : run)(text, options)
      : refusal(new RunError("invalid-input", 'Give the plan as text, under the key "plan".'));
  return { text: JSON.stringify(result), isError: result.error !== undefined };
}

function answer(result: StepResult, warnings: readonly string[]): ToolAnswer {
  return { text: cutMiddle(answerOf(result, warnings), LONGEST_ANSWER), isError: result.error !== undefined };
}

/** `background` collects the functions that end what lives on after its call. */
export async function callAction(
  name: string,
  input: unknown,
  options: Options,
  background: (() => Promise<void>)[],
): Promise<ToolAnswer> {
  const step = await stepFromCall(name, input);
  if (step.action.effect === "reads" || (name === "execute" && !options.dryRun)) {
    const { result, warnings } = await runStep(step, options, (end) => background.push(end));
    const isAnswer = result.error?.code === "command-failed" && result.exitCode !== undefined;
    return answer(isAnswer ? { ...result, error: undefined } : result, warnings);
  }
  const plan = { format: "native", steps: [step], warnings: [] } as const;
  const { steps, changes, verification, warnings, error } = await run(plan, {
    ...options,
    verify: "none",
    fix: [],
    checks: [],
    baseline: "none",
  });
  const changed = error ? [] : changes.map(({ kind, path }) => `${kind} ${path}`);
  const output = name === "verify" ? describeVerification(verification) : changed.length > 0 ? changed : undefined;
  return answer({ ...(steps[0] as StepResult), output, error }, warnings);
}
