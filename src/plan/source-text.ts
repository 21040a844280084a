import { fromBytes, withoutBom } from "../core/bytes.js";
import { doneWith } from "../core/memory.js";
import { withoutCr } from "../edit/lines.js";
import { count, decodeText, splitLines } from "../edit/text-file.js";
import { MAX_BYTES, MAX_LINES, tooLarge, tooManyLines } from "./limits.js";
import { invalid } from "./plan.js";

/** A plan's text, or a part of it. */
export interface SourceText {
  readonly lines: readonly string[];
  /** The same with their CRs, which in a diff can be content. */
  readonly rawLines: readonly string[];
  /** The number of its first line in the text as it was given. */
  readonly firstLine: number;
  /** A fence marks its end, so it was not cut off. */
  readonly isFenced: boolean;
}

export function decodePlan(given: Buffer | string): string {
  if (Buffer.byteLength(given) > MAX_BYTES) throw tooLarge();
  doneWith(given.length);
  if (typeof given === "string") return withoutBom(given);
  const { text, encoding } = decodeText(given);
  if (encoding === "utf8" && /^(.\0.\0|\0.\0.|\0\0)/s.test(text)) {
    throw invalid("The plan looks like UTF-16 or UTF-32 that lacks its byte order mark. Save it as UTF-8.", 1);
  }
  return withoutBom(encoding === "latin1" ? fromBytes(given) : text);
}

export function sourceTextOf(text: string): SourceText {
  const ended = text.includes("\n") ? text : text.replaceAll("\r", "\n");
  if (count(ended, "\n") > MAX_LINES) throw tooManyLines();
  const rawLines = splitLines(ended);
  return { rawLines, lines: text.includes("\r") ? rawLines.map(withoutCr) : rawLines, firstLine: 1, isFenced: false };
}

export function slice(source: SourceText, start: number, end?: number): SourceText {
  const { lines, rawLines, firstLine, isFenced } = source;
  return {
    lines: lines.slice(start, end),
    rawLines: rawLines.slice(start, end),
    firstLine: firstLine + start,
    isFenced,
  };
}

export const indentOf = (line: string): number => /^[ \t]*/.exec(line)?.[0].length ?? 0;
export const dedent = (line: string, indent: number): string => line.slice(Math.min(indent, indentOf(line)));

/** The lines, each with its line end. */
export const textOf = (lines: readonly string[]): string => (lines.length > 0 ? `${lines.join("\n")}\n` : "");
