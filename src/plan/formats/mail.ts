// The part of a mail from `git format-patch` that stands before its diff.
import { beginsFile } from "../../edit/patch/read-diff.js";
import { invalid } from "../plan.js";
import type { SourceText } from "../source-text.js";

export const beginsMail = (line: string | undefined): boolean => /^From [0-9a-f]{40,64} /.test(line ?? "");

export interface Mail {
  readonly title?: string;
  readonly description?: string;
  /** `Name <address>` */
  readonly authors: readonly string[];
  /** The index of its diff's first line, or if it has none, of the next mail's. */
  readonly end: number;
  readonly hasDiff: boolean;
}

function decodeWord(word: string, charset: string, encoding: string, text: string): string {
  const unquote = (): string =>
    text.replaceAll("_", " ").replace(/=([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const bytes = /b/i.test(encoding) ? Buffer.from(text, "base64") : Buffer.from(unquote(), "latin1");
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return word; // As RFC 2047 has it for a charset that is not known.
  }
}

const headerIn = (headers: string, name: string): string | undefined =>
  new RegExp(`^${name}: *(.*)$`, "m")
    .exec(headers)?.[1]
    ?.replace(/\?= +=\?/g, "?==?")
    .replace(/=\?([\w-]+)\?([qb])\?([^?]*)\?=/gi, decodeWord)
    .replace(/\s+/g, " ")
    .trim();

/** The index of a diffstat's last line. In a hunk, such a line is context, and no empty line follows. */
function diffstatIn(lines: readonly string[]): number {
  return lines.findIndex((line, at) => {
    if (!/^ \d+ files? changed(,|$)/.test(line) || !/^ .* \| /.test(lines[at - 1] ?? "")) return false;
    let next = at + 1;
    while (/^ (create|delete|rename|copy|mode|rewrite) /.test(lines[next] ?? "")) next++;
    return lines[next] === "";
  });
}

export function readMail({ lines: all, firstLine }: SourceText, start: number): Mail {
  let next = start + 1;
  while (next < all.length && !beginsMail(all[next])) next++;
  const lines = all.slice(start, next);
  const body = Math.max(lines.indexOf(""), 0);
  const headers = lines
    .slice(0, body)
    .join("\n")
    .replace(/\n[ \t]+/g, " ");
  if (/^Content-Transfer-Encoding: *(quoted-printable|base64)/im.test(headers)) {
    throw invalid("This mail is encoded for transfer. Send it as git format-patch wrote it.", firstLine + start);
  }
  const subject = headerIn(headers, "Subject") ?? "";
  // The message may quote a diff, and a cover letter may show how the series has changed.
  const stat = diffstatIn(lines);
  const first = lines.findIndex((_, at) => at > stat && beginsFile(lines, at));
  const isCoverLetter =
    /^\[[^\]]* 0+\/\d+\]/.test(subject) && lines.slice(0, first).some((line) => /^Interdiff\b/.test(line));
  const diff = isCoverLetter ? -1 : first;
  if (diff < 0 && next === all.length) {
    throw invalid("The plan is cut off: this mail has no diff. Send the whole mail.", firstLine + start);
  }
  const message = lines.slice(body, diff < 0 ? undefined : diff);
  const rule = message.findLastIndex((line, at) => line === "---" && (stat < 0 || body + at < stat));
  const text = message
    .slice(0, rule < 0 ? undefined : rule)
    .join("\n")
    .trim();
  // With --from, the author stands at the start of the message.
  const [inBody = "", author = headerIn(headers, "From")] = /^From: (.*<.*>)(?:\n|$)/.exec(text) ?? [];
  const title = subject.replace(/^\[[^\]]*PATCH[^\]]*\] */, "");
  return {
    title: title === "*** SUBJECT HERE ***" ? undefined : title,
    description: text.slice(inBody.length).trim() || undefined,
    authors: author && diff >= 0 ? [author.replace(/^"(.*)" </, "$1 <")] : [],
    end: diff < 0 ? next : start + diff,
    hasDiff: diff >= 0,
  };
}
