// One find and replace in a file's text.
import { RunError } from "../core/errors.js";
import { some } from "../core/text.js";
import { showClosest } from "./closest.js";
import { isBlank, LineFinder } from "./line-match.js";
import { lineAt, lineStarts, occurrences } from "./occurrences.js";
import { lineEndOf, splitLines } from "./text-file.js";

/**
 * `text` is the native rule. `lines` never matches a part of a line. `text-or-lines` is like `text`, but whole lines
 * that are replaced by nothing leave no blank line.
 */
export type Matching = "text" | "lines" | "text-or-lines";

export interface Replacement {
  readonly find: string;
  readonly replace: string;
  readonly all?: boolean;
  readonly matching?: Matching;
}

/** Offsets in the text with plain line ends. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Matches {
  readonly starts: number[];
  readonly span: (start: number) => Span;
  readonly lineOf: (start: number) => number;
  readonly looseness?: string;
}

const plain = (text: string): string => (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);

/** An exact match is replaced exactly, although YAML or a model may have taken blanks off the text's edges. */
function mishapAt(text: string, start: number, find: string, replace: string): string | undefined {
  const [endsLine, after] = [find.endsWith("\n"), text[start + find.length]];
  if (endsLine && after && replace && !replace.endsWith("\n")) {
    return "with its line end, which the replacement lacks, so two lines were joined";
  }
  const margin = text.slice(text.lastIndexOf("\n", start) + 1, start);
  if (!/^[ \t]+$/.test(margin) || /^[ \t]/.test(find)) return undefined;
  if (endsLine && after && replace === "") return "after its line's indentation, which the next line has got";
  const [, second = ""] = replace.split("\n", 2);
  const isWholeLine = !find.trimEnd().includes("\n") && (endsLine || (after ?? "\n") === "\n");
  const losesIndent = isWholeLine && !isBlank(second) && !second.startsWith(margin);
  return losesIndent ? "after its line's indentation, which the replacement's later lines did not get" : undefined;
}

function exactMatches(text: string, { find, replace, all, matching }: Replacement): Matches | undefined {
  const starts = matching === "lines" ? [] : [...occurrences(text, find)];
  if (starts.length === 0) return undefined;
  const isWholeLines = (start: number): boolean =>
    (text[start - 1] ?? "\n") === "\n" && (find.endsWith("\n") || (text[start + find.length] ?? "\n") === "\n");
  const whole = all ? [] : starts.filter(isWholeLines);
  const takesLineEnd = matching === "text-or-lines" && replace === "";
  const [first = 0] = whole.length === 1 ? whole : starts;
  let lines: number[] | undefined;
  return {
    starts: whole.length === 1 ? whole : starts,
    looseness: whole.length === 1 || starts.length === 1 ? mishapAt(text, first, find, replace) : undefined,
    span: (start) => {
      const end = start + find.length;
      return { start, end: takesLineEnd && isWholeLines(start) && text[end] === "\n" ? end + 1 : end, text: replace };
    },
    lineOf: (start) => {
      lines ??= lineStarts(text);
      return lineAt(lines, start);
    },
  };
}

function lineMatches(text: string, { find, replace, matching = "text" }: Replacement): Matches | undefined {
  const wanted = splitLines(find);
  const found = new LineFinder(splitLines(text), true).find(wanted);
  if (!found) return undefined;
  const [leading, trailing] = found.dropped;
  const endsLine = find.endsWith("\n") || (matching !== "text" && replace === "");
  const added = endsLine ? splitLines(replace) : replace.split("\n");
  for (let left = leading; left > 0 && isBlank(added[0]); left--) added.shift();
  for (let left = trailing; left > 0 && isBlank(added.at(-1)); left--) added.pop();
  const offsets = lineStarts(text);
  return {
    starts: [...found.starts],
    span: (line) => ({
      start: offsets[line] ?? 0,
      end: offsets[line + wanted.length - leading - trailing] ?? text.length,
      text: added
        .map(found.reindent(line))
        .map((each) => `${each}\n`)
        .join(""),
    }),
    lineOf: (line) => line,
    looseness: found.looseness,
  };
}

/** Writes spans into the original, whose own line ends stay outside them. Of spans that overlap, the first is taken. */
function splice(original: string, spans: readonly Span[]): string {
  const lineEnd = lineEndOf(original);
  let [skipped, nextCrLf] = [0, original.indexOf("\r\n")];
  const inOriginal = (offset: number): number => {
    while (nextCrLf >= 0 && nextCrLf < offset + skipped) {
      [skipped, nextCrLf] = [skipped + 1, original.indexOf("\r\n", nextCrLf + 2)];
    }
    return offset + skipped;
  };
  const pieces: string[] = [];
  let [done, copied] = [0, 0];
  for (const { start, end, text } of spans) {
    if (start < done) continue;
    pieces.push(original.slice(copied, inOriginal(start)), text.replaceAll("\n", lineEnd));
    [done, copied] = [end, inOriginal(end)];
  }
  const result = pieces.join("") + original.slice(copied);
  const [hadEnd, hasEnd] = [original, result].map((text) => /[\r\n]/.test(text.slice(-1)));
  if (hadEnd === hasEnd || result === "") return result;
  return hadEnd ? result + lineEnd : result.slice(0, result.endsWith("\r\n") ? -2 : -1);
}

/** Whether whole lines of a text match, by any strategy. */
export const hasLines = (text: string, find: string): boolean =>
  new LineFinder(splitLines(plain(text)), true).find(splitLines(plain(find))) !== undefined;

/** `name` is the file's, for messages. `looseness` tells how the text matched, if not exactly. */
export function replaceIn(original: string, given: Replacement, name: string): { text: string; looseness?: string } {
  const text = plain(original);
  const replacement = { ...given, find: plain(given.find), replace: plain(given.replace) };
  const matches = exactMatches(text, replacement) ?? lineMatches(text, replacement);
  if (!matches) {
    const closest = showClosest(splitLines(text), splitLines(replacement.find));
    throw new RunError(
      "no-match",
      `The text to find is not in ${name}. Copy it from the file as it is now. ${closest}`,
    );
  }
  const { starts, span, lineOf, looseness } = matches;
  if (starts.length > 1 && !given.all) {
    const lines = new Set(starts.map((start) => lineOf(start) + 1));
    const where = `line${lines.size > 1 ? "s" : ""} ${some(lines, 20)}`;
    throw new RunError(
      "ambiguous-match",
      `The text to find is in ${name} ${starts.length} times, at ${where}. ` +
        `Add the lines around it until it is there once${given.matching === "lines" ? "" : ", or set all: true"}.`,
    );
  }
  return { text: splice(original, starts.map(span)), looseness };
}
