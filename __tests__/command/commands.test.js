// Messages, shell text, and the supervision of what a plan starts.

import assert from "node:assert/strict";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describeCases } from "../support/cases.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { Repo } from "../support/sandbox.js";
import { create, execute, fails, outlivedByNothing, passes, prints, records, stub } from "../support/steps.js";

// In raw`...` a \n is a backslash and an n, as a plan's author types it. In an ordinary string it is a line break.
const raw = String.raw;
const TWO_PARTS = "feat: add x\n\nThe body.";

const messages = [
  ...[
    ["in double quotes", raw`git commit -m "feat: add x\n\nThe body."`],
    ["in single quotes", raw`git commit -m 'feat: add x\n\nThe body.'`],
    ["in $'...'", raw`git commit -m $'feat: add x\n\nThe body.'`],
    ["with real line breaks", 'git commit -m "feat: add x\n\nThe body."'],
    ["after -am", raw`git commit -am "feat: add x\n\nThe body."`],
    ["after --message=", raw`git commit --message="feat: add x\n\nThe body."`],
    ["after git -C", raw`git -C sub commit -m "feat: add x\n\nThe body."`],
    ["after git -c", raw`git -c commit.gpgsign=false commit -m "feat: add x\n\nThe body."`],
    ["after cd and git add", raw`cd sub && git add -A && git commit -m "feat: add x\n\nThe body."`],
    ["after a variable's assignment", raw`TZ=UTC git commit -m "feat: add x\n\nThe body."`],
    ["from -F - and a here-document", "git commit -F - <<'EOF'\nfeat: add x\n\nThe body.\nEOF"],
  ].map(([how, command]) => records(`a message ${how} has a subject and a body`, command, TWO_PARTS)),

  records("each of several -m is a message", raw`git commit -m "fix: y" -m "- one\n- two"`, "fix: y\n\n- one\n- two"),
  records(
    "a message from a here-document keeps its quotes and parentheses",
    `git commit -m "$(cat <<'EOF'\nfix(cli): don't drop "quotes"\n\n1) keep them (all of them)\nEOF\n)"`,
    `fix(cli): don't drop "quotes"\n\n1) keep them (all of them)`,
  ),
  records(
    "a message keeps apostrophes, escaped quotes, !, # and emoji",
    raw`git commit -m "feat!: it's \"done\" 🎉\n\n#12 is closed; a & b | c > d"`,
    `feat!: it's "done" 🎉\n\n#12 is closed; a & b | c > d`,
  ),
  records(
    "backticks in a message are text",
    'git commit -m "fix: call `slugify()` in `pwd`"',
    "fix: call `slugify()` in `pwd`",
  ),
  records(
    "a price in a message is text",
    'git add -A && git commit -m "fix: charge $5, not $10"',
    "fix: charge $5, not $10",
  ),
  records(
    "variables and $(...) in a message expand",
    `git commit -m "chore: release $NAME \${NUMBER}\\n\\nFrom $(git branch --show-current)."`,
    "chore: release demo 1.2\n\nFrom main.",
    { env: { NAME: "demo", NUMBER: "1.2" } },
  ),
  records(
    "a Windows path in a message stays, and a word with a colon is no drive",
    raw`git commit -m "fix: open C:\new\names.txt again\n\nChanges:\nnone"`,
    "fix: open C:\\new\\names.txt again\n\nChanges:\nnone",
  ),
  records(
    "a doubled backslash in a message makes no line break",
    raw`git commit -m "fix: emit \\n\n\nOK"`,
    "fix: emit \\n\n\nOK",
  ),
  records(
    "\\n between backticks in a message stays",
    'git commit -m "fix: trim `\\n`\\n\\nOK"',
    "fix: trim `\\n`\n\nOK",
  ),
  records(
    "\\n stays in a message with a real line break",
    'git commit -m "fix: trim \\n\n\nOK"',
    "fix: trim \\n\n\nOK",
  ),
  records("a tag's message has a subject and a body", raw`git tag -a v1 -m "feat: add x\n\nThe body."`, TWO_PARTS, {
    ask: "git tag --list --format='%(contents)' v1",
  }),
  prints(
    "the body of gh pr create is a message, its title is not",
    raw`gh pr create --title "Trim \n" --body "## Why\n\nIt costs $5."`,
    "[pr][create][--title][Trim \\n][--body][## Why\n\nIt costs $5.]",
  ),
  records(
    "a message in an argv list is left as given",
    ["git", "commit", "-m", raw`fix: a\nb $HOME`],
    raw`fix: a\nb $HOME`,
  ),
  prints("what printf and sed get is no message", raw`printf 'a\\n%s\n' 'b\nc' | sed 's/\\n/+/g'`, "a+b+c"),
  prints("what echo gets is no message", raw`echo git commit -m "a\nb"`, raw`git commit -m a\nb`),
  prints("what follows grep -m is no message", raw`grep -m 1 -F 'a\nb' log`, raw`2 a\nb`, {
    files: { log: "1 a\n2 a\\nb\n" },
  }),
  prints("the format of git log is no message", raw`git log -m -1 --format='%s\n%an'`, raw`start\nTest`),
];

