"use strict";
exports.id = 481;
exports.ids = [481];
exports.modules = {

/***/ 13279:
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

/***/ 81900:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Launcher)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/command/processes.ts
var processes = __webpack_require__(96380);
;// CONCATENATED MODULE: ./src/command/supervisor.ts
/**
 * Stands between @actions/exec and one command, and gives the command what that library cannot: a process group,
 * another user, a closed input, and an end when agent-run dies. It reports in lines: `ready <its own pid>`,
 * `started <pid>`, `stdout <base64>`, `stderr <base64>` and `ended <JSON>`. Short lines also keep that library's line
 * splitting linear. It can start ahead of its command: it reads the spec at SIGUSR2, and ends if there is none.
 *
 * This runs in a process of its own, from its own source text: it can use nothing else in this file.
 */
async function supervise(load, specFile) {
    const [fs, { spawn }] = [load("node:fs"), load("node:child_process")];
    const report = (kind, data) => process.stdout.write(`${kind} ${data}\n`);
    let group;
    const abandon = () => {
        try {
            if (group)
                process.kill(-group, "SIGKILL");
        }
        finally {
            process.exit();
        }
    };
    process.stdin.on("end", abandon).resume();
    process.stdout.on("error", abandon);
    // Ctrl-C reaches the terminal's whole group. It is agent-run that decides how the command ends.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
        process.on(signal, () => { });
    await new Promise((resolve) => {
        process.on("SIGUSR2", resolve);
        report("ready", String(process.pid));
    });
    if (!fs.existsSync(specFile))
        return abandon();
    const { program, argv, ...options } = JSON.parse(fs.readFileSync(specFile, "utf8"));
    fs.rmSync(specFile);
    const failToStart = (error) => {
        report("ended", JSON.stringify({ startError: error.code ?? String(error) }));
        process.stdout.write("", abandon);
    };
    let child;
    try {
        const stdio = ["ignore", "pipe", "pipe"];
        child = spawn(program, argv.slice(1), { ...options, argv0: argv[0], stdio, detached: true });
    }
    catch (error) {
        return failToStart(error);
    }
    group = child.on("error", failToStart).pid;
    if (group === undefined)
        return;
    report("started", String(group));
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
let supervisors = 0;
/** One call of @actions/exec, for one command. `folder` is private, and takes the files that the supervisor reads. */
class Supervisor {
    folder;
    #specFile;
    #ready = deferred();
    #started = deferred();
    #ended = deferred();
    #closed;
    #onOutput;
    constructor(folder) {
        this.folder = folder;
        const script = (0,external_node_path_.join)(folder, "supervisor.cjs");
        this.#specFile = (0,external_node_path_.join)(folder, `command-${++supervisors}.json`);
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        if (!(0,external_node_fs_.existsSync)(script))
            (0,external_node_fs_.writeFileSync)(script, SUPERVISOR_SCRIPT);
        const listeners = {
            stdline: (line) => this.#read(line),
            stderr: (chunk) => this.#onOutput?.("stderr", chunk),
        };
        const options = { cwd: "/", env: {}, silent: true, ignoreReturnCode: true, listeners };
        const close = () => {
            this.#ready.resolve(undefined);
            this.#started.resolve(undefined);
            this.#ended.resolve({ signal: "SIGKILL" }); // The supervisor survives all other signals, and reports before it exits.
        };
        // The first parameter is parsed as a command line, hence the quotes.
        this.#closed = __webpack_require__.e(/* import() */ 955).then(__webpack_require__.bind(__webpack_require__, 41955))
            .then(({ exec }) => exec(`"${process.execPath}"`, [script, this.#specFile], options))
            .then(close, close);
    }
    /** Resolves once the command has started, or is known not to. */
    async run(spec, onOutput) {
        this.#onOutput = onOutput;
        try {
            (0,external_node_fs_.mkdirSync)(this.folder, { recursive: true, mode: 0o700 }); // An earlier command may have removed it.
            (0,external_node_fs_.writeFileSync)(this.#specFile, JSON.stringify(spec), { mode: 0o600 });
        }
        catch (error) {
            (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.rmSync)(this.#specFile));
            await this.dismiss();
            throw error;
        }
        await this.#wake();
        return { pid: await this.#started.promise, ended: this.#ended.promise, closed: this.#closed };
    }
    /** After `run`: whether it died before it had read its command. */
    get diedWaiting() {
        return (0,external_node_fs_.existsSync)(this.#specFile);
    }
    dismiss() {
        return this.#wake().then(() => this.#closed);
    }
    async #wake() {
        const id = await this.#ready.promise;
        if (id)
            (0,processes/* signalProcess */.a7)(id, "SIGUSR2");
    }
    #read(line) {
        const kind = line.slice(0, line.indexOf(" "));
        const data = line.slice(kind.length + 1);
        if (kind === "ready")
            this.#ready.resolve((0,processes/* identify */.ls)(Number(data)));
        else if (kind === "started")
            this.#started.resolve(Number(data));
        else if (kind === "ended")
            this.#ended.resolve(JSON.parse(data));
        else if (kind === "stdout" || kind === "stderr")
            this.#onOutput?.(kind, Buffer.from(data, "base64"));
    }
}
/** Starts commands. A supervisor takes as long to start as Node does, so the next one starts ahead of its command. */
class Launcher {
    folder;
    expected;
    #next;
    /** Commands should not be able to write `folder`. If any are `expected`, the caller must `dismiss` in the end. */
    constructor(folder, expected = 0) {
        this.folder = folder;
        this.expected = expected;
        this.#startNext();
    }
    #startNext() {
        this.#next = this.expected-- > 0 ? (0,errors/* ignoreFsError */.C$)(() => new Supervisor(this.folder)) : undefined;
    }
    async launch(spec, onOutput) {
        const waiting = this.#next;
        this.#startNext();
        const launched = await waiting?.run(spec, onOutput);
        const isLost = launched?.pid === undefined && waiting?.diedWaiting;
        return launched && !isLost ? launched : new Supervisor(this.folder).run(spec, onOutput);
    }
    async dismiss() {
        const waiting = this.#next;
        [this.#next, this.expected] = [undefined, 0];
        await waiting?.dismiss();
    }
}


/***/ }),

/***/ 25792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ KEPT_OF_EACH_END),
/* harmony export */   k: () => (/* binding */ Output)
/* harmony export */ });
/* harmony import */ var _capture_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13279);

const KEPT_OF_EACH_END = 32 * 1024;
/** One stream of a command: masked, handed on as it comes, and kept by its two ends. */
class Output {
    onText;
    onReadable;
    #masked;
    #readable;
    #kept = new _capture_js__WEBPACK_IMPORTED_MODULE_0__/* .Capture */ .R(KEPT_OF_EACH_END);
    constructor(secrets, onText, onReadable) {
        this.onText = onText;
        this.onReadable = onReadable;
        this.#masked = secrets.stream();
        this.#readable = secrets.long.stream();
    }
    write(chunk) {
        this.#pass(this.#masked.write(chunk));
        this.onReadable?.(this.#readable.write(chunk));
    }
    /** Returns what was kept. */
    end() {
        this.#pass(this.#masked.end());
        this.onReadable?.(this.#readable.end());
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

/***/ 96380:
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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98571);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62230);
/* harmony import */ var _user_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30238);
// Finding and ending what a run started. Linux tells all through /proc; elsewhere only process groups are known.





/** Every command has this variable, so that a daemon that left its group can still be found. */
const MARKER = "AGENT_RUN_ID";
const GRACE_MS = 2000;
const GIVE_UP_MS = GRACE_MS + 5000;
const HAS_PROC = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)("/proc/self/stat");
const readProc = (path) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${path}`, "utf8"));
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
        const env = `\0${(0,_user_js__WEBPACK_IMPORTED_MODULE_4__/* .asUser */ .e)((0,_user_js__WEBPACK_IMPORTED_MODULE_4__/* .userWith */ .K)(isUsers ? uid : undefined), () => readProc(`${pid}/environ`))}`;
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
        await (0,_core_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .pause */ .v7)(100);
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
        await (0,_core_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .pause */ .v7)(15);
    }
}


/***/ }),

/***/ 30238:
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

/***/ 79596:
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

/***/ 98571:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   jo: () => (/* binding */ backoffMs),
/* harmony export */   nv: () => (/* binding */ DURATION_FORMS),
/* harmony export */   sX: () => (/* binding */ stopwatch)
/* harmony export */ });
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
/** The wait after the nth failed try: 1 s, 2 s, 4 s and so on. */
function backoffMs(failures) {
    return Math.min(1000 * 2 ** (failures - 1), LONGEST_TIMER_MS);
}


/***/ }),

/***/ 74296:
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
/** `isRetryable`: the same plan may get through on another try, or once the workflow has changed. */
const ERRORS = {
    "invalid-plan": { isRetryable: false },
    "invalid-input": { isRetryable: false },
    "plan-not-found": { isRetryable: false },
    "plan-changed": { isRetryable: false },
    "limit-exceeded": { isRetryable: false },
    "file-exists": { isRetryable: false },
    "file-not-found": { isRetryable: false },
    "file-error": { isRetryable: false },
    "not-empty": { isRetryable: false },
    "no-match": { isRetryable: false },
    "ambiguous-match": { isRetryable: false },
    "patch-failed": { isRetryable: false },
    "expectation-failed": { isRetryable: false },
    "outside-workspace": { isRetryable: false },
    "protected-path": { isRetryable: false },
    "command-failed": { isRetryable: true },
    "command-not-found": { isRetryable: true },
    "command-not-allowed": { isRetryable: true },
    timeout: { isRetryable: true },
    cancelled: { isRetryable: true },
    "verification-failed": { isRetryable: true },
    "model-required": { isRetryable: false },
    "model-failed": { isRetryable: true },
    "not-a-repository": { isRetryable: false },
    "workspace-busy": { isRetryable: false },
    "recovery-needed": { isRetryable: false },
    "checkpoint-failed": { isRetryable: false },
    "uncommitted-changes": { isRetryable: false },
    "incomplete-change": { isRetryable: false },
    conflict: { isRetryable: false },
    "needs-confirmation": { isRetryable: false },
    "secret-in-change": { isRetryable: false },
    "git-error": { isRetryable: false },
    "container-required": { isRetryable: false },
    "not-permitted": { isRetryable: false },
    "fork-not-allowed": { isRetryable: false },
    "pull-request-closed": { isRetryable: false },
    "nothing-to-undo": { isRetryable: false },
    "invalid-artifact": { isRetryable: true },
    "branch-moved": { isRetryable: true },
    "branch-edited": { isRetryable: false },
    "push-rejected": { isRetryable: true },
    "pull-request-failed": { isRetryable: false },
    "github-error": { isRetryable: true },
    "internal-error": { isRetryable: false },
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

/***/ 97484:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ checkPlan),
/* harmony export */   o: () => (/* binding */ errorsFrom)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39294);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48720);
/* harmony import */ var _workspace_files_overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30125);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84820);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61541);
/* harmony import */ var _step_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34650);







/** Tries file steps in memory, from the one at `first` up to a command: what that would do cannot be known. */
async function* tryInMemory(plan, first, { options, onIndex, hidden, warn }) {
    const overlay = new _workspace_files_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .Overlay */ .hJ();
    for (const [at, step] of plan.steps.entries()) {
        if (step.action.effect === "runs")
            return;
        if (at < first)
            continue;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        if (options.signal.aborted)
            return;
        const result = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .notRun */ .nE)(step);
        const scope = {
            options,
            onIndex,
            hidden,
            brief: plan,
            overlay,
            warn: (warning) => warn(`Step ${at + 1}: ${warning}`),
        };
        const error = (await (0,_step_context_js__WEBPACK_IMPORTED_MODULE_6__/* .performStep */ .K)(step, result, scope))?.at({ step: at + 1, line: step.line });
        if (error && step.allowFailure)
            result.status = "allowed-failure";
        else if (error)
            result.error = (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reportError */ .N7)(error);
        yield [at, { ...result, output: undefined }];
    }
}
async function checkPlan(plan, options) {
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_5__/* .preflight */ .M)(plan, options);
    const result = (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .outline */ .rj)(plan);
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
async function errorsFrom(first, plan, run) {
    const errors = new Map();
    const { onIndex, hidden } = (0,_step_context_js__WEBPACK_IMPORTED_MODULE_6__/* .scopeIn */ .u)(run, plan, "");
    const scope = { options: { ...run.options, signal: run.signal }, onIndex, hidden, warn: () => { } };
    for await (const [at, { status, error }] of tryInMemory(plan, first, scope)) {
        if (status === "failed" && error)
            errors.set(at, error);
    }
    return errors;
}


/***/ }),

/***/ 48304:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Commands)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(20435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/signals.ts
var signals = __webpack_require__(62230);
// EXTERNAL MODULE: ./src/command/environment.ts
var environment = __webpack_require__(37324);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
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
    const conflicts = `${stdout}\n${stderr}`.match(/^CONFLICT \(.*/gm);
    if (conflicts) {
        const remedy = 'Resolve them by hand, or let the plan do it: add "|| true", edit the files, and commit.';
        return `exited with ${exitCode}, since git found conflicts. ${remedy}\n${conflicts.slice(0, 50).join("\n")}`;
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

// EXTERNAL MODULE: ./src/command/output.ts
var command_output = __webpack_require__(25792);
// EXTERNAL MODULE: ./src/command/processes.ts
var processes = __webpack_require__(96380);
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
            await (0,signals/* pause */.v7)((0,duration/* backoffMs */.jo)(attempts), signal);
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
        await Promise.race([Promise.all(this.#open.splice(0)), (0,signals/* pause */.v7)(1000, patience.signal).catch(() => { })]);
        patience.abort();
    }
    /** `later` is set for a command that goes on in the background. */
    async #attempt(run, { cwd, timeoutMs, background, onOutput, onReadable, ...request }) {
        const { runId, launcher, sandbox, secrets, signal, onGroup } = this.options;
        const marker = `${runId}/${++this.#attempts}/`;
        const env = { ...request.env, PWD: cwd, [processes/* MARKER */.tl]: marker };
        const argv = typeof run === "string" ? shellArgv(run, env, cwd) : run;
        const program = (0,environment/* findProgram */.Kp)(argv[0] ?? "", env, cwd);
        if (!program)
            return { attempt: { ...SILENT, startError: "ENOENT" }, stop: async () => { } };
        const newOutput = () => new command_output/* Output */.k(secrets, onOutput, onReadable);
        const output = { stdout: newOutput(), stderr: newOutput() };
        const since = (0,processes/* ticksNow */.HU)();
        const spec = sandbox.wrap({ program, argv, cwd, env });
        const { pid, ended, closed } = await launcher.launch(spec, (stream, chunk) => output[stream].write(chunk));
        const shell = typeof run === "string" ? program : undefined;
        const finished = ended.then((exit) => ({ ...exit, shell, stdout: output.stdout.end(), stderr: output.stderr.end() }));
        this.#open.push(closed);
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
        const limit = (0,signals/* pause */.v7)(timeoutMs, AbortSignal.any([signal, settled.signal])).catch(() => { });
        const isCutShort = (await Promise.race([finished, limit])) === undefined;
        settled.abort();
        if (isCutShort)
            await stop();
        return { attempt: { ...(await finished), stoppedAfterMs: isCutShort ? timeoutMs : undefined }, stop };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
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
var user = __webpack_require__(30238);
// EXTERNAL MODULE: ./src/workspace/change/commit.ts
var change_commit = __webpack_require__(569);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var config = __webpack_require__(48898);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
;// CONCATENATED MODULE: ./src/engine/command-env.ts
// The environment of a plan's commands, and the folder outside the workspace that it needs.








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
        const { env, commit, author = change_commit/* NOBODY */.oQ, sandbox } = options;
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
        const global = this.#user ? (0,config/* globalConversions */.jA)(this.config) : [];
        const text = (0,config/* formatConfig */.cZ)([...identity, ...system, ...global, ...sandbox.gitConfig]);
        const file = this.#write("gitconfig", text, 0o644);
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
    async run({ log, ...request }) {
        const { sandbox, commandTimeout } = this.options;
        if (sandbox.refusal)
            throw sandbox.refusal;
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


/***/ }),

/***/ 16996:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ NO_CHECKS),
  _O: () => (/* binding */ emptyReport),
  rO: () => (/* binding */ withDefaults)
});

;// CONCATENATED MODULE: ./src/command/sandbox.ts
const NO_SANDBOX = { gitConfig: [], wrap: (spec) => spec, env: (base) => base, advise: () => [] };

// EXTERNAL MODULE: ./src/core/options.ts + 1 modules
var options = __webpack_require__(10662);
;// CONCATENATED MODULE: ./src/engine/options.ts


