// On a person's machine, git is in use while checks run: in a second terminal, by an editor, and in other worktrees.

import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ignoreFsError } from "../../core/errors.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Difference } from "../checkpoint/compare.js";
import { foldersOf, siblingsOf } from "../checkpoint/siblings.js";
import { isWithin } from "../disk.js";
import { diffTrees } from "../git/objects.js";
import { headOf } from "../git/repository.js";
import type { ArtifactFinder } from "./artifacts.js";

/** A submodule's git folder goes with its files. */
export const isGitState = ({ scope }: Checkpoint, path: string): boolean =>
  isWithin(scope.commonDir, path) && !isWithin(`${scope.gitDir}/modules`, path);

/** The files that a commit or a switch has changed in HEAD, since that was `head`. */
export async function changedInHead({ repo, git }: Checkpoint, head: string | undefined): Promise<Set<string>> {
  const now = await headOf(repo.git);
  return new Set((now ? await diffTrees(git, head, now) : []).map(({ path }) => path));
}

/** Tells what is left alone after checks that began at `head`: all of git's state, and the files that have moved with it. */
export async function othersWorkTest(
  checkpoint: Checkpoint,
  head: string | undefined,
  differences: readonly Difference[],
): Promise<(difference: Pick<Difference, "path">) => boolean> {
  const { repo, scope, records } = checkpoint;
  if (!records) return () => false;
  const mayHaveMoved = differences.some(
    ({ path }) => isGitState(checkpoint, path) && /\/(HEAD|refs\/|reftable\/)/.test(path),
  );
  const moved = mayHaveMoved ? await changedInHead(checkpoint, head) : new Set();
  const worktrees = foldersOf(repo, siblingsOf(repo)).map((folder) => scope.pathOf(folder));
  return ({ path }) =>
    isGitState(checkpoint, path) || moved.has(path) || worktrees.some((folder) => isWithin(folder, path));
}

/** The links to packages that a person works on, as `npm link` makes them, which an install has taken away. With their programs. */
export function lostLinks(
  { scope, records }: Checkpoint,
  differences: readonly Difference[],
  artifactOf: ArtifactFinder,
): string[] {
  const lost = differences.flatMap(({ path, was, now }) =>
    records && typeof was?.content === "string" && !now?.isSymbolicLink() && artifactOf(path)
      ? { path, target: scope.pathOf(resolve(dirname(scope.absolute(path)), was.content)) }
      : [],
  );
  const isOwnFolder = (path: string): boolean =>
    !!ignoreFsError(() => statSync(scope.absolute(path)))?.isDirectory() &&
    (path.startsWith("/") || !artifactOf(`${path}/`));
  const packages = lost.filter(({ target }) => isOwnFolder(target)).map(({ path }) => path);
  return [
    ...packages,
    ...lost.filter(({ target }) => packages.some((each) => isWithin(each, target))).map(({ path }) => path),
  ];
}
