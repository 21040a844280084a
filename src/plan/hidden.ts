// What GitHub does not show, or folds away. Whoever asks for a run may never have seen it.
import type { RunError } from "../core/errors.js";
import { count } from "../edit/lines.js";
import type { Block } from "./block.js";
import { closedFenceAt, type Fence, opensFence } from "./fences.js";
import { MAX_COMMENTS, tooManyComments } from "./limits.js";
import { invalid } from "./plan.js";
import { erase, type SourceText } from "./source-text.js";

/** A sentence may speak of a tag in backticks. The line keeps its length. */
const withoutCode = (line: string): string => line.replace(/`+[^`]*`+/g, (code) => " ".repeat(code.length));

/** Erases the HTML comment that begins in a line, if one does. */
export function eraseComment(source: SourceText, at: number): boolean {
  const { lines, firstLine } = source;
  const line = lines[at] ?? "";
  const from = line.includes("<!--") ? withoutCode(line).indexOf("<!--") : -1;
  if (from < 0) return false;
  if (count(line, "<!--") > MAX_COMMENTS) throw tooManyComments(firstLine + at);
  // After words, a mark is only a word unless it is closed in its paragraph, or at the start of a line.
  const mayBeWord = !/^\s*</.test(line);
  let isInParagraph = true;
  for (let end = at; end < lines.length; end++) {
    isInParagraph &&= !!lines[end]?.trim() && !opensFence(lines[end]);
    const start = end === at ? from + 2 : 0;
    const [opens = -1, closes = -1] = ["<!--", "-->"].map((mark) => lines[end]?.indexOf(mark, start));
    if (mayBeWord && opens >= 0 && (closes < 0 || opens < closes)) break;
    if (closes < 0) continue;
    if (mayBeWord && !isInParagraph && !/^\s*-->/.test(lines[end] ?? "")) break;
    erase(source, [at, from], [end, closes + 3]);
    return true;
  }
  if (mayBeWord) return false;
  throw invalid("This <!-- is never closed, so it hides all that follows. Close it, or remove it.", firstLine + at);
}

/** For a text that is not split into blocks. */
export function eraseComments(source: SourceText): void {
  let areClosed = true;
  for (let at = 0; at < source.lines.length; ) {
    const fence: Fence | undefined = areClosed ? closedFenceAt(source, at) : undefined;
    areClosed &&= !!fence || !opensFence(source.lines[at]);
    if (fence) at = fence.end;
    else if (!eraseComment(source, at)) at++;
  }
}

/** How many `<details>` are open after a line. */
export function foldsAfter(line: string, open: number): number {
  if (!/details/i.test(line)) return open;
  const tags = withoutCode(line).match(/<\/?details(?=[\s>]|$)/gi) ?? [];
  return tags.reduce((depth, tag) => Math.max(0, depth + (tag.includes("/") ? -1 : 1)), open);
}

/** In `<details>` only a diff counts. Adds a fault for an edit that could not be passed over. */
export function folded(block: Block, problems: RunError[]): Block {
  if (block.kind === "patch" || block.loose) return { ...block, isFolded: true };
  if (block.kind === "search" || block.kind === "file" || (block.kind === "plan" && !block.mayBeQuoted)) {
    problems.push(invalid("This is folded away in <details>, where only a diff counts. Take it out.", block.line));
  }
  return { kind: "prose", line: block.line, fence: block.fence };
}
