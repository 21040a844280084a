import type { CommandText } from "../../command/invocation.js";
import { RunError } from "../../core/errors.js";
import type { Repair } from "../../core/result.js";
import type { Run } from "../run.js";
import { emptyReport, runTask } from "../stepping/tasks.js";
import { describeVerification, verifyOnce } from "./verification.js";

/**
 * Verifies, and while attempts are left, hands a failure to the model and verifies again.
 * `afterRepair` holds the repaired change to whatever the change was held to before.
 */
export async function verifyAndRepair(
  run: Run,
  command: CommandText | undefined,
  afterRepair?: () => Promise<void>,
): Promise<void> {
  const { result, options } = run;
  for (let hadTests = false; ; ) {
    const { verification, error, hasTested } = await verifyOnce(run, command);
    result.verification = verification;
    if (hadTests && verification.status === "unverified") {
      throw new RunError(
        "verification-failed",
        "After the model's repair no test is left to run, so it has fixed nothing. Fix the plan.",
      );
    }
    if (!error) return;
    hadTests ||= hasTested;
    const made = result.repairs?.length ?? 0;
    if (error.code !== "verification-failed" || made >= options.settings.repairAttempts) throw error;

    const report: Repair = { ...emptyReport(), files: [] };
    result.repairs = [...(result.repairs ?? []), report];
    run.emit({ type: "activity", title: `Repair ${made + 1} of ${options.settings.repairAttempts}` });
    const details =
      "The plan has been carried out, and its verification failed. Find the cause and fix it, with the smallest " +
      "change that keeps the plan's purpose. Do not delete, skip or weaken a test to make it pass.\n\n" +
      describeVerification(verification);
    report.files = await runTask(run, {
      title: "Fix the failed verification",
      details,
      report,
      log: `repair-${made + 1}`,
    });
    await afterRepair?.();
  }
}
