// A unified diff, bare or in a mail. Prose may stand between its files, so it runs until another block begins.
import { toRunError } from "../../core/errors.js";
import { beginsFile, endOfFileDiff, isNotice } from "../../edit/patch/read-diff.js";
import type { Reader } from "../block.js";
import { type Draft, patchStep } from "../draft.js";
import { lineOf } from "../fences.js";
import { invalid, withAuthors } from "../plan.js";
import { textOf } from "../source-text.js";
import { beginsMail, type Mail, readMail } from "./mail.js";

/** What diff prints before a file's header, or in place of one. */
const isLeadIn = (line = ""): boolean => line.startsWith("diff -") || isNotice(line);

export const beginsDiff = (lines: readonly string[], at: number): boolean =>
  beginsMail(lines[at]) || beginsFile(lines, at) || isLeadIn(lines[at]);

export const diff: Reader = ({ source, fence, blocks, problems, last }) => {
  const { lines, rawLines, firstLine, isFenced } = source;
  /** How many blocks there were when the last diff had been added. */
  let open: number | undefined;

  const add = (line: number, start: number, { end, hasDiff = true, ...mail }: Partial<Mail> = {}): void => {
    const index = blocks.length;
    const read = (): Draft => {
      const next = blocks[index + 1];
      const until = next && (next.fence && next.fence !== fence ? lineOf(next.fence) : next.line) - firstLine;
      // A fence's marks tell the step that its text was not cut off.
      const text = textOf(rawLines.slice(start, until)) + (until && !beginsMail(lines[until]) ? "```\n" : "");
      const step = {
        node: patchStep(text, firstLine + start, !isFenced).node,
        dialect: { mayBeCutOff: !isFenced, endsOpen: !next && source.endsOpen && lines.at(-1)?.startsWith("+") },
        message: mail.title && withAuthors(`${mail.title}\n\n${mail.description ?? ""}`, mail.authors),
      };
      return { format: "diff", ...mail, steps: hasDiff ? [step] : [] };
    };
    blocks.push({ kind: "patch", line: firstLine + line, fence, holdsCommandsBack: !fence, read });
    open = hasDiff ? blocks.length : undefined;
    last.path = undefined;
  };

  return (at) => {
    if (beginsMail(lines[at])) {
      const mail = readMail(source, at);
      add(at, mail.end, mail);
      return mail.end;
    }
    // git show indents a commit's message, which may quote a diff.
    if (!open && /^commit [0-9a-f]{40}/.test(lines[at] ?? "")) {
      let end = at + 1;
      while (/^(\w+: | {4}|$)/.test(lines[end] ?? "\n")) end++;
      if (beginsFile(lines, end)) return end;
    }
    const goesOn = open === blocks.length;
    if (!beginsFile(lines, at) && !(goesOn && lines[at]?.startsWith("@@"))) return undefined;
    let start = at;
    while (!goesOn && isLeadIn(lines[start - 1])) start--;
    if (!goesOn) add(start, start);
    try {
      return endOfFileDiff(lines, at, !isFenced);
    } catch (thrown) {
      const { message, place } = toRunError(thrown);
      problems.push(invalid(message, firstLine + (place.line ?? 1) - 1));
      return lines.length;
    }
  };
};
