// Files that were never committed, and that came into a change only because their folder was moved or copied.
import { posix } from "node:path";
import { isLeaf } from "../checkpoint/compare.js";
import { keptBlobOf } from "../checkpoint/sources.js";
import { foldersAbove, lstatOrNone } from "../disk.js";
import { type FileChange, oidOf } from "../git/objects.js";
import type { ChangeTracker } from "./tracker.js";

const asWords = (text: string): string => ` ${text.replace(/[\s/'"\\=;&|<>()]+/g, " ")} `;

/** The outermost folders under which two paths are the same. Each is empty, or ends in a slash. */
function rootsOf(source: string, target: string): [from: string, to: string] {
  const [from, to] = [source.split("/"), target.split("/")];
  while (from.length > 0 && from.at(-1) === to.at(-1)) for (const names of [from, to]) names.pop();
  return [[...from, ""].join("/"), [...to, ""].join("/")];
}

/**
 * Commands do not tell what they copy. A folder is taken for a copy of another if it has a new file with the name and
 * the bytes of one there, and no command names that file. Returns the sources of each such folder.
 */
function copiedFolders(
  { checkpoint }: ChangeTracker,
  added: readonly FileChange[],
  isNamed: (path: string) => boolean,
): Map<string, Set<string>> {
  const { scope, tracked } = checkpoint;
  const byName = new Map<string, FileChange[]>();
  for (const change of added) {
    const name = posix.basename(change.path);
    if (!byName.get(name)?.push(change)) byName.set(name, [change]);
  }
  const sources = new Map<string, Set<string>>();
  for (const [source, entry] of checkpoint.manifest) {
    const namesakes = byName.get(posix.basename(source));
    if (!namesakes || !isLeaf(entry) || entry.size === 0 || scope.isGits(source) || isNamed(source)) continue;
    const blob = tracked.get(source)?.oid ?? keptBlobOf(checkpoint, source, entry);
    for (const { path, after = "" } of namesakes) {
      // Past the checkpoint's budget, only the size was kept.
      const isSame = blob ? blob === oidOf(after) : lstatOrNone(scope.absolute(path))?.size === entry.size;
      const [from, to] = rootsOf(source, path);
      if (isSame && from !== to) sources.set(to, (sources.get(to) ?? new Set<string>()).add(from));
    }
  }
  return sources;
}

/** The first path of each such file among `changes`, by its new one. */
export async function movedUntracked(
  tracker: ChangeTracker,
  changes: readonly FileChange[],
): Promise<Map<string, string>> {
  const { checkpoint, written, created, origins, commands } = tracker;
  const [{ committed }, artifactOf] = [await tracker.earlierWork(), tracker.artifacts()];
  const words = asWords(commands.join(" "));
  const isNamed = (path: string): boolean => words.includes(asWords(posix.basename(path)));
  // What a build has written again in this run is the plan's own.
  const isRebuilt = (path: string): boolean => {
    const [was, now] = [checkpoint.manifest.get(path), lstatOrNone(checkpoint.scope.absolute(path))];
    return !!was && !!now && now.mtimeMs !== was.mtimeMs && !written.has(path) && !isNamed(path);
  };
  const isPrivate = (path: string): boolean => !committed.has(path) && !artifactOf(path) && !isRebuilt(path);

  const present = changes.filter(({ after }) => after);
  const added =
    commands.length > 0
      ? present.filter(({ path, before }) => !before && !origins.has(path) && !created.has(path))
      : [];
  const copies = added.length > 0 ? copiedFolders(tracker, added, isNamed) : undefined;
  const guess = (path: string): string[] =>
    ["", ...foldersAbove(path).map((folder) => `${folder}/`)]
      .flatMap((to) => [...(copies?.get(to) ?? [])].map((from) => from + path.slice(to.length)))
      .filter((source) => isLeaf(checkpoint.manifest.get(source)));
  const moved = new Map<string, string>();
  for (const { path, before } of present) {
    const sources = origins.has(path) ? [origins.get(path) ?? ""] : before || created.has(path) ? [] : guess(path);
    const source = sources.some((each) => committed.has(each)) ? undefined : sources.find(isPrivate);
    if (source) moved.set(path, source);
  }
  return moved;
}
