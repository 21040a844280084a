// A model's whole answer: each edit in it is applied or refused, and nothing else is taken for one.
import assert from "node:assert/strict";
import { block, check, crlf, FAILED, fails, fence, lands, teddy, utf16, waits } from "../support/plans.js";
import { describeQuickCases } from "../support/quick-cases.js";

const files = { "menu.txt": "soup\nbread\ncake\n" };
const edited = { "menu.txt": "soup\nrice\ncake\n" };
const BLOCK = block("bread\n", "rice\n");
const EDIT = `menu.txt\n${fence("", BLOCK)}`;
const HUNK = "@@ -1,3 +1,3 @@\n soup\n-bread\n+rice\n cake\n";
const DIFF = `--- a/menu.txt\n+++ b/menu.txt\n${HUNK}`;
const CODE = fence("js", "go();\n");
const RUN = fence("sh", "touch ran\n");
const PLAN = "- {action: create, path: made, content: x}\n";
const write = (path, content) =>
  `<write_to_file>\n<path>${path}</path>\n<content>\n${content}</content>\n</write_to_file>\n`;

const wholeFiles = [
  ...[
    "1. **`lib/go.js`** (new)",
    "**Updated lib/go.js**",
    "### Step 2: Create a new file called `lib/go.js` with the following content:",
    "- lib/go.js:",
    "### Step 2: `lib/go.js` – the start",
    "* [lib/go.js](lib/go.js)",
  ].map((line) => lands(`${line} names a file`, { plan: `${line}\n\n${CODE}`, after: { "lib/go.js": "go();\n" } })),
  ...["lib/go.js", "js [lib/go.js]", "js filename=lib/go.js"].map((info) =>
    lands(`the info string ${info} names one`, { plan: fence(info, "go();\n"), after: { "lib/go.js": "go();\n" } }),
  ),
  ...[
    "### Linux/macOS",
    "**npm/yarn:**",
    "Socket.io",
    "## socket.io-client",
    "**nvm/asdf:**",
    "### Python 3.x",
    "v1.2.3",
    "**Run main.py**",
    "- `a.js`\n- `b.js`",
  ].map((line) => lands(`${JSON.stringify(line)} names none`, { plan: `${line}\n\n${RUN}`, after: { ran: "" } })),
  waits("a function's name is no file", {
    files,
    plan: `### \`cart.total\`\n${fence("js", "cart.total();\n")}\n${EDIT}`,
    after: edited,
  }),
  lands("commands under the name of the file that they write are run", {
    plan: `Create \`a.txt\`:\n${fence("bash", "cat > a.txt <<END\nx\nEND\n")}`,
    after: { "a.txt": "x\n" },
  }),
  lands("a script that is not named alone is written", {
    plan: `Save this as \`up.sh\`:\n${RUN}`,
    after: { "up.sh": "touch ran\n" },
  }),
  lands("a document keeps inner fences that are as long as its own", {
    plan: `README.md\n${fence("markdown", `${RUN}\nOr:\n\n${RUN}`)}\nb.js\n${CODE}`,
    after: { "README.md": `${RUN}\nOr:\n\n${RUN}`, "b.js": "go();\n" },
  }),
  fails("if those have no language, it is not cut off at one", {
    plan: `README.md\n${fence("", `Type:\n\n${fence("", "make\n")}\nDone.\n`)}`,
    says: [/ended too early/],
  }),
  ...[
    `guide.md\n${fence("md", `Layout:\n${fence("", "src/\n  main.py\n")}More.\n`)}`,
    `gen.py\n${fence("py", `P = """\n${fence("", "x\n")}"""\n`)}`,
  ].map((plan) => fails(`nor is ${plan.split("\n")[0]}`, { plan, says: [/ended too early/] })),
  lands("a script may print its own name", {
    plan: `up.sh\n${fence("sh", 'echo "==> up.sh"\n')}`,
    after: { "up.sh": 'echo "==> up.sh"\n' },
  }),
  lands("a body at the far left keeps its indentation under a fence in a list", {
    plan: "1. **c.yml**\n   ```yaml\na:\n  b: 1\n   ```\n",
    after: { "c.yml": "a:\n  b: 1\n" },
  }),
  fails("a cd leaves in doubt where a later file goes", {
    plan: `${fence("sh", "mkdir app\ncd app\n")}\ngo.js\n${CODE}`,
    says: [/cd does not outlast/],
  }),
  lands("a document may show a SEARCH block", {
    plan: `NOTES.md\n${fence("md", `# Blocks\n\n${BLOCK}`)}`,
    after: { "NOTES.md": `# Blocks\n\n${BLOCK}` },
  }),
  lands("another tool's actions are a file's content", {
    plan: `jobs.yml\n${fence("yaml", "rules:\n  - action: delete\n")}`,
    after: { "jobs.yml": "rules:\n  - action: delete\n" },
  }),
  ...[PLAN, "- action: craete\n"].map((text) =>
    fails(`${JSON.stringify(text)} under a name is neither run nor written`, {
      plan: `plan.yml\n${fence("yaml", text)}`,
      says: [/leave the name out/],
    }),
  ),
  lands("hunks under a name need no header", { files, plan: `menu.txt\n${fence("diff", HUNK)}`, after: edited }),
  fails("two names are one too many", { plan: `a.js\n${fence("js b.js", "go();\n")}`, says: [/a\.js and b\.js/] }),
  fails("a name with a space may be a title", { plan: `**Better main.js**\n${CODE}\n${RUN}`, says: [/File: /] }),
  fails("a file in UTF-16 is not overwritten in UTF-8", {
    files: { "go.js": utf16("stop();\r\n") },
    plan: `go.js\n${CODE}`,
    flags: ["--plan-format", "whole-file"],
    status: FAILED,
    code: "file-error",
  }),
];

