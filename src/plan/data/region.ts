// Finds YAML or JSON among prose, without parsing it.
import { opensFence } from "../fences.js";
import { indentOf } from "../passage.js";

const IS_ASIDE = /^\s*(#|\/\/|\/\*|---\s*$|\.\.\.\s*$|%YAML|$)/;
const STARTS_LIKE_DATA = /^(["']?[\w$-]+["']? ?:(\s|$)|-(\s|$)|[[\]{}]|\s|"[^"]*"\s*:)/;

const PLAN_KEY = /^["']?(?:(problem[-_]?summary)|steps|actions)["']? *:(.*)$/i;
const LIST_OF_MAPPINGS = /^\s*(&\S+\s*)?(\[|-\s*$|-\s+([{&*]|["']?[\w<-]+["']? *:))/;
const TEDDY_TYPE = "type[\"']? *: *[\"']?(create_file|edit|execute|read|research|chat_with_user)\\b";
const STEP_KEY = new RegExp(`(^\\s*(- +)?(&\\S+ +)?|[{,] *)["']?(action["']? *:|${TEDDY_TYPE})`, "i");
const FLOW_KEY = /\b(steps|actions?|type|problem[-_]?summary)["'\u201d]?\s*:/i;

/** The start of a step, wherever it stands. */
export const STEP_START = /^\s*-\s+\{?\s*["']?action["']? *:/i;

export interface Region {
  /** The index of the line after it. */
  readonly end: number;
  /** Unset if the region is no plan: a list in prose, say. */
  readonly syntax?: "json" | "yaml";
}

function isPlan(lines: readonly string[]): boolean {
  const [first = ""] = lines;
  if (/^\s*[[{]/.test(first)) return lines.some((line) => FLOW_KEY.test(line));
  if (/^\s*-(\s|$)/.test(first)) return lines.some((line) => STEP_KEY.test(line));
  return lines.some((line, at) => {
    const [matches, isSummary, rest = ""] = PLAN_KEY.exec(line.slice(indentOf(first))) ?? [];
    if (!matches) return STEP_START.test(line);
    return isSummary || LIST_OF_MAPPINGS.test(rest.replace(/^\s*(&\S+)?\s*(#.*)?$/, "") || (lines[at + 1] ?? ""));
  });
}

/** The run of paragraphs from `start` that start like data. It is empty if the first one is prose. */
export function regionAt(lines: readonly string[], start: number): Region {
  let margin: number | undefined;
  let isNewParagraph = true;
  let end = start;
  for (; end < lines.length; end++) {
    const line = lines[end] ?? "";
    if (line.trim() === "") isNewParagraph = true;
    if (IS_ASIDE.test(line)) continue;
    margin ??= indentOf(line);
    if (
      (isNewParagraph && !STARTS_LIKE_DATA.test(line)) ||
      (indentOf(line) <= margin && opensFence(line) && !/^\s*-/.test(line))
    )
      break;
    isNewParagraph = false;
  }
  const data = lines.slice(start, end).filter((line) => !IS_ASIDE.test(line));
  // A fence in a Markdown list holds no key of that list.
  const fence = data.findIndex(opensFence);
  if (!isPlan(fence < 0 ? data : data.slice(0, fence))) return { end };
  return { end, syntax: /^\s*[[{][\s[{]*(["\u201c]|\/[/*])/.test(data.slice(0, 5).join("")) ? "json" : "yaml" };
}
