import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLError,
} from "yaml";
import type { RunError } from "../../core/errors.js";
import {
  MAX_BYTES,
  MAX_DEPTH,
  MAX_STEPS,
  MAX_VALUES,
  tooDeep,
  tooManyAliases,
  tooManySteps,
  tooManyValues,
} from "../limits.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";
import { type DataEntry, type DataNode, entriesOf, itemsOf, plainName } from "./tree.js";
import { isLiteralKey, quoteValues } from "./unquoted.js";

/** Any other tag is more likely text, as in `!!user`. */
const YAML_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|map|seq)$/;

type LineOf = (offset: number) => number;

/** Feeds the parser by hand, so that a text past a limit is refused before it has filled the memory. */
function* parseWithinLimits(text: string, counter: LineCounter, lineOf: LineOf): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document, and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(lineOf(parser.offset));
    if (++lexemes > 4 * MAX_VALUES) throw tooManyValues(lineOf(parser.offset));
    if (lexemes % 4096 > 0) continue;
    const isTooLong = (token: CST.Token): boolean => "items" in token && token.items.length > MAX_STEPS + 1;
    if (parser.stack.slice(0, 3).some(isTooLong)) throw tooManySteps();
  }
  yield* parser.end();
}

function explain({ code, message }: YAMLError, line: string): string {
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line)) {
    return "A tab indents this line, and YAML takes only spaces. Replace the tabs.";
  }
  if (/^[ -]*(\w+:)?\u00a0/.test(line)) {
    return "This line has a non-breaking space where YAML needs a plain one. Replace it.";
  }
  const remedy =
    code === "BAD_DQ_ESCAPE"
      ? "Double the backslash, or use single quotes."
      : "Check the indentation and quotes here, or put the value in a | block.";
  return `The YAML cannot be read: ${message.split("\n")[0]}. ${remedy}`;
}

interface Sized {
  readonly node: DataNode;
  /** With aliases expanded. */
  readonly characters: number;
  readonly values: number;
}

/** Entries that `<<` brings in give way to a map's own, and to those of an earlier source. */
function merge(entries: readonly DataEntry[]): DataEntry[] {
  const merged = entries.filter(({ key }) => key !== "<<");
  const taken = new Set(merged.map(({ key }) => plainName(key)));
  for (const { value, line } of entries.filter(({ key }) => key === "<<")) {
    for (const source of value.kind === "list" ? itemsOf(value) : [value]) {
      if (source.kind !== "map") throw invalid("Only a mapping can be merged with <<. Point it at one.", line);
      for (const entry of entriesOf(source)) {
        if (!taken.has(plainName(entry.key))) merged.push(entry);
        taken.add(plainName(entry.key));
      }
    }
  }
  return merged;
}

function toTree(document: Document.Parsed, lineOf: LineOf, warnings: string[]): DataNode {
  const anchors = new Map<string, Sized>();
  const unusedOnText = new Map<string, { line: number; isLiteral: boolean }>();
  const total = { characters: 0, values: 0 };
  const convert = (source: unknown, fallback: number, under = ""): DataNode => {
    if (!isScalar(source) && !isSeq(source) && !isMap(source) && !isAlias(source)) {
      return { kind: "text", line: fallback, text: "" };
    }
    const line = lineOf(source.range?.[0] ?? 0);
    if (isAlias(source)) {
      const anchored = anchors.get(source.source);
      if (!anchored) {
        throw invalid(`No anchor is called ${source.source}. Put a value that starts with * in quotes.`, line);
      }
      unusedOnText.delete(source.source);
      total.characters += anchored.characters;
      total.values += anchored.values;
      if (total.characters > MAX_BYTES || total.values > MAX_VALUES) throw tooManyAliases(line);
      return anchored.node;
    }
    if (source.tag && !YAML_TAG.test(source.tag)) throw invalid("A value that starts with ! must be in quotes.", line);
    const before = { ...total };
    total.values += 1;
    let node: DataNode;
    if (isScalar(source)) {
      const textLine = source.type === "BLOCK_LITERAL" ? line + 1 : undefined;
      node = { kind: "text", line, text: source.source ?? String(source.value), textLine };
      total.characters += node.text.length;
      if (source.anchor) unusedOnText.set(source.anchor, { line, isLiteral: isLiteralKey(under) });
    } else if (isSeq(source)) {
      node = { kind: "list", line, items: source.items.map((item) => convert(item, line)) };
    } else {
      const entries = source.items.map((pair) => {
        const key = convert(pair.key, line);
        if (key.kind !== "text") {
          throw invalid("A value that starts with { or [ must be in quotes, if it is text.", key.line);
        }
        return { key: key.text, line: key.line, value: convert(pair.value, key.line, key.text) };
      });
      node = { kind: "map", line, entries: merge(entries) };
    }
    const size = { characters: total.characters - before.characters, values: total.values - before.values };
    if (source.anchor) anchors.set(source.anchor, { node, ...size });
    return node;
  };
  const root = convert(document.contents, lineOf(0));
  for (const [name, { line, isLiteral }] of unusedOnText) {
    const cause = `YAML takes &${name} for an anchor, and leaves it out. If it is text, quote the value.`;
    if (isLiteral) throw invalid(cause, line);
    warnings.push(`Line ${line}: ${cause}`);
  }
  return root;
}

export function readYaml({ lines, firstLine }: SourceText): {
  root?: DataNode;
  problems: RunError[];
  warnings: string[];
} {
  const warnings: string[] = [];
  const problems: RunError[] = [];
  const quoted = quoteValues(lines, (key, at) => {
    const remedy = "Quote the value, or move the comment to a line of its own.";
    problems.push(invalid(`The # in ${key} may be text, or begin a comment. ${remedy}`, firstLine + at));
  });
  const counter = new LineCounter();
  const lineOf: LineOf = (offset) => firstLine + Math.min(counter.linePos(offset).line, lines.length) - 1;
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const documents: Document.Parsed[] = [];
  for (const document of composer.compose(parseWithinLimits(textOf(quoted), counter, lineOf))) {
    const { contents, errors } = document;
    const isEmpty = errors.length === 0 && (!contents || (isScalar(contents) && contents.source === ""));
    if (!isEmpty && documents.push(document) > 1) {
      throw invalid("A second YAML document starts here. Put all the steps in one list.", lineOf(document.range[0]));
    }
  }
  const [document] = documents;
  const byLine = new Map(document?.errors.toReversed().map((error) => [lineOf(error.pos[0]), error]));
  for (const [line, error] of byLine) problems.push(invalid(explain(error, lines[line - firstLine] ?? ""), line));
  return {
    root: document && problems.length === 0 ? toTree(document, lineOf, warnings) : undefined,
    problems,
    warnings,
  };
}
