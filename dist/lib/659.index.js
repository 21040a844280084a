export const id = 659;
export const ids = [659];
export const modules = {

/***/ 7324:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   l_: () => (/* binding */ withGitConfig),
/* harmony export */   rM: () => (/* binding */ UNATTENDED)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);



/** Nobody is there to answer. Git keeps the message that it prepared, and so refuses a commit that has none. */
const UNATTENDED = {
    EDITOR: "false",
    VISUAL: "false",
    GIT_EDITOR: "true",
    GIT_SEQUENCE_EDITOR: "true",
    GIT_MERGE_AUTOEDIT: "no",
    PAGER: "cat",
    GIT_PAGER: "cat",
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never",
    GH_PROMPT_DISABLED: "1",
    DEBIAN_FRONTEND: "noninteractive",
    PIP_NO_INPUT: "1",
    COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
    COREPACK_ENABLE_AUTO_PIN: "0",
};
/** Adds git settings through the environment, after those that it has. They show in no file and no command line. */
function withGitConfig(env, config) {
    if (config.length === 0)
        return env;
    const count = Number(env.GIT_CONFIG_COUNT) || 0;
    const added = config.flatMap(([key, value], at) => [
        [`GIT_CONFIG_KEY_${count + at}`, key],
        [`GIT_CONFIG_VALUE_${count + at}`, value],
    ]);
    return { ...env, ...Object.fromEntries(added), GIT_CONFIG_COUNT: String(count + config.length) };
}
function isExecutable(file) {
    const check = () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    };
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(check) ?? false;
}
/** Looks a program up as a shell with this environment and folder would. @actions/io only knows our own PATH. */
function findProgram(name, env, cwd) {
    if (name.includes("/"))
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name))) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name);
    return (env.PATH ?? "/usr/local/bin:/usr/bin:/bin")
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, name))
        .find(isExecutable);
}


/***/ }),

/***/ 435:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PX: () => (/* binding */ checkArguments),
/* harmony export */   TB: () => (/* binding */ showCommand),
/* harmony export */   UK: () => (/* binding */ readCommand)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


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
    const invocation = (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 153))).readBash(command);
    checkArguments([invocation.run].flat());
    return invocation;
}
/** A command as a person would type it. */
function showCommand(command) {
    if (typeof command === "string")
        return command.trim();
    return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}


/***/ }),

/***/ 1360:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ doneWith)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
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
    if (bytes < LARGE)
        return;
    collectEarly();
    garbage += bytes;
    if (garbage < MAX_GARBAGE)
        return;
    garbage = 0;
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--expose-gc");
    (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)("gc()");
}


/***/ }),

/***/ 3457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ NAMED_OPTIONS),
/* harmony export */   i9: () => (/* binding */ FLAG_DEFAULTS),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   tb: () => (/* binding */ BASELINES)
/* harmony export */ });
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8571);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9294);
// The one table of options. It feeds the Action's inputs and the command line's flags; tests hold action.yml and
// the docs to it.



const value = (expects, parse) => ({ shape: "value", expects, parse });
const matching = (expects, pattern) => value(expects, (given) => (given === "" || pattern.test(given) ? given : null));
const choice = (...names) => value(`one of ${names.join(", ")}`, (given) => names.find((name) => name === given.toLowerCase()) ?? null);
const wholeNumber = (least) => value(`a whole number, ${least} or more`, (given) => (/^\d+$/.test(given) && +given >= least ? +given : null));
const text = value("text", (given) => given);
const duration = value(_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION_FORMS */ .nv, (given) => (0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(given) ?? null);
const role = choice("read", "triage", "write", "maintain", "admin");
const url = matching("an http or https URL", /^https?:\/\/[^\s/]\S*$/);
const branchName = matching("a branch name", /^(?!HEAD$|[-/.]|.*(\.\.|@\{|\/[/.]|\.lock(\/|$)|[/.]$))[^\s~^:?*[\\\p{Cc}]+$/u);
const branch = value(branchName.expects, (given) => branchName.parse(given.replace(/^refs\/heads\/(?=.)/, "")));
const person = value("Name <email>", (given) => {
    const [, name, email] = /^([^<>\n]*[^<>\s]) *<([^<>\s]+)>$/.exec(given) ?? [];
    return name && email ? { name, email } : given === "" ? undefined : null;
});
const toggle = {
    shape: "switch",
    expects: "true or false",
    parse: (given) => (/^(true|false)$/i.test(given) ? /^t/i.test(given) : null),
};
const list = {
    shape: "list",
    expects: "one item a line, with no dash before it",
    parse: (given) => (/^\s*- /m.test(given) ? null : given.split(/[\r\n]+/).flatMap((line) => line.trim() || [])),
};
/** An input of the Action alone. */
const input = (kind, fallback, description) => ({
    kind,
    default: fallback,
    description,
});
/** An input that is also a flag. */
const shared = (kind, fallback, description, flagDefault = fallback) => ({
    ...input(kind, fallback, description),
    flagDefault,
});
const BASELINES = ["none", "report", "allow"];
const OPTIONS = {
    token: input(text, "", "The token that fetches, pushes and comments: the job's own, or a personal one."),
    appId: input(text, "", "A GitHub App's ID or client ID. Its installation token is used instead of token."),
    privateKey: input(text, "", "That App's private key."),
    plan: input(text, "", "The plan's text, for events that bring none."),
    planFile: input(text, "", "The plan's path in the target branch, for events that bring none."),
    planFormat: shared(choice("auto", ..._result_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN_FORMATS */ .Lr), "auto", "The plan's format. auto recognises it from the text."),
    trigger: input(matching("one word", /^\S+$/), "/agent-run", "The word that a comment must start with."),
    permission: input(role, "write", "The commenter's minimum role."),
    overridePermission: input(role, "maintain", "The minimum role for a comment's flags --verify and --baseline."),
    allowBots: input(list, "", "Bot logins that may start a run."),
    repository: input(matching("owner/name", /^[\w.-]+\/[\w.-]+$/), "", "Another repository to change, as owner/name."),
    branch: input(branch, "", "The branch to push to. By default the event decides."),
    base: input(branch, "", "What a new branch and its pull request start from. By default, the event's branch."),
    workingDirectory: input(text, ".", "The folder that the plan's paths and commands start from."),
    verify: shared(text, "auto", "auto, each-step, none, or a command that must pass.", "none"),
    fix: shared(list, "", "Commands such as a formatter. What they do to the plan's files is kept."),
    checks: shared(list, "", "Commands such as a linter, which must pass besides verify."),
    baseline: shared(choice(...BASELINES), "report", "After a failure: none, report what failed before, or allow that.", "none"),
    dryRun: shared(toggle, "false", "Run the plan, show its change, then put everything back."),
    commitMessage: shared(text, "", "The commit's message. By default, the plan's title and description."),
    author: shared(person, "", "The commit's author, as Name <email>."),
    commitMode: shared(choice("single", "per-step"), "single", "single, or per-step: a commit for each step."),
    signCommits: input(toggle, "false", "Make the commits through the API, so that GitHub signs them."),
    commitStatus: input(toggle, "true", "Set the status agent-run/verify on a pushed commit that has passed."),
    draft: input(toggle, "false", "Open a new pull request as a draft."),
    labels: input(list, "", "Labels for a new pull request."),
    timeout: shared(duration, "60m", "The time limit of the whole run."),
    commandTimeout: shared(duration, "15m", "The time limit of a command that sets none."),
    checkpointBudget: shared(wholeNumber(0), "1024", "MiB of ignored files to keep for a rollback, smallest first."),
    protectedPaths: shared(list, ".github/workflows/**\n.github/actions/**\n**/CODEOWNERS", "Globs of paths that the plan may not change.", ""),
    allowedCommands: shared(list, "", "The only programs that the plan may run. By default, any."),
    maxFiles: shared(wholeNumber(0), "5000", "The most files that the change may touch."),
    maxBytes: shared(wholeNumber(0), "52428800", "The most bytes that the changed files may hold."),
    passEnv: input(list, "", "Variables that commands get although they look secret."),
    runAs: input(choice("auto", "current"), "auto", "auto: an unprivileged user when root in a container. Or current."),
    requireContainer: input(choice("auto", "true", "false"), "auto", "Whether to refuse a job that has no container."),
    containerId: input(text, "", "Tells whether the job has a container. Leave it as it is."),
    resultDir: shared(text, "", "The folder for result.json, changes.patch and each command's log."),
    model: shared(matching("anthropic/<id>, openai/<id> or openai-responses/<id>", /^(anthropic|openai|openai-responses)\/\S+$/), "", "The model for steps in prose: anthropic/<id>, openai/<id> or openai-responses/<id>."),
    modelBaseUrl: shared(url, "", "The URL of the model's API, with its version."),
    modelApiKey: input(text, "", "The key for the model's API."),
    maxTurns: shared(wholeNumber(1), "30", "The most answers that the model may give for one task."),
    repairAttempts: shared(wholeNumber(0), "0", "How often the model may try to fix a failed verification."),
};
/** Each option with the name that users type. */
const NAMED_OPTIONS = Object.entries(OPTIONS).map(([key, option]) => ({ ...option, key, name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) }));
/**
 * Reads every option, and refuses all the bad ones at once. `given` has an option's text by its name.
 * Empty text means the default, as when a workflow passes on an input that nobody filled in; only a list can be empty.
 */
function readSettings(from, given) {
    const problems = [];
    const entries = NAMED_OPTIONS.map(({ key, name, kind, ...option }) => {
        const fallback = (from === "flags" ? option.flagDefault : undefined) ?? option.default;
        // A plan's indentation and last line end belong to it.
        const typed = key === "plan" && given(name)?.trim() ? given(name) : given(name)?.trim();
        const parsed = kind.parse(kind.shape === "list" ? (typed ?? fallback) : typed || fallback);
        const shown = from === "flags" ? `--${name}` : `The input ${name}`;
        if (parsed === null)
            problems.push(`${shown} cannot be "${typed}". It must be ${kind.expects}.`);
        return [key, parsed];
    });
    if (problems.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-input", problems.join("\n"));
    return Object.fromEntries(entries);
}
const FLAG_DEFAULTS = readSettings("flags", () => undefined);


/***/ }),

/***/ 9294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ emptyResult),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   N7: () => (/* binding */ reportError),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   hB: () => (/* binding */ NOT_VERIFIED)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

const EXIT_CODES = {
    applied: 0,
    "no-changes": 0,
    "dry-run": 0,
    skipped: 0,
    "rolled-back": 1,
    refused: 2,
    "rollback-incomplete": 3,
};
const PLAN_FORMATS = [
    "native",
    "teddy",
    "opencopilot",
    "diff",
    "apply-patch",
    "search-replace",
    "whole-file",
    "markdown",
];
const NOT_VERIFIED = { status: "skipped", checks: [] };
function emptyResult(status) {
    return { version: 1, status, steps: [], changes: [], verification: NOT_VERIFIED, commits: [], warnings: [] };
}
function reportError(thrown) {
    const { code, message, place } = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .toRunError */ .D7)(thrown);
    return { code, message, ...place };
}


/***/ }),

/***/ 8198:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets),
/* harmony export */   c: () => (/* binding */ SHORTEST_SECRET)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const MASK = "***";
/** A shorter value, such as "postgres", would be found in harmless text. */
const SHORTEST_SECRET = 12;
/** Less of a secret's start tells only what kind it is. */
const SHORTEST_STUB = 8;
/** A regular expression takes no longer text. */
const LONGEST_FORM = 30_000;
const withoutBreaks = (text) => text.replaceAll("\n", "").replaceAll("\r", "");
const isBreak = (text, at) => text[at] === "\n" || text[at] === "\r";
/** What the base64 of any text that holds the secret contains, for each of the three alignments. */
function base64Forms(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2]
        .map((skip) => bytes.toString("base64", skip, bytes.length - ((bytes.length - skip) % 3)))
        .filter((form) => form.length >= 8);
}
/** A secret of several lines, such as a key, is also known by each line that could be no other text. */
function partsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
    return [secret, ...lines.filter((line) => line.length >= SHORTEST_SECRET && !line.startsWith("-----"))];
}
/** The secrets that a run knows of, in the forms that they take in output. Tools wrap lines, so breaks never count. */
class Secrets {
    #forms = new Set();
    #pattern;
    #longest = 0;
    get isEmpty() {
        return this.#pattern === undefined;
    }
    add(value) {
        const secret = value.trim();
        if (!secret)
            return;
        for (const part of partsOf(secret)) {
            const bytesOf = (encoding) => Buffer.from(part, encoding).toString("latin1");
            const escaped = [JSON.stringify(part).slice(1, -1), encodeURIComponent(part.toWellFormed())];
            const forms = [part, ...escaped, bytesOf("utf8"), bytesOf("utf16le").replace(/\0$/, ""), ...base64Forms(part)];
            for (const form of forms)
                this.#forms.add(withoutBreaks(form).slice(0, LONGEST_FORM));
        }
        const longestFirst = [...this.#forms].sort((a, b) => b.length - a.length);
        this.#pattern = new RegExp(longestFirst.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt).join("|"), "g");
        this.#longest = longestFirst[0]?.length ?? 0;
    }
    holds(text) {
        return this.#maskWhole(text) !== text;
    }
    /** Text that we have shortened may have been cut in the middle of a secret, just before an ellipsis. */
    mask(text) {
        if (this.isEmpty)
            return text;
        const pieces = this.#maskWhole(text).split("…");
        const maskEnd = (piece, at) => {
            const from = at < pieces.length - 1 ? this.#unsettledFrom(piece) : piece.length;
            return piece.length - from >= SHORTEST_STUB ? piece.slice(0, from) + MASK : piece;
        };
        return pieces.map(maskEnd).join("…");
    }
    #maskWhole(text) {
        if (!this.#pattern)
            return text;
        let [masked, copied] = ["", 0];
        let [at, passed] = [0, 0];
        /** Moves `at` past this many characters of the text without its breaks. */
        const passTo = (count) => {
            while (passed < count)
                if (!isBreak(text, at++))
                    passed++;
            return at;
        };
        for (const { index, 0: form } of withoutBreaks(text).matchAll(this.#pattern)) {
            masked += text.slice(copied, passTo(index + 1) - 1) + MASK;
            copied = passTo(index + form.length);
        }
        return masked + text.slice(copied);
    }
    /** A copy of plain data with every string in it masked. */
    maskAll(data) {
        if (this.isEmpty)
            return data;
        return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? this.mask(value) : value)));
    }
    /** Returns a function that takes a stream's chunks, and adds to `found` each form of a secret that they hold. */
    finder(found) {
        let overlap = "";
        return (chunk) => {
            const text = overlap + chunk.toString("latin1");
            for (const match of (this.#pattern && withoutBreaks(text).match(this.#pattern)) ?? [])
                found.add(match);
            overlap = text.slice(this.#unsettledFrom(text));
        };
    }
    stream(encoding = "utf8") {
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder(encoding);
        let held = "";
        return {
            write: (chunk) => {
                const text = this.#maskWhole(held + decoder.write(chunk));
                const from = this.#unsettledFrom(text);
                held = text.slice(from);
                return text.slice(0, from);
            },
            end: () => {
                const text = this.#maskWhole(held + decoder.end());
                held = "";
                return text;
            },
        };
    }
    /** Where the longest end of `text` begins that is also the start of a secret. */
    #unsettledFrom(text) {
        const reach = Math.max(0, text.length - 3 * this.#longest);
        const end = withoutBreaks(text.slice(reach));
        let length = 0;
        for (const form of this.#forms) {
            let at = end.indexOf(form.charAt(0), end.length - form.length + 1);
            while (at >= 0 && !form.startsWith(end.slice(at)))
                at = end.indexOf(form.charAt(0), at + 1);
            if (at >= 0)
                length = Math.max(length, end.length - at);
        }
        let from = text.length;
        while (length > 0)
            if (!isBreak(text, --from))
                length--;
        return from;
    }
}


/***/ }),