const tool = { "my tools/say hi": '#!/bin/sh\necho "hi $1"\n' };

const shell = [
  prints("pipes, globs and redirections work", "cat sub/*.txt | tr a-z A-Z > upper.txt; cat < upper.txt", "A\nB"),
  prints("cd holds for the rest of a script", "cd sub\nexport WORD=here\nargs $WORD *", "[here][a.txt][b.txt]"),
  prints("a builtin works as the only command", "type -t cd", "builtin"),
  prints(
    "a continued line is one command, and comments are dropped",
    "# why\nargs a#1 \\\n  '#b' # not this",
    "[a#1][#b]",
  ),
  prints("empty and quoted arguments arrive whole", raw`args "" 'a  b' c\ d "e\"f" ''`, '[][a  b][c d][e"f][]'),
  prints(
    "an argv list is not split or expanded",
    ["args", "", "a b", "*", "$HOME", "&&", '"'],
    '[][a b][*][$HOME][&&]["]',
  ),
  prints("a quoted program may have spaces in its path", '"./my tools/say hi" there', "hi there", { files: tool }),
  prints("cwd and env reach the command", 'args "$WORDS" *', "[a b][a.txt][b.txt]", {
    cwd: "sub",
    env: { WORDS: "a b" },
  }),
  {
    name: "a command sees what earlier steps wrote, and its two streams stay apart",
    run: async (t) => {
      const script = create("tool.sh", "#!/bin/sh\ncat config.json; echo note >&2\n", { executable: true });
      const { steps } = await passes(t, t.repo(), [create("config.json", "{}\n"), script, execute("./tool.sh")]);
      const { stdout, stderr, exitCode, attempts } = steps[2];
      assert.deepEqual([stdout.trimEnd(), stderr.trimEnd(), exitCode, attempts], ["{}", "note", 0, 1]);
    },
  },
  ...[
    ["a failure early in a pipe fails the step", "sh -c 'exit 3' | cat"],
    ["the first failing line ends a script", "touch made.txt\nsh -c 'exit 3'\necho reached"],
  ].map(([name, command]) => ({
    name,
    run: async (t) => {
      const { steps, error } = await fails(t, t.repo(), [execute(command), execute("true")], "command-failed");
      assert.deepEqual([error.step, steps[0].status, steps[0].exitCode, steps[1].status], [1, "failed", 3, "skipped"]);
      assert.doesNotMatch(steps[0].stdout ?? "", /reached/);
    },
  })),
  {
    name: "an unclosed quote is refused before any step runs",
    run: async (t) => {
      const mark = join(t.folder(), "ran");
      const { error } = await fails(t, t.repo(), [execute(["touch", mark]), execute('echo "open')], "invalid-plan");
      assert.equal(error.step, 2);
      assert.ok(!existsSync(mark), "the first step ran");
    },
  },
  {
    name: "shell text runs where there is no bash",
    run: async (t) => {
      const bin = t.folder("bin");
      const folders = t.env.PATH.split(delimiter).filter((folder) =>
        ["sh", "git"].some((name) => existsSync(join(folder, name))),
      );
      const programs = new Map(
        folders.reverse().flatMap((folder) => readdirSync(folder).map((name) => [name, folder])),
      );
      for (const [name, folder] of programs) if (name !== "bash") symlinkSync(join(folder, name), join(bin, name));
      const { steps } = await passes(t, t.repo(), execute("echo one | tr a-z A-Z"), [], { env: { PATH: bin } });
      assert.equal(steps[0].stdout.trimEnd(), "ONE");
    },
  },
];

