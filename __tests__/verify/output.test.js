import { expect, test } from "vitest";
import { readOutput } from "../../src/verify/output/index.js";

const JEST = `FAIL ./a.test.js
  ● sum › adds

    expect(received).toBe(expected)

FAIL ./b.test.js
  ● Test suite failed to run

    Cannot find module './gone'

Tests:       1 failed, 1 skipped, 2 passed, 4 total
`;
const VITEST =
  " FAIL  a.test.js > adds\nAssertionError: expected 1 to be 2\n\n      Tests  1 failed | 2 passed | 1 skipped (4)\n";
const MOCHA = "  2 passing (5ms)\n  1 pending\n  1 failing\n\n  1) sum\n       adds:\n     AssertionError: 1 == 2\n";
const NODE =
  "ℹ tests 3\nℹ pass 2\nℹ fail 1\nℹ skipped 0\n\n✖ failing tests:\n\ntest at a.js:1:1\n✖ adds (1.2ms)\n  AssertionError: 1 == 2\n";
const GO = `=== RUN   TestA
=== RUN   TestA/GET_/a/b
    a_test.go:9: wrong sum
--- FAIL: TestA (0.00s)
    --- FAIL: TestA/GET_/a/b (0.00s)
    --- PASS: TestA/other (0.00s)
=== RUN   TestB
no line end--- PASS: TestB (0.00s)
`;
const subtest = (n) =>
  `FAIL: test_a (t.T.test_a) (n=${n})\n${"-".repeat(70)}\nTraceback\nAssertionError: ${n} != 0\n\n`;
const UNITTEST = `${subtest(1)}${subtest(2)}Ran 3 tests in 0.001s\n\nFAILED (failures=2)\n`;
const prefixed = (member, output) => `${member} test$ run\n${output.replace(/^(?=.*\n)/gm, `${member} test: `)}`;

test.for([
  ["jest", JEST, [2, 2, 1], ["sum › adds", "./b.test.js"], "expect(received)"],
  ["vitest", VITEST, [2, 1, 1], ["a.test.js > adds"], "expected 1 to be 2"],
  ["mocha", MOCHA, [2, 1, 1], ["sum › adds"], "1 == 2"],
  ["Node's spec reporter", NODE, [2, 1, 0], ["adds"], "1 == 2"],
  ["go test", GO, [2, 1, 0], ["TestA/GET_/a/b"], "wrong sum"],
  [
    "go test, with one name in two packages",
    `${GO}FAIL\ta\t0.1s\n--- PASS: TestA (0.00s)\nok  \tb\t0.1s\n`,
    [3, 1, 0],
    ["TestA/GET_/a/b"],
    "wrong sum",
  ],
  ["unittest with subtests", UNITTEST, [2, 1, 0], ["test_a (t.T.test_a) (n=1)", "test_a (t.T.test_a) (n=2)"], "1 != 0"],
  [
    "pytest",
    "FAILED t.py::test_a - assert 1 == 2\n== 1 failed, 2 passed, 1 error in 0.1s ==\n",
    [2, 2, 0],
    ["t.py::test_a"],
    "1 == 2",
  ],
  [
    "plain TAP",
    "1..3\nok 1 - a\nnot ok 2 - b\n  ---\n  message: too late\n  ...\nok 3 # SKIP\n",
    [1, 1, 1],
    ["b"],
    "too late",
  ],
  ["pnpm's members", prefixed("p/a", MOCHA) + prefixed("p/b", NODE), [4, 2, 1], ["sum › adds", "adds"], "1 == 2"],
])("the output of %s gives its counts and failures", ([, output, counts, names, message]) => {
  const { passed, failed, skipped, failures } = readOutput(output).tests;
  expect([[passed, failed, skipped], failures.map(({ name }) => name)]).toEqual([counts, names]);
  expect(failures[0].message).toContain(message);
});

test("output with no summary gives no counts", () => {
  expect(readOutput("ok then\nCompiled 3 files\n")).toEqual({});
});
