// The start of a transaction: its limits, its policy, the lock and the checkpoint.

import { join } from "node:path";
import { Launcher } from "../command/launch.js";
import { following, withTimeout } from "../core/signals.js";
import type { Policy } from "../policy/audit.js";
import { pathPolicy } from "../policy/paths.js";
import { ARTIFACTS } from "../verify/projects/index.js";
import { ChangeTracker } from "../workspace/change/tracker.js";
import { storeDirOf } from "../workspace/checkpoint/checkpoint.js";
import type { CheckpointOptions } from "../workspace/checkpoint/take.js";
import { lock, takeCheckpoint } from "../workspace/checkpoint/take.js";
import { Blobs } from "../workspace/git/blobs.js";
import type { ConfigEntry } from "../workspace/git/config.js";
import type { RunOptions } from "./options.js";
import { recordPlaceOf } from "./records/place.js";
import { PATCH_FILE, RESULT_FILE } from "./result-folder.js";

/** What all the calls of an open transaction share. */
export interface Started {
  readonly tracker: ChangeTracker;
  readonly policy: Policy;
  /** Git's, from before the first step. */
  readonly config: readonly ConfigEntry[];
  readonly checkpointOptions: CheckpointOptions;
  readonly launcher: Launcher;
}

/** `signal` aborts when the run is cancelled or out of time. `clear` takes the time limit away. */
export type Limits = ReturnType<typeof withTimeout>;

async function policyOf({ secrets, repo, protectedPaths, maxFiles, maxBytes, publish }: RunOptions): Promise<Policy> {
  const blobs = new Blobs(secrets, repo.commonDir);
  return { checkPaths: await pathPolicy(protectedPaths), maxFiles, maxBytes, blobs, refusesSecrets: !!publish };
}

/** While git takes the checkpoint, the first of the expected commands gets its supervisor. */
export async function start(
  options: RunOptions,
  expectedCommands: number,
): Promise<{ started: Started; limits: Limits }> {
  const { resultDir } = options;
  const { signal, clear } = withTimeout(options.signal, options.timeout);
  // Nothing interrupts a rollback's own calls to git.
  const interrupt = following(signal);
  const repo = { ...options.repo, git: options.repo.git.with({}, { signal: interrupt.signal }) };
  const limits = { signal, clear: () => [clear(), interrupt.release()] };
  const policy = await policyOf(options);
  const checkpointOptions: CheckpointOptions = {
    storeDir: options.storeDir ?? storeDirOf(repo),
    slot: options.outer ? "run/inner" : "run",
    spared: resultDir ? [RESULT_FILE, PATCH_FILE].map((name) => join(resultDir, name)) : [],
    budgetBytes: options.checkpointBudget * 1024 * 1024,
    records: options.exclusive ? undefined : recordPlaceOf(options),
    expectsCommands: expectedCommands > 0,
    user: options.sandbox.user,
    env: options.env,
    signal,
  };
  const runDir = await lock(repo, checkpointOptions);
  const launcher = new Launcher(runDir.folder, expectedCommands);
  try {
    const { checkpoint, config } = await takeCheckpoint(repo, runDir, checkpointOptions);
    const tracker = new ChangeTracker(checkpoint, ARTIFACTS, options);
    return { started: { tracker, policy, config, checkpointOptions, launcher }, limits };
  } catch (error) {
    await launcher.dismiss();
    throw error;
  }
}
