// A re-run knows the work of its earlier attempt by the trailer of that one's last commit.
import { unless } from "../github/api.js";
import type { Site } from "./checkout.js";
import { trailerOf } from "./publisher.js";
import type { Session } from "./session.js";
import type { Target } from "./target.js";

interface Pushed {
  readonly sha: string;
  readonly message: string;
}

/** The newest commits of the branch, as far back as is worth asking. */
async function recentCommits(session: Session, { remote }: Site, { tip, start }: Target): Promise<Pushed[]> {
  if (!tip) return [];
  if (!session.job.isRerun && tip === start)
    return [{ sha: tip, message: await remote.git.text(["cat-file", "commit", tip]) }];
  const { repo } = session;
  const answer = await session
    .api(repo)
    .call("list the commits", ({ rest }) => rest.repos.listCommits({ ...repo, sha: tip, per_page: 100 }))
    .catch(unless(404));
  return answer?.data.map(({ sha, commit }) => ({ sha, message: commit.message })) ?? [];
}

/** The commit that this very run has pushed before, if there is one. */
export async function pushedEarlier(session: Session, site: Site, target: Target): Promise<string | undefined> {
  const commits = await recentCommits(session, site, target);
  return commits.find(({ message }) => message.split("\n").includes(trailerOf(session)))?.sha;
}
