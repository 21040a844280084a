// Which file a SEARCH block is for.
import { opensFence } from "../fences.js";

const PATH_LIKE = /[\p{L}\d_@.~/-]*[\p{L}\d_]\.[A-Za-z]\w*|[\p{L}\d_.-]+(?:\/[\p{L}\d_.-]+)+|\b[A-Z]\w+file\b/gu;
const PRODUCT = /^(Node|Next|Nuxt|Vue|React|Express|Three|D3)\.js$/;
const LABEL = /^(\*\*)?(New file|File( ?name| ?path)?|Path)(\*\*)?:(\*\*)? +/i;
const VERB = /^(add|change|create|edit|in|modify|new|step|update)\b/i;

/** Further up, prose is about something else. */
const MOST_LINES_ABOVE = 20;

export interface Naming {
  /** Set if a line above the block is a name. */
  readonly path?: string;
  /** The one file that the sentence right above it speaks of, if it speaks of one. */
  readonly guess?: string;
  /** All the words above it that could be files. */
  readonly mentions: readonly string[];
}

const mentionsIn = (line: string): string[] => (line.match(PATH_LIKE) ?? []).filter((word) => !PRODUCT.test(word));

const withoutOrnament = (text: string): string =>
  text.replace(/^(\d+\.|-|\/\/|\p{Extended_Pictographic}\ufe0f?) +/u, "").replace(LABEL, "");

/** A name may have spaces, but then it has an extension, and does not read like a sentence. */
function isSpacedName(name: string, isBold: boolean): boolean {
  const isSentence = isBold ? VERB.test(name) : /^\p{Lu}[\p{Ll},]* /u.test(name);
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
    .slice(Math.max(floor, marker - MOST_LINES_ABOVE), marker)
    .map((line) => line.slice(0, 500))
    .filter((line) => line.trim());
  const mentions = [...new Set(above.flatMap(mentionsIn))];
  const fence = opensFence(above.at(-1)) ? above.pop() : undefined;
  const nearest = above.at(-1) ?? "";
  // A name on the fence, or in a heading further up, counts if nothing else is spoken of.
  const headings = above.filter((line) => /^\s*(#|\*\*)/.test(line)).map(nameIn);
  const isAnnounced = mentions.length === 1 && [...headings, ...mentionsIn(fence ?? "")].includes(mentions[0]);
  const [guess, another] = mentionsIn(nearest);
  const path = nameIn(nearest) ?? (isAnnounced ? mentions[0] : undefined);
  return path ? { path, mentions: [] } : { guess: another ? undefined : guess, mentions };
}
