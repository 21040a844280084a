// Pushes a change. It needs only git's objects.
import type { Commit } from "../../core/result.js";
import { uploadLfsObjects } from "../../github/lfs-upload.js";
import { push } from "../../github/push.js";
import { asRejection, moveBranch, signCommits } from "../../github/signed-push.js";
import { type Permissions, personOf } from "../../github/tokens.js";
import type { Git } from "../../workspace/git/git.js";
import { type Change, changesOf, diffTrees } from "../../workspace/git/objects.js";
import type { Session } from "../session.js";
import type { Target } from "../target.js";

const SKIPS_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true/im;

async function pathsOf(git: Git, { base, tip, commits }: Change): Promise<string[]> {
  const changes = [await diffTrees(git, base, tip)];
  for (const commit of commits) changes.push(await changesOf(git, commit));
  return [...new Set(changes.flat().map(({ path }) => path))];
}

/** With the token, git must meet nothing that the plan has written: no .lfsconfig, and no program by a relative path. */
export const awayFromWorkspace = (git: Git, { journal: { folder } }: Session): Git =>
  git.with({ GIT_WORK_TREE: folder }, { cwd: folder });

/** `commonDir` is the git folder that has the LFS objects. Returns the commits as they were published. */
export async function publish(
  session: Session,
  { repo, branch, tip: from }: Target,
  change: Change,
  { git, commonDir }: { readonly git: Git; readonly commonDir: string },
): Promise<readonly Commit[]> {
  const { settings, journal } = session;
  const { commits } = change;
  if (SKIPS_CI.test(commits.at(-1)?.message ?? ""))
    session.warn("The commit's message tells GitHub to skip the repository's CI.");
  const paths = await pathsOf(git, change);
  const changesWorkflow = paths.some((path) => path.startsWith(".github/workflows/"));
  const permissions: Permissions = { contents: "write", ...(changesWorkflow && { workflows: "write" }) };
  const destination = {
    repo,
    api: session.api(repo, permissions),
    remote: await session.remote(awayFromWorkspace(git, session), repo, permissions),
  };
  await uploadLfsObjects(destination.remote, { git, commonDir, folder: journal.folder }, change, paths);

  const ourselves = [personOf(await session.account(), session.job.serverUrl), settings.author ?? []].flat();
  const names = settings.signCommits
    ? await signCommits(destination, commits, ourselves).catch(asRejection(branch))
    : commits.map(({ sha }) => sha);
  const update = { branch, from, to: names.at(-1) ?? "" };
  session.signal.throwIfAborted();
  journal.note({ push: update });
  await (settings.signCommits ? moveBranch(destination, update).catch(asRejection(branch)) : push(destination, update));
  journal.note({ push: { ...update, hasArrived: true } });
  return commits.map(({ subject }, at) => ({ sha: names[at] ?? "", subject }));
}