const unknown = Object.entries({
  "an unknown tag": "<edit_file>\n<target>menu.txt</target>\n</edit_file>\n",
  "an unknown tag in a fence": fence("xml", '<file path="a.js">\ngo();\n</file>\n'),
  "a tag in the middle of a line": `Here: ${write("a", "x\n")}`,
  "a tool call": fence("json", '{"name": "edit", "input": {"old_string": "bread", "new_string": "rice"}}\n'),
  "other markers": fence("", "<<<< FIND\nbread\n====\nrice\n>>>> END\n"),
  "a section with no Begin Patch": "*** Update File: menu.txt\n@@\n-bread\n+rice\n",
  "a context diff": "*** a/menu.txt\n--- b/menu.txt\n***************\n*** 2 ****\n! bread\n--- 2 ----\n! rice\n",
  "a quoted diff": DIFF.replace(/^(?=.)/gm, "> "),
  "a name in a comment": fence("js", "// lib/go.js\ngo();\n"),
  "a snippet to add somewhere": `Add this to \`lib/go.js\`:\n${CODE}`,
  "lines for a script": `Then append this to \`up.sh\`:\n${RUN}`,
  "a script in a sentence": `Save this as \`up.sh\` and make it executable:\n${RUN}`,
  "lines for a dotfile": `You also need to add this to \`.gitignore\`:\n${fence("", "out\n")}`,
  "a file with a sentence under its heading": `### \`go.js\`\n\nIt starts.\n\n${CODE}`,
  "a quoted SEARCH block": EDIT.replace(/^(?=.)/gm, "> "),
  "a file that is far shorter than it says": write("a", "x\n").replace(
    "</content>",
    "</content>\n<line_count>250</line_count>",
  ),
  "a file after a fence that was left open": `\`\`\`js\nexample();\n\nlib/go.js\n${CODE}`,
  "a step that prose runs into": `Then:\n${PLAN}`,
}).flatMap(([what, text]) => [
  fails(`${what} is not passed over beside a command`, { files, plan: `${RUN}\n${text}` }),
  fails(`${what} is not passed over beside a SEARCH block`, { files, plan: `${EDIT}\n${text}` }),
]);