const emptyReport = () => ({ calls: [], summary: "", tokens: { input: 0, output: 0 } });
/** The flags that the engine obeys. `resultDir` must be a folder that `prepareResultFolder` has returned. */
const FLAGS = [
    ...["verify", "fix", "checks", "baseline", "repairAttempts"],
    ...["dryRun", "assumeYes", "commitMessage", "commitMode", "author", "resultDir"],
    ...["timeout", "commandTimeout", "checkpointBudget", "protectedPaths", "allowedCommands", "maxFiles", "maxBytes"],
];
const CHOICES = [
    ...["onEvent", "commit", "publish", "checkOut", "appendOnly", "refs"],
    ...["exclusive", "preinstall", "takesIgnored", "hidesUncommitted", "undoable", "storeDir"],
];
/** For work that is not to be judged by itself: a step or a plan in an open transaction, one tool call, or an undo. */
const NO_CHECKS = { verify: "none", fix: [], checks: [], baseline: "none" };
/** Takes only what the engine knows, so that a caller's token never reaches it. */
function withDefaults(given) {
    const flags = Object.fromEntries(FLAGS.map((key) => [key, given[key] ?? options/* FLAG_DEFAULTS */.i9[key]]));
    const choices = Object.fromEntries(CHOICES.map((key) => [key, given[key]]));
    return { ...flags, ...choices, sandbox: given.sandbox ?? NO_SANDBOX };
}


/***/ }),

/***/ 84820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R4: () => (/* binding */ withOutline),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39294);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48720);



/** A result with what is known of its plan, and with the steps that were not begun. */
function withOutline(result, { format, title, steps, warnings, assumptions }) {
    const rest = steps.slice(result.steps.length).map(_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .notRun */ .nE);
    return {
        ...result,
        format,
        title,
        ...(assumptions && { assumptions: result.assumptions ?? assumptions }),
        steps: [...result.steps, ...rest],
        warnings: [...warnings, ...result.warnings],
    };
}
/** The result of a plan of which no step has run. */
const outline = (plan) => withOutline((0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("refused"), plan);
/** Tells as much of the plan as had been read. */
function refusal(error, plan) {
    const known = plan ? outline(plan) : { ...(0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("refused"), ...(error instanceof _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .PlanError */ .W6 && error.outline) };
    return {
        ...known,
        status: error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnknownOutcome */ .Bt ? "rollback-incomplete" : "refused",
        error: (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reportError */ .N7)(error),
    };
}


/***/ }),

/***/ 73503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ OutputBudget)
/* harmony export */ });
/* harmony import */ var _command_capture_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13279);
/* harmony import */ var _command_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25792);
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

/***/ 61541:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readGates),
/* harmony export */   M: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _command_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20435);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _policy_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88782);
/* harmony import */ var _workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54800);
/* harmony import */ var _verifying_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58017);
// What can be held against a plan before any step runs.





const modelRequired = (what) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("model-required", `${what} needs a model. Set model to anthropic/<id> or openai/<id>, or write the change as exact steps.`);
/** Refuses a command among the options that bash could not read. */
async function readGates({ verify, fix, checks }) {
    const given = [
        ["verify must be auto, each-step, none or a command.", [(0,_verifying_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .verifyCommandOf */ .mM)(verify) ?? []].flat()],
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
    const bounds = (0,_workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_3__/* .boundsOf */ .BO)(repo, plan.format);
    for (const [at, step] of plan.steps.entries()) {
        try {
            if (step.action.name === "task" && !model)
                throw modelRequired("A step in prose");
            (0,_policy_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .checkAllowedCommands */ .d)(options.allowedCommands, step.programs ?? []);
            for (const path of step.allowFailure ? [] : (step.paths ?? []))
                if (path)
                    (0,_workspace_files_guard_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSpelling */ .h8)(path, bounds);
        }
        catch (error) {
            throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toRunError */ .D7)(error).at({ step: at + 1, line: step.line });
        }
    }
}


/***/ }),

/***/ 67115:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ runPlan),
/* harmony export */   P: () => (/* binding */ verifyWorkspace)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _verify_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73271);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84820);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61541);
/* harmony import */ var _transaction_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83400);





const waitsForPerson = () => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("needs-confirmation", "The change rests on an assumption, so it was put back. Read its diff. If that is right, confirm it, or run the plan " +
    "again with assume-yes.");
/** Throws only while nothing has changed. */
async function runPlan(plan, options) {
    const { steps, warnings, assumptions = [], ...brief } = plan;
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_3__/* .preflight */ .M)(plan, options);
    const commands = steps.filter(({ action }) => action.effect === "runs").length + Number(options.verify !== "none");
    const transaction = await _transaction_js__WEBPACK_IMPORTED_MODULE_4__/* .Transaction */ .Z.begin(options, commands); // Lock, and take the checkpoint.
    let later;
    try {
        assumptions.forEach(transaction.run.assume);
        for (const step of steps)
            await transaction.runStep(step, brief);
        const { hasEffect } = await transaction.prepare(brief); // Policy, fix, commit objects, checks.
        if (hasEffect && transaction.result().assumptions && !options.assumeYes && !options.dryRun)
            throw waitsForPerson();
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
    const result = (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutline */ .R4)(transaction.result(), plan);
    return {
        ...result,
        steps: result.steps.map((step, at) => (later?.has(at) ? { ...step, error: later.get(at) } : step)),
    };
}
/** Runs what a plan's change would have to pass, and puts everything back. Throws only while nothing has changed. */
async function verifyWorkspace(options) {
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_3__/* .readGates */ .D)(options);
    const transaction = await _transaction_js__WEBPACK_IMPORTED_MODULE_4__/* .Transaction */ .Z.begin({ ...options, baseline: "none", repairAttempts: 0 });
    try {
        await transaction.verifyAsItIs({ format: "native" });
    }
    catch (error) {
        transaction.fail((0,_verify_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .withRemedy */ .v9)(error, "Every plan would fail there too."));
    }
    finally {
        await transaction.close();
    }
    return transaction.result();
}


/***/ }),

