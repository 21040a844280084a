export const id = 732;
export const ids = [732];
export const modules = {

/***/ 3279:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Capture)
/* harmony export */ });
/** Keeps the start and the end of a stream, however long it is. */
class Capture {
    keep;
    #head;
    #tail = [];
    #tailSize = 0;
    #total = 0;
    /** `keep` is the number of bytes kept of each end. */
    constructor(keep) {
        this.keep = keep;
    }
    add(text) {
        const bytes = Buffer.from(text);
        this.#total += bytes.length;
        this.#tail.push(bytes);
        this.#tailSize += bytes.length;
        if (this.#total <= 2 * this.keep)
            return;
        this.#head ??= Buffer.concat(this.#tail, this.keep);
        while (this.#tailSize - (this.#tail[0]?.length ?? 0) >= this.keep) {
            this.#tailSize -= this.#tail.shift()?.length ?? 0;
        }
    }
    toString() {
        const tail = Buffer.concat(this.#tail);
        if (!this.#head)
            return tail.toString();
        return `${this.#head}\n[… ${this.#total - 2 * this.keep} bytes left out …]\n${tail.subarray(-this.keep)}`;
    }
}


/***/ }),

/***/ 5792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ KEPT_OF_EACH_END),
/* harmony export */   k: () => (/* binding */ Output)
/* harmony export */ });
/* harmony import */ var _capture_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3279);

const KEPT_OF_EACH_END = 32 * 1024;
/** One stream of a command: masked, handed on as it comes, and kept by its two ends. */
class Output {
    onText;
    #masked;
    #kept = new _capture_js__WEBPACK_IMPORTED_MODULE_0__/* .Capture */ .R(KEPT_OF_EACH_END);
    constructor(secrets, onText) {
        this.onText = onText;
        this.#masked = secrets.stream();
    }
    write(chunk) {
        this.#pass(this.#masked.write(chunk));
    }
    /** Returns what was kept. */
    end() {
        this.#pass(this.#masked.end());
        return this.#kept.toString();
    }
    #pass(text) {
        if (!text)
            return;
        this.#kept.add(text);
        this.onText(text);
    }
}


/***/ }),

/***/ 6380:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isUidInUse),
/* harmony export */   HU: () => (/* binding */ ticksNow),
/* harmony export */   Hk: () => (/* binding */ endProcesses),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   a7: () => (/* binding */ signalProcess),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   ls: () => (/* binding */ identify),
/* harmony export */   tl: () => (/* binding */ MARKER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8571);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _user_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(238);
// Finding and ending what a run started. Linux tells all through /proc; elsewhere only process groups are known.




/** Every command has this variable, so that a daemon that left its group can still be found. */
const MARKER = "AGENT_RUN_ID";
const GRACE_MS = 2000;
const GIVE_UP_MS = GRACE_MS + 5000;
const HAS_PROC = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)("/proc/self/stat");
const readProc = (path) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${path}`, "latin1"));
const bootId = readProc("sys/kernel/random/boot_id")?.slice(0, 8) ?? "";
function inspect(pid) {
    const stat = readProc(`${pid}/stat`);
    if (!stat)
        return undefined;
    const [state = "", parent, group, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    // A job container's first process reaps no orphans, so the dead can stay for good.
    const isDead = "ZX".includes(state) && Number(rest[14]) <= 1;
    return { pid, parent: Number(parent), group: Number(group), start: `${bootId}-${rest[16]}`, isDead };
}
function allProcesses() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)("/proc").flatMap((name) => (Number(name) > 1 && inspect(Number(name))) || []);
}
const ownerOf = (pid) => Number(/^Uid:\s+(\d+)/m.exec(readProc(`${pid}/status`) ?? "")?.[1]);
/** The clock that tells when a process began: hundredths of a second since the boot. */
const ticksNow = () => Math.round(Number.parseFloat(readProc("uptime") ?? "0") * 100);
function send(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch (error) {
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) === "EPERM";
    }
}
function identify(pid) {
    return { pid, start: inspect(pid)?.start };
}
function isAlive({ pid, start }) {
    if (!HAS_PROC)
        return send(pid, 0);
    const found = inspect(pid);
    return found !== undefined && !found.isDead && found.start === start;
}
function signalProcess(id, signal) {
    if (isAlive(id))
        send(id.pid, signal);
}
function isUidInUse(uid) {
    return allProcesses().some(({ pid }) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(`/proc/${pid}`).uid) === uid);
}
/** What to signal: the ids of processes, or without /proc the negated ids of groups. */
function membersOf({ groups, marker, uid, since }) {
    if (!HAS_PROC)
        return groups.map(({ pid }) => -pid).filter((group) => group < -1 && send(group, 0));
    const all = allProcesses();
    const isReused = ({ pid, start }) => start?.startsWith(bootId) === false || all.some((each) => each.pid === pid && each.start !== start);
    const ours = new Set(groups.filter((group) => !isReused(group)).map(({ pid }) => pid));
    const living = all.filter(({ isDead, pid }) => !isDead && pid !== process.pid);
    const belongs = ({ pid, parent, group, start }) => {
        if (ours.has(group))
            return true;
        const isUsers = uid !== undefined && ownerOf(pid) === uid;
        if (isUsers && since === undefined)
            return true;
        // With Docker's capabilities, root cannot read another user's environment.
        const env = `\0${(0,_user_js__WEBPACK_IMPORTED_MODULE_3__/* .asUser */ .e)((0,_user_js__WEBPACK_IMPORTED_MODULE_3__/* .userWith */ .K)(isUsers ? uid : undefined), () => readProc(`${pid}/environ`))}`;
        if (env.includes(`\0${MARKER}=`))
            return env.includes(`\0${MARKER}=${marker}`);
        return isUsers && ownerOf(parent) !== uid && Number(start.split("-")[1]) >= (since ?? 0);
    };
    const members = new Set(living.filter(belongs).map(({ pid }) => pid));
    for (const member of members)
        for (const { pid, parent } of living)
            if (parent === member)
                members.add(pid);
    return [...members];
}
/** Gives them `patienceMs` to finish, asks politely, then ends them by force. Returns once none is left. */
async function endProcesses(tree, patienceMs = 0) {
    for (const waited = (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .stopwatch */ .sX)(); waited() < patienceMs && membersOf(tree).length > 0;)
        await (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v7)(100);
    const elapsed = (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .stopwatch */ .sX)();
    const asked = new Map();
    while (elapsed() < GIVE_UP_MS) {
        // A child that was found through its parent must not get away when that parent ends first.
        const members = new Set([...membersOf(tree), ...[...asked.values()].filter(isAlive).map(({ pid }) => pid)]);
        if (members.size === 0)
            return;
        for (const pid of members) {
            if (elapsed() > GRACE_MS)
                send(pid, "SIGKILL");
            else if (!asked.has(pid))
                send(pid, "SIGTERM");
            if (!asked.has(pid))
                asked.set(pid, identify(pid));
        }
        await (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v7)(15);
    }
}


/***/ }),

/***/ 238:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ userWith),
/* harmony export */   e: () => (/* binding */ asUser)
/* harmony export */ });
// The unprivileged user that a plan acts as.
/** A plan's user always has a group of the same number. */
const userWith = (uid) => uid === undefined ? undefined : { uid, gid: uid };
/** Does synchronous work with that user's rights. */
function asUser(user, work) {
    if (!user)
        return work();
    const [gid, groups] = [process.getegid?.() ?? 0, process.getgroups?.() ?? []];
    try {
        process.setgroups?.([]);
        process.setegid?.(user.gid);
        process.seteuid?.(user.uid);
        return work();
    }
    finally {
        process.seteuid?.(0);
        process.setegid?.(gid);
        process.setgroups?.(groups);
    }
}


/***/ }),

/***/ 9596:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   ZJ: () => (/* binding */ toBytes),
/* harmony export */   bh: () => (/* binding */ BOM),
/* harmony export */   uK: () => (/* binding */ fromBytes),
/* harmony export */   vA: () => (/* binding */ withoutBom),
/* harmony export */   vL: () => (/* binding */ STRAY_BYTE)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
// File names and diffs are bytes, and need not be UTF-8. To hold them in ordinary strings without loss, each stray
// byte becomes a lone surrogate from U+DC80 to U+DCFF, which no well-formed text has. Python does the same.

const STRAY_BYTE = /[\udc80-\udcff]/u;
const STRAY_BYTES = /([\udc80-\udcff]+)/u;
const STRAY_OFFSET = 0xdc00;
function fromBytes(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    const pieces = [];
    let start = 0;
    for (let at = 0; at < bytes.length;) {
        const byte = bytes.readUInt8(at);
        const length = byte < 0x80 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
        if (length === 1 || (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes.subarray(at, at + length))) {
            at += length;
        }
        else {
            pieces.push(bytes.toString("utf8", start, at), String.fromCharCode(STRAY_OFFSET + byte));
            start = ++at;
        }
    }
    return pieces.join("") + bytes.toString("utf8", start);
}
function toBytes(text) {
    if (text.isWellFormed())
        return Buffer.from(text);
    // Latin-1 keeps the low byte of each character, which is the stray byte.
    return Buffer.concat(text.split(STRAY_BYTES).map((piece, at) => Buffer.from(piece, at % 2 ? "latin1" : "utf8")));
}
/** A path as `node:fs` needs it. */
function onDisk(path) {
    return path.isWellFormed() ? path : toBytes(path);
}
const BOM = "\ufeff";
const withoutBom = (text) => text.replace(/^\ufeff+/, "");


/***/ }),

/***/ 8571:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ following),
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   jo: () => (/* binding */ backoffMs),
/* harmony export */   nv: () => (/* binding */ DURATION_FORMS),
/* harmony export */   sX: () => (/* binding */ stopwatch),
/* harmony export */   v7: () => (/* binding */ pause),
/* harmony export */   wj: () => (/* binding */ withTimeout)
/* harmony export */ });
/* unused harmony export DURATION_PATTERN */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DURATION_PATTERN = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/;
const DURATION_FORMS = "a number of seconds, or a duration such as 500ms, 90s, 10m or 1h";
/** In milliseconds; undefined for what is no duration, or is zero. */
function parseDuration(given) {
    const [, amount, unit = "s"] = DURATION_PATTERN.exec(String(given).trim()) ?? [];
    const ms = Number(amount) * (UNIT_MS[unit] ?? 0);
    return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_TIMER_MS) : undefined;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ""}`;
}
/** Returns a function that gives the milliseconds since this call. */
function stopwatch() {
    const start = performance.now();
    return () => Math.round(performance.now() - start);
}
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
/** The wait after the nth failed try: 1 s, 2 s, 4 s and so on. */
function backoffMs(failures) {
    return Math.min(1000 * 2 ** (failures - 1), LONGEST_TIMER_MS);
}
/** Aborts with `signal`, or when the time is up. `clear` takes the limit away. */
function withTimeout(signal, ms) {
    const limit = new AbortController();
    const tooLong = `The run was stopped after ${formatDuration(ms)}. Raise timeout, or split the plan.`;
    const timer = setTimeout(() => limit.abort(new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("timeout", tooLong)), ms).unref();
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


/***/ }),

/***/ 4296:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ UnknownOutcome),
/* harmony export */   C$: () => (/* binding */ ignoreFsError),
/* harmony export */   D7: () => (/* binding */ toRunError),
/* harmony export */   HX: () => (/* binding */ FatalError),
/* harmony export */   Sr: () => (/* binding */ ERRORS),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   e4: () => (/* binding */ RunError),
/* harmony export */   xU: () => (/* binding */ systemCode)
/* harmony export */ });
/** `mayPass`: the same plan may get through on another try, or once the branch or the workflow has changed. */
const ERRORS = {
    "invalid-plan": { mayPass: false },
    "invalid-input": { mayPass: false },
    "plan-not-found": { mayPass: false },
    "plan-changed": { mayPass: false },
    "limit-exceeded": { mayPass: false },
    "file-exists": { mayPass: false },
    "file-not-found": { mayPass: false },
    "file-error": { mayPass: false },
    "not-empty": { mayPass: false },
    "no-match": { mayPass: true },
    "ambiguous-match": { mayPass: false },
    "patch-failed": { mayPass: true },
    "expectation-failed": { mayPass: false },
    "outside-workspace": { mayPass: false },
    "protected-path": { mayPass: false },
    "command-failed": { mayPass: true },
    "command-not-found": { mayPass: true },
    "command-not-allowed": { mayPass: true },
    timeout: { mayPass: true },
    cancelled: { mayPass: true },
    "verification-failed": { mayPass: true },
    "model-required": { mayPass: false },
    "model-failed": { mayPass: true },
    "not-a-repository": { mayPass: false },
    "workspace-busy": { mayPass: false },
    "recovery-needed": { mayPass: false },
    "checkpoint-failed": { mayPass: false },
    "uncommitted-changes": { mayPass: false },
    "incomplete-change": { mayPass: false },
    "secret-in-change": { mayPass: false },
    "git-error": { mayPass: false },
    "container-required": { mayPass: false },
    "not-permitted": { mayPass: false },
    "fork-not-allowed": { mayPass: false },
    "pull-request-closed": { mayPass: false },
    "nothing-to-undo": { mayPass: false },
    "branch-moved": { mayPass: true },
    "push-rejected": { mayPass: true },
    "pull-request-failed": { mayPass: false },
    "github-error": { mayPass: true },
    "internal-error": { mayPass: false },
};
/** A failure with a stable code. Its message gives the cause, then the remedy. */
class RunError extends Error {
    code;
    place;
    constructor(code, message, place = {}) {
        super(message);
        this.code = code;
        this.place = place;
    }
    /** The same error, placed. What it already knows of its place is more precise, and stays. */
    at(place) {
        return new RunError(this.code, this.message, { ...place, ...this.place });
    }
}
/** After a push that may have arrived, or a switch that is half done. Nobody can then say that everything is as it was. */
class UnknownOutcome extends RunError {
}
/** It ends the run, even in a step that may fail. */
class FatalError extends RunError {
}
/** The code of a failed system call, such as ENOENT. */
function systemCode(error) {
    return error instanceof Error && "syscall" in error ? error.code : undefined;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
const SYSTEM_REMEDIES = {
    EACCES: "Check the owner and mode of the file and of its folders.",
    EPERM: "Check the owner and mode of the file and of its folders.",
    EDQUOT: "Free some disk space.",
    ENOSPC: "Free some disk space.",
    ENAMETOOLONG: "Use a shorter name.",
    EROFS: "Run in a workspace that can be written.",
};
/** Gives anything that was thrown a code. Only a fault of our own keeps its stack trace. */
function toRunError(error) {
    if (error instanceof RunError)
        return error;
    const code = systemCode(error);
    if (code)
        return new RunError("file-error", `${messageOf(error)}. ${SYSTEM_REMEDIES[code] ?? ""}`.trim());
    const trace = error instanceof Error ? error.stack : String(error);
    return new RunError("internal-error", `This is a fault in agent-run. Please report it, with this trace:\n${trace}`);
}
/** The value of a call that the system may refuse, where a refusal only means that there is no answer. */
function ignoreFsError(call) {
    try {
        return call();
    }
    catch (error) {
        if (systemCode(error))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 9978:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ steadyOutput),
/* harmony export */   S9: () => (/* binding */ loadBundleIfInside),
/* harmony export */   dJ: () => (/* binding */ cancelOnSignals),
/* harmony export */   lj: () => (/* binding */ exitOnceFlushed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
// What each way in does to its own process before a run.



/**
 * Makes output wait for its reader, so that a flood cannot pile up in memory, and outlive it: a closed pipe must
 * not end a run before its rollback.
 */
function steadyOutput() {
    for (const stream of [process.stdout, process.stderr]) {
        stream._handle?.setBlocking?.(true);
        stream.on("error", () => { });
    }
}
/** Aborts at the first signal. The handlers stay, so that a second one does not cut the rollback short. */
function cancelOnSignals() {
    const controller = new AbortController();
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
        process.on(name, () => controller.abort(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("cancelled", `The run was cancelled by ${name}.`)));
    }
    return controller.signal;
}
/** When the bundle lies in this folder, a plan or a switch of branch can replace the parts that load late. */
async function loadBundleIfInside(folder) {
    const script = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ".")) ?? "";
    if (!script.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "/")) || !/\/dist\/(index|cli)\.js$/.test(script))
        return;
    const names = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(script), "lib"))) ?? [];
    const chunks = names.flatMap((name) => /^(\d+)\.index\.js$/.exec(name)?.[1] ?? []);
    await Promise.all(chunks.map((id) => __webpack_require__.e(Number(id))));
}
/** Does not wait for the event loop: a process that escaped a command could hold a pipe of ours for good. */
function exitOnceFlushed(code) {
    process.stdout.write("", () => process.exit(code));
}


/***/ }),

/***/ 9063:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ showClosest)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

const MAX_SHOWN = 12;
const TABLE_SIZE = 1 << 18;
function forEachTriple(line, visit) {
    const text = ` ${line.trim().slice(0, 10_000)} `;
    for (let at = 2; at < text.length; at++) {
        visit((text.charCodeAt(at - 2) * 7919 + text.charCodeAt(at - 1) * 127 + text.charCodeAt(at)) % TABLE_SIZE);
    }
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
    return ["The closest lines are:", ...numbered].join("\n");
}


/***/ }),

/***/ 2264:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ shift),
/* harmony export */   Wf: () => (/* binding */ IndentInDoubt),
/* harmony export */   Wp: () => (/* binding */ bringsOwnIndent),
/* harmony export */   Zd: () => (/* binding */ withMargin)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4807);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5046);
// Indents new lines where the text to find had another indentation than the file. In doubt, it throws.




class IndentInDoubt extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4 {
    constructor(line) {
        super("ambiguous-match", `The text is indented otherwise than the file, so it is in doubt how to indent "${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(line.trim())}". ` +
            "Give the old and the new lines whole, indented as in the file.");
    }
}
/** One space after tabs aligns a comment's star. */
const mixes = (indent) => /\t {2}| \t/.test(indent);
/** Gives new lines the change of indentation that turned `wanted` into `found`. */
function shift(wanted, found) {
    const [typed, real] = [(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(wanted), (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(found)];
    let [from, to] = [typed, real];
    while (from && from.at(-1) === to.at(-1))
        [from, to] = [from.slice(0, -1), to.slice(0, -1)];
    return (line) => {
        if ((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(line))
            return line;
        const shifted = to + line.slice(from.length);
        const isMixed = mixes((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(shifted)) && !mixes(real) && !mixes((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line));
        if (!line.startsWith(from) || isMixed)
            throw new IndentInDoubt(line);
        return shifted;
    };
}
/**
 * Whether a new line has the file's indentation already, which the line that it replaces or follows was typed without.
 * It may as well be meant to go that much deeper.
 */
const bringsOwnIndent = (wanted, found, added) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(added) && (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(added) === (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(found) && (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(wanted) !== (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(found);
/** Indenting the lines of a here-document, or of a string that runs over lines, would change it. */
const OPENS_TEXT = /<<-? ?['"]?[A-Z_]+['"]?(\s|$)|^(?:(?!""").)*"""(?:(?!""").)*$|^(?:(?!''').)*'''(?:(?!''').)*$|^[^`]*`[^`]*$/;
/** Whether the later lines of a replacement lack the margin as its first does, or stand as they are meant. */
function lackMargin(margin, wanted, lines, next) {
    const [first = "", ...later] = lines;
    const texts = later.filter((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(line));
    const real = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(margin + wanted);
    const haveIt = texts.every((line) => line.startsWith(real));
    const isSound = (shifted) => (0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsSoundly */ .k)([margin + first, ...later.map((line) => shifted + line), next ?? ""], real.length);
    const hasText = lines.some((line) => OPENS_TEXT.test(line.slice(0, 1000)));
    const [asTyped, asShifted] = [isSound(""), !hasText && isSound(margin)];
    if (texts.length === 0 || asTyped !== asShifted)
        return asShifted;
    // The line itself, or one beside it, stands where the text has put it. That is the margin as the text sees it.
    const isLevel = (line) => line === wanted || ((0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(wanted) !== "" && (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(line) === (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(wanted));
    if (asShifted && texts.some(isLevel))
        return true;
    if (!asTyped && haveIt)
        return false;
    throw new IndentInDoubt(texts[0] ?? "");
}
/**
 * For an exact match that starts after `margin`, which is all or a part of its line's indentation. Returns what is to
 * replace the margin and the match together. `after` is the file's text from the match's end on, or enough of it.
 */
function withMargin(margin, find, replace, after) {
    const [[wanted = "", ...more], lines] = [find.split("\n"), replace.split("\n")];
    const [first = "", ...later] = lines;
    if (replace === "")
        return find.endsWith("\n") ? "" : margin;
    const second = more.find((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(line));
    if (bringsOwnIndent(wanted, margin + wanted, first)) {
        // The later lines have matched as they are, so if they stay where they are, the first one does.
        const next = later.find((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(line)) ?? second;
        if (second !== undefined && (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(next ?? "") === (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(second))
            return replace;
        throw new IndentInDoubt(first);
    }
    if (second !== undefined || later.every(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3))
        return margin + replace;
    const [rest = "", ...below] = (find.endsWith("\n") ? `\n${after}` : after).split("\n");
    const whole = lines.with(-1, lines.at(-1) + rest);
    const isShifted = lackMargin(margin, wanted, whole, below.find((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(line)));
    return isShifted ? lines.map(shift(wanted, margin + wanted)).join("\n") : margin + replace;
}


/***/ }),

/***/ 168:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withOwnEnds),
/* harmony export */   S: () => (/* binding */ keptLines)
/* harmony export */ });
// Lines that an edit repeats are not changed by it, so they keep their bytes.
/** For each new line, the index of the old one that it repeats, if there is one. */
function keptLines(old, added) {
    const shorter = Math.min(old.length, added.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === added[head])
        head++;
    while (head + tail < shorter && old.at(-1 - tail) === added.at(-1 - tail))
        tail++;
    const unused = new Map();
    for (let at = old.length - tail - 1; at >= head; at--) {
        const [line = "", places = []] = [old[at], unused.get(old[at] ?? "")];
        places.push(at);
        unused.set(line, places);
    }
    return added.map((line, at) => {
        if (at < head)
            return at;
        return at >= added.length - tail ? at + old.length - added.length : unused.get(line)?.pop();
    });
}
/** New text with LF, in place of `old` in a file of mixed line ends. Its last line end is also the old one. */
function withOwnEnds(old, text, lineEnd) {
    const [ends, added] = [old.match(/\r\n?|\n/g) ?? [], text.split("\n")];
    const rest = added.pop();
    const kept = keptLines(old.split(/\r\n?|\n/).slice(0, -1), added);
    const endOf = (at) => ends[kept[at] ?? (at === added.length - 1 ? ends.length - 1 : -1)];
    return added.map((line, at) => line + (endOf(at) ?? lineEnd)).join("") + rest;
}


/***/ }),

/***/ 6124:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fold),
/* harmony export */   j: () => (/* binding */ LineFinder)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2264);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4807);
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4786);
// Finds whole lines in a file, by ever looser strategies. Each normalizes both sides, and then searches exactly.




/** The text keeps its length. */
const fold = (text) => /[^\0-\x7f]/.test(text)
    ? text
        .replace(/[\u2018-\u201b\u2032]/g, "'")
        .replace(/[\u201c-\u201f\u2033]/g, '"')
        .replace(/[\u2010-\u2015\u2212]/g, "-")
        .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    : text;
const trim = (line) => line.trimEnd();
const foldAndTrim = (line) => trim(fold(line));
const EXACT = { normalize: (line) => line };
const STRATEGIES = [
    EXACT,
    { looseness: "without the blanks at the ends of lines", normalize: trim },
    { looseness: "with another indentation", normalize: trim, shiftsIndent: true },
    { looseness: "with typographic quotes, dashes and spaces folded", normalize: foldAndTrim },
    {
        looseness: "with typographic characters folded and another indentation",
        normalize: foldAndTrim,
        shiftsIndent: true,
    },
];
/**
 * Writes each line as its change of indentation from the last line with text, a CR, and the rest. A uniform shift
 * changes only the first of these changes.
 */
function relative() {
    let last = "";
    return (line) => {
        if (line === "")
            return line;
        const indent = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line);
        let shared = 0;
        while (shared < last.length && last[shared] === indent[shared])
            shared++;
        const change = last === indent ? "" : `${last.slice(shared)}>${indent.slice(shared)}`;
        last = indent;
        return `${change}\r${line.slice(indent.length).replaceAll("\r", "\ud800")}`;
    };
}
function normalizeAll(strategy, lines) {
    const withIndent = strategy.shiftsIndent ? relative() : EXACT.normalize;
    return ["", ...lines.map((line) => withIndent(strategy.normalize(line))), ""].join("\n");
}
const MAX_LOOSE_LINES = 100_000;
const tooLongToMatch = () => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("limit-exceeded", "The text to find has over 100,000 lines, and does not match exactly. Copy it from the file, or split it.");
/** Lines that match by any strategy have the same one. */
function hashOf(line) {
    const text = fold(line.trim().slice(0, 2000));
    let hash = 0;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    return hash;
}
/** Where each line stands, so that a search costs what it finds and not the whole file. */
class LineIndex {
    #shift;
    #counts;
    /** The first line with a hash, and for each line the next. -1 is the end. */
    #first;
    #next;
    constructor(lines) {
        this.#shift = Math.max(12, Math.clz32(lines.length | 1));
        this.#counts = new Int32Array(2 ** (32 - this.#shift));
        this.#first = new Int32Array(this.#counts.length).fill(-1);
        this.#next = new Int32Array(lines.length);
        for (let line = lines.length - 1; line >= 0; line--) {
            const bucket = hashOf(lines.at(line) ?? "") >>> this.#shift;
            this.#next[line] = this.#first[bucket] ?? -1;
            this.#first[bucket] = line;
            this.#counts[bucket] = (this.#counts[bucket] ?? 0) + 1;
        }
    }
    /** Ranges that hold, in order, every line from `from` on at which `wanted` may start. They go by its rarest line. */
    *startsFor(wanted, from, to) {
        const buckets = wanted.map((line) => hashOf(line) >>> this.#shift);
        const countOf = (at) => this.#counts[buckets[at] ?? 0] ?? 0;
        const rarest = buckets.reduce((best, _, at) => (countOf(at) < countOf(best) ? at : best), 0);
        let range;
        for (let line = this.#first[buckets[rarest] ?? 0] ?? -1; line >= 0; line = this.#next[line] ?? -1) {
            const start = line - rarest;
            if (start < from)
                continue;
            if (start >= to)
                break;
            if (range && start - range[1] <= wanted.length && start - range[0] < 4096 + wanted.length)
                range[1] = start;
            else {
                if (range)
                    yield range;
                range = [start, start];
            }
        }
        if (range)
            yield range;
    }
}
class LineFinder {
    lines;
    #index;
    constructor(lines) {
        this.lines = lines;
    }
    /** The matches by one strategy. */
    *#on(strategy, wanted, { from = 0, to = this.lines.length }) {
        const blanks = strategy.shiftsIndent ? wanted.findIndex(strategy.normalize) : 0;
        if (blanks < 0 || wanted.length > this.lines.length)
            return;
        const normalized = normalizeAll(strategy, wanted.slice(blanks));
        const pattern = strategy.shiftsIndent ? normalized.slice(normalized.indexOf("\r")) : normalized;
        // A minified file is one line, and would be copied for every strategy. A shorter one that cannot match stands in.
        const unlessTooLong = (line) => line.trim().length > normalized.length ? "-".repeat(normalized.length) : line;
        this.#index ??= new LineIndex(this.lines);
        for (const [first, last] of this.#index.startsFor(wanted, from, to)) {
            const text = normalizeAll(strategy, this.lines.slice(first + blanks, last + wanted.length).map(unlessTooLong));
            const lineOf = (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_3__/* .lineCounter */ .LX)(text);
            for (const offset of (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_3__/* .occurrences */ .T5)(text, pattern)) {
                // The text begins with a line end of its own, so that the first line has one before it too.
                const start = first + lineOf(offset + 1) - 1;
                if (this.lines.slice(start, start + blanks).every(_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3))
                    yield start;
            }
        }
    }
    /** The matches by the first strategy that has one. */
    find(wanted, where = {}) {
        const first = wanted.findIndex((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(line));
        const last = wanted.findLastIndex((line) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(line));
        const edges = [first, wanted.length - 1 - last];
        const tries = first >= 0 && edges.some(Boolean) ? [[0, 0], edges] : [[0, 0]];
        for (const dropped of tries) {
            const lines = wanted.slice(dropped[0], wanted.length - dropped[1]);
            for (const strategy of STRATEGIES) {
                if (strategy !== EXACT && lines.length > MAX_LOOSE_LINES)
                    throw tooLongToMatch();
                const from = Math.max(where.from ?? 0, where.endsFile ? this.lines.length - lines.length : 0);
                const starts = (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_3__/* .again */ .TG)(() => this.#on(strategy, lines, { ...where, from }));
                if (starts[Symbol.iterator]().next().done)
                    continue;
                const reindent = (start) => strategy.shiftsIndent
                    ? (0,_indent_js__WEBPACK_IMPORTED_MODULE_1__/* .shift */ .BN)(wanted[first] ?? "", this.lines.at(start + first - dropped[0]) ?? "")
                    : EXACT.normalize;
                const looseness = dropped === edges ? "without the blank lines around it" : strategy.looseness;
                return { starts, looseness, dropped, reindent, shiftsIndent: !!strategy.shiftsIndent };
            }
        }
        return undefined;
    }
    /** The match that starts at this line, if there is one. */
    findAt(wanted, start) {
        if (start < 0 || start >= this.lines.length)
            return undefined;
        const found = new LineFinder(new _lines_js__WEBPACK_IMPORTED_MODULE_2__/* .Lines */ .qo(`${this.lines.slice(start, start + wanted.length).join("\n")}\n`)).find(wanted);
        const [own] = found?.starts ?? [];
        if (!found || own !== found.dropped[0])
            return undefined;
        return { ...found, starts: [start + own], reindent: () => found.reindent(own) };
    }
}


/***/ }),

/***/ 4807:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ withoutCr),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   qo: () => (/* binding */ Lines),
/* harmony export */   tW: () => (/* binding */ TextBuilder),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1356);
// A text's lines, without a string for each: a large file has millions.


const MAX_LINES = 4_000_000;
const isBlank = (line) => line?.trim() === "";
const indentOf = (line) => /^[ \t]*/.exec(line)?.[0] ?? "";
const withoutCr = (line) => (line.endsWith("\r") ? line.slice(0, -1) : line);
/** A last line end closes a line, and does not begin another. */
class Lines {
    text;
    length;
    /** One more than there are lines, as if the last had its end too. */
    #starts;
    constructor(text) {
        this.text = text;
        this.length = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text, "\n") + Number(text !== "" && !text.endsWith("\n"));
        if (this.length > MAX_LINES) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("limit-exceeded", "The file has over 4,000,000 lines, too many for a patch or a loose match. Give the exact text, or use a command.");
        }
        this.#starts = new Int32Array(this.length + 1);
        for (let line = 1; line <= this.length; line++) {
            this.#starts[line] = text.indexOf("\n", this.#starts[line - 1]) + 1 || text.length + 1;
        }
    }
    /** Where a line starts in the text. */
    offsetOf(line) {
        return Math.min(this.#starts[line] ?? this.text.length, this.text.length);
    }
    /** These lines as the text has them, less the last one's LF. */
    between(from, to) {
        return this.text.slice(this.#starts[from], (this.#starts[to] ?? 0) - 1);
    }
    /** Without its LF or CRLF. */
    at(line) {
        return line >= 0 && line < this.length ? withoutCr(this.between(line, line + 1)) : undefined;
    }
    slice(from, to) {
        return Array.from({ length: Math.max(0, Math.min(to, this.length) - from) }, (_, at) => this.at(from + at) ?? "");
    }
}
/** Joins millions of pieces, with no list of them all. */
class TextBuilder {
    #joined = [];
    #pieces = [];
    add(piece) {
        if (this.#pieces.push(piece) < 8192)
            return;
        this.#joined.push(this.#pieces.join(""));
        this.#pieces = [];
    }
    toString() {
        return [...this.#joined, ...this.#pieces].join("");
    }
}


/***/ }),

/***/ 5046:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ mayOpenBlock),
/* harmony export */   k: () => (/* binding */ nestsSoundly)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4807);
// Whether indented lines make sense as blocks, by what most languages share. It only tells two readings apart.

const OPENS = /([:{([]|=>|->|\b(do|then|else)|<\w[^<>]*(?<!\/)>)$/;
/** After these the next line may be deeper, and need not be. */
const MAY_OPEN = /[,\\=+|&>]$|^(- |\/\*|(if|while|for|def|class|module) )|^(case .*|default|[\w"'.-]+):$/;
const CLOSES = /^([)\]}]|<\/|(end|fi|done|esac|else|elif|elsif|except|finally|catch)\b)/;
const GOES_ON = /^[.?:+|&*]/;
const codeOf = (line) => line
    .slice(0, 1000)
    .trim()
    .replace(/ (#|\/\/) .*$/, "")
    .trimEnd();
const mayOpenBlock = (line) => OPENS.test(codeOf(line)) || MAY_OPEN.test(codeOf(line));
/** The first line is `margin` deep in its file, so any depth below that may be one of the blocks around it. */
function nestsSoundly([first = "", ...lines], margin) {
    const open = [(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(first).length];
    let last = codeOf(first);
    // A comment or a preprocessor's line can stand anywhere.
    for (const line of lines.filter((each) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlank */ .z3)(each) && !/^\s*#\S/.test(each))) {
        const [depth, code, before = 0] = [(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(line).length, codeOf(line), open.at(-1)];
        const mustOpen = OPENS.test(last) && !/^(case .*|default|(?!else|try|finally)[\w"'.-]+):$/.test(last);
        if (depth > before) {
            const isNextCase = /^(case |default:)/.test(code) && /^case /.test(last);
            if (CLOSES.test(code) || isNextCase || !(mayOpenBlock(last) || GOES_ON.test(code)))
                return false;
            open.push(depth);
        }
        else if (depth === before) {
            if (mustOpen !== CLOSES.test(code) && !/^[{]/.test(code))
                return false;
        }
        else {
            while ((open.at(-1) ?? -1) > depth)
                open.pop();
            if (mustOpen || (open.at(-1) !== depth && depth >= margin))
                return false;
            if (open.length === 0)
                open.push(depth);
        }
        last = code;
    }
    return true;
}


/***/ }),

/***/ 4786:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   T5: () => (/* binding */ occurrences),
/* harmony export */   TG: () => (/* binding */ again)
/* harmony export */ });
/** Short enough for `indexOf` to be linear on any text. */
const LEAD = 24;
/** Where `pattern` starts in `text`, overlaps included. Knuth-Morris-Pratt, so that no file can make it slow. */
function* occurrences(text, pattern, from = 0) {
    const fallback = new Int32Array(pattern.length);
    const advance = (matched, code) => {
        let length = matched;
        while (length > 0 && pattern.charCodeAt(length) !== code)
            length = fallback[length - 1] ?? 0;
        return pattern.charCodeAt(length) === code ? length + 1 : 0;
    };
    for (let at = 1; at < pattern.length; at++)
        fallback[at] = advance(fallback[at - 1] ?? 0, pattern.charCodeAt(at));
    const lead = pattern.slice(0, LEAD);
    for (let at = from, matched = 0; at < text.length; at++) {
        if (matched === 0)
            at = text.indexOf(lead, at);
        if (at < 0)
            return;
        matched = advance(matched, text.charCodeAt(at));
        if (matched === pattern.length)
            yield at - matched + 1;
    }
}
/** Gives the line, from 0, that holds an offset. The offsets must come in order. */
function lineCounter(text) {
    let [line, end] = [0, text.indexOf("\n")];
    return (offset) => {
        for (; end >= 0 && end < offset; end = text.indexOf("\n", end + 1))
            line++;
        return line;
    };
}
/** Makes matches that can be gone through more than once, and are never all held. */
const again = (make) => ({
    [Symbol.iterator]: () => make()[Symbol.iterator](),
});


/***/ }),

/***/ 6916:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ applyBinary),
/* harmony export */   g: () => (/* binding */ readBinaryHunk)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
// The data of a "GIT binary patch": base 85, deflated, and either the whole file or a delta in git's pack format.


const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const LARGEST = 50 * 1024 * 1024;
/** A line's first letter is the number of its bytes; then five digits stand for four bytes. */
function decodeLine(line) {
    const length = DIGITS.indexOf(line.charAt(0)) - 9;
    if (length < 1 || length > 52 || line.length !== 1 + 5 * Math.ceil(length / 4))
        return undefined;
    const bytes = Buffer.alloc(52);
    for (let group = 0; 4 * group < length; group++) {
        const digits = [...line.slice(1 + 5 * group, 6 + 5 * group)].map((digit) => DIGITS.indexOf(digit));
        const value = digits.reduce((sum, digit) => sum * 85 + digit);
        if (digits.includes(-1) || value >= 2 ** 32)
            return undefined;
        bytes.writeUInt32BE(value, 4 * group);
    }
    return bytes.subarray(0, length);
}
/** Reads the hunk whose `literal` or `delta` line is at `start`. */
function readBinaryHunk(lines, start) {
    const [, kind, size] = /^(literal|delta) (\d+)$/.exec(lines[start] ?? "") ?? [];
    const chunks = [];
    let end = start + 1;
    for (let chunk = decodeLine(lines[end] ?? ""); chunk; chunk = decodeLine(lines[++end] ?? ""))
        chunks.push(chunk);
    if (!kind || chunks.length === 0 || lines[end]) {
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)("The binary patch is damaged or cut off. Make it again with git diff --binary.", end + 1);
    }
    return { hunk: { isDelta: kind === "delta", size: Number(size), deflated: Buffer.concat(chunks) }, end };
}
function applyDelta(old, delta) {
    let at = 0;
    const size = (shift = 0) => {
        const byte = delta.readUInt8(at++);
        return (byte & 0x7f) * 2 ** shift + (byte & 0x80 ? size(shift + 7) : 0);
    };
    /** A number of which only the bytes that `present` marks are stored. */
    const sparse = (present) => [0, 1, 2, 3].reduce((sum, byte) => sum + (present & (1 << byte) ? delta.readUInt8(at++) * 256 ** byte : 0), 0);
    const [oldSize, newSize] = [size(), size()];
    const pieces = [];
    while (at < delta.length) {
        const command = delta.readUInt8(at++);
        if (command & 0x80) {
            const offset = sparse(command & 0xf);
            pieces.push(old.subarray(offset, offset + (sparse((command >> 4) & 7) || 0x10000)));
        }
        else {
            pieces.push(delta.subarray(at, at + command));
            at += command;
        }
    }
    const total = pieces.reduce((sum, { length }) => sum + length, 0);
    if (oldSize !== old.length || total !== newSize || total > LARGEST)
        throw new RangeError("The sizes do not agree.");
    return Buffer.concat(pieces);
}
function applyBinary(old, { isDelta, size, deflated }, name) {
    try {
        const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(deflated, { maxOutputLength: Math.min(size + 1, LARGEST) });
        if (data.length === size)
            return isDelta ? applyDelta(old, data) : data;
    }
    catch {
        // Told below.
    }
    throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_1__/* .doesNotFit */ .gx)(`The binary patch for ${name} is damaged, cut off or over 50 MiB. Make it again with git diff --binary.`);
}


/***/ }),

/***/ 8713:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ someLine),
/* harmony export */   HE: () => (/* binding */ hasChange),
/* harmony export */   Hu: () => (/* binding */ hunkLine),
/* harmony export */   Ok: () => (/* binding */ PatchTarget),
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   SF: () => (/* binding */ newText),
/* harmony export */   gx: () => (/* binding */ doesNotFit),
/* harmony export */   nt: () => (/* binding */ oldText)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _closest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9063);
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2264);
/* harmony import */ var _kept_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(168);
/* harmony import */ var _line_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6124);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4807);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5046);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1356);
// What both kinds of patch are made of, and how it is written into a file.








function textWithout(left, lines) {
    const texts = [];
    for (const { sign, text } of lines)
        if (sign !== left)
            texts.push((0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCr */ .G7)(text));
    return texts;
}
const oldText = (lines) => textWithout("+", lines);
const newText = (lines) => textWithout("-", lines);
function someLine(lines, test) {
    for (const line of lines)
        if (test(line))
            return true;
    return false;
}
const hasChange = (lines) => someLine(lines, ({ sign }) => sign !== " ");
function hunkLine(line) {
    const sign = line.charAt(0);
    if (line === "" || line === "\r")
        return { sign: " ", text: line }; // Context that lost its space.
    return sign === " " || sign === "-" || sign === "+" ? { sign, text: line.slice(1) } : undefined;
}
/** A patch that cannot be read. `line` counts from 1, in the patch's own text. */
const malformed = (message, line) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", message, { line });
const doesNotFit = (cause) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("patch-failed", cause);
/** Leaves off the blank old lines that the match went without. */
function withoutEdges(lines, [leading, trailing]) {
    const total = oldText(lines).length;
    let seen = 0;
    return lines.filter(({ sign }) => sign === "+" || (++seen > leading && seen <= total - trailing));
}
class PatchTarget {
    text;
    name;
    finder;
    /** How the first hunk matched that did not match exactly. */
    looseness;
    constructor(text, name) {
        this.text = text;
        this.name = name;
        this.finder = new _line_match_js__WEBPACK_IMPORTED_MODULE_2__/* .LineFinder */ .j(new _lines_js__WEBPACK_IMPORTED_MODULE_3__/* .Lines */ .qo(text));
    }
    missing(what, wanted) {
        const closest = (0,_closest_js__WEBPACK_IMPORTED_MODULE_6__/* .showClosest */ .X)(this.finder.lines, wanted);
        return doesNotFit(`${what} does not match ${this.name}. Make the patch from the file as it is now. ${closest}`);
    }
    /** A hunk at one of its matches. Its new lines are indented to fit, and those that repeat old ones keep their bytes. */
    place(given, found, start) {
        if (!found.looseness)
            return { start, lines: given };
        this.looseness ??= found.looseness;
        const [lines, reindent] = [withoutEdges([...given], found.dropped), found.reindent(start)];
        const kept = (0,_kept_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .keptLines */ .S)(oldText(lines), newText(lines));
        let at = -1;
        const fit = (line) => {
            const own = line.sign === "-" ? undefined : kept[++at];
            if (line.sign !== "+")
                return line;
            return { ...line, text: own === undefined ? reindent(line.text) : (this.finder.lines.at(start + own) ?? "") };
        };
        if (hasChange(given) && !hasChange(lines))
            throw this.missing("A blank line that a hunk removes", oldText(given));
        try {
            if (found.shiftsIndent)
                this.#refuseOwnIndent(lines, start);
            return { start, lines: lines.map(fit) };
        }
        catch (error) {
            throw error instanceof _indent_js__WEBPACK_IMPORTED_MODULE_1__/* .IndentInDoubt */ .Wf ? doesNotFit(`${this.name}: ${error.message}`) : error;
        }
    }
    /** New lines may have the file's indentation where the old ones lack it, as when context has lost its sign. */
    #refuseOwnIndent(lines, start) {
        let at = start;
        let model;
        for (const { sign, text } of lines) {
            const real = sign === "+" ? "" : (this.finder.lines.at(at++) ?? "");
            if ((0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)(text))
                continue;
            if (sign === " " || (sign === "-" && model?.sign !== "-"))
                model = { typed: text, real, sign };
            if (sign !== "+" || !model)
                continue;
            const isOffByOne = Math.abs((0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._j)(model.real).length - (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._j)(model.typed).length) === 1 && !model.real.includes("\t");
            const isBody = model.sign === " " && (0,_nesting_js__WEBPACK_IMPORTED_MODULE_4__/* .mayOpenBlock */ .L)(model.typed);
            if ((isOffByOne && (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._j)(text) !== (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .indentOf */ ._j)(model.typed)) ||
                (!isBody && (0,_indent_js__WEBPACK_IMPORTED_MODULE_1__/* .bringsOwnIndent */ .Wp)(model.typed, model.real, text)))
                throw new _indent_js__WEBPACK_IMPORTED_MODULE_1__/* .IndentInDoubt */ .Wf(text);
            model = undefined;
        }
    }
    /** A patch that shows the file's own line ends means those that it adds. Any other gets the file's. */
    #knowsEnds({ start, lines: hunk }, isOpen) {
        const { lines } = this.finder;
        let at = start;
        for (const { sign, text } of hunk) {
            if (sign === "+" || (isOpen && at === lines.length - 1))
                continue;
            if (text !== lines.between(at, ++at))
                return false;
        }
        return at > start;
    }
    /** Context lines stay as the file has them. */
    apply(hunks) {
        const { lines } = this.finder;
        const usesCrLf = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .lineEndOf */ .vN)(this.text) === "\r\n";
        const isOpen = this.text !== "" && !this.text.endsWith("\n");
        const result = new _lines_js__WEBPACK_IMPORTED_MODULE_3__/* .TextBuilder */ .tW();
        /** It is held back, since its end may yet change. */
        let last;
        let [endsOpen, at] = [isOpen, 0];
        const add = (text) => {
            if (last !== undefined)
                for (const piece of [last, "\n"])
                    result.add(piece);
            last = text;
        };
        const copy = (until) => {
            if (until > at)
                add(lines.between(at, until));
            at = until;
        };
        for (const hunk of hunks.toSorted((a, b) => a.start - b.start)) {
            if (hunk.start < at)
                throw doesNotFit(`Two hunks change line ${hunk.start + 1} of ${this.name}. Make them one.`);
            copy(hunk.start);
            const addsCr = usesCrLf && !this.#knowsEnds(hunk, isOpen);
            for (const { sign, text, isLast } of hunk.lines) {
                if (sign === " ")
                    copy(at + 1);
                else if (sign === "-")
                    at++;
                else {
                    if (addsCr && isOpen && at === lines.length && last !== undefined)
                        last = `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCr */ .G7)(last)}\r`;
                    add(addsCr && !isLast ? `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCr */ .G7)(text)}\r` : text);
                }
            }
            if (at === lines.length && someLine(hunk.lines, ({ isLast }) => isLast)) {
                endsOpen = someLine(hunk.lines, ({ sign, isLast }) => isLast && sign !== "-");
            }
            else if (at === lines.length && isOpen)
                last &&= (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCr */ .G7)(last);
        }
        copy(lines.length);
        if (!endsOpen && last !== undefined)
            add("");
        result.add(last ?? "");
        return result.toString();
    }
}


/***/ }),

/***/ 6847:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y_: () => (/* binding */ INDENTED_DIFF),
  Hx: () => (/* binding */ beginsFile),
  yH: () => (/* binding */ endOfFileDiff),
  f_: () => (/* binding */ isIndentedHeader),
  fD: () => (/* binding */ isNotice),
  iH: () => (/* binding */ readDiff)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(4807);
// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(1356);
// EXTERNAL MODULE: ./src/edit/patch/binary.ts
var binary = __webpack_require__(6916);
// EXTERNAL MODULE: ./src/edit/patch/hunk.ts
var hunk = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/core/bytes.ts
var core_bytes = __webpack_require__(9596);
;// CONCATENATED MODULE: ./src/edit/patch/names.ts
// File names in the headers of a unified diff.

const QUOTED = String.raw `"(?:[^"\\]|\\.)*"`;
const ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
/** `diff -N` shows a file that does not exist by the first moment of 1970, in any time zone. */
const EPOCH = /\t(1970-01-01|1969-12-31) \d\d:[03]0:00(\.0+)?( [-+]\d+)?$/;
function unquote(name) {
    const quoted = new RegExp(`^${QUOTED}`).exec(name)?.[0];
    if (!quoted)
        return name;
    const bytes = (0,core_bytes/* toBytes */.ZJ)(quoted.slice(1, -1))
        .toString("latin1")
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
    return (0,core_bytes/* fromBytes */.uK)(Buffer.from(bytes, "latin1"));
}
/** What a `---` or `+++` line says. A side that does not exist may still have a name. */
function sideOf(line) {
    const rest = line.slice(4).trimEnd();
    const name = unquote(rest.includes("\t") ? rest.slice(0, rest.indexOf("\t")) : rest.trim());
    return name === "/dev/null" ? { exists: false } : { name, exists: !EPOCH.test(rest) };
}
const afterFolder = (name) => name.slice(name.indexOf("/") + 1);
function chooseName(old, next) {
    if (old === undefined || next === undefined)
        return (next ?? old)?.replace(/^[ab]\//, "");
    const arePrefixed = old !== next && old.includes("/") && next.includes("/") && afterFolder(old) === afterFolder(next);
    return arePrefixed || (old.startsWith("a/") && next.startsWith("b/")) ? afterFolder(next) : next;
}
/**
 * The name on a `diff --git` line whose two sides are the same file. They may hold spaces, so it splits in the middle.
 */
function gitName(line) {
    const both = line.slice("diff --git ".length);
    const middle = (both.length - 1) / 2;
    if (both[middle] !== " ")
        return undefined;
    const [old, next] = [unquote(both.slice(0, middle)), unquote(both.slice(middle + 1))];
    return afterFolder(old) === afterFolder(next) ? chooseName(old, next) : undefined;
}

// EXTERNAL MODULE: ./src/edit/patch/read-hunk.ts
var read_hunk = __webpack_require__(4142);
;// CONCATENATED MODULE: ./src/edit/patch/read-diff.ts







const GIT_HEADER = /^((?:old|new|new file|deleted file) mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.*)$/s;
const NO_CONTENT = /^(0+|e69de29\w*|473a0f4\w*)$/;
const cutOff = (at) => (0,hunk/* malformed */.Qm)("The diff is cut off: no change follows this header. Send the whole diff.", at + 1);
function takeGitHeader(file, name, value) {
    if (name === "index") {
        const [old = "", next = "", mode] = value.split(/\.\.| /);
        Object.assign(file, { blobs: [old, next], mode: file.mode ?? mode });
    }
    else if (name === "new mode")
        Object.assign(file, { mode: value, setsMode: true });
    else if (name === "new file mode")
        Object.assign(file, { kind: "add", mode: value, setsMode: true });
    else if (name === "deleted file mode")
        Object.assign(file, { kind: "delete", mode: value });
    else if (name.endsWith(" from"))
        Object.assign(file, { kind: name.split(" ")[0], from: unquote(value) });
    else if (name.endsWith(" to"))
        file.path = unquote(value);
}
/** Takes the names on a `---` and a `+++` line. */
function takeSides(file, [first = "", second = ""], start) {
    const [old, next] = [sideOf(first), sideOf(second)];
    const name = chooseName(old.name, next.name) ?? "";
    const agrees = name === file.path || name.endsWith(`/${file.path}`) || file.path.endsWith(`/${name}`);
    if (file.path && !file.from && !agrees) {
        throw (0,hunk/* malformed */.Qm)(`This header names both ${file.path} and ${name}. Make its lines agree.`, start + 1);
    }
    file.path ||= name;
    if (!old.exists)
        file.kind = "add";
    else if (!next.exists)
        file.kind = "delete";
}
/** Whether git's headers say all that there is to say, as of a rename, a new mode or an empty file. */
function needsNoHunk(file, headers, next) {
    const isWhole = file.blobs?.every((blob) => NO_CONTENT.test(blob)) ?? (file.kind !== "add" || next?.startsWith("diff "));
    const promisesHunk = !isWhole || headers.some((line) => /^similarity index \d\d?%/.test(line));
    const hasEffect = file.setsMode || file.kind !== "change";
    return (!promisesHunk || file.kind === "delete") && hasEffect && file.path !== "";
}
/** Reads the headers that start at `start`, up to the first hunk. */
function readHeaders(lines, start) {
    const isGit = !!lines[start]?.startsWith("diff --git ");
    const file = { path: (isGit && gitName(lines[start] ?? "")) || "", kind: "change", hunks: [] };
    let end = isGit ? start + 1 : start;
    for (let header = GIT_HEADER.exec(lines[end] ?? ""); header; header = GIT_HEADER.exec(lines[++end] ?? "")) {
        takeGitHeader(file, header[1] ?? "", header[2] ?? "");
    }
    if ((0,read_hunk/* isFileHeader */.cU)(lines, end)) {
        takeSides(file, lines.slice(end, end + 2), start);
        end += 2;
        while (lines[end] === "")
            end++;
        const isEmptyFile = file.kind === "add" && (0,read_hunk/* beginsPart */.UG)(lines, end) && NO_CONTENT.test(file.blobs?.[1] ?? "0");
        const isWhole = end < lines.length && (file.kind === "delete" || isEmptyFile);
        if (!lines[end]?.startsWith("@@") && !isWhole)
            throw cutOff(start);
    }
    else if (lines[end] === "GIT binary patch") {
        ({ hunk: file.binary, end } = (0,binary/* readBinaryHunk */.g)(lines, end + 1));
    }
    else if (lines[end]?.startsWith("Binary files ")) {
        file.lacksData = true;
        end++;
    }
    else if (!lines[end]?.startsWith("@@") && !needsNoHunk(file, lines.slice(start, end), lines[end])) {
        throw cutOff(start);
    }
    if (!file.path || `${file.path}${file.from}`.includes("\0")) {
        throw (0,hunk/* malformed */.Qm)("This header names no file. Give one, as in +++ b/src/app.js.", start + 1);
    }
    return { file, end };
}
const beginsFile = (lines, at) => !!lines[at]?.startsWith("diff --git ") || (0,read_hunk/* isFileHeader */.cU)(lines, at);
const INDENTED_DIFF = "This diff is indented or quoted. Start its lines at the margin, or put it in a code fence.";
const isIndentedHeader = (lines, at) => /^[ \t>]+diff --git /.test(lines[at] ?? "") ||
    (/^[ \t>]+--- \S/.test(lines[at] ?? "") && /^[ \t>]+\+\+\+ \S/.test(lines[at + 1] ?? ""));
/** Lines that only tell of a change, each with what to do about it. */
const NOTICES = [
    [/^Only in .*: /, "Make the diff with diff -N."],
    [
        /^(Binary files?|Files|Symbolic links) .* (differ|has changed)\s*$|^Cannot display: /,
        "Make it with git diff --binary.",
    ],
    [/^File .{1,4096} is an? [a-z ]+ while file .* is a/, "Make it with git diff."],
    [
        /^Submodule \S.* ([0-9a-f]{7,}\.\.\.?[0-9a-f]{7}|contains \w+ content)/,
        "Leave it out, and move the submodule with a command.",
    ],
    [/^\* Unmerged path /, "Resolve the conflict, and make the diff again."],
];
const isNotice = (line) => NOTICES.some(([notice]) => notice.test(line));
function refuseOtherChange(lines, at) {
    const line = lines[at] ?? "";
    const [, remedy] = NOTICES.find(([notice]) => notice.test(line)) ?? [];
    if (remedy)
        throw (0,hunk/* malformed */.Qm)(`The diff tells of a change that it does not hold: ${(0,core_text/* firstLine */.TM)(line)}\n${remedy}`, at + 1);
    if (isIndentedHeader(lines, at))
        throw (0,hunk/* malformed */.Qm)(INDENTED_DIFF, at + 1);
    if (line.startsWith("@@ -")) {
        throw (0,hunk/* malformed */.Qm)("This hunk names no file. Put the lines --- a/path and +++ b/path above it.", at + 1);
    }
    if (/^diff --(cc|combined) /.test(line))
        throw (0,hunk/* malformed */.Qm)("This is a merge's diff. Make one against one commit.", at + 1);
    if (at === lines.length - 1 && /^(--- \S|diff -)/.test(line))
        throw cutOff(at);
}
/** Adds the hunks that follow each other from `start` on, and returns their end. */
function readHunks(lines, start, mayBeCutOff, file) {
    let at = start;
    while (lines[at]?.startsWith("@@")) {
        const { hunk, end } = (0,read_hunk/* readHunk */.x2)(lines, at, { mayBeCutOff, isNewFile: file?.kind === "add" });
        file?.hunks.push(hunk);
        at = end;
    }
    return at;
}
/** The index after the headers and hunks that begin at `start`. */
function endOfFileDiff(lines, start, mayBeCutOff) {
    const { file, end } = beginsFile(lines, start) ? readHeaders(lines, start) : { file: undefined, end: start };
    return readHunks(lines, end, mayBeCutOff, file);
}
/** With `mayBeCutOff`, nothing marks the end of the text. */
function readDiff(text, mayBeCutOff) {
    let lines = (0,text_file/* splitLines */.uz)(text);
    // Where the headers end in LF, a CR is a part of the files. Where they end in CRLF, the diff was saved that way.
    const header = lines.find((line) => /^(diff --git |\+\+\+ |@@)/.test(line));
    if (header?.endsWith("\r"))
        lines = lines.map(edit_lines/* withoutCr */.G7);
    while (lines.at(-1) === "")
        lines.pop();
    const files = [];
    let lastHunk = 0;
    for (let at = 0; at < lines.length;) {
        const [, old, next] = /^Binary files (.{1,4096}) and (.{1,4096}) differ$/.exec(lines[at] ?? "") ?? [];
        const last = files.at(-1);
        if (beginsFile(lines, at)) {
            const { file, end } = readHeaders(lines, at);
            files.push(file);
            at = end;
        }
        else if (last && lines[at]?.startsWith("@@")) {
            lastHunk = at;
            at = readHunks(lines, at, mayBeCutOff, last);
        }
        else {
            if (next)
                files.push({ path: chooseName(old, next) ?? next, kind: "change", hunks: [], lacksData: true });
            else
                refuseOtherChange(lines, at);
            at++;
        }
    }
    if (files.length === 0)
        throw (0,hunk/* malformed */.Qm)("The diff names no file. Start it with --- a/path and +++ b/path.", 1);
    const last = files.at(-1);
    if (last?.kind === "change" && last.hunks.length > 0 && !last.hunks.some(({ lines }) => (0,hunk/* hasChange */.HE)(lines))) {
        throw (0,hunk/* malformed */.Qm)("The diff is cut off: this hunk changes nothing. Send the whole diff.", lastHunk + 1);
    }
    return files;
}


/***/ }),

/***/ 4142:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UG: () => (/* binding */ beginsPart),
/* harmony export */   cU: () => (/* binding */ isFileHeader),
/* harmony export */   x2: () => (/* binding */ readHunk)
/* harmony export */ });
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4786);
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
// Where a hunk of a unified diff ends. Its counts are often wrong, so they only settle doubt.


const HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))?/;
/** But not the line of a block comment. */
const LIST_ITEM = /^[-+] (?!\*[ /]|\*$)\S/;
/** A fence, a mail or its signature, or an edit of another kind. */
const OTHER_BLOCK = /^(```|~~~|-- ?$|From \w{40}|[<-]{5,} ?(SEARCH|ORIGINAL)|<(write_to_file|think(ing)?)>|\*\*\* Begin Patch)/;
const isFileHeader = (lines, at) => !!lines[at]?.startsWith("--- ") && !!lines[at + 1]?.startsWith("+++ ");
const beginsPart = (lines, at) => /^(@@|diff --git )/.test(lines[at] ?? "@@") || isFileHeader(lines, at);
/** A removed line over an added one. Outside a fence, two list items may be a drawback and a gain. */
const isReplacement = (lines, at, isFenced) => (isFenced ? /^-(?!--)/ : /^-[^- ]/).test(lines[at] ?? "") && !!lines[at + 1]?.startsWith("+");
/**
 * Whether what follows a hunk that has met its counts is no part of it: a mail's signature, or a list in prose.
 * Context beside a line shows that it is a change. In a fence, so does the lack of a blank line before it.
 */
function isProse(lines, from, isFenced) {
    if (/^-- ?$/.test(lines[from] ?? "") && !/^[-+ @]/.test(lines[from + 1] ?? ""))
        return true;
    const isSetOff = lines[from] === "";
    let [hasContext, hasItem] = [false, false];
    for (let at = from; !beginsPart(lines, at) && (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkLine */ .Hu)(lines[at] ?? ""); at++) {
        const line = lines[at] ?? "";
        const isItem = isSetOff ? LIST_ITEM.test(line) || /^-{3,}$/.test(line) : !isFenced && /^- \S/.test(line);
        if ((/^[-+]/.test(line) && !isItem) || isReplacement(lines, at, isFenced))
            return false;
        hasContext ||= hasItem && isSetOff ? /^ \S/.test(line) : line.startsWith(" ");
        hasItem ||= isItem;
    }
    return !(hasContext && hasItem);
}
/** A line with no sign ends a hunk. If changes follow it, it was context, and they must not be dropped. */
function refuseStrayChanges(lines, end, isMet, isFenced) {
    let isSetOff = lines[end - 1] === "";
    for (let at = end; !beginsPart(lines, at) && !OTHER_BLOCK.test(lines[at] ?? ""); at++) {
        const line = lines[at] ?? "";
        isSetOff ||= line === "";
        const mayBeProse = LIST_ITEM.test(line) ? isSetOff || (isMet && !isFenced) : isSetOff && isMet && !isFenced;
        const isChange = /^[-+]/.test(line) && !/^-+$/.test(line) && !(line.startsWith("--- ") && at === lines.length - 1);
        if (isChange && (!mayBeProse || isReplacement(lines, at, isFenced))) {
            throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("This line is in a hunk, but does not start with a space, + or -. Put one before it.", end + 1);
        }
    }
}
const isContext = (line) => (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkLine */ .Hu)(line)?.sign === " ";
const linesOf = (body, lastOnes) => (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_1__/* .again */ .TG)(function* () {
    for (const [at, text] of body.entries()) {
        const line = (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkLine */ .Hu)(text);
        if (line)
            yield lastOnes.has(at) ? { ...line, isLast: true } : line;
    }
});
/** Reads the hunk whose `@@` line is at `start`. */
function readHunk(lines, start, { mayBeCutOff, isNewFile }) {
    const [hasCounts, line, oldCount = "1", newCount = "1"] = HEADER.exec(lines[start] ?? "") ?? [];
    const left = { old: Number(oldCount), new: Number(newCount) };
    const isMet = () => !!hasCounts && left.old === 0 && left.new === 0;
    const isShort = () => !!hasCounts && (left.old > 0 || left.new > 0);
    // As they are typed, since an object for each of a million lines would take three times the memory.
    const body = [];
    const lastOnes = new Set();
    let end = start + 1;
    for (; end < lines.length; end++) {
        const text = lines[end] ?? "";
        const signed = isNewFile && text === "" ? "+" : text;
        const next = (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkLine */ .Hu)(signed);
        if (text.startsWith("\\") && body.length > 0) {
            lastOnes.add(body.length - 1);
            continue;
        }
        const mayEnd = isMet() || (!hasCounts && mayBeCutOff && text === "" && lines[end + 1] === "---" && lines[end + 2] === "");
        if (!next || (mayEnd && isProse(lines, end, !mayBeCutOff)))
            break;
        if (isFileHeader(lines, end) && (!isShort() || lines[end + 2]?.startsWith("@@")))
            break;
        if (isMet() && text.startsWith("--- ") && end === lines.length - 1)
            break;
        body.push(signed);
        if (next.sign !== "+")
            left.old--;
        if (next.sign !== "-")
            left.new--;
    }
    refuseStrayChanges(lines, end, isMet(), !mayBeCutOff);
    for (let at = end - 1; !isMet() && lines[at] === ""; at--)
        body.pop();
    const isAtEnd = end === lines.length;
    const isEmptyFile = isMet() && body.length === 0;
    if (!isEmptyFile && body.every(isContext) && ((isAtEnd && mayBeCutOff) || body.length === 0)) {
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("The diff is cut off: this hunk changes nothing. Send the whole diff.", start + 1);
    }
    if (mayBeCutOff && isAtEnd && isShort() && !isContext(body.at(-1) ?? "-")) {
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("The diff is cut off: its last hunk has fewer lines than its @@ line counts. Send the whole diff, or if it is " +
            "whole, put it in a code fence.", end);
    }
    return { hunk: { line: line === undefined ? undefined : Number(line), lines: linesOf(body, lastOnes) }, end };
}


/***/ }),

/***/ 6406:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dB: () => (/* binding */ BEGIN_PATCH),
/* harmony export */   jn: () => (/* binding */ readSections),
/* harmony export */   r8: () => (/* binding */ END_PATCH)
/* harmony export */ });
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _read_hunk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4142);
// Reads a "*** Begin Patch" block.


const BEGIN_PATCH = "*** Begin Patch";
const END_PATCH = "*** End Patch";
const SECTION = /^\*\*\* (Add|Delete|Update) File:([^\0]+)$/;
const MOVE = /^\*\*\* Move to:([^\0]+)$/;
/** Blanks around a `***` line do not matter. But any other line with a space before it is context. */
const isHeader = (line) => SECTION.test(line.trim()) || /^\*\*\* (?!End of File|Move to:)/.test(line);
/** `first` is the number of the body's first line. */
function readChunks(body, first) {
    const chunks = [];
    for (const [at, text] of body.entries()) {
        let chunk = chunks.at(-1);
        // A blank line before @@ only sets the chunks apart.
        if (text === "" && (!chunk || chunk.endsFile || body[at + 1]?.startsWith("@@")))
            continue;
        if (!chunk || chunk.endsFile || (text.startsWith("@@") && chunk.lines.length > 0)) {
            chunk = { anchors: [], lines: [] };
            chunks.push(chunk);
        }
        const line = (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkLine */ .Hu)(text);
        if (text.trim() === "*** End of File")
            chunk.endsFile = true;
        else if (text.startsWith("@@"))
            chunk.anchors.push(text.replace(/^@@(?: -[\d,]+ \+[\d,]+ @@.*)?/, "").trim());
        else if (line)
            chunk.lines.push(line);
        else
            throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("This line must start with a space, + or -, or with @@. Put one before it.", first + at);
    }
    if (chunks.length === 0 || chunks.some(({ lines }) => lines.length === 0)) {
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("This update has a chunk with no lines. Give the lines to change, or leave it out.", first - 1);
    }
    return chunks;
}
function readSection(header, body, line) {
    const [, kind, name = ""] = SECTION.exec(header.trim()) ?? [];
    const path = name.trim();
    if (kind === "Update") {
        const moveTo = MOVE.exec(body[0]?.trim() ?? "")?.[1]?.trim();
        const skipped = moveTo ? 1 : 0;
        const isPureMove = moveTo && body.length === 1;
        return { kind, path, moveTo, chunks: isPureMove ? [] : readChunks(body.slice(skipped), line + 1 + skipped) };
    }
    if (kind === "Delete") {
        if (body.length > 0)
            throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("No lines may follow *** Delete File. Remove them.", line + 1);
        return { kind, path };
    }
    if (kind === "Add") {
        const stray = body.findIndex((text) => text !== "" && !text.startsWith("+"));
        if (stray >= 0)
            throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("Each line of a new file must start with +. Put one before it.", line + 1 + stray);
        return { kind, path, content: body.map((text) => `${text.slice(1)}\n`).join("") };
    }
    throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("This line must be *** Add File:, *** Update File: or *** Delete File:, with a path.", line);
}
function readSections(text) {
    const lines = text.split(/\r?\n/);
    const begin = lines.findIndex((line) => line.trim() === BEGIN_PATCH);
    const end = lines.findLastIndex((line) => line.trim() === END_PATCH);
    if (end < begin)
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(`The patch is cut off: it has no ${END_PATCH}. Send the whole patch.`, begin + 1);
    const stray = lines.findIndex((line, at) => at > end && (SECTION.test(line) || (0,_read_hunk_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileHeader */ .cU)(lines, at)));
    if (stray >= 0)
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)(`This change stands after ${END_PATCH}. Move it into the patch.`, stray + 1);
    const sections = [];
    for (let at = begin + 1; at < end;) {
        const start = at++;
        if (lines[start]?.trim() === "")
            continue;
        while (at < end && !isHeader(lines[at] ?? ""))
            at++;
        const body = lines.slice(start + 1, at);
        while (body.at(-1) === "")
            body.pop();
        sections.push(readSection(lines[start] ?? "", body, start + 1));
    }
    if (sections.length === 0) {
        throw (0,_hunk_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)("The patch holds no section. Add, update or delete a file in it.", begin + 1);
    }
    return sections;
}


/***/ }),

/***/ 2832:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ hasPlaceholder),
/* harmony export */   p: () => (/* binding */ refusePlaceholders)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1356);
// Comments with which a model stands in for code that it has left out. Written to a file, they would replace that code.



const DOTS = String.raw `(?:\.{3,}|…)`;
const OPENING = String.raw `(?:\/\/+|#+|\{#|\{?\/\*+|<!--|--|;+|%+|\(\*|"""|REM )`;
/** A comment, or words in brackets or between dots. */
const OWN_LINE = new RegExp(String.raw `^(?:${OPENING}|(?=(?:\* )?${DOTS} \w+ \w[\w .…]*$|[[(][\w .…]+ [\w .…]+[\])]$))(.*?)(?:\*\/\}?|-->|\*\)|#\}|""")?$`);
const AFTER_CODE = new RegExp(String.raw `(?:(?:\s\/\/|\s#) *(?=${DOTS})|\{ *\/\* *|> *<!-- *)([^"'\x60]*?)(?:\*\/|-->|$)`);
const CODE = "(?:code|file|function|method|class|component|module|implementation|logic|content|import|test|config(?:uration)?|" +
    "propert(?:y|ie)|field|route|style|script|body|setting|case|handler|step|entr(?:y|ie)|dependenc(?:y|ie)|definition)(?:e?s)?";
const STAYS = "(?:(?:remains?|stays?|is|are) )?(?:unchanged|the same(?: as before)?|as before|as is|as it was|omitted)";
const LEAD = "^(?:(?:keep|all|the|your) )*";
const OLD = `${LEAD}(?:rest|remainder|existing|remaining|previous|original|unchanged|other)`;
const HERE = "(?: (?:go(?:es)? )?here)";
/** What says so by itself. */
const PLAIN = new RegExp([
    `${OLD}(?: \\S+){0,5} ${STAYS}$`,
    `${LEAD}(?:rest|remainder) of(?: \\S+){0,2} ${CODE}${HERE}?$`,
    `${LEAD}(?:existing|remaining|unchanged|previous) code${HERE}?$`,
    `^keep (?:the |all )?existing(?: \\S+)? (?:implementation|logic|code|methods|imports)$`,
    `${OLD}(?: \\S+){0,2} ${CODE}${HERE}$`,
    `^${CODE} (?:(?:remains?|stays?) (?:unchanged|the same)|unchanged|omitted)$`,
    "omitted for brevity$|^same as before$",
].join("|"), "i");
/** What says so before three dots, or after them. */
const BEFORE_DOTS = new RegExp(`${OLD}(?: \\S+){0,3} ${CODE}$`, "i");
const AFTER_DOTS = new RegExp(`\\b(existing|rest|remain(s|ing|der)?|unchanged|same|previous|original|other|omitted|keep|snip|truncated|as before|no changes?|more ${CODE})\\b`, "i");
/** With `isShorter`, lines have gone, so that three dots alone stand for them. */
function isPlaceholder(line, isShorter) {
    const comment = (OWN_LINE.exec(line)?.[1] ?? AFTER_CODE.exec(line)?.[1])?.trim();
    if (!comment)
        return false;
    const words = comment
        .replace(/[[\]()<>*…]|\.{3,}|[-=]{2,}|\.$/g, "")
        .replace(/ +/g, " ")
        .trim();
    const hasDots = /\.{3}|…/.test(comment);
    if (words === "")
        return hasDots && isShorter && OWN_LINE.test(line);
    if (/^[[(<* ]*(\.{3}|…)/.test(comment) && AFTER_DOTS.test(words) && words.split(" ").length <= 12)
        return true;
    return PLAIN.test(words) || (hasDots && BEFORE_DOTS.test(words));
}
const HINT = /\.{3}|…|rest|remain|existing|unchanged|the same|previous|omitted|as before| as is| here/i;
const mayBeOne = (line) => line.length < 300 && HINT.test(line);
const hasPlaceholder = (lines) => lines.some((line) => mayBeOne(line) && isPlaceholder(line.trim(), false));
/** Each one's text, with its offsets. */
function placeholdersIn(text) {
    const found = new Map();
    for (const { 0: line, index } of HINT.test(text) ? text.matchAll(/.+/g) : []) {
        if (!mayBeOne(line) || !isPlaceholder(line.trim(), true))
            continue;
        const offsets = found.get(line.trim()) ?? [];
        offsets.push(index);
        found.set(line.trim(), offsets);
    }
    return found;
}
/**
 * Throws if `text` has such a comment that the old text lacks. That is asked for only if need be, and is undefined if it
 * cannot be had. `textLine` is the line of the plan on which `text` starts.
 */
function refusePlaceholders(text, oldText, textLine) {
    const found = placeholdersIn(text);
    if (found.size === 0)
        return;
    const old = oldText();
    const known = placeholdersIn(old ?? "");
    const isShorter = old === undefined || (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.trimEnd(), "\n") < (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(old.trimEnd(), "\n");
    for (const [line, offsets] of found) {
        const offset = offsets[known.get(line)?.length ?? 0];
        if (offset === undefined || !isPlaceholder(line, isShorter))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", `"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(line)}" stands for code that was left out, and would be written in its place. Give that code, or ` +
            "change only the lines that differ. If the comment is meant, set allow-placeholders: true on a native step.", textLine ? { line: textLine + (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.slice(0, offset), "\n") } : {});
    }
}


/***/ }),

/***/ 1356:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ isWide),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qR: () => (/* binding */ decodeToEdit),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   vN: () => (/* binding */ lineEndOf),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);



/** Loses nothing: `encodeText` gives the same bytes back. */
function decodeText(bytes) {
    const mark = bytes.length % 2 === 0 ? bytes.toString("hex", 0, 2) : "";
    if (mark === "fffe")
        return { text: bytes.toString("utf16le", 2), encoding: "utf16le", hasBom: true };
    if (mark === "feff") {
        return { text: Buffer.from(bytes).swap16().toString("utf16le", 2), encoding: "utf16be", hasBom: true };
    }
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return { text: bytes.toString("latin1"), encoding: "latin1", hasBom: false };
    const hasBom = bytes.toString("hex", 0, 3) === "efbbbf";
    return { text: bytes.toString("utf8", hasBom ? 3 : 0), encoding: "utf8", hasBom };
}
/** In MiB. */
const LARGEST_TO_EDIT = { ascii: 50, other: 32, otherWithCr: 24 };
const isWide = (text) => /[^\0-\xff]/.test(text);
/** An edit holds its file several times over, and one character beyond ASCII can double the size of a string. */
function decodeToEdit(bytes, name, getsWide = false) {
    const kind = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(bytes) && !getsWide ? "ascii" : bytes.includes("\r") ? "otherWithCr" : "other";
    const limit = LARGEST_TO_EDIT[kind];
    if (bytes.length <= limit << 20)
        return decodeText(bytes);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("limit-exceeded", `${name} is over ${limit} MiB, too large to edit. Use a command.`);
}
/** A byte beyond ASCII with the one after it, which `old` has less often. In Shift JIS or GBK, the two are one character. */
function newPairIn(text, old) {
    const spare = new Int32Array(1 << 16);
    const pairAt = (each, at) => (each.charCodeAt(at) << 8) | each.charCodeAt(at + 1);
    for (let at = 0; at < old.length; at++)
        spare[pairAt(old, at)] = (spare[pairAt(old, at)] ?? 0) + 1;
    for (let at = 0; at < text.length; at++) {
        const pair = pairAt(text, at);
        if (pair < 0x8000)
            continue;
        if (!spare[pair])
            return text.slice(at, at + 2).trim();
        spare[pair]--;
    }
    return undefined;
}
/** The new `text` of a file, in the encoding that it had. */
function encodeText(old, text, name, warn) {
    const { encoding, hasBom } = old;
    const foreign = encoding === "latin1" ? /[^\0-\xff]/u.exec(text)?.[0] : undefined;
    if (foreign) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("file-error", `${name} is not UTF-8, so it is written as Latin-1, which has no "${foreign}". Leave that character out, or ` +
            "convert the file first.");
    }
    const added = encoding === "latin1" ? newPairIn(text, old.text) : undefined;
    if (added) {
        warn(`${name} is not UTF-8, so it was edited as Latin-1, and has "${added}" where it had not. In another encoding ` +
            "that may be a broken character. Look at the file, or convert it first.");
    }
    const [mark, as] = [hasBom ? _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .BOM */ .bh : "", encoding === "utf16be" ? "utf16le" : encoding];
    const bytes = Buffer.allocUnsafe(Buffer.byteLength(mark, as) + Buffer.byteLength(text, as));
    bytes.write(text, bytes.write(mark, as), as);
    return encoding === "utf16be" ? bytes.swap16() : bytes;
}
function count(text, part) {
    let found = 0;
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
        found++;
    return found;
}
/** The line end that most of a text's lines have. */
function lineEndOf(text) {
    if (!text.includes("\r"))
        return "\n";
    if (!text.includes("\n"))
        return "\r";
    return 2 * count(text, "\r\n") > count(text, "\n") ? "\r\n" : "\n";
}
/** A last line end closes a line, and does not begin another. */
function splitLines(text) {
    const lines = text.split("\n");
    if (lines.at(-1) === "")
        lines.pop();
    return lines;
}


/***/ }),

/***/ 3503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ OutputBudget)
/* harmony export */ });
/* harmony import */ var _command_capture_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3279);
/* harmony import */ var _command_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5792);
// How much of its steps' output a result keeps.


/** What `read`, `search` and `list` give stays whole up to this much for a run. Past that, only its two ends are kept. */
const MAX_WHOLE = 4 * 1024 * 1024;
/** The ends of thousands of steps would add up too. Past this much, they are short. */
const MAX_ENDS = 8 * 1024 * 1024;
const SHORT_END = 256;
const SLICE = 1024 * 1024;
class OutputBudget {
    secrets;
    #whole = 0;
    #ends = 0;
    constructor(secrets) {
        this.secrets = secrets;
    }
    /** Joins a text that comes in pieces, masked. That is before the cut, which could halve a secret. */
    keep(pieces) {
        const [masked, ends] = [this.secrets.stream(), new _command_capture_js__WEBPACK_IMPORTED_MODULE_0__/* .Capture */ .R(this.#ends < MAX_ENDS ? _command_output_js__WEBPACK_IMPORTED_MODULE_1__/* .KEPT_OF_EACH_END */ .N : SHORT_END)];
        let [whole, size] = ["", this.#whole];
        const add = (text) => {
            size += Buffer.byteLength(text);
            whole = size <= MAX_WHOLE ? whole + text : "";
            ends.add(text);
        };
        for (const piece of pieces) {
            const bytes = Buffer.from(piece);
            for (let at = 0; at < bytes.length; at += SLICE)
                add(masked.write(bytes.subarray(at, at + SLICE)));
        }
        add(masked.end());
        if (size <= MAX_WHOLE)
            this.#whole = size;
        else
            this.#ends += Math.min(size - this.#whole, 2 * _command_output_js__WEBPACK_IMPORTED_MODULE_1__/* .KEPT_OF_EACH_END */ .N);
        return size <= MAX_WHOLE ? whole : ends.toString();
    }
    keepLines(lines) {
        const text = this.keep(lines.map((line) => `${line}\0`));
        return text.split(/\0|\n(?=\[… )|(?<= …\])\n/).slice(0, -1);
    }
    /** For a command that has passed. One that failed keeps its ends. */
    shorten(result) {
        for (const stream of ["stdout", "stderr"]) {
            const text = result[stream] ?? "";
            this.#ends += text.length;
            if (this.#ends < MAX_ENDS || text === "")
                continue;
            const ends = new _command_capture_js__WEBPACK_IMPORTED_MODULE_0__/* .Capture */ .R(SHORT_END);
            ends.add(text);
            result[stream] = ends.toString();
        }
    }
}


/***/ }),

/***/ 1541:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ readGates),
/* harmony export */   Kt: () => (/* binding */ verifiesProjects),
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   R4: () => (/* binding */ withOutline),
/* harmony export */   mM: () => (/* binding */ verifyCommandOf),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _command_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(435);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9294);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8720);
/* harmony import */ var _policy_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8782);
/* harmony import */ var _workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4800);
// What can be held against a plan before any step runs.






/** A result with what is known of its plan, and with the steps that were not begun. */
function withOutline(result, { format, title, steps, warnings }) {
    const rest = steps.slice(result.steps.length).map(_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .notRun */ .nE);
    return { ...result, format, title, steps: [...result.steps, ...rest], warnings: [...warnings, ...result.warnings] };
}
/** The result of a plan of which no step has run. */
const outline = (plan) => withOutline((0,_core_result_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyResult */ .$)("refused"), plan);
/** Tells as much of the plan as had been read. */
function refusal(error, plan) {
    const known = plan ? outline(plan) : { ...(0,_core_result_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyResult */ .$)("refused"), ...(error instanceof _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .PlanError */ .W6 && error.outline) };
    return {
        ...known,
        status: error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UnknownOutcome */ .Bt ? "rollback-incomplete" : "refused",
        error: (0,_core_result_js__WEBPACK_IMPORTED_MODULE_2__/* .reportError */ .N7)(error),
    };
}
const verifiesProjects = (verify) => verify === "auto" || verify === "each-step";
const verifyCommandOf = (verify) => verify === "none" || verifiesProjects(verify) ? undefined : verify;
const modelRequired = (what) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("model-required", `${what} needs a model. Set model to anthropic/<id> or openai/<id>, or write the change as exact steps.`);
/** Refuses a command among the options that bash could not read. */
async function readGates({ verify, fix, checks }) {
    const given = [
        ["verify must be auto, each-step, none or a command.", [verifyCommandOf(verify) ?? []].flat()],
        ["Each line of fix must be a command.", fix],
        ["Each line of checks must be a command.", checks],
    ];
    for (const [rule, commands] of given) {
        for (const command of commands) {
            await (0,_command_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommand */ .UK)(command).catch((error) => {
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-input", `${rule} ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toRunError */ .D7)(error).message}`);
            });
        }
    }
}
async function preflight(plan, options) {
    const { repo, model } = options;
    if (options.repairAttempts > 0 && !model)
        throw modelRequired("repair-attempts");
    await readGates(options);
    const bounds = (0,_workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_5__/* .boundsOf */ .BO)(repo, plan.format);
    for (const [at, step] of plan.steps.entries()) {
        try {
            if (step.action.name === "task" && !model)
                throw modelRequired("A step in prose");
            (0,_policy_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .checkAllowedCommands */ .d)(options.allowedCommands, step.programs ?? []);
            for (const path of step.allowFailure ? [] : (step.paths ?? []))
                if (path)
                    (0,_workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_5__/* .checkSpelling */ .h8)(path, bounds);
        }
        catch (error) {
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toRunError */ .D7)(error).at({ step: at + 1, line: step.line });
        }
    }
}


/***/ }),

/***/ 4650:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ performStep),
  u: () => (/* binding */ scopeIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
// EXTERNAL MODULE: ./src/command/user.ts
var user = __webpack_require__(238);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/policy/commands.ts
var commands = __webpack_require__(8782);
// EXTERNAL MODULE: ./src/verify/projects/index.ts + 9 modules
var projects = __webpack_require__(9652);
// EXTERNAL MODULE: ./src/verify/tree.ts
var tree = __webpack_require__(1885);
// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var visibility = __webpack_require__(2016);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(1360);
// EXTERNAL MODULE: ./src/workspace/files/guard.ts
var guard = __webpack_require__(4800);
// EXTERNAL MODULE: ./src/workspace/files/overlay.ts
var files_overlay = __webpack_require__(125);
// EXTERNAL MODULE: ./src/workspace/files/sparse.ts
var sparse = __webpack_require__(7341);
;// CONCATENATED MODULE: ./src/workspace/files/files.ts
// What a file step sees and does. It writes nothing itself: it collects writes, and reads as if they were made.






const LARGEST = { read: 50 * 1024 * 1024, streamed: 128 * 1024 * 1024 };
/** Every path here, but for the one given to `resolve`, is one that `resolve` has returned or one under it. */
class Files {
    bounds;
    overlay;
    writes = [];
    /** The paths that the step has asked for by name. */
    named = [];
    /** The files that it would have created, had the very same ones not been there. */
    claimed = [];
    constructor(bounds, overlay) {
        this.bounds = bounds;
        this.overlay = overlay;
    }
    /** With `link`, a link at the path's end stands for itself. */
    resolve(typed, end = "target") {
        const path = (0,guard/* resolvePath */.o1)(typed, this.bounds, this.overlay, end === "target");
        this.named.push(path);
        return path;
    }
    /** A path as messages and outputs give it. */
    show(path) {
        return (0,external_node_path_.relative)(this.bounds.cwd, path) || ".";
    }
    find(path) {
        return this.overlay.get(path);
    }
    /** What is there, which must be something. */
    get(path) {
        const node = this.find(path);
        if (node)
            return node;
        throw new errors/* RunError */.e4("file-not-found", `${this.show(path)} does not exist. Check the path, or create it first.`);
    }
    #file(path, limit) {
        const node = this.get(path);
        if (node.kind !== "file") {
            throw new errors/* RunError */.e4("file-not-found", `${this.show(path)} is not a regular file. Give the path of one.`);
        }
        if (node.isAbsent)
            throw (0,sparse/* notCheckedOut */.VS)(this.show(path));
        if ((node.size ?? 0) <= limit)
            return node;
        throw new errors/* RunError */.e4("limit-exceeded", `${this.show(path)} is over ${limit >> 20} MiB, too large for this step. Use a command.`);
    }
    read(path) {
        const node = this.#file(path, LARGEST.read);
        (0,memory/* doneWith */.Z)(node.size ?? 0); // As much, of files that were read before.
        return (0,files_overlay/* bytesOf */.$$)(node);
    }
    chunks(path) {
        return (0,files_overlay/* chunksIn */.ol)(this.#file(path, LARGEST.streamed));
    }
    /** Whether a file is there that can be read. */
    hasContent(path) {
        const node = this.find(path);
        return node?.kind === "file" && !node.isAbsent;
    }
    /** The start of a file of any size. */
    head(path) {
        const node = this.#file(path, Number.POSITIVE_INFINITY);
        const [first] = (0,files_overlay/* chunksIn */.ol)(node);
        return Buffer.from(first?.subarray(0, 65_536) ?? []);
    }
    /** Whether a file with just these bytes is there. */
    holds(path, bytes) {
        return (this.hasContent(path) && (this.find(path)?.size ?? bytes.length) === bytes.length && this.read(path).equals(bytes));
    }
    linkTarget(path) {
        return (0,files_overlay/* linkTargetOf */.p8)(this.get(path));
    }
    names(folder) {
        return this.overlay.names(folder);
    }
    /** `top` and all under it, parents first, for a step that is going to change or copy them. */
    tree(top) {
        const paths = [top];
        for (const path of paths) {
            if (this.get(path).isAbsent)
                throw (0,sparse/* notCheckedOut */.VS)(this.show(path));
            for (const name of this.get(path).kind === "folder" ? this.names(path) : []) {
                if ((0,guard/* isGitName */.M$)(name))
                    throw (0,guard/* inGit */.o_)(this.show(`${path}/${name}`));
                paths.push(`${path}/${name}`);
            }
        }
        return paths;
    }
    makeFolder(path, mode) {
        const { kind, isAbsent } = this.find(path) ?? {};
        if (kind === "folder" && !isAbsent)
            return;
        if (kind && kind !== "folder") {
            throw new errors/* RunError */.e4("file-exists", `${this.show(path)} is a file, where a folder is needed. Delete or move it first.`);
        }
        this.#put({ op: "folder", path, mode }, { kind: "folder", mode });
    }
    /** A file that is there keeps its mode, unless `executable` says otherwise. */
    write(path, content, { executable, mode: given } = {}) {
        const old = this.find(path);
        let mode = given ?? (old?.kind === "file" ? old.mode : undefined);
        if (mode !== undefined && executable !== undefined && executable !== Boolean(mode & 0o100)) {
            mode = executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
        }
        this.#put({ op: "file", path, content, mode, executable, isNew: !old }, { kind: "file", mode, content });
    }
    link(path, target) {
        this.#put({ op: "link", path, target }, { kind: "link", content: target });
    }
    /** One file or link, in place of what may be there. */
    transfer(op, from, path) {
        this.#put({ op, from, path }, this.get(from));
        if (op === "move")
            this.overlay.set(from, null);
    }
    remove(path) {
        if (path === this.bounds.cwd) {
            throw new errors/* RunError */.e4("protected-path", "The working directory itself cannot be deleted or moved. Name what is in it.");
        }
        const paths = this.tree(path);
        this.writes.push({ op: "remove", path, paths });
        for (const each of paths.toReversed())
            this.overlay.set(each, null);
    }
    /** Removes the folders above `path` that have nothing left in them, as git does. */
    removeEmptyAbove(path) {
        const folder = (0,external_node_path_.dirname)(path);
        if (folder === this.bounds.cwd || this.names(folder).length > 0)
            return;
        this.remove(folder);
        this.removeEmptyAbove(folder);
    }
    /** Copies in a file of our own making, from outside the workspace. */
    bringIn(source, path) {
        this.named.push(source);
        this.transfer("copy", source, path);
    }
    #put(write, node) {
        if (write.op !== "folder" && this.find(write.path)?.kind === "folder") {
            throw new errors/* RunError */.e4("file-exists", `${this.show(write.path)} is a folder. Name a file in it, or delete it first.`);
        }
        this.makeFolder((0,external_node_path_.dirname)(write.path));
        this.writes.push(write);
        this.overlay.set(write.path, node);
    }
}

// EXTERNAL MODULE: ./src/workspace/files/writes.ts
var writes = __webpack_require__(7809);
// EXTERNAL MODULE: ./src/engine/output-budget.ts
var output_budget = __webpack_require__(3503);
;// CONCATENATED MODULE: ./src/engine/step-context.ts
// Runs one step. What it can reach is built here, for a transaction, a model's call, a check and a lone call alike.

















const notHere = () => Promise.reject(new errors/* RunError */.e4("internal-error", "This step needs a transaction."));
function contextOf(scope, result, budget, absent) {
    const { options, git, write, runCommand = notHere, verify = notHere, task = notHere, warn } = scope;
    const { repo, sandbox } = options;
    const withFiles = (work) => (0,user/* asUser */.e)(sandbox.user, () => {
        const overlay = scope.overlay ?? new files_overlay/* Overlay */.hJ();
        overlay.absent = absent;
        const files = new Files((0,guard/* boundsOf */.BO)(repo, scope.brief?.format), overlay);
        const value = overlay.attempt(() => work(files));
        if (files.writes.length + files.claimed.length > 0)
            write?.(files);
        return value;
    });
    return {
        withFiles,
        async unignoredFiles(folder) {
            const pathspec = `:(literal)${(0,external_node_path_.relative)(repo.root, folder) || "."}`;
            const paths = await git?.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", pathspec]);
            return [...new Set(paths)].sort().map((path) => (0,external_node_path_.join)(repo.root, path));
        },
        async execute({ cwd = ".", ...execution }) {
            const folder = withFiles((files) => files.resolve(cwd));
            if (withFiles((files) => files.find(folder)?.kind) !== "folder") {
                const remedy = "Check cwd, or make it in an earlier step.";
                throw new errors/* RunError */.e4("file-not-found", `The command's folder ${cwd} does not exist. ${remedy}`);
            }
            const { report, error, ended } = await runCommand({ ...execution, cwd: folder });
            Object.assign(result, report);
            void ended?.then((last) => Object.assign(result, last));
            if (error)
                throw error;
        },
        keep: (pieces) => budget.keep(pieces),
        verify,
        task,
        warn,
    };
}
/** Fills in the step's result. Returns its error, if it failed. */
async function performStep(step, result, scope) {
    const elapsed = (0,duration/* stopwatch */.sX)();
    const { budget = new output_budget/* OutputBudget */.z(scope.options.secrets) } = scope;
    try {
        (0,commands/* checkAllowedCommands */.d)(scope.options.allowedCommands, step.programs ?? []);
        const { repo } = scope.options;
        const absent = step.action.effect === "runs" ? new Map() : await (0,sparse/* absentFiles */.jY)(repo, scope.onIndex ?? (() => repo.git));
        const given = await step.run(contextOf(scope, result, budget, absent));
        const output = Array.isArray(given) ? budget.keepLines(given) : given;
        budget.shorten(result);
        Object.assign(result, { status: "passed" }, output !== undefined && { output });
        return undefined;
    }
    catch (thrown) {
        const error = (0,errors/* toRunError */.D7)(thrown);
        Object.assign(result, { status: "failed", error: { code: error.code, message: error.message } });
        return error;
    }
    finally {
        result.durationMs = elapsed();
    }
}
function dropStaleCaches(checkpoint, { writes }) {
    const { scope, repo } = checkpoint;
    const written = writes.map(({ path }) => scope.pathOf(path));
    for (const path of (0,projects/* staleCachesOf */.OK)(written, (0,tree/* treeAt */.S)(repo.root))) {
        const file = scope.absolute(path);
        if (checkpoint.tracked.has(path) || !(0,disk/* lstatOrNone */.u3)((0,external_node_path_.dirname)(file))?.isDirectory())
            continue;
        checkpoint.cover([file]);
        (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.unlinkSync)(file));
    }
}
/** For a step of a transaction. Its commands write to the log of this name. */
function scopeIn({ options, tracker, commands }, brief, log) {
    const { checkpoint } = tracker;
    return {
        options,
        brief,
        git: checkpoint.git.with({ GIT_INDEX_FILE: checkpoint.runDir.path("index") }),
        onIndex: () => (0,visibility/* onRealIndex */.oh)(checkpoint),
        write(files) {
            (0,writes/* applyWrites */.r)(files.writes, (paths) => checkpoint.cover(paths));
            tracker.noteWrites(files);
            dropStaleCaches(checkpoint, files);
        },
        runCommand(request) {
            tracker.commands.push((0,invocation/* showCommand */.TB)(request.command));
            return commands.run({ ...request, log });
        },
    };
}


/***/ }),

/***/ 8017:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ finalChecks),
/* harmony export */   i: () => (/* binding */ stepChecks)
/* harmony export */ });
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1541);

/** Those of a `verify` step, and those after each step. */
const stepChecks = (command) => ({ tests: command ? { command } : "projects", gates: [] });
/** Those after the last step. */
function finalChecks({ verify, checks }) {
    const command = (0,_preflight_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyCommandOf */ .mM)(verify);
    return { tests: command ? { command } : (0,_preflight_js__WEBPACK_IMPORTED_MODULE_0__/* .verifiesProjects */ .Kt)(verify) ? "projects" : undefined, gates: checks };
}


/***/ }),

/***/ 9732:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z6: () => (/* binding */ check),
  eF: () => (/* binding */ run),
  eg: () => (/* binding */ runStep),
  MX: () => (/* binding */ verify)
});

// UNUSED EXPORTS: begin

// EXTERNAL MODULE: ./src/core/options.ts
var core_options = __webpack_require__(3457);
// EXTERNAL MODULE: ./src/core/process.ts
var core_process = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/secrets.ts
var core_secrets = __webpack_require__(8198);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/core/result.ts
var core_result = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var visibility = __webpack_require__(2016);
// EXTERNAL MODULE: ./src/workspace/files/overlay.ts
var files_overlay = __webpack_require__(125);
// EXTERNAL MODULE: ./src/engine/preflight.ts
var preflight = __webpack_require__(1541);
// EXTERNAL MODULE: ./src/engine/step-context.ts + 1 modules
var step_context = __webpack_require__(4650);
;// CONCATENATED MODULE: ./src/engine/check-plan.ts







/** Tries file steps in memory, from the one at `first` up to a command: what that would do cannot be known. */
async function* tryInMemory(plan, first, { options, onIndex, warn }) {
    const overlay = new files_overlay/* Overlay */.hJ();
    for (const [at, step] of plan.steps.entries()) {
        if (step.action.effect === "runs")
            return;
        if (at < first)
            continue;
        await (0,promises_.setImmediate)();
        if (options.signal.aborted)
            return;
        const result = (0,plan_plan/* notRun */.nE)(step);
        const scope = {
            options,
            onIndex,
            brief: plan,
            overlay,
            warn: (warning) => warn(`Step ${at + 1}: ${warning}`),
        };
        const error = (await (0,step_context/* performStep */.K)(step, result, scope))?.at({ step: at + 1, line: step.line });
        if (error && step.allowFailure)
            result.status = "allowed-failure";
        else if (error)
            result.error = (0,core_result/* reportError */.N7)(error);
        yield [at, { ...result, output: undefined }];
    }
}
async function checkPlan(plan, options) {
    await (0,preflight/* preflight */.Mz)(plan, options);
    const result = (0,preflight/* outline */.rj)(plan);
    const warn = (warning) => void result.warnings.push(warning);
    for await (const [at, step] of tryInMemory(plan, 0, { options, warn })) {
        result.steps[at] = step;
        if (step.status === "failed")
            result.error ??= step.error;
    }
    options.signal.throwIfAborted();
    return { ...result, status: result.error ? "refused" : "dry-run" };
}
/** Within a run: the errors that the file steps from `first` on would have, by their index. */
async function errorsFrom(first, plan, { options, signal, tracker }) {
    const errors = new Map();
    const scope = { options: { ...options, signal }, onIndex: () => (0,visibility/* onRealIndex */.oh)(tracker.checkpoint), warn: () => { } };
    for await (const [at, { status, error }] of tryInMemory(plan, first, scope)) {
        if (status === "failed" && error)
            errors.set(at, error);
    }
    return errors;
}

;// CONCATENATED MODULE: ./src/command/sandbox.ts
const NO_SANDBOX = { gitConfig: [], wrap: (spec) => spec, env: (base) => base, advise: () => [] };

;// CONCATENATED MODULE: ./src/engine/options.ts


const emptyReport = () => ({ calls: [], summary: "", tokens: { input: 0, output: 0 } });
/** The flags that the engine obeys. `resultDir` must be a folder that `prepareResultFolder` has returned. */
const FLAGS = [
    ...["verify", "fix", "checks", "baseline", "repairAttempts"],
    ...["dryRun", "commitMessage", "commitMode", "author", "resultDir"],
    ...["timeout", "commandTimeout", "checkpointBudget", "protectedPaths", "allowedCommands", "maxFiles", "maxBytes"],
];
/** Takes only what the engine knows, so that a caller's token never reaches it. */
function withDefaults(given) {
    const flags = Object.fromEntries(FLAGS.map((key) => [key, given[key] ?? core_options/* FLAG_DEFAULTS */.i9[key]]));
    const { onEvent, commit, publish, appendOnly, exclusive, preinstall, takesIgnored, storeDir, sandbox = NO_SANDBOX, } = given;
    return { ...flags, onEvent, commit, publish, appendOnly, exclusive, preinstall, takesIgnored, storeDir, sandbox };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workspace/checkpoint/run-dir.ts
var run_dir = __webpack_require__(6591);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var git_config = __webpack_require__(8898);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/command/environment.ts
var environment = __webpack_require__(7324);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/command/failure.ts
// Why a command failed, and what to do about it.



const SHELL_NOT_FOUND = /([^\s:]+): (?:command not found|not found|No such file or directory)\s*$/m;
const NO_PROCESS_LEFT = /\b(can(not|'t)|failed to|unable to) (v?fork|(create|spawn) (\w+ ){0,2}thread)|v?fork\S* .*temporarily unavailable|spawn.* EAGAIN|(pthread|uv_thread)_create/i;
const MORE_PROCESSES = "raise the container's --pids-limit, or start fewer at once. Without --init, those that have ended count too";
const START_ERRORS = {
    EAGAIN: `there are too many processes: ${MORE_PROCESSES}`,
    EACCES: "it is not executable. Create it with executable: true, or run chmod +x on it first",
    E2BIG: "its arguments and environment together are past the system's limit. Pass the data in a file",
};
function remedyFor(program) {
    if (program === "$")
        return "That is a prompt: leave it out.";
    if (/\s/.test(program))
        return "A list is one program and its arguments. For several commands, give text.";
    return ("Check its spelling, install it in an earlier step, or use a container image that has it. If it is a script " +
        "that exists, check the interpreter on its first line.");
}
const notFound = (program) => new errors/* RunError */.e4("command-not-found", `The program "${program}" was not found. ${remedyFor(program)}`);
function howItEnded({ exitCode, signal, shell, stdout, stderr }) {
    if (NO_PROCESS_LEFT.test(`${stdout.slice(-2000)}\n${stderr.slice(-4000)}`)) {
        const end = signal ? `was ended by ${signal}` : `exited with ${exitCode}`;
        return `${end}, and could start no more processes or threads: ${MORE_PROCESSES}.`;
    }
    // A shell passes on the SIGKILL of a child as 128 + 9.
    if (signal === "SIGKILL" || exitCode === 137) {
        return (`${signal ? "was ended by" : "exited with 137, which stands for"} SIGKILL. agent-run did not send it, so the ` +
            "likely cause is a lack of memory: raise the container's --memory, or do less at once.");
    }
    if (signal)
        return `was ended by ${signal}.`;
    if (shell && exitCode === 141) {
        return ('exited with 141: a pipe was closed early, as head does, and pipefail counts that. Add "|| true" to the ' +
            "writer.");
    }
    const lackedBash = shell?.endsWith("/sh") && /syntax error|bad substitution|illegal option|not found/i.test(stderr);
    const hint = lackedBash ? " It ran under sh, since there is no bash: keep to POSIX sh, or install bash." : "";
    return `exited with ${exitCode}.${hint}`;
}
function failureOf(command, program, attempt) {
    const { exitCode, startError, stoppedAfterMs, shell, stderr } = attempt;
    const named = `The command "${(0,core_text/* firstLine */.TM)(command)}"`;
    if (stoppedAfterMs) {
        return new errors/* RunError */.e4("timeout", `${named} was stopped after ${(0,duration/* formatDuration */.a3)(stoppedAfterMs)}. Raise the step's timeout or command-timeout; ` +
            "for a server, set background: true.");
    }
    if (exitCode === 0)
        return undefined;
    if (startError === "ENOENT")
        return notFound(program);
    if (startError) {
        return new errors/* RunError */.e4("command-failed", `${named} could not start: ${START_ERRORS[startError] ?? startError}.`);
    }
    const missing = shell && exitCode === 127 ? SHELL_NOT_FOUND.exec(stderr)?.[1] : undefined;
    if (missing && !/^(\[\[|source|declare|shopt|pushd)$/.test(missing))
        return notFound(missing);
    return new errors/* RunError */.e4("command-failed", `${named} ${howItEnded(attempt)}`);
}

;// CONCATENATED MODULE: ./src/command/supervisor.ts
/**
 * Stands between @actions/exec and one command, and gives the command what that library cannot: a process group,
 * another user, a closed input, and an end when agent-run dies. It reports in lines: `started <pid>`,
 * `stdout <base64>`, `stderr <base64>` and `ended <JSON>`. Short lines also keep that library's line splitting linear.
 *
 * This runs in a process of its own, from its own source text: it can use nothing else in this file.
 */
function supervise(load, specFile) {
    const fs = load("node:fs");
    const { program, argv, ...options } = JSON.parse(fs.readFileSync(specFile, "utf8"));
    fs.rmSync(specFile);
    const report = (kind, data) => process.stdout.write(`${kind} ${data}\n`);
    const failToStart = (error) => {
        report("ended", JSON.stringify({ startError: error.code ?? String(error) }));
    };
    // Ctrl-C reaches the terminal's whole group. It is agent-run that decides how the command ends.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
        process.on(signal, () => { });
    let child;
    try {
        const stdio = ["ignore", "pipe", "pipe"];
        child = load("node:child_process").spawn(program, argv.slice(1), {
            ...options,
            argv0: argv[0],
            stdio,
            detached: true,
        });
    }
    catch (error) {
        failToStart(error);
        return;
    }
    const { pid } = child.on("error", failToStart);
    if (pid === undefined)
        return;
    report("started", String(pid));
    const abandon = () => {
        try {
            process.kill(-pid, "SIGKILL");
        }
        finally {
            process.exit();
        }
    };
    process.stdin.on("end", abandon).resume();
    process.stdout.on("error", abandon);
    let exit;
    let isReported = false;
    const isDraining = () => exit !== undefined && !isReported;
    const resume = () => {
        for (const stream of [child.stdout, child.stderr])
            stream?.resume();
    };
    process.stdout.on("drain", resume);
    for (const name of ["stdout", "stderr"]) {
        child[name]?.on("data", (chunk) => {
            if (!report(name, chunk.toString("base64")) && !isDraining())
                child[name]?.pause();
        });
    }
    const end = () => {
        if (!isReported)
            report("ended", JSON.stringify(exit));
        isReported = true;
    };
    child.on("exit", (code, signal) => {
        exit = { exitCode: code ?? undefined, signal: signal ?? undefined };
        resume();
        // A child that it left behind may hold the pipes open for good. Read what is in them, then let the plan go on.
        setTimeout(() => setImmediate(end), 100).unref();
    });
    child.on("close", () => {
        end();
        process.stdout.write("", () => process.exit());
    });
}
const SUPERVISOR_SCRIPT = `(${supervise})(require, process.argv[2]);\n`;

;// CONCATENATED MODULE: ./src/command/launch.ts



function deferred() {
    let resolve = () => { };
    const promise = new Promise((settle) => {
        resolve = settle;
    });
    return { promise, resolve };
}
let launches = 0;
/** Starts a command under the supervisor. `folder` is private, and takes the files that the supervisor reads. */
function launch(spec, folder, onOutput) {
    const script = (0,external_node_path_.join)(folder, "supervisor.cjs");
    const specFile = (0,external_node_path_.join)(folder, `command-${++launches}.json`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if (!(0,external_node_fs_.existsSync)(script))
        (0,external_node_fs_.writeFileSync)(script, SUPERVISOR_SCRIPT);
    (0,external_node_fs_.writeFileSync)(specFile, JSON.stringify(spec), { mode: 0o600 });
    const started = deferred();
    const ended = deferred();
    const stdline = (line) => {
        const kind = line.slice(0, line.indexOf(" "));
        const data = line.slice(kind.length + 1);
        if (kind === "started")
            started.resolve(Number(data));
        else if (kind === "ended")
            ended.resolve(JSON.parse(data));
        else if (kind === "stdout" || kind === "stderr")
            onOutput(kind, Buffer.from(data, "base64"));
    };
    // The first parameter is parsed as a command line, hence the quotes.
    const supervisor = __webpack_require__.e(/* import() */ 955).then(__webpack_require__.bind(__webpack_require__, 1955)).then(({ exec }) => exec(`"${process.execPath}"`, [script, specFile], {
        cwd: "/",
        env: {},
        silent: true,
        ignoreReturnCode: true,
        listeners: { stdline, stderr: (chunk) => onOutput("stderr", chunk) },
    }));
    const close = () => {
        started.resolve(undefined);
        ended.resolve({ signal: "SIGKILL" }); // The supervisor survives all other signals, and reports before it exits.
    };
    return { started: started.promise, ended: ended.promise, closed: supervisor.then(close, close) };
}

// EXTERNAL MODULE: ./src/command/output.ts
var command_output = __webpack_require__(5792);
// EXTERNAL MODULE: ./src/command/processes.ts
var processes = __webpack_require__(6380);
;// CONCATENATED MODULE: ./src/command/runner.ts







function shellArgv(script, env, cwd) {
    const hasBash = (0,environment/* findProgram */.Kp)("bash", env, cwd) !== undefined;
    return hasBash ? ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script] : ["sh", "-e", "-c", script];
}
const SILENT = { stdout: "", stderr: "" };
function reportOf({ exitCode, signal, stdout, stderr }, attempts) {
    return { exitCode, signal, attempts, stdout, stderr };
}
/** Runs the commands of one run, and knows how to end all that they started. */
class CommandRunner {
    options;
    #groups = [];
    #open = [];
    #stops = [];
    #attempts = 0;
    constructor(options) {
        this.options = options;
    }
    /** A command that fails is an outcome. Once the run's signal has aborted, its reason is the error. */
    async run(request) {
        const { signal } = this.options;
        const { run } = await (0,invocation/* readCommand */.UK)(request.command);
        for (let attempts = 1;; attempts++) {
            signal.throwIfAborted();
            const { attempt, later, stop } = await this.#attempt(run, request);
            if (later)
                return { report: reportOf(attempt, attempts), ended: later.then((last) => reportOf(last, attempts)) };
            const failure = failureOf((0,invocation/* showCommand */.TB)(request.command), run[0] ?? "", attempt);
            const error = signal.aborted ? signal.reason : failure;
            if (!error || signal.aborted || attempts > (request.retries ?? 0)) {
                return { report: reportOf(attempt, attempts), error };
            }
            await stop();
            request.onOutput(`${error.message} Trying again in ${(0,duration/* formatDuration */.a3)((0,duration/* backoffMs */.jo)(attempts))}.\n`);
            await (0,duration/* pause */.v7)((0,duration/* backoffMs */.jo)(attempts), signal);
        }
    }
    /** Returns a function that ends what has been started since this call, and nothing older. */
    mark() {
        const from = this.#stops.length;
        return async () => {
            await Promise.all(this.#stops.splice(from).map((stop) => stop()));
        };
    }
    /** Whether anything that a command has started is still there. */
    hasRunning() {
        const { runId, sandbox } = this.options;
        return (0,processes/* membersOf */.lS)({ groups: this.#groups, marker: runId, uid: sandbox.user?.uid }).length > 0;
    }
    /** Ends background commands, and the children and daemons that others left. */
    async endAll() {
        if (this.#open.length === 0)
            return;
        const { runId, sandbox } = this.options;
        await (0,processes/* endProcesses */.Hk)({ groups: this.#groups.splice(0), marker: runId, uid: sandbox.user?.uid });
        // A process that escaped may still hold a pipe.
        const patience = new AbortController();
        await Promise.race([Promise.all(this.#open.splice(0)), (0,duration/* pause */.v7)(1000, patience.signal).catch(() => { })]);
        patience.abort();
    }
    /** `later` is set for a command that goes on in the background. */
    async #attempt(run, { cwd, timeoutMs, background, onOutput, ...request }) {
        const { runId, folder, sandbox, secrets, signal, onGroup } = this.options;
        const marker = `${runId}/${++this.#attempts}/`;
        const env = { ...request.env, PWD: cwd, [processes/* MARKER */.tl]: marker };
        const argv = typeof run === "string" ? shellArgv(run, env, cwd) : run;
        const program = (0,environment/* findProgram */.Kp)(argv[0] ?? "", env, cwd);
        if (!program)
            return { attempt: { ...SILENT, startError: "ENOENT" }, stop: async () => { } };
        const output = { stdout: new command_output/* Output */.k(secrets, onOutput), stderr: new command_output/* Output */.k(secrets, onOutput) };
        const since = (0,processes/* ticksNow */.HU)();
        const spec = sandbox.wrap({ program, argv, cwd, env });
        const { started, ended, closed } = launch(spec, folder, (stream, chunk) => output[stream].write(chunk));
        const shell = typeof run === "string" ? program : undefined;
        const finished = ended.then((exit) => ({ ...exit, shell, stdout: output.stdout.end(), stderr: output.stderr.end() }));
        this.#open.push(closed);
        const pid = await started;
        const groups = pid === undefined ? [] : [(0,processes/* identify */.ls)(pid)];
        for (const group of groups) {
            this.#groups.push(group);
            onGroup?.(group);
        }
        const stop = () => (0,processes/* endProcesses */.Hk)({ groups, marker, uid: sandbox.user?.uid, since });
        this.#stops.push(stop);
        if (background && pid !== undefined)
            return { attempt: SILENT, later: finished, stop };
        const settled = new AbortController();
        const limit = (0,duration/* pause */.v7)(timeoutMs, AbortSignal.any([signal, settled.signal])).catch(() => { });
        const isCutShort = (await Promise.race([finished, limit])) === undefined;
        settled.abort();
        if (isCutShort)
            await stop();
        return { attempt: { ...(await finished), stoppedAfterMs: isCutShort ? timeoutMs : undefined }, stop };
    }
}

;// CONCATENATED MODULE: ./src/command/corepack.ts
// Node's images have Yarn 1, no pnpm, and a corepack that has not been enabled. Small scripts stand in for that.



/** Yarn 1 refuses a project that names a later Yarn, unless the project has that one's file. */
const choosingYarn = (yarn) => `#!/bin/sh
folder=$PWD
while ! grep -qs '^yarnPath:' "$folder/.yarnrc.yml"; do
  if grep -Eqs '"packageManager" *: *"yarn@([2-9]|[1-9][0-9])' "$folder/package.json"; then
    case $(cd / && ${yarn} --version) in 1.*) exec corepack yarn "$@" ;; esac
    break
  fi
  [ -n "$folder" ] || break
  folder=\${folder%/*}
done
exec ${yarn} "$@"
`;
/** Lets the working folder decide between the PATH's Yarn and a later one. */
function withLaterYarn(env, install) {
    const yarn = (0,environment/* findProgram */.Kp)("corepack", env, "/") && (0,environment/* findProgram */.Kp)("yarn", env, "/");
    if (!yarn)
        return env;
    const folders = (env.PATH ?? "").split(external_node_path_.delimiter);
    const at = folders.findIndex((folder) => (0,environment/* findProgram */.Kp)("yarn", { PATH: folder }, "/"));
    return { ...env, PATH: folders.toSpliced(at, 0, install("yarn", choosingYarn((0,invocation/* showCommand */.TB)([yarn])))).join(external_node_path_.delimiter) };
}
/** Provides a missing pnpm or yarn that a command names. Last on the PATH, it gives way to one that is installed later. */
function withManagers(env, command, install) {
    const missing = [...new Set(command.match(/\b(pnpm|yarn)\b/g))].filter((name) => !(0,environment/* findProgram */.Kp)(name, env, "/"));
    if (missing.length === 0 || !(0,environment/* findProgram */.Kp)("corepack", env, "/"))
        return env;
    const folders = missing.map((name) => install(name, `#!/bin/sh\nexec corepack ${name} "$@"\n`));
    return { ...env, PATH: [env.PATH, ...folders].join(external_node_path_.delimiter) };
}

// EXTERNAL MODULE: ./src/command/user.ts
var user = __webpack_require__(238);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/engine/command-env.ts
// The environment of a plan's commands, and the folder outside the workspace that it needs.







const NOBODY = { name: "agent-run", email: "agent-run@localhost" };
/** Who git would commit as. */
function identityIn(config, env) {
    const setting = (key) => config.findLast((entry) => entry.key === key)?.value;
    return {
        name: env.GIT_AUTHOR_NAME || setting("user.name"),
        email: env.GIT_AUTHOR_EMAIL || setting("user.email") || env.EMAIL,
    };
}
class CommandEnv {
    options;
    folder;
    config;
    /** Who commits. */
    identity;
    #user;
    #env;
    #hasFolder = false;
    /** `folder` does not exist yet. `config` is git's, from before the first step. */
    constructor(options, folder, config) {
        this.options = options;
        this.folder = folder;
        this.config = config;
        const { env, commit, author = NOBODY, sandbox } = options;
        const { name = author.name, email = author.email } = identityIn(config, env);
        this.identity = typeof commit === "object" ? commit.committer : { name, email };
        this.#user = sandbox.user;
    }
    /** A folder that commands can write, for as long as the run lasts. */
    scratch() {
        if (!this.#hasFolder)
            (0,external_node_fs_.mkdirSync)(this.folder, { mode: 0o700 });
        if (!this.#hasFolder && this.#user)
            (0,external_node_fs_.chownSync)(this.folder, this.#user.uid, this.#user.gid);
        this.#hasFolder = true;
        return this.folder;
    }
    /** The environment for a command, given as text. */
    for(command) {
        const { env, sandbox } = this.options;
        const install = (name, script) => (0,external_node_path_.dirname)(this.#write(`${name}/${name}`, script, 0o755));
        this.#env ??= withLaterYarn(this.#withGit({ ...sandbox.env((0,repository/* withoutGitLocation */.eF)(env), () => this.scratch()), ...environment/* UNATTENDED */.rM }), install);
        this.#env = withManagers(this.#env, command, install);
        return this.#env;
    }
    /** Adds variables for all later commands, and a folder to the front of their PATH. */
    share(env, bin) {
        const current = this.for("");
        const path = (current.PATH ?? "").split(external_node_path_.delimiter).filter((folder) => folder !== bin);
        this.#env = { ...current, ...env, PATH: [bin, ...path].join(external_node_path_.delimiter) };
    }
    #write(name, text, mode) {
        const file = (0,external_node_path_.join)(this.scratch(), name);
        (0,user/* asUser */.e)(this.#user, () => {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(file, ".."), { recursive: true });
            (0,external_node_fs_.writeFileSync)(file, text, { mode });
        });
        return file;
    }
    /** The identity goes in as the system's config, which has the least weight: one that the plan sets still wins. */
    #withGit(env) {
        const { author, sandbox } = this.options;
        const own = identityIn(this.config, {});
        if (own.name && own.email && sandbox.gitConfig.length === 0)
            return env;
        const { name, email } = author ?? this.identity;
        const system = this.config.filter(({ scope }) => scope === "system").map(({ key, value }) => [key, value]);
        const identity = [
            ["user.name", name],
            ["user.email", email],
        ];
        const file = this.#write("gitconfig", (0,git_config/* formatConfig */.cZ)([...identity, ...system, ...sandbox.gitConfig]), 0o644);
        return { ...env, GIT_CONFIG_SYSTEM: file, GIT_CONFIG_NOSYSTEM: undefined };
    }
}

;// CONCATENATED MODULE: ./src/engine/commands.ts
// Commands as a run needs them: in its environment, with their output shown, logged and advised on.







/** Characters of one command that go to the terminal or the job's log. Its own log has all. */
const MAX_SHOWN = 4 * 1024 * 1024;
const NOT_SHOWN = "\n[… the rest is not shown here. With result-dir, the command's log has all …]\n";
class Commands {
    options;
    setup;
    runner;
    env;
    #checks = 0;
    constructor(options, setup) {
        this.options = options;
        this.setup = setup;
        this.runner = new CommandRunner({ ...setup, runId: setup.id, secrets: options.secrets, sandbox: options.sandbox });
        this.env = new CommandEnv(options, setup.scratch, setup.config);
    }
    /** Does `work` with a home and environments of its own, so that nothing the plan has installed there reaches it. */
    async apart(work) {
        const { env } = this;
        this.env = new CommandEnv(this.options, (0,external_node_path_.join)(env.scratch(), (0,external_node_crypto_.randomUUID)()), this.setup.config);
        return work().finally(() => Object.assign(this, { env }));
    }
    nextCheckLog() {
        return `check-${++this.#checks}`;
    }
    async run({ log, onOutput, ...request }) {
        const { sandbox, commandTimeout } = this.options;
        const command = (0,invocation/* showCommand */.TB)(request.command);
        const append = log ? this.setup.files?.log(log) : undefined;
        const show = (text) => this.setup.emit?.({ type: "output", text });
        let shown = 0;
        const { report, error, ended } = await this.runner.run({
            ...request,
            env: { ...this.env.for(command), ...request.env },
            timeoutMs: request.timeoutMs ?? commandTimeout,
            onOutput: (text) => {
                append?.(text);
                onOutput?.(text);
                if (!log || shown > MAX_SHOWN)
                    return;
                shown += text.length;
                show(shown > MAX_SHOWN ? text + NOT_SHOWN : text);
            },
        });
        const ending = `${(0,core_text/* lastLines */.w$)(report.stdout, 30)}\n${(0,core_text/* lastLines */.w$)(report.stderr, 30)}`.trim();
        if (shown > MAX_SHOWN)
            show(`${ending}\n`);
        const advice = error?.code === "command-failed" ? sandbox.advise(command, ending) : [];
        return {
            report,
            ended,
            error: error && advice.length > 0 ? new errors/* RunError */.e4(error.code, [error.message, ...advice].join(" ")) : error,
        };
    }
}

;// CONCATENATED MODULE: ./src/engine/run-alone.ts
// One step with no transaction around it, and no lock: one that only reads, or a command whose failure is an answer.








/** A command in the background lives on. `onBackground` is handed the function that ends it. */
async function runAlone(step, options, onBackground) {
    const { repo, secrets, signal } = options;
    const commandTimeout = Math.min(options.commandTimeout, options.timeout);
    const [result, warnings] = [(0,plan_plan/* notRun */.nE)(step), []];
    const runCommand = async (request) => {
        const config = await (0,git_config/* readConfig */.Xg)(repo.git);
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "agent-run-"));
        const commands = new Commands({ ...options, commandTimeout }, { id: (0,run_dir/* newRunId */.F)(), folder, scratch: (0,external_node_path_.join)(folder, "scratch"), config, signal });
        const end = () => commands.runner.endAll().then(() => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true }));
        return commands.run(request).finally(() => (request.background ? onBackground(end) : end()));
    };
    await (0,step_context/* performStep */.K)(step, result, { options, git: repo.git, runCommand, warn: (warning) => warnings.push(warning) });
    return secrets.maskAll({ result, warnings });
}

// EXTERNAL MODULE: ./src/verify/findings.ts
var findings = __webpack_require__(3271);
;// CONCATENATED MODULE: ./src/core/events.ts

/** A listener that gets no secret, and whose failure is a warning. */
function guarded(listener, secrets, warn) {
    const tell = async (event) => listener?.(secrets.maskAll(event));
    return (event) => void tell(event).catch((error) => warn(`Progress could not be shown: ${(0,errors/* messageOf */.bD)(error)}`));
}

;// CONCATENATED MODULE: ./src/policy/paths.ts


/** A pattern also covers all under a folder that it names. Letter case does not count, since some disks ignore it. */
async function pathPolicy(patterns) {
    if (patterns.length === 0)
        return () => { };
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23));
    const matcher = (given) => {
        const globs = given.map((pattern) => pattern.replace(/^!?(\.?\/)?|\/$/g, "")).filter(Boolean);
        return picomatch(globs.flatMap((glob) => [glob, `${glob}/**`]), { dot: true, nocase: true });
    };
    const isListed = matcher(patterns.filter((pattern) => !pattern.startsWith("!")));
    const isExcepted = matcher(patterns.filter((pattern) => pattern.startsWith("!")));
    return (paths, subject = "The plan") => {
        const hit = paths.filter((path) => {
            const name = path.replace(/[\r\n\u2028\u2029]/g, "_"); // No glob matches across a line break.
            return isListed(name) && !isExcepted(name);
        });
        if (hit.length === 0)
            return;
        throw new errors/* RunError */.e4("protected-path", `${subject} changes ${(0,core_text/* some */.zN)(hit)}, which protected-paths covers. Leave that to a person, or change ` +
            "protected-paths.");
    };
}

// EXTERNAL MODULE: ./src/verify/projects/index.ts + 9 modules
var projects = __webpack_require__(9652);
;// CONCATENATED MODULE: ./src/core/groups.ts
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item)) ?? [];
        groups.set(keyOf(item), group);
        group.push(item);
    }
    return groups;
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(9482);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/workspace/git/submodules.ts
var submodules = __webpack_require__(2351);
;// CONCATENATED MODULE: ./src/workspace/change/left-out.ts
// What a plan changed on the disk, and no tree of this repository holds.







function emptyFoldersOf({ checkpoint: { scope } }, { differences, touched, files }) {
    const filled = new Set(differences.flatMap(({ path, now }) => (now ? (0,external_node_path_.dirname)(path) : [])));
    const made = differences.filter(({ path, was, now }) => (0,compare/* isFolder */.lQ)(now) && !(0,compare/* isFolder */.lQ)(was) && touched.has(path));
    const emptied = [...new Set(files.flatMap(({ path, after }) => (after ? [] : (0,disk/* foldersAbove */.Zv)(path))))].filter((path) => (0,compare/* isFolder */.lQ)((0,disk/* lstatOrNone */.u3)(scope.absolute(path))) && (0,disk/* namesIfAny */.ip)(scope.absolute(path)).length === 0);
    const submodules = new Set(files.flatMap(({ path, after }) => ((0,objects/* isSubmodule */.Xz)(after) ? path : [])));
    const isEmpty = (path) => !filled.has(path) && !scope.isGits(path) && !submodules.has(path);
    return [...new Set([...made.map(({ path }) => path), ...emptied])].filter(isEmpty);
}
async function leftOutOf(tracker, snapshot) {
    const { checkpoint } = tracker;
    const { tracked, state, repo } = checkpoint;
    const { index, others } = snapshot.visibility;
    const artifactOf = tracker.artifacts();
    const wasUntracked = new Set(state.untracked);
    const holdsSubmodule = (folder) => (0,objects/* isSubmodule */.Xz)(index?.versions.get(folder) ?? tracked.get(folder)?.version);
    const isRepository = (folder) => holdsSubmodule(folder) || ((others.has(`${folder}/`) || wasUntracked.has(`${folder}/`)) && !artifactOf(folder));
    const statuses = new Map();
    /** As `git status` has it there. A nested repository's own commits take nothing into this one. */
    const statusOf = async ({ path, now }, folder) => {
        if (!statuses.has(folder))
            statuses.set(folder, await (0,submodules/* statusIn */.em)(repo, folder));
        const status = statuses.get(folder);
        if (!status)
            return now && "??";
        const code = [path, ...(0,disk/* foldersAbove */.Zv)(path)].map((each) => status.get(each)).find(Boolean);
        return code ?? (holdsSubmodule(folder) ? undefined : "??");
    };
    const ignored = [];
    const inRepositories = [];
    const artifacts = new Set();
    for (const difference of snapshot.unseen) {
        const { path, now } = difference;
        const folder = (0,disk/* foldersAbove */.Zv)(path).find(isRepository);
        const code = folder ? await statusOf(difference, folder) : "!!";
        const artifact = code === "!!" || code === "??" ? artifactOf(path) : undefined;
        if (artifact && !artifact.isOwned && (0,compare/* isLeaf */.xe)(now))
            artifacts.add(artifact.path);
        if (!code || artifact || (0,sources/* isIntact */.kM)(checkpoint, difference))
            continue;
        (!folder || code === "!!" ? ignored : inRepositories).push(difference);
    }
    const nested = groupBy(inRepositories, ({ path }) => (0,disk/* foldersAbove */.Zv)(path).find(isRepository) ?? "");
    const isOurs = (path) => !artifactOf(`${path}/`) && !(0,disk/* foldersAbove */.Zv)(path).some(isRepository);
    return { ignored, nested, artifacts: [...artifacts], emptyFolders: emptyFoldersOf(tracker, snapshot).filter(isOurs) };
}
/** Changes whenever one of these files is written. No tree shows that. */
const stampOf = (files = []) => files.map(({ path, now }) => `${path} ${now?.ctimeMs}`).join("\0");

// EXTERNAL MODULE: ./src/workspace/change/patch.ts
var change_patch = __webpack_require__(5788);
// EXTERNAL MODULE: ./src/workspace/change/snapshot.ts + 1 modules
var change_snapshot = __webpack_require__(7625);
// EXTERNAL MODULE: ./src/workspace/change/tracker.ts + 2 modules
var change_tracker = __webpack_require__(2663);
// EXTERNAL MODULE: ./src/workspace/git/index-file.ts
var index_file = __webpack_require__(5025);
// EXTERNAL MODULE: ./src/workspace/git/merge.ts
var merge = __webpack_require__(106);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(6377);
;// CONCATENATED MODULE: ./src/workspace/change/tree.ts
// From a snapshot to git's trees: the one that the work tree stands for, and the one that a commit of ours would have.






/** A file on top of HEAD: with the plan's change, and without the earlier work that HEAD lacks. */
async function withoutEarlierWork({ checkpoint, earlier, inHead }, change) {
    const { path, before, after } = change;
    const [committed, onto] = [earlier.committed.get(path), inHead.get(path)];
    const work = { path, before: committed, after: before };
    const isCommitted = async () => {
        const merged = await (0,merge/* mergeOnto */.$)(checkpoint, work, onto);
        return !!merged && merged.version === onto;
    };
    // There was none, or the plan has committed it itself.
    const isInHead = committed === before ||
        earlier.lookChanged.has(path) ||
        (onto !== committed && (!committed || (await isCommitted())));
    return isInHead ? { version: after } : (0,merge/* mergeOnto */.$)(checkpoint, change, onto);
}
/** The files that the plan's git commands changed in HEAD, while the work tree has them as they were. */
async function onlyInHead({ checkpoint, snapshot, earlier, inHead, changes }) {
    const paths = (0,objects/* changedPaths */.vl)(earlier.committed, inHead).filter((path) => !changes.has(path) && (!earlier.has(path) || (!inHead.has(path) && checkpoint.tracked.has(path))));
    if (paths.length === 0)
        return new Map();
    const { skipped } = snapshot.visibility.index ?? (await (0,visibility/* listIndex */.VH)((0,visibility/* onRealIndex */.oh)(checkpoint)));
    return new Map(paths.filter((path) => !skipped.has(path)).map((path) => [path, earlier.committed.get(path)]));
}
/** What git commands changed in the index alone, as `git rm --cached`, `--chmod=+x` and `--renormalize` do. */
async function onlyInIndex(sides, staged, workTree) {
    const { checkpoint, snapshot, earlier, inHead, changes } = sides;
    const { git, repo, state, tracked } = checkpoint;
    const { head, touched, visibility } = snapshot;
    const versions = new Map();
    // After a reset to an older commit the index only follows that, and the work tree has what is to be committed anew.
    if (staged.length === 0 || (head !== state.head && (await (0,objects/* isAncestor */.QX)(git, head, state.head))))
        return versions;
    const entries = (0,index_file/* readIndexFile */.f)((0,external_node_path_.join)(repo.gitDir, "index"), repo.hashSize);
    for (const path of staged) {
        const [entry, change] = [visibility.index?.versions.get(path), changes.get(path)];
        if (!change && touched.has(path))
            continue;
        const onDisk = change ? change.after : tracked.get(path)?.version;
        // A new entry with no file is a change, unless its file was there and the plan has deleted it since.
        const isNews = entry ? !earlier.has(path) && (onDisk || entries.get(path)?.hasStat === false) : onDisk;
        const seen = (workTree.has(path) ? workTree : inHead).get(path);
        if (!change && isNews)
            versions.set(path, entry);
        else if ((0,objects/* isRegular */.$W)(entry) && (0,objects/* isRegular */.$W)(onDisk) && (0,objects/* isRegular */.$W)(seen)) {
            const modeBefore = (0,objects/* modeOf */.VV)(change ? (change.before ?? "100644") : onDisk);
            const isNewMode = ![onDisk, earlier.staged.get(path) ?? onDisk].map(objects/* modeOf */.VV).includes((0,objects/* modeOf */.VV)(entry));
            if (isNewMode && (0,objects/* modeOf */.VV)(onDisk) === modeBefore)
                versions.set(path, `${(0,objects/* modeOf */.VV)(entry)} ${(0,objects/* oidOf */._f)(seen)}`);
        }
    }
    return versions;
}
/** To be called while the workspace is as the snapshot has it. */
async function treeStateOf(tracker, snapshot) {
    const { checkpoint, claimed } = tracker;
    const { git, repo, state, tracked } = checkpoint;
    const { head, files, visibility } = snapshot;
    const earlier = await tracker.earlierWork();
    const inHead = head === state.head ? earlier.committed : await (0,objects/* listTree */.nT)(git, head);
    const changes = new Map(files.map((change) => [change.path, change]));
    const sides = { checkpoint, snapshot, earlier, inHead, changes };
    const workTree = await onlyInHead(sides);
    const inseparable = new Set();
    for (const change of files) {
        const merged = claimed.has(change.path) ? { version: change.after } : await withoutEarlierWork(sides, change);
        if (!merged)
            inseparable.add(change.path);
        workTree.set(change.path, merged ? merged.version : change.after);
    }
    const { index } = visibility;
    const staged = index ? (0,objects/* changedPaths */.vl)(earlier.staged, index.versions) : [];
    const inIndex = await onlyInIndex(sides, staged, workTree);
    // A sparse checkout stands for the files that it leaves out.
    for (const [path, version] of inIndex)
        if (index?.skipped.has(path))
            workTree.set(path, version);
    // These are no change on the disk, but git stores them anew: under new attributes, or for the first time.
    const isFile = (path) => (0,objects/* isRegular */.$W)(tracked.get(path)?.version) && !index?.skipped.has(path);
    const anew = [
        ...[...inIndex.keys()].filter((path) => (0,objects/* isRegular */.$W)(inIndex.get(path)) && isFile(path) && !earlier.has(path)),
        ...[...claimed].filter((path) => earlier.paths.has(path)),
    ].filter((path) => !changes.has(path));
    const seeds = anew.map((path) => [path, inIndex.get(path) ?? tracked.get(path)?.version]);
    for (const [path, version] of await (0,scratch_index/* storeFiles */.Tr)(checkpoint, repo.root, anew, seeds))
        workTree.set(path, version);
    const toCommit = new Map([...workTree, ...inIndex]);
    return { snapshot, inHead, tree: await (0,scratch_index/* writeTree */.WM)(checkpoint, workTree, head), toCommit, staged, inseparable };
}
/** The paths that the plan has staged, and that no commit of ours takes. */
function leftStaged({ staged, toCommit, inHead, snapshot }) {
    const gone = new Set(snapshot.differences.flatMap(({ path, now }) => (now ? [] : path)));
    const isLeft = (path) => snapshot.visibility.index?.versions.get(path) !== inHead.get(path);
    return staged.filter((path) => !toCommit.has(path) && !gone.has(path) && isLeft(path));
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/checkpoint.ts + 1 modules
var checkpoint_checkpoint = __webpack_require__(4509);
// EXTERNAL MODULE: ./src/workspace/checkpoint/take.ts + 2 modules
var take = __webpack_require__(5082);
;// CONCATENATED MODULE: ./src/workspace/change/moved-untracked.ts
// Files that were never committed, and that came into a change only because their folder was moved or copied.




/** The last name of each path that the plan gives to a program which copies or moves. */
function namesCopiedBy(commands) {
    const words = commands.flatMap((text) => text.match(/\b(cp|mv|rsync|tar) [^;&|\n]*/g) ?? []).join(" ");
    return new Set(words.split(/[\s'"()]+/).map((word) => external_node_path_.posix.basename(word.replace(/\/[.*]$/, ""))));
}
/**
 * Commands do not tell what they copy. A new file is taken for a namesake's copy if a command such as `cp` names a
 * folder above that one, or if most of that folder's committed files have got namesakes in the same place.
 */
function guessSources({ checkpoint: { manifest, scope }, commands }, added, committed, isPrivate) {
    const named = namesCopiedBy(commands);
    const mirrors = new Map();
    const isMirror = (from, to) => {
        const key = `${from}\0${to}`;
        if (!mirrors.has(key)) {
            const files = committed.filter((path) => path.startsWith(from));
            mirrors.set(key, files.filter((path) => added.has(to + path.slice(from.length))).length * 2 > files.length);
        }
        return !!mirrors.get(key);
    };
    const withCommitted = new Set(["", ...committed.flatMap(disk/* foldersAbove */.Zv)]);
    const isCopy = (source, path) => ["", ...(0,disk/* foldersAbove */.Zv)(source)].some((folder) => {
        const rest = folder ? source.slice(folder.length + 1) : source;
        if (!`/${path}`.endsWith(`/${rest}`))
            return false;
        const [from, to] = [source.slice(0, -rest.length), path.slice(0, -rest.length)];
        return (!!folder && named.has(external_node_path_.posix.basename(folder))) || (withCommitted.has(folder) && isMirror(from, to));
    });
    const namesakes = groupBy(added, (path) => external_node_path_.posix.basename(path));
    const sources = new Map();
    for (const [source, entry] of manifest) {
        const name = external_node_path_.posix.basename(source);
        if (!namesakes.has(name) || named.has(name) || !(0,compare/* isLeaf */.xe)(entry) || scope.isGits(source) || !isPrivate(source))
            continue;
        for (const path of namesakes.get(name) ?? []) {
            const now = (0,disk/* lstatOrNone */.u3)(scope.absolute(path));
            const isMoved = now?.ino === entry.ino && now.mtimeMs === entry.mtimeMs;
            if (isMoved || isCopy(source, path))
                sources.set(path, source);
        }
    }
    return sources;
}
/** The first path of each such file among `changes`, by its new one. */
async function movedUntracked(tracker, changes) {
    const { checkpoint, written, created, origins, commands } = tracker;
    const [{ committed }, artifactOf] = [await tracker.earlierWork(), tracker.artifacts()];
    // What a build has written again in this run is the plan's own.
    const isRebuilt = (path) => {
        const [was, now] = [checkpoint.manifest.get(path), (0,disk/* lstatOrNone */.u3)(checkpoint.scope.absolute(path))];
        const isNamed = commands.some((text) => text.includes(external_node_path_.posix.basename(path)));
        return !!was && !!now && now.mtimeMs !== was.mtimeMs && !written.has(path) && !isNamed;
    };
    const isPrivate = (path) => !committed.has(path) && !artifactOf(path) && !isRebuilt(path);
    const present = changes.filter(({ after }) => after);
    const added = new Set(present.flatMap(({ path, before }) => (before || origins.has(path) || created.has(path) ? [] : path)));
    const moved = commands.length > 0 && added.size > 0
        ? guessSources(tracker, added, [...committed.keys()], isPrivate)
        : new Map();
    for (const { path } of present) {
        const origin = origins.get(path);
        if (origin && isPrivate(origin))
            moved.set(path, origin);
    }
    return moved;
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var checkpoint_moved = __webpack_require__(4583);
;// CONCATENATED MODULE: ./src/engine/commit/plan-commits.ts
// What each commit of ours is to hold, and its message.







async function noteStep(tracker, state, title) {
    const { head, files, differences } = state.snapshot;
    const earlier = await tracker.earlierWork();
    const moved = new Set([
        ...[...(0,checkpoint_moved/* movesAmong */.X)(differences)].flatMap(([to, from]) => earlier.has(from) && !earlier.committed.has(from) ? to : []),
        ...(await movedUntracked(tracker, files)).keys(),
    ]);
    const tree = state.staged.length > 0 ? await (0,scratch_index/* writeTree */.WM)(tracker.checkpoint, state.toCommit, head) : state.tree;
    return { title, head, tree, moved, inseparable: state.inseparable };
}
const untitled = (paths) => (0,core_text/* shorten */.ml)(`agent-run: update ${(0,core_text/* some */.zN)(paths, 3)}`.replace(/\s/g, " "), 120);
/** A step's change, less the new files that the end of the run shows to be no part of it: ignored, or earlier work. */
async function withHindsight({ checkpoint }, step, last) {
    const present = new Set(last.snapshot.differences.flatMap(({ path, now }) => ((0,compare/* isLeaf */.xe)(now) ? path : [])));
    const isDropped = ({ path, before }) => !before && !last.toCommit.has(path) && (present.has(path) || step.moved.has(path));
    const changes = await (0,objects/* diffTrees */.j_)(checkpoint.git, step.head, step.tree);
    return new Map(changes.filter((change) => !isDropped(change)).map(({ path, after }) => [path, after]));
}
async function* planCommits({ options, tracker }, last, history) {
    const { brief, steps, isRepaired } = history;
    const { commitMessage, commitMode } = options;
    const whole = (paths) => (0,plan_plan/* withAuthors */.NZ)(commitMessage || `${brief.title ?? untitled(paths)}\n\n${brief.description ?? ""}`, brief.authors);
    // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
    for (const step of steps.filter(({ head }) => head === last.snapshot.head)) {
        const message = (paths) => step.title?.trim() || commitMessage || untitled(paths);
        yield { ...step, toCommit: await withHindsight(tracker, step, last), message };
    }
    const isRepair = isRepaired && commitMode === "per-step";
    yield { ...last, message: isRepair ? () => "agent-run: fix the failed verification" : whole };
}

// EXTERNAL MODULE: ./src/workspace/git/secret-search.ts
var secret_search = __webpack_require__(9789);
// EXTERNAL MODULE: ./src/policy/size.ts
var size = __webpack_require__(8385);
;// CONCATENATED MODULE: ./src/policy/audit.ts
// Holds changes and commits to the policy, from git's objects alone.





const secretIn = (where) => new errors/* RunError */.e4("secret-in-change", `A secret is in ${where}, so nothing was pushed. Keep it out of the change, and replace it if others could ` +
    "have read it.");
const nameOf = ({ subject }) => `The commit "${(0,core_text/* firstLine */.TM)(subject)}"`;
async function refuseSecrets(git, changes, { search }) {
    const found = search ? await (0,secret_search/* withSecrets */.a)(git, changes, search) : [];
    if (found.length > 0)
        throw secretIn((0,core_text/* some */.zN)(found.map(({ path }) => path)));
}
/** Each by itself, since a later commit can hide what an earlier one did, and a push sends both. */
async function auditCommits(git, commits, policy) {
    const { checkPaths, search } = policy;
    for (const commit of commits) {
        const changes = await (0,objects/* changesOf */.fs)(git, commit);
        const [paths, versions] = [changes.map(({ path }) => path), changes.map(({ after }) => after)];
        checkPaths(paths, nameOf(commit));
        const sizeOf = await (0,objects/* blobSizes */.Iv)(git, versions);
        const files = changes.map(({ path, after }) => ({ path, size: sizeOf(after) }));
        (0,size/* checkSize */.C)(policy, files, nameOf(commit));
        if (search?.secrets.holds(await git.text(["cat-file", "commit", commit.sha])))
            throw secretIn("a commit's message");
        await refuseSecrets(git, changes, policy);
    }
}

// EXTERNAL MODULE: ./src/workspace/git/git.ts
var git_git = __webpack_require__(430);
;// CONCATENATED MODULE: ./src/workspace/change/commit.ts
// Commits the plan's change, and leaves earlier work staged or unstaged as it was.









const IN_PROGRESS = {
    MERGE_HEAD: "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
};
function refuseUnfinished({ repo }) {
    for (const [name, what] of Object.entries(IN_PROGRESS)) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(repo.gitDir, name)))
            continue;
        throw new errors/* RunError */.e4("uncommitted-changes", `A ${what} is in progress, and a commit would become a part of it. Finish or abort the ${what} first.`);
    }
}
const cannotSeparate = (path) => new errors/* RunError */.e4("uncommitted-changes", `The plan's change to ${path} cannot be separated from the uncommitted work that was there before. ` +
    "Commit or stash that work first.");
function withIdentity(git, author, committer) {
    return git.with({
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: committer.name,
        GIT_COMMITTER_EMAIL: committer.email,
    });
}
/** Writes commits on top of HEAD, with nothing pointing to them yet, and returns the last. `git` has the identity. */
async function writeCommits(checkpoint, git, { inHead, snapshot: { head } }, planned) {
    const versionIn = (versions, path) => (versions.has(path) ? versions : inHead).get(path);
    let tip = head;
    let applied = new Map();
    for await (const { toCommit, inseparable, message } of planned) {
        for (const path of inseparable)
            if (toCommit.has(path))
                throw cannotSeparate(path);
        const paths = [...new Set([...toCommit.keys(), ...applied.keys()])].filter((path) => versionIn(toCommit, path) !== versionIn(applied, path));
        if (paths.length === 0)
            continue;
        refuseUnfinished(checkpoint);
        const tree = await (0,scratch_index/* writeTree */.WM)(checkpoint, toCommit, head);
        const input = `${message(paths.sort()).trim()}\n`;
        tip = await git.text(["commit-tree", "--no-gpg-sign", ...(tip ? ["-p", tip] : []), tree], { input });
        applied = toCommit;
    }
    return tip;
}
/** What the user's index needs, so that it shows the same earlier work on top of our commits. */
async function entriesAfterCommit(tracker, { toCommit, snapshot }) {
    const earlier = await tracker.earlierWork();
    const entries = new Map([...toCommit].filter(([path]) => !earlier.has(path)));
    const mixed = snapshot.files.filter(({ path }) => earlier.has(path));
    const index = mixed.length > 0 ? await (0,visibility/* listIndex */.VH)((0,visibility/* onRealIndex */.oh)(tracker.checkpoint)) : undefined;
    for (const change of mixed) {
        const merged = await (0,merge/* mergeOnto */.$)(tracker.checkpoint, change, index?.versions.get(change.path));
        if (!merged)
            throw cannotSeparate(change.path);
        entries.set(change.path, merged.version);
    }
    return entries;
}
/** The same commit with a trailer in its message. A signature would no longer hold, so it goes. */
async function addTrailer(git, commit, trailer) {
    const text = await git.text(["cat-file", "commit", commit]);
    const end = `${text}\n`.indexOf("\n\n");
    const header = text.slice(0, end).replace(/\ngpgsig.*(\n .*)*/g, "");
    const input = `${header}\n\n${(0,objects/* withTrailer */.qI)(text.slice(end + 2), trailer)}`;
    return git.text(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
}
/** Moves HEAD, with its branch, from `head` to `tip`, and sets these entries of the index. */
async function moveHead(checkpoint, head, tip, entries) {
    const { repo, hashSize, scope } = checkpoint;
    const branch = (await repo.git.lookUp(["symbolic-ref", "--quiet", "HEAD"])) ?? "HEAD";
    const written = [
        ...["HEAD", "index", "logs/HEAD"].map((name) => (0,external_node_path_.join)(repo.gitDir, name)),
        ...(branch === "HEAD" ? [] : [branch, `logs/${branch}`]).map((name) => (0,external_node_path_.join)(repo.commonDir, name)),
    ];
    checkpoint.coverWithLocks(written);
    const git = (0,visibility/* toRealIndex */.sR)(checkpoint);
    const { skipped, assumed } = await (0,visibility/* listIndex */.VH)(git);
    await (0,scratch_index/* setEntries */.vT)({ git, hashSize }, entries);
    // A new entry has lost the flag that hid earlier work on its file, or that left it out of a sparse checkout.
    const keepsFlag = (path) => checkpoint.existed(path) || !(0,external_node_fs_.existsSync)(scope.absolute(path));
    for (const [flag, paths] of [
        ["--skip-worktree", skipped],
        ["--assume-unchanged", assumed],
    ]) {
        const flagged = [...paths].filter((path) => entries.get(path) && keepsFlag(path));
        if (flagged.length > 0)
            await git.bytes(["update-index", flag, "-z", "--stdin"], { input: (0,git_git/* terminated */.CE)(flagged) });
    }
    await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    const { ok, stderr } = await (0,repository/* updateRef */.du)(repo, "-m", "agent-run: commit", "HEAD", tip, head ?? "");
    if (!ok)
        throw (0,git_git/* gitError */.N7)(["update-ref"], stderr);
}

;// CONCATENATED MODULE: ./src/engine/commit/commit.ts
// Writes a run's commits, and checks the plan's own. Nothing points to ours yet.









/** A plan that moves or copies a folder cannot have meant somebody's notes or keys in it. */
async function refuseMovedUntracked(tracker, changes) {
    const moved = await movedUntracked(tracker, changes);
    if (moved.size === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan moves or copies a folder with ${(0,core_text/* some */.zN)(moved.values())} in it, which was never committed and now would ` +
        "be. Commit that first, take it out of the folder, or delete the copy in the plan.");
}
/** Only `git add --force` stages an ignored file, so the plan means it to be committed. */
async function refuseForced({ checkpoint }, last) {
    const forced = await (0,visibility/* ignoredAmong */.rO)(checkpoint.git, leftStaged(last).filter((path) => !checkpoint.tracked.has(path)));
    if (forced.size === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan adds ${(0,core_text/* some */.zN)(forced)} by force: build artifacts, or ignored files that were there before the plan. ` +
        "Commit those yourself, or let the plan write them anew.");
}
async function refusePruned(git, commits) {
    for (const commit of commits) {
        const versions = (await (0,objects/* changesOf */.fs)(git, commit)).map(({ after }) => after);
        if ((await (0,objects/* prunedAmong */.F5)(git, versions)).size === 0)
            continue;
        throw new errors/* RunError */.e4("git-error", "A step or a check has pruned git's objects, and the change's with them. Leave that out.");
    }
}
async function refuseStrays(tracker, commit, changes) {
    const [earlier, artifactOf] = [await tracker.earlierWork(), tracker.artifacts()];
    const strays = changes.filter(({ path, before }) => earlier.has(path) || (!before && artifactOf(path)));
    if (strays.length === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `${nameOf(commit)} holds ${(0,core_text/* some */.zN)(strays.map(({ path }) => path))}: build artifacts, or work that was there before ` +
        "the plan. Name the files to add instead of git add -A, or leave the commit to agent-run.");
}
async function commitChange(run, last, history) {
    const { options, tracker, policy, signal } = run;
    const { commit, publish, appendOnly } = options;
    const { checkpoint } = tracker;
    const git = checkpoint.git.with({}, { signal });
    const [base, head] = [checkpoint.state.head, last.snapshot.head];
    if (appendOnly && head !== base && !(await (0,objects/* isAncestor */.QX)(git, base, head))) {
        throw new errors/* RunError */.e4("push-rejected", "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
            "commit. Make new commits on top of it instead.");
    }
    const known = [base, ...(appendOnly?.published ?? [])];
    const own = head && head !== base ? await (0,objects/* commitsBetween */.$q)(git, known, head) : [];
    await auditCommits(git, own, policy);
    if (!commit)
        return { tip: head, commits: own };
    await refuseForced(tracker, last);
    await refuseMovedUntracked(tracker, last.snapshot.files);
    for (const each of own) {
        const changes = await (0,objects/* changesOf */.fs)(git, each);
        await refuseMovedUntracked(tracker, changes);
        if (publish)
            await refuseStrays(tracker, each, changes);
    }
    const [committer, trailer] = [run.commands.env.identity, commit !== true && commit.trailer];
    const planned = planCommits(run, last, history);
    let tip = await writeCommits(checkpoint, withIdentity(git, options.author ?? committer, committer), last, planned);
    if (!tip || tip === base)
        return { tip, commits: [] };
    const entries = tip === head ? new Map() : await entriesAfterCommit(tracker, last);
    if (trailer && tip === head && own.length === 0) {
        // After a fast-forward the last commit is somebody else's. The trailer needs one of ours, which changes nothing.
        const input = `${history.brief.title ?? "agent-run: fast-forward"}\n`;
        const args = ["commit-tree", "--no-gpg-sign", "-p", tip, `${tip}^{tree}`];
        tip = await withIdentity(git, committer, committer).text(args, { input });
    }
    const final = trailer ? await addTrailer(git, tip, trailer) : tip;
    const commits = await (0,objects/* commitsBetween */.$q)(git, known, final);
    if (checkpoint.state.isWhole)
        await refusePruned(git, commits.slice(own.length));
    await auditCommits(git, commits.slice(own.length), policy);
    return {
        tip: final,
        commits,
        moveHead: final === head ? undefined : () => moveHead(checkpoint, head, final, entries),
    };
}

;// CONCATENATED MODULE: ./src/engine/commit/promise.ts
// The promise: what lands is all that the plan changed, and a verdict is about the very tree that lands.





const MAX_UNTESTED = 100;
/** A verdict with its tree. Gates that ran alone can lower an `earlier` verdict, and leave it about its own tree. */
function testedBy({ state, checks, verification }, earlier) {
    if (!earlier || checks.tests || verification.status === "failed") {
        return { state, checks, verification: { ...verification, tree: state.tree } };
    }
    const { status, tree, checks: ran } = earlier.verification;
    const isLowered = status === "passed" && verification.status === "known-failures";
    const merged = {
        ...(isLowered ? verification : earlier.verification),
        tree,
        checks: [...ran, ...verification.checks],
    };
    return { ...earlier, verification: merged };
}
function incomplete(cause, remedy) {
    return new errors/* RunError */.e4("incomplete-change", `${cause}, and the rest of the plan is not committed without it. ${remedy}`);
}
/** A commit can point into another repository, and can hold nothing of it. */
async function refuseIncomplete({ repo, git }, { leftOut }, last) {
    if (leftOut.nested.size > 0) {
        throw incomplete(`The change inside ${(0,core_text/* some */.zN)(leftOut.nested.keys())} belongs to another repository`, "Make it there first, and let this plan move the submodule. If the folder is new, remove its .git.");
    }
    for (const { path, before, after } of last?.changes ?? []) {
        if (!last || !(0,objects/* isSubmodule */.Xz)(after))
            continue;
        if (!(0,objects/* isSubmodule */.Xz)(before) && !(await (0,submodules/* submodulePathsIn */.yk)(git, last.tree)).has(path)) {
            throw incomplete(`${path} is a repository that .gitmodules does not list`, "Use git submodule add, or remove its .git.");
        }
        if (await (0,submodules/* isUnpublished */.e_)(repo, path, (0,objects/* oidOf */._f)(after))) {
            throw incomplete(`The submodule ${path} is at a commit that its remote lacks`, "Push that commit there first.");
        }
    }
}
/** The submodules and nested repositories that were written after the checks. */
function nestedSince({ leftOut: { nested: seen } }, { leftOut: { nested } }) {
    const folders = new Set([...seen.keys(), ...nested.keys()]);
    return [...folders].filter((folder) => stampOf(seen.get(folder)) !== stampOf(nested.get(folder)));
}
/** Whether the projects' own checks have seen all that the workspace now has. */
const hasSeen = (tested, now) => !!tested &&
    tested.checks.tests === "projects" &&
    tested.state.tree === now.tree &&
    nestedSince(tested.state, now).length === 0 &&
    stampOf(tested.state.leftOut.ignored) === stampOf(now.leftOut.ignored);
/**
 * Compares what the plan changed, the tree that was tested and the tree of the last commit. Throws if a part of the
 * change cannot be committed. Returns the verdict, as far as it holds for what the run ends with.
 */
async function holdPromise({ options, tracker: { checkpoint }, warn }, planned, tested, last) {
    const differing = async (from, to) => (await (0,objects/* diffTrees */.j_)(checkpoint.git, from, to)).map(({ path }) => path);
    if (options.commit)
        await refuseIncomplete(checkpoint, planned, last);
    const final = last?.tree ?? planned.tree;
    const untested = tested
        ? [...(await differing(tested.state.tree, final)), ...nestedSince(tested.state, planned)]
        : [];
    if (tested && untested.length > 0) {
        const what = last ? "The last commit" : "The workspace";
        warn(`${what} differs from what the checks ran on in ${(0,core_text/* some */.zN)(untested)}, so their verdict does not hold for it.`);
        return { ...tested.verification, status: "unverified", untested: untested.slice(0, MAX_UNTESTED) };
    }
    const onlyInGit = options.commit ? await differing(planned.tree, final) : [];
    if (onlyInGit.length > 0)
        warn(`The plan changed ${(0,core_text/* some */.zN)(onlyInGit)} in git alone, so the work tree differs from the commit there.`);
    return tested?.verification;
}

// EXTERNAL MODULE: ./src/workspace/change/as-checked-out.ts
var as_checked_out = __webpack_require__(8269);
;// CONCATENATED MODULE: ./src/workspace/change/checkout-view.ts
// Where a work tree differs from a checkout of its own tree, although git calls the two the same.





/** Earlier work in submodules, and in files that git has been told to skip. */
async function hiddenEarlierWork({ checkpoint }, snapshot) {
    const { repo, tracked, scope } = checkpoint;
    const [changes, written] = [
        new Map(snapshot.files.map((each) => [each.path, each])),
        new Set(snapshot.differences.map(({ path }) => path)),
    ];
    const found = [];
    const skipped = [];
    for (const [path, entry] of tracked) {
        for (const [inner, code] of (entry.isSubmodule && (await (0,submodules/* statusIn */.em)(repo, path))) || []) {
            if (code !== "!!" && !written.has(inner))
                found.push(inner);
        }
        if (entry.isSkipped && (0,disk/* lstatOrNone */.u3)(scope.absolute(path))?.isFile())
            skipped.push([path, entry.version]);
    }
    const paths = skipped.map(([path]) => path);
    const onDisk = await (0,scratch_index/* storeFiles */.Tr)(checkpoint, repo.root, paths, skipped);
    const wasChanged = ([path, version]) => (changes.get(path)?.before ?? onDisk.get(path)) !== version;
    return [...found, ...skipped.filter(wasChanged).map(([path]) => path)];
}
/** The changed files that a checkout would write with other bytes than they have, by line ends or filters. */
async function changedByCheckout(tracker, { tree }) {
    const { checkpoint } = tracker;
    const { git, state, scope } = checkpoint;
    const earlier = await tracker.earlierWork();
    const paths = (await (0,objects/* diffTrees */.j_)(git, state.head, tree)).flatMap(({ path, after }) => (0,objects/* isRegular */.$W)(after) && !earlier.has(path) && !checkpoint.tracked.get(path)?.isSkipped ? path : []);
    const names = await (0,as_checked_out/* namesInCheckout */.Mp)(checkpoint, tree, paths);
    return paths.filter((path, at) => new Set([names[at], (0,as_checked_out/* nameOfFile */.Ri)(checkpoint, scope.absolute(path))].filter(Boolean)).size > 1);
}

;// CONCATENATED MODULE: ./src/engine/commit/warnings.ts
// Names what the plan did or the checks could see, and a fresh checkout will not have.






/** The ignored files that the plan wrote. Without checks, only those count that it can hardly have meant as output. */
async function ignoredFiles({ tracker }, { snapshot, leftOut }, isTested) {
    const { checkpoint, written, claimed } = tracker;
    const moves = (0,checkpoint_moved/* movesAmong */.X)(snapshot.differences);
    const isMeant = (path) => written.has(path) || checkpoint.tracked.has(moves.get(path) ?? "");
    const present = leftOut.ignored.flatMap(({ path, now }) => (now ? path : []));
    const earlier = claimed.size > 0 ? await tracker.earlierWork() : undefined;
    const isKnown = (path) => !!earlier?.paths.has(path) || checkpoint.tracked.has(path);
    const isOnDisk = (path) => (0,disk/* lstatOrNone */.u3)(checkpoint.scope.absolute(path))?.isDirectory() === false;
    return [
        ...present.filter(isMeant),
        ...(0,compare/* outermostNew */.H4)(isTested ? present.filter((path) => !isMeant(path)) : [], snapshot.differences, snapshot.files),
        ...[...claimed].filter((path) => !isKnown(path) && !snapshot.touched.has(path)),
        ...snapshot.files.flatMap(({ path, after }) => (!after && isOnDisk(path) ? path : [])), // After git rm --cached.
    ];
}
async function warnOfWhatIsLeftOut(run, settled, tested) {
    const { options, tracker } = run;
    const { snapshot, leftOut } = settled;
    const tell = (paths, sentence) => {
        if (paths.length > 0)
            run.warn(sentence((0,core_text/* some */.zN)(paths)));
    };
    tell([...leftOut.nested.keys()], (names) => `The files changed inside ${names} belong to another repository, so no patch of this one has them.`);
    if (!tested && !options.commit && snapshot.files.length > 0)
        return;
    const seen = new Set(tested && (await ignoredFiles(run, tested, true)));
    const unseen = (await ignoredFiles(run, settled, false)).filter((path) => !seen.has(path));
    const ignored = (names) => `The plan wrote ${names}, which git ignores, so that is no part of the change`;
    tell([...seen], (names) => `${ignored(names)}, although the tests could see it.`);
    tell(unseen, (names) => `${ignored(names)}.`);
    tell(options.commit ? leftStaged(settled) : [], (names) => `The plan staged ${names}, but that is earlier work or a build artifact, so it is not committed.`);
    if (!tested)
        return;
    const earlier = await tracker.earlierWork();
    tell([...[...earlier.paths].filter(earlier.has), ...(await hiddenEarlierWork(tracker, snapshot))], (names) => `The tests ran with earlier uncommitted work, which is no part of the change: ${names}.`);
    tell(tested.leftOut.artifacts, (names) => `The tests could see ${names}, which was left out as a build artifact.`);
    tell(tested.leftOut.emptyFolders, (names) => `The tests could see the empty folder ${names}, which git does not record.`);
    tell(await changedByCheckout(tracker, settled), (names) => `A checkout will have other bytes in ${names} than the tests saw, by git's line ends or filters.`);
}

;// CONCATENATED MODULE: ./src/engine/commit/prepare.ts
// From a settled and tested change to all that it takes to keep it, and to tell of it.





const without = (changes, others) => {
    const known = new Set(others.map(({ path }) => path));
    return changes.filter(({ path }) => !known.has(path));
};
async function prepareChange(run, settled, history) {
    const { options, tracker } = run;
    const { git, state } = tracker.checkpoint;
    const { snapshot, leftOut } = settled;
    const { tip, commits, moveHead } = await commitChange(run, settled, history);
    const last = tip && commits.length > 0
        ? { tip, tree: commits.at(-1)?.tree ?? "", changes: await (0,objects/* diffTrees */.j_)(git, state.head, tip) }
        : undefined;
    const verification = (await holdPromise(run, settled, history.tested, last)) ?? core_result/* NOT_VERIFIED */.hB;
    await warnOfWhatIsLeftOut(run, settled, history.tested?.state);
    const [committed, earlier] = last ? [last.changes, await tracker.earlierWork()] : [[]];
    const onlyInGit = without(committed, snapshot.files).filter(({ path }) => !earlier?.has(path) && !tracker.claimed.has(path));
    const nested = [...leftOut.nested.keys()].map((path) => ({
        path,
        before: tracker.checkpoint.tracked.has(path) || state.untracked.includes(`${path}/`),
        after: true,
    }));
    const [first, second] = options.commit ? [committed, snapshot.files] : [snapshot.files, committed];
    const files = [...first, ...without(second, first)];
    const isWritten = ({ path }) => tracker.written.has(path);
    const standsHere = settled.hasChange || settled.staged.length + leftOut.emptyFolders.length > 0 || leftOut.ignored.some(isWritten);
    return {
        change: last && { base: state.head, tip: last.tip, tree: last.tree, commits, verification },
        moveHead,
        verification,
        changes: [...files, ...without(nested, files)].map(objects/* describeChange */.uQ).sort((a, b) => (a.path < b.path ? -1 : 1)),
        patch: options.commit && last ? committed : files,
        onlyInGit,
        hasEffect: commits.length > 0 || (standsHere && !options.publish),
    };
}

// EXTERNAL MODULE: ./src/engine/output-budget.ts
var output_budget = __webpack_require__(3503);
// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(9206);
// EXTERNAL MODULE: ./src/engine/rollback/rollback.ts + 2 modules
var rollback_rollback = __webpack_require__(3014);
// EXTERNAL MODULE: ./src/engine/verifying/checks.ts
var verifying_checks = __webpack_require__(8017);
// EXTERNAL MODULE: ./src/verify/tree.ts
var verify_tree = __webpack_require__(1885);
// EXTERNAL MODULE: ./src/workspace/files/sparse.ts
var sparse = __webpack_require__(7341);
// EXTERNAL MODULE: ./src/workspace/git/attributes.ts
var attributes = __webpack_require__(5345);
// EXTERNAL MODULE: ./src/workspace/git/lfs.ts
var lfs = __webpack_require__(7913);
;// CONCATENATED MODULE: ./src/workspace/change/unseen-content.ts
// A command sees only the disk. Where that lacks what the repository has, the command has done half its work.






/** In bytes. Git LFS takes nothing larger for a pointer, and its three lines are no shorter. */
const POINTER_SIZE = { least: 120, most: 1024 };
const WHOLE_POINTER = /^version \S+\n(?:ext-.*\n)*oid \S+\nsize \d+\n$/;
const mayBePointer = (size = 0) => size >= POINTER_SIZE.least && size <= POINTER_SIZE.most;
/** Whether a file is a pointer, or has a line of one among other text. */
function pointerIn(file, size) {
    let text = "";
    for (const chunk of (0,disk/* chunksOf */.U_)(file, size)) {
        text = text.slice(-POINTER_SIZE.most) + chunk.toString("latin1");
        if (/git-lfs\.github\.com\/spec|oid sha\w+:/.test(text))
            return WHOLE_POINTER.test(text) ? "whole" : "part";
    }
    return undefined;
}
/** Throws for a pointer of Git LFS that has been changed as if it were text, or taken to where it is no pointer. */
async function refuseChangedPointers({ checkpoint }, { files }) {
    const { manifest, scope, git, tracked } = checkpoint;
    const pointers = new Map();
    for (const { path, before, after, size } of files) {
        const mayHaveBeenOne = (0,objects/* isRegular */.$W)(before) && mayBePointer(manifest.get(path)?.size);
        if (!(0,objects/* isRegular */.$W)(after) || !(mayHaveBeenOne || mayBePointer(size)))
            continue;
        const found = pointerIn(scope.absolute(path), size);
        if (found === "whole" && !before)
            pointers.set(after, path);
        if (found !== "part" || !mayHaveBeenOne)
            continue;
        if ((0,lfs/* lfsObjectOf */.qV)(await git.text(["cat-file", "blob", (0,objects/* oidOf */._f)(before)])))
            throw (0,lfs/* notDownloaded */.tv)(path);
    }
    const sources = pointers.size > 0 ? [...tracked].filter(([, { version }]) => pointers.has(version)) : [];
    if (sources.length === 0)
        return;
    const inLfs = await (0,attributes/* lfsPaths */.Q)(git, [...sources.map(([path]) => path), ...pointers.values()]);
    const [stranded] = sources.find(([path, { version }]) => inLfs.has(path) && !inLfs.has(pointers.get(version) ?? "")) ?? [];
    if (stranded)
        throw (0,lfs/* notDownloaded */.tv)(stranded);
}
/** Throws for a file outside a sparse checkout that a command has written blindly, or left behind with half a folder. */
function refuseHalfOfSparse({ checkpoint, written, commands }, snapshot) {
    const { repo, tracked } = checkpoint;
    const { files, visibility } = snapshot;
    if (commands.length === 0 || !(0,sparse/* isSparse */.zP)(repo))
        return;
    const hasWidened = commands.some((text) => /\bsparse-checkout +(add|set|disable)\b/.test(text));
    const isAbsent = (path) => !!tracked.get(path)?.isSkipped && !checkpoint.existed(path);
    const isStillAbsent = (path) => isAbsent(path) && (visibility.index?.skipped.has(path) ?? true);
    // Git takes a file that has appeared for checked out, as soon as it looks.
    const blind = files.find(({ path, after }) => after && (hasWidened ? isStillAbsent : isAbsent)(path) && !written.has(path));
    if (blind)
        throw (0,sparse/* notCheckedOut */.VS)(blind.path);
    const transfers = commands.flatMap((text) => text.match(/\b(mv|cp|rm|rsync) [^;&|\n]*/g) ?? []);
    const named = new Map();
    const isNamed = (folder) => {
        const word = new RegExp(` ["']?(\\./)?${(0,core_text/* escapeRegExp */.Nt)(folder)}(/[*.]?)?["']?( |$)`);
        // The last word of a move or a copy is where it goes.
        return transfers.some((text) => word.test(text.startsWith("rm") ? text : text.trimEnd().replace(/\S+$/, "")));
    };
    for (const path of transfers.length > 0 ? tracked.keys() : []) {
        if (!isStillAbsent(path))
            continue;
        for (const folder of (0,disk/* foldersAbove */.Zv)(path))
            if (!named.has(folder))
                named.set(folder, isNamed(folder));
        if ((0,disk/* foldersAbove */.Zv)(path).some((folder) => named.get(folder)))
            throw (0,sparse/* notCheckedOut */.VS)(path);
    }
}

;// CONCATENATED MODULE: ./src/engine/commit/settle.ts
// After the last step: takes the plan's change, and holds it to the policy.








/** A run that neither commits nor verifies has no use for trees, which cost a listing of the whole repository. */
const NO_TREE = { tree: "", inHead: new Map(), toCommit: new Map(), staged: [], inseparable: new Set() };
async function settle({ options, tracker, commands, policy, signal }, isTested) {
    const { git, state: start } = tracker.checkpoint;
    await commands.runner.endAll();
    signal.throwIfAborted();
    // A file that is past the limit by itself is not even stored.
    const snapshot = await (0,change_snapshot/* takeSnapshot */.W)(tracker, signal, options.maxBytes);
    const leftOut = await leftOutOf(tracker, snapshot);
    const files = [...snapshot.files, ...snapshot.oversized];
    const tree = (0,verify_tree/* treeAt */.S)(options.repo.root);
    const ignored = leftOut.ignored.filter(({ path }) => tracker.written.has(path) || !(0,projects/* isInstalled */.j$)(path, tree));
    policy.checkPaths([...files, ...ignored, ...[...leftOut.nested.values()].flat()].map(({ path }) => path));
    (0,size/* checkSize */.C)(policy, files);
    refuseHalfOfSparse(tracker, snapshot);
    await refuseChangedPointers(tracker, snapshot);
    await refuseSecrets(git, snapshot.files, policy);
    const isMoved = snapshot.head !== start.head;
    const needsTree = isTested || isMoved || options.commit || options.verify !== "none" || snapshot.visibility.index;
    const state = needsTree ? await treeStateOf(tracker, snapshot) : { ...NO_TREE, snapshot };
    const wouldCommit = !!options.commit && [...state.toCommit].some(([path, each]) => each !== state.inHead.get(path));
    return { ...state, leftOut, hasChange: files.length > 0 || leftOut.nested.size > 0 || isMoved || wouldCommit };
}

// EXTERNAL MODULE: ./src/steps/answer.ts
var answer = __webpack_require__(2677);
;// CONCATENATED MODULE: ./src/engine/verifying/repair.ts
// What follows a failed verification: a baseline, or a repair by the model, and what that is told.


/** A report can wait until the model has given up. But it must not be sent after failures that are allowed. */
const wantsBaseline = ({ error }, baseline, hasAttempts) => error?.code === "verification-failed" && (baseline === "allow" || (baseline === "report" && !hasAttempts));
/** Throws where a verdict is a failure and no repair can help. `hadTests` is whether any ran before the last repair. */
function needsRepair({ verification, error }, hadTests, hasAttempts) {
    if (hadTests && verification.status === "unverified") {
        throw new errors/* RunError */.e4("verification-failed", "After the model's repair no test is left to run, so it has fixed nothing. Fix the plan.");
    }
    if (error && (error.code !== "verification-failed" || !hasAttempts))
        throw error;
    return error !== undefined;
}
const repairTask = (verification) => ({
    title: "Fix the failed verification",
    details: "The plan has been carried out, and its verification failed. Find the cause and fix it, with the smallest " +
        "change that keeps the plan's purpose. Do not delete, skip or weaken a test to make it pass.\n\n" +
        (0,answer/* describeVerification */.X)(verification),
});

;// CONCATENATED MODULE: ./src/engine/verifying/verifier.ts







/** A run that checks nothing does not load the code for it. */
const load = () => __webpack_require__.e(/* import() */ 611).then(__webpack_require__.bind(__webpack_require__, 9611));
class Verifier {
    run;
    host;
    tested;
    repairs = [];
    /** The workspace as the run found it does not change, so the same checks need to run there only once. */
    #baselines = new Map();
    #failedFix;
    #isInstalled = false;
    constructor(run, host) {
        this.run = run;
        this.host = host;
    }
    /** The last verdict. */
    get verification() {
        return this.#failedFix ?? this.tested?.verification;
    }
    async preinstall() {
        const { options, tracker, signal } = this.run;
        if (this.#isInstalled || !options.preinstall || !(0,preflight/* verifiesProjects */.Kt)(options.verify))
            return;
        this.#isInstalled = true;
        await (await load()).installDependencies(this.run, await (0,change_snapshot/* takeSnapshot */.W)(tracker, signal), "the plan's first command");
    }
    /**
     * Verifies, and while attempts are left, hands a failure to the model and verifies again. `look` gives the workspace
     * as it is. Returns what the last checks ran on.
     */
    async verify(checks, brief, look, first) {
        const { run, repairs, tested: earlier } = this;
        const { repairAttempts, baseline } = run.options;
        const { verifyOnce, withBaseline } = await load();
        await this.host.widen();
        const note = (state, { verification }) => {
            this.tested = testedBy({ state, checks, verification }, earlier);
        };
        let hadTests = false;
        for (let state = first ?? (await look());; state = await look()) {
            const hasAttempts = repairs.length < repairAttempts;
            let verdict = await verifyOnce(run, state.snapshot, checks);
            note(state, verdict);
            if (wantsBaseline(verdict, baseline, hasAttempts)) {
                verdict = await withBaseline(run, state.snapshot, checks, verdict, this.#baselines);
                note(state, verdict);
            }
            if (!needsRepair(verdict, hadTests, hasAttempts))
                return state;
            hadTests ||= verdict.hasTested;
            const report = { ...emptyReport(), files: [] };
            const number = repairs.push(report);
            run.emit({ type: "activity", title: `Repair ${number} of ${repairAttempts}` });
            report.files = await this.host.runTask({ ...repairTask(verdict.verification), brief, report }, `repair-${number}`);
        }
    }
    /** The change after the last step, fixed and verified as the options ask. */
    async finish(brief) {
        const { options, commands } = this.run;
        const settled = await this.#settleWithFixes();
        const checks = (0,verifying_checks/* finalChecks */.e)(options);
        const isTested = options.verify === "each-step" && hasSeen(this.tested, settled);
        const isDue = checks.gates.length > 0 || (checks.tests && !isTested);
        if (!settled.hasChange || !isDue)
            return settled;
        const verified = await this.verify(checks, brief, () => this.#settleWithFixes(), settled);
        await commands.runner.endAll();
        return verified;
    }
    async #settleWithFixes() {
        const { run } = this;
        const look = () => settle(run, this.tested !== undefined || run.options.checks.length > 0);
        if (run.options.fix.length === 0)
            return look();
        await this.host.widen();
        const settled = await look();
        if (settled.snapshot.files.length === 0)
            return settled;
        const failed = await (await load()).applyFixes(run, settled.snapshot);
        if (!failed)
            return look();
        this.#failedFix = failed.verification;
        throw failed.error;
    }
}

;// CONCATENATED MODULE: ./src/engine/transaction.ts
// One transaction: from the checkpoint, through any steps, to a change that is kept or rolled back.




























class transaction_Transaction {
    run;
    checkpointOptions;
    warnings;
    endLimits;
    files;
    #result = (0,core_result/* emptyResult */.$)("rolled-back");
    #budget;
    #verifier;
    /** After each step that changed something, if each is to get a commit. */
    #stepSnapshots = [];
    #lastChange;
    #prepared;
    #isKept = false;
    constructor(run, checkpointOptions, warnings, endLimits, files) {
        this.run = run;
        this.checkpointOptions = checkpointOptions;
        this.warnings = warnings;
        this.endLimits = endLimits;
        this.files = files;
        this.#budget = new output_budget/* OutputBudget */.z(run.options.secrets);
        this.#verifier = new Verifier(run, {
            widen: () => this.#widen(),
            runTask: (task, log) => this.#runTask(task, log),
        });
    }
    /** Locks the workspace, and takes the checkpoint. The caller must `close` what this returns. */
    static async begin(options) {
        const { secrets, resultDir, maxFiles, maxBytes } = options;
        const { signal, clear } = (0,duration/* withTimeout */.wj)(options.signal, options.timeout);
        // Nothing interrupts a rollback's own calls to git.
        const interrupt = (0,duration/* following */.CQ)(signal);
        const repo = { ...options.repo, git: options.repo.git.with({}, { signal: interrupt.signal }) };
        const endLimits = () => {
            clear();
            interrupt.release();
        };
        const search = options.publish && { secrets, commonDir: repo.commonDir };
        const policy = { checkPaths: await pathPolicy(options.protectedPaths), maxFiles, maxBytes, search };
        const checkpointOptions = {
            storeDir: options.storeDir ?? (0,checkpoint_checkpoint/* storeDirOf */.cz)(repo),
            spared: resultDir ? [result_folder/* RESULT_FILE */.FX, result_folder/* PATCH_FILE */.mO].map((name) => (0,external_node_path_.join)(resultDir, name)) : [],
            budgetBytes: options.checkpointBudget * 1024 * 1024,
            user: options.sandbox.user,
            env: options.env,
            signal,
        };
        const { checkpoint, config } = await (0,take/* takeCheckpoint */.CY)(repo, checkpointOptions);
        const { runDir } = checkpoint;
        const warnings = new Set();
        const warn = (warning) => void warnings.add(warning);
        const emit = guarded(options.onEvent, secrets, warn);
        const files = resultDir ? new result_folder/* RunFiles */.H5(resultDir, repo.root, runDir.path("results")) : undefined;
        const { id, scratch } = runDir.record;
        const setup = { id, folder: runDir.folder, scratch, config, signal, emit, files };
        const commands = new Commands(options, { ...setup, onGroup: (group) => runDir.noteGroup(group) });
        const tracker = new change_tracker/* ChangeTracker */.V(checkpoint, projects/* ARTIFACTS */.ym, options.takesIgnored);
        const run = { options, tracker, commands, policy, signal, emit, warn };
        return new transaction_Transaction(run, checkpointOptions, warnings, endLimits, files);
    }
    /** Throws if the step fails, unless it may. */
    async runStep(step, brief) {
        const { options, signal } = this.run;
        const { action } = step;
        await (0,promises_.setImmediate)(); // File steps never wait, and would keep a signal or the time limit from being seen.
        signal.throwIfAborted();
        if (action.effect === "runs" || options.sandbox.user)
            await this.#widen();
        if (action.effect === "runs" && action.name !== "verify")
            await this.#verifier.preinstall();
        const place = { step: this.#result.steps.length + 1, line: step.line };
        try {
            await this.#perform(step, brief);
            if (action.effect !== "reads")
                await this.#afterChange(step, brief);
        }
        catch (error) {
            throw (0,errors/* toRunError */.D7)(error).at(place);
        }
    }
    #snapshot() {
        return (0,change_snapshot/* takeSnapshot */.W)(this.run.tracker, this.run.signal);
    }
    /** Runs what a change would have to pass, on the workspace as it is. */
    async verifyAsItIs(brief) {
        await this.#verifier.verify((0,verifying_checks/* finalChecks */.e)(this.run.options), brief, this.#look);
        this.#result.status = "no-changes";
    }
    /** Does all that can fail before the change is kept. Its commits then exist, but nothing points to them. */
    async prepare(brief) {
        const { run, files } = this;
        const settled = await this.#verifier.finish(brief);
        const { tested, repairs } = this.#verifier;
        const history = { brief, steps: this.#stepSnapshots, tested, isRepaired: repairs.length > 0 };
        this.#prepared = await prepareChange(run, settled, history);
        const { changes, patch } = this.#prepared;
        Object.assign(this.#result, { status: "dry-run", changes });
        if (files)
            (await (0,change_patch/* savePatch */.aZ)(run.tracker.checkpoint, { files: patch }, files.patch, run.options.secrets)).forEach(run.warn);
    }
    /** Makes the prepared change stand. Once this has returned, nothing takes it back. */
    async keep() {
        const { options, tracker, signal, emit } = this.run;
        if (!this.#prepared)
            throw new errors/* RunError */.e4("internal-error", "A change was kept before it was prepared.");
        const { change, moveHead, hasEffect } = this.#prepared;
        signal.throwIfAborted();
        await moveHead?.();
        if (change && options.publish) {
            signal.throwIfAborted(); // The last moment at which that can be obeyed.
            emit({ type: "activity", title: "Push" });
        }
        const commits = change && options.publish ? await options.publish(change, tracker.checkpoint.git) : change?.commits;
        this.#isKept = true;
        this.#result.commits = commits?.map(({ sha, subject }) => ({ sha, subject })) ?? [];
        this.#result.status = hasEffect ? "applied" : "no-changes";
    }
    fail(error) {
        this.#result.error = (0,core_result/* reportError */.N7)(error);
        const isRefused = this.#result.error.code === "checkpoint-failed" && this.#result.steps.length === 0;
        this.#result.status =
            error instanceof errors/* UnknownOutcome */.Bt ? "rollback-incomplete" : isRefused ? "refused" : "rolled-back";
    }
    /** After a file step has failed: the errors that the next ones would have, by their index. It never throws. */
    async tryRest(plan) {
        const { steps } = this.#result;
        return steps.at(-1)?.status === "failed" ? errorsFrom(steps.length, plan, this.run) : new Map();
    }
    /** Rolls back, unless the change was kept, and frees the workspace. It never throws. */
    async close() {
        this.endLimits();
        const isSettled = this.#isKept || (await this.#rollBack());
        const { tracker, warn } = this.run;
        // From here on, nothing changes what has happened to the workspace and the remote.
        for (const tidy of [async () => this.files?.deliver(), () => tracker.checkpoint.close({ keep: !isSettled })]) {
            await tidy().catch((error) => warn(`The run could not tidy up after itself: ${(0,errors/* messageOf */.bD)(error)}`));
        }
    }
    /** It has only the steps that were begun. */
    result() {
        const { verification = core_result/* NOT_VERIFIED */.hB } = this.#prepared ?? this.#verifier;
        const { repairs } = this.#verifier;
        return { ...this.#result, verification, ...(repairs.length > 0 && { repairs }), warnings: [...this.warnings] };
    }
    async #rollBack() {
        const { run, files } = this;
        const { secrets, exclusive } = run.options;
        run.emit({ type: "activity", title: this.#result.error ? "Roll back" : "Put everything back" });
        await run.commands.runner.endAll().catch((error) => run.warn((0,errors/* messageOf */.bD)(error)));
        const rollback = { ...run, secrets, exclusive, files, onlyInGit: this.#prepared?.onlyInGit };
        const { changes, isSettled, ...failure } = await (0,rollback_rollback/* rollBack */.F)(rollback, this.#result.error);
        Object.assign(this.#result, failure, !this.#prepared && { changes });
        return isSettled;
    }
    async #widen() {
        const unreadable = await (0,take/* widen */.oP)(this.run.tracker.checkpoint, this.checkpointOptions);
        if (unreadable.length > 0)
            this.run.warn(`These cannot be read, so a rollback leaves them alone: ${(0,core_text/* some */.zN)(unreadable)}.`);
    }
    async #stateOf(snapshot) {
        const { tracker } = this.run;
        return { ...(await treeStateOf(tracker, snapshot)), leftOut: await leftOutOf(tracker, snapshot) };
    }
    #look = async () => this.#stateOf(await this.#snapshot());
    async #perform(step, brief) {
        const { emit, signal } = this.run;
        const result = (0,plan_plan/* notRun */.nE)(step);
        const number = this.#result.steps.push(result);
        const [index, log] = [number - 1, `step-${number}`];
        const warn = (warning) => this.run.warn(`Step ${number}: ${warning}`);
        emit({ type: "step-started", index, step: result, mayBeSlow: step.action.effect === "runs" });
        const error = await (0,step_context/* performStep */.K)(step, result, {
            ...(0,step_context/* scopeIn */.u)(this.run, brief, log),
            budget: this.#budget,
            warn,
            verify: async (command) => void (await this.#verifier.verify((0,verifying_checks/* stepChecks */.i)(command), brief, this.#look)),
            task: async (details) => {
                const report = emptyReport();
                result.model = report;
                const changed = await this.#runTask({ title: step.title, details, brief, report }, log);
                if (changed.length === 0)
                    warn(`The model changed no file. It said: ${(0,core_text/* shorten */.ml)(report.summary, 1000)}`);
            },
        });
        // The end of the run, and a fault of our own, are not the step's failure to allow.
        const isAllowed = step.allowFailure && !signal.aborted && error?.code !== "internal-error" && !(error instanceof errors/* FatalError */.HX);
        if (error && isAllowed)
            result.status = "allowed-failure";
        emit({ type: "step-finished", index, step: result });
        if (error && !isAllowed)
            throw error;
    }
    async #afterChange({ title, message = title }, brief) {
        const { options, tracker } = this.run;
        if (options.verify !== "each-step" && options.commitMode !== "per-step")
            return;
        const snapshot = await this.#snapshot();
        if ((0,change_snapshot/* changedBetween */.j)(this.#lastChange, snapshot).length === 0)
            return;
        const state = await this.#stateOf(snapshot);
        const last = options.verify === "each-step" ? await this.#verifier.verify((0,verifying_checks/* stepChecks */.i)(), brief, this.#look, state) : state;
        this.#lastChange = last.snapshot;
        if (options.commit && options.commitMode === "per-step")
            this.#stepSnapshots.push(await noteStep(tracker, last, message));
    }
    /** Returns the files that the model changed. */
    async #runTask(task, log) {
        const { runTask } = await Promise.all(/* import() */[__webpack_require__.e(611), __webpack_require__.e(965)]).then(__webpack_require__.bind(__webpack_require__, 3965));
        const history = this.#result.steps.filter(({ status }) => status !== "skipped");
        const before = await this.#snapshot();
        await runTask(this.run, { ...task, history }, log);
        return (0,change_snapshot/* changedBetween */.j)(before, await this.#snapshot());
    }
}

;// CONCATENATED MODULE: ./src/engine/run-plan.ts
// The order of a run.




/** Throws only while nothing has changed. */
async function runPlan(plan, options) {
    const { steps, warnings, ...brief } = plan;
    await (0,preflight/* preflight */.Mz)(plan, options);
    const transaction = await transaction_Transaction.begin(options); // Lock, and take the checkpoint.
    let later;
    try {
        for (const step of steps)
            await transaction.runStep(step, brief);
        await transaction.prepare(brief); // Policy, verification, commit objects, the promise.
        if (!options.dryRun)
            await transaction.keep(); // Move HEAD, and publish.
    }
    catch (error) {
        transaction.fail(error);
        later = await transaction.tryRest(plan);
    }
    finally {
        await transaction.close(); // Roll back, unless the change was kept.
    }
    const result = (0,preflight/* withOutline */.R4)(transaction.result(), plan);
    return {
        ...result,
        steps: result.steps.map((step, at) => (later?.has(at) ? { ...step, error: later.get(at) } : step)),
    };
}
/** Runs what a plan's change would have to pass, and puts everything back. Throws only while nothing has changed. */
async function verifyWorkspace(options) {
    await (0,preflight/* readGates */.D6)(options);
    const transaction = await transaction_Transaction.begin({ ...options, baseline: "none", repairAttempts: 0 });
    try {
        await transaction.verifyAsItIs({ format: "native" });
    }
    catch (thrown) {
        const { code, message } = (0,errors/* toRunError */.D7)(thrown);
        transaction.fail(new errors/* RunError */.e4(code, message.replace(findings/* FIX_THE_PLAN */.CP, "Every plan would fail there too.")));
    }
    finally {
        await transaction.close();
    }
    return transaction.result();
}

// EXTERNAL MODULE: ./src/model/index.ts
var model = __webpack_require__(4365);
// EXTERNAL MODULE: ./src/plan/read-plan.ts + 26 modules
var read_plan = __webpack_require__(7449);
;// CONCATENATED MODULE: ./src/index.ts












function secretsOf({ secrets = new core_secrets/* Secrets */.S(), modelApiKey = "" }) {
    if (modelApiKey.length >= core_secrets/* SHORTEST_SECRET */.c)
        secrets.add(modelApiKey);
    return secrets;
}
async function src_open(options, secrets = secretsOf(options)) {
    const { cwd = ".", env = process.env, signal = new AbortController().signal } = options;
    const repo = typeof cwd === "string" ? await (0,repository/* openRepository */.h_)(cwd, env) : cwd;
    await (0,core_process/* loadBundleIfInside */.S9)(repo.root);
    return { ...withDefaults(options), repo, env, secrets, signal, model: (0,model/* modelFor */.T)({ ...core_options/* FLAG_DEFAULTS */.i9, ...options }) };
}
const withPlan = (work) => async (given, options = {}) => {
    const secrets = secretsOf(options);
    let plan;
    const start = async () => {
        const isText = typeof given === "string" || Buffer.isBuffer(given);
        plan = isText ? await (0,read_plan/* readPlan */.m3)(given, options.planFormat ?? "auto") : given;
        return work(plan, await src_open(options, secrets));
    };
    return secrets.maskAll(await start().catch((error) => (0,preflight/* refusal */.x5)(error, plan)));
};
/** Runs a plan as one transaction. It never throws: the result says what happened. */
const run = withPlan(runPlan);
/** Tries a plan's file steps in memory. It never throws. */
const check = withPlan(checkPlan);
/** Runs the checks on the workspace as it is, and leaves it so. It never throws. */
async function verify(options = {}) {
    const secrets = secretsOf(options);
    return secrets.maskAll(await src_open({ verify: "auto", ...options }, secrets)
        .then(verifyWorkspace)
        .catch(preflight/* refusal */.x5));
}
/** Starts a transaction that is given its steps one by one. */
const begin = async (options = {}) => Transaction.begin(await src_open(options));
/** Runs one step with no transaction around it. */
const runStep = async (step, options, onBackground) => runAlone(step, await src_open(options), onBackground);


/***/ }),

/***/ 4365:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ keyVariableOf),
/* harmony export */   T: () => (/* binding */ modelFor)
/* harmony export */ });
const providerOf = (model) => model.split("/")[0];
/** The variable that holds the key on the command line, if a model is set. */
const keyVariableOf = ({ model }) => model ? `${providerOf(model) === "anthropic" ? "ANTHROPIC" : "OPENAI"}_API_KEY` : undefined;
/** The client libraries load with the first task, so a plan without prose never pays for them. */
function modelFor({ model, modelBaseUrl, modelApiKey, maxTurns }) {
    const connection = {
        provider: providerOf(model),
        id: model.slice(model.indexOf("/") + 1),
        baseUrl: modelBaseUrl,
        key: modelApiKey,
    };
    return model ? async (task) => (await Promise.all(/* import() */[__webpack_require__.e(439), __webpack_require__.e(724), __webpack_require__.e(824), __webpack_require__.e(434)]).then(__webpack_require__.bind(__webpack_require__, 5434))).carryOut(task, connection, maxTurns) : undefined;
}


/***/ }),

/***/ 7673:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkKeys),
/* harmony export */   j: () => (/* binding */ only)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4196);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8720);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8418);
// Holds a tree against a schema, and words each fault with its line.




const EXPECTED = {
    string: "must be text. Put text that starts with [ or { in quotes",
    boolean: "must be true or false",
    array: "must be a list",
    object: "must be a mapping of keys to values",
    record: "must be a mapping of names to values",
};
const defOf = (schema) => schema?._zod.def;
/** Plain data in which keys have the schema's spelling, and text is a switch or a number where the schema has one. */
function toValue(node, schema, problems) {
    const def = defOf(schema);
    if (def?.type === "optional")
        return toValue(node, def.innerType, problems);
    if (node.kind === "list") {
        return node.items.map((item) => toValue(item, def?.type === "array" ? def.element : undefined, problems));
    }
    if (node.kind === "text") {
        if (def?.type === "boolean" && /^(true|false)$/i.test(node.text))
            return /^t/i.test(node.text);
        return def?.type === "number" && /^-?[\d.]+$/.test(node.text) ? Number(node.text) : node.text;
    }
    const shape = def?.type === "object" ? def.shape : undefined;
    const known = Object.keys(shape ?? {});
    const values = new Map();
    for (const { key, line, value } of node.entries) {
        const name = shape ? known.find((each) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH)(each) === (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH)(key)) : key;
        if (name === undefined) {
            problems.push((0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)(`The key "${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(key)}" is not known here. ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(key, known)}`, line));
        }
        else if (values.has(name)) {
            problems.push((0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)(`The key "${name}" is given twice. Keep one, or start a new step with "- ".`, line));
        }
        else {
            values.set(name, toValue(value, shape?.[name], problems));
        }
    }
    return Object.fromEntries(values);
}
function describe(issue, root) {
    let node = root;
    let line = root.line;
    for (const part of issue.path) {
        node = typeof part === "number" ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(node)[part] : (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(node, String(part));
        line = node?.line ?? line;
    }
    const key = String(issue.path.findLast((part) => typeof part === "string") ?? "");
    if (!node)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)(`The key "${key}" is missing. Add it.`, line);
    const fault = (issue.code === "invalid_type" && EXPECTED[issue.expected]) || issue.message;
    const given = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .textIn */ .r7)(node) ?? "", 40).replaceAll("\0", "\\0");
    const subject = typeof issue.path.at(-1) === "number" ? `Each item of "${key}"` : key ? `The key "${key}"` : "This";
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)(`${subject} ${fault}${given ? `, but it is "${given}"` : ""}.`, line);
}
/** Adds every fault to `problems`. Returns the data if there is none. */
function checkKeys(node, schema, problems) {
    const before = problems.length;
    const { data, error } = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xL(schema, toValue(node, schema, problems));
    for (const issue of error?.issues.slice(0, 100) ?? [])
        problems.push(describe(issue, node));
    return problems.length === before ? data : undefined;
}
/** A mapping without the keys that the schema does not know, for a format that other tools add keys to. */
function only(node, { shape }) {
    const known = new Set(Object.keys(shape).map(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH));
    return node.kind === "map" ? { ...node, entries: node.entries.filter(({ key }) => known.has((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .plainName */ .MH)(key))) } : node;
}


/***/ }),

/***/ 8418:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ nodeOf),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
// YAML and JSON as one tree, in which each scalar is the text that was typed and each node knows its line.
/** What kebab-case, snake_case, camelCase and PascalCase spellings of a name share. */
const plainName = (name) => name.replace(/[-_ ]/g, "").toLowerCase();
const entriesOf = (node) => node?.kind === "map" ? node.entries : [];
const itemsOf = (node) => (node?.kind === "list" ? node.items : []);
const textIn = (node) => node?.kind === "text" ? node.text : undefined;
/** A key's value, however the key is spelt. */
function childOf(node, name) {
    return entriesOf(node).find(({ key }) => plainName(key) === plainName(name))?.value;
}
/** The tree of a plain value. A key that is null or undefined is left out. */
function nodeOf(value, line) {
    if (Array.isArray(value))
        return { kind: "list", line, items: value.map((item) => nodeOf(item, line)) };
    if (typeof value !== "object" || value === null)
        return { kind: "text", line, text: String(value) };
    const given = Object.entries(value).filter(([, each]) => each !== undefined && each !== null);
    return { kind: "map", line, entries: given.map(([key, each]) => ({ key, line, value: nodeOf(each, line) })) };
}


/***/ }),

/***/ 6315:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ patchStep),
/* harmony export */   q: () => (/* binding */ draftStep)
/* harmony export */ });
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8418);

function draftStep(keys, line, dialect) {
    return { node: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeOf */ .E7)(keys, line), dialect };
}
/** A `patch` step for these lines of the plan. */
function patchStep(diff, line, mayBeCutOff) {
    const entries = [
        { key: "action", line, value: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeOf */ .E7)("patch", line) },
        { key: "diff", line, value: { kind: "text", line, text: diff, textLine: line } },
    ];
    return { node: { kind: "map", line, entries }, dialect: { mayBeCutOff } };
}


/***/ }),

/***/ 4873:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ PLAN_KEYS),
/* harmony export */   Y: () => (/* binding */ native)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4343);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(663);
/* harmony import */ var _data_check_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7673);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8418);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8720);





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

/***/ 8079:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   b5: () => (/* binding */ tooManySteps),
/* harmony export */   bf: () => (/* binding */ tooManyLines),
/* harmony export */   e0: () => (/* binding */ tooManyValues),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   rh: () => (/* binding */ MAX_STEPS),
/* harmony export */   sk: () => (/* binding */ tooManyAliases),
/* harmony export */   xg: () => (/* binding */ MAX_LINES),
/* harmony export */   zx: () => (/* binding */ MAX_BYTES)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

const MAX_BYTES = 10 * 1024 * 1024;
const MAX_LINES = 1_600_000;
const MAX_STEPS = 10_000;
const MAX_DEPTH = 64;
/** Keys, values and list items together. It bounds the parsers' memory, and 10,000 full steps stay within it. */
const MAX_VALUES = 300_000;
const over = (what, remedy, line) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("limit-exceeded", `${what}. ${remedy}`, line ? { line } : {});
const tooLarge = () => over("The plan is over 10 MiB", "Split it, or let a command fetch or generate the large files.");
const tooManyLines = () => over("The plan has over 1,600,000 lines", "Split it, or let a command generate the large files.");
const tooManySteps = () => over("The plan has over 10,000 steps", "Split it, or use one patch step.");
const tooDeep = (line) => over("The plan nests over 64 deep", "A plan needs four levels, so look for an unclosed bracket.", line);
const tooManyValues = (line) => over("The plan has over 300,000 keys and values", "Split it.", line);
const tooManyAliases = (line) => over("The plan's aliases expand past its size limit", "Use fewer, or a copy step for a repeated file.", line);


/***/ }),

/***/ 236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ nativeKey),
/* harmony export */   Rg: () => (/* binding */ OTHER_ACTIONS),
/* harmony export */   q1: () => (/* binding */ withNativeNames)
/* harmony export */ });
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8418);
// The names that other tools give to our actions and keys.

const OTHER_ACTIONS = new Map(Object.entries({
    write: "create",
    run: "execute",
    shell: "execute",
    rename: "move",
    remove: "delete",
    replace: "edit",
}));
const OTHER_KEYS = new Map(Object.entries({
    file: "path",
    oldstring: "find",
    newstring: "replace",
    oldstr: "find",
    newstr: "replace",
    replaceall: "all",
    cmd: "command",
}));
const nativeKey = (key) => OTHER_KEYS.get((0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(key)) ?? key;
function withNativeKeys(node) {
    if (node.kind === "list")
        return { ...node, items: node.items.map(withNativeKeys) };
    if (node.kind !== "map")
        return node;
    const rename = ({ key, line, value }) => ({
        key: nativeKey(key),
        line,
        value: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(key) === "edits" ? withNativeKeys(value) : value,
    });
    return { ...node, entries: node.entries.map(rename) };
}
/** A step in our own words. `write` overwrites, unless it says otherwise. */
function withNativeNames(given) {
    const node = withNativeKeys(given);
    const action = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(node, "action");
    const name = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textIn */ .r7)(action)?.trim().toLowerCase() ?? "";
    if (node.kind !== "map" || !action || !OTHER_ACTIONS.has(name))
        return node;
    const entries = node.entries.map((entry) => entry.value === action ? { ...entry, value: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeOf */ .E7)(OTHER_ACTIONS.get(name), action.line) } : entry);
    if (name === "write" && !(0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(node, "overwrite")) {
        entries.push({ key: "overwrite", line: node.line, value: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeOf */ .E7)(true, node.line) });
    }
    return { ...node, entries };
}


/***/ }),

/***/ 8720:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   NZ: () => (/* binding */ withAuthors),
/* harmony export */   W6: () => (/* binding */ PlanError),
/* harmony export */   nE: () => (/* binding */ notRun)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2294);


/** A plan that was read far enough to tell what it is, but cannot run. */
class PlanError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4 {
    outline;
    constructor(error, outline) {
        super(error.code, error.message, error.place);
        this.outline = outline;
    }
}
/** A commit's message, with the authors of its mails as co-authors. */
const withAuthors = (message, authors = []) => authors.reduce((text, author) => (0,_workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrailer */ .qI)(text, `Co-authored-by: ${author}`), message);
const invalid = (message, line) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", message, line ? { line } : {});
function notRun({ action, id, title, target }) {
    return { action: action.name, id, title, target, status: "skipped", durationMs: 0 };
}


/***/ }),

/***/ 7449:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gg: () => (/* binding */ buildPlan),
  L9: () => (/* binding */ findPlan),
  m3: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(9596);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(1360);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
;// CONCATENATED MODULE: ./src/plan/block.ts
const isEdit = ({ kind }) => kind === "search" || kind === "file" || kind === "patch";

// EXTERNAL MODULE: ./src/plan/data/tree.ts
var tree = __webpack_require__(8418);
;// CONCATENATED MODULE: ./src/plan/markers.ts
// The markers of SEARCH blocks, in the dialects of Aider, Cline and Roo.
const DIALECTS = [
    { opening: /^[ \t]*<{5,9} ?SEARCH>?\s*$/, closing: /^[ \t]*>{5,9} ?REPLACE\s*$/ },
    { opening: /^[ \t]*-{5,9} ?SEARCH>?\s*$/, closing: /^[ \t]*(\+{5,9}|>{5,9}) ?REPLACE>?\s*$/ },
    { opening: /^[ \t]*<{5,9} ?ORIGINAL\s*$/, closing: /^[ \t]*>{5,9} ?UPDATED\s*$/ },
];
/** The markers of the block that this line opens. Inside it, those of other dialects are text. */
const markersOf = (line) => DIALECTS.find(({ opening }) => opening.test(line ?? ""));
const ANY_MARKER = new RegExp([
    String.raw `<{4,} ?(?!HEAD\b)[A-Z]*\s*$`,
    String.raw `(<{2,}|>{2,}|[-+=]{3,}) ?(SEARCH|REPLACE)\b`,
    String.raw `[<>]{3,} ?([Ss]earch|[Rr]eplace|[Oo]riginal|[Uu]pdated|ORIGINAL|UPDATED|FIND|OLD|NEW|BEFORE|AFTER|END)\s*$`,
]
    .map((form) => String.raw `^[ \t]*${form}`)
    .join("|"));
/** In any dialect, known or not. The markers of a merge conflict are none. */
const isMarker = (line) => ANY_MARKER.test(line);

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/plan/source-text.ts
var source_text = __webpack_require__(7436);
;// CONCATENATED MODULE: ./src/plan/fences.ts




/** Aider writes `<source>` where the code has backticks. */
const OPENING = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,}|<source>(?=\w*\s*$))[ \t]*(([\w+-]*).*)/;
const CLOSING = /^([ \t]*)(`{3,}|~{3,}|<\/source>)(.*)$/s;
function openingOf(line) {
    const [, margin = "", marks, info = "", tag = ""] = OPENING.exec(line ?? "") ?? [];
    return marks ? { margin, marks, info: info.slice(0, 500).trim(), tag: tag.toLowerCase() } : undefined;
}
const opensFence = (line) => OPENING.test(line ?? "");
/** Whether a SEARCH block starts right after this line, at most after a name and a doubled fence. */
const leadsToBlock = (lines, at) => lines.slice(at + 1, at + 5).some((line) => markersOf(line));
/** The fence that opens at a line. Undefined if none does, or if it is never closed. */
function closedFenceAt(source, at, { isLax, nests } = {}) {
    const { lines } = source;
    const opening = openingOf(lines[at]);
    if (!opening)
        return undefined;
    const { margin, marks } = opening;
    // Between the markers of a SEARCH block, a fence is plain text.
    const holdsBlocks = !isLax && leadsToBlock(lines, at);
    let block;
    let depth = 0;
    for (let end = at + 1; end < lines.length; end++) {
        const line = lines[end] ?? "";
        if (holdsBlocks)
            block = block ? (block.closing.test(line) ? undefined : block) : markersOf(line);
        const [, indent = "", closing, rest = ""] = CLOSING.exec(line) ?? [];
        if (block || !closing?.startsWith(marks.replace("<", "</")) || indent.length > margin.length)
            continue;
        if (rest.trim() !== "" && !(isLax && marks.length >= 6)) {
            if (nests && !holdsBlocks && opensFence(line) && !/^ \S+ [^=]+$/.test(rest))
                depth++;
            continue;
        }
        if (depth-- > 0)
            continue;
        const { lines: inner, rawLines, firstLine } = (0,source_text/* slice */.di)(source, at + 1, end);
        // One space of a list's margin may be missing, but a body that starts at the far left never had it.
        const hasMargin = margin && (0,source_text/* indentWidth */.$t)(inner.find((each) => each.trim()) ?? "") >= Math.min(margin.length, 2);
        const strip = (all) => hasMargin ? all.map((each) => (0,source_text/* dedent */.TW)(each, margin.length)) : all;
        return {
            ...opening,
            body: { lines: strip(inner), rawLines: strip(rawLines), firstLine, isFenced: true },
            end: end + 1,
        };
    }
    return undefined;
}
const neverClosed = ({ lines, firstLine }, at) => (0,plan_plan/* invalid */.Gq)(`The plan is cut off: this code fence${leadsToBlock(lines, at) ? ", or a SEARCH block in it," : ""} is never ` +
    "closed. Send the whole plan. If the fence holds other fences, make it longer than those.", firstLine + at);
/** The fence that opens at a line, if one does. */
function fenceAt(source, at, closing) {
    const fence = closedFenceAt(source, at, closing);
    if (!fence && opensFence(source.lines[at]))
        throw neverClosed(source, at);
    return fence;
}
const endedEarly = (line) => (0,plan_plan/* invalid */.Gq)("A fence has ended too early, at a fence inside it. Make the outer fence longer than the inner ones.", line);
/** The number of the line that opens it. */
const lineOf = ({ body }) => body.firstLine - 1;
function notRunWarning(fence) {
    const start = (0,core_text/* firstLine */.TM)(fence.body.lines.find((line) => line.trim()) ?? "");
    return `The code fence at line ${lineOf(fence)} is no part of the plan, and was not run: ${start || "(empty)"}`;
}

// EXTERNAL MODULE: ./src/edit/placeholders.ts
var placeholders = __webpack_require__(2832);
;// CONCATENATED MODULE: ./src/plan/file-name.ts
// What is the name of a file, and what only has a dot or a slash.
const words = (text) => new Set(text.trim().split(/\s+/));
const WELL_KNOWN = words(`Makefile GNUmakefile makefile Dockerfile Containerfile Gemfile Rakefile Procfile Vagrantfile
  Jenkinsfile Brewfile Caddyfile Podfile Pipfile Fastfile Tiltfile Justfile justfile LICENSE LICENCE COPYING NOTICE README
  CHANGELOG AUTHORS CODEOWNERS VERSION gradlew mvnw`);
const EXTENSIONS = words(`astro bash bat bats bazel bzl c cc cfg cjs clj cmake cmd conf cpp cs cshtml csproj css csv cts cxx
  dart diff ejs elm env erb erl ex example exs fish fs go gql gradle graphql groovy h hbs hcl hpp hs htm html in ini ipynb
  j2 java jinja jl js json jsonc jsx kt kts less lock lua m md mdx mjs mk ml mm mod mts nim nix patch php pl prisma
  properties props proto ps1 psm1 pxd py pyi pyx r razor rb rs rst sample sass sbt scala scm scss service sh sln sol sql
  svelte svg swift tcl template tex tf tmpl toml tpl ts tsv tsx txt vb vim vue xaml xml yaml yml zig zsh`);
const PRODUCTS = words(`Node Next Nuxt Nest Vue React Angular Ember Backbone Solid Alpine Express Three D3 P5 Chart Moment
  node vue next`);
const CHOICES = words(`and or ci cd in out input output before after linux unix mac macos osx windows wsl ubuntu debian
  fedora centos rhel bash zsh fish npm yarn pnpm bun pip conda`);
/** A version, an address, a package, a media type, an abbreviation. */
const NO_FILE = /^[a-z]*[\d.]+\.x$|:\/\/|^www\.|^\/[^.]*$|^[\w.-]*\.(com|org|net|io|dev|ai)$|^@[\w-]+\/[\w-]+$|^(application|text|image)\/[\w+-]+$|^(e\.g|i\.e|process\.env)$/i;
const LONGEST = 300;
const baseOf = (name) => name.slice(name.lastIndexOf("/") + 1);
const isProduct = (name) => name.endsWith(".js") && PRODUCTS.has(name.slice(0, -3));
/** It has a folder, or an extension that starts with a letter, or is well known. */
function mayBeFile(name) {
    if (name.length > LONGEST || isProduct(name) || NO_FILE.test(name))
        return false;
    if (/[=,;:"]|\(\)|\/$/.test(name.replace(/^[A-Z]:/, "")))
        return false;
    if (/\.\p{L}[\p{L}\d_+-]*$/u.test(name) || WELL_KNOWN.has(baseOf(name)))
        return true;
    const isChoice = name.split("/").every((part) => CHOICES.has(part.toLowerCase()));
    return /^(?!\p{Lu})[^\s/]*\/\S+$/u.test(name) && /\p{L}/u.test(name) && !isChoice;
}
/** It can hardly be a name in code, as `os.path` is, or a folder. */
function isSurelyFile(name) {
    const base = baseOf(name);
    const hasExtension = base.includes(".") && EXTENSIONS.has(base.slice(base.lastIndexOf(".") + 1).toLowerCase());
    const isPlaced = name.includes("/") && (base.includes(".") || /(^|\/)(bin|scripts?|hooks|\.\w+)\//.test(name));
    return (mayBeFile(name) && (hasExtension || isPlaced || base.startsWith(".") || WELL_KNOWN.has(base.split(".")[0] ?? "")));
}
/** One whose text a shell's fence may well be. */
const isScript = (name) => /\.((ba|z)?sh|env(\.\w+)?|\w*(rc|profile))$/.test(name);
const isDocument = (name) => /\.(mdx?|markdown|rst|txt)$/i.test(name);

;// CONCATENATED MODULE: ./src/plan/names.ts
// Which file a SEARCH block or a fence is for, by the lines above it.


const PATH_LIKE = /[\p{L}\d_@.~/-]*[\p{L}\d_]\.[A-Za-z]\w*|[\p{L}\d_.~-]+(?:\/[\p{L}\d_.-]+)+|\b(Docker|Make)file\b|(?<![\w.)])\.[a-z]{3,}\b/gu;
/** A list's mark, a number or a picture. */
const ORNAMENT = /^((step \d+[:.]|\d+[.)]|[-*+]|\/\/|\d\ufe0f?\u20e3|\p{Extended_Pictographic}\ufe0f?) +)+/iu;
const LABEL = /^(\*\*)?((New|Updated) file|File( ?name| ?path| \d+)?|Path)(\*\*)?:(\*\*)? +/i;
const REMARK = /(?<=[`*]) +(\(.*\)|[-–—] .*):?$| +\((new|updated|modified)( file)?\):?$|:$/i;
const INSTRUCTION = /^(create|edit|modify|update) |^(add|change|in|new) .*\//i;
/** Without the marks of a heading or a list. */
const bare = (line) => line.trim().replace(/^#+ +/, "").replace(ORNAMENT, "");
const plainly = (line) => bare(line.replaceAll("**", ""));
const isTitle = (line) => /^\s*(#+ |(\d+\. )?\*\*.*\*\*:?\s*$)/.test(line);
const mentionsIn = (line) => (line.match(PATH_LIKE) ?? []).filter((word) => !isProduct(word));
/** A name may have spaces, but then it has an extension, and does not read like a sentence. */
function isSpacedName(name, isBold) {
    const isSentence = isBold ? INSTRUCTION.test(name) : /^\p{Lu}[\p{Ll},]* /u.test(name);
    return /^[^`*<>|:]*[\w\p{L}]\.\w+$/u.test(name) && !isSentence;
}
/** The name that a line is, whatever it is dressed in. */
function nameIn(line) {
    const undressed = bare(line).replace(LABEL, "").replace(REMARK, "");
    const inBold = /^\*\*(.+?):?\*\*$/.exec(undressed)?.[1];
    const dressed = bare(inBold ?? undressed).replace(LABEL, "");
    // In italics, in bold by underscores, between rules, or as a link.
    const name = /^(?:\*(\S+)\*|__(\S+\.\w+)__|[-=]{3,} (\S+) [-=]{3,}|\[(\S+)\]\(\S+\))$/.exec(dressed)?.slice(1).find(Boolean) ??
        dressed;
    const inCode = /^`([^`]+)`$/.exec(name)?.[1];
    // "Next:" is no name, but "Makefile:" is.
    const isWord = /^[A-Z][a-z]+$/.test(name) && /:\**$/.test(line.trim()) && !name.endsWith("file");
    const isOneName = /^[^\s`*<>|]*[\w\p{L}]$/u.test(name) && !isWord;
    return inCode ?? (isOneName || isSpacedName(name, inBold !== undefined) ? name.replaceAll("\\_", "_") : undefined);
}
const CREATE = new RegExp("^(?:(?:first|next|then|now|finally|also|and|let['’]s),? +)*(?:create|save (?:this|it|the following) as)" +
    String.raw `(?: +(?:a|an|the|new|file|script|module|called|named|at))* +(\x60[^\x60]+\x60|[^\s\x60]*\w)(?: +file)?` +
    "(?: +with +(?:the following|this|these)(?: +(?:contents?|code|lines))?)?[:.]?$", "i");
/** "Run main.py", or a command in backticks. */
const isAboutFile = (name, line) => /\b(of|in|for|to|the|from|with|on|and|run|running|using)\s/i.test(name) || plainly(line).startsWith("`");
function fileOnLine(line) {
    const created = CREATE.exec(plainly(line))?.[1]?.replaceAll("`", "");
    const path = created ?? nameIn(line.replace(/^([\s#*]*)(?:new|updated|modified|final|complete|full) +(?!file)/i, "$1"));
    if (!path || !mayBeFile(path))
        return undefined;
    const isLabelled = !!created || LABEL.test(plainly(line));
    return isLabelled || !/^[^/]* /.test(path) || !isAboutFile(path, line) ? { path, isLabelled } : undefined;
}
const isFileLine = (line) => isSurelyFile(fileOnLine(line)?.path ?? "");
/** As in `python app.py`, `python:app.py`, `python title="app.py"` and `app.py`. */
function fileInInfo({ info }) {
    const given = /\b(?:title|file(?:name|path)?|path|name)=(?:"([^"]*)"|'([^']*)'|([^\s,}]+))/i.exec(info);
    const [first = "", second = ""] = info.split(/[\s:]+/);
    const words = given ? given.slice(1) : [second.replace(/^\[(.*)\]$/, "$1"), first];
    // Dockerfile and Makefile are languages too.
    return words.find((word) => word && mayBeFile(word) && (word !== first || /[./]\D/.test(word.slice(1))));
}
const isListItem = (line = "") => /^\s*[-*+] /.test(line);
/** The files that a fence is named for, on the line above and in its info string. More than one is a contradiction. */
function filesOfFence(opening, above) {
    const [before = "", line = ""] = [above.at(-2), above.at(-1)];
    const endsList = isListItem(line) && isListItem(before) && !!fileOnLine(before) && !/:\W*$/.test(line);
    const onLine = endsList || /\S/.test(opening.margin) ? undefined : fileOnLine(line);
    const path = fileInInfo(opening);
    if (!path)
        return onLine ? [onLine] : [];
    const inInfo = { path, isLabelled: true };
    if (!onLine || onLine.path.includes(" ") || `/${path}`.endsWith(`/${onLine.path}`))
        return [inInfo];
    return onLine.path.endsWith(`/${path}`) ? [{ ...onLine, isLabelled: true }] : [onLine, inInfo];
}
/** Reads the lines above a SEARCH block. */
function namingIn(lines) {
    const above = [...lines];
    let opening;
    while (openingOf(above.at(-1)) || /^<(code|pre|codeblock|sourcecode)>\w*$/.test(above.at(-1) ?? "")) {
        const each = openingOf(above.pop());
        opening = each?.info ? each : opening;
    }
    const path = (opening && fileInInfo(opening) && filesOfFence(opening, above)[0]?.path) || nameIn(above.at(-1) ?? "");
    if (path)
        return { path, mentions: [] };
    // A fence's first word is its language.
    const onFence = opening?.info.slice(opening.tag.length);
    const heading = above.findLast((line) => /^\s*(#|\*\*)/.test(line) && nameIn(line));
    const [inSentence, ...further] = [above.at(-1), above.at(-2), heading, onFence].map((line) => mentionsIn(line ?? ""));
    const mentions = [...new Set([inSentence ?? [], ...further].flat())];
    const [guess, another] = inSentence?.length ? inSentence : mentions;
    return { guess: another ? undefined : guess, mentions };
}

;// CONCATENATED MODULE: ./src/plan/snippets.ts
// A fence that is not named for a file, but that the text around it means for one. Where it would go cannot be told.




const CHANGES = /\b(add|append|insert|put|paste|updated?|change|modify|modified|edit|replace|create|write|save|overwrite|becomes?|should look)\b|^\W*here(['’]s| is)|^\W*(\w+,? ){0,2}in \S+:\W*$/i;
const REPLACES = /^[\s#*`]*(replace( it| this| that| them)?( with| by)?|with( this)?|change (it |this )?to|continued)[\s*`]*:[\s*`]*$/i;
/** What a program takes or prints is no file. */
const SHOWS = /\b(output|prints?|error|traceback|usage|example|run|call(s|ed)? (it|like)|how|structure|layout)\b/i;
const LISTING = /^(text|txt|plaintext|console|output|log)$/;
/** For code with a comment in place of the rest, which may only explain the edits beside it. */
const SOME_FILE = "some file";
/** As in `# app.py`, `// File: app.js (new)` and `<!-- index.html -->`, or alone before a doubled fence. */
function fileInFirstLine({ body: { lines } }) {
    const [first = "", second] = lines.slice(Number(lines[0]?.startsWith("#!") ?? 0));
    const comment = /^(?:#|\/\/|--|\/\*|<!--) ?(?:(?:file|path)\w*: )?(\S+)(?: \(.*\))?(?: ?(?:\*\/|-->))?$/i;
    const name = comment.exec(first.slice(0, 400).trim())?.[1] ?? (openingOf(second) && first.trim());
    return name && isSurelyFile(name) ? name : undefined;
}
/** The files in the sentence above a fence, if it asks for a change, or else in a title that is at most one line further. */
function filesAbove([before = "", line = ""]) {
    const files = (text) => mentionsIn(text).filter(isSurelyFile);
    if (SHOWS.test(line.replace(/`[^`]*`/g, "")) && !/\b(create|save|add|update)\b/i.test(line))
        return [];
    if (files(line).length > 0)
        return CHANGES.test(line) || isTitle(line) ? files(line) : [];
    return isTitle(before) || isFileLine(before) ? files(before) : [];
}
const lastTwo = (above) => [above.at(-2) ?? "", above.at(-1) ?? ""];
/** For a shell's fence: the script that it may be the text of. Commands about a script name it. */
function scriptOf(fence, above) {
    const { lines } = fence.body;
    const spokenOf = lines[0]?.startsWith("#!") ? mentionsIn(above.at(-1) ?? "") : [];
    const isNamed = (name) => lines.some((line) => !/^\s*#/.test(line) && line.includes(name));
    return [fileInFirstLine(fence) ?? [], filesAbove(lastTwo(above)), spokenOf]
        .flat()
        .find((name) => isScript(name) && !isNamed(name));
}
/** For any other: the file that it is meant for, as far as that is said. */
function destinationOf(fence, above) {
    // Cursor gives a part of a file as 12:15:app.js.
    const [inInfo] = /^\d+:\d+:/.test(fence.info) ? mentionsIn(fence.info) : [];
    const [spokenOf] = filesAbove(lastTwo(above)).filter((name) => !LISTING.test(fence.tag) || !/\.(py|[jt]s|go|rs)$/.test(name));
    const file = fileInFirstLine(fence) ?? inInfo ?? spokenOf;
    if (file || REPLACES.test(above.at(-1) ?? ""))
        return file ?? "the lines above it";
    return (0,placeholders/* hasPlaceholder */.K)(fence.body.lines) ? SOME_FILE : undefined;
}

// EXTERNAL MODULE: ./src/edit/patch/read-sections.ts
var read_sections = __webpack_require__(6406);
// EXTERNAL MODULE: ./src/plan/draft.ts
var draft = __webpack_require__(6315);
;// CONCATENATED MODULE: ./src/plan/formats/apply-patch.ts
// "*** Begin Patch" blocks, as OpenAI's models write them.




const applyPatch = ({ source: { lines, firstLine }, fence, blocks, problems, last }) => (at) => {
    if (lines[at]?.trim() !== read_sections/* BEGIN_PATCH */.dB)
        return undefined;
    if (/\bcd\s.*apply_?patch/.test(lines[at - 1] ?? "")) {
        const message = "A cd before apply_patch is not run. Leave it out, and give the paths from the working directory.";
        problems.push((0,plan_plan/* invalid */.Gq)(message, firstLine + at - 1));
    }
    // Either line may be context if it is indented.
    let [end, next] = [0, at + 1];
    for (; next < lines.length && lines[next]?.trimEnd() !== read_sections/* BEGIN_PATCH */.dB; next++) {
        if (lines[next]?.trim() === read_sections/* END_PATCH */.r8)
            end = next + 1;
        if (lines[next]?.trimEnd() === read_sections/* END_PATCH */.r8)
            break;
    }
    end ||= next;
    const read = () => {
        const rest = fence ? lines.slice(end, end + 20).filter((line) => line.trim()) : [];
        // The first line ends the here-document of `apply_patch <<EOF`.
        const command = rest.some((line) => line.includes(read_sections/* BEGIN_PATCH */.dB)) ? undefined : rest[1];
        return {
            format: "apply-patch",
            steps: [(0,draft/* patchStep */.f)((0,source_text/* textOf */.b6)(lines.slice(at, end)), firstLine + at, false)],
            warnings: command ? [`What follows the patch in its fence was not run: ${command.trim()}`] : [],
        };
    };
    blocks.push({ kind: "patch", line: firstLine + at, fence, read });
    last.path = undefined;
    return end;
};

// EXTERNAL MODULE: ./src/plan/formats/native.ts
var formats_native = __webpack_require__(4873);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/plan/data/check-keys.ts
var check_keys = __webpack_require__(7673);
;// CONCATENATED MODULE: ./src/plan/formats/opencopilot.ts




const opencopilot_text = schemas/* optional */.lqM(schemas/* string */.YjP());
const texts = schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP()));
const PLAN = schemas/* object */.Ikc({
    problemSummary: schemas/* string */.YjP(),
    steps: schemas/* array */.YOg(schemas/* unknown */.L5J()),
    constraints: texts,
    checklist: texts,
    fileTargets: texts,
});
const STEP = schemas/* object */.Ikc({ id: opencopilot_text, title: opencopilot_text, details: opencopilot_text, done: schemas/* optional */.lqM(schemas/* boolean */.zMY()) });
const openCopilot = {
    name: "opencopilot",
    claims: (root) => (0,tree/* childOf */.GG)(root, "problemSummary") !== undefined,
    read(root) {
        const problems = [];
        const { problemSummary = "", constraints, checklist, fileTargets, } = (0,check_keys/* checkKeys */.L)((0,check_keys/* only */.j)(root, PLAN), PLAN, problems) ?? {};
        const steps = (0,tree/* itemsOf */.S3)((0,tree/* childOf */.GG)(root, "steps")).flatMap((node) => {
            const step = (0,check_keys/* checkKeys */.L)((0,check_keys/* only */.j)(node, STEP), STEP, problems);
            if (!step || step.done)
                return [];
            return (0,draft/* draftStep */.q)({ action: "task", id: step.id, title: step.title, details: step.details || step.title }, node.line);
        });
        const [title, ...rest] = problemSummary.trim().split("\n");
        const description = rest.join("\n").trim() || undefined;
        return { format: "opencopilot", title, description, constraints, checklist, fileTargets, steps, problems };
    },
};

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
var external_node_querystring_default = /*#__PURE__*/__webpack_require__.n(external_node_querystring_);
;// CONCATENATED MODULE: ./src/plan/formats/teddy-action.ts
// One action of a TeDDy plan in Markdown: from the items and fences under its heading to a native step's keys.






const WITHOUT_EFFECT = ["RESEARCH", "PRUNE", "PROMPT", "CHATWITHUSER", "INVOKE", "RETURN", "CONCLUDE"];
const KINDS = ["CREATE", "EDIT", "EXECUTE", "READ", ...WITHOUT_EFFECT];
const VARIABLE = /^\s+[-*+] +(?:\*\*|__)?`?([^\s`*:=]+?)`?(?:\*\*|__)? *[:=](?:\*\*)?(.*)$/;
const ITEM = /^\s*[-*+] +(?:\*\*|__)?([^:*]+?)(?:\*\*|__)?:(?:\*\*|__(?=\s))?(.*)$/;
const teddy_action_LABEL = /^[\s#`*]*(FIND|REPLACE)[`*]*:[\s`*]*$/;
const isUrl = (path) => /^(https?:\/\/|www\.)/i.test(path);
const passedOver = (what, line) => `TeDDy's ${what} at line ${line} has no meaning here, and was passed over.`;
const teddy_action_bare = (value) => value.trim().replace(/^`(.*)`$/s, "$1");
function addLine({ items, env, parts }, line) {
    const label = teddy_action_LABEL.exec(line)?.[1];
    const [, name, setting = ""] = ([...items.keys()].at(-1) === "env" && VARIABLE.exec(line.replace(/^([^`:=]*)`([^`]+=[^`]*)`\s*$/, "$1$2"))) || [];
    const [, key, value = ""] = ITEM.exec(line) ?? [];
    if (label)
        parts.push(label);
    else if (name)
        env.set(name, teddy_action_bare(setting).replace(/^(["'])(.*)\1$/s, "$2"));
    else if (key && !items.has((0,tree/* plainName */.MH)(teddy_action_bare(key))))
        items.set((0,tree/* plainName */.MH)(teddy_action_bare(key)), value.trim());
}
/**
 * A name may have brackets of its own, as in app/(shop)/[id].js. Escapes count if the label shows that they are some.
 */
function linkTarget(text) {
    const [, label = "", target] = /^\[(.{0,1000}?)\]\(<?((?:[^()<>]|\([^()]*\)){1,1000})>?\)/.exec(text) ?? [];
    const decoded = target && external_node_querystring_default().unescape(target);
    return decoded?.endsWith(teddy_action_bare(label)) ? decoded : target;
}
function contentOf({ body, marks }) {
    const inner = body.lines.findIndex((line) => line.startsWith(marks) && opensFence(line));
    if (inner >= 0)
        throw endedEarly(body.firstLine + inner);
    return (0,source_text/* textOf */.b6)(body.lines);
}
function pairsOf({ parts, line }, used) {
    const labelled = parts.flatMap((part, at) => typeof part === "string" ? [{ label: part, fence: parts[at + 1] }] : []);
    const texts = labelled.map(({ label, fence }, at) => {
        if (typeof fence !== "object" || label !== (at % 2 ? "REPLACE" : "FIND"))
            return undefined;
        used.add(fence);
        return contentOf(fence).replace(/\n$/, "");
    });
    if (texts.length === 0 || texts.length % 2 === 1 || texts.includes(undefined)) {
        throw (0,plan_plan/* invalid */.Gq)("An EDIT needs pairs of FIND: and REPLACE:, each with a fence under it. Add what is missing.", line);
    }
    return texts.flatMap((find, at) => (at % 2 ? [] : [{ find, replace: texts[at + 1] }]));
}
/** The keys of the native step, or what to say of an action that has none. */
function keysOf(action, used) {
    const { kind, line, items, env, parts } = action;
    const item = (name) => teddy_action_bare(items.get(name) ?? "") || undefined;
    const path = () => {
        const given = items.get("filepath") || items.get("resource") || items.get("path");
        if (!given)
            throw (0,plan_plan/* invalid */.Gq)(`This ${kind} names no file. Add the item "- **File Path:** …".`, line);
        return linkTarget(teddy_action_bare(given)) ?? /^`([^`]+)`/.exec(given)?.[1] ?? given;
    };
    const body = () => {
        const [fence, spare] = parts.filter((part) => typeof part === "object");
        if (fence?.margin && spare?.margin === "" && [...items.keys()].at(-1) === "expectedoutcome") {
            throw (0,plan_plan/* invalid */.Gq)(`This ${kind} has a fence under Expected Outcome and another, and either could be meant. Keep one.`, line);
        }
        if (!fence)
            throw (0,plan_plan/* invalid */.Gq)(`This ${kind} has no fence. Put its text in one.`, line);
        used.add(fence);
        return contentOf(fence);
    };
    if (kind === "CREATE")
        return { action: "create", path: path(), overwrite: item("overwrite"), content: body() };
    if (kind === "EDIT")
        return { action: "edit", path: path(), all: item("matchall"), edits: pairsOf(action, used) };
    if (kind === "READ") {
        return isUrl(path()) ? `READ of ${path()}` : { action: "read", path: path(), lines: item("lines") };
    }
    if (WITHOUT_EFFECT.includes(kind))
        return kind;
    if (kind !== "EXECUTE")
        throw (0,plan_plan/* invalid */.Gq)(`The action "${kind}" is not known. ${(0,core_text/* suggest */.ZA)(kind, KINDS)}`, line);
    if (item("env")) {
        throw (0,plan_plan/* invalid */.Gq)('Give env as a list under it, with a line such as - `NAME`: "value" for each variable.', line);
    }
    const switches = { "allow-failure": item("allowfailure"), background: item("background"), timeout: item("timeout") };
    return { action: "execute", command: body(), cwd: item("cwd"), env: Object.fromEntries(env), ...switches };
}
/** In a file of Markdown, a bare fence that seems to open under a line of text is more likely the end of that file. */
function refuseHalfFile({ lines, firstLine }, { kind, parts }) {
    const [first, ...spare] = parts.filter((part) => typeof part === "object");
    if (kind !== "CREATE" ||
        first?.marks.length !== 3 ||
        !/^(md|markdown)$/.test(first.tag) ||
        !lines[first.end]?.trim()) {
        return;
    }
    const opensUnderText = ({ body }) => /^[^\s`~]/.test(lines[body.firstLine - firstLine - 2] ?? "");
    const [inner] = spare.filter((fence) => fence.tag === "" && fence.marks === first.marks && opensUnderText(fence));
    if (inner)
        throw endedEarly(firstLine + first.end - 1);
}

;// CONCATENATED MODULE: ./src/plan/formats/teddy-yaml.ts
// TeDDy's older plans: a YAML list whose keys differ a little from ours.





const teddy_yaml_PLAN = schemas/* strictObject */.rej({ ...formats_native/* PLAN_KEYS */.V, actions: schemas/* array */.YOg(schemas/* unknown */.L5J()) });
const KEYS = new Map([
    ["type", "action"],
    ["description", "title"],
    ["filepath", "path"],
    ["source", "path"],
]);
const teddy_yaml_WITHOUT_EFFECT = new Set(["research", "chatwithuser"]);
/** They tell TeDDy's user what to expect, and change nothing. */
const REMARKS = new Set(["params", "expectedoutcome", "reason"]);
const actionOf = (item) => (0,tree/* plainName */.MH)((0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(item, "action") ?? (0,tree/* childOf */.GG)(item, "type")) ?? "");
function isTeddys(item) {
    const hasOwnKey = (0,tree/* entriesOf */.Mc)(item).some(({ key }) => KEYS.has((0,tree/* plainName */.MH)(key)) || (0,tree/* plainName */.MH)(key) === "params");
    return hasOwnKey || actionOf(item) === "createfile" || teddy_yaml_WITHOUT_EFFECT.has(actionOf(item));
}
function toNative(item) {
    if (item.kind !== "map")
        return item;
    const entries = [...item.entries, ...(0,tree/* entriesOf */.Mc)((0,tree/* childOf */.GG)(item, "params"))]
        .filter(({ key }) => !REMARKS.has((0,tree/* plainName */.MH)(key)))
        .map((entry) => {
        const key = KEYS.get((0,tree/* plainName */.MH)(entry.key)) ?? entry.key;
        const isCreate = (0,tree/* plainName */.MH)(key) === "action" && actionOf(item) === "createfile";
        return { ...entry, key, value: isCreate ? (0,tree/* nodeOf */.E7)("create", entry.line) : entry.value };
    });
    return { ...item, entries };
}
const teddyYaml = {
    name: "teddy",
    claims: (root) => ((0,tree/* childOf */.GG)(root, "actions") !== undefined && !(0,tree/* childOf */.GG)(root, "steps")) || (0,tree/* itemsOf */.S3)(root).some(isTeddys),
    read(root) {
        const steps = [];
        const warnings = [];
        const problems = [];
        if (root.kind === "map")
            (0,check_keys/* checkKeys */.L)(root, teddy_yaml_PLAN, problems);
        for (const item of (0,tree/* itemsOf */.S3)((0,tree/* childOf */.GG)(root, "actions") ?? root)) {
            const node = toNative(item);
            const path = (0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(node, "path")) ?? "";
            if (teddy_yaml_WITHOUT_EFFECT.has(actionOf(item))) {
                warnings.push(passedOver((0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(node, "action")) ?? "", item.line));
            }
            else if (actionOf(item) === "read" && isUrl(path)) {
                warnings.push(passedOver(`read of ${path}`, item.line));
            }
            else {
                steps.push({ node });
            }
        }
        return { format: "teddy", title: (0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(root, "title")), steps, warnings, problems };
    },
};

;// CONCATENATED MODULE: ./src/plan/data/read-data.ts





/** The first that claims a tree reads it. */
const DATA_FORMATS = [openCopilot, teddyYaml, formats_native/* native */.Y];
/** In a block that has text, a line that looks like a block's start is a part of that text. */
const lastEntryIsEmpty = ({ steps }) => !(0,tree/* textIn */.r7)((0,tree/* entriesOf */.Mc)(steps.at(-1)?.node).at(-1)?.value);
/** A paragraph that starts like "Note: …" cannot be told from data. */
function withProseHint(fault, { lines, firstLine, isFenced }) {
    const at = (fault.place.line ?? firstLine) - firstLine;
    const mayBeProse = !isFenced && lines[at - 1] === "" && /^[A-Z]/.test(lines[at] ?? "");
    return mayBeProse
        ? (0,plan_plan/* invalid */.Gq)(`${fault.message} If this is prose, put the plan in a code fence.`, fault.place.line)
        : fault;
}
/** The parsers load only when they are needed. */
async function readData(source, syntax, forced) {
    const { root, problems: faults, warnings, } = syntax === "json"
        ? { root: (await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(140)]).then(__webpack_require__.bind(__webpack_require__, 140))).readJson(source), problems: [], warnings: [] }
        : (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(179)]).then(__webpack_require__.bind(__webpack_require__, 9179))).readYaml(source);
    const problems = faults.map((fault) => withProseHint(fault, source));
    const format = root && (DATA_FORMATS.find(({ name }) => name === forced) ?? DATA_FORMATS.find(({ claims }) => claims(root)));
    if (!root || !format)
        return { format: forced ?? "native", steps: [], problems };
    const draft = format.read(root);
    const mayBeCutOff = syntax === "yaml" && !source.isFenced;
    const lastLine = source.lines.findLastIndex((line) => line.trim());
    const cutOff = mayBeCutOff && /^[ -]*\w+: +[|>][-+]?\s*$/.test(source.lines[lastLine] ?? "") && lastEntryIsEmpty(draft);
    const fault = (0,plan_plan/* invalid */.Gq)('The plan is cut off: this block has no text. Send the whole plan, or for no text write "".', source.firstLine + lastLine);
    const last = draft.steps.length - 1;
    return {
        ...draft,
        problems: [...(draft.problems ?? []), ...(cutOff ? [fault] : [])],
        steps: draft.steps.map((step, at) => (at === last ? { ...step, dialect: { ...step.dialect, mayBeCutOff } } : step)),
        warnings: [...warnings, ...(draft.warnings ?? [])],
    };
}

// EXTERNAL MODULE: ./src/steps/index.ts + 15 modules
var steps = __webpack_require__(1236);
// EXTERNAL MODULE: ./src/plan/other-names.ts
var other_names = __webpack_require__(236);
;// CONCATENATED MODULE: ./src/plan/data/region.ts
// Finds YAML or JSON among prose, without parsing it.




const IS_ASIDE = /^\s*(#|\/\/|\/\*|---\s*$|\.\.\.\s*$|%YAML|$)/;
const STARTS_LIKE_DATA = /^(["']?[\w$-]+["']? ?:(\s|$)|-(\s|$)|\[(\s*\{|(?![^\]]*\]\())|[\]{},]|\s|"[^"]*"\s*:)/;
const HAS_KEY = /^\s+["']?[\w-]+["']? *:/;
const OPENS_BLOCK = /[:-] +[|>][-+\d]*\s*$/;
const PLAN_KEY = /^["']?(?:(problem[-_]?summary)|steps|actions)["']? *:(.*)$/is;
const FLOW_KEY = /^["'\u201c]?(problem[-_]?summary|steps|actions)["'\u201d]?\s*:/i;
const LIST_OF_MAPPINGS = /^\s*(&\S+\s*)?(\[|-\s*$|-\s+([{&*]|["']?([a-z<][\w<-]*|Action|Id|Title|Path|Type)["']? *:))/;
const TEDDY_TYPE = "type[\"']? *: *[\"']?(create_file|edit|execute|read|research|chat_with_user)\\b";
const STEP_KEY = new RegExp(`(^\\s*(- +)?(&\\S+ +)?|[{,] *)["']?(action["']? *:|${TEDDY_TYPE})`, "i");
const stepStart = (names) => new RegExp(`^\\s*-\\s+(\\{\\s*)?["']?action["']? *:\\s*["']?(${names.join("|")})\\b(?! +\\w)`, "i");
const NAMES = steps/* ACTIONS */.k.map(({ name }) => name);
const ALL_NAMES = [...NAMES, ...other_names/* OTHER_ACTIONS */.Rg.keys()];
/** Under another key, only our own names count: other tools have `action: replace` too. */
const [OWN_STEP, ANY_STEP] = [stepStart(NAMES), stepStart(ALL_NAMES)];
const KNOWN_ACTION = new RegExp(`\\baction["']? *: *["']?(${ALL_NAMES.join("|")})\\b|${TEDDY_TYPE}|problem[-_]?summary`, "i");
/** The start of a step, wherever it stands. "- Action: Create" with no key under it is an item of prose. */
const isStepStart = (lines, at) => ANY_STEP.test(lines[at] ?? "") && (/\{|action/.test(lines[at] ?? "") || HAS_KEY.test(lines[at + 1] ?? ""));
/** Whether text in brackets has a plan's key at its top, or is a list of steps. Keys deeper down are anybody's. */
function isFlowPlan(text) {
    const isList = text.trimStart().startsWith("[");
    let [depth, isInString] = [0, false];
    for (const { 0: mark, index } of text.matchAll(/\\.|["[\]{},\n]/g)) {
        if (mark === '"' || mark === "\n")
            isInString = mark === '"' && !isInString;
        else if (!isInString)
            depth += Number("[{".includes(mark)) - Number("]}".includes(mark));
        if (isInString || depth !== (isList ? 2 : 1) || !"{,\n".includes(mark))
            continue;
        const next = text
            .slice(index + 1, index + 200)
            .replace(/^\s*\/\*.*?\*\//, "")
            .trimStart();
        if (isList ? STEP_KEY.exec(next)?.index === 0 : FLOW_KEY.test(next))
            return true;
    }
    return false;
}
/** Such as "- Action: raise the limit". A step has one word there, or more keys under it. */
const isSentence = (line, next = "") => /^\s*- +action: +\w+ +\w/i.test(line) && !HAS_KEY.test(next);
function isBlockPlan(lines) {
    const [first = ""] = lines;
    if (/^\s*-(\s|$)/.test(first)) {
        return lines.some((line, at) => STEP_KEY.test(line) && !isSentence(line, lines[at + 1]));
    }
    return lines.some((line, at) => {
        const [matches, isSummary, rest = ""] = PLAN_KEY.exec(line.slice((0,source_text/* indentWidth */.$t)(first))) ?? [];
        if (!matches)
            return OWN_STEP.test(line);
        return isSummary || LIST_OF_MAPPINGS.test(/^\s*(&\S+\s*)?(#|$)/.test(rest) ? (lines[at + 1] ?? "") : rest);
    });
}
function syntaxOf(lines) {
    const isCommented = /^\s*\/[/*]/.test(lines.find((line) => line.trim()) ?? "");
    const data = lines.filter((line) => !IS_ASIDE.test(line));
    const start = isCommented ? data.findIndex((line) => /^\s*[[{]/.test(line)) : 0;
    if (/^\s*[[{]/.test(data[start] ?? "")) {
        const text = data.slice(start).join("\n");
        const isJson = isCommented || /^[\s[{]*(["\u201c]|\/[/*])/.test(text);
        return isFlowPlan(text) ? (isJson ? "json" : "yaml") : undefined;
    }
    // A fence in a Markdown list holds no key of that list. One in a YAML block is only text.
    const end = data.findIndex((line) => opensFence(line) || OPENS_BLOCK.test(line));
    return isBlockPlan(opensFence(data[end]) ? data.slice(0, end) : data) ? "yaml" : undefined;
}
/** The run of paragraphs from `start` that start like data. It is empty if the first one is prose. */
function regionAt(lines, start) {
    let margin;
    let [isNewParagraph, isInComment] = [true, false];
    let end = start;
    for (; end < lines.length; end++) {
        const line = lines[end] ?? "";
        const wasInComment = isInComment;
        isInComment = (wasInComment || /^\s*\/\*/.test(line)) && !line.includes("*/");
        if (line.trim() === "" && !wasInComment)
            isNewParagraph = true;
        if (IS_ASIDE.test(line) || (wasInComment && !opensFence(line)))
            continue;
        margin ??= (0,source_text/* indentWidth */.$t)(line);
        const isFence = (0,source_text/* indentWidth */.$t)(line) <= margin && opensFence(line) && !/^\s*-/.test(line);
        if (isFence || (isNewParagraph && !STARTS_LIKE_DATA.test(line)))
            break;
        isNewParagraph = false;
    }
    const own = lines.slice(start, end);
    const syntax = syntaxOf(own);
    return { end, syntax, hasActions: syntax && own.some((line) => STEP_KEY.test(line) || KNOWN_ACTION.test(line)) };
}
/** Whether a file's text is a plan of ours. Unless `isLikely`, it takes an action that is known, in the plan's place. */
function holdsSteps(lines, isLikely) {
    if (!isLikely && !lines.some((line) => KNOWN_ACTION.test(line)))
        return false;
    const { syntax, hasActions } = regionAt(lines, 0);
    const first = lines.find((line) => !IS_ASIDE.test(line)) ?? "";
    return !!syntax && !!hasActions && (/^\s*[-[{]/.test(first) || lines.some((line) => PLAN_KEY.test(line)));
}

;// CONCATENATED MODULE: ./src/plan/formats/data.ts



const data = ({ source, forced, fence, blocks }) => {
    const { lines, firstLine } = source;
    let examined = 0;
    return (at) => {
        const beginsParagraph = lines[at]?.trim() !== "" && (lines[at - 1] ?? "").trim() === "";
        if (!beginsParagraph || at < examined)
            return undefined;
        const { end, syntax, hasActions } = regionAt(lines, at);
        examined = end;
        if (!syntax)
            return undefined;
        const read = () => readData((0,source_text/* slice */.di)(source, at, end), syntax, forced);
        blocks.push({ kind: "plan", line: firstLine + at, fence, mayBeQuoted: !hasActions, read });
        // To YAML a heading is a comment, but it may name the file of the next fence.
        let last = end;
        while (last > at + 1 && /^(#|\s*$)/.test(lines[last - 1] ?? ""))
            last--;
        return last;
    };
};

// EXTERNAL MODULE: ./src/edit/patch/read-diff.ts + 1 modules
var read_diff = __webpack_require__(6847);
;// CONCATENATED MODULE: ./src/plan/formats/mail.ts
// The part of a mail from `git format-patch` that stands before its diff.


const beginsMail = (line) => /^From [0-9a-f]{40,64} /.test(line ?? "");
function decodeWord(word, charset, encoding, text) {
    const unquote = () => text.replaceAll("_", " ").replace(/=([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    const bytes = /b/i.test(encoding) ? Buffer.from(text, "base64") : Buffer.from(unquote(), "latin1");
    try {
        return new TextDecoder(charset).decode(bytes);
    }
    catch {
        return word; // As RFC 2047 has it for a charset that is not known.
    }
}
const headerIn = (headers, name) => new RegExp(`^${name}: *(.*)$`, "m")
    .exec(headers)?.[1]
    ?.replace(/\?= +=\?/g, "?==?")
    .replace(/=\?([\w-]+)\?([qb])\?([^?]*)\?=/gi, decodeWord)
    .replace(/\s+/g, " ")
    .trim();
/** The index of a diffstat's last line. In a hunk, such a line is context, and no empty line follows. */
function diffstatIn(lines) {
    return lines.findIndex((line, at) => {
        if (!/^ \d+ files? changed(,|$)/.test(line) || !/^ .* \| /.test(lines[at - 1] ?? ""))
            return false;
        let next = at + 1;
        while (/^ (create|delete|rename|copy|mode|rewrite) /.test(lines[next] ?? ""))
            next++;
        return lines[next] === "";
    });
}
function readMail({ lines: all, firstLine }, start) {
    let next = start + 1;
    while (next < all.length && !beginsMail(all[next]))
        next++;
    const lines = all.slice(start, next);
    const body = Math.max(lines.indexOf(""), 0);
    const headers = lines
        .slice(0, body)
        .join("\n")
        .replace(/\n[ \t]+/g, " ");
    if (/^Content-Transfer-Encoding: *(quoted-printable|base64)/im.test(headers)) {
        throw (0,plan_plan/* invalid */.Gq)("This mail is encoded for transfer. Send it as git format-patch wrote it.", firstLine + start);
    }
    const subject = headerIn(headers, "Subject") ?? "";
    // The message may quote a diff, and a cover letter may show how the series has changed.
    const stat = diffstatIn(lines);
    const first = lines.findIndex((_, at) => at > stat && (0,read_diff/* beginsFile */.Hx)(lines, at));
    const isCoverLetter = /^\[[^\]]* 0+\/\d+\]/.test(subject) && lines.slice(0, first).some((line) => /^Interdiff\b/.test(line));
    const diff = isCoverLetter ? -1 : first;
    if (diff < 0 && next === all.length) {
        throw (0,plan_plan/* invalid */.Gq)("The plan is cut off: this mail has no diff. Send the whole mail.", firstLine + start);
    }
    const message = lines.slice(body, diff < 0 ? undefined : diff);
    const rule = message.findLastIndex((line, at) => line === "---" && (stat < 0 || body + at < stat));
    const text = message
        .slice(0, rule < 0 ? undefined : rule)
        .join("\n")
        .trim();
    // With --from, the author stands at the start of the message.
    const [inBody = "", author = headerIn(headers, "From")] = /^From: (.*<.*>)(?:\n|$)/.exec(text) ?? [];
    const title = subject.replace(/^\[[^\]]*PATCH[^\]]*\] */, "");
    return {
        title: title === "*** SUBJECT HERE ***" ? undefined : title,
        description: text.slice(inBody.length).trim() || undefined,
        authors: author && diff >= 0 ? [author.replace(/^"(.*)" </, "$1 <")] : [],
        end: diff < 0 ? next : start + diff,
        hasDiff: diff >= 0,
    };
}

;// CONCATENATED MODULE: ./src/plan/formats/diff.ts
// A unified diff, bare or in a mail. Prose may stand between its files, so it runs until another block begins.







/** What diff prints before a file's header, or in place of one. */
const isLeadIn = (line = "") => line.startsWith("diff -") || (0,read_diff/* isNotice */.fD)(line);
const beginsDiff = (lines, at) => beginsMail(lines[at]) || (0,read_diff/* beginsFile */.Hx)(lines, at) || isLeadIn(lines[at]);
const diff = ({ source, fence, blocks, problems, last }) => {
    const { lines, rawLines, firstLine, isFenced } = source;
    let open;
    const add = (line, start, { end, hasDiff = true, ...mail } = {}) => {
        const index = blocks.length;
        const read = () => {
            const next = blocks[index + 1];
            const until = next && (next.fence && next.fence !== fence ? lineOf(next.fence) : next.line) - firstLine;
            // A fence's marks tell the step that its text was not cut off.
            const text = (0,source_text/* textOf */.b6)(rawLines.slice(start, until)) + (until && !beginsMail(lines[until]) ? "```\n" : "");
            const step = {
                node: (0,draft/* patchStep */.f)(text, firstLine + start, !isFenced).node,
                dialect: { mayBeCutOff: !isFenced, endsOpen: !next && source.endsOpen && lines.at(-1)?.startsWith("+") },
                message: mail.title && (0,plan_plan/* withAuthors */.NZ)(`${mail.title}\n\n${mail.description ?? ""}`, mail.authors),
            };
            return { format: "diff", ...mail, steps: hasDiff ? [step] : [] };
        };
        const block = { kind: "patch", line: firstLine + line, fence, read };
        blocks.push(block);
        open = hasDiff ? block : undefined;
        last.path = undefined;
    };
    return (at) => {
        if (beginsMail(lines[at])) {
            const mail = readMail(source, at);
            add(at, mail.end, mail);
            return mail.end;
        }
        // git show indents a commit's message, which may quote a diff.
        if (!open && /^commit [0-9a-f]{40}/.test(lines[at] ?? "")) {
            let end = at + 1;
            while (/^(\w+: | {4}|$)/.test(lines[end] ?? "\n"))
                end++;
            if ((0,read_diff/* beginsFile */.Hx)(lines, end))
                return end;
        }
        const goesOn = open !== undefined && open === blocks.at(-1);
        if (!(0,read_diff/* beginsFile */.Hx)(lines, at) && !(goesOn && lines[at]?.startsWith("@@")))
            return undefined;
        let start = at;
        while (!goesOn && isLeadIn(lines[start - 1]))
            start--;
        if (!goesOn)
            add(start, start);
        try {
            return (0,read_diff/* endOfFileDiff */.yH)(lines, at, !isFenced);
        }
        catch (thrown) {
            const { message, place } = (0,errors/* toRunError */.D7)(thrown);
            problems.push((0,plan_plan/* invalid */.Gq)(message, firstLine + (place.line ?? 1) - 1));
            return lines.length;
        }
    };
};

;// CONCATENATED MODULE: ./src/plan/formats/search-replace.ts





const DIVIDER = /^[ \t]*={5,9}\s*$/;
/** Roo's. The numbers are those of the file before all blocks, so they decide nothing here. */
const LINE_HEADER = /^\s*:(start|end)_line: *\d*\s*$/;
function endOf({ lines, firstLine }, start, { opening, closing }) {
    let end = start + 1;
    while (end < lines.length && !closing.test(lines[end] ?? "") && !opening.test(lines[end] ?? ""))
        end++;
    if (closing.test(lines[end] ?? ""))
        return end;
    throw (0,plan_plan/* invalid */.Gq)("This SEARCH block is cut off: it has no closing marker, such as >>>>>>> REPLACE. Send the whole block.", firstLine + start);
}
/** The block that opens at a line, if one does. With `hasEscapes`, a backslash before a marker makes it text. */
function searchBlockAt(source, start, hasEscapes = false) {
    const opening = source.lines[start] ?? "";
    const markers = markersOf(opening);
    if (!markers)
        return undefined;
    const [line, end] = [source.firstLine + start, endOf(source, start, markers) + 1];
    const lines = source.lines.slice(start + 1, end - 1);
    let first = lines.findIndex((each) => !LINE_HEADER.test(each));
    if ((first > 0 || hasEscapes) && lines[first]?.trim() === "-------")
        first++;
    const dividers = lines.flatMap((each, at) => (DIVIDER.test(each) ? at : []));
    // A heading may be underlined like a divider. The real one is as long as the other markers.
    const like = opening.replace(/ ?[A-Z].*/, "").replace(/\S/g, "=");
    const [divider, another] = dividers.length > 1 ? dividers.filter((at) => lines[at]?.trimEnd() === like) : dividers;
    if (divider === undefined || another !== undefined)
        return { line, end };
    const unescaped = (each) => hasEscapes ? each.replace(/^\\(?=<{7}|={7}|>{7}|-{7}|:(start|end)_line:)/, "") : each;
    const text = (part) => (0,source_text/* textOf */.b6)(part.map((each) => unescaped((0,source_text/* dedent */.TW)(each, (0,source_text/* indentWidth */.$t)(opening)))));
    const [find, replace] = [text(lines.slice(first, divider)), text(lines.slice(divider + 1))];
    return { line, end, halves: { find, replace, replaceLine: line + divider + 2 } };
}
/** A block with nothing to search for makes its file. */
function addSearchBlock({ blocks, problems, fence }, { line, halves }, { path, mentions, warning }) {
    const read = () => {
        if (!path || !halves)
            return { format: "search-replace", steps: [] };
        const { find, replace, replaceLine } = halves;
        const keys = find.trim() ? { action: "edit", find, replace } : { action: "create", content: replace };
        const step = (0,draft/* draftStep */.q)({ ...keys, path }, line, { matching: "lines", mentions, textLine: replaceLine });
        return { format: "search-replace", steps: [step], warnings: warning ? [warning] : [] };
    };
    blocks.push({ kind: "search", line, fence, read });
    if (!path)
        problems.push((0,plan_plan/* invalid */.Gq)("This SEARCH block names no file. Put the file's name alone on the line above it.", line));
    else if (!halves) {
        const remedy = "If its text has such a line, make the three markers longer.";
        problems.push((0,plan_plan/* invalid */.Gq)(`This SEARCH block needs exactly one ======= line. ${remedy}`, line));
    }
}
const searchReplace = (scan) => (at) => {
    const block = searchBlockAt(scan.source, at);
    if (!block)
        return undefined;
    const { last } = scan;
    const { guess, mentions, path } = namingIn(scan.above(at));
    // A new file cannot be the one before, and neither can the first.
    const isGuessed = guess && (!last.path || block.halves?.find.trim() === "");
    const warning = isGuessed
        ? `The SEARCH block at line ${block.line} is taken for ${guess}, from the text above it.`
        : undefined;
    const others = path || !last.rival ? mentions : [...mentions, last.rival];
    Object.assign(last, { path: path ?? (isGuessed ? guess : last.path), rival: undefined });
    addSearchBlock(scan, block, { path: last.path, mentions: others, warning });
    return block.end;
};

;// CONCATENATED MODULE: ./src/plan/formats/edit-tags.ts





const edit_tags_OPENING = /^\s*<(write_to_file|replace_in_file|apply_diff)>/;
const PATH = /<path>([^<>]*)<\/path>/;
/** All that may stand around the blocks or the content, beside the path. */
const WRAPPING = /<(line_count|start_line|end_line|task_progress)>[^<]*<\/\1>|<\/?(write_to_file|replace_in_file|apply_diff|diff|content|args|file)>|<!\[CDATA\[|\]\]>/g;
const opensEditTag = (line) => edit_tags_OPENING.test(line ?? "");
function refuseOtherText(text, tag, line) {
    const rest = text.replace(PATH, "").replace(WRAPPING, "").trim();
    if (rest === "" || (tag !== "write_to_file" && openingOf(rest)))
        return;
    const holds = tag === "write_to_file" ? "<content>" : "SEARCH blocks, with each marker alone on its line";
    throw (0,plan_plan/* invalid */.Gq)(`This <${tag}> holds text that is not understood. Give it only a <path> and ${holds}.`, line);
}
/** Without the line break after <content>, and without a CDATA section or a fence around all of it. */
function unwrap(text, path) {
    const bare = /^\s*<!\[CDATA\[(.*)\]\]>\s*$/s.exec(text)?.[1] ?? text;
    const content = bare.replace(/^[ \t]*\n/, "").replace(/\n[ \t]+$/, "\n");
    const [, tag, fenced] = /^`{3,}([\w+-]*)\n(.*\n)`{3,}\s*$/s.exec(content) ?? [];
    const isMarkdown = /\.(mdx?|markdown)$/i.test(path) && !/^(md|markdown)$/.test(tag ?? "");
    return fenced === undefined || isMarkdown ? content : fenced;
}
function addWrite({ source: { lines, firstLine }, blocks, fence, last }, start, end) {
    const [line, indent] = [firstLine + start, (0,source_text/* indentWidth */.$t)(lines[start] ?? "")];
    const text = lines
        .slice(start, end)
        .map((each) => (0,source_text/* dedent */.TW)(each, indent))
        .join("\n")
        .replace(/(?<=<\/write_to_file>)[^\n<]*$/, "");
    const [from, to] = [text.indexOf("<content>"), text.lastIndexOf("</content>")];
    const around = text.slice(0, from) + text.slice(to);
    const path = PATH.exec(around)?.[1]?.trim();
    if (!path || from < 0 || to < from)
        throw (0,plan_plan/* invalid */.Gq)("This <write_to_file> needs a <path> and a <content>. Add what is missing.", line);
    refuseOtherText(around, "write_to_file", line);
    // Models miscount, but not by half.
    const promised = Number(/<line_count>\s*(\d+)/.exec(around)?.[1]);
    if (promised > 2 * (end - start)) {
        throw (0,plan_plan/* invalid */.Gq)(`This <write_to_file> counts ${promised} lines, and holds far fewer. Send the whole file.`, line);
    }
    const read = () => {
        const given = text.slice(from + "<content>".length, to);
        const content = unwrap(given, path);
        const textLine = line + text.slice(0, text.indexOf(content, from)).split("\n").length - 1;
        return {
            format: "whole-file",
            steps: [(0,draft/* draftStep */.q)({ action: "create", path, content, overwrite: true }, line, { textLine })],
        };
    };
    blocks.push({ kind: "file", line, fence, read });
    last.path = path;
}
/** Returns the index after the closing tag, if there is one. */
function claimWrite(scan, start) {
    const { lines } = scan.source;
    let hasContent = false;
    for (let at = start; at < lines.length; at++) {
        const line = lines[at] ?? "";
        // Another tag at the same depth means that this one was left open, or is quoted in it. Neither can be told.
        if (at > start && opensEditTag(line) && (0,source_text/* indentWidth */.$t)(line) <= (0,source_text/* indentWidth */.$t)(lines[start] ?? ""))
            return undefined;
        hasContent ||= line.includes("</content>");
        if (!line.includes("</write_to_file>") || !(hasContent || line.trim() === "</write_to_file>"))
            continue;
        addWrite(scan, start, at + 1);
        return at + 1;
    }
    return undefined;
}
function claimBlocks(scan, start, tag) {
    const { source, blocks, last } = scan;
    const { lines, firstLine } = source;
    const before = blocks.length;
    let path;
    for (let at = start; at < lines.length; at++) {
        const block = searchBlockAt(source, at, tag === "apply_diff");
        if (block) {
            if (!path)
                throw (0,plan_plan/* invalid */.Gq)(`This <${tag}> names no file. Put a <path> before its blocks.`, firstLine + start);
            addSearchBlock(scan, block, { path });
            at = block.end - 1;
            continue;
        }
        // Cline's list of things to do.
        if (lines[at]?.trim() === "<task_progress>") {
            while (at < lines.length && lines[at]?.trim() !== "</task_progress>")
                at++;
            continue;
        }
        const [line = "", rest] = (lines[at] ?? "").split(`</${tag}>`);
        refuseOtherText(line, tag, firstLine + at);
        path = PATH.exec(line)?.[1]?.trim() ?? path;
        if (rest === undefined)
            continue;
        if (blocks.length === before)
            throw (0,plan_plan/* invalid */.Gq)(`This <${tag}> holds no SEARCH block. Add one.`, firstLine + start);
        refuseOtherText(rest.includes("<") ? `<${rest}` : "", tag, firstLine + at);
        last.path = path;
        return at + 1;
    }
    return undefined;
}
const editTags = (scan) => (at) => {
    const tag = edit_tags_OPENING.exec(scan.source.lines[at] ?? "")?.[1];
    if (!tag)
        return undefined;
    const end = tag === "write_to_file" ? claimWrite(scan, at) : claimBlocks(scan, at, tag);
    if (end !== undefined)
        return end;
    throw (0,plan_plan/* invalid */.Gq)(`The plan is cut off: this <${tag}> is never closed. Send the whole answer.`, scan.source.firstLine + at);
};

// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/plan/formats/shell.ts
// Fences with commands, as a script or as a session in a terminal.








const SCRIPT = /^(sh|bash|shell)$/;
const SESSION = /^(console|(sh|shell)-?session)$/;
const PROMPT = /^\s*\$(?: +|$)/;
const HERE_DOCUMENT = /(?<!<)<<-? *['"\\]?([A-Za-z_]\w*)/;
/** Of one command in a session, beside a here-document. */
const MAX_LINES = 100;
const hasPrompts = ({ body }) => PROMPT.test(body.lines.find((line) => !/^\s*(#|$)/.test(line)) ?? "");
/** A shell's tag is also given to edits of scripts, and to a patch in the command that would apply it. */
function holdsCommands(fence) {
    if (!SCRIPT.test(fence.tag))
        return SESSION.test(fence.tag) && hasPrompts(fence);
    const [first, second = ""] = fence.body.lines.filter((line) => line.trim());
    const wrapsPatch = /^\s*apply_?patch\s*<</.test(first ?? "") && second.trim() === read_sections/* BEGIN_PATCH */.dB;
    return first !== undefined && !isMarker(first) && !isMarker(second) && !wrapsPatch;
}
/** The folder that a reader's terminal would be left in. Empty if the commands come back up. */
function folderAfter({ body }) {
    const moves = body.lines.flatMap((line) => /^(?:\$ )?(?:mkdir [^&]*&& *)?cd +(\S+)\s*$/.exec(line.slice(0, 500))?.[1] ?? []);
    return moves.at(-1)?.replace(/^(\.\..*|-|\.\/?)$|^\.\/|\/$/g, "");
}
const isWhole = async (lines) => !lines.at(-1)?.endsWith("\\") && !!(await (0,invocation/* readCommand */.UK)((0,source_text/* textOf */.b6)(lines)).catch(() => undefined));
/** The lines of the command whose prompt is at `start`, without the prompts. */
async function commandAt({ lines, firstLine }, start) {
    const command = [lines[start]?.replace(PROMPT, "") ?? ""];
    for (let tries = 0; tries < MAX_LINES && command[0] && !(await isWhole(command)); tries++) {
        const at = start + command.length;
        const word = HERE_DOCUMENT.exec(command.at(-1) ?? "")?.[1];
        let end = at;
        while (word && end < lines.length && lines[end]?.replace(/^> /, "").trim() !== word)
            end++;
        if (end >= lines.length)
            break;
        const hasPrompt = /^>( |$)/.test(lines[end] ?? "");
        if (hasPrompt && command.at(-1)?.endsWith("\\")) {
            throw (0,plan_plan/* invalid */.Gq)("This > may be a prompt or a redirection. Put the command on one line.", firstLine + at);
        }
        for (const line of lines.slice(at, end + 1))
            command.push(hasPrompt ? line.replace(/^> ?/, "") : line);
    }
    return command;
}
async function withoutPrompts({ body }) {
    const commands = [];
    let output;
    for (let at = 0; at < body.lines.length;) {
        const command = PROMPT.test(body.lines[at] ?? "") ? await commandAt(body, at) : undefined;
        if (command)
            commands.push(command.join("\n"));
        else if (!/^\s*(#|$)/.test(body.lines[at] ?? ""))
            output ??= body.lines[at];
        at += command?.length ?? 1;
    }
    return { commands, output };
}
async function readCommands(fence) {
    const { commands, output } = hasPrompts(fence) ? await withoutPrompts(fence) : { commands: fence.body.lines };
    const warning = `In the fence at line ${lineOf(fence)}, lines with no $ are taken for output: ${(0,core_text/* firstLine */.TM)(output ?? "")}`;
    return {
        format: "markdown",
        steps: [(0,draft/* draftStep */.q)({ action: "execute", command: (0,source_text/* textOf */.b6)(commands) }, fence.body.firstLine)],
        warnings: output && SCRIPT.test(fence.tag) ? [warning] : [],
    };
}

// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(1356);
;// CONCATENATED MODULE: ./src/plan/stray.ts
// What looks like an edit, although no reader knows it. Passing it over would run half a plan.



const RUNS_INTO_PROSE = "Prose runs into the plan, or separates these steps from it. Put the whole plan in one code fence, or set the " +
    "prose off with a blank line before and after the plan.";
const USE_KNOWN = "Write it as a SEARCH block, a unified diff, or a fence under its file's name.";
const EDIT_TAGS = [
    "write_to_file|replace_in_file|apply_diff|apply_patch|insert_content|search_and_replace|str_replace\\w*",
    "(?:edit|create|write|update|delete|append_to|new)_file|file_(?:edit|write|change)|(?:old|new)_str(?:ing)?|boltAction|antArtifact",
].join("|");
/** Not between words, as in a sentence about the tag. */
const EDIT_TAG = new RegExp(String.raw `(?:^\s*|(?<![\x60'"])(?=<[^<>]{1,500}>\s*(?:<|$)))</?(${EDIT_TAGS})[\s>]`, "i");
const FILE_TAG = /^\s*<(file|edit|change|write|code|content|artifact)\b[^>]{0,500}\s(path|name|title|file|file_?(?:name|path))=/i;
const TOOL_CALL = /^\s*<(?:invoke|function)\b[^>]{0,100}(edit|write|replace|patch|create)|"(?:old_str(?:ing)?|code_edit)"\s*:/i;
const OTHER_DIFF = /^(diff --(cc|combined) |\*{15}\n\*\*\* \d|\d+(,\d+)?[acd]\d+(,\d+)?\n[<>] )/;
/** The fault of a line that no reader has claimed, if it has one. */
function strayEditAt({ source: { lines }, forced, isListing, fence, blocks }, at) {
    const line = lines[at] ?? "";
    if (line === "")
        return undefined;
    const isSpareDivider = fence && line === "=======" && blocks.at(-1)?.kind === "search";
    if (isSpareDivider || isMarker(line.slice(0, 200).replace(/^(> )+|\\/g, ""))) {
        return ("This marker belongs to no whole SEARCH block. Write <<<<<<< SEARCH, ======= and >>>>>>> REPLACE, each alone " +
            "on its line.");
    }
    const tag = line.includes("<") && (EDIT_TAG.exec(line) ?? FILE_TAG.exec(line))?.[1];
    if (tag)
        return `This <${tag}> tag is no edit that agent-run can read where it stands. ${USE_KNOWN}`;
    if (TOOL_CALL.test(line))
        return `This is a call of another program's tool. ${USE_KNOWN}`;
    if (/^\s*<execute_command>/.test(line))
        return "This tag is not run. Put its command in a fence tagged sh.";
    if (/^\s*\*\*\* (Add|Delete|Update) File:/.test(line)) {
        return "This change stands outside *** Begin Patch and *** End Patch. Move it between them.";
    }
    if ((0,read_diff/* isIndentedHeader */.f_)(lines, at))
        return read_diff/* INDENTED_DIFF */.y_;
    if (/^\s*@@ (-\d+[\d,]* \+\d|\.\.\. @@)/.test(line)) {
        return "This hunk names no file. Put the lines --- a/path and +++ b/path above it.";
    }
    if (/^[d*\d]/.test(line) && OTHER_DIFF.test(`${line}\n${lines[at + 1]}`)) {
        return "This diff is not a unified one. Make it with diff -u, or with git diff against one commit.";
    }
    return !isListing && forced !== "markdown" && isStepStart(lines, at) ? RUNS_INTO_PROSE : undefined;
}

;// CONCATENATED MODULE: ./src/plan/formats/thoughts.ts


const thoughts_OPENING = /^\s*<(think|thinking|details(?= type="reasoning"|><summary>Thinking))\b/i;
const thoughts_CLOSING = /(?<!`)<\/think(ing)?>(?!`)/i;
/** Erases the thought that begins at a line, if one does. What follows it on its last line stays. */
function eraseThought(source, at, mayStayOpen = false) {
    const { lines, firstLine } = source;
    const tag = thoughts_OPENING.exec(lines[at] ?? "")?.[1];
    if (!tag)
        return false;
    const closing = new RegExp(`(?<!\`)</${tag}>[ \\t]*`, "i");
    for (let end = at; end < lines.length; end++) {
        const found = closing.exec(lines[end] ?? "");
        if (!found)
            continue;
        (0,source_text/* erase */.DJ)(source, at, end, found.index + found[0].length);
        return true;
    }
    if (mayStayOpen)
        return false;
    throw (0,plan_plan/* invalid */.Gq)(`The plan is cut off: this <${tag}> is never closed. Send the whole answer.`, firstLine + at);
}
const thoughts = ({ source, blocks, problems, isListing }) => {
    let hasEnds = true;
    return (at) => {
        const line = source.lines[at] ?? "";
        if (!line.includes("<"))
            return undefined;
        if (hasEnds && eraseThought(source, at, isListing))
            return at;
        hasEnds &&= !thoughts_OPENING.test(line);
        // Some servers put the opening tag into the prompt, so an answer has only the closing one.
        if (thoughts_CLOSING.test(line) && blocks.some(({ kind }) => kind !== "prose")) {
            const message = "A thought ends here, so what stands above may be a draft. Remove it, or put <think> on a line before it.";
            problems.push((0,plan_plan/* invalid */.Gq)(message, source.firstLine + at));
        }
        return undefined;
    };
};

;// CONCATENATED MODULE: ./src/plan/formats/teddy-markdown.ts
// Finds a TeDDy plan in Markdown, and splits it into its actions: a heading for each, with items and fences under it.











const SECTION = /^##(?!#)\s*(.*)$/;
const HEADING = /^###(?!#)(.*)$/;
const sectionOf = (line) => SECTION.exec(line ?? "")?.[1]
    ?.replace(/[^a-z]/gi, "")
    .toLowerCase();
const kindOf = (line) => HEADING.exec(line)?.[1]
    ?.replace(/[^a-z]/gi, "")
    .toUpperCase();
const isActionHeading = (line) => line.startsWith("##") && !/[a-z]/.test(line) && KINDS.includes(line.replace(/[^A-Z]/g, ""));
function outline(scan, start) {
    const { source, problems } = scan;
    const { lines, firstLine } = source;
    const found = { actions: [], spare: [], warnings: [] };
    const { actions, spare, warnings } = found;
    let section;
    let action;
    for (let at = 0; at < lines.length; at++) {
        if (at > start)
            eraseThought(source, at);
        const line = lines[at] ?? "";
        const fence = fenceAt(source, at, { isLax: true });
        if (fence) {
            (action?.parts ?? (at > start && section !== "rationale" ? spare : [])).push(fence);
            at = fence.end - 1;
        }
        else if (actions.length > 0 && isActionHeading(line) && !(HEADING.test(line) && section === "actionplan")) {
            throw (0,plan_plan/* invalid */.Gq)("This action is not a ### heading under ## Action Plan. Make it one; or if a fence ended too early, make " +
                "that longer.", firstLine + at);
        }
        else if (SECTION.test(line)) {
            [section, action] = [sectionOf(line), undefined];
            if (section === "message")
                warnings.push(passedOver("Message", firstLine + at));
        }
        else if (HEADING.test(line) && section === "actionplan") {
            action = { kind: kindOf(line) ?? "", line: firstLine + at, items: new Map(), env: new Map(), parts: [] };
            if (actions.push(action) > 2 * limits/* MAX_STEPS */.rh)
                throw (0,limits/* tooManySteps */.b5)();
        }
        else {
            if (action)
                addLine(action, line);
            else if (section === undefined)
                found.title = /^#(?!#)(.+)$/.exec(line)?.[1]?.trim() ?? found.title;
            const isStray = at > start && !ITEM.test(line) && ((0,read_diff/* beginsFile */.Hx)(lines, at) || strayEditAt(scan, at));
            if (isStray && problems.length < 100)
                problems.push(outsideActions(firstLine + at));
        }
    }
    return found;
}
const outsideActions = (line) => (0,plan_plan/* invalid */.Gq)("This edit is no part of a CREATE or an EDIT. Make it one, or remove it.", line);
function holdsEdit(scan, fence) {
    const at = lineOf(fence) - scan.source.firstLine;
    return filesOfFence(fence, scan.above(at)).length > 0 || scan.within(fence, at, true).some(isEdit);
}
function read(scan, start) {
    const { title, actions, spare, warnings } = outline(scan, start);
    const steps = [];
    const problems = [];
    const used = new Set();
    for (const action of actions) {
        try {
            refuseHalfFile(scan.source, action);
            const keys = keysOf(action, used);
            const title = action.items.get("description");
            if (typeof keys === "string")
                warnings.push(passedOver(keys, action.line));
            else
                steps.push((0,draft/* draftStep */.q)({ ...keys, title }, action.line, { matching: "text-or-lines" }));
        }
        catch (error) {
            if (!(error instanceof errors/* RunError */.e4))
                throw error;
            problems.push(error);
        }
    }
    const inRemarks = new Set(actions.flatMap(({ kind, parts }) => (WITHOUT_EFFECT.includes(kind) ? parts : [])));
    for (const part of [...spare, ...actions.flatMap(({ parts }) => parts)]) {
        if (typeof part === "string" || used.has(part))
            continue;
        if (part.body.lines.some(isActionHeading))
            problems.push(endedEarly(lineOf(part)));
        else if (problems.length === 0 && !inRemarks.has(part) && holdsEdit(scan, part))
            problems.push(outsideActions(lineOf(part)));
        else
            warnings.push(notRunWarning(part));
    }
    return { format: "teddy", title, steps, warnings, problems };
}
/** Looks only as far as the next heading that settles it, which keeps recognition linear. */
function begins(lines, at) {
    const section = sectionOf(lines[at]);
    if (section === "actionplan") {
        let next = at + 1;
        while (next < lines.length && !lines[next]?.startsWith("##"))
            next++;
        return /^[^a-zA-Z]*[A-Z_]+[^a-zA-Z]*$/.test(HEADING.exec(lines[next] ?? "")?.[1] ?? "");
    }
    if (section !== "message")
        return false;
    let before = at - 1;
    while (before >= 0 && !/^(rationale|message)$/.test(sectionOf(lines[before]) ?? ""))
        before--;
    return sectionOf(lines[before]) === "rationale";
}
const isTeddyPlan = (lines) => lines.some((line) => sectionOf(line) === "rationale") && lines.some((_, at) => begins(lines, at));
const teddyMarkdown = (scan) => {
    const { source, forced, fence, blocks } = scan;
    let isPlan;
    return (at) => {
        const line = source.lines[at] ?? "";
        if (forced === "markdown" || !line.startsWith("##"))
            return undefined;
        if (sectionOf(line) === "rationale")
            isPlan ??= isTeddyPlan(source.lines);
        if (!isPlan && !begins(source.lines, at))
            return undefined;
        const draft = read(scan, at);
        blocks.push({ kind: "plan", line: source.firstLine + at, fence, read: () => draft });
        return source.lines.length;
    };
};

;// CONCATENATED MODULE: ./src/plan/formats/whole-file.ts
// A fence under its file's name.















const PROGRAM = /^(py|python|js|javascript|jsx|ts|typescript|tsx|go|rust|java|c|cpp|csharp|ruby|php|kotlin|swift)$/;
/** Whether a fence holds a change to its file or a plan, and not the file itself. */
function holdsChange({ body: { lines }, tag }, path) {
    const start = lines.findIndex((line) => line.trim());
    const head = lines
        .slice(start, start + 20)
        .filter((line) => line.trim())
        .slice(0, 4);
    const marker = head.findIndex(isMarker);
    // A document may well show a block near its start.
    const isLeadIn = (line) => !isDocument(path) || opensFence(line) || isFileLine(line.slice(0, 500));
    return ((marker >= 0 && head.slice(0, marker).every(isLeadIn)) ||
        /^(diff|patch)$/.test(tag) ||
        (beginsDiff(lines, start) && !/\.(sh|bash)$/.test(path)) ||
        head.slice(0, 2).some((line) => line.trim() === read_sections/* BEGIN_PATCH */.dB) ||
        opensEditTag(head[0]) ||
        holdsSteps(lines, /plan/i.test(path)) ||
        isTeddyPlan(lines));
}
/** As `cat > notes.txt` and `cp a notes.txt` do, and `echo "==> notes.txt"` does not. */
function writes(command, path) {
    const words = command.replace(/(^|\s)#.*/, "").match(/"[^"]*"|'[^']*'|>+|[^\s>]+/g) ?? [];
    const at = words.findIndex((word) => word.replace(/^["']?(\.\/)?|["']$/g, "") === path);
    return (at > 0 &&
        (!!words[at - 1]?.startsWith(">") || words.slice(0, at).some((word) => /^(tee|touch|cp|mv|curl|wget)$/.test(word))));
}
/** Whether the name only tells what the fence is about: a file that its commands write, a function, a folder, a tool. */
function isSubject(fence, { path, isLabelled }) {
    const { lines } = fence.body;
    if (lines[0]?.startsWith("#!"))
        return false;
    const isShell = holdsCommands(fence);
    if (isShell && lines.some((line) => line.length < 2000 && line.includes(path) && writes(line, path)))
        return true;
    if (isLabelled || (isSurelyFile(path) && !(isShell && path.includes(" "))))
        return false;
    const isListing = !path.includes(".") && lines.some((line) => /^[ │├└|]*[├└]─|\/$/.test(line) || isSurelyFile(line.trim()));
    return isShell || PROGRAM.test(fence.tag) || isListing;
}
/** A bare fence that seems to end a file may open a listing in it. The next bare one then has no introduction. */
function whole_file_refuseHalfFile({ lines, firstLine }, { end, marks, body, tag }, path) {
    const closesInProse = body.lines.findIndex((line) => line.startsWith(`${marks} `) && / \S+ \S/.test(line) && !line.includes("="));
    if (closesInProse >= 0) {
        throw (0,plan_plan/* invalid */.Gq)("Text follows these marks, so they do not close the fence. Put it on the next line.", body.firstLine + closesInProse);
    }
    let next = end;
    while (next < lines.length && !opensFence(lines[next]))
        next++;
    const opening = openingOf(lines[next]);
    if (opening?.marks !== marks || opening.info !== "")
        return;
    const between = lines.slice(end, next);
    const last = between.findLastIndex((line) => line.trim());
    const [above = "", isProse] = [between[last]?.slice(0, 500), isDocument(path) || /^(md|markdown)$/.test(tag)];
    const isIntroduced = isTitle(above) || /:\W*$/.test(above) || (isFileLine(above) && !between[last - 1]?.trim());
    const isOpen = isProse
        ? /:\s*$/.test(body.lines.findLast((line) => line.trim()) ?? "")
        : (0,text_file/* count */.U9)((0,source_text/* textOf */.b6)(body.lines), '"""') % 2;
    if (isOpen || (last >= 0 && !isIntroduced && (isProse || between[0]?.trim())))
        throw endedEarly(firstLine + end - 1);
}
/** Hunks need no header under their file's name. */
function hunksOf(fence, path) {
    const { lines, rawLines, firstLine } = fence.body;
    const hasHunk = !!lines.find((line) => line.trim())?.startsWith("@@ ");
    const isDiff = hasHunk || (/^(diff|patch)$/.test(fence.tag) && lines.some((line) => /^[-+]/.test(line)));
    if (!isDiff || lines.some((line, at) => beginsDiff(lines, at) || isMarker(line) || line === read_sections/* BEGIN_PATCH */.dB))
        return undefined;
    const header = [`--- a/${path}`, `+++ b/${path}`, ...(hasHunk ? [] : ["@@"])];
    const text = (0,source_text/* textOf */.b6)([...header, ...(rawLines.every((line) => line.endsWith("\r")) ? lines : rawLines)]);
    const read = () => {
        const { node, dialect } = (0,draft/* patchStep */.f)(text, firstLine - header.length, false);
        return { format: "diff", steps: [{ node: { ...node, line: firstLine }, dialect }] };
    };
    return { kind: "patch", line: firstLine, fence, read };
}
/** Undefined if the fence is not the content of the file that it is named for. */
function namedBlock({ source, forced, last }, fence, names) {
    const [name, other] = names;
    if (!name || isSubject(fence, name))
        return undefined;
    const [{ path }, line] = [name, lineOf(fence)];
    const hunks = hunksOf(fence, path);
    if (!hunks && holdsChange(fence, path))
        return undefined;
    if (other)
        throw (0,plan_plan/* invalid */.Gq)(`This fence is named both ${path} and ${other.path}. Keep one name.`, line);
    if (!name.isLabelled && /^[^/]* /.test(path)) {
        throw (0,plan_plan/* invalid */.Gq)(`"${path}" may be a file's name or a title. Put "File: " before a name. Reword a title.`, line);
    }
    if (last.folder && !path.startsWith(`${last.folder}/`)) {
        const remedy = "Give its path from the working directory, and end the commands above with cd -.";
        throw (0,plan_plan/* invalid */.Gq)(`This file may be meant for ${last.folder}, but a cd does not outlast its fence. ${remedy}`, line);
    }
    Object.assign(last, { path, rival: last.rival ?? last.path });
    if (hunks)
        return hunks;
    whole_file_refuseHalfFile(source, fence, path);
    const read = () => {
        const keys = { action: "create", path, content: (0,source_text/* textOf */.b6)(fence.body.lines), overwrite: forced === "whole-file" };
        const warnings = (0,placeholders/* hasPlaceholder */.K)(fence.body.lines)
            ? [`The fence for ${path} has a comment that stands for left-out code.`]
            : [];
        return {
            format: "whole-file",
            steps: [(0,draft/* draftStep */.q)(keys, line, { mayBeSnippet: true, textLine: line + 1 })],
            warnings,
        };
    };
    return { kind: "file", line, fence, read };
}

;// CONCATENATED MODULE: ./src/plan/formats/fence.ts
// What a code fence is: a file, commands, a wrapper around other blocks, or prose.









const MARKDOWN = /^(md|markdown)$/;
/** A whole answer may have been pasted in one of these. */
const WRAPPER = /^(md|markdown|text|txt|plaintext|)$/;
const DATA = /^(ya?ml|jsonc?)$/;
function isWholeText({ source: { lines }, fence }, { end }, at) {
    let [before, after] = [at - 1, end];
    while (lines[before]?.trim() === "")
        before--;
    while (lines[after]?.trim() === "")
        after++;
    return !fence && before < 0 && after >= lines.length;
}
/** The blocks in a fence, less the commands that it only quotes. */
function blocksIn(scan, fence, at) {
    const isWrapper = WRAPPER.test(fence.tag);
    const inner = scan.within(fence, at, !isWrapper && !DATA.test(fence.tag));
    const quoted = isWrapper ? undefined : inner.find((block) => block.fence !== fence && isEdit(block));
    if (quoted) {
        scan.problems.push((0,plan_plan/* invalid */.Gq)("This edit stands inside another fence, so it may be a quotation. Take it out.", quoted.line));
    }
    const hasCommands = inner.some(({ kind }) => kind === "command");
    const runs = isWrapper && hasCommands && (MARKDOWN.test(fence.tag) || isWholeText(scan, fence, at));
    const mayBeQuoted = runs && !inner.some(isEdit);
    const blocks = inner.map((block) => {
        if (block.kind === "command")
            return runs ? { ...block, mayBeQuoted } : { ...block, kind: "prose" };
        return block.kind === "plan" && !isWrapper && block.fence !== fence ? { ...block, kind: "prose" } : block;
    });
    return blocks.some(({ kind }) => kind !== "prose") ? blocks : [];
}
function unnamedBlocks(scan, fence, at, above) {
    const { problems } = scan;
    const line = lineOf(fence);
    if (holdsCommands(fence)) {
        const script = scan.isListing ? undefined : scriptOf(fence, above);
        const remedy = "To write it, put its name alone on the line above. To run it, leave the name out.";
        if (script)
            problems.push((0,plan_plan/* invalid */.Gq)(`This fence may be commands to run, or text for ${script}. ${remedy}`, line));
        scan.last.folder = folderAfter(fence) ?? scan.last.folder;
        return [{ kind: "command", line, fence, read: () => readCommands(fence) }];
    }
    const before = problems.length;
    const blocks = blocksIn(scan, fence, at);
    if (blocks.length > 0 || problems.length > before)
        return blocks;
    if (/^(diff|patch)$/.test(fence.tag)) {
        // It is tagged as a diff, and is none. Its step says what it lacks.
        const read = () => ({ format: "diff", steps: [(0,draft/* patchStep */.f)((0,source_text/* textOf */.b6)(fence.body.lines), line + 1, false)] });
        return [{ kind: "patch", line, fence, read }];
    }
    return [{ kind: "prose", line, fence, destination: destinationOf(fence, above) }];
}
/** A fence around SEARCH blocks that was opened twice may be closed twice. */
function hasSpareEnd({ lines }, { body, end, marks }, [first]) {
    const isDoubled = first?.kind === "search" && body.lines.slice(0, 3).some((line) => openingOf(line));
    return isDoubled && lines[end]?.trim() === marks && !lines[end + 1]?.trim();
}
const fences = (scan) => {
    const { source, blocks } = scan;
    const { lines } = source;
    let areClosed = true;
    return (at) => {
        const opening = openingOf(lines[at]);
        if (!opening)
            return undefined;
        const above = scan.above(at);
        const names = filesOfFence(opening, above);
        const closing = { nests: names.length > 0 || MARKDOWN.test(opening.tag) };
        const fence = areClosed ? closedFenceAt(source, at, closing) : undefined;
        if (!fence) {
            const isDoubled = scan.fence && leadsToBlock(lines, at);
            if (!isDoubled && (!scan.isListing || names.length > 0))
                throw neverClosed(source, at);
            areClosed = false;
            return undefined;
        }
        const named = namedBlock(scan, fence, names);
        const found = named ? [named] : unnamedBlocks(scan, fence, at, above);
        for (const block of found)
            blocks.push(block);
        return fence.end + Number(hasSpareEnd(source, fence, found));
    };
};

;// CONCATENATED MODULE: ./src/plan/formats/index.ts








/** Each is asked at every line that is not yet claimed, in this order. */
const READERS = [
    thoughts,
    teddyMarkdown,
    diff,
    applyPatch,
    searchReplace,
    editTags,
    data,
    fences,
];

;// CONCATENATED MODULE: ./src/plan/split.ts




/** Further up, prose is about something else. */
const MAX_LINES_ABOVE = 20;
const MAX_PROBLEMS = 1000;
const MAX_NESTING = 8;
function scanText(setting, outside, depth) {
    const { source, problems } = setting;
    const { lines, firstLine } = source;
    if (depth > MAX_NESTING)
        throw (0,plan_plan/* invalid */.Gq)("Fences nest over 8 deep here. Take the plan out of them.", firstLine);
    let claimed = 0;
    const above = (at) => {
        const own = lines.slice(Math.max(claimed, at - MAX_LINES_ABOVE), at).map((line) => line.slice(0, 500));
        return [...(claimed === 0 && at < MAX_LINES_ABOVE ? outside : []), ...own].filter((line) => line.trim());
    };
    const scan = {
        ...setting,
        blocks: [],
        above,
        within: (fence, at, isListing) => scanText({ ...setting, source: fence.body, fence, isListing }, above(at + 1), depth + 1),
    };
    const claims = READERS.map((reader) => reader(scan));
    for (let at = 0; at < lines.length && problems.length < MAX_PROBLEMS;) {
        let end;
        for (const claim of lines[at] ? claims : [])
            end ??= claim(at);
        const stray = end === undefined && strayEditAt(scan, at);
        if (stray)
            problems.push((0,plan_plan/* invalid */.Gq)(stray, firstLine + at));
        if (scan.blocks.length > 2 * limits/* MAX_STEPS */.rh)
            throw (0,limits/* tooManySteps */.b5)();
        claimed = end ?? claimed;
        at = end ?? at + 1;
    }
    return scan.blocks;
}
function splitText(source, forced) {
    const problems = [];
    return { blocks: scanText({ source, forced, isListing: false, problems, last: {} }, [], 0), problems };
}

;// CONCATENATED MODULE: ./src/plan/parse-plan.ts







/** What a forced format takes. The others are read as if none were forced. */
const TAKES = {
    native: "plan",
    teddy: "plan",
    opencopilot: "plan",
    diff: "patch",
    "apply-patch": "patch",
    "search-replace": "search",
};
const COMMANDS_NOT_RUN = "The commands beside the edits were not run. With --plan-format markdown, everything runs in the text's order.";
function choose(blocks, forced) {
    const only = forced && TAKES[forced];
    if (only)
        return blocks.filter(({ kind }) => kind === only);
    const isUnfenced = ({ kind, fence, mayBeQuoted }) => kind !== "prose" && !fence && !mayBeQuoted;
    const hasUnfenced = blocks.some(isUnfenced);
    const plans = blocks.filter(({ kind, fence, mayBeQuoted }) => kind === "plan" && !(hasUnfenced && fence && mayBeQuoted));
    if (plans.length > 0 && forced !== "markdown")
        return plans;
    // Tools that write SEARCH blocks or bare patches only suggest commands, for a person to confirm.
    const suggests = blocks.some(({ kind, fence }) => kind === "search" || (kind === "patch" && !fence));
    const runs = (block) => isEdit(block) || (block.kind === "command" && (forced === "markdown" || !suggests));
    const sure = blocks.filter((block) => runs(block) && !block.mayBeQuoted);
    return sure.length > 0 ? sure : blocks.filter(runs);
}
function leftOver({ line }, [first], forced) {
    return (0,plan_plan/* invalid */.Gq)(first?.kind === "plan"
        ? `This edit stands beside the plan at line ${first.line}, and is no part of it. Make it a step, or remove it.`
        : `This part is not in the format ${forced}. Set plan-format to auto, or remove it.`, line);
}
/** A snippet for a file that a step changes only explains that step. Any other is a change that would be left out. */
function missedSnippets(left, { steps }, hasEdits) {
    const snippets = left.filter(({ destination }) => destination !== undefined).slice(0, 50);
    const texts = snippets.length > 0 ? steps.map(({ node }) => (0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(node, "path") ?? (0,tree/* childOf */.GG)(node, "diff")) ?? "") : [];
    const isExplained = (file = "") => file === SOME_FILE ? hasEdits : texts.some((text) => text.includes(file));
    return snippets
        .filter(({ destination }) => !isExplained(destination))
        .map(({ destination, line }) => (0,plan_plan/* invalid */.Gq)(`This fence is meant for ${destination}, but does not say exactly where it goes. ${USE_KNOWN}`, line));
}
function refuseSecondPlan([first, second]) {
    if (second?.kind !== "plan")
        return;
    const isSplit = first?.fence === second.fence;
    throw (0,plan_plan/* invalid */.Gq)(isSplit ? RUNS_INTO_PROSE : "This is a second plan, and either could be meant. Send one.", second.line);
}
function formatOf(chosen, drafts) {
    const kinds = new Set(chosen.map(({ kind }) => kind));
    if (kinds.has("search"))
        return "search-replace";
    return kinds.size === 1 && drafts[0] ? drafts[0].format : "markdown";
}
/** Of several mails, the first gives the title, and all else that they say is the description. */
function join(drafts) {
    const [title, ...texts] = drafts.flatMap((draft) => (draft.title ? [draft.title, draft.description ?? ""] : []));
    return {
        ...drafts[0],
        ...(drafts.length > 1 && { title, description: texts.filter(Boolean).join("\n\n") || undefined }),
        authors: [...new Set(drafts.flatMap(({ authors = [] }) => authors))],
        steps: drafts.flatMap(({ steps }) => steps),
        warnings: drafts.flatMap(({ warnings = [] }) => warnings),
        problems: drafts.flatMap(({ problems = [] }) => problems),
    };
}
/** Undefined if nothing in the text looks like a plan. */
async function parsePlan(source, forced) {
    const { blocks, problems } = splitText(source, forced);
    const chosen = choose(blocks, forced);
    const [fault] = chosen.length === 0 ? [...problems, ...missedSnippets(blocks, { steps: [] }, false)] : [];
    if (fault)
        throw fault;
    if (chosen.length === 0)
        return undefined;
    refuseSecondPlan(chosen);
    const drafts = [];
    for (const block of chosen)
        if (block.read)
            drafts.push(await block.read());
    const format = forced === "markdown" ? forced : formatOf(chosen, drafts);
    if (forced && TAKES[forced] && drafts.some((draft) => draft.format !== forced))
        return undefined;
    const draft = join(drafts);
    const taken = new Set(chosen);
    const left = blocks.filter((block) => !taken.has(block));
    const unused = [...new Set(left.flatMap(({ fence }) => fence ?? []))];
    // With markdown, a plan in a fence is an example.
    const isMissed = (block) => isEdit(block) || (block.kind === "plan" && !block.mayBeQuoted && !(forced === "markdown" && block.fence));
    const couldRun = chosen.some(isEdit) && left.some(({ kind, mayBeQuoted }) => kind === "command" && !mayBeQuoted);
    return {
        ...draft,
        format,
        warnings: [...(couldRun ? [COMMANDS_NOT_RUN] : []), ...(draft.warnings ?? []), ...unused.map(notRunWarning)],
        leavesFences: unused.length > 0,
        problems: [
            ...problems,
            ...(draft.problems ?? []),
            ...missedSnippets(left, draft, chosen.some(({ kind }) => kind !== "file" && kind !== "command")),
            ...left.filter(isMissed).map((block) => leftOver(block, chosen, forced)),
        ],
    };
}

// EXTERNAL MODULE: ./src/plan/step.ts
var plan_step = __webpack_require__(5409);
;// CONCATENATED MODULE: ./src/plan/read-plan.ts









const MAX_PROBLEMS_SHOWN = 50;
const PADDED = "Every line of the plan ends in blanks, as if copied from a terminal. They were left out.";
const OTHER_PART = "If another part of the text is the plan, send it alone, or set plan-format.";
/** All of a plan's faults as one error, which has the place of the first. */
function combine(problems) {
    const sorted = problems.toSorted((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
    const [first = (0,plan_plan/* invalid */.Gq)("")] = sorted;
    if (sorted.length === 1)
        return first;
    const list = sorted.slice(0, MAX_PROBLEMS_SHOWN).map(({ place: { line, step }, message }) => {
        return `line ${line ?? 1}${step ? `, step ${step}` : ""}: ${message}`;
    });
    const more = sorted.length > list.length ? [`and ${sorted.length - list.length} more`] : [];
    return new errors/* RunError */.e4(first.code, [`The plan has ${sorted.length} problems:`, ...list, ...more].join("\n"), first.place);
}
/** Checks every step of a draft, so that a plan never runs in part. `hint` ends the error, should there be one. */
async function buildPlan(draft, hint) {
    const { steps: drafts, problems: found = [], warnings = [], leavesFences, ...brief } = draft;
    if (drafts.length > limits/* MAX_STEPS */.rh)
        throw (0,limits/* tooManySteps */.b5)();
    const problems = [...found];
    const steps = [];
    for (const [at, each] of drafts.entries()) {
        const own = [];
        const step = await (0,plan_step/* buildStep */.R0)(each, own);
        if (step)
            steps.push(step);
        for (const problem of own.slice(0, MAX_PROBLEMS_SHOWN))
            problems.push(problem.at({ step: at + 1 }));
    }
    if (drafts.length === 0 && problems.length === 0) {
        problems.push((0,plan_plan/* invalid */.Gq)(["The plan holds no step to run. Add one.", ...warnings.slice(0, 5)].join("\n"), 1));
    }
    const title = brief.title?.trim() ? (0,core_text/* firstLine */.TM)(brief.title, 1000) : undefined;
    if (problems.length === 0)
        return { ...brief, title, steps, warnings };
    const outline = steps.length === drafts.length ? steps.map(plan_plan/* notRun */.nE) : [];
    const { code, message, place } = combine(problems);
    const error = new errors/* RunError */.e4(code, hint ? `${message}\n${hint}` : message, place);
    throw new plan_plan/* PlanError */.W6(error, { format: brief.format, title, steps: outline });
}
async function draftOf(given, format) {
    const typed = (0,source_text/* sourceTextOf */.Io)((0,source_text/* decodePlan */.sb)(given));
    const source = (0,source_text/* withoutPadding */.gl)(typed) ?? typed;
    const draft = await parsePlan(source, format === "auto" ? undefined : format);
    if (!draft)
        return undefined;
    // A diff shows the bytes of its files, in whatever encoding they are.
    const foreign = draft.format === "diff" ? -1 : source.lines.findIndex((line) => bytes/* STRAY_BYTE */.vL.test(line));
    if (foreign >= 0)
        throw (0,plan_plan/* invalid */.Gq)("This line is not UTF-8. Save the plan as UTF-8.", foreign + 1);
    return source === typed ? draft : { ...draft, warnings: [...(draft.warnings ?? []), PADDED] };
}
/** The plan in a text of any format. Undefined if nothing in the text looks like one. */
async function findPlan(given, format) {
    const draft = await draftOf(given, format);
    if (!draft)
        return undefined;
    (0,memory/* doneWith */.Z)(8 * given.length); // Its lines, and all that a parser has made of them.
    const isOneOfSeveral = format === "auto" && draft.format === "native" && draft.leavesFences;
    return buildPlan(draft, isOneOfSeveral ? OTHER_PART : undefined);
}
async function readPlan(given, format) {
    const plan = await findPlan(given, format);
    if (plan)
        return plan;
    throw (0,plan_plan/* invalid */.Gq)(format === "auto"
        ? 'The text holds no plan. Give YAML or JSON with a list of "steps", a diff, SEARCH blocks, a fence under its ' +
            "file's name, or commands in a fence tagged sh. Set prose off from it by a blank line."
        : `The text holds no plan in the format ${format}. Set plan-format to auto, or to the format that it has.`, 1);
}


/***/ }),

/***/ 7436:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ indentWidth),
/* harmony export */   DJ: () => (/* binding */ erase),
/* harmony export */   Io: () => (/* binding */ sourceTextOf),
/* harmony export */   TW: () => (/* binding */ dedent),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   di: () => (/* binding */ slice),
/* harmony export */   gl: () => (/* binding */ withoutPadding),
/* harmony export */   sb: () => (/* binding */ decodePlan)
/* harmony export */ });
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9596);
/* harmony import */ var _core_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1360);
/* harmony import */ var _edit_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4807);
/* harmony import */ var _edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1356);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8079);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8720);






function decodePlan(given) {
    if (Buffer.byteLength(given) > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_BYTES */ .zx)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g$)();
    (0,_core_memory_js__WEBPACK_IMPORTED_MODULE_1__/* .doneWith */ .Z)(given.length);
    if (typeof given === "string")
        return (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(given);
    const { text, encoding } = (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(given);
    if (encoding === "utf8" && /^(.\0.\0|\0.\0.|\0\0)/s.test(text)) {
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)("The plan looks like UTF-16 or UTF-32 that lacks its byte order mark. Save it as UTF-8.", 1);
    }
    return (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(encoding === "latin1" ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBytes */ .uK)(given) : text);
}
function sourceTextOf(text) {
    const ended = text.includes("\n") ? text : text.replaceAll("\r", "\n");
    if ((0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(ended, "\n") > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_LINES */ .xg)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooManyLines */ .bf)();
    const rawLines = (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(ended);
    return {
        rawLines,
        lines: text.includes("\r") ? rawLines.map(_edit_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCr */ .G7) : rawLines,
        firstLine: 1,
        isFenced: false,
        endsOpen: !ended.endsWith("\n"),
    };
}
/** A terminal pads every line that is copied from it. Nobody types blanks after each, markers and fences included. */
function withoutPadding(source) {
    const { lines } = source;
    const isPadded = (line, at) => line === "" || /[ \t]/.test(line.slice(-1)) || at === lines.length - 1;
    if (!lines.every(isPadded) || lines.filter((line) => line.trim()).length < 3)
        return undefined;
    const trimmed = lines.map((line) => line.trimEnd());
    return { ...source, lines: trimmed, rawLines: trimmed };
}
function slice(source, start, end) {
    const { lines, rawLines, firstLine, isFenced } = source;
    return {
        lines: lines.slice(start, end),
        rawLines: rawLines.slice(start, end),
        firstLine: firstLine + start,
        isFenced,
    };
}
/** Makes lines empty in place, up to a column of the last, so that all others keep their numbers. */
function erase(source, first, last, column) {
    for (const lines of new Set([source.lines, source.rawLines])) {
        lines.fill("", first, last);
        lines[last] = lines[last]?.slice(column) ?? "";
    }
}
const indentWidth = (line) => (0,_edit_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line).length;
const dedent = (line, indent) => line.slice(Math.min(indent, indentWidth(line)));
/** The lines, each with its line end. */
const textOf = (lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : "");


/***/ }),

/***/ 5409:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ buildStep),
/* harmony export */   SE: () => (/* binding */ stepSchema),
/* harmony export */   X8: () => (/* binding */ stepFromCall)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2020);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1236);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(663);
/* harmony import */ var _data_check_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7673);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8418);
/* harmony import */ var _other_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(236);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8720);
// From a native step, as a tree, to one that can run.









const COMMON_KEYS = {
    id: (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lq)(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), "A name for the step, which the result repeats."),
    title: (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lq)(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), "What the step is for. It names the step's commit under commit-mode: per-step."),
    "allow-failure": (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .toggle */ .L$)("Go on if the step fails."),
};
const schemas = new Map();
/** An action's keys with those that every step has. */
function stepSchema(action, name = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({ action: name, ...action.schema.shape, ...COMMON_KEYS });
}
function actionOf(node) {
    if (node.kind !== "map") {
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)('A step must be a mapping, such as "action: create" with its keys. If this is prose, put the plan in a ' +
            "code fence.", node.line);
    }
    const names = _steps_index_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .k.map(({ name }) => name);
    const given = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(node, "action");
    const name = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .textIn */ .r7)(given)?.trim();
    if (!name)
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(`The key "action" is missing. Give one of: ${names.join(", ")}.`, node.line);
    const action = _steps_index_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTIONS */ .k.find((each) => each.name === name.toLowerCase());
    if (!action)
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(`The action "${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .firstLine */ .TM)(name)}" is not known. ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .suggest */ .ZA)(name, names)}`, given?.line);
    return action;
}
/** A fault in a diff has its line in that diff. Any other is on the line of the step, or of its command, unless it has one. */
function place(error, node) {
    const text = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(node, "diff") ?? (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(node, "command");
    if (!text)
        return error.at({ line: node.line });
    const inText = text.kind === "text" && text.textLine && error.place.line && text.textLine + error.place.line - 1;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4(error.code, error.message, { line: inText || text.line });
}
/** Adds every fault to `problems`. Returns the step if there is none. */
async function buildStep(draft, problems) {
    const [node, { dialect = {}, message }] = [(0,_other_names_js__WEBPACK_IMPORTED_MODULE_4__/* .withNativeNames */ .q1)(draft.node), draft];
    let isChecked = false;
    try {
        const action = actionOf(node);
        const schema = schemas.get(action) ?? stepSchema(action);
        schemas.set(action, schema);
        const checked = (0,_data_check_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .checkKeys */ .L)(node, schema, problems);
        if (!checked)
            return undefined;
        isChecked = true;
        const { id, title, "allow-failure": allowFailure = false, ...keys } = checked;
        const text = (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(node, "replace") ?? (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(node, "content");
        const textLine = dialect.textLine ?? (text?.kind === "text" ? text.textLine : undefined);
        const operation = await action.prepare(keys, { ...dialect, textLine });
        return { ...operation, action, id, title, allowFailure, message, line: node.line || undefined };
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4))
            throw error;
        problems.push(isChecked ? place(error, node) : error);
        return undefined;
    }
}
/** The step that a model or an MCP client asks for by calling a tool. */
async function stepFromCall(tool, input) {
    if (typeof input !== "object" || Array.isArray(input)) {
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)("The arguments are invalid: give one JSON object.");
    }
    const problems = [];
    const step = await buildStep({ node: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .nodeOf */ .E7)({ ...input, action: tool }, 0) }, problems);
    if (step)
        return step;
    throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(problems.map(({ message }) => message).join("\n"));
}


/***/ }),

/***/ 8782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ checkAllowedCommands)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** An empty list allows any program. A name must be listed as it is typed: `git` does not allow `./git`. */
function checkAllowedCommands(allowed, programs) {
    const barred = programs.filter((program) => program === undefined || !allowed.includes(program));
    if (allowed.length === 0 || barred.length === 0)
        return;
    const names = new Set(barred.map((program) => program ?? "a program that only an expansion or eval names"));
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("command-not-allowed", `The command runs ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(names)}, and allowed-commands lists only ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(allowed, 30)}. Use those, or add to ` +
        "the list.");
}


/***/ }),

/***/ 8385:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ checkSize)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


function checkSize({ maxFiles, maxBytes }, files, where = "The plan") {
    if (files.length > maxFiles) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("limit-exceeded", `${where} changes ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(files.length, "file")}, and max-files is ${maxFiles}. Ignore what is generated, ` +
            `split the plan, or raise the limit. The first are ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(files.slice(0, 5).map(({ path }) => path))}.`);
    }
    const total = files.reduce((sum, { size }) => sum + size, 0);
    if (total > maxBytes) {
        const [largest] = files.toSorted((a, b) => b.size - a.size);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("limit-exceeded", `${where} changes files of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total, "byte")}, and max-bytes is ${maxBytes}. Ignore what is generated, ` +
            `split the plan, or raise the limit. The largest is ${largest?.path}.`);
    }
}


/***/ }),

/***/ 929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defineAction)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4343);
// What an action is, and all that it can reach.

function defineAction({ keys, ...action }) {
    return { ...action, schema: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej(keys) };
}


/***/ }),

/***/ 2677:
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

/***/ 1236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ ACTIONS),
  I: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(1360);
// EXTERNAL MODULE: ./src/edit/closest.ts
var edit_closest = __webpack_require__(9063);
// EXTERNAL MODULE: ./src/edit/indent.ts
var indent = __webpack_require__(2264);
// EXTERNAL MODULE: ./src/edit/kept-lines.ts
var kept_lines = __webpack_require__(168);
// EXTERNAL MODULE: ./src/edit/line-match.ts
var line_match = __webpack_require__(6124);
// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(4807);
// EXTERNAL MODULE: ./src/edit/occurrences.ts
var occurrences = __webpack_require__(4786);
// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(1356);
;// CONCATENATED MODULE: ./src/edit/replace.ts
// One find and replace in a file's text.









const MAX_GROWTH = 16 * 1024 * 1024;
const MAX_LINES_SHOWN = 20;
function plain(text) {
    if (!text.includes("\r"))
        return text;
    // In parts: a replacement in millions of places takes several times the text's memory.
    const parts = [];
    for (let from = 0, to = 0; from < text.length; from = to) {
        to = from + 65_536 + Number(text[from + 65_536] === "\n");
        parts.push(text.slice(from, to).split(/\r\n?/).join("\n"));
    }
    return parts.join("");
}
/** The blanks between the start of its line and a match, if nothing else stands there. */
function marginAt(text, start) {
    let from = start;
    while (text[from - 1] === " " || text[from - 1] === "\t")
        from--;
    return (text[from - 1] ?? "\n") === "\n" ? text.slice(from, start) : "";
}
function exactMatches(text, { find, replace, all, matching }) {
    const starts = (0,occurrences/* again */.TG)(() => (matching === "lines" ? [] : (0,occurrences/* occurrences */.T5)(text, find)));
    const [first, second] = starts;
    if (first === undefined)
        return undefined;
    const isWholeLines = (start) => (text[start - 1] ?? "\n") === "\n" && (find.endsWith("\n") || (text[start + find.length] ?? "\n") === "\n");
    const whole = [];
    for (const start of all ? [] : starts)
        if (isWholeLines(start) && whole.push(start) > 1)
            break;
    const takesLineEnd = matching === "text-or-lines" && replace === "";
    const only = whole.length === 1 ? whole[0] : second === undefined ? first : undefined;
    const startsWithText = !/^[ \t]*(\n|$)/.test(find);
    const span = (start) => {
        const end = start + find.length;
        const margin = startsWithText ? marginAt(text, start) : "";
        const isRemoved = takesLineEnd && text[end] === "\n" && !find.endsWith("\n") && (margin || isWholeLines(start));
        if (isRemoved)
            return { start: start - margin.length, end: end + 1, text: "" };
        return {
            start: start - margin.length,
            end,
            text: margin ? (0,indent/* withMargin */.Zd)(margin, find, replace, text.slice(end, end + 2000)) : replace,
        };
    };
    const loosenessAt = (start) => {
        const { start: from, text: added } = span(start);
        if (find.endsWith("\n") && text[start + find.length] && replace && !replace.endsWith("\n")) {
            return "with its line end, which the replacement lacks, so two lines were joined";
        }
        return added === text.slice(from, start) + replace ? undefined : "with another indentation";
    };
    return {
        starts: only === undefined ? starts : [only],
        looseness: only === undefined && !all ? undefined : loosenessAt(only ?? first),
        span,
        lineOf: (0,occurrences/* lineCounter */.LX)(text),
    };
}
function lineMatches(text, { find, replace, matching = "text" }) {
    const wanted = (0,text_file/* splitLines */.uz)(find);
    const lines = new edit_lines/* Lines */.qo(text);
    const found = new line_match/* LineFinder */.j(lines).find(wanted);
    if (!found)
        return undefined;
    const [leading, trailing] = found.dropped;
    const endsLine = find.endsWith("\n") || (matching !== "text" && replace === "");
    const added = endsLine ? (0,text_file/* splitLines */.uz)(replace) : replace.split("\n");
    for (let left = leading; left > 0 && (0,edit_lines/* isBlank */.z3)(added[0]); left--)
        added.shift();
    for (let left = trailing; left > 0 && (0,edit_lines/* isBlank */.z3)(added.at(-1)); left--)
        added.pop();
    const old = wanted.slice(leading, wanted.length - trailing);
    const kept = found.looseness ? (0,kept_lines/* keptLines */.S)(old, added) : [];
    const [first = -1, firstAdded] = [old, added].map((each) => each.findIndex((line) => !(0,edit_lines/* isBlank */.z3)(line)));
    return {
        starts: found.starts,
        span: (line) => {
            const [typed = "", real = "", next = ""] = [old[first], lines.at(line + first), added[firstAdded ?? 0]];
            if ((0,indent/* bringsOwnIndent */.Wp)(typed, real, next))
                throw new indent/* IndentInDoubt */.Wf(next);
            const reindent = found.reindent(line);
            const asInFile = (each, own) => own === undefined ? reindent(each) : (lines.at(line + own) ?? "");
            return {
                start: lines.offsetOf(line),
                end: lines.offsetOf(line + old.length),
                text: added.map((each, at) => `${asInFile(each, kept[at])}\n`).join(""),
            };
        },
        lineOf: (line) => line,
        looseness: found.looseness,
    };
}
/** Writes spans into the original, whose own line ends stay outside them. Of spans that overlap, the first is taken. */
function splice(original, { starts, span }) {
    const lineEnd = (0,text_file/* lineEndOf */.vN)(original);
    const isMixed = original.includes("\r") && (lineEnd === "\n" || /\r(?!\n)|(?<!\r)\n/.test(original));
    let [skipped, nextCrLf] = [0, original.indexOf("\r\n")];
    const inOriginal = (offset) => {
        while (nextCrLf >= 0 && nextCrLf < offset + skipped) {
            [skipped, nextCrLf] = [skipped + 1, original.indexOf("\r\n", nextCrLf + 2)];
        }
        return offset + skipped;
    };
    const pieces = new edit_lines/* TextBuilder */.tW();
    let [done, copied, grown] = [0, 0, 0];
    for (const each of starts) {
        const { start, end, text } = span(each);
        if (start < done)
            continue;
        const [from, to] = [inOriginal(start), inOriginal(end)];
        pieces.add(original.slice(copied, from));
        pieces.add(isMixed ? (0,kept_lines/* withOwnEnds */.D)(original.slice(from, to), text, lineEnd) : text.replaceAll("\n", lineEnd));
        grown += text.length - (end - start);
        if (grown > MAX_GROWTH)
            throw new errors/* RunError */.e4("limit-exceeded", "The edit adds over 16 MiB to its file. Use a command.");
        [done, copied] = [end, to];
    }
    pieces.add(original.slice(copied));
    (0,memory/* doneWith */.Z)(original.length); // What the search has made.
    const result = pieces.toString();
    const [hadEnd, hasEnd] = [original, result].map((text) => /[\r\n]/.test(text.slice(-1)));
    if (hadEnd === hasEnd || result === "")
        return result;
    return hadEnd ? result + lineEnd : result.slice(0, result.endsWith("\r\n") ? -2 : -1);
}
/** Whether whole lines of a text match, by any strategy. */
const hasLines = (text, find) => new line_match/* LineFinder */.j(new edit_lines/* Lines */.qo(plain(text))).find((0,text_file/* splitLines */.uz)(plain(find))) !== undefined;
function placesOf({ starts, lineOf }) {
    const shown = [];
    let [times, lines, last] = [0, 0, -1];
    for (const start of starts) {
        times++;
        if (lineOf(start) === last)
            continue;
        last = lineOf(start);
        if (++lines <= MAX_LINES_SHOWN)
            shown.push(last + 1);
    }
    const more = lines > shown.length ? ` and ${lines - shown.length} more` : "";
    return `${times} times, at line${lines > 1 ? "s" : ""} ${shown.join(", ")}${more}`;
}
/** `name` is the file's, for messages. */
function replaceIn(original, given, name) {
    (0,memory/* doneWith */.Z)(original.length); // The file's bytes, or the text before the last pair.
    const text = plain(original);
    const replacement = { ...given, find: plain(given.find), replace: plain(given.replace) };
    if (text !== original)
        (0,memory/* doneWith */.Z)(text.length);
    const matches = exactMatches(text, replacement) ?? lineMatches(text, replacement);
    if (!matches) {
        const closest = (0,edit_closest/* showClosest */.X)(new edit_lines/* Lines */.qo(text), (0,text_file/* splitLines */.uz)(replacement.find));
        throw new errors/* RunError */.e4("no-match", `The text to find is not in ${name}. Copy it from the file as it is now. ${closest}`);
    }
    const [, second] = matches.starts;
    if (second !== undefined && !given.all) {
        throw new errors/* RunError */.e4("ambiguous-match", `The text to find is in ${name} ${placesOf(matches)}. ` +
            `Add the lines around it until it is there once${given.matching === "lines" ? "" : ", or set all: true"}.`);
    }
    return { text: splice(original, matches), looseness: matches.looseness };
}

// EXTERNAL MODULE: ./src/workspace/git/lfs.ts
var lfs = __webpack_require__(7913);
// EXTERNAL MODULE: ./src/steps/action.ts
var action = __webpack_require__(929);
// EXTERNAL MODULE: ./src/steps/keys.ts
var keys = __webpack_require__(663);
;// CONCATENATED MODULE: ./src/steps/append.ts





const append = (0,action/* defineAction */.Q)({
    name: "append",
    description: "Adds text to the end of a file that exists, on a line of its own. The file keeps its encoding and line ends.",
    effect: "writes",
    keys: {
        path: (0,keys/* described */.WY)(keys/* path */.Ae, "The file, from the working directory."),
        content: (0,keys/* described */.WY)(keys/* someText */.aX, "The text to add."),
    },
    prepare: ({ path, content }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles, warn }) => withFiles((files) => {
            const file = files.resolve(path);
            const old = (0,text_file/* decodeToEdit */.qR)(files.read(file), path, (0,text_file/* isWide */.EW)(content));
            if ((0,lfs/* lfsObjectOf */.qV)(old.text))
                throw (0,lfs/* notDownloaded */.tv)(path);
            const isOpen = /[^\r\n]/.test(old.text.slice(-1));
            const lines = plain(content);
            const added = isOpen ? `\n${lines}` : lines.endsWith("\n") ? lines : `${lines}\n`;
            files.write(file, (0,text_file/* encodeText */.wx)(old, old.text + added.replaceAll("\n", (0,text_file/* lineEndOf */.vN)(old.text)), path, warn));
        }),
    }),
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/steps/overwrite.ts
var steps_overwrite = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/steps/create.ts





const filePath = keys/* path */.Ae.check(schemas/* refine */.YPB((text) => !/[/\\]$/.test(text), "must name a file. For a folder, use mkdir"));
function inTheWay(path, { matching, mayBeSnippet }) {
    const remedy = mayBeSnippet
        ? "The fence may show only a part of it. If it is the whole file, use --plan-format whole-file. If not, write a SEARCH block"
        : matching === "lines"
            ? "Give the block text to search for"
            : "Edit it, or set overwrite: true";
    return new errors/* RunError */.e4("file-exists", `${path} exists, with other content. ${remedy}.`);
}
const create = (0,action/* defineAction */.Q)({
    name: "create",
    description: "Writes a new file, and its parent folders. To change a part of a file, use edit.",
    effect: "writes",
    keys: {
        path: (0,keys/* described */.WY)(filePath, "The file, from the working directory."),
        content: (0,keys/* described */.WY)(schemas/* string */.YjP(), "Its whole text."),
        overwrite: (0,keys/* toggle */.L$)("Replace a file that has other content."),
        executable: (0,keys/* toggle */.L$)("Make the file executable."),
        "allow-placeholders": keys/* allowPlaceholders */.cB,
    },
    prepare: ({ path, content, overwrite, executable, "allow-placeholders": allowsPlaceholders }, dialect) => ({
        target: path,
        paths: [path],
        run: ({ withFiles, warn }) => withFiles((files) => {
            const file = files.resolve(path);
            const old = files.find(file);
            let bytes = Buffer.from(content);
            if (old && old.kind !== "folder" && !files.holds(file, bytes)) {
                const fillsEmptyFile = dialect.matching === "lines" && files.holds(file, Buffer.alloc(0));
                if (!overwrite && !fillsEmptyFile)
                    throw inTheWay(path, dialect);
                bytes = (0,steps_overwrite/* overwriting */.L)(files, file, { content, allowsPlaceholders, textLine: dialect.textLine, warn });
            }
            const isSame = files.holds(file, bytes);
            if (isSame)
                files.claimed.push(file);
            if (!isSame || executable !== undefined)
                files.write(file, bytes, { executable });
        }),
    }),
});

;// CONCATENATED MODULE: ./src/steps/delete.ts



const remove = (0,action/* defineAction */.Q)({
    name: "delete",
    description: "Removes a file, a link or a folder. A link is removed itself, not what it points to.",
    effect: "writes",
    keys: {
        path: (0,keys/* described */.WY)(keys/* path */.Ae, "What to remove, from the working directory."),
        recursive: (0,keys/* toggle */.L$)("Needed for a folder that is not empty."),
    },
    prepare: ({ path, recursive }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles }) => withFiles((files) => {
            const file = files.resolve(path, "link");
            const hasContent = files.get(file).kind === "folder" && files.names(file).length > 0;
            if (hasContent && !recursive && files.show(file) !== ".") {
                throw new errors/* RunError */.e4("not-empty", `The folder ${path} is not empty. Set recursive: true to delete it all.`);
            }
            files.remove(file);
        }),
    }),
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./src/edit/many-edits.ts
// Many pairs on one large text. Each is tried only on the blocks that can hold it, so that none costs the whole text.




const BLOCK_SIZE = 4096;
/** Past this, the blocks would take too much memory beside the text. */
const LARGEST = 16 * 1024 * 1024;
const GRAM = 5;
const GRAMS = 1 << 14;
/** A hash of the five characters that end at an offset. */
function gramAt(text, end) {
    let hash = 0;
    for (let at = end - GRAM; at < end; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    return hash >>> 18;
}
function blocksOf(text) {
    const blocks = [];
    for (let from = 0, to = 0; from < text.length; from = to) {
        // No block is left much shorter than the others.
        to = (text.length - from > 2 * BLOCK_SIZE && text.indexOf("\n", from + BLOCK_SIZE) + 1) || text.length;
        const block = { text: text.slice(from, to), grams: new Uint8Array(GRAMS / 8) };
        const folded = (0,line_match/* fold */.A)(block.text);
        for (let end = GRAM; end <= folded.length; end++) {
            const gram = gramAt(folded, end);
            block.grams[gram >> 3] = (block.grams[gram >> 3] ?? 0) | (1 << (gram & 7));
        }
        blocks.push(block);
    }
    return blocks;
}
const textOf = (blocks) => blocks.map(({ text }) => text).join("");
/** The blocks that hold every match, however loose, with a line to spare on each side. */
function windowFor(blocks, find) {
    const line = find
        .split("\n")
        .map((each) => (0,line_match/* fold */.A)(each.trim()))
        .reduce((a, b) => (b.length > a.length ? b : a));
    const grams = Array.from({ length: Math.max(0, line.length - GRAM + 1) }, (_, at) => gramAt(line, at + GRAM));
    const holds = (block) => grams.every((gram) => (block.grams[gram >> 3] ?? 0) & (1 << (gram & 7))) && (0,line_match/* fold */.A)(block.text).includes(line);
    let [from, to] = [blocks.findIndex(holds), blocks.findLastIndex(holds) + 1];
    const linesIn = (at) => (0,text_file/* count */.U9)(blocks[at]?.text ?? "", "\n");
    for (let left = (0,text_file/* count */.U9)(find, "\n") + 2; from > 0 && left > 0;)
        left -= linesIn(--from);
    for (let left = (0,text_file/* count */.U9)(find, "\n") + 2; to < blocks.length && left > 0;)
        left -= linesIn(to++);
    return from < 0 ? [0, 0] : [from, to];
}
/** Gives the same results as `replaceIn` for one pair after another. */
class EditedText {
    whole;
    name;
    /** The text is in `#blocks` while there are any, with LF for line ends. */
    #blocks;
    #usesCrLf = false;
    #pairs = 0;
    constructor(whole, name) {
        this.whole = whole;
        this.name = name;
    }
    get text() {
        if (this.#blocks)
            this.whole = this.#blocks.map(({ text }) => (this.#usesCrLf ? text.split("\n").join("\r\n") : text)).join("");
        this.#blocks = undefined;
        return this.whole;
    }
    /** Returns how the text matched, if not exactly. */
    replace(pair) {
        // To make the blocks costs as much as a dozen pairs do without them.
        if (this.#pairs++ === 16 && this.whole.length <= LARGEST)
            this.#split();
        const local = this.#replaceInBlocks(pair);
        if (local)
            return local.looseness;
        if (this.#blocks)
            this.#pairs = 0;
        const { text, looseness } = replaceIn(this.text, pair, this.name);
        this.whole = text;
        return looseness;
    }
    #split() {
        this.#usesCrLf = this.whole.includes("\r");
        if (this.#usesCrLf && /\r(?!\n)|(?<!\r)\n/.test(this.whole))
            return;
        this.#blocks = blocksOf(plain(this.whole));
        (0,memory/* doneWith */.Z)(this.whole.length);
    }
    #replaceInBlocks(pair) {
        if (!this.#blocks)
            return undefined;
        const [from, to] = windowFor(this.#blocks, plain(pair.find));
        try {
            const replaced = replaceIn(textOf(this.#blocks.slice(from, to)), pair, this.name);
            this.#blocks.splice(from, to - from, ...blocksOf(replaced.text));
            return replaced;
        }
        catch {
            return undefined; // The error must tell of the whole text's lines.
        }
    }
}

// EXTERNAL MODULE: ./src/edit/placeholders.ts
var placeholders = __webpack_require__(2832);
;// CONCATENATED MODULE: ./src/steps/edit.ts











const FIND = "The text to replace, copied from the file. It must be there once, so include lines around it.";
const REPLACE = "The text to put in its place, taken literally.";
const pair = schemas/* strictObject */.rej({ find: (0,keys/* described */.WY)(keys/* someText */.aX, FIND), replace: (0,keys/* described */.WY)(schemas/* string */.YjP(), REPLACE) });
function pairsOf({ find, replace, edits }) {
    if (edits && find === undefined && replace === undefined)
        return edits;
    if (!edits && find !== undefined && replace !== undefined)
        return [{ find, replace }];
    const cause = edits
        ? 'has both "edits" and a pair of its own'
        : `lacks the key "${find === undefined ? "find" : "replace"}"`;
    throw new errors/* RunError */.e4("invalid-plan", `The edit ${cause}. Give find and replace, or edits: a list of such pairs.`);
}
/**
 * A block that names no file is for the file before. But if it speaks of another that it fits, either could be meant.
 */
function refuseOtherFile(files, path, find, mentions) {
    const fits = (other) => {
        try {
            const file = files.resolve(other, "link");
            return file !== files.resolve(path, "link") && hasLines((0,text_file/* decodeToEdit */.qR)(files.read(file), other).text, find);
        }
        catch {
            return false; // The word is no file that could be edited.
        }
    };
    const other = mentions.flatMap((mention) => [mention, external_node_path_.posix.join(external_node_path_.posix.dirname(path), mention)]).find(fits);
    if (!other)
        return;
    throw new errors/* RunError */.e4("invalid-plan", `This block could be for ${other} or for ${path}. Put its file's name alone on the line above it.`);
}
const edit = (0,action/* defineAction */.Q)({
    name: "edit",
    description: "Replaces text in a file: give find and replace, or edits. Fails, and changes nothing, if the text is not there " +
        "or is there more than once. The file keeps its encoding and line ends.",
    effect: "writes",
    keys: {
        path: (0,keys/* described */.WY)(keys/* path */.Ae, "The file, from the working directory."),
        find: (0,keys/* optional */.lq)(keys/* someText */.aX, FIND),
        replace: (0,keys/* optional */.lq)(schemas/* string */.YjP(), REPLACE),
        edits: (0,keys/* optional */.lq)(schemas/* array */.YOg(pair).check(api/* _minLength */.m9(1, "must not be empty")), "Several pairs, applied in order."),
        all: (0,keys/* toggle */.L$)("Replace every match."),
        "allow-placeholders": keys/* allowPlaceholders */.cB,
    },
    prepare: ({ path, all, "allow-placeholders": isAllowed, ...keys }, { matching, mentions = [], textLine }) => {
        const pairs = pairsOf(keys);
        for (const { find, replace } of isAllowed ? [] : pairs)
            (0,placeholders/* refusePlaceholders */.p)(replace, () => find, textLine);
        return {
            target: path,
            paths: [path],
            run: ({ withFiles, warn }) => withFiles((files) => {
                const file = files.resolve(path);
                refuseOtherFile(files, path, keys.find ?? "", mentions);
                const old = (0,text_file/* decodeToEdit */.qR)(files.read(file), path, pairs.some(({ replace }) => (0,text_file/* isWide */.EW)(replace)));
                if ((0,lfs/* lfsObjectOf */.qV)(old.text))
                    throw (0,lfs/* notDownloaded */.tv)(path);
                const edited = new EditedText(old.text, path);
                for (const [at, each] of pairs.entries()) {
                    const which = pairs.length > 1 ? `Pair ${at + 1}: ` : "";
                    try {
                        const looseness = edited.replace({ ...each, all, matching });
                        if (looseness)
                            warn(`${which}The text to find in ${path} matched only ${looseness}.`);
                    }
                    catch (error) {
                        throw new errors/* RunError */.e4((0,errors/* toRunError */.D7)(error).code, which + (0,errors/* toRunError */.D7)(error).message);
                    }
                }
                const { text } = edited;
                (0,memory/* doneWith */.Z)(text.length);
                if (text !== old.text)
                    files.write(file, (0,text_file/* encodeText */.wx)(old, text, path, warn));
            }),
        };
    },
});

// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/steps/execute.ts






const IS_DURATION = `must be ${duration/* DURATION_FORMS */.nv}`;
const execute_duration = schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* string */.YjP()], IS_DURATION)
    .check(schemas/* refine */.YPB((given) => (0,duration/* parseDuration */.E9)(given) !== undefined, IS_DURATION));
const variables = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
    .check(schemas/* refine */.YPB((env) => Object.keys(env).every((name) => /^[^=]+$/.test(name)), "has a name that is empty or holds ="));
const IS_COUNT = "must be a whole number from 0 to 100";
const execute = (0,action/* defineAction */.Q)({
    name: "execute",
    description: "Runs a command, which sees every earlier edit. It has no input, editor or pager. In the message of git commit, " +
        "\\n is a line break and backticks are text.",
    effect: "runs",
    keys: {
        command: (0,keys/* described */.WY)(keys/* command */.G5, "Bash text, or a list of the program and its arguments."),
        cwd: (0,keys/* optional */.lq)(keys/* path */.Ae, "The folder to run in, from the working directory."),
        env: (0,keys/* optional */.lq)(variables, "Environment variables to add. Their values are not expanded."),
        timeout: (0,keys/* optional */.lq)(execute_duration, "The time limit: seconds, or such as 500ms, 90s, 10m."),
        retries: (0,keys/* optional */.lq)(schemas/* int */.Whr(IS_COUNT).check(api/* _gte */.qm(0, IS_COUNT), api/* _lte */.Zm(100, IS_COUNT)), "How many more times to try."),
        background: (0,keys/* toggle */.L$)("Start it and go on. It is ended after the last step."),
    },
    prepare: async ({ timeout, ...keys }) => {
        (0,invocation/* checkArguments */.PX)(Object.entries(keys.env ?? {}).map((variable) => variable.join("=")));
        return {
            target: (0,core_text/* firstLine */.TM)((0,invocation/* showCommand */.TB)(keys.command)),
            paths: [keys.cwd],
            programs: (await (0,invocation/* readCommand */.UK)(keys.command)).programs,
            run: (context) => context.execute({ ...keys, timeoutMs: timeout === undefined ? undefined : (0,duration/* parseDuration */.E9)(timeout) }),
        };
    },
});

;// CONCATENATED MODULE: ./src/steps/exists.ts



const exists = (0,action/* defineAction */.Q)({
    name: "exists",
    description: "Tells whether a path exists: true or false.",
    effect: "reads",
    keys: {
        path: (0,keys/* described */.WY)(keys/* path */.Ae, "The path, from the working directory. If it ends in /, only a folder counts."),
        expect: (0,keys/* toggle */.L$)("Fail unless this is the answer."),
    },
    prepare: ({ path, expect }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles }) => {
            const kind = withFiles((files) => files.find(files.resolve(path))?.kind);
            const answer = /[/\\]$/.test(path) ? kind === "folder" : kind !== undefined;
            if (expect === undefined || expect === answer)
                return answer;
            throw new errors/* RunError */.e4("expectation-failed", `${path} ${answer ? "exists" : "does not exist"}, and the plan expects the opposite. Check that the plan is ` +
                "meant for this branch.");
        },
    }),
});

// EXTERNAL MODULE: ./src/workspace/files/guard.ts
var guard = __webpack_require__(4800);
;// CONCATENATED MODULE: ./src/steps/list.ts




function namesUnder(files, folder, recursive) {
    return files.names(folder).flatMap((name) => {
        if ((0,guard/* isGitName */.M$)(name))
            return [];
        if (files.find(`${folder}/${name}`)?.kind !== "folder")
            return [name];
        const inner = recursive ? namesUnder(files, `${folder}/${name}`, true) : [];
        return ["", ...inner].map((each) => `${name}/${each}`);
    });
}
const list = (0,action/* defineAction */.Q)({
    name: "list",
    description: "Lists the names in a folder, sorted. A folder's name ends in /.",
    effect: "reads",
    keys: {
        path: (0,keys/* optional */.lq)(keys/* path */.Ae, "The folder. By default, the working directory."),
        recursive: (0,keys/* toggle */.L$)("Also list all that is under it, ignored files too."),
    },
    prepare: ({ path = ".", recursive = false }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles }) => withFiles((files) => {
            const folder = files.resolve(path);
            if (files.get(folder).kind === "folder")
                return namesUnder(files, folder, recursive).sort();
            throw new errors/* RunError */.e4("file-not-found", `${path} is not a folder. Use read for a file.`);
        }),
    }),
});

;// CONCATENATED MODULE: ./src/steps/mkdir.ts


const mkdir = (0,action/* defineAction */.Q)({
    name: "mkdir",
    description: "Makes a folder and its parents. Git does not record a folder that stays empty.",
    effect: "writes",
    keys: { path: (0,keys/* described */.WY)(keys/* path */.Ae, "The folder, from the working directory.") },
    prepare: ({ path }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles }) => withFiles((files) => files.makeFolder(files.resolve(path))),
    }),
});

// EXTERNAL MODULE: ./src/steps/patch.ts + 3 modules
var patch = __webpack_require__(1510);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/steps/read.ts






const RANGE = /^([1-9]\d*)(?: ?(-) ?(\d*))?$/;
function rangeOf(lines) {
    const [, first, dash, last] = RANGE.exec(lines) ?? [];
    return [Number(first), dash ? Number(last || Number.POSITIVE_INFINITY) : Number(first)];
}
const range = schemas/* string */.YjP()
    .check(schemas/* refine */.YPB((lines) => rangeOf(lines)[0] <= rangeOf(lines)[1], "must be a range such as 10-20, 10- or 10, counted from 1"));
/** A larger file is streamed, as UTF-8 unless it has the mark of UTF-16. */
const LARGEST_WHOLE = 16 * 1024 * 1024;
function* decodeChunks(chunks) {
    let decoder;
    for (const chunk of chunks) {
        decoder ??= new external_node_util_.TextDecoder({ fffe: "utf-16le", feff: "utf-16be" }[chunk.toString("hex", 0, 2)]);
        yield decoder.decode(chunk, { stream: true });
    }
}
/** The lines from `first` to `last`, in pieces. */
function* linesOf(pieces, first, last) {
    let line = 1;
    for (const piece of pieces) {
        let [from, at] = [line >= first ? 0 : piece.length, 0];
        while (line <= last && at < piece.length) {
            const end = piece.indexOf("\n", at);
            at = end < 0 ? piece.length : end + 1;
            if (end >= 0 && ++line === first)
                from = at;
        }
        yield piece.slice(from, at);
        if (line > last)
            return;
    }
}
const read = (0,action/* defineAction */.Q)({
    name: "read",
    description: "Gives the text of a file, or some of its lines.",
    effect: "reads",
    keys: {
        path: (0,keys/* described */.WY)(keys/* path */.Ae, "The file, from the working directory."),
        lines: (0,keys/* optional */.lq)(range, "Only these lines, such as 10-20, counted from 1."),
    },
    prepare: ({ path, lines }) => ({
        target: path,
        paths: [path],
        run: ({ withFiles, keep, warn }) => {
            const [first, last] = rangeOf(lines ?? "1-");
            return withFiles((files) => {
                const file = files.resolve(path);
                const [size = 0, chunks] = [files.find(file)?.size, files.chunks(file)];
                const pieces = size > LARGEST_WHOLE ? decodeChunks(chunks) : [(0,text_file/* decodeText */.g7)(files.read(file)).text];
                if (Array.isArray(pieces) && (0,lfs/* lfsObjectOf */.qV)(pieces[0] ?? ""))
                    warn(`${path} is in Git LFS and was not downloaded. This is its pointer.`);
                return keep(linesOf(pieces, first, last));
            });
        },
    }),
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
;// CONCATENATED MODULE: ./src/steps/search.ts









const MAX_MATCHES = 10_000;
const LARGEST_FILE = 32 * 1024 * 1024;
const TIME_LIMIT_MS = 20_000;
function regexTest(pattern) {
    try {
        const regex = new RegExp(pattern);
        return (line) => regex.test(line);
    }
    catch (error) {
        throw new errors/* RunError */.e4("invalid-plan", `${(0,errors/* messageOf */.bD)(error)}. Fix the pattern, or leave regex off to search for plain text.`);
    }
}
/** A regular expression can take for ever on one line, and only this can interrupt it. */
function withinTimeLimit(work) {
    try {
        (0,external_node_vm_.runInNewContext)("work()", { work }, { timeout: TIME_LIMIT_MS });
    }
    catch (error) {
        if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
            throw error;
        throw new errors/* RunError */.e4("timeout", "The search was stopped after 20 s. Give a simpler pattern, or a narrower path.");
    }
}
function searchIn(files, paths, test) {
    const matches = [];
    const known = new Map([["/", true]]);
    // Git's index still lists the files of a folder that has become a link.
    const isRealFolder = (folder) => {
        if (!known.has(folder))
            known.set(folder, isRealFolder((0,external_node_path_.dirname)(folder)) && files.find(folder)?.kind === "folder");
        return known.get(folder) === true;
    };
    withinTimeLimit(() => {
        for (const file of paths) {
            const node = (0,errors/* ignoreFsError */.C$)(() => (isRealFolder((0,external_node_path_.dirname)(file)) ? files.find(file) : undefined));
            const bytes = node?.kind === "file" && (node.size ?? 0) <= LARGEST_FILE && (0,errors/* ignoreFsError */.C$)(() => files.read(file));
            const text = bytes ? (0,text_file/* decodeText */.g7)(bytes).text : "";
            (0,memory/* doneWith */.Z)(text.length);
            if (text.includes("\0"))
                continue;
            for (let from = 0, to = 0, number = 1; from < text.length; from = to + 1, number++) {
                to = (text.indexOf("\n", from) + 1 || text.length + 1) - 1;
                const line = (0,edit_lines/* withoutCr */.G7)(text.slice(from, to));
                // A part of a string would keep the whole file in memory.
                const shown = test(line) && structuredClone(`${files.show(file)}:${number}:${(0,core_text/* shorten */.ml)(line, 2000)}`);
                if (shown && matches.push(shown) > MAX_MATCHES)
                    return;
            }
        }
    });
    return matches;
}
const search = (0,action/* defineAction */.Q)({
    name: "search",
    description: "Finds the lines that hold a text, as path:line:text. Leaves out ignored and binary files.",
    effect: "reads",
    keys: {
        pattern: (0,keys/* described */.WY)(keys/* someText */.aX, "The text to look for. Letter case counts."),
        regex: (0,keys/* toggle */.L$)("Take the pattern as a JavaScript regular expression."),
        path: (0,keys/* optional */.lq)(keys/* path */.Ae, "The folder or file to search. By default, the working directory."),
    },
    prepare: ({ pattern, regex, path = "." }) => {
        const test = regex ? regexTest(pattern) : (line) => line.includes(pattern);
        return {
            target: (0,core_text/* firstLine */.TM)(pattern),
            paths: [path],
            run: async ({ withFiles, unignoredFiles, warn }) => {
                withFiles((files) => files.resolve(path)); // A link is not followed, but one that leads out is still refused.
                const top = withFiles((files) => files.resolve(path, /[/\\]$/.test(path) ? "target" : "link"));
                const kind = withFiles((files) => files.find(top)?.kind);
                if (!kind)
                    warn(`${path} does not exist, so the search found nothing.`);
                const paths = kind === "folder" ? await unignoredFiles(top) : [top];
                const matches = withFiles((files) => searchIn(files, paths, test));
                if (matches.length > MAX_MATCHES)
                    warn("The search was stopped at 10,000 matches.");
                return matches.slice(0, MAX_MATCHES);
            },
        };
    },
});

;// CONCATENATED MODULE: ./src/steps/task.ts



const task = (0,action/* defineAction */.Q)({
    name: "task",
    description: "Has a model carry out a step that is written in prose, with the other actions as its tools.",
    effect: "runs",
    keys: { details: (0,keys/* described */.WY)(keys/* someText */.aX, "What to do.") },
    prepare: ({ details }) => ({ target: (0,core_text/* firstLine */.TM)(details), run: (context) => context.task(details) }),
});

// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/steps/transfer.ts
// Move and copy, which differ only in what becomes of the source.





/** Whether `link` is one, and comes to `target`, perhaps through others. */
function leadsTo(files, link, target) {
    const seen = new Set();
    let path = link;
    while (path !== target && !seen.has(path) && files.find(path)?.kind === "link") {
        seen.add(path);
        path = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), files.linkTarget(path));
    }
    return path === target;
}
function transfer(files, verb, keys) {
    const from = files.resolve(keys.from, "link");
    const isFolder = files.get(from).kind === "folder";
    const to = /[/\\]$/.test(keys.to) ? `${files.resolve(keys.to)}/${(0,external_node_path_.basename)(from)}` : files.resolve(keys.to, "link");
    if (to === from && !isFolder)
        return;
    if ((0,disk/* isWithin */.UO)(from, to)) {
        throw new errors/* RunError */.e4("invalid-plan", `The step would ${verb} ${keys.from} into itself. Give a target outside it.`);
    }
    if (!isFolder && files.find(to)?.kind === "folder") {
        throw new errors/* RunError */.e4("file-exists", `${keys.to} is a folder. To ${verb} ${keys.from} into it, end it in a slash.`);
    }
    const paths = files.tree(from);
    for (const source of paths) {
        const target = to + source.slice(from.length);
        const { kind, mode } = files.get(source);
        const present = files.find(target)?.kind;
        // When a folder is moved up into its parent, a target can be a path that is still to be moved.
        const clashes = (present && present !== "folder" && !keys.overwrite) || (0,disk/* isWithin */.UO)(from, target);
        if (clashes || kind === "special") {
            const cause = clashes ? `${files.show(target)} exists` : `${files.show(source)} is not a regular file`;
            const remedy = clashes && !keys.overwrite ? "Set overwrite: true, or give another target." : "Use a command.";
            throw new errors/* RunError */.e4(clashes ? "file-exists" : "file-error", `${cause}. ${remedy}`);
        }
        if (present && leadsTo(files, source, target)) {
            const cause = `${files.show(source)} is a link to ${files.show(target)}, which would be lost under it`;
            throw new errors/* RunError */.e4("file-exists", `${cause}. Delete the link, or give another target.`);
        }
        if (kind === "folder")
            files.makeFolder(target, mode);
        else
            files.transfer(verb, source, target);
    }
    if (verb === "move" && isFolder)
        files.remove(from);
}
function defineTransfer(verb, does) {
    return (0,action/* defineAction */.Q)({
        name: verb,
        description: `${does} a file or a folder, with its modes and links, and makes parents. Folder onto folder merges.`,
        effect: "writes",
        keys: {
            from: (0,keys/* described */.WY)(keys/* path */.Ae, `What to ${verb}, from the working directory.`),
            to: (0,keys/* described */.WY)(keys/* path */.Ae, "The new name; or, ending in /, the folder to put it in."),
            overwrite: (0,keys/* toggle */.L$)("Replace files that are there."),
        },
        prepare: (keys) => ({
            target: `${keys.from} → ${keys.to}`,
            paths: [keys.from, keys.to],
            run: ({ withFiles }) => withFiles((files) => transfer(files, verb, keys)),
        }),
    });
}
const move = defineTransfer("move", "Moves or renames");
const copy = defineTransfer("copy", "Copies");

;// CONCATENATED MODULE: ./src/steps/verify.ts




const verify = (0,action/* defineAction */.Q)({
    name: "verify",
    description: "Installs, builds and tests the projects that hold the files changed so far. What the checks write is put back.",
    effect: "runs",
    keys: { command: (0,keys/* optional */.lq)(keys/* command */.G5, "A command to run as the check, instead.") },
    prepare: async ({ command }) => ({
        target: command === undefined ? "" : (0,core_text/* firstLine */.TM)((0,invocation/* showCommand */.TB)(command)),
        programs: command === undefined ? [] : (await (0,invocation/* readCommand */.UK)(command)).programs,
        run: (context) => context.verify(command),
    }),
});

;// CONCATENATED MODULE: ./src/steps/index.ts














const ACTIONS = [
    create,
    edit,
    append,
    patch/* patch */.F,
    remove,
    move,
    copy,
    mkdir,
    exists,
    list,
    read,
    search,
    execute,
    verify,
    task,
];
/** What a model or an MCP client can call. Whoever calls a tool needs no second model. */
const TOOLS = ACTIONS.filter((action) => action !== task);


/***/ }),

/***/ 663:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   aX: () => (/* binding */ someText),
/* harmony export */   cB: () => (/* binding */ allowPlaceholders),
/* harmony export */   lq: () => (/* binding */ optional)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3759);
// The kinds of key that actions share. A check's message ends the sentence "The key x …".

const described = (schema, description) => schema.check(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0y(description));
const optional = (schema, description) => described(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(schema), description);
const toggle = (description) => optional(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), description);
const allowPlaceholders = toggle('Write a comment such as "// ... existing code ...", which is otherwise refused.');
const someText = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9(1, "must not be empty"));
const path = someText.check(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YPB((text) => !text.includes("\0"), "must not hold a NUL character"), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YPB((text) => !text.endsWith("\n"), "must not end in a line break, as a | block does"));
const command = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())], "must be text, or a list of arguments");


/***/ }),

/***/ 358:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ overwriting)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9596);
/* harmony import */ var _edit_placeholders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2832);
/* harmony import */ var _edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1356);
/* harmony import */ var _workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7913);
// New content for a file that is there. A plan's text has little say in line ends or a BOM, so the file keeps its own.





const endsIn = (text) => [/\r\n/, /(?<!\r)\n/, /\r(?!\n)/].map((end) => Number(end.test(text))).join("");
function inFormOf(files, file, { content, warn }) {
    const [name, head] = [files.show(file), files.head(file)];
    // The head may end inside a character.
    const lines = head.subarray(0, head.includes(0) ? head.length : head.lastIndexOf("\n") + 1 || head.length);
    const old = (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(lines);
    if (old.text.includes("\0"))
        return Buffer.from(content);
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(lines) && !old.hasBom && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(Buffer.from(content)))
        warn(`${name} was not UTF-8, and now is.`);
    const text = content.includes("\r") ? content : content.replaceAll("\n", (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .lineEndOf */ .vN)(old.text));
    const ends = [old.text, text].map(endsIn);
    if (!ends.includes("000") && ends[0] !== ends[1])
        warn(`${name} has other line ends now than it had.`);
    const bytes = old.hasBom ? (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeText */ .wx)(old, (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutBom */ .vA)(text), name, warn) : Buffer.from(text);
    if (files.holds(file, bytes) && !bytes.equals(Buffer.from(content))) {
        warn(`${name} keeps its line ends and BOM, so it has not changed. To be rid of them, delete it first.`);
    }
    return bytes;
}
/** The bytes to write over a file. Throws if they leave out a part of it. */
function overwriting(files, file, overwrite) {
    const { content, allowsPlaceholders, textLine, warn } = overwrite;
    const isThere = files.hasContent(file) && !(0,_workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .lfsObjectOf */ .qV)(files.head(file).toString("latin1", 0, 1024));
    const oldText = () => isThere ? (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeToEdit */ .qR)(files.read(file), files.show(file)).text : undefined;
    if (!allowsPlaceholders)
        (0,_edit_placeholders_js__WEBPACK_IMPORTED_MODULE_2__/* .refusePlaceholders */ .p)(content, oldText, textLine);
    if (files.find(file)?.isAbsent)
        warn(`${files.show(file)} was not checked out, so its line ends and BOM could not be kept.`);
    return isThere ? inFormOf(files, file, overwrite) : Buffer.from(content);
}


/***/ }),

/***/ 1510:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ patch)
});

// EXTERNAL MODULE: ./src/core/bytes.ts
var core_bytes = __webpack_require__(9596);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(4807);
// EXTERNAL MODULE: ./src/edit/patch/hunk.ts
var patch_hunk = __webpack_require__(8713);
;// CONCATENATED MODULE: ./src/edit/patch/place-hunks.ts

const MAX_PLACES = 10;
const standsAt = ({ finder: { lines } }, texts, start) => start >= 0 && start <= lines.length && texts.every((text, at) => lines.at(start + at) === text);
const inDoubt = ({ name }, number, starts) => (0,patch_hunk/* doesNotFit */.gx)(`Hunk ${number} fits ${name} at lines ${starts.map((each) => each + 1).join(", ")}` +
    `${starts.length === MAX_PLACES ? ", if not more" : ""}. Give it more context, or every hunk its right line number.`);
function firstStarts({ starts }) {
    const first = [];
    for (const each of starts)
        if (first.push(each) === MAX_PLACES)
            break;
    return first;
}
/** For a hunk that is not exactly where it is expected. */
function search(target, wanted, number, expected, known) {
    const there = expected === undefined ? undefined : target.finder.findAt(wanted, expected);
    if (there && !there.shiftsIndent)
        return there;
    const key = wanted.join("\n");
    const found = known.get(key) ?? target.finder.find(wanted);
    known.set(key, found);
    if (!found)
        throw target.missing(`Hunk ${number}`, wanted);
    // Where only the indentation is off, a closer match elsewhere is as likely.
    if (there && found.shiftsIndent)
        return there;
    const starts = [...(there?.starts ?? []), ...firstStarts(found)];
    if (starts.length > 1)
        throw inDoubt(target, number, starts);
    return found;
}
/** With context on one side only, the old lines still match once the hunk has been applied. */
function refuseRepeat(target, given, start, number) {
    let [leading, isOpen, hasBegun] = [0, false, false];
    for (const { sign } of given) {
        hasBegun ||= sign !== "+";
        [leading, isOpen] = [leading + Number(!hasBegun), sign === "+"];
    }
    const after = isOpen || leading > 0 ? (0,patch_hunk/* newText */.SF)(given) : [];
    const from = hasBegun ? start - leading : start;
    if (after.length <= (0,patch_hunk/* oldText */.nt)(given).length || !standsAt(target, after, from))
        return;
    throw (0,patch_hunk/* doesNotFit */.gx)(`${target.name} has the new lines of hunk ${number} already, at line ${from + 1}. If they are to be there twice, ` +
        "give the hunk context on both sides.");
}
/** With `isSource`, the file is known to be the very one that the diff was made from. */
function placeHunks(target, hunks, isSource, warn) {
    const placed = [];
    const searched = new Map();
    /** How far the last hunk was from its number. */
    let offset = 0;
    /** The hunks that only their numbers have placed, since that was last learnt. */
    let numbered = [];
    for (const [at, hunk] of hunks.entries()) {
        const [{ line, lines }, number, wanted] = [hunk, at + 1, (0,patch_hunk/* oldText */.nt)(hunk.lines)];
        // With no old lines, the number is that of the line before.
        const stated = target.finder.lines.length === 0 ? 0 : line === undefined ? undefined : line - Math.min(wanted.length, 1);
        const expected = stated === undefined ? undefined : stated + offset;
        if (!(0,patch_hunk/* hasChange */.HE)(lines)) {
            if (wanted.length > 0 && !target.finder.find(wanted))
                throw target.missing(`Hunk ${number}`, wanted);
            continue;
        }
        if (expected !== undefined && standsAt(target, wanted, expected)) {
            placed.push({ start: expected, lines });
            numbered.push({ hunk, number, start: expected });
            if (offset !== 0 && wanted.length > 0 && standsAt(target, wanted, expected - offset)) {
                warn(`Hunk ${number} fits ${target.name} at its own line too. It went to line ${expected + 1}, since the hunk before it had moved.`);
            }
        }
        else if (wanted.length === 0) {
            throw (0,patch_hunk/* doesNotFit */.gx)(`Hunk ${number} has no context, so it has no place in ${target.name}. Add the lines around it.`);
        }
        else {
            const found = search(target, wanted, number, expected, searched);
            const [start = 0] = found.starts;
            const moved = expected === undefined ? 0 : start - found.dropped[0] - expected;
            const twin = moved !== 0 && numbered.find((each) => standsAt(target, (0,patch_hunk/* oldText */.nt)(each.hunk.lines), each.start + moved));
            if (twin)
                throw inDoubt(target, twin.number, [twin.start, twin.start + moved]);
            [offset, numbered] = [offset + moved, []];
            placed.push(target.place(lines, found, start));
        }
        const { start = 0, lines: fitted = lines } = placed.at(-1) ?? {};
        if (!isSource)
            refuseRepeat(target, fitted, start, number);
    }
    return placed;
}

;// CONCATENATED MODULE: ./src/edit/patch/apply-chunks.ts
// The chunks of one "*** Update File" section, applied to that file's text.




function scopeOf(lines, anchor) {
    const head = lines.at(anchor) ?? "";
    const endAt = (ends) => {
        let end = anchor + 1;
        while (end < lines.length && ((0,edit_lines/* isBlank */.z3)(lines.at(end)) || !ends(lines.at(end) ?? "")))
            end++;
        return end;
    };
    const isOutside = (line) => (0,edit_lines/* indentOf */._j)(line).length <= (0,edit_lines/* indentOf */._j)(head).length;
    // Labels, preprocessor lines and `} else {` stand at any depth. A signature may close on a line of its own.
    const hasBraces = /\{\s*$/.test(head) || lines.at(anchor + 1)?.trim() === "{";
    const end = hasBraces
        ? endAt((line) => isOutside(line) && /^\s*\}(?!.*\{\s*$)/.test(line)) + 1
        : endAt((line) => isOutside(line) && !/^\s*(\)|#[^#]|end\b)/.test(line));
    if (hasBraces || !isOutside(lines.at(endAt(() => true)) ?? ""))
        return { anchor, end, isBlock: true };
    const mark = /^(\[|#+ )/.exec(head)?.[0];
    return { anchor, end: mark ? endAt((line) => line.startsWith(mark)) : lines.length, isBlock: false };
}
function findAnchors({ finder: { lines }, name }, { anchors }, from, number) {
    let at = from - 1;
    for (const anchor of anchors.filter(Boolean)) {
        do
            at++;
        while (at < lines.length && lines.at(at)?.trim() !== anchor);
        if (at >= lines.length) {
            throw (0,patch_hunk/* doesNotFit */.gx)(`No further line of ${name} reads "${(0,core_text/* firstLine */.TM)(anchor)}". Fix the @@ line of chunk ${number}.`);
        }
    }
    return at < from ? undefined : scopeOf(lines, at);
}
/** New lines with no context go under their @@ line, or with none, to the end of the file. */
function placeAddition({ finder, name }, { lines, endsFile }, number, scope) {
    if (!scope || endsFile)
        return { start: finder.lines.length, lines };
    const [head = "", added = ""] = [finder.lines.at(scope.anchor), (0,patch_hunk/* newText */.SF)(lines).find((line) => !(0,edit_lines/* isBlank */.z3)(line))];
    const isHalfSignature = /[(,]\s*$/.test(head) || finder.lines.at(scope.anchor + 1)?.trim() === "{";
    const isInside = (0,edit_lines/* indentOf */._j)(added).length > (0,edit_lines/* indentOf */._j)(head).length && !isHalfSignature;
    if (!scope.isBlock || isInside)
        return { start: scope.anchor + 1, lines };
    throw (0,patch_hunk/* doesNotFit */.gx)(`Chunk ${number} may belong in or after the block of its @@ line in ${name}. Add the lines around it.`);
}
function locate(target, { lines, endsFile }, { number, from, scope, warn }) {
    const [{ finder, name }, wanted] = [target, (0,patch_hunk/* oldText */.nt)(lines)];
    const repeatsAnchor = finder.lines.at(scope?.anchor ?? -1)?.trim() === wanted[0]?.trim();
    const inScope = scope && finder.find(wanted, { from: from - Number(repeatsAnchor), to: scope.end, endsFile });
    const found = inScope ?? finder.find(wanted, { from, endsFile });
    if (!found)
        throw target.missing(`Chunk ${number}${from > 0 ? `, looked for after line ${from},` : ""}`, wanted);
    const [start = 0] = found.starts;
    if (!scope || (inScope && !inScope.shiftsIndent))
        return [found, start];
    const later = inScope ? finder.find(wanted, { from: scope.end, endsFile }) : undefined;
    const [another] = inScope ? (later && !later.shiftsIndent ? later.starts : []) : firstStarts(found).slice(1);
    if (another !== undefined) {
        throw (0,patch_hunk/* doesNotFit */.gx)(`Chunk ${number} fits ${name} at lines ${start + 1} and ${another + 1}, and not exactly under its @@ line. Add the lines around it.`);
    }
    if (!inScope)
        warn(`Chunk ${number} does not fit ${name} in the place that its @@ line names. It went to line ${start + 1}.`);
    return [found, start];
}
/** `warn` is told of a chunk that did not match exactly, or not in its place. */
function applyChunks(text, chunks, name, warn) {
    const target = new patch_hunk/* PatchTarget */.Ok(text, name);
    let from = 0;
    const placed = chunks.map((chunk, at) => {
        const [number, wanted] = [at + 1, (0,patch_hunk/* oldText */.nt)(chunk.lines)];
        const scope = findAnchors(target, chunk, from, number);
        if (scope)
            from = scope.anchor + 1;
        if (wanted.length === 0)
            return placeAddition(target, chunk, number, scope);
        const [found, start] = locate(target, chunk, { number, from, scope, warn });
        const fitted = target.place(chunk.lines, found, start);
        from = start + (0,patch_hunk/* oldText */.nt)(fitted.lines).length;
        return fitted;
    });
    if (target.looseness)
        warn(`A chunk for ${name} matched only ${target.looseness}.`);
    return target.apply(placed);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(1356);
// EXTERNAL MODULE: ./src/edit/patch/binary.ts
var patch_binary = __webpack_require__(6916);
;// CONCATENATED MODULE: ./src/edit/patch/apply-diff.ts
// One file's part of a unified diff, applied to that file's bytes.






function hasBlobName(bytes, name) {
    if (/^0+$/.test(name))
        return bytes.length === 0;
    const hash = (algorithm) => (0,external_node_crypto_.createHash)(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    return hash("sha1").startsWith(name) || hash("sha256").startsWith(name);
}
function applyDiff(old, diff, warn) {
    const { path, hunks, binary, blobs } = diff;
    if (diff.lacksData) {
        throw (0,patch_hunk/* doesNotFit */.gx)(`The diff only says that the binary file ${path} differs. Make it with git diff --binary.`);
    }
    if (binary) {
        if (!blobs || hasBlobName(old, blobs[0]))
            return (0,patch_binary/* applyBinary */.U)(old, binary, path);
        throw (0,patch_hunk/* doesNotFit */.gx)(`${path} is not the file that the binary patch was made from. Make the patch again.`);
    }
    if (hunks.length === 0)
        return old;
    const has = (test) => hunks.some(({ lines }) => (0,patch_hunk/* someLine */.DM)(lines, test));
    const file = (0,text_file/* decodeToEdit */.qR)(old, path, has(({ text }) => (0,text_file/* isWide */.EW)(text)));
    const isSource = blobs !== undefined && hasBlobName(old, blobs[0]);
    const applyHunks = (text) => {
        const target = new patch_hunk/* PatchTarget */.Ok(text, path);
        const placed = placeHunks(target, hunks, isSource, warn);
        if (target.looseness)
            warn(`A hunk for ${path} matched only ${target.looseness}.`);
        return target.apply(placed);
    };
    // A diff that a tool made shows the file's very bytes, its BOM too. One that was typed shows its characters.
    const showsBytes = has(({ text }) => core_bytes/* STRAY_BYTE */.vL.test(text)) ||
        (file.hasBom && has(({ sign, text }) => sign !== "+" && text.startsWith(core_bytes/* BOM */.bh))) ||
        (file.encoding === "latin1" && isSource);
    const bytes = showsBytes ? (0,core_bytes/* toBytes */.ZJ)(applyHunks((0,core_bytes/* fromBytes */.uK)(old))) : (0,text_file/* encodeText */.wx)(file, applyHunks(file.text), path, warn);
    if (!diff.endsOpen || (blobs && hasBlobName(bytes, blobs[1])))
        return bytes;
    const cause = `The diff stops in its last line for ${path}, with no line end`;
    if (isSource)
        throw (0,patch_hunk/* doesNotFit */.gx)(`${cause}, and does not give the file that its index line names. Send the whole diff.`);
    warn(`${cause}. If it was cut off there, so is that line. A code fence around the diff rules that out.`);
    return bytes;
}

// EXTERNAL MODULE: ./src/edit/patch/read-diff.ts + 1 modules
var read_diff = __webpack_require__(6847);
// EXTERNAL MODULE: ./src/edit/patch/read-sections.ts
var read_sections = __webpack_require__(6406);
// EXTERNAL MODULE: ./src/steps/action.ts
var action = __webpack_require__(929);
// EXTERNAL MODULE: ./src/steps/keys.ts
var keys = __webpack_require__(663);
// EXTERNAL MODULE: ./src/steps/overwrite.ts
var overwrite = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/steps/patch.ts











const LINK = "120000";
/** To a patch, a link is a file that holds its target. */
function original(files, path, end) {
    const file = files.resolve(path, end);
    const node = files.find(file);
    if (node?.kind === "link")
        return { file, bytes: (0,core_bytes/* toBytes */.ZJ)(files.linkTarget(file)), isLink: true };
    if (node?.kind === "file")
        return { file, bytes: files.read(file), isLink: false, mode: node.mode };
    throw (0,patch_hunk/* doesNotFit */.gx)(`The patch changes ${path}, which ${node ? "is not a file" : "does not exist"}. Check the path.`);
}
function writeDiff(files, diff, source, warn) {
    const { path, kind, mode } = diff;
    const file = files.resolve(path, kind === "change" && mode !== LINK ? "target" : "link");
    const showsAll = diff.hunks.length > 0 && diff.hunks.every(({ line }) => line === 0);
    const isNew = kind !== "change" || (!files.find(file) && showsAll);
    const old = isNew ? source : original(files, path, mode === LINK ? "link" : "target");
    const bytes = applyDiff(old?.bytes ?? Buffer.alloc(0), diff, warn);
    if (showsAll && !isNew && old?.bytes.length) {
        warn(`The diff takes ${path} to be empty, and it is not. The new lines were put before the old ones.`);
    }
    const present = isNew ? files.find(file) : undefined;
    if (present && (present.kind === "folder" || !original(files, path, "link").bytes.equals(bytes))) {
        throw (0,patch_hunk/* doesNotFit */.gx)(`The patch makes ${path}, which exists with other content. Make it a change to that file.`);
    }
    if (present)
        files.claimed.push(file);
    if (mode ? mode === LINK : old?.isLink)
        files.link(file, (0,core_bytes/* fromBytes */.uK)(bytes));
    else
        files.write(file, bytes, { mode: old?.mode, executable: diff.setsMode ? mode?.endsWith("755") : undefined });
}
/** As in git, renames and copies start from the files as they were, and what goes makes room for what comes. */
function applyDiffs(files, diffs, warn) {
    const submodule = diffs.find(({ mode }) => mode === "160000");
    if (submodule)
        throw (0,patch_hunk/* doesNotFit */.gx)(`The patch changes the submodule ${submodule.path}. Do that with a git command.`);
    const sources = diffs.map(({ kind, from, path }) => from !== undefined || kind === "delete" ? original(files, from ?? path, "link") : undefined);
    for (const [at, diff] of diffs.entries()) {
        const source = sources[at];
        if (!source || diff.kind === "copy" || !files.find(source.file))
            continue;
        const showsContent = diff.hunks.length > 0 || diff.binary || diff.lacksData;
        if (diff.kind === "delete" && showsContent && applyDiff(source.bytes, diff, warn).length > 0) {
            throw (0,patch_hunk/* doesNotFit */.gx)(`The patch deletes ${diff.path}, which has more in it than the patch shows. Make the patch again.`);
        }
        files.remove(source.file);
        files.removeEmptyAbove(source.file);
    }
    for (const [at, diff] of diffs.entries())
        if (diff.kind !== "delete")
            writeDiff(files, diff, sources[at], warn);
}
function applySection(files, section, warn) {
    const { path } = section;
    if (section.kind === "Add") {
        const file = files.resolve(path);
        const bytes = files.find(file)?.kind === "file" ? (0,overwrite/* overwriting */.L)(files, file, { ...section, warn }) : Buffer.from(section.content);
        if (files.holds(file, bytes))
            return void files.claimed.push(file);
        if (files.find(file))
            warn(`Add File has replaced ${path}, which was there.`);
        files.write(file, bytes);
    }
    else if (section.kind === "Delete")
        files.remove(original(files, path, "link").file);
    else {
        const { file, bytes, mode } = original(files, path, "target");
        const old = (0,text_file/* decodeToEdit */.qR)(bytes, path, section.chunks.some(({ lines }) => lines.some(({ text }) => (0,text_file/* isWide */.EW)(text))));
        const text = applyChunks(old.text, section.chunks, path, warn);
        const target = section.moveTo ? files.resolve(section.moveTo) : file;
        if (target !== file && files.find(target))
            warn(`Move to has replaced ${section.moveTo}, which was there.`);
        if (target !== file)
            files.remove(files.resolve(path, "link"));
        files.write(target, (0,text_file/* encodeText */.wx)(old, text, path, warn), { mode });
    }
}
const patch = (0,action/* defineAction */.Q)({
    name: "patch",
    description: "Applies a unified diff, or a *** Begin Patch block, to one or more files: all of it or none. Wrong line numbers " +
        "are fine where the context matches in one place.",
    effect: "writes",
    keys: { diff: (0,keys/* described */.WY)(keys/* someText */.aX, "The patch's text, with paths from the working directory.") },
    prepare: ({ diff }, { mayBeCutOff = false, endsOpen }) => {
        const opening = /^[ \t]*\*\*\* Begin Patch[ \t\r]*$|^diff --git |^--- /m.exec(diff)?.[0].trim();
        const sections = opening === read_sections/* BEGIN_PATCH */.dB ? (0,read_sections/* readSections */.jn)(diff) : [];
        const diffs = opening === read_sections/* BEGIN_PATCH */.dB ? [] : (0,read_diff/* readDiff */.iH)(diff, mayBeCutOff);
        Object.assign(diffs.at(-1) ?? {}, { endsOpen });
        const paths = [...sections, ...diffs].map(({ path }) => path);
        return {
            target: (0,core_text/* some */.zN)(new Set(paths), 3),
            paths,
            run: ({ withFiles, warn }) => withFiles((files) => {
                applyDiffs(files, diffs, warn);
                for (const section of sections)
                    applySection(files, section, warn);
            }),
        };
    },
});


/***/ }),

/***/ 3271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CP: () => (/* binding */ FIX_THE_PLAN),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   c5: () => (/* binding */ addCounts),
/* harmony export */   q7: () => (/* binding */ addCoverage)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

const MAX_FAILURES = 200;
const FIX_THE_PLAN = "Fix the plan, and run it again.";
/** A runner that cannot load a file names the file, and no test in it. */
const IS_FILE = /^[^\s:]+\.([cm]?[jt]sx?|py)( \[ .* \])?$|^\/.*\.[cm]?[jt]sx?$|\._FailedTest\b/;
function failure(name, message = "", facts = {}) {
    const { where, isCrash = IS_FILE.test(name.trim()) } = facts;
    return {
        name: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(name.trim(), 300),
        message: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(message.trim(), 1000),
        ...(where && { where }),
        ...(isCrash && { isCrash }),
    };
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


/***/ }),

/***/ 1885:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ treeAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_user_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(238);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);






const LARGEST_MANIFEST = 64 * 1024 * 1024;
/** The work tree as it is now, with the rights of the plan's user. */
function treeAt(root, user) {
    const listings = new Map();
    const read = (file) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        return stats.isFile() && stats.size <= LARGEST_MANIFEST ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBom */ .vA)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8")) : undefined;
    };
    return {
        names(folder) {
            const names = listings.get(folder) ?? (0,_command_user_js__WEBPACK_IMPORTED_MODULE_5__/* .asUser */ .e)(user, () => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)).sort());
            listings.set(folder, names);
            return names;
        },
        writtenAt: (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)).ctimeMs) ?? 0,
        text: (file) => (0,_command_user_js__WEBPACK_IMPORTED_MODULE_5__/* .asUser */ .e)(user, () => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)))),
    };
}


/***/ }),

/***/ 5082:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AT: () => (/* binding */ outwaitClock),
  CY: () => (/* binding */ takeCheckpoint),
  oP: () => (/* binding */ widen)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var git_config = __webpack_require__(8898);
// EXTERNAL MODULE: ./src/workspace/git/private-git.ts
var private_git = __webpack_require__(452);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
// EXTERNAL MODULE: ./src/workspace/checkpoint/checkpoint.ts + 1 modules
var checkpoint_checkpoint = __webpack_require__(4509);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/content-store.ts
var content_store = __webpack_require__(513);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var checkpoint_manifest = __webpack_require__(5787);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/keep.ts
// Decides where the bytes of each scanned file come from, should it have to be put back.




/**
 * `git status` cannot say this: it calls a file clean that is converted, filtered or assumed unchanged.
 * So the index must have seen this very file, the blob must have its size, and no filter may apply.
 */
async function blobTest(git, file, tracked) {
    const oids = Array.from(tracked.values(), ({ oid }) => oid);
    const [sizes, filtered] = await Promise.all([
        (0,objects/* sizesOf */.gN)(git, oids),
        git.list(["ls-files", "-z", "--", ".", ":(exclude,attr:!filter !working-tree-encoding !ident)"]),
    ]);
    const converted = new Set(filtered);
    // A file that is no older than the index may have been written again in the same tick of the clock.
    const indexTime = (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.statSync)(file).mtimeMs) ?? 0;
    return (path, entry) => {
        const known = tracked.get(path);
        return (!!known?.describes(entry) &&
            sizes[known.position] === entry.size &&
            entry.ctimeMs < indexTime &&
            !converted.has(path));
    };
}
function keepBytes({ scope, manifest, found }, contents, options) {
    const { hasBlob, tracked, untracked } = options;
    const nested = [...untracked].filter((path) => path.endsWith("/"));
    for (const [path, { isSubmodule }] of tracked)
        if (isSubmodule)
            nested.push(`${path}/`);
    const folders = [`${scope.commonDir}/`, ...nested];
    const isNeeded = (path) => tracked.has(path) || untracked.has(path) || folders.some((folder) => path.startsWith(folder));
    const needed = [];
    const ignored = [];
    for (const path of found.files) {
        const entry = manifest.get(path);
        if (hasBlob?.(path, entry))
            entry.content = checkpoint_manifest/* IN_INDEX */.LH;
        else
            (isNeeded(path) ? needed : ignored).push([scope.absolute(path), entry]);
    }
    let left = options.budgetBytes;
    const affordable = ignored
        .sort(([, a], [, b]) => a.size - b.size)
        .filter(([, { size }]) => {
        left -= size;
        return left >= 0;
    });
    for (const file of contents.keep([...needed, ...affordable]))
        found.unreadable.push(scope.pathOf(file));
    for (const path of found.objects) {
        if (!contents.keepObject(scope.absolute(path), manifest.get(path)))
            manifest.delete(path);
    }
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/owners.ts
var owners = __webpack_require__(3146);
// EXTERNAL MODULE: ./src/workspace/checkpoint/run-dir.ts
var run_dir = __webpack_require__(6591);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/scan.ts







const nothingScanned = () => ({ objects: [], files: [], delicate: [], unreadable: [] });
/** `agent-run run plan.yml > log` must neither list the log as a change, nor roll it back. */
function ownOutputTest() {
    const outputs = [1, 2].flatMap((fd) => (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.fstatSync)(fd)) ?? []).filter((stats) => stats.isFile());
    return ({ ino, dev }) => outputs.some((output) => output.ino === ino && output.dev === dev);
}
function holdsObjects(folder, names) {
    return (0,external_node_path_.basename)(folder) === "lfs" || (names.includes("HEAD") && names.includes("config"));
}
/**
 * Records `top` and all under it, but for what `skips` names. It pauses now and then, so that git can work beside it.
 */
async function scan({ scope, known, manifest, found, signal }, top, skips) {
    const isOwnOutput = ownOutputTest();
    const queue = [{ paths: [top], inObjects: false, besideObjects: false }];
    let seen = 0;
    for (const { paths, inObjects, besideObjects } of queue) {
        for (const path of paths) {
            if (++seen % 500 === 0)
                await (0,promises_.setImmediate)().then(() => signal?.throwIfAborted());
            const file = scope.absolute(path);
            const stats = path === skips ? undefined : (0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(file));
            if (!stats || (known.has(path) && !((0,compare/* isFolder */.lQ)(known.get(path)) && (0,compare/* isFolder */.lQ)(stats))))
                continue;
            const kind = (0,disk/* kindOf */.I)(stats.mode);
            // A lock of some other git process must not come back after that process has released it.
            if (kind === "file" && (isOwnOutput(stats) || (path.endsWith(".lock") && scope.isGits(path)))) {
                scope.spare(path);
                continue;
            }
            const entry = (0,checkpoint_manifest/* entryOf */.Ms)(stats, file);
            manifest.set(path, entry);
            if (kind === "file")
                (inObjects ? found.objects : found.files).push(path);
            if (kind !== "folder") {
                if (stats.nlink > 1 || stats.mode & 0o6000)
                    found.delicate.push(path);
                continue;
            }
            const names = (0,errors/* ignoreFsError */.C$)(() => (0,disk/* namesIn */.wX)(file));
            const name = (0,external_node_path_.basename)(path);
            const isInfo = name === "info" && (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)) === "objects";
            const isStore = inObjects ? !isInfo : besideObjects && name === "objects";
            if (!names || !(stats.mode & 0o111))
                found.unreadable.push(`${path}/`);
            else if (!isStore)
                entry.content = true;
            if (!names)
                continue;
            const isRepository = scope.isGits(path) && holdsObjects(path, names);
            queue.push({ paths: scope.childrenOf(path, names), inObjects: isStore, besideObjects: isRepository });
        }
    }
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/scope.ts
var checkpoint_scope = __webpack_require__(220);
// EXTERNAL MODULE: ./src/workspace/checkpoint/siblings.ts
var checkpoint_siblings = __webpack_require__(2229);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var checkpoint_stash = __webpack_require__(7057);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/take.ts
// Takes a checkpoint. It starts narrow, and records each path just before a file step writes it. A command can write
// anywhere, so before the first one it is widened to the whole workspace.



















/** A write leaves no trace in the tick of the clock in which the file was last written. So let that tick pass. */
async function outwaitClock(manifest) {
    let newest = 0;
    for (const { ctimeMs } of manifest.values())
        newest = Math.max(newest, ctimeMs);
    const tickMs = (0,checkpoint_manifest/* tickOf */.X1)(newest);
    const waitMs = Math.min(newest + tickMs - Date.now(), tickMs);
    if (waitMs > 0)
        await (0,duration/* pause */.v7)(waitMs);
}
/** Waits for all, so that no git is still writing when a failure is cleared away. */
async function together(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}
function failedCheckpoint(thrown) {
    const error = (0,errors/* toRunError */.D7)(thrown);
    const isOutside = error.code === "file-error" || error.code === "git-error";
    return isOutside ? new errors/* RunError */.e4("checkpoint-failed", `The checkpoint could not be taken. ${error.message}`) : error;
}
/** Makes the folder of a new run, unless another run has the workspace or has left it half done. */
async function lock(repo, { storeDir, user }) {
    const { git, ...location } = repo;
    const id = (0,run_dir/* newRunId */.F)();
    for (let tries = 0; tries < 3; tries++) {
        const runDir = run_dir/* RunDir */.r.create(storeDir, {
            id,
            uid: user?.uid,
            location,
            scratch: (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `agent-run-${id}`),
        });
        if (runDir)
            return runDir;
        const dead = run_dir/* RunDir */.r.takeOver(storeDir);
        if (dead?.needsRecovery) {
            dead.disown();
            throw new errors/* RunError */.e4("recovery-needed", 'An earlier run was killed here, and has not been put back. Run "agent-run recover" first.');
        }
        if (dead)
            await (0,checkpoint_checkpoint/* clearAway */.MB)(repo, dead);
    }
    throw new errors/* RunError */.e4("workspace-busy", `The lock ${(0,external_node_path_.join)(storeDir, "run")} cannot be taken. If no run is at work here, remove that folder.`);
}
/** Locks the workspace. Writes neither to the work tree nor to the user's index. Also returns git's settings. */
async function takeCheckpoint(repo, options) {
    const { signal, user, env } = options;
    let runDir;
    try {
        runDir = await lock(repo, options);
        const { folder, home, record } = runDir;
        const [config, head] = await together([(0,git_config/* readConfig */.Xg)(repo.git), (0,repository/* headOf */.Uo)(repo.git)]);
        const index = runDir.path("index");
        (0,private_git/* createPrivateGit */.aU)(repo, runDir.path("git"), config, user && { uid: user.uid, env, onceExists: (0,owners/* ownersFileIn */.uI)(folder) });
        (0,checkpoint_stash/* copyIndex */.UZ)(repo, index);
        const git = (0,private_git/* privateGit */.Yh)(repo, runDir.path("git")).with({ GIT_INDEX_FILE: index }, { signal });
        const stash = async () => {
            const trees = await (0,checkpoint_stash/* writeTrees */.JM)(git, index).finally(() => signal.throwIfAborted());
            const commit = await (0,checkpoint_stash/* commitStash */.vB)(git, folder, trees, head);
            await repo.git.bytes(["update-ref", (0,checkpoint_stash/* refOf */.H8)(record.id), commit]);
            return { trees, commit };
        };
        const [stashed, untracked] = await together([
            stash(),
            git.list(["ls-files", "-z", "--others", "--exclude-standard"]),
        ]);
        signal.throwIfAborted();
        const scope = new checkpoint_scope/* Scope */.H(repo, []);
        const spared = [home, ...options.spared].map((path) => scope.pathOf(path));
        const alone = { siblings: [], siblingBranches: [], siblingFolders: [] };
        const state = { isWhole: false, head, ...stashed, untracked, spared, ...alone };
        const checkpoint = new checkpoint_checkpoint/* Checkpoint */.F9(repo, runDir, state, new Map(), new content_store/* ContentStore */.V(folder));
        checkpoint.save(state, checkpoint.manifest);
        return { checkpoint, config };
    }
    catch (error) {
        if (runDir)
            await (0,checkpoint_checkpoint/* clearAway */.MB)(repo, runDir).catch(() => { }); // The first fault is the one to tell.
        throw failedCheckpoint(error);
    }
}
/** The scan's paths around those that were recorded before a file step wrote them, parents first. */
function merge({ known, manifest, found }) {
    if (known.size === 0)
        return manifest;
    const merged = new Map([...manifest].slice(0, 1));
    for (const [path, entry] of known) {
        const hasAllNames = (0,compare/* isFolder */.lQ)(entry) && !found.unreadable.includes(`${path}/`);
        merged.set(path, hasAllNames ? { ...entry, content: true } : entry);
    }
    for (const [path, entry] of manifest)
        if (!known.has(path))
            merged.set(path, entry);
    return merged;
}
/** Records all that is not recorded yet. Returns the paths that cannot be read. */
async function widen(checkpoint, { budgetBytes, user, signal }) {
    const { repo, scope, state, runDir, manifest: known } = checkpoint;
    if (state.isWhole)
        return [];
    try {
        const siblings = (0,checkpoint_siblings/* siblingsOf */.DG)(repo);
        const siblingFolders = (0,checkpoint_siblings/* foldersOf */.pd)(repo, siblings).filter((folder) => (0,external_node_fs_.existsSync)(folder));
        for (const folder of siblingFolders)
            scope.spare(scope.pathOf(folder));
        const walk = { scope, known, manifest: new Map(), found: nothingScanned(), signal };
        const index = runDir.path("index");
        const { tracked } = checkpoint;
        // Once a step has changed attributes, git can no longer tell which files it had converted.
        const trustsBlobs = ![...known.keys()].some((path) => (0,external_node_path_.basename)(path) === ".gitattributes");
        const [hasBlob, siblingBranches] = await together([
            trustsBlobs ? blobTest(checkpoint.git.with({ GIT_INDEX_FILE: index }, { signal }), index, tracked) : undefined,
            (0,checkpoint_siblings/* branchesOf */.IJ)(repo, siblings),
            scan(walk, ".", scope.commonDir),
        ]);
        if (user)
            (0,owners/* makeObjectFolders */.pg)(repo.commonDir);
        await scan(walk, scope.commonDir, "");
        keepBytes(walk, checkpoint.contents, { hasBlob, tracked, untracked: new Set(state.untracked), budgetBytes });
        if (user)
            (0,owners/* handOver */.Cl)(walk, user, runDir.folder);
        await outwaitClock(walk.manifest);
        signal.throwIfAborted();
        const whole = { ...state, isWhole: true, spared: scope.spared, siblings, siblingBranches, siblingFolders };
        checkpoint.save(whole, merge(walk));
        return walk.found.unreadable;
    }
    catch (error) {
        throw failedCheckpoint(error);
    }
}


/***/ }),

/***/ 4016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   f4: () => (/* binding */ writeAll),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   g1: () => (/* binding */ openToRead),
/* harmony export */   ip: () => (/* binding */ namesIfAny),
/* harmony export */   sq: () => (/* binding */ chunksAt),
/* harmony export */   u3: () => (/* binding */ lstatOrNone),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
// Looking at files without following links, whatever bytes their names are made of.



function kindOf(mode) {
    switch (mode & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFMT) {
        case node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFREG:
            return "file";
        case node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFDIR:
            return "folder";
        case node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IFLNK:
            return "link";
        default:
            return "special";
    }
}
const QUIETLY = { throwIfNoEntry: false };
function lstatOrNone(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(path), QUIETLY);
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) === "ENOTDIR")
            return undefined;
        throw error;
    }
}
function namesIn(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(folder));
    const isLossy = names.some((name) => name.includes("\ufffd"));
    return isLossy ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(folder), "buffer").map(_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBytes */ .uK) : names;
}
/** For a folder that may be missing or closed. */
const namesIfAny = (folder) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => namesIn(folder)) ?? [];
function targetOf(link) {
    return (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBytes */ .uK)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(link), "buffer"));
}
/** Whether `path` is `folder` or lies under it. */
function isWithin(folder, path) {
    return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
/** The folders above a relative path, outermost first. */
function foldersAbove(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
/** Never through a link, and never waiting on a pipe that took the file's place. */
function openToRead(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
}
function* chunksAt(fd, offset, size) {
    for (let done = 0; done < size;) {
        const chunk = Buffer.allocUnsafe(Math.min(size - done, 1 << 20));
        const read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(fd, chunk, 0, chunk.length, offset + done);
        if (read === 0)
            return;
        done += read;
        yield chunk.subarray(0, read);
    }
}
function* chunksOf(path, size) {
    const fd = openToRead(path);
    try {
        yield* chunksAt(fd, 0, size);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
    }
}
function writeAll(fd, bytes) {
    for (let done = 0; done < bytes.length;)
        done += (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeSync)(fd, bytes, done);
}
/** The file appears whole or not at all, and only its owner can read it. */
function writeWhole(file, text) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, text, { mode: 0o600 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}


/***/ }),

/***/ 4800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ boundsOf),
/* harmony export */   M$: () => (/* binding */ isGitName),
/* harmony export */   h8: () => (/* binding */ checkSpelling),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   o_: () => (/* binding */ inGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4016);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(125);
// The path guard: from a path as a plan gives it to the place on the disk, or to a refusal.




/** As many as Linux follows. */
const MAX_LINKS = 40;
const boundsOf = ({ cwd, gitDir }, format) => ({
    cwd,
    gitDir,
    isRooted: format === "teddy",
});
const isGitName = (name) => name.toLowerCase() === ".git";
function absolute(typed, { cwd, isRooted }) {
    const path = typed.replaceAll("\\", "/");
    if (/^([A-Za-z]:|~)(\/|$)/.test(path))
        return undefined;
    if (!path.startsWith("/"))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(cwd, path);
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(cwd, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(path)))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(path);
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)("/workspace", path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(cwd, `.${path.slice("/workspace".length)}`);
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(isRooted ? cwd + path : path);
}
function hold(typed, path, { cwd, gitDir }) {
    if (path === undefined || !(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(cwd, path)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("outside-workspace", `The path ${typed} leads out of the working directory. Give a path inside it, with no link that leads out.`);
    }
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(gitDir, path) || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, path).split("/").some(isGitName))
        throw inGit(typed);
    return path;
}
function inGit(path) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("protected-path", `${path} is a part of .git, which no file step may touch. Use a command.`);
}
/** What can be told before any step has run. An absolute path may lead inside through a link, so it has to wait. */
function checkSpelling(typed, bounds) {
    if (!/^[/\\]/.test(typed))
        hold(typed, absolute(typed, bounds), bounds);
}
/** Follows every link on the way. A link at the path's end is followed only with `follows`. */
function resolvePath(typed, bounds, overlay, follows) {
    const start = absolute(typed, bounds);
    if (start === undefined || (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(bounds.cwd, start))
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
        if (++links > MAX_LINKS)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("file-not-found", `The links in ${typed} form a loop. Remove one.`);
        const target = (0,_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .linkTargetOf */ .p8)(node);
        left.push(...target.split("/").filter(Boolean).reverse());
        path = target.startsWith("/") ? "/" : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path);
    }
    return hold(typed, path, bounds);
}


/***/ }),

/***/ 125:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   hJ: () => (/* binding */ Overlay),
/* harmony export */   ol: () => (/* binding */ chunksIn),
/* harmony export */   p8: () => (/* binding */ linkTargetOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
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

/***/ 7341:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ notCheckedOut),
/* harmony export */   jY: () => (/* binding */ absentFiles),
/* harmony export */   zP: () => (/* binding */ isSparse)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
// The files that a sparse checkout leaves out. To git they exist, so they do to a plan.




const notCheckedOut = (path) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("incomplete-change", `${path} is in the repository, but this sparse checkout leaves it out, so the plan would do only a part of its ` +
    "work. Add it with git sparse-checkout add, or to the input sparse-checkout of actions/checkout.");
const isSparse = ({ gitDir }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "info/sparse-checkout"));
async function listAbsent({ root }, git) {
    const folders = new Map();
    const add = (path, node) => {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        if (!folders.has(folder) && folder !== root)
            add(folder, { kind: "folder", isAbsent: true });
        folders.set(folder, (folders.get(folder) ?? new Map()).set((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path), node));
    };
    const [executable, plain] = [0o755, 0o644].map((mode) => ({ kind: "file", mode, isAbsent: true }));
    for (const line of await git.with({}, { cwd: root }).list(["ls-files", "-z", "-t", "--stage"])) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, line.slice(line.indexOf("\t") + 1));
        if (line.startsWith("S ") && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(path))
            add(path, line.startsWith("S 100755") ? executable : plain);
    }
    return folders;
}
const known = new WeakMap();
/** `onIndex` gives a git that reads the work tree's index. It is asked again only when that has been written. */
async function absentFiles(repo, onIndex) {
    if (!isSparse(repo))
        return new Map();
    const { ino, ctimeMs } = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, "index")) ?? {};
    const [stamp, last] = [`${ino} ${ctimeMs}`, known.get(repo)];
    const absent = last?.stamp === stamp ? last.absent : await listAbsent(repo, onIndex());
    known.set(repo, { stamp, absent });
    return absent;
}


/***/ }),

/***/ 7809:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ applyWrites),
/* harmony export */   w: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4016);
// Makes a file step's writes: all of them, or none.






/** Every path that a write changes. */
function pathsOf(write) {
    if (write.op === "remove")
        return write.paths;
    return write.op === "move" ? [write.from, write.path] : [write.path];
}
const rename = (from, to) => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(from), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(to));
function removeTree(path) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .lstatOrNone */ .u3)(path);
    if (stats?.isDirectory()) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(path), 0o700));
        for (const name of (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)(path))
            removeTree(`${path}/${name}`);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(path));
    }
    else if (stats)
        node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(path));
}
/** A folder is set aside in one step, but emptied file by file, and that cannot be undone if it stops half way. */
function refuseUnremovable(paths) {
    const uid = process.geteuid?.();
    for (const folder of uid ? new Set(paths.slice(1).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))) : []) {
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .lstatOrNone */ .u3)(folder);
        const isWritable = !stats ||
            stats.uid === uid ||
            stats.mode & 0o002 ||
            (stats.mode & 0o020 && process.getgroups?.().includes(stats.gid));
        if (!isWritable) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("file-error", `${folder} belongs to another user, and cannot be emptied. Change its owner.`);
        }
    }
}
/** Nothing is at the write's path. `old` is what was. */
function make(write, old) {
    const path = (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(write.path);
    switch (write.op) {
        case "folder":
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(path);
            break;
        case "file":
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(path, write.content, { flag: "wx", mode: write.mode ?? (write.executable ? 0o777 : 0o666) });
            if (old)
                (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync(path, old.uid, old.gid));
            if (write.mode !== undefined)
                node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(path, write.mode);
            break;
        case "link":
            node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(write.target), path);
            break;
        case "copy":
            if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .lstatOrNone */ .u3)(write.from)?.isSymbolicLink())
                node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)((0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .targetOf */ .$r)(write.from)), path);
            else
                node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(write.from), path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.COPYFILE_EXCL);
            break;
        case "move":
            rename(write.from, write.path);
            break;
    }
}
/**
 * What is replaced or removed is first only set aside, so that a failure half way can be undone. That also means
 * that no write goes through a hard link. `announce` gets every path beforehand.
 */
function applyWrites(writes, announce) {
    for (const write of writes)
        if (write.op === "remove")
            refuseUnremovable(write.paths);
    const stamp = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex");
    const steps = writes.map((write, at) => ({ write, aside: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(write.path), `.agent-run-${stamp}-${at}`) }));
    announce(steps.flatMap(({ write, aside }) => [...pathsOf(write), aside]));
    const undo = [];
    const asides = [];
    try {
        for (const { write, aside } of steps) {
            const old = (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .lstatOrNone */ .u3)(write.path);
            if (old) {
                rename(write.path, aside);
                undo.push(() => rename(aside, write.path));
                asides.push(aside);
            }
            undo.push(() => (write.op === "move" ? rename(write.path, write.from) : removeTree(write.path)));
            make(write, old);
        }
    }
    catch (error) {
        for (const step of undo.reverse())
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(step);
        throw error;
    }
    for (const aside of asides)
        removeTree(aside);
    // Last, since a copy of a read-only folder has to be filled first.
    for (const write of writes.toReversed()) {
        if (write.op === "folder" && write.mode !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(write.path), write.mode);
    }
}


/***/ }),

/***/ 106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeOnto)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(430);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2294);




/** Through files, since a side can be large. */
async function mergeText({ git, folder }, sides) {
    const files = sides.map((_, at) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `merge-${at}`));
    for (const [at, version] of sides.entries()) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(files[at] ?? "", git.stream(["cat-file", "blob", (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(version)]));
    }
    const { ok, stderr } = await git.attempt(["merge-file", ...files]);
    if (ok)
        return git.text(["hash-object", "-w", "--no-filters", files[0] ?? ""]);
    // Of a conflict it says nothing.
    if (stderr && !/Cannot merge binary/.test(stderr))
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitError */ .N7)(["merge-file"], stderr);
    return undefined;
}
/** Makes a change to another version of its file. Undefined if the two conflict. */
async function mergeOnto(place, { before, after }, onto) {
    if (onto === before || onto === after)
        return { version: after };
    if (!(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(before) || !(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(after) || !(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(onto))
        return undefined;
    const mode = (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)((0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(after) ? onto : after);
    if ((0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after))
        return { version: `${mode} ${(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto)}` };
    const oid = (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto) ? (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after) : await mergeText(place, [onto, before, after]);
    return oid ? { version: `${mode} ${oid}` } : undefined;
}


/***/ }),

/***/ 2351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   e_: () => (/* binding */ isUnpublished),
/* harmony export */   em: () => (/* binding */ statusIn),
/* harmony export */   yk: () => (/* binding */ submodulePathsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8898);
// Questions to a submodule or a nested repository. A plan can write its config, so they are asked as the plan's user.




const REMOTE_TIMEOUT_MS = 60_000;
/** Undefined if no repository is checked out in that folder. */
function gitIn({ git, root }, folder) {
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder);
    const env = { GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, ".git"), GIT_WORK_TREE: cwd, GIT_OPTIONAL_LOCKS: "0" };
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(env.GIT_DIR) ? (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutOwnPrograms */ .A1)(git.with(env, { cwd })) : undefined;
}
/** The two letters of `git status` for each path that it lists, from our root. Undefined if git cannot tell. */
async function statusIn(repo, folder) {
    const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching"];
    const output = await (await gitIn(repo, folder))?.attempt(["status", ...options, "--ignore-submodules=none"]);
    if (!output?.ok)
        return undefined;
    const lines = (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(output.stdout).split("\0").slice(0, -1);
    return new Map(lines.map((line) => [`${folder}/${line.slice(3).replace(/\/$/, "")}`, line.slice(0, 2)]));
}
/** The files and folders that these submodules ignore. */
async function ignoredIn(repo, folders) {
    const ignored = new Set();
    for (const folder of folders) {
        for (const [path, code] of (await statusIn(repo, folder)) ?? [])
            if (code === "!!")
                ignored.add(path);
    }
    return ignored;
}
/** Whether a submodule's commit is only here, so that nobody else could check it out. */
async function isUnpublished(repo, folder, commit) {
    const git = await gitIn(repo, folder);
    if (!git)
        return false;
    const isBeyond = async (tips) => {
        const input = [commit, ...tips.map((tip) => `^${tip}`), ""].join("\n");
        const args = ["rev-list", "-1", "--ignore-missing", "--stdin", "--not", "--remotes"];
        return (await git.text(args, { input })) !== "";
    };
    if (!(await isBeyond([])))
        return false;
    // A tag, or a commit that was fetched by its name, is in no remote-tracking branch.
    const url = await git.lookUp(["ls-remote", "--get-url"]);
    const outside = repo.git.with({ GIT_DIR: "/dev/null", GIT_WORK_TREE: undefined }, { cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.root, folder) });
    const { stdout } = await outside.attempt(["ls-remote", "--", url ?? ""], { timeoutMs: REMOTE_TIMEOUT_MS });
    return isBeyond(stdout.toString().match(/^\w+/gm) ?? []);
}
/** The paths that a commit's .gitmodules lists. */
async function submodulePathsIn(git, commit) {
    const { stdout } = await git.attempt(["config", "-z", "--blob", `${commit}:.gitmodules`, "--get-regexp", "\\.path$"]);
    return new Set((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(stdout)
        .split("\0")
        .map((entry) => entry.slice(entry.indexOf("\n") + 1)));
}


/***/ })

};
