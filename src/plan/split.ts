// Splits a text into blocks, in one pass. What no reader claims is prose, unless it looks like an edit.
import type { RunError } from "../core/errors.js";
import type { PlanFormat } from "../core/result.js";
import type { Block, Scan } from "./block.js";
import { READERS } from "./formats/index.js";
import { eraseComment, folded, foldsAfter } from "./hidden.js";
import { MAX_STEPS, tooManySteps } from "./limits.js";
import { invalid } from "./plan.js";
import type { SourceText } from "./source-text.js";
import { strayEditAt } from "./stray.js";

/** Further up, prose is about something else. */
const MAX_LINES_ABOVE = 20;
const MAX_PROBLEMS = 1000;
const MAX_NESTING = 8;

type ScanStart = Omit<Scan, "blocks" | "above" | "isFolded" | "within">;

function scanText(start: ScanStart, outside: readonly string[], depth: number): Block[] {
  const { source, problems } = start;
  const { lines, firstLine } = source;
  if (depth > MAX_NESTING) throw invalid("Fences nest over 8 deep here. Take the plan out of them.", firstLine);
  let claimed = 0;
  let folds = 0;
  /** Where the outermost `<details>` began, and how many blocks there were. */
  let fold = { line: 0, blocks: 0 };
  const above = (at: number): string[] => {
    const own = lines.slice(Math.max(claimed, at - MAX_LINES_ABOVE), at).map((line) => line.slice(0, 500));
    return [...(claimed === 0 && at < MAX_LINES_ABOVE ? outside : []), ...own].filter((line) => line.trim());
  };
  const scan: Scan = {
    ...start,
    blocks: [],
    above,
    isFolded: () => folds > 0,
    within: (fence, at, isListing) =>
      scanText({ ...start, source: fence.body, fence, isListing }, above(at + 1), depth + 1),
  };
  const claims = READERS.map((reader) => reader(scan));
  for (let at = 0; at < lines.length && problems.length < MAX_PROBLEMS; ) {
    let end: number | undefined;
    const first = scan.blocks.length;
    for (const claim of lines[at] ? claims : []) end ??= claim(at);
    if (end === undefined && !start.fence && eraseComment(source, at)) continue;
    if (folds === 0) fold = { line: firstLine + at, blocks: first };
    if (end === undefined && !start.isListing) folds = foldsAfter(lines[at] ?? "", folds);
    for (const block of folds > 0 ? scan.blocks.splice(first) : []) scan.blocks.push(folded(block, problems));
    const stray = end === undefined && strayEditAt(scan, at);
    if (stray) problems.push(invalid(stray, firstLine + at));
    if (scan.blocks.length > 2 * MAX_STEPS) throw tooManySteps();
    claimed = end ?? claimed;
    at = end ?? at + 1;
  }
  if (folds > 0 && scan.blocks.length > fold.blocks) {
    const remedy = "Close it, or if it is only a word, put it in backticks.";
    problems.push(invalid(`This <details> is never closed, so it folds away all that follows. ${remedy}`, fold.line));
  }
  return scan.blocks;
}

export function splitText(source: SourceText, forced?: PlanFormat): { blocks: Block[]; problems: RunError[] } {
  const problems: RunError[] = [];
  return { blocks: scanText({ source, forced, isListing: false, problems, last: {} }, [], 0), problems };
}
