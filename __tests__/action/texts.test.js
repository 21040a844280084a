// The pure parts of branches and pull requests.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { needsHistory } from "../../src/action/checkout/history.js";
import { repoAt } from "../../src/action/checkout/submodule-url.js";
import { runsIn, sectionText, withAdded, withOnly } from "../../src/action/publish/pull-text.js";
import { inertMarkdown } from "../../src/report/markup.js";
import { withTrailer } from "../../src/workspace/git/trailers.js";
import { expectInert } from "../support/action-checks.js";

const textOf = (pieces, separator) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(separator));

const HISTORY = { history: "auto", verify: "auto", fix: [], checks: [] };

test.for([
  ["git merge main", true],
  ["git -C sub -c 'user.name=A B' --no-pager log -1", true],
  ["sh -c 'git describe'", true],
  ["npx changelog --since origin/main", true],
  ['git commit -m "merge the log"', false],
  ["npm run log", false],
  ["git rev-list --count HEAD > VERSION", true],
  ["git tag | wc -l", true],
  ["git an-alias", true],
  ["sed -i '/git fetch --unshallow/d' ci.sh", true],
  ["git diff --exit-code -- src", false],
  ["git diff v1.0", true],
])("%s needs the history: %s", ([command, needs]) => {
  expect(needsHistory(HISTORY, { steps: [{ command }] })).toBe(needs);
  expect(needsHistory({ ...HISTORY, checks: [command] }, { steps: [] })).toBe(needs);
});

test("a plan may fetch the history itself only where the run does not", () => {
  const plan = { steps: [{ command: "git fetch --unshallow && git log" }] };
  expect(() => needsHistory(HISTORY, plan)).toThrow(/history: none/);
  expect(needsHistory({ ...HISTORY, history: "none" }, plan)).toBe(false);
});

test.for([
  ["../lib.git", "acme/lib"],
  ["../../other/lib", "other/lib"],
  ["git@GitHub.com:other/lib.git", "other/lib"],
  ["ssh://git@github.com/other/lib.js/", "other/lib.js"],
  ["https://github.com/other/lib", "other/lib"],
  ["https://github.com.example/other/lib", undefined],
  ["https://github.com@example.org/other/lib", undefined],
  ["https://github.com:8443/other/lib", undefined],
  ["/srv/other/lib", undefined],
])("the submodule %s is %s", ([url, name]) => {
  const found = repoAt(url, { owner: "acme", repo: "app" }, "https://github.com");
  expect(found && `${found.owner}/${found.repo}`).toBe(name);
});

test("a trailer goes where git puts it", () => {
  const lines = [
    "",
    "",
    "Some prose.",
    "Fixes: #1",
    "  goes on",
    "Signed-off-by: A <a@b>",
    "(cherry picked from commit abc)",
  ];
  const holds = (rest) => {
    const input = `${`fix: a subject\n${rest}`.trimEnd()}\n`;
    const byGit = execFileSync("git", ["interpret-trailers", "--trailer", "Key: value"], { input, cwd: "/" });
    expect(withTrailer(input, "Key: value")).toBe(byGit.toString());
  };
  fc.assert(fc.property(textOf(lines, "\n"), holds), { seed: 1, numRuns: 150 });
});

test("a description keeps its Markdown", () => {
  const text = "# Why\n\n- `npm i @acme/x` gives **a** `List<T>`\n\n```js\n@wrap <a>\n```\n\nSee #1.";
  expect(inertMarkdown(text)).toBe(text);
});

test("no mention, tag or image in a description takes effect, and no fence stays open", () => {
  const pieces = [
    "@acme",
    "&#64;acme",
    "<img>",
    "![a](b)",
    "`",
    "``",
    "```",
    "~~~",
    "\\",
    "\n",
    "\n\n",
    " ",
    "> ",
    "- ",
    "x",
  ];
  const parts = { mentions: ["@acme"], tags: ["<img>"], markup: ["![a](b)"] };
  fc.assert(
    fc.property(textOf(pieces, ""), (text) => expectInert(inertMarkdown(text), parts)),
    { seed: 1, numRuns: 3000 },
  );
});

const section = (id, markdown = `Run ${id}\n\n- the same line`) => ({ id, title: id, markdown });

test("night after night, a text does not grow, and keeps a person's copy of one of its lines", () => {
  const around = (id) => `- the same line\n\n${sectionText(section(id))}\n\nBelow.`;
  expect(
    withOnly(withOnly(withAdded(around("a"), section("b")), section("c")), section("d"))
      .split(/\n+/)
      .toSorted(),
  ).toEqual(around("d").split(/\n+/).toSorted());
  expect(withOnly(around("a"), section("b"))).toBe(around("b"));
});

test("a person's code block next to ours stays whole", () => {
  const [ours, theirs] = ["```text\nours\n```", "```\n@theirs\n```"];
  const text = sectionText(section("a", `${ours}\n\nThe end.`)).replace("The end.", `${theirs}\n\n$&`);
  expect(withOnly(text, section("b"))).toBe(`${theirs}\n\n${sectionText(section("b"))}`);
});

test("a link in a description still leads where it did, and spoils no code beside it", () => {
  expect(inertMarkdown("[types](https://example.org/@types/node) or `npm i @a/b`")).toBe(
    "[types](https://example.org/%40types/node) or `npm i @a/b`",
  );
});

test("when a text is full, the first section and the newest stay", () => {
  const long = (id) => section(id, id.repeat(20_000));
  expect(runsIn(["b", "c", "d"].reduce((text, id) => withAdded(text, long(id)), sectionText(long("a"))))).toEqual([
    "a",
    "c",
    "d",
  ]);
});
