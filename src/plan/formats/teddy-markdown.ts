// TeDDy's Markdown plans: a heading for each action, with a list of items and fences under it.
import querystring from "node:querystring";
import { RunError } from "../../core/errors.js";
import { suggest } from "../../core/text.js";
import { beginsFile } from "../../edit/patch/read-diff.js";
import { isEdit, type Reader, type Scan } from "../block.js";
import { plainName } from "../data/tree.js";
import { type Draft, type DraftStep, draftStep } from "../draft.js";
import { endedEarly, type Fence, fenceAt, lineOf, notRunWarning, opensFence } from "../fences.js";
import { MAX_STEPS, tooManySteps } from "../limits.js";
import { filesOfFence } from "../names.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";
import { strayEditAt } from "../stray.js";
import { eraseThought } from "./thoughts.js";

const WITHOUT_EFFECT = ["RESEARCH", "PRUNE", "PROMPT", "CHATWITHUSER", "INVOKE", "RETURN", "CONCLUDE"];
const KINDS = ["CREATE", "EDIT", "EXECUTE", "READ", ...WITHOUT_EFFECT];

const SECTION = /^##(?!#)\s*(.*)$/;
const HEADING = /^###(?!#)(.*)$/;
const VARIABLE = /^\s+[-*+] +(?:\*\*|__)?`?([^\s`*:=]+?)`?(?:\*\*|__)? *[:=](?:\*\*)?(.*)$/;
const ITEM = /^\s*[-*+] +(?:\*\*|__)?([^:*]+?)(?:\*\*|__)?:(?:\*\*|__(?=\s))?(.*)$/;
const LABEL = /^[\s#`*]*(FIND|REPLACE)[`*]*:[\s`*]*$/;

export const isUrl = (path: string): boolean => /^(https?:\/\/|www\.)/i.test(path);
export const passedOver = (what: string, line: number): string =>
  `TeDDy's ${what} at line ${line} has no meaning here, and was passed over.`;

const sectionOf = (line: string | undefined): string | undefined =>
  SECTION.exec(line ?? "")?.[1]
    ?.replace(/[^a-z]/gi, "")
    .toLowerCase();
const kindOf = (line: string): string | undefined =>
  HEADING.exec(line)?.[1]
    ?.replace(/[^a-z]/gi, "")
    .toUpperCase();
const isActionHeading = (line: string): boolean =>
  line.startsWith("##") && !/[a-z]/.test(line) && KINDS.includes(line.replace(/[^A-Z]/g, ""));
const bare = (value: string): string => value.trim().replace(/^`(.*)`$/s, "$1");

interface Action {
  readonly kind: string;
  readonly line: number;
  readonly items: Map<string, string>;
  readonly env: Map<string, string>;
  /** Its fences, and the FIND and REPLACE lines between them. */
  readonly parts: (Fence | string)[];
}

