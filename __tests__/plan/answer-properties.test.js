// Random edits, written in a random mix of the forms, against what they mean.
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { RunError } from "../../src/core/errors.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { Files } from "../../src/workspace/files/files.js";
import { Overlay } from "../../src/workspace/files/overlay.js";
import { openRepository } from "../../src/workspace/git/repository.js";
import { test } from "../support/cases.js";
import { block, fence } from "../support/plans.js";

const signed = (sign, text) => text.replace(/.*\n/g, (line) => sign + line);
const lengthOf = (text) => text.split("\n").length - 1;
const dashed = (find, text) => `------- SEARCH\n${find}=======\n${text}+++++++ REPLACE\n`;
const tag = (name, path, inner, text) =>
  `<${name}>\n<path>${path}</path>\n<${inner}>\n${text}</${inner}>\n</${name}>\n`;
const diff = (path, find, text) =>
  `--- ${find ? `a/${path}` : "/dev/null"}\n+++ b/${path}\n@@ -${find ? "2,1" : "0,0"} +2,${lengthOf(text)} @@\n${signed("-", find)}${signed("+", text)}`;
const patch = (path, find, text) =>
  `*** Begin Patch\n*** ${find ? "Update" : "Add"} File: ${path}\n${signed("-", find)}${signed("+", text)}*** End Patch\n`;

/** Each writes an edit, or with nothing to find, a new file. */
const FORMS = [
  (path, find, text) => `${path}\n${block(find, text)}`,
  (path, find, text) => `**${path}**\n${fence("js", dashed(find, text), "````")}`,
  (path, find, text) =>
    find ? tag("replace_in_file", path, "diff", dashed(find, text)) : tag("write_to_file", path, "content", text),
  (path, find, text) =>
    find
      ? tag("apply_diff", path, "diff", block(`:start_line:2\n-------\n${find}`, text))
      : `### \`${path}\`\n\n${fence("js", text, "````")}`,
  (path, find, text) => fence(`js ${path}`, find ? block(find, text) : text, "~~~~"),
  (...edit) => fence("diff", diff(...edit)),
  patch,
  (...edit) => fence("", patch(...edit)),
  // A bare diff has no mark for its end, so its last line is context.
  (path, find, text) =>
    find
      ? `${diff(path, find, text).replace(/-2,1 \+2,\d+/, `-2,2 +2,${lengthOf(text) + 1}`)} three\n`
      : patch(path, find, text),
];

const CODE = [
  "go();",
  "  deeper();",
  "",
  "- item",
  "+ 1",
  "-- x",
  "<think>",
  "</content>",
  "```",
  "```sh",
  "$ make",
  "# é",
  "@@",
  "steps:",
];
const PROSE = [
  "That was the first part.",
  "## Next",
  "- it is shorter\n- and clearer",
  "Note: this is safe.",
  "---",
  "See the old files for more.",
  fence("js", "example();\n"),
  `<think>\nold0.js\n${block("two 0\n", "draft\n")}\`\`\`\n</think>`,
];

const answers = fc
  .array(
    fc.record({
      form: fc.constantFrom(...FORMS),
      isNew: fc.boolean(),
      lines: fc.array(fc.constantFrom(...CODE), { maxLength: 3 }),
      prose: fc.array(fc.constantFrom(...PROSE), { maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 4 },
  )
  .map((edits) =>
    edits.map(({ form, isNew, lines, prose }, at) => {
      const [path, find, text] = [
        `${isNew ? "new" : "old"}${at}.js`,
        isNew ? "" : `two ${at}\n`,
        [`start ${at}`, ...lines, "end\n"].join("\n"),
      ];
      const step = isNew ? { action: "create", path, content: text } : { action: "edit", path, find, replace: text };
      return { step, text: [...prose, form(path, find, text)].join("\n\n") };
    }),
  );

/** No case writes to the disk, so git is asked each question once. */
function remembering(git) {
  const answers = new Map();
  const ask = (method) => (args, call) => {
    const key = JSON.stringify([args, call]);
    if (!answers.has(key)) answers.set(key, git[method](args, call));
    return answers.get(key);
  };
  return { with: () => ({ list: ask("list"), attempt: ask("attempt") }) };
}

async function workspace(t) {
  const { dir: cwd } = t.repo(Object.fromEntries([0, 1, 2, 3].map((at) => [`old${at}.js`, `one\ntwo ${at}\nthree\n`])));
  const repo = await openRepository(cwd, t.env);
  const git = remembering(repo.git);
  /** What a text would write, or undefined if it is refused. */
  return async (text) => {
    const files = new Files({ cwd, gitDir: join(cwd, ".git") }, new Overlay());
    try {
      const plan = await readPlan(text, "auto");
      for (const step of ((await plan.settle?.({ ...repo, git })) ?? plan).steps)
        await step.run({ withFiles: (work) => work(files), warn() {} });
    } catch (error) {
      if (error instanceof RunError) return undefined;
      throw error;
    }
    return Object.fromEntries(files.writes.map(({ path, content }) => [files.show(path), String(content)]));
  };
}

const asNative = (edits) => JSON.stringify(edits.map(({ step }) => step));
const runs = (count) => Number(process.env.RUNS ?? count);

test("any mix of forms and prose gives the files of the native plan, or an error", async ({ t }) => {
  const written = await workspace(t);
  const outcomes = { applied: 0, refused: 0 };
  const property = fc.asyncProperty(answers, fc.constantFrom("", ...PROSE), async (edits, last) => {
    const files = await written([...edits.map(({ text }) => text), last].join("\n"));
    outcomes[files ? "applied" : "refused"]++;
    if (files) expect(files).toEqual(await written(asNative(edits)));
  });
  await fc.assert(property, { seed: 17, numRuns: runs(1500) });
  expect(outcomes.refused).toBeLessThan(outcomes.applied / 10);
});

test("cut off at any byte, an answer gives an error or only the edits that stood whole", async ({ t }) => {
  const written = await workspace(t);
  let applied = 0;
  const property = fc.asyncProperty(answers, async (edits) => {
    const whole = Buffer.from(edits.map(({ text }) => text).join("\n"));
    const meant = await written(asNative(edits));
    for (let length = 0; length < whole.length; length++) {
      const files = await written(whole.subarray(0, length));
      applied += Number(!!files);
      const paths = Object.keys(meant).slice(0, Object.keys(files ?? {}).length);
      if (files)
        expect(files, String(whole.subarray(0, length))).toEqual(
          Object.fromEntries(paths.map((path) => [path, meant[path]])),
        );
    }
  });
  await fc.assert(property, { seed: 18, numRuns: runs(40) });
  expect(applied).toBeGreaterThan(500);
});
