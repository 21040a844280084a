// From an event to the branch that the plan runs on, and the pull request that shows it.
import { RunError } from "../core/errors.js";
import { fullName, type RepoName } from "../github/api.js";
import { getPull, isFromFork, isOpen, listPulls, type Pull } from "../github/pulls.js";
import type { Remote } from "../github/remote.js";
import type { Job } from "./runner/job.js";
import type { Session } from "./session.js";

export interface Target {
  /** The repository that has the branch. The thread may be in another. */
  readonly repo: RepoName;
  readonly branch: string;
  /** Where the branch is on the remote. Undefined if it is not there yet. */
  readonly tip: string | undefined;
  /** The commit that the plan runs on. */
  readonly start: string;
  /** The branch's open pull request. */
  readonly pull?: Pull;
  /** Set if the branch is to get a pull request: what that goes into. */
  readonly base?: string;
  /** On a re-run: pull requests that have ended, and that an earlier attempt may have pushed to. Newest first. */
  readonly closed?: readonly Pull[];
}

export const branchOfRun = ({ runId }: Job): string => `agent-run/run-${runId}`;

/** The pull request that the event is about. */
async function eventPull(session: Session): Promise<Pull | undefined> {
  const { repo, payload } = session.job;
  const pull = payload.issue?.pull_request
    ? await getPull(session.api(repo), repo, payload.issue.number)
    : payload.pull_request;
  if (pull && isFromFork(pull)) {
    throw new RunError(
      "fork-not-allowed",
      "This pull request comes from a fork, whose code must not run beside a write token. Push its branch to " +
        "this repository, or run the plan there with the command line.",
    );
  }
  if (pull && !isOpen(pull)) {
    throw new RunError("pull-request-closed", "This pull request is closed. Reopen it, or ask on an issue.");
  }
  return pull;
}

async function defaultBranch(session: Session): Promise<string> {
  const known = session.isElsewhere ? undefined : session.job.payload.repository?.default_branch;
  const { repo } = session;
  return (
    known ??
    (await session.api(repo).call(`read ${fullName(repo)}`, ({ rest }) => rest.repos.get({ ...repo }))).data
      .default_branch
  );
}

/** An issue keeps its branch until that one's pull request has ended. */
async function issueBranch(session: Session, issue: number): Promise<{ branch: string; pulls: Pull[] }> {
  const { repo, job } = session;
  const first = `agent-run/issue-${issue}`;
  const pulls = await listPulls(session.api(repo), repo, "all", first);
  if (pulls.length === 0 || pulls.some(isOpen)) return { branch: first, pulls };
  const isLater = ({ head }: Pull): boolean => new RegExp(`^${first}-\\d+$`).test(head.ref);
  const later = (await listPulls(session.api(repo), repo, job.isRerun ? "all" : "open")).filter(isLater);
  return { branch: later.find(isOpen)?.head.ref ?? `${first}-${job.runId}`, pulls: [...later, ...pulls] };
}

async function onBranch(
  { repo }: Session,
  remote: Remote,
  branch: string,
  base: string,
  pulls: readonly Pull[],
): Promise<Target> {
  const tips = await remote.tips(branch, base);
  const start = tips.get(branch) ?? tips.get(base);
  if (!start) {
    throw new RunError("invalid-input", `There is no branch ${base} to start from. Set base to one that exists.`);
  }
  const closed = pulls.filter((pull) => !isOpen(pull));
  return {
    repo,
    branch,
    tip: tips.get(branch),
    start,
    pull: pulls.find(isOpen),
    closed,
    base: branch === base ? undefined : base,
  };
}

async function onPull({ job, repo }: Session, remote: Remote, pull: Pull): Promise<Target> {
  const { ref: branch, sha } = pull.head;
  // The API has just told where the branch is. An event's payload tells where it was.
  const tip = job.payload.pull_request ? (await remote.tips(branch)).get(branch) : sha;
  return { repo, branch, tip, start: sha, pull };
}

export async function findTarget(session: Session, remote: Remote): Promise<Target> {
  const { job, settings, repo, isElsewhere } = session;
  const pull = await eventPull(session);
  if (pull && !isElsewhere && (settings.branch || pull.head.ref) === pull.head.ref) {
    return onPull(session, remote, pull);
  }

  const main = await defaultBranch(session);
  const own = isElsewhere ? main : (pull?.head.ref ?? job.branch ?? main);
  const base = settings.base || (settings.branch === main ? main : own);
  const issue = isElsewhere || pull ? undefined : job.payload.issue?.number;
  if (issue && !settings.branch) {
    const { branch, pulls } = await issueBranch(session, issue);
    return onBranch(session, remote, branch, base, pulls);
  }
  const pullsOf = async (branch: string): Promise<Pull[]> =>
    branch === main ? [] : listPulls(session.api(repo), repo, job.isRerun ? "all" : "open", branch);
  const fresh = branchOfRun(job);
  const branch = settings.branch || (own === main || base !== own ? fresh : own);
  const pulls = await pullsOf(branch);
  // In a matrix over base, another job of this run has taken the name.
  const isTaken = branch === fresh && pulls.some((each) => each.base.ref !== base);
  const other = `${fresh}-${base.replaceAll("/", "-")}`;
  return isTaken
    ? onBranch(session, remote, other, base, await pullsOf(other))
    : onBranch(session, remote, branch, base, pulls);
}