function addLine({ items, env, parts }: Action, line: string): void {
  const label = LABEL.exec(line)?.[1];
  const [, name, setting = ""] =
    ([...items.keys()].at(-1) === "env" && VARIABLE.exec(line.replace(/^([^`:=]*)`([^`]+=[^`]*)`\s*$/, "$1$2"))) || [];
  const [, key, value = ""] = ITEM.exec(line) ?? [];
  if (label) parts.push(label);
  else if (name) env.set(name, bare(setting).replace(/^(["'])(.*)\1$/s, "$2"));
  else if (key && !items.has(plainName(bare(key)))) items.set(plainName(bare(key)), value.trim());
}

/**
 * A name may have brackets of its own, as in app/(shop)/[id].js. Escapes count if the label shows that they are some.
 */
function linkTarget(text: string): string | undefined {
  const [, label = "", target] = /^\[(.{0,1000}?)\]\(<?((?:[^()<>]|\([^()]*\)){1,1000})>?\)/.exec(text) ?? [];
  const decoded = target && querystring.unescape(target);
  return decoded?.endsWith(bare(label)) ? decoded : target;
}

function contentOf({ body, marks }: Fence): string {
  const inner = body.lines.findIndex((line) => line.startsWith(marks) && opensFence(line));
  if (inner >= 0) throw endedEarly(body.firstLine + inner);
  return textOf(body.lines);
}

function pairsOf({ parts, line }: Action, used: Set<Fence>): object[] {
  const labelled = parts.flatMap((part, at) =>
    typeof part === "string" ? [{ label: part, fence: parts[at + 1] }] : [],
  );
  const texts = labelled.map(({ label, fence }, at) => {
    if (typeof fence !== "object" || label !== (at % 2 ? "REPLACE" : "FIND")) return undefined;
    used.add(fence);
    return contentOf(fence).replace(/\n$/, "");
  });
  if (texts.length === 0 || texts.length % 2 === 1 || texts.includes(undefined)) {
    throw invalid("An EDIT needs pairs of FIND: and REPLACE:, each with a fence under it. Add what is missing.", line);
  }
  return texts.flatMap((find, at) => (at % 2 ? [] : [{ find, replace: texts[at + 1] }]));
}

/** The keys of the native step, or what to say of an action that has none. */
function keysOf(action: Action, used: Set<Fence>): object | string {
  const { kind, line, items, env, parts } = action;
  const item = (name: string): string | undefined => bare(items.get(name) ?? "") || undefined;
  const path = (): string => {
    const given = items.get("filepath") || items.get("resource") || items.get("path");
    if (!given) throw invalid(`This ${kind} names no file. Add the item "- **File Path:** …".`, line);
    return linkTarget(bare(given)) ?? /^`([^`]+)`/.exec(given)?.[1] ?? given;
  };
  const body = (): string => {
    const [fence, spare] = parts.filter((part) => typeof part === "object");
    if (fence?.margin && spare?.margin === "" && [...items.keys()].at(-1) === "expectedoutcome") {
      throw invalid(
        `This ${kind} has a fence under Expected Outcome and another, and either could be meant. Keep one.`,
        line,
      );
    }
    if (!fence) throw invalid(`This ${kind} has no fence. Put its text in one.`, line);
    used.add(fence);
    return contentOf(fence);
  };
  if (kind === "CREATE") return { action: "create", path: path(), overwrite: item("overwrite"), content: body() };
  if (kind === "EDIT") return { action: "edit", path: path(), all: item("matchall"), edits: pairsOf(action, used) };
  if (kind === "READ") {
    return isUrl(path()) ? `READ of ${path()}` : { action: "read", path: path(), lines: item("lines") };
  }
  if (WITHOUT_EFFECT.includes(kind)) return kind;
  if (kind !== "EXECUTE") throw invalid(`The action "${kind}" is not known. ${suggest(kind, KINDS)}`, line);
  if (item("env")) {
    throw invalid('Give env as a list under it, with a line such as - `NAME`: "value" for each variable.', line);
  }
  const switches = { "allow-failure": item("allowfailure"), background: item("background"), timeout: item("timeout") };
  return { action: "execute", command: body(), cwd: item("cwd"), env: Object.fromEntries(env), ...switches };
}

/** In a file of Markdown, a bare fence that seems to open under a line of text is more likely the end of that file. */
function refuseHalfFile({ lines, firstLine }: SourceText, { kind, parts }: Action): void {
  const [first, ...spare] = parts.filter((part) => typeof part === "object");
  if (
    kind !== "CREATE" ||
    first?.marks.length !== 3 ||
    !/^(md|markdown)$/.test(first.tag) ||
    !lines[first.end]?.trim()
  ) {
    return;
  }
  const opensUnderText = ({ body }: Fence): boolean => /^[^\s`~]/.test(lines[body.firstLine - firstLine - 2] ?? "");
  const [inner] = spare.filter((fence) => fence.tag === "" && fence.marks === first.marks && opensUnderText(fence));
  if (inner) throw endedEarly(firstLine + first.end - 1);
}

interface Outline {
  title?: string;
  readonly actions: Action[];
  /** The fences after `start` that stand under no action, but for the rationale. */
  readonly spare: Fence[];
  readonly warnings: string[];
}

function outline(scan: Scan, start: number): Outline {
  const { source, problems } = scan;
  const { lines, firstLine } = source;
  const found: Outline = { actions: [], spare: [], warnings: [] };
  const { actions, spare, warnings } = found;
  let section: string | undefined;
  let action: Action | undefined;
  for (let at = 0; at < lines.length; at++) {
    if (at > start) eraseThought(source, at);
    const line = lines[at] ?? "";
    const fence = fenceAt(source, at, { isLax: true });
    if (fence) {
      (action?.parts ?? (at > start && section !== "rationale" ? spare : [])).push(fence);
      at = fence.end - 1;
    } else if (actions.length > 0 && isActionHeading(line) && !(HEADING.test(line) && section === "actionplan")) {
      throw invalid(
        "This action is not a ### heading under ## Action Plan. Make it one; or if a fence ended too early, make " +
          "that longer.",
        firstLine + at,
      );
    } else if (SECTION.test(line)) {
      [section, action] = [sectionOf(line), undefined];
      if (section === "message") warnings.push(passedOver("Message", firstLine + at));
    } else if (HEADING.test(line) && section === "actionplan") {
      action = { kind: kindOf(line) ?? "", line: firstLine + at, items: new Map(), env: new Map(), parts: [] };
      if (actions.push(action) > 2 * MAX_STEPS) throw tooManySteps();
    } else {
      if (action) addLine(action, line);
      else if (section === undefined) found.title = /^#(?!#)(.+)$/.exec(line)?.[1]?.trim() ?? found.title;
      const isStray = at > start && !ITEM.test(line) && (beginsFile(lines, at) || strayEditAt(scan, at));
      if (isStray && problems.length < 100) problems.push(outsideActions(firstLine + at));
    }
  }
  return found;
}

const outsideActions = (line: number): RunError =>
  invalid("This edit is no part of a CREATE or an EDIT. Make it one, or remove it.", line);

function holdsEdit(scan: Scan, fence: Fence): boolean {
  const at = lineOf(fence) - scan.source.firstLine;
  return filesOfFence(fence, scan.above(at)).length > 0 || scan.within(fence, at, true).some(isEdit);
}

function read(scan: Scan, start: number): Draft {
  const { title, actions, spare, warnings } = outline(scan, start);
  const steps: DraftStep[] = [];
  const problems: RunError[] = [];
  const used = new Set<Fence>();
  for (const action of actions) {
    try {
      refuseHalfFile(scan.source, action);
      const keys = keysOf(action, used);
      const title = action.items.get("description");
      if (typeof keys === "string") warnings.push(passedOver(keys, action.line));
      else steps.push(draftStep({ ...keys, title }, action.line, { matching: "text-or-lines" }));
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      problems.push(error);
    }
  }
  const said = new Set(actions.flatMap(({ kind, parts }) => (WITHOUT_EFFECT.includes(kind) ? parts : [])));
  for (const part of [...spare, ...actions.flatMap(({ parts }) => parts)]) {
    if (typeof part === "string" || used.has(part)) continue;
    if (part.body.lines.some(isActionHeading)) problems.push(endedEarly(lineOf(part)));
    else if (problems.length === 0 && !said.has(part) && holdsEdit(scan, part))
      problems.push(outsideActions(lineOf(part)));
    else warnings.push(notRunWarning(part));
  }
  return { format: "teddy", title, steps, warnings, problems };
}

/** Looks only as far as the next heading that settles it, which keeps recognition linear. */
function begins(lines: readonly string[], at: number): boolean {
  const section = sectionOf(lines[at]);
  if (section === "actionplan") {
    let next = at + 1;
    while (next < lines.length && !lines[next]?.startsWith("##")) next++;
    return /^[^a-zA-Z]*[A-Z_]+[^a-zA-Z]*$/.test(HEADING.exec(lines[next] ?? "")?.[1] ?? "");
  }
  if (section !== "message") return false;
  let before = at - 1;
  while (before >= 0 && !/^(rationale|message)$/.test(sectionOf(lines[before]) ?? "")) before--;
  return sectionOf(lines[before]) === "rationale";
}

export const isTeddyPlan = (lines: readonly string[]): boolean =>
  lines.some((line) => sectionOf(line) === "rationale") && lines.some((_, at) => begins(lines, at));

export const teddyMarkdown: Reader = (scan) => {
  const { source, forced, fence, blocks } = scan;
  let isPlan: boolean | undefined;
  return (at) => {
    const line = source.lines[at] ?? "";
    if (forced === "markdown" || !line.startsWith("##")) return undefined;
    if (sectionOf(line) === "rationale") isPlan ??= isTeddyPlan(source.lines);
    if (!isPlan && !begins(source.lines, at)) return undefined;
    const draft = read(scan, at);
    blocks.push({ kind: "plan", line: source.firstLine + at, fence, read: () => draft });
    return source.lines.length;
  };
};
