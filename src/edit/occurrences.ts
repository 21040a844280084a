/** Short enough for `indexOf` to be linear on any text. */
const LEAD = 24;

/** Where `pattern` starts in `text`, overlaps included. Knuth-Morris-Pratt, so that no file can make it slow. */
export function* occurrences(text: string, pattern: string, from = 0): Generator<number> {
  const fallback = new Int32Array(pattern.length);
  const advance = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && pattern.charCodeAt(length) !== code) length = fallback[length - 1] ?? 0;
    return pattern.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let at = 1; at < pattern.length; at++) fallback[at] = advance(fallback[at - 1] ?? 0, pattern.charCodeAt(at));

  const lead = pattern.slice(0, LEAD);
  for (let at = from, matched = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(lead, at);
    if (at < 0) return;
    matched = advance(matched, text.charCodeAt(at));
    if (matched === pattern.length) yield at - matched + 1;
  }
}

/** The offset at which each line starts. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

/** The line, from 0, that holds an offset. */
export function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