/***/ 34650:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ performStep),
  u: () => (/* binding */ scopeIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(20435);
// EXTERNAL MODULE: ./src/command/user.ts
var user = __webpack_require__(30238);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/edit/closest.ts
var closest = __webpack_require__(39063);
// EXTERNAL MODULE: ./src/policy/commands.ts
var commands = __webpack_require__(88782);
// EXTERNAL MODULE: ./src/steps/action.ts
var action = __webpack_require__(80929);
// EXTERNAL MODULE: ./src/verify/projects/index.ts + 9 modules
var projects = __webpack_require__(9652);
// EXTERNAL MODULE: ./src/verify/tree.ts
var tree = __webpack_require__(61885);
// EXTERNAL MODULE: ./src/workspace/change/hidden-files.ts
var hidden_files = __webpack_require__(37998);
// EXTERNAL MODULE: ./src/workspace/change/real-index.ts
var real_index = __webpack_require__(21465);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(11360);
// EXTERNAL MODULE: ./src/workspace/files/guard.ts
var guard = __webpack_require__(54800);
// EXTERNAL MODULE: ./src/workspace/files/overlay.ts
var files_overlay = __webpack_require__(30125);
// EXTERNAL MODULE: ./src/workspace/files/sparse.ts
var sparse = __webpack_require__(37341);
;// CONCATENATED MODULE: ./src/workspace/files/files.ts
// What a file step sees and does. It writes nothing itself: it collects writes, and reads as if they were made.







const LARGEST = { read: 50 * 1024 * 1024, streamed: 128 * 1024 * 1024 };
/** Every path here, but for the one given to `resolve`, is one that `resolve` has returned or one under it. */
class Files {
    bounds;
    overlay;
    hides;
    writes = [];
    /** The paths that the step has asked for by name. */
    named = [];
    /** The files that it would have created, had the very same ones not been there. */
    claimed = [];
    /** Whether it has read a file whose text must not be shown. */
    hasReadHidden = false;
    constructor(bounds, overlay, hides = () => false) {
        this.bounds = bounds;
        this.overlay = overlay;
        this.hides = hides;
    }
    /** With `link`, a link at the path's end stands for itself. */
    resolve(typed, end = "target") {
        const path = (0,guard/* resolvePath */.o1)(typed, this.bounds, this.overlay, end === "target");
        this.named.push(path);
        return path;
    }
    /** An absolute path that git or a record has given. No link in it is followed. */
    exactly(path) {
        return (0,guard/* holdExactly */.C0)(path, this.bounds);
    }
    /** Whether it is a folder that no link leads to. */
    isRealFolder(path) {
        return path === this.bounds.cwd || (this.isRealFolder((0,external_node_path_.dirname)(path)) && this.find(path)?.kind === "folder");
    }
    /** A path as messages and outputs give it. */
    show(path) {
        return (0,external_node_path_.relative)(this.bounds.cwd, path) || ".";
    }
    find(path) {
        return this.overlay.get(path);
    }
    /** Whether the text of the file that is there must not be shown. */
    isHidden(path) {
        const file = this.find(path)?.source ?? path;
        return this.hides(file) && !!(0,disk/* lstatOrNone */.u3)(file);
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
        this.hasReadHidden ||= this.isHidden(path);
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
var writes = __webpack_require__(97809);
// EXTERNAL MODULE: ./src/engine/output-budget.ts
var output_budget = __webpack_require__(73503);
;// CONCATENATED MODULE: ./src/engine/step-context.ts
// Runs one step. What it can reach is built here, for a transaction, a model's call, a check and a lone call alike.




















const notHere = () => Promise.reject(new errors/* RunError */.e4("internal-error", "This step needs a transaction."));
function quotingNoHidden(files, work) {
    try {
        return work(files);
    }
    catch (error) {
        if (files.hasReadHidden && error instanceof errors/* RunError */.e4)
            error.message = (0,closest/* withoutClosest */.q)(error.message, action/* NOT_SHOWN */.a);
        throw error;
    }
}
function contextOf(scope, result, budget, { absent, hides }) {
    const { options, git, write, runCommand = notHere, verify = notHere, task = notHere, warn } = scope;
    const { repo, sandbox } = options;
    const withFiles = (work) => (0,user/* asUser */.e)(sandbox.user, () => {
        const overlay = scope.overlay ?? new files_overlay/* Overlay */.hJ();
        overlay.absent = absent;
        const files = new Files((0,guard/* boundsOf */.BO)(repo, scope.brief?.format), overlay, hides);
        const value = overlay.attempt(() => quotingNoHidden(files, work));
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
        const view = step.action.effect === "runs"
            ? { absent: new Map() }
            : { absent: await (0,sparse/* absentFiles */.jY)(repo, scope.onIndex ?? (() => repo.git)), hides: await scope.hidden?.() };
        const given = await step.run(contextOf(scope, result, budget, view));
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
    for (const path of (0,projects/* staleCachesOf */.OK)(written, (0,tree/* treeAt */.Ss)(repo.root))) {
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
        onIndex: () => (0,real_index/* onRealIndex */.oh)(checkpoint),
        hidden: () => (0,hidden_files/* hiddenFiles */.e)(tracker).then(({ is }) => (file) => is(checkpoint.scope.pathOf(file))),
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

/***/ 83400:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ Transaction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
;// CONCATENATED MODULE: ./src/core/events.ts

/** A listener that gets no secret, and whose failure is a warning. */
function guarded(listener, secrets, warn) {
    const tell = async (event) => listener?.(secrets.maskAll(event));
    return (event) => void tell(event).catch((error) => warn(`Progress could not be shown: ${(0,errors/* messageOf */.bD)(error)}`));
}

// EXTERNAL MODULE: ./src/core/result.ts
var result = __webpack_require__(39294);
// EXTERNAL MODULE: ./src/core/signals.ts
var signals = __webpack_require__(62230);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/workspace/change/patch.ts
var change_patch = __webpack_require__(5788);
// EXTERNAL MODULE: ./src/workspace/checkpoint/take.ts + 3 modules
var take = __webpack_require__(28336);
// EXTERNAL MODULE: ./src/engine/check-plan.ts
var check_plan = __webpack_require__(97484);
// EXTERNAL MODULE: ./src/engine/commands.ts + 4 modules
var engine_commands = __webpack_require__(48304);
// EXTERNAL MODULE: ./src/workspace/git/commits.ts
var git_commits = __webpack_require__(37344);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
// EXTERNAL MODULE: ./src/workspace/git/version.ts
var version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/policy/audit.ts
var audit = __webpack_require__(33349);
// EXTERNAL MODULE: ./src/workspace/change/commit.ts
var change_commit = __webpack_require__(569);
// EXTERNAL MODULE: ./src/workspace/change/moved-untracked.ts
var moved_untracked = __webpack_require__(12227);
// EXTERNAL MODULE: ./src/workspace/change/tree.ts
var change_tree = __webpack_require__(80336);
// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var visibility = __webpack_require__(42016);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/git/own-changes.ts
var own_changes = __webpack_require__(58686);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
;// CONCATENATED MODULE: ./src/engine/commit/own-commits.ts
// Tells the commits that the plan has made from the published ones that it has merged.



const hasFetched = ({ differences }) => differences.some(({ path }) => path.endsWith("/FETCH_HEAD"));
/**
 * Whether the plan has made an object, and not fetched it or found it here. Git writes a new object as a file of its own,
 * and in a run that publishes, it is told to keep all that it fetches in packs.
 */
function madeHereTest({ scope, manifest }, snapshot) {
    const objects = `${scope.commonDir}/objects`;
    const isRepacked = snapshot.differences.some(({ path, now }) => !now && (0,disk/* isWithin */.UO)(objects, path));
    if (isRepacked && !hasFetched(snapshot))
        return () => true;
    return (oid) => {
        const path = `${objects}/${oid.slice(0, 2)}/${oid.slice(2)}`;
        return !manifest.has(path) && !!(0,disk/* lstatOrNone */.u3)(scope.absolute(path));
    };
}
async function ownCommitsOf({ options, tracker, signal }, snapshot) {
    const { appendOnly } = options;
    const git = tracker.checkpoint.git.with({}, { signal });
    const [base, head] = [tracker.checkpoint.state.head, snapshot.head];
    if (appendOnly && head !== base && !(await (0,git_commits/* isAncestor */.QX)(git, base, head))) {
        throw new errors/* RunError */.e4("push-rejected", "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
            "commit. Make new commits on top of it instead.");
    }
    const known = [base, ...(appendOnly?.published ?? [])];
    return { own: head && head !== base ? await (0,git_commits/* commitsBetween */.$q)(git, known, head) : [], known };
}

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var checkpoint_moved = __webpack_require__(84583);
// EXTERNAL MODULE: ./src/workspace/git/trailers.ts
var git_trailers = __webpack_require__(5436);
;// CONCATENATED MODULE: ./src/engine/commit/plan-commits.ts
// What each commit of ours is to hold, and its message.








async function noteStep(tracker, state, title) {
    const { head, files, differences } = state.snapshot;
    const earlier = await tracker.earlierWork();
    const moved = new Set([
        ...[...(0,checkpoint_moved/* movesAmong */.X)(differences)].flatMap(([to, from]) => earlier.has(from) && !earlier.committed.has(from) ? to : []),
        ...(await (0,moved_untracked/* movedUntracked */.P)(tracker, files)).keys(),
    ]);
    const tree = state.staged.length > 0 ? await (0,change_tree/* treeOn */.uA)(tracker.checkpoint, head, state.toCommit) : state.tree;
    return { title, head, tree, moved, inseparable: state.inseparable };
}
/** In a subject, a name such as "[skip ci]" would take effect. */
function untitled(paths) {
    const what = paths.slice(0, 3).some((path) => /\[[^\]]*\s/.test(path))
        ? (0,core_text/* plural */.LS)(paths.length, "file")
        : (0,core_text/* some */.zN)(paths, 3);
    return (0,core_text/* shorten */.ml)(`agent-run: update ${what}`.replace(/\s/g, " "), 120);
}
/** A step's change, less the new files that the end of the run shows to be no part of it: ignored, or earlier work. */
async function withoutDropped({ checkpoint }, step, last) {
    const present = new Set(last.snapshot.differences.flatMap(({ path, now }) => ((0,compare/* isLeaf */.xe)(now) ? path : [])));
    const isDropped = ({ path, before }) => !before && !last.toCommit.has(path) && (present.has(path) || step.moved.has(path));
    const changes = await (0,objects/* diffTrees */.j_)(checkpoint.git, step.head, step.tree);
    return new Map(changes.filter((change) => !isDropped(change)).map(({ path, after }) => [path, after]));
}
async function* planCommits({ options, tracker }, last, history) {
    const { brief, steps, isRepaired } = history;
    const { commit, commitMessage, commitMode } = options;
    const trailers = typeof commit === "object" ? commit.trailers : [];
    const whole = (paths) => (0,plan/* withAuthors */.NZ)(commitMessage || `${brief.title ?? untitled(paths)}\n\n${brief.description ?? ""}`, brief.authors);
    // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
    for (const step of steps.filter(({ head }) => head === last.snapshot.head)) {
        const message = (paths) => (0,git_trailers/* setTrailers */.jW)(step.title?.trim() || commitMessage || untitled(paths), trailers);
        yield { toCommit: await withoutDropped(tracker, step, last), inseparable: step.inseparable, message };
    }
    const isRepair = isRepaired && commitMode === "per-step";
    // Once a command has run, it may have pruned the tree.
    const tree = last.staged.length === 0 && !tracker.checkpoint.state.isWhole ? last.tree : undefined;
    yield {
        toCommit: last.toCommit,
        inseparable: last.inseparable,
        tree,
        message: isRepair ? () => "agent-run: fix the failed verification" : whole,
    };
}

// EXTERNAL MODULE: ./src/workspace/git/git.ts
var git_git = __webpack_require__(30430);
// EXTERNAL MODULE: ./src/workspace/git/refs.ts
var refs = __webpack_require__(44670);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
// EXTERNAL MODULE: ./src/workspace/git/tags.ts
var tags = __webpack_require__(48165);
;// CONCATENATED MODULE: ./src/engine/commit/refs.ts
// What a plan has done to refs. In a run that publishes, that goes with the push or fails the run.










const TAGS = "refs/tags/";
const HOLDS_WORK = /^refs\/(heads\/|notes\/|stash$)/;
/** The refs that the plan has made or moved. */
async function changedRefs({ options, tracker }, { differences }) {
    const before = options.refs?.before;
    if (!before || !differences.some(({ path }) => /\/(refs|reftable|packed-refs)\b/.test(path)))
        return [];
    return [...(await (0,refs/* readRefs */.n)(tracker.checkpoint.repo.git))].filter(([ref, oid]) => before.get(ref) !== oid);
}
async function refuseSideWork({ tracker }, { snapshot, known }, refs) {
    const { checkpoint } = tracker;
    const isMadeHere = madeHereTest(checkpoint, snapshot);
    const left = [];
    for (const [ref, oid] of refs.filter(([each]) => HOLDS_WORK.test(each))) {
        const commits = oid === snapshot.head ? [] : await (0,git_commits/* commitsBetween */.$q)(checkpoint.git, [...known, snapshot.head], oid);
        if (commits.some(({ sha }) => isMadeHere(sha)))
            left.push(ref.replace(/^refs\/(heads\/)?/, ""));
    }
    if (left.length === 0)
        return;
    throw new errors/* RunError */.e4("incomplete-change", `The plan has left work in ${(0,core_text/* some */.zN)(left)}, and only the commits up to HEAD are pushed. Let it merge or apply that, ` +
        "or delete it if it is not needed.");
}
/** In a run that publishes, git is told to keep a reflog for tags too. Each entry names the command that made it. */
function wasFetched({ scope }, ref) {
    const file = scope.absolute(`${scope.commonDir}/logs/${ref}`);
    const stats = (0,disk/* lstatOrNone */.u3)(file);
    return !!stats?.isFile() && /\t(fetch|pull)\b.*\n$/.test((0,disk/* readUpTo */.Vc)(file, stats.size).toString());
}
async function tagsMade(checkpoint, snapshot, refs) {
    const isMadeHere = madeHereTest(checkpoint, snapshot);
    const made = [];
    for (const [ref, oid] of refs) {
        const name = ref.slice(TAGS.length);
        const tag = ref.startsWith(TAGS) && !wasFetched(checkpoint, ref) ? await (0,tags/* readTag */.z)(checkpoint.git, name, oid) : undefined;
        if (tag && (tag.annotation === undefined || isMadeHere(oid)))
            made.push(tag);
    }
    return made;
}
function refuseTags(tags, reason) {
    if (tags.length === 0)
        return;
    throw new errors/* RunError */.e4("incomplete-change", `The plan makes the tag ${(0,core_text/* some */.zN)(tags.map(({ name }) => name))}, and the rest is not pushed without it. ${reason}`);
}
async function newTagsOf(run, snapshot, refs, names) {
    const { options, tracker, policy } = run;
    const { git, repo } = tracker.checkpoint;
    const { tags: treatment = "drop" } = options.refs ?? {};
    const made = refs.length > 0 ? await tagsMade(tracker.checkpoint, snapshot, refs) : [];
    const own = made.flatMap((tag) => (names.has(tag.commit) ? { ...tag, commit: names.get(tag.commit) ?? "" } : []));
    if (typeof treatment === "object")
        refuseTags(made, treatment.refusal);
    if (treatment === "push") {
        refuseTags(made.filter(({ commit }) => !names.has(commit)), "Only a tag on a commit of the plan's own can be pushed: let the plan commit first, and tag then.");
        for (const { name, annotation } of own)
            (0,audit/* refuseSecretText */.As)(`${name}\n${annotation}`, "a tag", policy);
    }
    async function moveTags() {
        for (const tag of own) {
            const { ok, stderr } = await (0,repository/* updateRef */.du)(repo, TAGS + tag.name, await (0,tags/* writeTag */.M)(git, tag));
            if (!ok)
                throw (0,git_git/* gitError */.N7)(["update-ref"], stderr);
        }
    }
    return { tags: treatment === "push" ? own : [], moveTags };
}
/**
 * The checks ran on the last commit. A plan may mean to tag an earlier one, but cannot have meant one that `fix` or a
 * repair has found wanting.
 */
function checkTagged({ warn }, tags, commits, isAmended) {
    const treeOf = (sha) => commits.find((commit) => commit.sha === sha)?.tree;
    const earlier = (0,core_text/* some */.zN)(tags.flatMap(({ name, commit }) => (treeOf(commit) === commits.at(-1)?.tree ? [] : name)));
    if (earlier && isAmended) {
        throw new errors/* RunError */.e4("incomplete-change", `The tag ${earlier} would lack what fix or a repair has changed since. Let the plan do that before it commits.`);
    }
    if (earlier)
        warn(`The tag ${earlier} is on an earlier commit than the last, which is the only one that checks run on.`);
}

;// CONCATENATED MODULE: ./src/engine/commit/commit.ts
// Writes a run's commits, and checks the plan's own. Nothing points to ours yet.














/** A plan that moves or copies a folder cannot have meant somebody's notes or keys in it. A step that names one has. */
async function refuseMovedUntracked(tracker, changes) {
    const moved = await (0,moved_untracked/* movedUntracked */.P)(tracker, changes);
    if (moved.size === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan moves or copies ${(0,core_text/* some */.zN)(moved.values())}, which was never committed and now would be. If that is meant, ` +
        "name it in a copy or move step. If not, take it out of its folder, or let the plan delete the copy.");
}
/** A file that lay in a submodule comes into the change whole, so it must hold no earlier work. */
async function refuseEarlierFiles(tracker, changes) {
    const earlier = await tracker.earlierWork();
    const wasThere = (path) => (0,compare/* isLeaf */.xe)(tracker.checkpoint.manifest.get(path)) && earlier.has(path);
    const paths = changes.filter(({ path, before }) => !before && wasThere(path)).map(({ path }) => path);
    if (paths.length === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan adds ${(0,core_text/* some */.zN)(paths)}, which had uncommitted changes before it. Commit or stash those first.`);
}
/** Whether the commits change something, and end where they began. A merge or an empty commit is meant as it is. */
function cancelOut({ state, headTree }, commits) {
    const isAsBefore = ({ tree }) => tree === headTree;
    return commits.slice(-1).every(isAsBefore) && !commits.every(isAsBefore) && !(0,own_changes/* hasMerged */.TW)(state.head, commits);
}
/** Only `git add --force` stages an ignored file, so the plan means it to be committed. */
async function refuseForced({ checkpoint }, last) {
    const forced = await (0,visibility/* ignoredAmong */.r)(checkpoint.git, (0,change_tree/* leftStaged */.o6)(last).filter((path) => !checkpoint.tracked.has(path)));
    if (forced.size === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan adds ${(0,core_text/* some */.zN)(forced)} by force: build artifacts, or ignored files that were there before the plan. ` +
        "Commit those yourself, or let the plan write them anew.");
}
const pruned = () => new errors/* RunError */.e4("git-error", "A step or a check has pruned git's objects, and the change's with them. Leave that out.");
async function refusePrunedFiles(git, commits) {
    for (const commit of commits) {
        const versions = (await (0,git_commits/* changesOf */.fs)(git, commit)).map(({ after }) => after);
        if ((await (0,objects/* prunedAmong */.F5)(git, versions)).size > 0)
            throw pruned();
    }
}
/** For after the checks. Nothing points to our commits yet, so a check's `git prune` removes them. */
async function refusePruned({ tracker }, change) {
    if (change && (await (0,objects/* sizesOf */.gN)(tracker.checkpoint.git, [change.tip])).some(Number.isNaN))
        throw pruned();
}
async function refuseStrays(tracker, commit, changes) {
    const [earlier, artifactOf] = [await tracker.earlierWork(), tracker.artifacts()];
    const strays = changes.filter(({ path, before }) => earlier.has(path) || (!before && artifactOf(path)));
    if (strays.length === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `${(0,audit/* nameOf */.Vb)(commit)} holds ${(0,core_text/* some */.zN)(strays.map(({ path }) => path))}: build artifacts, or work that was there before ` +
        "the plan. Name the files to add instead of git add -A, or leave the commit to agent-run.");
}
/** After a fast-forward the last commit is somebody else's. Trailers need one of ours, which changes nothing. */
function emptyCommit(git, parent, { title = "agent-run: fast-forward" }) {
    return git.text(["commit-tree", "--no-gpg-sign", "-p", parent, `${parent}^{tree}`], { input: `${title}\n` });
}
async function commitChange(run, last, history) {
    const { options, tracker, policy, signal } = run;
    const { commit, publish } = options;
    const { checkpoint } = tracker;
    const git = checkpoint.git.with({}, { signal });
    const [base, head] = [checkpoint.state.head, last.snapshot.head];
    const { own, known } = last;
    await (0,audit/* auditCommits */.mV)(git, own, policy);
    if (!commit)
        return { tip: head, commits: own, fetched: [], tags: [] };
    await refuseForced(tracker, last);
    await refuseEarlierFiles(tracker, last.snapshot.files);
    await refuseMovedUntracked(tracker, last.snapshot.files.filter(({ path }) => !last.arrived.has(path)));
    for (const each of own) {
        const changes = await (0,own_changes/* ownChangesOf */.zt)(git, each);
        await refuseMovedUntracked(tracker, changes);
        if (publish)
            await refuseStrays(tracker, each, changes);
    }
    const refs = await changedRefs(run, last.snapshot);
    await refuseSideWork(run, last, refs);
    const isMadeHere = madeHereTest(checkpoint, last.snapshot);
    const fetched = publish ? own.map(({ sha }) => sha).filter((sha) => !isMadeHere(sha)) : [];
    const committer = run.commands.env.identity;
    const planned = planCommits(run, last, history);
    const trailersFor = (tree) => commit === true ? [] : [...commit.trailers, ...commit.lastTrailers(tree)];
    const asAuthor = (0,change_commit/* withIdentity */.BF)(git, options.author ?? committer, committer);
    let tip = await (0,change_commit/* writeCommits */.Y8)(checkpoint, asAuthor, last, planned, trailersFor);
    const entries = tip === head ? new Map() : await (0,change_commit/* entriesAfterCommit */.u7)(tracker, last);
    const names = new Map(own.map(({ sha }) => [sha, sha]));
    if (commit !== true && tip && tip === head && tip !== base) {
        const plain = names.has(tip) && !fetched.includes(tip)
            ? tip
            : await emptyCommit((0,change_commit/* withIdentity */.BF)(git, committer, committer), tip, history.brief);
        tip = await (0,change_commit/* addTrailers */.Gk)(git, plain, trailersFor);
        if (names.has(plain))
            names.set(plain, tip);
    }
    const { tags, moveTags } = await newTagsOf(run, last.snapshot, refs, names);
    if (!tip || tip === base)
        return { tip, commits: [], fetched, tags };
    const [final, commits] = [tip, await (0,git_commits/* commitsBetween */.$q)(git, known, tip)];
    if (checkpoint.state.isWhole)
        await refusePrunedFiles(git, commits.slice(own.length));
    await (0,audit/* auditOurCommits */.KY)(git, commits.slice(own.length), policy);
    // Locally, the plan's own commits are there to stay.
    if (tags.length === 0 && (publish || own.length === 0) && cancelOut(checkpoint, commits)) {
        return { tip: base, commits: [], fetched: [], tags };
    }
    checkTagged(run, tags, commits, history.isRepaired || history.isFixed);
    const moveRefs = () => (0,change_commit/* moveHead */._v)(checkpoint, head, final, entries).then(moveTags);
    return { tip, commits, fetched, tags, moveHead: tip === head ? undefined : moveRefs };
}

// EXTERNAL MODULE: ./src/workspace/git/submodules.ts
var submodules = __webpack_require__(52351);
;// CONCATENATED MODULE: ./src/engine/commit/incomplete.ts
// A commit must hold all that the plan changed. Where it cannot, there is none.





function incomplete(cause, remedy) {
    return new errors/* RunError */.e4("incomplete-change", `${cause}, and the rest of the plan is not committed without it. ${remedy}`);
}
/** A step that names a new file means it to land. Locally it does, in the work tree. */
function refuseIgnored({ tracker }, { snapshot, leftOut, toCommit }) {
    const { written, claimed, checkpoint } = tracker;
    const made = leftOut.ignored.filter(({ path, was, now }) => written.has(path) && !was && (0,compare/* isLeaf */.xe)(now));
    const wasThere = (path) => !snapshot.touched.has(path) && !checkpoint.tracked.has(path);
    const paths = [
        ...made.map(({ path }) => path),
        ...[...claimed].filter((path) => wasThere(path) && !toCommit.has(path)),
    ];
    if (paths.length === 0)
        return;
    throw incomplete(`The plan writes ${(0,core_text/* some */.zN)(paths)}, which git ignores`, "Change .gitignore too, or add git add --force to the plan. If only a later command needs the file, let the plan delete it afterwards.");
}
/** A commit can point into another repository, and can hold nothing of it. */
async function refuseOtherRepositories({ tracker }, { leftOut, arrived }, last) {
    const { repo, git } = tracker.checkpoint;
    if (leftOut.nested.size > 0) {
        throw incomplete(`The change inside ${(0,core_text/* some */.zN)(leftOut.nested.keys())} belongs to another repository`, "Make it there first, and let this plan move the submodule. If the folder is new, remove its .git.");
    }
    for (const { path, before, after } of last?.changes ?? []) {
        if (!last || !(0,version/* isSubmodule */.Xz)(after))
            continue;
        if (!(0,version/* isSubmodule */.Xz)(before) && !(await (0,submodules/* submodulesIn */.LF)(git, last.tree)).some((each) => each.path === path)) {
            throw incomplete(`${path} is a repository that .gitmodules does not list`, "Use git submodule add, or remove its .git.");
        }
        const isKnown = arrived.has(path) || last.changes.some((other) => other.before === after);
        if (!isKnown && (await (0,submodules/* isUnpublished */.e_)(repo, path, (0,version/* oidOf */._f)(after)))) {
            throw incomplete(`The submodule ${path} is at a commit that its remote lacks`, "Push that commit there first.");
        }
    }
}
async function refuseIncomplete(run, settled, last) {
    if (run.options.publish)
        refuseIgnored(run, settled);
    await refuseOtherRepositories(run, settled, last);
}

;// CONCATENATED MODULE: ./src/engine/commit/prepare.ts





const without = (changes, others) => {
    const known = new Set(others.map(({ path }) => path));
    return changes.filter(({ path }) => !known.has(path));
};
/** `commit` is the one that `tip` names, if that is among the run's. */
function changesUpTo(git, base, tip, commit) {
    return commit?.sha === tip && commit.parents[0] === base ? (0,git_commits/* changesOf */.fs)(git, commit) : (0,objects/* diffTrees */.j_)(git, base, tip);
}
async function prepareChange(run, settled, history) {
    const { options, tracker } = run;
    const { git, state } = tracker.checkpoint;
    const { snapshot, leftOut } = settled;
    const { tip, commits, fetched, tags, moveHead } = await commitChange(run, settled, history);
    const last = tip && commits.length > 0
        ? { tip, tree: commits.at(-1)?.tree ?? "", changes: await changesUpTo(git, state.head, tip, commits.at(-1)) }
        : undefined;
    if (options.commit)
        await refuseIncomplete(run, settled, last);
    const [committed, earlier] = last ? [last.changes, await tracker.earlierWork()] : [[]];
    const notOnDisk = without(committed, snapshot.files).filter(({ path }) => !earlier?.has(path) && !tracker.claimed.has(path));
    const nested = [...leftOut.nested.keys()].map((path) => ({
        path,
        before: tracker.checkpoint.tracked.has(path) || state.untracked.includes(`${path}/`),
        after: true,
    }));
    const [first, second] = options.commit ? [committed, snapshot.files] : [snapshot.files, committed];
    const files = [...first, ...without(second, first)];
    const removed = [...leftOut.removed.keys()].map((path) => ({ path, before: true, after: false }));
    const repositories = [...removed, ...nested.filter(({ path }) => !leftOut.removed.has(path))];
    return {
        change: last && { base: state.head, tip: last.tip, tree: last.tree, commits, fetched, tags },
        moveHead,
        changes: [...files, ...without(repositories, files)].map(version/* describeChange */.uQ).sort((a, b) => (a.path < b.path ? -1 : 1)),
        patch: options.commit && last ? { files: committed, ends: state.head ? [state.head, last.tip] : undefined } : { files },
        notOnDisk,
        state: settled,
        title: history.brief.title,
        hasEffect: commits.length > 0 || settled.hasEffect,
    };
}

// EXTERNAL MODULE: ./src/workspace/change/left-out.ts
var left_out = __webpack_require__(54076);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(56377);
// EXTERNAL MODULE: ./src/workspace/change/as-checked-out.ts
var as_checked_out = __webpack_require__(78269);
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
    const paths = (await (0,objects/* diffTrees */.j_)(git, state.head, tree)).flatMap(({ path, after }) => (0,version/* isRegular */.$W)(after) && !earlier.has(path) && !checkpoint.tracked.get(path)?.isSkipped ? path : []);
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
const isIgnored = (names) => `The plan wrote ${names}, which git ignores, so that is no part of the change`;
/** What checks that ran on the workspace could see, and a fresh clone will not have. */
async function seenBesideChange(run, settled, tested) {
    const { tracker } = run;
    const earlier = await tracker.earlierWork();
    return [
        {
            paths: await ignoredFiles(run, tested, true),
            say: (names) => `${isIgnored(names)}, although the tests could see it.`,
        },
        {
            paths: [...[...earlier.paths].filter(earlier.has), ...(await hiddenEarlierWork(tracker, settled.snapshot))],
            say: (names) => `The tests ran with earlier uncommitted work, which is no part of the change: ${names}.`,
        },
        {
            paths: tested.leftOut.artifacts,
            say: (names) => `The tests could see ${names}, which was left out as a build artifact.`,
        },
        {
            paths: tested.leftOut.emptyFolders,
            say: (names) => `The tests could see the empty folder ${names}, which git does not record.`,
        },
        {
            paths: await changedByCheckout(tracker, settled),
            say: (names) => `A checkout will have other bytes in ${names} than the tests saw, by git's line ends or filters.`,
        },
    ];
}
async function warnOfWhatIsLeftOut(run, { state: settled, change }, seen) {
    const { options, tracker } = run;
    const { snapshot, leftOut } = settled;
    const isLocal = !options.publish;
    const named = new Set(seen.flatMap(({ paths }) => paths));
    // Without a commit or a check, ignored files are where the plan has put them, and nobody misses them.
    const mayBeMissed = seen.length > 0 || options.commit || snapshot.files.length === 0;
    const ignored = mayBeMissed ? await ignoredFiles(run, settled, false) : [];
    const onlyInGit = isLocal && options.commit && change ? await (0,objects/* diffTrees */.j_)(tracker.checkpoint.git, settled.tree, change.tree) : [];
    const remarks = [
        {
            paths: onlyInGit.map(({ path }) => path),
            say: (names) => `The plan changed ${names} in git alone, so the work tree differs from the commit there.`,
        },
        {
            paths: [...leftOut.nested.keys()],
            say: (names) => `The files changed inside ${names} belong to another repository, so no patch of this one has them.`,
        },
        {
            paths: isLocal && !settled.hasEffect ? leftOut.ignored.filter(({ was }) => was).map(({ path }) => path) : [],
            say: (names) => `A command changed or deleted ${names}, which git ignores. Undo does not take that back.`,
        },
        {
            paths: ignored.filter((path) => !named.has(path) && !tracker.keptOut.has(path)),
            say: (names) => `${isIgnored(names)}.`,
        },
        {
            paths: options.commit ? (0,change_tree/* leftStaged */.o6)(settled) : [],
            say: (names) => `The plan staged ${names}, but that is earlier work or a build artifact, so it is not committed.`,
        },
    ];
    for (const { paths, say } of [...remarks, ...seen])
        if (paths.length > 0)
            run.warn(say((0,core_text/* some */.zN)(paths)));
}

;// CONCATENATED MODULE: ./src/engine/commit/verdict.ts
// A verdict is about the very tree that lands, or it does not count.







const MAX_UNTESTED = 100;
/** A verdict with its tree. Gates that ran alone can lower an `earlier` verdict, and leave it about its own tree. */
function testedBy(tested, earlier) {
    const { state, commitTree = state.tree, checks, verification } = tested;
    if (!earlier || checks.tests || verification.status === "failed") {
        return { ...tested, verification: { ...verification, tree: commitTree } };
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
/** The submodules and nested repositories that were written after the checks. */
function nestedSince({ leftOut: { nested: seen } }, { leftOut: { nested } }) {
    const folders = new Set([...seen.keys(), ...nested.keys()]);
    return [...folders].filter((folder) => (0,left_out/* stampOf */.Z)(seen.get(folder)) !== (0,left_out/* stampOf */.Z)(nested.get(folder)));
}
/** Whether the projects' own checks have seen all that the workspace now has. */
const hasSeen = (tested, now) => !!tested &&
    tested.checks.tests === "projects" &&
    tested.state.tree === now.tree &&
    nestedSince(tested.state, now).length === 0 &&
    (0,left_out/* stampOf */.Z)(tested.state.leftOut.ignored) === (0,left_out/* stampOf */.Z)(now.leftOut.ignored);
/** The paths in which the workspace that was tested differs from what the run ends with. */
async function untestedIn({ tracker }, { state, change, patch }, tested) {
    const { git, scope } = tracker.checkpoint;
    // Git leaves the folder of a submodule that a merge removes.
    const removedButThere = patch.files.filter(({ path, before, after }) => (0,version/* isSubmodule */.Xz)(before) && !after && (0,disk/* namesIfAny */.ip)(scope.absolute(path)).includes(".git"));
    const differing = await (0,objects/* diffTrees */.j_)(git, tested.tree, change?.tree ?? state.tree);
    return [...[...differing, ...(change ? removedButThere : [])].map(({ path }) => path), ...nestedSince(tested, state)];
}
/** The verdict, as far as it holds for what the run ends with. It warns of all that the change leaves out. */
async function finalVerdict(run, prepared, tested) {
    const { options, warn } = run;
    const onWorkspace = tested && !tested.commitTree ? tested.state : undefined;
    const seen = onWorkspace ? await seenBesideChange(run, prepared.state, onWorkspace) : [];
    await warnOfWhatIsLeftOut(run, prepared, seen);
    if (!tested || !onWorkspace)
        return tested?.verification ?? result/* NOT_VERIFIED */.hB;
    // A person's own files belong beside the change. On a runner, whatever a clone lacks may be why a verify step passed.
    const beside = options.checkOut ? seen.flatMap(({ paths }) => paths) : [];
    const untested = [...new Set([...(await untestedIn(run, prepared, onWorkspace)), ...beside])];
    if (untested.length === 0)
        return tested.verification;
    const what = prepared.change ? "The last commit" : "The workspace";
    warn(`${what} differs from what the checks ran on in ${(0,core_text/* some */.zN)(untested)}, so their verdict does not hold for it.`);
    return { ...tested.verification, status: "unverified", untested: untested.slice(0, MAX_UNTESTED) };
}

// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(59206);
// EXTERNAL MODULE: ./src/engine/rollback/rollback.ts + 1 modules
var rollback_rollback = __webpack_require__(97478);
// EXTERNAL MODULE: ./src/command/launch.ts + 1 modules
var launch = __webpack_require__(81900);
// EXTERNAL MODULE: ./src/policy/paths.ts
var paths = __webpack_require__(40786);
// EXTERNAL MODULE: ./src/verify/projects/index.ts + 9 modules
var projects = __webpack_require__(9652);
// EXTERNAL MODULE: ./src/workspace/change/tracker.ts + 2 modules
var change_tracker = __webpack_require__(2663);
// EXTERNAL MODULE: ./src/workspace/checkpoint/checkpoint.ts + 1 modules
var checkpoint = __webpack_require__(14509);
// EXTERNAL MODULE: ./src/workspace/git/blobs.ts
var git_blobs = __webpack_require__(1998);
;// CONCATENATED MODULE: ./src/engine/start.ts
// The start of a transaction: its limits, its policy, the lock and the checkpoint.










async function policyOf({ secrets, repo, protectedPaths, maxFiles, maxBytes, publish }) {
    const blobs = new git_blobs/* Blobs */.B(secrets, repo.commonDir);
    return { checkPaths: await (0,paths/* pathPolicy */.M)(protectedPaths), maxFiles, maxBytes, blobs, refusesSecrets: !!publish };
}
/** While git takes the checkpoint, the first of the expected commands gets its supervisor. */
async function start(options, expectedCommands) {
    const { resultDir } = options;
    const { signal, clear } = (0,signals/* withTimeout */.wj)(options.signal, options.timeout);
    // Nothing interrupts a rollback's own calls to git.
    const interrupt = (0,signals/* following */.CQ)(signal);
    const repo = { ...options.repo, git: options.repo.git.with({}, { signal: interrupt.signal }) };
    const limits = { signal, clear: () => [clear(), interrupt.release()] };
    const policy = await policyOf(options);
    const checkpointOptions = {
        storeDir: options.storeDir ?? (0,checkpoint/* storeDirOf */.c)(repo),
        slot: options.outer ? "run/inner" : "run",
        spared: resultDir ? [result_folder/* RESULT_FILE */.FX, result_folder/* PATCH_FILE */.mO].map((name) => (0,external_node_path_.join)(resultDir, name)) : [],
        budgetBytes: options.checkpointBudget * 1024 * 1024,
        expectsCommands: expectedCommands > 0,
        user: options.sandbox.user,
        env: options.env,
        signal,
    };
    const runDir = await (0,take/* lock */.s2)(repo, checkpointOptions);
    const launcher = new launch/* Launcher */.b(runDir.folder, expectedCommands);
    try {
        const { checkpoint, config } = await (0,take/* takeCheckpoint */.CY)(repo, runDir, checkpointOptions);
        const tracker = new change_tracker/* ChangeTracker */.V(checkpoint, projects/* ARTIFACTS */.ym, options);
        return { started: { tracker, policy, config, checkpointOptions, launcher }, limits };
    }
    catch (error) {
        await launcher.dismiss();
        throw error;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/workspace/change/snapshot.ts + 1 modules
var change_snapshot = __webpack_require__(7625);
// EXTERNAL MODULE: ./src/engine/options.ts + 1 modules
var options = __webpack_require__(16996);
// EXTERNAL MODULE: ./src/engine/output-budget.ts
var output_budget = __webpack_require__(73503);
// EXTERNAL MODULE: ./src/engine/step-context.ts + 1 modules
var step_context = __webpack_require__(34650);
// EXTERNAL MODULE: ./src/engine/verifying/checks.ts
var verifying_checks = __webpack_require__(58017);
// EXTERNAL MODULE: ./src/policy/size.ts
var size = __webpack_require__(88385);
// EXTERNAL MODULE: ./src/verify/tree.ts
var verify_tree = __webpack_require__(61885);
// EXTERNAL MODULE: ./src/workspace/checkpoint/as-found.ts
var as_found = __webpack_require__(58591);
// EXTERNAL MODULE: ./src/workspace/change/real-index.ts
var real_index = __webpack_require__(21465);
;// CONCATENATED MODULE: ./src/workspace/change/conflicts.ts
// Conflicts that a run has left. A page may show conflict markers on purpose, so markers alone prove nothing.







const MARKER = /^(?:<{7,}|>{7,}) .*/gm;
/** From an opening marker to the next marker of any kind. */
const OUR_SIDE = /^(<{7,} .*)((?:\r?\n(?![<|=>]{7}).*)*)/gm;
const BLOCK = /^<{7,} .*(?:\r?\n(?![<>]{7}).*)*/gm;
const markersIn = (text) => text.match(MARKER) ?? [];
const linesOf = (text) => text.match(/\S(?:.*\S)?/g) ?? [];
function newMarkersIn({ text, parents }) {
    const markers = markersIn(text);
    const inherited = parents.flatMap((parent = "") => markersIn(parent));
    return markers.length > inherited.length ? markers : markers.filter((marker) => !inherited.includes(marker));
}
/** Git puts the lines that the file had into the first side. An example has lines of its own there. */
function hasOldLinesAsOurs({ text, parents }, markers, mayBeEmpty) {
    const earlier = parents.filter((parent) => parent !== undefined);
    const old = new Set(earlier.flatMap((parent) => linesOf(parent.replace(BLOCK, ""))));
    return [...text.matchAll(OUR_SIDE)].some(([, marker = "", side = ""]) => {
        const lines = linesOf(side);
        const isOld = lines.length > 0 ? lines.every((line) => old.has(line)) : mayBeEmpty && earlier.length > 0;
        return isOld && markers.includes(marker);
    });
}
function mayHaveMarkers(file, size) {
    let end = "";
    for (const chunk of (0,disk/* chunksOf */.U_)(file, size)) {
        const text = end + chunk.toString("latin1");
        if (text.includes("<<<<<<< ") || text.includes(">>>>>>> "))
            return true;
        end = text.slice(-8);
    }
    return false;
}
/** The file on the disk, then in each of the run's commits that has changed it. */
async function* revisionsOf({ checkpoint: { git, scope } }, { path, before, size }, head, own) {
    const read = async (name) => (await git.bytes(["cat-file", "blob", name]).catch((0,git_git/* orElse */.NW)(undefined)))?.toString("latin1");
    const inEach = (commits) => Promise.all(commits.map((sha) => read(`${sha}:${path}`)));
    const onDisk = (0,disk/* readUpTo */.Vc)(scope.absolute(path), size).toString("latin1");
    yield { text: onDisk, parents: [...(await inEach(head ? [head] : [])), before && (await read((0,version/* oidOf */._f)(before)))] };
    for (const { sha, parents } of own) {
        const text = await read(`${sha}:${path}`);
        if (text)
            yield { text, parents: await inEach(parents), isMerge: parents.length > 1 };
    }
}
async function withLeftMarkers(tracker, files, head, own, resolved) {
    const { checkpoint, written } = tracker;
    const marked = files.filter(({ path, after, size }) => (0,version/* isRegular */.$W)(after) && mayHaveMarkers(checkpoint.scope.absolute(path), size));
    const mayHaveMoved = files.some(({ path, after }) => !after && resolved.has(path));
    const conflicted = [];
    for (const file of marked) {
        const hadConflict = resolved.has(file.path) || (mayHaveMoved && !file.before);
        let left;
        for await (const revision of revisionsOf(tracker, file, head, own)) {
            left ??= markersIn(revision.text);
            const markers = newMarkersIn(revision).filter((marker) => left?.includes(marker));
            if (markers.length === 0)
                continue;
            if (!hadConflict && !revision.isMerge && !hasOldLinesAsOurs(revision, markers, !written.has(file.path)))
                continue;
            conflicted.push(file.path);
            break;
        }
    }
    return conflicted;
}
/** The paths whose conflict `git add` has ended. The index remembers them until the next checkout or reset. */
async function resolvedPaths({ checkpoint }, { touched }) {
    const hasNewIndex = touched.has(`${checkpoint.scope.gitDir}/index`);
    const args = ["ls-files", "-z", "--resolve-undo"];
    const listed = hasNewIndex ? await (0,real_index/* onRealIndex */.oh)(checkpoint).list(args).catch((0,git_git/* orElse */.NW)([])) : [];
    return new Set(listed.map((line) => line.slice(line.indexOf("\t") + 1)));
}
/**
 * `changed` are the plan's files, and `own` its commits. A conflict from before the run is not the plan's. Returns the
 * files whose conflict has no markers, as in a binary file, and was ended without a write to them.
 */
async function refuseConflicts(tracker, snapshot, changed, own) {
    const { checkpoint } = tracker;
    if (!checkpoint.state.isWhole)
        return []; // No command has run.
    const { head, visibility, touched } = snapshot;
    const resolved = await resolvedPaths(tracker, snapshot);
    const unmerged = [...(visibility.index?.unmerged ?? [])];
    const before = unmerged.length > 0 ? (0,as_found/* indexAsFound */.xg)(checkpoint, checkpoint.scope.gitDir) : undefined;
    const paths = new Set([
        ...unmerged.filter((path) => !before?.get(path)?.isUnmerged),
        ...(await withLeftMarkers(tracker, changed, head, own, resolved)),
    ]);
    const hasMerged = own.some(({ parents }) => parents.length > 1);
    const isAsOurs = (path) => !touched.has(path) && !!visibility.index?.versions.has(path);
    if (paths.size === 0)
        return hasMerged ? [...resolved].filter(isAsOurs) : [];
    throw new errors/* RunError */.e4("conflict", `The plan has left a conflict in ${(0,core_text/* some */.zN)([...paths].sort(), 30)}. Let it resolve that and git add the result, or ` +
        "resolve it by hand in a clone.");
}

// EXTERNAL MODULE: ./src/workspace/files/sparse.ts
var sparse = __webpack_require__(37341);
// EXTERNAL MODULE: ./src/workspace/git/attributes.ts
var attributes = __webpack_require__(65345);
// EXTERNAL MODULE: ./src/workspace/git/lfs.ts
var lfs = __webpack_require__(37913);
;// CONCATENATED MODULE: ./src/workspace/change/unseen-content.ts
// A command sees only the disk. Where that lacks what the repository has, the command has done half its work.






/** In bytes. A pointer's three lines are no shorter. */
const SMALLEST_POINTER = 120;
const WHOLE_POINTER = /^version \S+\n(?:ext-.*\n)*oid \S+\nsize \d+\n$/;
const mayBePointer = (size = 0) => size >= SMALLEST_POINTER && size <= lfs/* LARGEST_POINTER */.T$;
/** Whether a file is a pointer, or has a line of one among other text. */
function pointerIn(file, size) {
    let text = "";
    for (const chunk of (0,disk/* chunksOf */.U_)(file, size)) {
        text = text.slice(-lfs/* LARGEST_POINTER */.T$) + chunk.toString("latin1");
        if (/git-lfs\.github\.com\/spec|oid sha\w+:/.test(text))
            return WHOLE_POINTER.test(text) ? "whole" : "part";
    }
    return undefined;
}
/** Throws for a pointer of Git LFS that has been changed as if it were text, or taken to where it is no pointer. */
async function refuseChangedPointers({ checkpoint }, files) {
    const { manifest, scope, git, tracked } = checkpoint;
    const pointers = new Map();
    for (const { path, before, after, size } of files) {
        const mayHaveBeenOne = (0,version/* isRegular */.$W)(before) && mayBePointer(manifest.get(path)?.size);
        if (!(0,version/* isRegular */.$W)(after) || !(mayHaveBeenOne || mayBePointer(size)))
            continue;
        const found = pointerIn(scope.absolute(path), size);
        if (found === "whole" && !before)
            pointers.set(after, path);
        if (found !== "part" || !mayHaveBeenOne)
            continue;
        if ((0,lfs/* lfsObjectOf */.qV)(await git.text(["cat-file", "blob", (0,version/* oidOf */._f)(before)])))
            throw (0,lfs/* notDownloaded */.tv)(path);
    }
    const sources = pointers.size > 0 ? [...tracked].filter(([, { version }]) => pointers.has(version)) : [];
    if (sources.length === 0)
        return;
    const inLfs = await (0,attributes/* lfsPaths */.Qn)(git, [...sources.map(([path]) => path), ...pointers.values()]);
    const [stranded] = sources.find(([path, { version }]) => inLfs.has(path) && !inLfs.has(pointers.get(version) ?? "")) ?? [];
    if (stranded)
        throw (0,lfs/* notDownloaded */.tv)(stranded);
}
/** Throws for a file outside a sparse checkout that a command has written blindly, or left behind with half a folder. */
function refuseHalfOfSparse({ checkpoint, written, named, commands }, snapshot) {
    const { repo, tracked, scope } = checkpoint;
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
    const emptied = new Set(files.flatMap(({ path, after }) => (after || named.has(path) ? [] : (0,disk/* foldersAbove */.Zv)(path))));
    const isGone = (folder) => emptied.has(folder) && !(0,disk/* lstatOrNone */.u3)(scope.absolute(folder));
    // A copy leaves no such trace, and neither does a command on a folder that is not there at all.
    const transfers = commands.flatMap((text) => text.match(/\b(mv|cp|rm|rsync) [^;&|\n]*/g) ?? []);
    const isNamed = (folder) => {
        const word = new RegExp(` ["']?(\\./)?${(0,core_text/* escapeRegExp */.Nt)(folder)}(/[*.]?)?["']?( |$)`);
        // The last word of a move or a copy is where it goes.
        return transfers.some((text) => word.test(text.startsWith("rm") ? text : text.trimEnd().replace(/\S+$/, "")));
    };
    const absent = [...tracked.keys()].filter(isStillAbsent);
    const half = [...new Set(absent.flatMap(disk/* foldersAbove */.Zv))].find((folder) => isGone(folder) || isNamed(folder));
    if (half)
        throw (0,sparse/* notCheckedOut */.VS)(absent.find((path) => (0,disk/* isWithin */.UO)(half, path)) ?? half);
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(89482);
;// CONCATENATED MODULE: ./src/engine/commit/settle.ts
// After the last step: takes the plan's change, and holds it to the policy.















/** A run that neither commits nor verifies has no use for trees, which cost a listing of the whole repository. */
const NO_TREE = { tree: "", inHead: new Map(), toCommit: new Map(), staged: [], inseparable: new Set() };
/** A file that is past the limit by itself is not even stored, unless a merge may have brought it. */
async function takeChange(run) {
    const { options, tracker, signal } = run;
    const { git, state } = tracker.checkpoint;
    const first = await (0,change_snapshot/* takeSnapshot */.W)(tracker, signal, options.maxBytes);
    const [base, tip, commits] = [state.head, first.head, await ownCommitsOf(run, first)];
    const merged = options.appendOnly && tip && tip !== base ? await (0,own_changes/* arrivedIn */.FU)(git, { base, tip }, commits.own) : new Map();
    const sizes = first.oversized.flatMap(({ path, size }) => (merged.has(path) ? size : []));
    const snapshot = sizes.length > 0
        ? await (0,change_snapshot/* takeSnapshot */.W)(tracker, signal, sizes.reduce((a, b) => Math.max(a, b)))
        : first;
    const arrived = snapshot.files.flatMap(({ path, after }) => merged.has(path) && merged.get(path) === after ? path : []);
    return { ...commits, snapshot, arrived: new Set(arrived) };
}
async function settle(run, isTested) {
    const { options, tracker, commands, policy, signal } = run;
    const { git, state: start } = tracker.checkpoint;
    await commands.runner.endAll();
    signal.throwIfAborted();
    const { snapshot, ...history } = await takeChange(run);
    const leftOut = await (0,left_out/* leftOutOf */.T)(tracker, snapshot);
    const isEmpty = (path) => (0,disk/* namesIfAny */.ip)(tracker.checkpoint.scope.absolute(path)).length === 0;
    const empty = snapshot.files.filter(({ path, before, after }) => !before && (0,version/* isSubmodule */.Xz)(after) && isEmpty(path));
    if (empty.length > 0 && !options.checkOut) {
        run.warn(`The new submodule ${(0,core_text/* some */.zN)(empty.map(({ path }) => path))} is empty. If the tests need it, add git submodule update --init to the plan.`);
    }
    const changed = snapshot.files.filter(({ path }) => !history.arrived.has(path));
    const files = [...changed, ...snapshot.oversized];
    const tree = (0,verify_tree/* treeAt */.Ss)(options.repo.root);
    const ignored = leftOut.ignored.filter(({ path }) => tracker.written.has(path) || !(0,projects/* isInstalled */.j$)(path, tree));
    const inRepositories = [...leftOut.nested.values(), ...leftOut.removed.values()].flat();
    const asOurs = await refuseConflicts(tracker, snapshot, changed, history.own);
    if (asOurs.length > 0)
        run.assume(`The merge is meant to drop the other side's change to ${(0,core_text/* some */.zN)(asOurs)}, which conflicted.`);
    policy.checkPaths([...files, ...ignored, ...inRepositories].map(({ path }) => path));
    (0,size/* checkSize */.C)(policy, files);
    refuseHalfOfSparse(tracker, snapshot);
    await refuseChangedPointers(tracker, changed);
    await (0,audit/* refuseSecrets */.un)(git, changed, policy);
    const isMoved = snapshot.head !== start.head;
    const needsTree = isTested || isMoved || options.commit || options.verify !== "none" || snapshot.visibility.index;
    const state = needsTree ? await (0,change_tree/* treeStateOf */.v4)(tracker, snapshot) : { ...NO_TREE, snapshot };
    const wouldCommit = !!options.commit && [...state.toCommit].some(([path, each]) => each !== state.inHead.get(path));
    const gitSeesChange = files.length > 0 || leftOut.nested.size > 0 || isMoved || wouldCommit;
    // A run that publishes leaves only its commits, since its workspace is thrown away.
    if (options.publish)
        return { ...state, ...history, leftOut, hasEffect: false, hasChange: gitSeesChange };
    const isByFileStep = (each) => tracker.named.has(each.path) && !(0,sources/* isIntact */.kM)(tracker.checkpoint, each);
    const others = state.staged.length + leftOut.emptyFolders.length + leftOut.removed.size;
    const hasEffect = gitSeesChange || others > 0 || snapshot.differences.some(isByFileStep);
    const hasChange = hasEffect || leftOut.ignored.length > 0;
    return { ...state, ...history, leftOut, hasEffect, hasChange };
}

// EXTERNAL MODULE: ./src/engine/workspace-state.ts
var workspace_state = __webpack_require__(45099);
// EXTERNAL MODULE: ./src/steps/answer.ts
var answer = __webpack_require__(32677);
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

;// CONCATENATED MODULE: ./src/engine/verifying/subject.ts

/** The merges that have led to `head`, and not those that came with one of them. */
function mergesUpTo(head, commits) {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let commit = bySha.get(head ?? ""); commit; commit = bySha.get(commit.parents[0] ?? ""))
        line.push(commit);
    return line.filter(({ parents }) => parents.length > 1);
}
/** A merge changes each side by what the other has, so the projects of both are tested. */
async function subjectOf({ options, tracker }, { state, change, changes }) {
    const { snapshot, own } = state;
    const changed = new Set(changes.map(({ path }) => path));
    for (const { sha, parents } of mergesUpTo(snapshot.head, own)) {
        for (const other of parents.slice(1)) {
            for (const { path } of await (0,objects/* diffTrees */.j_)(tracker.checkpoint.git, other, sha))
                changed.add(path);
        }
    }
    return { snapshot, changed: [...changed], change: options.checkOut && change, ignored: state.leftOut.ignored };
}

;// CONCATENATED MODULE: ./src/engine/verifying/verifier.ts









/** A run that checks nothing does not load the code for it. */
const load = () => __webpack_require__.e(/* import() */ 511).then(__webpack_require__.bind(__webpack_require__, 72511));
class Verifier {
    run;
    runTask;
    tested;
    repairs = [];
    /** Whether `fix` has changed a file. */
    isFixed = false;
    /** The workspace as the run found it does not change, so the same checks need to run there only once. */
    #baselines = new Map();
    #failedFix;
    #isInstalled = false;
    constructor(run, runTask) {
        this.run = run;
        this.runTask = runTask;
    }
    /** The last verdict. */
    get verification() {
        return this.#failedFix ?? this.tested?.verification;
    }
    async preinstall() {
        const { options } = this.run;
        if (this.#isInstalled || !options.preinstall)
            return;
        this.#isInstalled = true;
        await (await load()).installDependencies(this.run, await (0,workspace_state/* snapshotNow */.p9)(this.run), "the plan's first command");
    }
    /** Verifies the workspace as it is, whose state may be known. Returns what the last checks ran on. */
    async verify(checks, brief, known) {
        const passes = this.#verification(checks, brief);
        await this.run.widen();
        for (let state = known ?? (await (0,workspace_state/* stateNow */.Sz)(this.run));; state = await (0,workspace_state/* stateNow */.Sz)(this.run)) {
            if (await passes(state, { snapshot: state.snapshot }))
                return state;
        }
    }
    /**
     * Returns a function that verifies once, and tells whether that has passed. While attempts are left, it hands a failure
     * to the model. Otherwise it throws.
     */
    #verification(checks, brief) {
        const { run, repairs, tested: earlier } = this;
        const { repairAttempts, baseline } = run.options;
        let hadTests = false;
        return async (state, subject) => {
            const { verifyOnce, withBaseline } = await load();
            const note = ({ verification }) => {
                this.tested = testedBy({ state, checks, verification, commitTree: subject.change?.tree }, earlier);
            };
            const hasAttempts = repairs.length < repairAttempts;
            let verdict = await verifyOnce(run, subject, checks);
            note(verdict);
            if (wantsBaseline(verdict, baseline, hasAttempts)) {
                verdict = await withBaseline(run, subject, checks, verdict, this.#baselines);
                note(verdict);
            }
            if (!needsRepair(verdict, hadTests, hasAttempts))
                return true;
            hadTests ||= verdict.hasTested;
            const report = { ...(0,options/* emptyReport */._O)(), files: [] };
            const number = repairs.push(report);
            run.emit({ type: "activity", title: `Repair ${number} of ${repairAttempts}` });
            report.files = await this.runTask({ ...repairTask(verdict.verification), brief, report }, `repair-${number}`);
            return false;
        };
    }
    /** After the last step: fixes, has `commit` write the commits, and verifies, as the options ask. */
    async finish(brief, commit) {
        const { run } = this;
        const checks = (0,verifying_checks/* finalChecks */.eP)(run.options);
        const passes = this.#verification(checks, brief);
        const fixAndCommit = async () => commit(await this.#settleWithFixes());
        let prepared = await fixAndCommit();
        if (!this.#isDue(checks, prepared))
            return prepared;
        await run.widen();
        while (!(await passes(prepared.state, await subjectOf(run, prepared))))
            prepared = await fixAndCommit();
        await run.commands.runner.endAll();
        await refusePruned(run, prepared.change);
        return prepared;
    }
    #isDue({ tests, gates }, { state, change }) {
        const { verify, checkOut } = this.run.options;
        if (checkOut)
            return !!change && (!!tests || gates.length > 0);
        const isTested = verify === "each-step" && hasSeen(this.tested, state);
        return state.hasChange && (gates.length > 0 || (!!tests && !isTested));
    }
    async #settleWithFixes() {
        const { run } = this;
        const look = () => settle(run, this.tested !== undefined || run.options.checks.length > 0);
        if (run.options.fix.length === 0)
            return look();
        await this.run.widen();
        const settled = await look();
        if (settled.snapshot.files.length === settled.arrived.size)
            return settled;
        const failed = await (await load()).applyFixes(run, settled);
        this.#failedFix = failed?.verification;
        if (failed)
            throw failed.error;
        const fixed = await look();
        this.isFixed ||= (0,change_snapshot/* changedBetween */.j)(settled.snapshot, fixed.snapshot).length > 0;
        return fixed;
    }
}

;// CONCATENATED MODULE: ./src/engine/step-runner.ts
// Runs a transaction's steps, one at a time, with what comes before and after each.












class StepRunner {
    run;
    /** Of the steps that were begun. */
    results = [];
    /** After each step that changed something, if each is to get a commit. */
    snapshots = [];
    verifier;
    #budget;
    #lastChange;
    constructor(run) {
        this.run = run;
        this.#budget = new output_budget/* OutputBudget */.z(run.options.secrets);
        this.verifier = new Verifier(run, this.#runTask);
    }
    /** Throws if the step fails, unless it may. */
    async runStep(step, brief) {
        const { options, signal, widen } = this.run;
        const { action } = step;
        await (0,promises_.setImmediate)(); // File steps never wait, and would keep a signal or the time limit from being seen.
        signal.throwIfAborted();
        // Only a whole checkpoint tells which files a submodule tracks.
        const mayShow = action.effect === "reads" && options.hidesUncommitted;
        if (action.effect === "runs" || options.sandbox.user || mayShow)
            await widen();
        if (action.effect === "runs" && action.name !== "verify")
            await this.verifier.preinstall();
        const place = { step: this.results.length + 1, line: step.line };
        try {
            await this.#perform(step, brief);
            if (action.effect !== "reads")
                await this.#afterChange(step, brief);
        }
        catch (error) {
            throw (0,errors/* toRunError */.D7)(error).at(place);
        }
    }
    async #perform(step, brief) {
        const { run } = this;
        const result = (0,plan/* notRun */.nE)(step);
        const number = this.results.push(result);
        const [index, log] = [number - 1, `step-${number}`];
        const warn = (warning) => run.warn(`Step ${number}: ${warning}`);
        run.emit({ type: "step-started", index, step: result, mayBeSlow: step.action.effect === "runs" });
        const error = await (0,step_context/* performStep */.K)(step, result, {
            ...(0,step_context/* scopeIn */.u)(run, brief, log),
            budget: this.#budget,
            warn,
            verify: async (command) => void (await this.verifier.verify((0,verifying_checks/* stepChecks */.i$)(command), brief)),
            task: async (details) => {
                const report = (0,options/* emptyReport */._O)();
                result.model = report;
                const changed = await this.#runTask({ title: step.title, details, brief, report }, log);
                if (changed.length === 0)
                    warn(`The model changed no file. It said: ${(0,core_text/* shorten */.ml)(report.summary, 1000)}`);
            },
        });
        // The end of the run, and a fault of our own, are not the step's failure to allow.
        const isAllowed = step.allowFailure && !run.signal.aborted && error?.code !== "internal-error" && !(error instanceof errors/* FatalError */.HX);
        if (error && isAllowed)
            result.status = "allowed-failure";
        run.emit({ type: "step-finished", index, step: result });
        if (error && !isAllowed)
            throw error;
    }
    async #afterChange({ title, message = title }, brief) {
        const { run } = this;
        const { verify, commit, commitMode } = run.options;
        if (verify !== "each-step" && commitMode !== "per-step")
            return;
        const snapshot = await (0,workspace_state/* snapshotNow */.p9)(run);
        if ((0,change_snapshot/* changedBetween */.j)(this.#lastChange, snapshot).length === 0)
            return;
        const state = await (0,workspace_state/* stateOf */.L4)(run, snapshot);
        const last = verify === "each-step" ? await this.verifier.verify((0,verifying_checks/* stepChecks */.i$)(), brief, state) : state;
        this.#lastChange = last.snapshot;
        if (commit && commitMode === "per-step")
            this.snapshots.push(await noteStep(run.tracker, last, message));
    }
    #runTask = async (task, log) => {
        const { runTask } = await Promise.all(/* import() */[__webpack_require__.e(511), __webpack_require__.e(965)]).then(__webpack_require__.bind(__webpack_require__, 23965));
        const history = this.results.filter(({ status }) => status !== "skipped");
        const before = await (0,workspace_state/* snapshotNow */.p9)(this.run);
        await runTask(this.run, { ...task, history }, log);
        return (0,change_snapshot/* changedBetween */.j)(before, await (0,workspace_state/* snapshotNow */.p9)(this.run));
    };
}

// EXTERNAL MODULE: ./src/engine/undo/write-record.ts + 1 modules
var write_record = __webpack_require__(53713);
;// CONCATENATED MODULE: ./src/engine/transaction.ts
// One transaction: from the checkpoint, through any steps, to a change that is kept or rolled back.


















class Transaction {
    started;
    limits;
    run;
    #result = (0,result/* emptyResult */.$)("rolled-back");
    #warnings = new Set();
    #assumptions = new Set();
    #steps;
    #files;
    #tellOuter;
    #prepared;
    #verdict;
    #isKept = false;
    #calls = 0;
    /** `call` is the number of a call in an open transaction. */
    constructor(options, started, limits, call) {
        this.started = started;
        this.limits = limits;
        const { secrets, resultDir, repo, outer } = options;
        const { tracker, policy, config, launcher, checkpointOptions } = started;
        const { runDir } = tracker.checkpoint;
        const { signal } = limits;
        const warn = (warning) => void this.#warnings.add(warning);
        const emit = guarded(options.onEvent, secrets, warn);
        const files = resultDir ? new result_folder/* RunFiles */.H5(resultDir, repo.root, runDir.path("results")) : undefined;
        const { id, scratch } = runDir.record;
        const own = call ? { id: `${id}/${call}.`, scratch: (0,external_node_path_.join)(scratch, String(call)) } : { id, scratch };
        const setup = { ...own, launcher, config, signal, emit, files };
        const commands = new engine_commands/* Commands */.T(options, { ...setup, onGroup: (group) => runDir.noteGroup(group) });
        const widenCheckpoint = async () => {
            const unreadable = await (0,take/* widen */.oP)(tracker.checkpoint, checkpointOptions);
            if (unreadable.length > 0)
                warn(`These cannot be read, so a rollback leaves them alone: ${(0,core_text/* some */.zN)(unreadable)}.`);
        };
        const assume = (assumption) => void this.#assumptions.add(assumption);
        this.run = { options, tracker, commands, policy, config, signal, emit, warn, assume, widen: widenCheckpoint };
        this.#steps = new StepRunner(this.run);
        this.#files = files;
        this.#tellOuter = outer && tracker.reportTo(outer);
    }
    /** Locks the workspace, and takes the checkpoint. The caller must `close` what this returns. */
    static async begin(options, expectedCommands = 0) {
        const { started, limits } = await start(options, expectedCommands);
        return new Transaction(options, started, limits);
    }
    /** For the first of an open transaction: the next call, with other options and limits, and a result of its own. */
    next(options) {
        return new Transaction(options, this.started, (0,signals/* withTimeout */.wj)(options.signal, options.timeout), ++this.#calls);
    }
    /** Ends a call of an open transaction, and leaves the workspace locked and as it is. */
    pause() {
        this.limits.clear();
    }
    /** Throws if the step fails, unless it may. */
    runStep(step, brief) {
        return this.#steps.runStep(step, brief);
    }
    /** Runs what a change would have to pass, on the workspace as it is. */
    async verifyAsItIs(brief) {
        await this.#steps.verifier.verify((0,verifying_checks/* finalChecks */.eP)(this.run.options), brief);
        this.#result.status = "no-changes";
    }
    /** Does all that can fail before the change is kept. Its commits then exist, but nothing points to them. */
    async prepare(brief) {
        const [run, files] = [this.run, this.#files];
        const { verifier, snapshots } = this.#steps;
        const prepared = await verifier.finish(brief, (settled) => {
            const { repairs, isFixed } = verifier;
            return prepareChange(run, settled, { brief, steps: snapshots, isFixed, isRepaired: repairs.length > 0 });
        });
        this.#verdict = await finalVerdict(run, prepared, verifier.tested);
        this.#prepared = prepared;
        const { changes, patch } = this.#prepared;
        Object.assign(this.#result, { status: "dry-run", changes });
        if (files)
            (await (0,change_patch/* savePatch */.aZ)(run.tracker, patch, files.patch, run.policy.blobs)).forEach(run.warn);
        return this.#prepared;
    }
    /** Makes the prepared change stand. Once this has returned, nothing takes it back. */
    async keep() {
        const { options, tracker, signal, emit } = this.run;
        if (!this.#prepared)
            throw new errors/* RunError */.e4("internal-error", "A change was kept before it was prepared.");
        const { change, moveHead, hasEffect, state } = this.#prepared;
        signal.throwIfAborted();
        if (options.publish && !change && state.own.length > 0) {
            this.#result.status = "no-changes"; // The plan's commits cancel out, so they go with a rollback.
            return;
        }
        await moveHead?.();
        if (change && options.publish) {
            signal.throwIfAborted(); // The last moment at which that can be obeyed.
            emit({ type: "activity", title: "Push" });
        }
        const commits = change && options.publish ? await options.publish(change, tracker.checkpoint.git) : change?.commits;
        this.#isKept = true;
        this.#result.commits = commits?.map(({ sha, subject }) => ({ sha, subject })) ?? [];
        this.#result.status = hasEffect ? "applied" : "no-changes";
        this.limits.clear();
        this.#tellOuter?.();
        if (hasEffect && options.undoable !== false)
            await (0,write_record/* recordForUndo */.P)(this.run, this.#prepared);
    }
    fail(error) {
        this.#result.error = (0,result/* reportError */.N7)(error);
        const isRefused = this.#result.error.code === "checkpoint-failed" && this.#steps.results.length === 0;
        this.#result.status =
            error instanceof errors/* UnknownOutcome */.Bt ? "rollback-incomplete" : isRefused ? "refused" : "rolled-back";
    }
    /** After a file step has failed: the errors that the next ones would have, by their index. It never throws. */
    async tryRest(plan) {
        const steps = this.#steps.results;
        return steps.at(-1)?.status === "failed" ? (0,check_plan/* errorsFrom */.o)(steps.length, plan, this.run) : new Map();
    }
    /** Rolls back, unless the change was kept, and frees the workspace. It never throws. */
    async close() {
        this.limits.clear();
        const dismissed = this.started.launcher.dismiss();
        const isSettled = this.#isKept || (await this.#rollBack());
        await dismissed;
        const { tracker, warn } = this.run;
        // From here on, nothing changes what has happened to the workspace and the remote.
        for (const tidy of [async () => this.#files?.deliver(), () => tracker.checkpoint.close({ keep: !isSettled })]) {
            await tidy().catch((error) => warn(`The run could not tidy up after itself: ${(0,errors/* messageOf */.bD)(error)}`));
        }
    }
    /** It has only the steps that were begun. */
    result() {
        const { verifier, results: steps } = this.#steps;
        const verification = this.#verdict ?? verifier.verification ?? result/* NOT_VERIFIED */.hB;
        const { repairs } = verifier;
        return {
            ...this.#result,
            steps,
            verification,
            ...(repairs.length > 0 && { repairs }),
            ...(this.#assumptions.size > 0 && { assumptions: [...this.#assumptions] }),
            warnings: [...this.#warnings],
        };
    }
    async #rollBack() {
        const { run } = this;
        const { exclusive } = run.options;
        run.emit({ type: "activity", title: this.#result.error ? "Roll back" : "Put everything back" });
        await run.commands.runner.endAll().catch((error) => run.warn((0,errors/* messageOf */.bD)(error)));
        // The patch of the commits is what a person may confirm. Only somebody's work beside it would call for another.
        const files = exclusive && this.#prepared ? undefined : this.#files;
        const rollback = { ...run, blobs: run.policy.blobs, exclusive, files, notOnDisk: this.#prepared?.notOnDisk };
        const { changes, isSettled, ...failure } = await (0,rollback_rollback/* rollBack */.F)(rollback, this.#result.error);
        Object.assign(this.#result, failure, !this.#prepared && { changes });
        return isSettled;
    }
}


/***/ }),

/***/ 14837:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ REMOVED_FOLDER),
/* harmony export */   u: () => (/* binding */ keepRemoved)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14875);
// What an undo removes or replaces is kept for a while. It can be the only copy, as of an ignored file that the run
// had copied, and that has been deleted since.





const REMOVED_FOLDER = "undo/removed";
/** Each undo has a folder, whose name ends in its size. */
function keepRemoved({ scope, runDir }, paths) {
    if (paths.length === 0)
        return;
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDir.home, REMOVED_FOLDER);
    const size = paths.reduce((sum, path) => sum + ((0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(scope.absolute(path))?.size ?? 0), 0);
    const ours = `${runDir.record.id}-${size}`;
    for (const path of paths) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ours, path))), { recursive: true });
        (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .copyLeaf */ .m0)(scope.absolute(path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ours, path));
    }
    for (const name of (0,_records_js__WEBPACK_IMPORTED_MODULE_4__/* .outdated */ .nN)((0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)(home).sort(), (each) => Number(each.split("-").at(-1))))
        if (name !== ours)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, name), { recursive: true, force: true });
}


/***/ }),

/***/ 53713:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ onTheDisk),
  P: () => (/* binding */ recordForUndo)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/bytes.ts
var core_bytes = __webpack_require__(79596);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(85787);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(89482);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/workspace/git/merge.ts
var merge = __webpack_require__(30106);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
// EXTERNAL MODULE: ./src/workspace/git/version.ts
var git_version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(84583);
// EXTERNAL MODULE: ./src/engine/undo/records.ts
var undo_records = __webpack_require__(14875);
;// CONCATENATED MODULE: ./src/engine/undo/choose.ts
// Sorts all that a run has changed into what an undo takes back, and what it leaves and names.






/** The bytes that a run has left are needed only to merge with later edits. */
const LARGEST_MERGED = 8 * 1024 * 1024;
const keepsAfter = ({ was, now }) => (0,compare/* isLeaf */.xe)(was) && !!now?.isFile() && now.size <= LARGEST_MERGED;
const roomFor = (each) => ((0,compare/* isLeaf */.xe)(each.was) ? each.was.size : 0) + (keepsAfter(each) ? (each.now?.size ?? 0) : 0);
const canComeBack = ({ was }) => !(0,compare/* isLeaf */.xe)(was) || (0,manifest/* isKept */.t8)(was);
/** A record holds files. It could take back half of what a run did to a repository, and that would wreck it. */
function repositoryIn({ snapshot, leftOut }) {
    const submodule = snapshot.files.find(({ before, after }) => (0,git_version/* isSubmodule */.Xz)(before) || (0,git_version/* isSubmodule */.Xz)(after));
    if (submodule)
        return `it changed the submodule ${submodule.path}`;
    const isNew = (folder) => snapshot.differences.some(({ path, was }) => !was && path === `${folder}/.git`);
    const [folder] = [...leftOut.removed.keys(), ...[...leftOut.nested.keys()].filter(isNew)];
    return folder && `it added, moved or removed the repository in ${folder}`;
}
/** The files that git sees must all fit. Ignored ones that a file step named are taken as far as they do. */
function choose(tracker, state) {
    const obstacle = repositoryIn(state);
    if (obstacle)
        return { obstacle };
    const { checkpoint, named } = tracker;
    const { snapshot, leftOut } = state;
    const differences = snapshot.differences.filter(({ path }) => snapshot.touched.has(path) && !checkpoint.scope.isGits(path));
    const changed = differences.filter((each) => (0,compare/* isLeaf */.xe)(each.was) || (0,compare/* isLeaf */.xe)(each.now));
    const listed = [...snapshot.files, ...[...leftOut.nested.values()].flat()].map(({ path }) => path);
    const seen = new Set([...listed, ...checkpoint.state.untracked]);
    const isSeen = (path) => seen.has(path) || checkpoint.tracked.has(path);
    // An undo removes a moved file from its new place, so it must bring it back to its old one.
    const moves = [...(0,moved/* movesAmong */.X)(differences)].filter(([to]) => isSeen(to) || named.has(to));
    const origins = new Set(moves.map(([, from]) => from));
    const isNeeded = ({ path }) => isSeen(path) || origins.has(path);
    const files = changed.filter((each) => isNeeded(each) && !(0,sources/* isIntact */.kM)(checkpoint, each));
    let room = files.reduce((rest, each) => rest - roomFor(each), undo_records/* LARGEST_RECORD */.ty);
    if (room < 0)
        return { obstacle: "the files that it changed were over 128 MiB" };
    const unkept = files.find((each) => !canComeBack(each));
    if (unkept)
        return { obstacle: `it moved or changed ${unkept.path}, of which the checkpoint had no copy` };
    const [artifactOf, others] = [tracker.artifacts(), []];
    for (const each of changed) {
        // After an install, it would take long to compare every artifact.
        if (isNeeded(each) || (!artifactOf(each.path) && (0,sources/* isIntact */.kM)(checkpoint, each)))
            continue;
        const fits = named.has(each.path) && roomFor(each) <= room && canComeBack(each);
        (fits ? files : others).push(each);
        if (fits)
            room -= roomFor(each);
    }
    const left = [...others, ...differences.filter(({ was, now }) => (0,compare/* isFolder */.lQ)(was) && (0,compare/* isFolder */.lQ)(now))];
    const names = left.map(({ path }) => artifactOf(path)?.path ?? path);
    return { files, left: (0,compare/* outermostNew */.H4)(names, snapshot.differences, files) };
}

// EXTERNAL MODULE: ./src/engine/undo/removed.ts
var removed = __webpack_require__(14837);
;// CONCATENATED MODULE: ./src/engine/undo/write-record.ts
// Writes down what a run that is kept has changed, while its checkpoint still has the bytes from before.















/** A file or a link as it is now, with its bytes. */
function onTheDisk(file, hashSize) {
    const stats = (0,disk/* lstatOrNone */.u3)(file);
    if (!(0,compare/* isLeaf */.xe)(stats))
        return undefined;
    const { mode, size } = stats;
    const bytes = () => (stats.isFile() ? (0,disk/* chunksOf */.U_)(file, size) : [(0,core_bytes/* toBytes */.ZJ)((0,disk/* targetOf */.$r)(file))]);
    return { side: { mode, size, oid: (0,git_version/* objectName */.Hd)("blob", hashSize, size, bytes()) }, bytes };
}
async function writeContents(checkpoint, changes, file) {
    const { scope, contents, tracked, hashSize, git } = checkpoint;
    const fd = (0,external_node_fs_.openSync)(file, "w", 0o600);
    try {
        let end = 0;
        const append = (chunks) => {
            const offset = end;
            for (const chunk of chunks) {
                (0,disk/* writeAll */.f4)(fd, chunk);
                end += chunk.length;
            }
            return offset;
        };
        const inGit = changes.flatMap(({ path, was }) => ((0,compare/* isLeaf */.xe)(was) && (0,sources/* blobOf */.DE)(checkpoint, path, was)) || []);
        const offsets = new Map();
        await (0,objects/* readObjects */.$I)(git, inGit, (at) => {
            offsets.set(inGit[at], end);
            return { write: (chunk) => void append([chunk]), end() { } };
        });
        return changes.map((change) => {
            const { path, was } = change;
            const now = change.now && onTheDisk(scope.absolute(path), hashSize);
            const after = now && { ...now.side, offset: keepsAfter(change) ? append(now.bytes()) : undefined };
            if (!(0,compare/* isLeaf */.xe)(was))
                return { path, after };
            const [oid = "", packed] = [(0,sources/* keptBlobOf */.FD)(checkpoint, path, was), (0,manifest/* offsetOf */.b4)(was)];
            const bytes = typeof was.content === "string"
                ? [(0,core_bytes/* toBytes */.ZJ)(was.content)]
                : packed !== undefined && contents.read(packed, was.size);
            const before = { mode: was.mode, size: was.size, oid, offset: bytes ? append(bytes) : offsets.get(oid) };
            return { path, before, after, wasUntracked: !tracked.has(path) || undefined };
        });
    }
    finally {
        (0,external_node_fs_.closeSync)(fd);
    }
}
function foldersOf({ scope }, { snapshot }, files) {
    const [recorded, all] = [new Set(files), snapshot.differences.filter(({ path }) => !scope.isGits(path))];
    const above = (those) => new Set(those.flatMap(({ path }) => (0,disk/* foldersAbove */.Zv)(path)));
    const [needed, mixed] = [
        above(files),
        above(all.filter((each) => !recorded.has(each) && ((0,compare/* isLeaf */.xe)(each.was) || (0,compare/* isLeaf */.xe)(each.now)))),
    ];
    const folders = all.filter(({ path }) => snapshot.touched.has(path) && (needed.has(path) || !mixed.has(path)));
    return {
        madeFolders: folders.flatMap(({ path, was, now }) => ((0,compare/* isFolder */.lQ)(now) && !(0,compare/* isFolder */.lQ)(was) ? path : [])),
        removedFolders: folders.flatMap(({ path, was, now }) => was && (0,compare/* isFolder */.lQ)(was) && !(0,compare/* isFolder */.lQ)(now) ? { path, mode: was.mode } : []),
    };
}
/** The files in which the run has discarded or rewritten uncommitted work. */
async function replacedWork(checkpoint, { files }) {
    const { tracked } = checkpoint;
    const now = new Map(files.flatMap(({ path, after }) => (tracked.has(path) ? [[path, after]] : [])));
    if (now.size === 0)
        return [];
    const uncommitted = (await checkpoint.toHead()).map(({ path, before, after }) => ({
        path,
        before: after,
        after: before,
    }));
    const paths = [];
    for (const work of uncommitted.filter(({ path }) => now.has(path))) {
        // If the file still has that work, making it once more changes nothing.
        const again = await (0,merge/* mergeOnto */.$)(checkpoint, work, now.get(work.path));
        if (!again || again.version !== now.get(work.path))
            paths.push(work.path);
    }
    return paths;
}
const isExecutable = (version) => !!version && (0,git_version/* modeOf */.VV)(version) === "100755";
const changesMode = ({ before, after }) => !!before && isExecutable(before) !== isExecutable(after);
/** As by `git rm --cached`, or by `git update-index --chmod` beside an edit. */
function changedInGitAlone({ state, changes, patch }, files) {
    const onDisk = new Set([...files.map(({ path }) => path), ...state.leftOut.nested.keys()]);
    const modesOnDisk = new Set(state.snapshot.files.filter(changesMode).map(({ path }) => path));
    for (const { path } of patch.files.filter(changesMode))
        if (!modesOnDisk.has(path))
            onDisk.delete(path);
    return changes.flatMap(({ path }) => (onDisk.has(path) ? [] : path));
}
async function recordOf({ tracker }, prepared, draft) {
    const { state, change } = prepared;
    const { checkpoint } = tracker;
    const { snapshot } = state;
    const choice = choose(tracker, state);
    if ("obstacle" in choice)
        return noRecord(choice.obstacle);
    const { files, left } = choice;
    const onlyInGit = changedInGitAlone(prepared, files);
    const inGitFolders = snapshot.differences.some(({ path }) => /(^|\/)\.git\/(index|HEAD|refs\/.*)$/.test(path));
    const warnings = [
        left.length > 0 &&
            `The run also changed ${(0,core_text/* some */.zN)(left)}, and that stays, since git does not track it here. What an undo removes is kept in agent-run/${removed/* REMOVED_FOLDER */._} in the git folder.`,
        onlyInGit.length > 0 && `The run changed ${(0,core_text/* some */.zN)(onlyInGit)} in git alone, and that stays.`,
        inGitFolders && "What the run's commands did to commits, branches and the index stays. An undo changes only files.",
    ].filter((warning) => warning !== false);
    return {
        files: await writeContents(checkpoint, files, (0,external_node_path_.join)(draft, undo_records/* CONTENTS_FILE */.Of)),
        ...foldersOf(checkpoint, state, files),
        branch: await checkpoint.branch(),
        head: change?.tip ?? snapshot.head,
        onlyInGit,
        executables: snapshot.files.filter(changesMode).map(({ path, before }) => [path, isExecutable(before)]),
        replacedWork: await replacedWork(checkpoint, snapshot),
        warnings,
    };
}
const noRecord = (obstacle) => ({
    files: [],
    madeFolders: [],
    removedFolders: [],
    warnings: [],
    obstacle,
});
/** It never throws, since the change stands by now. */
async function recordForUndo(run, prepared) {
    const { runDir } = run.tracker.checkpoint;
    const [records, draft] = [new undo_records/* UndoRecords */.r6(runDir.home), runDir.path("undo")];
    try {
        (0,external_node_fs_.mkdirSync)(draft, { mode: 0o700 });
        const record = await recordOf(run, prepared, draft).catch((error) => {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(draft, undo_records/* CONTENTS_FILE */.Of), { force: true });
            return noRecord(`its record could not be written (${(0,errors/* messageOf */.bD)(error)})`);
        });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, undo_records/* RECORD_FILE */.lt), JSON.stringify({ version: undo_records/* FORMAT_VERSION */.Hp, title: prepared.title, ...record }));
        records.add(draft, runDir.record.id);
        if (record.obstacle)
            run.warn(`Undo cannot take this run back: ${record.obstacle}.`);
    }
    catch (error) {
        run.warn(`Undo can take back neither this run nor an earlier one: ${(0,errors/* messageOf */.bD)(error)}`);
        await Promise.resolve()
            .then(() => records.dropAll())
            .catch(() => { }); // It would take an older run for the last.
    }
}


/***/ }),

/***/ 58017:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kt: () => (/* binding */ verifiesProjects),
/* harmony export */   eP: () => (/* binding */ finalChecks),
/* harmony export */   i$: () => (/* binding */ stepChecks),
/* harmony export */   mM: () => (/* binding */ verifyCommandOf)
/* harmony export */ });
/** Those of a `verify` step, and those after each step. */
const stepChecks = (command) => ({ tests: command ? { command } : "projects", gates: [] });
/** Those after the last step. */
function finalChecks({ verify, checks }) {
    const command = verifyCommandOf(verify);
    return { tests: command ? { command } : verifiesProjects(verify) ? "projects" : undefined, gates: checks };
}
const verifiesProjects = (verify) => verify === "auto" || verify === "each-step";
const verifyCommandOf = (verify) => verify === "none" || verifiesProjects(verify) ? undefined : verify;


/***/ }),

