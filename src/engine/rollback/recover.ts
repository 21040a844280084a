import { endProcesses } from "../../command/processes.js";
import { emptyResult, type RunResult } from "../../core/result.js";
import type { Secrets } from "../../core/secrets.js";
import { Checkpoint, clearAway } from "../../workspace/checkpoint/checkpoint.js";
import { Store } from "../../workspace/checkpoint/store.js";
import type { Repository } from "../../workspace/git/repository.js";
import { type Rollback, rollBack } from "./rollback.js";

export interface Recovery extends Pick<Rollback, "files" | "isShared"> {
  readonly repo: Repository;
  readonly storeHome: string;
  readonly secrets: Secrets;
  /** The run's change has been published, so it stands, and only the run's own traces go. */
  readonly stands?: boolean;
}

/** Puts back what a run that was killed has left. The status is `no-changes` if there is nothing to put back. */
export async function recover({ repo, storeHome, secrets, stands, ...rest }: Recovery): Promise<RunResult> {
  const store = Store.takeOver(storeHome);
  if (!store) {
    Store.sweep(storeHome);
    return emptyResult("no-changes");
  }
  await endProcesses({ groups: store.groups, marker: store.record.id, uid: store.record.uid });
  if (!store.needsRecovery || stands) {
    await clearAway(repo, store);
    return emptyResult("no-changes");
  }
  const checkpoint = Checkpoint.open(repo, store);
  const result = emptyResult("rolled-back");
  const warn = (warning: string): void => void result.warnings.push(warning);
  const isSettled = await rollBack({ ...rest, checkpoint, result, named: new Set(), options: { secrets }, warn });
  await checkpoint.close({ keep: !isSettled });
  return secrets.maskAll(result);
}
