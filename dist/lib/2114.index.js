"use strict";
exports.id = 2114;
exports.ids = [2114,64,9021];
exports.modules = {

/***/ 20435:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PX: () => (/* binding */ checkArguments),
/* harmony export */   TB: () => (/* binding */ showCommand),
/* harmony export */   UK: () => (/* binding */ readCommand)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);


/** Linux takes no longer argument, and no longer NAME=value. */
const LONGEST_ARGUMENT = 131_071;
function checkArguments(words) {
    for (const word of words) {
        if (word.includes("\0")) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", "The command holds a NUL character, which no program can be given. Remove it.");
        }
        const size = Buffer.byteLength(word);
        if (size > LONGEST_ARGUMENT) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", `The command has an argument, variable or script of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(size, "byte")}, and the system's limit is ` +
                `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(LONGEST_ARGUMENT, "byte")}. Write it to a file with a create step, and let the command read that.`);
        }
    }
}
async function readCommand(command) {
    const words = [command].flat();
    if (!words[0]?.trim())
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", "The command is empty. Give a program to run.");
    checkArguments(words);
    if (typeof command !== "string")
        return { run: command, programs: [command[0]] };
    const invocation = (await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 50153))).readBash(command);
    checkArguments([invocation.run].flat());
    return invocation;
}
/** A command as a person would type it. */
function showCommand(command) {
    if (typeof command === "string")
        return command.trim();
    return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(word))).join(" ");
}


/***/ }),

/***/ 11360:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ doneWith)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33303);
// V8 lets large strings and buffers pile up until it has several times what it needs. That would be our peak memory.



const LARGE = 2 * 1024 * 1024;
const MAX_GARBAGE = 16 * 1024 * 1024;
let garbage = 0;
/** For large input, since it costs time. By default the heap may grow fourfold before V8 looks for garbage in it. */
function collectEarly() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--heap-growing-percent=20");
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--semi-space-growth-factor=1");
}
/** Tells of bytes that are no longer needed. Once they add up, they are collected. */
function doneWith(bytes) {
    if (bytes < LARGE || (0,_bundle_js__WEBPACK_IMPORTED_MODULE_2__.isGuest)())
        return; // The flags would hold for the whole process.
    collectEarly();
    garbage += bytes;
    if (garbage < MAX_GARBAGE)
        return;
    garbage = 0;
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--expose-gc");
    (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)("gc()");
}


/***/ }),

/***/ 62230:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ following),
/* harmony export */   tK: () => (/* binding */ cancelledBy),
/* harmony export */   v7: () => (/* binding */ pause),
/* harmony export */   wj: () => (/* binding */ withTimeout)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98571);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
// Waiting, and the signals that cut a wait or a run short.


/** Waits, or rejects with the signal's reason. */
function pause(ms, signal) {
    return new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const abort = () => {
            clearTimeout(timer);
            reject(signal?.reason);
        };
        const timer = setTimeout(() => {
            signal?.removeEventListener("abort", abort);
            resolve();
        }, ms);
        signal?.addEventListener("abort", abort, { once: true });
    });
}
/** Aborts with `signal`, or when the time is up. `clear` takes the limit away. */
function withTimeout(signal, ms) {
    const limit = new AbortController();
    const tooLong = `The run was stopped after ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms)}. Raise timeout, or split the plan.`;
    const timer = setTimeout(() => limit.abort(new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("timeout", tooLong)), ms).unref();
    return { signal: AbortSignal.any([signal, limit.signal]), clear: () => clearTimeout(timer) };
}
/** Aborts `ms` after `signal` has, unless `release` is called first. */
function following(signal, ms = 0) {
    const own = new AbortController();
    let timer;
    const start = () => {
        timer = setTimeout(() => own.abort(signal.reason), ms).unref();
    };
    if (signal.aborted)
        start();
    signal.addEventListener("abort", start, { once: true });
    const release = () => {
        signal.removeEventListener("abort", start);
        clearTimeout(timer);
    };
    return { signal: own.signal, release };
}
/** Aborts with any of these, whatever their reasons are, as a run that is cancelled. */
function cancelledBy(...signals) {
    const [own, listening] = [new AbortController(), new AbortController()];
    const cancel = () => own.abort(new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("cancelled", "The call was cancelled."));
    for (const signal of signals) {
        if (signal?.aborted)
            cancel();
        signal?.addEventListener("abort", cancel, { signal: listening.signal });
    }
    return { signal: own.signal, release: () => listening.abort() };
}


