// What can be held against a plan before any step runs.
import { readCommand } from "../command/invocation.js";
import { RunError, toRunError, UnknownOutcome } from "../core/errors.js";
import { emptyResult, type RunResult, reportError } from "../core/result.js";
import { notRun, type Plan, PlanError } from "../plan/plan.js";
import { checkAllowedCommands } from "../policy/commands.js";
import { boundsOf, checkSpelling } from "../workspace/files/guard.js";
import type { RunOptions } from "./options.js";

/** A result with what is known of its plan, and with the steps that were not begun. */
export function withOutline(result: RunResult, { format, title, steps, warnings }: Plan): RunResult {
  const rest = steps.slice(result.steps.length).map(notRun);
  return { ...result, format, title, steps: [...result.steps, ...rest], warnings: [...warnings, ...result.warnings] };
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

export const verifiesProjects = (verify: string): boolean => verify === "auto" || verify === "each-step";
export const verifyCommandOf = (verify: string): string | undefined =>
  verify === "none" || verifiesProjects(verify) ? undefined : verify;

const modelRequired = (what: string): RunError =>
  new RunError(
    "model-required",
    `${what} needs a model. Set model to anthropic/<id> or openai/<id>, or write the change as exact steps.`,
  );

/** Refuses a command among the options that bash could not read. */
export async function readGates({ verify, fix, checks }: RunOptions): Promise<void> {
  const given = [
    ["verify must be auto, each-step, none or a command.", [verifyCommandOf(verify) ?? []].flat()],
    ["Each line of fix must be a command.", fix],
    ["Each line of checks must be a command.", checks],
  ] as const;
  for (const [rule, commands] of given) {
    for (const command of commands) {
      await readCommand(command).catch((error) => {
        throw new RunError("invalid-input", `${rule} ${toRunError(error).message}`);
      });
    }
  }
}

export async function preflight(plan: Plan, options: RunOptions): Promise<void> {
  const { repo, model } = options;
  if (options.repairAttempts > 0 && !model) throw modelRequired("repair-attempts");
  await readGates(options);
  const bounds = boundsOf(repo, plan.format);
  for (const [at, step] of plan.steps.entries()) {
    try {
      if (step.action.name === "task" && !model) throw modelRequired("A step in prose");
      checkAllowedCommands(options.allowedCommands, step.programs ?? []);
      for (const path of step.allowFailure ? [] : (step.paths ?? [])) if (path) checkSpelling(path, bounds);
    } catch (error) {
      throw toRunError(error).at({ step: at + 1, line: step.line });
    }
  }
}
