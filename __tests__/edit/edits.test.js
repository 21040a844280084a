// How an edit finds its place, and what it keeps.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { describeQuickCases } from "../support/quick-cases.js";
import { cannotEdit, edit, edits, fails, linesWith, modeOf, passes } from "../support/steps.js";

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
  {
    name: "when one pair fails, none is applied, also under allow-failure",
    run: async (t) => {
      const repo = t.repo({ "file.txt": "a\nb\n" });
      const step = {
        action: "edit",
        path: "file.txt",
        edits: [swap("a", "x"), swap("missing", "y")],
        "allow-failure": true,
      };
      const { steps } = await passes(t, repo, [step, edit("file.txt", "b", "c")]);
      assert.deepEqual([steps[0].status, repo.read("file.txt")], ["allowed-failure", "a\nc\n"]);
    },
  },
  {
    name: "replacing a text with itself changes nothing",
    run: async (t) => assert.equal((await passes(t, t.repo(), edit("README.md", "Demo", "Demo"))).status, "no-changes"),
  },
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
  edits("a UTF-16 file stays UTF-16", utf16("a\r\nold\r\n"), swap("old", "né\nw"), utf16("a\r\nné\r\nw\r\n")),
  edits("a file without a final newline gets none", "a\nb", swap("b\n", "c\n"), "a\nc"),
  edits("a file with a final newline keeps it", "a\nb\n", swap("b\n", "c"), "a\nc\n"),
  {
    name: "the file keeps its mode",
    run: async (t) => {
      const repo = t.repo({ "run.sh": "#!/bin/sh\necho old\n" });
      chmodSync(repo.path("run.sh"), 0o750);
      await passes(t, repo, edit("run.sh", "old", "new"));
      assert.deepEqual([repo.read("run.sh"), modeOf(repo, "run.sh")], ["#!/bin/sh\necho new\n", 0o750]);
    },
  },
];

// Lines that are all alike are the worst case for comparing the text with every position, and for finding the closest.
const ROW = "  total += weigh(item, options);\n";
const BIG = `${ROW.repeat(2_000_000 / ROW.length)}  return total;\n`;
const TAIL = `${ROW.trimStart().repeat(30)}return total;\n`;

const size = [
  {
    name: "a loose match at the end of a 2 MB file is found",
    run: async (t) => {
      const repo = t.repo({ "big.js": BIG });
      await passes(t, repo, edit("big.js", TAIL, "done();\n"), [], { limitMs: 30_000 });
      assert.ok(
        repo.read("big.js") === `${ROW.repeat(2_000_000 / ROW.length - 30)}  done();\n`,
        "the file's text is wrong",
      );
    },
  },
  {
    name: "a miss in a 2 MB file ends, with a short message",
    run: async (t) => {
      const step = edit("big.js", `${TAIL}and_more();\n`, "");
      const { error } = await fails(t, t.repo({ "big.js": BIG }), step, "no-match", [], { limitMs: 30_000 });
      assert.ok(error.message.length < 20_000, `the message has ${error.message.length} characters`);
    },
  },
];

const mishaps = [
  ["x = 1\n", "", /which the next line has got/],
  ["x = 1", "x = 1\ny = 2", /later lines did not get/],
  ["x = 1\n", "x = 2", /two lines were joined/],
  ["x = 1", "x = 1\n    y = 2", /^$/],
].map(([find, replace, warning]) => ({
  name: `${JSON.stringify(find)} replaced by ${JSON.stringify(replace)} on an indented line warns ${warning}`,
  run: async (t) => {
    const repo = t.repo({ "a.py": "def f():\n    x = 1\n    return x\n" });
    assert.match((await passes(t, repo, edit("a.py", find, replace))).warnings.join(), warning);
  },
}));

describeQuickCases({ matching, replacing, keeping, mishaps, size });
