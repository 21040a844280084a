// result-dir: result.json, changes.patch, and a log for each command.
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ignoreFsError, messageOf, RunError } from "../core/errors.js";
import type { RunResult } from "../core/result.js";
import { isWithin, namesIfAny, readUpTo } from "../workspace/disk.js";

export const RESULT_FILE = "result.json";
export const PATCH_FILE = "changes.patch";
/** In split mode, with the folder lfs/objects. */
export const BUNDLE_FILE = "change.bundle";
const LOG_FILE = /^(step|check|repair)-\d+\.log$/;

/** Makes the folder, and empties it of an earlier run's files. Returns its real path. */
export function prepareResultFolder(given: string): string {
  try {
    fs.mkdirSync(given, { recursive: true });
    const folder = fs.realpathSync(given);
    const logs = namesIfAny(join(folder, "logs")).filter((name) => LOG_FILE.test(name));
    for (const name of [RESULT_FILE, PATCH_FILE, BUNDLE_FILE, ...logs.map((log) => `logs/${log}`)]) {
      fs.rmSync(join(folder, name), { force: true });
    }
    fs.accessSync(folder, fs.constants.W_OK);
    return folder;
  } catch (error) {
    throw new RunError(
      "invalid-input",
      `The result-dir ${resolve(given)} cannot be written. Name another: ${messageOf(error)}`,
    );
  }
}

/** Makes room for a file. In the workspace, a plan may have left a link in its place, or in that of its folder. */
export function vacate(file: string): string {
  const folder = dirname(file);
  fs.mkdirSync(folder, { recursive: true });
  if (fs.realpathSync(folder) !== folder) {
    throw new RunError("invalid-input", `${folder} has become a link, so ${basename(file)} was not written.`);
  }
  fs.rmSync(file, { force: true });
  return file;
}

export function writeResult(folder: string, result: RunResult): void {
  try {
    if (!fs.existsSync(join(folder, PATCH_FILE))) fs.writeFileSync(vacate(join(folder, PATCH_FILE)), "");
    fs.writeFileSync(vacate(join(folder, RESULT_FILE)), `${JSON.stringify(result, null, 2)}\n`);
  } catch (error) {
    result.warnings.push(`The result could not be saved in ${folder}: ${messageOf(error)}`);
  }
}

/** For a failed plan that was this folder's own patch, and may have been the only copy. */
export function keepPlan(folder: string, text: Buffer, { warnings }: RunResult): void {
  const file = join(folder, "plan.patch");
  try {
    fs.writeFileSync(vacate(file), text);
    warnings.push(`This run has written ${PATCH_FILE} anew. The one that was its plan is kept as ${file}`);
  } catch (error) {
    warnings.push(`The ${PATCH_FILE} that was this run's plan could not be kept: ${messageOf(error)}`);
  }
}

/** A run's logs and patch. If their folder is in the workspace, they wait outside it until the run has ended. */
export class RunFiles {
  readonly #current: string;

  constructor(
    readonly folder: string,
    root: string,
    waitingRoom: string,
  ) {
    this.#current = isWithin(root, folder) ? waitingRoom : folder;
  }

  get patch(): string {
    return join(this.#current, PATCH_FILE);
  }

  /** Returns a function that adds to the log of this name. A full disk loses the log, not the run. */
  log(name: string): (text: string) => void {
    const file = join(this.#current, "logs", `${name}.log`);
    const append = (text: string): void => ignoreFsError(() => fs.appendFileSync(file, text));
    ignoreFsError(() => fs.mkdirSync(dirname(file), { recursive: true }));
    append("");
    return append;
  }

  deliver(): void {
    if (this.#current === this.folder) return;
    const logs = namesIfAny(join(this.#current, "logs"));
    for (const name of [PATCH_FILE, ...logs.map((log) => `logs/${log}`)]) {
      if (fs.existsSync(join(this.#current, name))) {
        fs.copyFileSync(join(this.#current, name), vacate(join(this.folder, name)));
      }
    }
  }
}

/** The start of a patch: as much as anybody reads in a comment or on a terminal. */
export function readPatchStart(file: string): string {
  return ignoreFsError(() => readUpTo(file, 256 * 1024).toString()) ?? "";
}
