// What the Action's cases expect of a run, of the remote, and of the text that is published.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { formsOf } from "./action-log.js";

/** Asserts the `status` and `error-code` outputs (one of several, if a list), and that the step fails just when there is an error. */
export function expectOutcome({ outputs, result, code, postCode }, status, errorCode) {
  const seen = [outputs.status ?? "no status", outputs["error-code"], result?.error?.message]
    .filter(Boolean)
    .join(": ");
  const expectOneOf = (wanted, actual) =>
    assert.ok([wanted].flat().includes(actual), `expected ${[wanted].flat().join(" or ")}, got ${seen}`);
  expectOneOf(status, outputs.status);
  if (errorCode) expectOneOf(errorCode, outputs["error-code"]);
  const fails = Boolean(errorCode) || ["rolled-back", "refused"].includes(outputs.status);
  assert.equal(Boolean(outputs["error-code"]), fails, `the error-code output does not fit: ${seen}`);
  assert.equal(code !== 0, fails, `the step's exit code is ${code} for ${seen}`);
  if (!fails) assert.equal(postCode, 0, "the post step failed");
}

/** Asserts that the branch is now one commit on top of `parent`, and that this commit changes just these paths. */
export function expectCommit(repo, branch, parent, paths) {
  const tip = repo.tip(branch);
  assert.ok(tip && tip !== parent, `nothing was pushed to ${branch}`);
  assert.equal(
    repo.git("show", "-s", "--format=%P", tip),
    parent,
    `${branch} is not one commit ahead of where the run began`,
  );
  assert.deepEqual(repo.changed(parent, tip).sort(), paths.toSorted());
  return tip;
}

/** The straight path: the run is `applied`, with one commit on the pull request. */
export function expectLanded(run, pull, paths) {
  expectOutcome(run, "applied");
  return expectCommit(pull.repo, pull.branch, pull.start, paths);
}

/** The run ends with this status and code, and no ref on the server was touched. */
export function expectNoPush(run, status, errorCode) {
  expectOutcome(run, status, errorCode);
  assert.deepEqual(run.updates, [], "something was pushed");
}

/** For a plan that rewrites history: it may be refused, or land on top of the branch, but the report must be true. */
export function expectLandedOrUndone(run, pull, paths) {
  if (run.outputs.status === "applied") {
    assert.ok(pull.repo.isAncestor(pull.start, pull.sha), "a published commit was dropped");
    assert.deepEqual(pull.repo.changed(pull.start, pull.sha).sort(), paths.toSorted());
    assert.deepEqual(
      run.updates.map(({ ref }) => ref),
      [`refs/heads/${pull.branch}`],
    );
  } else {
    expectNoPush(run, "rolled-back");
    expectRestored(run, pull.start);
  }
}

/** Nothing of the plan is left. The workspace may be on the commit that was checked out, or on the one that the run fetched. */
export function expectRestored({ workspace, event }, start) {
  assert.equal(workspace.git("status", "--porcelain", "--ignored"), "", "the workspace is not clean");
  assert.ok([event.sha, start].includes(workspace.git("rev-parse", "HEAD")), "HEAD was not put back");
}

/** The text of the one comment that the product left on an issue or pull request. */
export function onlyReply(thread) {
  assert.equal(thread.replies.length, 1, `expected one comment, got ${thread.replies.length}`);
  return thread.replies[0].json.body;
}

/** Markdown's backslash escapes and invisible breaks do not count against a match. */
export function expectShows(text, ...parts) {
  const plain = text.replace(/\\(?=[^\w\s])|\u200b/g, "");
  for (const part of parts) assert.ok(plain.includes(part), `"${part}" is missing from:\n${text.slice(0, 900)}`);
}

/** The part of a Markdown text that GitHub interprets: all but code blocks, code spans, escapes and HTML comments. */
export function liveText(markdown) {
  let fence;
  const live = markdown.split(/\r\n|\r|\n/).filter((line) => {
    const [, margin, marks, rest] = /^([ >]*)(`{3,}|~{3,})(.*)$/.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence.marks) && !rest.trim() && margin.length <= fence.margin.length + 3) fence = undefined;
    } else if (marks && !(marks[0] === "`" && rest.includes("`"))) fence = { margin, marks };
    else return !line.startsWith("    ");
    return false;
  });
  assert.ok(!fence, "a code fence is never closed");
  return live.join("\n").replace(/\\[^\w\s@]|(`+)(?!`).*?(?<!`)\1(?!`)|<!--[\s\S]*?-->/g, " ");
}

/** Asserts that none of these is live. Tags work anywhere, mentions outside <pre> and <code>, and Markdown outside HTML blocks. */
export function expectInert(markdown, { mentions = [], tags = [], markup = [] }) {
  const live = liveText(markdown);
  const spoken = live.replace(/<(pre|code)\b[\s\S]*?<\/\1>/g, " ").replace(/&#64;|&#x40;|&commat;/gi, "@");
  const prose = live.replace(/<pre\b[\s\S]*?<\/pre>|^<\/?(details|summary|table|ul|ol|p|div|h\d)\b.*(\n.+)*/gm, " ");
  const among = (parts, text) => parts.filter((part) => text.includes(part));
  const effective = [...among(tags, live), ...among(mentions, spoken), ...among(markup, prose)];
  assert.ok(effective.length === 0, `${effective.join(" and ")} would take effect in:\n${markdown.slice(0, 900)}`);
}

function filesUnder(dir) {
  return readdirSync(dir, { recursive: true })
    .map((name) => join(dir, name))
    .filter((path) => statSync(path).isFile());
}

export function expectNoSecret(text, secret, where) {
  assert.ok(!formsOf(secret).some((form) => text.includes(form)), `a secret can be read in ${where}`);
}

/** Looks in all that a run publishes: the log, the summary, the outputs, every comment and every result file. */
export function expectMasked(run, secret) {
  const replies = run.event.repo.comments.filter(({ viaApi }) => viaApi).flatMap(({ versions }) => versions);
  const places = {
    "the log": run.log,
    "the summary": run.summary,
    "the outputs": JSON.stringify(run.outputs),
    "a comment": replies.join(),
  };
  for (const file of filesUnder(dirname(run.outputs["result-file"]))) places[file] = readFileSync(file, "utf8");
  for (const [where, text] of Object.entries(places)) expectNoSecret(text, secret, where);
}
