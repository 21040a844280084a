import * as z from "zod/mini";
import { RunError } from "../core/errors.js";
import { refusePlaceholders } from "../edit/placeholders.js";
import { type Dialect, defineAction } from "./action.js";
import { allowPlaceholders, described, path, toggle } from "./keys.js";
import { overwriting } from "./overwrite.js";

const filePath = path.check(z.refine((text) => !/[/\\]$/.test(text), "must name a file. For a folder, use mkdir"));

function inTheWay(path: string, { matching, mayBeSnippet }: Dialect): RunError {
  const remedy = mayBeSnippet
    ? "The fence may show only a part of it. Ask for the change as a diff, or if it is the whole file, use --plan-format whole-file"
    : matching === "lines"
      ? "Give the block text to search for"
      : "Edit it, or set overwrite: true";
  return new RunError("file-exists", `${path} exists, with other content. ${remedy}.`);
}

export const create = defineAction({
  name: "create",
  description: "Writes a new file, and its parent folders. To change a part of a file, use edit.",
  effect: "writes",
  keys: {
    path: described(filePath, "The file, from the working directory."),
    content: described(z.string(), "Its whole text."),
    overwrite: toggle("Replace a file that has other content."),
    executable: toggle("Make the file executable."),
    "allow-placeholders": allowPlaceholders,
  },
  prepare: ({ path, content, overwrite, executable, "allow-placeholders": allowsPlaceholders }, dialect) => ({
    target: path,
    paths: [path],
    run: ({ withFiles, warn }) =>
      withFiles((files) => {
        const file = files.resolve(path);
        const old = files.find(file);
        let bytes: Buffer = Buffer.from(content);
        if (old && old.kind !== "folder" && !files.holds(file, bytes)) {
          const fillsEmptyFile = dialect.matching === "lines" && files.holds(file, Buffer.alloc(0));
          if (!overwrite && !fillsEmptyFile) throw inTheWay(path, dialect);
          bytes = overwriting(files, file, content, warn);
        }
        const oldText = (): string => (files.hasContent(file) ? files.read(file).toString() : "");
        if (!allowsPlaceholders) refusePlaceholders(content, oldText, dialect.textLine);
        const isSame = files.holds(file, bytes);
        if (isSame) files.claimed.push(file);
        if (!isSame || executable !== undefined) files.write(file, bytes, { executable });
      }),
  }),
});
