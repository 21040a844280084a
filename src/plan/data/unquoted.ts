// People write `command: git commit -m "fix: #12"`. YAML rejects the colon and cuts the text at the hash, so such
// values are quoted before it sees them. Lines stay where they are, and no block or quoted text is touched.
import { indentOf } from "../passage.js";
import { plainName } from "./tree.js";

const ENTRY = /^( *(?:- +)*(?:&\S+ +)?)(?:([\w.-]+|"[^"]*") *:(?: +|$))?(.*)$/s;
const BLOCK_HEADER = /^([&!]\S* +)*[|>][-+\d]{0,2}\s*(#.*)?$/s;
const QUOTED = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/s;

const PROSE_KEYS = new Set(["title", "description", "details", "problemsummary"]);
const LITERAL_KEYS = new Set(["content", "find", "replace", "pattern"]);

/** Whether a command is shell text although it starts like something else in YAML. */
function isShellText(value: string): boolean {
  if (/^(! |\{ .*; *\}|\[\[? [^,]* \]\]?(\s|$))/.test(value)) return true;
  const quoted = QUOTED.exec(value)?.[0];
  return quoted !== undefined && /^(\S|\s+[^\s#])/.test(value.slice(quoted.length));
}

/** The text that a one-line value is meant to be, if YAML would not read it so. */
function meaningOf(key: string, value: string): string | undefined {
  const isPlain = !/^["'[{&*!|>#]/.test(value);
  // Bash drops a real comment by itself, and knows which hash is one.
  if (key === "command") return (isPlain && /:(\s|$)|\s#|^[@`%]/.test(value)) || isShellText(value) ? value : undefined;
  if (!isPlain) return undefined;
  const comment = PROSE_KEYS.has(key) ? /\s#(?!\d)/ : /\s#/;
  const text = value.slice(0, comment.exec(value)?.index).trimEnd();
  return /:(\s|$)|\s#|^[@`%]/.test(text) ? text : undefined;
}

export function quoteValues(lines: readonly string[], onComment: (key: string, at: number) => void): string[] {
  const result = [...lines];
  /** The first line after `at` that is no part of the value which starts there. */
  const endOf = (at: number, column: number): number => {
    let end = at + 1;
    while (end < lines.length && (lines[end]?.trim() === "" || indentOf(lines[end] ?? "") > column)) end++;
    return end;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, lead = "", key, rest = ""] = ENTRY.exec(line) ?? [];
    const value = rest.trimEnd();
    if (value === "" || value.startsWith("#") || /^(---|\.\.\.)(\s|$)/.test(line)) continue;
    const column = key === undefined ? (lead.includes("-") ? lead.lastIndexOf("- ") : lead.length - 1) : lead.length;
    const end = endOf(at, column);
    const isOneLine = lines.slice(at + 1, end).every((each) => /^\s*(#|$)/.test(each));
    if (key !== undefined && isOneLine && !BLOCK_HEADER.test(value)) {
      const name = plainName(key.replaceAll('"', ""));
      const meaning = meaningOf(name, value);
      if (meaning !== undefined) result[at] = line.slice(0, line.length - rest.length) + JSON.stringify(meaning);
      if (LITERAL_KEYS.has(name) && /^[^"'[{&*].*\s#/s.test(value)) onComment(key, at);
    }
    // What is under an anchor alone is ordinary YAML. What is under any other value belongs to that value.
    if (!/^&\S+\s*(#.*)?$/.test(value) && (key !== undefined || lead.includes("-") || /^["'[{|>]/.test(value)))
      at = end - 1;
  }
  return result;
}
