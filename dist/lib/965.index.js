export const id = 965;
export const ids = [965,855];
export const modules = {

/***/ 3965:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTask: () => (/* binding */ runTask)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2020);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8720);
/* harmony import */ var _plan_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5409);
/* harmony import */ var _steps_answer_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2677);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(462);
/* harmony import */ var _verify_project_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8696);
/* harmony import */ var _verify_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1885);
/* harmony import */ var _workspace_change_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7625);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4016);
/* harmony import */ var _workspace_files_writes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7809);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2515);
/* harmony import */ var _step_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4650);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(855);
// Hands a task to the model, with the actions as its tools.















async function callTool(run, scope, name, input) {
    const { tracker, policy, signal } = run;
    const names = _steps_index_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOLS */ .I.map((tool) => tool.name);
    if (!names.includes(name)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-plan", `There is no tool "${name}". Use one of: ${names.join(", ")}.`);
    }
    const step = await (0,_plan_step_js__WEBPACK_IMPORTED_MODULE_3__/* .stepFromCall */ .X8)(name, input);
    const result = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .notRun */ .nE)(step);
    run.emit({ type: "output", text: `→ ${name} ${step.target}\n` });
    await (0,_step_context_js__WEBPACK_IMPORTED_MODULE_11__/* .performStep */ .K)(step, result, {
        ...scope,
        // A model is told of a protected path at once, while it can still find another way.
        write(files) {
            const paths = files.writes.flatMap(_workspace_files_writes_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .w).map((file) => tracker.checkpoint.scope.pathOf(file));
            policy.checkPaths(paths, "This");
            scope.write?.(files);
        },
        async verify(command) {
            const { verification, error } = await (0,_verify_js__WEBPACK_IMPORTED_MODULE_12__.verifyOnce)(run, await (0,_workspace_change_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .takeSnapshot */ .W)(tracker, signal), command);
            result.output = (0,_steps_answer_js__WEBPACK_IMPORTED_MODULE_13__/* .describeVerification */ .X)(verification);
            if (error)
                throw error;
        },
    });
    return result;
}
/** The AGENTS.md in and above the working directory, outermost first. A link that leads out is not followed. */
function guidanceOf({ repo, sandbox }) {
    const files = (0,_verify_project_js__WEBPACK_IMPORTED_MODULE_5__/* .upwards */ .Hy)((0,_run_js__WEBPACK_IMPORTED_MODULE_10__/* .workingFolder */ .g)(repo)).map((folder) => (0,_verify_project_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(folder, "AGENTS.md"));
    const isInside = (file) => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(repo.root, (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(`${repo.root}/${file}`)) ?? "");
    return files.filter(isInside).toReversed().map((0,_verify_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .treeAt */ .S)(repo.root, sandbox.user).text).join("\n\n");
}
/** The model's commands write to the log of this name. */
async function runTask(run, task, log) {
    const { options, signal } = run;
    const { report, ...told } = task;
    await options.model?.({
        ...options.secrets.maskAll({ ...told, guidance: guidanceOf(options) }),
        report,
        signal,
        async callTool(name, input) {
            const warnings = [];
            const scope = { ...(0,_step_context_js__WEBPACK_IMPORTED_MODULE_11__/* .scopeIn */ .u)(run, task.brief, log), warn: (warning) => warnings.push(warning) };
            const result = await callTool(run, scope, name, input).catch((error) => ({
                action: name,
                target: "",
                status: "failed",
                durationMs: 0,
                error: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toRunError */ .D7)(error),
            }));
            report.calls.push({ tool: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_14__/* .firstLine */ .TM)(name), target: result.target, error: result.error?.code });
            signal.throwIfAborted();
            return { text: options.secrets.mask((0,_steps_answer_js__WEBPACK_IMPORTED_MODULE_13__/* .answerOf */ .u)(result, warnings)), isError: result.error !== undefined };
        },
    });
}


/***/ }),

/***/ 2515:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ workingFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// What the phases of a transaction work with. They return what they find: only the transaction writes its result.

/** The working directory, from the root. */
const workingFolder = ({ root, cwd }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, cwd) || ".";


/***/ }),

/***/ 855:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installDependencies: () => (/* binding */ installDependencies),
  verifyOnce: () => (/* binding */ verifyOnce)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/command/capture.ts
var capture = __webpack_require__(3279);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/verify/tree.ts
var tree = __webpack_require__(1885);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/verify/detect.ts
var detect = __webpack_require__(346);
;// CONCATENATED MODULE: ./src/verify/findings.ts

