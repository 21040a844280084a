// The commands `run`, `exec`, `check`, `verify` and `undo`.
import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { RunError, systemCode } from "../core/errors.js";
import { cancelOnSignals } from "../core/process.js";
import type { RunResult, Status } from "../core/result.js";
import { plural } from "../core/text.js";
import { refusal } from "../engine/outline.js";
import { keepPlan, PATCH_FILE, prepareResultFolder, writeResult } from "../engine/result-folder.js";
import { check, type Options, run, undo, verify, withOwnEnv } from "../index.js";
import { MAX_BYTES, tooLarge } from "../plan/limits.js";
import type { Arguments } from "./arguments.js";
import type { Terminal } from "./terminal.js";

export const optionsFor = ({ cwd, commit, settings }: Arguments): Options => ({ ...withOwnEnv(settings), cwd, commit });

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

const planFor = (command: readonly string[]): Buffer => Buffer.from(JSON.stringify([{ action: "execute", command }]));

export async function runCommand(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const { argument: file = "", program, settings } = given;
  // The plan may be an earlier run's changes.patch, so it is read before that folder is emptied.
  const isEarlierPatch = settings.resultDir !== "" && resolve(file) === resolve(settings.resultDir, PATCH_FILE);
  const text = program ? planFor(program) : await readPlanFile(file).catch(refusal);
  const resultDir = settings.resultDir && prepareResultFolder(settings.resultDir);
  const options = { ...optionsFor(given), resultDir, signal: cancelOnSignals(), onEvent: terminal.onEvent };
  const result = Buffer.isBuffer(text) ? await run(text, options) : text;
  if (resultDir && isEarlierPatch && Buffer.isBuffer(text) && result.error) keepPlan(resultDir, text, result);
  if (resultDir) writeResult(resultDir, result);
  terminal.finish(result);
  return result;
}

export async function checkCommand(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const result = await check(await readPlanFile(given.argument ?? ""), optionsFor(given));
  const { steps, format, error } = result;
  const untried = steps.filter(({ status }) => status === "skipped").length;
  const limit = untried > 0 ? `; ${plural(untried, "step")} from the first command on can only be tried by a run` : "";
  const sound = `The plan is sound: ${plural(steps.length, "step")} in the format ${format}${limit}`;
  terminal.finish(result, error ? "The plan would fail" : sound);
  return result;
}

export async function verifyCommand(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const result = await verify({ ...optionsFor(given), signal: cancelOnSignals(), onEvent: terminal.onEvent });
  const { status, verification } = result;
  const ran = verification.checks.length > 0 ? "The checks pass" : "There is nothing to check";
  const outcomes: Partial<Record<Status, string>> = { "no-changes": ran, "rolled-back": "The checks do not pass" };
  terminal.finish(result, outcomes[status]);
  return result;
}

export async function undoCommand(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const result = await undo({ ...optionsFor(given), signal: cancelOnSignals(), onEvent: terminal.onEvent });
  const files = plural(result.changes.length, "file");
  const outcomes: Partial<Record<Status, string>> = {
    applied: `Undone: the last run was taken back${result.changes.length > 0 ? `, in ${files}` : ""}`,
    "no-changes": "Undone: no file had to change for that",
    "dry-run": `Dry run: the undo would change ${files}`,
    "rolled-back": "Not undone: nothing was changed",
    refused: "Not undone: nothing was changed",
  };
  terminal.finish(result, outcomes[result.status]);
  return result;
}
