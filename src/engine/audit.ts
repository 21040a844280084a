// Holds every commit to the rules, since a later one can hide what an earlier one did, but a push sends both.
import { RunError } from "../core/errors.js";
import { firstLine, some } from "../core/text.js";
import { checkSize } from "../policy/size.js";
import type { EarlierWork } from "../workspace/earlier-work.js";
import { litterTest } from "../workspace/litter.js";
import { type CommitObject, changesOf, type FileChange, isBlob, oidOf, sizesOf } from "../workspace/objects.js";
import type { Run } from "./run.js";
import { withSecrets } from "./secret-search.js";

const secretIn = (where: string): RunError =>
  new RunError(
    "secret-in-change",
    `A secret is in ${where}, so nothing was pushed. Keep it out of the change, and replace it if others could have read it.`,
  );

export async function refuseSecrets({ checkpoint, options }: Run, changes: readonly FileChange[]): Promise<void> {
  const found = await withSecrets(checkpoint, changes, options.secrets);
  if (found.length > 0) throw secretIn(some(found.map(({ path }) => path)));
}

function refuseStrays(
  { options, named }: Run,
  earlier: EarlierWork,
  changes: readonly FileChange[],
  subject: string,
): void {
  const isLitter = litterTest(options.repo.root, named);
  const strays = changes.filter(({ path, before }) => earlier.has(path) || (!before && isLitter(path)));
  if (strays.length === 0) return;
  throw new RunError(
    "uncommitted-changes",
    `${subject} holds ${some(strays.map(({ path }) => path))}: litter, or work that was there before the plan. Name the ` +
      "files to add instead of git add -A, or leave the commit to agent-run.",
  );
}

/** `earlier` is given for commits that the plan made itself and that are to be pushed. Returns the paths that they change. */
export async function auditCommits(
  run: Run,
  commits: readonly CommitObject[],
  earlier?: EarlierWork,
): Promise<string[]> {
  const { checkpoint, options } = run;
  const paths: string[] = [];
  for (const commit of commits) {
    run.signal.throwIfAborted();
    const subject = `The commit "${firstLine(commit.subject)}"`;
    const changes = await changesOf(checkpoint.git, commit);
    for (const { path } of changes) paths.push(path);
    run.checkPaths(
      changes.map(({ path }) => path),
      subject,
    );
    const blobs = changes.flatMap(({ after }) => (isBlob(after) ? oidOf(after) : []));
    const sizes = await sizesOf(checkpoint.git, blobs).then(
      (found) => new Map(blobs.map((oid, at) => [oid, found[at]])),
    );
    checkSize(
      options.settings,
      changes.map(({ path, after }) => ({ path, size: sizes.get(oidOf(after ?? "")) ?? 0 })),
      subject,
    );
    if (earlier) refuseStrays(run, earlier, changes, subject);
    if (!options.job) continue;
    const text = await checkpoint.git.text(["cat-file", "commit", commit.sha]);
    if (options.secrets.mask(text) !== text) throw secretIn("a commit's message");
    await refuseSecrets(run, changes);
  }
  return paths;
}
