// The names that other tools give to our actions and keys.
import { childOf, type DataEntry, type DataNode, nodeOf, plainName, textIn } from "./data/tree.js";

export const OTHER_ACTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    write: "create",
    run: "execute",
    shell: "execute",
    rename: "move",
    remove: "delete",
    replace: "edit",
  }),
);

const OTHER_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    file: "path",
    oldstring: "find",
    newstring: "replace",
    oldstr: "find",
    newstr: "replace",
    replaceall: "all",
    cmd: "command",
  }),
);

export const nativeKey = (key: string): string => OTHER_KEYS.get(plainName(key)) ?? key;

function withNativeKeys(node: DataNode): DataNode {
  if (node.kind === "list") return { ...node, items: node.items.map(withNativeKeys) };
  if (node.kind !== "map") return node;
  const rename = ({ key, line, value }: DataEntry): DataEntry => ({
    key: nativeKey(key),
    line,
    value: plainName(key) === "edits" ? withNativeKeys(value) : value,
  });
  return { ...node, entries: node.entries.map(rename) };
}

/** A step in our own words. `write` overwrites, unless it says otherwise. */
export function withNativeNames(given: DataNode): DataNode {
  const node = withNativeKeys(given);
  const action = childOf(node, "action");
  const name = textIn(action)?.trim().toLowerCase() ?? "";
  if (node.kind !== "map" || !action || !OTHER_ACTIONS.has(name)) return node;
  const entries = node.entries.map((entry) =>
    entry.value === action ? { ...entry, value: nodeOf(OTHER_ACTIONS.get(name), action.line) } : entry,
  );
  if (name === "write" && !childOf(node, "overwrite")) {
    entries.push({ key: "overwrite", line: node.line, value: nodeOf(true, node.line) });
  }
  return { ...node, entries };
}
