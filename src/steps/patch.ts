import { fromBytes, toBytes } from "../core/bytes.js";
import { some } from "../core/text.js";
import { applyChunks } from "../edit/patch/apply-chunks.js";
import { applyDiff } from "../edit/patch/apply-diff.js";
import { doesNotFit } from "../edit/patch/hunk.js";
import { type FileDiff, readDiff } from "../edit/patch/read-diff.js";
import { BEGIN_PATCH, readSections, type Section } from "../edit/patch/read-sections.js";
import { decodeToEdit, encodeText, isWide } from "../edit/text-file.js";
import type { Files } from "../workspace/files/files.js";
import { defineAction, type Operation, type StepContext } from "./action.js";
import { described, someText } from "./keys.js";
import { overwriting } from "./overwrite.js";

const LINK = "120000";

type Warn = StepContext["warn"];

interface Original {
  readonly file: string;
  readonly bytes: Buffer;
  readonly isLink: boolean;
  readonly mode?: number;
}

/** To a patch, a link is a file that holds its target. */
function original(files: Files, path: string, end: "target" | "link"): Original {
  const file = files.resolve(path, end);
  const node = files.find(file);
  if (node?.kind === "link") return { file, bytes: toBytes(files.linkTarget(file)), isLink: true };
  if (node?.kind === "file") return { file, bytes: files.read(file), isLink: false, mode: node.mode };
  throw doesNotFit(`The patch changes ${path}, which ${node ? "is not a file" : "does not exist"}. Check the path.`);
}

function writeDiff(files: Files, diff: FileDiff, source: Original | undefined, warn: Warn): void {
  const { path, kind, mode } = diff;
  const file = files.resolve(path, kind === "change" && mode !== LINK ? "target" : "link");
  const showsAll = diff.hunks.length > 0 && diff.hunks.every(({ line }) => line === 0);
  const isNew = kind !== "change" || (!files.find(file) && showsAll);
  const old = isNew ? source : original(files, path, mode === LINK ? "link" : "target");
  const bytes = applyDiff(old?.bytes ?? Buffer.alloc(0), diff, warn);
  if (showsAll && !isNew && old?.bytes.length) {
    warn(`The diff takes ${path} to be empty, and it is not. The new lines were put before the old ones.`);
  }
  const present = isNew ? files.find(file) : undefined;
  if (present && (present.kind === "folder" || !original(files, path, "link").bytes.equals(bytes))) {
    throw doesNotFit(`The patch makes ${path}, which exists with other content. Make it a change to that file.`);
  }
  if (present) files.claimed.push(file);
  if (mode ? mode === LINK : old?.isLink) files.link(file, fromBytes(bytes));
  else files.write(file, bytes, { mode: old?.mode, executable: diff.setsMode ? mode?.endsWith("755") : undefined });
}

/** As in git, renames and copies start from the files as they were, and what goes makes room for what comes. */
function applyDiffs(files: Files, diffs: readonly FileDiff[], warn: Warn): void {
  const submodule = diffs.find(({ mode }) => mode === "160000");
  if (submodule) throw doesNotFit(`The patch changes the submodule ${submodule.path}. Do that with a git command.`);
  const sources = diffs.map(({ kind, from, path }) =>
    from !== undefined || kind === "delete" ? original(files, from ?? path, "link") : undefined,
  );
  for (const [at, diff] of diffs.entries()) {
    const source = sources[at];
    if (!source || diff.kind === "copy" || !files.find(source.file)) continue;
    const showsContent = diff.hunks.length > 0 || diff.binary || diff.lacksData;
    if (diff.kind === "delete" && showsContent && applyDiff(source.bytes, diff, warn).length > 0) {
      throw doesNotFit(
        `The patch deletes ${diff.path}, which has more in it than the patch shows. Make the patch again.`,
      );
    }
    files.remove(source.file);
    files.removeEmptyAbove(source.file);
  }
  for (const [at, diff] of diffs.entries()) if (diff.kind !== "delete") writeDiff(files, diff, sources[at], warn);
}

function applySection(files: Files, section: Section, warn: Warn): void {
  const { path } = section;
  if (section.kind === "Add") {
    const file = files.resolve(path);
    const bytes =
      files.find(file)?.kind === "file" ? overwriting(files, file, { ...section, warn }) : Buffer.from(section.content);
    if (files.holds(file, bytes)) return void files.claimed.push(file);
    if (files.find(file)) warn(`Add File has replaced ${path}, which was there.`);
    files.write(file, bytes);
  } else if (section.kind === "Delete") files.remove(original(files, path, "link").file);
  else {
    const { file, bytes, mode } = original(files, path, "target");
    const old = decodeToEdit(
      bytes,
      path,
      section.chunks.some(({ lines }) => lines.some(({ text }) => isWide(text))),
    );
    const text = applyChunks(old.text, section.chunks, path, warn);
    const target = section.moveTo ? files.resolve(section.moveTo) : file;
    if (target !== file && files.find(target)) warn(`Move to has replaced ${section.moveTo}, which was there.`);
    if (target !== file) files.remove(files.resolve(path, "link"));
    files.write(target, encodeText(old, text, path, warn), { mode });
  }
}

export const patch = defineAction({
  name: "patch",
  description:
    "Applies a unified diff, or a *** Begin Patch block, to one or more files: all of it or none. Wrong line numbers " +
    "are fine where the context matches in one place.",
  effect: "writes",
  keys: { diff: described(someText, "The patch's text, with paths from the working directory.") },
  prepare: ({ diff }, { mayBeCutOff = false, endsOpen }): Operation => {
    const opening = /^[ \t]*\*\*\* Begin Patch[ \t\r]*$|^diff --git |^--- /m.exec(diff)?.[0].trim();
    const sections = opening === BEGIN_PATCH ? readSections(diff) : [];
    const diffs = opening === BEGIN_PATCH ? [] : readDiff(diff, mayBeCutOff);
    Object.assign(diffs.at(-1) ?? {}, { endsOpen });
    const paths = [...sections, ...diffs].map(({ path }) => path);
    return {
      target: some(new Set(paths), 3),
      paths,
      run: ({ withFiles, warn }) =>
        withFiles((files) => {
          applyDiffs(files, diffs, warn);
          for (const section of sections) applySection(files, section, warn);
        }),
    };
  },
});