/***/ 45099:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   Sz: () => (/* binding */ stateNow),
/* harmony export */   p9: () => (/* binding */ snapshotNow)
/* harmony export */ });
/* harmony import */ var _workspace_change_left_out_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54076);
/* harmony import */ var _workspace_change_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7625);
/* harmony import */ var _workspace_change_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80336);
// The workspace at one point of a run: what a tree holds of it, and what none does.



const snapshotNow = ({ tracker, signal }) => (0,_workspace_change_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .takeSnapshot */ .W)(tracker, signal);
/** To be called while the workspace is as the snapshot has it. */
async function stateOf({ tracker }, snapshot) {
    return { ...(await (0,_workspace_change_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .treeStateOf */ .v4)(tracker, snapshot)), leftOut: await (0,_workspace_change_left_out_js__WEBPACK_IMPORTED_MODULE_0__/* .leftOutOf */ .T)(tracker, snapshot) };
}
const stateNow = async (run) => stateOf(run, await snapshotNow(run));


/***/ }),

/***/ 7481:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qN: () => (/* binding */ begin),
  z6: () => (/* binding */ check),
  eF: () => (/* binding */ run),
  eg: () => (/* binding */ runStep),
  tN: () => (/* binding */ undo),
  MX: () => (/* binding */ verify),
  sO: () => (/* binding */ withOwnEnv)
});

