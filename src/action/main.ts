import { saveState } from "@actions/core";
import { readSettings } from "../core/options.js";
import { cancelOnSignals, exitOnceFlushed, steadyOutput } from "../core/process.js";
import { emptyResult } from "../core/result.js";
import { refusal } from "../engine/preflight.js";
import { resultMarkdown } from "../report/markdown.js";
import { Conversation } from "./conversation.js";
import { finalResult, markdownOf, type Outcome } from "./reply/outcome.js";
import { type Request, requestOf } from "./request/request.js";
import { type Job, readJob } from "./runner/job.js";
import { Journal, STATE_NAME } from "./runner/journal.js";
import { Log } from "./runner/log.js";
import { Masks } from "./runner/masks.js";
import { type Ending, report, resultFolderOf } from "./runner/outputs.js";
import { openSession, revokeTokens, type Session } from "./session.js";

type Answer = Pick<Ending, "outcome" | "summary">;

async function answer(session: Session, request: Request): Promise<Answer> {
  const outcome = await new Conversation(session, request)
    .hold()
    .catch((error): Outcome => ({ result: refusal(error) }));
  await revokeTokens(session);
  return { outcome: { ...outcome, result: finalResult(session, outcome) }, summary: markdownOf(session, outcome) };
}

async function run(job: Job, log: Log): Promise<Ending> {
  const masks = new Masks(log, job);
  const request = requestOf(job);
  let resultDir: string | undefined;
  let journal: Journal | undefined;
  try {
    resultDir = resultFolderOf(job);
    if (!request) return { job, log, resultDir, outcome: { result: emptyResult("skipped") } };
    const settings = readSettings("inputs", job.input);
    journal = Journal.create(job.temp);
    journal.note({ resultDir });
    saveState(STATE_NAME, journal.folder);
    const session = openSession({ job, settings, log, masks, journal, signal: cancelOnSignals() });
    return { job, log, resultDir, ...(await answer(session, request)) };
  } catch (error) {
    const result = masks.secrets.maskAll(refusal(error));
    return { job, log, resultDir, outcome: { result }, summary: resultMarkdown(result, job) };
  } finally {
    journal?.close();
  }
}

export async function main(): Promise<void> {
  steadyOutput();
  const ending = await run(readJob(process.env), new Log());
  report(ending);
  exitOnceFlushed(ending.outcome.result.error ? 1 : 0);
}