/***/ 2020:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   it: () => (/* binding */ cutMiddle),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
// Small pieces of wording that messages share.
/** Not `toLocaleString`, whose first call takes longer than a small run's steps. */
const figure = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
function plural(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a, b, c and 4 more" */
function some(names, most = 10) {
    const all = [...names];
    const shown = all.slice(0, most).join(", ");
    return all.length > most ? `${shown} and ${all.length - most} more` : shown;
}
function shorten(text, length) {
    return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}
function firstLine(text, length = 100) {
    return shorten(/\S[^\r\n]*/.exec(text)?.[0].trimEnd() ?? "", length);
}
function lastLines(text, count, length = 4000) {
    return text.trimEnd().slice(-length).toWellFormed().split("\n").slice(-count).join("\n");
}
/** Keeps both ends, so that the result has at most `length` characters. */
function cutMiddle(text, length) {
    if (text.length <= length)
        return text;
    const half = Math.floor(length / 2) - 30;
    const note = `\n[… ${text.length - 2 * half} characters left out …]\n`;
    return (text.slice(0, half) + note + text.slice(-half)).toWellFormed();
}
function editDistance(a, b) {
    let row = Array.from({ length: b.length + 1 }, (_, at) => at);
    for (let i = 1; i <= a.length; i++) {
        const next = [i];
        for (let j = 1; j <= b.length; j++) {
            const swap = (row[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
            next.push(Math.min(swap, (row[j] ?? 0) + 1, (next[j - 1] ?? 0) + 1));
        }
        row = next;
    }
    return row[b.length] ?? 0;
}
/** The remedy for an unknown name: the nearest known one, and all of them unless that one is close. */
function suggest(unknown, known) {
    const typed = unknown.slice(0, 40).toLowerCase();
    const [nearest] = known
        .map((name) => ({ name, distance: editDistance(typed, name.toLowerCase()) }))
        .sort((a, b) => a.distance - b.distance);
    if (nearest && nearest.distance <= 2)
        return `Did you mean "${nearest.name}"?`;
    return `Use one of: ${known.join(", ")}.`;
}
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");


/***/ }),

/***/ 9206:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   H5: () => (/* binding */ RunFiles),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   f6: () => (/* binding */ readPatchStart),
/* harmony export */   hy: () => (/* binding */ prepareResultFolder),
/* harmony export */   mO: () => (/* binding */ PATCH_FILE),
/* harmony export */   vk: () => (/* binding */ keepPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
// result-dir: result.json, changes.patch, and a log for each command.




const RESULT_FILE = "result.json";
const PATCH_FILE = "changes.patch";
const LOG_FILE = /^(step|check|repair)-\d+\.log$/;
/** Makes the folder, and empties it of an earlier run's files. Returns its real path. */
function prepareResultFolder(given) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(given, { recursive: true });
        const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(given);
        const logs = (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "logs")).filter((name) => LOG_FILE.test(name));
        for (const name of [RESULT_FILE, PATCH_FILE, ...logs.map((log) => `logs/${log}`)]) {
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
        }
        node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync(folder, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return folder;
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("invalid-input", `The result-dir ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given)} cannot be written. Name another: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
/** Makes room for a file. In the workspace, a plan may have left a link in its place, or in that of its folder. */
function vacate(file) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(folder, { recursive: true });
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(folder) !== folder) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("invalid-input", `${folder} has become a link, so ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)} was not written.`);
    }
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file, { force: true });
    return file;
}
function writeResult(folder, result) {
    try {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PATCH_FILE)))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(vacate((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, PATCH_FILE)), "");
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(vacate((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RESULT_FILE)), `${JSON.stringify(result, null, 2)}\n`);
    }
    catch (error) {
        result.warnings.push(`The result could not be saved in ${folder}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
/** For a failed plan that was this folder's own patch, and may have been the only copy. */
function keepPlan(folder, text, { warnings }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "plan.patch");
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(vacate(file), text);
        warnings.push(`This run has written ${PATCH_FILE} anew. The one that was its plan is kept as ${file}`);
    }
    catch (error) {
        warnings.push(`The ${PATCH_FILE} that was this run's plan could not be kept: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
/** A run's logs and patch. If their folder is in the workspace, they wait outside it until the run has ended. */
class RunFiles {
    folder;
    #current;
    constructor(folder, root, waitingRoom) {
        this.folder = folder;
        this.#current = (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, folder) ? waitingRoom : folder;
    }
    get patch() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#current, PATCH_FILE);
    }
    /** Returns a function that adds to the log of this name. A full disk loses the log, not the run. */
    log(name) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#current, "logs", `${name}.log`);
        const append = (text) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync(file, text));
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true }));
        append("");
        return append;
    }
    deliver() {
        if (this.#current === this.folder)
            return;
        const logs = (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#current, "logs"));
        for (const name of [PATCH_FILE, ...logs.map((log) => `logs/${log}`)]) {
            if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#current, name))) {
                node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#current, name), vacate((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, name)));
            }
        }
    }
}
/** The start of a patch: as much as anybody reads in a comment or on a terminal. */
function readPatchStart(file) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => Buffer.concat([...(0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, 256 * 1024)]).toString()) ?? "";
}


/***/ }),

/***/ 3014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ rollBack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/workspace/change/patch.ts
var patch = __webpack_require__(5788);
// EXTERNAL MODULE: ./src/workspace/change/snapshot.ts + 1 modules
var change_snapshot = __webpack_require__(7625);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(7057);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(9206);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
;// CONCATENATED MODULE: ./src/workspace/git/refs.ts



/** Every ref and stash entry, as "name commit". Empty if a plan has broken git. */
async function listRefs({ git, commonDir }) {
    const refs = await git.lookUp(["for-each-ref", "--format=%(refname:short) %(objectname)", "refs/heads", "refs/tags"]);
    const stashes = (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(commonDir, "logs/refs/stash"), "latin1")) ?? "";
    return [
        ...(refs?.split("\n") ?? []),
        ...[...stashes.matchAll(/^\w+ (\w+)/gm)].map(([, sha]) => `stash ${sha}`),
    ].filter(Boolean);
}

;// CONCATENATED MODULE: ./src/engine/rollback/losses.ts
// Somebody may have been at work beside the plan. What a rollback discards and no patch can hold is at least named.



/** Ignored files and those of nested repositories, changed or new. */
function outsideThePatch(tracker, { differences, files, oversized }) {
    const { scope, tracked } = tracker.checkpoint;
    const listed = new Set([...files, ...oversized].map(({ path }) => path));
    const artifactOf = tracker.artifacts();
    const written = differences
        .flatMap(({ path, was, now }) => ((0,compare/* isLeaf */.xe)(now) && now.mtimeMs !== was?.mtimeMs ? path : []))
        .filter((path) => !listed.has(path) && !scope.isGits(path) && !artifactOf(path) && !tracked.has(path));
    return (0,compare/* outermostNew */.H4)(written, differences, [...files, ...oversized]);
}
/** To be called before the rollback. Returns what to call after it. */
async function watchLosses(tracker, snapshot, warn) {
    const { checkpoint } = tracker;
    const mayDropRefs = snapshot.differences.some(({ path }) => /\/(refs|reftable|packed-refs)\b/.test(path));
    const refs = mayDropRefs ? await listRefs(checkpoint.repo) : [];
    const unsaved = outsideThePatch(tracker, snapshot);
    return async () => {
        const kept = new Set(refs.length > 0 ? await listRefs(checkpoint.repo) : []);
        const dropped = refs.filter((ref) => !kept.has(ref)).map((ref) => ref.replace(/ (\w{12})\w+$/, " at $1"));
        if (dropped.length > 0) {
            warn(`The rollback discarded these, and git branch or git stash apply can bring them back: ${(0,core_text/* some */.zN)(dropped)}.`);
        }
        if (unsaved.length > 0) {
            warn(`These ignored or nested files had been written too, and no patch has that: ${(0,core_text/* some */.zN)(unsaved, 5)}.`);
        }
    };
}

;// CONCATENATED MODULE: ./src/engine/rollback/rollback.ts










/** A filter that hangs must not hold the rollback up for good. */
const RECORD_TIME_MS = 120_000;
/** Nothing that goes wrong with the record of a change keeps it from being rolled back. */
async function ifItWorks({ warn }, work) {
    try {
        return await work();
    }
    catch (error) {
        warn(`No patch of the discarded change could be made: ${(0,core_text/* lastLines */.w$)((0,errors/* messageOf */.bD)(error), 1, 300)}`);
        return undefined;
    }
}
/** The patch is written first, so that a kill cannot lose it. But on a full disk, the workspace needs the room more. */
async function restoreWithPatch(options, snapshot) {
    const { tracker, secrets, files, exclusive, onlyInGit = [], warn } = options;
    const { checkpoint } = tracker;
    const shown = new Set(snapshot?.files.map(({ path }) => path));
    const change = snapshot && {
        ...snapshot,
        files: [...snapshot.files, ...onlyInGit.filter(({ path }) => !shown.has(path))],
    };
    const isWanted = !exclusive && !!change?.files.length;
    const save = async () => {
        const file = files?.patch ?? (isWanted ? (0,patch/* nextSavedPatch */.NL)(checkpoint) : undefined);
        if (file && change)
            (await (0,patch/* savePatch */.aZ)(checkpoint, change, file, secrets)).forEach(warn);
        return file;
    };
    let file = await ifItWorks(options, save);
    let left = await checkpoint.rollBack(snapshot?.differences);
    if (left.some((path) => checkpoint.manifest.get(path)?.content !== undefined)) {
        // A fresh walk also finds the objects that were stored for the patch.
        if (file)
            (0,external_node_fs_.rmSync)(file, { force: true });
        left = await checkpoint.rollBack();
        file = await ifItWorks(options, save);
    }
    if (file && isWanted) {
        const patch = files ? (0,external_node_path_.join)(files.folder, result_folder/* PATCH_FILE */.mO) : file;
        warn(`The change that was discarded is saved, for git apply, in ${patch}`);
        options.emit?.({ type: "discarded", patch });
    }
    return left;
}
function whatIsNotBack({ record: { id }, needsRecovery }, left) {
    const remedy = needsRecovery
        ? `The checkpoint is kept as ${(0,stash/* refOf */.H8)(id)}. If something stood in the way, remove that and run "agent-run ` +
            `recover ${id}". An ignored file past checkpoint-budget, or a file of another worktree, was never kept.`
        : "The checkpoint was deleted with the git folder. Clone the repository again.";
    // A folder that is not back speaks for all that is in it.
    const all = new Set(left);
    const outermost = left.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
    return `These are not as they were: ${(0,core_text/* some */.zN)(outermost, 20)}. ${remedy}`;
}
/** Puts everything back, and never throws. `cause` is the error that has led here. */
async function rollBack(options, cause) {
    const { tracker, exclusive, warn } = options;
    tracker.checkpoint.reopen();
    const snapshot = await ifItWorks(options, () => (0,change_snapshot/* takeSnapshot */.W)(tracker, AbortSignal.timeout(RECORD_TIME_MS), patch/* LARGEST_IN_PATCH */.Cd));
    const changes = snapshot ? [...snapshot.files, ...snapshot.oversized].map(objects/* describeChange */.uQ) : [];
    const unnamed = (error) => void warn(`What the rollback discards beyond the patch could not be told: ${(0,errors/* messageOf */.bD)(error)}`);
    const nameLosses = !exclusive && snapshot ? await watchLosses(tracker, snapshot, warn).catch(unnamed) : undefined;
    const left = await restoreWithPatch(options, snapshot).catch((error) => [`the workspace (${(0,errors/* messageOf */.bD)(error)})`]);
    await nameLosses?.().catch(unnamed);
    if (left.length === 0)
        return { changes, isSettled: true };
    const message = `${cause?.message ?? ""}\n${whatIsNotBack(tracker.checkpoint.runDir, left)}`.trim();
    return {
        changes,
        isSettled: false,
        status: "rollback-incomplete",
        error: { code: "checkpoint-failed", ...cause, message },
    };
}


/***/ }),

/***/ 4674:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readablePatch)
/* harmony export */ });
/** A patch without the lines that only git can read. */
function readablePatch(patch) {
    return patch
        .split(/^(?=diff --git )/m)
        .map((file) => file.replace(/^index .*\n/m, "").replace(/^GIT binary patch\n[\s\S]*/m, "(a binary file)\n"))
        .join("");
}


/***/ }),

/***/ 7496:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Is: () => (/* binding */ harmless),
/* harmony export */   aq: () => (/* binding */ paintDiff),
/* harmony export */   j6: () => (/* binding */ unpainted),
/* harmony export */   l6: () => (/* binding */ stepLine)
/* harmony export */ });
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8571);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5594);
// A result as text for a terminal.



const unpainted = (_, text) => text;
const MAX_LISTED = 50;
const MARKS = {
    passed: ["green", "✓"],
    failed: ["red", "✗"],
    "allowed-failure": ["yellow", "!"],
    skipped: ["dim", "-"],
};
const CHANGE_STYLES = { added: "green", modified: "yellow", deleted: "red" };
/** A file's name or a plan's title must not steer the terminal. */
const harmless = (text) => text.replace(/\r\n/g, "\n").replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
const indented = (text) => text.replace(/^(?=.)/gm, "  ");
function stepLine(step, number, paint) {
    const [style, mark] = MARKS[step.status];
    const note = step.status === "allowed-failure" ? `, failed with ${step.error?.code}, which is allowed` : "";
    const time = paint("dim", `(${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(step.durationMs)}${note})`);
    return `${paint(style, mark)} ${number}. ${harmless((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .stepName */ .u)(step))} ${time}`;
}
function checkLine({ status, command, cwd, durationMs }, paint) {
    const [style, mark] = MARKS[status];
    const where = cwd === "." ? "" : `in ${harmless(cwd)}, `;
    return `${paint(style, mark)} ${harmless((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(command))} ${paint("dim", `(${where}${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(durationMs)})`)}`;
}
function modelLines(name, report) {
    return [`${name}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .usageOf */ .Fs)(report)}`, indented(harmless(report.summary))].filter(Boolean);
}
function paintDiff(diff, paint) {
    const styleOf = (line) => /^(diff|index|---|\+\+\+) /.test(line)
        ? "bold"
        : { "+": "green", "-": "red", "@": "cyan" }[line.charAt(0)];
    const painted = (line, style = styleOf(line)) => (style ? paint(style, line) : line);
    return harmless(diff)
        .split("\n")
        .map((line) => painted(line))
        .join("\n");
}
function resultText(result, paint, outcome = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .sG)(result)) {
    const { status, error, changes, commits, verification, warnings, steps, repairs = [] } = result;
    const verdict = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(verification);
    const errors = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .errorsOf */ .Bp)(result);
    const listed = error ? [] : changes;
    return [
        ...steps.flatMap(({ model }, at) => (model ? modelLines(`The model in step ${at + 1}`, model) : [])),
        ...repairs.flatMap((repair, at) => modelLines(`Repair ${at + 1} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(repair.files) || "no file"}`, repair)),
        ...verification.checks.slice(0, MAX_LISTED).map((check) => checkLine(check, paint)),
        ...(verdict ? [`Tests: ${verdict}`] : []),
        ...(verification.tests?.failures ?? [])
            .slice(0, MAX_LISTED)
            .map(({ name, known }) => `  ${paint(known ? "yellow" : "red", "✗")} ${harmless(name)}${known ? " (known)" : ""}`),
        ...warnings.map((warning) => `${paint("yellow", "warning:")} ${harmless(warning)}`),
        ...errors
            .slice(0, MAX_LISTED)
            .flatMap((each) => [paint("red", `error: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .errorHeading */ .PJ)(each)}`), indented(harmless(each.message))]),
        ...(errors.length > MAX_LISTED ? [`and ${errors.length - MAX_LISTED} more errors`] : []),
        paint("bold", paint(error ? "red" : status === "applied" ? "green" : "cyan", `${outcome}.`)),
        ...listed
            .slice(0, MAX_LISTED)
            .map(({ kind, path }) => `  ${paint(CHANGE_STYLES[kind], _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANGE_LETTERS */ .f6[kind])} ${harmless(path)}`),
        ...(listed.length > MAX_LISTED ? [`  and ${listed.length - MAX_LISTED} more`] : []),
        ...commits
            .slice(-MAX_LISTED)
            .map(({ sha, subject }) => `  ${paint("yellow", sha.slice(0, 7))} ${harmless(subject)}`),
        "",
    ].join("\n");
}


/***/ }),

/***/ 5594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ errorsOf),
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   PJ: () => (/* binding */ errorHeading),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   f6: () => (/* binding */ CHANGE_LETTERS),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   u: () => (/* binding */ stepName)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

const CHANGE_LETTERS = { added: "A", modified: "M", deleted: "D" };
function stepName({ title, action, target }) {
    return title ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(title) : `${action} ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(target)}`.trim();
}
/** "no-match in step 2, line 7" */
function errorHeading({ code, step, line }) {
    const place = [step && `step ${step}`, line && `line ${line}`].filter(Boolean).join(", ");
    return place ? `${code} ${step ? "in" : "at"} ${place}` : code;
}
/** The run's error, then those of later steps that would fail too. */
function errorsOf({ error, steps }) {
    if (!error)
        return [];
    const later = steps.slice(error.step ?? steps.length).filter(({ status }) => status !== "allowed-failure");
    return [error, ...later.flatMap((step) => step.error ?? [])];
}
/** What failed, and whether the plan is the cause, as far as that is known. */
function failureOf({ error, verification: { status, baseline, checks, tests, nothingNew } }) {
    if (error?.code !== "verification-failed" || status !== "failed")
        return error?.step ? `step ${error.step} failed` : "the run failed";
    const failing = checks.filter((check) => check.status === "failed");
    const fresh = tests?.failures.filter(({ known }) => !known).length;
    if (nothingNew)
        return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests?.failed ?? 0, "test")} failed, as before this plan`;
    if (!baseline)
        return tests?.failed ? `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests.failed, "test")} failed` : "a check failed";
    if (failing.some(({ known }) => known === false)) {
        return `this plan makes ${fresh ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fresh, "test") : "a check"} fail`;
    }
    return failing.every(({ known }) => known) ? "a check failed, as before this plan" : "a check failed";
}
function outcomeOf(result) {
    const { status, changes, commits } = result;
    const files = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(changes.length, "file");
    switch (status) {
        case "applied":
            if (changes.length + commits.length === 0)
                return "Applied: nothing that a commit would hold has changed";
            return `Applied: ${files} changed${commits.length > 0 ? `, in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits.length, "commit")}` : ""}`;
        case "no-changes":
            return "No changes: the plan ran, and changed nothing";
        case "dry-run":
            return `Dry run: the plan passed and would change ${files}. Everything was put back`;
        case "skipped":
            return "Skipped: this event asks for no plan";
        case "rolled-back":
            return `Rolled back: ${failureOf(result)}. Everything is as it was`;
        case "refused":
            return "Refused: no step was run";
        case "rollback-incomplete":
            return "Rollback incomplete: not everything is sure to be as it was";
    }
}
/** Undefined if there is nothing to say of tests. */
function verdictOf({ status, tests, coverage, untested }) {
    if (status === "skipped" || (status === "failed" && !tests))
        return undefined;
    if (untested)
        return "unverified: the checks ran, but not on the files that the run ended with";
    if (status === "unverified")
        return "unverified: no test was found, so nothing shows that the change works";
    const counts = tests && `${tests.passed} passed, ${tests.failed} failed${tests.skipped ? `, ${tests.skipped} skipped` : ""}`;
    return [
        counts ?? status,
        counts && status === "failed" && !tests?.failed && "but a check failed",
        status === "known-failures" && "each failure was there before this plan",
        coverage && `${coverage.lines}% of lines covered`,
    ]
        .filter(Boolean)
        .join("; ");
}
function usageOf({ calls, tokens }) {
    return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(calls.length, "tool call")}, ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tokens.input, "token")} in and ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(tokens.output)} out`;
}


/***/ }),

/***/ 8696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ xmlIn),
/* harmony export */   Hy: () => (/* binding */ upwards),
/* harmony export */   V2: () => (/* binding */ pinnedVersion),
/* harmony export */   iE: () => (/* binding */ wrapper),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// What a type of project is, and all that it can reach. Paths are from the repository's root, which is ".".

const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
/** The folder itself, then each one above it. */
function upwards(folder) {
    return folder === "." ? [folder] : [folder, ...upwards(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))];
}
function holds(tree, folder, ...names) {
    return tree.names(folder).some((name) => names.includes(name));
}
/** A file's text, without what is commented out. */
const xmlIn = (tree, file) => tree.text(file)?.replace(/<!--.*?-->/gs, "") ?? "";
/** A wrapper script in or above a folder, as a command from there. */
function wrapper(tree, folder, name) {
    const home = upwards(folder).find((each) => holds(tree, each, name));
    return home && `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${home}`) || "."}/${name}`;
}
/** The text of the nearest file of this name, in or above a folder. */
function nearest(tree, folder, name) {
    const home = upwards(folder).find((each) => holds(tree, each, name));
    return (home && tree.text(within(home, name))) ?? "";
}
/** The version that the first of these files starts with, or else the tool's line in asdf's or mise's file. */
function pinnedVersion(tree, folder, files, tool) {
    const own = files.map((name) => /^\s*v?(\d[\d.]*)/.exec(nearest(tree, folder, name)));
    const line = new RegExp(`^(?:${tool.source}) *=? *["']?(\\d[\\d.]*)`, "m");
    const shared = [".tool-versions", "mise.toml", ".mise.toml"].map((name) => line.exec(nearest(tree, folder, name)));
    return [...own, ...shared].find(Boolean)?.[1]?.split(".").map(Number) ?? [];
}


/***/ }),