/***/ }),

/***/ 39063:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ showClosest),
/* harmony export */   q: () => (/* binding */ withoutClosest)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72020);

const MAX_SHOWN = 12;
const TABLE_SIZE = 1 << 18;
function forEachTriple(line, visit) {
    const text = ` ${line.trim().slice(0, 10_000)} `;
    for (let at = 2; at < text.length; at++) {
        visit((text.charCodeAt(at - 2) * 7919 + text.charCodeAt(at - 1) * 127 + text.charCodeAt(at)) % TABLE_SIZE);
    }
}
const LEAD = "The closest lines are:";
/** A message that `showClosest` has ended, with other words in place of the file's lines. */
function withoutClosest(message, instead) {
    const at = message.indexOf(LEAD);
    return at < 0 ? message : message.slice(0, at) + instead;
}
/** Shows the lines that are most like those wanted, to help fix a plan. Nothing is ever changed on this guess. */
function showClosest(lines, wanted) {
    const isWanted = new Uint8Array(TABLE_SIZE);
    let wantedTriples = 0;
    for (const line of wanted) {
        forEachTriple(line, (hash) => {
            isWanted[hash] = 1;
            wantedTriples++;
        });
    }
    const hits = new Int32Array(lines.length + 1);
    const totals = new Int32Array(lines.length + 1);
    let [best, bestScore, hit, total] = [0, 0, 0, 0];
    for (let at = 0; at < lines.length; at++) {
        forEachTriple(lines.at(at) ?? "", (hash) => {
            hit += isWanted[hash] ?? 0;
            total++;
        });
        [hits[at + 1], totals[at + 1]] = [hit, total];
        const start = Math.max(0, at + 1 - wanted.length);
        const shared = Math.min(hit - (hits[start] ?? 0), wantedTriples);
        const score = shared / (total - (totals[start] ?? 0) + wantedTriples);
        if (score > bestScore)
            [best, bestScore] = [start, score];
    }
    if (bestScore === 0)
        return "No lines there are like it.";
    // Of a long text, the part around the first difference tells most.
    const differs = wanted.findIndex((line, at) => line.trim() !== lines.at(best + at)?.trim());
    const from = best + Math.max(0, Math.min(differs - 3, wanted.length - MAX_SHOWN));
    const shown = lines.slice(from, from + Math.min(wanted.length, MAX_SHOWN));
    const numbered = shown.map((line, at) => `${String(from + at + 1).padStart(5)} | ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, 200)}`);
    const usesTabs = lines.slice(best, best + wanted.length).some((line) => line.startsWith("\t"));
    const hasOtherIndent = differs < 0 && usesTabs !== wanted.some((line) => line.startsWith("\t"));
    const hint = hasOtherIndent
        ? `The file indents with ${usesTabs ? "tabs, and the plan with spaces" : "spaces, and the plan with tabs"}. `
        : "";
    return [hint + LEAD, ...numbered].join("\n");
}


/***/ }),

/***/ 34873:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ PLAN_KEYS),
/* harmony export */   Y: () => (/* binding */ native)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10663);
/* harmony import */ var _data_check_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47673);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38418);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48720);





const PLAN_KEYS = {
    title: (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), "The commit's subject, and the pull request's title."),
    description: (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), "The commit's body, and the pull request's text."),
    $schema: (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), "For editors. It has no effect."),
};
const schema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ ...PLAN_KEYS, steps: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()) });
const native = {
    name: "native",
    claims: () => true,
    read(root) {
        const problems = [];
        if ((0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(root, "action")) {
            problems.push((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('This is one step. Put it in a list, or under "steps".', root.line));
        }
        else if (root.kind !== "list") {
            (0,_data_check_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .checkKeys */ .L)(root, schema, problems);
        }
        return {
            format: "native",
            title: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textIn */ .r7)((0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(root, "title")),
            description: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textIn */ .r7)((0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(root, "description")),
            steps: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)((0,_data_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(root, "steps") ?? root).map((node) => ({ node })),
            problems,
        };
    },
};


/***/ }),

