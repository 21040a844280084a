// Holds changes and commits to the policy, from git's objects alone.
import { RunError } from "../core/errors.js";
import { firstLine, some } from "../core/text.js";
import type { Git } from "../workspace/git/git.js";
import { blobSizes, type Change, type CommitObject, diffTrees, type FileChange } from "../workspace/git/objects.js";
import { arrivedIn, ownChangesOf } from "../workspace/git/own-changes.js";
import { type SecretSearch, withSecrets } from "../workspace/git/secret-search.js";
import type { PathPolicy } from "./paths.js";
import { checkSize, type SizedFile, type SizeLimits } from "./size.js";

export interface Policy extends SizeLimits {
  readonly checkPaths: PathPolicy;
  /** Set where the change is to leave this machine. */
  readonly search?: SecretSearch;
}

const secretIn = (where: string): RunError =>
  new RunError(
    "secret-in-change",
    `A secret is in ${where}, so nothing was pushed. Keep it out of the change, and replace it if others could ` +
      "have read it.",
  );

export const nameOf = ({ subject }: CommitObject): string => `The commit "${firstLine(subject)}"`;

export async function refuseSecrets(git: Git, changes: readonly FileChange[], { search }: Policy): Promise<void> {
  const found = search ? await withSecrets(git, changes, search) : [];
  if (found.length > 0) throw secretIn(some(found.map(({ path }) => path)));
}

export function refuseSecretText(text: string, where: string, { search }: Policy): void {
  if (search?.secrets.holds(text)) throw secretIn(where);
}

/** Each by itself, since a later commit can hide what an earlier one did, and a push sends both. */
export async function auditCommits(git: Git, commits: readonly CommitObject[], policy: Policy): Promise<void> {
  const { checkPaths, search } = policy;
  for (const commit of commits) {
    const changes = await ownChangesOf(git, commit);
    const [paths, versions] = [changes.map(({ path }) => path), changes.map(({ after }) => after)];
    checkPaths(paths, nameOf(commit));
    const sizeOf = await blobSizes(git, versions);
    const files = changes.map(({ path, after }) => ({ path, size: sizeOf(after) }));
    checkSize(policy, files, nameOf(commit));
    if (search) refuseSecretText(await git.text(["cat-file", "commit", commit.sha]), "a commit's message", policy);
    await refuseSecrets(git, changes, policy);
  }
}

/** What the commits change together. `inLfs` are the files whose blobs only point to their bytes. */
export async function auditChange(
  git: Git,
  { commits, ...span }: Pick<Change, "base" | "tip" | "commits">,
  policy: Policy,
  inLfs: readonly SizedFile[],
): Promise<void> {
  const arrived = await arrivedIn(git, span, commits);
  const changes = (await diffTrees(git, span.base, span.tip)).filter(({ path }) => !arrived.has(path));
  const sizeOf = await blobSizes(
    git,
    changes.map(({ after }) => after),
  );
  const stored = new Map(inLfs.map(({ path, size }) => [path, size]));
  policy.checkPaths(changes.map(({ path }) => path));
  checkSize(
    policy,
    changes.map(({ path, after }) => ({ path, size: Math.max(sizeOf(after), stored.get(path) ?? 0) })),
  );
}
