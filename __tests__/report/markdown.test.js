import fc from "fast-check";
import { expect, test } from "vitest";
import { EXIT_CODES, emptyResult } from "../../src/core/result.js";
import { resultMarkdown } from "../../src/report/markdown.js";
import { expectInert } from "../support/action-checks.js";

/** A result with this text in every place that a plan or a command can fill. */
function resultOf(status, text, count) {
  const many = (item) => Array.from({ length: count }, () => item);
  const model = {
    calls: many({ tool: text, target: text }).slice(0, 3),
    summary: text,
    tokens: { input: 1, output: 1 },
  };
  return {
    ...emptyResult(status),
    title: text,
    steps: many({
      action: "execute",
      title: text,
      target: text,
      status: "failed",
      durationMs: 1,
      stdout: text,
      stderr: text,
      model,
    }),
    changes: many({ path: text, kind: "added" }),
    verification: {
      status: "failed",
      checks: [],
      tests: { passed: 0, failed: 1, skipped: 0, failures: many({ name: text, message: text }) },
    },
    repairs: [{ ...model, files: many(text) }],
    warnings: many(text),
    error: { code: "command-failed", message: text },
  };
}

const render = (status, text, count) =>
  resultMarkdown(resultOf(status, text, count), { logUrl: "https://example.test/log", diff: text });

test("foreign text takes no effect, wherever it stands", () => {
  const piece = fc.constantFrom(
    "@acme/all ",
    "<h1>",
    "![x](y.png)",
    "```",
    "`",
    "\n",
    "\r",
    "|",
    "\\",
    "    ",
    "</details>",
    "-->",
    "~~~",
    " ",
  );
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) =>
    expectInert(render("rolled-back", pieces.join(""), 1), {
      mentions: ["@acme"],
      tags: ["<h1>"],
      markup: ["![x](y.png)"],
    }),
  );
  fc.assert(property, { seed: 8, numRuns: 1000 });
});

test.for(Object.keys(EXIT_CODES))(
  "the comment for %s starts with the outcome, and fits however large the result is",
  (status) => {
    const text = render(status, "日本語|`*".repeat(100), 120);
    expect(text).toMatch(/^### \S+ \w/);
    expect(Buffer.byteLength(text)).toBeLessThan(65_000);
  },
);
