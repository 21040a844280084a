// What a text has beside the steps that were read from it. No code is left out unless a person agrees.
import type { RunError } from "../core/errors.js";
import type { Block } from "./block.js";
import { childOf, textIn } from "./data/tree.js";
import type { Draft } from "./draft.js";
import { barePath } from "./names.js";
import { ASK_FOR_DIFF, invalid } from "./plan.js";

/** The lines of a patch that name its files. */
const HEADER = /^(?:--- |\+\+\+ |diff --git |(?:rename|copy) to |\s*\*\*\* (?:\w+ File|Move to):).*/gm;

/** Gives a test of whether one of the steps changes a file, by its path or the end of that. */
export function changedBy(steps: Draft["steps"]): (name: string) => boolean {
  const named = steps.flatMap(({ node }) => [
    ...["path", "file", "from", "to"].map((key) => textIn(childOf(node, key)) ?? ""),
    ...(textIn(childOf(node, "diff"))?.match(HEADER) ?? []),
  ]);
  const text = ` ${named.join(" ").replace(/["\\/:\t\r]+(?=\s|$)|[":\t]/g, " ")} `;
  return (name) => [" ", "/"].some((before) => text.includes(`${before}${barePath(name)} `));
}

/** `code` are the fences that no step was made of. */
export function leftOut(
  code: readonly Block[],
  steps: Draft["steps"],
  hasEdits: boolean,
): { problems: RunError[]; assumptions: string[] } {
  const isChanged = code.length > 0 ? changedBy(steps) : () => true;
  const problems = code.flatMap(({ line, loose }) => {
    const missed = loose?.files.find((name) => !isChanged(name));
    if (hasEdits && !missed) return [];
    const cause = `This fence does not say exactly where its code goes${missed ? ` in ${missed}` : ""}.`;
    return invalid(
      `${cause} ${ASK_FOR_DIFF}${steps.length > 0 ? " If it is only an example, tag it text." : ""}`,
      line,
    );
  });
  const assumptions = code.map(
    ({ line, quotes }) =>
      `The fence at line ${line} ${quotes ? `only quotes ${quotes}` : "is no part of the change"}, and is left out.`,
  );
  return { problems, assumptions };
}
