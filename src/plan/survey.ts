// Which format begins first outside any fence, and which fences there are.
import type { PlanFormat } from "../core/result.js";
import { readData } from "./data/read-data.js";
import { regionAt, STEP_START } from "./data/region.js";
import type { Draft } from "./draft.js";
import { type Fence, fenceAt } from "./fences.js";
import { DATA_FORMATS, TEXT_FORMATS } from "./formats/index.js";
import { MOST_STEPS, tooManySteps } from "./limits.js";
import { type Passage, slice } from "./passage.js";
import { invalid } from "./plan.js";

export interface Found {
  /** Which of the YAML and JSON formats it is shows only when it is read. */
  readonly format: PlanFormat | "data";
  read(): Promise<Draft> | Draft;
}

export interface Survey {
  readonly found?: Found;
  /** The fences that are no part of what was found, as far as they can be told. */
  readonly fences: readonly Fence[];
}

/** With `forced`, only that format is looked for. */
export function survey(passage: Passage, forced?: PlanFormat): Survey {
  const { lines, firstLine } = passage;
  const formats = TEXT_FORMATS.filter(({ name }) => !forced || name === forced);
  const takesData = !forced || DATA_FORMATS.some(({ name }) => name === forced);
  const fences: Fence[] = [];
  let data: Found | undefined;
  let stray: number | undefined;
  let examined = 0;
  for (let at = 0; at < lines.length; ) {
    const start = at;
    const format = data ? undefined : formats.find(({ begins }) => begins(lines, start));
    if (format) {
      const found = { format: format.name, read: () => format.read(passage, start) };
      return { found, fences: format.readsAll ? [] : fences };
    }

    const beginsParagraph = lines[at]?.trim() !== "" && (lines[at - 1] ?? "").trim() === "";
    if (takesData && beginsParagraph && at >= examined) {
      const { end, syntax } = regionAt(lines, at);
      examined = end;
      if (syntax && !data) {
        data = { format: "data", read: () => readData(slice(passage, start, end), syntax, forced) };
        at = end;
        continue;
      }
      if (syntax) stray ??= at;
    }
    if (STEP_START.test(lines[at] ?? "")) stray ??= at;
    const fence = fenceAt(passage, at, lines[at - 1]?.startsWith("## Rationale"));
    if (fence && fences.push(fence) > 2 * MOST_STEPS) throw tooManySteps();
    at = fence?.end ?? at + 1;
  }
  if (stray !== undefined && takesData && (data || fences.length === 0)) {
    throw invalid(
      "Prose runs into the plan, or parts these steps from it. Put the whole plan in one code fence, or set the " +
        "prose off with a blank line before and after the plan.",
      firstLine + stray,
    );
  }
  return { found: data, fences };
}
