// Holds a fence against a file by their lines alone, whatever the indentation and the blank lines.
import { indentOf, splitLines, withoutCr } from "../../edit/lines.js";
import { lineCounter, occurrences } from "../../edit/occurrences.js";

/** The lines that are not blank, trimmed. */
export const trimmed = (lines: readonly string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);

export const linesOf = (text: string): string[] => splitLines(text).map(withoutCr);

/** A file's lines with text, joined, and the number of each. */
const outlines = new WeakMap<readonly string[], { text: string; numbers: number[] }>();

/** Where `wanted`, which is trimmed, starts in a file's lines. Two places are enough to be in doubt. */
export function placesOf(wanted: readonly string[], lines: readonly string[], from = 0): number[] {
  const outline = outlines.get(lines) ?? {
    text: `\n${trimmed(lines).join("\n")}\n`,
    numbers: [...lines.keys()].filter((at) => lines[at]?.trim()),
  };
  outlines.set(lines, outline);
  const lineOf = lineCounter(outline.text);
  const places: number[] = [];
  for (const offset of wanted.length > 0 ? occurrences(outline.text, `\n${wanted.join("\n")}\n`) : []) {
    const place = outline.numbers[lineOf(offset)] ?? 0;
    if (place >= from && places.push(place) === 2) break;
  }
  return places;
}

/** Each typed line is shifted from the file's by some columns. This is the spread of those, or 0 if only one side has tabs. */
export function unevenness(pairs: readonly (readonly [typed: string, real: string])[]): number {
  const hasTabs = (side: number): boolean => pairs.some((pair) => indentOf(pair[side] ?? "").includes("\t"));
  const widthOf = (line: string): number => indentOf(line).replaceAll("\t", "    ").length;
  const shifts = new Set(pairs.map(([typed, real]) => widthOf(typed) - widthOf(real)));
  return shifts.size === 0 || hasTabs(0) !== hasTabs(1) ? 0 : Math.max(...shifts) - Math.min(...shifts);
}

/** How many of a file's lines a fence has, if it has the first, the last and half of all. Otherwise 0. */
export function sharedWithVersion(fence: readonly string[], file: readonly string[]): number {
  // A closing bracket is everywhere, so a line counts as the file's end only at the end, or if it is there once.
  const isOnce = (line: string, lines: readonly string[]): boolean =>
    lines.includes(line) && lines.indexOf(line) === lines.lastIndexOf(line);
  const hasEnd = (at: number): boolean => {
    const line = file.at(at);
    return line !== undefined && (line === fence.at(at) || (isOnce(line, file) && isOnce(line, fence)));
  };
  if (!hasEnd(0) || !hasEnd(-1)) return 0;
  const spare = new Map<string, number>();
  for (const line of fence) spare.set(line, (spare.get(line) ?? 0) + 1);
  const shared = file.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left > 0;
  }).length;
  return 2 * shared >= file.length ? shared : 0;
}
