// Where a plan runs, and as whom.

import { statSync } from "node:fs";
import type { User } from "../../command/sandbox.js";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { asUser, unusedUser } from "../../workspace/user.js";
import type { Session } from "../session.js";

const DOCKER_SOCKET = "/var/run/docker.sock";

export function requireContainer({ settings: { containerId, requireContainer: wanted }, job, warn }: Session): void {
  if (containerId || wanted === "false") return;
  const remedy = "Add container: to the job, with an image that has your toolchain and git";
  if (wanted === "auto" && job.env.RUNNER_ENVIRONMENT === "github-hosted") {
    warn(`This job has no container, so the plan runs on the runner itself. ${remedy}.`);
    return;
  }
  const cause = wanted === "true" ? "require-container is true" : "this runner may outlive the job";
  throw new RunError(
    "container-required",
    `This job has no container, and ${cause}. ${remedy}; or set require-container: false.`,
  );
}

export function chooseUser({ settings: { runAs, containerId }, warn }: Session, workspace: string): User | undefined {
  if (runAs === "current" || !containerId || process.getuid?.() !== 0) return undefined;
  const user = unusedUser();
  // Not `access`, which asks for the real user.
  if (!asUser(user, () => ignoreFsError(() => statSync(workspace)))) {
    throw new RunError(
      "invalid-input",
      `An unprivileged user cannot enter the folders above ${workspace}. Open them (chmod o+x), or set run-as: ` +
        "current.",
    );
  }
  if ((ignoreFsError(() => statSync(DOCKER_SOCKET).mode) ?? 0) & 0o002) {
    warn(`Every user may write ${DOCKER_SOCKET}, and so a command can control the host. Restrict it on the runner.`);
  }
  return user;
}
