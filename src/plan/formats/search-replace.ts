// SEARCH/REPLACE blocks, as Aider and many chat tools write them.
import { type Draft, type DraftStep, draftStep, type TextFormat } from "../draft.js";
import { fenceAt, notRunWarning, opensFence, REPLACE, SEARCH } from "../fences.js";
import { dedent, indentOf, type Passage, textOf } from "../passage.js";
import { invalid } from "../plan.js";

const DIVIDER = /^[ \t]*={5,9}\s*$/;

/** The file that a line names, if it is a name and no sentence. */
function nameOn(line: string): string | undefined {
  const undressed = line.trim().replace(/^#+ +/, "").replace(/:$/, "");
  const [, inBold] = /^\*\*(.+?):?\*\*$/.exec(undressed) ?? [];
  const [, inCode] = /^`([^`]+)`$/.exec(inBold ?? undressed) ?? [];
  const name = inCode ?? inBold ?? undressed;
  if (inCode || /^[^`*<>|]*\w\.\w+$/.test(name))
    return /\s/.test(name) && !inCode && !inBold && line.trim().endsWith(":") ? undefined : name;
  const isWord = /^[A-Z][a-z]+:$/.test(line.trim()) && !name.endsWith("file"); // "Next:", but not "Makefile:".
  return /^[^\s`*<>|]*[\w\p{L}]$/u.test(name) && !isWord ? name : undefined;
}

function nameAbove(lines: readonly string[], marker: number, floor: number): string | undefined {
  let at = marker - 1;
  const skipBlanks = (): void => {
    while (at >= floor && lines[at]?.trim() === "") at--;
  };
  skipBlanks();
  if (at >= floor && opensFence(lines[at])) at--;
  skipBlanks();
  return at >= floor ? nameOn(lines[at] ?? "") : undefined;
}

function readBlock({ lines, firstLine }: Passage, start: number): { find: string; replace: string; end: number } {
  const opening = lines[start] ?? "";
  const dividers: number[] = [];
  let end = start + 1;
  for (; !REPLACE.test(lines[end] ?? ""); end++) {
    if (end >= lines.length || SEARCH.test(lines[end] ?? "")) {
      throw invalid(
        "This SEARCH block is cut off: it has no >>>>>>> REPLACE. Send the whole block.",
        firstLine + start,
      );
    }
    if (DIVIDER.test(lines[end] ?? "")) dividers.push(end);
  }
  // A heading may be underlined like a divider. The real one is as long as the other markers.
  const like = opening.replace(/ ?SEARCH.*/, "").replaceAll("<", "=");
  const [divider, another] = dividers.length > 1 ? dividers.filter((at) => lines[at]?.trimEnd() === like) : dividers;
  if (divider === undefined || another !== undefined) {
    throw invalid(
      "This SEARCH block needs exactly one ======= line. If its text has such a line, make the three markers longer.",
      firstLine + start,
    );
  }
  const part = (from: number, to: number): string =>
    textOf(lines.slice(from + 1, to).map((line) => dedent(line, indentOf(opening))));
  return { find: part(start, divider), replace: part(divider, end), end };
}

function read(passage: Passage): Draft {
  const { lines, firstLine } = passage;
  const steps: DraftStep[] = [];
  const warnings: string[] = [];
  let path: string | undefined;
  let [floor, fencedUntil] = [0, 0];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const fence = at >= fencedUntil ? fenceAt(passage, at) : undefined;
    if (fence?.body.lines.some((each) => SEARCH.test(each) || REPLACE.test(each))) fencedUntil = fence.end;
    else if (fence) {
      warnings.push(notRunWarning(fence));
      at = fence.end - 1;
    } else if (SEARCH.test(line)) {
      path = nameAbove(lines, at, floor) ?? path;
      if (!path)
        throw invalid(
          "This SEARCH block names no file. Put the file's name alone on the line above it.",
          firstLine + at,
        );
      const { find, replace, end } = readBlock(passage, at);
      const keys = find.trim() ? { action: "edit", path, find, replace } : { action: "create", path, content: replace };
      steps.push(draftStep(keys, firstLine + at, { matching: "lines" }));
      [at, floor] = [end, end + 1];
    } else if (REPLACE.test(line) || /^\s*<{4,} ?[A-Z]*\s*$/.test(line)) {
      throw invalid("This marker belongs to no whole SEARCH block. Mend the block, or send all of it.", firstLine + at);
    }
  }
  return { format: "search-replace", steps, warnings };
}

export const searchReplace: TextFormat = {
  name: "search-replace",
  begins: (lines, at) => SEARCH.test(lines[at] ?? ""),
  read,
  readsAll: true,
};