/***/ 9652:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ym: () => (/* binding */ ARTIFACTS),
  V4: () => (/* binding */ MANIFESTS),
  Av: () => (/* binding */ PROJECT_TYPES),
  j$: () => (/* binding */ isInstalled),
  OK: () => (/* binding */ staleCachesOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/verify/project.ts
var verify_project = __webpack_require__(8696);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/verify/projects/dotnet.ts



const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
const SUPPORTED = { oldest: 8, newest: 10 };
const ENV = { DOTNET_NOLOGO: "1", DOTNET_CLI_UI_LANGUAGE: "en", MSBUILDTERMINALLOGGER: "off" };
const filesIn = (tree, folder, pattern) => tree.names(folder).flatMap((file) => (pattern.test(file) ? { folder, file } : []));
const solutionsIn = (tree, folder) => filesIn(tree, folder, /\.slnx?$/);
const pathOf = ({ folder, file = "" }) => (0,verify_project/* within */.ux)(folder, file);
/** The project files that a solution lists, or a project's own. */
function projectFilesOf(tree, project) {
    if (PROJECT_FILE.test(pathOf(project)))
        return [pathOf(project)];
    const listed = (0,verify_project/* xmlIn */.FY)(tree, pathOf(project)).match(/(?<=["'])[^"'\n]+\.(cs|fs|vb)proj(?=["'])/g) ?? [];
    return listed.map((path) => (0,verify_project/* within */.ux)(project.folder, path.replaceAll("\\", "/")));
}
const dotnet = {
    name: ".NET",
    // An SDK's image has only the runtime of its own version.
    toolchain(project, tree) {
        const pinned = /"sdk"\s*:\s*\{[^}]*"version"\s*:\s*"(\d+)/.exec((0,verify_project/* nearest */.pA)(tree, project.folder, "global.json"))?.[1];
        const texts = projectFilesOf(tree, project).flatMap((file) => [
            (0,verify_project/* xmlIn */.FY)(tree, file),
            (0,verify_project/* nearest */.pA)(tree, external_node_path_.posix.dirname(file), "Directory.Build.props"),
        ]);
        const targets = texts.join().match(/(?<=<TargetFrameworks?>[^<]*\bnet)\d+(?=\.\d)/g) ?? [SUPPORTED.newest];
        return { image: `mcr.microsoft.com/dotnet/sdk:${pinned ?? Math.max(SUPPORTED.oldest, ...targets.map(Number))}.0` };
    },
    // Without its own rules, a project would be held to Microsoft's.
    gates: ({ folder, file = "" }, tree) => ({
        fix: (0,verify_project/* nearest */.pA)(tree, folder, ".editorconfig") ? [(0,invocation/* showCommand */.TB)(["dotnet", "format", file])] : [],
        checks: [],
    }),
    sources: /\.(cs|fs|vb)$/,
    artifacts: [
        { names: ["bin", "obj"], beside: PROJECT_FILE, isCommonName: true },
        { names: ["TestResults"], beside: /\.((cs|fs|vb)proj|slnx?)$/ },
    ],
    folderVariables: ["DOTNET_CLI_HOME"],
    find(folder, tree) {
        const projects = filesIn(tree, folder, PROJECT_FILE);
        if (projects.length === 0)
            return solutionsIn(tree, folder).slice(0, 1);
        // A library's tests are in another project, which only the solution knows of.
        const solutions = (0,verify_project/* upwards */.Hy)(folder).flatMap((each) => solutionsIn(tree, each));
        return projects.map((project) => solutions.find((solution) => projectFilesOf(tree, solution).includes(pathOf(project))) ?? project);
    },
    *checks({ folder, file = "" }, context) {
        // That takes a later runtime only where the project's own is missing.
        const env = { ...ENV, DOTNET_ROLL_FORWARD: context.env.DOTNET_ROLL_FORWARD ?? "Major" };
        yield { phase: "install", command: ["dotnet", "restore", file], env };
        yield { phase: "build", command: ["dotnet", "build", file, "--no-restore"], env };
        // Microsoft.Testing.Platform hands an option that it does not know on to the tests, which then run nothing.
        const isPlatform = /"runner"\s*:\s*"Microsoft\.Testing\.Platform"/i.test((0,verify_project/* nearest */.pA)(context, folder, "global.json"));
        const words = isPlatform
            ? [PROJECT_FILE.test(file) ? "--project" : "--solution", file, "--no-build"]
            : [file, "--no-build", "--logger", "trx"];
        yield { phase: "test", command: ["dotnet", "test", ...words], env, alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/go.ts

/** Earlier images have too old a git. */
const OLDEST = 20;
/** The modules of a go.work use each other as they are, so a change to one can break the others. */
function modulesWith(folder, tree) {
    const root = (0,verify_project/* upwards */.Hy)(folder).find((each) => (0,verify_project/* holds */.v9)(tree, each, "go.work"));
    const text = (root && tree.text((0,verify_project/* within */.ux)(root, "go.work"))) ?? "";
    const used = [...text.matchAll(/^\s*(?:use\s+)?"?([\w./-]+?)\/?"?\s*(?:\/\/.*)?$/gm)];
    const modules = used.map(([, path = ""]) => (0,verify_project/* within */.ux)(root ?? ".", path));
    const isInside = (each) => !each.startsWith("..") && (0,verify_project/* holds */.v9)(tree, each, "go.mod");
    return modules.includes(folder) ? modules.filter(isInside) : [folder];
}
const go = {
    name: "Go",
    toolchain({ folder }, tree) {
        const text = tree.text((0,verify_project/* within */.ux)(folder, "go.mod")) ?? "";
        const minor = (/^toolchain go1\.(\d+)/m.exec(text) ?? /^go 1\.(\d+)/m.exec(text))?.[1];
        return { image: `golang:1${minor ? `.${Math.max(OLDEST, Number(minor))}` : ""}-bookworm` };
    },
    gates: () => ({ fix: ["go fmt ./..."], checks: ["go vet ./..."] }),
    sources: /\.go$/,
    folderVariables: ["GOCACHE"],
    find: (folder, tree) => (0,verify_project/* holds */.v9)(tree, folder, "go.mod") ? modulesWith(folder, tree).map((each) => ({ folder: each })) : [],
    *checks({ folder }, tree) {
        if (!(0,verify_project/* holds */.v9)(tree, folder, "vendor"))
            yield { phase: "install", command: ["go", "mod", "download"] };
        yield { phase: "build", command: ["go", "build", "-o", "/dev/null", "./..."] };
        yield { phase: "test", command: ["go", "test", "-v", "./..."], alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/java.ts
/** Those with long-term support, which have images. */
const VERSIONS = [8, 11, 17, 21, 25];
const DEFAULT = 21;
const JAVA_SOURCES = /\.(java|kt|scala|groovy)$/;
/** The first that can build for the version which a build file names. */
function javaFor(named) {
    const wanted = Number(named?.replace(/^1[._]/, "") ?? DEFAULT);
    return VERSIONS.find((version) => version >= wanted) ?? wanted;
}

;// CONCATENATED MODULE: ./src/verify/projects/gradle.ts


const BUILDS = ["build.gradle", "build.gradle.kts"];
const SETTINGS = ["settings.gradle", "settings.gradle.kts"];
const gradle = {
    name: "Gradle",
    toolchain({ folder }, tree) {
        const text = BUILDS.map((name) => tree.text((0,verify_project/* within */.ux)(folder, name))).join();
        const java = javaFor(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)/.exec(text)?.[1]);
        return { image: `gradle:${java > 21 ? 9 : 8}-jdk${java}` };
    },
    sources: JAVA_SOURCES,
    manifests: BUILDS,
    artifacts: [{ names: [".gradle"], beside: /\.gradle(\.kts)?$/ }],
    homeVariables: (home) => ({ GRADLE_USER_HOME: `${home}/.gradle` }),
    find(folder, tree) {
        if (!(0,verify_project/* holds */.v9)(tree, folder, ...BUILDS, ...SETTINGS))
            return [];
        return [{ folder: (0,verify_project/* upwards */.Hy)(folder).find((each) => (0,verify_project/* holds */.v9)(tree, each, ...SETTINGS)) ?? folder }];
    },
    *checks({ folder }, tree) {
        // A test task that is up to date writes no report, and would look like one that found no test.
        const command = [
            (0,verify_project/* wrapper */.iE)(tree, folder, "gradlew") ?? "gradle",
            "build",
            "--rerun-tasks",
            "--continue",
            "--no-daemon",
            "--console=plain",
        ];
        yield { phase: "test", command, downloads: true, alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/maven.ts



const maven = {
    name: "Maven",
    toolchain({ folder }, tree) {
        const named = /<(?:maven\.compiler\.(?:release|source)|java\.version|release)>([\d.]+)</.exec((0,verify_project/* xmlIn */.FY)(tree, (0,verify_project/* within */.ux)(folder, "pom.xml")));
        return { image: `maven:3-eclipse-temurin-${javaFor(named?.[1])}` };
    },
    sources: JAVA_SOURCES,
    manifests: ["pom.xml"],
    artifacts: [{ names: ["target"], beside: /^pom\.xml$/, isCommonName: true }],
    // Java asks the account for its home, and images point MAVEN_CONFIG at root's.
    homeVariables: (home, { MAVEN_OPTS = "" }) => ({
        MAVEN_OPTS: `-Duser.home=${home} ${MAVEN_OPTS}`.trim(),
        MAVEN_CONFIG: undefined,
    }),
    find(folder, tree) {
        if (!(0,verify_project/* holds */.v9)(tree, folder, "pom.xml"))
            return [];
        // A module is built from the project that lists it, where its siblings can be found. A profile may be off.
        const lists = (parent, module) => (0,verify_project/* xmlIn */.FY)(tree, (0,verify_project/* within */.ux)(parent, "pom.xml"))
            .replace(/<profiles>.*<\/profiles>/s, "")
            .includes(`<module>${external_node_path_.posix.relative(`/${parent}`, `/${module}`)}</module>`);
        return [{ folder: (0,verify_project/* upwards */.Hy)(folder).reduce((module, parent) => (lists(parent, module) ? parent : module)) }];
    },
    *checks({ folder }, tree) {
        const command = [(0,verify_project/* wrapper */.iE)(tree, folder, "mvnw") ?? "mvn", "--batch-mode", "test"];
        yield { phase: "test", command, downloads: true, alwaysCounts: true };
    },
};

// EXTERNAL MODULE: ./src/verify/projects/node-workspace.ts
var node_workspace = __webpack_require__(3626);
;// CONCATENATED MODULE: ./src/verify/projects/node.ts


const PLACEHOLDER = /no test specified/;
const NPM_LOCKS = ["package-lock.json", "npm-shrinkwrap.json"];
const LOADING_KEYS = /^(type|sideEffects|main|module|browser|types|typings)$/;
const FORMAT_SCRIPT = /^(format|fmt|prettier)(:(fix|write))?$/;
const CHECK_SCRIPT = /^(lint|type-?check|check[-:]types|(format|fmt|prettier)[-:]check|check[-:](format|fmt))$/;
/** Earlier images have too old a git. */
const MAJORS = { oldest: 16, latest: 24 };
/** From the oldest on. */
const LTS_NAMES = ["gallium", "hydrogen", "iron", "jod", "krypton"];
/** A lockfile is held to, as in CI: a plan that changes the dependencies must update it too. */
function installCommand(tree, folder) {
    const named = /^(pnpm|yarn|bun)@/.exec(String((0,node_workspace/* packageIn */.sr)(tree, folder)?.packageManager))?.[1];
    const hasOtherLock = named !== "bun" && (0,verify_project/* holds */.v9)(tree, folder, "pnpm-lock.yaml", "yarn.lock", ...NPM_LOCKS);
    if ((0,verify_project/* holds */.v9)(tree, folder, "bun.lock", "bun.lockb") && !hasOtherLock)
        return ["bun", "install", "--frozen-lockfile"];
    if ((0,verify_project/* holds */.v9)(tree, folder, "pnpm-lock.yaml"))
        return ["pnpm", "install", "--frozen-lockfile"];
    if ((0,verify_project/* holds */.v9)(tree, folder, "yarn.lock")) {
        const isModern = tree.text((0,verify_project/* within */.ux)(folder, "yarn.lock"))?.includes("__metadata:");
        return ["yarn", "install", isModern ? "--immutable" : "--frozen-lockfile"];
    }
    if ((0,verify_project/* holds */.v9)(tree, folder, ...NPM_LOCKS))
        return ["npm", "ci", "--no-audit", "--no-fund"];
    const manager = (0,verify_project/* holds */.v9)(tree, folder, "pnpm-workspace.yaml") ? "pnpm" : named;
    return manager ? [manager, "install"] : ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"];
}
function needsInstall(context, folder, members, manager) {
    if (manager !== "npm")
        return true;
    const manifests = [folder, ...members].map((each) => (0,verify_project/* within */.ux)(each, "package.json"));
    const sources = [...manifests, ...NPM_LOCKS.map((name) => (0,verify_project/* within */.ux)(folder, name))];
    // npm ci starts by deleting node_modules, which on a person's machine is a loss if that is up to date.
    const installedAt = context.writtenAt((0,verify_project/* within */.ux)(folder, "node_modules/.package-lock.json"));
    if (installedAt > 0) {
        return sources.some((file) => context.changed.includes(file) || context.writtenAt(file) >= installedAt);
    }
    const root = (0,node_workspace/* packageIn */.sr)(context, folder) ?? {};
    return root.isBroken || members.length > 0 || (0,node_workspace/* dependenciesOf */.hk)(root).length > 0;
}
/** The pinned one, else the latest with long-term support that `engines` allows. */
function majorOf(tree, folder) {
    const { engines, volta } = (0,node_workspace/* packageIn */.sr)(tree, folder) ?? {};
    const [pinned = Number.parseInt(volta?.node ?? "", 10)] = (0,verify_project/* pinnedVersion */.V2)(tree, folder, [".nvmrc", ".node-version"], /node(?:js)?/);
    const named = LTS_NAMES.indexOf(/^lts\/(\w+)/i.exec((0,verify_project/* nearest */.pA)(tree, folder, ".nvmrc"))?.[1]?.toLowerCase() ?? "");
    if (pinned || named >= 0)
        return Math.max(pinned || MAJORS.oldest + 2 * named, MAJORS.oldest);
    const range = String(engines?.node ?? "")
        .split("||")
        .at(-1) ?? "";
    const first = Number(/\d+/.exec(range)?.[0] ?? MAJORS.latest);
    const [, orEqual, bound, finer] = /<(=?) *(\d+)(\.0*[1-9])?/.exec(range) ?? [];
    const most = bound
        ? Number(bound) - Number(!orEqual && !finer)
        : range.includes(">")
            ? Math.max(first, MAJORS.latest)
            : first;
    return Math.max(most > first ? most - (most % 2) : most, MAJORS.oldest);
}
const node = {
    name: "Node.js",
    // Bun's own image has no git.
    toolchain: ({ folder }, tree) => ({
        image: `node:${majorOf(tree, folder)}-bookworm`,
        setup: installCommand(tree, folder)[0] === "bun" ? "npm install --global bun" : undefined,
    }),
    gates({ folder }, tree) {
        const scripts = Object.entries((0,node_workspace/* packageIn */.sr)(tree, folder)?.scripts ?? {});
        const [manager] = installCommand(tree, folder);
        const named = (pattern) => scripts.filter(([name]) => pattern.test(name));
        const onlyLooks = ([, script]) => /--check|--list-different|\bprettier -[cl]\b/.test(script);
        const commands = (some) => some.map(([name]) => `${manager} run ${name}`);
        const [formats] = named(FORMAT_SCRIPT).filter((script) => !onlyLooks(script));
        return {
            fix: commands(formats ? [formats] : []),
            checks: commands([...named(CHECK_SCRIPT), ...named(FORMAT_SCRIPT).filter(onlyLooks)]),
        };
    },
    sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
    packages: "nodejs npm",
    folderVariables: ["NPM_CONFIG_CACHE", "npm_config_cache", "YARN_CACHE_FOLDER", "BUN_INSTALL_CACHE_DIR", "PNPM_HOME"],
    manifests: ["package.json"],
    artifacts: [{ names: ["node_modules", ".pnpm-store"], beside: /^package\.json$/ }],
    installFolders: ["node_modules", ".yarn"],
    homeVariables: (home) => ({ NPM_CONFIG_PREFIX: `${home}/.local`, npm_config_prefix: undefined }),
    async find(folder, tree) {
        const found = (0,verify_project/* holds */.v9)(tree, folder, "package.json") ? (0,node_workspace/* packageIn */.sr)(tree, folder) : undefined;
        // A package.json that only says how to load the modules beside it makes no project.
        if (!found || Object.keys(found).every((key) => LOADING_KEYS.test(key)))
            return [];
        for (const root of (0,verify_project/* upwards */.Hy)(folder).slice(1)) {
            if ((await (0,node_workspace/* membersOf */.lS)(tree, root)).includes(folder))
                return [{ folder: root }];
        }
        return [{ folder }];
    },
    async *checks({ folder }, tree) {
        const members = await (0,node_workspace/* membersOf */.lS)(tree, folder);
        const command = installCommand(tree, folder);
        const [manager = "npm"] = command;
        if (needsInstall(tree, folder, members, manager))
            yield { phase: "install", command };
        // The root's script speaks for all its members, since a change to one can break another.
        const where = (script) => {
            const has = (each) => !PLACEHOLDER.test((0,node_workspace/* packageIn */.sr)(tree, each)?.scripts?.[script] || "no test specified");
            return has(folder) ? [folder] : members.filter(has);
        };
        for (const each of where("build"))
            yield { phase: "build", command: [manager, "run", "build"], folder: each };
        const test = manager === "bun" ? ["bun", "run", "test"] : [manager, "test"]; // `bun test` is Bun's own runner.
        for (const each of where("test"))
            yield { phase: "test", command: test, folder: each };
    },
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/verify/projects/python-needs.ts
// What a Python project declares that it needs.

const TEST_GROUPS = ["test", "tests", "testing", "dev"];
const REQUIREMENTS = /^(requirements([-_](dev|tests?))?|(dev|tests?)[-_]requirements)\.txt$/;
const normalName = (name = "") => name.toLowerCase().replace(/[-_.]+/g, "-");
function staticNeeds({ project, "dependency-groups": groups }) {
    const seen = new Set();
    const once = (key, needs) => (seen.has(key) ? [] : seen.add(key) && needs());
    // An extra may name the project itself, to take in another extra. That must not be fetched.
    const requirement = (text) => {
        const [, name, extras = ""] = /^([\w.-]+)\s*(?:\[(.*?)\])?/.exec(text) ?? [];
        return normalName(name) === normalName(project?.name)
            ? extras.split(",").flatMap((each) => extra(each.trim()))
            : [text];
    };
    const extra = (name) => once(`extra ${name}`, () => (project?.["optional-dependencies"]?.[name] ?? []).flatMap(requirement));
    const group = (name) => once(`group ${name}`, () => (groups?.[name] ?? []).flatMap((item) => typeof item === "string" ? requirement(item) : group(item["include-group"])));
    return [...new Set([...(project?.dependencies ?? []), ...TEST_GROUPS.flatMap(extra), ...TEST_GROUPS.flatMap(group)])];
}
async function needsOf(tree, folder) {
    const text = (name) => tree.text((0,verify_project/* within */.ux)(folder, name)) ?? "";
    const candidates = [...tree.names(folder).filter((name) => REQUIREMENTS.test(name)), "tests/requirements.txt"];
    const files = candidates.filter((name) => /^\s*[^#\s]/m.test(text(name)));
    const fromFiles = files.flatMap((name) => ["-r", name]);
    const itself = ["-e", `.[${TEST_GROUPS}]`];
    try {
        const toml = text("pyproject.toml");
        const declared = toml ? (await __webpack_require__.e(/* import() */ 292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(toml) : {};
        const { project, tool: { poetry } = {} } = declared;
        // Only the project's own build can tell these needs.
        const isDynamic = project?.dynamic?.some((field) => field.endsWith("dependencies")) ||
            Object.keys({ ...poetry?.dependencies }).some((name) => name !== "python") ||
            /install_requires|extras_require/.test(text("setup.py") + text("setup.cfg"));
        const among = (names) => TEST_GROUPS.filter((name) => name in names);
        return {
            pip: [...fromFiles, ...staticNeeds(declared), ...(isDynamic ? itself : [])],
            extras: among({ ...project?.["optional-dependencies"], ...poetry?.extras }),
            groups: among({ ...declared["dependency-groups"], ...poetry?.group }),
            isPackage: !isDynamic && "build-system" in declared,
        };
    }
    catch {
        // pip says what is wrong with it.
        return { pip: [...fromFiles, ...itself], extras: [], groups: [], isPackage: false };
    }
}

;// CONCATENATED MODULE: ./src/verify/projects/python.ts




/**
 * An environment on top of the python3 that runs this, so that what that one has, pytest for one, is not fetched
 * again. It needs no ensurepip, which Debian ships apart. The two scripts keep `pip` and `pytest` inside it.
 */
const MAKE_ENVIRONMENT = `
import glob, os, sys, venv
home = sys.argv[1]
if not os.path.exists(home):
    venv.create(home, system_site_packages=True, symlinks=True)
    outer = [path for path in sys.path if path.endswith("-packages")]
    with open(glob.glob(home + "/lib/*/site-packages")[0] + "/outer.pth", "w") as file:
        file.write("\\n".join(outer))
    for name, module in ("pip", "pip"), ("pip3", "pip"), ("pytest", "pytest"):
        with open(home + "/bin/" + name, "w") as file:
            file.write('#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' % (home, module))
        os.chmod(home + "/bin/" + name, 0o755)
`;
const flagged = (flag, values) => values.flatMap((value) => [flag, value]);
/** The members of a uv workspace share its lockfile, which names their folders. */
function usesUv(folder, tree) {
    const locks = (root) => {
        const lock = tree.text((0,verify_project/* within */.ux)(root, "uv.lock"));
        return lock !== undefined && (root === folder || lock.includes(`"${external_node_path_.posix.relative(`/${root}`, `/${folder}`)}"`));
    };
    return (0,verify_project/* upwards */.Hy)(folder).some(locks);
}
async function installs(folder, needs, home, context) {
    const phase = "install";
    const env = { VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home };
    const make = { phase, command: ["python3", "-c", MAKE_ENVIRONMENT, home], label: "python3 -m venv" };
    if (usesUv(folder, context)) {
        const command = [
            "uv",
            "sync",
            "--locked",
            ...flagged("--extra", needs.extras),
            ...flagged("--group", needs.groups),
        ];
        // uv makes its own environment, and may bring its own Python. Ours is only needed to lend it pytest.
        return [
            ...((await context.succeeds(["python3", "-c", "import pytest"], folder)) ? [make] : []),
            { phase, env, command },
        ];
    }
    if ((0,verify_project/* holds */.v9)(context, folder, "poetry.lock")) {
        const choices = [...flagged("--extras", needs.extras), ...flagged("--with", needs.groups)];
        return [make, { phase, env, command: ["poetry", "install", "--no-interaction", ...choices] }];
    }
    const pip = (args) => ({
        phase,
        command: [(0,external_node_path_.join)(home, "bin/python"), "-m", "pip", "install", "--disable-pip-version-check", ...args],
        label: `pip install ${args.join(" ")}`,
    });
    if (needs.pip.length === 0)
        return [];
    // Most tests import the project from where it is. Some need its metadata or its compiled parts.
    return [make, pip(needs.pip), ...(needs.isPackage ? [{ ...pip(["--no-deps", "-e", "."]), isOptional: true }] : [])];
}
async function* tests(folder, program, sources, context) {
    const env = { ...sources, PYTHONDONTWRITEBYTECODE: "1" };
    const check = (args, ...unshown) => ({
        phase: "test",
        command: [program, "-m", ...args, ...unshown],
        label: `python3 -m ${args.join(" ")}`,
        env,
        alwaysCounts: true,
    });
    if (await context.succeeds([program, "-c", "import pytest"], folder)) {
        const report = (0,external_node_path_.join)(context.scratch(), `junit-${(0,external_node_crypto_.randomUUID)()}.xml`);
        yield { ...check(["pytest"], `--junitxml=${report}`), report };
        return;
    }
    yield check(["unittest", "discover"]);
    // From the root, unittest looks only into packages.
    const loose = context.names((0,verify_project/* within */.ux)(folder, "tests"));
    if (!loose.includes("__init__.py") && loose.some((name) => /^test.*\.py$/.test(name))) {
        yield check(["unittest", "discover", "-s", "tests"]);
    }
}
/** Earlier images have too old a git. */
const MINORS = { oldest: 8, usual: 13 };
/** The pinned one, else the nearest to the usual one that the project allows. */
function minorOf(tree, folder) {
    const [, pinned] = (0,verify_project/* pinnedVersion */.V2)(tree, folder, [".python-version"], /python/);
    const range = /^(?:requires-python|python) *= *["']([^"']*)/m.exec(tree.text((0,verify_project/* within */.ux)(folder, "pyproject.toml")) ?? "")?.[1] ?? "";
    const bound = (pattern) => Number(pattern.exec(range)?.[1]) || undefined;
    const most = bound(/(?:<=|==|^~?(?=\d)|~=(?= *3\.\d+\.)) *3\.(\d+)/) ?? (bound(/< *3\.(\d+)/) ?? 100) - 1;
    return Math.max(pinned ?? Math.min(most, Math.max(MINORS.usual, bound(/3\.(\d+)/) ?? 0)), MINORS.oldest);
}
const python = {
    name: "Python",
    toolchain({ folder }, tree) {
        const manager = usesUv(folder, tree) ? "uv" : (0,verify_project/* holds */.v9)(tree, folder, "poetry.lock") ? "poetry" : undefined;
        return { image: `python:3.${minorOf(tree, folder)}-bookworm`, setup: manager && `pip install ${manager}` };
    },
    gates({ folder }, tree) {
        const own = ["ruff.toml", ".ruff.toml"].map((name) => (0,verify_project/* nearest */.pA)(tree, folder, name)).join("");
        const settings = tree.text((0,verify_project/* within */.ux)(folder, "pyproject.toml")) ?? "";
        const hasRuff = own !== "" || /^\[tool\.ruff\b/m.test(settings);
        // A project that only lints with ruff would get each file that a plan touches formatted anew.
        const isFormatted = /^\[format\]/m.test(own) || /^\[tool\.ruff\.format\]/m.test(settings);
        const hasBlack = !isFormatted && /^\[tool\.black\]/m.test(settings);
        const tools = [hasRuff && "ruff", hasBlack && "black"].filter(Boolean).join(" ");
        return {
            fix: isFormatted ? ["ruff format ."] : hasBlack ? ["black ."] : [],
            checks: hasRuff ? ["ruff check ."] : [],
            setup: tools ? `pip install ${tools}` : undefined,
        };
    },
    sources: /\.py$/,
    packages: "python3-venv python3-pip",
    folderVariables: [
        "UV_CACHE_DIR",
        "UV_PYTHON_INSTALL_DIR",
        "UV_PYTHON_BIN_DIR",
        "UV_TOOL_DIR",
        "UV_TOOL_BIN_DIR",
        "PIP_CACHE_DIR",
        "POETRY_CACHE_DIR",
    ],
    manifests: ["pyproject.toml"],
    artifacts: [
        {
            names: ["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox", ".venv", ".coverage", "*.egg-info"],
            beside: /\.(py|egg-info)$|^(pyproject\.toml|setup\.cfg|tox\.ini|requirements.*\.txt)$/,
        },
    ],
    installFolders: [".venv", "site-packages"],
    // Python stamps its bytecode with the source's size and whole second, so what one step has left can hide an edit.
    staleCaches(file, tree) {
        const [cache, start] = [(0,verify_project/* within */.ux)(external_node_path_.posix.dirname(file), "__pycache__"), `${external_node_path_.posix.basename(file, ".py")}.`];
        const names = file.endsWith(".py") ? tree.names(cache) : [];
        return names.filter((name) => name.startsWith(start)).map((name) => (0,verify_project/* within */.ux)(cache, name));
    },
    find(folder, tree) {
        // The requirements of a project's tests or docs make no project of their own.
        const hasRequirements = (0,verify_project/* holds */.v9)(tree, folder, "requirements.txt") && !/(^|\/)(tests?|docs?)$/.test(folder);
        return hasRequirements || (0,verify_project/* holds */.v9)(tree, folder, "pyproject.toml", "setup.py") ? [{ folder }] : [];
    },
    async *checks({ folder }, context) {
        const needs = await needsOf(context, folder);
        // pip never removes what is no longer needed, so other needs get another environment.
        const identity = [
            folder,
            ...needs.pip,
            ...needs.pip.map((file) => file.endsWith(".txt") && context.text((0,verify_project/* within */.ux)(folder, file))),
        ];
        const home = (0,external_node_path_.join)(context.scratch(), `python-${(0,external_node_crypto_.createHash)("sha1").update(identity.join()).digest("hex").slice(0, 8)}`);
        const steps = await installs(folder, needs, home, context);
        const path = [(0,external_node_path_.join)(context.root, folder, "src"), context.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
        const sources = (0,verify_project/* holds */.v9)(context, folder, "src") ? { PYTHONPATH: path } : {};
        yield* steps;
        if (steps.length > 0) {
            context.share({ VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home, ...sources }, (0,external_node_path_.join)(home, "bin"));
        }
        yield* tests(folder, steps.length > 0 ? (0,external_node_path_.join)(home, "bin/python") : "python3", sources, context);
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/rust.ts


const rust = {
    name: "Rust",
    toolchain({ folder }, tree) {
        const text = (0,verify_project/* nearest */.pA)(tree, folder, "rust-toolchain.toml") || (0,verify_project/* nearest */.pA)(tree, folder, "rust-toolchain");
        const version = /^(?:channel *= *["'])?(1\.(?:[7-9]\d|\d{3})(?:\.\d+)?)\b/m.exec(text)?.[1];
        return { image: `rust:${version ?? 1}-bookworm` };
    },
    gates: () => ({
        fix: ["cargo fmt --all"],
        checks: ["cargo clippy --workspace --all-targets"],
        setup: "rustup component add rustfmt clippy",
    }),
    sources: /\.rs$/,
    artifacts: [{ names: ["target"], beside: /^Cargo\.toml$/, isCommonName: true }],
    find(folder, tree) {
        if (!(0,verify_project/* holds */.v9)(tree, folder, "Cargo.toml"))
            return [];
        const manifest = (each) => tree.text((0,verify_project/* within */.ux)(each, "Cargo.toml")) ?? "";
        const root = (0,verify_project/* upwards */.Hy)(folder).find((each) => /^\s*\[workspace[\].]/m.test(manifest(each))) ?? folder;
        const excluded = /^\s*exclude\s*=\s*\[([^\]]*)/m.exec(manifest(root))?.[1] ?? "";
        const isExcluded = (0,verify_project/* upwards */.Hy)(external_node_path_.posix.relative(`/${root}`, `/${folder}`) || ".").some((each) => excluded.includes(`"${each}"`));
        return [{ folder: isExcluded ? folder : root }];
    },
    *checks() {
        yield { phase: "install", command: ["cargo", "fetch"] };
        yield { phase: "test", command: ["cargo", "test", "--workspace", "--no-fail-fast"], alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/index.ts









/** Of several with as much code, `agent-run init` takes the first: a package.json is often there only for tooling. */
const PROJECT_TYPES = [dotnet, go, rust, maven, gradle, python, node];
const MANIFESTS = PROJECT_TYPES.flatMap(({ manifests = [] }) => manifests);
const ARTIFACTS = [
    ...PROJECT_TYPES.flatMap(({ artifacts = [] }) => artifacts),
    { names: [".DS_Store"], beside: /./ },
];
const INSTALL_FOLDERS = new Set(PROJECT_TYPES.flatMap(({ installFolders = [] }) => installFolders));
/** People use these names too, so each is a package manager's only beside its file. */
const INSTALL_FOLDERS_BESIDE = new Map([
    ["vendor", ["go.mod", "composer.json", "Gemfile"]],
    ["Pods", ["Podfile"]],
    ["deps", ["mix.exs"]],
    ["_deps", ["CMakeCache.txt"]],
]);
/** Whether a path lies in a package manager's own folder. */
const isInstalled = (path, tree) => (0,verify_project/* upwards */.Hy)(external_node_path_.posix.dirname(path)).some((folder) => {
    const beside = INSTALL_FOLDERS_BESIDE.get(external_node_path_.posix.basename(folder));
    return beside ? (0,verify_project/* holds */.v9)(tree, external_node_path_.posix.dirname(folder), ...beside) : INSTALL_FOLDERS.has(external_node_path_.posix.basename(folder));
});
const staleCachesOf = (files, tree) => PROJECT_TYPES.flatMap((type) => files.flatMap((file) => type.staleCaches?.(file, tree) ?? []));


/***/ }),

/***/ 3626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   sr: () => (/* binding */ packageIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8696);
// Packages, and the workspaces that hold them.


function packageIn(tree, folder) {
    const text = tree.text((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, "package.json"));
    try {
        return text === undefined ? undefined : { ...JSON.parse(text) };
    }
    catch {
        return { isBroken: true };
    }
}
function dependenciesOf({ dependencies, devDependencies, optionalDependencies, peerDependencies, }) {
    return Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies });
}
async function patternsOf(tree, root) {
    const pnpm = tree.text((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(root, "pnpm-workspace.yaml"));
    // If it is no YAML, pnpm is left to say so.
    const fromYaml = (text) => __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19)).then(({ parse }) => parse(text, { logLevel: "error" })).catch(() => undefined);
    const declared = pnpm ? await fromYaml(pnpm) : packageIn(tree, root)?.workspaces;
    const patterns = Array.isArray(declared) ? declared : declared?.packages;
    return Array.isArray(patterns) ? patterns.map(String) : [];
}
/** The folders of a workspace's members, each after those that it depends on. Empty for what is no workspace. */
async function membersOf(tree, root) {
    const patterns = await patternsOf(tree, root);
    if (patterns.length === 0)
        return [];
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23));
    const expand = (folder, [glob, ...rest], depth = 0) => {
        if (glob === undefined)
            return [folder];
        const matches = picomatch(glob);
        const inner = tree.names(folder).filter((name) => name !== "node_modules" && matches(name));
        if (glob !== "**")
            return inner.flatMap((name) => expand((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, name), rest));
        const deeper = depth < 6 ? inner.flatMap((name) => expand((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, name), [glob, ...rest], depth + 1)) : [];
        return [...expand(folder, rest), ...deeper];
    };
    const partsOf = (glob) => glob.split("/").filter((part) => part && part !== ".");
    const folders = (globs) => globs.flatMap((glob) => expand(root, partsOf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob))));
    const excluded = new Set([
        root,
        ...folders(patterns.flatMap((pattern) => (pattern.startsWith("!") ? pattern.slice(1) : []))),
    ]);
    const members = folders(patterns.filter((pattern) => !pattern.startsWith("!"))).flatMap((folder) => {
        const found = excluded.has(folder) ? undefined : packageIn(tree, folder);
        return found ? { folder, name: found.name ?? "", needs: dependenciesOf(found) } : [];
    });
    const [seen, ordered] = [new Set(), []];
    const visit = ({ folder, needs }) => {
        if (seen.has(folder))
            return;
        seen.add(folder);
        members.filter(({ name }) => needs.includes(name)).forEach(visit);
        ordered.push(folder);
    };
    members.forEach(visit);
    return ordered;
}


/***/ }),

/***/ 8269:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ namesInCheckout),
/* harmony export */   Ri: () => (/* binding */ nameOfFile),
/* harmony export */   gl: () => (/* binding */ onlyLookChanged)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9482);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(430);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2294);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6377);
// The bytes that a checkout writes. Line ends and filters can make them differ from those that git stores.







/** The name of a file's raw bytes as a blob. */
function nameOfFile({ hashSize }, file) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(file);
    return stats?.isFile() ? (0,_checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .blobName */ .PF)(hashSize, stats.size, (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, stats.size)) : undefined;
}
/** The same for these paths in a checkout of a tree. */
async function namesInCheckout(checkpoint, tree, paths) {
    if (paths.length === 0)
        return [];
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkpoint.folder, "checkout");
    try {
        await (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .withIndex */ .NH)(checkpoint, async (scratch) => {
            await scratch.bytes(["read-tree", tree]);
            await scratch.attempt(["checkout-index", `--prefix=${folder}/`, "-z", "--stdin"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(paths) });
        });
        return paths.map((path) => nameOfFile(checkpoint, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
/**
 * The files that git took for changed at the checkpoint, although they were just as a checkout writes them. They were
 * committed before their attributes asked for other line ends, or for a filter. `committed` has their versions in HEAD.
 */
async function onlyLookChanged(checkpoint, committed) {
    const { tracked, manifest, scope, state, repo } = checkpoint;
    const paths = [...committed].flatMap(([path, version]) => {
        const now = tracked.get(path)?.version;
        return (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .isRegular */ .$W)(version) && (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .isRegular */ .$W)(now) && now !== version && (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .modeOf */ .VV)(now) === (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .modeOf */ .VV)(version) ? path : [];
    });
    const hasAttributes = () => !!(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, "info/attributes")) ||
        [...tracked.keys()].some((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) === ".gitattributes");
    if (!state.head || paths.length === 0 || !hasAttributes())
        return [];
    const names = await namesInCheckout({ ...checkpoint, git: checkpoint.git.with({ GIT_LFS_SKIP_SMUDGE: "1" }) }, state.head, paths);
    const nameBefore = (path) => {
        const was = manifest.get(path);
        return was ? (0,_checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .keptBlobOf */ .FD)(checkpoint, path, was) : nameOfFile(checkpoint, scope.absolute(path));
    };
    return paths.filter((path, at) => names[at] && names[at] === nameBefore(path));
}


/***/ }),

/***/ 5788:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ LARGEST_IN_PATCH),
/* harmony export */   Mu: () => (/* binding */ DIFF),
/* harmony export */   NL: () => (/* binding */ nextSavedPatch),
/* harmony export */   aZ: () => (/* binding */ savePatch),
/* harmony export */   zG: () => (/* binding */ treesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2020);
/* harmony import */ var _checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6591);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2294);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6377);
/* harmony import */ var _git_secret_search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9789);
// Patches of a change: changes.patch, and those that keep what a rollback discards.








const DIFF = ["diff-tree", "-r", "--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff"];
/** Git holds both sides of a file in memory to make its patch. */
const LARGEST_IN_PATCH = 64 * 1024 * 1024;
const KEPT_PATCHES = 10;
/** Two trees that hold only the changed files: as they were, and as they are. */
function treesOf(place, changes) {
    const side = (name) => changes.flatMap((change) => (change[name] ? [[change.path, change[name]]] : []));
    return Promise.all([(0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(place, side("before")), (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(place, side("after"))]);
}
async function writePatch(place, changes, file, secrets) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "w");
    try {
        if (changes.length === 0)
            return;
        const masked = secrets.stream("latin1");
        for await (const chunk of place.git.stream([...DIFF, ...(await treesOf(place, changes))])) {
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAll */ .f4)(fd, Buffer.from(masked.write(chunk), "latin1"));
        }
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAll */ .f4)(fd, Buffer.from(masked.end(), "latin1"));
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true }); // Half a patch would only take room.
        throw error;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
    }
}
/** Writes a patch that `git apply` takes. Returns warnings of what it leaves out, such as the `oversized` files. */
async function savePatch(checkpoint, { files, oversized = [] }, file, secrets) {
    const { git, repo } = checkpoint;
    const sizeOf = await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)(git, files.flatMap(({ before, after }) => [before, after]));
    const large = files.filter(({ before, after }) => Math.max(sizeOf(before), sizeOf(after)) > LARGEST_IN_PATCH);
    // A binary patch is compressed, so masking would not find a secret in it.
    const secret = await (0,_git_secret_search_js__WEBPACK_IMPORTED_MODULE_6__/* .withSecrets */ .a)(git, files, { secrets, commonDir: repo.commonDir });
    // A partial clone lacks the files that it has never checked out.
    const missing = await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .prunedAmong */ .F5)(git, files.flatMap(({ path, before }) => (checkpoint.tracked.get(path)?.isSkipped ? [before] : [])));
    const unfetched = files.filter(({ before }) => missing.has(before));
    const leftOut = new Set([...large, ...secret, ...unfetched]);
    const kept = files.filter((each) => !leftOut.has(each));
    await writePatch(checkpoint, kept, file, secrets);
    const tell = (why, those) => those.length > 0 ? [`Left out of the patch (${why}): ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(those.map(({ path }) => path))}.`] : [];
    return [
        ...tell("over 64 MiB", [...oversized, ...large]),
        ...tell("holds a secret", secret),
        ...tell("its old content was never fetched", unfetched),
    ];
}
/** Where the next saved patch goes. The oldest ones make room. */
function nextSavedPatch({ runDir }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDir.home, "patches");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const oldestFirst = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    for (const name of oldestFirst.slice(0, 1 - KEPT_PATCHES))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${(0,_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .newRunId */ .F)()}.patch`);
}


/***/ }),

/***/ 7625:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ changedBetween),
  W: () => (/* binding */ takeSnapshot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(9596);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(5787);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(9482);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(6377);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(4583);
;// CONCATENATED MODULE: ./src/workspace/change/candidates.ts
// Which of the paths that differ on the disk belong to the change: not git's own, the ignored ones, or artifacts.



/** A file that is tracked is no artifact, be it in the plan's own commit or after a move. */
async function artifactTest(tracker, differences, { index }, head) {
    const { tracked, git, state } = tracker.checkpoint;
    const committed = await (0,objects/* listTree */.nT)(git, head === state.head ? undefined : head);
    const [artifactOf, moves] = [tracker.artifacts(), (0,moved/* movesAmong */.X)(differences)];
    // git mv may have written the file anew, but its version is the same.
    const gone = new Set(differences.flatMap(({ path, now }) => (!now && tracked.get(path)?.version) || []));
    const isMoved = (path) => tracked.has(moves.get(path) ?? "") || gone.has(index?.versions.get(path) ?? "");
    return (path) => !tracked.has(path) && !committed.has(path) && !!artifactOf(path) && !isMoved(path);
}
/** `unseen` are the other files and links that differ, outside git's folders. */
async function chooseCandidates(tracker, differences, visibility, head) {
    const { manifest, tracked, state, scope } = tracker.checkpoint;
    const { index, isVisible } = visibility;
    const isArtifact = await artifactTest(tracker, differences, visibility, head);
    const isTaken = (path) => isVisible(path) || (tracker.takesIgnored && tracker.written.has(path));
    const wasUntracked = new Set(state.untracked);
    const candidates = new Map();
    const unseen = [];
    for (const difference of differences) {
        const { path, was, now } = difference;
        if (scope.isGits(path) || !((0,compare/* isLeaf */.xe)(was) || (0,compare/* isLeaf */.xe)(now)) || (!now && index?.skipped.has(path)))
            continue;
        const after = (0,compare/* isLeaf */.xe)(now) && isTaken(path) ? now : undefined;
        const counts = tracked.has(path) || after || (wasUntracked.has(path) && !(0,compare/* isLeaf */.xe)(now));
        if (counts && !isArtifact(path))
            candidates.set(path, { path, before: (0,compare/* isLeaf */.xe)(was) ? was : undefined, after });
        else
            unseen.push(difference);
    }
    // `git rm --cached` of a file that is now ignored deletes it from the repository, although it stays on the disk.
    for (const path of index ? tracked.keys() : []) {
        const before = manifest.get(path);
        if (!isVisible(path) && (0,compare/* isLeaf */.xe)(before) && !candidates.has(path)) {
            candidates.set(path, { path, before, after: undefined });
        }
    }
    return { candidates, unseen };
}

// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var change_visibility = __webpack_require__(2016);
;// CONCATENATED MODULE: ./src/workspace/change/snapshot.ts
// The workspace at one point of a run, with what the plan has done to its files.











/** The index knows most. The others are in the pack, and are laid out as a work tree for git to read. */
async function versionsBefore(checkpoint, place, candidates) {
    const { tracked, contents, runDir } = checkpoint;
    const known = candidates.flatMap(({ path, before }) => (before ? [[path, tracked.get(path)?.version]] : []));
    const packed = candidates.filter(({ path, before }) => before && (0,manifest/* isKept */.t8)(before) && before.content !== manifest/* IN_INDEX */.LH && !tracked.get(path)?.isCurrentFor(before));
    if (packed.length === 0)
        return new Map(known);
    const tree = runDir.path("before");
    (0,external_node_fs_.rmSync)(tree, { recursive: true, force: true });
    for (const { path, before } of packed) {
        (0,external_node_fs_.mkdirSync)((0,bytes/* onDisk */.FC)((0,external_node_path_.dirname)((0,external_node_path_.join)(tree, path))), { recursive: true });
        if (before)
            (0,sources/* recreate */.UD)(contents, (0,external_node_path_.join)(tree, path), before);
    }
    const attributes = [...tracked].filter(([path]) => (0,external_node_path_.basename)(path) === ".gitattributes");
    const seeds = [...attributes.map(([path, { version }]) => [path, version]), ...known];
    const paths = packed.map(({ path }) => path);
    // A test runner that walks the project would find these copies.
    const stored = await (0,scratch_index/* storeFiles */.Tr)(place, tree, paths, seeds).finally(() => (0,external_node_fs_.rmSync)(tree, { recursive: true, force: true }));
    return new Map([...known, ...stored]);
}
/** A submodule changes by moving to another commit, which no walk of its files shows. */
async function submoduleChanges(checkpoint, { index }) {
    const { tracked, scope, repo, manifest } = checkpoint;
    const staged = [...(index?.versions ?? [])].filter(([, version]) => (0,objects/* isSubmodule */.Xz)(version));
    const known = new Map(staged);
    for (const [path, entry] of tracked) {
        if (entry.isSubmodule && manifest.has(path) && !known.has(path))
            known.set(path, entry.version);
    }
    const isThere = (path) => [...(0,disk/* foldersAbove */.Zv)(path), path].every((each) => (0,disk/* lstatOrNone */.u3)(scope.absolute(each))?.isDirectory());
    const present = [...known.keys()].filter((path) => isThere(path) && (!index || index.versions.has(path)));
    const after = await (0,scratch_index/* storeFiles */.Tr)(checkpoint, repo.root, present, known);
    return [...known.keys()]
        .filter((path) => after.has(path) || manifest.has(path))
        .map((path) => ({ path, before: tracked.get(path)?.version, after: after.get(path), size: 0 }));
}
async function takeSnapshot(tracker, signal, largestFile = Number.POSITIVE_INFINITY) {
    const { checkpoint, executables, checkOutput, stored } = tracker;
    const { repo, tracked, scope, state } = checkpoint;
    const differences = checkpoint.differences();
    // Alternates would have root's git read the objects of any repository on the machine.
    const alternates = differences.filter(({ path }) => (0,disk/* isWithin */.UO)(`${scope.commonDir}/objects/info`, path));
    if (alternates.length > 0 && checkpoint.isLent)
        await checkpoint.putBack(alternates);
    const head = differences.some(({ path }) => scope.isGits(path)) ? await (0,repository/* headOf */.Uo)(repo.git) : state.head;
    const plans = differences.filter(({ path, now }) => checkOutput.get(path) !== (now?.ctimeMs ?? 0));
    const visibility = await (0,change_visibility/* visibilityOf */.gt)(checkpoint, plans);
    const { candidates: found, unseen } = await chooseCandidates(tracker, plans, visibility, head);
    const fits = ({ after }) => (after?.size ?? 0) <= largestFile;
    const candidates = [...found.values()].filter(fits);
    const present = candidates.filter(({ after }) => after).map(({ path }) => path);
    const place = { ...checkpoint, git: checkpoint.git.with({}, { signal }) };
    const seedOf = (path) => {
        const [isExecutable, anyObject] = [executables.get(path), "11".repeat(repo.hashSize)];
        return isExecutable === undefined ? tracked.get(path)?.version : `${isExecutable ? 100755 : 100644} ${anyObject}`;
    };
    if (state.isWhole)
        await stored.forgetPruned(place.git);
    const rules = differences.filter(({ path }) => (0,external_node_path_.basename)(path) === ".gitattributes");
    const stats = new Map(differences.map(({ path, now }) => [path, now]));
    const store = (paths) => (0,scratch_index/* storeFiles */.Tr)(place, repo.root, paths, paths.map((path) => [path, seedOf(path)]));
    const [before, after, submodules] = await Promise.all([
        stored.originals(candidates, (unknown) => versionsBefore(checkpoint, place, unknown)),
        stored.current(present, { stats, rules, seedOf }, store),
        submoduleChanges(checkpoint, visibility),
    ]);
    const files = candidates.map(({ path, ...sides }) => ({
        path,
        // A tracked file that a sparse checkout left out was not on the disk, but it is not new.
        before: before.get(path) ?? tracked.get(path)?.version,
        after: after.get(path),
        size: sides.after?.size ?? 0,
    }));
    return {
        head,
        differences,
        touched: new Set(plans.map(({ path }) => path)),
        visibility,
        files: [...files, ...submodules.filter(({ path }) => !found.has(path))]
            .filter((change) => change.before !== change.after)
            .sort((a, b) => (a.path < b.path ? -1 : 1)),
        oversized: [...found.values()]
            .filter((candidate) => !fits(candidate))
            .map(({ path, before, after }) => ({ path, before: !!before, after: true, size: after?.size ?? 0 })),
        unseen,
    };
}
/** The paths whose change is not the same in two snapshots. */
function changedBetween(before, after) {
    const listing = (snapshot) => new Map(snapshot?.files.map(({ path, after }) => [path, after ?? ""]));
    return (0,objects/* changedPaths */.vl)(listing(before), listing(after));
}


/***/ }),

/***/ 2663:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ ChangeTracker)
});

// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/workspace/change/artifacts.ts
// Build artifacts: what tools leave behind in a project that has not ignored it.


/** A folder that holds `tracked` files is no artifact. */
function artifactFinder(root, rules, tracked) {
    const known = new Map();
    let trackedFolders;
    const judge = (path, isFolder) => {
        const name = path.slice(path.lastIndexOf("/") + 1);
        const fits = (each) => (each.startsWith("*") ? name.endsWith(each.slice(1)) : name === each);
        const matching = rules.filter(({ names, isCommonName }) => (isFolder || !isCommonName) && names.some(fits));
        if (matching.length === 0)
            return undefined;
        trackedFolders ??= new Set([...tracked.keys()].flatMap(disk/* foldersAbove */.Zv));
        if (trackedFolders.has(path))
            return undefined;
        const siblings = (0,disk/* namesIfAny */.ip)((0,external_node_path_.join)(root, path, ".."));
        const isOwned = matching.some(({ beside }) => siblings.some((each) => beside.test(each)));
        return isOwned || matching.some(({ isCommonName }) => !isCommonName) ? { path, isOwned } : undefined;
    };
    return (path) => {
        for (const folder of (0,disk/* foldersAbove */.Zv)(path)) {
            if (!known.has(folder))
                known.set(folder, judge(folder, true));
            if (known.get(folder))
                return known.get(folder);
        }
        return judge(path, false);
    };
}

// EXTERNAL MODULE: ./src/workspace/change/as-checked-out.ts
var as_checked_out = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(5787);
;// CONCATENATED MODULE: ./src/workspace/change/stored-files.ts


class StoredFiles {
    #originals = new Map();
    #current = new Map();
    async forgetPruned(git) {
        const versions = [...this.#originals.values(), ...[...this.#current.values()].map(({ version }) => version)];
        if ((await (0,objects/* prunedAmong */.F5)(git, versions)).size === 0)
            return;
        this.#originals.clear();
        this.#current.clear();
    }
    /** The versions at the checkpoint. */
    async originals(candidates, store) {
        const unknown = candidates.filter(({ path }) => !this.#originals.has(path));
        for (const [path, version] of await store(unknown))
            this.#originals.set(path, version);
        return this.#originals;
    }
    async current(paths, { stats, rules, seedOf }, store) {
        // A write in the same tick of the clock as the last one leaves no trace.
        const now = Date.now();
        const isSettled = ({ ctimeMs } = { ctimeMs: 0 }) => ctimeMs + (0,manifest/* tickOf */.X1)(ctimeMs) < now;
        const ofRules = rules.map(({ path, now }) => `${path} ${now?.ctimeMs}`).join();
        const stampOf = (path) => `${stats.get(path)?.ctimeMs} ${stats.get(path)?.ino} ${seedOf(path)} ${ofRules}`;
        const fresh = await store(paths.filter((path) => this.#current.get(path)?.stamp !== stampOf(path)));
        const areRulesSettled = rules.every((rule) => isSettled(rule.now));
        for (const [path, version] of fresh) {
            this.#current.set(path, { stamp: areRulesSettled && isSettled(stats.get(path)) ? stampOf(path) : "", version });
        }
        return new Map(paths.map((path) => [path, this.#current.get(path)?.version]));
    }
}

;// CONCATENATED MODULE: ./src/workspace/change/tracker.ts





/** All paths are from the root. */
class ChangeTracker {
    checkpoint;
    rules;
    takesIgnored;
    /** The files that file steps have written on purpose. None of them is an artifact. */
    written = new Set();
    /** Those among them that a file step made from nothing, or moved or copied by name. */
    created = new Set();
    /** Those that a file step would have created, had the very same file not been there. */
    claimed = new Set();
    /** The files from before the run that file steps moved or copied with their folder: each one's first path. */
    origins = new Map();
    /** The files that file steps have made executable, or not. With core.fileMode off, git would not see it. */
    executables = new Map();
    /** The plan's commands so far. */
    commands = [];
    /** What checks have left, with its ctime. It is no change, even if a later step stops ignoring it. */
    checkOutput = new Map();
    /** The versions of the files that git has stored before, so that no snapshot reads them again. */
    stored = new StoredFiles();
    #earlier;
    /** With `takesIgnored`, what file steps write is a part of the change even if git ignores it. */
    constructor(checkpoint, rules, takesIgnored = false) {
        this.checkpoint = checkpoint;
        this.rules = rules;
        this.takesIgnored = takesIgnored;
    }
    /** For a file step whose writes have been made. */
    noteWrites({ writes, named, claimed }) {
        const { checkpoint, written, created, origins } = this;
        const fromRoot = (file) => checkpoint.scope.pathOf(file);
        const forget = (path) => {
            for (const known of [written, created, origins, this.claimed, this.executables])
                known.delete(path);
        };
        const byName = new Set(named);
        for (const write of writes) {
            const path = fromRoot(write.path);
            if (write.op === "remove")
                write.paths.map(fromRoot).forEach(forget);
            else if ("from" in write) {
                const from = fromRoot(write.from);
                const origin = origins.get(from) ?? (checkpoint.existed(from) ? from : undefined);
                forget(path);
                if (byName.has(write.from))
                    created.add(path);
                else if (origin)
                    origins.set(path, origin);
                if (byName.has(write.from) || written.has(from) || checkpoint.tracked.has(from))
                    written.add(path);
                if (write.op === "move")
                    forget(from);
            }
            else if (write.op !== "folder")
                written.add(path);
            if (write.op === "file" && write.isNew)
                created.add(path);
            if (write.op === "file" && write.executable !== undefined)
                this.executables.set(path, write.executable);
        }
        for (const file of claimed)
            this.claimed.add(fromRoot(file));
    }
    /** It remembers the folders that it has seen, so each look at the workspace needs a new one. */
    artifacts() {
        const { repo, tracked } = this.checkpoint;
        const find = artifactFinder(repo.root, this.rules, tracked);
        return (path) => (this.written.has(path) || this.claimed.has(path) ? undefined : find(path));
    }
    earlierWork() {
        this.#earlier ??= this.#findEarlierWork();
        return this.#earlier;
    }
    async #findEarlierWork() {
        const { git, state, tracked } = this.checkpoint;
        const [committed, staged] = await Promise.all([(0,objects/* listTree */.nT)(git, state.head), (0,objects/* listTree */.nT)(git, state.trees.index)]);
        const paths = new Set(state.untracked);
        for (const path of new Set([...committed.keys(), ...staged.keys(), ...tracked.keys()])) {
            const version = committed.get(path);
            if (version !== staged.get(path) || version !== tracked.get(path)?.version)
                paths.add(path);
        }
        const unstaged = [...paths].filter((path) => committed.get(path) === staged.get(path));
        const versions = unstaged.map((path) => [path, committed.get(path)]);
        const lookChanged = new Set(await (0,as_checked_out/* onlyLookChanged */.gl)(this.checkpoint, versions));
        for (const path of lookChanged)
            paths.delete(path);
        const wasIgnored = (path) => !committed.has(path) && (0,compare/* isLeaf */.xe)(this.checkpoint.manifest.get(path));
        const has = (path) => !this.claimed.has(path) && (paths.has(path) || wasIgnored(path));
        return { committed, staged, paths, lookChanged, has };
    }
}


/***/ }),

/***/ 2016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VH: () => (/* binding */ listIndex),
/* harmony export */   gt: () => (/* binding */ visibilityOf),
/* harmony export */   oh: () => (/* binding */ onRealIndex),
/* harmony export */   rO: () => (/* binding */ ignoredAmong),
/* harmony export */   sR: () => (/* binding */ toRealIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(430);
/* harmony import */ var _git_private_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(452);
// Which files git would take if it were told to add everything.







/** Our own git, on the user's index. */
function onRealIndex({ git, repo, runDir }) {
    (0,_git_private_git_js__WEBPACK_IMPORTED_MODULE_6__/* .shareSplitIndex */ .Ih)(repo, runDir.path("git"));
    return git.with({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, "index") });
}
/** For writing it. Git would follow a link that the plan's user has put there. */
function toRealIndex(checkpoint) {
    const { gitDir } = checkpoint.repo;
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "index");
    if (checkpoint.isLent && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(gitDir) !== gitDir || (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(index)?.isSymbolicLink())) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("git-error", `The plan has made ${index} a link, and root will not write there. Leave it a file.`);
    }
    return onRealIndex(checkpoint);
}
async function listIndex(git) {
    const listing = { versions: new Map(), skipped: new Set(), assumed: new Set() };
    for (const line of await git.list(["ls-files", "-z", "-v", "--stage"])) {
        const tab = line.indexOf("\t");
        const path = line.slice(tab + 1);
        listing.versions.set(path, line.slice(2, tab - 2));
        if (/^s/i.test(line))
            listing.skipped.add(path);
        if (/^[a-z]/.test(line))
            listing.assumed.add(path);
    }
    return listing;
}
/** By the rules alone, whether or not they are in the index. */
async function ignoredAmong(git, paths) {
    if (paths.length === 0)
        return new Set();
    const { stdout } = await git.attempt(["check-ignore", "-z", "--no-index", "--stdin"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .terminated */ .CE)(paths) });
    return new Set((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(stdout).split("\0").slice(0, -1));
}
/**
 * With core.ignoreCase, git lists no untracked file whose name is a tracked one's in another letter case. On a disk
 * that tells the two apart, such a file is a new one all the same.
 */
async function hiddenByCase({ scope }, git, unlisted, known) {
    const twins = new Map(unlisted.length > 0 ? known.map((path) => [path.toLowerCase(), path]) : []);
    const inode = (path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(scope.absolute(path))?.ino;
    const hidden = unlisted.filter((path) => {
        const twin = twins.get(path.toLowerCase());
        return twin && inode(twin) !== inode(path);
    });
    const ignored = await ignoredAmong(git, hidden);
    return hidden.filter((path) => !ignored.has(path));
}
async function visibilityOf(checkpoint, differences) {
    const { scope, runDir, tracked } = checkpoint;
    const isChanged = differences.some(({ path }) => path === `${scope.gitDir}/index`);
    // An index that the plan has broken tells nothing.
    const index = isChanged ? await listIndex(onRealIndex(checkpoint)).catch((0,_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .orElse */ .NW)(undefined)) : undefined;
    const git = index ? onRealIndex(checkpoint) : checkpoint.git.with({ GIT_INDEX_FILE: runDir.path("index") });
    const known = index?.versions ?? tracked;
    const fresh = differences.flatMap(({ path, now }) => (now && !known.has(path) && !scope.isGits(path) ? path : []));
    const listed = index || fresh.length > 0 ? await git.list(["ls-files", "-z", "--others", "--exclude-standard"]) : [];
    const others = new Set(listed);
    const unlisted = fresh.filter((path) => !others.has(path));
    for (const path of await hiddenByCase(checkpoint, git, unlisted, [...known.keys()]))
        others.add(path);
    return { index, others, isVisible: (path) => known.has(path) || others.has(path) };
}


/***/ }),

/***/ 4509:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F9: () => (/* binding */ Checkpoint),
  MB: () => (/* binding */ clearAway),
  cz: () => (/* binding */ storeDirOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/command/user.ts
var command_user = __webpack_require__(238);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/git/index-file.ts
var index_file = __webpack_require__(5025);
// EXTERNAL MODULE: ./src/workspace/git/private-git.ts
var private_git = __webpack_require__(452);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/content-store.ts
var content_store = __webpack_require__(513);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var checkpoint_manifest = __webpack_require__(5787);
// EXTERNAL MODULE: ./src/workspace/checkpoint/owners.ts
var owners = __webpack_require__(3146);
// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(9596);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(4583);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var checkpoint_sources = __webpack_require__(9482);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/restore.ts
// Puts differences back. It needs nothing that a step can break: not the index, the config or a lock file.









const isReachable = ({ lost }, path) => path === "." || !lost.has((0,external_node_path_.dirname)(path));
/** Opens the folders that must be written although they were, and are, read-only. Returns how to close them. */
function openParents({ scope }, differences, isLost) {
    const closed = [...new Set(differences.map(({ path }) => (0,external_node_path_.dirname)(path)))].flatMap((path) => {
        const now = isLost.has(path) ? undefined : (0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(scope.absolute(path)));
        return now && (0,compare/* isFolder */.lQ)(now) && !(now.mode & 0o200) ? [[(0,bytes/* onDisk */.FC)(scope.absolute(path)), now.mode]] : [];
    });
    for (const [folder, mode] of closed)
        (0,errors/* ignoreFsError */.C$)(() => external_node_fs_.chmodSync(folder, mode | 0o200));
    return () => {
        for (const [folder, mode] of closed)
            (0,errors/* ignoreFsError */.C$)(() => external_node_fs_.chmodSync(folder, mode));
    };
}
function removeWhatIsInTheWay({ sources, differences, staying }) {
    for (const difference of differences.toReversed()) {
        const { path, was, now } = difference;
        if (!now)
            continue;
        if (was && (0,disk/* kindOf */.I)(was.mode) === (0,disk/* kindOf */.I)(now.mode)) {
            // Any other file is unlinked, never written: it may now be a hard link to one outside.
            const isIntact = now.isFile() && now.ino === was.ino && now.size === was.size && (0,checkpoint_sources/* hasBytes */.gI)(sources, path, was);
            if ((0,compare/* isFolder */.lQ)(was) || isIntact || (!(0,checkpoint_manifest/* isKept */.t8)(was) && now.ino === was.ino))
                staying.add(difference);
            if (staying.has(difference) || !(0,checkpoint_manifest/* isKept */.t8)(was) || was.content === checkpoint_manifest/* IN_INDEX */.LH)
                continue;
        }
        (0,errors/* ignoreFsError */.C$)(() => ((0,compare/* isFolder */.lQ)(now) ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)((0,bytes/* onDisk */.FC)(sources.scope.absolute(path))));
    }
}
async function makeWhatIsMissing(work) {
    const { sources, differences, lost, parked, staying } = work;
    const fromBlobs = [];
    for (const difference of differences) {
        const { path, was } = difference;
        if (!was || staying.has(difference) || !isReachable(work, path))
            continue;
        const [file, blob, moved] = [sources.scope.absolute(path), (0,checkpoint_sources/* blobOf */.DE)(sources, path, was), parked.get(path)];
        if (blob)
            fromBlobs.push([file, blob]);
        (0,errors/* ignoreFsError */.C$)(() => (moved ? external_node_fs_.renameSync(moved, (0,bytes/* onDisk */.FC)(file)) : (0,checkpoint_sources/* recreate */.UD)(sources.contents, file, was)));
        // Our own git may have made a folder of objects again, since the comparison.
        if ((0,compare/* isFolder */.lQ)(was) && (0,compare/* isFolder */.lQ)((0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(file))))
            lost.delete(path);
    }
    await (0,checkpoint_sources/* writeBlobs */.Ci)(sources, fromBlobs); // Last, because it needs the objects back.
}
/** Children first, since a folder's mode may close it. */
function setOwnersModesAndTimes(work) {
    for (const difference of work.differences.toReversed()) {
        const { path, was } = difference;
        const file = work.sources.scope.absolute(path);
        const now = was && isReachable(work, path) ? (0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(file)) : undefined;
        if (!was || !now || (0,disk/* kindOf */.I)(now.mode) !== (0,disk/* kindOf */.I)(was.mode))
            continue;
        const isOurs = work.staying.has(difference) || now.nlink === 1;
        // A file whose bytes are lost keeps its new time, so that no build takes it for the old one.
        if (!(0,compare/* isFolder */.lQ)(was) && !(isOurs && ((0,checkpoint_manifest/* isKept */.t8)(was) || work.parked.has(path))))
            continue;
        (0,errors/* ignoreFsError */.C$)(() => external_node_fs_.lchownSync((0,bytes/* onDisk */.FC)(file), was.uid, was.gid));
        (0,errors/* ignoreFsError */.C$)(() => {
            if (!now.isSymbolicLink())
                external_node_fs_.chmodSync((0,bytes/* onDisk */.FC)(file), was.mode);
            if (now.isFile())
                external_node_fs_.utimesSync((0,bytes/* onDisk */.FC)(file), new Date(), was.mtimeMs / 1000);
        });
    }
}
function isBack({ sources, parked }, { path, was }) {
    const file = sources.scope.absolute(path);
    const now = (0,disk/* lstatOrNone */.u3)(file);
    if (!was || !now)
        return !was && !now;
    const kind = (0,disk/* kindOf */.I)(was.mode);
    if ((0,checkpoint_manifest/* objectOf */.Xy)(was) !== undefined)
        return now.isFile(); // Its name says what it holds.
    if (parked.has(path))
        return now.ino === was.ino && now.mode === was.mode;
    if (kind === "link")
        return (0,disk/* kindOf */.I)(now.mode) === kind && (0,disk/* targetOf */.$r)(file) === was.content;
    return now.mode === was.mode && (kind !== "file" || (now.size === was.size && (0,checkpoint_sources/* hasBytes */.gI)(sources, path, was)));
}
/** The check after the restore: it reads the disk anew. */
function whatIsLeft(work) {
    // What was in a new folder has gone if that folder has. Looking for it could lead through a link that is back.
    const newFolders = new Set(work.differences.filter(({ was, now }) => (0,compare/* isFolder */.lQ)(now) && !(0,compare/* isFolder */.lQ)(was)).map(({ path }) => path));
    return work.differences
        .filter(({ path }) => !newFolders.has((0,external_node_path_.dirname)(path)))
        .filter((difference) => !isReachable(work, difference.path) || !(0,errors/* ignoreFsError */.C$)(() => isBack(work, difference)));
}
async function restore(sources, differences) {
    const pathsOf = (some) => some.map(({ path }) => path);
    const lost = new Set(pathsOf(differences.filter(({ was, now }) => (0,compare/* isFolder */.lQ)(was) && !(0,compare/* isFolder */.lQ)(now))));
    const closeParents = openParents(sources, differences, lost);
    const work = { sources, differences, lost, parked: (0,moved/* parkMoved */.a)(sources.scope, differences), staying: new Set() };
    removeWhatIsInTheWay(work);
    await makeWhatIsMissing(work);
    setOwnersModesAndTimes(work);
    closeParents();
    const rewritten = differences.filter((each) => each.was && !(0,compare/* isFolder */.lQ)(each.was) && !work.staying.has(each));
    return { rewritten: pathsOf(rewritten), left: pathsOf(whatIsLeft(work)) };
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/scope.ts
var scope = __webpack_require__(220);
// EXTERNAL MODULE: ./src/workspace/checkpoint/siblings.ts
var siblings = __webpack_require__(2229);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(7057);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/checkpoint.ts
















/** The workspace as it was before the first step. */
class Checkpoint {
    ownRepo;
    runDir;
    state;
    manifest;
    contents;
    scope;
    /** Git with the settings of that moment. */
    git;
    hashSize;
    folder;
    #tracked;
    constructor(ownRepo, runDir, state, manifest, contents) {
        this.ownRepo = ownRepo;
        this.runDir = runDir;
        this.state = state;
        this.manifest = manifest;
        this.contents = contents;
        this.scope = new scope/* Scope */.H(ownRepo, state.spared);
        this.git = (0,private_git/* privateGit */.Yh)(ownRepo, runDir.path("git"));
        this.hashSize = ownRepo.hashSize;
        this.folder = runDir.folder;
    }
    get repo() {
        return asItsOwner(this.ownRepo, this.runDir);
    }
    /** Whether the plan has a user of its own, who can write the workspace by now. */
    get isLent() {
        return this.repo !== this.ownRepo;
    }
    static open(repo, runDir) {
        const state = JSON.parse((0,external_node_fs_.readFileSync)(runDir.path("state.json"), "utf8"));
        return new Checkpoint(repo, runDir, state, (0,checkpoint_manifest/* loadManifest */.eY)(runDir.path("manifest")), new content_store/* ContentStore */.V(runDir.folder));
    }
    /** Stores these, and only then goes by them. The earlier manifest is sound under the later state too. */
    save(state, manifest) {
        (0,disk/* writeWhole */.f8)(this.runDir.path("state.json"), JSON.stringify(state));
        (0,checkpoint_manifest/* saveManifest */.tg)(this.runDir.path("manifest"), manifest);
        Object.assign(this, { state, manifest });
    }
    /** Whether a file that is there now, or was a moment ago, was there before the first step. */
    existed(path) {
        const entry = this.manifest.get(path);
        if (entry || this.state.isWhole)
            return (0,compare/* isLeaf */.xe)(entry);
        return (0,disk/* foldersAbove */.Zv)(path).every((folder) => !this.manifest.has(folder) || (0,compare/* isFolder */.lQ)(this.manifest.get(folder)));
    }
    /** The tracked files, as they were in the work tree. */
    get tracked() {
        this.#tracked ??= (0,index_file/* readIndexFile */.f)(this.runDir.path("index"), this.hashSize);
        return this.#tracked;
    }
    /** Records paths that are about to be written, if they are not recorded yet. */
    cover(files) {
        if (this.state.isWhole)
            return;
        const added = new Map();
        for (const file of files) {
            const path = this.scope.pathOf(file);
            const above = (0,disk/* foldersAbove */.Zv)(path).filter((folder) => !path.startsWith("/") || (0,disk/* isWithin */.UO)(this.scope.commonDir, folder));
            for (const each of [...above, path]) {
                const known = this.manifest.get(each) ?? added.get(each);
                const entry = known ?? this.#record(each);
                if (!known)
                    added.set(each, entry);
                if (!(0,compare/* isFolder */.lQ)(entry))
                    break; // Whatever appears under it is new.
            }
        }
        const regular = [...added].filter(([, { mode }]) => (0,disk/* kindOf */.I)(mode) === "file");
        this.contents.keep(regular.map(([path, entry]) => [this.scope.absolute(path), entry]));
        (0,checkpoint_manifest/* extendManifest */.If)(this.runDir.path("manifest"), added);
        for (const [path, entry] of added)
            this.manifest.set(path, entry);
    }
    /** For files that git is about to write. A lock that is there already is somebody else's. */
    coverWithLocks(files) {
        this.cover([...files, ...files.map((file) => `${file}.lock`).filter((file) => !(0,external_node_fs_.existsSync)(file))]);
    }
    #record(path) {
        const file = this.scope.absolute(path);
        const stats = (0,disk/* lstatOrNone */.u3)(file);
        // It is about to be replaced, perhaps within this tick of the clock and by a file that gets its inode.
        return stats ? { ...(0,checkpoint_manifest/* entryOf */.Ms)(stats, file), ctimeMs: 0 } : (0,checkpoint_manifest/* absent */.Ge)();
    }
    /** A plan's `chmod -R` reaches our own folders too. */
    reopen() {
        const open = (path) => {
            if (!(0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(path))?.isDirectory())
                return;
            (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.chmodSync)(path, 0o700));
            for (const name of (0,disk/* namesIfAny */.ip)(path))
                if (name !== "objects")
                    open((0,external_node_path_.join)(path, name));
        };
        const { home } = this.runDir;
        if ((((0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(home))?.mode ?? 0) & 0o700) === 0o700)
            return;
        open(home);
        for (const folder of [this.runDir.path("objects"), (0,external_node_path_.join)(this.repo.commonDir, "refs/agent-run")])
            open(folder);
    }
    differences() {
        return (0,compare/* compare */.UD)(this.scope, this.manifest);
    }
    /** Returns the paths that could not be put back. `known` saves a walk, if no file has been written since. */
    async rollBack(known) {
        const isComplete = known?.every(({ now }) => !now || !(0,compare/* isFolder */.lQ)(now) || (now.mode & 0o700) === 0o700);
        const { left } = await this.putBack(known && isComplete ? known : (0,compare/* compare */.UD)(this.scope, this.manifest, true));
        // What was another worktree's was never kept, so its loss can only be owned up to.
        const destroyed = this.state.siblingFolders.filter((folder) => !(0,external_node_fs_.existsSync)(folder));
        return [...left, ...destroyed.map((folder) => this.scope.pathOf(folder))];
    }
    /** Restores these differences, but for the branches that other worktrees have checked out. */
    async putBack(differences) {
        const { repo, scope, state } = this;
        const branches = await (0,siblings/* branchesOf */.IJ)(repo, state.siblings);
        const refs = [...state.siblingBranches, ...branches].map(({ ref }) => ref);
        const theirs = (0,siblings/* filesOf */.R8)(repo, refs).map((file) => scope.pathOf(file));
        const isOurs = ({ path, was }) => !theirs.some((file) => file === path || (!was && (0,disk/* isWithin */.UO)(path, file)));
        const restored = await restore(this, differences.filter(isOurs));
        await (0,siblings/* reinstate */.Yn)(repo, branches, state.siblingBranches);
        return restored;
    }
    /** Ends the run. A checkpoint that is kept stays readable, and no longer locks the workspace. */
    async close({ keep }) {
        const { repo, runDir } = this;
        this.contents.close();
        if (!keep) {
            (0,external_node_fs_.rmSync)(runDir.path("manifest"), { force: true });
            return clearAway(repo, runDir, this.manifest);
        }
        // A plan's `git gc` has moved the ref into a file that the rollback put back.
        const [pinned] = await Promise.allSettled([(0,repository/* updateRef */.du)(repo, (0,stash/* refOf */.H8)(runDir.record.id), this.state.commit)]);
        leaveWorkspace(repo, runDir);
        for (const id of runDir.keep())
            await (0,repository/* updateRef */.du)(repo, "-d", (0,stash/* refOf */.H8)(id));
        if (pinned.status === "rejected")
            throw pinned.reason;
    }
}
/** Once the real git folder is the plan's to write, git reads it with no more rights than the plan has. */
function asItsOwner(repo, { record, folder }) {
    const user = (0,command_user/* userWith */.K)(record.uid);
    return user && (0,external_node_fs_.existsSync)((0,owners/* ownersFileIn */.uI)(folder)) ? { ...repo, git: repo.git.with({}, { user }) } : repo;
}
function leaveWorkspace(repo, runDir, manifest) {
    (0,owners/* takeBack */.zH)(new scope/* Scope */.H(repo, []), runDir.folder, manifest);
    (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.rmSync)(runDir.record.scratch, { recursive: true, force: true }));
}
/** Removes every trace of a run that has nothing to put back. */
async function clearAway(repo, runDir, manifest) {
    const dropRef = () => (0,repository/* updateRef */.du)(asItsOwner(repo, runDir), "-d", (0,stash/* refOf */.H8)(runDir.record.id));
    try {
        await dropRef().catch(dropRef); // To delete it twice does no harm.
    }
    finally {
        leaveWorkspace(repo, runDir, manifest);
        runDir.release();
    }
}
const storeDirOf = ({ gitDir }) => (0,external_node_path_.join)(gitDir, "agent-run");


/***/ }),

/***/ 7423:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ outermostNew),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   xe: () => (/* binding */ isLeaf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5787);






const isFolder = (found) => !!found && (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(found.mode) === "folder";
/** A file or a link, which is all that git records. */
const isLeaf = (found) => !!found && ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(found.mode) === "file" || (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(found.mode) === "link");
function isTouched(was, now) {
    return now.ctimeMs > was.ctimeMs || now.mtimeMs !== was.mtimeMs || now.ino !== was.ino;
}
function differs(was, now, file) {
    if ((0,_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(was) !== undefined)
        return now.size !== was.size; // Linking to it has moved its ctime.
    if (now.mode !== was.mode)
        return true;
    const kind = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(was.mode);
    if (kind === "link")
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .targetOf */ .$r)(file) !== was.content;
    return kind === "file" && (now.size !== was.size || isTouched(was, now));
}
/**
 * Everything that differs, parents before their children. No link is followed.
 * With `opens`, a folder that the plan closed is opened to its owner, so that nothing can hide in it.
 */
function compare(scope, manifest, opens = false) {
    const differences = [];
    const lost = new Set();
    // A file that cannot be seen must not be committed as deleted. A rollback goes on, and names it at its end.
    const find = opens ? (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(file)) : _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3;
    const addNew = (folder) => {
        for (const path of scope.childrenOf(folder, (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)(scope.absolute(folder)))) {
            const now = manifest.has(path) ? undefined : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(scope.absolute(path)));
            if (now)
                note({ path, now });
        }
    };
    const note = (difference) => {
        const { path, was, now } = difference;
        differences.push(difference);
        if (!now || !isFolder(now))
            return;
        if (opens && ~now.mode & 0o700)
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), now.mode | 0o700));
        if (!isFolder(was))
            addNew(path);
    };
    for (const [path, was] of manifest) {
        const file = scope.absolute(path);
        const now = lost.size > 0 && lost.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ? undefined : find(file);
        if (was.mode === 0) {
            if (now)
                note({ path, now });
            continue;
        }
        if (!now || differs(was, now, file))
            note({ path, was, now });
        if (!isFolder(was))
            continue;
        if (!now || !isFolder(now))
            lost.add(path);
        else if (was.content && isTouched(was, now))
            addNew(path); // Only a folder whose times moved has new names.
    }
    return differences;
}
/** These paths, each in a new folder named by the outermost one that holds none of the `others`. */
function outermostNew(paths, differences, others) {
    const mixed = new Set(others.flatMap(({ path }) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Zv)(path)));
    const fresh = new Set(differences.flatMap(({ path, was }) => (was || mixed.has(path) ? [] : path)));
    return [...new Set(paths.map((path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Zv)(path).find((folder) => fresh.has(folder)) ?? path))];
}


/***/ }),

/***/ 513:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ linkOrCopy),
/* harmony export */   V: () => (/* binding */ ContentStore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
// The bytes that git cannot give back: one pack file for the work tree, and a link to each of git's objects.





const BUFFER_SIZE = 1 << 20;
/** A hard link costs nothing, but needs the same file system. */
function linkOrCopy(from, to) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.linkSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(from), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(to));
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error) === "ENOENT")
            throw error;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(from), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(to));
    }
}
class ContentStore {
    folder;
    /** It stays open, so that the bytes outlive even a plan that deletes the git folder. */
    #pack;
    #objects = 0;
    constructor(folder) {
        this.folder = folder;
        this.#pack = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "pack"), "a+", 0o600);
    }
    get size() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(this.#pack).size;
    }
    /** Packs files, and notes in each entry where. Returns those that cannot be read. A full disk is thrown. */
    keep(files) {
        const unreadable = [];
        const buffer = Buffer.allocUnsafe(BUFFER_SIZE);
        let written = this.size;
        let filled = 0;
        const flush = () => {
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAll */ .f4)(this.#pack, buffer.subarray(0, filled));
            written += filled;
            filled = 0;
        };
        for (const [file, entry] of files) {
            const fd = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .openToRead */ .g1)(file));
            if (fd === undefined) {
                unreadable.push(file);
                continue;
            }
            try {
                const offset = written + filled;
                for (let left = entry.size, read = 1; left > 0 && read > 0; left -= read) {
                    if (filled === BUFFER_SIZE)
                        flush();
                    read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(fd, buffer, filled, Math.min(left, BUFFER_SIZE - filled), null);
                    filled += read;
                }
                entry.size = written + filled - offset;
                entry.content = { offset };
            }
            finally {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
            }
        }
        flush();
        return unreadable;
    }
    /** Forgets what was packed since the pack had this size. */
    truncate(size) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.ftruncateSync)(this.#pack, size);
    }
    read(offset, size) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksAt */ .sq)(this.#pack, offset, size);
    }
    /** Keeps an object safe from `git gc`. Returns false if it has gone in the meantime. */
    keepObject(file, entry) {
        if (this.#objects === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, "objects"));
        const object = this.#objects++;
        try {
            linkOrCopy(file, this.objectFile(object));
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error) === "ENOENT" || (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error) === "EACCES")
                return false;
            throw error;
        }
        entry.content = { object };
        return true;
    }
    objectFile(object) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, "objects", String(object));
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.#pack);
    }
}


/***/ }),

/***/ 5787:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Ge: () => (/* binding */ absent),
/* harmony export */   If: () => (/* binding */ extendManifest),
/* harmony export */   LH: () => (/* binding */ IN_INDEX),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   X1: () => (/* binding */ tickOf),
/* harmony export */   Xy: () => (/* binding */ objectOf),
/* harmony export */   b4: () => (/* binding */ offsetOf),
/* harmony export */   eY: () => (/* binding */ loadManifest),
/* harmony export */   t8: () => (/* binding */ isKept),
/* harmony export */   tg: () => (/* binding */ saveManifest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4016);
// What each path was. A path is given from the work tree's root, which is "."; a git folder outside it is absolute.


/** The bytes are the very blob that the checkpoint's index has for the path. */
const IN_INDEX = 0;
const absent = () => ({ mode: 0, size: 0, mtimeMs: 0, ctimeMs: 0, ino: 0, uid: 0, gid: 0 });
function entryOf({ mode, size, mtimeMs, ctimeMs, ino, uid, gid }, file) {
    return { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content: (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(mode) === "link" ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(file) : undefined };
}
const field = (key, { content }) => typeof content === "object" ? content[key] : undefined;
const isKept = ({ content }) => content !== undefined;
const offsetOf = (entry) => field("offset", entry);
const objectOf = (entry) => field("object", entry);
/** The step of the clock that gave a file this time: the kernel's, or two seconds where a file system counts those. */
const tickOf = (ctimeMs) => (ctimeMs % 1000 === 0 ? 2000 : 12);
const childOf = (folder, name) => (folder === "." ? name : `${folder}/${name}`);
const NUMBERS = 7;
function lineOf(manifest) {
    const numbers = new Float64Array(NUMBERS * manifest.size);
    const contents = [];
    for (const { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content } of manifest.values()) {
        numbers.set([mode, size, mtimeMs, ctimeMs, ino, uid, gid], NUMBERS * contents.length);
        contents.push(content);
    }
    const batch = {
        paths: [...manifest.keys()],
        contents,
        numbers: Buffer.from(numbers.buffer).toString("base64"),
    };
    return `${JSON.stringify(batch)}\n`;
}
const saveManifest = (file, manifest) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWhole */ .f8)(file, lineOf(manifest));
function extendManifest(file, added) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, lineOf(added));
}
function loadManifest(file) {
    const manifest = new Map();
    // A last line without its end was being written when the run died, so nothing that it names had been touched.
    for (const line of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").split("\n").slice(0, -1)) {
        const { paths, contents, numbers } = JSON.parse(line);
        const all = new Float64Array(new Uint8Array(Buffer.from(numbers, "base64")).buffer);
        for (const [at, path] of paths.entries()) {
            const [mode = 0, size = 0, mtimeMs = 0, ctimeMs = 0, ino = 0, uid = 0, gid = 0] = all.subarray(NUMBERS * at);
            manifest.set(path, { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content: contents[at] ?? undefined });
        }
    }
    return manifest;
}


/***/ }),

/***/ 4583:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ movesAmong),
/* harmony export */   a: () => (/* binding */ parkMoved)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5787);
// Files that have only been moved. They still have their inode, size and time.





const identityOf = ({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`;
/** The old path of each, by its new one. */
function movesAmong(differences) {
    const gone = differences.flatMap(({ path, was, now }) => was && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(was.mode) === "file" && now?.ino !== was.ino ? [[identityOf(was), path]] : []);
    const homes = new Map(gone);
    const moves = new Map();
    for (const { path, now } of homes.size > 0 ? differences : []) {
        const home = now?.isFile() && homes.get(identityOf(now));
        if (home)
            moves.set(path, home);
    }
    return moves;
}
/**
 * If such a file's bytes were not kept, it is the only copy, and must not go as a new one. So it is set aside at the
 * root, where no folder's removal takes it along. If the restore is killed, the next one finds it there in the same
 * way. Returns the places, by the paths that they belong at.
 */
