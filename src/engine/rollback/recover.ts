import { endProcesses } from "../../command/processes.js";
import { emptyResult, type RunResult } from "../../core/result.js";
import type { Secrets } from "../../core/secrets.js";
import { Checkpoint, clearAway } from "../../workspace/checkpoint/checkpoint.js";
import { RunDir } from "../../workspace/checkpoint/run-dir.js";
import type { Repository } from "../../workspace/git/repository.js";
import { type Rollback, rollBack } from "./rollback.js";

export interface Recovery extends Pick<Rollback, "files" | "isShared"> {
  readonly repo: Repository;
  readonly storeDir: string;
  readonly secrets: Secrets;
  /** The run's change has been published, so it stands, and only the run's own traces go. */
  readonly stands?: boolean;
}

/** Puts back what a run that was killed has left. The status is `no-changes` if there is nothing to put back. */
export async function recover({ repo, storeDir, secrets, stands, ...rest }: Recovery): Promise<RunResult> {
  const runDir = RunDir.takeOver(storeDir);
  if (!runDir) {
    RunDir.sweep(storeDir);
    return emptyResult("no-changes");
  }
  await endProcesses({ groups: runDir.groups, marker: runDir.record.id, uid: runDir.record.uid });
  if (!runDir.needsRecovery || stands) {
    await clearAway(repo, runDir);
    return emptyResult("no-changes");
  }
  const checkpoint = Checkpoint.open(repo, runDir);
  const result = emptyResult("rolled-back");
  const warn = (warning: string): void => void result.warnings.push(warning);
  const isSettled = await rollBack({ ...rest, checkpoint, result, named: new Set(), options: { secrets }, warn });
  await checkpoint.close({ keep: !isSettled });
  return secrets.maskAll(result);
}