// EXTERNAL MODULE: ./src/core/bundle.ts
var bundle = __webpack_require__(33303);
// EXTERNAL MODULE: ./src/core/options.ts + 1 modules
var core_options = __webpack_require__(10662);
// EXTERNAL MODULE: ./src/core/secrets.ts
var core_secrets = __webpack_require__(58198);
// EXTERNAL MODULE: ./src/engine/check-plan.ts
var check_plan = __webpack_require__(97484);
// EXTERNAL MODULE: ./src/engine/options.ts + 1 modules
var engine_options = __webpack_require__(16996);
// EXTERNAL MODULE: ./src/engine/outline.ts
var outline = __webpack_require__(84820);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/command/launch.ts + 1 modules
var launch = __webpack_require__(81900);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/workspace/checkpoint/run-dir.ts
var run_dir = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var git_config = __webpack_require__(48898);
// EXTERNAL MODULE: ./src/engine/commands.ts + 4 modules
var engine_commands = __webpack_require__(48304);
// EXTERNAL MODULE: ./src/engine/step-context.ts + 1 modules
var step_context = __webpack_require__(34650);
;// CONCATENATED MODULE: ./src/engine/run-alone.ts
// One step with no transaction around it, and no lock: one that only reads, or a command whose failure is an answer.









/** A command in the background lives on. `onBackground` is handed the function that ends it. */
async function runAlone(step, options, onBackground) {
    const { repo, secrets, signal } = options;
    const commandTimeout = Math.min(options.commandTimeout, options.timeout);
    const [result, warnings] = [(0,plan/* notRun */.nE)(step), []];
    const runCommand = async (request) => {
        const config = await (0,git_config/* readConfig */.Xg)(repo.git);
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "agent-run-"));
        const commands = new engine_commands/* Commands */.T({ ...options, commandTimeout }, { id: (0,run_dir/* newRunId */.F)(), launcher: new launch/* Launcher */.b(folder), scratch: (0,external_node_path_.join)(folder, "scratch"), config, signal });
        const end = () => commands.runner.endAll().then(() => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true }));
        return commands.run(request).finally(() => (request.background ? onBackground(end) : end()));
    };
    await (0,step_context/* performStep */.K)(step, result, { options, git: repo.git, runCommand, warn: (warning) => warnings.push(warning) });
    return secrets.maskAll({ result, warnings });
}

