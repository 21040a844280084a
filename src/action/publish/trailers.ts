// The last commit of a run has a trailer with the run's id. By it, a later run knows what has been pushed.
import { unless } from "../../github/api.js";
import type { Pull } from "../../github/pulls.js";
import type { Site } from "../checkout.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";

/** Each takes a call to the API. */
const MOST_CLOSED_PULLS = 3;

export const trailerOf = (id: string): string => `Agent-Run-Id: ${id}`;

const idIn = (message: string): string | undefined => [...message.matchAll(/^Agent-Run-Id: (\S+)$/gm)].at(-1)?.[1];

interface Listed {
  readonly sha: string;
  readonly commit: { readonly message: string };
  readonly parents?: readonly { readonly sha: string }[];
}

/** The newest hundred. */
async function commitsUpTo(session: Session, tip: string): Promise<Listed[]> {
  const parameters = { ...session.repo, sha: tip, per_page: 100 };
  const answer = await session
    .api(session.repo)
    .call("list the commits", ({ rest }) => rest.repos.listCommits(parameters))
    .catch(unless(404, 422));
  return answer?.data ?? [];
}

/** The runs that have pushed to a branch, newest first. Those that a merge has brought in were another branch's. */
export async function runsUpTo(session: Session, tip: string): Promise<{ id: string; sha: string }[]> {
  const commits = new Map((await commitsUpTo(session, tip)).map((commit) => [commit.sha, commit]));
  const runs: { id: string; sha: string }[] = [];
  for (let each = commits.get(tip); each; each = commits.get(each.parents?.[0]?.sha ?? "")) {
    const id = idIn(each.commit.message);
    if (id) runs.push({ id, sha: each.sha });
  }
  return runs;
}

/** What an earlier attempt of this very run has pushed, with its pull request if that has ended since. */
export async function pushedEarlier(
  session: Session,
  { tip, closed = [] }: Target,
): Promise<{ sha: string; pull?: Pull } | undefined> {
  for (const pull of [...closed.slice(0, MOST_CLOSED_PULLS), undefined]) {
    const head = pull?.head.sha ?? tip;
    const found = head && (await commitsUpTo(session, head)).find(({ commit }) => idIn(commit.message) === session.id);
    if (found) return { sha: found.sha, pull };
  }
  return undefined;
}

/** An App's push starts workflows on pushes again, and a plan that always changes something would never end. */
export async function isEcho(session: Session, { remote }: Site, { start }: Target): Promise<boolean> {
  const { eventName, payload } = session.job;
  if (!/^(push|pull_request(_target)?)$/.test(eventName)) return false;
  const stepOf = (id?: string): string | undefined => id?.split("-").at(-1);
  if (stepOf(idIn(await remote.git.text(["cat-file", "commit", start]))) !== stepOf(session.id)) return false;
  // Somebody who amends or squashes that commit keeps its trailer.
  return payload.sender?.type !== "User" || payload.sender.login === (await session.account()).login;
}
