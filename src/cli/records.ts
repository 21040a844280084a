// The commands `log`, `checkpoint` and `restore`.
import { cancelOnSignals } from "../core/process.js";
import type { RunResult, Status } from "../core/result.js";
import { plural } from "../core/text.js";
import { checkpoint, log, restore } from "../index.js";
import { checkpointText, leftOutText, logText } from "../report/log.js";
import type { Arguments } from "./arguments.js";
import { optionsFor } from "./run.js";
import type { Terminal } from "./terminal.js";

export async function logCommand(given: Arguments, terminal: Terminal): Promise<void> {
  const logged = await log(optionsFor(given));
  terminal.show({ version: 1, entries: logged.map(({ entry }) => entry) }, (paint) => logText(logged, paint));
}

export async function checkpointCommand(given: Arguments, terminal: Terminal): Promise<void> {
  const logged = await checkpoint(given.title, optionsFor(given));
  process.stderr.write(leftOutText(logged));
  terminal.show(logged.entry, () => checkpointText(logged));
}

export async function restoreCommand(given: Arguments, terminal: Terminal): Promise<RunResult> {
  const result = await restore(given.argument ?? "", {
    ...optionsFor(given),
    signal: cancelOnSignals(),
    onEvent: terminal.onEvent,
  });
  const files = plural(result.changes.length, "file");
  const outcomes: Partial<Record<Status, string>> = {
    applied: `Restored${result.changes.length > 0 ? `: ${files} changed` : ""}`,
    "no-changes": "Restored: nothing had to change for that",
    "dry-run": `Dry run: the restore would change ${files}`,
    "rolled-back": "Not restored: nothing was changed",
    refused: "Not restored: nothing was changed",
  };
  terminal.finish(result, outcomes[result.status]);
  return result;
}
