import { defineAction } from "./action.js";
import { described, path } from "./keys.js";

export const mkdir = defineAction({
  name: "mkdir",
  description: "Makes a folder and its parents. Git does not record a folder that stays empty.",
  effect: "writes",
  keys: { path: described(path, "The folder, from the working directory.") },
  prepare: ({ path }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) => withFiles((files) => files.makeFolder(files.resolve(path))),
  }),
});
