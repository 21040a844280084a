// The artifact's commits, made anew from their trees and messages. All else in them is ours to say.
import type { Person } from "../../core/options.js";
import type { Signature } from "../../engine/options.js";
import { withIdentity } from "../../workspace/change/commit.js";
import type { Git } from "../../workspace/git/git.js";
import type { CommitObject } from "../../workspace/git/objects.js";
import { setTrailers, trailerIn, withCoAuthor, withoutTrailers } from "../../workspace/git/trailers.js";
import { TRAILERS } from "../publish/trailers.js";

/** Between the clocks of two runners. */
const SKEW_MS = 60_000;

export interface Maker extends Signature {
  readonly author: Person;
  /** Any other author stays as a co-author. */
  readonly ourselves: readonly Person[];
  /** When the run was accepted, in milliseconds. */
  readonly began: number;
}

/** Dates within the run stay. A commit that was ours in all else then keeps its name, which a file may hold. */
async function datesOf(git: Git, sha: string, began: number): Promise<Record<string, string | undefined>> {
  const dates = await git.text(["log", "-1", "--no-show-signature", "--date=raw", "--format=%ad%n%cd", sha]);
  const [GIT_AUTHOR_DATE, GIT_COMMITTER_DATE] = dates.split("\n").map((date) => {
    const time = Number(/^(\d+) [+-][01]\d[0-5]\d$/.exec(date)?.[1]) * 1000;
    return time >= began - SKEW_MS && time <= Date.now() + SKEW_MS ? date : undefined;
  });
  return { GIT_AUTHOR_DATE, GIT_COMMITTER_DATE };
}

/** Returns the last. */
export async function remake(git: Git, commits: readonly CommitObject[], maker: Maker): Promise<string> {
  const { author, committer, trailers, ourselves, began } = maker;
  const names = new Map<string, string>();
  for (const commit of commits) {
    const { sha, tree, parents, message } = commit;
    const isLast = commit === commits.at(-1);
    const ours = [
      ...(isLast || trailerIn(message, TRAILERS.asker) ? trailers : []),
      ...(isLast ? maker.lastTrailers(tree) : []),
    ];
    const text = withCoAuthor(withoutTrailers(message, Object.values(TRAILERS)), commit.author, ourselves);
    const args = [
      "commit-tree",
      "--no-gpg-sign",
      ...parents.flatMap((parent) => ["-p", names.get(parent) ?? parent]),
      tree,
    ];
    const as = withIdentity(git, author, committer).with(await datesOf(git, sha, began));
    names.set(sha, await as.text(args, { input: `${setTrailers(text, ours).trimEnd()}\n` }));
  }
  return [...names.values()].at(-1) ?? "";
}
