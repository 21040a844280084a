// The actions and the two plan tools, as an MCP client sees them.
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { toolSchema } from "../plan/schema.js";
import type { Action } from "../steps/action.js";
import { TOOLS } from "../steps/index.js";

const PLAN_INPUT: Tool["inputSchema"] = {
  type: "object",
  properties: {
    plan: {
      type: "string",
      description:
        'YAML or JSON: {"title": "…", "steps": [{"action": "edit", "path": "…", "find": "…", "replace": "…"}, ' +
        '{"action": "execute", "command": "npm test"}]}, where a step has the keys of the tool of that name. Or a ' +
        "unified diff, a *** Begin Patch block, SEARCH/REPLACE blocks, or Markdown with sh and diff fences.",
    },
  },
  required: ["plan"],
};

const NOTES: Readonly<Record<string, string>> = {
  execute:
    " Called alone it is not rolled back, and a failing exit code is an answer. For all or nothing, use run_plan.",
  verify: " Called alone it checks the project in the working directory.",
};

function toolOf(action: Action): Tool {
  const { name, description, effect } = action;
  return {
    name,
    description: description + (NOTES[name] ?? ""),
    inputSchema: toolSchema(action),
    annotations: {
      readOnlyHint: effect === "reads",
      destructiveHint: effect !== "reads" && name !== "mkdir",
      openWorldHint: effect === "runs",
    },
  };
}

export function listTools(): Tool[] {
  return [
    ...TOOLS.map(toolOf),
    {
      name: "run_plan",
      description:
        "Runs edits and commands as one transaction: if any step fails, the workspace is put back exactly as it was. " +
        "Answers with the result as JSON: status, steps with their output, changes and error.",
      inputSchema: PLAN_INPUT,
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
    },
    {
      name: "check_plan",
      description:
        "Reads a plan and tries its file steps in memory, up to its first command. Runs and changes nothing.",
      inputSchema: PLAN_INPUT,
      annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    },
  ];
}
