import { lineEndOf } from "../edit/lines.js";
import { refusePlaceholders } from "../edit/placeholders.js";
import { plain } from "../edit/replace.js";
import { editedBytes, openToEdit } from "../edit/text-file.js";
import { lfsObjectOf, notDownloaded } from "../workspace/git/lfs.js";
import { defineAction } from "./action.js";
import { allowPlaceholders, described, path, someText } from "./keys.js";

export const append = defineAction({
  name: "append",
  description: "Adds text to the end of a file that exists, on a line of its own. The file keeps its line ends.",
  effect: "writes",
  keys: {
    path: described(path, "The file, from the working directory."),
    content: described(someText, "The text to add."),
    "allow-placeholders": allowPlaceholders,
  },
  prepare: ({ path, content, "allow-placeholders": allowsPlaceholders }, { textLine }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) =>
      withFiles((files) => {
        const file = files.resolve(path);
        if (!allowsPlaceholders) refusePlaceholders(content, () => "", textLine);
        const old = openToEdit(files.read(file), path);
        if (lfsObjectOf(old.text)) throw notDownloaded(path);
        const isOpen = /[^\r\n]/.test(old.text.slice(-1));
        const lines = plain(content);
        const added = isOpen ? `\n${lines}` : lines.endsWith("\n") ? lines : `${lines}\n`;
        files.write(file, editedBytes(old, old.text + added.replaceAll("\n", lineEndOf(old.text)), path));
      }),
  }),
});
