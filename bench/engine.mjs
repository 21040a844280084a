// The command line and the MCP server.
import { rmSync, writeFileSync } from "node:fs";
import { KEY, startMcp } from "../__tests__/support/model.js";
import { junit, manifest } from "../__tests__/support/projects.js";
import { create, edit, execute } from "../__tests__/support/steps.js";
import { cli, interleave, nodeStart, row, spawned, versus } from "./measure.mjs";
import { workspace } from "./workspaces.mjs";

const count = (number) => number.toLocaleString("en-US");
const FAILING = [create("new.txt"), edit("a.txt", "one", "1"), execute("echo plan > other.txt; exit 1")];

export async function* start(t) {
  const repo = t.repo();
  const run = (plan, ...flags) =>
    cli(t, repo, ["run", t.planFile(plan), ...flags], { before: () => rmSync(repo.path("a.txt"), { force: true }) });
  const one = "- action: create\n  path: a.txt\n  content: hello\n";
  const commands = (number) => "- action: execute\n  command: cat README.md\n".repeat(number);
  yield await versus(21, "One `create`", run(one), "`node -e 0`", nodeStart(t));
  yield await versus(21, "The same, with a model set", run(one, "--model", "openai/unused"), "with none", run(one));
  yield await versus(21, "One command", run(commands(1)), "`node -e 0`", nodeStart(t));
  const [first, more, node] = await interleave(11, run(commands(1)), run(commands(11)), nodeStart(t));
  yield row("Each further command", (more - first) / 10, "`node -e 0`", node);
}

export async function* output(t) {
  const repo = t.repo();
  const flood = (megabytes, ...flags) =>
    cli(t, repo, ["run", t.planFile([execute(`head -c ${megabytes}000000 /dev/zero | tr '\\0' x`)]), ...flags], {
      env: { OPENAI_API_KEY: KEY },
    });
  yield await versus(1, "1 GB of output with no line break", flood(1000), "100 MB", flood(100));
  yield await versus(
    1,
    "The same, with a secret to mask",
    flood(1000, "--model", "openai/unused"),
    "100 MB",
    flood(100, "--model", "openai/unused"),
  );
}

export async function* answers(t) {
  const hunk = "-// File 4321\n+// The file\n text\n";
  const fenced = (text, tag = "diff") => `\`\`\`${tag}\n${text}\`\`\`\n\n`;
  const withHeader = fenced(`--- a/src/321/4321.js\n+++ b/src/321/4321.js\n@@ -1,2 +1,2 @@\n${hunk}`);
  const repo = await workspace(t, 50_000);
  const check = (plan) => cli(t, repo, ["check", t.planFile(plan)]);
  const snippets = Array.from({ length: 20 }, (_, at) => fenced(`const example${at} = call();\n`, "js")).join("");
  yield await versus(7, "Finding a diff's file among 50,000", check(fenced(hunk)), "with a header", check(withHeader));
  yield await versus(
    7,
    "The same beside 20 snippets",
    check(fenced(hunk) + snippets),
    "with a header",
    check(withHeader),
  );
}

export async function* rollback(t) {
  // Each side begins with `sync`, or it would wait for the disk to take what the other side wrote.
  const cycle = (repo, flag) => async () => {
    const script = `git stash -q ${flag}; echo plan > new.txt; git reset -q --hard; git clean -qfd; git stash pop -q`;
    repo.sh("sync");
    const began = performance.now();
    await spawned(t, repo.dir, ["sh", "-ec", script]);
    return performance.now() - began;
  };
  const failing = (repo, plan = FAILING, ...flags) =>
    cli(t, repo, ["run", t.planFile(plan), ...flags], { exits: 1, before: () => repo.sh("sync") });
  for (const files of [5000, 50_000]) {
    const repo = await workspace(t, files);
    yield await versus(
      7,
      `A failing plan, ${count(files)} files`,
      failing(repo),
      "`git stash -u`, reset, clean, pop",
      cycle(repo, "-u"),
    );
    const unverified = failing(repo, FAILING.with(-1, execute("echo plan > other.txt")), "--verify", "false");
    yield await versus(7, "The same, failing in verification", unverified, "the same", cycle(repo, "-u"));
  }
  for (const files of [3000, 30_000]) {
    // The stash leaves a loose object for every ignored file, which the checkpoint would then have to keep safe.
    const [repo, twin] = [await workspace(t, 5000, files), await workspace(t, 5000, files)];
    yield await versus(
      3,
      `A failing plan, 5,000 and ${count(files)} ignored files`,
      failing(repo),
      "the same with `--all`",
      cycle(twin, "--all"),
    );
  }
  const withFile = (size) => {
    const repo = t.repo({ "a.txt": "one\n" });
    repo.sh(`head -c ${size} /dev/urandom > large.bin`);
    return failing(repo);
  };
  yield await versus(
    1,
    "A failing plan beside an untracked file of 1 GB",
    withFile("1000M"),
    "100 MB",
    withFile("100M"),
  );
}

