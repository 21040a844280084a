import { RunError } from "../core/errors.js";
import { defineAction } from "./action.js";
import { described, path, toggle } from "./keys.js";

export const remove = defineAction({
  name: "delete",
  description: "Removes a file, a link or a folder. A link is removed itself, not what it points to.",
  effect: "writes",
  keys: {
    path: described(path, "What to remove, from the working directory."),
    recursive: toggle("Needed for a folder that is not empty."),
  },
  prepare: ({ path, recursive }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) =>
      withFiles((files) => {
        const file = files.resolve(path, "link");
        const hasContent = files.get(file).kind === "folder" && files.names(file).length > 0;
        if (hasContent && !recursive && files.show(file) !== ".") {
          throw new RunError("not-empty", `The folder ${path} is not empty. Set recursive: true to delete it all.`);
        }
        files.remove(file);
      }),
  }),
});
