// How an edit finds its place, and what it keeps.

import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, test } from "vitest";
import { EditedText } from "../../src/edit/many-edits.js";
import { replaceIn } from "../../src/edit/replace.js";
import { stepFromCall } from "../../src/plan/step.js";

/** Runs an edit step on a file in memory, given as text or bytes. `keys` is the step without its path. */
async function edited(before, keys) {
  const outcome = { bytes: Buffer.from(before), warnings: [] };
  const write = (_, bytes) => Object.assign(outcome, { bytes });
  const files = { resolve: (path) => path, read: () => outcome.bytes, write };
  const step = await stepFromCall("edit", { path: "file.txt", ...keys });
  step.run({ withFiles: (work) => work(files), warn: (warning) => outcome.warnings.push(warning) });
  return outcome;
}

// Latin-1 maps bytes to characters one to one, so this compares bytes and still reads as text.
const shown = (bytes) => JSON.stringify(Buffer.from(bytes).toString("latin1"));

const edits = (name, before, keys, after) => ({
  name,
  run: async () => assert.equal(shown((await edited(before, keys)).bytes), shown(after)),
});

const cannotEdit = (name, before, keys, code, ...mentions) => ({
  name,
  run: async () => {
    const error = await edited(before, keys).catch((thrown) => thrown);
    assert.equal(error.code, code);
    for (const mention of mentions) assert.match(error.message, mention);
  },
});

