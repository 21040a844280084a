import type { StepResult } from "./result.js";
import type { Secrets } from "./secrets.js";
/** What a run tells while it goes on. Secrets are already masked. */
export type RunEvent = {
    readonly type: "step-started";
    readonly index: number;
    readonly step: StepResult;
    readonly mayBeSlow: boolean;
} | {
    readonly type: "step-finished";
    readonly index: number;
    readonly step: StepResult;
}
/** Work that is no step: a check, a repair, the rollback. */
 | {
    readonly type: "activity";
    readonly title: string;
}
/** What a rollback discards has been saved in this file. */
 | {
    readonly type: "discarded";
    readonly patch: string;
} | {
    readonly type: "output";
    readonly text: string;
};
export type Listener = (event: RunEvent) => void;
/** A listener that gets no secret, and whose failure is a warning. */
export declare function guarded(listener: Listener | undefined, secrets: Secrets, warn: (warning: string) => void): Listener;
