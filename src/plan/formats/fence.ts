// What a code fence is: a file, commands, a wrapper around other blocks, or prose.
import { type Block, isEdit, type Reader, type Scan } from "../block.js";
import { type Draft, patchStep } from "../draft.js";
import { closedFenceAt, type Fence, leadsToBlock, lineOf, neverClosed, openingOf } from "../fences.js";
import { filesOfFence, fileToChangeIn } from "../names.js";
import { invalid } from "../plan.js";
import { textOf } from "../source-text.js";
import { strayFence } from "../stray.js";
import { holdsCommands, readCommands } from "./shell.js";
import { namedBlock } from "./whole-file.js";

const MARKDOWN = /^(md|markdown)$/;
/** A whole answer may have been pasted in one of these. */
const WRAPPER = /^(md|markdown|text|txt|plaintext|)$/;
const DATA = /^(ya?ml|jsonc?)$/;

const isWholeText = ({ source: { lines }, fence }: Scan, { end }: Fence, at: number): boolean =>
  !fence && lines.findIndex((line) => line.trim()) === at && lines.findLastIndex((line) => line.trim()) < end;

/** The blocks in a fence, less the commands that it only quotes. */
function blocksIn(scan: Scan, fence: Fence, at: number): Block[] {
  const isWrapper = WRAPPER.test(fence.tag);
  const inner = scan.within(fence, at, !isWrapper && !DATA.test(fence.tag));
  const quoted = isWrapper ? undefined : inner.find((block) => block.fence !== fence && isEdit(block));
  if (quoted) {
    scan.problems.push(
      invalid("This edit stands inside another fence, so it may be a quotation. Take it out.", quoted.line),
    );
  }
  const hasCommands = inner.some(({ kind }) => kind === "command");
  const runs = isWrapper && hasCommands && (MARKDOWN.test(fence.tag) || isWholeText(scan, fence, at));
  const isDoubtful = runs && !inner.some(isEdit);
  const blocks = inner.map((block): Block => {
    if (block.kind === "command") return runs ? { ...block, isDoubtful } : { ...block, kind: "prose" };
    return block.kind === "plan" && !isWrapper && block.fence !== fence ? { ...block, kind: "prose" } : block;
  });
  return blocks.some(({ kind }) => kind !== "prose") ? blocks : [];
}

function unnamedBlocks(scan: Scan, fence: Fence, at: number, lineAbove: string): Block[] {
  const { problems } = scan;
  const line = lineOf(fence);
  const isForScript =
    /\.(sh|bash|env)$|\.\w*(rc|profile)$/.test(fileToChangeIn(lineAbove) ?? "") &&
    /\b(to|in|into|as|of) \S+( with.*)?:\W*$/.test(lineAbove);
  if (holdsCommands(fence) && !isForScript) return [{ kind: "command", line, fence, read: () => readCommands(fence) }];
  const before = problems.length;
  const blocks = blocksIn(scan, fence, at);
  if (blocks.length > 0 || problems.length > before) return blocks;
  if (/^(diff|patch)$/.test(fence.tag)) {
    // It is tagged as a diff, and is none. Its step says what it lacks.
    const read = (): Draft => ({ format: "diff", steps: [patchStep(textOf(fence.body.lines), line + 1, false)] });
    return [{ kind: "patch", line, fence, read }];
  }
  const fault = !scan.isListing && strayFence(fence, lineAbove);
  if (fault) problems.push(invalid(fault, line));
  return [{ kind: "prose", line, fence }];
}

export const fences: Reader = (scan) => {
  const { source, blocks } = scan;
  const { lines } = source;
  let areClosed = true;
  return (at) => {
    const opening = openingOf(lines[at]);
    if (!opening) return undefined;
    const above = scan.above(at);
    const names = filesOfFence(opening, above);
    const closing = { nests: names.length > 0 || MARKDOWN.test(opening.tag) };
    const fence = areClosed ? closedFenceAt(source, at, closing) : undefined;
    if (!fence) {
      const isDoubled = scan.fence && leadsToBlock(lines, at);
      if (!isDoubled && (!scan.isListing || names.length > 0)) throw neverClosed(source, at);
      areClosed = false;
      return undefined;
    }
    const named = namedBlock(scan, fence, names);
    const found = named ? [named] : unnamedBlocks(scan, fence, at, above.at(-1) ?? "");
    for (const block of found) blocks.push(block);
    // The second closing line of a doubled fence.
    const isDoubled = found[0]?.kind === "search" && fence.body.lines.slice(0, 3).some((line) => openingOf(line));
    const hasSpare = isDoubled && lines[fence.end]?.trim() === fence.marks && !lines[fence.end + 1]?.trim();
    return fence.end + Number(hasSpare);
  };
};
