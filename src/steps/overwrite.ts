// New content for a file that is there. A plan's text has no say in line ends or a BOM, so the file keeps its own.
import { isAscii, isUtf8 } from "node:buffer";
import { BOM } from "../core/bytes.js";
import { decodeText, encodeText, lineEndOf } from "../edit/text-file.js";
import type { Files } from "../workspace/files/files.js";

export function inFormOf(files: Files, file: string, content: string, warn: (warning: string) => void): Buffer {
  const [name, head] = [files.show(file), files.head(file)];
  // The head may end inside a character.
  const lines = head.subarray(0, head.includes(0) ? head.length : head.lastIndexOf("\n") + 1 || head.length);
  const old = decodeText(lines);
  if (old.text.includes("\0")) return Buffer.from(content);
  if (!isUtf8(lines) && !old.hasBom && !isAscii(Buffer.from(content))) warn(`${name} was not UTF-8, and now is.`);
  const text = content.includes("\r")
    ? content
    : content.replaceAll("\n", lineEndOf(old.text) === "\r\n" ? "\r\n" : "\n");
  const bytes = old.hasBom && !text.startsWith(BOM) ? encodeText(old, text, name, warn) : Buffer.from(text);
  if (files.holds(file, bytes) && !bytes.equals(Buffer.from(content))) {
    warn(`${name} keeps its line ends and BOM, so it has not changed. To be rid of them, delete it first.`);
  }
  return bytes;
}
