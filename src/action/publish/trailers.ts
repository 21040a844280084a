// The last commit of a run has a trailer with the run's id. By it, a later run knows what has been pushed.
import { unless } from "../../github/api.js";
import type { Pull } from "../../github/pulls.js";
import type { Checkout } from "../checkout.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";

/** Each takes a call to the API. */
const MAX_CLOSED_PULLS = 3;

export const trailerOf = (id: string): string => `Agent-Run-Id: ${id}`;

const idIn = (message: string): string | undefined => [...message.matchAll(/^Agent-Run-Id: (\S+)$/gm)].at(-1)?.[1];

/** The runs among the newest hundred commits up to `tip`, newest first. */
export async function runsUpTo(session: Session, tip: string): Promise<{ id: string; sha: string }[]> {
  const parameters = { ...session.repo, sha: tip, per_page: 100 };
  const answer = await session
    .api(session.repo)
    .call("list the commits", ({ rest }) => rest.repos.listCommits(parameters))
    .catch(unless(404, 422));
  return (answer?.data ?? []).flatMap(({ sha, commit }) => {
    const id = idIn(commit.message);
    return id ? { id, sha } : [];
  });
}

/** What an earlier attempt of this very run has pushed, with its pull request if that has ended since. */
export async function pushedEarlier(
  session: Session,
  { tip, closed = [] }: Target,
): Promise<{ sha: string; pull?: Pull } | undefined> {
  for (const pull of [...closed.slice(0, MAX_CLOSED_PULLS), undefined]) {
    const head = pull?.head.sha ?? tip;
    const found = head && (await runsUpTo(session, head)).find(({ id }) => id === session.id);
    if (found) return { sha: found.sha, pull };
  }
  return undefined;
}

/** An App's push starts workflows on pushes again, and a plan that always changes something would never end. */
export async function isEcho(session: Session, { remote }: Checkout, { start }: Target): Promise<boolean> {
  const { eventName, payload } = session.job;
  if (!/^(push|pull_request(_target)?)$/.test(eventName)) return false;
  const stepOf = (id?: string): string | undefined => id?.split("-").at(-1);
  if (stepOf(idIn(await remote.git.text(["cat-file", "commit", start]))) !== stepOf(session.id)) return false;
  // Somebody who amends or squashes that commit keeps its trailer.
  return payload.sender?.type !== "User" || payload.sender.login === (await session.account()).login;
}
