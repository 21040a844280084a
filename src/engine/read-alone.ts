// One step that only reads, with no transaction around it, and no lock.
import type { StepResult } from "../core/result.js";
import { notRun, type Step } from "../plan/plan.js";
import type { RunOptions } from "./options.js";
import { performStep } from "./step-context.js";

export async function readAlone(step: Step, options: RunOptions): Promise<{ result: StepResult; warnings: string[] }> {
  const result = notRun(step);
  const warnings: string[] = [];
  await performStep(step, result, { options, git: options.repo.git, warn: (warning) => warnings.push(warning) });
  return options.secrets.maskAll({ result, warnings });
}
