import { closeSync, mkdirSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Secrets } from "../../core/secrets.js";
import { writeAll } from "../disk.js";
import type { FileChange } from "./objects.js";
import { type GitPlace, type Versions, writeTree } from "./scratch-index.js";

export const DIFF = ["diff-tree", "-r", "--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff"];

/** Two trees that hold only the changed files: as they were, and as they are. */
export function treesOf(place: GitPlace, changes: readonly FileChange[]): Promise<[string, string]> {
  const side = (name: "before" | "after"): Versions =>
    changes.flatMap((change) => (change[name] ? [[change.path, change[name]] as const] : []));
  return Promise.all([writeTree(place, side("before")), writeTree(place, side("after"))]);
}

/** Writes a patch that `git apply` takes. */
export async function writePatch(
  place: GitPlace,
  changes: readonly FileChange[],
  file: string,
  secrets: Secrets,
): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  const fd = openSync(file, "w");
  try {
    if (changes.length === 0) return;
    const trees = await treesOf(place, changes);
    const masked = secrets.stream("latin1");
    for await (const chunk of place.git.stream([...DIFF, ...trees])) {
      writeAll(fd, Buffer.from(masked.write(chunk), "latin1"));
    }
    writeAll(fd, Buffer.from(masked.end(), "latin1"));
  } catch (error) {
    rmSync(file, { force: true }); // Half a patch would only take room.
    throw error;
  } finally {
    closeSync(fd);
  }
}
