// What a chat or a review bot writes when no format was asked for. The project's files say what each fence is.
import assert from "node:assert/strict";
import { block, check, crlf, FAILED, fails, fence, lands, teddy, waits } from "../support/plans.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { expectStatus } from "../support/sandbox.js";

const OVEN = `import time


class Oven:
    def heat(self, degrees):
        if degrees > 250:
            raise ValueError(degrees)
        self.target = degrees

    def bake(self, minutes):
        time.sleep(minutes * 60)
        return True
`;
const TRAY = "package tray\n\nfunc Fill(n int) int {\n\tif n > 12 {\n\t\treturn 12\n\t}\n\treturn n\n}\n";
const files = { "kitchen/oven.py": OVEN, "tray.go": TRAY };
const oven = (from, to) => ({ "kitchen/oven.py": OVEN.replace(from, to) });
const HOTTER = oven("250", "280");
const DIFF = fence("diff", "-        if degrees > 250:\n+        if degrees > 280:\n");
const EDIT = `tray.go\n${fence("go", block("\treturn n\n", "\treturn n + 1\n"))}`;
const tray = { "tray.go": TRAY.replace("return n", "return n + 1") };
const RUN = fence("sh", "touch ran\n");
const details = (text) => `<details>\n<summary>More</summary>\n\n${text}\n</details>\n`;
const TWINS = "def a():\n    return 1\n\ndef b():\n    return 1\n";
const misfits = (name, plan, says, given = files) =>
  fails(name, { files: given, plan, code: "patch-failed", says: [says, /Send this back/] });

