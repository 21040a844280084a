// How deep a loose hunk's new lines go. The lines that it removes tell, or else its context and the blocks around it.
import { bringsOwnIndent, IndentInDoubt, shift } from "../../edit/indent.js";
import { indentOf, isBlank } from "../../edit/lines.js";
import { nestsSoundly } from "../../edit/nesting.js";
import type { LooseLine } from "./hunks.js";

/** An old line of a hunk that is not blank, with the file's line that it has matched. */
export interface Matched extends LooseLine {
  readonly real: string;
}

export interface Addition {
  readonly added: readonly string[];
  /** All of the hunk's old lines, the nearest first. */
  readonly matched: readonly Matched[];
  /** The file's lines, as the hunks so far leave them above the new ones, and the next one below that stays. */
  readonly above: readonly string[];
  readonly below?: string;
}

type Test = (lines: readonly string[]) => boolean;

const depthOf = (line: string): number => indentOf(line).length;

function tryShift(typed: string, real: string, lines: readonly string[]): string[] | undefined {
  try {
    return lines.map(shift(typed, real));
  } catch (error) {
    if (error instanceof IndentInDoubt) return undefined;
    throw error;
  }
}

/** The indentation of the last line, and of each block around it. */
function openLevels(above: readonly string[]): Set<string> {
  const levels = new Set<string>();
  for (let at = above.length - 1, depth = Number.POSITIVE_INFINITY; at >= 0 && depth > 0; at--) {
    const line = above[at] ?? "";
    if (isBlank(line) || depthOf(line) >= depth || /^\s*\*/.test(line)) continue;
    depth = depthOf(line);
    levels.add(indentOf(line));
  }
  return levels;
}

/** Removed and added lines are typed alike, so what turns the one into the file's lines holds for the other. */
function likeRemoved(removed: readonly Matched[], added: readonly string[]): string[] | undefined {
  const [{ text, real } = { text: "", real: "" }] = removed;
  const first = added.find((line) => !isBlank(line)) ?? "";
  const isEven = removed.every(
    (each) => indentOf(tryShift(text, real, [each.text])?.[0] ?? "?") === indentOf(each.real),
  );
  if (isEven) return bringsOwnIndent(text, real, first) ? undefined : tryShift(text, real, added);
  const known = new Map(removed.map((each) => [indentOf(each.text), indentOf(each.real)]));
  const isKnown =
    removed.every((each) => known.get(indentOf(each.text)) === indentOf(each.real)) &&
    added.every((line) => isBlank(line) || known.has(indentOf(line)));
  return isKnown
    ? added.map((line) => (isBlank(line) ? line : known.get(indentOf(line)) + line.trimStart()))
    : undefined;
}

/** Context may have its sign, or lack it, or lack it while a space follows each +. */
function readingsByContext({ text, real }: Matched, added: readonly string[]): (string[] | undefined)[] {
  return [text.replace(/^ /, ""), text, ` ${text}`].map((typed) => tryShift(typed, real, added));
}

/** As when a + has taken the place of a space. The star of a comment does not count. */
const isOdd = (line: string): boolean => /^ ( {2})*[^\s*]/.test(line);
const beginsOdd = (lines: readonly string[]): boolean => isOdd(lines.find((line) => /^ +[^\s*]/.test(line)) ?? "");

const outermost = (lines: readonly string[]): string =>
  lines.filter((line) => !isBlank(line)).reduce((a, b) => (depthOf(b) < depthOf(a) ? b : a));

/** Tests of where new lines stand among the file's. */
function surroundings({ matched, above, below = "" }: Addition): Record<"isLevel" | "nests" | "isAstray", Test> {
  const last = above.findLast((line) => !isBlank(line)) ?? "";
  const levels = new Set([...openLevels(above), indentOf(below), ...matched.map(({ real }) => indentOf(real))]);
  const nests: Test = (lines) => nestsSoundly([last, ...lines, below], depthOf(last));
  return {
    nests,
    isLevel(lines) {
      const depth = depthOf(outermost(lines));
      const keepsBlockWhole = depth >= depthOf(below) || (depthOf(below) <= depthOf(last) && nests(lines));
      const first = lines.find((line) => !isBlank(line)) ?? "";
      return [first, outermost(lines)].every((line) => levels.has(indentOf(line))) && keepsBlockWhole;
    },
    isAstray(lines) {
      const indent = indentOf(outermost(lines));
      const isOffByOne = !levels.has(indent) && (levels.has(`${indent} `) || levels.has(indent.replace(/ $/, "")));
      // Bots put a new import among the lines that need it, and mean the top of the file.
      const around = Math.min(depthOf(below), depthOf(matched[0]?.real ?? ""));
      return isOffByOne || (indent.length < around && !nests(lines));
    },
  };
}

/** Throws if that is in doubt. */
export function indentAdded(addition: Addition): string[] {
  const { added, matched, above } = addition;
  const [nearest] = matched;
  if (!nearest || added.every(isBlank)) return [...added];
  const { isLevel, nests, isAstray } = surroundings(addition);
  const [removed = [], context = []] = ["-", " "].map((each) => matched.filter(({ sign }) => sign === each));
  // Context that has its sign, with or without a space after it, and then the file's own indentation.
  const isTidy = [" ", "  "].some(
    (lead) => context.length > 0 && context.every(({ text, real }) => indentOf(text) === lead + indentOf(real)),
  );
  const mayBeOdd = isTidy || beginsOdd(above) || matched.some(({ real }) => isOdd(real));
  const isSound = (lines: readonly string[] | undefined): lines is string[] =>
    !!lines && !isAstray(lines) && (mayBeOdd || !beginsOdd(lines));

  const readings = removed.length > 0 ? [likeRemoved(removed, added)] : readingsByContext(nearest, added);
  if ((removed.length > 0 || isTidy) && isSound(readings[0])) return readings[0];
  const placed = readings.filter(isSound).filter(isLevel);
  const distinct = [...new Map(placed.map((each) => [outermost(each), each])).values()];
  const [only, another] = distinct.length > 1 ? distinct.filter(nests) : distinct;
  if (only && !another) return only;
  throw new IndentInDoubt(outermost(added));
}
