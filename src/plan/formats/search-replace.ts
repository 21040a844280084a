// SEARCH/REPLACE blocks, as Aider and many chat tools write them.
import { type RunError, toRunError } from "../../core/errors.js";
import { isFileHeader } from "../../edit/patch/read-hunk.js";
import type { Dialect } from "../../steps/action.js";
import { type Draft, type DraftStep, draftStep, type TextFormat } from "../draft.js";
import { fenceAt, notRunWarning, REPLACE, SEARCH } from "../fences.js";
import { MAX_STEPS } from "../limits.js";
import { invalid } from "../plan.js";
import { dedent, indentOf, type SourceText, textOf } from "../source-text.js";
import { namingAbove } from "./block-names.js";

const STRAY_MARKER = /^\s*(<{4,} ?([A-Z]*\s*$|SEARCH)|>{4,} ?REPLACE)/;
const DIVIDER = /^[ \t]*={5,9}\s*$/;

function endOfBlock({ lines, firstLine }: SourceText, start: number): number {
  let end = start + 1;
  while (end < lines.length && !REPLACE.test(lines[end] ?? "") && !SEARCH.test(lines[end] ?? "")) end++;
  if (REPLACE.test(lines[end] ?? "")) return end;
  throw invalid("This SEARCH block is cut off: it has no >>>>>>> REPLACE. Send the whole block.", firstLine + start);
}

/** Undefined if it is not clear where the text to find ends. */
function halvesOf([opening = "", ...lines]: readonly string[]): { find: string; replace: string } | undefined {
  const dividers = lines.flatMap((line, at) => (DIVIDER.test(line) ? at : []));
  // A heading may be underlined like a divider. The real one is as long as the other markers.
  const like = opening.replace(/ ?SEARCH.*/, "").replaceAll("<", "=");
  const [divider, another] = dividers.length > 1 ? dividers.filter((at) => lines[at]?.trimEnd() === like) : dividers;
  if (divider === undefined || another !== undefined) return undefined;
  const text = (part: readonly string[]): string => textOf(part.map((line) => dedent(line, indentOf(opening))));
  return { find: text(lines.slice(0, divider)), replace: text(lines.slice(divider + 1)) };
}

/** A block with nothing to search for makes its file. */
function stepOf(lines: readonly string[], path: string | undefined, dialect: Dialect, line: number): DraftStep {
  const halves = halvesOf(lines);
  if (!path) throw invalid("This SEARCH block names no file. Put the file's name alone on the line above it.", line);
  if (!halves) {
    throw invalid(
      "This SEARCH block needs exactly one ======= line. If its text has such a line, make the three markers longer.",
      line,
    );
  }
  const keys = halves.find.trim() ? { action: "edit", ...halves } : { action: "create", content: halves.replace };
  return draftStep({ ...keys, path }, line, dialect);
}

function faultOutsideBlock(lines: readonly string[], at: number): string | undefined {
  if (STRAY_MARKER.test(lines[at] ?? "")) {
    return "This marker belongs to no whole SEARCH block. Put each marker alone on its line.";
  }
  return isFileHeader(lines, at) ? "A diff stands among the SEARCH blocks. Send one kind of edit." : undefined;
}

function read(source: SourceText): Draft {
  const { lines, firstLine } = source;
  const [steps, warnings, problems]: [DraftStep[], string[], RunError[]] = [[], [], []];
  let path: string | undefined;
  let [floor, fencedUntil] = [0, 0];

  /** Returns the index of its last line. */
  const takeBlock = (start: number): number => {
    const { guess, mentions, ...named } = namingAbove(lines, start, floor);
    const [end, line] = [endOfBlock(source, start), firstLine + start];
    const block = lines.slice(start, end);
    // A new file cannot be the one before, and neither can the first.
    const isGuessed = guess && (!path || halvesOf(block)?.find.trim() === "");
    if (isGuessed) warnings.push(`The SEARCH block at line ${line} is taken for ${guess}, from the text above it.`);
    path = named.path ?? (isGuessed ? guess : path);
    try {
      steps.push(stepOf(block, path, { matching: "lines", mentions }, line));
    } catch (error) {
      problems.push(toRunError(error));
    }
    floor = end + 1;
    return end;
  };

  for (let at = 0; at < lines.length && steps.length + problems.length <= MAX_STEPS; at++) {
    const fence = at >= fencedUntil ? fenceAt(source, at) : undefined;
    const fault = faultOutsideBlock(lines, at);
    if (fence?.body.lines.some((each) => SEARCH.test(each) || REPLACE.test(each))) fencedUntil = fence.end;
    else if (fence) {
      warnings.push(notRunWarning(fence));
      [at, floor] = [fence.end - 1, fence.end];
    } else if (SEARCH.test(lines[at] ?? "")) at = takeBlock(at);
    else if (fault) problems.push(invalid(fault, firstLine + at));
  }
  return { format: "search-replace", steps, warnings, problems };
}

export const searchReplace: TextFormat = {
  name: "search-replace",
  begins: (lines, at) => SEARCH.test(lines[at] ?? ""),
  read,
  readsAll: true,
};