const diffs = [
  ...Object.entries({
    "with its sign": "         self.target = degrees\n+        self.log()\n",
    "without its sign": "        self.target = degrees\n+        self.log()\n",
    "without its sign, and a space follows the +": "        self.target = degrees\n+         self.log()\n",
    "at the margin": "self.target = degrees\n+self.log()\n",
    "two columns in": "  self.target = degrees\n+ self.log()\n",
  }).map(([how, text]) =>
    lands(`a new line is indented by context that stands ${how}`, {
      files,
      plan: fence("diff", text),
      format: "diff",
      after: oven("= degrees\n", "= degrees\n        self.log()\n"),
    }),
  ),
  ...Object.entries({
    "no tag": DIFF.replace("diff", ""),
    "its language's tag": DIFF.replace("diff", "python"),
    "numbers and no names": DIFF.replace("\n", "\n@@ -40,1 +40,1 @@ class Oven:\n"),
    "names and no @@": DIFF.replace("\n", "\n--- a/kitchen/oven.py\n+++ b/kitchen/oven.py\n"),
    "only the end of its path": `oven.py\n${DIFF}`,
    CRLF: crlf(DIFF),
    "a fold around it": details(DIFF),
  }).map(([what, plan]) => lands(`a diff may have ${what}`, { files, plan, after: HOTTER })),
  lands("spaces stand for the tabs of the lines that they replace", {
    files,
    plan: fence("diff", "-    if n > 12 {\n-        return 12\n+    if n > 6 {\n+        return 6\n"),
    after: { "tray.go": TRAY.replaceAll("12", "6") },
  }),
  lands("the file keeps its line ends, its blank lines and its open last line", {
    files: { "a b.ini": "[a]\r\n\r\n\r\nx = 1" },
    plan: fence("diff", " [a]\n-x = 1\n+x = 2\n"),
    after: { "a b.ini": "[a]\r\n\r\n\r\nx = 2" },
  }),
  lands("hunks may come in any order, and a diff may build on the one before", {
    files,
    plan: `${fence("diff", "-        return True\n+        return 1\n // ... oben ...\n-import time\n+import os, time\n")}\n${fence("diff", "-        return 1\n+        return 2\n")}`,
    after: { "kitchen/oven.py": OVEN.replace("True", "2").replace("import ", "import os, ") },
  }),
  lands("of two files that it fits, it goes to the one whose whole path the text has", {
    files: { ...files, "old/kitchen/oven.py": OVEN },
    plan: `See old/kitchen/oven.py, line 6.\n\n${DIFF}`,
    after: { "old/kitchen/oven.py": HOTTER["kitchen/oven.py"] },
  }),
  lands("the file that holds the answer is not among those that it fits", {
    files: { ...files, "answer.md": fence("diff", " import time\n+import os\n") },
    plan: fence("diff", " import time\n+import os\n"),
    after: oven("time\n", "time\nimport os\n"),
  }),
  {
    name: "only tracked files in the working directory are searched",
    async run(t) {
      const repo = t.repo({ ...files, "spare/oven.py": OVEN });
      repo.write({ "kitchen/copy.py": OVEN });
      const result = await t.run({ dir: repo.path("kitchen") }, DIFF);
      expectStatus(result, "applied");
      assert.deepEqual(
        result.changes.map(({ path }) => path),
        ["kitchen/oven.py"],
      );
    },
  },
  {
    name: "a twin outside a sparse checkout leaves the file in doubt",
    async run(t) {
      const repo = t.repo({ ...files, "spare/oven.py": OVEN });
      repo.git("sparse-checkout", "set", "kitchen");
      expectStatus(await t.run(repo, DIFF), "rolled-back", "needs-confirmation");
    },
  },
  misfits("a diff that fits nowhere is refused", DIFF.replace("250", "200"), /no tracked file/),
  misfits("so is one that fits two files", DIFF, /kitchen\/oven.py, twin.py/, { ...files, "twin.py": OVEN }),
  misfits("so is one that fits a file twice", DIFF, /lines 6 and 18/, { "oven.py": OVEN + OVEN }),
  misfits(
    "so is the second of two ways to change a line",
    `${DIFF}\nOr:\n\n${DIFF.replace("280", "300")}`,
    /no tracked/,
  ),
  misfits(
    "an import is not put among the lines that need it",
    fence("diff", "-        time.sleep(minutes * 60)\n+import os\n+        os.wait()\n"),
    /how to indent/,
  ),
  misfits(
    "a line is not indented by one space more",
    fence("diff", "-        return True\n+         return False\n"),
    /how to indent/,
  ),
  misfits(
    "a + in place of a space leaves no odd depth",
    fence("diff", 'import time\n+def f():\n+   """\n+      x\n+   """\n'),
    /how to indent/,
  ),
  misfits("signs are not written into a new file", fence("python:new.py", "+ import os\n"), /signs of a diff/),
  lands("a line that only shows where to look chooses among twins", {
    files: { "a.py": TWINS },
    plan: fence("diff", " def b():\n     # ...\n-    return 1\n+    return 2\n"),
    after: { "a.py": TWINS.replace(/1\n$/, "2\n") },
  }),
  ...[" def bake(self, minutes):\n...", "@@ class Oven:\n@@ def bake(self, minutes):"].map((lead) =>
    misfits(
      `a hunk does not leave the block of ${JSON.stringify(lead)}`,
      DIFF.replace("\n", `\n${lead}\n`),
      /not under/,
    ),
  ),
  misfits(
    "context is not indented anew in silence",
    fence(
      "diff",
      "-        time.sleep(minutes * 60)\n+        with lock:\n+            time.sleep(1)\n             return True\n",
    ),
    /anew/,
  ),
  ...["...", "def bake() { ... }"].map((line) =>
    misfits(`${line} does not replace code`, fence("diff", `-        return True\n+        ${line}\n`), /left out/),
  ),
  misfits(
    "signs are not written as a version",
    `kitchen/oven.py\n${fence("py", OVEN.replace("class", "-x = 1\n+x = 2\nclass"))}`,
    /signs/,
  ),
  misfits(
    "a file that the answer makes is one that its diff may be for",
    `Unlike kitchen/oven.py:\n\nnew.py\n${fence("py", "if degrees > 250:\n")}\n${DIFF}`,
    /fits/,
  ),
  lands("a blank line among new ones may have lost its +", {
    files,
    plan: fence("diff", "+        a = 1\n\n+        b = 2\n         return True\n"),
    after: oven("        return", "        a = 1\n\n        b = 2\n        return"),
  }),
  lands("a space after the + is no indentation under a name either", {
    files,
    plan: `kitchen/oven.py\n${fence("diff", " import time\n+ import os\n")}`,
    after: oven("time\n", "time\nimport os\n"),
  }),
  waits("what is tagged as output may be no diff", {
    files,
    plan: DIFF.replace("diff", "output"),
    assumes: /tag/,
    after: HOTTER,
  }),
  waits("dots among removed lines may stand for more of them", {
    files,
    plan: fence("diff", "-import time\n...\n-        return True\n"),
    assumes: /dots/,
    after: { "kitchen/oven.py": OVEN.replace("import time\n", "").replace("        return True\n", "") },
  }),
  waits("a diff may have been meant for the other file that the text names", {
    files,
    plan: `In \`tray.go\` the limit is too low.\n\n${DIFF}`,
    assumes: /is for kitchen\/oven.py/,
    after: HOTTER,
  }),
  lands("commands run beside a diff that fits the file that it is named for", {
    files,
    plan: `kitchen/oven.py\n${DIFF}\n${RUN}`,
    after: { ...HOTTER, ran: "" },
  }),
];

