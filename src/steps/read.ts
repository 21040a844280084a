import * as z from "zod/mini";
import { decodeText } from "../edit/text-file.js";
import { defineAction } from "./action.js";
import { described, optional, path } from "./keys.js";

const RANGE = /^([1-9]\d*)(?: ?(-) ?(\d*))?$/;

function rangeOf(lines: string): [first: number, last: number] {
  const [, first, dash, last] = RANGE.exec(lines) ?? [];
  return [Number(first), dash ? Number(last || Number.POSITIVE_INFINITY) : Number(first)];
}

const range = z
  .string()
  .check(
    z.refine(
      (lines) => rangeOf(lines)[0] <= rangeOf(lines)[1],
      "must be a range such as 10-20, 10- or 10, counted from 1",
    ),
  );

export const read = defineAction({
  name: "read",
  description: "Gives the text of a file, or some of its lines.",
  effect: "reads",
  keys: {
    path: described(path, "The file, from the working directory."),
    lines: optional(range, "Only these lines, such as 10-20, counted from 1."),
  },
  prepare: ({ path, lines }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) => {
      const { text } = decodeText(withFiles((files) => files.read(files.resolve(path))));
      if (!lines) return text;
      const [first, last] = rangeOf(lines);
      return text
        .split(/(?<=\n)/)
        .slice(first - 1, last)
        .join("");
    },
  }),
});