function parkMoved(scope, differences) {
    const unkept = new Set(differences.flatMap(({ path, was }) => (was && !(0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .isKept */ .t8)(was) ? path : [])));
    const parked = new Map();
    for (const [path, home] of unkept.size > 0 ? movesAmong(differences) : []) {
        if (!unkept.has(home) || parked.has(home))
            continue;
        const place = scope.absolute(`.agent-run-moved-${process.pid}-${parked.size}`);
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(scope.absolute(path)), place);
            parked.set(home, place);
        });
    }
    return parked;
}


/***/ }),

/***/ 3146:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   pg: () => (/* binding */ makeObjectFolders),
/* harmony export */   uI: () => (/* binding */ ownersFileIn),
/* harmony export */   zH: () => (/* binding */ takeBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7423);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5787);
// Lends the workspace to the plan's user, and takes it back.







/** While it exists, the workspace is lent. */
const ownersFileIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "owners.json");
/** Git makes these when it needs them. One that our own git made later, as root, would be closed to the plan's. */
function makeObjectFolders(commonDir) {
    for (let byte = 0; byte < 256; byte++) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "objects", byte.toString(16).padStart(2, "0")), { recursive: true });
    }
}
/** Changes the owners, and the manifest with them. */
function handOver({ scope, manifest, found }, user, folder) {
    const owners = [];
    for (const [path, { uid, gid }] of manifest) {
        const parent = path === "." ? undefined : manifest.get(path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".");
        if (parent?.uid !== uid || parent.gid !== gid)
            owners.push([path, [uid, gid]]);
    }
    (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWhole */ .f8)(ownersFileIn(folder), JSON.stringify({ uid: user.uid, owners }));
    const delicate = new Set(found.delicate);
    const lent = [...manifest].filter(([path, entry]) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(entry) === undefined && !delicate.has(path));
    for (const [path] of lent)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), user.uid, user.gid);
    // This has moved every ctime, but none past that of one last change. Knowing that saves a second walk.
    const refs = scope.absolute(`${scope.commonDir}/refs/agent-run`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(refs, { recursive: true });
    for (const name of [...(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(refs), "."])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(refs, name), user.uid, user.gid);
    const ctimeMs = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(refs)?.ctimeMs ?? 0;
    for (const [, entry] of lent)
        Object.assign(entry, user, { ctimeMs });
}
/** Whatever the plan's user owns gets its old owner, or if it is new, that of its folder. */
function takeBack(scope, folder, manifest) {
    const text = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(ownersFileIn(folder), "utf8"));
    if (!text)
        return;
    const saved = JSON.parse(text);
    const owners = new Map(saved.owners);
    const giveBack = (path, inherited) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), ...(owners.get(path) ?? inherited)));
    const isLentFile = (entry) => entry?.uid === saved.uid && !(0,_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(entry);
    const visit = (path, inherited) => {
        const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstatOrNone */ .u3)(scope.absolute(path)));
        if (stats?.uid === saved.uid)
            giveBack(path, inherited);
        if (!stats?.isDirectory())
            return;
        // While a folder's time has not moved, its files are the very ones that were lent, and need no look.
        const was = manifest?.get(path);
        const hasSameFiles = was?.ino === stats.ino && stats.ctimeMs <= was.ctimeMs;
        for (const name of (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)(scope.absolute(path))) {
            const child = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .childOf */ .GG)(path, name);
            (hasSameFiles && isLentFile(manifest?.get(child)) ? giveBack : visit)(child, owners.get(path) ?? inherited);
        }
    };
    visit(".", [0, 0]);
    if (scope.commonDir.startsWith("/"))
        visit(scope.commonDir, [0, 0]);
}


