// The phases between the checkpoint and the end of a run. Whatever one of them throws is rolled back.
import { checkSize } from "../policy/size.js";
import { describeChange } from "../workspace/git/objects.js";
import { refuseSecrets } from "./landing/audit.js";
import { warnOfWhatIsLeftOut } from "./landing/left-out.js";
import { verifyCommandOf } from "./preflight.js";
import { savePatch } from "./rollback/patches.js";
import { changedBetween, type Moment, momentOf, type Run } from "./run.js";
import { runSteps } from "./stepping/steps.js";

/** Ends the plan's processes, then takes the change and holds it to the policy. */
async function settle(run: Run): Promise<Moment> {
  const { commands, options, signal } = run;
  await commands.runner.endAll();
  signal.throwIfAborted();
  // A file that is past the limit by itself is not even stored.
  const moment = await momentOf(run, options.settings.maxBytes);
  const files = [...moment.files, ...moment.oversized];
  run.checkPaths(files.map(({ path }) => path));
  checkSize(options.settings, files);
  if (options.job) await refuseSecrets(run, moment.files);
  return moment;
}

export async function transact(run: Run): Promise<void> {
  const { checkpoint, commands, options, result, files } = run;
  const { verify, dryRun } = options.settings;
  const stages = await runSteps(run);
  let last = await settle(run);

  const isUntested =
    verify === "each-step"
      ? changedBetween(stages.at(-1), last).length > 0
      : last.files.length > 0 || last.head !== checkpoint.state.head;
  if (verify !== "none" && isUntested) {
    const { verifyAndRepair } = await import("./verifying/repair.js");
    await verifyAndRepair(run, verifyCommandOf(verify), async () => {
      last = await settle(run);
    });
    await commands.runner.endAll();
  }
  await warnOfWhatIsLeftOut(run, last);

  result.changes = last.files.map(describeChange);
  if (files) await savePatch(run, last, files.patch);
  if (options.job || options.commits || last.head !== checkpoint.state.head) {
    const { land } = await import("./landing/land.js");
    result.commits = (await land(run, stages, last)).map(({ sha, subject }) => ({ sha, subject }));
  }
  const hasEffect = result.commits.length > 0 || (last.files.length > 0 && !options.job);
  result.status = dryRun ? "dry-run" : hasEffect ? "applied" : "no-changes";
}
