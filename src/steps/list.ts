import { RunError } from "../core/errors.js";
import type { Files } from "../workspace/files/files.js";
import { isGitName } from "../workspace/files/guard.js";
import { defineAction } from "./action.js";
import { optional, path, toggle } from "./keys.js";

function namesUnder(files: Files, folder: string, recursive: boolean): string[] {
  return files.names(folder).flatMap((name) => {
    if (isGitName(name)) return [];
    if (files.find(`${folder}/${name}`)?.kind !== "folder") return [name];
    const inner = recursive ? namesUnder(files, `${folder}/${name}`, true) : [];
    return ["", ...inner].map((each) => `${name}/${each}`);
  });
}

export const list = defineAction({
  name: "list",
  description: "Lists the names in a folder, sorted. A folder's name ends in /.",
  effect: "reads",
  keys: {
    path: optional(path, "The folder. By default, the working directory."),
    recursive: toggle("Also list all that is under it, ignored files too."),
  },
  prepare: ({ path = ".", recursive = false }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) =>
      withFiles((files) => {
        const folder = files.resolve(path);
        if (files.get(folder).kind === "folder") return namesUnder(files, folder, recursive).sort();
        throw new RunError("file-not-found", `${path} is not a folder. Use read for a file.`);
      }),
  }),
});