/***/ 47684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planSchema: () => (/* binding */ planSchema),
/* harmony export */   toolSchema: () => (/* binding */ toolSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98439);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64671);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10663);
/* harmony import */ var _formats_native_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34873);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98079);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55409);






/** The JSON Schema of native plans, in the spelling that the docs use. */
function planSchema() {
    const options = _steps_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS */ .k.map((action) => (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)((0,_step_js__WEBPACK_IMPORTED_MODULE_4__/* .stepSchema */ .SE)(action, zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(action.name)), action.description));
    const steps = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ(options)).check(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._minLength */ .m9(1), zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._maxLength */ .Eb(_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STEPS */ .rh));
    const plan = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ ..._formats_native_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN_KEYS */ .V, steps }), steps]).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .meta */ .mIj({ title: "agent-run plan" }));
    const metadata = zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .globalRegistry */ .fd.add(steps, { id: "steps" });
    return zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .toJSONSchema */ .bl(plan, { target: "draft-7", metadata });
}
/** An action's keys, as a tool's input. */
function toolSchema({ schema }) {
    const { $schema, ...rest } = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .toJSONSchema */ .bl(schema, { target: "draft-7" });
    return { ...rest, type: "object" };
}


/***/ }),

/***/ 80929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction),
/* harmony export */   a: () => (/* binding */ NOT_SHOWN)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);
// What an action is, and all that it can reach.

const NOT_SHOWN = "Text that was uncommitted before the run may hold secrets, and is not shown. If it should be, print it with a command.";
function defineAction({ keys, ...action }) {
    return { ...action, schema: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej(keys) };
}


/***/ }),

/***/ 32677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ describeVerification),
/* harmony export */   u: () => (/* binding */ answerOf)
/* harmony export */ });
function answerOf({ output, exitCode, attempts, stdout, stderr, error }, warnings) {
    const parts = [
        error && `Error ${error.code}: ${error.message}`,
        output !== undefined && ([output].flat().join("\n") || "(nothing)"),
        exitCode !== undefined && `Exit code: ${exitCode}`,
        attempts && exitCode === undefined && !error && "It runs in the background.",
        stdout && `Standard output:\n${stdout}`,
        stderr && `Standard error:\n${stderr}`,
        ...warnings.map((warning) => `Warning: ${warning}`),
    ];
    return parts.filter(Boolean).join("\n") || "Done.";
}
function describeVerification({ status, checks, tests }) {
    return [
        `Verification: ${status}.`,
        ...(tests ? [`${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped.`] : []),
        ...(tests?.failures ?? [])
            .slice(0, 30)
            .map(({ name, message, known }) => `Failed${known ? " before the plan too" : ""}: ${name}\n${message}`),
        ...checks
            .filter(({ output }) => output)
            .map(({ command, cwd, output }) => `${command} (in ${cwd}) ended with:\n${output}`),
    ].join("\n");
}


/***/ }),

/***/ 54800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ boundsOf),
/* harmony export */   C0: () => (/* binding */ holdExactly),
/* harmony export */   M$: () => (/* binding */ isGitName),
/* harmony export */   h8: () => (/* binding */ checkSpelling),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   o_: () => (/* binding */ inGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30125);
// The path guard: from a path as a plan gives it to the place on the disk, or to a refusal.





