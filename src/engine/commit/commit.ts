// Writes a run's commits, and checks the plan's own. Nothing points to ours yet.
import { RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import { auditCommits, nameOf } from "../../policy/audit.js";
import { addTrailer, entriesAfterCommit, moveHead, withIdentity, writeCommits } from "../../workspace/change/commit.js";
import { movedUntracked } from "../../workspace/change/moved-untracked.js";
import type { ChangeTracker } from "../../workspace/change/tracker.js";
import { leftStaged, type TreeState } from "../../workspace/change/tree.js";
import { ignoredAmong } from "../../workspace/change/visibility.js";
import type { Git } from "../../workspace/git/git.js";
import {
  type CommitObject,
  changesOf,
  commitsBetween,
  type FileChange,
  isAncestor,
  prunedAmong,
} from "../../workspace/git/objects.js";
import type { Run } from "../run.js";
import { type History, planCommits } from "./plan-commits.js";

export interface Committed {
  /** What HEAD is to be. */
  readonly tip: string | undefined;
  /** The plan's own and ours, oldest first. */
  readonly commits: readonly CommitObject[];
  /** Set if some are ours. */
  readonly moveHead?: () => Promise<void>;
}

/** A plan that moves or copies a folder cannot have meant somebody's notes or keys in it. */
async function refuseMovedUntracked(tracker: ChangeTracker, changes: readonly FileChange[]): Promise<void> {
  const moved = await movedUntracked(tracker, changes);
  if (moved.size === 0) return;
  throw new RunError(
    "uncommitted-changes",
    `The plan moves or copies a folder with ${some(moved.values())} in it, which was never committed and now would ` +
      "be. Commit that first, take it out of the folder, or delete the copy in the plan.",
  );
}

/** Only `git add --force` stages an ignored file, so the plan means it to be committed. */
async function refuseForced({ checkpoint }: ChangeTracker, last: TreeState): Promise<void> {
  const forced = await ignoredAmong(
    checkpoint.git,
    leftStaged(last).filter((path) => !checkpoint.tracked.has(path)),
  );
  if (forced.size === 0) return;
  throw new RunError(
    "uncommitted-changes",
    `The plan adds ${some(forced)} by force: build artifacts, or ignored files that were there before the plan. ` +
      "Commit those yourself, or let the plan write them anew.",
  );
}

async function refusePruned(git: Git, commits: readonly CommitObject[]): Promise<void> {
  for (const commit of commits) {
    const versions = (await changesOf(git, commit)).map(({ after }) => after);
    if ((await prunedAmong(git, versions)).size === 0) continue;
    throw new RunError(
      "git-error",
      "A step or a check has pruned git's objects, and the change's with them. Leave that out.",
    );
  }
}

async function refuseStrays(tracker: ChangeTracker, commit: CommitObject, changes: FileChange[]): Promise<void> {
  const [earlier, artifactOf] = [await tracker.earlierWork(), tracker.artifacts()];
  const strays = changes.filter(({ path, before }) => earlier.has(path) || (!before && artifactOf(path)));
  if (strays.length === 0) return;
  throw new RunError(
    "uncommitted-changes",
    `${nameOf(commit)} holds ${some(strays.map(({ path }) => path))}: build artifacts, or work that was there before ` +
      "the plan. Name the files to add instead of git add -A, or leave the commit to agent-run.",
  );
}

export async function commitChange(run: Run, last: TreeState, history: History): Promise<Committed> {
  const { options, tracker, policy, signal } = run;
  const { commit, publish, appendOnly } = options;
  const { checkpoint } = tracker;
  const git = checkpoint.git.with({}, { signal });
  const [base, head] = [checkpoint.state.head, last.snapshot.head];
  if (appendOnly && head !== base && !(await isAncestor(git, base, head))) {
    throw new RunError(
      "push-rejected",
      "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
        "commit. Make new commits on top of it instead.",
    );
  }
  const known = [base, ...(appendOnly?.published ?? [])];
  const own = head && head !== base ? await commitsBetween(git, known, head) : [];
  await auditCommits(git, own, policy);
  if (!commit) return { tip: head, commits: own };

  await refuseForced(tracker, last);
  await refuseMovedUntracked(tracker, last.snapshot.files);
  for (const each of own) {
    const changes = await changesOf(git, each);
    await refuseMovedUntracked(tracker, changes);
    if (publish) await refuseStrays(tracker, each, changes);
  }
  const [committer, trailer] = [run.commands.env.identity, commit !== true && commit.trailer];
  const planned = planCommits(run, last, history);
  let tip = await writeCommits(checkpoint, withIdentity(git, options.author ?? committer, committer), last, planned);
  if (!tip || tip === base) return { tip, commits: [] };
  const entries = tip === head ? new Map() : await entriesAfterCommit(tracker, last);
  if (trailer && tip === head && own.length === 0) {
    // After a fast-forward the last commit is somebody else's. The trailer needs one of ours, which changes nothing.
    const input = `${history.brief.title ?? "agent-run: fast-forward"}\n`;
    const args = ["commit-tree", "--no-gpg-sign", "-p", tip, `${tip}^{tree}`];
    tip = await withIdentity(git, committer, committer).text(args, { input });
  }
  const final = trailer ? await addTrailer(git, tip, trailer) : tip;
  const commits = await commitsBetween(git, known, final);
  if (checkpoint.state.isWhole) await refusePruned(git, commits.slice(own.length));
  await auditCommits(git, commits.slice(own.length), policy);
  return {
    tip: final,
    commits,
    moveHead: final === head ? undefined : () => moveHead(checkpoint, head, final, entries),
  };
}
