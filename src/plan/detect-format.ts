// Which format begins first outside any fence, and which fences there are.
import type { PlanFormat } from "../core/result.js";
import { readData } from "./data/read-data.js";
import { regionAt, STEP_START } from "./data/region.js";
import type { Draft } from "./draft.js";
import { type Fence, fenceAt } from "./fences.js";
import { DATA_FORMATS, TEXT_FORMATS } from "./formats/index.js";
import { MAX_STEPS, tooManySteps } from "./limits.js";
import { invalid } from "./plan.js";
import { type SourceText, slice } from "./source-text.js";

export interface DetectedFormat {
  /** Which of the YAML and JSON formats it is shows only when it is read. */
  readonly format: PlanFormat | "data";
  read(): Promise<Draft> | Draft;
}

export interface Detection {
  readonly found?: DetectedFormat;
  /** The fences that are no part of what was found, as far as they can be told. */
  readonly fences: readonly Fence[];
}

/** With `forced`, only that format is looked for. */
export function detectFormat(source: SourceText, forced?: PlanFormat): Detection {
  const { lines, firstLine } = source;
  const formats = TEXT_FORMATS.filter(({ name }) => !forced || name === forced);
  const takesData = !forced || DATA_FORMATS.some(({ name }) => name === forced);
  const fences: Fence[] = [];
  let data: DetectedFormat | undefined;
  let stray: number | undefined;
  let examined = 0;
  for (let at = 0; at < lines.length; ) {
    const start = at;
    const format = data ? undefined : formats.find(({ begins }) => begins(lines, start));
    if (format) {
      const found = { format: format.name, read: () => format.read(source, start) };
      return { found, fences: format.readsAll ? [] : fences };
    }

    const beginsParagraph = lines[at]?.trim() !== "" && (lines[at - 1] ?? "").trim() === "";
    if (takesData && beginsParagraph && at >= examined) {
      const { end, syntax } = regionAt(lines, at);
      examined = end;
      if (syntax && !data) {
        data = { format: "data", read: () => readData(slice(source, start, end), syntax, forced) };
        at = end;
        continue;
      }
      if (syntax) stray ??= at;
    }
    if (STEP_START.test(lines[at] ?? "")) stray ??= at;
    const fence = fenceAt(source, at, lines[at - 1]?.startsWith("## Rationale"));
    if (fence && fences.push(fence) > 2 * MAX_STEPS) throw tooManySteps();
    at = fence?.end ?? at + 1;
  }
  if (stray !== undefined && takesData && (data || fences.length === 0)) {
    throw invalid(
      "Prose runs into the plan, or separates these steps from it. Put the whole plan in one code fence, or set the " +
        "prose off with a blank line before and after the plan.",
      firstLine + stray,
    );
  }
  return { found: data, fences };
}
