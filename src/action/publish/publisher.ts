import type { Commit } from "../../core/result.js";
import type { Publication, Publisher } from "../../engine/options.js";
import { uploadLfsObjects } from "../../github/lfs-upload.js";
import { push } from "../../github/push.js";
import { asRejection, moveBranch, signCommits } from "../../github/signed-push.js";
import type { Permissions } from "../../github/tokens.js";
import type { Repository } from "../../workspace/git/repository.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";
import { trailerOf } from "./trailers.js";

export async function publisherFor(
  session: Session,
  { branch, tip: from }: Target,
  { commonDir, git: real }: Repository,
): Promise<Publisher> {
  const { repo, settings, journal } = session;

  async function publish(publication: Publication): Promise<readonly Commit[]> {
    const { git, commits, paths } = publication;
    const changesWorkflow = paths.some((path) => path.startsWith(".github/workflows/"));
    const permissions: Permissions = { contents: "write", ...(changesWorkflow && { workflows: "write" }) };
    const remote = await session.remote(git, permissions);
    await uploadLfsObjects(remote, commonDir, publication);

    const signing = { api: session.api(repo, permissions), repo, remote };
    const names = settings.signCommits
      ? await signCommits(signing, commits).catch(asRejection(branch))
      : commits.map(({ sha }) => sha);
    const update = { branch, from, to: names.at(-1) ?? "" };
    session.signal.throwIfAborted();
    journal.note({ push: update });
    await (settings.signCommits ? moveBranch(signing, update).catch(asRejection(branch)) : push(remote, update));
    journal.note({ push: { ...update, hasArrived: true } });
    return commits.map(({ subject }, at) => ({ sha: names[at] ?? "", subject }));
  }

  const published = await real.text(["for-each-ref", "--format=%(objectname)", "refs/remotes/origin"]);
  return { trailer: trailerOf(session.id), published: published.split("\n"), publish };
}