/***/ }),

/***/ 6591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ newRunId),
/* harmony export */   r: () => (/* binding */ RunDir)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6380);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4016);
// The folder of one run. That it exists is the lock on the workspace.






/** Raise it when the files of a run folder change their meaning, and keep reading the earlier ones. */
const FORMAT_VERSION = 1;
const KEPT_CHECKPOINTS = 3;
const readJson = (file) => {
    const text = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file, "utf8"));
    return text ? JSON.parse(text) : undefined;
};
const namesIn = (folder) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIfAny */ .ip)(folder).sort();
const remove = (path) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(path, { recursive: true, force: true }));
const ownersIn = (folder) => namesIn(folder).filter((name) => /^owner-\d+$/.test(name));
/**
 * The last claim names the owner. A link is made whole and only once, so of two that try one wins, on a full disk too.
 * It points at an empty file, since tools that walk a project trip over a link to nothing.
 */
function claim(folder, number, owner = Object.values((0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .ls)(process.pid)).join(" ")) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, owner), "");
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(owner, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `owner-${String(number).padStart(4, "0")}`));
}
function newRunId() {
    return `${new Date().toISOString().replace(/\D/g, "")}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}`;
}
const busy = (pid) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("workspace-busy", `Another run${pid ? ` (process ${pid})` : ""} is at work in this workspace. Wait for it, or use another worktree.`);
class RunDir {
    home;
    record;
    folder;
    /** `home` holds the folder of the current run, the kept ones, and saved patches. */
    constructor(home, record) {
        this.home = home;
        this.record = record;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run");
    }
    /** Undefined if there is a run folder already. */
    static create(home, run) {
        const runDir = new RunDir(home, { version: FORMAT_VERSION, ...run });
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, `draft-${process.pid}`);
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(draft, { recursive: true, mode: 0o700 });
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, "run.json"), JSON.stringify(runDir.record));
            claim(draft, 1);
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, runDir.folder);
            return runDir;
        }
        catch (error) {
            remove(draft);
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "ENOTEMPTY" || (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "EEXIST")
                return undefined;
            throw error;
        }
    }
    /** Becomes the owner of the folder of a run that died. Undefined if there is none. */
    static takeOver(home) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run");
        const record = RunDir.recordIn(home);
        if (!record)
            return undefined;
        if (record.version > FORMAT_VERSION) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("recovery-needed", `A run of a newer agent-run was interrupted here. Upgrade, then run "agent-run recover".`);
        }
        const owners = ownersIn(folder);
        const [pid, start] = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, owners.at(-1) ?? "")))?.split(" ") ?? [];
        if (Number(pid) && (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlive */ ._n)({ pid: Number(pid), start }))
            throw busy(Number(pid));
        try {
            claim(folder, owners.length + 1);
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "EEXIST" || (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "ENOENT")
                throw busy();
            throw error;
        }
        return new RunDir(home, record);
    }
    static recordIn(home) {
        return readJson((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run", "run.json"));
    }
    /** Makes a kept run folder the current one again, for `takeOver`. */
    static revive(home, id) {
        const kept = namesIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "kept"));
        if (!kept.includes(id)) {
            const remedy = kept.length > 0 ? `Name one of: ${kept.join(", ")}.` : "None is kept here.";
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("invalid-input", `There is no kept checkpoint "${id}". ${remedy}`);
        }
        if (node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run")))
            throw busy();
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "kept", id), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run"));
    }
    path(name) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name);
    }
    /** Before the manifest is there no step has run, and once it is gone the run has ended. */
    get needsRecovery() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(this.path("manifest"));
    }
    noteGroup(group) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(this.path("groups"), `${JSON.stringify(group)}\n`));
    }
    get groups() {
        const lines = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(this.path("groups"), "utf8"))?.split("\n") ?? [];
        return lines.slice(0, -1).map((line) => JSON.parse(line));
    }
    /** Leaves the run folder as it is, for the next owner. */
    disown() {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => claim(this.folder, ownersIn(this.folder).length + 1, "nobody"));
    }
    /** Frees the lock, and keeps the files. Returns the ids of the older run folders that had to go. */
    keep() {
        const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.home, "kept");
        this.disown();
        remove(this.path("groups"));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(kept, { recursive: true });
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(this.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kept, this.record.id)));
        const dropped = namesIn(kept).slice(0, -KEPT_CHECKPOINTS);
        for (const id of dropped)
            remove((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kept, id));
        return dropped;
    }
    /** Frees the lock in one step, then removes the files. */
    release() {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(this.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.home, `draft-${process.pid}`)));
        RunDir.sweep(this.home);
    }
    /** Removes the folders of processes that died while they took or freed the lock. */
    static sweep(home) {
        for (const name of namesIn(home)) {
            const pid = Number(/^draft-(\d+)$/.exec(name)?.[1]);
            if (pid === process.pid || (pid && !(0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlive */ ._n)((0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .ls)(pid))))
                remove((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, name));
        }
        for (const folder of [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "kept"), home])
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync(folder));
    }
}


