import * as z from "zod/mini";
import { RunError } from "../core/errors.js";
import { defineAction } from "./action.js";
import { described, path, toggle } from "./keys.js";

export const create = defineAction({
  name: "create",
  description: "Writes a new file, and its parent folders. To change a part of a file, use edit.",
  effect: "writes",
  keys: {
    path: described(path, "The file, from the working directory."),
    content: described(z.string(), "Its whole text."),
    overwrite: toggle("Replace a file that has other content."),
    executable: toggle("Make the file executable."),
  },
  prepare: ({ path, content, overwrite, executable }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) =>
      withFiles((files) => {
        const file = files.resolve(path);
        const old = files.find(file);
        const bytes = Buffer.from(content);
        const isSame =
          old?.kind === "file" && (old.size ?? bytes.length) === bytes.length && files.read(file).equals(bytes);
        if (old && old.kind !== "folder" && !isSame && !overwrite) {
          throw new RunError("file-exists", `${path} exists, with other content. Edit it, or set overwrite: true.`);
        }
        if (!isSame || executable !== undefined) files.write(file, bytes, { executable });
      }),
  }),
});
