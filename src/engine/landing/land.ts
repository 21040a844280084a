// The last phase: commit, and publish.
import { RunError } from "../../core/errors.js";
import type { Commit } from "../../core/result.js";
import { addTrailer, adopt, draftCommits, withIdentity } from "../../workspace/change/commit.js";
import { earlierWork } from "../../workspace/change/earlier-work.js";
import { commitsBetween } from "../../workspace/git/objects.js";
import type { Moment, Run } from "../run.js";
import type { Stage } from "../stepping/steps.js";
import { auditCommits } from "./audit.js";
import { milestonesOf } from "./milestones.js";

const SKIPS_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true/im;

async function refuseRewrite({ checkpoint: { git, state } }: Run, head: string | undefined): Promise<void> {
  if (head === state.head) return;
  if (head && state.head && (await git.attempt(["merge-base", "--is-ancestor", state.head, head])).ok) return;
  throw new RunError(
    "push-rejected",
    "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
      "commit. Make new commits on top of it instead.",
  );
}

/** After a fast-forward the last commit is somebody else's. The trailer needs one of ours, which changes nothing. */
function capped({ checkpoint, plan, surroundings: { committer } }: Run, tip: string): Promise<string> {
  const git = withIdentity(checkpoint.git, committer, committer);
  const input = `${plan.title ?? "agent-run: fast-forward"}\n`;
  return git.text(["commit-tree", "--no-gpg-sign", "-p", tip, `${tip}^{tree}`], { input });
}

/** Returns the commits that stand. In a dry run all is checked, and none does. */
export async function land(run: Run, stages: readonly Stage[], last: Moment): Promise<readonly Commit[]> {
  const { checkpoint, options, surroundings, signal } = run;
  const { job, settings } = options;
  const { git, state } = checkpoint;
  const { head } = last;
  if (job) await refuseRewrite(run, head);
  const known = [state.head, ...(job?.publisher.published ?? [])];
  const own = head && head !== state.head ? await commitsBetween(git, known, head) : [];
  if ((!job && !options.commits) || (last.files.length === 0 && head === state.head)) {
    await auditCommits(run, own);
    return settings.dryRun ? [] : own;
  }

  const earlier = await earlierWork(checkpoint);
  const ownPaths = await auditCommits(run, own, job && earlier);
  const { committer } = surroundings;
  const draft = await draftCommits(checkpoint, milestonesOf(run, stages, last, earlier), {
    head,
    earlier,
    touched: new Set(last.differences.map(({ path }) => path)),
    committer,
    author: settings.author ?? committer,
  });
  if (!draft.tip || draft.tip === state.head) return [];
  const isOurs = draft.tip !== head || own.length > 0;
  const tip = job
    ? await addTrailer(git, isOurs ? draft.tip : await capped(run, draft.tip), job.publisher.trailer)
    : draft.tip;
  const commits = await commitsBetween(git, known, tip);
  const paths = [
    ...last.files.map(({ path }) => path),
    ...ownPaths,
    ...(await auditCommits(run, commits.slice(own.length))),
  ];
  if (settings.dryRun) return [];

  await adopt(checkpoint, head, { ...draft, tip });
  if (!job) return commits;
  if (SKIPS_CI.test(commits.at(-1)?.message ?? "")) {
    run.warn("The commit's message tells GitHub to skip the repository's CI.");
  }
  signal.throwIfAborted(); // The last moment at which that can be obeyed.
  run.emit({ type: "activity", title: "Push" });
  return job.publisher.publish({ git, commits, paths: [...new Set(paths)] });
}
