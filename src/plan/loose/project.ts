// The files that a plan's fences are held against.
import { join, relative } from "node:path";
import { fromBytes } from "../../core/bytes.js";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { openToEdit } from "../../edit/text-file.js";
import { Files } from "../../workspace/files/files.js";
import { boundsOf } from "../../workspace/files/guard.js";
import { Overlay } from "../../workspace/files/overlay.js";
import { absentFiles } from "../../workspace/files/sparse.js";
import { gitError } from "../../workspace/git/git.js";
import type { Repository } from "../../workspace/git/repository.js";

/** All paths are from the working directory. */
export interface Project {
  /** The working directory, from the repository's root: empty, or with a slash at its end. */
  readonly prefix: string;
  /** Some tracked files are not checked out, and so cannot be searched. */
  readonly isSparse: boolean;
  tracked(): Promise<string[]>;
  /** The tracked text files that hold any of these texts. */
  holding(texts: readonly string[]): Promise<string[]>;
  /** The path that git knows for a typed one. Undefined if nothing is there. */
  find(typed: string): string | undefined;
  /** Undefined unless it is a file that could be edited. */
  text(path: string): string | undefined;
}

/** For a question whose refusal is an answer. The step that needs the same will say why. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return ignoreFsError(work);
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}

export async function projectOf(repo: Repository): Promise<Project> {
  const git = repo.git.with({}, { cwd: repo.cwd });
  const files = new Files(boundsOf(repo), new Overlay());
  return {
    prefix: repo.cwd === repo.root ? "" : `${relative(repo.root, repo.cwd)}/`,
    isSparse: (await absentFiles(repo, () => repo.git)).size > 0,
    tracked: () => git.list(["ls-files", "-z"]),
    async holding(texts) {
      if (texts.length === 0) return [];
      const args = ["grep", "-l", "-z", "-I", "-F", "--no-color", "--full-name", "--no-recurse-submodules", "-f", "-"];
      const { ok, stdout, stderr } = await git.attempt(args, { input: `${texts.join("\n")}\n` });
      if (!ok && /^fatal:/m.test(stderr)) throw gitError(args, stderr);
      const paths = new Set(fromBytes(stdout).split("\0").slice(0, -1));
      return [...paths].map((path) => relative(repo.cwd, join(repo.root, path)));
    },
    find: (typed) =>
      unlessRefused(() => {
        const file = files.resolve(typed);
        return files.find(file) && files.show(file);
      }),
    text: (path) => unlessRefused(() => openToEdit(files.read(files.resolve(`./${path}`)), path).text),
  };
}
