// Comments with which a model stands in for code that it has left out. Written to a file, they would replace that code.
import { RunError } from "../core/errors.js";
import { firstLine } from "../core/text.js";
import { count } from "./text-file.js";

const DOTS = String.raw`(?:\.{3,}|…)`;
const OPENING = String.raw`(?:\/\/+|#+|\{?\/\*+|<!--|--|;+|%+|\(\*|\*|'|REM )`;
const OWN_LINE = new RegExp(String.raw`^(?:${OPENING}|(?=[[(<]?${DOTS} ?\w+ \w))(.*?)(?:\*\/\}?|-->|\*\))?$`);
const AFTER_CODE = new RegExp(String.raw`(?:\s\/\/|\s#|\/\*|<!--) *(${DOTS}[^"'\x60]*?)(?:\*\/|-->|$)`);
const EDGES = new RegExp(String.raw`^(?:[\s[(<]|${DOTS})+|(?:[\s\])>.]|…)+$`, "g");

const CODE =
  "(?:code|file|function|method|class|component|module|implementation|logic|content|import|test|config(?:uration)?|line|propert(?:y|ie)|field|route|style|script|body|setting|case|handler|step|entr(?:y|ie)|dependenc(?:y|ie)|option|definition)(?:e?s)?";
const STAYS =
  "(?:(?:remains?|stays?|is|are) )?(?:unchanged|the same|as before|as is|as it was|omitted(?: for brevity)?)";
const OLD = "(?:(?:keep|all|the|your) )*(?:rest of|remainder of|existing|remaining|previous|original|unchanged|other)";

/** What says so by itself. */
const PLAIN = new RegExp(
  [
    String.raw`^${OLD}(?: \S+){0,4} ${STAYS}$`,
    String.raw`^(?:(?:keep|all|the|your) )*(?:rest of|remainder of)(?: \S+){0,2} ${CODE}(?: (?:goes )?here)?$`,
    "^(?:(?:keep|all|the|your) )*(?:existing|remaining|unchanged|previous) code(?: (?:goes )?here)?$",
    String.raw`^${OLD}(?: \S+){0,2} ${CODE} (?:go(?:es)? )?here$`,
    `^${CODE} ${STAYS}$`,
    "omitted for brevity$|^same as before$",
  ].join("|"),
  "i",
);
/** What says so before three dots, or after them. */
const BEFORE_DOTS = new RegExp(String.raw`^${OLD}(?: \S+){0,2} ${CODE}$`, "i");
const AFTER_DOTS =
  /\b(existing|rest|remain(s|ing|der)?|unchanged|same|previous|original|other|omitted|more|keep|snip|truncated|as before)\b/i;

/** With `isShorter`, lines have gone, so that three dots alone stand for them. */
function isPlaceholder(line: string, isShorter: boolean): boolean {
  const comment = (OWN_LINE.exec(line)?.[1] ?? AFTER_CODE.exec(line)?.[1])?.trim();
  if (!comment) return false;
  const words = comment.replace(EDGES, "").replace(/[()]|\.{3,}/g, "");
  const [hasDots, startsWithDots] = [/\.{3}|…/.test(comment), /^[[(<]?(\.{3}|…)/.test(comment)];
  if (words === "") return hasDots && isShorter && OWN_LINE.test(line);
  if (startsWithDots && AFTER_DOTS.test(words) && words.split(" ").length <= 12) return true;
  return PLAIN.test(words) || (hasDots && BEFORE_DOTS.test(words));
}

const MAY_HAVE_ONE =
  /^.{0,200}?(?:\.{3}|…|rest of|remain|existing|unchanged|the same|previous|omitted|as before| as is| here).{0,200}$/gim;

/**
 * Throws if `text` has such a comment that `old` lacks. `old` is asked for only if need be. `textLine` is the line of
 * the plan on which `text` starts.
 */
export function refusePlaceholders(text: string, old: () => string, textLine?: number): void {
  let known: { readonly text: string; readonly isShorter: boolean } | undefined;
  const seen = new Set<string>();
  const linesIn = (each: string): number => count(each.trimEnd(), "\n");
  for (const { 0: found, index } of text.matchAll(MAY_HAVE_ONE)) {
    const line = found.trim();
    if (seen.has(line) || !isPlaceholder(line, true)) continue;
    seen.add(line);
    const before = known?.text ?? old();
    known ??= { text: before, isShorter: linesIn(text) < linesIn(before) };
    if (!isPlaceholder(line, known.isShorter) || count(before, line) >= count(text, line)) continue;
    throw new RunError(
      "invalid-plan",
      `"${firstLine(line)}" stands for code that was left out, and would be written in its place. Give that code, or ` +
        "change only the lines that differ. If the comment is meant, set allow-placeholders: true on a native step.",
      textLine ? { line: textLine + count(text.slice(0, index), "\n") } : {},
    );
  }
}