// EXTERNAL MODULE: ./src/engine/run-plan.ts
var run_plan = __webpack_require__(67115);
;// CONCATENATED MODULE: ./src/model/index.ts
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
    return model ? async (task) => (await Promise.all(/* import() */[__webpack_require__.e(439), __webpack_require__.e(724), __webpack_require__.e(824), __webpack_require__.e(434)]).then(__webpack_require__.bind(__webpack_require__, 65434))).carryOut(task, connection, maxTurns) : undefined;
}

// EXTERNAL MODULE: ./src/plan/read-plan.ts
var read_plan = __webpack_require__(40971);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
;// CONCATENATED MODULE: ./src/index.ts











/** On a user's own machine, commands get this process's environment, less the model's key. */
function withOwnEnv(settings) {
    const variable = keyVariableOf(settings);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== variable));
    return { ...settings, env, modelApiKey: (variable && process.env[variable]) ?? "" };
}
function secretsOf({ secrets = new core_secrets/* Secrets */.S(), modelApiKey = "" }) {
    if (modelApiKey.length >= core_secrets/* SHORTEST_SECRET */.c)
        secrets.add(modelApiKey);
    return secrets;
}
async function src_open(options, secrets = secretsOf(options)) {
    const { cwd = ".", env = process.env, signal = new AbortController().signal } = options;
    const repo = typeof cwd === "string" ? await (0,repository/* openRepository */.h_)(cwd, env) : cwd;
    await (0,bundle.loadBundleIfInside)(repo.root);
    return { ...(0,engine_options/* withDefaults */.rO)(options), repo, env, secrets, signal, model: modelFor({ ...core_options/* FLAG_DEFAULTS */.i9, ...options }) };
}
/** What `work` throws becomes the result, and no secret gets into that. */
async function answer(options, work, plan) {
    const secrets = secretsOf(options);
    return secrets.maskAll(await work(secrets).catch((error) => (0,outline/* refusal */.x5)(error, plan?.())));
}
const withPlan = (work) => (given, options = {}) => {
    let plan;
    const start = async (secrets) => {
        const isText = typeof given === "string" || Buffer.isBuffer(given);
        plan = isText ? await (0,read_plan/* readPlan */.m3)(given, options.planFormat ?? "auto") : given;
        return work(plan, options, secrets);
    };
    return answer(options, start, () => plan);
};
/** Runs a plan as one transaction. It never throws: the result says what happened. */
const run = withPlan(async (plan, options, secrets) => (0,run_plan/* runPlan */.F)(plan, await src_open(options, secrets)));
/** Tries a plan's file steps in memory. It never throws. */
const check = withPlan(async (plan, options, secrets) => (0,check_plan/* checkPlan */.G)(plan, await src_open(options, secrets)));
/** Runs the checks on the workspace as it is, and leaves it so. It never throws. */
const verify = (options = {}) => answer(options, async (secrets) => (0,run_plan/* verifyWorkspace */.P)(await src_open({ verify: "auto", ...options }, secrets)));
/** Takes back the last applied run. It never throws. */
const undo = (options = {}) => answer(options, async (secrets) => {
    const opened = await src_open(options, secrets);
    return (await __webpack_require__.e(/* import() */ 357).then(__webpack_require__.bind(__webpack_require__, 86357))).undoLast(opened);
});
async function begin(given = {}) {
    const options = { ...given, secrets: secretsOf(given) };
    const opened = await src_open(options);
    const transaction = await (await __webpack_require__.e(/* import() */ 997).then(__webpack_require__.bind(__webpack_require__, 74997))).OpenTransaction.begin(opened);
    return {
        isOpen: () => transaction.isOpen,
        run: (plan, call) => withPlan((read) => transaction.run(read, call))(plan, options),
        runStep: async (step, call) => options.secrets.maskAll(await transaction.runStep(step, call)),
        diff: (call) => transaction.diff(call),
        commit: (call) => answer(options, () => transaction.commit(call)),
        rollBack: (call) => answer(options, () => transaction.rollBack(call)),
    };
}
/** Runs one step with no transaction around it. */
const runStep = async (step, options, onBackground) => runAlone(step, await src_open(options), onBackground);


