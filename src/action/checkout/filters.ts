// A git filter can run a script of the branch, so it is kept from the token as a plan's commands are.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { GitConfig } from "../../command/environment.js";
import { readConfig } from "../../workspace/git/config.js";
import { confineFilters } from "../../workspace/git/filters.js";
import type { Repository } from "../../workspace/git/repository.js";
import { sortVariables } from "../sandbox/environment.js";
import { refusalOfCode } from "../sandbox/exposure.js";
import type { Session } from "../session.js";
import type { Checkout } from "./checkout.js";

/** Any but these tools. They run no script of the branch, and need the token or their keys in the git folder. */
const OWN_FILTER = /^filter\.(?!(lfs|git-crypt|crypt|annex)\b).*\.(clean|smudge|process)$/;

export async function ownFilters({ remote }: Checkout): Promise<GitConfig> {
  const config = await readConfig(remote.bare);
  return config.filter(({ key, value }) => OWN_FILTER.test(key) && value).map(({ key, value }) => [key, value]);
}

export async function refuseOpenFilters(session: Session, checkout: Checkout, filters: GitConfig): Promise<void> {
  const refusal = filters.length > 0 && (await refusalOfCode(session, checkout));
  if (refusal) throw refusal;
}

/** The same checkout, with these filters running as the plan's user and without the token. */
export async function withConfined(
  session: Session,
  checkout: Checkout,
  repo: Repository,
  filters: GitConfig,
): Promise<Checkout> {
  const { job, settings, journal } = session;
  const { user, remote } = checkout;
  if (!user || filters.length === 0) return checkout;
  const { env } = sortVariables(job.env, settings, settings.allowForks);
  const folder = mkdtempSync(join(journal.folder, "filters-"));
  const confined = confineFilters(repo, folder, filters, { uid: user.uid, onceExists: folder, env });
  return { ...checkout, remote: await session.remote(remote.bare.withConfig(confined), session.repo) };
}