const MAX_FAILURES = 200;
function failure(name, message = "") {
    return { name: (0,core_text/* shorten */.ml)(name.trim(), 300), message: (0,core_text/* shorten */.ml)(message.trim(), 1000) };
}
function addCounts(all) {
    const found = all.filter((counts) => counts !== undefined);
    const sum = (key) => found.reduce((total, counts) => total + counts[key], 0);
    const failures = found.flatMap((counts) => counts.failures.slice(0, MAX_FAILURES)).slice(0, MAX_FAILURES);
    return found.length > 0
        ? { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped"), failures }
        : undefined;
}
/** By lines, not by the mean of the rates. */
function addCoverage(all) {
    const sum = (key) => all.reduce((total, coverage) => total + (coverage?.[key] ?? 0), 0);
    return sum("total") > 0 ? { covered: sum("covered"), total: sum("total") } : undefined;
}

// EXTERNAL MODULE: ./src/verify/project.ts
var verify_project = __webpack_require__(8696);
// EXTERNAL MODULE: ./src/verify/projects/index.ts + 9 modules
var projects = __webpack_require__(1648);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/verify/no-test.ts
/** What they say, by their exit code. */
const NO_TEST = {
    1: /^(No test(s| files) found, exiting with code 1|Error: No test files found|no packages to test|No tests found!|No test projects were found)/gm,
    5: /^NO TESTS RAN|no tests ran in|\d+ deselected in/gm,
};
/** What the runners and the package managers say after that. Any other line may be another program's failure. */
const EPILOGUE = new RegExp(String.raw `^\s*($|=+$|Run with .--passWithNoTests|In /|No files found in |Make sure Jest|Jest Documentation|` +
    String.raw `\d+ files? checked|(testMatch|testPathIgnorePatterns|testRegex|roots|Pattern|filter|include|exclude|` +
    `projects|watch exclude):|npm (error|ERR!|notice)|ELIFECYCLE|error Command failed with|info Visit http|` +
    `Tests need "|Learn more about bun|error: script ")`);
const IN_MEMBER = /^npm (error|ERR!) +(in )?workspace|ERR_PNPM_RECURSIVE/m;
/** The script that npm, pnpm or Yarn shows before it runs it. */
const SCRIPT = /^[>$] (.*)/gm;
/** What has passed if the runner was reached: a `cd`, or a chain of `&&` that ends in the runner itself. */
const BEFORE_RUNNER = /^([^;|&\n]+&&)+ *(?=(npx )?(jest|vitest|mocha)\b|(go|bun|npm|pnpm|yarn)( run)? test\b)|^cd \S+ *&&/;
/** Of several programs, one could have failed for another reason, or never have run. */
const runsSeveral = (script) => /[;|&\n]/.test(script
    .replace(/\d?>&\d/g, "")
    .trim()
    .replace(BEFORE_RUNNER, ""));
function foundNoTest(command, exitCode, output) {
    const pattern = NO_TEST[exitCode ?? 0];
    const at = pattern && [...output.matchAll(pattern)].at(-1)?.index;
    if (at === undefined || IN_MEMBER.test(output))
        return false;
    const [, ...after] = output.slice(at).split("\n");
    if (!after.every((line) => EPILOGUE.test(line)))
        return false;
    // Only Python's runners have an exit code of their own for it. Any program fails with 1.
    const scripts = [command, ...[...output.matchAll(SCRIPT)].map(([, script = ""]) => script)].flat();
    return exitCode === 5 || !scripts.some(runsSeveral);
}

;// CONCATENATED MODULE: ./src/verify/output/reader.ts

/** The sum of the numbers that a pattern's first group captures. */
function total(text, pattern) {
    return [...text.matchAll(pattern)].reduce((sum, [, number]) => sum + Number(number), 0);
}
/** Adds up every summary line, each read as words like "3 passed" or "Failed: 1". */
function summaries(output, line, words, failures) {
    const lines = output.match(line)?.join("\n");
    const count = (word) => total(lines ?? "", new RegExp(`\\b(\\d+) (?:${word})\\b(?!:)`, "g")) +
        total(lines ?? "", new RegExp(`\\b(?:${word}): +(\\d+)`, "g"));
    if (!lines)
        return undefined;
    return addCounts([
        { passed: count(words.passed), failed: count(words.failed), skipped: count(words.skipped), failures: failures() },
    ]);
}
/** The failures whose names and messages a pattern's two groups capture, each name once. */
function failuresIn(output, pattern) {
    const found = new Map([...output.matchAll(pattern)].map(([, name = "", message]) => [name, failure(name, message)]));
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/verify/output/cargo.ts


/** The list at the end names them all. With --nocapture, only a panic tells why. */
function failures(output) {
    const told = [
        ...failuresIn(output, /thread '([^']+)'.* panicked at (.*\n(?:(?!note: |stack backtrace|test ).+\n){0,10})/g),
        ...failuresIn(output, /^---- (.*) stdout ----\n+((?:(?!note: |----).+\n){0,10})/gm),
    ];
    const messages = new Map(told.map(({ name, message }) => [name, message]));
    const lists = output.match(/^failures:\n(?: {4}.+\n)+(?=\ntest result)/gm) ?? [];
    const names = lists.flatMap((list) => list.split("\n").slice(1, -1)).map((line) => line.trim());
    return names.map((name) => failure(name, messages.get(name)));
}
const cargo = (output) => summaries(output, /^test result: .*/gm, { passed: "passed", failed: "failed", skipped: "ignored" }, () => failures(output));

;// CONCATENATED MODULE: ./src/verify/output/dotnet.ts

const dotnet = (output) => summaries(output, /^(Passed|Failed|Skipped)! +- Failed:.*/gm, { passed: "Passed", failed: "Failed", skipped: "Skipped" }, () => failuresIn(output, /^ {2}Failed (.*) \[.*\]\n(?: +Error Message:\n(.*))?/gm));
/** Microsoft.Testing.Platform. */
const testingPlatform = (output) => summaries(output, /^Test run summary: .*\n(?:.*\n){0,50}? +total: \d+\n(?: +\w+: \d+\n)+/gm, { passed: "succeeded", failed: "failed", skipped: "skipped" }, () => failuresIn(output, /^failed (?:\(canceled\) )?(.*) \([\dhms ]+\)\n(?: +from .*\n)?(.*)/gm));

;// CONCATENATED MODULE: ./src/verify/output/go.ts


/** The line that ends a package's output. */
const VERDICT = /^((?:ok {2}|FAIL)\t.*)/m;
/** With -v, a test's log follows the line that starts it. Without, it follows the line of its failure. */
const LOG = /^(?:=== (?:RUN|CONT|NAME) +| *--- FAIL: )(\S+).*\n((?:(?!=== | *--- |FAIL$|PASS$).+\n){1,20})/gm;
function outcomesIn(output, hasFailed) {
    const ended = [...output.matchAll(/--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/gm)];
    const outcomes = ended.map(([, outcome = "", name = ""]) => [name, outcome]);
    // A test that ends its process, or runs out of time, gets no line of its own. One that was paused has not run.
    const running = new Set();
    for (const [, event, name = ""] of hasFailed ? output.matchAll(/(?:=== (RUN|CONT|PAUSE)|--- \w+:) +(\S+)/g) : []) {
        if (event === "RUN" || event === "CONT")
            running.add(name);
        else
            running.delete(name);
    }
    return [...outcomes, ...[...running].map((name) => [name, "FAIL"])];
}
/** A test that has subtests counts through those. A package that fails with no test to blame counts as one. */
function ofPackage(output, verdict, whole) {
    const failed = /^FAIL\t(\S+)/.exec(verdict)?.[1];
    const outcomes = outcomesIn(output, !!failed);
    if (outcomes.length === 0 && !failed)
        return undefined;
    const having = (wanted) => outcomes.flatMap(([name, outcome]) => (outcome === wanted ? name : []));
    // A name can have a slash of its own. Where results are indented, a sibling stands no deeper than its like.
    const depths = new Map([...output.matchAll(/^( +)--- \w+: (\S+)/gm)].map(([, indent = "", name]) => [name, indent.length]));
    const parentsOf = (name) => (0,disk/* foldersAbove */.Zv)(name).filter((above) => (depths.get(above) ?? 0) < (depths.get(name) ?? Number.POSITIVE_INFINITY));
    const innermost = (names, all) => {
        const parents = new Set(all.flatMap(parentsOf));
        return names.filter((name) => !parents.has(name));
    };
    const all = outcomes.map(([name]) => name);
    const logs = new Map([...output.matchAll(LOG)].map(([, name, log]) => [name, log]));
    const failures = innermost(having("FAIL"), having("FAIL")).map((name) => failure(name, logs.get(name)));
    if (failed && failures.length === 0) {
        // The compiler's errors come before all tests, under the package's name.
        const [, errors] = whole.split(`# ${failed}`);
        const cause = errors?.match(/\n((?:\S+\.go:.*\n)+)/)?.[1] ?? output.match(/^panic: .*/m)?.[0];
        failures.push(failure(failed, cause ?? verdict));
    }
    const [passed, skipped] = [innermost(having("PASS"), all).length, innermost(having("SKIP"), all).length];
    return { passed, failed: failures.length, skipped, failures };
}
/** What `go test -json` has wrapped, package by package. A line that was cut short is no loss: no verdict is long. */
function unwrapped(output) {
    const packages = new Map();
    for (const [, name = "", text = '""'] of output.matchAll(/^\{.*?"(?:Package|ImportPath)":"([^" ]*).*"Output":("(?:[^"\\\p{Cc}]|\\["\\nrt]|\\u[\da-f]{4})*")/gmu)) {
        packages.set(name, (packages.get(name) ?? "") + JSON.parse(text));
    }
    return packages.size > 0 ? [...packages.values()].join("") : output;
}
/** The output of `go test`, with -v or -json. Two packages may have tests of one name. */
const goTest = (printed) => {
    const output = unwrapped(printed);
    const parts = output.split(VERDICT);
    return addCounts(parts.map((part, at) => (at % 2 ? undefined : ofPackage(part, parts[at + 1] ?? "", output))));
};

