import { saveState } from "@actions/core";
import { withTimeout } from "../core/duration.js";
import { RunError } from "../core/errors.js";
import { readSettings } from "../core/options.js";
import { cancelOnSignals, exitOnceFlushed, steadyOutput } from "../core/process.js";
import { emptyResult, type RunResult } from "../core/result.js";
import { refusal } from "../engine/preflight.js";
import { resultMarkdown } from "../report/markdown.js";
import { handle } from "./handle.js";
import { requestOf } from "./request/request.js";
import { type Job, readJob, requireWritable } from "./runner/job.js";
import { Journal, STATE_NAME } from "./runner/journal.js";
import { Log } from "./runner/log.js";
import { Masks } from "./runner/masks.js";
import { endSession, report, resultFolderOf } from "./runner/outputs.js";
import { openSession, type Session } from "./session.js";

/** Returns the result that it has reported. */
async function step(job: Job, log: Log): Promise<RunResult> {
  const masks = new Masks(log, job);
  const request = await requestOf(job);
  let resultDir: string | undefined;
  let journal: Journal | undefined;
  let session: Session;
  try {
    requireWritable(job);
    resultDir = resultFolderOf(job);
    if (!request && job.input("ticket")?.trim()) {
      throw new RunError(
        "invalid-input",
        "This job has a ticket, but finds no request in the event. Give it the same trigger and allow-bots as open.",
      );
    }
    if (!request) return report(job, log, resultDir, { result: emptyResult("skipped") });
    const settings = readSettings("inputs", job.input);
    journal = Journal.create(job.temp);
    journal.note({ resultDir });
    saveState(STATE_NAME, journal.folder);
    const { signal } = withTimeout(cancelOnSignals(), settings.timeout);
    session = openSession({ job, settings, log, masks, journal, signal });
  } catch (error) {
    journal?.close();
    const result = masks.secrets.maskAll(refusal(error));
    return report(job, log, resultDir, { result }, () => resultMarkdown(result, job));
  }
  return endSession(session, await handle(session, request));
}

export async function main(): Promise<void> {
  steadyOutput();
  exitOnceFlushed((await step(readJob(process.env), new Log())).error ? 1 : 0);
}
