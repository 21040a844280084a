import { toRunError } from "../core/errors.js";
import { cancelOnSignals } from "../core/process.js";
import { emptyResult, type RunResult } from "../core/result.js";
import { recover as recoverRun } from "../engine/recover.js";
import { storeHome } from "../workspace/checkpoint/checkpoint.js";
import { Store } from "../workspace/checkpoint/store.js";
import type { Arguments } from "./arguments.js";
import { optionsFor } from "./options.js";
import type { Terminal } from "./terminal.js";

const OUTCOMES: Readonly<Record<string, string>> = {
  "no-changes": "Nothing to recover",
  "rolled-back": "Recovered: the interrupted run was rolled back, and everything is as it was",
};

export async function recover(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const { repo, secrets } = await optionsFor(given, cancelOnSignals());
  if (given.argument) Store.revive(storeHome(repo), given.argument);
  const result = await recoverRun({ repo, secrets, storeHome: storeHome(repo), isShared: true }).catch((error) => {
    if (toRunError(error).code !== "workspace-busy") throw error;
    return { ...emptyResult("no-changes"), warnings: ["A run is at work in this workspace. It was left alone."] };
  });
  terminal.finish(result, OUTCOMES[result.status]);
  return result;
}
