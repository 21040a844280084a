import { backoffMs, pause } from "../core/duration.js";
import { RunError } from "../core/errors.js";
import { lastLines } from "../core/text.js";
import { branchMoved, rejection } from "./rejections.js";
import { NOT_AUTHORISED, type Remote, TRANSIENT_ERROR } from "./remote.js";

const TRIES = 3;

export interface Update {
  readonly branch: string;
  /** Where the branch must still be. Undefined if it must not exist. */
  readonly from: string | undefined;
  readonly to: string;
}

/** Whether the branch holds the commit, perhaps under those that others have pushed since. */
export async function hasLanded(remote: Remote, { from, to }: Update, tip: string | undefined): Promise<boolean> {
  if (!tip || tip === from || tip === to) return tip === to;
  await remote.fetch(tip, 100);
  return (await remote.git.attempt(["merge-base", "--is-ancestor", to, tip])).ok;
}

/** After an answer was lost, only the remote knows what happened. */
export async function askAfterLoss(
  remote: Remote,
  update: Update,
  said: string,
): Promise<{ isThere: boolean; tip?: string }> {
  try {
    const tip = (await remote.tips(update.branch)).get(update.branch);
    return { isThere: await hasLanded(remote, update, tip), tip };
  } catch {
    throw new RunError(
      "github-error",
      "The push got no answer, and the remote cannot be asked, so it may have arrived. Look for the commit " +
        `${update.to} on ${update.branch} before you run the plan again. Git says:\n${lastLines(said, 8)}`,
    );
  }
}

/** The lease makes the server compare and move in one step. That `to` descends from `from` has been checked. */
export async function push(remote: Remote, update: Update): Promise<void> {
  const { branch, from, to } = update;
  const ref = `refs/heads/${branch}`;
  for (let tries = 1; ; tries++) {
    const { ok, stdout, stderr } = await remote.once([
      "push",
      "--porcelain",
      "--no-verify",
      `--force-with-lease=${ref}:${from ?? ""}`,
      remote.url,
      `${to}:${ref}`,
    ]);
    if (ok) return;
    const verdict = /^!\t.*\t(\[(?:remote )?rejected\].*)$/m.exec(stdout.toString())?.[1];
    const said = [stderr.replace(/^error: failed to push.*\n?/m, "").trimEnd(), verdict].filter(Boolean).join("\n");
    if (!verdict && NOT_AUTHORISED.test(stderr)) throw rejection(branch, said);

    const isCertain = verdict !== undefined && tries === 1;
    const asked = isCertain
      ? remote.tips(branch).then(
          (tips) => ({ isThere: false, tip: tips.get(branch) }),
          () => ({ isThere: false, tip: from }),
        )
      : askAfterLoss(remote, update, said);
    const { isThere, tip } = await asked;
    if (isThere) return;
    if (tip !== from || verdict?.includes("stale info")) throw branchMoved(branch, tip);
    if (verdict) throw rejection(branch, said);
    if (tries === TRIES || !TRANSIENT_ERROR.test(stderr)) {
      throw new RunError(
        "github-error",
        `The push failed, and ${branch} is as it was. Try again later. Git says:\n${lastLines(said, 8)}`,
      );
    }
    await pause(backoffMs(tries));
  }
}
