// The last commit of a run has a trailer with the run's id. By it, a later run knows what has been pushed.
import { unless } from "../github/api.js";
import type { Pull } from "../github/pulls.js";
import type { Site } from "./checkout.js";
import type { Session } from "./session.js";
import type { Target } from "./target.js";

const MOST_CLOSED_PULLS = 3;

export const trailerOf = (id: string): string => `Agent-Run-Id: ${id}`;

const idIn = (message: string): string | undefined => [...message.matchAll(/^Agent-Run-Id: (\S+)$/gm)].at(-1)?.[1];

/** The commit of the run with this id, among the newest hundred up to `tip`. */
export async function commitOfRun(session: Session, tip: string, id: string): Promise<string | undefined> {
  const { repo } = session;
  const parameters = { ...repo, sha: tip, per_page: 100 };
  const answer = await session
    .api(repo)
    .call("list the commits", ({ rest }) => rest.repos.listCommits(parameters))
    .catch(unless(404, 422));
  return answer?.data.find(({ commit }) => idIn(commit.message) === id)?.sha;
}

/** The id of the run that made the commit which we start on, if a run did. */
export async function makerOf({ remote }: Site, { start }: Target): Promise<string | undefined> {
  return idIn(await remote.git.text(["cat-file", "commit", start]));
}

/** What an earlier attempt of this very run has pushed, with its pull request if that has ended since. */
export async function pushedEarlier(
  session: Session,
  { tip, closed = [] }: Target,
): Promise<{ sha: string; pull?: Pull } | undefined> {
  for (const pull of [...closed.slice(0, MOST_CLOSED_PULLS), undefined]) {
    const head = pull?.head.sha ?? tip;
    const sha = head && (await commitOfRun(session, head, session.id));
    if (sha) return { sha, pull };
  }
  return undefined;
}
