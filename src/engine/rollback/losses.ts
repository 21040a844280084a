// Somebody may have been at work beside the plan. What a rollback discards and no patch can hold is at least named.
import { some } from "../../core/text.js";
import { litterTest } from "../../workspace/change/litter.js";
import { isFolder } from "../../workspace/checkpoint/compare.js";
import { foldersAbove } from "../../workspace/disk.js";
import { listRefs } from "../../workspace/git/refs.js";
import type { Moment } from "../run.js";
import type { Patching } from "./patches.js";

/** Ignored files and those of nested repositories, changed or new. A new folder speaks for all that is in it. */
function outsideThePatch({ checkpoint, named }: Patching, { differences, files, oversized }: Moment): string[] {
  const { scope, repo, tracked } = checkpoint;
  const listed = new Set([...files, ...oversized].map(({ path }) => path));
  const holdListed = new Set([...listed].flatMap(foldersAbove));
  const newFolders = new Set(differences.flatMap(({ path, was }) => (was || holdListed.has(path) ? [] : path)));
  const isLitter = litterTest(repo.root, named);
  const written = differences
    .filter(({ was, now }) => now && !isFolder(now) && now.mtimeMs !== was?.mtimeMs)
    .map(({ path }) => path)
    .filter((path) => !listed.has(path) && !scope.isGits(path) && !isLitter(path) && !tracked.has(path));
  return [...new Set(written.map((path) => foldersAbove(path).find((folder) => newFolders.has(folder)) ?? path))];
}

/** To be called before the rollback. Returns what to call after it. */
export async function watchLosses(patching: Patching, moment: Moment): Promise<() => Promise<void>> {
  const { checkpoint, warn } = patching;
  const mayDropRefs = moment.differences.some(({ path }) => /\/(refs|reftable|packed-refs)\b/.test(path));
  const refs = mayDropRefs ? await listRefs(checkpoint.repo) : [];
  const unsaved = outsideThePatch(patching, moment);
  return async () => {
    const kept = new Set(refs.length > 0 ? await listRefs(checkpoint.repo) : []);
    const dropped = refs.filter((ref) => !kept.has(ref)).map((ref) => ref.replace(/ (\w{12})\w+$/, " at $1"));
    if (dropped.length > 0) {
      warn(`The rollback discarded these, and git branch or git stash apply can bring them back: ${some(dropped)}.`);
    }
    if (unsaved.length > 0) {
      warn(`These ignored or nested files had been written too, and no patch has that: ${some(unsaved, 5)}.`);
    }
  };
}
