// The file actions, and the guard on their paths.

import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describeQuickCases } from "../support/quick-cases.js";
import {
  copy,
  create,
  edit,
  execute,
  exists,
  fails,
  fileCases,
  list,
  mkdir,
  modeOf,
  move,
  passes,
  read,
  remove,
  search,
} from "../support/steps.js";

const SCRIPT = "#!/bin/sh\necho hi\n";
const { inRepo, keeps, leaves, leavesNoTrace, outputs, refuses } = fileCases({
  ".gitignore": "*.log\n",
  "a.txt": "one\ntwo\nthree\nfour\n",
  "b.txt": "b\n",
  "build.log": "a needle in an ignored file\n",
  "empty/": "",
  "src/main.js": "start();\nfind(needle);\n",
  "src/util/text.js": "// needle\n",
  "draft/a.js": "a\n",
  "draft/main.js": "draft\n",
  "draft/z.js": "z\n",
  "tools/run.sh": SCRIPT,
  "tools/latest": "-> run.sh",
  exit: "-> ../outside",
  dangling: "-> ../outside/new.txt",
  meta: "-> .git",
});
const RECURSIVE = { recursive: true };
const OVERWRITE = { overwrite: true };

const writing = [
  leavesNoTrace("when one pair of an edit fails, none is applied", {
    action: "edit",
    path: "a.txt",
    edits: ["one", "missing"].map((find) => ({ find, replace: "x" })),
  }),
  keeps("replacing a text with itself changes nothing", edit("a.txt", "one", "one")),
  inRepo("an edited file keeps its mode", async (t, repo) => {
    repo.sh("chmod 750 tools/run.sh");
    await passes(t, repo, edit("tools/run.sh", "hi", "ho"));
    assert.deepEqual([repo.read("tools/run.sh"), modeOf(repo, "tools/run.sh")], ["#!/bin/sh\necho ho\n", 0o750]);
  }),
  leaves(
    "create writes exactly the content, and the parent folders",
    [create("x/y/é z.txt", "no end"), create("x/none", "")],
    {
      "x/y/é z.txt": "no end",
      "x/none": "",
    },
  ),
  refuses("create does not replace a file", "file-exists", create("b.txt")),
  leaves("create replaces a file with overwrite", create("b.txt", "c\n", OVERWRITE), { "b.txt": "c\n" }),
  inRepo("create with the content that is there changes nothing", async (t, repo) => {
    assert.equal((await passes(t, repo, create("b.txt", "b\n"))).status, "no-changes");
  }),
  inRepo("create makes a file executable only when asked", async (t, repo) => {
    await passes(t, repo, [create("asked", "text\n", { executable: true }), create("plain", "text\n")]);
    assert.deepEqual([modeOf(repo, "asked") & 0o100, modeOf(repo, "plain") & 0o111], [0o100, 0]);
  }),
  leaves(
    "delete removes a file, an empty folder and, if recursive, a full one",
    [remove("b.txt"), remove("empty"), remove("src", RECURSIVE)],
    {
      "b.txt": null,
      "empty/": null,
      "src/main.js": null,
      "src/util/text.js": null,
    },
  ),
  refuses("delete leaves a folder with content alone", "not-empty", remove("src")),
  leaves("mkdir makes parents, and accepts a folder that is there", [mkdir("x/y/z"), mkdir("src")], { "x/y/z/": "" }),
  refuses("mkdir fails where a file is", "file-exists", mkdir("b.txt")),
  refuses(
    "changing what is not there fails",
    "file-not-found",
    edit("no", "a", "b"),
    remove("no"),
    move("no", "x"),
    copy("no", "x"),
  ),
  inRepo("the result lists what was added, modified and deleted", async (t, repo) => {
    const { changes } = await passes(t, repo, [
      move("b.txt", "c.txt"),
      edit("a.txt", "two", "2"),
      create("x"),
      remove("x"),
    ]);
    assert.deepEqual(changes.map(({ path, kind }) => `${path} ${kind}`).sort(), [
      "a.txt modified",
      "b.txt deleted",
      "c.txt added",
    ]);
  }),
];

