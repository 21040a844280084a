import { tmpdir } from "node:os";
import { join } from "node:path";
import { RunError } from "../core/errors.js";
import { clearAway } from "../workspace/checkpoint/checkpoint.js";
import { newRunId, RunDir } from "../workspace/checkpoint/run-dir.js";
import type { Repository } from "../workspace/git/repository.js";

/** Makes the folder of a new run, unless another run has the workspace or has left it half done. */
export async function lockWorkspace(repo: Repository, home: string, uid?: number): Promise<RunDir> {
  const id = newRunId();
  const { git, ...location } = repo;
  for (let tries = 0; tries < 3; tries++) {
    const runDir = RunDir.create(home, { id, uid, location, scratch: join(tmpdir(), `agent-run-${id}`) });
    if (runDir) return runDir;
    const dead = RunDir.takeOver(home);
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
    `The lock ${join(home, "run")} cannot be taken. If no run is at work here, remove that folder.`,
  );
}