const WHOLE = fence("python", HOTTER["kitchen/oven.py"]);
const SNIPPET = fence("python", "def cool(self):\n    self.target = 0\n");

const versions = [
  ...Object.entries({
    "with no name": WHOLE,
    "under its path": `kitchen/oven.py\n${WHOLE}`,
    "under its base name": `oven.py\n${WHOLE}`,
    "with its name in a comment": WHOLE.replace("\n", "\n# kitchen/oven.py\n"),
  }).map(([how, plan]) =>
    waits(`a version of a file ${how} replaces it`, { files, plan, assumes: /replaces/, after: HOTTER }),
  ),
  waits("a file of short lines is found although its longest has changed", {
    files: { a: "one\ntwo\nthe third\nend\n" },
    plan: fence("js", "one\ntwo\nthe 3rd line\nend\n"),
    after: { a: "one\ntwo\nthe 3rd line\nend\n" },
  }),
  lands("plan-format whole-file confirms it", {
    files,
    plan: WHOLE,
    flags: ["--plan-format", "whole-file"],
    after: HOTTER,
  }),
  waits("a version may only mend the indentation", {
    files,
    plan: `kitchen/oven.py\n${fence("python", oven("        self.t", "            self.t")["kitchen/oven.py"])}`,
    after: oven("        self.t", "            self.t"),
  }),
  waits("a version does not undo an edit of its file", {
    files,
    plan: `${EDIT}\ntray.go\n${fence("go", TRAY.replace("n > 12", "n > 6"))}`,
    assumes: /left out/,
    after: tray,
  }),
  waits("a script that is a version of a tracked one is not run", {
    files: { "up.sh": "#!/bin/sh\ntouch a\necho done\n" },
    plan: fence("sh", "#!/bin/sh\ntouch b\necho done\n"),
    after: { "up.sh": "#!/bin/sh\ntouch b\necho done\n" },
  }),
  fails("a version that leaves code out is none", {
    files,
    plan: WHOLE.replace("time.sleep(minutes * 60)", "# 省略…"),
  }),
  fails("a quotation alone is no plan", {
    files,
    plan: fence("py", "if degrees > 250:\n"),
    says: [/only quotes kitchen/],
  }),
  lands("a quotation under its file's name is no edit", {
    files,
    plan: `kitchen/oven.py\n${fence("py", "def bake(self, minutes):\n    time.sleep(minutes * 60)\n")}\n${EDIT}`,
    after: tray,
  }),
  ...Object.entries({
    "is meant for another file": `Add to tray.go:\n${fence("py", "import time\n")}`,
    "nests its lines otherwise": fence(
      "py",
      "if degrees > 250:\n    raise ValueError(degrees)\n    self.target = degrees\n",
    ),
    "is most of its file": `kitchen/oven.py\n${fence("py", OVEN.replace("        return True\n", ""))}`,
  }).map(([how, text]) =>
    waits(`a quotation that ${how} is not dropped unasked`, {
      files,
      plan: `${EDIT}\n${text}`,
      assumes: /quotes/,
      after: tray,
    }),
  ),
  fails("a base name makes no second file", {
    files,
    plan: `oven.py\n${SNIPPET}`,
    says: [/kitchen\/oven.py.*\.\/oven.py/],
  }),
  ...["./oven.py", "Create `oven.py`:", "**New file: oven.py**"].map((line) =>
    lands(`${line} does`, { files, plan: `${line}\n${fence("py", "x = 1\n")}`, after: { "oven.py": "x = 1\n" } }),
  ),
  fails("a new file's name is not guessed", {
    plan: `Unlike a.py, this is new.\n\n${block("", "x\n")}`,
    says: [/may not be a.py/],
  }),
];

