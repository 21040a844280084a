// Plans in other formats, and the `patch` action.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { block, crlf, FAILED, fails, fence, lands, replays, teddy, text, utf16, waits } from "../support/plans.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { expectStatus } from "../support/sandbox.js";

const { action, body, pair } = teddy;
const files = { "list.txt": "one\ntwo\nthree\n" };
const edited = { "list.txt": "one\n2\nthree\n" };
const DIFF = "--- a/list.txt\n+++ b/list.txt\n@@ -1,3 +1,3 @@\n one\n-two\n+2\n three\n";
const PATCH = "*** Begin Patch\n*** Update File: list.txt\n@@\n one\n-two\n+2\n*** End Patch\n";
const CREATE = action("CREATE", { "File Path": "new.txt" }, body("new\n"));
const newFile = (path) => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+new\n`;
const doesNotFit = { status: FAILED, code: "patch-failed" };

const teddyPlans = [
  lands("a TeDDy plan creates, edits, runs and reads", {
    files,
    plan: teddy.plan(
      "Greet the list",
      action(
        "CREATE",
        { "File Path": "[bin/greet.sh](/bin/greet.sh)", Description: "A script." },
        body('echo "$WORD"\n'),
      ),
      action("EDIT", { "File Path": "[list.txt](/list.txt)" }, pair("wo\n", "welve\n"), pair("three\n", "")),
      action(
        "EXECUTE",
        { "Expected Outcome": "A file.", cwd: "bin", env: '\n    - `WORD`: "hi"' },
        body("sh greet.sh > said\n"),
      ),
      action("READ", { Resource: "[list.txt](/list.txt)", Lines: "`2-2`" }),
    ),
    format: "teddy",
    title: "Greet the list",
    actions: ["create", "edit", "execute", "read"],
    after: { "bin/greet.sh": 'echo "$WORD"\n', "bin/said": "hi\n", "list.txt": "one\ntwelve\n" },
    also: (result) => assert.equal(result.steps[3].output.trim(), "twelve"),
  }),
  lands("TeDDy's switches take effect, with or without backticks", {
    files: { "a.txt": "old\n", "b.txt": "x x\n" },
    plan: teddy.plan(
      "Switches",
      action("EXECUTE", { "Allow Failure": "`true`", Timeout: "`30`", Tail: "5" }, body("false\n")),
      action("CREATE", { "File Path": "a.txt", Overwrite: "true" }, body("new\n")),
      action("EDIT", { "File Path": "b.txt", "Match All": "`true`" }, pair("x\n", "y\n")),
    ),
    after: { "a.txt": "new\n", "b.txt": "y y\n" },
  }),
  lands("a TeDDy plan is read despite a preamble, loose headings, rules and text after a fence", {
    plan:
      "Sure, here it is.\n\n#Add a package\n\n## Action Plan\n### `CREATE**\n- File Path: pkg/__init__.py\n~~~~~~\n~~~~~~\n" +
      "\n---\n\n### CREATE\n- File Path: `pkg/main.py`\n~~~~~~python\npass\n~~~~~~ and that is all\n\nGood luck!\n",
    format: "teddy",
    title: "Add a package",
    after: { "pkg/__init__.py": "", "pkg/main.py": "pass\n" },
  }),
  lands("TeDDy actions that mean nothing here give a warning and no step", {
    plan: teddy.plan(
      "Look around",
      action("RESEARCH", {}, body("slug rules\n")),
      action("READ", { Resource: "http://127.0.0.1:0/guide" }),
      CREATE,
    ),
    actions: ["create"],
    warns: [/research/i, /guide|\bread\b/i],
    after: { "new.txt": "new\n" },
  }),
  fails("a TeDDy message holds no step, and its shell fence is not run", {
    plan: `# A question\n\n## Rationale\n${body("Unsure.\n")}\n## Message\nShall I run this?\n\n${fence("sh", "touch ran\n")}`,
  }),
  fails("an unknown TeDDy action is refused", {
    plan: teddy.plan("Odd", CREATE, action("LAUNCH", {})),
    says: [/launch/i],
  }),
  fails("a TeDDy FIND without its REPLACE is refused", {
    files,
    plan: teddy.plan(
      "Cut off",
      CREATE,
      action("EDIT", { "File Path": "list.txt" }, `#### \`FIND:\`\n${body("two\n")}`),
    ),
  }),
  fails("a TeDDy plan is refused when a fence that ends too early swallows an action", {
    plan: teddy.plan(
      "Badly nested",
      action("CREATE", { "File Path": "a.md" }, fence("md", `Build:\n${fence("sh", "make\n")}Done.\n`)),
      action("EXECUTE", {}, fence("sh", "touch ran\n")),
    ),
  }),
  lands("TeDDy's older YAML is read, flat or under params", {
    files,
    plan: text`
      actions:
        - type: create_file
          description: A version file.
          params: {file_path: v.txt, content: 1.10}
        - {action: edit, file_path: list.txt, find: two, replace: 2}
        - action: execute
          command: echo "state: done" > state.txt
        - {action: read, source: v.txt}`,
    format: "teddy",
    actions: ["create", "edit", "execute", "read"],
    after: { ...edited, "v.txt": "1.10", "state.txt": "state: done\n" },
  }),
];

