// A diff as chats and review bots write it: no header, no numbers, and context that may lack its space.
import { indentOf } from "../../edit/lines.js";
import { hasDots } from "../../edit/placeholders.js";
import { trimmed } from "./compare.js";

export interface LooseLine {
  readonly sign: " " | "-" | "+";
  /** After a - or a +. Context is as it was typed, since its first space may be a sign or indentation. */
  readonly text: string;
}

export type LooseHunk = readonly LooseLine[];

const ONLY_DOTS = /^\s*(\.{3,}|…)\s*$/;

const signOf = (line = ""): LooseLine["sign"] => (line.startsWith("-") ? "-" : line.startsWith("+") ? "+" : " ");
const isGap = (line: string): boolean => signOf(line) === " " && (ONLY_DOTS.test(line) || hasDots(line));

export const changes = (hunk: LooseHunk): boolean => hunk.some(({ sign }) => sign !== " ");

/** The lines that the file must have. */
export const oldLines = (hunk: LooseHunk): string[] =>
  trimmed(hunk.filter(({ sign }) => sign !== "+").map(({ text }) => text));

export function hunksIn(lines: readonly string[]): LooseHunk[] {
  const hunks: LooseLine[][] = [[]];
  for (const line of lines) {
    const sign = signOf(line);
    if (line.startsWith("@@") || isGap(line)) hunks.push([]);
    else if (!line.startsWith("\\ ")) hunks.at(-1)?.push({ sign, text: sign === " " ? line : line.slice(1) });
  }
  return hunks.filter((hunk) => changes(hunk) || oldLines(hunk).length > 0);
}

/** Whether dots may stand for lines that are to go, or for new ones that were not written out. */
export function hasDotsInChange(all: readonly string[]): boolean {
  const lines = all.filter((line) => line.trim());
  return lines.some((line, at) => {
    if (signOf(line) === "+") return ONLY_DOTS.test(line.slice(1));
    if (!isGap(line)) return false;
    const [before, after] = [signOf(lines[at - 1]), signOf(lines[at + 1])];
    const isInNewBlock = indentOf(line).length > indentOf(lines[at - 1]?.slice(1) ?? "").length + 1;
    return before === "-" ? after !== " " : before === "+" && (after === "+" || isInNewBlock);
  });
}
