import type { Options, Plan, RecordEntry, RunResult, Transaction } from "./types.js";
export type * from "./types.js";
/** Runs a plan as one transaction: it lands whole, or the workspace is as it was. It never rejects. */
export declare function run(plan: Plan, options?: Options): Promise<RunResult>;
/** Tries a plan's file steps in memory, up to its first command. It changes nothing, and never rejects. */
export declare function check(plan: Plan, options?: Options): Promise<RunResult>;
/** Takes back the last applied run in this work tree. It never rejects. */
export declare function undo(options?: Options): Promise<RunResult>;
/** Brings back what a record has, and records what that takes away. It never rejects. */
export declare function restore(id: string, options?: Options): Promise<RunResult>;
/** The work tree's records, newest first. It rejects with an error that has a `code`. */
export declare function log(options?: Pick<Options, "cwd">): Promise<{
    version: 1;
    entries: RecordEntry[];
}>;
/** Records the whole workspace, and leaves no lock. It rejects with an error that has a `code`. */
export declare function checkpoint(options?: Pick<Options, "cwd" | "checkpointBudget"> & {
    readonly title?: string;
}): Promise<RecordEntry>;
/** Takes a checkpoint, and locks the work tree. It rejects with an error that has a `code`. `signal` rolls it back. */
export declare function begin(options?: Omit<Options, "resultDir">): Promise<Transaction>;