/***/ }),

/***/ 220:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Scope)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4016);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5787);



/** What linked worktrees share. All else in the common folder is the main worktree's own. */
const SHARED = /^(config|hooks|info|objects|refs|packed-refs|reftable|logs|shallow|worktrees|rr-cache|lfs)(\.lock)?$/;
const MAIN_WORKTREES_OWN = ["logs/HEAD", "info/sparse-checkout", "refs/bisect", "refs/worktree", "refs/rewritten"];
/** Which paths a checkpoint answers for, and how it names them. */
class Scope {
    gitDir;
    commonDir;
    #root;
    #spared;
    /** `spared` are paths that belong to somebody else. They are never recorded, compared or touched. */
    constructor(repo, spared) {
        this.#root = repo.root;
        this.gitDir = this.pathOf(repo.gitDir);
        this.commonDir = this.pathOf(repo.commonDir);
        const mainOwn = this.gitDir === this.commonDir ? [] : MAIN_WORKTREES_OWN;
        const inCommon = ["refs/agent-run", "logs/refs/agent-run", ...mainOwn].map((name) => `${this.commonDir}/${name}`);
        this.#spared = new Set([...spared, ...inCommon, `${this.gitDir}/agent-run`]);
    }
    get spared() {
        return [...this.#spared];
    }
    spare(path) {
        this.#spared.add(path);
    }
    unspare(path) {
        this.#spared.delete(path);
    }
    pathOf(absolute) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(this.#root, absolute) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(this.#root, absolute) || "." : absolute;
    }
    absolute(path) {
        return path.startsWith("/") ? path : path === "." ? this.#root : `${this.#root}/${path}`;
    }
    /** The paths of those names in a folder that are ours. */
    childrenOf(folder, names) {
        const ours = folder === this.commonDir && folder !== this.gitDir ? names.filter((name) => SHARED.test(name)) : names;
        return ours.map((name) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(folder, name)).filter((path) => !this.#spared.has(path));
    }
    /** Whether a path is in a git folder: this repository's, a submodule's or a nested one's. */
    isGits(path) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(this.commonDir, path) || (path.includes(".git") && /(^|\/)\.git(\/|$)/.test(path));
    }
}


/***/ }),

