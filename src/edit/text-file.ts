// A file that is being edited. Its bytes stay as they are, and what a plan adds is UTF-8.
import { isUtf8 } from "node:buffer";
import { BOM } from "../core/bytes.js";
import { RunError } from "../core/errors.js";

export interface TextFile {
  /** Without the BOM. In a file that is not UTF-8, each character is one byte. */
  readonly text: string;
  readonly isUtf8: boolean;
  readonly hasBom: boolean;
}

const LARGEST_MIB = 50;

const convertIt = (name: string, cause: string): RunError =>
  new RunError("file-error", `${name} is not UTF-8, and ${cause}. Convert the file to UTF-8 first, or use a command.`);

/** In UTF-16 and UTF-32 even ASCII has zero bytes, so no text of a plan can go there. */
export function refuseWideEncoding(bytes: Buffer, name: string): void {
  if (/^(\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0])/.test(bytes.toString("latin1", 0, 4)))
    throw convertIt(name, "an edit would break its characters");
}

/** Loses nothing: `editedBytes` gives the same bytes back. */
export function openToEdit(bytes: Buffer, name: string): TextFile {
  if (bytes.length > LARGEST_MIB << 20)
    throw new RunError("limit-exceeded", `${name} is over ${LARGEST_MIB} MiB, too large to edit. Use a command.`);
  refuseWideEncoding(bytes, name);
  if (!isUtf8(bytes)) return { text: bytes.toString("latin1"), isUtf8: false, hasBom: false };
  const hasBom = bytes.toString("utf8", 0, 3) === BOM;
  return { text: bytes.toString("utf8", hasBom ? 3 : 0), isUtf8: true, hasBom };
}

/**
 * Whether a byte beyond ASCII is new, or has another byte after it than it had. In Shift JIS or GBK the two are one
 * character, unless the second is below the digits.
 */
function hasNewPair(text: string, old: string): boolean {
  const spare = new Int32Array(1 << 16);
  const pairAt = (each: string, at: number): number =>
    (each.charCodeAt(at) << 8) | (each.charCodeAt(at + 1) >= 0x30 ? each.charCodeAt(at + 1) : 0);
  for (let at = 0; at < old.length; at++) spare[pairAt(old, at)] = (spare[pairAt(old, at)] ?? 0) + 1;
  for (let at = 0; at < text.length; at++) {
    const pair = pairAt(text, at);
    if (pair < 0x8000) continue;
    if (!spare[pair]) return true;
    spare[pair]--;
  }
  return false;
}

/** The file with its new text. */
export function editedBytes(old: TextFile, text: string, name: string): Buffer {
  if (old.isUtf8) return Buffer.from(old.hasBom ? BOM + text : text);
  if (/[^\0-\xff]/.test(text) || hasNewPair(text, old.text))
    throw convertIt(name, "the edit would add a character beyond ASCII, or break one");
  return Buffer.from(text, "latin1");
}