const beside = [
  waits("other code beside an edit is left out", { files, plan: `${EDIT}\nAuch das:\n${SNIPPET}`, after: tray }),
  fails("but not if it is for a file that no step changes", {
    files,
    plan: `${EDIT}\nまた \`oven.py\` にも:\n${SNIPPET}`,
    line: 11,
  }),
  fails("a file whose name ends like a changed one is another", { files, plan: `${EDIT}\nIn ray.go:\n${SNIPPET}` }),
  waits("a workflow's steps beside a diff are no plan", {
    files,
    plan: `${fence("yaml", "steps:\n  - run: make\n")}\n${DIFF}`,
    after: HOTTER,
  }),
  fails("commands do not run in place of code", { files, plan: `${RUN}\n${SNIPPET}`, says: [/Send this back/] }),
  lands("what a program prints is no code", { files, plan: `${DIFF}\n${fence("log", "ok\n")}`, after: HOTTER }),
  ...Object.entries({
    "a diff without a header": `${DIFF}\n${RUN}`,
    "a patch, in zsh": `kitchen/oven.py\n${DIFF}\n${RUN.replace("sh", "zsh")}`,
    "apply_patch, in its fence": fence(
      "sh",
      "apply_patch <<EOF\n*** Begin Patch\n*** Update File: kitchen/oven.py\n-        if degrees > 250:\n+        if degrees > 280:\n*** End Patch\nEOF\ntouch ran\n",
    ),
    "a whole plan": `${fence("yaml", "- {action: edit, path: kitchen/oven.py, find: 250, replace: 280}\n")}\n${RUN}`,
  }).flatMap(([what, plan]) => [
    waits(`commands beside ${what} do not run`, { files, plan, assumes: /without the commands/, after: HOTTER }),
    lands(`plan-format markdown runs those beside ${what}`, {
      files,
      plan,
      flags: ["--plan-format", "markdown"],
      after: { ...HOTTER, ran: "" },
    }),
  ]),
  {
    name: "where a model is set, the refusal of an answer offers it, and that of a native plan does not",
    async run(t) {
      const message = async (plan, ...flags) => (await check(t, t.repo(files), plan, flags)).error.message;
      const model = ["--model", "openai/any"];
      assert.match(await message(SNIPPET, ...model), /--plan-format task/);
      assert.doesNotMatch(await message(SNIPPET), /task/);
      assert.doesNotMatch(
        await message([{ action: "edit", path: "tray.go", find: "?", replace: "" }], ...model),
        /task/,
      );
    },
  },
];

const CREATE = teddy.action("CREATE", { "File Path": "a" }, teddy.body("x\n"));
const EXECUTE = teddy.action("EXECUTE", {}, teddy.body("touch ran\n"));

