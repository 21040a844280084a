import * as z from "zod/mini";
import { RunError } from "../core/errors.js";
import { defineAction } from "./action.js";
import { described, path, toggle } from "./keys.js";

const filePath = path.check(z.refine((text) => !/[/\\]$/.test(text), "must name a file. For a folder, use mkdir"));

export const create = defineAction({
  name: "create",
  description: "Writes a new file, and its parent folders. To change a part of a file, use edit.",
  effect: "writes",
  keys: {
    path: described(filePath, "The file, from the working directory."),
    content: described(z.string(), "Its whole text."),
    overwrite: toggle("Replace a file that has other content."),
    executable: toggle("Make the file executable."),
  },
  prepare: ({ path, content, overwrite, executable }, { matching }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) =>
      withFiles((files) => {
        const file = files.resolve(path);
        const old = files.find(file);
        const bytes = Buffer.from(content);
        const isSame = files.holds(file, bytes);
        if (old && old.kind !== "folder" && !isSame && !overwrite) {
          const remedy = matching === "lines" ? "Give the block text to search for" : "Edit it, or set overwrite: true";
          throw new RunError("file-exists", `${path} exists, with other content. ${remedy}.`);
        }
        if (isSame) files.claimed.push(file);
        if (!isSame || executable !== undefined) files.write(file, bytes, { executable });
      }),
  }),
});
