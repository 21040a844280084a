// Random changes to nested code, typed in each way that chats type a diff, against the code that they mean.
import fc from "fast-check";
import { expect, test } from "vitest";
import { RunError } from "../../src/core/errors.js";
import { fit, fits } from "../../src/plan/loose/fit.js";
import { hunksIn } from "../../src/plan/loose/hunks.js";

const sign = fc.constantFrom(" ", " ", " ", " ", "-", "+");
const { nodes } = fc.letrec((tie) => ({
  nodes: fc.array(tie("node"), { minLength: 1, maxLength: 3 }),
  node: fc.record({ sign, body: fc.option(tie("nodes"), { freq: 2, maxDepth: 3, depthIdentifier: "block" }) }),
}));

/** A whole file as a diff. A block comes or goes with all that it holds, and each has a line that stays with it. */
function diffOf(tree, unit, hasBraces) {
  let number = 0;
  const write = (items, indent, outer) =>
    items.flatMap(({ sign: own, body }) => {
      const sign = outer === " " ? own : outer;
      if (!body) return [`${sign}${indent}step${number++}()`];
      const inner = write([{ sign: " " }, ...body], indent + unit, sign);
      const head = `${sign}${indent}if test${number++}${hasBraces ? " {" : ":"}`;
      return [head, ...inner, ...(hasBraces ? [`${sign}${indent}}`] : [])];
    });
  return write([{ sign: " " }, ...tree], "", " ");
}

const each = (change) => (lines) => lines.map((line) => change(line[0], line.slice(1)));
const STYLES = [
  (lines) => lines,
  each((sign, text) => sign.trim() + text),
  each((sign, text) => `${sign} ${text}`),
  each((sign, text) => (sign === " " ? text : `${sign} ${text}`)),
  (lines) => {
    const margin = Math.min(...lines.map((line) => line.slice(1).search(/\S/)));
    return lines.map((line) => line[0] + line.slice(1 + margin));
  },
];

test("a diff without a header gives the code that it means, or an error", () => {
  const outcomes = { right: 0, refused: 0 };
  const choices = [fc.constantFrom("  ", "    ", "\t"), fc.boolean(), fc.constantFrom(...STYLES), fc.nat(2)];
  const property = fc.property(nodes, ...choices, (tree, unit, hasBraces, style, context) => {
    const whole = diffOf(tree, unit, hasBraces);
    const [first, last] = ["findIndex", "findLastIndex"].map((find) => whole[find]((line) => line[0] !== " "));
    fc.pre(first >= 0);
    const hunks = hunksIn(style(whole.slice(Math.max(0, first - 1 - context), last + 1 + context)));
    const [before, after] = ["+", "-"].map((left) =>
      whole.filter(([sign]) => sign !== left).map((line) => line.slice(1)),
    );
    expect(fits(hunks, before)).toBe(true);
    try {
      expect(fit(hunks, before, "a").lines).toEqual(after);
      outcomes.right++;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 31), numRuns: Number(process.env.RUNS ?? 3000) });
  expect(outcomes.refused).toBeLessThan(outcomes.right / 5);
});