const hidden = [
  ...[
    `<!--\n${RUN}-->`,
    `Note <!--\n\n${EDIT}\n--> this.`,
    `<p><!-- a --><!--\n${RUN}--></p>`,
    details(details("") + RUN),
  ].map((text) =>
    lands(`${JSON.stringify(text.slice(0, 12))} hides what is in it`, {
      files,
      plan: `${text}\n\n${DIFF}`,
      after: HOTTER,
    }),
  ),
  ...["A comment starts with `<!--`.", "It starts with <!-- in HTML.", "Use `<details>` there."].map((line) =>
    lands(`"${line}" hides nothing`, {
      plan: `${line}\n\na.html\n${fence("html", "<!-- a -->\n")}`,
      after: { "a.html": "<!-- a -->\n" },
    }),
  ),
  lands("a comment may stand between a name and its fence", {
    plan: `a.js\n<!-- new -->\n${fence("js", "a\n")}`,
    after: { "a.js": "a\n" },
  }),
  lands("a hidden action of TeDDy's does not run", {
    plan: teddy.plan("T", CREATE, `<!--\n${EXECUTE}-->\n`),
    after: { a: "x\n" },
  }),
  fails("a comment that is never closed drops no edit", {
    plan: `${RUN}\n<!-- more\n\n${EDIT}`,
    says: [/never closed/],
  }),
  fails("nor does a <details>", {
    files,
    plan: `${DIFF}\nI used a <details> there.\n\na.py\n${SNIPPET}`,
    says: [/never closed/],
  }),
  lands("two sentences about the marks hide nothing", {
    plan: `It starts with <!-- there.\n\na.js\n${fence("js", "a\n")}\nIt ends with --> there.\n`,
    after: { "a.js": "a\n" },
  }),
  lands("a tag may run over lines", { files, plan: `<details\n  open>\n\n${RUN}</details>\n\n${DIFF}`, after: HOTTER }),
  fails("a line of endless comments is refused", { plan: "x<!---->".repeat(101), code: "limit-exceeded", line: 1 }),
  fails("a folded SEARCH block is refused", { files, plan: `${DIFF}\n${details(EDIT)}`, says: [/folded away/] }),
  lands("a folded file is passed over", { files, plan: `${DIFF}\n${details(`a.py\n${SNIPPET}`)}`, after: HOTTER }),
];

const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch\n"].join("\n");
const native = (value) => `- action: edit\n  path: tray.go\n  find: tray\n  replace: ${value}\n`;
const LAZY = "--- a/tray.go\n+++ b/tray.go\n@@ -7 +7 @@\n-\treturn n\n+\t// ... Rest ...\n";

const guesses = [
  fails("a step after a question does not run", {
    plan: teddy.plan("T", teddy.action("PROMPT", {}), EXECUTE),
    says: [/waits for an answer/],
  }),
  lands("a question at the end is only shown", {
    plan: teddy.plan("T", CREATE, teddy.action("PROMPT", {})),
    after: { a: "x\n" },
  }),
  ...["pan # noqa", "&pan"].map((value) => fails(`replace: ${value} loses nothing`, { plan: native(value), line: 4 })),
  ...[patch("*** Add File: tray.go", "+x"), patch("*** Update File: kitchen/oven.py", "*** Move to: tray.go")].map(
    (plan) => fails(`${plan.split("\n")[1]} replaces no file`, { files, plan, status: FAILED, code: "file-exists" }),
  ),
  fails("a diff does not take a file to be empty", {
    files,
    plan: fence("diff", "--- a/tray.go\n+++ b/tray.go\n@@ -0,0 +1 @@\n+x\n"),
    status: FAILED,
    code: "patch-failed",
  }),
  ...Object.entries({
    "a typed diff": fence("diff", LAZY),
    "a new file in a patch": patch("*** Add File: a.go", "+// ..."),
    "an append": [{ action: "append", path: "tray.go", content: "// ..." }],
  }).map(([what, plan]) => fails(`${what} leaves no code out`, { files, plan, status: FAILED, says: [/left out/] })),
  ...Object.entries({
    "an index line": `diff --git a/tray.go b/tray.go\nindex 1111111..2222222 100644\n${LAZY}`,
    times: LAZY.replace(/go\n/g, "go\t2026-01-02 10:00:00\n"),
    "allow-placeholders": [{ action: "patch", diff: LAZY, "allow-placeholders": true }],
  }).map(([what, plan]) =>
    lands(`a diff with ${what} may add such a comment`, {
      files,
      plan,
      after: { "tray.go": TRAY.replace("return n", "// ... Rest ...") },
    }),
  ),
  ...["$HOME/a", `$\{TMPDIR}/a`, "%APPDATA%\\a", "https://example.com/a", "file:///etc/a"].map((path) =>
    fails(`${path} makes no folder`, {
      plan: [{ action: "create", path, content: "" }],
      status: FAILED,
      code: "outside-workspace",
    }),
  ),
  lands("a route's name and a file: URL inside are paths", {
    plan: ["$slug/a", "file:///workspace/b%20c"].map((path) => ({ action: "create", path, content: "" })),
    after: { "$slug/a": "", "b c": "" },
  }),
];

describeQuickCases({ diffs, versions, beside, hidden, guesses });