const mixes = [
  ...Object.entries({
    "a bare plan": PLAN,
    "a TeDDy plan": `${teddy.plan("T", teddy.action("CREATE", { "File Path": "a" }, teddy.body("x\n")))}`,
  }).flatMap(([what, plan]) =>
    [EDIT, DIFF, `### b.js\n${CODE}`].map((edit) =>
      fails(`${JSON.stringify(edit.slice(0, 8))} is not passed over beside ${what}`, {
        files,
        plan: `${plan}\nAlso:\n\n${edit}`,
      }),
    ),
  ),
  fails("nor beside the format that is forced", {
    files,
    plan: `${DIFF}\nb.js\n${CODE}`,
    flags: ["--plan-format", "diff"],
    line: 10,
  }),
  lands("a fenced diff before a bare one is applied", {
    files,
    plan: `${fence("diff", DIFF)}\n--- /dev/null\n+++ b/a\n@@ -0,0 +1 @@\n+x\n`,
    after: { ...edited, a: "x\n" },
  }),
  lands("a bare diff with wrong counts ends where a file begins", {
    files,
    plan: `--- a/menu.txt\n+++ b/menu.txt\n@@ -2,7 +2,7 @@\n-bread\n+rice\n\nb.js\n${CODE}`,
    after: { ...edited, "b.js": "go();\n" },
  }),
  lands("a merge conflict that is only shown is prose", {
    plan: `${fence("text", "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n")}\n${RUN}`,
    after: { ran: "" },
  }),
  lands("a whole answer may stand in a fence of the same length", {
    plan: fence("markdown", `b.js\n${CODE}\n${RUN}`),
    after: { "b.js": "go();\n", ran: "" },
  }),
  lands("commands in a piece of Markdown beside a patch are a quotation", {
    files,
    plan: `${fence("diff", DIFF)}\nThe guide says:\n\n${fence("md", RUN, "````")}`,
    warns: [/touch ran/],
    after: edited,
  }),
];

const dialects = [
  lands("a fence may be doubled at both ends", {
    files,
    plan: fence("text", `menu.txt\n${fence("text", BLOCK)}`),
    after: edited,
  }),
  lands("a backslash makes a marker text in apply_diff", {
    files: { a: "=======\n" },
    plan: `<apply_diff><path>a</path><diff>\n${block(":start_line:1\n:end_line:1\n-------\n\\=======\n", "x\n")}</diff></apply_diff>\n`,
    after: { a: "x\n" },
  }),
  lands("one apply_diff may be for several files", {
    files: { ...files, b: "bread\n" },
    plan: `<apply_diff>\n<args>\n${["menu.txt", "b"].map((path) => `<file>\n  <path>${path}</path>\n  <diff>\n    <content><![CDATA[\n${BLOCK}]]></content>\n  </diff>\n</file>\n`).join("")}</args>\n</apply_diff>\n`,
    after: { ...edited, b: "rice\n" },
  }),
  lands("a fence around the content of write_to_file is left out", {
    plan: write("b.js", CODE),
    after: { "b.js": "go();\n" },
  }),
  fails("a write_to_file that is left open does not swallow the next", {
    plan: `<write_to_file>\n<path>a</path>\n<content>\nx\n${write("b", "y\n")}`,
    line: 1,
  }),
  fails("a parameter that is not known may change the meaning", {
    plan: write("a", "x\n").replace("<content>", "<mode>append</mode>\n<content>"),
  }),
  lands("an answer may begin on the last line of its thought", {
    files,
    plan: `<think>Hm.\n${RUN}That is it.</think>${EDIT}`,
    after: edited,
  }),
  fails("a thought with no start leaves the edits above it in doubt", {
    plan: `${EDIT}\nNo.\n</think>\n\n${RUN}`,
    line: 11,
  }),
  fails("a placeholder has its own line", {
    plan: `Now:\n\nmenu.txt\n${block("soup\nbread\n", "rice\n# ... the rest stays ...\n")}`,
    line: 9,
  }),
  lands("a session's commands may run over lines", {
    plan: fence("console", "$ cat > a <<END\n> $ 1\n> END\n$ for n in b c; do\n>   cp a $n\n> done\ntouch ran\n"),
    after: { a: "$ 1\n", b: "$ 1\n", c: "$ 1\n" },
  }),
  fails("a > after a backslash may be a prompt or a redirection", { plan: fence("sh", "$ echo \\\n> a\n"), line: 3 }),
  lands("other tools' keys count in a list of edits, and not in env", {
    files,
    plan: [
      { action: "replace", file: "menu.txt", edits: [{ oldString: "bread", newString: "rice" }] },
      { action: "shell", cmd: "echo $file > a", env: { file: "x" } },
    ],
    after: { ...edited, a: "x\n" },
  }),
  fails("append does not mix two encodings", {
    files: { a: utf16("a\r\n") },
    plan: [{ action: "append", path: "a", content: "b" }],
    status: FAILED,
    code: "file-error",
  }),
];