const boundsOf = ({ cwd, gitDir }, format) => ({
    cwd,
    gitDir,
    isRooted: format === "teddy",
});
const isGitName = (name) => name.toLowerCase() === ".git";
/** A drive, a home folder, a URL, or a variable that no shell has filled in. `$slug/` is a route, and stays a name. */
const ELSEWHERE = /^(([A-Za-z]:|~|\$[A-Z][A-Z\d_]*|\$\{[^/]*\}|\$\(\w+\)|%\w+%)(\/|$)|[a-z][a-z\d+-]+:\/)/;
function absolute(typed, { cwd, isRooted }) {
    const path = /^file:\/\/\//i.test(typed)
        ? node_querystring__WEBPACK_IMPORTED_MODULE_1___default().unescape(typed.slice("file://".length))
        : typed.replaceAll("\\", "/");
    if (ELSEWHERE.test(path))
        return undefined;
    if (!path.startsWith("/"))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(cwd, path);
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(cwd, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(path)))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(path);
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)("/workspace", path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(cwd, `.${path.slice("/workspace".length)}`);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(isRooted ? cwd + path : path);
}
function hold(typed, path, { cwd, gitDir }) {
    if (path === undefined || !(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(cwd, path)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("outside-workspace", `The path ${typed} leads out of the working directory. Give a path inside it, with no link that leads out.`);
    }
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(gitDir, path) || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, path).split("/").some(isGitName))
        throw inGit(typed);
    return path;
}
/** For a path that is no typed text, so that a backslash or a tilde in it is a part of a name. */
const holdExactly = (path, bounds) => hold((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(bounds.cwd, path), path, bounds);
function inGit(path) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("protected-path", `${path} is a part of .git, which no file step may touch. Use a command.`);
}
/** What can be told before any step has run. An absolute path may lead inside through a link, so it has to wait. */
function checkSpelling(typed, bounds) {
    if (!/^([/\\]|file:\/{3})/i.test(typed))
        hold(typed, absolute(typed, bounds), bounds);
}
/** Follows every link on the way. A link at the path's end is followed only with `follows`. */
function resolvePath(typed, bounds, overlay, follows) {
    const start = absolute(typed, bounds);
    if (start === undefined || (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(bounds.cwd, start))
        hold(typed, start, bounds);
    // A command may have put a link in place of the working directory itself, so the walk starts at the top.
    const left = (start ?? "").split("/").filter(Boolean).reverse();
    let path = "/";
    let links = 0;
    for (let name = left.pop(); name !== undefined; name = left.pop()) {
        path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, name);
        const node = follows || left.length > 0 ? overlay.get(path) : undefined;
        if (node?.kind !== "link")
            continue;
        if (++links > _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINKS */ .vk)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("file-not-found", `The links in ${typed} form a loop. Remove one.`);
        const target = (0,_overlay_js__WEBPACK_IMPORTED_MODULE_4__/* .linkTargetOf */ .p8)(node);
        left.push(...target.split("/").filter(Boolean).reverse());
        path = target.startsWith("/") ? "/" : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path);
    }
    return hold(typed, path, bounds);
}


/***/ }),

/***/ 30125:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   hJ: () => (/* binding */ Overlay),
/* harmony export */   ol: () => (/* binding */ chunksIn),
/* harmony export */   p8: () => (/* binding */ linkTargetOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
// The disk as it would be after some writes that have not been made yet.





/** Writes wait in memory until their step has passed, and in `check` to the end. */
const MAX_HELD = 100 * 1024 * 1024;
class Overlay {
    /** By folder, then by name. Null stands for what was removed. */
    #folders = new Map();
    #undo = [];
    #held = 0;
    /** What git has and the disk lacks. It exists all the same. */
    absent = new Map();
    #own(path) {
        return this.#folders.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))?.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    /** The folders above `path` must be real ones, not links. */
    get(path) {
        const own = this.#own(path);
        // A folder of the overlay is new, so the disk has nothing to add to it.
        if (own !== undefined)
            return own ?? undefined;
        if (this.#own((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) !== undefined)
            return this.absent.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))?.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(path);
        if (stats)
            return { kind: (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(stats.mode), mode: stats.mode & 0o7777, source: path, size: stats.size };
        return this.absent.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))?.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    set(path, node) {
        const folder = this.#folders.get((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ?? new Map();
        const [name, before] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), this.#own(path)];
        const added = (node?.content?.length ?? 0) - (before?.content?.length ?? 0);
        if (this.#held + added > MAX_HELD) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("limit-exceeded", "Over 100 MiB would be written at once. Split the step, or use a command.");
        }
        this.#held += added;
        this.#undo.push(() => (this.#held -= added));
        this.#folders.set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), folder.set(name, node));
        this.#undo.push(() => (before === undefined ? folder.delete(name) : folder.set(name, before)));
    }
    names(folder) {
        const own = this.#folders.get(folder) ?? new Map();
        const stored = this.#own(folder) === undefined && !this.get(folder)?.isAbsent ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(folder) : [];
        return [...new Set([...stored, ...(this.absent.get(folder)?.keys() ?? []), ...own.keys()])]
            .filter((name) => own.get(name) !== null)
            .sort();
    }
    /** Keeps what `work` sets only if it does not throw. */
    attempt(work) {
        this.#undo = [];
        try {
            return work();
        }
        catch (error) {
            for (const undo of this.#undo.reverse())
                undo();
            throw error;
        }
    }
}
function bytesOf({ content, source = "" }) {
    return Buffer.isBuffer(content) ? content : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(source));
}
function linkTargetOf({ content, source = "" }) {
    return typeof content === "string" ? content : (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .targetOf */ .$r)(source);
}
function chunksIn({ content, source = "", size = 0 }) {
    return Buffer.isBuffer(content) ? [content] : (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksOf */ .U_)(source, size);
}


