// Fetches with the token what a checkout for the checks needs, in folders that the plan cannot write, and hands it over.

import { randomUUID } from "node:crypto";
import { cpSync, existsSync, lchownSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { asUser, type User } from "../../command/user.js";
import type { CheckoutOrder } from "../../engine/options.js";
import { isSameRepo, type RepoName } from "../../github/api.js";
import { downloadLfsObjects, requireLfsObjects } from "../../github/lfs.js";
import { Remote } from "../../github/remote.js";
import { lfsPaths } from "../../workspace/git/attributes.js";
import type { Change } from "../../workspace/git/commits.js";
import type { Git } from "../../workspace/git/git.js";
import { pointersAmong } from "../../workspace/git/lfs-pointers.js";
import { diffTrees } from "../../workspace/git/objects.js";
import type { Repository } from "../../workspace/git/repository.js";
import { withIndex } from "../../workspace/git/scratch-index.js";
import { submodulesIn } from "../../workspace/git/submodules.js";
import { awayFromWorkspace } from "../publish/publisher.js";
import type { Session } from "../session.js";
import { type Checkout, scratchCheckout } from "./checkout.js";
import type { Submodule } from "./commit.js";
import { repoAt } from "./submodule-url.js";
import { readingRemote } from "./submodules.js";

/** Moves a folder of ours to where the plan's user can work with it, and returns that place. We never read it again. */
function handOver({ journal }: Session, folder: string, user: User | undefined): string {
  const place = join(journal.openFolder, randomUUID());
  if (user) {
    const paths = [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
    for (const path of paths) lchownSync(join(folder, path), user.uid, user.gid);
  }
  mkdirSync(journal.openFolder, { recursive: true });
  renameSync(folder, place);
  return place;
}

/** The content of the change's files in Git LFS, where a merge or an undo has brought only their pointers. */
export async function supplyLfsObjects(
  session: Session,
  { user }: Checkout,
  { commonDir }: Repository,
  git: Git,
  change: Change,
): Promise<void> {
  const { folder } = session.journal;
  const pointers = await pointersAmong(git, await diffTrees(git, change.base, change.tip));
  const lacking = pointers.filter(({ object }) => !existsSync(join(commonDir, object)));
  if (lacking.length === 0) return;
  const away = awayFromWorkspace(git, session);
  const inLfs = await withIndex({ git: away, folder, hashSize: change.tip.length / 2 }, async (onCommit) => {
    await onCommit.bytes(["read-tree", change.tip]);
    return lfsPaths(
      onCommit,
      lacking.map(({ path }) => path),
    );
  });
  const wanted = lacking.filter(({ path }) => inLfs.has(path));
  if (wanted.length === 0) return;
  await requireLfsObjects(await session.remote(away, session.repo), folder, change, wanted);
  const objects = handOver(session, join(folder, "lfs/objects"), user);
  asUser(user, () => cpSync(objects, join(commonDir, "lfs/objects"), { recursive: true }));
}

/** Whether a published commit that the change builds on has a submodule from this repository. */
export async function listedOnServer(
  session: Session,
  { git, commit, change }: CheckoutOrder,
  repo: RepoName,
): Promise<boolean> {
  const own = new Set(change?.commits.map(({ sha }) => sha));
  const parents = change ? change.commits.flatMap(({ parents }) => parents) : [commit];
  for (const sha of new Set(parents.filter((each) => !own.has(each)))) {
    const listed = (await submodulesIn(git, sha)).map(({ url }) => repoAt(url, session.repo, session.job.serverUrl));
    if (listed.some((each) => each && isSameRepo(each, repo))) return true;
  }
  return false;
}

/** A remote on this machine that has a submodule's commit for `git`. Undefined if the token cannot get that. */
export async function supplySubmodule(
  session: Session,
  { env, user }: Checkout,
  submodule: Submodule,
  git: Git,
  hasLfs: boolean,
): Promise<Remote | undefined> {
  const { commit } = submodule;
  const scratch = await scratchCheckout(session, env, commit);
  const remote = await readingRemote(session, submodule, scratch.remote.bare);
  if (!(await remote.tryFetch(commit, 1))) return undefined;
  // While there is no HEAD, Git LFS reads no .lfsconfig of the commit's.
  if (hasLfs) await downloadLfsObjects(remote, commit, scratch.root);
  await remote.git.bytes(["update-ref", "HEAD", commit]);
  const place = handOver(session, scratch.root, user);
  return new Remote(git.withConfig([["lfs.storage", join(place, "lfs")]]), `file://${place}`, "", session.signal);
}
