import { firstLine } from "../core/text.js";
import { defineAction } from "./action.js";
import { described, someText } from "./keys.js";

export const task = defineAction({
  name: "task",
  description: "Has a model carry out a step that is written in prose, with the other actions as its tools.",
  effect: "runs",
  keys: { details: described(someText, "What to do.") },
  prepare: ({ details }) => ({ target: firstLine(details), run: (context) => context.task(details) }),
});
