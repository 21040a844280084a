// Finishes a run whose main step was killed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { toRunError } from "../core/errors.js";
import { readSettings } from "../core/options.js";
import { emptyResult, reportError } from "../core/result.js";
import { PATCH_FILE } from "../engine/result-folder.js";
import { recover } from "../engine/rollback/recover.js";
import { askAfterLoss, awaitPush, mayHaveArrived } from "../github/push.js";
import { restoreCredentials } from "../workspace/credentials.js";
import { isWithin } from "../workspace/disk.js";
import { privateGit } from "../workspace/git/private-git.js";
import { locateRepository, type Repository } from "../workspace/git/repository.js";
import { ownEnv } from "./checkout.js";
import { awayFromWorkspace } from "./publish/publisher.js";
import { markdownOf, type Outcome } from "./reply/outcome.js";
import { Reply } from "./reply/reply.js";
import { readJob } from "./runner/job.js";
import type { Journal } from "./runner/journal.js";
import { Log } from "./runner/log.js";
import { Masks } from "./runner/masks.js";
import { endSession } from "./runner/outputs.js";
import { removeAccount } from "./sandbox/account.js";
import { scrub } from "./sandbox/environment.js";
import { openSession, type Session } from "./session.js";

/** Whether a push that the main step had begun has arrived. Throws if nobody can tell. */
async function hasArrived(session: Session, repo: Repository, storeDir: string): Promise<boolean> {
  const { push } = session.journal.entries;
  if (!push || push.hasArrived) return !!push;
  await awaitPush(push);
  const folder = join(storeDir, "run/git");
  // Without its run folder, the engine had finished: with the push, or with its rollback.
  const git = existsSync(folder)
    ? privateGit(repo, folder)
    : repo.git.with({ GIT_DIR: "/dev/null", GIT_CONFIG_GLOBAL: "/dev/null" });
  const remote = await session
    .remote(awayFromWorkspace(git, session), session.repo)
    .catch(() => Promise.reject(mayHaveArrived(push, "")));
  return (await askAfterLoss({ repo: session.repo, api: session.api(session.repo), remote }, push, "")).isThere;
}

async function putBack(session: Session): Promise<Outcome> {
  const { job, settings, journal, masks } = session;
  const { workspace, resultDir, push } = journal.entries;
  const killed = {
    code: "cancelled",
    message: "The main step was killed: the job was cancelled, or it ran out of time or memory.",
  } as const;
  if (!workspace) return { result: { ...emptyResult("refused"), error: killed } };

  const { location, user } = workspace;
  if (user) removeAccount(user);
  const repo = locateRepository(location, ownEnv(scrub(job.env, settings).env, location.root, user?.uid));
  const arrival = await hasArrived(session, repo, workspace.storeDir).catch(reportError);
  const pushed = arrival === true ? push?.to : undefined;
  const patch = resultDir && join(resultDir, PATCH_FILE);
  const files =
    resultDir && patch && !existsSync(patch) && !isWithin(repo.root, resultDir)
      ? { folder: resultDir, patch }
      : undefined;
  const recovered = await recover({
    repo,
    storeDir: workspace.storeDir,
    secrets: masks.secrets,
    exclusive: true,
    files,
    stands: !!pushed,
  });
  if (push && pushed) {
    const target = { branch: push.branch };
    return {
      result: { ...recovered, status: "applied" },
      pushed,
      target,
      headline: "Applied, but the job was stopped before it could finish. Re-run it for the rest",
    };
  }
  if (typeof arrival === "object") return { result: { ...recovered, status: "rollback-incomplete", error: arrival } };
  return { result: recovered.error ? recovered : { ...recovered, status: "rolled-back", error: killed } };
}

async function finish(session: Session): Promise<boolean> {
  const { journal, tolerate } = session;
  const { entries } = journal;
  const outcome = await putBack(session).finally(() => tolerate(() => restoreCredentials(journal.credentials)));
  const reply = entries.reply && Reply.resume(session, entries.reply);
  reply?.note({ tip: outcome.pushed });
  await tolerate(() => reply?.end(markdownOf(session, outcome)));
  return (await endSession(session, outcome)).status !== "rollback-incomplete";
}

/** Returns whether all is well again. */
export async function finishKilledRun(journal: Journal, signal: AbortSignal): Promise<boolean> {
  const [job, log] = [readJob(process.env), new Log()];
  const masks = new Masks(log, job);
  for (const token of journal.entries.tokens) masks.add(token);
  try {
    return await finish(openSession({ job, settings: readSettings("inputs", job.input), log, masks, journal, signal }));
  } catch (error) {
    log.annotate("error", masks.secrets.mask(toRunError(error).message));
    return false;
  }
}
