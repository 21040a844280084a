// What a step of a transaction can reach, with policy and journal inside.
import { relative } from "node:path";
import type { StepResult } from "../../core/result.js";
import type { StepContext } from "../../steps/action.js";
import type { Files } from "../../workspace/files/files.js";
import { applyWrites, pathsOf } from "../../workspace/files/writes.js";
import type { Run } from "../run.js";
import { boundsOf, type FileAccess, fileAccess, folderFor } from "./file-access.js";

/** With `guardsPaths`, a write to a protected path is refused at once, and not only with the final change. */
export function filesOf(run: Run, guardsPaths = false): FileAccess {
  const { checkpoint, options, plan, named, executables, checkPaths } = run;
  const { repo, job } = options;
  const fromRoot = (path: string): string => relative(repo.root, path);
  const write = (files: Files): void => {
    if (guardsPaths) checkPaths(files.writes.flatMap(pathsOf).map(fromRoot), "This");
    applyWrites(files.writes, (paths) => checkpoint.cover(paths));
    for (const path of files.named) named.add(fromRoot(path));
    for (const each of files.writes) {
      // A tracked file stays one under its new name, even if that looks like litter.
      if ("from" in each && checkpoint.tracked.has(fromRoot(each.from))) named.add(fromRoot(each.path));
      if (each.op === "file" && each.executable !== undefined) executables.set(fromRoot(each.path), each.executable);
    }
  };
  const git = checkpoint.git.with({ GIT_INDEX_FILE: checkpoint.runDir.path("index") });
  return fileAccess({ root: repo.root, bounds: boundsOf(repo, plan), git, user: job?.user, write });
}

/** A command's report goes into `result`, and its output into the log of this name. */
export function executor(
  { commands }: Pick<Run, "commands">,
  files: FileAccess,
  result: StepResult,
  log: string,
): StepContext["execute"] {
  return async (execution) => {
    const { report, error, ended } = await commands.run({ ...execution, cwd: folderFor(files, execution.cwd), log });
    Object.assign(result, report);
    void ended?.then((last) => Object.assign(result, last));
    if (error) throw error;
  };
}
