// Which file a SEARCH block or a fence is for.
import { type Opening, openingOf } from "./fences.js";

const PATH_LIKE = /[\p{L}\d_@.~/-]*[\p{L}\d_]\.[A-Za-z]\w*|[\p{L}\d_.-]+(?:\/[\p{L}\d_.-]+)+|\b(Docker|Make)file\b/gu;
const PRODUCT =
  /^(Node|Next|Nuxt|Nest|Vue|React|Angular|Ember|Backbone|Solid|Alpine|Express|Three|D3|P5|Chart|Moment)\.js$/;
const LABEL = /^(\*\*)?((New|Updated) file|File( ?name| ?path| \d+)?|Path)(\*\*)?:(\*\*)? +/i;
const INSTRUCTION = /^(create|edit|modify|update) |^(add|change|in|new) .*\//i;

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

const WELL_KNOWN =
  /^((GNUm|M|m)ake|Docker|Container|Gem|Rake|Proc|Vagrant|Jenkins|Brew|Caddy|Pod|Pip|Fast|Tilt|[Jj]ust)file$|^(LICEN[CS]E|COPYING|NOTICE|README|CHANGELOG|AUTHORS|CODEOWNERS|VERSION|gradlew|mvnw)$/;
/** Versions, sites and choices such as Linux/macOS, which have a dot or a slash and are no files. */
const LOOKS_LIKE_NAME = new RegExp(
  [
    String.raw`^[a-z]*[\d.]+\.x$|://|^www\.|^[\w.-]*\.(com|org|net|io|dev|ai)$`,
    "^((and|or|ci|cd|in|out|input|output|before|after|linux|unix|mac|macos|osx|windows|wsl|ubuntu|debian|fedora|centos|rhel|bash|zsh|fish|npm|yarn|pnpm|bun|pip|conda)(/|$)){2,}$",
  ].join("|"),
  "i",
);

