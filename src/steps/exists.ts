import { RunError } from "../core/errors.js";
import { defineAction } from "./action.js";
import { described, path, toggle } from "./keys.js";

export const exists = defineAction({
  name: "exists",
  description: "Tells whether a path exists: true or false.",
  effect: "reads",
  keys: {
    path: described(path, "The path, from the working directory. If it ends in /, only a folder counts."),
    expect: toggle("Fail unless this is the answer."),
  },
  prepare: ({ path, expect }) => ({
    target: path,
    paths: [path],
    run: ({ withFiles }) => {
      const kind = withFiles((files) => files.find(files.resolve(path))?.kind);
      const answer = /[/\\]$/.test(path) ? kind === "folder" : kind !== undefined;
      if (expect === undefined || expect === answer) return answer;
      throw new RunError(
        "expectation-failed",
        `${path} ${answer ? "exists" : "does not exist"}, and the plan expects the opposite. Check that the plan is ` +
          "meant for this branch.",
      );
    },
  }),
});
