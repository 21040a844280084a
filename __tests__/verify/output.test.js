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
const GO_BREAKS = `# m/c [m/c.test]
c/a_test.go:3:27: undefined: nope
=== RUN   TestZ
--- PASS: TestZ (0.00s)
=== RUN   TestLater
=== PAUSE TestLater
=== RUN   TestLoad
=== RUN   TestLoad/sub
2026/01/02 03:04:05 no table
FAIL\tm/a\t0.003s
panic: boom
FAIL\tm/b\t0.004s
FAIL\tm/c [build failed]
`;
const goJson = (Package, output) =>
  output.split(/(?<=\n)/).map((Output) => `${JSON.stringify({ Action: "output", Package, Output })}\n`);
const [GO_A, GO_B] = [goJson("a", `${GO}FAIL\ta\t0.1s\n`), goJson("b", "--- PASS: TestA (0.00s)\nok  \tb\t0.1s\n")];
const BUN = `a.test.js:
error: expect(received).toBe(expected)

Expected: 2
Received: 1

(fail) sum > adds [1.02ms]
(pass) sum > ok [0.03ms]

b.test.js:

# Unhandled error between tests
-------------------------------
error: Cannot find module './gone'

 1 pass
 1 todo
 2 fail
 1 error
 1 expect() calls
Ran 4 tests across 2 files. [46.00ms]
`;
const CARGO = `thread 'bad' (3962) panicked at src/lib.rs:1:69:
assertion failed
thread 'expected' (3964) panicked at src/lib.rs:1:125:
failures:

failures:
    bad
    err

test result: FAILED. 2 passed; 2 failed; 0 ignored; 0 measured
`;
const PLATFORM = `failed Adds(a: 1) (1s 014ms)
  Expected 5.

Test run summary: Failed!
  Checks.dll (net10.0|x64) failed with 1 error(s)

  total: 4
  failed: 1
  succeeded: 2
  skipped: 1
  duration: 212ms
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
  ["go test, cut short", GO_BREAKS, [1, 3, 0], ["TestLoad/sub", "m/b", "m/c"], "no table"],
  ["go test, not built", GO_BREAKS.replace(/=== RUN.*(?=FAIL\tm\/c)/s, ""), [0, 1, 0], ["m/c"], "undefined: nope"],
  ["go test -json", GO_A.toSpliced(3, 0, ...GO_B).join(""), [3, 1, 0], ["TestA/GET_/a/b"], "wrong sum"],
  [
    "go test, with siblings",
    GO.replace("PASS: TestA/other", "FAIL: TestA/GET_/a"),
    [1, 2, 0],
    ["TestA/GET_/a/b", "TestA/GET_/a"],
    "wrong sum",
  ],
  ["bun", BUN, [1, 2, 1], ["sum > adds", "b.test.js"], "Received: 1"],
  ["cargo test --nocapture", CARGO, [2, 2, 0], ["bad", "err"], "assertion failed"],
  ["Microsoft.Testing.Platform", PLATFORM, [2, 1, 1], ["Adds(a: 1)"], "Expected 5."],
  [
    "pytest, with a dash in a parameter",
    "FAILED t.py::test_a[[2] - [1]] - assert [1] - 2\nFAILED t.py::test_b - assert [1]\n2 failed in 0.1s\n",
    [0, 2, 0],
    ["t.py::test_a[[2] - [1]]", "t.py::test_b"],
    "assert [1] - 2",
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
