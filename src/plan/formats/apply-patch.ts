// "*** Begin Patch" blocks, as OpenAI's models write them.
import { BEGIN_PATCH, END_PATCH } from "../../edit/patch/read-sections.js";
import type { Reader } from "../block.js";
import { type Draft, patchStep } from "../draft.js";
import { invalid } from "../plan.js";
import { textOf } from "../source-text.js";

export const applyPatch: Reader =
  ({ source: { lines, firstLine }, fence, blocks, problems, last }) =>
  (at) => {
    if (lines[at]?.trim() !== BEGIN_PATCH) return undefined;
    if (/\bcd\s.*apply_?patch/.test(lines[at - 1] ?? "")) {
      const message =
        "A cd before apply_patch is not run. Leave it out, and give the paths from the working directory.";
      problems.push(invalid(message, firstLine + at - 1));
    }
    // Either line may be context if it is indented.
    let [end, next] = [0, at + 1];
    for (; next < lines.length && lines[next]?.trimEnd() !== BEGIN_PATCH; next++) {
      if (lines[next]?.trim() === END_PATCH) end = next + 1;
      if (lines[next]?.trimEnd() === END_PATCH) break;
    }
    end ||= next;
    const read = (): Draft => {
      const rest = fence ? lines.slice(end, end + 20).filter((line) => line.trim()) : [];
      // The first line ends the here-document of `apply_patch <<EOF`.
      const command = rest.some((line) => line.includes(BEGIN_PATCH)) ? undefined : rest[1];
      return {
        format: "apply-patch",
        steps: [patchStep(textOf(lines.slice(at, end)), firstLine + at, false)],
        warnings: command ? [`What follows the patch in its fence was not run: ${command.trim()}`] : [],
      };
    };
    blocks.push({ kind: "patch", line: firstLine + at, fence, read });
    last.path = undefined;
    return end;
  };
