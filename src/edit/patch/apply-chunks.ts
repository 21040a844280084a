// The chunks of one "*** Update File" section, applied to that file's text.
import { firstLine } from "../../core/text.js";
import { indentOf, isBlank } from "../indent.js";
import type { Lines } from "../lines.js";
import { doesNotFit, newText, oldText, PatchTarget, type Placed } from "./hunk.js";
import type { Chunk } from "./read-sections.js";

/** The place that an @@ line names: the block that it opens, or a section up to the next heading like it. */
interface Scope {
  readonly anchor: number;
  readonly end: number;
  readonly isBlock: boolean;
}

function scopeOf(lines: Lines, anchor: number): Scope {
  const head = lines.at(anchor) ?? "";
  const endAt = (ends: (line: string) => boolean): number => {
    let end = anchor + 1;
    while (end < lines.length && (isBlank(lines.at(end)) || !ends(lines.at(end) ?? ""))) end++;
    return end;
  };
  // A signature may close on a line of its own, and a brace may open on one.
  const end = endAt((line) => indentOf(line).length <= indentOf(head).length && !/^\s*(\)|\{\s*$)/.test(line));
  if (end > endAt(() => true))
    return { anchor, end: end + Number(/^\s*(\}|end\b)/.test(lines.at(end) ?? "")), isBlock: true };
  const mark = /^(\[|#+ )/.exec(head)?.[0];
  return { anchor, end: mark ? endAt((line) => line.startsWith(mark)) : lines.length, isBlock: false };
}

function findAnchors(
  { finder: { lines }, name }: PatchTarget,
  { anchors }: Chunk,
  from: number,
  number: number,
): Scope | undefined {
  let at = from - 1;
  for (const anchor of anchors.filter(Boolean)) {
    do at++;
    while (at < lines.length && lines.at(at)?.trim() !== anchor);
    if (at >= lines.length) {
      throw doesNotFit(`No further line of ${name} reads "${firstLine(anchor)}". Fix the @@ line of chunk ${number}.`);
    }
  }
  return at < from ? undefined : scopeOf(lines, at);
}

/** New lines with no context go under their @@ line, or with none, to the end of the file. */
function placeAddition(
  { finder, name }: PatchTarget,
  { lines, endsFile }: Chunk,
  number: number,
  scope?: Scope,
): Placed {
  if (!scope || endsFile) return { start: finder.lines.length, lines };
  const [head = "", added = ""] = [finder.lines.at(scope.anchor), newText(lines).find((line) => !isBlank(line))];
  if (!scope.isBlock || indentOf(added).length > indentOf(head).length) return { start: scope.anchor + 1, lines };
  throw doesNotFit(
    `Chunk ${number} may belong in or after the block of its @@ line in ${name}. Add the lines around it.`,
  );
}

/** `warn` is told of a chunk that did not match exactly, or not in its place. */
export function applyChunks(
  text: string,
  chunks: readonly Chunk[],
  name: string,
  warn: (warning: string) => void,
): string {
  const target = new PatchTarget(text, name);
  const { finder } = target;
  let from = 0;
  const placed = chunks.map((chunk, at): Placed => {
    const [number, wanted] = [at + 1, oldText(chunk.lines)];
    const scope = findAnchors(target, chunk, from, number);
    if (scope) from = scope.anchor + 1;
    if (wanted.length === 0) return placeAddition(target, chunk, number, scope);
    const counts = (start: number, length: number): boolean =>
      !chunk.endsFile || start + length === finder.lines.length;
    const repeatsAnchor = scope && finder.lines.at(scope.anchor)?.trim() === wanted[0]?.trim();
    const inScope =
      scope &&
      finder.find(
        wanted,
        from - Number(!!repeatsAnchor),
        (start, length) => start < scope.end && counts(start, length),
      );
    const found = inScope ?? finder.find(wanted, from, counts);
    if (!found) throw target.missing(`Chunk ${number}${from > 0 ? `, looked for after line ${from},` : ""}`, wanted);
    const [start = 0, another] = found.starts;
    if (scope && !inScope) {
      const cause = `Chunk ${number} does not fit ${name} in the place that its @@ line names`;
      if (another !== undefined)
        throw doesNotFit(`${cause}, but at lines ${start + 1} and ${another + 1}. Fix the @@ line.`);
      warn(`${cause}. It went to the one place after that where it does, at line ${start + 1}.`);
    }
    const fitted = target.place(chunk.lines, found, start);
    from = start + oldText(fitted.lines).length;
    return fitted;
  });
  if (target.looseness) warn(`A chunk for ${name} matched only ${target.looseness}.`);
  return target.apply(placed);
}
