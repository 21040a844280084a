// A unified diff, or a series of mails from `git format-patch`.
import { some } from "../../core/text.js";
import { isFileHeader } from "../../edit/patch/read-hunk.js";
import { type Draft, type DraftStep, patchStep, type TextFormat } from "../draft.js";
import { fencesAfter, notRunWarning } from "../fences.js";
import { type SourceText, textOf } from "../source-text.js";

const MAIL = /^From [0-9a-f]{40,64} /;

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

function readMail(lines: readonly string[]): { title?: string; description?: string; patch: number } {
  const body = lines.indexOf("");
  const headers = lines
    .slice(0, body)
    .join("\n")
    .replace(/\n[ \t]+/g, " ");
  const title = /^Subject: *(.*)$/m
    .exec(headers)?.[1]
    ?.replace(/\?= +=\?/g, "?==?")
    .replace(/=\?([\w-]+)\?([qb])\?([^?]*)\?=/gi, decodeWord)
    .replace(/^\[[^\]]*PATCH[^\]]*\] */, "");
  // The message may quote a diff. The patch comes after the diffstat, if there is one.
  const stat = lines.findIndex((line) => /^ \d+ files? changed(,|$)/.test(line));
  const patch = lines.findIndex((line, at) => at > stat && (line.startsWith("diff --git ") || isFileHeader(lines, at)));
  const message = lines.slice(body, Math.max(patch, body));
  const description =
    message
      .slice(0, message.includes("---") ? message.indexOf("---") : undefined)
      .join("\n")
      .trim() || undefined;
  return { title, description, patch };
}

function read(source: SourceText, start: number): Draft {
  const { lines, rawLines, firstLine, isFenced } = source;
  const step = (from: number, to: number): DraftStep =>
    patchStep(textOf(rawLines.slice(from, to)), firstLine + from, !isFenced);
  if (!MAIL.test(lines[start] ?? "")) {
    const warnings = fencesAfter(source, start)
      .filter(({ body }) => !body.lines.some((line) => line.startsWith("@@")))
      .map(notRunWarning);
    const unlisted = lines.filter((line) => /^Only in .*: /.test(line));
    if (unlisted.length > 0) {
      warnings.push(`The diff has no content for these, so make it with diff -N: ${some(unlisted)}`);
    }
    return { format: "diff", steps: [step(start, lines.length)], warnings };
  }

  const starts = lines.flatMap((line, at) => (at >= start && MAIL.test(line) ? at : []));
  const mails = starts.map((from, at) => {
    const to = starts[at + 1] ?? lines.length;
    return { ...readMail(lines.slice(from, to)), from, to };
  });
  // A cover letter has no patch. A last mail that has none was cut off, and its step says so.
  const steps = mails
    .filter(({ patch }, at) => patch >= 0 || at === mails.length - 1)
    .map(({ from, to, patch }) => step(from + Math.max(patch, 0), to));
  return {
    format: "diff",
    title: mails[0]?.title,
    description: mails.length === 1 ? mails[0]?.description : undefined,
    steps,
  };
}

export const diff: TextFormat = {
  name: "diff",
  begins: (lines, at) =>
    MAIL.test(lines[at] ?? "") || !!lines[at]?.startsWith("diff --git ") || isFileHeader(lines, at),
  read,
};
