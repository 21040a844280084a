// YAML and JSON as one tree, in which each scalar is the text that was typed and each node knows its line.

export interface DataEntry {
  readonly key: string;
  readonly line: number;
  readonly value: DataNode;
}

/** A text's `textLine` is where its first line stands, if its lines are lines of the plan. */
export type DataNode = { readonly line: number } & (
  | { readonly kind: "text"; readonly text: string; readonly textLine?: number }
  | { readonly kind: "list"; readonly items: readonly DataNode[] }
  | { readonly kind: "map"; readonly entries: readonly DataEntry[] }
);

/** What kebab-case, snake_case, camelCase and PascalCase spellings of a name share. */
export const plainName = (name: string): string => name.replace(/[-_ ]/g, "").toLowerCase();

export const entriesOf = (node: DataNode | undefined): readonly DataEntry[] =>
  node?.kind === "map" ? node.entries : [];
export const itemsOf = (node: DataNode | undefined): readonly DataNode[] => (node?.kind === "list" ? node.items : []);
export const textIn = (node: DataNode | undefined): string | undefined =>
  node?.kind === "text" ? node.text : undefined;

/** A key's value, however the key is spelt. */
export function childOf(node: DataNode | undefined, name: string): DataNode | undefined {
  return entriesOf(node).find(({ key }) => plainName(key) === plainName(name))?.value;
}

/** The tree of a plain value. A key that is null or undefined is left out. */
export function nodeOf(value: unknown, line: number): DataNode {
  if (Array.isArray(value)) return { kind: "list", line, items: value.map((item) => nodeOf(item, line)) };
  if (typeof value !== "object" || value === null) return { kind: "text", line, text: String(value) };
  const given = Object.entries(value).filter(([, each]) => each !== undefined && each !== null);
  return { kind: "map", line, entries: given.map(([key, each]) => ({ key, line, value: nodeOf(each, line) })) };
}
