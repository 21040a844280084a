import { readCommand, showCommand } from "../command/invocation.js";
import { firstLine } from "../core/text.js";
import { defineAction } from "./action.js";
import { command, optional } from "./keys.js";

export const verify = defineAction({
  name: "verify",
  description:
    "Installs, builds and tests the projects that hold the files changed so far. What the checks write is put back.",
  effect: "runs",
  keys: { command: optional(command, "A command to run as the check, instead.") },
  prepare: async ({ command }) => ({
    target: command === undefined ? "" : firstLine(showCommand(command)),
    command: command && showCommand(command),
    programs: command === undefined ? [] : (await readCommand(command)).programs,
    run: (context) => context.verify(command),
  }),
});
