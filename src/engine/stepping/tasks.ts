// Hands a task to the model, with the actions as its tools.
import { realpathSync } from "node:fs";
import { ignoreFsError, RunError, toRunError } from "../../core/errors.js";
import type { ModelReport, StepResult } from "../../core/result.js";
import { firstLine } from "../../core/text.js";
import { notRun } from "../../plan/plan.js";
import { stepFromCall } from "../../plan/step.js";
import { checkAllowedCommands } from "../../policy/commands.js";
import type { StepContext } from "../../steps/action.js";
import { TOOLS } from "../../steps/index.js";
import { upwards, within } from "../../verify/project.js";
import { treeAt } from "../../verify/tree.js";
import { isWithin } from "../../workspace/disk.js";
import type { ModelTask } from "../options.js";
import { changedBetween, momentOf, type Run, workingFolder } from "../run.js";
import { describeVerification, verifyOnce } from "../verifying/verification.js";
import { executor, filesOf } from "./context.js";
import { answerOf, perform } from "./perform.js";

export interface Assignment extends Pick<ModelTask, "title" | "details" | "report"> {
  /** The name of the log for its commands. */
  readonly log: string;
}

export const emptyReport = (): ModelReport => ({ calls: [], summary: "", tokens: { input: 0, output: 0 } });

async function callTool(
  run: Run,
  { report, log }: Assignment,
  name: string,
  input: unknown,
): ReturnType<ModelTask["callTool"]> {
  const warnings: string[] = [];
  let result: StepResult = { action: name, target: "", status: "failed", durationMs: 0 };
  try {
    const names = TOOLS.map((tool) => tool.name);
    if (!names.includes(name)) {
      throw new RunError("invalid-plan", `There is no tool "${name}". Use one of: ${names.join(", ")}.`);
    }
    const step = await stepFromCall(name, input);
    result = notRun(step);
    checkAllowedCommands(run.options.settings.allowedCommands, step.programs ?? []);
    run.emit({ type: "output", text: `→ ${name} ${step.target}\n` });
    const files = filesOf(run, true);
    const context: StepContext = {
      ...files,
      execute: executor(run, files, result, log),
      async verify(command) {
        const { verification, error } = await verifyOnce(run, command);
        result.output = describeVerification(verification);
        if (error) throw error;
      },
      task: () => Promise.reject(new RunError("invalid-plan", "A task cannot start another. Do the work yourself.")),
      warn: (warning) => warnings.push(warning),
    };
    await perform(step, result, context);
  } catch (thrown) {
    const { code, message } = toRunError(thrown);
    result.error = { code, message };
  }
  report.calls.push({ tool: firstLine(name), target: result.target, error: result.error?.code });
  run.signal.throwIfAborted();
  return { text: run.options.secrets.mask(answerOf(result, warnings)), isError: result.error !== undefined };
}

/** Those in and above the working directory, outermost first. A link that leads out is not followed. */
function guidanceOf(run: Run): string {
  const { repo, job } = run.options;
  const tree = treeAt(repo.root, job?.user);
  const files = upwards(workingFolder(run)).map((folder) => within(folder, "AGENTS.md"));
  const isInside = (file: string): boolean =>
    isWithin(repo.root, ignoreFsError(() => realpathSync(`${repo.root}/${file}`)) ?? "");
  return files.filter(isInside).toReversed().map(tree.text).join("\n\n");
}

/** Returns the files that the model changed. */
export async function runTask(run: Run, assignment: Assignment): Promise<string[]> {
  const { plan, options, result, signal } = run;
  const { title, details, report } = assignment;
  const { steps, warnings, format, ...brief } = plan;
  const before = await momentOf(run);
  const history = result.steps.filter(({ status }) => status !== "skipped");
  await options.model?.({
    ...options.secrets.maskAll({ title, details, brief, history, guidance: guidanceOf(run) }),
    report,
    signal,
    callTool: (name, input) => callTool(run, assignment, name, input),
  });
  return changedBetween(before, await momentOf(run));
}
