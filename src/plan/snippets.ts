// A fence that is not named for a file, but that the text around it means for one. Where it would go cannot be told.
import { hasPlaceholder } from "../edit/placeholders.js";
import { type Fence, openingOf } from "./fences.js";
import { isScript, isSurelyFile } from "./file-name.js";
import { isFileLine, isTitle, mentionsIn } from "./names.js";

const CHANGES =
  /\b(add|append|insert|put|paste|updated?|change|modify|modified|edit|replace|create|write|save|overwrite|becomes?|should look)\b|^\W*here(['’]s| is)|^\W*(\w+,? ){0,2}in \S+:\W*$/i;
const REPLACES =
  /^[\s#*`]*(replace( it| this| that| them)?( with| by)?|with( this)?|change (it |this )?to|continued)[\s*`]*:[\s*`]*$/i;
/** What a program takes or prints is no file. */
const SHOWS = /\b(output|prints?|error|traceback|usage|example|run|call(s|ed)? (it|like)|how|structure|layout)\b/i;
const LISTING = /^(text|txt|plaintext|console|output|log)$/;

/** For code with a comment in place of the rest, which may only explain the edits beside it. */
export const SOME_FILE = "some file";

/** As in `# app.py`, `// File: app.js (new)` and `<!-- index.html -->`, or alone before a doubled fence. */
function fileInFirstLine({ body: { lines } }: Fence): string | undefined {
  const [first = "", second] = lines.slice(Number(lines[0]?.startsWith("#!") ?? 0));
  const comment = /^(?:#|\/\/|--|\/\*|<!--) ?(?:(?:file|path)\w*: )?(\S+)(?: \(.*\))?(?: ?(?:\*\/|-->))?$/i;
  const name = comment.exec(first.slice(0, 400).trim())?.[1] ?? (openingOf(second) && first.trim());
  return name && isSurelyFile(name) ? name : undefined;
}

/** The files in the sentence above a fence, if it asks for a change, or else in a title that is at most one line further. */
function filesAbove([before = "", line = ""]: readonly string[]): string[] {
  const files = (text: string): string[] => mentionsIn(text).filter(isSurelyFile);
  if (SHOWS.test(line.replace(/`[^`]*`/g, "")) && !/\b(create|save|add|update)\b/i.test(line)) return [];
  if (files(line).length > 0) return CHANGES.test(line) || isTitle(line) ? files(line) : [];
  return isTitle(before) || isFileLine(before) ? files(before) : [];
}

const lastTwo = (above: readonly string[]): string[] => [above.at(-2) ?? "", above.at(-1) ?? ""];

/** For a shell's fence: the script that it may be the text of. Commands about a script name it. */
export function scriptOf(fence: Fence, above: readonly string[]): string | undefined {
  const { lines } = fence.body;
  const spokenOf = lines[0]?.startsWith("#!") ? mentionsIn(above.at(-1) ?? "") : [];
  const isNamed = (name: string): boolean => lines.some((line) => !/^\s*#/.test(line) && line.includes(name));
  return [fileInFirstLine(fence) ?? [], filesAbove(lastTwo(above)), spokenOf]
    .flat()
    .find((name) => isScript(name) && !isNamed(name));
}

/** For any other: the file that it is meant for, as far as that is said. */
export function destinationOf(fence: Fence, above: readonly string[]): string | undefined {
  // Cursor gives a part of a file as 12:15:app.js.
  const [inInfo] = /^\d+:\d+:/.test(fence.info) ? mentionsIn(fence.info) : [];
  const [spokenOf] = filesAbove(lastTwo(above)).filter(
    (name) => !LISTING.test(fence.tag) || !/\.(py|[jt]s|go|rs)$/.test(name),
  );
  const file = fileInFirstLine(fence) ?? inInfo ?? spokenOf;
  if (file || REPLACES.test(above.at(-1) ?? "")) return file ?? "the lines above it";
  return hasPlaceholder(fence.body.lines) ? SOME_FILE : undefined;
}
