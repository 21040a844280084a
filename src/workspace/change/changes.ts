// The change set: what the plan did to the files, and nothing else.
import { mkdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { onDisk } from "../../core/bytes.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Difference } from "../checkpoint/compare.js";
import { IN_INDEX, isKept } from "../checkpoint/manifest.js";
import { recreate } from "../checkpoint/sources.js";
import { foldersAbove, lstatOrNone } from "../disk.js";
import { type FileChange, modeOf, SUBMODULE, type Version } from "../git/objects.js";
import { type GitPlace, storeFiles } from "../git/scratch-index.js";
import { type Candidate, type Choice, chooseCandidates, type LeftOut } from "./candidates.js";
import { type Visibility, visibilityOf } from "./visibility.js";

export interface SizedChange extends FileChange {
  /** Of the file as it is now, and as it was. */
  readonly size: number;
  readonly oldSize: number;
}

/** It was not stored, so its sides only tell whether it existed. */
export interface Oversized {
  readonly path: string;
  readonly before: boolean;
  readonly after: boolean;
  readonly size: number;
}

export interface ChangeSet extends LeftOut {
  /** Sorted by path. */
  readonly files: readonly SizedChange[];
  /** Changed, but larger than was asked for. */
  readonly oversized: readonly Oversized[];
}

export interface ChangeOptions extends Choice {
  /** Whether each file that a file step has said so of is executable. With core.fileMode off, git would not see it. */
  readonly executables?: ReadonlyMap<string, boolean>;
  readonly largestFile?: number;
  readonly signal: AbortSignal;
}

/** The index knows most. The others are in the pack, and are laid out as a work tree for git to read. */
async function versionsBefore(
  checkpoint: Checkpoint,
  place: GitPlace,
  candidates: readonly Candidate[],
): Promise<Map<string, Version | undefined>> {
  const { tracked, contents, runDir } = checkpoint;
  const known = candidates.flatMap(({ path, before }) => (before ? [[path, tracked.get(path)?.version] as const] : []));
  const packed = candidates.filter(
    ({ path, before }) =>
      before && isKept(before) && before.content !== IN_INDEX && !tracked.get(path)?.isCurrentFor(before),
  );
  if (packed.length === 0) return new Map(known);
  const tree = runDir.path("before");
  rmSync(tree, { recursive: true, force: true });
  for (const { path, before } of packed) {
    mkdirSync(onDisk(dirname(join(tree, path))), { recursive: true });
    if (before) recreate(contents, join(tree, path), before);
  }
  const attributes = [...tracked].filter(([path]) => basename(path) === ".gitattributes");
  const seeds = [...attributes.map(([path, { version }]) => [path, version] as const), ...known];
  const paths = packed.map(({ path }) => path);
  // A test runner that walks the project would find these copies.
  const stored = await storeFiles(place, tree, paths, seeds).finally(() =>
    rmSync(tree, { recursive: true, force: true }),
  );
  return new Map([...known, ...stored]);
}

/** A submodule changes by moving to another commit, which no walk of its files shows. */
async function submoduleChanges(checkpoint: Checkpoint, { index }: Visibility): Promise<SizedChange[]> {
  const { tracked, scope, repo, manifest } = checkpoint;
  const staged = [...(index?.versions ?? [])].filter(([, version]) => modeOf(version) === SUBMODULE);
  const known = new Map(staged);
  for (const [path, entry] of tracked) {
    if (entry.isSubmodule && manifest.has(path) && !known.has(path)) known.set(path, entry.version);
  }
  const isThere = (path: string): boolean =>
    [...foldersAbove(path), path].every((each) => lstatOrNone(scope.absolute(each))?.isDirectory());
  const present = [...known.keys()].filter((path) => isThere(path) && (!index || index.versions.has(path)));
  const after = await storeFiles(checkpoint, repo.root, present, known);
  return [...known.keys()]
    .filter((path) => after.has(path) || manifest.has(path))
    .map((path) => ({ path, before: tracked.get(path)?.version, after: after.get(path), size: 0, oldSize: 0 }));
}

export async function takeChanges(
  checkpoint: Checkpoint,
  differences: readonly Difference[],
  { signal, executables, largestFile = Number.POSITIVE_INFINITY, ...choice }: ChangeOptions,
): Promise<ChangeSet> {
  const { repo, tracked } = checkpoint;
  const visibility = await visibilityOf(checkpoint, differences);
  const { candidates: found, ...leftOut } = await chooseCandidates(checkpoint, differences, visibility, choice);
  const fits = ({ after }: Candidate): boolean => (after?.size ?? 0) <= largestFile;
  const candidates = [...found.values()].filter(fits);
  const present = candidates.filter(({ after }) => after).map(({ path }) => path);
  const place = { ...checkpoint, git: checkpoint.git.with({}, { signal }) };
  const seedOf = (path: string): Version | undefined => {
    const [isExecutable, anyObject] = [executables?.get(path), "11".repeat(repo.hashSize)];
    return isExecutable === undefined ? tracked.get(path)?.version : `${isExecutable ? 100755 : 100644} ${anyObject}`;
  };
  const seeds = present.map((path) => [path, seedOf(path)] as const);
  const [before, after, submodules] = await Promise.all([
    versionsBefore(checkpoint, place, candidates),
    storeFiles(place, repo.root, present, seeds),
    submoduleChanges(checkpoint, visibility),
  ]);
  const files = candidates.map(({ path, ...sides }) => ({
    path,
    // A tracked file that a sparse checkout left out was not on the disk, but it is not new.
    before: before.get(path) ?? tracked.get(path)?.version,
    after: after.get(path),
    size: sides.after?.size ?? 0,
    oldSize: sides.before?.size ?? 0,
  }));
  return {
    files: [...files, ...submodules.filter(({ path }) => !found.has(path))]
      .filter((change) => change.before !== change.after)
      .sort((a, b) => (a.path < b.path ? -1 : 1)),
    oversized: [...found.values()]
      .filter((candidate) => !fits(candidate))
      .map(({ path, before, after }) => ({ path, before: !!before, after: true, size: after?.size ?? 0 })),
    ...leftOut,
  };
}
