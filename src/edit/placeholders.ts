// Comments with which a model stands in for code that it has left out. Written to a file, they would replace that code.
import { RunError } from "../core/errors.js";
import { firstLine } from "../core/text.js";
import { count } from "./lines.js";

const DOTS = String.raw`(?:\.{3,}|…)`;
const UNQUOTED = String.raw`[^"'\x60]*?`;

/** The ways to write a comment, each with a group for its text. */
const COMMENTS = [
  // Not a directive, a heading of Markdown, an option or a format.
  String.raw`^(?:\/\/+|#(?![#a-z!])|(?:--|;+|%+|REM|#+)(?= *${DOTS})|(?:--|;+|%+|REM) )(.*)$`,
  String.raw`^(?:\{?\/\*+|<!--|\{#|\(\*)(.*?)(?:\*\/\}?|-->|#\}|\*\))?$`,
  String.raw`\s(?:\/\/|#) (${UNQUOTED})$`,
  String.raw`(?<![\x60*/])(?:\/\*|<!--)(${UNQUOTED})(?:\*\/|-->)(?!\x60)`,
  // Words between dots need no mark.
  String.raw`^(?:\* |""")?([[(]? *${DOTS} [\p{L}\d ,'-]+${DOTS} *[\])]?)(?:""")?$`,
].map((form) => new RegExp(form, "u"));

const AT_AN_END = new RegExp(`^[[(<*\\s]*${DOTS}|${DOTS}$|^[[(].*${DOTS}[\\])]$`);

const commentsIn = (line: string): string[] => COMMENTS.map((form) => form.exec(line.trim())?.[1]?.trim() ?? "");

/** A comment that starts or ends with three dots, in any language. */
export const hasDots = (line: string): boolean =>
  line.length < 300 && /\.{3}|…/.test(line) && commentsIn(line).some((text) => AT_AN_END.test(text));

const CODE =
  "(?:code|file|function|method|class|component|module|implementation|logic|content|import|test|config(?:uration)?|" +
  "propert(?:y|ie)|field|route|style|script|body|setting|case|handler|step|entr(?:y|ie)|dependenc(?:y|ie)|definition)(?:e?s)?";
const STAYS = "(?:(?:remains?|stays?|is|are) )?(?:unchanged|the same(?: as before)?|as before|as is|as it was|omitted)";
const LEAD = "^(?:(?:keep|all|the|your) )*";
const OLD = `${LEAD}(?:rest|remainder|existing|remaining|previous|original|unchanged|other)`;
const HERE = "(?: (?:go(?:es)? )?here)";

/** English that says so with no dots. It can only stop a plan, and only one that takes text away. */
const IN_WORDS = new RegExp(
  [
    `${OLD}(?: \\S+){0,5} ${STAYS}$`,
    `${LEAD}(?:rest|remainder) of(?: \\S+){0,2} ${CODE}${HERE}?$`,
    `${LEAD}(?:existing|remaining|unchanged|previous) code${HERE}?$`,
    `^keep (?:the |all )?existing(?: \\S+)? (?:implementation|logic|code|methods|imports)$`,
    `${OLD}(?: \\S+){0,2} ${CODE}${HERE}$`,
    `^${CODE} (?:(?:remains?|stays?) (?:unchanged|the same)|unchanged|omitted)$`,
    "omitted for brevity$|^same as before$",
  ].join("|"),
  "i",
);

const saysSo = (line: string): boolean =>
  (/^([[(…]|"""|(\* )?\.{3})/.test(line) ? [line] : commentsIn(line)).some((text) =>
    IN_WORDS.test(text.replace(/^\W+|\W+$|[[\]()]/g, "")),
  );

const HINT = /\.{3}|…|rest|remain|existing|unchanged|the same|previous|omitted|as before| as is| here/i;

/** A quick test, for a text that is costly to take apart. */
export const mayHavePlaceholder = (text: string): boolean => HINT.test(text);

/** Each one's text, with its offsets. */
function placeholdersIn(text: string): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const { 0: whole, index } of mayHavePlaceholder(text) ? text.matchAll(/.+/g) : []) {
    const line = whole.trim();
    if (line.length >= 300 || !mayHavePlaceholder(line) || !(hasDots(line) || saysSo(line))) continue;
    const offsets = found.get(line) ?? [];
    offsets.push(index);
    found.set(line, offsets);
  }
  return found;
}

/** The first such comment in `text` that the old text lacks. That is asked for only if need be. */
export function newPlaceholder(text: string, oldText: () => string): { line: string; offset: number } | undefined {
  const found = placeholdersIn(text);
  const old = found.size > 0 ? oldText() : "";
  const known = placeholdersIn(old);
  for (const [line, offsets] of found) {
    const offset = offsets[known.get(line)?.length ?? 0];
    if (offset !== undefined && (old !== "" || hasDots(line))) return { line, offset };
  }
  return undefined;
}

/** `textLine` is the line of the plan on which `text` starts. */
export function refusePlaceholders(text: string, oldText: () => string, textLine?: number): void {
  const found = newPlaceholder(text, oldText);
  if (!found) return;
  throw new RunError(
    "invalid-plan",
    `"${firstLine(found.line)}" stands for code that was left out, and would be written in its place. Give that code, ` +
      "or change only the lines that differ. If the comment is meant, set allow-placeholders: true on a native step.",
    textLine ? { line: textLine + count(text.slice(0, found.offset), "\n") } : {},
  );
}
