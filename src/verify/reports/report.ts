import type { TestFailure } from "../../core/result.js";

export interface TestCase {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "skipped";
  readonly failure?: TestFailure;
}

/** For each source file, whether each of its lines ran. */
export type LineHits = Iterable<readonly [file: string, line: string, hasRun: boolean]>;

/** A reader throws if the text is not its format. */
export type ReportFormat = { readonly fileName: RegExp } & (
  | { readonly tests: (text: string) => Promise<TestCase[]> }
  | { readonly lines: (text: string) => Promise<LineHits> | LineHits }
);
