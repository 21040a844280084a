// Reads a "*** Begin Patch" block.
import { type HunkLine, hunkLine, malformed } from "./hunk.js";
import { isFileHeader } from "./read-hunk.js";

export const BEGIN_PATCH = "*** Begin Patch";
export const END_PATCH = "*** End Patch";

export interface Chunk {
  /** The texts of its `@@` lines. */
  readonly anchors: string[];
  readonly lines: HunkLine[];
  endsFile?: boolean;
}

export type Section =
  | { readonly kind: "Add"; readonly path: string; readonly content: string }
  | { readonly kind: "Delete"; readonly path: string }
  | { readonly kind: "Update"; readonly path: string; readonly moveTo?: string; readonly chunks: readonly Chunk[] };

const SECTION = /^\*\*\* (Add|Delete|Update) File:([^\0]+)$/;
const MOVE = /^\*\*\* Move to:([^\0]+)$/;

/** Blanks around a `***` line do not matter. But any other line with a space before it is context. */
const isHeader = (line: string): boolean => SECTION.test(line.trim()) || /^\*\*\* (?!End of File|Move to:)/.test(line);

/** `first` is the number of the body's first line. */
function readChunks(body: readonly string[], first: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (const [at, text] of body.entries()) {
    let chunk = chunks.at(-1);
    // A blank line before @@ only sets the chunks apart.
    if (text === "" && (!chunk || chunk.endsFile || body[at + 1]?.startsWith("@@"))) continue;
    if (!chunk || chunk.endsFile || (text.startsWith("@@") && chunk.lines.length > 0)) {
      chunk = { anchors: [], lines: [] };
      chunks.push(chunk);
    }
    const line = hunkLine(text);
    if (text.trim() === "*** End of File") chunk.endsFile = true;
    else if (text.startsWith("@@")) chunk.anchors.push(text.replace(/^@@(?: -[\d,]+ \+[\d,]+ @@.*)?/, "").trim());
    else if (line) chunk.lines.push(line);
    else throw malformed("This line must start with a space, + or -, or with @@. Put one before it.", first + at);
  }
  if (chunks.length === 0 || chunks.some(({ lines }) => lines.length === 0)) {
    throw malformed("This update has a chunk with no lines. Give the lines to change, or leave it out.", first - 1);
  }
  return chunks;
}

function readSection(header: string, body: readonly string[], line: number): Section {
  const [, kind, name = ""] = SECTION.exec(header.trim()) ?? [];
  const path = name.trim();
  if (kind === "Update") {
    const moveTo = MOVE.exec(body[0]?.trim() ?? "")?.[1]?.trim();
    const skipped = moveTo ? 1 : 0;
    const isPureMove = moveTo && body.length === 1;
    return { kind, path, moveTo, chunks: isPureMove ? [] : readChunks(body.slice(skipped), line + 1 + skipped) };
  }
  if (kind === "Delete") {
    if (body.length > 0) throw malformed("No lines may follow *** Delete File. Remove them.", line + 1);
    return { kind, path };
  }
  if (kind === "Add") {
    const stray = body.findIndex((text) => text !== "" && !text.startsWith("+"));
    if (stray >= 0) throw malformed("Each line of a new file must start with +. Put one before it.", line + 1 + stray);
    return { kind, path, content: body.map((text) => `${text.slice(1)}\n`).join("") };
  }
  throw malformed("This line must be *** Add File:, *** Update File: or *** Delete File:, with a path.", line);
}

export function readSections(text: string): Section[] {
  const lines = text.split(/\r?\n/);
  const begin = lines.findIndex((line) => line.trim() === BEGIN_PATCH);
  const end = lines.findLastIndex((line) => line.trim() === END_PATCH);
  if (end < begin) throw malformed(`The patch is cut off: it has no ${END_PATCH}. Send the whole patch.`, begin + 1);
  const stray = lines.findIndex((line, at) => at > end && (SECTION.test(line) || isFileHeader(lines, at)));
  if (stray >= 0) throw malformed(`This change stands after ${END_PATCH}. Move it into the patch.`, stray + 1);
  const sections: Section[] = [];
  for (let at = begin + 1; at < end; ) {
    const start = at++;
    if (lines[start]?.trim() === "") continue;
    while (at < end && !isHeader(lines[at] ?? "")) at++;
    const body = lines.slice(start + 1, at);
    while (body.at(-1) === "") body.pop();
    sections.push(readSection(lines[start] ?? "", body, start + 1));
  }
  if (sections.length === 0) {
    throw malformed("The patch holds no section. Add, update or delete a file in it.", begin + 1);
  }
  return sections;
}
