// The part of a step's context that reaches files.
import { join, relative } from "node:path";
import { RunError } from "../../core/errors.js";
import type { Plan } from "../../plan/plan.js";
import type { StepContext } from "../../steps/action.js";
import { Files } from "../../workspace/files/files.js";
import type { Bounds } from "../../workspace/files/guard.js";
import { Overlay } from "../../workspace/files/overlay.js";
import type { Git } from "../../workspace/git/git.js";
import type { Repository } from "../../workspace/git/repository.js";
import { asUser, type User } from "../../workspace/user.js";

export type FileAccess = Pick<StepContext, "withFiles" | "unignoredFiles">;

export const boundsOf = ({ cwd, gitDir }: Repository, plan?: Plan): Bounds => ({
  cwd,
  gitDir,
  isRooted: plan?.format === "teddy",
});

export interface Access {
  readonly root: string;
  readonly bounds: Bounds;
  readonly git: Git;
  readonly user?: User;
  /** Makes the writes of a step that has some. */
  readonly write?: (files: Files) => void;
}

export function fileAccess({ root, bounds, git, user, write }: Access): FileAccess {
  return {
    withFiles: (work) =>
      asUser(user, () => {
        const files = new Files(bounds, new Overlay());
        const value = work(files);
        if (files.writes.length > 0) write?.(files);
        return value;
      }),
    async unignoredFiles(folder) {
      const pathspec = `:(literal)${relative(root, folder) || "."}`;
      const paths = await git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", pathspec]);
      return [...new Set(paths)].sort().map((path) => join(root, path));
    },
  };
}

/** The folder that a command's `cwd` names. */
export function folderFor({ withFiles }: FileAccess, cwd = "."): string {
  return withFiles((files) => {
    const folder = files.resolve(cwd);
    if (files.find(folder)?.kind === "folder") return folder;
    throw new RunError(
      "file-not-found",
      `The command's folder ${cwd} does not exist. Check cwd, or make it in an earlier step.`,
    );
  });
}