/***/ 2229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ siblingsOf),
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Yn: () => (/* binding */ reinstate),
/* harmony export */   pd: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9488);
// Other worktrees share this one's refs and objects, and somebody may be working in them.





const readLine = (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").trim());
/** The git folders of all other worktrees. */
function siblingsOf({ gitDir, commonDir }) {
    const linked = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees"));
    return [commonDir, ...linked.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "worktrees", name))].filter((each) => each !== gitDir);
}
/** Their git folders, and their files where those lie inside this work tree. */
function foldersOf({ root, commonDir }, siblings) {
    return siblings
        .filter((gitDir) => gitDir !== commonDir)
        .flatMap((gitDir) => {
        const workTree = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir, readLine((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "gitdir")) ?? "."));
        return workTree !== root && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, workTree) ? [gitDir, workTree] : [gitDir];
    });
}
/** The branches that they have checked out, or are rebasing. */
async function branchesOf(repo, siblings) {
    const branches = [];
    for (const gitDir of siblings) {
        // The HEAD of a bare repository is checked out nowhere.
        if (gitDir === repo.commonDir && /^\s*bare = true/m.test(readLine((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "config")) ?? ""))
            continue;
        const head = await repo.git.with({ GIT_DIR: gitDir }).lookUp(["symbolic-ref", "--quiet", "HEAD"]);
        const files = ["HEAD", "rebase-merge/head-name", "rebase-apply/head-name"].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, name));
        const ref = head ?? /refs\/heads\/\S+/.exec(files.map(readLine).join(" "))?.[0];
        if (ref)
            branches.push({ ref, tip: await repo.git.lookUp(["rev-parse", "--quiet", "--verify", ref]) });
    }
    return branches;
}
function filesOf({ commonDir }, refs) {
    return refs.flatMap((ref) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, ref), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "logs", ref)]);
}
/**
 * A branch that has no file of its own lived in a file of many refs, which the rollback has put back.
 * One of the `earlier` branches that is gone altogether comes back too.
 */
async function reinstate(repo, branches, earlier) {
    for (const { ref, tip } of branches) {
        if (tip && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, ref)))
            await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .updateRef */ .du)(repo, ref, tip);
    }
    // With an empty old value, git only creates.
    for (const { ref, tip } of earlier)
        if (tip)
            await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .updateRef */ .du)(repo, ref, tip, "");
}


/***/ }),

/***/ 9482:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ writeBlobs),
/* harmony export */   DE: () => (/* binding */ blobOf),
/* harmony export */   FD: () => (/* binding */ keptBlobOf),
/* harmony export */   PF: () => (/* binding */ blobName),
/* harmony export */   UD: () => (/* binding */ recreate),
/* harmony export */   gI: () => (/* binding */ hasBytes),
/* harmony export */   kM: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2294);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7423);
/* harmony import */ var _content_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(513);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5787);
// Where a file's old bytes come from: the content store, or git's objects.









const blobOf = ({ tracked }, path, was) => was.content === _manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .IN_INDEX */ .LH ? tracked.get(path)?.oid : undefined;
/** The name that git gives to these bytes. */
function blobName(hashSize, size, chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(hashSize === 32 ? "sha256" : "sha1").update(`blob ${size}\0`);
    for (const chunk of chunks)
        hash.update(chunk);
    return hash.digest("hex");
}
/** The name of the bytes that a file or a link had. Undefined if they were not kept. */
function keptBlobOf(sources, path, was) {
    const offset = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .offsetOf */ .b4)(was);
    if (typeof was.content === "string")
        return blobName(sources.hashSize, was.size, [(0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .toBytes */ .ZJ)(was.content)]);
    if (offset === undefined)
        return blobOf(sources, path, was);
    return blobName(sources.hashSize, was.size, sources.contents.read(offset, was.size));
}
/** Whether a file has the bytes that were kept. Of one that was not kept, nobody can tell. */
function hasBytes(sources, path, was) {
    const wanted = keptBlobOf(sources, path, was);
    const chunks = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksOf */ .U_)(sources.scope.absolute(path), was.size);
    return wanted !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => blobName(sources.hashSize, was.size, chunks)) === wanted;
}
/** Whether a file differs in its times alone. */
const isIntact = (sources, { path, was, now }) => !!was && !!now?.isFile() && now.mode === was.mode && now.size === was.size && hasBytes(sources, path, was);
/** Creates a path from its entry and the content store. A file whose bytes are a blob is left to `writeBlobs`. */
function recreate(contents, file, was) {
    const [offset, object] = [(0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .offsetOf */ .b4)(was), (0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(was)];
    if ((0,_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(was))
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file));
    else if (typeof was.content === "string")
        node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(was.content), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file));
    else if (object !== undefined)
        (0,_content_store_js__WEBPACK_IMPORTED_MODULE_7__/* .linkOrCopy */ .L)(contents.objectFile(object), file);
    else if (offset !== undefined) {
        const fd = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file), "wx", was.mode);
        try {
            for (const chunk of contents.read(offset, was.size))
                (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAll */ .f4)(fd, chunk);
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(fd);
        }
    }
}
/** From the raw blob, since a checkout would convert it. What is there goes only once its replacement is at hand. */
async function writeBlobs({ git }, files) {
    const blobs = files.map(([, blob]) => blob);
    await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .readObjects */ .$I)(git, blobs, (at) => {
        const file = (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(files[at]?.[0] ?? "");
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(file));
        const fd = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(file, "wx", 0o600));
        return {
            write: (chunk) => fd !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAll */ .f4)(fd, chunk)),
            end: () => fd !== undefined && node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(fd),
        };
    }).catch(() => { }); // What is missing is named by the check.
}


/***/ }),

/***/ 7057:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   JM: () => (/* binding */ writeTrees),
/* harmony export */   UZ: () => (/* binding */ copyIndex),
/* harmony export */   vB: () => (/* binding */ commitStash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
// The half of a checkpoint that git holds: a commit shaped like a stash, made with a copy of the index.




const refOf = (runId) => `refs/agent-run/${runId}`;
/** With its time, by which git tells the entries that it cannot trust. */
function copyIndex(repo, copy) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repo.gitDir, "index");
    const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(index));
    if (!stats)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(index, copy);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(copy, stats.atime, stats.mtimeMs / 1000);
}
/** `git` works on the copy, which afterwards holds the tracked files as they are in the work tree. */
async function writeTrees(git, copy) {
    const index = await git.lookUp(["write-tree", "--missing-ok"]); // An index with conflicts has no tree.
    const identity = () => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(copy).ino);
    const before = identity();
    // A file that git cannot read or filter is in the pack all the same, or is warned of there.
    await git.attempt(["add", "--update", "--ignore-errors"]);
    const work = index && identity() === before ? index : await git.text(["write-tree", "--missing-ok"]);
    return { index: index ?? work, work };
}
/** Both commits in one call to git, since starting it is most of what a small run costs. `folder` is private. */
async function commitStash(git, folder, trees, head) {
    const who = `agent-run <agent-run@localhost> ${Math.floor(Date.now() / 1000)} +0000`;
    const textOf = (tree, message, ...parents) => [
        `tree ${tree}`,
        ...parents.flatMap((sha) => (sha ? `parent ${sha}` : [])),
        `author ${who}`,
        `committer ${who}`,
        "",
        message,
        "",
    ].join("\n");
    const index = textOf(trees.index, "index before agent-run", head);
    const name = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(trees.index.length === 64 ? "sha256" : "sha1")
        .update(`commit ${index.length}\0${index}`)
        .digest("hex");
    const files = [index, textOf(trees.work, "agent-run checkpoint", head, name)].map((text, at) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `commit-${at}`), text);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `commit-${at}`);
    });
    return (await git.text(["hash-object", "-w", "-t", "commit", "--no-filters", ...files])).slice(-name.length);
}


/***/ }),

/***/ 5345:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ convertedPaths),
/* harmony export */   Q: () => (/* binding */ lfsPaths)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(430);
// What the work tree's .gitattributes say of paths.

async function having(git, paths, names, value) {
    const items = await git.list(["check-attr", "-z", "--stdin", ...names], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .terminated */ .CE)(paths) });
    return new Set(items.filter((_, at) => at % 3 === 0 && value.test(items[at + 2] ?? "")));
}
const lfsPaths = (git, paths) => having(git, paths, ["filter"], /^lfs$/);
/** Those that a checkout changes in more than their line ends. */
const convertedPaths = (git, paths) => having(git, paths, ["filter", "ident", "working-tree-encoding"], /^(?!(unspecified|unset)$)/);


/***/ }),

/***/ 8898:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ withoutOwnPrograms),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   cZ: () => (/* binding */ formatConfig)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(430);

/** Every setting in force, least weighty first, with includes followed and left out. */
async function readConfig(git) {
    const items = await git.list(["config", "--list", "--show-scope", "-z"]);
    const entries = [];
    for (let at = 0; at < items.length; at += 2) {
        const [key = "", ...value] = items[at + 1]?.split("\n") ?? [];
        if (/^include(if)?\./.test(key))
            continue;
        entries.push({ scope: items[at] ?? "", key, value: value.length > 0 ? value.join("\n") : "true" });
    }
    return entries;
}
/** For a git folder that a plan could write: turns off the hooks and filters that its own config names. */
async function withoutOwnPrograms(git) {
    const entries = await readConfig(git).catch((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .orElse */ .NW)([])); // Then the call itself fails, and says why.
    const off = ({ scope, key }) => {
        if (scope !== "local" && scope !== "worktree")
            return [];
        if (/^hook\..*\.command$/.test(key))
            return [[key.replace(/command$/, "enabled"), "false"]];
        return key.startsWith("filter.") ? [[key, ""]] : [];
    };
    // A partial clone would fetch a missing object, by a program that its config names.
    return git.withConfig([...entries.flatMap(off), ["protocol.allow", "never"]]);
}
const quote = (text) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
/** The text of a config file. */
function formatConfig(config) {
    return config
        .map(([key, value]) => {
        const [section, ...rest] = key.split(".");
        const name = rest.pop();
        return `[${section}${rest.length > 0 ? ` ${quote(rest.join("."))}` : ""}]\n\t${name} = ${quote(value)}\n`;
    })
        .join("");
}


/***/ }),

/***/ 7561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ confineFilters),
/* harmony export */   y: () => (/* binding */ refuseFailedFilter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7324);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9488);






/** This runs in a process of its own, from its own source text. `file` is what git gives for %f. */
function launch(load, { command, uid, onceExists, ...options }, file) {
    const quoted = `'${file?.replaceAll("'", "'\\''")}'`;
    const script = file === undefined ? command : command.replace(/%[%f]/g, (mark) => (mark === "%f" ? quoted : "%"));
    const user = load("node:fs").existsSync(onceExists) ? { uid, gid: uid } : {};
    const { spawnSync } = load("node:child_process");
    process.exitCode = spawnSync("/bin/sh", ["-c", script], { ...options, ...user, stdio: "inherit" }).status ?? 1;
}
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;
/** The same settings, with each filter behind a script in `folder`. */
function confineFilters(repo, folder, config, user) {
    const own = { ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutGitLocation */ .eF)(user.env), PATH: repo.git.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
    const settings = config.filter(([key]) => /^(lfs|filter)\./.test(key));
    const base = (0,_command_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .withGitConfig */ .l_)(own, [...settings, ["core.hooksPath", "/dev/null"], ["safe.directory", "*"]]);
    return config.map(([key, command], at) => {
        const kind = /^filter\..*\.(clean|smudge|process)$/.exec(key)?.[1];
        if (!kind || !command)
            return [key, command];
        // A program that the plan leaves on the PATH must not take the place of the one that was set up.
        const programs = command
            .split(/[\s|;&()]+/)
            .flatMap((word) => (word && (0,_command_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)(word, user.env, repo.root)) || []);
        const env = { ...base, PATH: [base.PATH ?? [], programs.map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)].flat().join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
        const script = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `filter-${at}.cjs`);
        const given = { ...user, command, env, cwd: repo.root };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(script, `(${launch})(require, ${JSON.stringify(given)}, process.argv[2]);\n`);
        const start = `env -i ${quote(process.execPath)} ${quote(script)}`;
        return [key, kind === "process" ? start : `${start.replaceAll("%", "%%")} %f`];
    });
}
/** Git passes a file on as it is when an optional filter fails. But that may be only because of the change of user. */
function refuseFailedFilter(stderr) {
    if (!/^error: .*filter-\d+\.cjs/m.test(stderr))
        return;
    const said = stderr.replace(/^error: .*\n?/gm, "").trim();
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("git-error", "A filter of git's failed as the plan's user, so a file would be committed unfiltered. Install it where any user " +
        `can run it, or set run-as: current.${said && ` It said:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(said, 6)}`}`);
}


/***/ }),

/***/ 430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ terminated),
/* harmony export */   N7: () => (/* binding */ gitError),
/* harmony export */   NW: () => (/* binding */ orElse),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* unused harmony export NoAnswer */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7324);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8571);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
// The one door to git. It uses node:child_process, since plumbing needs binary input and output of any size.






/** What we rely on, whatever the user or a plan has configured. */
const SETTINGS = [
    // Plumbing runs hooks too, and a file system monitor is a program.
    ["core.hooksPath", "/dev/null"],
    ...["reference-transaction", "post-index-change", "post-checkout"].map((event) => [`hook.${event}.enabled`, "false"]),
    ["core.fsmonitor", "false"],
    ["core.safecrlf", "false"],
    // Larger files are streamed, not held.
    ["core.bigFileThreshold", "32m"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
const TIME_LIMIT_MS = 30 * 60_000;
const GRACE_MS = 2000;
/** Git exits by itself after these, but they say nothing about the repository. */
const OUTSIDE_FAULT = /No space left|quota exceeded|Out of diskspace|out of memory|Cannot allocate|died of signal (9|15)|cannot fork/i;
/** A git that was killed, or ran out of time, room or memory. That is never a "no". */
class NoAnswer extends _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4 {
}
/** For `catch`, where a failure of git is an answer too. */
const orElse = (value) => (error) => {
    if (error instanceof NoAnswer || !(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4) || error.code !== "git-error")
        throw error;
    return value;
};
/** For `-z` input. */
const terminated = (items) => [...items, ""].join("\0");
class Git {
    options;
    constructor(options) {
        this.options = options;
    }
    get env() {
        return this.options.env;
    }
    with(env, changes = {}) {
        return new Git({ ...this.options, ...changes, env: { ...this.options.env, ...env } });
    }
    withConfig(config) {
        return this.with((0,_command_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .withGitConfig */ .l_)(this.options.env, config));
    }
    /** It never throws, so the caller must look at `fault`. */
    async outcome(args, call = {}) {
        const { stdout, done } = this.#start(args, call);
        const chunks = [];
        stdout.on("data", (chunk) => chunks.push(chunk));
        return { ...(await done), stdout: Buffer.concat(chunks) };
    }
    /** For a call whose failure is an answer. */
    async attempt(args, call) {
        const output = await this.outcome(args, call);
        if (output.fault)
            throw output.fault;
        return output;
    }
    async bytes(args, call) {
        const { ok, stdout, stderr } = await this.attempt(args, call);
        if (ok)
            return stdout;
        throw gitError(args, stderr);
    }
    async text(args, call) {
        return (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(await this.bytes(args, call)).replace(/\n$/, "");
    }
    /** The answer to a question that may have none. */
    async lookUp(args) {
        const { ok, stdout } = await this.attempt(args);
        return ok ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(stdout).replace(/\n$/, "") : undefined;
    }
    /** The items of `-z` output. */
    async list(args, call) {
        return (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBytes */ .uK)(await this.bytes(args, call))
            .split("\0")
            .slice(0, -1);
    }
    async *stream(args, call = {}) {
        const { stdout, done } = this.#start(args, call);
        yield* stdout;
        const { ok, stderr, fault } = await done;
        if (!ok)
            throw fault ?? gitError(args, stderr);
    }
    #start(args, { input = "", timeoutMs = TIME_LIMIT_MS }) {
        const { program, cwd, user, signal } = this.options;
        const env = (0,_command_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .withGitConfig */ .l_)({ ...this.options.env, LC_ALL: "C", GIT_NO_REPLACE_OBJECTS: "1", GIT_TERMINAL_PROMPT: "0" }, SETTINGS);
        // In a group of its own, so that a second Ctrl-C does not reach git in the middle of a rollback.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, uid: user?.uid, gid: user?.gid, detached: true });
        child.stdin.on("error", () => { }).end(typeof input === "string" ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .toBytes */ .ZJ)(input) : input);
        let stderr = "";
        child.stderr.setEncoding("utf8").on("data", (text) => {
            stderr = (stderr + text).slice(-20_000);
        });
        let fault;
        const noAnswer = (cause) => new NoAnswer("git-error", `git ${args[0]} ${cause}`);
        const signalAll = (name) => void (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreFsError */ .C$)(() => child.pid && process.kill(-child.pid, name));
        const timers = [];
        const stop = (reason) => {
            fault ??= reason;
            signalAll("SIGTERM");
            timers.push(setTimeout(signalAll, GRACE_MS, "SIGKILL"));
        };
        const late = () => stop(noAnswer(`had no answer after ${(0,_core_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(timeoutMs)}. Try again later.`));
        const abort = () => stop(signal?.reason instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4 ? signal.reason : noAnswer("ran out of time."));
        timers.push(setTimeout(late, timeoutMs));
        signal?.addEventListener("abort", abort);
        // Its helpers would go on without it, and one of them may be pushing.
        child.on("exit", (_, killer) => killer && stop(noAnswer(`was ended by ${killer}, perhaps for lack of memory. Run again.`)));
        const done = new Promise((resolve) => {
            child.on("error", (error) => {
                const cause = `could not start in ${cwd}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error)}`;
                resolve({
                    ok: false,
                    stderr: `It ${cause}`,
                    fault: /EAGAIN|ENOMEM/.test(cause) ? noAnswer(`${cause}. Raise --pids-limit.`) : undefined,
                });
            });
            child.on("close", (code) => {
                if (code === 0)
                    return resolve({ ok: true, stderr });
                if (OUTSIDE_FAULT.test(stderr))
                    fault ??= noAnswer(`lacked disk space or memory. Free some, and run again:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(stderr, 4)}`);
                resolve({ ok: false, stderr, fault });
            });
        }).finally(() => {
            timers.forEach(clearTimeout);
            signal?.removeEventListener("abort", abort);
        });
        return { stdout: child.stdout, done };
    }
}
function gitError(args, stderr) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("git-error", `git ${args[0]} failed. Fix what it names, and run again:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(stderr, 12)}`);
}