/** A text of `count` different lines, but for those given by number. */
const linesWith = (count, given) =>
  Array.from({ length: count }, (_, at) => `${given[at + 1] ?? `// filler${at}`}\n`).join("");

const swap = (find, replace, keys) => ({ find, replace, ...keys });
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const matching = [
  edits("exact text is found inside a line", "let a = f(1) + 2;\n", swap("f(1)", "g(2)"), "let a = g(2) + 2;\n"),
  edits("exact text may run over lines", "a = [1,\n  2];\n", swap("1,\n  2", "3"), "a = [3];\n"),
  edits("blanks at the ends of lines do not matter", "a \nb  \nc\t\nd \n", swap("b\nc\n", "x\n"), "a \nx\nd \n"),
  edits(
    "text with too little indentation is found, and the replacement is indented to fit",
    "class A:\n    def f(self):\n        return 1\n",
    swap("def f(self):\n    return 1\n", "def f(self):\n    x = 1\n\n    return x\n"),
    "class A:\n    def f(self):\n        x = 1\n\n        return x\n",
  ),
  edits(
    "text with too much indentation is found, and the replacement loses as much",
    "if a:\n  b()\n",
    swap("    if a:\n      b()", "    if a:\n      c()\n    d()"),
    "if a:\n  c()\nd()\n",
  ),
  cannotEdit(
    "indentation that is off by different amounts is no match",
    "if a:\n    b()\nc()\n",
    swap("if a:\n  b()\n  c()", "x"),
    "no-match",
  ),
  edits(
    "typographic quotes, dashes and spaces match plain ones, and stay elsewhere",
    "“Keep”\nIt’s “here” –\u00A0now\n",
    swap(`It's "here" - now`, "Done"),
    "“Keep”\nDone\n",
  ),
  edits(
    "blank lines around the text do not matter",
    "a\nb = 2\nc\n",
    swap("\n\nb = 2\n\n", "b = 3\n"),
    "a\nb = 3\nc\n",
  ),
  edits(
    "an exact match wins over looser ones before it",
    "a \nb\n  a\n  b\na\nb\n",
    swap("a\nb", "x"),
    "a \nb\n  a\n  b\nx\n",
  ),
  edits(
    "the one match that is a whole line wins",
    "max = 1\nx = 1\nx = 10\n",
    swap("x = 1", "x = 2"),
    "max = 1\nx = 2\nx = 10\n",
  ),
  cannotEdit(
    "two matches are ambiguous, and their lines are named",
    linesWith(60, { 17: "retry();", 43: "retry();" }),
    swap("retry();", "stop();"),
    "ambiguous-match",
    /\b17\b/,
    /\b43\b/,
  ),
  cannotEdit("two matches inside one line are ambiguous", "f(id, id);\n", swap("id", "key"), "ambiguous-match"),
  cannotEdit("two loose matches are ambiguous", "  a\n  b\n\n    a\n    b\n", swap("a\nb", "x"), "ambiguous-match"),
  cannotEdit(
    "a near miss is no match, and the closest line is shown",
    linesWith(60, { 30: "const timeout = seconds * 1000;" }),
    swap("const timeout = second * 1000;", "const timeout = 0;"),
    "no-match",
    /seconds \* 1000/,
  ),
  cannotEdit(
    "spaces for tabs are named as the cause",
    "if (a) {\n\tb();\n}\n",
    swap("if (a) {\n    b();\n}", "c();"),
    "no-match",
    /file indents with tabs, and the plan with spaces/,
  ),
  cannotEdit(
    "a block is not found by its first and last line",
    "begin\n  pay(1)\nend\n",
    swap("begin\n  pay(2)\nend", "x"),
    "no-match",
  ),
];

const replacing = [
  edits(
    "neither text is a pattern",
    "a.*b\naxxb\n",
    swap("a.*b", "$& $1 $$ $' \\1 \\n"),
    "$& $1 $$ $' \\1 \\n\naxxb\n",
  ),
  edits(
    "all replaces every match once",
    "id(id)\nan id\n",
    swap("id", "id_id", { all: true }),
    "id_id(id_id)\nan id_id\n",
  ),
  cannotEdit("all still needs a match", "a\n", swap("b", "c", { all: true }), "no-match"),
  edits("an empty replacement removes the match", "a\nb\nc\n", swap("b\n", ""), "a\nc\n"),
  cannotEdit("an empty text to find is refused", "a\n", swap("", "b"), "invalid-plan"),
  edits("each pair sees what the one before it wrote", "a\nz\n", { edits: [swap("a", "b"), swap("b\nz", "c")] }, "c\n"),
];

const keeping = [
  edits(
    "a CRLF file matches LF text, and its new lines end in CRLF",
    "a\r\nb\r\nc\r\n",
    swap("a\nb", "x\ny\nz"),
    "x\r\ny\r\nz\r\nc\r\n",
  ),
  edits("an LF file matches CRLF text, and gets no CR", "a\nb\nc\n", swap("a\r\nb\r\n", "x\r\ny\r\n"), "x\ny\nc\n"),
  edits(
    "mixed line ends stay as they are outside the match",
    "a\r\nb\nc\r\nd\ne\r\n",
    swap("b\nc\nd", "x"),
    "a\r\nx\ne\r\n",
  ),
  edits(
    "a BOM stays, and is no part of the first line",
    "\uFEFFx = 1\nmax = 1\n",
    swap("x = 1", "y"),
    "\uFEFFy\nmax = 1\n",
  ),
  edits(
    "bytes that are not UTF-8 stay",
    latin1("caf\xE9\nold\n\xFF\x80\n"),
    swap("old", "new"),
    latin1("caf\xE9\nnew\n\xFF\x80\n"),
  ),
  edits(
    "a Latin-1 file is matched and written in Latin-1",
    latin1("un café\n"),
    swap("café", "thé"),
    latin1("un thé\n"),
  ),
  ...Object.entries({
    "UTF-16": [utf16("a\r\nb\r\n"), "b", "no"],
    "UTF-16 with no mark": [utf16("a\r\nb\r\n").subarray(2), "b", "no"],
    "Latin-1": [latin1("café\nlait\n"), "lait", "thé"],
    "Shift JIS": [latin1("\x83\x5c log\n"), "\\", "/"],
  }).map(([encoding, [before, ...pair]]) =>
    cannotEdit(`no character is broken in ${encoding}`, before, swap(...pair), "file-error", /Convert the file/),
  ),
  edits("ASCII is edited in Shift JIS", latin1("\x83\x5c log\n"), swap("log", "trace"), latin1("\x83\x5c trace\n")),
  edits("a file without a final newline gets none", "a\nb", swap("b\n", "c\n"), "a\nc"),
  edits("a file with a final newline keeps it", "a\nb\n", swap("b\n", "c"), "a\nc\n"),
];

// Lines that are all alike are the worst case for comparing the text with every position, and for finding the closest.
const ROW = "  total += weigh(item, options);\n";
const BIG = `${ROW.repeat(2_000_000 / ROW.length)}  return total;\n`;
const TAIL = `${ROW.trimStart().repeat(30)}return total;\n`;

const size = [
  cannotEdit(
    "a text of over 100,000 lines must match exactly",
    "a \n".repeat(100_001),
    swap("a\n".repeat(100_001), ""),
    "limit-exceeded",
  ),
  edits(
    "a loose match at the end of a 2 MB file is found",
    BIG,
    swap(TAIL, "done();\n"),
    `${ROW.repeat(2_000_000 / ROW.length - 30)}  done();\n`,
  ),
  cannotEdit(
    "a miss in a 2 MB file has a short message",
    BIG,
    swap(`${TAIL}more();\n`, ""),
    "no-match",
    /^.{1,20000}$/s,
  ),
];

const F = "def f():\n    x = 1\n    return x\n";
const inF = (name, find, replace, lines) => edits(name, F, swap(find, replace), F.replace("    x = 1\n", lines));
const inDoubt = (name, before, find, replace) =>
  cannotEdit(name, before, swap(find, replace), "ambiguous-match", /how to indent/);

const indenting = [
  inF("a removed line takes its indentation along", "x = 1\n", "", ""),
  inF("later lines get the indentation that the first lacks", "x = 1", "x = 1\ny = 2", "    x = 1\n    y = 2\n"),
  inF("later lines that have it get no more", "x = 1", "x = 1\n    y = 2", "    x = 1\n    y = 2\n"),
  inF("a line can be wrapped in a suite", "x = 1\n", "if y:\n    x = 1\n", "    if y:\n        x = 1\n"),
  inF("or in braces", "x = 1", "if (y) {\n  x = 1\n}", "    if (y) {\n      x = 1\n    }\n"),
  inF(
    "a part of the indentation stands for all of it",
    "  x = 1\n",
    "  if y:\n    x = 1\n",
    "    if y:\n      x = 1\n",
  ),
  inF(
    "a first line may have it only in the replacement",
    "x = 1\n    return x",
    "    x = 2\n    return x",
    "    x = 2\n",
  ),
  edits(
    "each match of all gets its own",
    "{\n  a\n  {\n    a\n  }\n}\n",
    swap("a\n", "a\nb\n", { all: true }),
    "{\n  a\n  b\n  {\n    a\n    b\n  }\n}\n",
  ),
  inF("so does one after a comment", "x = 1", "if y:  # why\n    x = 1", "    if y:  # why\n        x = 1\n"),
  inF("a here-document stays as it is typed", "x = 1", 'x = """\n    a\n    """', '    x = """\n    a\n    """\n'),
  edits(
    "the last line of a block can get one before it",
    F,
    swap("return x\n", "log()\nreturn x\n"),
    F.replace("    ret", "    log()\n    ret"),
  ),
  ...[
    "a;\n}\ng() {\n  b;",
    "a;\n} else {\n  b;",
    "a;\n#ifdef X\n  b;\n#endif",
    "g({\n    a,\n  });\n}\nh() {\n  b;",
  ].map((replace) =>
    edits(
      `${JSON.stringify(replace)} has the file's indentation`,
      "f() {\n  a;\n}\n",
      swap("a;", replace),
      `f() {\n  ${replace}\n}\n`,
    ),
  ),
  inDoubt("a line after a block's last may be outside it", F, "return x", "return x\nprint(f())"),
  inDoubt("the lines of a string are not indented", F, "x = 1", 'x = """\na\n"""'),
  inDoubt("a line after a blank one may be outside the block", F, "return x", "return x\n\ndef g():\n    pass"),
  inDoubt("a key under a key may be its child or its neighbour", "on:\n  push:\n", "push:", "push:\n  fork:"),
  inDoubt("one line with the file's indentation may be meant to get it twice", F, "x = 1", "    x = 2"),
  inDoubt("a line cannot lose indentation that it lacks", F, "\t\tx = 1\n", "\t\tx = 1\ny = 2\n"),
  inDoubt("spaces are not put after tabs", "{\n\ta()\n}\n", "a()\n", "if b {\n    a()\n}\n"),
  edits("a replacement that lacks the line end joins no lines", "a\nb\nc\n", swap("b\n", "x"), "a\nx\nc\n"),
];

const bytes = [
  edits(
    "lines that a loose edit repeats keep their bytes, even if they move",
    "a  \nb’\nc\n",
    swap("a\nb'\nc\n", "b'\nx\na\n"),
    "b’\nx\na  \n",
  ),
  edits("of equal lines, the one that stays keeps its own", "a \nb\na\t\n", swap("a\nb\na\n", "b\na\n"), "b\na\t\n"),
  edits(
    "repeated lines keep their line ends among mixed ones",
    "a\nb\r\nc\r\nd\r\n",
    swap("a\nb\nc\n", "a\nx\nc\n"),
    "a\nx\r\nc\r\nd\r\n",
  ),
];

const placeholders = [
  ...[
    "// ... existing code ...",
    "# (rest of the function remains unchanged)",
    "/* ...other methods... */",
    "{/* Rest of the component */}",
    "<!-- existing content goes here -->",
    "-- Previous code...",
    "... rest of the file ...",
    "go() { /* ... same as above ... */ }",
    "// Implementation omitted for brevity",
    "# ...",
    "// Keep existing implementation",
    "# The rest remains the same",
    "go() { /* existing code */ }",
    "[rest of file unchanged]",
    "# Wait for the other workers...",
    "// …其余代码不变",
    "<!-- el resto del formulario ... -->",
    "-- [...]",
    "# (resto del código...)",
    "x = 1  # ... остальное",
    "call(/* ... */)",
    "... le reste du code ...",
  ].map((line) =>
    cannotEdit(`${line} stands for code`, F, swap(F, `def f():\n    ${line}\n`), "invalid-plan", /left out/),
  ),
  ...[
    "...",
    "...rest,",
    "...infer Rest extends string[],",
    "* ... and more",
    "# line is the same",
    "#define LOG(format, ...)",
    "## Coming soon...",
    "--include FILE...",
    "Write `// ...` or `/* ... */` there.",
    "// calls log(...)",
    "# The rest of the code assumes that x is 1.",
    "# Existing tests",
    'print("# ... existing code ...")',
    "# Keep the value unchanged",
    "x = 1  # 1, 2, ... more",
  ].map((line) => edits(`${line} does not`, F, swap(F, `${line}\n`), `${line}\n`)),
];

describe.for(Object.entries({ matching, replacing, keeping, indenting, bytes, placeholders, size }))(
  "%s",
  ([, cases]) => {
    for (const { name, run } of cases) test(name, run);
  },
);

test("many pairs give what each would give by itself, one after another", () => {
  const row = fc.nat(2999);
  const pair = fc.oneof(
    { weight: 10, arbitrary: row.map((n) => swap(`row ${n};`, `row ${n}; changed`)) },
    row.map((n) => swap(`row ${n};\n  row ${n + 1};`, `row ${n};\n  row ${n + 1};\n  row ${n + 5000};`)),
    row.map((n) => swap(`\trow ${n};\n`, "")),
    row.map((n) => swap(`w ${n % 400}`, "twice")),
    row.map((n) => swap(`\nrow\u00a0${n};  \nrow ${n + 1};`, `row ${n};\n  deeper ’`)),
    fc.constant(swap("row 2999;\n", "the end")),
  );
  const outcomeOf = (work) => {
    try {
      return work();
    } catch (error) {
      return error.message;
    }
  };
  const ends = fc.constantFrom("\n", "\r\n");
  const property = fc.property(fc.array(pair, { minLength: 80, maxLength: 120 }), ends, (pairs, end) => {
    let text = Array.from({ length: 3000 }, (_, n) => `  row ${n};${end}`).join("");
    const together = new EditedText(text, "a");
    for (const each of pairs) {
      const alone = () => {
        const replaced = replaceIn(text, each, "a");
        text = replaced.text;
        return replaced.looseness;
      };
      assert.equal(
        outcomeOf(() => together.replace(each)),
        outcomeOf(alone),
      );
    }
    assert.ok(together.text === text);
  });
  fc.assert(property, { seed: 16, numRuns: Number(process.env.RUNS ?? 10) });
});