const openCopilotPlans = [
  fails("an OpenCopilot plan becomes a task for each step not done, and needs a model", {
    plan: {
      problemSummary: "Sort the list",
      constraints: ["No new dependency"],
      steps: [false, true, false].map((done, at) => ({ id: `step-${at}`, title: "Sort", details: "By length.", done })),
      checklist: ["Tests pass"],
      fileTargets: ["list.txt"],
    },
    code: "model-required",
    format: "opencopilot",
    title: "Sort the list",
    actions: ["task", "task"],
  }),
  fails("an OpenCopilot plan with every step done holds no step", {
    plan: { ProblemSummary: "Done", Steps: [{ Id: "1", Title: "Sort", Details: "By length.", Done: true }] },
  }),
];

const long = Array.from({ length: 30 }, (_, at) => `line ${at + 1}\n`).join("");
const diffs = [
  replays("a git diff adds, deletes and changes files", {
    files: { ...files, "long.txt": long },
    change:
      "rm list.txt; mkdir -p a/b; echo new > a/b/new.txt; touch empty; sed -i 's/^line 2$/x\\ny/; /^line 28$/d' long.txt",
  }),
  replays("a git diff renames files, with and without changes, and sets modes", {
    files: { ...files, "long.txt": long, "run.sh": "echo hi\n" },
    change: "mkdir to; mv list.txt long.txt to/; echo more >> to/long.txt; chmod +x run.sh",
  }),
  replays("a git diff carries a binary file", { files, change: "printf '\\000\\001\\377\\376PNG' > logo.png" }),
  replays("a git diff adds and removes a final newline", {
    files: { "gains.txt": "a\nb", "loses.txt": "a\nb\n" },
    change: "echo >> gains.txt; printf 'a\\nb' > loses.txt",
  }),
  replays("a git diff may name files with spaces and quoted non-ASCII letters", {
    files: { "my notes.txt": "a\n", "café.txt": "a\n" },
    change: "echo b >> 'my notes.txt'; echo b >> café.txt; echo c > 日本.txt",
  }),
  replays("a git diff of CRLF files gives CRLF files", {
    files: { "old.bat": "a\r\nb\r\n" },
    change: "printf 'c\\r\\n' >> old.bat; printf 'd\\r\\n' > new.bat",
  }),
  replays("a format-patch message gives its subject as the title", {
    files,
    change: "echo four >> list.txt; git commit -qam 'feat: count to four' -m '- as asked'",
    diff: "git format-patch -1 --stdout",
    title: "feat: count to four",
  }),
  lands("diff -u output with timestamps is read", {
    files,
    after: edited,
    format: "diff",
    plan: DIFF.replace("a/list.txt", "list.txt.orig\t2024-05-01 10:00:00").replace(
      "b/list.txt",
      "list.txt\t2024-05-01 10:05:00",
    ),
  }),
  lands("a diff with wrong numbers and counts, and a blank context line without its space, applies", {
    files: { "a.py": "import os\n\ndef f():\n    return 1\n# end\n" },
    plan: "--- a/a.py\n+++ b/a.py\n@@ -40,2 +40,9 @@\n import os\n\n def f():\n-    return 1\n+    return 2\n # end\n",
    after: { "a.py": "import os\n\ndef f():\n    return 2\n# end\n" },
  }),
  lands("an LF diff applies to a CRLF file, which stays CRLF", {
    files: { "list.txt": crlf(files["list.txt"]) },
    plan: DIFF,
    after: { "list.txt": crlf(edited["list.txt"]) },
  }),
  lands("a hunk that fits two places goes to the line that it names", {
    files: { "a.txt": "x\ny\nx\ny\n" },
    plan: "--- a/a.txt\n+++ b/a.txt\n@@ -3,2 +3,2 @@\n-x\n+z\n y\n",
    after: { "a.txt": "x\ny\nz\ny\n" },
  }),
  fails("a hunk that fits two places and names neither fails", {
    files: { "a.txt": "x\ny\nx\ny\n" },
    plan: "--- a/a.txt\n+++ b/a.txt\n@@ -9,2 +9,2 @@\n-x\n+z\n y\n",
    ...doesNotFit,
    says: [/a\.txt/],
  }),
  fails("a diff that is cut off in a hunk is refused", { files, plan: DIFF.slice(0, DIFF.indexOf("+2")) }),
  fails("a binary change without its data fails the whole diff", {
    files: { ...files, "a.png": Buffer.from([0, 1]) },
    status: FAILED,
    code: ["invalid-plan", "patch-failed"],
    plan: `diff --git a/list.txt b/list.txt\n${DIFF}diff --git a/a.png b/a.png\nBinary files a/a.png and b/a.png differ\n`,
  }),
  fails("a diff cannot write into .git", {
    plan: newFile(".git/hooks/pre-commit"),
    status: FAILED,
    code: "protected-path",
  }),
  {
    name: "a diff cannot write outside the workspace",
    run: async (t) => {
      const outside = t.folder("outside");
      expectStatus(await t.run(t.repo(), newFile(`../${basename(outside)}/new.txt`)), FAILED, "outside-workspace");
      assert.deepEqual(readdirSync(outside), []);
    },
  },
];

