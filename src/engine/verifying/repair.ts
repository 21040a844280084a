// What follows a failed verification: a baseline, or a repair by the model, and what that is told.
import { RunError } from "../../core/errors.js";
import type { Settings } from "../../core/options.js";
import type { Verification } from "../../core/result.js";
import { describeVerification } from "../../steps/answer.js";
import type { Verdict } from "../../verify/verify.js";

/** A report can wait until the model has given up. But it must not be sent after failures that are allowed. */
export const wantsBaseline = ({ error }: Verdict, baseline: Settings["baseline"], hasAttempts: boolean): boolean =>
  error?.code === "verification-failed" && (baseline === "allow" || (baseline === "report" && !hasAttempts));

/** Throws where a verdict is a failure and no repair can help. `hadTests` is whether any ran before the last repair. */
export function needsRepair({ verification, error }: Verdict, hadTests: boolean, hasAttempts: boolean): boolean {
  if (hadTests && verification.status === "unverified") {
    throw new RunError(
      "verification-failed",
      "After the model's repair no test is left to run, so it has fixed nothing. Fix the plan.",
    );
  }
  if (error && (error.code !== "verification-failed" || !hasAttempts)) throw error;
  return error !== undefined;
}

export const repairTask = (verification: Verification): { title: string; details: string } => ({
  title: "Fix the failed verification",
  details:
    "The plan has been carried out, and its verification failed. Find the cause and fix it, with the smallest " +
    "change that keeps the plan's purpose. Do not delete, skip or weaken a test to make it pass.\n\n" +
    describeVerification(verification),
});
