// Holds a tree against a schema, and words each fault with its line.
import * as z from "zod/mini";
import type { RunError } from "../../core/errors.js";
import { firstLine, suggest } from "../../core/text.js";
import { invalid } from "../plan.js";
import { childOf, type DataNode, itemsOf, plainName, textIn } from "./tree.js";

const EXPECTED: Readonly<Record<string, string>> = {
  string: "must be text. Put text that starts with [ or { in quotes",
  boolean: "must be true or false",
  array: "must be a list",
  object: "must be a mapping of keys to values",
  record: "must be a mapping of names to values",
};

const defOf = (schema: z.core.$ZodType | undefined): z.core.$ZodTypes["_zod"]["def"] | undefined =>
  (schema as z.core.$ZodTypes | undefined)?._zod.def;

/** Plain data in which keys have the schema's spelling, and text is a switch or a number where the schema has one. */
function toValue(node: DataNode, schema: z.core.$ZodType | undefined, problems: RunError[]): unknown {
  const def = defOf(schema);
  if (def?.type === "optional") return toValue(node, def.innerType, problems);
  if (node.kind === "list") {
    return node.items.map((item) => toValue(item, def?.type === "array" ? def.element : undefined, problems));
  }
  if (node.kind === "text") {
    if (def?.type === "boolean" && /^(true|false)$/i.test(node.text)) return /^t/i.test(node.text);
    return def?.type === "number" && /^-?[\d.]+$/.test(node.text) ? Number(node.text) : node.text;
  }
  const shape = def?.type === "object" ? def.shape : undefined;
  const known = Object.keys(shape ?? {});
  const values = new Map<string, unknown>();
  for (const { key, line, value } of node.entries) {
    const name = shape ? known.find((each) => plainName(each) === plainName(key)) : key;
    if (name === undefined) {
      problems.push(invalid(`The key "${firstLine(key)}" is not known here. ${suggest(key, known)}`, line));
    } else if (values.has(name)) {
      problems.push(invalid(`The key "${name}" is given twice. Keep one, or start a new step with "- ".`, line));
    } else {
      values.set(name, toValue(value, shape?.[name], problems));
    }
  }
  return Object.fromEntries(values);
}

function describe(issue: z.core.$ZodIssue, root: DataNode): RunError {
  let node: DataNode | undefined = root;
  let line = root.line;
  for (const part of issue.path) {
    node = typeof part === "number" ? itemsOf(node)[part] : childOf(node, String(part));
    line = node?.line ?? line;
  }
  const key = String(issue.path.findLast((part) => typeof part === "string") ?? "");
  if (!node) return invalid(`The key "${key}" is missing. Add it.`, line);
  const fault = (issue.code === "invalid_type" && EXPECTED[issue.expected]) || issue.message;
  const given = firstLine(textIn(node) ?? "", 40).replaceAll("\0", "\\0");
  const subject = typeof issue.path.at(-1) === "number" ? `Each item of "${key}"` : key ? `The key "${key}"` : "This";
  return invalid(`${subject} ${fault}${given ? `, but it is "${given}"` : ""}.`, line);
}

/** Adds every fault to `problems`. Returns the data if there is none. */
export function checkKeys<T>(node: DataNode, schema: z.ZodMiniType<T>, problems: RunError[]): T | undefined {
  const before = problems.length;
  const { data, error } = z.safeParse(schema, toValue(node, schema, problems));
  for (const issue of error?.issues.slice(0, 100) ?? []) problems.push(describe(issue, node));
  return problems.length === before ? data : undefined;
}

/** A mapping without the keys that the schema does not know, for a format that other tools add keys to. */
export function only(node: DataNode, { shape }: z.ZodMiniObject): DataNode {
  const known = new Set(Object.keys(shape).map(plainName));
  return node.kind === "map" ? { ...node, entries: node.entries.filter(({ key }) => known.has(plainName(key))) } : node;
}