/***/ }),

/***/ 33349:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ refuseSecretText),
/* harmony export */   KY: () => (/* binding */ auditOurCommits),
/* harmony export */   MF: () => (/* binding */ auditChange),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   mV: () => (/* binding */ auditCommits),
/* harmony export */   un: () => (/* binding */ refuseSecrets)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72020);
/* harmony import */ var _workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12294);
/* harmony import */ var _workspace_git_own_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58686);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88385);
// Holds changes and commits to the policy, from git's objects alone.





const secretIn = (where) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("secret-in-change", `A secret is in ${where}, so nothing was pushed. Keep it out of the change, and replace it if others could ` +
    "have read it.");
const nameOf = ({ subject }) => `The commit "${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)(subject)}"`;
async function refuseSecrets(git, changes, policy) {
    const found = policy.refusesSecrets ? await policy.blobs.withSecrets(git, changes) : [];
    if (found.length > 0)
        throw secretIn((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(found.map(({ path }) => path)));
}
function refuseSecretText(text, where, { blobs, refusesSecrets }) {
    if (refusesSecrets && blobs.secrets.long.holds(text))
        throw secretIn(where);
}
/** `textOf` gives all that the commit says. */
async function auditCommit(git, commit, policy, textOf) {
    const changes = await (0,_workspace_git_own_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .ownChangesOf */ .zt)(git, commit);
    policy.checkPaths(changes.map(({ path }) => path), nameOf(commit));
    const sizeOf = await policy.blobs.sizes(git, changes.map(({ after }) => after));
    (0,_size_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSize */ .C)(policy, changes.map(({ path, after }) => ({ path, size: sizeOf(after) })), nameOf(commit));
    if (policy.refusesSecrets)
        refuseSecretText(await textOf(), "a commit's message", policy);
    await refuseSecrets(git, changes, policy);
}
/** Each by itself, since a later commit can hide what an earlier one did, and a push sends both. */
async function auditCommits(git, commits, policy) {
    for (const commit of commits)
        await auditCommit(git, commit, policy, () => git.text(["cat-file", "commit", commit.sha]));
}
/** The same for those that we have written. They have no header beside the usual ones. */
async function auditOurCommits(git, commits, policy) {
    for (const commit of commits) {
        const people = [commit.author, commit.committer].map(({ name, email }) => `${name} <${email}>`);
        await auditCommit(git, commit, policy, () => [...people, commit.message].join("\n"));
    }
}
/** What the commits change together. `inLfs` are the files whose blobs only point to their bytes. */
async function auditChange(git, { commits, ...span }, policy, inLfs) {
    const arrived = await (0,_workspace_git_own_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .arrivedIn */ .FU)(git, span, commits);
    const changes = (await (0,_workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(git, span.base, span.tip)).filter(({ path }) => !arrived.has(path));
    const sizeOf = await policy.blobs.sizes(git, changes.map(({ after }) => after));
    const stored = new Map(inLfs.map(({ path, size }) => [path, size]));
    policy.checkPaths(changes.map(({ path }) => path));
    (0,_size_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSize */ .C)(policy, changes.map(({ path, after }) => ({ path, size: Math.max(sizeOf(after), stored.get(path) ?? 0) })));
}


/***/ }),

/***/ 88782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ checkAllowedCommands)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);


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

/***/ 40786:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pathPolicy)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);


/** A pattern also covers all under a folder that it names. Letter case does not count, since some disks ignore it. */
async function pathPolicy(patterns) {
    if (patterns.length === 0)
        return () => { };
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("protected-path", `${subject} changes ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(hit)}, which protected-paths covers. Leave that to a person, or change ` +
            "protected-paths.");
    };
}


