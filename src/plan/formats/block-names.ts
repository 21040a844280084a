// Which file a SEARCH block is for.
import { opensFence } from "../fences.js";

const PATH_LIKE = /[\p{L}\d_@.~/-]*[\p{L}\d_]\.[A-Za-z]\w*|[\p{L}\d_.-]+(?:\/[\p{L}\d_.-]+)+|\b(Docker|Make)file\b/gu;
const PRODUCT = /^(Node|Next|Nuxt|Vue|React|Express|Three|D3)\.js$/;
const LABEL = /^(\*\*)?(New file|File( ?name| ?path)?|Path)(\*\*)?:(\*\*)? +/i;
const INSTRUCTION = /^(create|edit|modify|update) |^(add|change|in|new) .*\//i;

/** Further up, prose is about something else. */
const MAX_LINES_ABOVE = 20;

export interface Naming {
  /** Set if the line above the block is a name. */
  readonly path?: string;
  /** If not: the one file that the text above speaks of, if it speaks of one. */
  readonly guess?: string;
  /** The words that could be files, in the two lines above it, its heading and its fence. */
  readonly mentions: readonly string[];
}

const mentionsIn = (line: string): string[] => (line.match(PATH_LIKE) ?? []).filter((word) => !PRODUCT.test(word));

const withoutOrnament = (text: string): string =>
  text.replace(/^(\d+\.|-|\/\/|\p{Extended_Pictographic}\ufe0f?) +/u, "").replace(LABEL, "");

/** A name may have spaces, but then it has an extension, and does not read like a sentence. */
function isSpacedName(name: string, isBold: boolean): boolean {
  const isSentence = isBold ? INSTRUCTION.test(name) : /^\p{Lu}[\p{Ll},]* /u.test(name);
  return /^[^`*<>|:]*[\w\p{L}]\.\w+$/u.test(name) && !isSentence;
}

/** The name that a line is, whatever it is dressed in. */
function nameIn(line: string): string | undefined {
  const undressed = withoutOrnament(line.trim().replace(/^#+ +/, "")).replace(/(?<=[`*]) +\(.*\):?$|:$/, "");
  const inBold = /^\*\*(.+?):?\*\*$/.exec(undressed)?.[1];
  const name = withoutOrnament(inBold ?? undressed);
  const inCode = /^`([^`]+)`$/.exec(name)?.[1];
  // "Next:" is no name, but "Makefile:" is.
  const isWord = /^[A-Z][a-z]+$/.test(name) && /:\**$/.test(line.trim()) && !name.endsWith("file");
  const isOneName = /^[^\s`*<>|]*[\w\p{L}]$/u.test(name) && !isWord;
  return inCode ?? (isOneName || isSpacedName(name, inBold !== undefined) ? name : undefined);
}

/** Reads the lines above a block, up to `floor`. */
export function namingAbove(lines: readonly string[], marker: number, floor: number): Naming {
  const above = lines
    .slice(Math.max(floor, marker - MAX_LINES_ABOVE), marker)
    .map((line) => line.slice(0, 500))
    .filter((line) => line.trim());
  // A fence's first word is its language.
  const onFence = opensFence(above.at(-1)) ? above.pop()?.replace(/^\W*\w+(?=[\s:]|$)/, "") : undefined;
  const path = nameIn(above.at(-1) ?? "");
  if (path) return { path, mentions: [] };
  const heading = above.findLast((line) => /^\s*(#|\*\*)/.test(line) && nameIn(line));
  const [inSentence, ...further] = [above.at(-1), above.at(-2), heading, onFence].map((line) => mentionsIn(line ?? ""));
  const mentions = [...new Set([inSentence ?? [], ...further].flat())];
  const [guess, another] = inSentence?.length ? inSentence : mentions;
  return { guess: another ? undefined : guess, mentions };
}
