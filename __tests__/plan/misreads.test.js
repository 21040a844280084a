// Texts that are easy to read wrongly. Each must give the right files, or be refused: never a part of the plan.

import { block, FAILED, fails, fence, lands, replays, teddy, text } from "../support/plans.js";
import { describeQuickCases } from "../support/quick-cases.js";

const { action, body } = teddy;
const HEADER = "--- a/a\n+++ b/a\n";
const CREATE = action("CREATE", { "File Path": "a" }, body("x\n"));

const native = [
  lands("a fence in the description is only text", {
    plan: "description: |\n  ```sh\n  touch ran\n  ```\nsteps:\n  - {action: create, path: a, content: x}\n",
    format: "native",
    after: { a: "x" },
  }),
  lands("a hash that starts a value, a colour or a number is text", {
    files: { a: "color: red;\n", notes: "keep\n", "notes #2": "go\n" },
    plan: text`
      - action: edit
        path: a   # a real comment
        find: red
        replace: #ff0000
      - action: delete
        path: notes #2
      - action: create
        path: b
        content: # Title`,
    after: { a: "color: #ff0000;\n", "notes #2": null, b: "# Title" },
  }),
  lands("a command may start with a quote, a test or a negation", {
    plan: ['"touch" a', "[ -f a ] && touch b", "! test -e c"]
      .map((command) => `- action: execute\n  command: ${command}\n`)
      .join(""),
    after: { a: "", b: "" },
  }),
  lands("a block that keeps its line ends gains none", {
    plan: "- action: create\n  path: a\n  content: |+\n    x\n",
    after: { a: "x\n" },
  }),
  lands("JSON may start with a comment of several lines", {
    plan: '/* One.\n\nTwo. */\n[{"action": "create", "path": "a", "content": 1.10}]\n',
    after: { a: "1.10" },
  }),
  fails("other JSON and YAML beside a command are no plan", {
    files: {},
    plan: [
      fence("json", '{"type": "module", "jobs": {"steps": [{}]}}\n'),
      fence("yaml", "rules:\n  - action: allow\n"),
      fence("sh", "touch a\n"),
    ].join("\n"),
    says: [/where its code goes/],
  }),
  fails("a plan that ends in the start of a block is cut off", {
    plan: "- action: create\n  path: a\n  content: |\n",
    says: [/cut off/],
  }),
  fails("steps that prose separates from the plan are not dropped", {
    plan: "- {action: mkdir, path: a}\n\nAnd then this.\n\n- {action: mkdir, path: b}\n",
    line: 5,
  }),
  fails("all of a plan's faults are shown at once, each with its line", {
    plan: "- action: mkdir\n  pth: a\n- action: execute\n  command: echo 'open\n- action: launch\n",
    says: [/line 2, step 1: .*"path"/, /line 4, step 2: .*bash/, /line 5, step 3: .*launch/],
  }),
  fails("a value that starts with !! is not taken for a tag", {
    files: { a: "ok = user\n" },
    plan: "- action: edit\n  path: a\n  find: user\n  replace: !!user\n",
    line: 4,
  }),
  fails("a path from a block, with its line break, is refused", {
    plan: "- action: mkdir\n  path: |\n    a\n",
    line: 2,
  }),
  fails("a new file's path cannot end in a slash", {
    plan: "- {action: create, path: a/, content: x}\n",
    says: [/mkdir/],
  }),
  ...["- {action: mkdir, path: a}\n\nNote: that is all.\n", '[{"action": "mkdir", "path": "a"}]\nThat is all.\n'].map(
    (plan) =>
      fails(`prose that cannot be told from ${plan.startsWith("-") ? "YAML" : "JSON"} is named as a cause`, {
        plan,
        says: [/prose/],
      }),
  ),
  lands("a list item in prose is no step", {
    plan: `- Action: make a file\n\n${fence("sh", "touch a\n")}`,
    after: { a: "" },
  }),
  fails("an example that is taken for the plan points to plan-format", {
    plan: `${fence("yaml", "steps:\n  - uses: some/action\n")}\n${fence("sh", "touch a\n")}`,
    says: [/plan-format/],
  }),
  fails("a plan that is not UTF-8 is refused with the line", {
    plan: Buffer.from("- action: create\n  path: a\n  content: crème\n", "latin1"),
    line: 3,
  }),
];