/***/ }),

/***/ 88385:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ checkSize)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);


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

/***/ 73271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CP: () => (/* binding */ FIX_THE_PLAN),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   c5: () => (/* binding */ addCounts),
/* harmony export */   q7: () => (/* binding */ addCoverage),
/* harmony export */   v9: () => (/* binding */ withRemedy)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);
// What a check's output and reports say of its tests.


const MAX_FAILURES = 200;
const FIX_THE_PLAN = "Fix the plan, and run it again.";
/** A runner that cannot load a file names the file, and no test in it. */
const IS_FILE = /^[^\s:]+\.([cm]?[jt]sx?|py)( \[ .* \])?$|^\/.*\.[cm]?[jt]sx?$|\._FailedTest\b/;
function failure(name, message = "", facts = {}) {
    const { where, isCrash = IS_FILE.test(name.trim()) } = facts;
    return {
        name: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(name.trim(), 300),
        message: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(message.trim(), 1000),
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
/** For checks that have failed where there is no plan to fix. */
function withRemedy(error, remedy) {
    const isOurs = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4 && error.message.includes(FIX_THE_PLAN);
    return isOurs ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4(error.code, error.message.replace(FIX_THE_PLAN, remedy), error.place) : error;
}


/***/ }),

/***/ 54076:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ leftOutOf),
/* harmony export */   Z: () => (/* binding */ stampOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_groups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46831);
/* harmony import */ var _checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55419);
/* harmony import */ var _checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89482);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_submodules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52351);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54026);
// What a plan changed on the disk, and no tree of this repository holds.







function emptyFoldersOf({ checkpoint: { scope } }, { differences, touched, files }) {
    const filled = new Set(differences.flatMap(({ path, now }) => (now ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) : [])));
    const made = differences.filter(({ path, was, now }) => (0,_checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)(now) && !(0,_checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)(was) && touched.has(path));
    const emptied = [...new Set(files.flatMap(({ path, after }) => (after ? [] : (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path))))].filter((path) => (0,_checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(scope.absolute(path))) && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)(scope.absolute(path)).length === 0);
    const submodules = new Set(files.flatMap(({ path, after }) => ((0,_git_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubmodule */ .Xz)(after) ? path : [])));
    const isEmpty = (path) => !filled.has(path) && !scope.isGits(path) && !submodules.has(path);
    return [...new Set([...made.map(({ path }) => path), ...emptied])].filter(isEmpty);
}
async function leftOutOf(tracker, snapshot) {
    const { checkpoint } = tracker;
    const { tracked, state, repo } = checkpoint;
    const { index, others } = snapshot.visibility;
    const artifactOf = tracker.artifacts();
    const wasUntracked = new Set(state.untracked);
    const holdsSubmodule = (folder) => (0,_git_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubmodule */ .Xz)(index?.versions.get(folder) ?? tracked.get(folder)?.version);
    const isRepository = (folder) => holdsSubmodule(folder) || ((others.has(`${folder}/`) || wasUntracked.has(`${folder}/`)) && !artifactOf(folder));
    const statuses = new Map();
    /** As `git status` has it there. A nested repository's own commits take nothing into this one. */
    const statusOf = async ({ path, now }, folder) => {
        if (!statuses.has(folder))
            statuses.set(folder, await (0,_git_submodules_js__WEBPACK_IMPORTED_MODULE_4__/* .statusIn */ .em)(repo, folder));
        const status = statuses.get(folder);
        if (!status)
            return now && "??";
        const code = [path, ...(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path)].map((each) => status.get(each)).find(Boolean);
        return code ?? (holdsSubmodule(folder) ? undefined : "??");
    };
    const ignored = [];
    const inRepositories = [];
    const artifacts = new Set();
    for (const difference of snapshot.unseen) {
        const { path, now } = difference;
        const folder = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path).find(isRepository);
        const code = folder ? await statusOf(difference, folder) : "!!";
        const artifact = code === "!!" || code === "??" ? artifactOf(path) : undefined;
        if (artifact && !artifact.isOwned && (0,_checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(now))
            artifacts.add(artifact.path);
        if (!code || artifact || (0,_checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .isIntact */ .kM)(checkpoint, difference))
            continue;
        (!folder || code === "!!" ? ignored : inRepositories).push(difference);
    }
    const nested = (0,_core_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(inRepositories, ({ path }) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path).find(isRepository) ?? "");
    const isOurs = (path) => !artifactOf(`${path}/`) && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path).some(isRepository);
    const removed = new Map(snapshot.differences
        .flatMap(({ path, now }) => (!now && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === ".git" ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) : []))
        .filter((folder) => wasUntracked.has(`${folder}/`) && !artifactOf(`${folder}/`))
        .map((folder) => [folder, snapshot.unseen.filter(({ path, now }) => !now && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, path))]));
    return {
        ignored,
        nested,
        removed,
        artifacts: [...artifacts],
        emptyFolders: emptyFoldersOf(tracker, snapshot).filter(isOurs),
    };
}
/** Changes whenever one of these files is written. No tree shows that. */
const stampOf = (files = []) => files.map(({ path, now }) => `${path} ${now?.ctimeMs}`).join("\0");


/***/ }),

/***/ 28336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s2: () => (/* binding */ lock),
  CY: () => (/* binding */ takeCheckpoint),
  zK: () => (/* binding */ waitForNextTick),
  oP: () => (/* binding */ widen)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/signals.ts
var signals = __webpack_require__(62230);
// EXTERNAL MODULE: ./src/core/together.ts
var together = __webpack_require__(36869);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var git_config = __webpack_require__(48898);
// EXTERNAL MODULE: ./src/workspace/git/private-git.ts
var private_git = __webpack_require__(60452);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
// EXTERNAL MODULE: ./src/workspace/checkpoint/checkpoint.ts + 1 modules
var checkpoint_checkpoint = __webpack_require__(14509);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/checkpoint/content-store.ts
var content_store = __webpack_require__(70513);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var checkpoint_manifest = __webpack_require__(85787);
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
    for (const [path, entry] of found.files) {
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

// EXTERNAL MODULE: ./src/workspace/checkpoint/leave.ts
var leave = __webpack_require__(49483);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/workspace/checkpoint/run-dir.ts
var run_dir = __webpack_require__(26591);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/lock.ts
// Only one run works in a workspace at a time.





/** Makes the folder of a new run, unless another run has the workspace or has left it half done. */
async function lockWorkspace(repo, storeDir, slot, user) {
    const { git, ...location } = repo;
    const id = (0,run_dir/* newRunId */.F)();
    for (let tries = 0; tries < 3; tries++) {
        const runDir = run_dir/* RunDir */.r.create(storeDir, {
            id,
            uid: user?.uid,
            location,
            scratch: (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `agent-run-${id}`),
        }, slot);
        if (runDir)
            return runDir;
        const dead = run_dir/* RunDir */.r.takeOver(storeDir, slot);
        if (dead?.needsRecovery) {
            dead.disown();
            throw new errors/* RunError */.e4("recovery-needed", 'An earlier run was killed here, and has not been put back. Run "agent-run recover" first.');
        }
        if (dead)
            await (0,leave/* clearAway */.MB)(repo, dead);
    }
    throw new errors/* RunError */.e4("workspace-busy", `The lock ${(0,external_node_path_.join)(storeDir, "run")} cannot be taken. If no run is at work here, remove that folder.`);
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/owners.ts
var owners = __webpack_require__(13146);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/scan.ts







const nothingScanned = () => ({ objects: [], files: [], keepOwner: [], unreadable: [] });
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
            if (kind === "file" && inObjects)
                found.objects.push(path);
            else if (kind === "file")
                found.files.push([path, entry]);
            if (kind !== "folder") {
                if (stats.nlink > 1 || stats.mode & 0o6000)
                    found.keepOwner.push(path);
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
var checkpoint_scope = __webpack_require__(70220);
// EXTERNAL MODULE: ./src/workspace/checkpoint/siblings.ts
var checkpoint_siblings = __webpack_require__(2229);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var checkpoint_stash = __webpack_require__(37057);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/take.ts
// Takes a checkpoint. It starts narrow, and records each path just before a file step writes it. A command can write
// anywhere, so before the first one it is widened to the whole workspace.




















/** A write leaves no trace in the tick of the clock in which the file was last written. So let that tick pass. */
async function waitForNextTick(manifest) {
    let newest = 0;
    for (const { ctimeMs } of manifest.values())
        newest = Math.max(newest, ctimeMs);
    const tickMs = (0,checkpoint_manifest/* tickOf */.X1)(newest);
    const waitMs = Math.min(newest + tickMs - Date.now(), tickMs);
    if (waitMs > 0)
        await (0,signals/* pause */.v7)(waitMs);
}
function failedCheckpoint(thrown) {
    const error = (0,errors/* toRunError */.D7)(thrown);
    const isOutside = error.code === "file-error" || error.code === "git-error";
    return isOutside ? new errors/* RunError */.e4("checkpoint-failed", `The checkpoint could not be taken. ${error.message}`) : error;
}
/** Locks the workspace, by making the run's folder. */
const lock = (repo, { storeDir, slot, user }) => lockWorkspace(repo, storeDir, slot, user).catch((error) => Promise.reject(failedCheckpoint(error)));
/** If it fails, it frees the lock. Writes neither to the work tree nor to the user's index. Also returns git's settings. */
async function takeCheckpoint(repo, runDir, options) {
    const { signal, user, env } = options;
    let hasRef = false;
    try {
        const { folder, home } = runDir;
        const [config, head] = await (0,together/* together */.b)([(0,git_config/* readConfig */.Xg)(repo.git), (0,repository/* readHead */.zy)(repo.git)]);
        const index = runDir.path("index");
        (0,private_git/* createPrivateGit */.aU)(repo, runDir.path("git"), config, user && { uid: user.uid, env, onceExists: (0,owners/* ownersFileIn */.uI)(folder) });
        (0,checkpoint_stash/* copyIndex */.UZ)(repo, index);
        const git = (0,private_git/* privateGit */.Yh)(repo, runDir.path("git")).with({ GIT_INDEX_FILE: index }, { signal });
        const [trees, untracked] = await (0,together/* together */.b)([
            (0,checkpoint_stash/* writeTrees */.JM)(git, index, head.tree),
            git.list(["ls-files", "-z", "--others", "--exclude-standard"]),
        ]);
        signal.throwIfAborted();
        const stash = { trees, commit: (0,checkpoint_stash/* draftStash */.br)(folder, trees, head.commit) };
        // Only the ref keeps uncommitted work from git gc. In a clean workspace, it can wait for a command.
        const needsRef = options.expectsCommands || trees.work !== trees.head || trees.index !== trees.head;
        if (needsRef) {
            hasRef = true;
            await (0,checkpoint_stash/* storeStash */.rG)(git, folder);
            await repo.git.bytes(["update-ref", (0,checkpoint_stash/* refOf */.H8)(runDir.record.id), stash.commit]);
        }
        const scope = new checkpoint_scope/* Scope */.H(repo, []);
        const spared = [home, ...options.spared].map((path) => scope.pathOf(path));
        const alone = { siblings: [], siblingBranches: [], siblingFolders: [] };
        const state = { isWhole: false, head: head.commit, headRef: head.ref, ...stash, untracked, spared, ...alone };
        const checkpoint = new checkpoint_checkpoint/* Checkpoint */.F(repo, runDir, state, new Map(), new content_store/* ContentStore */.V(folder), hasRef);
        checkpoint.save(state, checkpoint.manifest);
        return { checkpoint, config };
    }
    catch (error) {
        if (hasRef)
            await (0,leave/* clearAway */.MB)(repo, runDir).catch(() => { }); // The first fault is the one to tell.
        else
            (0,leave/* release */._r)(repo, runDir);
        throw failedCheckpoint(error);
    }
}
/** The paths that were recorded before a file step wrote them stay as they were then. */
function keepKnown({ known, manifest, found }) {
    for (const [path, entry] of known) {
        const hasAllNames = (0,compare/* isFolder */.lQ)(entry) && !found.unreadable.includes(`${path}/`);
        manifest.set(path, hasAllNames ? { ...entry, content: true } : entry);
    }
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
        const index = runDir.path("index");
        const { tracked } = checkpoint;
        // The root and the known paths have their places from the start, so that parents come first.
        const manifest = new Map([[".", (0,checkpoint_manifest/* absent */.Ge)()], ...known]);
        const walk = { scope, known, manifest, found: nothingScanned(), signal };
        // Once a step has changed attributes, git can no longer tell which files it had converted.
        const trustsBlobs = ![...known.keys()].some((path) => (0,external_node_path_.basename)(path) === ".gitattributes");
        const [hasBlob, siblingBranches] = await (0,together/* together */.b)([
            trustsBlobs ? blobTest(checkpoint.git.with({ GIT_INDEX_FILE: index }, { signal }), index, tracked) : undefined,
            (0,checkpoint_siblings/* branchesOf */.IJ)(repo, siblings),
            scan(walk, ".", scope.commonDir),
            checkpoint.hasRef || checkpoint.pin(),
            checkpoint.toHead(), // A command could prune the trees that this compares.
        ]);
        if (!(0,compare/* isFolder */.lQ)(manifest.get(".")))
            throw new errors/* RunError */.e4("file-error", `${repo.root} is gone.`);
        if (user)
            (0,owners/* makeObjectFolders */.pg)(repo.commonDir);
        await scan(walk, scope.commonDir, "");
        keepBytes(walk, checkpoint.contents, { hasBlob, tracked, untracked: new Set(state.untracked), budgetBytes });
        if (user)
            (0,owners/* handOver */.Cl)(walk, user, runDir.folder);
        await waitForNextTick(manifest);
        signal.throwIfAborted();
        const whole = { ...state, isWhole: true, spared: scope.spared, siblings, siblingBranches, siblingFolders };
        keepKnown(walk);
        checkpoint.save(whole, manifest);
        return walk.found.unreadable;
    }
    catch (error) {
        throw failedCheckpoint(error);
    }
}


/***/ }),

/***/ 44016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Vc: () => (/* binding */ readUpTo),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   f4: () => (/* binding */ writeAll),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   g1: () => (/* binding */ openToRead),
/* harmony export */   ip: () => (/* binding */ namesIfAny),
/* harmony export */   m0: () => (/* binding */ copyLeaf),
/* harmony export */   sq: () => (/* binding */ chunksAt),
/* harmony export */   u3: () => (/* binding */ lstatOrNone),
/* harmony export */   vk: () => (/* binding */ MAX_LINKS),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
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
/** As many links as Linux follows in one path. */
const MAX_LINKS = 40;
const QUIETLY = { throwIfNoEntry: false };
function lstatOrNone(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(path), QUIETLY);
    }
    catch (error) {
        // A file, or a link that leads in a circle, is where a folder above it would be.
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) === "ENOTDIR" || (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) === "ELOOP")
            return undefined;
        throw error;
    }
}
/** A link is copied as a link. */
function copyLeaf(from, to) {
    if (lstatOrNone(from)?.isSymbolicLink())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(targetOf(from)), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(to));
    else
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(from), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(to), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_EXCL);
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
const readUpTo = (path, size) => Buffer.concat([...chunksOf(path, size)]);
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

/***/ 37341:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ notCheckedOut),
/* harmony export */   jY: () => (/* binding */ absentFiles),
/* harmony export */   zP: () => (/* binding */ isSparse)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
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

/***/ 52351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ submodulesIn),
/* harmony export */   _b: () => (/* binding */ ignoredIn),
/* harmony export */   cV: () => (/* binding */ pinnedIn),
/* harmony export */   e_: () => (/* binding */ isUnpublished),
/* harmony export */   em: () => (/* binding */ statusIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48898);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12294);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54026);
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
/** Those that a commit's .gitmodules lists. */
async function submodulesIn(git, commit) {
    const { stdout } = await git.attempt(["config", "-z", "--blob", `${commit}:.gitmodules`, "--list"]);
    const entries = (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(stdout).matchAll(/([^\n\0]*)\n([^\0]*)\0/g);
    const settings = new Map([...entries].map(([, key = "", value = ""]) => [key, value]));
    return [...settings].flatMap(([key, path]) => {
        const name = /^submodule\.(.*)\.path$/.exec(key)?.[1];
        const setting = (each) => settings.get(`submodule.${name}.${each}`) ?? "";
        return name ? { name, path, url: setting("url"), isSkipped: setting("update") === "none" } : [];
    });
}
/** The listed submodules that a commit really has, each with the commit that it is to be at. */
async function pinnedIn(git, commit) {
    const listed = await submodulesIn(git, commit);
    const files = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(git, listed.length > 0 ? commit : undefined);
    return listed.flatMap((submodule) => {
        const version = files.get(submodule.path);
        return (0,_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubmodule */ .Xz)(version) ? [{ ...submodule, commit: (0,_version_js__WEBPACK_IMPORTED_MODULE_5__/* .oidOf */ ._f)(version) }] : [];
    });
}


/***/ })

};
;