const patches = [
  lands("the patch action takes a unified diff or a Begin Patch block", {
    files,
    plan: [DIFF, "*** Begin Patch\n*** Add File: new.txt\n+new\n*** End Patch\n"].map((diff) => ({
      action: "patch",
      diff,
    })),
    format: "native",
    after: { ...edited, "new.txt": "new\n" },
  }),
  fails("a patch step that does not fit fails", {
    files,
    plan: [{ action: "patch", diff: DIFF.replace("-two", "-other") }],
    ...doesNotFit,
    step: 1,
  }),
  lands("a patch that fails in its second file leaves the first alone, also under allow-failure", {
    files: { ...files, "other.txt": "different\n" },
    plan: [
      { action: "patch", diff: DIFF + DIFF.replaceAll("list.txt", "other.txt"), "allow-failure": true },
      { action: "create", path: "new.txt", content: "new\n" },
    ],
    after: { "new.txt": "new\n" },
    also: (result) => assert.equal(result.steps[0].status, "allowed-failure"),
  }),
  lands("an @@ line chooses among equal places in a Begin Patch block", {
    files: { "a.py": "def f():\n    pass\n\ndef g():\n    pass\n" },
    plan: "*** Begin Patch\n*** Update File: a.py\n@@ def g():\n-    pass\n+    return 1\n*** End Patch\n",
    after: { "a.py": "def f():\n    pass\n\ndef g():\n    return 1\n" },
  }),
  lands("a Begin Patch block wrapped in an apply_patch command is applied, not run", {
    files,
    plan: fence("bash", `apply_patch <<'EOF'\n${PATCH}EOF\n`),
    format: "apply-patch",
    after: edited,
  }),
  fails("a Begin Patch block without its end is refused", { files, plan: PATCH.replace("*** End Patch\n", "") }),
];

const WITH_COMMAND = `run.sh\n${fence("bash", block("echo 1\n", "echo 2\n"))}\nThen try:\n\n${fence("bash", "touch ran\n")}`;

const searchReplace = [
  lands("SEARCH blocks take their file's name from above the block, above the fence, or the block before", {
    files: { ...files, "pkg/__init__.py": "a = 1\n" },
    plan:
      `First the list.\n\n${fence("", `list.txt\n${block("one\n", "1\n")}\n${block("two\n", "")}`)}\n` +
      `**pkg/__init__.py**\n${fence("python", block("a = 1\n", "a = 2\n"))}\n\`new.txt\`\n${fence("", block("", "new\n"))}`,
    format: "search-replace",
    actions: ["edit", "edit", "edit", "create"],
    after: { "list.txt": "1\nthree\n", "pkg/__init__.py": "a = 2\n", "new.txt": "new\n" },
  }),
  fails("a shell fence beside SEARCH blocks makes the edits wait for a person", {
    files: { "run.sh": "echo 1\n" },
    plan: WITH_COMMAND,
    status: "rolled-back",
    code: "needs-confirmation",
  }),
  ...[["--assume-yes"], ["--plan-format", "search-replace"]].map((flags) =>
    lands(`with ${flags[0]}, the edits beside a shell fence land, and it is not run`, {
      files: { "run.sh": "echo 1\n" },
      plan: WITH_COMMAND,
      flags,
      format: "search-replace",
      after: { "run.sh": "echo 2\n" },
    }),
  ),
  fails("a SEARCH block that is cut off is refused", {
    files,
    plan: `list.txt\n${block("one\n", "1\n")}\nlist.txt\n<<<<<<< SEARCH\ntwo\n=======\n2\n`,
  }),
];

