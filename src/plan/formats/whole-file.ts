// A fence under its file's name.

import { escapeRegExp } from "../../core/text.js";
import { BEGIN_PATCH } from "../../edit/patch/read-sections.js";
import type { Block, Scan } from "../block.js";
import { holdsSteps } from "../data/region.js";
import { type Draft, draftStep, patchStep } from "../draft.js";
import { endedEarly, type Fence, lineOf, openingOf, opensFence } from "../fences.js";
import { isMarker } from "../markers.js";
import { type FileName, isFileLine } from "../names.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";
import { beginsDiff } from "./diff.js";
import { opensEditTag } from "./edit-tags.js";
import { holdsCommands } from "./shell.js";
import { isTeddyPlan } from "./teddy-markdown.js";

const isDocument = (path: string): boolean => /\.(mdx?|markdown|rst|txt)$/i.test(path);

/** Whether a fence holds a change to its file or a plan, and not the file itself. */
function holdsChange({ body: { lines }, tag }: Fence, path: string): boolean {
  const start = lines.findIndex((line) => line.trim());
  const head = lines
    .slice(start, start + 20)
    .filter((line) => line.trim())
    .slice(0, 4);
  const marker = head.findIndex(isMarker);
  // A document may well show a block near its start.
  const isLeadIn = (line: string): boolean => !isDocument(path) || opensFence(line) || isFileLine(line);
  return (
    (marker >= 0 && head.slice(0, marker).every(isLeadIn)) ||
    /^(diff|patch)$/.test(tag) ||
    (beginsDiff(lines, start) && !/\.(sh|bash)$/.test(path)) ||
    head.slice(0, 2).some((line) => line.trim() === BEGIN_PATCH) ||
    opensEditTag(head[0]) ||
    holdsSteps(lines, /plan/i.test(path)) ||
    isTeddyPlan(lines)
  );
}

/** Whether the name only tells what the fence is about: a file that its commands write, or a function that it shows. */
function isSubject(fence: Fence, path: string): boolean {
  const [name, member] = [escapeRegExp(path), escapeRegExp(path.slice(path.lastIndexOf(".") + 1))];
  const use = holdsCommands(fence)
    ? `^[^#]*(>|\\b(tee|touch|cp|mv|curl|wget)\\b[^|;]*\\s)\\s*["']?(\\./)?${name}["']?(\\s|$)`
    : !path.includes("/") && `\\b${name}\\(|\\b(def|function|func|fn) ${member}\\(`;
  const pattern = use && new RegExp(use);
  return !!pattern && fence.body.lines.some((line) => line.length < 2000 && pattern.test(line));
}

/** In a document, a bare fence that seems to end it may open a listing. Then text follows at once, and another. */
function refuseHalfDocument({ lines, firstLine }: SourceText, { end, marks }: Fence): void {
  let next = end;
  while (next < lines.length && !opensFence(lines[next])) next++;
  const opening = openingOf(lines[next]);
  const isBare = opening?.marks === marks && opening.info === "";
  if (isBare && lines[end]?.trim() && lines[next - 1]?.trim() && !isFileLine(lines[next - 1] ?? "")) {
    throw endedEarly(firstLine + end - 1);
  }
}

/** Hunks need no header under their file's name. */
function hunksOf(fence: Fence, path: string): Block | undefined {
  const { lines, rawLines, firstLine } = fence.body;
  const hasHunk = !!lines.find((line) => line.trim())?.startsWith("@@ ");
  const isDiff = hasHunk || (/^(diff|patch)$/.test(fence.tag) && lines.some((line) => /^[-+]/.test(line)));
  if (!isDiff || lines.some((line, at) => beginsDiff(lines, at) || isMarker(line) || line === BEGIN_PATCH))
    return undefined;
  const header = [`--- a/${path}`, `+++ b/${path}`, ...(hasHunk ? [] : ["@@"])];
  const text = textOf([...header, ...(rawLines.every((line) => line.endsWith("\r")) ? lines : rawLines)]);
  const read = (): Draft => {
    const { node, dialect } = patchStep(text, firstLine - header.length, false);
    return { format: "diff", steps: [{ node: { ...node, line: firstLine }, dialect }] };
  };
  return { kind: "patch", line: firstLine, fence, read };
}

/** Undefined if the fence is not the content of the file that it is named for. */
export function namedBlock(
  { source, forced, last }: Scan,
  fence: Fence,
  names: readonly FileName[],
): Block | undefined {
  const [name, other] = names;
  if (!name || isSubject(fence, name.path) || (name.isDoubtful && holdsCommands(fence))) return undefined;
  const { path } = name;
  const line = lineOf(fence);
  const hunks = hunksOf(fence, path);
  if (!hunks && holdsChange(fence, path)) return undefined;
  if (other) throw invalid(`This fence is named both ${path} and ${other.path}. Keep one name.`, line);
  if (name.isDoubtful) {
    throw invalid(`"${path}" may be a file's name or a title. Put "File: " before a name. Reword a title.`, line);
  }
  last.path = path;
  if (hunks) return hunks;
  if (isDocument(path) || /^(md|markdown)$/.test(fence.tag)) refuseHalfDocument(source, fence);
  const read = (): Draft => {
    const keys = { action: "create", path, content: textOf(fence.body.lines), overwrite: forced === "whole-file" };
    return { format: "whole-file", steps: [draftStep(keys, line, { mayBeSnippet: true, textLine: line + 1 })] };
  };
  return { kind: "file", line, fence, read };
}
