// Finds whole lines in a file, by ever looser strategies. Each normalizes both sides, and then searches exactly.
import { RunError } from "../core/errors.js";
import { shift } from "./indent.js";
import { indentOf, isBlank, Lines } from "./lines.js";
import { again, lineCounter, occurrences } from "./occurrences.js";

export interface Strategy {
  /** What it overlooks, to end the sentence "It matched only …". The first strategy overlooks nothing. */
  readonly looseness?: string;
  readonly normalize: (line: string) => string;
  readonly shiftsIndent?: boolean;
}

/** The text keeps its length. */
export const fold = (text: string): string =>
  /[^\0-\x7f]/.test(text)
    ? text
        .replace(/[\u2018-\u201b\u2032]/g, "'")
        .replace(/[\u201c-\u201f\u2033]/g, '"')
        .replace(/[\u2010-\u2015\u2212]/g, "-")
        .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    : text;
const trim = (line: string): string => line.trimEnd();
const foldAndTrim = (line: string): string => trim(fold(line));

const EXACT: Strategy = { normalize: (line) => line };
const STRATEGIES: readonly Strategy[] = [
  EXACT,
  { looseness: "without the blanks at the ends of lines", normalize: trim },
  { looseness: "with another indentation", normalize: trim, shiftsIndent: true },
  { looseness: "with typographic quotes, dashes and spaces folded", normalize: foldAndTrim },
  {
    looseness: "with typographic characters folded and another indentation",
    normalize: foldAndTrim,
    shiftsIndent: true,
  },
];

/**
 * Writes each line as its change of indentation from the last line with text, a CR, and the rest. A uniform shift
 * changes only the first of these changes.
 */
function relative(): (line: string) => string {
  let last = "";
  return (line) => {
    if (line === "") return line;
    const indent = indentOf(line);
    let shared = 0;
    while (shared < last.length && last[shared] === indent[shared]) shared++;
    const change = last === indent ? "" : `${last.slice(shared)}>${indent.slice(shared)}`;
    last = indent;
    return `${change}\r${line.slice(indent.length).replaceAll("\r", "\ud800")}`;
  };
}

function normalizeAll(strategy: Strategy, lines: readonly string[]): string {
  const withIndent = strategy.shiftsIndent ? relative() : EXACT.normalize;
  return ["", ...lines.map((line) => withIndent(strategy.normalize(line))), ""].join("\n");
}

const MAX_LOOSE_LINES = 100_000;
const tooLongToMatch = (): RunError =>
  new RunError(
    "limit-exceeded",
    "The text to find has over 100,000 lines, and does not match exactly. Copy it from the file, or split it.",
  );

/** Lines that match by any strategy have the same one. */
function hashOf(line: string): number {
  const text = fold(line.trim().slice(0, 2000));
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return hash;
}

/** Where each line stands, so that a search costs what it finds and not the whole file. */
class LineIndex {
  readonly #shift: number;
  readonly #counts: Int32Array;
  /** The first line with a hash, and for each line the next. -1 is the end. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;

  constructor(lines: Lines) {
    this.#shift = Math.max(12, Math.clz32(lines.length | 1));
    this.#counts = new Int32Array(2 ** (32 - this.#shift));
    this.#first = new Int32Array(this.#counts.length).fill(-1);
    this.#next = new Int32Array(lines.length);
    for (let line = lines.length - 1; line >= 0; line--) {
      const bucket = hashOf(lines.at(line) ?? "") >>> this.#shift;
      this.#next[line] = this.#first[bucket] ?? -1;
      this.#first[bucket] = line;
      this.#counts[bucket] = (this.#counts[bucket] ?? 0) + 1;
    }
  }

  /** Ranges that hold, in order, every line from `from` on at which `wanted` may start. They go by its rarest line. */
  *startsFor(wanted: readonly string[], from: number, to: number): Generator<[first: number, last: number]> {
    const buckets = wanted.map((line) => hashOf(line) >>> this.#shift);
    const countOf = (at: number): number => this.#counts[buckets[at] ?? 0] ?? 0;
    const rarest = buckets.reduce((best, _, at) => (countOf(at) < countOf(best) ? at : best), 0);
    let range: [number, number] | undefined;
    for (let line = this.#first[buckets[rarest] ?? 0] ?? -1; line >= 0; line = this.#next[line] ?? -1) {
      const start = line - rarest;
      if (start < from) continue;
      if (start >= to) break;
      if (range && start - range[1] <= wanted.length && start - range[0] < 4096 + wanted.length) range[1] = start;
      else {
        if (range) yield range;
        range = [start, start];
      }
    }
    if (range) yield range;
  }
}

export interface LineMatches {
  /** The first line of each match, from 0, in order. */
  readonly starts: Iterable<number>;
  readonly looseness?: string;
  /** The blank lines that were left off the start and the end of the wanted lines. */
  readonly dropped: readonly [number, number];
  readonly shiftsIndent: boolean;
  /** How new lines are to be indented at a match. It throws for a line whose place is in doubt. */
  readonly reindent: (start: number) => (line: string) => string;
}

/** The lines at which a match may start, and whether it must end the file. */
export interface Where {
  readonly from?: number;
  readonly to?: number;
  readonly endsFile?: boolean;
}

export class LineFinder {
  #index: LineIndex | undefined;