/** A fence is taken for a file only under a name that can hardly be anything else. */
function isFileName(name: string): boolean {
  if (PRODUCT.test(name) || /^(node|vue|next)\.js$/i.test(name) || LOOKS_LIKE_NAME.test(name)) return false;
  if (/[=,;:"]|\(\)|\/$/.test(name.replace(/^[A-Z]:/, ""))) return false;
  if (/\.\p{L}[\p{L}\d_+-]*$/u.test(name) || WELL_KNOWN.test(name)) return true;
  return /^[^\s/]*\p{L}[^\s/]*\/\S+$/u.test(name) && !/^\p{Lu}[^/]*\/(?!.*file$)/u.test(name);
}

const CREATE = new RegExp(
  String.raw`^(?:(?:step \d+[:.]|first|next|then|now|finally|also|and),? +)*(?:create|save (?:this|it|the following) as)` +
    String.raw`(?: +(?:a|an|the|new|file|script|module|called|named|at))* +(\x60[^\x60]+\x60|[^\s\x60]*\w)(?: +file)?` +
    "(?: +with +(?:the following|this|these)(?: +(?:contents?|code|lines))?)?[:.]?$",
  "i",
);
const plainly = (line: string): string =>
  line
    .replaceAll("**", "")
    .replace(/^\s*(#+ +)?((\d+[.)]|[-*]|\p{Extended_Pictographic}\ufe0f?) +)?/u, "")
    .trim();

export interface FileName {
  readonly path: string;
  /** It has a space, so it may as well be a title or a command. */
  readonly isDoubtful?: boolean;
}

function fileOnLine(line: string): FileName | undefined {
  const created = CREATE.exec(plainly(line))?.[1]?.replaceAll("`", "");
  const undressed = line.replace(/^([\s#*]*)(?:new|updated|modified|final|complete|full) +/i, "$1");
  // Markdown escapes an underscore, and may add a remark such as (new).
  const path = created ?? nameIn(line.replace(/ +\(new( file)?\)/i, ""))?.replaceAll("\\_", "_");
  const short = path?.includes(" ") && nameIn(undressed);
  if (short && !short.includes(" ") && isFileName(short)) return { path: short };
  if (!path || !isFileName(path)) return undefined;
  if (!path.includes(" ") || created || LABEL.test(plainly(line)) || /^\S*\//.test(path)) return { path };
  const isProse = /\b(of|in|for|to|the|from|with|on|and|run|running|using)\s/i.test(path) || /^\W*`/.test(line);
  return isProse ? undefined : { path, isDoubtful: true };
}

/** As in `python app.py`, `python:app.py`, `python title="app.py"` and `app.py`. */
function fileInInfo({ info }: Opening): string | undefined {
  const given = /\b(?:title|file(?:name|path)?|path|name)=(?:"([^"]*)"|'([^']*)'|([^\s,}]+))/i.exec(info);
  const [first = "", second = ""] = info.split(/[\s:]+/);
  const words = given ? given.slice(1) : [second.replace(/^\[(.*)\]$/, "$1"), first];
  // Dockerfile and Makefile are languages too.
  return words.find((word) => word && isFileName(word) && (word !== first || /[./]\D/.test(word.slice(1))));
}

const isListItem = (line = ""): boolean => /^\s*[-*+] /.test(line);

/** The files that a fence is named for, on the line above and in its info string. More than one is a contradiction. */
export function filesOfFence(opening: Opening, above: readonly string[]): FileName[] {
  const [before, line = ""] = [above.at(-2), above.at(-1)];
  const endsList = isListItem(line) && isListItem(before) && !!fileOnLine(before ?? "") && !/:\W*$/.test(line);
  const [onLine, inInfo] = [endsList || /\S/.test(opening.margin) ? undefined : fileOnLine(line), fileInInfo(opening)];
  if (!inInfo) return onLine ? [onLine] : [];
  if (!onLine || onLine.isDoubtful || `/${inInfo}`.endsWith(`/${onLine.path}`)) return [{ path: inInfo }];
  return onLine.path.endsWith(`/${inInfo}`) ? [onLine] : [onLine, { path: inInfo }];
}

export const isFileLine = (line: string): boolean => fileOnLine(line)?.isDoubtful === undefined && !!fileOnLine(line);

/** The file that the first line of some code names, in a comment or before a doubled fence. */
export function fileInComment([first = "", second]: readonly string[]): string | undefined {
  const comment = /^\s*(?:#|\/\/|--|\/\*|<!--) *(?:(?:file|path)\w*: *)?(\S+) *(?:\*\/|-->)?\s*$/i.exec(first)?.[1];
  const name = comment ?? (openingOf(second) && first.trim());
  return name && !name.startsWith("!") && isFileName(name) ? name : undefined;
}

const ASKS_FOR_CHANGE =
  /^((step \d+[:.]|first|next|then|now|finally|also|and|in \S+),? +)*(add|append|insert|put|paste|update|change|modify|edit|replace|create|write|save|overwrite)\b.*:$/i;

/** The file in a sentence such as "Add this to `app.py`:". */
export function fileToChangeIn(line: string): string | undefined {
  return ASKS_FOR_CHANGE.test(plainly(line)) ? mentionsIn(line).find(isFileName) : undefined;
}

/** Reads the lines above a SEARCH block. */
export function namingIn(lines: readonly string[]): Naming {
  const above = [...lines];
  let opening: Opening | undefined;
  while (openingOf(above.at(-1)) || /^<(code|pre|codeblock|sourcecode)>\w*$/.test(above.at(-1) ?? "")) {
    const each = openingOf(above.pop());
    opening = each?.info ? each : opening;
  }
  const path = (opening && fileInInfo(opening) && filesOfFence(opening, above)[0]?.path) || nameIn(above.at(-1) ?? "");
  if (path) return { path, mentions: [] };
  // A fence's first word is its language.
  const onFence = opening?.info.slice(opening.tag.length);
  const heading = above.findLast((line) => /^\s*(#|\*\*)/.test(line) && nameIn(line));
  const [inSentence, ...further] = [above.at(-1), above.at(-2), heading, onFence].map((line) => mentionsIn(line ?? ""));
  const mentions = [...new Set([inSentence ?? [], ...further].flat())];
  const [guess, another] = inSentence?.length ? inSentence : mentions;
  return { guess: another ? undefined : guess, mentions };
}
