// Holds every commit to the rules, since a later one can hide what an earlier one did, but a push sends both.
import { RunError } from "../../core/errors.js";
import { firstLine, some } from "../../core/text.js";
import { checkSize, type SizedFile } from "../../policy/size.js";
import type { EarlierWork } from "../../workspace/change/earlier-work.js";
import { litterTest } from "../../workspace/change/litter.js";
import type { Git } from "../../workspace/git/git.js";
import {
  type CommitObject,
  changesOf,
  type FileChange,
  isFileOrLink,
  oidOf,
  sizesOf,
} from "../../workspace/git/objects.js";
import type { Run } from "../run.js";
import { withSecrets } from "./secret-search.js";

const secretIn = (where: string): RunError =>
  new RunError(
    "secret-in-change",
    `A secret is in ${where}, so nothing was pushed. Keep it out of the change, and replace it if others could ` +
      "have read it.",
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
    `${subject} holds ${some(strays.map(({ path }) => path))}: litter, or work that was there before the plan. ` +
      "Name the files to add instead of git add -A, or leave the commit to agent-run.",
  );
}

async function withSizes(git: Git, changes: readonly FileChange[]): Promise<SizedFile[]> {
  const blobs = changes.flatMap(({ after }) => (isFileOrLink(after) ? oidOf(after) : []));
  const sizes = new Map((await sizesOf(git, blobs)).map((size, at) => [blobs[at], size]));
  return changes.map(({ path, after }) => ({ path, size: sizes.get(after && oidOf(after)) ?? 0 }));
}

/** Returns the paths that they change. `earlier` is given for the plan's own commits, if they are to be pushed. */
export async function auditCommits(
  run: Run,
  commits: readonly CommitObject[],
  earlier?: EarlierWork,
): Promise<string[]> {
  const { checkpoint, options } = run;
  const paths: string[][] = [];
  for (const commit of commits) {
    run.signal.throwIfAborted();
    const subject = `The commit "${firstLine(commit.subject)}"`;
    const changes = await changesOf(checkpoint.git, commit);
    const changed = changes.map(({ path }) => path);
    paths.push(changed);
    run.checkPaths(changed, subject);
    checkSize(options.settings, await withSizes(checkpoint.git, changes), subject);
    if (earlier) refuseStrays(run, earlier, changes, subject);
    if (!options.job) continue;
    const text = await checkpoint.git.text(["cat-file", "commit", commit.sha]);
    if (options.secrets.holds(text)) throw secretIn("a commit's message");
    await refuseSecrets(run, changes);
  }
  return paths.flat();
}
