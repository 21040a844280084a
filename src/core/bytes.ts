// File names and diffs are bytes, and need not be UTF-8. To hold them in ordinary strings without loss, each stray
// byte becomes a lone surrogate from U+DC80 to U+DCFF, which no well-formed text has. Python does the same.
import { isUtf8 } from "node:buffer";

export const STRAY_BYTE = /[\udc80-\udcff]/u;
const STRAY_BYTES = /([\udc80-\udcff]+)/u;
const STRAY_OFFSET = 0xdc00;

export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const byte = bytes.readUInt8(at);
    const length = byte < 0x80 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
    if (length === 1 || isUtf8(bytes.subarray(at, at + length))) {
      at += length;
    } else {
      pieces.push(bytes.toString("utf8", start, at), String.fromCharCode(STRAY_OFFSET + byte));
      start = ++at;
    }
  }
  return pieces.join("") + bytes.toString("utf8", start);
}

export function toBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text);
  // Latin-1 keeps the low byte of each character, which is the stray byte.
  return Buffer.concat(text.split(STRAY_BYTES).map((piece, at) => Buffer.from(piece, at % 2 ? "latin1" : "utf8")));
}

/** A path as `node:fs` needs it. */
export function onDisk(path: string): string | Buffer {
  return path.isWellFormed() ? path : toBytes(path);
}

export const BOM = "\ufeff";

export const withoutBom = (text: string): string => text.replace(/^\ufeff+/, "");
