// Holds a failed verification against the same checks on the workspace as the run found it.
import { RunError } from "../core/errors.js";
import type { TestFailure } from "../core/result.js";
import { plural, some } from "../core/text.js";
import { addCounts, FIX_THE_PLAN } from "./findings.js";
import type { Checked } from "./run-check.js";
import { nameOf, type Verdict } from "./verify.js";

const keyOf = ({ name, where }: TestFailure): string => `${where}\0${name}`;
const twinOf = ({ result }: Checked, others: readonly Checked[]): Checked | undefined =>
  others.find((other) => other.result.command === result.command && other.result.cwd === result.cwd);

/** Each failure of the baseline excuses one of its name, in the same check. */
function marked(now: Checked, before: Checked | undefined): Checked {
  const left = (before?.tests?.failures ?? []).map(keyOf);
  const mark = (failure: TestFailure): TestFailure => {
    const at = left.indexOf(keyOf(failure));
    if (at >= 0) left.splice(at, 1);
    return { ...failure, known: at >= 0 };
  };
  const tests = now.tests && { ...now.tests, failures: now.tests.failures.map(mark) };
  const known = !!before?.error && !(before.tests && tests?.failures.some((failure) => !failure.known));
  return { ...now, tests, result: now.error ? { ...now.result, known } : now.result };
}

/** Why a check that failed before too may fail for a new reason besides. */
function doubtAbout(now: Checked, before: Checked | undefined): string | undefined {
  const { failed = 0, failures = [] } = now.tests ?? {};
  const crash = failures.find(({ isCrash }) => isCrash);
  if (failed === 0 || now.error?.code !== "command-failed") return "it names no failed test";
  if (failures.length < failed) return "it does not name every failed test";
  if (crash) return `${crash.name} crashes or does not build, which hides other tests`;
  if (now.isPartial) return "a failure keeps the rest of it from running";
  return now.exitCode === before?.exitCode ? undefined : "it ends with another exit code now";
}

function lostTests(before: Checked, now: Checked | undefined): boolean {
  const [was, is] = [before, now].map((each) => each?.tests ?? { passed: 0, failed: 0 });
  return !!was && !!is && (is.passed < was.passed || is.passed + is.failed < was.passed + was.failed);
}

const namesOf = (failures: readonly TestFailure[]): string =>
  some(
    failures.map(({ name }) => name),
    5,
  );

/** What keeps the plan from being cleared, as a cause and a remedy. */
function objectionTo(checked: readonly Checked[], baseline: readonly Checked[]): string | undefined {
  const failing = checked.filter(({ error }) => error);
  const freshOf = ({ tests }: Checked): TestFailure[] => tests?.failures.filter(({ known }) => !known) ?? [];
  const hasCounts = (check: Checked): boolean =>
    !!twinOf(check, baseline)?.tests || twinOf(check, baseline)?.error === undefined;
  const broken = failing.find(
    (check) => twinOf(check, baseline) && hasCounts(check) && (freshOf(check).length > 0 || !check.result.known),
  );
  if (broken) {
    const [name, fresh] = [nameOf(broken.result), freshOf(broken)];
    const cause =
      fresh.length > 0
        ? `In ${name}, ${plural(fresh.length, "test")} failed only with this plan: ${namesOf(fresh)}.`
        : `${name} fails with this plan, and passes without it.`;
    return `${cause} ${FIX_THE_PLAN}`;
  }
  for (const check of failing) {
    const [name, before] = [nameOf(check.result), twinOf(check, baseline)];
    if (!before) return `Verification failed at ${name}, which did not run without this plan. ${FIX_THE_PLAN}`;
    const doubt = freshOf(check).length > 0 ? "it names no test there" : doubtAbout(check, before);
    if (doubt) {
      return `${name} fails without this plan too, but ${doubt}, so a new failure cannot be ruled out. Get it to pass on the branch first, or in this plan.`;
    }
  }
  const shrunk = baseline.find((before) => lostTests(before, twinOf(before, checked)));
  return (
    shrunk &&
    `${nameOf(shrunk.result)} runs or passes fewer tests with this plan. Put them back, or fix the known failures too.`
  );
}

/** The verdict with what is known marked, and new failures first. With `allows`, a plan that is cleared passes. */
export function againstBaseline(verdict: Verdict, baseline: Verdict, allows: boolean): Verdict {
  const checked = verdict.checked.map((check) => marked(check, twinOf(check, baseline.checked)));
  const all = checked.flatMap(({ tests }) => tests?.failures ?? []);
  const counts = addCounts(checked.map(({ tests }) => tests));
  const failures = all.toSorted((a, b) => Number(a.known) - Number(b.known)).slice(0, counts?.failures.length);
  const objection = objectionTo(checked, baseline.checked);
  const lands = allows && !objection;
  const cleared =
    `Every test that fails did so before this plan: ${namesOf(all)}. Get ${all.length > 1 ? "them" : "it"} to pass, or ` +
    "let a plan land that breaks nothing with --baseline allow.";
  return {
    ...verdict,
    checked,
    error: lands ? undefined : new RunError("verification-failed", objection ?? cleared),
    verification: {
      ...verdict.verification,
      status: lands ? "known-failures" : "failed",
      checks: checked.map(({ result }) => result),
      tests: counts && { ...counts, failures },
      baseline: { status: baseline.verification.status, tests: baseline.verification.tests },
      nothingNew: !objection,
    },
  };
}