const markdown = [
  waits("shell and diff fences run in order, each shell afresh, and other fences are left out", {
    plan: [
      fence("sh", "printf 'one\\ntwo\\nthree\\n' > list.txt\nmkdir sub && cd sub\n"),
      fence("diff", DIFF),
      fence("python", "open('ran', 'w')\n"),
      fence("", "touch ran\n"),
      fence("bash", "cp list.txt copy.txt\n"),
    ].join("\nNext:\n\n"),
    format: "markdown",
    actions: ["execute", "patch", "execute"],
    after: { ...edited, "copy.txt": edited["list.txt"] },
  }),
  lands("each fence that was not run is named in a warning, by its first line", {
    plan: [fence("sh", "touch a\n"), fence("text", "import slugs\nslugs.check()\n"), fence("log", "make all\n")].join(
      "\nThen:\n\n",
    ),
    format: "markdown",
    warns: [/import slugs/, /make all/],
    after: { a: "" },
  }),
  lands("a fence in a numbered list loses the list's indentation", {
    plan: `Steps:\n\n1. Write the file:\n\n${fence("shell", "cat > a.txt <<EOF\n  in\nEOF\n").replace(/^(?=.)/gm, "   ")}`,
    format: "markdown",
    after: { "a.txt": "  in\n" },
  }),
  fails("nothing runs when the last fence is not closed", {
    plan: `${fence("sh", "touch a\n")}\nThen:\n\n\`\`\`sh\ntouch b\n`,
  }),
  fails("a diff fence that fits no file is refused, not passed over", {
    files,
    code: "patch-failed",
    plan: `${fence("diff", "-nine\n+9\n")}\n${fence("sh", "touch ran\n")}`,
  }),
  fails("prose alone is no plan", { plan: "Please sort the list.\n\n- by length\n- then by name\n" }),
];

const recognition = [
  lands("a diff and SEARCH block in a native plan's content are only written", {
    files,
    plan: `- action: create\n  path: a.txt\n  content: |\n${(DIFF + block("a\n", "b\n")).replace(/^(?=.)/gm, "    ")}`,
    format: "native",
    after: { "a.txt": DIFF + block("a\n", "b\n") },
  }),
  lands("a shell fence and a heading in a TeDDy CREATE are only written", {
    plan: teddy.plan(
      "Guide",
      action("CREATE", { "File Path": "a.md" }, body(`### \`EXECUTE\`\n${fence("sh", "touch ran\n")}`)),
    ),
    format: "teddy",
    actions: ["create"],
    after: { "a.md": `### \`EXECUTE\`\n${fence("sh", "touch ran\n")}` },
  }),
  lands("a fenced diff may have a fence among its context lines", {
    files: { "a.md": "```\nold\n```\n" },
    plan: `The fix:\n\n${fence("diff", "--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n ```\n-old\n+new\n ```\n")}\n- That is all.\n`,
    format: "diff",
    after: { "a.md": "```\nnew\n```\n" },
  }),
  lands("a TeDDy plan is read in UTF-16 with CRLF, inside a fence", {
    plan: utf16(crlf(`My plan:\n\n${fence("markdown", teddy.plan("Wrapped", CREATE))}`)),
    format: "teddy",
    after: { "new.txt": "new\n" },
  }),
  fails("two fenced plans are refused, since either could be meant", {
    plan: ["a", "b"]
      .map((name) => fence("yaml", `- action: create\n  path: ${name}\n  content: x\n`))
      .join("\nOr:\n\n"),
  }),
  lands("--plan-format markdown runs a plan and the commands beside it", {
    plan: `${fence("yaml", "- action: create\n  path: a.txt\n  content: x\n")}\n${fence("sh", "touch ran\n")}`,
    flags: ["--plan-format", "markdown"],
    format: "markdown",
    after: { "a.txt": "x", ran: "" },
  }),
  fails("text that is not in the forced format is refused", { files, plan: DIFF, flags: ["--plan-format", "native"] }),
];

describeQuickCases({ teddyPlans, openCopilotPlans, diffs, patches, searchReplace, markdown, recognition });
