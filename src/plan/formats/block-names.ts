// Which file a SEARCH block is for.
import { opensFence } from "../fences.js";

const PATH_LIKE = /[\p{L}\d_@.~/-]*[\p{L}\d_]\.[A-Za-z]\w*|[\p{L}\d_.-]+(?:\/[\p{L}\d_.-]+)+/gu;

export interface Naming {
  /** Set if the line above the block is a name. */
  readonly path?: string;
  /** If it is a sentence: the words in it that could be files. */
  readonly mentions: readonly string[];
}

function namingOf(line: string): Naming {
  const undressed = line
    .trim()
    .replace(/^#+ +/, "")
    .replace(/^(\d+\.|-) +/, "")
    .replace(/^(\*\*)?File( ?name| ?path)?(\*\*)?:(\*\*)? +/i, "")
    .replace(/(?<=[`*]) +\(.*\):?$|:$/, "");
  const inBold = /^\*\*(.+?):?\*\*$/.exec(undressed)?.[1];
  const inCode = /^`([^`]+)`$/.exec(inBold ?? undressed)?.[1];
  const name = inCode ?? inBold ?? undressed;
  const isWord = /^[A-Z][a-z]+:$/.test(line.trim()) && !name.endsWith("file"); // "Next:", but not "Makefile:".
  const isOneName = /^[^\s`*<>|]*[\w\p{L}]$/u.test(name) && !isWord;
  // A name may have spaces, but then it has an extension, and does not start like a sentence.
  const isSpacedName = /^[^`*<>|]*[\w\p{L}]\.\w+$/u.test(name) && (inBold || !/^\p{Lu}[\p{Ll},]* /u.test(name));
  return inCode || isOneName || isSpacedName ? { path: name, mentions: [] } : { mentions: line.match(PATH_LIKE) ?? [] };
}

/** Reads the line above a block, or above its fence. It looks no further up than `floor`. */
export function namingAbove(lines: readonly string[], marker: number, floor: number): Naming {
  let at = marker - 1;
  const skipBlanks = (): void => {
    while (at >= floor && lines[at]?.trim() === "") at--;
  };
  skipBlanks();
  if (at >= floor && opensFence(lines[at])) at--;
  skipBlanks();
  return at >= floor ? namingOf((lines[at] ?? "").slice(0, 500)) : { mentions: [] };
}