/***/ }),

/***/ 5025:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readIndexFile)
/* harmony export */ });
/* unused harmony export IndexEntry */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
// Reads an index that git has read or written (gitformat-index(5), versions 2 to 4). No stable git command prints an
// entry's times, and a checkpoint needs them to the nanosecond.



const FIXED_FIELDS = 40;
const ASSUME_UNCHANGED = 0x8000;
const EXTENDED_FLAG = 0x4000;
/** Among the extended flags. */
const SKIP_WORKTREE = 0x4000;
class IndexEntry {
    data;
    at;
    hashSize;
    position;
    constructor(data, at, hashSize, 
    /** Among the paths of its index. */
    position) {
        this.data = data;
        this.at = at;
        this.hashSize = hashSize;
        this.position = position;
    }
    get oid() {
        return this.data.toString("hex", this.at + FIXED_FIELDS, this.at + FIXED_FIELDS + this.hashSize);
    }
    get version() {
        return `${this.data.readUInt32BE(this.at + 24).toString(8)} ${this.oid}`;
    }
    get isSubmodule() {
        return this.data.readUInt32BE(this.at + 24) === 0o160000;
    }
    /** Whether the entry was made from a file. One that git apply --cached or --cacheinfo made has no times. */
    get hasStat() {
        return this.data.readUInt32BE(this.at) !== 0;
    }
    /** Git skips assume-unchanged and skip-worktree entries when it looks for changes. */
    get isSkipped() {
        const flags = this.data.readUInt32BE(this.at + FIXED_FIELDS + this.hashSize);
        return !!((flags >>> 16) & ASSUME_UNCHANGED || ((flags >>> 16) & EXTENDED_FLAG && flags & SKIP_WORKTREE));
    }
    /** Whether `git add --update` has brought the entry up to date with a file. */
    isCurrentFor({ size }) {
        return !this.isSkipped && this.data.readUInt32BE(this.at + 36) === size;
    }
    /** Whether this is the very file that git saw when it made the entry. */
    describes(file) {
        const field = (offset) => this.data.readUInt32BE(this.at + offset);
        return (field(0) * 1e3 + field(4) / 1e6 === file.ctimeMs && field(20) === file.ino % 2 ** 32 && field(36) === file.size);
    }
}
function readIndexFile(file, hashSize) {
    const entries = new Map();
    const data = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
    if (!data)
        return entries;
    const isCompressed = data.readUInt32BE(4) === 4;
    const text = data.toString("latin1");
    let name = "";
    for (let left = data.readUInt32BE(8), start = 12; left > 0; left--) {
        const flagsAt = start + FIXED_FIELDS + hashSize;
        let at = flagsAt + (data.readUInt16BE(flagsAt) & EXTENDED_FLAG ? 4 : 2);
        // Version 4 says how many bytes to drop from the name before, as a number of variable length.
        let dropped = isCompressed ? data.readUInt8(at++) : name.length;
        if (isCompressed) {
            dropped &= 0x7f;
            while (data.readUInt8(at - 1) & 0x80)
                dropped = ((dropped + 1) << 7) + (data.readUInt8(at++) & 0x7f);
        }
        const end = text.indexOf("\0", at);
        name = name.slice(0, name.length - dropped) + text.slice(at, end);
        const path = /[\x80-\xff]/.test(name) ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBytes */ .uK)(Buffer.from(name, "latin1")) : name;
        entries.set(path, new IndexEntry(data, start, hashSize, entries.get(path)?.position ?? entries.size));
        start = isCompressed ? end + 1 : start + ((end - start + 8) & ~7);
    }
    return entries;
}


/***/ }),

/***/ 7913:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mA: () => (/* binding */ lfsSizeOf),
/* harmony export */   qV: () => (/* binding */ lfsObjectOf),
/* harmony export */   tv: () => (/* binding */ notDownloaded)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
// Git LFS keeps a file's bytes outside git, and commits a pointer to them.

const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(([0-9a-f]{2})([0-9a-f]{2})[0-9a-f]{60})\n/;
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

/***/ 2294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   $W: () => (/* binding */ isRegular),
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   F5: () => (/* binding */ prunedAmong),
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   Xz: () => (/* binding */ isSubmodule),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   gN: () => (/* binding */ sizesOf),
/* harmony export */   j_: () => (/* binding */ diffTrees),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   qI: () => (/* binding */ withTrailer),
/* harmony export */   sA: () => (/* binding */ isFileOrLink),
/* harmony export */   uQ: () => (/* binding */ describeChange),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
// Reading git's objects.

const modeOf = (version) => version.slice(0, 6);
const oidOf = (version) => version.slice(7);
const isSubmodule = (version) => !!version?.startsWith("160000");
const isFileOrLink = (version) => !!version && !isSubmodule(version);
const isRegular = (version) => !!version?.startsWith("100");
function describeChange({ path, before, after, }) {
    return { path, kind: !before ? "added" : after ? "modified" : "deleted" };
}
/** It joins the trailers that the message has. */
function withTrailer(message, trailer) {
    const text = `${message.trimEnd()}\n`;
    return `${text}${/\n\n([\w-]+: .*\n)+$/.test(text) ? "" : "\n"}${trailer}\n`;
}
async function listTree(git, tree) {
    const lines = tree ? await git.list(["ls-tree", "-r", "-z", "--full-tree", tree]) : [];
    return new Map(lines.map((line) => {
        const tab = line.indexOf("\t");
        return [line.slice(tab + 1), `${line.slice(0, 6)}${line.slice(line.indexOf(" ", 7), tab)}`];
    }));
}
/** The paths in which two listings differ. */
function changedPaths(a, b) {
    return a === b ? [] : [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}
async function isAncestor(git, commit, of) {
    return !!commit && !!of && (await git.attempt(["merge-base", "--is-ancestor", commit, of])).ok;
}
/** The commits that `tip` has and the `bases` lack, oldest first. */
async function commitsBetween(git, bases, tip) {
    const format = "--format=%H%n%T%n%P%n%an%n%ae%n%s%n%B";
    const input = [tip, ...bases.flatMap((base) => (base ? `^${base}` : [])), ""].join("\n");
    const options = [
        "-z",
        "--reverse",
        "--topo-order",
        "--no-show-signature",
        "--encoding=UTF-8",
        "--ignore-missing",
        "--stdin",
    ];
    return (await git.list(["log", ...options, format], { input })).map((record) => {
        const [sha = "", tree = "", parents = "", name = "", email = "", subject = "", ...message] = record.split("\n");
        return {
            sha,
            tree,
            parents: parents.split(" ").filter(Boolean),
            author: { name, email },
            subject,
            message: message.join("\n"),
        };
    });
}
/** From one tree or commit to another. Without the first, from nothing. */
async function diffTrees(git, from, to) {
    if (from === to)
        return [];
    if (!from)
        return [...(await listTree(git, to))].map(([path, after]) => ({ path, before: undefined, after }));
    const items = await git.list(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
    const side = (mode = "", oid = "") => (mode === "000000" ? undefined : `${mode} ${oid}`);
    const changes = [];
    for (let at = 0; at < items.length; at += 2) {
        const [oldMode, newMode, oldOid, newOid] = items[at]?.slice(1).split(" ") ?? [];
        changes.push({ path: items[at + 1] ?? "", before: side(oldMode, oldOid), after: side(newMode, newOid) });
    }
    return changes;
}
/** What a commit changes in its first parent. */
const changesOf = (git, { sha, parents }) => diffTrees(git, parents[0], sha);
/** In bytes, in the order given; NaN for an object that is missing. */
async function sizesOf(git, oids) {
    if (oids.length === 0)
        return [];
    const sizes = await git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input: oids.join("\n") });
    return sizes.split("\n").map(Number);
}
/** Returns a function that gives the size of each of these versions: 0 for none, and for a submodule. */
async function blobSizes(git, versions) {
    const blobs = versions.filter(isFileOrLink);
    const sizes = new Map((await sizesOf(git, blobs.map(oidOf))).map((size, at) => [blobs[at], size]));
    return (version) => sizes.get(version) || 0;
}
/** Streams the raw bytes of each object into the sink that `open` gives for its position. Missing ones get none. */
async function readObjects(git, oids, open) {
    if (oids.length === 0)
        return;
    let position = 0;
    let header = "";
    let body;
    for await (let chunk of git.stream(["cat-file", "--batch=%(objectsize)", "--buffer"], { input: oids.join("\n") })) {
        while (chunk.length > 0) {
            if (body) {
                const taken = Math.min(body.left, chunk.length);
                body.sink.write(chunk.subarray(0, taken));
                body.left -= taken;
                if (taken === chunk.length)
                    break;
                chunk = chunk.subarray(taken + 1); // A line end follows each object.
                body.sink.end();
                body = undefined;
            }
            else {
                const end = chunk.indexOf("\n");
                header += chunk.toString("latin1", 0, end < 0 ? undefined : end);
                if (end < 0)
                    break;
                chunk = chunk.subarray(end + 1);
                if (/^\d+$/.test(header))
                    body = { sink: open(position), left: Number(header) };
                position += 1;
                header = "";
            }
        }
    }
    if (body)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("git-error", "git cat-file ended in the middle of an object. Run git fsck.");
}
/** Nothing points to what we store until it is committed, so a plan's or a check's `git prune` can remove it. */
async function prunedAmong(git, versions) {
    const blobs = [...versions].filter(isFileOrLink);
    const sizes = await sizesOf(git, blobs.map(oidOf));
    return new Set(blobs.filter((_, at) => Number.isNaN(sizes[at])));
}


/***/ }),

/***/ 452:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ shareSplitIndex),
/* harmony export */   Yh: () => (/* binding */ privateGit),
/* harmony export */   aU: () => (/* binding */ createPrivateGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4016);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(614);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8898);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7561);
// A plan can write config, hooks, attributes and replace refs into .git. So our own git gets a folder of its own,
// with the settings from before the first step, and shares only the objects.








/** Settings about the real folder's layout, and ways to reach a remote or a program that we do not want. */
const LEFT_OUT = new RegExp(String.raw `^(core\.(worktree|bare|splitindex|untrackedcache|sparsecheckout.*|ignorestat|repositoryformatversion)` +
    String.raw `|(extensions|index|feature|hook|credential|push|remote|submodule)\..*|http\..*extraheader)$`);
/** Where filters keep their keys. They look for these in the git folder. */
const FILTER_FOLDERS = ["git-crypt", "crypt", "annex"];
/** These name files that only say what a path is, as .gitignore does, or that a filter reads. */
const HARMLESS = /^(filter\..*|lfs\.storage|core\.(excludes|attributes)file)$/;
/** The settings for a git that has more rights than the plan. */
function forRoot(repo, folder, config, user) {
    const reach = { uid: user.uid, lent: [repo.root, repo.commonDir] };
    const closed = config.filter(([key, value]) => HARMLESS.test(key) || !(0,_reach_js__WEBPACK_IMPORTED_MODULE_5__/* .namesWritable */ .vm)(reach, value));
    // These caches lie among the objects, and could tell the audit of other commits than a push sends.
    const caches = ["core.commitGraph", "core.multiPackIndex", "pack.useBitmaps"].map((key) => [key, "false"]);
    return [...(0,_filters_js__WEBPACK_IMPORTED_MODULE_7__/* .confineFilters */ .u)(repo, folder, closed, user), ...caches];
}
function createPrivateGit(repo, folder, config, user) {
    for (const name of ["refs", "info"])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "HEAD"), "ref: refs/heads/none\n");
    const kept = [
        ["lfs.storage", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, "lfs")],
        ...config
            .filter(({ scope, key }) => scope !== "command" && !LEFT_OUT.test(key))
            .map(({ key, value }) => [key, value]),
    ];
    const settings = (0,_config_js__WEBPACK_IMPORTED_MODULE_6__/* .formatConfig */ .cZ)([
        ...(user ? forRoot(repo, folder, kept, user) : kept),
        ["core.repositoryFormatVersion", "1"],
        ["extensions.objectFormat", repo.hashSize === 32 ? "sha256" : "sha1"],
        ["core.splitIndex", "false"],
    ]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "config"), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .toBytes */ .ZJ)(settings));
    for (const name of ["info/exclude", "info/attributes", "shallow"]) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    }
    for (const name of (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)(repo.commonDir).filter((each) => FILTER_FOLDERS.includes(each))) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
    shareSplitIndex(repo, folder);
}
/** A split index keeps most of its entries in files that git looks for in its own folder. */
function shareSplitIndex(repo, folder) {
    for (const name of (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)(repo.gitDir)) {
        if (name.startsWith("sharedindex."))
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
    }
}
function privateGit(repo, folder) {
    return repo.git.with({
        GIT_DIR: folder,
        GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, "objects"),
        GIT_CONFIG_GLOBAL: "/dev/null",
        GIT_CONFIG_NOSYSTEM: "1",
    }, { user: undefined });
}


/***/ }),

/***/ 9488:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ findGit),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   ZX: () => (/* binding */ locateRepository),
/* harmony export */   du: () => (/* binding */ updateRef),
/* harmony export */   eF: () => (/* binding */ withoutGitLocation),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7324);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8898);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(430);







/** Inside a git hook these are set, and would point git, ours or a command's, at some other repository or index. */
const LOCATION = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
function withoutGitLocation(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION.test(name)));
}
function findGit(cwd, env) {
    if (process.platform === "win32") {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("invalid-input", "agent-run does not run on Windows. Use a Linux runner, or WSL.");
    }
    const program = (0,_command_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)("git", env, "/");
    if (!program) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("command-not-found", "git was not found. Install it, or use a container image that has it (node:24 does, node:24-slim does not). " +
            "In a workflow, git must be there before actions/checkout.");
    }
    return new _git_js__WEBPACK_IMPORTED_MODULE_5__/* .Git */ .TU({ program, cwd, env: withoutGitLocation(env) });
}
async function openRepository(folder, env) {
    if (!(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder))?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("invalid-input", `The working directory ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder)} is no folder. Name one that exists.`);
    }
    const cwd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    const git = findGit(cwd, env);
    const questions = ["--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
    const { ok, stdout, stderr } = await git.attempt(["rev-parse", ...questions]);
    const [root, gitDir, commonDir, format] = stdout.toString().split("\n");
    if (!ok || !root || !gitDir || !commonDir) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("not-a-repository", `${cwd} is in no git work tree that can be used, and a rollback needs one. Run "git init" there, or start ` +
            `in a repository. Git says:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .lastLines */ .w$)(stderr, 6)}`);
    }
    const real = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path));
    const hashSize = format === "sha256" ? 32 : 20;
    return pinned({ root: real(root), cwd, gitDir: real(gitDir), commonDir: real(commonDir), hashSize }, git);
}
/** A repository whose place is known. This works whatever a plan has done to it. */
function locateRepository(location, env) {
    return pinned(location, findGit(location.root, env));
}
function pinned(location, git) {
    const { root, gitDir } = location;
    return { ...location, git: git.with({ GIT_DIR: gitDir, GIT_WORK_TREE: root }, { cwd: root }) };
}
function headOf(git) {
    return git.lookUp(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]);
}
/** The one thing that our git writes through the real git folder. */
async function updateRef({ git }, ...args) {
    return (await (0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutOwnPrograms */ .A1)(git)).attempt(["update-ref", ...args]);
}


/***/ }),

/***/ 6377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   Tr: () => (/* binding */ storeFiles),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   vT: () => (/* binding */ setEntries)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7561);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(430);
/* harmony import */ var _index_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5025);
// Writing git's objects, through indexes that nobody else uses.





/** Sets entries of the index that `git` has, and removes those without a version. */
async function setEntries({ git, hashSize }, versions) {
    const gone = `0 ${"00".repeat(hashSize)}`;
    const lines = [...versions].map(([path, version]) => `${version ?? gone}\t${path}`);
    if (lines.length > 0)
        await git.bytes(["update-index", "-z", "--index-info"], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .terminated */ .CE)(lines) });
}
let indexes = 0;
async function withIndex(place, use) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(place.folder, `scratch-${process.pid}-${++indexes}`);
    try {
        return await use(place.git.with({ GIT_INDEX_FILE: file }), file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    }
}
/** The tree of `base`, or the empty one, with these paths set or removed. */
function writeTree(place, versions, base) {
    return withIndex(place, async (git) => {
        if (base)
            await git.bytes(["read-tree", base]);
        await setEntries({ ...place, git }, versions);
        return git.text(["write-tree", "--missing-ok"]);
    });
}
/**
 * Stores files as `git add` would, filters and line ends included. `known` are earlier versions: they decide modes
 * where the file system has none, and stand in for attribute files. They come without times, so git trusts none.
 */
async function storeFiles(place, workTree, paths, known) {
    if (paths.length === 0)
        return new Map();
    return withIndex(place, async (scratch, file) => {
        const git = scratch.with({ GIT_WORK_TREE: workTree }, { cwd: workTree });
        await setEntries({ ...place, git }, [...known].filter(([, version]) => version));
        const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
        const { ok, stderr } = await git.attempt(args, { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .terminated */ .CE)(paths) });
        (0,_filters_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseFailedFilter */ .y)(stderr);
        if (!ok)
            throw (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitError */ .N7)(args, stderr);
        const entries = (0,_index_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readIndexFile */ .f)(file, place.hashSize);
        return new Map(paths.map((path) => [path, entries.get(path)?.version]));
    });
}


/***/ }),

/***/ 9789:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withSecrets)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4016);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7913);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2294);





/** The secrets in each version: in its blob, and in the LFS object that the blob may point to. */
async function search(git, versions, { secrets, commonDir }) {
    const blobs = [...new Set(versions.filter(_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isFileOrLink */ .sA))];
    const found = new Map();
    await (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .readObjects */ .$I)(git, blobs.map(_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .oidOf */ ._f), (at) => {
        const forms = new Set();
        const find = secrets.finder(forms);
        let start = "";
        found.set(blobs[at], forms);
        return {
            write(chunk) {
                start += chunk.toString("latin1", 0, Math.max(0, 200 - start.length));
                find(chunk);
            },
            end() {
                const object = (0,_lfs_js__WEBPACK_IMPORTED_MODULE_3__/* .lfsObjectOf */ .qV)(start);
                const file = object && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDir, object);
                (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreFsError */ .C$)(() => {
                    for (const chunk of file ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatOrNone */ .u3)(file)?.size ?? 0) : [])
                        find(chunk);
                });
            },
        };
    });
    return found;
}
/** The changes that bring a secret into a file or its name. One that the file had before is no news. */
async function withSecrets(git, changes, wanted) {
    const { secrets } = wanted;
    if (secrets.isEmpty)
        return [];
    const side = (some, name) => {
        const versions = some.map((change) => change[name]);
        return search(git, versions, wanted);
    };
    const after = await side(changes, "after");
    const suspects = changes.filter((change) => after.get(change.after)?.size);
    const before = await side(suspects, "before");
    return changes.filter((change) => (!change.before && secrets.holds(change.path)) ||
        [...(after.get(change.after) ?? [])].some((form) => !before.get(change.before)?.has(form)));
}


/***/ }),

/***/ 614:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   nn: () => (/* binding */ outOfReach),
/* harmony export */   vm: () => (/* binding */ namesWritable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
// What the plan's user can write. Root must run none of it, and take no settings from it.




const [ANYBODY_WRITES, STICKY] = [0o002, 0o1000];
const MAX_LINKS = 40;
/** Whether the user can change what an absolute path leads to: by writing it, or by replacing any part of the way. */
function canWrite({ uid, lent }, path) {
    const names = path.split("/");
    let [here, isOpen, links] = ["/", false, 0];
    for (let name = names.shift(); name !== undefined; name = names.shift()) {
        const next = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(here, name);
        if (lent.some((folder) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, next)))
            return true;
        const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(next));
        if (!stats)
            return isOpen;
        if (stats.uid === uid || (stats.isSymbolicLink() && ++links > MAX_LINKS))
            return true;
        if (stats.isSymbolicLink()) {
            const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next);
            names.unshift(...((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) ? target : `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(next)}/${target}`).split("/"));
            here = "/";
            continue;
        }
        [here, isOpen] = [next, (stats.isDirectory() || stats.isFile()) && !!(stats.mode & ANYBODY_WRITES)];
        // In a sticky folder, such as /tmp, only its owner can replace what is there.
        if (isOpen && !(stats.mode & STICKY))
            return true;
    }
    return isOpen;
}
/** Whether the value of a variable or a setting has such a path in it. */
const namesWritable = (reach, value) => canWrite(reach, value.startsWith("/") ? value : "/") ||
    (value.match(/(?<![^\s:=!"'])\/(?!\/)[^\s:"']*/g) ?? []).some((path) => canWrite(reach, path));
/** A folder that is closed can still hold a link to a program that is not. These are all that our git starts. */
const holdsOpenProgram = (reach, folder) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)(folder).some((name) => /^(git(-.*)?|ssh|sh)$/.test(name) && canWrite(reach, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
/** An environment for our own programs. A relative folder in a search path would lie in the workspace. */
function outOfReach(reach, env) {
    const isClosed = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder) && !canWrite(reach, folder) && !holdsOpenProgram(reach, folder);
    const keep = (name, value) => {
        if (/PATH$/.test(name))
            return value.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(isClosed).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) || undefined;
        // Git counts these, so one cannot be left out.
        if (namesWritable(reach, value))
            return name.startsWith("GIT_CONFIG_VALUE_") ? "" : undefined;
        return value;
    };
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && keep(name, value)]));
}


/***/ })

};
