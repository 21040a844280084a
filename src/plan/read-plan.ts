import { STRAY_BYTE } from "../core/bytes.js";
import { RunError } from "../core/errors.js";
import { doneWith } from "../core/memory.js";
import type { Settings } from "../core/options.js";
import { firstLine } from "../core/text.js";
import type { Draft } from "./draft.js";
import { MAX_STEPS, tooManySteps } from "./limits.js";
import { parsePlan } from "./parse-plan.js";
import { invalid, notRun, type Plan, PlanError, type Step } from "./plan.js";
import { decodePlan, sourceTextOf, withoutPadding } from "./source-text.js";
import { buildStep } from "./step.js";

const MAX_PROBLEMS_SHOWN = 50;
const PADDED = "Every line of the plan ends in blanks, as if copied from a terminal. They were left out.";
const OTHER_PART = "If another part of the text is the plan, send it alone, or set plan-format.";

/** All of a plan's faults as one error, which has the place of the first. */
function combine(problems: readonly RunError[]): RunError {
  const sorted = problems.toSorted((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
  const [first = invalid("")] = sorted;
  if (sorted.length === 1) return first;
  const list = sorted.slice(0, MAX_PROBLEMS_SHOWN).map(({ place: { line, step }, message }) => {
    return `line ${line ?? 1}${step ? `, step ${step}` : ""}: ${message}`;
  });
  const more = sorted.length > list.length ? [`and ${sorted.length - list.length} more`] : [];
  return new RunError(
    first.code,
    [`The plan has ${sorted.length} problems:`, ...list, ...more].join("\n"),
    first.place,
  );
}

/** Checks every step of a draft, so that a plan never runs in part. `hint` ends the error, should there be one. */
export async function buildPlan(draft: Draft, hint?: string): Promise<Plan> {
  const { steps: drafts, problems: found = [], warnings = [], leavesFences, ...brief } = draft;
  if (drafts.length > MAX_STEPS) throw tooManySteps();
  const problems = [...found];
  const steps: Step[] = [];
  for (const [at, each] of drafts.entries()) {
    const own: RunError[] = [];
    const step = await buildStep(each, own);
    if (step) steps.push(step);
    for (const problem of own.slice(0, MAX_PROBLEMS_SHOWN)) problems.push(problem.at({ step: at + 1 }));
  }
  if (drafts.length === 0 && problems.length === 0) {
    problems.push(invalid(["The plan holds no step to run. Add one.", ...warnings.slice(0, 5)].join("\n"), 1));
  }
  const title = brief.title?.trim() ? firstLine(brief.title, 1000) : undefined;
  if (problems.length === 0) return { ...brief, title, steps, warnings };
  const outline = steps.length === drafts.length ? steps.map(notRun) : [];
  const { code, message, place } = combine(problems);
  const error = new RunError(code, hint ? `${message}\n${hint}` : message, place);
  throw new PlanError(error, { format: brief.format, title, steps: outline });
}

async function draftOf(given: Buffer | string, format: Settings["planFormat"]): Promise<Draft | undefined> {
  const typed = sourceTextOf(decodePlan(given));
  const source = withoutPadding(typed) ?? typed;
  const draft = await parsePlan(source, format === "auto" ? undefined : format);
  if (!draft) return undefined;
  // A diff shows the bytes of its files, in whatever encoding they are.
  const foreign = draft.format === "diff" ? -1 : source.lines.findIndex((line) => STRAY_BYTE.test(line));
  if (foreign >= 0) throw invalid("This line is not UTF-8. Save the plan as UTF-8.", foreign + 1);
  return source === typed ? draft : { ...draft, warnings: [...(draft.warnings ?? []), PADDED] };
}

/** The plan in a text of any format. Undefined if nothing in the text looks like one. */
export async function findPlan(given: Buffer | string, format: Settings["planFormat"]): Promise<Plan | undefined> {
  const draft = await draftOf(given, format);
  if (!draft) return undefined;
  doneWith(8 * given.length); // Its lines, and all that a parser has made of them.
  const isOneOfSeveral = format === "auto" && draft.format === "native" && draft.leavesFences;
  return buildPlan(draft, isOneOfSeveral ? OTHER_PART : undefined);
}

export async function readPlan(given: Buffer | string, format: Settings["planFormat"]): Promise<Plan> {
  const plan = await findPlan(given, format);
  if (plan) return plan;
  throw invalid(
    format === "auto"
      ? 'The text holds no plan. Give YAML or JSON with a list of "steps", a diff, SEARCH blocks, a fence under its ' +
          "file's name, or commands in a fence tagged sh. Set prose off from it by a blank line."
      : `The text holds no plan in the format ${format}. Set plan-format to auto, or to the format that it has.`,
    1,
  );
}
