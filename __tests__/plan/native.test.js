// Native plans as people and models type them, and the commands `check` and `schema`.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { check, checks, crlf, expectFiles, fails, fence, lands, text, utf16 } from "../support/plans.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { expectStatus, parseResult } from "../support/sandbox.js";

const ACTIONS = "create edit patch delete move copy mkdir exists list read search execute verify task".split(" ");
const MiB = 1024 * 1024;

// Five lines. A broken plan starts with them, to show that it does not run in part.
const SOUND = "steps:\n  - action: create\n    path: a.txt\n    content: |\n      crème\n";
const sound = { format: "native", after: { "a.txt": "crème\n" } };
const create = (path, content) => ({ action: "create", path, content });
const edit = (path, find, replace) => ({ action: "edit", path, find, replace });

const typing = [
  lands("a plan gives its title, format and steps to the result", {
    plan: `title: "docs: add a note"\ndescription: Why.\n${SOUND}  - {action: read, path: a.txt, id: last, title: Look}\n`,
    ...sound,
    title: "docs: add a note",
    actions: ["create", "read"],
  }),
  lands("a bare list is a plan, and action names ignore case", {
    plan: "- action: CREATE\n  path: a.txt\n  content: one\n- action: Copy\n  from: a.txt\n  to: b.txt\n",
    format: "native",
    actions: ["create", "copy"],
    after: { "a.txt": "one", "b.txt": "one" },
  }),
  lands("keys mean the same in kebab, snake, camel and Pascal case", {
    plan: text`
      Steps:
        - {action: delete, path: x, allow-failure: true}
        - {action: delete, path: x, allow_failure: true}
        - {action: delete, path: x, allowFailure: true}
        - {Action: delete, Path: x, AllowFailure: true}
        - {Action: create, Path: a.txt, Content: one}`,
    after: { "a.txt": "one" },
  }),
  lands("scalars that look like numbers, booleans or null stay as typed", {
    files: { "flags.ini": "debug=no\n" },
    plan: text`
      - action: create
        path: 007
        content: 1.10
      - action: edit
        path: flags.ini
        find: no
        replace: null`,
    after: { "007": "1.10", "flags.ini": "debug=null\n" },
  }),
  lands("env values and argv items stay as typed, and env names keep their spelling", {
    plan: text`
      - action: execute
        command: [sh, -c, 'echo $0 $PORT $use_cache > out.txt', 3.10]
        env: {PORT: 0800, use_cache: True}`,
    after: { "out.txt": "3.10 0800 True\n" },
  }),
  lands("an unquoted colon or hash inside a command is kept", {
    plan: text`
      title: fix: close the ticket
      steps:
        - action: execute
          command: echo "fix: a colon" > a.txt
        - action: execute
          command: echo "closes #12 today" > b.txt   # a real comment`,
    title: "fix: close the ticket",
    after: { "a.txt": "fix: a colon\n", "b.txt": "closes #12 today\n" },
  }),
  lands("an unquoted git commit with \\n in its message gets a subject and a body", {
    plan:
      SOUND +
      "  - action: execute\n    command: git add -A\n" +
      '  - action: execute\n    command: git commit -m "feat: add a note\\n\\nIt has one word."\n',
    ...sound,
    also: (_, repo) => assert.equal(repo.git("log", "-1", "--format=%s|%b"), "feat: add a note|It has one word."),
  }),
  lands("a block that looks like a plan is written untouched, while a command beside it is unquoted", {
    plan: text`
      - action: create
        path: ci.yml
        content: |
          - action: execute
            command: echo "a: b" #1
      - action: execute
        command: echo "c: d" > out.txt`,
    after: { "ci.yml": '- action: execute\n  command: echo "a: b" #1\n', "out.txt": "c: d\n" },
  }),
  lands("tabs inside a block are content", {
    plan: "- action: create\n  path: Makefile\n  content: |\n    all:\n    \tcc main.c\n",
    after: { Makefile: "all:\n\tcc main.c\n" },
  }),
  lands("anchors and merges are expanded, however often they are used", {
    plan:
      `- &base {action: create, path: a.txt, content: &line same}\n- {<<: *base, path: b.txt}\n` +
      "- {action: create, path: a.txt, content: *line}\n".repeat(120),
    after: { "a.txt": "same", "b.txt": "same" },
  }),
  lands("JSON may have comments and trailing commas", {
    plan: text`
      {
        // The slashes in the address are no comment.
        "steps": [
          /* one */ { "action": "create", "path": "a.txt", "content": "https://example.com/*a*/,]", },
        ],
      }`,
    format: "native",
    after: { "a.txt": "https://example.com/*a*/,]" },
  }),
];

const wrapping = [
  ...Object.entries({
    "a BOM and CRLF are read, and files come out with LF": `\uFEFF${crlf(SOUND)}`,
    "UTF-16 is read": utf16(SOUND),
    "document markers and comments are read": `# A note.\n---\n${SOUND}...\n`,
    "a fenced plan is found among prose": `Here is the plan: it has one step.\n\n${fence("yaml", SOUND)}\nShall I go on?\n`,
    "an unfenced plan is found among prose": `This should do it.\n\n${SOUND}\nTell me if the name is wrong.\n`,
  }).map(([name, plan]) => lands(name, { plan, ...sound })),
  lands("a fence inside a block does not end the fence around the plan", {
    plan: fence("yaml", "- action: create\n  path: a.md\n  content: |\n    ```sh\n    touch ran\n    ```\n    End.\n"),
    format: "native",
    after: { "a.md": "```sh\ntouch ran\n```\nEnd.\n" },
  }),
  {
    name: "a plan is read from standard input",
    run: async (t) => {
      const repo = t.repo({});
      const done = await t.cli(["run", "-", "--json"], { cwd: repo.dir, input: SOUND });
      expectStatus(parseResult(done.stdout), "applied");
      expectFiles(repo, sound.after);
    },
  },
  {
    name: "a plan file that is not there is named",
    run: async (t) => {
      const done = await t.cli(["run", "plans/absent.yml", "--json"], { cwd: t.repo().dir });
      const result = parseResult(done.stdout);
      expectStatus(result, "refused", "plan-not-found");
      assert.match(result.error.message, /absent\.yml/);
      assert.equal(done.code, 2);
    },
  },
];

