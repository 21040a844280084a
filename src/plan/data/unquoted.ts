// People write `command: git commit -m "fix: #12"`. YAML rejects the colon and cuts the text at the hash, so such
// values are quoted before it sees them. Lines stay where they are, and no block or quoted text is touched.
import { nativeKey } from "../other-names.js";
import { indentWidth } from "../source-text.js";
import { plainName } from "./tree.js";

const ENTRY = /^( *(?:- +)*(?:&\S+ +)?)(?:([\w.-]+|"[^"]*") *:(?: +|$))?(.*)$/s;
const BLOCK_HEADER = /^([&!]\S* +)*[|>][-+\d]{0,2}\s*(#.*)?$/s;
const QUOTED = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/s;

const LITERAL_KEYS = new Set(["content", "find", "replace", "pattern"]);

/** Whether all of a value is a file's text. */
export const isLiteralKey = (key: string): boolean => LITERAL_KEYS.has(nativeKey(plainName(key)));

/** Whether a command is shell text although it starts like something else in YAML. */
function isShellText(value: string): boolean {
  if (/^(! |\{ .*; *\}|\[\[? [^,]* \]\]?(\s|$))/.test(value)) return true;
  const quoted = QUOTED.exec(value.slice(0, 10_000))?.[0];
  return quoted !== undefined && /^(\S|\s+[^\s#])/.test(value.slice(quoted.length));
}

/** The text that a one-line value is meant to be, if YAML would not read it so. A list's item has no key. */
function meaningOf(key: string | undefined, value: string): string | undefined {
  const isLiteral = LITERAL_KEYS.has(key ?? "");
  if (value.startsWith("#")) return isLiteral || /^#\S/.test(value) ? value : undefined;
  const isPlain = !/^["'[{&*!|>]/.test(value);
  // Bash drops a real comment by itself, and knows which hash is one.
  if (key === "command") return (isPlain && /:(\s|$)|\s#|^[@`%]/.test(value)) || isShellText(value) ? value : undefined;
  if (!isPlain) return undefined;
  // "#12" is a number, and in a file's text so is "#fff".
  const text = value.slice(0, (isLiteral ? /\s#(?!\S)/ : /\s#(?!\d)/).exec(value)?.index).trimEnd();
  return /\s#/.test(text) || (key !== undefined && /:(\s|$)|^[@`%]/.test(text)) ? text : undefined;
}

export function quoteValues(lines: readonly string[], onComment: (key: string, at: number) => void): string[] {
  const result = [...lines];
  /** The first line after `at` that is no part of the value which starts there. */
  const endOf = (at: number, column: number): number => {
    let end = at + 1;
    while (end < lines.length && (lines[end]?.trim() === "" || indentWidth(lines[end] ?? "") > column)) end++;
    return end;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, lead = "", key, rest = ""] = ENTRY.exec(line) ?? [];
    const value = rest.trimEnd();
    if (value === "" || (value.startsWith("#") && key === undefined) || /^(---|\.\.\.)(\s|$)/.test(line)) continue;
    const isItem = lead.includes("- ");
    if (key === undefined && lead === "" && !/^["'[{|>]/.test(value)) continue;
    const end = endOf(at, key !== undefined ? lead.length : isItem ? lead.lastIndexOf("- ") : lead.length - 1);
    const isOneLine = lines.slice(at + 1, end).every((each) => /^\s*(#|$)/.test(each));
    const name = key && nativeKey(plainName(key.replaceAll('"', "")));
    // A list may stand under its key with no indentation of its own.
    const headsList = value.startsWith("#") && !LITERAL_KEYS.has(name ?? "") && /^\s*- /.test(lines[end] ?? "");
    if ((name || isItem) && isOneLine && !headsList && !BLOCK_HEADER.test(value)) {
      const meaning = meaningOf(name, value);
      if (meaning !== undefined) result[at] = line.slice(0, line.length - rest.length) + JSON.stringify(meaning);
      if (key && LITERAL_KEYS.has(name ?? "") && /^[^"'[{&*#].*\s#(?!\S)/s.test(value)) onComment(key, at);
    }
    // What is under an anchor or a comment alone is ordinary YAML. What is under any other value belongs to that value.
    if (!/^(&\S+\s*)?(#.*)?$/.test(value)) at = end - 1;
  }
  return result;
}
