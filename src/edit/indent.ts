// Indents new lines where the text to find had another indentation than the file. In doubt, it throws.
import { RunError } from "../core/errors.js";
import { firstLine } from "../core/text.js";

export const isBlank = (line: string | undefined): boolean => line?.trim() === "";
export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

export class IndentInDoubt extends RunError {
  constructor(line: string) {
    super(
      "ambiguous-match",
      `The text is indented otherwise than the file, so it is in doubt how to indent "${firstLine(line.trim())}". ` +
        "Give the old and the new lines whole, indented as in the file.",
    );
  }
}

/** One space after tabs aligns a comment's star. */
const mixes = (indent: string): boolean => /\t {2}| \t/.test(indent);

/** Gives new lines the change of indentation that turned `wanted` into `found`. */
export function shift(wanted: string, found: string): (line: string) => string {
  const [typed, real] = [indentOf(wanted), indentOf(found)];
  let [from, to] = [typed, real];
  while (from && from.at(-1) === to.at(-1)) [from, to] = [from.slice(0, -1), to.slice(0, -1)];
  return (line) => {
    if (isBlank(line)) return line;
    const shifted = to + line.slice(from.length);
    const isMixed = mixes(indentOf(shifted)) && !mixes(real) && !mixes(indentOf(line));
    if (!line.startsWith(from) || isMixed) throw new IndentInDoubt(line);
    return shifted;
  };
}

/**
 * Whether a replacement's first line has the file's indentation already, which the text to find lacks. It may as well
 * be meant to go that much deeper.
 */
export const bringsOwnIndent = (wanted: string, found: string, added: string): boolean =>
  !isBlank(added) && indentOf(added) === indentOf(found) && indentOf(wanted) !== indentOf(found);

const OPENS = /([:{([,]|=>|->|\b(do|then|else)|<\w[^<>]*(?<!\/)>)\s*$/;
const OPENS_SUITE = /^(async |)(if|elif|else|for|while|with|try|except|finally|def|class)\b.*:\s*$/;
const CLOSES = /^([)\]}]|<\/|(end|fi|done|esac|else|elif|except|finally|catch)\b)/;

/** Whether lines make sense as they stand, if the first is at the margin: as blocks that open and close among them. */
function standAlone(lines: readonly string[]): boolean {
  let [last, isSetOff] = [lines[0] ?? "", false];
  for (const line of lines.slice(1)) {
    if (isBlank(line)) {
      isSetOff = true;
      continue;
    }
    const [depth, before] = [indentOf(line).length, indentOf(last).length];
    if (depth > before && !OPENS.test(last)) return false;
    if (depth === 0 && (isSetOff || (before === 0 && CLOSES.test(line) && !OPENS.test(last)))) return false;
    [last, isSetOff] = [line, false];
  }
  return true;
}

/** For text with no indentation at all: whether the replacement's later lines lack the margin too. */
function lackMargin(margin: string, lines: readonly string[]): boolean {
  const [first = "", ...later] = lines.filter((line, at) => at === 0 || !isBlank(line));
  const shallow = later.find((line) => !line.startsWith(margin));
  if (shallow !== undefined && !standAlone(lines)) throw new IndentInDoubt(shallow);
  if (shallow !== undefined) return true;
  // Under a line that opens a block, the next one is its body, or with the file's indentation, its neighbour.
  const [second] = later;
  if (second === undefined || indentOf(second) !== margin || !/[:{([]\s*$/.test(first)) return false;
  if (OPENS_SUITE.test(first)) return true;
  throw new IndentInDoubt(second);
}

/**
 * For an exact match that starts after `margin`, which is all or a part of its line's indentation. Returns what is to
 * replace the margin and the match together.
 */
export function withMargin(margin: string, find: string, replace: string): string {
  const [[wanted = "", ...more], lines] = [find.split("\n"), replace.split("\n")];
  const [first = "", ...later] = lines;
  if (replace === "") return find.endsWith("\n") ? "" : margin;
  const second = more.find((line) => !isBlank(line));
  if (bringsOwnIndent(wanted, margin + wanted, first)) {
    // The later lines have matched as they are, so if they stay where they are, the first one does.
    const next = later.find((line) => !isBlank(line)) ?? second;
    if (second !== undefined && indentOf(next ?? "") === indentOf(second)) return replace;
    throw new IndentInDoubt(first);
  }
  const isShifted = second === undefined && (indentOf(wanted) !== "" || lackMargin(margin, lines));
  return isShifted ? lines.map(shift(wanted, margin + wanted)).join("\n") : margin + replace;
}