;// CONCATENATED MODULE: ./src/verify/output/javascript.ts


const TAP_FAILURE = /^ *not ok\b(?: \d+)?(?: -)? *(.*)(?:\n( +)---\n([\s\S]{0,5000}?)\n\2\.\.\.)?/gm;
const IS_EXCUSED = /# (SKIP|TODO)/i;
function tapFailures(output) {
    return [...output.matchAll(TAP_FAILURE)]
        .filter(([, name = "", , details]) => !IS_EXCUSED.test(name) && !details?.includes("subtestsFailed"))
        .map(([, name = "", indent = "", details = ""]) => {
        const [, short, block] = new RegExp(`^${indent}(?:error|message): (?:([^|].*)|\\|-?\\n((?:${indent} .*\\n?)+))`, "m").exec(details) ??
            [];
        return failure(name, short ?? block?.replaceAll(new RegExp(`^${indent} {2}`, "gm"), ""));
    });
}
/** TAP, and both reporters of Node's own runner. */
const tap = (output) => {
    const summed = (word) => total(output, new RegExp(`^[#ℹ] (?:${word}) +(\\d+)$`, "gm"));
    if (/^[#ℹ] tests +\d+$/m.test(output)) {
        const listed = output.split("✖ failing tests:").slice(1).join("");
        const failures = [
            ...tapFailures(output),
            ...failuresIn(listed, /^✖ (.*) \([\d.]+ms\)\n(.*(?:\n {2}(?! *at ).*){0,8})/gm),
        ];
        return { passed: summed("pass"), failed: summed("fail|cancelled"), skipped: summed("skipped|skip|todo"), failures };
    }
    if (!/^1\.\.\d+/m.test(output))
        return undefined;
    const results = output.match(/^(not )?ok( .*)?$/gm) ?? [];
    const counted = results.filter((line) => !IS_EXCUSED.test(line));
    const passed = counted.filter((line) => line.startsWith("ok")).length;
    return {
        passed,
        failed: counted.length - passed,
        skipped: results.length - counted.length,
        failures: tapFailures(output),
    };
};
const WORDS = { passed: "passed", failed: "failed", skipped: "skipped|todo" };
/** A file that does not load is a failure too, although no summary counts it among the tests. */
const withLoadErrors = (counts) => counts && { ...counts, failed: Math.max(counts.failed, counts.failures.length) };
const vitest = (output) => withLoadErrors(summaries(output, /^ +Tests {2}(\d+ (passed|failed|skipped|todo).*|no tests)$|^No test files found.*/gm, WORDS, () => failuresIn(output, /^ FAIL {2}(.*)\n(?=(?: FAIL .*\n){0,50}(.*))/gm)));
const jest = (output) => withLoadErrors(summaries(output, /^Tests: {2,}.*\d+ total$|^No tests found.*/gm, WORDS, () => [
    ...failuresIn(output, /^ {2}● (?!Console$|Test suite failed to run$)(.*)\n+((?: {4}.+\n+){0,3})/gm),
    ...failuresIn(output, /^ ?FAIL +(\S+).*\n {2}● Test suite failed to run\n+(.*)/gm),
]));
const mocha = (output) => summaries(output, /^ {2}\d+ (passing \(.*\)|failing|pending)$/gm, { passed: "passing", failed: "failing", skipped: "pending" }, () => failuresIn(output.slice(output.search(/^ {2}\d+ failing$/m)), /^ {2}\d+\) ((?:.*\n {5,}){0,6}?.*):\n+(.*)/gm).map(({ name, message }) => failure(name.replace(/\n +/g, " › "), message)));
/** It prints a test's error before its name. A file that does not load is among the failed too. */
const bun = (output) => summaries(output, /^(?: +\d+ [a-z].*\n)+Ran \d+ tests? across/gm, { passed: "pass", failed: "fail", skipped: "skip|todo" }, () => {
    const [results = ""] = output.split(/^\d+ tests? failed:$/m);
    const parts = results.split(/^(?:\((?:pass|skip|todo)\)|✓|») .*\n|^(?:\(fail\)|✗) (.*?)(?: \[[\d.]+m?s\])?\n/m);
    const errorIn = (text = "") => text.match(/^\w*[eE]rror: .*(?:\n+(?:Expected|Received).*)*/gm)?.at(-1);
    return [
        ...parts.flatMap((name, at) => (at % 2 && name ? failure(name, errorIn(parts[at - 1])) : [])),
        ...failuresIn(results, /^(?:::group::)?(\S+):\n\n# Unhandled error between tests\n-+\n(?:(?!\w*[eE]rror: ).*\n){0,20}(.*)/gm),
    ];
});

;// CONCATENATED MODULE: ./src/verify/output/python.ts

const pytest = (output) => summaries(output, /^(=+ )?(\d+ (passed|failed|skipped|errors?|xfailed|xpassed|deselected|warnings?)\b.*|no tests ran) in [\d.]+s.*/gm, { passed: "passed|xpassed", failed: "failed|errors?", skipped: "skipped|xfailed" }, 
// A parameter in brackets may have " - " in it too.
() => failuresIn(output, /^(?:FAILED|ERROR|SUBFAILED\S.*?) (\S+\.py(?:[^[\s]*\[(?:(?:[^[\]\n]|\[[^[\]\n]*\])*|.*?)\](?= - |$)|.*?))(?: - (.*))?$/gm));
const unittest = (output) => {
    const verdicts = output.match(/^Ran \d+ tests? in .*\n\n.*/gm)?.join("\n");
    if (!verdicts)
        return undefined;
    const failed = total(verdicts, /(?:\(|, )(?:failures|errors|unexpected successes)=(\d+)/g);
    const skipped = total(verdicts, /(?:skipped|expected failures)=(\d+)/g);
    // A traceback's own lines are indented. The first one that is not is the error.
    const failures = failuresIn(output, /^(?:FAIL|ERROR): (.*)\n(?:.*\n)??-{20,}\n(?:(?:Traceback| ).*\n){0,200}(.*)/gm);
    // Each failed subtest is among the failures, but its test has run only once.
    const repeats = failures.length - new Set(failures.map(({ name }) => name.replace(/(?<=\)) [([].*/, ""))).size;
    const passed = Math.max(0, total(verdicts, /Ran (\d+)/g) - (failed - repeats) - skipped);
    return { passed, failed: failed - repeats, skipped, failures };
};

;// CONCATENATED MODULE: ./src/verify/output/surefire.ts

/** Maven's totals. The line of each class goes on with its time, and so is not counted again. */
const surefire = (output) => {
    const totals = output
        .match(/Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(, Flakes: \d+)?$/gm)
        ?.join("\n");
    if (!totals)
        return undefined;
    const [failed, skipped] = [total(totals, /(?:Failures|Errors): (\d+)/g), total(totals, /Skipped: (\d+)/g)];
    const failures = failuresIn(output, /^\[ERROR\] {3}([\w.$]+)(?::\d+)?\S* (.*)/gm);
    return { passed: total(totals, /run: (\d+)/g) - failed - skipped, failed, skipped, failures };
};

;// CONCATENATED MODULE: ./src/verify/output/index.ts








const OUTPUT_READERS = [
    tap,
    vitest,
    jest,
    mocha,
    bun,
    pytest,
    unittest,
    goTest,
    cargo,
    dotnet,
    testingPlatform,
    surefire,
];
/** The totals of Istanbul's table, of Node's, and of coverage.py's. */
const COVERAGE_LINES = [
    /^All files *(?:\| *[\d.]+ *){3}\| *([\d.]+)/m,
    /^[#ℹ] all files *\| *([\d.]+)/m,
    /^TOTAL {2}.* ([\d.]+)%$/m,
];
const MAX_LINES = 150_000;
/** What pnpm, and Turborepo, put before each line of a workspace member. Members run at once, so their lines mix. */
const MEMBER = /^(\S+[ :]test[\w:-]*):(?: |$)/;
function findingsIn(lines) {
    const output = `${lines.join("\n")}\n`;
    const percent = COVERAGE_LINES.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
    return {
        tests: addCounts(OUTPUT_READERS.map((read) => read(output))),
        coverage: percent ? { covered: Number(percent), total: 100 } : undefined,
    };
}
/** Each line costs far more than its bytes. Summaries are at the end, and most failures at one end or the other. */
function linesAtEnds(text) {
    const head = text.split("\n", MAX_LINES);
    if (head.length < MAX_LINES)
        return head;
    const headEnd = head.reduce((length, line) => length + line.length + 1, -1);
    let from = text.length;
    for (let left = MAX_LINES; left > 0 && from > headEnd; left--)
        from = text.lastIndexOf("\n", from - 1);
    return from < text.length ? [...head, ...text.slice(from + 1).split("\n")] : head;
}
function readOutput(printed) {
    // No summary is long, and a pattern can be slow on a line that is.
    const lines = linesAtEnds(printed).map((line) => (0,external_node_util_.stripVTControlCharacters)(line.slice(0, 1000)).trimEnd());
    const isWorkspace = lines.some((line) => /^\S+ test\S*\$ |^• Running test/.test(line));
    const members = new Map();
    for (const line of lines) {
        const [prefix = "", member = ""] = (isWorkspace && MEMBER.exec(line)) || [];
        members.set(member, members.get(member) ?? []);
        members.get(member)?.push(line.slice(prefix.length));
    }
    const all = [...members.values()].map(findingsIn);
    return {
        tests: addCounts(all.map(({ tests }) => tests)),
        coverage: addCoverage(all.map(({ coverage }) => coverage)),
    };
}

// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(9596);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(1360);
;// CONCATENATED MODULE: ./src/verify/reports/xml.ts
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
/** Only XML's own entities: one that a report declares could expand without end. */
function decode(value) {
    return String(value ?? "").replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi, (whole, hex, decimal, name) => name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)));
}
const attribute = (element, name) => decode(element?.[`@${name}`]);
const textOf = (element) => decode(element?.["#text"]);
/** The elements with this tag at any depth, but not those inside one of them. */
function findAll(parent, tag) {
    return Object.entries(parent ?? {}).flatMap(([name, children]) => {
        if (!Array.isArray(children))
            return [];
        return name === tag ? children : children.flatMap((child) => findAll(child, tag));
    });
}
/** Keeps only the `attributes` that are needed, and nothing of the `skipped` elements: reports can be large. */
async function parseXml(text, root, attributes, skipped) {
    const { XMLParser, XMLValidator } = await __webpack_require__.e(/* import() */ 131).then(__webpack_require__.bind(__webpack_require__, 9131));
    const verdict = XMLValidator.validate(text);
    if (verdict !== true)
        throw new Error(`line ${verdict.err.line}: ${verdict.err.msg}`);
    const document = new XMLParser({
        attributeNamePrefix: "@",
        ignoreAttributes: (name) => !attributes.includes(name),
        alwaysCreateTextNode: true,
        isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
        parseTagValue: false,
        processEntities: false,
        removeNSPrefix: true,
        stopNodes: skipped.map((tag) => `*.${tag}`),
    }).parse(text);
    if (!Object.keys(document).some((name) => root.test(name)))
        throw new Error("it is some other kind of XML");
    return document;
}

;// CONCATENATED MODULE: ./src/verify/reports/cobertura.ts

const cobertura = {
    fileName: /^(coverage|.*cobertura.*)\.xml$/i,
    async lines(text) {
        const document = await parseXml(text, /^coverage$/, ["filename", "number", "hits"], ["methods"]);
        return findAll(document, "class").flatMap((each) => findAll(each, "line").map((line) => [attribute(each, "filename"), attribute(line, "number"), Number(attribute(line, "hits")) > 0]));
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/junit.ts


function testCase(element) {
    const [suite, own] = [attribute(element, "classname"), attribute(element, "name")];
    const name = !suite || own.startsWith(suite) ? own : `${suite} › ${own}`;
    const [fault] = [...findAll(element, "failure"), ...findAll(element, "error")];
    // pytest's message for a file that does not load says only that. The cause is at the end of the text.
    const message = attribute(fault, "message").replace(/^collection failure$/, () => textOf(fault).slice(-500));
    const isExpected = attribute(findAll(element, "skipped")[0], "type") === "todo";
    if (fault && !isExpected)
        return { name, outcome: "failed", failure: failure(name, message || textOf(fault)) };
    // GoogleTest and CTest mark a test that did not run by attributes alone.
    const marks = [attribute(element, "status"), attribute(element, "result")];
    const isSkipped = "skipped" in element || marks.some((mark) => /^(notrun|disabled|skipped|suppressed)$/i.test(mark));
    return { name, outcome: isSkipped ? "skipped" : "passed" };
}
const junit = {
    fileName: /^(junit.*|TEST-.*)\.xml$/,
    async tests(text) {
        const document = await parseXml(text, /^testsuites?$/, ["name", "classname", "message", "type", "status", "result"], ["system-out", "system-err", "properties"]);
        return findAll(document, "testcase").map(testCase);
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/lcov.ts
const lcov = {
    fileName: /^lcov\.info$/,
    *lines(text) {
        if (text.trim() && !/^SF:/m.test(text))
            throw new Error("it names no source file");
        let file = "";
        for (const [, source, line = "", hits] of text.matchAll(/^(?:SF:(.*)|DA:(\d+),(\d+))/gm)) {
            if (source === undefined)
                yield [file, line, Number(hits) > 0];
            else
                file = source;
        }
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/trx.ts


function trx_testCase(element) {
    const [name, outcome] = [attribute(element, "testName"), attribute(element, "outcome")];
    if (/^(Failed|Error|Timeout|Aborted)$/.test(outcome)) {
        return { name, outcome: "failed", failure: failure(name, textOf(findAll(element, "Message")[0])) };
    }
    return { name, outcome: outcome.startsWith("Passed") ? "passed" : "skipped" };
}
const trx = {
    fileName: /\.trx$/,
    async tests(text) {
        const document = await parseXml(text, /^TestRun$/, ["testName", "outcome"], ["TestDefinitions", "TestEntries", "StdOut"]);
        return findAll(document, "UnitTestResult").map(trx_testCase);
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/index.ts













const REPORT_FORMATS = [junit, trx, lcov, cobertura];
const LARGEST_REPORT = 20 * 1024 * 1024;
/** Packages are published with their own reports in them. */
const isReport = (path, tree) => REPORT_FORMATS.some(({ fileName }) => fileName.test((0,external_node_path_.basename)(path))) && !(0,projects/* isInstalled */.j$)(path, tree);
function moduleOf(root, report) {
    const folders = report.startsWith("/") ? [] : (0,verify_project/* upwards */.Hy)((0,external_node_path_.dirname)(report));
    return folders.find((folder) => projects/* MANIFESTS */.V4.some((name) => (0,disk/* lstatOrNone */.u3)((0,external_node_path_.join)(root, folder, name)))) ?? ".";
}
/** A test that several reports of a module tell of counts once. Tests of one name in one report are different tests. */
function count(reports) {
    const cases = new Map();
    for (const { module, tests } of reports) {
        const times = new Map();
        for (const test of tests) {
            times.set(test.name, (times.get(test.name) ?? 0) + 1);
            const key = `${module} ${times.get(test.name)} ${test.name}`;
            if (cases.get(key)?.outcome !== "failed")
                cases.set(key, test);
        }
    }
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const { outcome } of cases.values())
        counts[outcome]++;
    const failures = [...cases.values()].flatMap(({ failure }) => failure ?? []);
    return reports.length > 0 ? addCounts([{ ...counts, failures }]) : undefined;
}
function cover(files) {
    const coverage = { covered: 0, total: 0 };
    for (const lines of files.values()) {
        coverage.total += lines.size;
        for (const hasRun of lines.values())
            coverage.covered += Number(hasRun);
    }
    return coverage.total > 0 ? coverage : undefined;
}
function readText(file) {
    const size = (0,disk/* lstatOrNone */.u3)(file)?.size ?? 0;
    if (size > LARGEST_REPORT)
        throw new Error("it is over 20 MiB");
    (0,memory/* doneWith */.Z)(size);
    return (0,bytes/* withoutBom */.vA)(Buffer.concat([...(0,disk/* chunksOf */.U_)(file, size)]).toString());
}
/** A report that cannot be read is one of the `problems`, and never more than that. */
async function readReports(root, paths) {
    const [reports, problems] = [[], []];
    let coverage;
    for (const format of REPORT_FORMATS) {
        const files = new Map();
        for (const path of paths.filter((each) => format.fileName.test((0,external_node_path_.basename)(each)))) {
            try {
                const text = readText((0,external_node_path_.resolve)(root, path));
                if ("tests" in format)
                    reports.push({ module: moduleOf(root, path), tests: await format.tests(text) });
                for (const [file, line, hasRun] of "lines" in format ? await format.lines(text) : []) {
                    const lines = files.get(file) ?? new Map();
                    files.set(file, lines.set(line, hasRun || !!lines.get(line)));
                }
            }
            catch (error) {
                problems.push(`The report ${path} was not read: ${(0,core_text/* firstLine */.TM)((0,errors/* messageOf */.bD)(error), 200)}`);
            }
        }
        coverage ??= cover(files); // Two formats tell of the same lines, under other names.
    }
    return { tests: count(reports), coverage, problems };
}

;// CONCATENATED MODULE: ./src/verify/run-check.ts
// Runs one check, and reads what it found.








const NETWORK_TRIES = 3;
const NETWORK_FAULT = new RegExp("ECONNRESET|ECONNREFUSED|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENOTFOUND|ENETUNREACH|socket hang up|" +
    "\\bE(429|50[234])\\b|ERR_PNPM_(META_)?FETCH_(FAIL|5)|network connection|name resolution|" +
    "Could(n't| not) resolve host|" +
    "Connection (reset|refused|aborted|timed out)|Read timed out|dial tcp|i/o timeout|TLS handshake timeout|" +
    "spurious network error|NU1301|Could not (transfer artifact|GET)|Service Unavailable|Bad Gateway|Gateway Time-?out", "i");
async function findingsOf(output, written, runner) {
    const reports = await readReports(runner.root, written);
    for (const problem of reports.problems)
        runner.warn(problem);
    const printed = readOutput(output);
    const isUnclear = reports.problems.length > 0;
    // Of two runners in one command, only one may write a report.
    const knowsMore = isUnclear || (printed.tests?.failed ?? 0) > (reports.tests?.failed ?? 0);
    const tests = knowsMore ? (printed.tests ?? reports.tests) : (reports.tests ?? printed.tests);
    return { tests, coverage: reports.coverage ?? printed.coverage, isUnclear };
}
function reportsOf({ report }, folder, before, runner) {
    const isFresh = ([path, stamp]) => before.get(path) !== stamp && (folder === "." || (0,disk/* isWithin */.UO)(folder, path)) && isReport(path, runner);
    return [
        ...[...runner.written()].filter(isFresh).map(([path]) => path),
        ...(report && (0,disk/* lstatOrNone */.u3)(report) ? [report] : []),
    ];
}
/** The reports under `reportsIn` that the check writes are its own. */
async function runCheck(check, folder, runner, reportsIn = folder) {
    const command = check.label ?? (0,invocation/* showCommand */.TB)(check.command);
    const elapsed = (0,duration/* stopwatch */.sX)();
    const before = check.phase === "test" ? runner.written() : undefined;
    for (let tries = 1;; tries++) {
        const { exitCode, output, ...outcome } = await runner.run(check, folder, folder === "." ? command : `${command} (in ${folder})`);
        const { isUnclear, ...findings } = before
            ? await findingsOf(output, reportsOf(check, reportsIn, before, runner), runner)
            : { isUnclear: false };
        const { tests } = findings;
        const ran = tests ? tests.passed + tests.failed : undefined;
        const downloads = check.phase === "install" || (check.downloads && !ran);
        if (outcome.error?.code === "command-failed" && downloads && tries < NETWORK_TRIES && NETWORK_FAULT.test(output)) {
            await (0,duration/* pause */.v7)((0,duration/* backoffMs */.jo)(tries), runner.signal);
            continue;
        }
        const plain = (0,external_node_util_.stripVTControlCharacters)(output.slice(-20_000));
        const foundNone = check.phase === "test" && !ran && foundNoTest(check.command, exitCode, plain);
        const error = foundNone ? undefined : outcome.error;
        if (!error && tests?.failed)
            runner.warn(`${command} exited with 0, although it reports failed tests.`);
        const ending = error
            ? { status: "failed", output: (0,core_text/* lastLines */.w$)(plain, 60) }
            : { status: "passed" };
        const hasTested = check.phase === "test" && !foundNone && (ran === undefined ? isUnclear || !check.alwaysCounts : ran > 0);
        return { ...findings, result: { command, cwd: folder, durationMs: elapsed(), ...ending }, error, hasTested };
    }
}

;// CONCATENATED MODULE: ./src/verify/verify.ts







function howToGetTools(project, tree) {
    const { image, setup } = project.type.toolchain(project, tree);
    const step = setup ? `, with a step before this one that runs ${setup}` : "";
    return `For this ${project.type.name} project, use a container image such as ${image}${step}; or set verify to a command or none.`;
}
function explain({ error, result: { command, cwd }, tests }, remedy) {
    if (error?.code === "command-not-found" && remedy) {
        return new errors/* RunError */.e4(error.code, `Verification could not run ${command}. ${error.message.split(". ")[0]}. ${remedy()}`);
    }
    if (error?.code !== "command-failed")
        return error;
    const names = (0,core_text/* some */.zN)(tests?.failures.map(({ name }) => name) ?? [], 5);
    const cause = tests?.failed ? `${(0,core_text/* plural */.LS)(tests.failed, "test")} failed${names && `: ${names}`}.` : error.message;
    return new errors/* RunError */.e4("verification-failed", `Verification failed at ${command}${cwd === "." ? "" : ` in ${cwd}`}. ${cause} Fix the plan, and run it again.`);
}
function verdictOf(checked, error) {
    const coverage = addCoverage(checked.map((each) => each.coverage));
    const hasTested = checked.some((each) => each.hasTested);
    const verification = {
        status: error ? "failed" : hasTested ? "passed" : "unverified",
        checks: checked.map(({ result }) => result),
        tests: addCounts(checked.map(({ tests }) => tests)),
        coverage: coverage && { lines: Math.round((10_000 * coverage.covered) / coverage.total) / 100 },
    };
    return { verification, error, hasTested };
}
/** Stops at a failed install or build. After failed tests the others still run, so that all failures show at once. */
async function checkProject(project, runner, installsOnly) {
    const checked = [];
    let error;
    for await (const check of project.type.checks(project, runner)) {
        if (installsOnly && check.phase !== "install")
            break;
        const done = await runCheck(check, check.folder ?? project.folder, runner, project.folder);
        if (done.error && check.isOptional) {
            runner.warn(`${done.result.command} failed, so the tests ran without it.`);
            continue;
        }
        checked.push(done);
        error ??= explain(done, () => howToGetTools(project, runner));
        if (error && (check.phase !== "test" || error.code !== "verification-failed"))
            break;
    }
    return { checked, error };
}
async function dropStaleCaches(runner) {
    const stale = (0,projects/* staleCachesOf */.OK)(runner.changed, runner);
    if (stale.length > 0)
        await runner.succeeds(["rm", "-f", "--", ...stale], ".");
}
/** Installs, builds and tests the projects that hold these files. */
async function verifyProjects(files, runner) {
    await dropStaleCaches(runner);
    const projects = await (0,detect/* detectProjects */.E)(files, runner);
    const all = [];
    let failure;
    for (const project of projects) {
        const { checked, error } = await checkProject(project, runner, false);
        all.push(...checked);
        failure ??= error;
        if (projects.length > 1 && !error && !checked.some(({ hasTested }) => hasTested)) {
            runner.warn(`No test ran in the ${project.type.name} project at ${project.folder}.`);
        }
    }
    return verdictOf(all, failure);
}
async function verifyWith(command, folder, runner) {
    await dropStaleCaches(runner);
    const checked = await runCheck({ phase: "test", command }, folder, runner, ".");
    return verdictOf([checked], explain(checked));
}
/** Installs what the project around a folder needs. The plan may be about to fix a failure, so that only warns. */
async function installProject(folder, runner) {
    for (const project of await (0,detect/* detectProjects */.E)([(0,verify_project/* within */.ux)(folder, "file")], runner)) {
        const { checked, error } = await checkProject(project, runner, true);
        if (error) {
            runner.warn(`${checked.at(-1)?.result.command} failed before the plan's first command, so that ran without the ` +
                "dependencies.");
        }
    }
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var checkpoint_manifest = __webpack_require__(5787);
// EXTERNAL MODULE: ./src/workspace/checkpoint/take.ts + 2 modules
var take = __webpack_require__(5082);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(6377);
// EXTERNAL MODULE: ./src/workspace/git/submodules.ts
var git_submodules = __webpack_require__(2351);
// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var visibility = __webpack_require__(2016);
;// CONCATENATED MODULE: ./src/workspace/change/isolate.ts
// A checkpoint within the run: what a check writes is put back, so that it is no part of the change.










/** The checkpoint's manifest, brought up to date. Only files that `matter` get their bytes kept. */
function update(checkpoint, differences, matter) {
    const manifest = new Map(checkpoint.manifest);
    const files = [];
    for (const { path, was, now } of differences) {
        if (!now) {
            manifest.delete(path);
            continue;
        }
        const file = checkpoint.scope.absolute(path);
        const entry = (0,checkpoint_manifest/* entryOf */.Ms)(now, file);
        if ((0,compare/* isFolder */.lQ)(now))
            entry.content = (0,compare/* isFolder */.lQ)(was) ? was?.content : true;
        else if ((0,disk/* kindOf */.I)(now.mode) === "file" && matter(path))
            files.push([file, entry]);
        manifest.set(path, entry);
    }
    checkpoint.contents.keep(files);
    return manifest;
}
/** The workspace must be as the snapshot has it. */
async function isolate(tracker, snapshot) {
    const { checkpoint } = tracker;
    const { scope, tracked, contents } = checkpoint;
    const { differences: planned, visibility: before, touched } = snapshot;
    const wasUntracked = new Set(checkpoint.state.untracked);
    const artifactOf = tracker.artifacts();
    const changed = new Set(snapshot.files.flatMap(({ path, after }) => (after ? path : [])));
    const isOurGits = (path) => (0,disk/* isWithin */.UO)(scope.commonDir, path) && !path.includes("/objects/");
    const submodules = new Set([...tracked].flatMap(([path, entry]) => (entry.isSubmodule ? path : [])));
    const moved = snapshot.files.filter(({ after }) => (0,objects/* isSubmodule */.Xz)(after));
    for (const { path } of moved)
        submodules.add(path);
    const submoduleOf = (path) => submodules.size > 0 ? (0,disk/* foldersAbove */.Zv)(path).find((folder) => submodules.has(folder)) : undefined;
    const mattered = (path) => tracked.has(path) ||
        changed.has(path) ||
        isOurGits(path) ||
        ((before.isVisible(path) || wasUntracked.has(path) || !!submoduleOf(path)) && !artifactOf(path));
    const packSize = contents.size;
    const manifest = update(checkpoint, planned, mattered);
    await (0,take/* outwaitClock */.AT)(manifest);
    // A check that updates the submodules must find them where a clone will. The index is put back with the rest.
    const gitlinks = moved.map(({ path, after }) => [path, after]);
    if (moved.length > 0)
        await (0,scratch_index/* setEntries */.vT)({ git: (0,visibility/* toRealIndex */.sR)(checkpoint), hashSize: checkpoint.hashSize }, gitlinks);
    const written = () => new Map((0,compare/* compare */.UD)(scope, manifest).flatMap(({ path, now }) => now?.isFile() && !scope.isGits(path) ? [[path, now.ctimeMs]] : []));
    const undo = async (rescue) => {
        const differences = (0,compare/* compare */.UD)(scope, manifest, true);
        const isNewArtifact = tracker.artifacts();
        const { isVisible } = await (0,visibility/* visibilityOf */.gt)(checkpoint, [...planned, ...differences]);
        const ignored = await (0,git_submodules/* ignoredIn */._b)(checkpoint.repo, new Set(differences.flatMap(({ path }) => submoduleOf(path) ?? [])));
        const isIgnored = (path) => [path, ...(0,disk/* foldersAbove */.Zv)(path)].some((each) => ignored.has(each));
        const matters = ({ path, was }) => {
            if (submoduleOf(path))
                return !isIgnored(path) && !isNewArtifact(path);
            return was ? mattered(path) : isOurGits(path) || (isVisible(path) && !isNewArtifact(path));
        };
        const files = differences.filter(matters);
        if (files.some(({ path }) => !scope.isGits(path)))
            await rescue();
        // A new folder goes too, unless it holds what may stay.
        const above = new Set(files.flatMap(({ path }) => (0,disk/* foldersAbove */.Zv)(path)));
        const chosen = differences.filter((difference) => above.has(difference.path) || matters(difference));
        const { rewritten, left } = await checkpoint.putBack(chosen);
        contents.truncate(packSize);
        const stuck = left.filter((path) => !above.has(path) && !scope.isGits(path));
        if (stuck.length > 0) {
            throw new errors/* RunError */.e4("verification-failed", `A check changed ${(0,core_text/* some */.zN)(stuck)}, and that cannot be put back. Keep the check from writing there.`);
        }
        const putBack = new Set(files);
        for (const { path, now } of differences.filter((each) => !putBack.has(each) && !touched.has(each.path))) {
            tracker.checkOutput.set(path, now?.ctimeMs ?? 0);
        }
        return rewritten.filter((path) => !scope.isGits(path));
    };
    return { written, undo };
}

// EXTERNAL MODULE: ./src/workspace/change/patch.ts
var patch = __webpack_require__(5788);
// EXTERNAL MODULE: ./src/workspace/change/snapshot.ts + 1 modules
var change_snapshot = __webpack_require__(7625);
// EXTERNAL MODULE: ./src/engine/run.ts
var engine_run = __webpack_require__(2515);
;// CONCATENATED MODULE: ./src/engine/verify.ts
// Runs checks within the transaction, and puts back what they write.









/** Of each end of a check's output, for reading its summary and failures. */
const KEPT_BYTES = 8 * 1024 * 1024;
function runnerFor({ options, commands, signal, emit, warn }, isolation, changed) {
    const { root } = options.repo;
    // Only a check writes, so one walk after each is enough.
    let written = new Map();
    return {
        ...(0,tree/* treeAt */.S)(root, options.sandbox.user),
        root,
        changed,
        env: commands.env.for(""),
        signal,
        warn,
        written: () => (written ??= isolation.written()),
        scratch: () => commands.env.scratch(),
        share: (env, bin) => commands.env.share(env, bin),
        succeeds: async (command, folder) => !(await commands.run({ command, cwd: (0,external_node_path_.join)(root, folder) })).error,
        async run({ command, env }, folder, title) {
            emit({ type: "activity", title });
            const output = new capture/* Capture */.R(KEPT_BYTES);
            const { report, error } = await commands.run({
                command,
                cwd: (0,external_node_path_.join)(root, folder),
                env: { CI: "true", ...env }, // No test runner waits for changes then.
                log: commands.nextCheckLog(),
                onOutput: (text) => output.add(text),
            });
            written = undefined;
            signal.throwIfAborted();
            return { error, exitCode: report.exitCode, output: output.toString() };
        },
    };
}
/** A person's edits during the checks cannot be told from the checks' own, so they are saved before they go. */
async function rescue({ options, tracker, signal, warn }) {
    const snapshot = options.exclusive ? undefined : await (0,change_snapshot/* takeSnapshot */.W)(tracker, signal, patch/* LARGEST_IN_PATCH */.Cd);
    if (!snapshot?.files.length)
        return;
    const file = (0,patch/* nextSavedPatch */.NL)(tracker.checkpoint);
    (await (0,patch/* savePatch */.aZ)(tracker.checkpoint, snapshot, file, options.secrets)).forEach(warn);
    warn(`What was written during the checks has been put back. This patch has it, with the plan's change: ${file}`);
}
/** Whatever `work` starts is ended, and whatever it writes outside ignored files and artifacts is put back. */
async function isolated(run, snapshot, what, work) {
    const isolation = await isolate(run.tracker, snapshot);
    const endProcesses = run.commands.runner.mark();
    const changed = snapshot.files.map(({ path }) => path);
    try {
        return await work(runnerFor(run, isolation, changed));
    }
    finally {
        await endProcesses();
        const rewritten = await isolation.undo(() => rescue(run));
        if (rewritten.length > 0) {
            run.warn(`${what} changed ${(0,core_text/* some */.zN)(rewritten)}. That was put back, and is no part of the change: if it should be, ` +
                "do it in the plan.");
        }
    }
}
function installDependencies(run, snapshot) {
    const folder = (0,engine_run/* workingFolder */.g)(run.options.repo);
    return isolated(run, snapshot, "Installing the dependencies", (runner) => installProject(folder, runner));
}
/** Without a command, verifies the projects that hold the change; or while there is none, the one that we are in. */
function verifyOnce(run, snapshot, command) {
    const folder = (0,engine_run/* workingFolder */.g)(run.options.repo);
    return isolated(run, snapshot, "Verification", (runner) => command
        ? verifyWith(command, folder, runner)
        : verifyProjects(runner.changed.length > 0 ? runner.changed : [(0,external_node_path_.join)(folder, "file")], runner));
}


/***/ }),

/***/ 346:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ detectProjects)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8696);
/* harmony import */ var _projects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1648);



/** The nearest projects above each file. No other folder is looked at, so the repository's size does not matter. */
async function detectProjects(files, tree) {
    const detected = new Map();
    const seen = new Set();
    for (const file of files) {
        for (const folder of (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .upwards */ .Hy)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file))) {
            if (seen.has(folder))
                break;
            seen.add(folder);
            const here = [];
            for (const type of _projects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PROJECT_TYPES */ .Av) {
                here.push(...(await type.find(folder, tree)).map((project) => ({ ...project, type })));
            }
            for (const project of here)
                detected.set([project.folder, project.type.name, project.file].join("\0"), project);
            if (here.length > 0)
                break;
        }
    }
    return [...detected.values()];
}


/***/ })

};