/***/ }),

/***/ 37913:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T$: () => (/* binding */ LARGEST_POINTER),
/* harmony export */   mA: () => (/* binding */ lfsSizeOf),
/* harmony export */   qV: () => (/* binding */ lfsObjectOf),
/* harmony export */   tv: () => (/* binding */ notDownloaded)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
// Git LFS keeps a file's bytes outside git, and commits a pointer to them.

const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(([0-9a-f]{2})([0-9a-f]{2})[0-9a-f]{60})\n/;
/** In bytes. Git LFS takes nothing larger for a pointer. */
const LARGEST_POINTER = 1024;
/** Where the bytes are, from the git folder, if a blob that starts with this text is a pointer. */
function lfsObjectOf(text) {
    const [, oid, first, second] = POINTER.exec(text) ?? [];
    return oid && `lfs/objects/${first}/${second}/${oid}`;
}
const notDownloaded = (path) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("incomplete-change", `${path} is in Git LFS and was not downloaded, so the plan would work on its pointer and not its content. Run ` +
    "git lfs pull first, or set lfs: true on actions/checkout.");
/** The size of the file that a blob stands for. */
function lfsSizeOf(text) {
    return Number(lfsObjectOf(text) && /^size (\d+)$/m.exec(text)?.[1]) || text.length;
}


/***/ }),

/***/ 54026:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ isRegular),
/* harmony export */   Hd: () => (/* binding */ objectName),
/* harmony export */   Ro: () => (/* binding */ emptyBlob),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   Xz: () => (/* binding */ isSubmodule),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   sA: () => (/* binding */ isFileOrLink),
/* harmony export */   uQ: () => (/* binding */ describeChange),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// A file's versions in git, and the changes between them, as plain data.

const modeOf = (version) => version.slice(0, 6);
const oidOf = (version) => version.slice(7);
const isSubmodule = (version) => !!version?.startsWith("160000");
const isFileOrLink = (version) => !!version && !isSubmodule(version);
const isRegular = (version) => !!version?.startsWith("100");
/** The name that git gives to an object with these bytes. */
function objectName(type, hashSize, size, chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hashSize === 32 ? "sha256" : "sha1").update(`${type} ${size}\0`);
    for (const chunk of chunks)
        hash.update(chunk);
    return hash.digest("hex");
}
/** Every repository has it. */
const emptyTree = (hashSize) => objectName("tree", hashSize, 0, []);
const emptyBlob = (hashSize) => objectName("blob", hashSize, 0, []);
function describeChange({ path, before, after, }) {
    return { path, kind: !before ? "added" : after ? "modified" : "deleted" };
}
/** The paths in which two listings differ. */
function changedPaths(a, b) {
    return a === b ? [] : [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}


/***/ })

};
;