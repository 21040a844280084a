// Fits loose hunks to a file, and writes them as the exact diff that they stand for.
import { isBlank } from "../../edit/lines.js";
import { doesNotFit } from "../../edit/patch/hunk.js";
import { placesOf } from "./compare.js";
import { changes, type LooseHunk, type LooseLine, oldLines } from "./hunks.js";
import { indentAdded, type Matched } from "./indent-added.js";

/** A line of a hunk. An old one has its index in the file. */
type Row = LooseLine & { readonly at?: number };

export interface Fitted {
  /** Hunks with numbers. */
  readonly diff: readonly string[];
  /** The file's lines afterwards. */
  readonly lines: readonly string[];
}

/** Whether every hunk is in the file, however often. */
export const fits = (hunks: readonly LooseHunk[], lines: readonly string[]): boolean =>
  hunks.every((hunk) => placesOf(oldLines(hunk), lines).length > 0);

/** Blank lines are as the file has them. `start` is where the first old line with text has matched. */
function align(hunk: LooseHunk, lines: readonly string[], start: number): Row[] {
  const rows: Row[] = [];
  let at = start;
  for (const { sign, text } of hunk) {
    if (sign !== "+" && !isBlank(text)) break;
    if (sign !== "+" && isBlank(lines[at - 1])) at--;
  }
  for (const { sign, text } of hunk) {
    const isWithinRemoved = sign === "-" && rows.at(-1)?.sign === "-";
    while (sign !== "+" && !isBlank(text) && isBlank(lines[at])) {
      rows.push({ sign: isWithinRemoved ? "-" : " ", text: "", at: at++ });
    }
    if (sign === "+") rows.push({ sign, text: isBlank(text) ? "" : text });
    else if (isBlank(text) === isBlank(lines[at])) rows.push({ sign, text, at: at++ });
  }
  return rows;
}

/** The old lines by how much they tell of the new ones at `from`: those that they replace, and then the nearest above. */
function nearestFirst(rows: readonly Row[], from: number, lines: readonly string[]): Matched[] {
  const replaced = rows.findLastIndex(({ sign }, at) => at < from && sign !== "-") + 1;
  return [...rows.slice(replaced, from), ...rows.slice(0, replaced).reverse(), ...rows.slice(from)]
    .filter(({ sign, text }) => sign !== "+" && !isBlank(text))
    .map(({ sign, text, at = 0 }) => ({ sign, text, real: lines[at] ?? "" }));
}

/** Adds the hunk's new text to `result`, and returns its lines for a diff. */
function write(rows: readonly Row[], lines: readonly string[], result: string[]): string[] {
  const diff: string[] = [];
  const end = (rows.findLast(({ sign }) => sign !== "+")?.at ?? 0) + 1;
  const nextKept = (from: number): number => rows.slice(from).find(({ sign }) => sign === " ")?.at ?? end;
  for (let from = 0, to = 1; from < rows.length; from = to++) {
    const { sign, at = 0 } = rows[from] as Row;
    while (sign === "+" && rows[to]?.sign === "+") to++;
    const texts =
      sign === "+"
        ? indentAdded({
            added: rows.slice(from, to).map(({ text }) => text),
            matched: nearestFirst(rows, from, lines),
            above: result,
            below: lines.slice(nextKept(to), nextKept(to) + 100).find((line) => !isBlank(line)),
          })
        : [lines[at] ?? ""];
    for (const text of texts) {
      diff.push(sign + text);
      if (sign !== "-") result.push(text);
    }
  }
  return diff;
}

/** For hunks that `fits` has found in the file. Throws if their place or their indentation is in doubt. */
export function fit(hunks: readonly LooseHunk[], lines: readonly string[], name: string): Fitted {
  const placed = hunks.filter(changes).map((hunk, index) => {
    const [start = 0, another] = placesOf(oldLines(hunk), lines);
    if (another !== undefined)
      throw doesNotFit(`Hunk ${index + 1} fits ${name} at lines ${start + 1} and ${another + 1}.`);
    const rows = align(hunk, lines, start);
    const old = rows.filter(({ sign }) => sign !== "+");
    return { rows, from: old[0]?.at ?? start, length: old.length };
  });
  const diff: string[] = [];
  const result: string[] = [];
  let done = 0;
  for (const { rows, from, length } of placed.toSorted((a, b) => a.from - b.from)) {
    // Two hunks may share their context, but no change.
    const own = rows.filter(({ sign, at = done }) => sign !== " " || at >= done);
    if (own.some(({ at = done }) => at < done) || from + length <= done)
      throw doesNotFit(`Two hunks change line ${from + 1} of ${name}.`);
    const start = Math.max(from, done);
    while (done < start) result.push(lines[done++] ?? "");
    const before = result.length;
    const body = write(own, lines, result);
    done = from + length;
    diff.push(`@@ -${start + 1},${done - start} +${before + 1},${result.length - before} @@`);
    for (const line of body) diff.push(line);
  }
  return { diff, lines: result.concat(lines.slice(done)) };
}
