// SEARCH/REPLACE blocks, as Aider and many chat tools write them.

import type { RunError } from "../../core/errors.js";
import { isFileHeader } from "../../edit/patch/read-hunk.js";
import { type Draft, type DraftStep, draftStep, type TextFormat } from "../draft.js";
import { fenceAt, notRunWarning, REPLACE, SEARCH } from "../fences.js";
import { MOST_STEPS } from "../limits.js";
import { dedent, indentOf, type Passage, textOf } from "../passage.js";
import { invalid } from "../plan.js";
import { namingAbove } from "./block-names.js";

const STRAY_MARKER = /^\s*(<{4,} ?([A-Z]*\s*$|SEARCH)|>{4,} ?REPLACE)/;
const DIVIDER = /^[ \t]*={5,9}\s*$/;

function endOfBlock({ lines, firstLine }: Passage, start: number): number {
  let end = start + 1;
  while (end < lines.length && !REPLACE.test(lines[end] ?? "") && !SEARCH.test(lines[end] ?? "")) end++;
  if (REPLACE.test(lines[end] ?? "")) return end;
  throw invalid("This SEARCH block is cut off: it has no >>>>>>> REPLACE. Send the whole block.", firstLine + start);
}

/** Undefined if it is not clear where the text to find ends. */
function halvesOf([opening = "", ...lines]: readonly string[]): { find: string; replace: string } | undefined {
  const dividers = lines.flatMap((line, at) => (DIVIDER.test(line) ? at : []));
  // A heading may be underlined like a divider. The real one is as long as the other markers.
  const like = opening.replace(/ ?SEARCH.*/, "").replaceAll("<", "=");
  const [divider, another] = dividers.length > 1 ? dividers.filter((at) => lines[at]?.trimEnd() === like) : dividers;
  if (divider === undefined || another !== undefined) return undefined;
  const text = (part: readonly string[]): string => textOf(part.map((line) => dedent(line, indentOf(opening))));
  return { find: text(lines.slice(0, divider)), replace: text(lines.slice(divider + 1)) };
}

function read(passage: Passage): Draft {
  const { lines, firstLine } = passage;
  const [steps, warnings, problems]: [DraftStep[], string[], RunError[]] = [[], [], []];
  let path: string | undefined;
  let [floor, fencedUntil] = [0, 0];
  for (let at = 0; at < lines.length && steps.length + problems.length <= MOST_STEPS; at++) {
    const [line, number] = [lines[at] ?? "", firstLine + at];
    const fence = at >= fencedUntil ? fenceAt(passage, at) : undefined;
    if (fence?.body.lines.some((each) => SEARCH.test(each) || REPLACE.test(each))) fencedUntil = fence.end;
    else if (fence) {
      warnings.push(notRunWarning(fence));
      at = fence.end - 1;
    } else if (SEARCH.test(line)) {
      const { mentions, ...named } = namingAbove(lines, at, floor);
      const end = endOfBlock(passage, at);
      const { find, replace } = halvesOf(lines.slice(at, end)) ?? {};
      // A new file cannot be the one before, and neither can the first.
      const isMentioned = mentions.length === 1 && (!path || find?.trim() === "");
      path = named.path ?? (isMentioned ? mentions[0] : path);
      const keys = find?.trim()
        ? { action: "edit", path, find, replace }
        : { action: "create", path, content: replace };
      if (!path)
        problems.push(
          invalid("This SEARCH block names no file. Put the file's name alone on the line above it.", number),
        );
      else if (find === undefined) {
        problems.push(
          invalid(
            "This SEARCH block needs exactly one ======= line. If its text has such a line, make the three markers longer.",
            number,
          ),
        );
      } else steps.push(draftStep(keys, number, { matching: "lines", mentions }));
      [at, floor] = [end, end + 1];
    } else if (STRAY_MARKER.test(line)) {
      problems.push(
        invalid("This marker belongs to no whole SEARCH block. Put each marker alone on its line.", number),
      );
    } else if (isFileHeader(lines, at))
      problems.push(invalid("A diff stands among the SEARCH blocks. Send one kind of edit.", number));
  }
  return { format: "search-replace", steps, warnings, problems };
}

export const searchReplace: TextFormat = {
  name: "search-replace",
  begins: (lines, at) => SEARCH.test(lines[at] ?? ""),
  read,
  readsAll: true,
};
