// A model's reasoning, between <think> tags. It is full of drafts, so nothing in it is read.
import type { Reader } from "../block.js";
import { invalid } from "../plan.js";
import { erase, type SourceText } from "../source-text.js";

const OPENING = /^\s*<(think|thinking|details(?= type="reasoning"|><summary>Thinking))\b/i;
const CLOSING = /(?<!`)<\/think(ing)?>(?!`)/i;

/** Erases the thought that begins at a line, if one does. What follows it on its last line stays. */
export function eraseThought(source: SourceText, at: number, mayStayOpen = false): boolean {
  const { lines, firstLine } = source;
  const tag = OPENING.exec(lines[at] ?? "")?.[1];
  if (!tag) return false;
  const closing = new RegExp(`(?<!\`)</${tag}>[ \\t]*`, "i");
  for (let end = at; end < lines.length; end++) {
    const found = closing.exec(lines[end] ?? "");
    if (!found) continue;
    erase(source, [at, 0], [end, found.index + found[0].length]);
    return true;
  }
  if (mayStayOpen) return false;
  throw invalid(`The plan is cut off: this <${tag}> is never closed. Send the whole answer.`, firstLine + at);
}

export const thoughts: Reader = ({ source, blocks, problems, isListing }) => {
  let hasEnds = true;
  return (at) => {
    const line = source.lines[at] ?? "";
    if (!line.includes("<")) return undefined;
    if (hasEnds && eraseThought(source, at, isListing)) return at;
    hasEnds &&= !OPENING.test(line);
    // Some servers put the opening tag into the prompt, so an answer has only the closing one.
    if (CLOSING.test(line) && blocks.some(({ kind }) => kind !== "prose")) {
      const message =
        "A thought ends here, so what stands above may be a draft. Remove it, or put <think> on a line before it.";
      problems.push(invalid(message, source.firstLine + at));
    }
    return undefined;
  };
};
