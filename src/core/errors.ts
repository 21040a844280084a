/** `mayPass`: the same plan may get through on another try, or once the branch or the workflow has changed. */
export const ERRORS = {
  "invalid-plan": { mayPass: false },
  "invalid-input": { mayPass: false },
  "plan-not-found": { mayPass: false },
  "plan-changed": { mayPass: false },
  "limit-exceeded": { mayPass: false },
  "file-exists": { mayPass: false },
  "file-not-found": { mayPass: false },
  "file-error": { mayPass: false },
  "not-empty": { mayPass: false },
  "no-match": { mayPass: true },
  "ambiguous-match": { mayPass: false },
  "patch-failed": { mayPass: true },
  "expectation-failed": { mayPass: false },
  "outside-workspace": { mayPass: false },
  "protected-path": { mayPass: false },
  "command-failed": { mayPass: true },
  "command-not-found": { mayPass: true },
  "command-not-allowed": { mayPass: true },
  timeout: { mayPass: true },
  cancelled: { mayPass: true },
  "verification-failed": { mayPass: true },
  "model-required": { mayPass: false },
  "model-failed": { mayPass: true },
  "not-a-repository": { mayPass: false },
  "workspace-busy": { mayPass: false },
  "recovery-needed": { mayPass: false },
  "checkpoint-failed": { mayPass: false },
  "uncommitted-changes": { mayPass: false },
  "incomplete-change": { mayPass: false },
  "secret-in-change": { mayPass: false },
  "git-error": { mayPass: false },
  "container-required": { mayPass: false },
  "not-permitted": { mayPass: false },
  "fork-not-allowed": { mayPass: false },
  "pull-request-closed": { mayPass: false },
  "nothing-to-undo": { mayPass: false },
  "invalid-artifact": { mayPass: true },
  "branch-moved": { mayPass: true },
  "branch-edited": { mayPass: false },
  "push-rejected": { mayPass: true },
  "pull-request-failed": { mayPass: false },
  "github-error": { mayPass: true },
  "internal-error": { mayPass: false },
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** Where in a plan something is. Both count from 1. */
export interface Place {
  readonly step?: number;
  readonly line?: number;
}

/** A failure with a stable code. Its message gives the cause, then the remedy. */
export class RunError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly place: Place = {},
  ) {
    super(message);
  }

  /** The same error, placed. What it already knows of its place is more precise, and stays. */
  at(place: Place): RunError {
    return new RunError(this.code, this.message, { ...place, ...this.place });
  }
}

/** After a push that may have arrived, or a switch that is half done. Nobody can then say that everything is as it was. */
export class UnknownOutcome extends RunError {}

/** It ends the run, even in a step that may fail. */
export class FatalError extends RunError {}

/** The code of a failed system call, such as ENOENT. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error ? (error as NodeJS.ErrnoException).code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const SYSTEM_REMEDIES: Readonly<Record<string, string>> = {
  EACCES: "Check the owner and mode of the file and of its folders.",
  EPERM: "Check the owner and mode of the file and of its folders.",
  EDQUOT: "Free some disk space.",
  ENOSPC: "Free some disk space.",
  ENAMETOOLONG: "Use a shorter name.",
  EROFS: "Run in a workspace that can be written.",
};

/** Gives anything that was thrown a code. Only a fault of our own keeps its stack trace. */
export function toRunError(error: unknown): RunError {
  if (error instanceof RunError) return error;
  const code = systemCode(error);
  if (code) return new RunError("file-error", `${messageOf(error)}. ${SYSTEM_REMEDIES[code] ?? ""}`.trim());
  const trace = error instanceof Error ? error.stack : String(error);
  return new RunError("internal-error", `This is a fault in agent-run. Please report it, with this trace:\n${trace}`);
}

/** The value of a call that the system may refuse, where a refusal only means that there is no answer. */
export function ignoreFsError<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (systemCode(error)) return undefined;
    throw error;
  }
}
