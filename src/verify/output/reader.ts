import type { TestCounts, TestFailure } from "../../core/result.js";
import { addCounts, failure } from "../findings.js";

/** Reads one tool's part of a check's output. Undefined if that tool has no summary in it. */
export type OutputReader = (output: string) => TestCounts | undefined;

/** The sum of the numbers that a pattern's first group captures. */
export function total(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, [, number]) => sum + Number(number), 0);
}

/** Adds up every summary line, each read as words like "3 passed" or "Failed: 1". */
export function summaries(
  output: string,
  line: RegExp,
  words: { readonly passed: string; readonly failed: string; readonly skipped: string },
  failures: () => TestFailure[],
): TestCounts | undefined {
  const lines = output.match(line)?.join("\n");
  const count = (word: string): number =>
    total(lines ?? "", new RegExp(`\\b(\\d+) (?:${word})\\b(?!:)`, "g")) +
    total(lines ?? "", new RegExp(`\\b(?:${word}): +(\\d+)`, "g"));
  if (!lines) return undefined;
  return addCounts([
    { passed: count(words.passed), failed: count(words.failed), skipped: count(words.skipped), failures: failures() },
  ]);
}

/** The failures whose names and messages a pattern's two groups capture, each name once. */
export function failuresIn(output: string, pattern: RegExp): TestFailure[] {
  const found = new Map([...output.matchAll(pattern)].map(([, name = "", message]) => [name, failure(name, message)]));
  return [...found.values()];
}
