import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type FileChange, isRegular, modeOf, oidOf, type Version } from "./objects.js";
import type { GitPlace } from "./scratch-index.js";

async function mergeText({ git, folder }: GitPlace, sides: readonly Version[]): Promise<string | undefined> {
  const files: string[] = [];
  for (const [at, version] of sides.entries()) {
    files.push(join(folder, `merge-${at}`));
    writeFileSync(join(folder, `merge-${at}`), await git.bytes(["cat-file", "blob", oidOf(version)]));
  }
  const { ok, stdout } = await git.attempt(["merge-file", "--stdout", ...files]);
  return ok ? git.text(["hash-object", "-w", "--no-filters", "--stdin"], { input: stdout }) : undefined;
}

/** Makes a change to another version of its file. Undefined if the two conflict. */
export async function mergeOnto(
  place: GitPlace,
  { before, after }: FileChange,
  onto: Version | undefined,
): Promise<{ version: Version | undefined } | undefined> {
  if (onto === before || onto === after) return { version: after };
  if (!isRegular(before) || !isRegular(after) || !isRegular(onto)) return undefined;
  const mode = modeOf(modeOf(before) === modeOf(after) ? onto : after);
  if (oidOf(before) === oidOf(after)) return { version: `${mode} ${oidOf(onto)}` };
  const oid = oidOf(before) === oidOf(onto) ? oidOf(after) : await mergeText(place, [onto, before, after]);
  return oid ? { version: `${mode} ${oid}` } : undefined;
}
