// The engine: a plan, a workspace and options in; a result out.
import { join } from "node:path";
import { formatDuration } from "../core/duration.js";
import { messageOf, RunError, toRunError } from "../core/errors.js";
import { type RunResult, reportError } from "../core/result.js";
import type { Plan } from "../plan/plan.js";
import { pathPolicy } from "../policy/paths.js";
import { clearAway, storeDir } from "../workspace/checkpoint/checkpoint.js";
import { takeCheckpoint } from "../workspace/checkpoint/take.js";
import { lockWorkspace } from "./lock.js";
import type { RunOptions } from "./options.js";
import { outline, preflight } from "./preflight.js";
import { PATCH_FILE, RESULT_FILE, RunFiles } from "./result-folder.js";
import { rollBack } from "./rollback/rollback.js";
import type { Run } from "./run.js";
import { Commands } from "./stepping/commands.js";
import { Surroundings } from "./stepping/surroundings.js";
import { transact } from "./transaction.js";

function failedCheckpoint(thrown: unknown): never {
  const error = toRunError(thrown);
  if (error.code !== "file-error" && error.code !== "git-error") throw error;
  throw new RunError("checkpoint-failed", `The checkpoint could not be taken, so no step was run. ${error.message}`);
}

/** Locks the workspace, and takes the checkpoint. */
async function begin(plan: Plan, options: RunOptions, result: RunResult, signal: AbortSignal): Promise<Run> {
  const { repo, settings, job, secrets } = options;
  const warn = (warning: string): void => {
    if (!result.warnings.includes(warning)) result.warnings.push(warning);
  };
  const checkPaths = await pathPolicy(settings.protectedPaths);
  const runDir = await lockWorkspace(repo, job?.storeDir ?? storeDir(repo), job?.user?.uid);
  try {
    const { checkpoint, config } = await takeCheckpoint(repo, runDir, {
      isWhole:
        job !== undefined || settings.verify !== "none" || plan.steps.some(({ action }) => action.effect === "runs"),
      budgetBytes: settings.checkpointBudget * 1024 * 1024,
      spared: settings.resultDir ? [RESULT_FILE, PATCH_FILE].map((name) => join(settings.resultDir, name)) : [],
      user: job?.user,
      signal,
      warn,
    });
    const surroundings = new Surroundings(options, runDir.record.scratch, config);
    const files = settings.resultDir ? new RunFiles(settings.resultDir, repo.root, runDir.path("results")) : undefined;
    const setup = { runId: runDir.record.id, folder: runDir.folder, signal, surroundings, files };
    const commands = new Commands(options, { ...setup, onGroup: (group) => runDir.noteGroup(group) });
    const emit: Run["emit"] = (event) => options.onEvent?.(secrets.maskAll(event));
    return {
      plan,
      options,
      result,
      checkpoint,
      surroundings,
      commands,
      files,
      checkPaths,
      named: new Set(),
      executables: new Map(),
      checkOutput: new Map(),
      signal,
      warn,
      emit,
    };
  } catch (error) {
    await clearAway(repo, runDir);
    throw error;
  }
}

async function carryOut(run: Run): Promise<void> {
  const { result, options, checkpoint } = run;
  try {
    await transact(run);
  } catch (error) {
    result.status = "rolled-back";
    result.error = reportError(error);
  }
  let isSettled = true;
  if (result.error || options.settings.dryRun) {
    run.emit({ type: "activity", title: "Roll back" });
    await run.commands.runner.endAll();
    isSettled = await rollBack({ ...run, isShared: !options.job });
  }
  // From here on, nothing changes what has happened to the workspace and the remote.
  for (const tidy of [() => run.files?.deliver(), () => checkpoint.close({ keep: !isSettled })]) {
    try {
      await tidy();
    } catch (error) {
      run.warn(`The run could not tidy up after itself: ${messageOf(error)}`);
    }
  }
}

/** Never throws. `settings.resultDir`, if set, is a folder that `prepareResultFolder` has returned. */
export async function runPlan(plan: Plan, options: RunOptions): Promise<RunResult> {
  const { timeout } = options.settings;
  const result = outline(plan);
  const deadline = new AbortController();
  const tooLong = `The run was stopped after ${formatDuration(timeout)}. Raise timeout, or split the plan.`;
  const timer = setTimeout(() => deadline.abort(new RunError("timeout", tooLong)), timeout);
  const signal = AbortSignal.any([options.signal, deadline.signal]);
  try {
    await preflight(plan, options);
    await carryOut(await begin(plan, options, result, signal).catch(failedCheckpoint));
  } catch (error) {
    result.error = reportError(error);
  } finally {
    clearTimeout(timer);
  }
  return options.secrets.maskAll(result);
}
