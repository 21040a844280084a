// Holds a fence against a file by their lines alone, whatever the indentation and the blank lines.
import { splitLines, withoutCr } from "../../edit/lines.js";
import { lineCounter, occurrences } from "../../edit/occurrences.js";

/** The lines that are not blank, trimmed. */
export const trimmed = (lines: readonly string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);

export const linesOf = (text: string): string[] => splitLines(text).map(withoutCr);

/** Where `wanted`, which is trimmed, starts in a file's lines. Two places are enough to be in doubt. */
export function placesOf(wanted: readonly string[], lines: readonly string[]): number[] {
  const numbers = [...lines.keys()].filter((at) => lines[at]?.trim());
  const text = `\n${trimmed(lines).join("\n")}\n`;
  const lineOf = lineCounter(text);
  const places: number[] = [];
  for (const offset of wanted.length > 0 ? occurrences(text, `\n${wanted.join("\n")}\n`) : []) {
    if (places.push(numbers[lineOf(offset)] ?? 0) === 2) break;
  }
  return places;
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
