// The artifact is written where the plan's code ran. So each of its files is a stranger's, and is read within a limit.
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { plural } from "../../core/text.js";

export const badArtifact = (cause: string): RunError =>
  new RunError(
    "invalid-artifact",
    `${cause}, so nothing was pushed. Look at the log of the job run, and check that artifact-dir is a copy of its ` +
      "result-dir. Then ask again.",
  );

/** The path of a plain file in the artifact, if that is there. A link could lead to a file of this runner's. */
export function fileIn(folder: string, name: string, maxBytes: number): string | undefined {
  const file = join(ignoreFsError(() => realpathSync(folder)) ?? folder, name);
  const stats = ignoreFsError(() => lstatSync(file));
  if (!stats) return undefined;
  if (!stats.isFile() || realpathSync(file) !== file) throw badArtifact(`The artifact's ${name} is not a plain file`);
  if (stats.size > maxBytes) throw badArtifact(`The artifact's ${name} has over ${plural(maxBytes, "byte")}`);
  return file;
}

export function readFileIn(folder: string, name: string, maxBytes: number): Buffer {
  const file = fileIn(folder, name, maxBytes);
  if (file) return readFileSync(file);
  throw badArtifact(
    `The artifact has no ${name}. The workflow may have been cancelled, or the job run has run out of time or memory`,
  );
}
