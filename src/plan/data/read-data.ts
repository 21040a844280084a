import type { RunError } from "../../core/errors.js";
import type { PlanFormat } from "../../core/result.js";
import type { DataFormat, Draft } from "../draft.js";
import { native } from "../formats/native.js";
import { openCopilot } from "../formats/opencopilot.js";
import { teddyYaml } from "../formats/teddy-yaml.js";
import { invalid } from "../plan.js";
import type { SourceText } from "../source-text.js";
import type { Region } from "./region.js";
import { entriesOf, textIn } from "./tree.js";

/** The first that claims a tree reads it. */
const DATA_FORMATS: readonly DataFormat[] = [openCopilot, teddyYaml, native];

/** In a block that has text, a line that looks like a block's start is a part of that text. */
const lastEntryIsEmpty = ({ steps }: Draft): boolean => !textIn(entriesOf(steps.at(-1)?.node).at(-1)?.value);

/** A paragraph that starts like "Note: …" cannot be told from data. */
function withProseHint(fault: RunError, { lines, firstLine, isFenced }: SourceText): RunError {
  const at = (fault.place.line ?? firstLine) - firstLine;
  const mayBeProse = !isFenced && lines[at - 1] === "" && /^[A-Z]/.test(lines[at] ?? "");
  return mayBeProse
    ? invalid(`${fault.message} If this is prose, put the plan in a code fence.`, fault.place.line)
    : fault;
}

/** The parsers load only when they are needed. */
export async function readData(source: SourceText, syntax: Region["syntax"], forced?: PlanFormat): Promise<Draft> {
  const {
    root,
    problems: faults,
    warnings,
  } = syntax === "json"
    ? { root: (await import("./json.js")).readJson(source), problems: [], warnings: [] }
    : (await import("./yaml.js")).readYaml(source);
  const problems = faults.map((fault) => withProseHint(fault, source));
  const format =
    root && (DATA_FORMATS.find(({ name }) => name === forced) ?? DATA_FORMATS.find(({ claims }) => claims(root)));
  if (!root || !format) return { format: forced ?? "native", steps: [], problems };
  const draft = format.read(root);
  const mayBeCutOff = syntax === "yaml" && !source.isFenced;
  const lastLine = source.lines.findLastIndex((line) => line.trim());
  const cutOff =
    mayBeCutOff && /^[ -]*\w+: +[|>][-+]?\s*$/.test(source.lines[lastLine] ?? "") && lastEntryIsEmpty(draft);
  const fault = invalid(
    'The plan is cut off: this block has no text. Send the whole plan, or for no text write "".',
    source.firstLine + lastLine,
  );
  const last = draft.steps.length - 1;
  return {
    ...draft,
    problems: [...(draft.problems ?? []), ...(cutOff ? [fault] : [])],
    steps: draft.steps.map((step, at) => (at === last ? { ...step, dialect: { ...step.dialect, mayBeCutOff } } : step)),
    warnings: [...warnings, ...(draft.warnings ?? [])],
  };
}
