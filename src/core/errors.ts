export const ERROR_CODES = [
  "invalid-plan",
  "invalid-input",
  "plan-not-found",
  "plan-changed",
  "limit-exceeded",
  "file-exists",
  "file-not-found",
  "file-error",
  "not-empty",
  "no-match",
  "ambiguous-match",
  "patch-failed",
  "expectation-failed",
  "outside-workspace",
  "protected-path",
  "command-failed",
  "command-not-found",
  "command-not-allowed",
  "timeout",
  "cancelled",
  "verification-failed",
  "model-required",
  "model-failed",
  "not-a-repository",
  "workspace-busy",
  "recovery-needed",
  "checkpoint-failed",
  "uncommitted-changes",
  "secret-in-change",
  "git-error",
  "container-required",
  "not-permitted",
  "fork-not-allowed",
  "pull-request-closed",
  "nothing-to-undo",
  "branch-moved",
  "push-rejected",
  "pull-request-failed",
  "github-error",
  "internal-error",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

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
