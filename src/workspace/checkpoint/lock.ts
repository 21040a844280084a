// Only one run works in a workspace at a time.
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { User } from "../../command/user.js";
import { RunError } from "../../core/errors.js";
import type { Repository } from "../git/repository.js";
import { clearAway } from "./leave.js";
import type { Slot } from "./run-dir.js";
import { newRunId, RunDir } from "./run-dir.js";

/** Makes the folder of a new run, unless another run has the workspace or has left it half done. */
export async function lockWorkspace(repo: Repository, storeDir: string, slot?: Slot, user?: User): Promise<RunDir> {
  const { git, ...location } = repo;
  const id = newRunId();
  for (let tries = 0; tries < 3; tries++) {
    const runDir = RunDir.create(
      storeDir,
      {
        id,
        uid: user?.uid,
        location,
        scratch: join(tmpdir(), `agent-run-${id}`),
      },
      slot,
    );
    if (runDir) return runDir;
    const dead = RunDir.takeOver(storeDir, slot);
    if (dead?.needsRecovery) {
      dead.disown();
      throw new RunError(
        "recovery-needed",
        'An earlier run was killed here, and has not been put back. Run "agent-run recover" first.',
      );
    }
    if (dead) await clearAway(repo, dead);
  }
  throw new RunError(
    "workspace-busy",
    `The lock ${join(storeDir, "run")} cannot be taken. If no run is at work here, remove that folder.`,
  );
}