const saved = Object.entries({
  "a whole file": [`b.js\n${CODE}`, { "b.js": "go();\n" }],
  "dashed markers": ["menu.txt\n------- SEARCH\nbread\n=======\nrice\n+++++++ REPLACE\n", edited],
  tags: [`<think>\nHm.\n</think>\n${write("b.js", "go();\n")}`, { "b.js": "go();\n" }],
  "a session": [fence("console", "$ echo a \\\n  b > c\n"), { c: "a b\n" }],
  "a diff": [`diff --git a/menu.txt b/menu.txt\n${DIFF}`, edited],
}).flatMap(([what, [plan, after]]) =>
  Object.entries({
    "a BOM and CRLF": `\ufeff${crlf(plan)}`,
    "no final newline": plan.trimEnd(),
    "spaces after every line": plan.replaceAll("\n", "  \n"),
  }).map(([how, text]) => lands(`${what} may be saved with ${how}`, { files, plan: text, after })),
);

const patch = (...lines) => ["*** Begin Patch", "*** Update File: a", ...lines, "*** End Patch\n"].join("\n");
const hunks = (text) => fence("diff", `--- a/a\n+++ b/a\n${text}`);
const doesNotFit = { status: FAILED, code: "patch-failed" };
const TWO = { a: "def f():\n  x = 1\n\ndef g():\n  y = 1\n" };

const places = [
  fails("a hunk does not stay at its number when a later one shows that a twin has moved there", {
    files: { a: "x\ny\nx\nz\nlast\n" },
    plan: hunks("@@ -1 +1 @@\n-x\n+1\n@@ -3 +3 @@\n-last\n+end\n"),
    ...doesNotFit,
    says: [/lines 1, 3/],
  }),
  lands("blanks at the end of a line do not send a hunk to a twin", {
    files: { a: "x\ny\nx \n" },
    plan: hunks("@@ -3 +3 @@\n-x\n+1\n"),
    after: { a: "x\ny\n1\n" },
  }),
  ...["    x = 1\n+    y = 2\n", "-x = 1\n+    x = 2\n"].map((lines) =>
    fails(`${JSON.stringify(lines)} is not indented twice`, {
      files: { a: "def f():\n    x = 1\n" },
      plan: hunks(`@@\n${lines}`),
      ...doesNotFit,
    }),
  ),
  fails("a blank line that is not there cannot be removed", {
    files: { a: "a\nb\n" },
    plan: hunks("@@\n a\n-\n"),
    ...doesNotFit,
  }),
  lands("a preprocessor's line does not end the place of an @@ line", {
    files: { a: "f() {\n  if (e) {\n    go;\n  }\n#endif\n  go;\n}\n" },
    plan: patch("@@ f() {", "-  go;", "+  stop;"),
    after: { a: "f() {\n  if (e) {\n    go;\n  }\n#endif\n  stop;\n}\n" },
  }),
  fails("new first lines are not added twice", {
    files: { a: "head\nx\n" },
    plan: hunks("@@ -1 +1,2 @@\n+head\n x\n"),
    ...doesNotFit,
    says: [/already/],
  }),
  lands("a loose hunk keeps the bytes of a line that it takes out and puts back", {
    files: { a: "x  \ny\n" },
    plan: hunks("@@\n-x\n-y\n+x\n+z\n"),
    after: { a: "x  \nz\n" },
  }),
  fails("a chunk does not go outside the place of its @@ line", {
    files: TWO,
    plan: patch("@@ def f():", "-  y = 1", "+  y = 2"),
    ...doesNotFit,
  }),
  fails("a new function does not go between another and its body", {
    files: TWO,
    plan: patch("@@ def f():", "+def e():", "+  pass"),
    ...doesNotFit,
  }),
  ...["", "diff --git a/a b/a\nindex 587be6b..1111111 100644\n"].map((header) =>
    fails(`a bare diff that may stop in a line fails ${header ? "by" : "without"} an index line`, {
      files: { a: "x\n" },
      plan: `${header}--- a/a\n+++ b/a\n@@ -1 +1,2 @@\n x\n+en`,
      ...doesNotFit,
      says: [/no line end/],
    }),
  ),
  ...["Only in new: b", "Files old/b and new/b differ", "* Unmerged path b"].flatMap((notice) =>
    [`${notice}\n${DIFF}`, `${DIFF}${notice}\n`].map((plan, at) =>
      fails(`"${notice}" ${at ? "after" : "before"} a diff fails it`, { plan, says: [/does not hold/] }),
    ),
  ),
];