const moving = [
  leaves(
    "move and copy make the parents of the new name",
    [copy("b.txt", "x/copy.txt"), move("b.txt", "y/z/moved.txt")],
    {
      "b.txt": null,
      "x/copy.txt": "b\n",
      "y/z/moved.txt": "b\n",
    },
  ),
  leaves(
    "a target that ends in / is the folder to put it in",
    [move("b.txt", "archive/"), copy("src/util", "empty/")],
    {
      "b.txt": null,
      "archive/b.txt": "b\n",
      "empty/": null,
      "empty/util/text.js": "// needle\n",
    },
  ),
  refuses("move and copy do not replace a file", "file-exists", move("a.txt", "b.txt"), copy("draft", "src")),
  leaves("a folder moved onto a folder merges, and replaces files with overwrite", move("draft", "src", OVERWRITE), {
    "draft/a.js": null,
    "draft/main.js": null,
    "draft/z.js": null,
    "src/a.js": "a\n",
    "src/main.js": "draft\n",
    "src/z.js": "z\n",
  }),
  inRepo("copy and move keep modes and links", async (t, repo) => {
    chmodSync(repo.path("tools/run.sh"), 0o750);
    await passes(t, repo, [copy("tools", "copied"), move("tools", "moved")]);
    assert.deepEqual([modeOf(repo, "copied/run.sh"), modeOf(repo, "moved/run.sh")], [0o750, 0o750]);
    assert.equal(repo.sh("readlink copied/latest; readlink moved/latest"), "run.sh\nrun.sh");
  }),
  // `cp -r` would put the template inside the new folder, as Login/util/text.js.
  inRepo("a template copied onto a folder that was just made fills that folder", async (t, repo) => {
    const feature = "Features/Login";
    const steps = [
      mkdir(feature),
      copy("src/util", feature),
      move("b.txt", `${feature}/service.txt`),
      remove("draft", RECURSIVE),
    ];
    await passes(t, repo, steps);
    assert.deepEqual([readdirSync(repo.path(feature)).sort(), repo.has("draft")], [["service.txt", "text.js"], false]);
  }),
  keeps("a file moved onto itself is not lost", move("b.txt", "./b.txt", OVERWRITE)),
  refuses("a folder cannot go into itself", "invalid-plan", move("src", "src/util/inner"), copy("src", "src/")),
  leavesNoTrace("a merge that meets one clash moves and copies nothing", copy("draft", "src"), move("draft", "src")),
  leavesNoTrace("a failed move leaves no parent folders", move("no", "x/y/z")),
];

