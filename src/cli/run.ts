// The commands `run` and `check`.
import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { RunError, systemCode } from "../core/errors.js";
import { cancelOnSignals, loadBundleIfInside } from "../core/process.js";
import type { RunResult } from "../core/result.js";
import { plural } from "../core/text.js";
import { checkPlan } from "../engine/check-plan.js";
import { refusal } from "../engine/preflight.js";
import { keepPlan, PATCH_FILE, prepareResultFolder, writeResult } from "../engine/result-folder.js";
import { runPlan } from "../engine/run-plan.js";
import { MAX_BYTES, tooLarge } from "../plan/limits.js";
import type { Plan } from "../plan/plan.js";
import { readPlan } from "../plan/read-plan.js";
import type { Arguments } from "./arguments.js";
import { optionsFor } from "./options.js";
import type { Terminal } from "./terminal.js";

/** Stops reading at the limit, since the input may have no end. */
async function readPlanFile(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
  } catch (error) {
    const code = systemCode(error);
    if (!code) throw error;
    const cause = code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
    throw new RunError(
      "plan-not-found",
      `The plan file ${file} ${cause}. Check the path, or give - for standard input.`,
    );
  }
  return Buffer.concat(chunks);
}

export async function run(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const { argument: file = "", settings } = given;
  let [plan, text]: [Plan?, Buffer?] = [];
  let resultDir = "";
  let result: RunResult;
  // The plan may be an earlier run's changes.patch, so it is read before that folder is emptied.
  const isEarlierPatch = settings.resultDir !== "" && resolve(file) === resolve(settings.resultDir, PATCH_FILE);
  try {
    text = await readPlanFile(file).finally(() => {
      resultDir = settings.resultDir && prepareResultFolder(settings.resultDir);
    });
    plan = await readPlan(text, settings.planFormat);
    const options = await optionsFor({ ...given, settings: { ...settings, resultDir } }, cancelOnSignals());
    await loadBundleIfInside(options.repo.root);
    result = await runPlan(plan, { ...options, onEvent: terminal.onEvent });
  } catch (error) {
    result = refusal(error, plan);
  }
  if (resultDir && isEarlierPatch && text && result.error) keepPlan(resultDir, text, result);
  if (resultDir) writeResult(resultDir, result);
  terminal.finish(result);
  return result;
}

export async function check(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const plan = await readPlan(await readPlanFile(given.argument ?? ""), given.settings.planFormat);
  const result = await optionsFor(given, new AbortController().signal).then(
    (options) => checkPlan(plan, options),
    (error) => refusal(error, plan),
  );
  const untried = result.steps.filter(({ status }) => status === "skipped").length;
  const limit = untried > 0 ? `; ${plural(untried, "step")} from the first command on can only be tried by a run` : "";
  terminal.finish(
    result,
    result.error
      ? "The plan would fail"
      : `The plan is sound: ${plural(plan.steps.length, "step")} in the format ${plan.format}${limit}`,
  );
  return result;
}