const SOON = { limitMs: 20_000 };

const supervision = [
  {
    name: "a command that reads standard input finds its end",
    run: async (t) => {
      await passes(t, t.repo(), execute("cat"), [], { ...SOON, input: null });
    },
  },
  {
    name: "git commit without -m fails, and does not open the user's editor",
    run: async (t) => {
      stub(t, { "my-editor": 'echo "typed in an editor" > "$1"' });
      const steps = [create("a.txt"), execute("git add -A && git commit")];
      await fails(t, t.repo(), steps, "command-failed", [], { ...SOON, env: { GIT_EDITOR: "my-editor" } });
    },
  },
  {
    name: "git gets an identity where it has none, and none is written to its config",
    run: async (t) => {
      const repo = t.repo();
      // Without useConfigOnly, git makes up an identity on machines whose host name has a domain.
      new Repo(t.env.HOME).write({ ".gitconfig": "[user]\nuseConfigOnly = true\n" });
      const config = repo.git("config", "--list");
      await passes(t, repo, [create("a.txt"), execute("git add -A && git commit -m added")]);
      assert.match(repo.git("log", "-1", "--format=%s by %an <%ae>"), /^added by .+ <.+@.+>$/);
      assert.equal(repo.git("config", "--list"), config);
    },
  },
  records("git keeps the identity that it has", "git commit -m x", "x Test Test", {
    ask: "git log -1 --format='%s %an %cn'",
  }),
  {
    name: "a missing program is named",
    run: async (t) => {
      const { error } = await fails(
        t,
        t.repo(),
        [create("a.txt"), execute("no-such-program --help")],
        "command-not-found",
      );
      assert.match(error.message, /no-such-program/);
    },
  },
  {
    name: "a command that a signal ends has failed",
    run: (t) => fails(t, t.repo(), [create("a.txt"), execute(["sh", "-c", "kill -KILL $$"])], "command-failed"),
  },
  outlivedByNothing("a step's time limit ends its grandchildren before the plan goes on", async (t, repo) => {
    const slow = execute("sh -c 'linger & wait' & wait", { timeout: "1500ms", "allow-failure": true });
    const { steps } = await passes(t, repo, [slow, execute("await-end")], [], SOON);
    assert.equal(steps[0].status, "allowed-failure");
  }),
  outlivedByNothing("a step's time limit ends processes that ignore SIGTERM", (t, repo) =>
    fails(t, repo, [create("a.txt"), execute("trap '' TERM INT HUP; linger & linger", { timeout: 2 })], "timeout"),
  ),
  outlivedByNothing("the run's time limit ends the command and rolls back", (t, repo) =>
    fails(t, repo, [create("a.txt"), execute("linger")], "timeout", ["--timeout", "3s"], SOON),
  ),
  outlivedByNothing("a child that keeps the output open does not hold up its step", async (t, repo) => {
    // Left to itself, @actions/exec waits ten seconds for the output to close; this limit is shorter.
    const { steps } = await passes(t, repo, execute("linger & await-linger; echo done", { timeout: 8 }), [], SOON);
    assert.match(steps[0].stdout, /done/);
  }),
  outlivedByNothing("a daemon in a session of its own ends with the run", async (t, repo) => {
    t.needs("setsid");
    await passes(t, repo, execute("setsid linger < /dev/null > /dev/null 2>&1 & await-linger"), [], SOON);
  }),
  outlivedByNothing("a background server answers a later step, and ends with the run", async (t, repo, { port }) => {
    const url = join(t.folder(), "url");
    const serve = `
      const server = http.createServer((_, response) => response.end("pong")).listen(0, "127.0.0.1", () => {
        fs.writeFileSync(process.argv[1], "http://127.0.0.1:" + server.address().port);
        net.connect(${port}, "127.0.0.1").on("close", () => process.exit()).resume();
      });`;
    const ask = `fetch(fs.readFileSync(process.argv[1], "utf8")).then((answer) => answer.text()).then(console.log)`;
    const node = (script, keys) => execute([process.execPath, "-e", script, url], keys);
    const { steps } = await passes(
      t,
      repo,
      [node(serve, { background: true }), execute("await-linger"), node(ask)],
      [],
      SOON,
    );
    assert.equal(steps[2].stdout.trimEnd(), "pong");
  }),
  outlivedByNothing("a background writer is stopped before the rollback", (t, repo) => {
    const writer = execute(["linger", "echo more >> README.md; : > made-$RANDOM"], { background: true });
    return fails(t, repo, [writer, execute("await-linger"), execute("false")], "command-failed", [], SOON);
  }),
  {
    name: "retries stop at the first success",
    run: async (t) => {
      const step = execute('echo try >> "$LOG"; test $(wc -l < "$LOG") -ge 2', {
        retries: 3,
        env: { LOG: join(t.folder(), "log") },
      });
      const { steps } = await passes(t, t.repo(), step);
      assert.deepEqual([steps[0].status, steps[0].attempts, steps[0].exitCode], ["passed", 2, 0]);
    },
  },
  {
    name: "a step fails when its retries are used up",
    run: async (t) => {
      const log = new Repo(t.folder());
      const step = execute('echo try >> "$LOG"; exit 4', { retries: 1, env: { LOG: log.path("tries") } });
      const { steps } = await fails(t, t.repo(), step, "command-failed");
      assert.deepEqual([steps[0].attempts, steps[0].exitCode, log.read("tries")], [2, 4, "try\ntry\n"]);
    },
  },
  {
    name: "the plan goes on after an allowed failure, which the result shows",
    run: async (t) => {
      const result = await passes(t, t.repo(), [execute("exit 7", { "allow-failure": true }), create("a.txt")]);
      assert.deepEqual(
        result.steps.map(({ status }) => status),
        ["allowed-failure", "passed"],
      );
      assert.deepEqual([result.status, result.steps[0].exitCode, result.error ?? null], ["applied", 7, null]);
    },
  },
  {
    name: "of 60 MB without a line break, the start and the end are kept in little memory",
    run: async (t) => {
      const flood = execute(raw`printf START; head -c 60000000 /dev/zero | tr '\0' x; printf END`);
      const { steps } = await passes(t, t.repo(), flood, [], {
        limitMs: 30_000,
        env: { NODE_OPTIONS: "--max-old-space-size=48" },
      });
      assert.ok(steps[0].stdout.length < 66 * 1024, `${steps[0].stdout.length} characters were kept`);
      assert.ok(
        /^STARTx{32000}[\s\S]*x{32000}END$/.test(steps[0].stdout.trimEnd()),
        "the first or the last 32 KiB are missing",
      );
    },
  },
  {
    name: "output that is not UTF-8 still gives a result",
    run: async (t) => {
      const { steps } = await passes(t, t.repo(), execute(raw`printf 'café \377\376\000 after'`));
      assert.match(steps[0].stdout, /^café .* after/);
    },
  },
];

describeQuickCases({ messages, shell });
describeCases({ supervision });
