import { forEachChild, type SyntaxNode, type Word, type WordPart } from "unbash";

/** Every node of a bash syntax tree, parents first, substitutions included. */
export function nodesOf(root: SyntaxNode): SyntaxNode[] {
  const nodes = [root];
  for (const node of nodes) forEachChild(node, (child) => nodes.push(child));
  return nodes;
}

/** A word that has no quotes or expansions comes without parts. */
export function partsOf(word: Word): readonly WordPart[] {
  return word.parts ?? [{ ...word, type: "Literal", text: word.text, value: word.value }];
}

function isLiteral(part: WordPart): boolean {
  switch (part.type) {
    case "Literal":
      return !part.text.includes("~");
    case "SingleQuoted":
      return true;
    case "AnsiCQuoted":
      return !/\\[0-7xuUc]/.test(part.text); // These may stand for a NUL, or for bytes that are no text.
    case "DoubleQuoted":
      return part.parts.every(({ type }) => type === "Literal");
    default:
      return false;
  }
}

/** A word's text, unless it takes a shell to tell. */
export function literalOf(node: SyntaxNode): string | undefined {
  return node.type === "Word" && partsOf(node).every(isLiteral) ? node.value : undefined;
}
