// When the branch gains commits during a run, the plan is run and verified anew on them. It is never rebased.
import type { RunResult } from "../core/result.js";
import { plural } from "../core/text.js";
import { refusal } from "../engine/outline.js";
import { prepareResultFolder } from "../engine/result-folder.js";
import { isAncestor } from "../workspace/git/commits.js";
import { fetchCommit } from "./checkout/checkout.js";
import { switchTo } from "./checkout/switch.js";
import type { Request } from "./request/request.js";
import type { Resolved } from "./resolve.js";
import type { Session } from "./session.js";

/** A branch that has gained more commits in a row than this is taken for rewound. */
const MAX_GAINED = 100;

/** Where the branch is now, unless it was rewound or deleted. */
async function headAfter({ checkout, target: { branch, start } }: Resolved): Promise<string | undefined> {
  const tip = (await checkout.remote.tips(branch)).get(branch);
  if (tip) await fetchCommit(checkout, tip, MAX_GAINED + 1);
  return (await isAncestor(checkout.remote.git, start, tip)) ? tip : undefined;
}

/** Returns the last result of `attempt`, with what that ran on. */
export async function untilCurrent(
  session: Session,
  { sha, command }: Request,
  first: Resolved,
  attempt: (resolved: Resolved) => Promise<RunResult>,
): Promise<{ result: RunResult; resolved: Resolved }> {
  const { settings, journal } = session;
  const attempts =
    sha || command.kind === "undo" || first.facts.confirmed || first.target.rolling ? 0 : settings.rerunAttempts;
  let resolved = first;
  let result = await attempt(resolved);
  let reruns = 0;
  while (reruns < attempts && result.status === "rolled-back" && result.error?.code === "branch-moved") {
    const tip = await session.tolerate(() => headAfter(resolved));
    if (!tip) break;
    reruns += 1;
    resolved = { ...resolved, target: { ...resolved.target, tip, start: tip } };
    const again = async (): Promise<RunResult> => {
      journal.note({ push: undefined });
      if (journal.entries.resultDir) prepareResultFolder(journal.entries.resultDir);
      await switchTo(session, resolved.checkout, tip);
      return attempt(resolved);
    };
    result = await again().catch((error) => refusal(error, first.plan));
  }
  if (reruns > 0) {
    const head = resolved.target.start.slice(0, 7);
    session.warn(`The branch gained commits, so the plan was begun anew ${plural(reruns, "time")}, last on ${head}.`);
  }
  return { result, resolved };
}
