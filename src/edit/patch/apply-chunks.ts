// The chunks of one "*** Update File" section, applied to that file's text.
import { firstLine } from "../../core/text.js";
import { isBlank } from "../line-match.js";
import { doesNotFit, type HunkLine, oldText, PatchTarget, type Placed } from "./hunk.js";
import type { Chunk } from "./read-sections.js";

/** Leaves off the blank old lines that the match went without. */
function withoutEdges(lines: readonly HunkLine[], [leading, trailing]: readonly [number, number]): HunkLine[] {
  const total = oldText(lines).length;
  let seen = 0;
  return lines.filter(({ sign }) => sign === "+" || (++seen > leading && seen <= total - trailing));
}

/** `looseness` tells how the loosest chunk matched, if one did not match exactly. */
export function applyChunks(
  text: string,
  chunks: readonly Chunk[],
  name: string,
): { text: string; looseness?: string } {
  const target = new PatchTarget(text, name);
  const { finder } = target;
  const size = finder.lines.length;
  let looseness: string | undefined;
  let from = 0;
  const placed = chunks.map(({ anchors, lines, endsFile }, at): Placed => {
    for (const anchor of anchors.filter((each) => !isBlank(each))) {
      while (from < size && finder.lines.at(from)?.trim() !== anchor) from++;
      if (from++ === size) {
        throw doesNotFit(
          `No further line of ${name} reads "${firstLine(anchor)}". Fix the @@ line of chunk ${at + 1}.`,
        );
      }
    }
    const wanted = oldText(lines);
    if (wanted.length === 0) return { start: size, lines };
    const counts = (start: number, length: number): boolean => !endsFile || start + length === size;
    const repeatsAnchor = anchors.at(-1) && anchors.at(-1) === wanted[0]?.trim();
    const found = finder.find(wanted, from, counts) ?? (repeatsAnchor && finder.find(wanted, from - 1, counts));
    if (!found) throw target.missing(`Chunk ${at + 1}${from > 0 ? `, looked for after line ${from},` : ""}`, wanted);
    const [start = 0] = found.starts;
    const reindent = found.reindent(start);
    const kept = withoutEdges(lines, found.dropped);
    looseness ??= found.looseness;
    from = start + oldText(kept).length;
    return { start, lines: kept.map((line) => (line.sign === "+" ? { ...line, text: reindent(line.text) } : line)) };
  });
  return { text: target.apply(placed), looseness };
}
