/** Attributes are under `@name`, text is under `#text`, and children are lists under their tag. */
export type Element = Readonly<Record<string, unknown>>;

const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** Only XML's own entities: one that a report declares could expand without end. */
function decode(value: unknown): string {
  return String(value ?? "").replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi, (whole, hex, decimal, name) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );
}

export const attribute = (element: Element | undefined, name: string): string => decode(element?.[`@${name}`]);
export const textOf = (element: Element | undefined): string => decode(element?.["#text"]);

/** The elements with this tag at any depth, but not those inside one of them. */
export function findAll(parent: Element | undefined, tag: string): Element[] {
  return Object.entries(parent ?? {}).flatMap(([name, children]) => {
    if (!Array.isArray(children)) return [];
    return name === tag ? children : children.flatMap((child) => findAll(child, tag));
  });
}

/** Keeps only the `attributes` that are needed, and nothing of the `skipped` elements: reports can be large. */
export async function parseXml(text: string, root: RegExp, attributes: string[], skipped: string[]): Promise<Element> {
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw new Error(`line ${verdict.err.line}: ${verdict.err.msg}`);
  const document: Element = new XMLParser({
    attributeNamePrefix: "@",
    ignoreAttributes: (name) => !attributes.includes(name),
    alwaysCreateTextNode: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    parseTagValue: false,
    processEntities: false,
    removeNSPrefix: true,
    stopNodes: skipped.map((tag) => `*.${tag}`),
  }).parse(text);
  if (!Object.keys(document).some((name) => root.test(name))) throw new Error("it is some other kind of XML");
  return document;
}
