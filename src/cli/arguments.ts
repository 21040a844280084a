import { parseArgs } from "node:util";
import { RunError } from "../core/errors.js";
import { NAMED_OPTIONS, readSettings, type Settings } from "../core/options.js";
import { suggest } from "../core/text.js";

export const SHARED_FLAGS = NAMED_OPTIONS.filter(({ flagDefault }) => flagDefault !== undefined);
const SHARED = SHARED_FLAGS.map(({ name }) => name);

/** The flags of each command, and what its one argument is. */
export const COMMANDS = {
  run: { flags: ["cwd", "json", "commit", ...SHARED], argument: "plan" },
  check: { flags: ["cwd", "json", "plan-format", "model", "allowed-commands"], argument: "plan" },
  verify: { flags: ["cwd", "json", "verify", "checks", "timeout", "command-timeout"], argument: "none" },
  undo: { flags: ["cwd", "json", "dry-run", "commit"], argument: "none" },
  recover: { flags: ["cwd", "json"], argument: "optional" },
  schema: { flags: [], argument: "none" },
  init: { flags: ["cwd", "uses", "split"], argument: "none" },
  mcp: { flags: ["cwd", "commit", ...SHARED.filter((name) => name !== "result-dir")], argument: "none" },
} satisfies Record<string, { flags: string[]; argument: "plan" | "optional" | "none" }>;

export interface Arguments {
  readonly command: keyof typeof COMMANDS | "help" | "version";
  readonly argument?: string;
  readonly cwd: string;
  readonly commit: boolean;
  readonly split: boolean;
  readonly uses?: string;
  readonly settings: Settings;
}

const SWITCHES = new Set([
  "json",
  "commit",
  "split",
  "help",
  "version",
  ...SHARED_FLAGS.flatMap(({ name, kind }) => (kind.shape === "switch" ? name : [])),
]);
const LISTS = new Set(SHARED_FLAGS.flatMap(({ name, kind }) => (kind.shape === "list" ? name : [])));

const refuse = (message: string): RunError => new RunError("invalid-input", `${message} See agent-run --help.`);

interface Flag {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
  readonly inlineValue?: boolean;
}

/** Each flag's text, in the form that an input would have. */
function valuesOf(command: keyof typeof COMMANDS, flags: readonly Flag[]): Map<string, string> {
  const known = COMMANDS[command].flags.map((name) => `--${name}`);
  const values = new Map<string, string>();
  for (const { name, rawName, value, inlineValue } of flags) {
    if (!known.includes(rawName)) {
      throw refuse(`${command} has no flag ${rawName}. ${known.length > 0 ? suggest(rawName, known) : "It has none."}`);
    }
    const hasValue = value !== undefined && (inlineValue || !value.startsWith("--"));
    if (SWITCHES.has(name) === hasValue) throw refuse(`${rawName} ${hasValue ? "takes no" : "needs a"} value.`);
    if (values.has(name) && !LISTS.has(name) && !SWITCHES.has(name))
      throw refuse(`${rawName} is given twice. Give it once.`);
    values.set(name, LISTS.has(name) ? `${values.get(name) ?? ""}\n${value}` : (value ?? "true"));
  }
  return values;
}

function argumentsOf(command: Arguments["command"], values: ReadonlyMap<string, string>): Arguments {
  const defaults = new Map(command === "verify" ? [["verify", "auto"]] : []);
  const settings = readSettings("flags", (name) => values.get(name) ?? defaults.get(name));
  return {
    command,
    cwd: values.get("cwd") ?? ".",
    commit: values.has("commit"),
    split: values.has("split"),
    uses: values.get("uses"),
    settings,
  };
}

export function readArguments(args: readonly string[]): Arguments {
  const names = [...Object.values(COMMANDS).flatMap(({ flags }) => flags), ...SWITCHES];
  const options = Object.fromEntries(
    names.map((name) => [name, { type: SWITCHES.has(name) ? "boolean" : "string" } as const]),
  );
  // Not strict, so that the messages are ours.
  const { tokens, positionals } = parseArgs({ args: [...args], options, tokens: true, strict: false });
  const flags = tokens.filter((token) => token.kind === "option");
  const [given = "help", argument, surplus] = positionals;
  const has = (...wanted: string[]): boolean => flags.some(({ name }) => wanted.includes(name));
  if (has("help", "h") || (given === "help" && flags.length === 0)) return argumentsOf("help", new Map());
  if (has("version", "v")) return argumentsOf("version", new Map());

  if (positionals.length === 0) throw refuse(`${flags[0]?.rawName} needs a command before it.`);
  if (!Object.hasOwn(COMMANDS, given)) {
    throw refuse(`There is no command "${given}". ${suggest(given, Object.keys(COMMANDS))}`);
  }
  const command = given as keyof typeof COMMANDS;
  const values = valuesOf(command, flags);
  const takes = COMMANDS[command].argument;
  if (takes === "plan" && argument === undefined) {
    throw refuse(`${command} needs a plan: a file, or - for standard input.`);
  }
  const extra = takes === "none" ? argument : surplus;
  if (extra !== undefined) throw refuse(`${command} does not take the argument "${extra}".`);
  return { ...argumentsOf(command, values), argument };
}
