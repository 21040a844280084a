// Git LFS keeps a file's bytes outside git, and commits a pointer to them.
import { RunError } from "../../core/errors.js";

const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(([0-9a-f]{2})([0-9a-f]{2})[0-9a-f]{60})\n/;

/** In bytes. Git LFS takes nothing larger for a pointer. */
export const LARGEST_POINTER = 1024;

/** Where the bytes are, from the git folder, if a blob that starts with this text is a pointer. */
export function lfsObjectOf(text: string): string | undefined {
  const [, oid, first, second] = POINTER.exec(text) ?? [];
  return oid && `lfs/objects/${first}/${second}/${oid}`;
}

export const notDownloaded = (path: string): RunError =>
  new RunError(
    "incomplete-change",
    `${path} is in Git LFS and was not downloaded, so the plan would work on its pointer and not its content. Run ` +
      "git lfs pull first, or set lfs: true on actions/checkout.",
  );

/** The size of the file that a blob stands for. */
export function lfsSizeOf(text: string): number {
  return Number(lfsObjectOf(text) && /^size (\d+)$/m.exec(text)?.[1]) || text.length;
}
