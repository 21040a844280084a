// What both kinds of patch are made of, and how it is written into a file.
import { RunError } from "../../core/errors.js";
import { showClosest } from "../closest.js";
import { LineFinder } from "../line-match.js";
import { Lines, withoutCr } from "../lines.js";
import { lineEndOf } from "../text-file.js";

export interface HunkLine {
  readonly sign: " " | "-" | "+";
  /** A CR at its end is still there. */
  readonly text: string;
  /** "\ No newline at end of file" follows it. */
  isLast?: boolean;
}

export interface Placed {
  /** The first line of the file that it covers, from 0. */
  readonly start: number;
  readonly lines: readonly HunkLine[];
}

export const oldSide = (lines: readonly HunkLine[]): HunkLine[] => lines.filter(({ sign }) => sign !== "+");
export const oldText = (lines: readonly HunkLine[]): string[] => oldSide(lines).map(({ text }) => withoutCr(text));

export function hunkLine(line: string): HunkLine | undefined {
  const sign = line.charAt(0);
  if (line === "" || line === "\r") return { sign: " ", text: line }; // Context that lost its space.
  return sign === " " || sign === "-" || sign === "+" ? { sign, text: line.slice(1) } : undefined;
}

/** A patch that cannot be read. `line` counts from 1, in the patch's own text. */
export const malformed = (message: string, line: number): RunError => new RunError("invalid-plan", message, { line });

export const doesNotFit = (cause: string): RunError => new RunError("patch-failed", cause);

export class PatchTarget {
  readonly finder: LineFinder;

  constructor(
    private readonly text: string,
    readonly name: string,
  ) {
    this.finder = new LineFinder(new Lines(text));
  }

  missing(what: string, wanted: readonly string[]): RunError {
    const closest = showClosest(this.finder.lines, wanted);
    return doesNotFit(`${what} does not match ${this.name}. Make the patch from the file as it is now. ${closest}`);
  }

  /** Context lines stay as the file has them. */
  apply(hunks: readonly Placed[]): string {
    const { lines } = this.finder;
    const usesCrLf = lineEndOf(this.text) === "\r\n";
    const isOpen = this.text !== "" && !this.text.endsWith("\n");
    const result: string[] = [];
    let endsOpen = isOpen;
    let at = 0;
    const copy = (until: number): void => {
      if (until > at) result.push(lines.between(at, until));
      at = until;
    };
    for (const hunk of hunks.toSorted((a, b) => a.start - b.start)) {
      if (hunk.start < at) throw doesNotFit(`Two hunks change line ${hunk.start + 1} of ${this.name}. Make them one.`);
      copy(hunk.start);
      // A patch that shows the file's own line ends means those that it adds. Any other gets the file's.
      const ended = oldSide(hunk.lines).filter((_, offset) => !isOpen || at + offset < lines.length - 1);
      const knowsEnds =
        ended.length > 0 && ended.every(({ text }, offset) => text === lines.between(at + offset, at + offset + 1));
      const addsCr = usesCrLf && !knowsEnds;
      for (const { sign, text, isLast } of hunk.lines) {
        if (sign === " ") copy(at + 1);
        else if (sign === "-") at++;
        else {
          if (addsCr && isOpen && at === lines.length && result.length > 0) {
            result.push(`${withoutCr(result.pop() ?? "")}\r`);
          }
          result.push(addsCr && !isLast ? `${withoutCr(text)}\r` : text);
        }
      }
      if (at === lines.length && hunk.lines.some(({ isLast }) => isLast)) {
        endsOpen = hunk.lines.some(({ sign, isLast }) => isLast && sign !== "-");
      } else if (at === lines.length && isOpen && result.length > 0) result.push(withoutCr(result.pop() ?? ""));
    }
    copy(lines.length);
    if (!endsOpen && result.length > 0) result.push("");
    return result.join("\n");
  }
}