const mistakes = [
  fails("an unknown key is refused with its line and the nearest known key", {
    plan: `${SOUND}  - action: delete\n    path: old\n    recursve: true\n`,
    line: 8,
    says: [/recursve/, /recursive/],
  }),
  fails("an unknown action is refused with its line, counted from the top of the prose", {
    plan: `The plan:\n\n${fence("yaml", `${SOUND}  - action: exectue\n    command: ls\n`)}`,
    line: 9,
    says: [/exectue/, /execute/],
  }),
  fails("a missing key is named", { plan: `${SOUND}  - action: move\n    to: b.txt\n`, says: [/\bfrom\b/] }),
  fails("a key given twice is refused with its line", { plan: `${SOUND}    path: b.txt\n`, line: 6 }),
  fails("tabs that indent YAML are named as the cause", {
    plan: `${SOUND}  - action: mkdir\n\tpath: docs\n`,
    line: 7,
    says: [/\btabs?\b/i],
  }),
  fails("a switch that is neither true nor false is refused", {
    plan: `${SOUND}    overwrite: perhaps\n`,
    says: [/overwrite/],
  }),
  fails("a duration that cannot be read is refused", {
    plan: `${SOUND}  - {action: execute, command: ls, timeout: soon}\n`,
    says: [/timeout|soon/],
  }),
  fails("a second YAML document is refused, not dropped", { plan: `${SOUND}---\n${SOUND}` }),
  fails("an empty file is refused", { plan: "" }),
  fails("a plan with no steps is refused", { plan: "title: Nothing\nsteps: []\n" }),
  fails("a plan whose fence is never closed is refused", { plan: `\`\`\`yaml\n${SOUND}` }),
  fails("JSON that is cut off after a whole step is refused", {
    plan: `{"steps": [\n${JSON.stringify(create("a.txt", "one"))},\n`,
  }),
  fails("a broken plan does not fall back to running the shell fence in its content", {
    plan: "steps:\n- action: create\n  path: [a.md\n  content: |\n   ```sh\n   touch ran\n   ```\n",
  }),
];

const limits = [
  ...Object.entries({
    "a plan over 10 MiB": () => [create("big.txt", "x".repeat(10 * MiB + 1))],
    "a plan of 10,001 steps": () => "- {action: mkdir, path: d}\n".repeat(10_001),
    "nesting 50,000 deep": () =>
      `steps:\n  - action: execute\n    command: ${"[".repeat(50_000)}${"]".repeat(50_000)}\n`,
    "a small plan whose aliases expand past 10 MiB": () =>
      `- {action: create, path: a.txt, content: &big ${"x".repeat(MiB / 2)}}\n` +
      "- {action: create, path: a.txt, content: *big}\n".repeat(30),
  }).map(([name, plan]) => fails(`${name} is over the limit`, { plan, code: "limit-exceeded" })),
  checks("a plan of 10,000 steps is within the limit", { plan: () => "- {action: mkdir, path: d}\n".repeat(10_000) }),
];

const commands = [
  checks("check sees what earlier steps would have written, and lists the steps", {
    plan: [create("new/a.txt", "one\n"), edit("new/a.txt", "one", "two"), edit("new/a.txt", "two", "three")],
    format: "native",
    actions: ["create", "edit", "edit"],
  }),
  checks("check reports an edit that would not match", {
    files: { "a.txt": "one\n" },
    plan: [edit("a.txt", "one", "two"), edit("a.txt", "one", "three")],
    code: "no-match",
    step: 2,
  }),
  {
    name: "check runs no command, and tries no file step after one",
    run: async (t) => {
      const witness = join(t.folder(), "ran");
      const plan = [{ action: "execute", command: ["touch", witness, "made.txt"] }, edit("made.txt", "one", "two")];
      const result = await check(t, t.repo(), plan);
      assert.equal(result.error?.code, undefined);
      assert.ok(!existsSync(witness), "the command ran");
    },
  },
  {
    name: "check without --json says what is wrong and where, with no stack trace",
    run: async (t) => {
      const done = await t.cli(["check", t.planFile(`${SOUND}${"\n".repeat(31)}    overwite: true\n`)], {
        cwd: t.repo().dir,
      });
      const printed = done.stdout + done.stderr;
      assert.equal(done.code, 2);
      for (const pattern of [/overwite/, /\b37\b/]) assert.match(printed, pattern);
      assert.doesNotMatch(printed, /^\s+at .+:\d+:\d+/m);
    },
  },
  {
    name: "schema prints a JSON Schema that names the actions, also outside a repository",
    run: async (t) => {
      const done = await t.cli(["schema"]);
      const schema = parseResult(done.stdout);
      assert.equal(done.code, 0);
      assert.match(schema.$schema, /json-schema\.org/);
      assert.deepEqual(
        ACTIONS.filter((action) => !done.stdout.includes(`"${action}"`)),
        [],
      );
    },
  },
];

describeQuickCases({ typing, wrapping, mistakes, limits, commands });