const looking = [
  outputs(
    "exists tells of files and folders",
    [exists("a.txt"), exists("src"), exists("no", { expect: false })],
    true,
    true,
    false,
  ),
  outputs("with a trailing slash, exists is true only for a folder", [exists("src/"), exists("a.txt/")], true, false),
  refuses(
    "exists fails against expect",
    "expectation-failed",
    exists("no", { expect: true }),
    exists("src", { expect: false }),
  ),
  outputs(
    "list gives sorted names, folders with a slash",
    [list("src"), list("src", RECURSIVE), list("empty")],
    ["main.js", "util/"],
    ["main.js", "util/", "util/text.js"],
    [],
  ),
  outputs(
    "read gives the text, or some lines",
    [read("a.txt"), read("a.txt", { lines: "2-3" })],
    "one\ntwo\nthree\nfour",
    "two\nthree",
  ),
  refuses("reading or listing what is not there fails", "file-not-found", read("no"), list("no")),
  outputs(
    "search gives path, line and text, without ignored files",
    [search("needle"), search("needle", { path: "src/util" }), search("nowhere")],
    ["src/main.js:2:find(needle);", "src/util/text.js:1:// needle"],
    ["src/util/text.js:1:// needle"],
    [],
  ),
  outputs(
    "a pattern is plain text, unless regex is set",
    [search("find(needle)"), search("st.rt"), search("^st.rt", { regex: true })],
    ["src/main.js:2:find(needle);"],
    [],
    ["src/main.js:1:start();"],
  ),
  inRepo("list and search see what the plan has written, and not .git", async (t, repo) => {
    const { steps } = await passes(t, repo, [
      create("c.txt", "repositoryformatversion\n"),
      search("repositoryformat"),
      list(),
    ]);
    assert.equal(String(steps[1].output).trimEnd(), "c.txt:1:repositoryformatversion");
    assert.match(String(steps[2].output), /c\.txt/);
    assert.doesNotMatch(String(steps[2].output), /\.git\//);
  }),
];

const guard = [
  // These only read, so that a product that follows the paths from the machine's root does no harm.
  outputs("/workspace/ is the working directory", read("/workspace/b.txt"), "b"),
  refuses("a leading / is not the working directory", "outside-workspace", read("/b.txt")),
  inRepo("an absolute path inside the working directory means itself", async (t, repo) => {
    const { changes } = await passes(t, repo, [create(repo.path("x/new.txt")), edit(repo.path("a.txt"), "two", "2")]);
    assert.deepEqual(changes.map(({ path }) => path).sort(), ["a.txt", "x/new.txt"]);
  }),
  inRepo("an absolute path outside the working directory is written neither there nor inside", (t, repo) =>
    fails(t, repo, create(join(t.root, "outside/new.txt")), "outside-workspace"),
  ),
  leaves(
    "backslashes separate, and names that only look forbidden are fine",
    [create("x\\y.txt"), create("src/../..notes"), create(".github/a.yml"), create("x/repo.git/a")],
    { "x/y.txt": "new\n", "..notes": "new\n", ".github/a.yml": "new\n", "x/repo.git/a": "new\n" },
  ),
  inRepo("paths start at --cwd, and changes are named from the repository's root", async (t, repo) => {
    const { changes, steps } = await passes(t, repo, [create("new.js"), search("start")], ["--cwd", "src"]);
    assert.equal(String(steps[1].output).trimEnd(), "main.js:1:start();");
    assert.deepEqual([repo.has("src/new.js"), changes.map(({ path }) => path)], [true, ["src/new.js"]]);
  }),
  inRepo("a path cannot lead out of --cwd, although it stays in the repository", (t, repo) =>
    fails(t, repo, create("../new.txt"), "outside-workspace", ["--cwd", "src"]),
  ),
  refuses("a path cannot be empty or hold a NUL", "invalid-plan", create(""), remove("", RECURSIVE), create("a\0b")),
  refuses(
    "a path cannot lead out through ..",
    "outside-workspace",
    create("../outside/new.txt"),
    read("src\\..\\..\\outside\\private.txt"),
    move("b.txt", "../outside/"),
    execute("touch new.txt", { cwd: "../outside" }),
  ),
  inRepo("a folder whose name starts like the workspace's is outside it", async (t, repo) => {
    mkdirSync(`${repo.dir}-old`);
    await fails(t, repo, create(`../${basename(repo.dir)}-old/new.txt`), "outside-workspace");
    assert.deepEqual(readdirSync(`${repo.dir}-old`), []);
  }),
  refuses(
    "a path cannot lead out through a link",
    "outside-workspace",
    create("exit/x/new.txt"),
    remove("exit/private.txt"),
  ),
  refuses("a link to nothing is not written through", "outside-workspace", create("dangling", "new\n", OVERWRITE)),
  refuses("a link that an earlier step made does not lead out", "outside-workspace", [
    execute("ln -s ../outside later"),
    edit("later/private.txt", "private", "altered"),
  ]),
  leaves("deleting a link that points outside removes only the link", [remove("exit", RECURSIVE), remove("dangling")], {
    exit: null,
    dangling: null,
  }),
  refuses(
    "no file step touches .git",
    "protected-path",
    create(".git/hooks/pre-commit"),
    create(".GIT/config"),
    read("meta/config"),
  ),
  refuses(
    "a link is not put in place of the file that it points to",
    "file-exists",
    move("tools/latest", "tools/run.sh", OVERWRITE),
    copy("tools/latest", "tools/run.sh", OVERWRITE),
  ),
  refuses("the workspace itself cannot be deleted", "protected-path", remove(".", RECURSIVE)),
];

describeQuickCases({ writing, moving, looking, guard });
