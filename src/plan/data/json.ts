// JSON, with comments and trailing commas.
// The package's main file cannot be bundled: it finds its parts at run time.
import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { MAX_DEPTH, MAX_VALUES, tooDeep, tooManyValues } from "../limits.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";
import type { DataEntry, DataNode } from "./tree.js";

type Open = { readonly items: DataNode[] } | { readonly entries: DataEntry[]; key: string; line: number };

const TEXT_FOLLOWS =
  "Text follows the end of the JSON. Check its brackets; or if this is prose, put the plan in a code fence.";

function explain(problem: string, line: string, isAtEnd: boolean): string {
  if (isAtEnd) return "The plan is cut off: its JSON ends before every bracket is closed. Send the whole plan.";
  if (/[\u201c\u201d]/.test(line) && problem === "InvalidSymbol") {
    return "The JSON has typographic quotes. Use plain ones.";
  }
  if (problem === "UnexpectedEndOfString") {
    return "A JSON string is not closed on its line. Write line breaks in it as \\n.";
  }
  if (problem === "InvalidEscapeCharacter") return "A JSON string has a backslash that escapes nothing. Double it.";
  const inWords = problem.replace(/\B[A-Z]/g, " $&").toLowerCase();
  return `The JSON cannot be read: ${inWords}. Check the quotes, commas and brackets here.`;
}

export function readJson({ lines, firstLine }: SourceText): DataNode {
  const text = textOf(lines.map((line) => (/^(#|---|\.\.\.)/.test(line) ? "" : line))).trimEnd();
  const top: DataNode[] = [];
  const open: Open[] = [{ items: top }];
  let values = 0;
  const add = (value: DataNode): void => {
    const parent = open.at(-1);
    if (++values > MAX_VALUES) throw tooManyValues(value.line);
    if (parent && "items" in parent) parent.items.push(value);
    else parent?.entries.push({ key: parent.key, line: parent.line, value });
  };
  const enter = (node: DataNode, next: Open): void => {
    add(node);
    if (open.push(next) > MAX_DEPTH + 1) throw tooDeep(node.line);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, row) => {
        const entries: DataEntry[] = [];
        enter({ kind: "map", line: firstLine + row, entries }, { entries, key: "", line: 0 });
      },
      onArrayBegin: (_offset, _length, row) => {
        const items: DataNode[] = [];
        enter({ kind: "list", line: firstLine + row, items }, { items });
      },
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (key, _offset, _length, row) =>
        Object.assign(open.at(-1) ?? {}, { key, line: firstLine + row }),
      onLiteralValue: (value: unknown, offset, length, row) => {
        if (value === null && "entries" in (open.at(-1) ?? {})) return; // As if the key were not there.
        add({
          kind: "text",
          line: firstLine + row,
          text: typeof value === "string" ? value : text.slice(offset, offset + length),
        });
      },
      onError: (code, offset, length, row) => {
        const problem = printParseErrorCode(code);
        const isAtEnd =
          offset + length >= text.length && problem !== "EndOfFileExpected" && !/[\]}]$/.test(text.slice(offset));
        const isPast = top.length > 0 && open.length === 1;
        throw invalid(isPast ? TEXT_FOLLOWS : explain(problem, lines[row] ?? "", isAtEnd), firstLine + row);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0] ?? { kind: "list", line: firstLine, items: [] };
}