  constructor(readonly lines: Lines) {}

  /** The matches by one strategy. */
  *#on(strategy: Strategy, wanted: readonly string[], { from = 0, to = this.lines.length }: Where): Generator<number> {
    const blanks = strategy.shiftsIndent ? wanted.findIndex(strategy.normalize) : 0;
    if (blanks < 0 || wanted.length > this.lines.length) return;
    const normalized = normalizeAll(strategy, wanted.slice(blanks));
    const pattern = strategy.shiftsIndent ? normalized.slice(normalized.indexOf("\r")) : normalized;
    // A minified file is one line, and would be copied for every strategy. A shorter one that cannot match stands in.
    const unlessTooLong = (line: string): string =>
      line.trim().length > normalized.length ? "-".repeat(normalized.length) : line;
    this.#index ??= new LineIndex(this.lines);
    for (const [first, last] of this.#index.startsFor(wanted, from, to)) {
      const text = normalizeAll(strategy, this.lines.slice(first + blanks, last + wanted.length).map(unlessTooLong));
      const lineOf = lineCounter(text);
      for (const offset of occurrences(text, pattern)) {
        // The text begins with a line end of its own, so that the first line has one before it too.
        const start = first + lineOf(offset + 1) - 1;
        if (this.lines.slice(start, start + blanks).every(isBlank)) yield start;
      }
    }
  }

  /** The matches by the first strategy that has one. */
  find(wanted: readonly string[], where: Where = {}): LineMatches | undefined {
    const first = wanted.findIndex((line) => !isBlank(line));
    const last = wanted.findLastIndex((line) => !isBlank(line));
    const edges: LineMatches["dropped"] = [first, wanted.length - 1 - last];
    const tries: LineMatches["dropped"][] = first >= 0 && edges.some(Boolean) ? [[0, 0], edges] : [[0, 0]];
    for (const dropped of tries) {
      const lines = wanted.slice(dropped[0], wanted.length - dropped[1]);
      for (const strategy of STRATEGIES) {
        if (strategy !== EXACT && lines.length > MAX_LOOSE_LINES) throw tooLongToMatch();
        const from = Math.max(where.from ?? 0, where.endsFile ? this.lines.length - lines.length : 0);
        const starts = again(() => this.#on(strategy, lines, { ...where, from }));
        if (starts[Symbol.iterator]().next().done) continue;
        const reindent: LineMatches["reindent"] = (start) =>
          strategy.shiftsIndent
            ? shift(wanted[first] ?? "", this.lines.at(start + first - dropped[0]) ?? "")
            : EXACT.normalize;
        const looseness = dropped === edges ? "without the blank lines around it" : strategy.looseness;
        return { starts, looseness, dropped, reindent, shiftsIndent: !!strategy.shiftsIndent };
      }
    }
    return undefined;
  }

  /** The match that starts at this line, if there is one. */
  findAt(wanted: readonly string[], start: number): LineMatches | undefined {
    if (start < 0 || start >= this.lines.length) return undefined;
    const found = new LineFinder(new Lines(`${this.lines.slice(start, start + wanted.length).join("\n")}\n`)).find(
      wanted,
    );
    const [own] = found?.starts ?? [];
    if (!found || own !== found.dropped[0]) return undefined;
    return { ...found, starts: [start + own], reindent: () => found.reindent(own) };
  }
}
