// What a restore changes, for its result.
import type { RunResult } from "../../core/result.js";
import { some } from "../../core/text.js";
import { MADE } from "../../verify/projects/index.js";
import { artifactFinder } from "../../workspace/change/artifacts.js";
import { ignoredAmong } from "../../workspace/change/visibility.js";
import { type Difference, isLeaf } from "../../workspace/checkpoint/compare.js";
import type { Sources } from "../../workspace/checkpoint/sources.js";
import { foldersAbove, lstatOrNone } from "../../workspace/disk.js";
import { describeChange } from "../../workspace/git/version.js";
import { namesOf } from "../../workspace/records/git-state.js";
import type { WantedFiles } from "../../workspace/records/wanted-files.js";
import type { WantedGit } from "../../workspace/records/wanted-git.js";

export interface Wanted extends WantedFiles, WantedGit {
  readonly sources: Sources;
}

/** The changes are the files that git sees. All else is named in warnings. */
export async function describeRestore(wanted: Wanted): Promise<Pick<RunResult, "changes" | "warnings">> {
  const { git, tracked, scope } = wanted.sources;
  const artifactOf = artifactFinder(scope.absolute("."), MADE, tracked);
  const listed = (paths: readonly string[]): string =>
    some(new Set(paths.map((path) => artifactOf(path)?.path ?? path)));
  const leaves = wanted.differences.filter(({ was, now }) => isLeaf(was) || isLeaf(now));
  const files = leaves.filter(({ path }) => !scope.isGits(path));
  // Git answers for no path behind a link or in a submodule.
  const isBarrier = (folder: string): boolean =>
    tracked.has(folder) || !!lstatOrNone(scope.absolute(folder))?.isSymbolicLink();
  const isDoubtful = (path: string): boolean =>
    !tracked.has(path) && !artifactOf(path) && !foldersAbove(path).some(isBarrier);
  const ignored = await ignoredAmong(git, files.map(({ path }) => path).filter(isDoubtful));
  const isUnseen = ({ path }: Difference): boolean => ignored.has(path) || (!tracked.has(path) && !!artifactOf(path));
  const unseen = listed(files.filter(isUnseen).map(({ path }) => path));
  const gitFiles = leaves
    .map(({ path }) => path)
    .filter((path) => scope.isGits(path) && /\/(HEAD|config|hooks\/.*)$/.test(path));
  const parts = [
    unseen && `${unseen}, which git ignores`,
    (wanted.index || wanted.entries.size > 0) && "the index",
    some(namesOf(wanted.refs)),
    some(gitFiles.filter((path) => !path.endsWith("/logs/HEAD"))),
  ].filter(Boolean);
  const warnings = [
    parts.length > 0 && `This restore also changes ${parts.join("; ")}.`,
    wanted.lacking.length > 0 && `The record had no room for ${listed(wanted.lacking)}, so that stays as it is.`,
  ];
  return {
    changes: files
      .filter((file) => !isUnseen(file))
      .map(({ path, was, now }) => describeChange({ path, before: isLeaf(now), after: isLeaf(was) }))
      .sort((a, b) => (a.path < b.path ? -1 : 1)),
    warnings: warnings.filter((warning) => warning !== false),
  };
}
