// For tests about reading plans: ways to write a plan's text, and the kinds of case that their tables are made of.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectStatus, parseResult } from "./sandbox.js";
import { expectUnchanged, snapshot } from "./snapshot.js";

/** A fault that shows only against the files may be found before the first step, or by it. */
export const FAILED = ["refused", "rolled-back"];

/** A template's lines as typed, backslashes included, without the indentation of the first. */
export function text(...template) {
  const body = String.raw(...template).replace(/^\n/, "");
  return `${body.replace(new RegExp(`^${body.match(/^ */)[0]}`, "gm"), "")}\n`;
}

export const fence = (tag, body, mark = "```") => `${mark}${tag}\n${body}${mark}\n`;
export const crlf = (plan) => plan.replaceAll("\n", "\r\n");
export const utf16 = (plan) => Buffer.from(`\uFEFF${plan}`, "utf16le");
export const block = (search, replace) => `<<<<<<< SEARCH\n${search}=======\n${replace}>>>>>>> REPLACE\n`;

/** The parts of a TeDDy plan, in the form that its documents ask for. */
export const teddy = {
  plan: (title, ...actions) =>
    `# ${title}\n- **Agent:** Developer\n\n## Rationale\n${teddy.body("It is due.\n")}\n## Action Plan\n\n${actions.join("\n")}`,
  action: (kind, items, ...rest) =>
    [`### \`${kind}\`\n`, ...Object.entries(items).map(([key, value]) => `- **${key}:** ${value}\n`), ...rest].join(""),
  body: (lines) => fence("text", lines, "~~~~~~"),
  pair: (find, replace) => `\n#### \`FIND:\`\n${teddy.body(find)}#### \`REPLACE:\`\n${teddy.body(replace)}`,
};

/** `{ name: Buffer }` for every file under a folder, `.git` aside. */
export function filesIn(dir, prefix = "") {
  const entries = readdirSync(join(dir, prefix), { withFileTypes: true }).filter(({ name }) => name !== ".git");
  return Object.assign(
    {},
    ...entries.map((entry) => {
      const name = prefix + entry.name;
      return entry.isDirectory() ? filesIn(dir, `${name}/`) : { [name]: readFileSync(join(dir, name)) };
    }),
  );
}

/** Asserts that the repository holds these files and no others; `null` stands for one that is gone. */
export function expectFiles(repo, expected) {
  const present = (files) => Object.entries(files).filter(([, data]) => data !== null);
  const bytes = (files) =>
    Object.fromEntries(present(files).map(([name, data]) => [name, Buffer.from(data).toString("latin1")]));
  assert.deepEqual(bytes(filesIn(repo.dir)), bytes(expected));
}

function expectDetails(result, { format, title, actions, warns = [], line, step, says = [] }) {
  if (format) assert.ok([format].flat().includes(result.format), `expected the format ${format}, got ${result.format}`);
  if (title) assert.equal(result.title, title);
  if (actions) {
    assert.deepEqual(
      result.steps?.map(({ action }) => action),
      actions,
    );
  }
  if (line) assert.equal(result.error.line, line, `expected the error on line ${line}, got ${result.error.line}`);
  if (step) assert.equal(result.error.step, step, `expected the error in step ${step}, got ${result.error.step}`);
  for (const pattern of warns) assert.match((result.warnings ?? []).join("\n"), pattern);
  for (const pattern of says) assert.match(result.error.message, pattern);
}

/** A case in which the plan is applied to `files`, and changes exactly what `after` lists. */
export function lands(name, { files = {}, plan, flags, after, also, ...details }) {
  const run = async (t) => {
    const repo = t.repo(files);
    const result = await t.run(repo, plan, flags);
    expectStatus(result, "applied");
    expectFiles(repo, { ...files, ...after });
    expectDetails(result, details);
    also?.(result, repo);
  };
  return { name, run };
}

/** As `lands`, but only once its assumptions are accepted. Until then it leaves no trace. */
export function waits(name, { files = {}, plan, flags = [], assumes = /./, ...rest }) {
  const run = async (t) => {
    await fails(name, { files, plan, flags, status: "rolled-back", code: "needs-confirmation" }).run(t);
    const also = ({ assumptions }) => assert.match(assumptions.join("\n"), assumes);
    await lands(name, { files, plan, flags: [...flags, "--assume-yes"], also, ...rest }).run(t);
  };
  return { name, run };
}

/**
 * A case in which the plan fails and leaves no trace. A large plan is given as a function that builds it.
 * Without `files`, one that is refused as invalid must be so for its text alone, so that case needs no repository.
 */
export function fails(name, { files, plan, flags = [], status = "refused", code = "invalid-plan", ...details }) {
  const run = async (t) => {
    const given = typeof plan === "function" ? plan() : plan;
    const repo = status === "refused" && code === "invalid-plan" && !files ? undefined : t.repo(files ?? {});
    const before = repo && snapshot(repo);
    const result = await t.run(repo ?? { dir: t.folder() }, given, flags);
    expectStatus(result, status, code);
    expectDetails(result, details);
    if (repo) expectUnchanged(repo, before);
  };
  return { name, run };
}

/** `agent-run check --json`. Returns the result, once the exit code agrees with it and the repository is as it was. */
export async function check(t, repo, plan, flags = []) {
  const before = snapshot(repo);
  const done = await t.cli(["check", t.planFile(plan), "--json", ...flags], { cwd: repo.dir, limitMs: 20_000 });
  const result = parseResult(done.stdout);
  assert.equal(done.code, result.error ? 2 : 0, `exit code ${result.error ? "with" : "without"} an error`);
  expectUnchanged(repo, before);
  return result;
}

/** A case in which `check` accepts the plan or, given a `code`, reports that error. */
export function checks(name, { files = {}, plan, flags, code, ...details }) {
  const run = async (t) => {
    const result = await check(t, t.repo(files), typeof plan === "function" ? plan() : plan, flags);
    assert.equal(result.error?.code, code, `expected ${code ?? "no error"}, got ${JSON.stringify(result.error)}`);
    expectDetails(result, details);
  };
  return { name, run };
}

/** A case in which git writes the plan: `change` is made in one repository, and its diff must give the same tree in another. */
export function replays(name, { files, change, diff = "git diff --cached --binary -M", ...details }) {
  const run = async (t) => {
    const [source, target] = [t.repo(files), t.repo(files)];
    const saved = join(t.folder(), "change.patch");
    source.sh(`${change}\ngit add -A\n${diff} > "${saved}"`);
    const result = await t.run(target, readFileSync(saved));
    expectStatus(result, "applied");
    expectDetails(result, { format: "diff", ...details });
    const tree = (repo) => repo.sh("git add -A && git ls-files --stage");
    assert.equal(tree(target), tree(source));
  };
  return { name, run };
}
