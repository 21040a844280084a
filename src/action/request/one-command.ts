// The command of `execute`: all that follows the word, but for what people write under any comment.

/** A quote, a mention, a whole sentence, or the mark of a mail's signature. To bash, a quote would empty a file. */
const PROSE = /^(>[ >].*|>|@\w.*|\p{Lu}\p{Ll}*([ ,].*)?[.!?:]|-- ?)\s*$/u;

/** Undefined if prose or a fence stands between its lines, so that it is in doubt where it ends. */
export function commandIn(first: string, later: readonly string[]): string | undefined {
  const lines = [first, ...later];
  const isProse = (line: string, at: number): boolean => at > 0 && PROSE.test(line) && !lines[at - 1]?.endsWith("\\");
  const hasOwnEnd = lines.some((line) => /<<|^\s*```/.test(line));
  const end = hasOwnEnd ? -1 : lines.findIndex(isProse);
  if (end > 0 && lines.slice(end).some((line) => line.trim() && !PROSE.test(line))) return undefined;
  const typed = lines
    .slice(0, end > 0 ? end : undefined)
    .join("\n")
    .trim();
  // Bash would run what a command in backticks prints.
  const [, , fenced, , quoted] = /^(?:(`{3,})\w*\n(.*)\n\1|(`+)([^`]+)\3)$/s.exec(typed) ?? [];
  return fenced ?? quoted ?? (/^\s*```/m.test(typed) && !typed.includes("<<") ? undefined : typed);
}