const diffs = [
  fails("changes after context that lost its space are not dropped", {
    files: { a: "1\nk\nq\nx\n" },
    plan: `${HEADER}@@ -1,2 +1,2 @@\n-1\n+2\n k\nq\n-x\n+y\n`,
    line: 7,
  }),
  ...["...\n\n 3", "three"].map((gap) =>
    fails(`changes after a blank line and ${gap.split("\n")[0]} are not dropped`, {
      files: { a: "1\n\n3\n4\n" },
      plan: fence("diff", `${HEADER}@@ -1 +1 @@\n-1\n+one\n\n${gap}\n-4\n+four\n`),
    }),
  ),
  lands("in a fence, a removed and an added line past the counts are no list", {
    files: { a: " b: 1\n\n c: 2\n" },
    plan: fence("diff", `${HEADER}@@ -1 +1 @@\n- b: 1\n+ b: 2\n\n- c: 2\n+ c: 3\n`),
    after: { a: " b: 2\n\n c: 3\n" },
  }),
  lands("outside one, they are a drawback and a gain", {
    files: { a: "1\n" },
    plan: `${HEADER}@@ -1 +1 @@\n-1\n+2\n\n- slower\n+ simpler\n`,
    after: { a: "2\n" },
  }),
  lands("a removed line of two hyphens is no rule", {
    files: { a: "1\n\n--\n" },
    plan: `${HEADER}@@\n-1\n+2\n\n---\n+ -- new\n`,
    after: { a: "2\n\n -- new\n" },
  }),
  lands("a rule after a hunk with no counts is prose", {
    files: { a: "1\n" },
    plan: `${HEADER}@@\n-1\n+2\n\n---\n\nThat is all.\n`,
    after: { a: "2\n" },
  }),
  lands("empty files are made, and an empty line of a new file needs no +", {
    plan: "--- /dev/null\n+++ b/a\n--- /dev/null\n+++ b/b\n@@ -0,0 +0,0 @@\n--- /dev/null\n+++ b/c\n@@ -0,0 +1,3 @@\n+x\n\n+y\n",
    after: { a: "", b: "", c: "x\n\ny\n" },
  }),
  lands("a chunk may repeat its anchor as context", {
    files: { a: "def f():\n  x = 1\n" },
    plan: "*** Begin Patch\n*** Update File: a\n@@ def f():\n def f():\n-  x = 1\n+  x = 2\n*** End Patch\n",
    after: { a: "def f():\n  x = 2\n" },
  }),
  lands("a line of a block comment past the counts is no list item", {
    files: { a: "/** a\n * k\n * old\n */\n" },
    plan: `${HEADER}@@ -1,2 +1,2 @@\n-/** a\n+/** b\n  * k\n- * old\n  */\n`,
    after: { a: "/** b\n * k\n */\n" },
  }),
  lands("a list after a diff that has met its counts is prose", {
    files: { a: "1\n" },
    plan: `${HEADER}@@ -1 +1 @@\n-1\n+2\n\n- It counts.\n  Really.\n- That is all.\n`,
    after: { a: "2\n" },
  }),
  replays("a mail without a diffstat keeps a file that loses a line of two hyphens", {
    files: { "a.sql": "--\nselect\n", b: "1\n" },
    change: "echo select > a.sql; echo 2 > b; git commit -qam both",
    diff: "git format-patch -1 --no-stat --stdout",
  }),
  fails("a rename that promises a change and has none is cut off", {
    files: { a: "1\n" },
    plan: "diff --git a/a b/c\nsimilarity index 80%\nrename from a\nrename to c\n",
  }),
  fails("a header that names two files is refused", {
    files: { a: "1\n", b: "1\n" },
    plan: "diff --git a/a b/a\n--- a/b\n+++ b/b\n@@ -1 +1 @@\n-1\n+2\n",
  }),
  fails("a section after the end of a patch is not dropped", {
    plan: "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\n*** Add File: b\n+y\n",
    line: 5,
  }),
];

const TWO_FILES = { "a.py": "import os\n", "b.py": "import os\n" };
const twoBlocks = (line) =>
  `a.py\n${block("import os\n", "import os\nA = 1\n")}\n${line}\n${block("import os\n", "import re\n")}`;