const mail = (subject, author, diff) =>
  `From ${"0".repeat(40)} Mon Sep 17 00:00:00 2001\nFrom: ${author} <${author}@example.com>\nSubject: ${subject}\n\nBy ${author}.\n---\n${diff}-- \n2.39\n\n`;
const SERIES =
  mail("[PATCH 0/2] Eat better", "c", `Interdiff:\n${DIFF}`) +
  mail("[PATCH 1/2] Rice", "a", DIFF) +
  mail("[PATCH 2/2] Tea", "b", "--- /dev/null\n+++ b/tea\n@@ -0,0 +1 @@\n+x\n");
const credit = (name) => `Co-authored-by: ${name} <${name}@example.com>`;

const reports = [
  lands("a mail with the number 0 may have a diff", {
    files,
    plan: mail("[PATCH 0/1] Rice", "a", DIFF),
    after: edited,
  }),
  ...Object.entries({
    single: `Eat better\n\nBy c.\n\nRice\n\nBy a.\n\nTea\n\nBy b.\n\n${credit("a")}\n${credit("b")}`,
    "per-step": `Rice\n\nBy a.\n\n${credit("a")}\n\nTea\n\nBy b.\n\n${credit("b")}`,
  }).map(([mode, log]) =>
    lands(`a series keeps its messages and authors in the mode ${mode}`, {
      files,
      plan: SERIES,
      flags: ["--commit", "--commit-mode", mode],
      after: { ...edited, tea: "x\n" },
      also: ({ commits }, repo) =>
        assert.equal(repo.git("log", "--reverse", "--format=%B", `-${commits.length}`).trim(), log),
    }),
  ),
  {
    name: "check prints every step that would fail, and a run marks the later ones without running them",
    run: async (t) => {
      const repo = t.repo(files);
      const plan = ["a", "menu.txt", "b"].map((path) => ({ action: "delete", path }));
      const outline = ({ steps }) => steps.map(({ status, error }) => `${status} ${error?.code}`);
      assert.deepEqual(outline(await check(t, repo, plan)), [
        "failed file-not-found",
        "passed undefined",
        "failed file-not-found",
      ]);
      assert.deepEqual(outline(await t.run(repo, plan)), [
        "failed file-not-found",
        "skipped undefined",
        "skipped file-not-found",
      ]);
      const { stdout, stderr } = await t.cli(["check", t.planFile(plan)], { cwd: repo.dir });
      assert.match(stdout + stderr, /in step 1.*in step 3/s);
    },
  },
];

describeQuickCases({ wholeFiles, unknown, mixes, dialects, saved, places, reports });
