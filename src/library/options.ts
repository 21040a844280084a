// A program's values, which no type has checked, read by the same rules as flags and plans.
import { messageOf, RunError } from "../core/errors.js";
import { NAMED_OPTIONS, readSettings } from "../core/options.js";
import { suggest } from "../core/text.js";
import { type Options, withOwnEnv } from "../index.js";

const FLAGS = NAMED_OPTIONS.filter(({ flagDefault }) => flagDefault !== undefined);
const OTHERS = {
  cwd: "string",
  commit: "boolean",
  signal: "object",
  onEvent: "function",
  message: "string",
  title: "string",
};
const TYPES = { switch: ["boolean"], value: ["string", "number"], list: ["string"] };

export const OPTION_NAMES = ["cwd", "signal", "onEvent", "commit", ...FLAGS.map(({ key }) => key)];

const refuse = (message: string): RunError => new RunError("invalid-input", message);

/** An option that is misspelt must not be passed over: it may be dryRun. */
export function checkOptions<T extends object>(given: T | undefined, known: readonly string[]): Partial<T> {
  if (given !== undefined && (typeof given !== "object" || !given)) throw refuse("The options must be an object.");
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (!known.includes(key)) throw refuse(`There is no option "${key}" here. ${suggest(key, known)}`);
    const shape = FLAGS.find((flag) => flag.key === key)?.kind.shape;
    const types = shape ? TYPES[shape] : [OTHERS[key as keyof typeof OTHERS]];
    const isRight = (shape === "list" ? [value].flat() : [value]).every((each) => types.includes(typeof each));
    if (key === "signal" && !(value instanceof AbortSignal)) throw refuse("The option signal must be an AbortSignal.");
    if (!isRight)
      throw refuse(`The option ${key} must be ${shape === "list" ? "a list of strings" : `a ${types.join(" or ")}`}.`);
  }
  return Object.fromEntries(entries) as Partial<T>;
}

export function readOptions(given: object | undefined, known: readonly string[]): Options {
  const options: Record<string, unknown> = { ...checkOptions(given, known) };
  const textOf = (name: string): string | undefined => {
    const value = options[FLAGS.find((flag) => flag.name === name)?.key ?? ""];
    return value === undefined ? undefined : [value].flat().join("\n");
  };
  const { cwd, commit, signal, onEvent } = options as Options;
  return { ...withOwnEnv(readSettings("options", textOf)), cwd, commit, signal, onEvent };
}

export function planText(plan: unknown): string | Buffer {
  if (typeof plan === "string") return plan;
  if (plan instanceof Uint8Array) return Buffer.from(plan);
  try {
    return JSON.stringify(plan, null, 1) ?? "";
  } catch (error) {
    throw new RunError("invalid-plan", `The plan is not plain data: ${messageOf(error)}`);
  }
}
