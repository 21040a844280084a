// What the step leaves for the rest of the job: its files, its outputs, its summary and its exit code.
import { appendFileSync, chmodSync, mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { setOutput } from "@actions/core";
import { ignoreFsError } from "../../core/errors.js";
import { PATCH_FILE, prepareResultFolder, RESULT_FILE, writeResult } from "../../engine/result-folder.js";
import { resultText, unpainted } from "../../report/terminal.js";
import { errorHeading } from "../../report/wording.js";
import type { Outcome } from "../reply/outcome.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";

/** The runner shows no more of one kind. */
const MAX_ANNOTATIONS = 10;

export function resultFolderOf({ input, workspace, temp }: Job): string {
  const given = input("result-dir")?.trim();
  const folder = given ? resolve(workspace, given) : mkdtempSync(join(temp, "agent-run-result-"));
  if (!given) chmodSync(folder, 0o755);
  return prepareResultFolder(folder);
}

export interface Ending {
  readonly job: Job;
  readonly log: Log;
  readonly resultDir: string | undefined;
  /** Its result is final, and masked. */
  readonly outcome: Outcome;
  readonly summary?: string;
}

export function report({ job, log, resultDir, outcome, summary }: Ending): void {
  const { result, target, pushed, pull, headline } = outcome;
  const { status, error, warnings } = result;
  if (resultDir) writeResult(resultDir, result);
  log.group(undefined);
  log.text(resultText({ ...result, warnings: warnings.slice(MAX_ANNOTATIONS) }, unpainted, headline));
  for (const warning of warnings.slice(0, MAX_ANNOTATIONS)) log.annotate("warning", warning);
  if (error) log.annotate("error", `${errorHeading(error)}: ${error.message}`);
  log.resume();

  const outputs = {
    status,
    "error-code": error?.code,
    "commit-sha": pushed,
    branch: target?.branch,
    "pull-request-number": pull?.number,
    "pull-request-url": pull?.html_url,
    "result-file": resultDir && join(resultDir, RESULT_FILE),
    "patch-file": resultDir && join(resultDir, PATCH_FILE),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
  const file = job.env.GITHUB_STEP_SUMMARY;
  if (file && summary) ignoreFsError(() => appendFileSync(file, summary));
}
