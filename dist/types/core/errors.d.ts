/** `mayPass`: the same plan may get through on another try, or once the branch or the workflow has changed. */
export declare const ERRORS: {
    readonly "invalid-plan": {
        readonly mayPass: false;
    };
    readonly "invalid-input": {
        readonly mayPass: false;
    };
    readonly "plan-not-found": {
        readonly mayPass: false;
    };
    readonly "plan-changed": {
        readonly mayPass: false;
    };
    readonly "limit-exceeded": {
        readonly mayPass: false;
    };
    readonly "file-exists": {
        readonly mayPass: false;
    };
    readonly "file-not-found": {
        readonly mayPass: false;
    };
    readonly "file-error": {
        readonly mayPass: false;
    };
    readonly "not-empty": {
        readonly mayPass: false;
    };
    readonly "no-match": {
        readonly mayPass: true;
    };
    readonly "ambiguous-match": {
        readonly mayPass: false;
    };
    readonly "patch-failed": {
        readonly mayPass: true;
    };
    readonly "expectation-failed": {
        readonly mayPass: false;
    };
    readonly "outside-workspace": {
        readonly mayPass: false;
    };
    readonly "protected-path": {
        readonly mayPass: false;
    };
    readonly "command-failed": {
        readonly mayPass: true;
    };
    readonly "command-not-found": {
        readonly mayPass: true;
    };
    readonly "command-not-allowed": {
        readonly mayPass: true;
    };
    readonly timeout: {
        readonly mayPass: true;
    };
    readonly cancelled: {
        readonly mayPass: true;
    };
    readonly "verification-failed": {
        readonly mayPass: true;
    };
    readonly "model-required": {
        readonly mayPass: false;
    };
    readonly "model-failed": {
        readonly mayPass: true;
    };
    readonly "not-a-repository": {
        readonly mayPass: false;
    };
    readonly "workspace-busy": {
        readonly mayPass: false;
    };
    readonly "recovery-needed": {
        readonly mayPass: false;
    };
    readonly "checkpoint-failed": {
        readonly mayPass: false;
    };
    readonly "uncommitted-changes": {
        readonly mayPass: false;
    };
    readonly "incomplete-change": {
        readonly mayPass: false;
    };
    readonly "secret-in-change": {
        readonly mayPass: false;
    };
    readonly "git-error": {
        readonly mayPass: false;
    };
    readonly "container-required": {
        readonly mayPass: false;
    };
    readonly "not-permitted": {
        readonly mayPass: false;
    };
    readonly "fork-not-allowed": {
        readonly mayPass: false;
    };
    readonly "pull-request-closed": {
        readonly mayPass: false;
    };
    readonly "nothing-to-undo": {
        readonly mayPass: false;
    };
    readonly "invalid-artifact": {
        readonly mayPass: true;
    };
    readonly "branch-moved": {
        readonly mayPass: true;
    };
    readonly "branch-edited": {
        readonly mayPass: false;
    };
    readonly "push-rejected": {
        readonly mayPass: true;
    };
    readonly "pull-request-failed": {
        readonly mayPass: false;
    };
    readonly "github-error": {
        readonly mayPass: true;
    };
    readonly "internal-error": {
        readonly mayPass: false;
    };
};
export type ErrorCode = keyof typeof ERRORS;
/** Where in a plan something is. Both count from 1. */
export interface Place {
    readonly step?: number;
    readonly line?: number;
}
/** A failure with a stable code. Its message gives the cause, then the remedy. */
export declare class RunError extends Error {
    readonly code: ErrorCode;
    readonly place: Place;
    constructor(code: ErrorCode, message: string, place?: Place);
    /** The same error, placed. What it already knows of its place is more precise, and stays. */
    at(place: Place): RunError;
}
/** After a push that may have arrived, or a switch that is half done. Nobody can then say that everything is as it was. */
export declare class UnknownOutcome extends RunError {
}
/** It ends the run, even in a step that may fail. */
export declare class FatalError extends RunError {
}
/** The code of a failed system call, such as ENOENT. */
export declare function systemCode(error: unknown): string | undefined;
export declare function messageOf(error: unknown): string;
/** Gives anything that was thrown a code. Only a fault of our own keeps its stack trace. */
export declare function toRunError(error: unknown): RunError;
/** The value of a call that the system may refuse, where a refusal only means that there is no answer. */
export declare function ignoreFsError<T>(call: () => T): T | undefined;
