// Code fences. Unlike in CommonMark, a line that is indented deeper than the opening one never closes a fence: a
// fence in a YAML block, or on a context line of a diff, is content.
import { firstLine } from "../core/text.js";
import { invalid } from "./plan.js";
import { dedent, type SourceText, slice } from "./source-text.js";

export interface Fence {
  /** The first word after the marks, in lower case. */
  readonly tag: string;
  readonly marks: string;
  readonly isIndented: boolean;
  readonly body: SourceText;
  /** The index of the line after it. */
  readonly end: number;
}

const OPENING = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})[ \t]*([\w+-]*)/;
const CLOSING = /^([ \t]*)(`{3,}|~{3,})(.*)$/s;

export const SEARCH = /^[ \t]*(<{5,9}) ?SEARCH>?\s*$/;
export const REPLACE = /^[ \t]*>{5,9} ?REPLACE\s*$/;

export const opensFence = (line: string | undefined): boolean => OPENING.test(line ?? "");

/** The fence that opens at a line, if one does. With `isLax`, text may follow a long closing line. */
export function fenceAt(source: SourceText, at: number, isLax = false): Fence | undefined {
  const { lines } = source;
  const [, margin, marks, tag = ""] = OPENING.exec(lines[at] ?? "") ?? [];
  if (margin === undefined || !marks) return undefined;
  // Between the markers of a SEARCH block, a fence is plain text.
  const holdsBlocks = !isLax && lines.slice(at + 1, at + 4).some((line) => SEARCH.test(line));
  let isInBlock = false;
  for (let end = at + 1; end < lines.length; end++) {
    const line = lines[end] ?? "";
    if (holdsBlocks) isInBlock = isInBlock ? !REPLACE.test(line) : SEARCH.test(line);
    const [, indent = "", closing, rest = ""] = CLOSING.exec(line) ?? [];
    if (isInBlock || !closing?.startsWith(marks) || indent.length > margin.length) continue;
    if (rest.trim() !== "" && !(isLax && marks.length >= 6)) continue;
    const { lines: inner, rawLines, firstLine } = slice(source, at + 1, end);
    const strip = (all: readonly string[]): readonly string[] =>
      margin ? all.map((each) => dedent(each, margin.length)) : all;
    const body = { lines: strip(inner), rawLines: strip(rawLines), firstLine, isFenced: true };
    return { tag: tag.toLowerCase(), marks, isIndented: margin !== "", body, end: end + 1 };
  }
  throw invalid(
    `The plan is cut off: this code fence${isInBlock ? ", or a SEARCH block in it," : ""} is never closed. Send the ` +
      "whole plan. If the fence holds other fences, make it longer than those.",
    source.firstLine + at,
  );
}

export function notRunWarning({ body }: Fence): string {
  const start = firstLine(body.lines.find((line) => line.trim()) ?? "");
  return `The code fence at line ${body.firstLine - 1} is no part of the plan, and was not run: ${start || "(empty)"}`;
}

/** The fences in the prose after the start of a patch. A patch's own lines never start with a fence's marks. */
export function fencesAfter(source: SourceText, start: number): Fence[] {
  const fences: Fence[] = [];
  for (let at = start; at < source.lines.length; ) {
    const fence = /^[`~]/.test(source.lines[at] ?? "") ? fenceAt(source, at) : undefined;
    if (fence) fences.push(fence);
    at = fence?.end ?? at + 1;
  }
  return fences;
}