const blocks = [
  ...["**File:** `b.py`", "### 2. `b.py`", "`b.py` (the same)", "Path: b.py", "// b.py"].map((line) =>
    lands(`${JSON.stringify(line)} names a block's file`, {
      files: TWO_FILES,
      plan: twoBlocks(line),
      after: { "a.py": "import os\nA = 1\n", "b.py": "import re\n" },
    }),
  ),
  fails("a sentence that mentions another file leaves a block in doubt", {
    files: TWO_FILES,
    plan: twoBlocks("Now in `b.py`:"),
    status: FAILED,
    says: [/b\.py/],
  }),
  fails("so does a heading further up", {
    files: TWO_FILES,
    plan: twoBlocks("### b.py\n\nIt is short.\n\nChange the import:"),
    status: FAILED,
    says: [/b\.py/],
  }),
  fails("so does a sentence further up, that gives only the name of a file beside the one before", {
    files: { "src/a.py": "import os\n", "src/b.py": "import os\n" },
    plan: `src/${twoBlocks("The same in `b.py`.\nHere it is:")}`,
    status: FAILED,
    says: [/src\/b\.py/],
  }),
  lands("a file that is mentioned but that the block does not fit leaves no doubt", {
    files: { ...TWO_FILES, "b.py": "pass\n" },
    plan: twoBlocks("Since `b.py` needs it:"),
    after: { "a.py": "import re\nA = 1\n" },
  }),
  ...["**Step 1: Create src/n.py**", "**New file: src/n.py**", "**1. src/n.py**", "### 📄 src/n.py"].map((line) =>
    lands(`a new file is not named after the prose in ${JSON.stringify(line)}`, {
      plan: `${line}\n${block("", "x\n")}`,
      after: { "src/n.py": "x\n" },
    }),
  ),
  lands("a fence's language is no file", {
    files: { "api/Dockerfile": "FROM a\nRUN b\n", Dockerfile: "RUN b\n" },
    plan: `api/Dockerfile\n${fence("Dockerfile", block("FROM a\n", "FROM c\n"))}\n${fence("Dockerfile", block("RUN b\n", "RUN d\n"))}`,
    after: { "api/Dockerfile": "FROM c\nRUN d\n" },
  }),
  lands("a name in bold may have a space", {
    plan: `**Change Log.md**\n${block("", "x\n")}`,
    after: { "Change Log.md": "x\n" },
  }),
  lands("a sentence that mentions no file leaves a block to the file before", {
    files: TWO_FILES,
    plan: twoBlocks("Then drop os.path:"),
    after: { "a.py": "import re\nA = 1\n" },
  }),
  fails("a block never matches a part of a line", {
    files: { a: "max = 1\n" },
    plan: `a\n${block("x = 1\n", "y\n")}`,
    status: FAILED,
    code: "no-match",
  }),
];

const teddyPlans = [
  fails("an action under a heading of another level is not dropped", { plan: teddy.plan("T", CREATE, `#${CREATE}`) }),
  lands("a link gives its target, whatever follows it and whatever brackets it has", {
    plan: teddy.plan(
      "T",
      action("CREATE", { "File Path": "[(shop)/my f.js](/(shop)/my%20f.js) (new file)" }, body("x\n")),
    ),
    after: { "(shop)/my f.js": "x\n" },
  }),
  lands("a path in backticks may be followed by a remark", {
    plan: teddy.plan("T", action("CREATE", { "File Path": "`a` (new file)" }, body("x\n"))),
    after: { a: "x\n" },
  }),
  lands("variables may be written as in a shell, and a fence may be indented", {
    plan: teddy.plan(
      "T",
      "### EXECUTE\n- env:\n  - `A`='x y'\n  - `B=z`\n\n  ```\n  echo $A $B > a\n  ```\n\n```\nrm a\n```\n",
    ),
    after: { a: "x y z\n" },
  }),
  fails("an expected outcome is not run as the command", {
    plan: teddy.plan("T", "### EXECUTE\n- Expected Outcome:\n  ```\n  touch b\n  ```\n```\ntouch a\n```\n"),
    says: [/either could be meant/],
  }),
  fails("a file of Markdown is not cut off at a fence inside it", {
    plan: teddy.plan("T", `### CREATE\n- File Path: a.md\n${fence("markdown", "Run:\n\n```\nnpm i\n```\n\nDone.\n")}`),
    says: [/ended too early/],
  }),
  fails("a second list of actions is not dropped", {
    plan: "actions:\n  - {type: execute, command: ls}\nactions:\n  - {type: execute, command: ls}\n",
    line: 3,
  }),
];

describeQuickCases({ native, diffs, blocks, teddyPlans });
