// From a text's blocks to one draft. Every edit is in it, or is one of its problems.
import type { RunError } from "../core/errors.js";
import type { PlanFormat } from "../core/result.js";
import { type Block, isEdit } from "./block.js";
import type { Draft } from "./draft.js";
import { notRunWarning } from "./fences.js";
import { missedSnippets } from "./missed-snippets.js";
import { invalid } from "./plan.js";
import type { SourceText } from "./source-text.js";
import { splitText } from "./split.js";
import { RUNS_INTO_PROSE } from "./stray.js";

/** What a forced format takes. The others are read as if none were forced. */
const TAKES: Partial<Record<PlanFormat, Block["kind"]>> = {
  native: "plan",
  teddy: "plan",
  opencopilot: "plan",
  diff: "patch",
  "apply-patch": "patch",
  "search-replace": "search",
};

export const COMMANDS_NOT_RUN =
  "The edits are wanted without the commands beside them, which run only with --plan-format markdown.";

function choose(blocks: readonly Block[], forced: PlanFormat | undefined): Block[] {
  const only = forced && TAKES[forced];
  if (only) return blocks.filter(({ kind }) => kind === only);
  const isUnfenced = ({ kind, fence, mayBeQuoted }: Block): boolean => kind !== "prose" && !fence && !mayBeQuoted;
  const hasUnfenced = blocks.some(isUnfenced);
  const plans = blocks.filter(
    ({ kind, fence, mayBeQuoted }) => kind === "plan" && !(hasUnfenced && fence && mayBeQuoted),
  );
  if (plans.length > 0 && forced !== "markdown") return plans;
  // Tools that write SEARCH blocks or bare patches only suggest commands, for a person to confirm.
  const suggests = blocks.some(({ kind, fence }) => kind === "search" || (kind === "patch" && !fence));
  const runs = (block: Block): boolean =>
    isEdit(block) || (block.kind === "command" && (forced === "markdown" || !suggests));
  const sure = blocks.filter((block) => runs(block) && !block.mayBeQuoted);
  return sure.length > 0 ? sure : blocks.filter(runs);
}

function leftOver({ line }: Block, [first]: readonly Block[], forced: PlanFormat | undefined): RunError {
  return invalid(
    first?.kind === "plan"
      ? `This edit stands beside the plan at line ${first.line}, and is no part of it. Make it a step, or remove it.`
      : `This part is not in the format ${forced}. Set plan-format to auto, or remove it.`,
    line,
  );
}

function refuseSecondPlan([first, second]: readonly Block[]): void {
  if (second?.kind !== "plan") return;
  const isSplit = first?.fence === second.fence;
  throw invalid(isSplit ? RUNS_INTO_PROSE : "This is a second plan, and either could be meant. Send one.", second.line);
}

function formatOf(chosen: readonly Block[], drafts: readonly Draft[]): PlanFormat {
  const kinds = new Set(chosen.map(({ kind }) => kind));
  if (kinds.has("search")) return "search-replace";
  return kinds.size === 1 && drafts[0] ? drafts[0].format : "markdown";
}

/** Of several mails, the first gives the title, and all else that they say is the description. */
function join(drafts: readonly Draft[]): Omit<Draft, "format"> {
  const [title, ...texts] = drafts.flatMap((draft) => (draft.title ? [draft.title, draft.description ?? ""] : []));
  return {
    ...drafts[0],
    ...(drafts.length > 1 && { title, description: texts.filter(Boolean).join("\n\n") || undefined }),
    authors: [...new Set(drafts.flatMap(({ authors = [] }) => authors))],
    steps: drafts.flatMap(({ steps }) => steps),
    warnings: drafts.flatMap(({ warnings = [] }) => warnings),
    problems: drafts.flatMap(({ problems = [] }) => problems),
  };
}

/** Undefined if nothing in the text looks like a plan. */
export async function parsePlan(source: SourceText, forced?: PlanFormat): Promise<Draft | undefined> {
  const { blocks, problems } = splitText(source, forced);
  const chosen = choose(blocks, forced);
  const [fault] = chosen.length === 0 ? [...problems, ...missedSnippets(blocks, [], false)] : [];
  if (fault) throw fault;
  if (chosen.length === 0) return undefined;
  refuseSecondPlan(chosen);

  const drafts: Draft[] = [];
  for (const block of chosen) if (block.read) drafts.push(await block.read());
  const format = forced === "markdown" ? forced : formatOf(chosen, drafts);
  if (forced && TAKES[forced] && drafts.some((draft) => draft.format !== forced)) return undefined;
  const draft = join(drafts);
  const taken = new Set(chosen);
  const left = blocks.filter((block) => !taken.has(block));
  const unused = [...new Set(left.flatMap(({ fence }) => fence ?? []))];
  // With markdown, a plan in a fence is an example.
  const isMissed = (block: Block): boolean =>
    isEdit(block) || (block.kind === "plan" && !block.mayBeQuoted && !(forced === "markdown" && block.fence));
  const couldRun = chosen.some(isEdit) && left.some(({ kind, mayBeQuoted }) => kind === "command" && !mayBeQuoted);
  return {
    ...draft,
    format,
    // A format that was asked for has settled that.
    assumptions: couldRun && !forced ? [COMMANDS_NOT_RUN] : undefined,
    warnings: [...(draft.warnings ?? []), ...unused.map(notRunWarning)],
    leavesFences: unused.length > 0,
    problems: [
      ...problems,
      ...(draft.problems ?? []),
      ...missedSnippets(
        left,
        draft.steps,
        chosen.some(({ kind }) => kind !== "file" && kind !== "command"),
      ),
      ...left.filter(isMissed).map((block) => leftOver(block, chosen, forced)),
    ],
  };
}