export async function* records(t) {
  const repo = await workspace(t, 5000, 30_000);
  const stored = () => Number.parseInt(repo.sh("du -sb .git/agent-run"), 10);
  const afresh = cli(t, repo, ["checkpoint"], { before: () => repo.sh("rm -rf .git/agent-run; sync") });
  yield await versus(3, "A first `checkpoint`, 5,000 and 30,000 ignored files", afresh, "`node -e 0`", nodeStart(t));
  const change = () => repo.sh("for file in a.txt src/7/7.js node_modules/9/9.js; do echo more >> $file; done");
  const next = cli(t, repo, ["checkpoint"], { before: change });
  yield await versus(15, "The next, after three have changed", next, "`node -e 0`", nodeStart(t));
  const size = stored();
  await next();
  yield `| What that adds to the store | ${Math.round((stored() - size) / 1000)} kB | the first | ${Math.round(size / 1e6)} MB | | |`;
  const { id } = JSON.parse((await t.cli(["checkpoint", "--json"], { cwd: repo.dir })).stdout);
  yield await versus(
    5,
    "Its `restore`, after three have changed",
    cli(t, repo, ["restore", id], { before: change }),
    "`node -e 0`",
    nodeStart(t),
  );
}

export async function* reading(t) {
  const row = "  total += weigh(item, options);\n";
  const repo = t.repo({
    2: `${row.repeat(2e6 / row.length)}  return total;\n`,
    20: `${row.repeat(2e7 / row.length)}  return total;\n`,
  });
  const check = (plan, exits) => cli(t, repo, ["check", t.planFile(plan)], { exits });
  const steps = (number) =>
    check(
      Array.from({ length: number }, (_, at) => `- action: create\n  path: new/${at}\n  content: |\n    ${row}`).join(
        "",
      ),
    );
  yield await versus(5, "Checking 1,000 steps", steps(1000), "100 steps", steps(100));
  yield await versus(3, "Checking 10,000 steps", steps(10_000), "1,000 steps", steps(1000));
  const loose = (file) => check([edit(file, `${row.trimStart().repeat(30)}return total;\n`, "done();\n")]);
  yield await versus(3, "A loose edit at the end of 20 MB", loose("20"), "2 MB", loose("2"));
  yield await versus(
    3,
    "Refusing 10 MB of steps",
    check("- {action: mkdir, path: d}\n".repeat(380_000), 2),
    "`node -e 0`",
    nodeStart(t),
  );
}

export async function* verification(t) {
  const verified = async (files) => {
    const repo = await workspace(t, files);
    repo.write({ "src/0/package.json": manifest() });
    const run = (verify) =>
      cli(t, repo, ["run", t.planFile([create("src/0/new.js")]), "--verify", verify, "--dry-run"]);
    return [run("auto"), run("true")];
  };
  for (const files of [5000, 50_000]) {
    const [auto, command] = await verified(files);
    yield await versus(5, `Finding the project, ${count(files)} files`, auto, "`--verify true`", command);
  }
  const repo = t.repo();
  const report = (tests) => {
    const file = t.planFile("");
    writeFileSync(
      file,
      junit(
        Object.fromEntries(
          Array.from({ length: tests }, (_, at) => [`adds the numbers of case ${at}`, at % 100 ? "passed" : "skipped"]),
        ),
      ),
    );
    return cli(t, repo, ["run", t.planFile([create("a.txt")]), "--verify", `cp ${file} junit.xml`, "--dry-run"]);
  };
  yield await versus(3, "Reading a report of 50,000 tests", report(50_000), "5,000 tests", report(5000));
}

export async function* mcp(t) {
  const editing = async (ignored) => {
    const client = await startMcp(t, await workspace(t, 100, ignored));
    return async () => {
      const began = performance.now();
      for (let call = 0; call < 10; call++) {
        const { isError, text } = await client.call("edit", { path: "a.txt", find: "one", replace: "one." });
        if (isError) throw new Error(text);
      }
      return (performance.now() - began) / 10;
    };
  };
  yield await versus(
    5,
    "An MCP edit beside 30,000 ignored files",
    await editing(30_000),
    "beside none",
    await editing(0),
  );
}
