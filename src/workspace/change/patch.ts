// Patches of a change: changes.patch, and those that keep what a rollback discards.
import { closeSync, mkdirSync, openSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Secrets } from "../../core/secrets.js";
import { some } from "../../core/text.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { newRunId } from "../checkpoint/run-dir.js";
import { writeAll } from "../disk.js";
import { blobSizes, type FileChange, prunedAmong } from "../git/objects.js";
import { type GitPlace, type Versions, writeTree } from "../git/scratch-index.js";
import { withSecrets } from "../git/secret-search.js";

export const DIFF = ["diff-tree", "-r", "--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff"];

/** Git holds both sides of a file in memory to make its patch. */
export const LARGEST_IN_PATCH = 64 * 1024 * 1024;
const KEPT_PATCHES = 10;

/** Two trees that hold only the changed files: as they were, and as they are. */
export function treesOf(place: GitPlace, changes: readonly FileChange[]): Promise<[string, string]> {
  const side = (name: "before" | "after"): Versions =>
    changes.flatMap((change) => (change[name] ? [[change.path, change[name]] as const] : []));
  return Promise.all([writeTree(place, side("before")), writeTree(place, side("after"))]);
}

export async function writePatch(
  place: GitPlace,
  changes: FileChange[],
  file: string,
  secrets: Secrets,
): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  const fd = openSync(file, "w");
  try {
    if (changes.length === 0) return;
    const masked = secrets.stream("latin1");
    for await (const chunk of place.git.stream([...DIFF, ...(await treesOf(place, changes))])) {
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

/** Writes a patch that `git apply` takes. Returns warnings of what it leaves out, such as the `oversized` files. */
export async function savePatch(
  checkpoint: Checkpoint,
  { files, oversized = [] }: { files: readonly FileChange[]; oversized?: readonly { path: string }[] },
  file: string,
  secrets: Secrets,
): Promise<string[]> {
  const { git, repo } = checkpoint;
  const sizeOf = await blobSizes(
    git,
    files.flatMap(({ before, after }) => [before, after]),
  );
  const large = files.filter(({ before, after }) => Math.max(sizeOf(before), sizeOf(after)) > LARGEST_IN_PATCH);
  // A binary patch is compressed, so masking would not find a secret in it.
  const secret = await withSecrets(git, files, { secrets, commonDir: repo.commonDir });
  // A partial clone lacks the files that it has never checked out.
  const missing = await prunedAmong(
    git,
    files.flatMap(({ path, before }) => (checkpoint.tracked.get(path)?.isSkipped ? [before] : [])),
  );
  const unfetched = files.filter(({ before }) => missing.has(before));
  const leftOut = new Set([...large, ...secret, ...unfetched]);
  const kept = files.filter((each) => !leftOut.has(each));
  await writePatch(checkpoint, kept, file, secrets);
  const tell = (why: string, those: readonly { path: string }[]): string[] =>
    those.length > 0 ? [`Left out of the patch (${why}): ${some(those.map(({ path }) => path))}.`] : [];
  return [
    ...tell("over 64 MiB", [...oversized, ...large]),
    ...tell("holds a secret", secret),
    ...tell("its old content was never fetched", unfetched),
  ];
}

/** Where the next saved patch goes. The oldest ones make room. */
export function nextSavedPatch({ runDir }: Checkpoint): string {
  const folder = join(runDir.home, "patches");
  mkdirSync(folder, { recursive: true });
  const oldestFirst = readdirSync(folder).sort();
  for (const name of oldestFirst.slice(0, 1 - KEPT_PATCHES)) rmSync(join(folder, name), { force: true });
  return join(folder, `${newRunId()}.patch`);
}
