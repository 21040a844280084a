// The runner reads these files when the step ends, and they steer the rest of the job.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Environment } from "../../command/environment.js";
import { ignoreFsError } from "../../core/errors.js";
import { lstatOrNone } from "../../workspace/disk.js";

export const COMMAND_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];

/** A command of our own user can find these files without being told. Returns how to put them back. */
export function guardCommandFiles(env: Environment): () => void {
  const saved = COMMAND_FILES.flatMap((name) => {
    const file = env[name];
    const bytes = file && ignoreFsError(() => readFileSync(file));
    return file && bytes ? [{ file, bytes }] : [];
  });
  return () => {
    for (const { file, bytes } of saved) {
      if (!lstatOrNone(file)?.isFile()) rmSync(file, { force: true, recursive: true });
      ignoreFsError(() => writeFileSync(file, bytes));
    }
  };
}
