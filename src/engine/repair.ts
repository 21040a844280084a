// When a failed verification goes to the model, and what the model is told.
import { RunError } from "../core/errors.js";
import type { Verification } from "../core/result.js";
import { describeVerification } from "../steps/answer.js";
import type { Verdict } from "../verify/verify.js";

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
