// Patches of a run's change: changes.patch, and those that keep what a rollback discards.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { some } from "../../core/text.js";
import type { ChangeSet } from "../../workspace/change/changes.js";
import type { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { newRunId } from "../../workspace/checkpoint/run-dir.js";
import { writePatch } from "../../workspace/git/patch-file.js";
import { withSecrets } from "../landing/secret-search.js";
import { momentOf, type Run, type Watching } from "../run.js";

/** Git holds both sides of a file in memory to make its patch. */
export const LARGEST_IN_PATCH = 64 * 1024 * 1024;
const KEPT_PATCHES = 10;

export type Patching = Omit<Watching, "signal"> & Pick<Run, "warn">;

export async function savePatch(
  { checkpoint, options: { secrets }, warn }: Patching,
  change: ChangeSet,
  file: string,
): Promise<void> {
  const large = change.files.filter(({ size, oldSize }) => Math.max(size, oldSize) > LARGEST_IN_PATCH);
  // A binary patch is compressed, so masking would not find a secret in it.
  const secret = await withSecrets(checkpoint, change.files, secrets);
  const tell = (why: string, files: readonly { readonly path: string }[]): void => {
    if (files.length > 0) warn(`Left out of the patch (${why}): ${some(files.map(({ path }) => path))}.`);
  };
  tell("over 64 MiB", [...change.oversized, ...large]);
  tell("holds a secret", secret);
  const leftOut = new Set([...large, ...secret]);
  const kept = change.files.filter((each) => !leftOut.has(each));
  await writePatch(checkpoint, kept, file, secrets);
}

/** Where the next saved patch goes. The oldest ones make room. */
export function nextSavedPatch({ runDir }: Checkpoint): string {
  const folder = join(runDir.home, "patches");
  mkdirSync(folder, { recursive: true });
  const oldestFirst = readdirSync(folder).sort();
  for (const name of oldestFirst.slice(0, 1 - KEPT_PATCHES)) rmSync(join(folder, name), { force: true });
  return join(folder, `${newRunId()}.patch`);
}

/** Saves all that differs from the checkpoint. Returns the patch's path, unless nothing does. */
export async function saveDiscarded(run: Run): Promise<string | undefined> {
  const change = await momentOf(run, LARGEST_IN_PATCH);
  if (change.files.length === 0) return undefined;
  const file = nextSavedPatch(run.checkpoint);
  await savePatch(run, change, file);
  return file;
}
