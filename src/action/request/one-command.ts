// The command of `execute`: the rest of its line, or one fence.

const isQuotation = (line = ""): boolean => line.startsWith(">");

/** What people and their mail programs write under any comment. To bash, a quotation would empty a file. */
function isAside(line: string, at: number, lines: readonly string[]): boolean {
  const introduces = line.endsWith(":") && isQuotation(lines[at + 1]);
  return isQuotation(line) || introduces || /^@\w/.test(line);
}

const hasOnlyAsides = (lines: readonly string[]): boolean =>
  lines
    .map((line) => line.trim())
    .filter(Boolean)
    .every(isAside);

/** Undefined if there is no command, or further text that may be one. */
export function commandIn(first: string, later: readonly string[]): string | undefined {
  const text = [first, ...later].join("\n").trim();
  const [, , fenced, rest = ""] = /^(`{3,}|~{3,})(?:sh|bash|shell|zsh)? *\n(.*?)\n\1 *(\n.*)?$/is.exec(text) ?? [];
  if (fenced !== undefined) return hasOnlyAsides(rest.split("\n")) ? fenced.trim() : undefined;
  const line = first.trim();
  // Bash would run what a command in backticks prints.
  const command = /^(`+)([^`]+)\1$/.exec(line)?.[2] ?? line;
  return hasOnlyAsides(later) && !/^(```|~~~)|\\$/.test(command) ? command : undefined;
}
