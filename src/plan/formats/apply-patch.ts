// "*** Begin Patch" blocks, as OpenAI's models write them.
import { BEGIN_PATCH, END_PATCH } from "../../edit/patch/read-sections.js";
import { type Draft, patchStep, type TextFormat } from "../draft.js";
import { fencesAfter, notRunWarning } from "../fences.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";

const begins = (lines: readonly string[], at: number): boolean => lines[at]?.trim() === BEGIN_PATCH;

function read(source: SourceText, start: number): Draft {
  const { lines, firstLine } = source;
  if (/\bcd\s.*apply_?patch/.test(lines[start - 1] ?? "")) {
    throw invalid(
      "A cd before apply_patch is not run. Leave it out, and give the paths from the working directory.",
      firstLine + start - 1,
    );
  }
  // A later one that is indented is a line of context.
  const starts = lines.flatMap((line, at) =>
    at === start || (at > start && line.trimEnd() === BEGIN_PATCH) ? at : [],
  );
  const steps = starts.map((from, at) => patchStep(textOf(lines.slice(from, starts[at + 1])), firstLine + from, false));
  const end = lines.findLastIndex((line) => line.trim() === END_PATCH);
  const warnings = fencesAfter(source, start)
    .filter(({ body }) => !body.lines.includes(BEGIN_PATCH))
    .map(notRunWarning);
  const command = source.isFenced ? lines.slice(end + 1).filter((line) => line.trim())[1] : undefined;
  if (command && end >= 0) warnings.push(`What follows the patch in its fence was not run: ${command.trim()}`);
  return { format: "apply-patch", steps, warnings };
}

export const applyPatch: TextFormat = { name: "apply-patch", begins, read };
