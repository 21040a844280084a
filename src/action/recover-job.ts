// Finishes a run whose main step was killed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { toRunError } from "../core/errors.js";
import { readSettings } from "../core/options.js";
import { emptyResult, type RunResult } from "../core/result.js";
import { PATCH_FILE } from "../engine/result-folder.js";
import { recover } from "../engine/rollback/recover.js";
import { updateComment } from "../github/comments.js";
import { askAfterLoss } from "../github/push.js";
import { restoreCredentials } from "../workspace/credentials.js";
import { isWithin } from "../workspace/disk.js";
import { privateGit } from "../workspace/git/private-git.js";
import { locateRepository, type Repository } from "../workspace/git/repository.js";
import { writeMarker } from "./reply/marker.js";
import { finalResult, markdownOf, type Outcome } from "./reply/outcome.js";
import { readJob } from "./runner/job.js";
import type { Journal } from "./runner/journal.js";
import { Log } from "./runner/log.js";
import { Masks } from "./runner/masks.js";
import { report } from "./runner/outputs.js";
import { scrub } from "./sandbox/environment.js";
import { openSession, revokeTokens, type Session } from "./session.js";

/** The commit of a push that the main step had begun, if it has arrived. */
async function arrivedPush(session: Session, repo: Repository, storeDir: string): Promise<string | undefined> {
  const { push } = session.journal.entries;
  const folder = join(storeDir, "run/git");
  if (!push || push.hasArrived) return push?.to;
  // Without its run folder, the engine had finished: with the push, or with its rollback.
  const git = existsSync(folder) ? privateGit(repo, folder) : repo.git.with({ GIT_DIR: "/dev/null" });
  const answer = await session.tolerate(session.remote(git).then((remote) => askAfterLoss(remote, push, "")));
  return answer?.isThere ? push.to : undefined;
}

async function putBack(session: Session): Promise<Outcome> {
  const { job, settings, journal, masks } = session;
  const { workspace, resultDir, push } = journal.entries;
  const killed = {
    code: "cancelled",
    message: "The main step was killed: the job was cancelled, or it ran out of time or memory.",
  } as const;
  if (!workspace) return { result: { ...emptyResult("refused"), error: killed } };

  const repo = locateRepository(workspace.location, scrub(job.env, settings).env);
  const pushed = await arrivedPush(session, repo, workspace.storeDir);
  const patch = resultDir && join(resultDir, PATCH_FILE);
  const files =
    resultDir && patch && !existsSync(patch) && !isWithin(repo.root, resultDir)
      ? { folder: resultDir, patch }
      : undefined;
  const recovered = await recover({
    repo,
    storeDir: workspace.storeDir,
    secrets: masks.secrets,
    isShared: false,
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
  const result: RunResult = recovered.error ? recovered : { ...recovered, status: "rolled-back", error: killed };
  return { result };
}

async function finish(session: Session): Promise<boolean> {
  const { job, log, journal } = session;
  const { reply, resultDir } = journal.entries;
  const outcome = await putBack(session).finally(() => restoreCredentials(journal.credentials));
  if (reply) {
    const marker = writeMarker({ ...reply.marker, tip: outcome.pushed, hasEnded: true });
    const body = `${markdownOf(session, outcome)}\n${marker}`;
    await session.tolerate(updateComment(session.api(reply.thread.repo), reply.thread.repo, reply.id, body));
  }
  await revokeTokens(session);
  report({
    job,
    log,
    resultDir,
    outcome: { ...outcome, result: finalResult(session, outcome) },
    summary: markdownOf(session, outcome),
  });
  journal.close();
  return outcome.result.status !== "rollback-incomplete";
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
