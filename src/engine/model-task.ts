// Hands a task to the model, with the actions as its tools.
import { realpathSync } from "node:fs";
import { ignoreFsError, RunError, toRunError } from "../core/errors.js";
import type { StepResult } from "../core/result.js";
import { firstLine } from "../core/text.js";
import { notRun } from "../plan/plan.js";
import { stepFromCall } from "../plan/step.js";
import { answerOf, describeVerification } from "../steps/answer.js";
import { TOOLS } from "../steps/index.js";
import { treeAt, upwards, within } from "../verify/tree.js";
import { isWithin } from "../workspace/disk.js";
import { pathsOf } from "../workspace/files/writes.js";
import type { ModelTask, RunOptions } from "./options.js";
import { OutputBudget } from "./output-budget.js";
import { type Run, workingFolder } from "./run.js";
import { performStep, type StepScope, scopeIn } from "./step-context.js";
import { stepChecks } from "./verifying/checks.js";
import { verifyOnce } from "./verifying/verify.js";
import { snapshotNow } from "./workspace-state.js";

async function callTool(run: Run, scope: StepScope, name: string, input: unknown): Promise<StepResult> {
  const { tracker, policy } = run;
  const names = TOOLS.map((tool) => tool.name);
  if (!names.includes(name)) {
    throw new RunError("invalid-plan", `There is no tool "${name}". Use one of: ${names.join(", ")}.`);
  }
  const step = await stepFromCall(name, input);
  const result = notRun(step);
  run.emit({ type: "output", text: `→ ${name} ${step.target}\n` });
  await performStep(step, result, {
    ...scope,
    // A model is told of a protected path at once, while it can still find another way.
    write(files) {
      const paths = files.writes.flatMap(pathsOf).map((file) => tracker.checkpoint.scope.pathOf(file));
      policy.checkPaths(paths, "This");
      scope.write?.(files);
    },
    async verify(command) {
      const { verification, error } = await verifyOnce(run, { snapshot: await snapshotNow(run) }, stepChecks(command));
      result.output = describeVerification(verification);
      if (error) throw error;
    },
  });
  return result;
}

/** The AGENTS.md in and above the working directory, outermost first. A link that leads out is not followed. */
function guidanceOf({ repo, sandbox }: RunOptions): string {
  const files = upwards(workingFolder(repo)).map((folder) => within(folder, "AGENTS.md"));
  const isInside = (file: string): boolean =>
    isWithin(repo.root, ignoreFsError(() => realpathSync(`${repo.root}/${file}`)) ?? "");
  return files.filter(isInside).toReversed().map(treeAt(repo.root, sandbox.user).text).join("\n\n");
}

/** The model's commands write to the log of this name. */
export async function runTask(run: Run, task: Omit<ModelTask, "signal" | "callTool">, log: string): Promise<void> {
  const { options, signal } = run;
  const { report, ...told } = task;
  await options.model?.({
    ...options.secrets.long.maskAll({ ...told, guidance: guidanceOf(options) }),
    report,
    signal,
    async callTool(name, input) {
      const warnings: string[] = [];
      // With a short secret masked, it would write the mask back into the file.
      const budget = new OutputBudget(options.secrets.long);
      const scope = { ...scopeIn(run, task.brief, log), budget, warn: (warning: string) => warnings.push(warning) };
      const result = await callTool(run, scope, name, input).catch(
        (error): StepResult => ({
          action: name,
          target: "",
          status: "failed",
          durationMs: 0,
          error: toRunError(error),
        }),
      );
      report.calls.push({ tool: firstLine(name), target: result.target, error: result.error?.code });
      signal.throwIfAborted();
      return { text: options.secrets.long.mask(answerOf(result, warnings)), isError: result.error !== undefined };
    },
  });
}
