// From a text to a draft: the format that begins first, or else what its fences hold.
import type { PlanFormat } from "../core/result.js";
import { BEGIN_PATCH } from "../edit/patch/read-sections.js";
import { type DetectedFormat, detectFormat } from "./detect-format.js";
import type { Draft } from "./draft.js";
import { type Fence, notRunWarning, SEARCH } from "./fences.js";
import { readMarkdown } from "./formats/markdown.js";
import { searchReplace } from "./formats/search-replace.js";
import { invalid } from "./plan.js";
import type { SourceText } from "./source-text.js";

const SHELL_TAGS = new Set(["sh", "bash", "shell"]);
const PLANS = new Set<DetectedFormat["format"]>(["data", "teddy"]);
const PATCHES = new Set<DetectedFormat["format"]>(["diff", "apply-patch"]);

export interface Held {
  readonly fence: Fence;
  readonly kind: "plan" | "blocks" | "command" | "patch" | "other";
  readonly found?: DetectedFormat;
}

function classify(fence: Fence, forced: PlanFormat | undefined): Held {
  const text = fence.body.lines.filter((line) => line.trim());
  if (SHELL_TAGS.has(fence.tag)) {
    const opensBlock = text.slice(0, 2).some((line) => SEARCH.test(line));
    const wrapsPatch = /^\s*apply_?patch\s*<</.test(text[0] ?? "") && text[1]?.trim() === BEGIN_PATCH;
    if (!opensBlock && !wrapsPatch) return { fence, kind: text.length > 0 ? "command" : "other" };
  }
  let found: DetectedFormat | undefined;
  try {
    found = detectFormat(fence.body, forced === "markdown" ? undefined : forced).found;
  } catch (error) {
    // Half a fence in some listing is no fault of the plan. In a fence that may be the plan, it is.
    if (/^(ya?ml|jsonc?|md|markdown|)$/.test(fence.tag)) throw error;
  }
  if (!found) return { fence, kind: /^(diff|patch)$/.test(fence.tag) ? "patch" : "other" };
  return { fence, found, kind: PLANS.has(found.format) ? "plan" : PATCHES.has(found.format) ? "patch" : "blocks" };
}

function warnOf(unused: readonly Fence[], draft: Draft): Draft {
  return {
    ...draft,
    warnings: [...(draft.warnings ?? []), ...unused.map(notRunWarning)],
    leavesFences: unused.length > 0,
  };
}

export async function parsePlan(source: SourceText, forced?: PlanFormat): Promise<Draft | undefined> {
  const { found, fences } = detectFormat(source, forced);
  if (found) return warnOf(fences, await found.read());

  const held = fences.map((fence) => classify(fence, forced));
  const all = (...kinds: Held["kind"][]): Held[] => held.filter(({ kind }) => kinds.includes(kind));
  const except = (...kinds: Held["kind"][]): Fence[] =>
    held.filter(({ kind }) => !kinds.includes(kind)).map(({ fence }) => fence);
  const [plan, second] = forced === "markdown" ? [] : all("plan");
  if (second) {
    throw invalid(
      "This fence holds a second plan, and either could be meant. Send one.",
      second.fence.body.firstLine - 1,
    );
  }
  if (plan?.found) return warnOf(except("plan"), await plan.found.read());
  if (forced !== "markdown" && all("blocks").length > 0) return searchReplace.read(source, 0);
  if ((!forced || forced === "markdown") && all("command", "patch").length > 0) {
    const draft = await readMarkdown(all("command", "patch"));
    const isMarkdown = forced || all("command").length > 0;
    return warnOf(except("command", "patch"), isMarkdown ? { ...draft, format: "markdown" } : draft);
  }
  if (forced && PATCHES.has(forced) && all("patch").length > 0) {
    return warnOf(except("patch"), await readMarkdown(all("patch")));
  }
  // A whole answer may have been pasted in one fence, with the plan's own fences inside.
  const [only, ...others] = fences;
  const isWrapper = only && others.length === 0 && !source.isFenced && /^(md|markdown|text|)$/.test(only.tag);
  return isWrapper ? parsePlan(only.body, forced) : undefined;
}
