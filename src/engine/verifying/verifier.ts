// When a run installs, fixes, verifies and repairs, and what has come of that so far.
import type { Repair, Verification } from "../../core/result.js";
import type { Brief } from "../../plan/plan.js";
import type { Verdict } from "../../verify/verify.js";
import { changedBetween } from "../../workspace/change/snapshot.js";
import { hasSeen, type Tested, testedBy } from "../commit/promise.js";
import { type Settled, settle } from "../commit/settle.js";
import { emptyReport, type ModelTask } from "../options.js";
import type { Run } from "../run.js";
import type { WorkspaceState } from "../workspace-state.js";
import { snapshotNow, stateNow } from "../workspace-state.js";
import { type Checks, finalChecks } from "./checks.js";
import { needsRepair, repairTask, wantsBaseline } from "./repair.js";

/** Hands a task to the model, and returns the files that it changed. */
export type RunTask = (
  task: Pick<ModelTask, "title" | "details" | "brief" | "report">,
  log: string,
) => Promise<string[]>;

/** A run that checks nothing does not load the code for it. */
const load = (): Promise<typeof import("./verify.js")> => import("./verify.js");

export class Verifier {
  tested: Tested | undefined;
  readonly repairs: Repair[] = [];
  /** Whether `fix` has changed a file. */
  isFixed = false;
  /** The workspace as the run found it does not change, so the same checks need to run there only once. */
  readonly #baselines = new Map<string, Verdict>();
  #failedFix: Verification | undefined;
  #isInstalled = false;

  constructor(
    private readonly run: Run,
    private readonly runTask: RunTask,
  ) {}

  /** The last verdict. */
  get verification(): Verification | undefined {
    return this.#failedFix ?? this.tested?.verification;
  }

  async preinstall(): Promise<void> {
    const { options } = this.run;
    if (this.#isInstalled || !options.preinstall) return;
    this.#isInstalled = true;
    await (await load()).installDependencies(this.run, await snapshotNow(this.run), "the plan's first command");
  }

  /** Verifies the workspace, whose state may be known. Returns what the last checks ran on. */
  verify(checks: Checks, brief: Brief, state?: WorkspaceState): Promise<WorkspaceState> {
    return this.#verifyAndRepair(checks, brief, () => stateNow(this.run), state);
  }

  /** While attempts are left, it hands a failure to the model and verifies again. `look` gives the workspace as it is. */
  async #verifyAndRepair<T extends WorkspaceState>(
    checks: Checks,
    brief: Brief,
    look: () => Promise<T>,
    first?: T,
  ): Promise<T> {
    const { run, repairs, tested: earlier } = this;
    const { repairAttempts, baseline } = run.options;
    const { verifyOnce, withBaseline } = await load();
    await this.run.widen();
    const note = (state: T, { verification }: Verdict): void => {
      this.tested = testedBy({ state, checks, verification }, earlier);
    };
    let hadTests = false;
    for (let state = first ?? (await look()); ; state = await look()) {
      const hasAttempts = repairs.length < repairAttempts;
      let verdict = await verifyOnce(run, state.snapshot, checks);
      note(state, verdict);
      if (wantsBaseline(verdict, baseline, hasAttempts)) {
        verdict = await withBaseline(run, state.snapshot, checks, verdict, this.#baselines);
        note(state, verdict);
      }
      if (!needsRepair(verdict, hadTests, hasAttempts)) return state;
      hadTests ||= verdict.hasTested;
      const report: Repair = { ...emptyReport(), files: [] };
      const number = repairs.push(report);
      run.emit({ type: "activity", title: `Repair ${number} of ${repairAttempts}` });
      report.files = await this.runTask({ ...repairTask(verdict.verification), brief, report }, `repair-${number}`);
    }
  }

  /** The change after the last step, fixed and verified as the options ask. */
  async finish(brief: Brief): Promise<Settled> {
    const { options, commands } = this.run;
    const settled = await this.#settleWithFixes();
    const checks = finalChecks(options);
    const isTested = options.verify === "each-step" && hasSeen(this.tested, settled);
    const isDue = checks.gates.length > 0 || (checks.tests && !isTested);
    if (!settled.hasChange || !isDue) return settled;
    const verified = await this.#verifyAndRepair(checks, brief, () => this.#settleWithFixes(), settled);
    await commands.runner.endAll();
    return verified;
  }

  async #settleWithFixes(): Promise<Settled> {
    const { run } = this;
    const look = (): Promise<Settled> => settle(run, this.tested !== undefined || run.options.checks.length > 0);
    if (run.options.fix.length === 0) return look();
    await this.run.widen();
    const settled = await look();
    if (settled.snapshot.files.length === settled.arrived.size) return settled;
    const failed = await (await load()).applyFixes(run, settled);
    this.#failedFix = failed?.verification;
    if (failed) throw failed.error;
    const fixed = await look();
    this.isFixed ||= changedBetween(settled.snapshot, fixed.snapshot).length > 0;
    return fixed;
  }
}
