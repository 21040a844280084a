// Git LFS keeps a file's bytes outside git, and commits a pointer to them.
import { type Git, terminated } from "./git.js";

const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(([0-9a-f]{2})([0-9a-f]{2})[0-9a-f]{60})\n/;

/** Where the bytes are, from the git folder, if a blob that starts with this text is a pointer. */
export function lfsObjectOf(text: string): string | undefined {
  const [, oid, first, second] = POINTER.exec(text) ?? [];
  return oid && `lfs/objects/${first}/${second}/${oid}`;
}

/** The size of the file that a blob stands for. */
export function lfsSizeOf(text: string): number {
  return Number(lfsObjectOf(text) && /^size (\d+)$/m.exec(text)?.[1]) || text.length;
}

/** Those of the paths that the work tree's attributes give to LFS. */
export async function lfsPaths(git: Git, paths: readonly string[]): Promise<string[]> {
  const items = await git.list(["check-attr", "-z", "--stdin", "filter"], { input: terminated(paths) });
  return items.filter((_, at) => at % 3 === 0 && items[at + 2] === "lfs");
}
