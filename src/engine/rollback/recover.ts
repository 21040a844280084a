import { endProcesses } from "../../command/processes.js";
import { emptyResult, type RunResult } from "../../core/result.js";
import type { Secrets } from "../../core/secrets.js";
import { ARTIFACTS } from "../../verify/projects/index.js";
import { ChangeTracker } from "../../workspace/change/tracker.js";
import { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { clearAway } from "../../workspace/checkpoint/leave.js";
import { RunDir } from "../../workspace/checkpoint/run-dir.js";
import { Blobs } from "../../workspace/git/blobs.js";
import type { Repository } from "../../workspace/git/repository.js";
import { UndoRecords } from "../undo/records.js";
import { type RollbackOptions, rollBack } from "./rollback.js";

interface RecoveryOptions extends Pick<RollbackOptions, "files" | "exclusive"> {
  readonly repo: Repository;
  readonly storeDir: string;
  readonly secrets: Secrets;
  readonly hidesUncommitted?: boolean;
  /** The run's change has been published, so it stands, and only the run's own traces go. */
  readonly stands?: boolean;
}

/** Puts back what a run that was killed has left. The status is `no-changes` if there is nothing to put back. */
export async function recover({ repo, storeDir, secrets, stands, ...rest }: RecoveryOptions): Promise<RunResult> {
  const runDir = RunDir.takeOver(storeDir);
  if (!runDir) {
    RunDir.sweep(storeDir);
    return emptyResult("no-changes");
  }
  const inner = RunDir.takeOver(storeDir, "run/inner");
  for (const { groups, record } of [runDir, inner ?? []].flat())
    await endProcesses({ groups, marker: record.id, uid: record.uid });
  if (inner) await clearAway(repo, inner); // The outer checkpoint is the older, and has all.
  if (!runDir.needsRecovery || stands) {
    await clearAway(repo, runDir);
    return emptyResult("no-changes");
  }
  new UndoRecords(storeDir).dropRun(runDir.record.id);
  const tracker = new ChangeTracker(Checkpoint.open(repo, runDir), ARTIFACTS, rest);
  const warnings: string[] = [];
  const { isSettled, ...outcome } = await rollBack({
    ...rest,
    tracker,
    blobs: new Blobs(secrets, repo.commonDir),
    warn: (text) => warnings.push(text),
  });
  await tracker.checkpoint.close({ keep: !isSettled });
  return secrets.maskAll({ ...emptyResult("rolled-back"), ...outcome, warnings });
}
