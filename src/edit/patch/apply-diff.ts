// One file's part of a unified diff, applied to that file's bytes.
import { createHash } from "node:crypto";
import { BOM, fromBytes, STRAY_BYTE, toBytes } from "../../core/bytes.js";
import { EXACT } from "../line-match.js";
import { decodeToEdit, encodeText, isWide } from "../text-file.js";
import { applyBinary } from "./binary.js";
import { doesNotFit, type HunkLine, oldText, PatchTarget, type Placed, someLine } from "./hunk.js";
import type { FileDiff } from "./read-diff.js";
import type { Hunk } from "./read-hunk.js";

const MAX_PLACES = 10;

function place(target: PatchTarget, { line, lines }: Hunk, number: number): Placed {
  const { finder, name } = target;
  const wanted = oldText(lines);
  if (wanted.length === 0) {
    // With no old lines, the number is that of the line before.
    const start = finder.lines.length === 0 ? 0 : line;
    if (start !== undefined && start <= finder.lines.length) return { start, lines };
    throw doesNotFit(`Hunk ${number} has no context, so it has no place in ${name}. Add the lines around it.`);
  }
  if (line && wanted.every((text, at) => finder.lines.at(line - 1 + at) === text)) return { start: line - 1, lines };
  const starts: number[] = [];
  for (const each of finder.on(EXACT, wanted)) if (starts.push(each) === MAX_PLACES) break;
  const [start] = starts;
  if (start === undefined) throw target.missing(`Hunk ${number}`, wanted);
  if (starts.length === 1) return { start, lines };
  const places = starts.map((each) => each + 1).join(", ") + (starts.length === MAX_PLACES ? ", if not more" : "");
  throw doesNotFit(`Hunk ${number} fits ${name} at lines ${places}. Give it the right line number, or more context.`);
}

function applyHunks(text: string, { hunks, path }: FileDiff): string {
  const target = new PatchTarget(text, path);
  return target.apply(hunks.map((hunk, at) => place(target, hunk, at + 1)));
}

function hasBlobName(bytes: Buffer, name: string): boolean {
  if (/^0+$/.test(name)) return bytes.length === 0;
  const hash = (algorithm: string): string =>
    createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  return hash("sha1").startsWith(name) || hash("sha256").startsWith(name);
}

export function applyDiff(old: Buffer, diff: FileDiff, warn: (warning: string) => void): Buffer {
  const { path, hunks, binary, blobs } = diff;
  if (diff.lacksData) {
    throw doesNotFit(`The diff only says that the binary file ${path} differs. Make it with git diff --binary.`);
  }
  if (binary) {
    if (!blobs || hasBlobName(old, blobs[0])) return applyBinary(old, binary, path);
    throw doesNotFit(`${path} is not the file that the binary patch was made from. Make the patch again.`);
  }
  if (hunks.length === 0) return old;
  const has = (test: (line: HunkLine) => boolean): boolean => hunks.some(({ lines }) => someLine(lines, test));
  const file = decodeToEdit(
    old,
    path,
    has(({ text }) => isWide(text)),
  );
  // A diff that a tool made shows the file's very bytes, its BOM too. One that was typed shows its characters.
  const showsBytes =
    has(({ text }) => STRAY_BYTE.test(text)) ||
    (file.hasBom && has(({ sign, text }) => sign !== "+" && text.startsWith(BOM))) ||
    (file.encoding === "latin1" && blobs !== undefined && hasBlobName(old, blobs[0]));
  if (showsBytes) return toBytes(applyHunks(fromBytes(old), diff));
  return encodeText(file, applyHunks(file.text, diff), path, warn);
}
