// What looks like an edit, although no reader knows it. Passing it over would run half a plan.
import { INDENTED_DIFF, isIndentedHeader } from "../edit/patch/read-diff.js";
import type { Scan } from "./block.js";
import { isStepStart } from "./data/region.js";
import { isMarker } from "./markers.js";

export const RUNS_INTO_PROSE =
  "Prose runs into the plan, or separates these steps from it. Put the whole plan in one code fence, or set the " +
  "prose off with a blank line before and after the plan.";

const USE_KNOWN = "Write it as a SEARCH block, a unified diff, or a fence under its file's name.";

const EDIT_TAGS = [
  "write_to_file|replace_in_file|apply_diff|apply_patch|insert_content|search_and_replace|str_replace\\w*",
  "(?:edit|create|write|update|delete|append_to|new)_file|file_(?:edit|write|change)|(?:old|new)_str(?:ing)?|boltAction|antArtifact",
].join("|");
/** Not between words, as in a sentence about the tag. */
const EDIT_TAG = new RegExp(String.raw`(?:^\s*|(?<![\x60'"])(?=<[^<>]{1,500}>\s*(?:<|$)))</?(${EDIT_TAGS})[\s>]`, "i");
const FILE_TAG =
  /^\s*<(file|edit|change|write|code|content|artifact)\b[^>]{0,500}\s(path|name|title|file|file_?(?:name|path))=/i;
const TOOL_CALL =
  /^\s*<(?:invoke|function)\b[^>]{0,100}(edit|write|replace|patch|create)|"(?:old_str(?:ing)?|code_edit)"\s*:/i;
const OTHER_DIFF = /^(diff --(cc|combined) |\*{15}\n\*\*\* \d|\d+(,\d+)?[acd]\d+(,\d+)?\n[<>] )/;

/** The fault of a line that no reader has claimed, if it has one. */
export function strayEditAt(
  { source: { lines }, forced, isListing, fence, blocks }: Scan,
  at: number,
): string | undefined {
  const line = lines[at] ?? "";
  if (line === "") return undefined;
  const isSpareDivider = fence && line === "=======" && blocks.at(-1)?.kind === "search";
  if (isSpareDivider || isMarker(line.slice(0, 200).replace(/^(> )+|\\/g, ""))) {
    return (
      "This marker belongs to no whole SEARCH block. Write <<<<<<< SEARCH, ======= and >>>>>>> REPLACE, each alone " +
      "on its line."
    );
  }
  const tag = line.includes("<") && (EDIT_TAG.exec(line) ?? FILE_TAG.exec(line))?.[1];
  if (tag) return `This <${tag}> tag is no edit that agent-run can read where it stands. ${USE_KNOWN}`;
  if (TOOL_CALL.test(line)) return `This is a call of another program's tool. ${USE_KNOWN}`;
  if (/^\s*<execute_command>/.test(line)) return "This tag is not run. Put its command in a fence tagged sh.";
  if (/^\s*\*\*\* (Add|Delete|Update) File:/.test(line)) {
    return "This change stands outside *** Begin Patch and *** End Patch. Move it between them.";
  }
  if (isIndentedHeader(lines, at)) return INDENTED_DIFF;
  if (/^\s*@@ (-\d+[\d,]* \+\d|\.\.\. @@)/.test(line)) {
    return "This hunk names no file. Put the lines --- a/path and +++ b/path above it.";
  }
  if (/^[d*\d]/.test(line) && OTHER_DIFF.test(`${line}\n${lines[at + 1]}`)) {
    return "This diff is not a unified one. Make it with diff -u, or with git diff against one commit.";
  }
  return !isListing && forced !== "markdown" && isStepStart(lines, at) ? RUNS_INTO_PROSE : undefined;
}
