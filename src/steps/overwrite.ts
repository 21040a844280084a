// New content for a file that is there. A plan's text has little say in line ends or a BOM, so the file keeps its own.
import { isAscii, isUtf8 } from "node:buffer";
import { BOM, withoutBom } from "../core/bytes.js";
import { lineEndOf } from "../edit/lines.js";
import { refuseWideEncoding } from "../edit/text-file.js";
import type { Files } from "../workspace/files/files.js";
import { lfsObjectOf } from "../workspace/git/lfs.js";

const endsIn = (text: string): string =>
  [/\r\n/, /(?<!\r)\n/, /\r(?!\n)/].map((end) => Number(end.test(text))).join("");

/** The bytes to write over a file. */
export function overwriting(files: Files, file: string, content: string, warn: (warning: string) => void): Buffer {
  const name = files.show(file);
  if (files.find(file)?.isAbsent) warn(`${name} was not checked out, so its line ends and BOM could not be kept.`);
  if (!files.hasContent(file)) return Buffer.from(content);
  const head = files.head(file);
  refuseWideEncoding(head, name);
  // The head may end inside a character.
  const lines = head.subarray(0, head.lastIndexOf("\n") + 1 || head.length);
  const old = lines.toString();
  if (head.includes(0) || lfsObjectOf(old)) return Buffer.from(content);
  if (!isUtf8(lines) && !isAscii(Buffer.from(content))) warn(`${name} was not UTF-8, and now is.`);
  const text = content.includes("\r") ? content : content.replaceAll("\n", lineEndOf(old));
  const ends = [old, text].map(endsIn);
  if (!ends.includes("000") && ends[0] !== ends[1]) warn(`${name} has other line ends now than it had.`);
  const bytes = Buffer.from(old.startsWith(BOM) ? BOM + withoutBom(text) : text);
  if (files.holds(file, bytes) && !bytes.equals(Buffer.from(content))) {
    warn(`${name} keeps its line ends and BOM, so it has not changed. To be rid of them, delete it first.`);
  }
  return bytes;
}
