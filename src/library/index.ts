// The package's main export. It prints nothing, and leaves the process's signals and exit code alone.

import { toRunError } from "../core/errors.js";
import { cancelledBy } from "../core/signals.js";
import { refusal } from "../engine/outline.js";
import { prepareResultFolder, writeResult } from "../engine/result-folder.js";
import * as engine from "../index.js";
import { checkOptions, OPTION_NAMES, planText, readOptions } from "./options.js";
import type { Options, Plan, RecordEntry, RunResult, Transaction } from "./types.js";

export type * from "./types.js";

async function withOptions(
  given: Options | undefined,
  work: (options: engine.Options) => Promise<RunResult>,
): Promise<RunResult> {
  try {
    const options = readOptions(given, OPTION_NAMES);
    const resultDir = options.resultDir && prepareResultFolder(options.resultDir);
    const { signal, release } = cancelledBy(options.signal);
    const result = await Promise.resolve({ ...options, resultDir, signal })
      .then(work)
      .finally(release);
    if (resultDir) writeResult(resultDir, result);
    return result;
  } catch (error) {
    return refusal(error);
  }
}

/** Runs a plan as one transaction: it lands whole, or the workspace is as it was. It never rejects. */
export function run(plan: Plan, options?: Options): Promise<RunResult> {
  return withOptions(options, (read) => engine.run(planText(plan), read));
}

/** Tries a plan's file steps in memory, up to its first command. It changes nothing, and never rejects. */
export function check(plan: Plan, options?: Options): Promise<RunResult> {
  return withOptions(options, (read) => engine.check(planText(plan), read));
}

/** Takes back the last applied run in this work tree. It never rejects. */
export function undo(options?: Options): Promise<RunResult> {
  return withOptions(options, engine.undo);
}

/** Brings back what a record has, and records what that takes away. It never rejects. */
export function restore(id: string, options?: Options): Promise<RunResult> {
  return withOptions(options, (read) => engine.restore(String(id), read));
}

const rejectWithCode = (error: unknown): Promise<never> => Promise.reject(toRunError(error));

/** The work tree's records, newest first. It rejects with an error that has a `code`. */
export async function log(options?: Pick<Options, "cwd">): Promise<{ version: 1; entries: RecordEntry[] }> {
  const logged = await engine.log(readOptions(options, ["cwd"])).catch(rejectWithCode);
  return { version: 1, entries: logged.map(({ entry }) => entry) };
}

/** Records the whole workspace, and leaves no lock. It rejects with an error that has a `code`. */
export async function checkpoint(
  options?: Pick<Options, "cwd" | "checkpointBudget"> & { readonly title?: string },
): Promise<RecordEntry> {
  const read = readOptions(options, ["cwd", "title", "checkpointBudget"]);
  return (await engine.checkpoint(options?.title, read).catch(rejectWithCode)).entry;
}

/** Takes a checkpoint, and locks the work tree. It rejects with an error that has a `code`. `signal` rolls it back. */
export async function begin(options?: Omit<Options, "resultDir">): Promise<Transaction> {
  const read = readOptions(
    options,
    OPTION_NAMES.filter((name) => name !== "resultDir"),
  );
  const { signal, release } = cancelledBy(read.signal);
  const transaction = await engine.begin({ ...read, signal }).catch((error) => {
    release();
    throw toRunError(error);
  });
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(call: () => Promise<T>): Promise<T> {
    const done = turn.then(call).finally(() => transaction.isOpen() || release());
    turn = done.catch(() => {});
    return done;
  }
  const answer = (call: () => Promise<RunResult>): Promise<RunResult> => inTurn(call).catch(refusal);
  const rollback = (): Promise<RunResult> => answer(() => transaction.rollBack());
  if (signal.aborted) await rollback().then(() => signal.throwIfAborted());
  signal.addEventListener("abort", rollback);
  return {
    run: (plan, given) =>
      answer(() => transaction.run(planText(plan), checkOptions(given, ["verify", "dryRun", "assumeYes"]))),
    diff: () => inTurn(async () => (await transaction.diff({})).patch),
    commit: (given) => answer(() => transaction.commit(checkOptions(given, ["verify", "message"]))),
    rollback,
  };
}
