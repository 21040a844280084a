// The first phase: the plan's steps, in order.
import { setImmediate as breathe } from "node:timers/promises";
import { toRunError } from "../../core/errors.js";
import type { StepResult } from "../../core/result.js";
import { shorten } from "../../core/text.js";
import type { Step } from "../../plan/plan.js";
import type { StepContext } from "../../steps/action.js";
import { changedBetween, type Moment, momentOf, type Run } from "../run.js";
import { executor, filesOf } from "./context.js";
import { perform } from "./perform.js";

/** The workspace after a step that changed it. */
export interface Stage extends Moment {
  readonly step: Step;
}

function contextFor(run: Run, step: Step, result: StepResult, number: number): StepContext {
  const files = filesOf(run);
  const log = `step-${number}`;
  const warn = (warning: string): void => run.warn(`Step ${number}: ${warning}`);
  return {
    ...files,
    execute: executor(run, files, result, log),
    verify: async (command) => (await import("../verifying/repair.js")).verifyAndRepair(run, command),
    async task(details) {
      const { emptyReport, runTask } = await import("./tasks.js");
      const report = emptyReport();
      result.model = report;
      const changed = await runTask(run, { title: step.title, details, report, log });
      if (changed.length === 0) warn(`The model changed no file. It said: ${shorten(report.summary, 1000)}`);
    },
    warn,
  };
}

async function runStep(run: Run, step: Step, result: StepResult, index: number): Promise<void> {
  run.emit({ type: "step-started", index, step: result });
  const error = await perform(step, result, contextFor(run, step, result, index + 1));
  // The end of the run, and a fault of our own, are not the step's failure to allow.
  const isAllowed = step.allowFailure && !run.signal.aborted && error?.code !== "internal-error";
  if (error && isAllowed) result.status = "allowed-failure";
  run.emit({ type: "step-finished", index, step: result });
  if (error && !isAllowed) throw error;
}

/** Returns the stages, where they are needed: for a commit or a verification after each step. */
export async function runSteps(run: Run): Promise<Stage[]> {
  const { plan, options, result, signal } = run;
  const { verify, commitMode } = options.settings;
  const stages: Stage[] = [];
  const verifiesProjects = verify === "auto" || verify === "each-step";
  const firstCommand =
    options.job && verifiesProjects ? plan.steps.find(({ action }) => /^(execute|task)$/.test(action.name)) : undefined;
  for (const [index, step] of plan.steps.entries()) {
    await breathe(); // File steps never wait, and would keep a signal or the time limit from being seen.
    signal.throwIfAborted();
    if (step === firstCommand) await (await import("../verifying/verification.js")).installDependencies(run);
    try {
      await runStep(run, step, result.steps[index] as StepResult, index);
      if (step.action.effect === "reads" || (verify !== "each-step" && commitMode !== "per-step")) continue;
      const moment = await momentOf(run);
      const hasChanged = changedBetween(stages.at(-1), moment).length > 0;
      const repairs = result.repairs?.length;
      if (hasChanged && verify === "each-step") {
        await (await import("../verifying/repair.js")).verifyAndRepair(run, undefined);
      }
      if (hasChanged) stages.push({ ...(repairs === result.repairs?.length ? moment : await momentOf(run)), step });
    } catch (error) {
      throw toRunError(error).at({ step: index + 1, line: step.line });
    }
  }
  return stages;
}
