export const id = 687;
export const ids = [687];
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
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(check) ?? false;
}
/** Looks a program up as a shell with this environment and folder would. @actions/io only knows our own PATH. */
function findProgram(name, env, cwd) {
    if (name.includes("/"))
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name))) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name);
    return (env.PATH ?? "/usr/local/bin:/usr/bin:/bin")
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, name))
        .find(isExecutable);
}


/***/ }),

/***/ 9596:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   ZJ: () => (/* binding */ toBytes),
/* harmony export */   uK: () => (/* binding */ fromBytes),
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


/***/ }),

/***/ 3457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ NAMED_OPTIONS),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   sb: () => (/* binding */ readSettings)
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
const OPTIONS = {
    token: input(text, "", "The token that fetches, pushes and comments: the job's own, or a personal one."),
    appId: input(text, "", "A GitHub App's ID or client ID. Its installation token is used instead of token."),
    privateKey: input(text, "", "That App's private key."),
    plan: input(text, "", "The plan's text, for events that bring none."),
    planFile: input(text, "", "The plan's path in the target branch, for events that bring none."),
    planFormat: shared(choice("auto", ..._result_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN_FORMATS */ .Lr), "auto", "The plan's format. auto recognises it from the text."),
    trigger: input(matching("one word", /^\S+$/), "/agent-run", "The word that a comment must start with."),
    permission: input(choice("read", "triage", "write", "maintain", "admin"), "write", "The commenter's least role."),
    allowBots: input(list, "", "Bot logins that may start a run."),
    repository: input(matching("owner/name", /^[\w.-]+\/[\w.-]+$/), "", "Another repository to change, as owner/name."),
    branch: input(branch, "", "The branch to push to. By default the event decides."),
    base: input(branch, "", "What a new branch and its pull request start from. By default, the event's branch."),
    workingDirectory: input(text, ".", "The folder that the plan's paths and commands start from."),
    verify: shared(text, "auto", "auto, each-step, none, or a command that must pass.", "none"),
    dryRun: shared(toggle, "false", "Run the plan, show its change, then put everything back."),
    commitMessage: shared(text, "", "The commit's message. By default, the plan's title and description."),
    author: shared(person, "", "The commit's author, as Name <email>."),
    commitMode: shared(choice("single", "per-step"), "single", "single, or per-step: a commit for each step."),
    signCommits: input(toggle, "false", "Make the commits through the API, so that GitHub signs them."),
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
    model: shared(matching("anthropic/<id> or openai/<id>", /^(anthropic|openai)\/\S+$/), "", "The model for steps in prose: anthropic/<id> or openai/<id>."),
    modelBaseUrl: shared(url, "", "The URL of the model's API, with its version."),
    modelApiKey: input(text, "", "The key for the model's API."),
    maxTurns: shared(wholeNumber(1), "30", "The most answers that the model may give for one task."),
    repairAttempts: shared(wholeNumber(0), "0", "How often the model may try to mend a failed verification."),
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


/***/ }),

/***/ 9294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ emptyResult),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   N7: () => (/* binding */ reportError),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES)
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
    "markdown",
];
function emptyResult(status) {
    const verification = { status: "skipped", checks: [] };
    return { version: 1, status, steps: [], changes: [], verification, commits: [], warnings: [] };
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

const MASK = "***";
/** A shorter value, such as "postgres", would be found in harmless text. */
const SHORTEST_SECRET = 12;
/** Less of a secret's start tells only what kind it is. */
const SHORTEST_STUB = 8;
/** A regular expression takes no longer text. */
const LONGEST_FORM = 30_000;
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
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
        this.#pattern = new RegExp(longestFirst.map(escapeRegExp).join("|"), "g");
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


/***/ }),

/***/ 2701:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withSecrets)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4016);
/* harmony import */ var _workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7913);
/* harmony import */ var _workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2294);





/** The secrets in each version: in its blob, and in the LFS object that the blob may point to. */
async function search({ git, repo }, versions, secrets) {
    const blobs = [...new Set(versions.filter(_workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlob */ .qf))];
    const found = new Map();
    await (0,_workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .readObjects */ .$I)(git, blobs.map(_workspace_git_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f), (at) => {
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
                const object = (0,_workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_4__/* .lfsObjectOf */ .q)(start);
                const file = object && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repo.commonDir, object);
                (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ifPossible */ .N0)(() => {
                    for (const chunk of file ? (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(file)?.size ?? 0) : [])
                        find(chunk);
                });
            },
        };
    });
    return found;
}
/** The changes that bring a secret into a file or its name. One that the file had before is no news. */
async function withSecrets(checkpoint, changes, secrets) {
    if (secrets.isEmpty)
        return [];
    const side = (some, name) => search(checkpoint, some.map((change) => change[name]), secrets);
    const after = await side(changes, "after");
    const suspects = changes.filter((change) => after.get(change.after)?.size);
    const before = await side(suspects, "before");
    return changes.filter((change) => (!change.before && secrets.holds(change.path)) ||
        [...(after.get(change.after) ?? [])].some((form) => !before.get(change.before)?.has(form)));
}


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
        const append = (text) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync(file, text));
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true }));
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
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => Buffer.concat([...(0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, 256 * 1024)]).toString()) ?? "";
}


/***/ }),

/***/ 8073:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ LARGEST_IN_PATCH),
/* harmony export */   DA: () => (/* binding */ saveDiscarded),
/* harmony export */   NL: () => (/* binding */ nextSavedPatch),
/* harmony export */   aZ: () => (/* binding */ savePatch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _workspace_checkpoint_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8433);
/* harmony import */ var _workspace_git_patch_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5647);
/* harmony import */ var _landing_secret_search_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2701);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6642);
// Patches of a run's change: changes.patch, and those that keep what a rollback discards.







/** Git holds both sides of a file in memory to make its patch. */
const LARGEST_IN_PATCH = 64 * 1024 * 1024;
const KEPT_PATCHES = 10;
async function savePatch({ checkpoint, options: { secrets }, warn }, change, file) {
    const large = change.files.filter(({ size, oldSize }) => Math.max(size, oldSize) > LARGEST_IN_PATCH);
    // A binary patch is compressed, so masking would not find a secret in it.
    const secret = await (0,_landing_secret_search_js__WEBPACK_IMPORTED_MODULE_4__/* .withSecrets */ .a)(checkpoint, change.files, secrets);
    const tell = (why, files) => {
        if (files.length > 0)
            warn(`Left out of the patch (${why}): ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .some */ .zN)(files.map(({ path }) => path))}.`);
    };
    tell("over 64 MiB", [...change.oversized, ...large]);
    tell("holds a secret", secret);
    const leftOut = new Set([...large, ...secret]);
    const kept = change.files.filter((each) => !leftOut.has(each));
    await (0,_workspace_git_patch_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writePatch */ .CZ)(checkpoint, kept, file, secrets);
}
/** Where the next saved patch goes. The oldest ones make room. */
function nextSavedPatch({ store }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store.home, "patches");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const oldestFirst = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    for (const name of oldestFirst.slice(0, 1 - KEPT_PATCHES))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${(0,_workspace_checkpoint_store_js__WEBPACK_IMPORTED_MODULE_2__/* .newRunId */ .F)()}.patch`);
}
/** Saves all that differs from the checkpoint. Returns the patch's path, unless nothing does. */
async function saveDiscarded(run) {
    const change = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .momentOf */ .Et)(run, LARGEST_IN_PATCH);
    if (change.files.length === 0)
        return undefined;
    const file = nextSavedPatch(run.checkpoint);
    await savePatch(run, change, file);
    return file;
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
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(7057);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(9206);
// EXTERNAL MODULE: ./src/engine/run.ts + 2 modules
var run = __webpack_require__(6642);
// EXTERNAL MODULE: ./src/workspace/change/litter.ts
var litter = __webpack_require__(948);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/workspace/git/refs.ts



/** Every ref and stash entry, as "name commit". Empty if a plan has broken git. */
async function listRefs({ git, commonDir }) {
    const refs = await git.lookUp(["for-each-ref", "--format=%(refname:short) %(objectname)", "refs/heads", "refs/tags"]);
    const stashes = (0,errors/* ifPossible */.N0)(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(commonDir, "logs/refs/stash"), "latin1")) ?? "";
    return [
        ...(refs?.split("\n") ?? []),
        ...[...stashes.matchAll(/^\w+ (\w+)/gm)].map(([, sha]) => `stash ${sha}`),
    ].filter(Boolean);
}

;// CONCATENATED MODULE: ./src/engine/rollback/losses.ts
// Somebody may have been at work beside the plan. What a rollback discards and no patch can hold is at least named.





/** Ignored files and those of nested repositories, changed or new. A new folder speaks for all that is in it. */
function outsideThePatch({ checkpoint, named }, { differences, files, oversized }) {
    const { scope, repo, tracked } = checkpoint;
    const listed = new Set([...files, ...oversized].map(({ path }) => path));
    const holdListed = new Set([...listed].flatMap(disk/* foldersAbove */.Zv));
    const newFolders = new Set(differences.flatMap(({ path, was }) => (was || holdListed.has(path) ? [] : path)));
    const isLitter = (0,litter/* litterTest */.j)(repo.root, named);
    const written = differences
        .filter(({ was, now }) => now && !(0,compare/* isFolder */.l)(now) && now.mtimeMs !== was?.mtimeMs)
        .map(({ path }) => path)
        .filter((path) => !listed.has(path) && !scope.isGits(path) && !isLitter(path) && !tracked.has(path));
    return [...new Set(written.map((path) => (0,disk/* foldersAbove */.Zv)(path).find((folder) => newFolders.has(folder)) ?? path))];
}
/** To be called before the rollback. Returns what to call after it. */
async function watchLosses(patching, moment) {
    const { checkpoint, warn } = patching;
    const mayDropRefs = moment.differences.some(({ path }) => /\/(refs|reftable|packed-refs)\b/.test(path));
    const refs = mayDropRefs ? await listRefs(checkpoint.repo) : [];
    const unsaved = outsideThePatch(patching, moment);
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

// EXTERNAL MODULE: ./src/engine/rollback/patches.ts
var patches = __webpack_require__(8073);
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
async function restoreWithPatch(rollback, moment) {
    const { checkpoint, files, isShared, warn } = rollback;
    const save = async () => {
        const file = files?.patch ?? (isShared && moment?.files.length ? (0,patches/* nextSavedPatch */.NL)(checkpoint) : undefined);
        if (file && moment)
            await (0,patches/* savePatch */.aZ)(rollback, moment, file);
        return file;
    };
    let file = await ifItWorks(rollback, save);
    let left = await checkpoint.rollBack(moment?.differences);
    if (file && left.some((path) => checkpoint.manifest.get(path)?.content !== undefined) && (0,external_node_fs_.existsSync)(file)) {
        (0,external_node_fs_.rmSync)(file);
        left = await checkpoint.rollBack();
        file = await ifItWorks(rollback, save);
    }
    if (file && isShared && moment?.files.length) {
        const patch = files ? (0,external_node_path_.join)(files.folder, result_folder/* PATCH_FILE */.mO) : file;
        warn(`The change that was discarded is saved, for git apply, in ${patch}`);
        rollback.emit?.({ type: "discarded", patch });
    }
    return left;
}
/** A folder that is not back speaks for all that is in it. */
function outermost(paths) {
    const all = new Set(paths);
    return paths.filter((path) => !all.has(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
}
function ownUp({ checkpoint: { store }, result }, left) {
    const { id } = store.record;
    const remedy = store.needsRecovery
        ? `The checkpoint is kept as ${(0,stash/* refOf */.H8)(id)}. If something stood in the way, remove that and run "agent-run ` +
            `recover ${id}". An ignored file past checkpoint-budget, or a file of another worktree, was never kept.`
        : "The checkpoint was deleted with the git folder. Clone the repository again.";
    const message = `${result.error?.message ?? ""}\nThese are not as they were: ${(0,core_text/* some */.zN)(outermost(left), 20)}. ${remedy}`;
    result.status = "rollback-incomplete";
    result.error = { code: "checkpoint-failed", ...result.error, message: message.trim() };
}
/** Puts everything back. Where that fails, the result says what is not back. Returns whether all is. */
async function rollBack(rollback) {
    const { checkpoint, result, isShared } = rollback;
    checkpoint.reopen();
    const signal = AbortSignal.timeout(RECORD_TIME_MS);
    const moment = await ifItWorks(rollback, () => (0,run/* momentOf */.Et)({ ...rollback, signal }, patches/* LARGEST_IN_PATCH */.Cd));
    result.changes = moment ? [...moment.files, ...moment.oversized].map(objects/* describeChange */.uQ) : [];
    result.commits = [];
    const unnamed = (error) => void rollback.warn(`What the rollback discards beyond the patch could not be told: ${(0,errors/* messageOf */.bD)(error)}`);
    const nameLosses = isShared && moment ? await watchLosses(rollback, moment).catch(unnamed) : undefined;
    const left = await restoreWithPatch(rollback, moment).catch((error) => [`the workspace (${(0,errors/* messageOf */.bD)(error)})`]);
    await nameLosses?.().catch(unnamed);
    if (left.length > 0)
        ownUp(rollback, left);
    return left.length === 0;
}


/***/ }),

/***/ 6642:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jr: () => (/* binding */ changedBetween),
  Et: () => (/* binding */ momentOf),
  gv: () => (/* binding */ workingFolder)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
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
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(6377);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(4583);
// EXTERNAL MODULE: ./src/workspace/change/litter.ts
var litter = __webpack_require__(948);
;// CONCATENATED MODULE: ./src/workspace/change/candidates.ts




const isLeaf = (found) => !!found && ((0,disk/* kindOf */.I)(found.mode) === "file" || (0,disk/* kindOf */.I)(found.mode) === "link");
/** The files and links among the differences, less git's own and litter that nothing tracks. */
async function withoutLitter({ scope, repo, tracked, git }, differences, { index }, { named, head }) {
    const committed = await (0,objects/* listTree */.nT)(git, head);
    const isLitter = (0,litter/* litterTest */.j)(repo.root, named);
    // A tracked file with a name like litter is still tracked after a move, be it on the disk or by git mv.
    const moves = (0,moved/* movesAmong */.X)(differences);
    const gone = new Set(differences.flatMap(({ path, now }) => (!now && isLitter(path) && tracked.get(path)?.version) || []));
    const isMoved = (path) => tracked.has(moves.get(path) ?? "") || gone.has(index?.versions.get(path) ?? "");
    const isTracked = (path) => tracked.has(path) || committed.has(path) || isMoved(path);
    return differences.filter(({ path, was, now }) => !scope.isGits(path) && (isLeaf(was) || isLeaf(now)) && (isTracked(path) || !isLitter(path)));
}
function explain({ tracked }, unseen, { others }, { named }) {
    const isRepository = (folder) => others.has(`${folder}/`) || !!tracked.get(folder)?.isSubmodule;
    const [ignored, nested] = [[], new Set()];
    for (const path of unseen) {
        const repository = (0,disk/* foldersAbove */.Zv)(path).find(isRepository);
        if (repository)
            nested.add(repository);
        else if ([...(0,disk/* foldersAbove */.Zv)(path), path].some((each) => named.has(each)))
            ignored.push(path);
    }
    return { ignored, nested: [...nested] };
}
async function chooseCandidates(checkpoint, differences, visibility, choice) {
    const { manifest, tracked, state } = checkpoint;
    const { index, isVisible } = visibility;
    const isTaken = (path) => isVisible(path) || (!!choice.takesIgnored && choice.named.has(path));
    const wasUntracked = new Set(state.untracked);
    const candidates = new Map();
    const unseen = [];
    for (const { path, was, now } of await withoutLitter(checkpoint, differences, visibility, choice)) {
        if (!now && index?.skipped.has(path))
            continue;
        const after = isLeaf(now) && isTaken(path) ? now : undefined;
        const counts = tracked.has(path) || after || (wasUntracked.has(path) && !isLeaf(now));
        if (counts)
            candidates.set(path, { path, before: isLeaf(was) ? was : undefined, after });
        else if (now)
            unseen.push(path);
    }
    // `git rm --cached` of a file that is now ignored deletes it from the repository, although it stays on the disk.
    for (const path of index ? tracked.keys() : []) {
        const before = manifest.get(path);
        if (!isVisible(path) && isLeaf(before) && !candidates.has(path)) {
            candidates.set(path, { path, before, after: undefined });
        }
    }
    return { candidates, ...explain(checkpoint, unseen, visibility, choice) };
}

// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var change_visibility = __webpack_require__(2016);
;// CONCATENATED MODULE: ./src/workspace/change/changes.ts
// The change set: what the plan did to the files, and nothing else.










/** The index knows most. The others are in the pack, and are laid out as a work tree for git to read. */
async function versionsBefore(checkpoint, place, candidates) {
    const { tracked, vault, store } = checkpoint;
    const known = candidates.flatMap(({ path, before }) => (before ? [[path, tracked.get(path)?.version]] : []));
    const packed = candidates.filter(({ path, before }) => before && (0,manifest/* isKept */.t8)(before) && before.content !== manifest/* IN_INDEX */.LH && !tracked.get(path)?.isCurrentFor(before));
    if (packed.length === 0)
        return new Map(known);
    const tree = store.path("before");
    (0,external_node_fs_.rmSync)(tree, { recursive: true, force: true });
    for (const { path, before } of packed) {
        (0,external_node_fs_.mkdirSync)((0,bytes/* onDisk */.FC)((0,external_node_path_.dirname)((0,external_node_path_.join)(tree, path))), { recursive: true });
        if (before)
            (0,sources/* recreate */.UD)(vault, (0,external_node_path_.join)(tree, path), before);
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
    const staged = [...(index?.versions ?? [])].filter(([, version]) => (0,objects/* modeOf */.VV)(version) === objects/* SUBMODULE */.NG);
    const known = new Map(staged);
    for (const [path, entry] of tracked) {
        if (entry.isSubmodule && manifest.has(path) && !known.has(path))
            known.set(path, entry.version);
    }
    const isThere = (path) => [...(0,disk/* foldersAbove */.Zv)(path), path].every((each) => (0,disk/* look */.Op)(scope.absolute(each))?.isDirectory());
    const present = [...known.keys()].filter((path) => isThere(path) && (!index || index.versions.has(path)));
    const after = await (0,scratch_index/* storeFiles */.Tr)(checkpoint, repo.root, present, known);
    return [...known.keys()]
        .filter((path) => after.has(path) || manifest.has(path))
        .map((path) => ({ path, before: tracked.get(path)?.version, after: after.get(path), size: 0, oldSize: 0 }));
}
async function takeChanges(checkpoint, differences, { signal, executables, largestFile = Number.POSITIVE_INFINITY, ...choice }) {
    const { repo, tracked } = checkpoint;
    const visibility = await (0,change_visibility/* visibilityOf */.gt)(checkpoint, differences);
    const { candidates: found, ...leftOut } = await chooseCandidates(checkpoint, differences, visibility, choice);
    const fits = ({ after }) => (after?.size ?? 0) <= largestFile;
    const candidates = [...found.values()].filter(fits);
    const present = candidates.filter(({ after }) => after).map(({ path }) => path);
    const place = { ...checkpoint, git: checkpoint.git.with({}, { signal }) };
    const seedOf = (path) => {
        const [isExecutable, anyObject] = [executables?.get(path), "11".repeat(repo.hashSize)];
        return isExecutable === undefined ? tracked.get(path)?.version : `${isExecutable ? 100755 : 100644} ${anyObject}`;
    };
    const seeds = present.map((path) => [path, seedOf(path)]);
    const [before, after, submodules] = await Promise.all([
        versionsBefore(checkpoint, place, candidates),
        (0,scratch_index/* storeFiles */.Tr)(place, repo.root, present, seeds),
        submoduleChanges(checkpoint, visibility),
    ]);
    const files = candidates.map(({ path, ...sides }) => ({
        path,
        // A tracked file that a sparse checkout left out was not on the disk, but it is not new.
        before: before.get(path) ?? tracked.get(path)?.version,
        after: after.get(path),
        size: sides.after?.size ?? 0,
        oldSize: sides.before?.size ?? 0,
    }));
    return {
        files: [...files, ...submodules.filter(({ path }) => !found.has(path))]
            .filter((change) => change.before !== change.after)
            .sort((a, b) => (a.path < b.path ? -1 : 1)),
        oversized: [...found.values()]
            .filter((candidate) => !fits(candidate))
            .map(({ path, before, after }) => ({ path, before: !!before, after: true, size: after?.size ?? 0 })),
        ...leftOut,
    };
}

// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/engine/run.ts
// One transaction under way: what its phases share.



async function momentOf({ checkpoint, named, signal, options, checkOutput, executables }, largestFile) {
    const { state, repo, scope } = checkpoint;
    const differences = checkpoint.differences();
    const head = differences.some(({ path }) => scope.isGits(path)) ? await (0,repository/* headOf */.Uo)(repo.git) : state.head;
    const moved = head === state.head ? undefined : head;
    const { takesIgnored } = options;
    const plans = differences.filter(({ path, now }) => !now || checkOutput?.get(path) !== now.ctimeMs);
    return {
        ...(await takeChanges(checkpoint, plans, { named, executables, head: moved, largestFile, takesIgnored, signal })),
        head,
        differences,
    };
}
/** The paths whose change is not the same at two moments. */
function changedBetween(before, after) {
    const [was, is] = [before?.files ?? [], after.files].map((files) => new Map(files.map(({ path, after }) => [path, after ?? ""])));
    return [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])].filter((path) => was?.get(path) !== is?.get(path));
}
/** The working directory, from the root. */
const workingFolder = ({ options: { repo } }) => (0,external_node_path_.relative)(repo.root, repo.cwd) || ".";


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
const MOST_LISTED = 50;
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
    const listed = error ? [] : changes;
    return [
        ...steps.flatMap(({ model }, at) => (model ? modelLines(`The model in step ${at + 1}`, model) : [])),
        ...repairs.flatMap((repair, at) => modelLines(`Repair ${at + 1} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(repair.files) || "no file"}`, repair)),
        ...(verdict ? [`Tests: ${verdict}`] : []),
        ...(verification.tests?.failures ?? [])
            .slice(0, MOST_LISTED)
            .map(({ name }) => `  ${paint("red", "✗")} ${harmless(name)}`),
        ...warnings.map((warning) => `${paint("yellow", "warning:")} ${harmless(warning)}`),
        ...(error ? [paint("red", `error: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .errorHeading */ .PJ)(error)}`), indented(harmless(error.message))] : []),
        paint("bold", paint(error ? "red" : status === "applied" ? "green" : "cyan", `${outcome}.`)),
        ...listed
            .slice(0, MOST_LISTED)
            .map(({ kind, path }) => `  ${paint(CHANGE_STYLES[kind], _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANGE_LETTERS */ .f6[kind])} ${harmless(path)}`),
        ...(listed.length > MOST_LISTED ? [`  and ${listed.length - MOST_LISTED} more`] : []),
        ...commits
            .slice(-MOST_LISTED)
            .map(({ sha, subject }) => `  ${paint("yellow", sha.slice(0, 7))} ${harmless(subject)}`),
        "",
    ].join("\n");
}


/***/ }),

/***/ 5594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
function outcomeOf({ status, changes, commits }) {
    const files = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(changes.length, "file");
    switch (status) {
        case "applied":
            return `Applied: ${files} changed${commits.length > 0 ? `, in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(commits.length, "commit")}` : ""}`;
        case "no-changes":
            return "No changes: the plan ran, and changed nothing";
        case "dry-run":
            return `Dry run: the plan passed and would change ${files}. Everything was put back`;
        case "skipped":
            return "Skipped: this event asks for no plan";
        case "rolled-back":
            return "Rolled back: the plan failed, and everything is as it was";
        case "refused":
            return "Refused: no step was run";
        case "rollback-incomplete":
            return "Rollback incomplete: not everything could be put back";
    }
}
/** Undefined if nothing was verified. */
function verdictOf({ status, tests, coverage }) {
    if (status === "skipped")
        return undefined;
    if (status === "unverified")
        return "unverified: no test was found, so nothing shows that the change works";
    const counts = tests && `${tests.passed} passed, ${tests.failed} failed${tests.skipped ? `, ${tests.skipped} skipped` : ""}`;
    return [
        counts ?? status,
        counts && status === "failed" && !tests?.failed && "but a check failed",
        coverage && `${coverage.lines}% of lines covered`,
    ]
        .filter(Boolean)
        .join("; ");
}
function usageOf({ calls, tokens }) {
    return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(calls.length, "tool call")}, ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tokens.input, "token")} in and ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(tokens.output)} out`;
}


/***/ }),

/***/ 948:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ litterTest)
/* harmony export */ });
/* unused harmony export LITTER */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4016);
// What tools leave behind in a project that has not ignored it.


const LITTER = [
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    ".tox",
    ".venv",
    ".coverage",
    "node_modules",
    ".pnpm-store",
    ".gradle",
    "TestResults",
    ".DS_Store",
];
/** Folders with everyday names, which are litter only beside such a project file. */
const BUILD_OUTPUT = new Map([
    ["bin", /\.(cs|fs|vb)proj$/],
    ["obj", /\.(cs|fs|vb)proj$/],
    ["target", /^(Cargo\.toml|pom\.xml)$/],
]);
/** Returns a test for paths from `root`. What a file step has `named` is never litter. */
function litterTest(root, named) {
    const listings = new Map();
    const listing = (folder) => {
        if (!listings.has(folder))
            listings.set(folder, (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder)));
        return listings.get(folder) ?? [];
    };
    return (path) => {
        const names = path.split("/");
        const isLitter = (name, at) => {
            if (LITTER.includes(name) || name.endsWith(".egg-info"))
                return true;
            const project = at < names.length - 1 ? BUILD_OUTPUT.get(name) : undefined;
            return project !== undefined && listing(names.slice(0, at).join("/")).some((each) => project.test(each));
        };
        const depth = names.findIndex(isLitter);
        return depth >= 0 && !names.some((_, at) => at >= depth && named.has(names.slice(0, at + 1).join("/")));
    };
}


/***/ }),

/***/ 2016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VH: () => (/* binding */ listIndex),
/* harmony export */   gt: () => (/* binding */ visibilityOf),
/* harmony export */   oh: () => (/* binding */ onRealIndex),
/* harmony export */   tG: () => (/* binding */ changedIndex)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_private_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
// Which files git would take if it were told to add everything.


/** Our own git, on the user's index. */
function onRealIndex({ git, repo, store }) {
    (0,_git_private_git_js__WEBPACK_IMPORTED_MODULE_1__/* .shareSplitIndex */ .Ih)(repo, store.path("git"));
    return git.with({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repo.gitDir, "index") });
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
/** The index, if the plan has changed it. One that it has broken tells nothing. */
async function changedIndex(checkpoint, differences) {
    const isChanged = differences.some(({ path }) => path === `${checkpoint.scope.gitDir}/index`);
    return isChanged ? listIndex(onRealIndex(checkpoint)).catch(() => undefined) : undefined;
}
async function visibilityOf(checkpoint, differences) {
    const { scope, store, tracked } = checkpoint;
    const index = await changedIndex(checkpoint, differences);
    const git = index ? onRealIndex(checkpoint) : checkpoint.git.with({ GIT_INDEX_FILE: store.path("index") });
    const isInIndex = (path) => (index?.versions ?? tracked).has(path);
    const needsOthers = index || differences.some(({ path, now }) => now && !isInIndex(path) && !scope.isGits(path));
    const others = new Set(needsOthers ? await git.list(["ls-files", "-z", "--others", "--exclude-standard"]) : []);
    return { index, others, isVisible: (path) => isInIndex(path) || others.has(path) };
}


/***/ }),

/***/ 4509:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F9: () => (/* binding */ Checkpoint),
  MB: () => (/* binding */ clearAway),
  h6: () => (/* binding */ storeHome)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/git/index-file.ts
var index_file = __webpack_require__(5025);
// EXTERNAL MODULE: ./src/workspace/git/private-git.ts
var private_git = __webpack_require__(452);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(5787);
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
        const now = isLost.has(path) ? undefined : (0,errors/* ifPossible */.N0)(() => (0,disk/* look */.Op)(scope.absolute(path)));
        return now && (0,compare/* isFolder */.l)(now) && !(now.mode & 0o200) ? [[(0,bytes/* onDisk */.FC)(scope.absolute(path)), now.mode]] : [];
    });
    for (const [folder, mode] of closed)
        (0,errors/* ifPossible */.N0)(() => external_node_fs_.chmodSync(folder, mode | 0o200));
    return () => {
        for (const [folder, mode] of closed)
            (0,errors/* ifPossible */.N0)(() => external_node_fs_.chmodSync(folder, mode));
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
            if ((0,compare/* isFolder */.l)(was) || isIntact || (!(0,manifest/* isKept */.t8)(was) && now.ino === was.ino))
                staying.add(difference);
            if (staying.has(difference) || !(0,manifest/* isKept */.t8)(was) || was.content === manifest/* IN_INDEX */.LH)
                continue;
        }
        (0,errors/* ifPossible */.N0)(() => ((0,compare/* isFolder */.l)(now) ? external_node_fs_.rmdirSync : external_node_fs_.unlinkSync)((0,bytes/* onDisk */.FC)(sources.scope.absolute(path))));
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
        (0,errors/* ifPossible */.N0)(() => (moved ? external_node_fs_.renameSync(moved, (0,bytes/* onDisk */.FC)(file)) : (0,checkpoint_sources/* recreate */.UD)(sources.vault, file, was)));
        // Our own git may have made a folder of objects again, since the comparison.
        if ((0,compare/* isFolder */.l)(was) && (0,compare/* isFolder */.l)((0,errors/* ifPossible */.N0)(() => (0,disk/* look */.Op)(file))))
            lost.delete(path);
    }
    await (0,checkpoint_sources/* writeBlobs */.Ci)(sources, fromBlobs); // Last, because it needs the objects back.
}
/** Children first, since a folder's mode may close it. */
function setOwnersModesAndTimes(work) {
    for (const difference of work.differences.toReversed()) {
        const { path, was } = difference;
        const file = work.sources.scope.absolute(path);
        const now = was && isReachable(work, path) ? (0,errors/* ifPossible */.N0)(() => (0,disk/* look */.Op)(file)) : undefined;
        if (!was || !now || (0,disk/* kindOf */.I)(now.mode) !== (0,disk/* kindOf */.I)(was.mode))
            continue;
        const isOurs = work.staying.has(difference) || now.nlink === 1;
        // A file whose bytes are lost keeps its new time, so that no build takes it for the old one.
        if (!(0,compare/* isFolder */.l)(was) && !(isOurs && ((0,manifest/* isKept */.t8)(was) || work.parked.has(path))))
            continue;
        (0,errors/* ifPossible */.N0)(() => external_node_fs_.lchownSync((0,bytes/* onDisk */.FC)(file), was.uid, was.gid));
        (0,errors/* ifPossible */.N0)(() => {
            if (!now.isSymbolicLink())
                external_node_fs_.chmodSync((0,bytes/* onDisk */.FC)(file), was.mode);
            if (now.isFile())
                external_node_fs_.utimesSync((0,bytes/* onDisk */.FC)(file), new Date(), was.mtimeMs / 1000);
        });
    }
}
function isBack({ sources, parked }, { path, was }) {
    const file = sources.scope.absolute(path);
    const now = (0,disk/* look */.Op)(file);
    if (!was || !now)
        return !was && !now;
    const kind = (0,disk/* kindOf */.I)(was.mode);
    if ((0,manifest/* objectOf */.Xy)(was) !== undefined)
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
    const newFolders = new Set(work.differences.filter(({ was, now }) => (0,compare/* isFolder */.l)(now) && !(0,compare/* isFolder */.l)(was)).map(({ path }) => path));
    return work.differences
        .filter(({ path }) => !newFolders.has((0,external_node_path_.dirname)(path)))
        .filter((difference) => !isReachable(work, difference.path) || !(0,errors/* ifPossible */.N0)(() => isBack(work, difference)));
}
async function restore(sources, differences) {
    const pathsOf = (some) => some.map(({ path }) => path);
    const lost = new Set(pathsOf(differences.filter(({ was, now }) => (0,compare/* isFolder */.l)(was) && !(0,compare/* isFolder */.l)(now))));
    const closeParents = openParents(sources, differences, lost);
    const work = { sources, differences, lost, parked: (0,moved/* parkMoved */.a)(sources.scope, differences), staying: new Set() };
    removeWhatIsInTheWay(work);
    await makeWhatIsMissing(work);
    setOwnersModesAndTimes(work);
    closeParents();
    const rewritten = differences.filter((each) => each.was && !(0,compare/* isFolder */.l)(each.was) && !work.staying.has(each));
    return { rewritten: pathsOf(rewritten), left: pathsOf(whatIsLeft(work)) };
}

// EXTERNAL MODULE: ./src/workspace/checkpoint/scope.ts
var scope = __webpack_require__(220);
// EXTERNAL MODULE: ./src/workspace/checkpoint/siblings.ts
var siblings = __webpack_require__(2229);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(7057);
// EXTERNAL MODULE: ./src/workspace/checkpoint/vault.ts
var vault = __webpack_require__(9160);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/checkpoint.ts














/** The workspace as it was before the first step. */
class Checkpoint {
    store;
    state;
    manifest;
    vault;
    repo;
    scope;
    /** Git with the settings of that moment. */
    git;
    hashSize;
    folder;
    #tracked;
    constructor(repo, store, state, manifest, vault, tracked) {
        this.store = store;
        this.state = state;
        this.manifest = manifest;
        this.vault = vault;
        // The real git folder is now the plan's to write, so git reads it with no more rights than the plan has.
        const { uid } = store.record;
        this.repo = { ...repo, git: repo.git.with({}, { user: uid === undefined ? undefined : { uid, gid: uid } }) };
        this.scope = new scope/* Scope */.H(repo, state.spared);
        this.git = (0,private_git/* privateGit */.Yh)(repo, store.path("git"));
        this.hashSize = repo.hashSize;
        this.folder = store.folder;
        this.#tracked = tracked;
    }
    static open(repo, store) {
        const state = JSON.parse((0,external_node_fs_.readFileSync)(store.path("state.json"), "utf8"));
        return new Checkpoint(repo, store, state, (0,manifest/* loadManifest */.eY)(store.path("manifest")), new vault/* Vault */.n(store.folder));
    }
    save() {
        (0,external_node_fs_.writeFileSync)(this.store.path("state.json"), JSON.stringify(this.state));
        (0,manifest/* saveManifest */.tg)(this.store.path("manifest"), this.manifest);
    }
    /** The tracked files, as they were in the work tree. */
    get tracked() {
        this.#tracked ??= (0,index_file/* readIndexFile */.f)(this.store.path("index"), this.hashSize);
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
                if (!(0,compare/* isFolder */.l)(entry))
                    break; // Whatever appears under it is new.
            }
        }
        const regular = [...added].filter(([, { mode }]) => (0,disk/* kindOf */.I)(mode) === "file");
        this.vault.keep(regular.map(([path, entry]) => [this.scope.absolute(path), entry]));
        (0,manifest/* extendManifest */.If)(this.store.path("manifest"), added);
        for (const [path, entry] of added)
            this.manifest.set(path, entry);
    }
    #record(path) {
        const file = this.scope.absolute(path);
        const stats = (0,disk/* look */.Op)(file);
        // It is about to be replaced, perhaps within this tick of the clock and by a file that gets its inode.
        return stats ? { ...(0,manifest/* entryOf */.Ms)(stats, file), ctimeMs: 0 } : (0,manifest/* absent */.Ge)();
    }
    /** A plan's `chmod -R` reaches our own folders too. */
    reopen() {
        const open = (path) => {
            if (!(0,errors/* ifPossible */.N0)(() => (0,disk/* look */.Op)(path))?.isDirectory())
                return;
            (0,errors/* ifPossible */.N0)(() => (0,external_node_fs_.chmodSync)(path, 0o700));
            for (const name of (0,disk/* namesIfAny */.ip)(path))
                if (name !== "objects")
                    open((0,external_node_path_.join)(path, name));
        };
        const { home } = this.store;
        if ((((0,errors/* ifPossible */.N0)(() => (0,disk/* look */.Op)(home))?.mode ?? 0) & 0o700) === 0o700)
            return;
        open(home);
        for (const folder of [this.store.path("objects"), (0,external_node_path_.join)(this.repo.commonDir, "refs/agent-run")])
            open(folder);
    }
    differences() {
        return (0,compare/* compare */.U)(this.scope, this.manifest);
    }
    /** Returns the paths that could not be put back. `known` saves a walk, if no file has been written since. */
    async rollBack(known) {
        const isComplete = known?.every(({ now }) => !now || !(0,compare/* isFolder */.l)(now) || (now.mode & 0o700) === 0o700);
        const { left } = await this.putBack(known && isComplete ? known : (0,compare/* compare */.U)(this.scope, this.manifest, true));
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
        const { repo, store } = this;
        this.vault.close();
        if (!keep) {
            (0,external_node_fs_.rmSync)(store.path("manifest"), { force: true });
            return clearAway(repo, store, this.manifest);
        }
        // A plan's `git gc` has moved the ref into a file that the rollback put back.
        await repo.git.attempt(["update-ref", (0,stash/* refOf */.H8)(store.record.id), this.state.commit]);
        leaveWorkspace(repo, store);
        for (const id of store.keep())
            await repo.git.attempt(["update-ref", "-d", (0,stash/* refOf */.H8)(id)]);
    }
}
function leaveWorkspace(repo, store, manifest) {
    (0,owners/* takeBack */.zH)(new scope/* Scope */.H(repo, []), store.folder, manifest);
    (0,errors/* ifPossible */.N0)(() => (0,external_node_fs_.rmSync)(store.record.scratch, { recursive: true, force: true }));
}
/** Removes every trace of a run that has nothing to put back. */
async function clearAway(repo, store, manifest) {
    await repo.git.attempt(["update-ref", "-d", (0,stash/* refOf */.H8)(store.record.id)]);
    leaveWorkspace(repo, store, manifest);
    store.release();
}
const storeHome = ({ gitDir }) => (0,external_node_path_.join)(gitDir, "agent-run");


/***/ }),

/***/ 7423:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare),
/* harmony export */   l: () => (/* binding */ isFolder)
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
    const find = opens ? (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(file)) : _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op;
    const addNew = (folder) => {
        for (const path of scope.childrenOf(folder, (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIfAny */ .ip)(scope.absolute(folder)))) {
            const now = manifest.has(path) ? undefined : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(scope.absolute(path)));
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
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), now.mode | 0o700));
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


/***/ }),

/***/ 5787:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Ge: () => (/* binding */ absent),
/* harmony export */   If: () => (/* binding */ extendManifest),
/* harmony export */   LH: () => (/* binding */ IN_INDEX),
/* harmony export */   Ms: () => (/* binding */ entryOf),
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
/** The file appears whole or not at all. */
function saveManifest(file, manifest) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, lineOf(manifest));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}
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
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => {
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







const journalIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "owners.json");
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
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${journalIn(folder)}.new`, JSON.stringify({ uid: user.uid, owners }));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${journalIn(folder)}.new`, journalIn(folder));
    const delicate = new Set(found.delicate);
    const lent = [...manifest].filter(([path, entry]) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(entry) === undefined && !delicate.has(path));
    for (const [path] of lent)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), user.uid, user.gid);
    // This has moved every ctime, but none past that of one last change. Knowing that saves a second walk.
    const refs = scope.absolute(`${scope.commonDir}/refs/agent-run`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(refs, { recursive: true });
    for (const name of [...(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(refs), "."])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(refs, name), user.uid, user.gid);
    const ctimeMs = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(refs)?.ctimeMs ?? 0;
    for (const [, entry] of lent)
        Object.assign(entry, user, { ctimeMs });
}
/** Whatever the plan's user owns gets its old owner, or if it is new, that of its folder. */
function takeBack(scope, folder, manifest) {
    const text = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(journalIn(folder), "utf8"));
    if (!text)
        return;
    const journal = JSON.parse(text);
    const owners = new Map(journal.owners);
    const giveBack = (path, inherited) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lchownSync)((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(scope.absolute(path)), ...(owners.get(path) ?? inherited)));
    const isLentFile = (entry) => entry?.uid === journal.uid && !(0,_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .l)(entry);
    const visit = (path, inherited) => {
        const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .look */ .Op)(scope.absolute(path)));
        if (stats?.uid === journal.uid)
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
// Other worktrees share this one's refs and objects, and somebody may be working in them.




const readLine = (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").trim());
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
            await repo.git.attempt(["update-ref", ref, tip]);
    }
    // With an empty old value, git only creates.
    for (const { ref, tip } of earlier)
        if (tip)
            await repo.git.attempt(["update-ref", ref, tip, ""]);
}


/***/ }),

/***/ 9482:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ writeBlobs),
/* harmony export */   DE: () => (/* binding */ blobOf),
/* harmony export */   UD: () => (/* binding */ recreate),
/* harmony export */   gI: () => (/* binding */ hasBytes)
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
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5787);
/* harmony import */ var _vault_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9160);
// Where a file's old bytes come from: the vault, or git's objects.









const blobOf = ({ tracked }, path, was) => was.content === _manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .IN_INDEX */ .LH ? tracked.get(path)?.oid : undefined;
/** Whether a file has the bytes that were kept. Of one that was not kept, nobody can tell. */
function hasBytes(sources, path, was) {
    const [blob, offset] = [blobOf(sources, path, was), (0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .offsetOf */ .b4)(was)];
    const digest = (chunks) => {
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(blob?.length === 64 ? "sha256" : "sha1").update(`blob ${was.size}\0`);
        for (const chunk of chunks)
            hash.update(chunk);
        return hash.digest("hex");
    };
    const wanted = offset === undefined ? blob : digest(sources.vault.read(offset, was.size));
    return wanted !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => digest((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksOf */ .U_)(sources.scope.absolute(path), was.size))) === wanted;
}
/** Creates a path from its entry and the vault. A file whose bytes are a blob is left to `writeBlobs`. */
function recreate(vault, file, was) {
    const [offset, object] = [(0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .offsetOf */ .b4)(was), (0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(was)];
    if ((0,_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .l)(was))
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file));
    else if (typeof was.content === "string")
        node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(was.content), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file));
    else if (object !== undefined)
        (0,_vault_js__WEBPACK_IMPORTED_MODULE_8__/* .linkOrCopy */ .L)(vault.objectFile(object), file);
    else if (offset !== undefined) {
        const fd = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(file), "wx", was.mode);
        try {
            for (const chunk of vault.read(offset, was.size))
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
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(file));
        const fd = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(file, "wx", 0o600));
        return {
            write: (chunk) => fd !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAll */ .f4)(fd, chunk)),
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
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(430);
// The half of a checkpoint that git holds: a commit shaped like a stash, made with a copy of the index.





const refOf = (runId) => `refs/agent-run/${runId}`;
/** With its time, by which git tells the entries that it cannot trust. */
function copyIndex(repo, copy) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repo.gitDir, "index");
    const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(index));
    if (!stats)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(index, copy);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(copy, stats.atime, stats.mtimeMs / 1000);
}
/** `git` works on the copy, which afterwards holds the tracked files as they are in the work tree. */
async function writeTrees(git, copy) {
    const index = await git.lookUp(["write-tree", "--missing-ok"]); // An index with conflicts has no tree.
    const identity = () => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(copy).ino);
    const before = identity();
    // A file that git cannot read or filter is in the pack all the same, or is warned of there.
    const { ok, stderr } = await git.attempt(["add", "--update", "--ignore-errors"]);
    if (!ok && /No space left|quota exceeded/.test(stderr))
        throw (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitError */ .N7)(["add"], stderr);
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

/***/ 8433:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ newRunId),
/* harmony export */   i: () => (/* binding */ Store)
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






/** Raise it when the files of a store change their meaning, and keep reading the earlier ones. */
const FORMAT_VERSION = 1;
const KEPT_CHECKPOINTS = 3;
const readJson = (file) => {
    const text = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file, "utf8"));
    return text ? JSON.parse(text) : undefined;
};
const namesIn = (folder) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIfAny */ .ip)(folder).sort();
const remove = (path) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(path, { recursive: true, force: true }));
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
class Store {
    home;
    record;
    folder;
    /** `home` holds the store of the current run, the kept ones, and saved patches. */
    constructor(home, record) {
        this.home = home;
        this.record = record;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run");
    }
    /** Undefined if there is a store already. */
    static create(home, run) {
        const store = new Store(home, { version: FORMAT_VERSION, ...run });
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, `draft-${process.pid}`);
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(draft, { recursive: true, mode: 0o700 });
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, "run.json"), JSON.stringify(store.record));
            claim(draft, 1);
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, store.folder);
            return store;
        }
        catch (error) {
            remove(draft);
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "ENOTEMPTY" || (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .systemCode */ .xU)(error) === "EEXIST")
                return undefined;
            throw error;
        }
    }
    /** Becomes the owner of the store of a run that died. Undefined if there is none. */
    static takeOver(home) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run");
        const record = Store.recordIn(home);
        if (!record)
            return undefined;
        if (record.version > FORMAT_VERSION) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e4("recovery-needed", `A run of a newer agent-run was interrupted here. Upgrade, then run "agent-run recover".`);
        }
        const owners = ownersIn(folder);
        const [pid, start] = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, owners.at(-1) ?? "")))?.split(" ") ?? [];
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
        return new Store(home, record);
    }
    static recordIn(home) {
        return readJson((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "run", "run.json"));
    }
    /** Makes a kept store the current one again, for `takeOver`. */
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
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(this.path("groups"), `${JSON.stringify(group)}\n`));
    }
    get groups() {
        const lines = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(this.path("groups"), "utf8"))?.split("\n") ?? [];
        return lines.slice(0, -1).map((line) => JSON.parse(line));
    }
    /** Leaves the store as it is, for the next owner. */
    disown() {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => claim(this.folder, ownersIn(this.folder).length + 1, "nobody"));
    }
    /** Frees the lock, and keeps the files. Returns the ids of the older stores that had to go. */
    keep() {
        const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.home, "kept");
        this.disown();
        remove(this.path("groups"));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(kept, { recursive: true });
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(this.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kept, this.record.id)));
        const dropped = namesIn(kept).slice(0, -KEPT_CHECKPOINTS);
        for (const id of dropped)
            remove((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(kept, id));
        return dropped;
    }
    /** Frees the lock in one step, then removes the files. */
    release() {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(this.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.home, `draft-${process.pid}`)));
        Store.sweep(this.home);
    }
    /** Removes the folders of processes that died while they took or freed the lock. */
    static sweep(home) {
        for (const name of namesIn(home)) {
            const pid = Number(/^draft-(\d+)$/.exec(name)?.[1]);
            if (pid === process.pid || (pid && !(0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlive */ ._n)((0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .ls)(pid))))
                remove((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, name));
        }
        for (const folder of [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, "kept"), home])
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPossible */ .N0)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync(folder));
    }
}


/***/ }),

/***/ 9160:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ linkOrCopy),
/* harmony export */   n: () => (/* binding */ Vault)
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
class Vault {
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
            const fd = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .openToRead */ .g1)(file));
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

/***/ 4016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Op: () => (/* binding */ look),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   f4: () => (/* binding */ writeAll),
/* harmony export */   g1: () => (/* binding */ openToRead),
/* harmony export */   ip: () => (/* binding */ namesIfAny),
/* harmony export */   sq: () => (/* binding */ chunksAt),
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
function look(path) {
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
const namesIfAny = (folder) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => namesIn(folder)) ?? [];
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


/***/ }),

/***/ 8898:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig),
/* harmony export */   c: () => (/* binding */ formatConfig)
/* harmony export */ });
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

/***/ 430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ terminated),
/* harmony export */   N7: () => (/* binding */ gitError),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7324);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
// The one door to git. It uses node:child_process, since plumbing needs binary input and output of any size.





/** What we rely on, whatever the user or a plan has configured. */
const SETTINGS = [
    // Plumbing runs hooks too, and a file system monitor is a program.
    ["core.hooksPath", "/dev/null"],
    ["core.fsmonitor", "false"],
    ["core.safecrlf", "false"],
    // Larger files are streamed, not held.
    ["core.bigFileThreshold", "32m"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
];
/** For `-z` input. */
const terminated = (items) => [...items, ""].join("\0");
class Git {
    options;
    constructor(options) {
        this.options = options;
    }
    with(env, changes = {}) {
        return new Git({ ...this.options, ...changes, env: { ...this.options.env, ...env } });
    }
    withConfig(config) {
        return this.with((0,_command_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .withGitConfig */ .l_)(this.options.env, config));
    }
    /** For a call that may fail. */
    async attempt(args, call = {}) {
        const { child, done } = this.#start(args, call);
        const chunks = [];
        child.stdout.on("data", (chunk) => chunks.push(chunk));
        return { ...(await done), stdout: Buffer.concat(chunks) };
    }
    async bytes(args, call) {
        const answer = await this.attempt(args, call);
        if (answer.ok)
            return answer.stdout;
        this.options.signal?.throwIfAborted();
        throw gitError(args, answer.stderr);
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
        const { child, done } = this.#start(args, call);
        done.catch(() => { }); // It is awaited below, unless the reader stops early.
        yield* child.stdout;
        const { ok, stderr } = await done;
        if (!ok)
            throw gitError(args, stderr);
    }
    #start(args, { input = "", timeoutMs }) {
        const { program, cwd, user, signal } = this.options;
        const env = (0,_command_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .withGitConfig */ .l_)({ ...this.options.env, LC_ALL: "C", GIT_NO_REPLACE_OBJECTS: "1", GIT_TERMINAL_PROMPT: "0" }, SETTINGS);
        // In a group of its own, so that a second Ctrl-C does not reach git in the middle of a rollback.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, uid: user?.uid, gid: user?.gid, detached: true });
        child.stdin.on("error", () => { }).end(typeof input === "string" ? (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .toBytes */ .ZJ)(input) : input);
        let stderr = "";
        child.stderr.setEncoding("utf8").on("data", (text) => {
            stderr = (stderr + text).slice(-20_000);
        });
        const stop = () => {
            stderr += "\nThe call was stopped before it had an answer.";
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => child.pid && process.kill(-child.pid, "SIGTERM"));
        };
        const timer = timeoutMs ? setTimeout(stop, timeoutMs) : undefined;
        signal?.addEventListener("abort", stop);
        const done = new Promise((resolve) => {
            child.on("error", (error) => resolve({ ok: false, stderr: `It could not start in ${cwd}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error)}` }));
            child.on("close", (code) => resolve({ ok: code === 0, stderr }));
        }).finally(() => {
            clearTimeout(timer);
            signal?.removeEventListener("abort", stop);
        });
        return { child, done };
    }
}
function gitError(args, stderr) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("git-error", `git ${args[0]} failed. Mend what it names, and run again:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(stderr, 12)}`);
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
// Reads an index that our own git wrote (gitformat-index(5), versions 2 to 4). No stable git command prints an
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
    /**
     * Whether `git add --update` has brought the entry up to date with a file. It passes over one that it was told to.
     */
    isCurrentFor({ size }) {
        const flags = this.data.readUInt32BE(this.at + FIXED_FIELDS + this.hashSize);
        const isPassedOver = (flags >>> 16) & ASSUME_UNCHANGED || ((flags >>> 16) & EXTENDED_FLAG && flags & SKIP_WORKTREE);
        return !isPassedOver && this.data.readUInt32BE(this.at + 36) === size;
    }
    /** Whether this is the very file that git saw when it made the entry. */
    describes(file) {
        const field = (offset) => this.data.readUInt32BE(this.at + offset);
        return (field(0) * 1e3 + field(4) / 1e6 === file.ctimeMs && field(20) === file.ino % 2 ** 32 && field(36) === file.size);
    }
}
function readIndexFile(file, hashSize) {
    const entries = new Map();
    const data = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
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
/* harmony export */   m: () => (/* binding */ lfsSizeOf),
/* harmony export */   q: () => (/* binding */ lfsObjectOf)
/* harmony export */ });
// Git LFS keeps a file's bytes outside git, and commits a pointer to them.
const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:(([0-9a-f]{2})([0-9a-f]{2})[0-9a-f]{60})\n/;
/** Where the bytes are, from the git folder, if a blob that starts with this text is a pointer. */
function lfsObjectOf(text) {
    const [, oid, first, second] = POINTER.exec(text) ?? [];
    return oid && `lfs/objects/${first}/${second}/${oid}`;
}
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
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   gN: () => (/* binding */ sizesOf),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   qf: () => (/* binding */ isBlob),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
// Reading git's objects.

const SUBMODULE = "160000";
const modeOf = (version) => version.slice(0, 6);
const oidOf = (version) => version.slice(7);
const isBlob = (version) => !!version && modeOf(version) !== SUBMODULE;
const isRegular = (version) => !!version?.startsWith("100");
function describeChange({ path, before, after }) {
    return { path, kind: !before ? "added" : after ? "modified" : "deleted" };
}
async function listTree(git, tree) {
    const lines = tree ? await git.list(["ls-tree", "-r", "-z", "--full-tree", tree]) : [];
    return new Map(lines.map((line) => {
        const tab = line.indexOf("\t");
        return [line.slice(tab + 1), `${line.slice(0, 6)}${line.slice(line.indexOf(" ", 7), tab)}`];
    }));
}
/** The commits that `tip` has and the `bases` lack, oldest first. */
async function commitsBetween(git, bases, tip) {
    const format = "--format=%H%n%T%n%P%n%s%n%B";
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
        const [sha = "", tree = "", parents = "", subject = "", ...message] = record.split("\n");
        return { sha, tree, parents: parents.split(" ").filter(Boolean), subject, message: message.join("\n") };
    });
}
/** What a commit changes in its first parent. */
async function changesOf(git, { sha, parents: [parent] }) {
    const sides = parent ? [parent, sha] : ["--root", "--no-commit-id", sha];
    const items = await git.list(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", ...sides]);
    const side = (mode = "", oid = "") => (mode === "000000" ? undefined : `${mode} ${oid}`);
    const changes = [];
    for (let at = 0; at < items.length; at += 2) {
        const [oldMode, newMode, oldOid, newOid] = items[at]?.slice(1).split(" ") ?? [];
        changes.push({ path: items[at + 1] ?? "", before: side(oldMode, oldOid), after: side(newMode, newOid) });
    }
    return changes;
}
/** In bytes, in the order given; NaN for an object that is missing. */
async function sizesOf(git, oids) {
    if (oids.length === 0)
        return [];
    const sizes = await git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input: oids.join("\n") });
    return sizes.split("\n").map(Number);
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


/***/ }),

/***/ 5647:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ writePatch),
/* harmony export */   Mu: () => (/* binding */ DIFF),
/* harmony export */   zG: () => (/* binding */ treesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4016);
/* harmony import */ var _scratch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6377);




const DIFF = ["diff-tree", "-r", "--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff"];
/** Two trees that hold only the changed files: as they were, and as they are. */
function treesOf(place, changes) {
    const side = (name) => changes.flatMap((change) => (change[name] ? [[change.path, change[name]]] : []));
    return Promise.all([(0,_scratch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .writeTree */ .WM)(place, side("before")), (0,_scratch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .writeTree */ .WM)(place, side("after"))]);
}
/** Writes a patch that `git apply` takes. */
async function writePatch(place, changes, file, secrets) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "w");
    try {
        if (changes.length === 0)
            return;
        const trees = await treesOf(place, changes);
        const masked = secrets.stream("latin1");
        for await (const chunk of place.git.stream([...DIFF, ...trees])) {
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAll */ .f4)(fd, Buffer.from(masked.write(chunk), "latin1"));
        }
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAll */ .f4)(fd, Buffer.from(masked.end(), "latin1"));
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true }); // Half a patch would only take room.
        throw error;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
    }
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
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8898);
// A plan can write config, hooks, attributes and replace refs into .git. So our own git gets a folder of its own,
// with the settings from before the first step, and shares only the objects.






/** Settings about the real folder's layout, and ways to reach a remote or a program that we do not want. */
const LEFT_OUT = new RegExp(String.raw `^(core\.(worktree|bare|splitindex|untrackedcache|sparsecheckout.*|ignorestat|repositoryformatversion)` +
    String.raw `|(extensions|index|feature|hook|credential|push|remote|submodule)\..*|http\..*extraheader)$`);
/** Where filters keep their keys. They look for these in the git folder. */
const FILTER_FOLDERS = ["git-crypt", "crypt", "annex"];
function createPrivateGit(repo, folder, config) {
    for (const name of ["refs", "info"])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "HEAD"), "ref: refs/heads/none\n");
    const settings = (0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .formatConfig */ .c)([
        ["lfs.storage", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, "lfs")],
        ...config
            .filter(({ scope, key }) => scope !== "command" && !LEFT_OUT.test(key))
            .map(({ key, value }) => [key, value]),
        ["core.repositoryFormatVersion", "1"],
        ["extensions.objectFormat", repo.hashSize === 32 ? "sha256" : "sha1"],
        ["core.splitIndex", "false"],
    ]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "config"), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .toBytes */ .ZJ)(settings));
    for (const name of ["info/exclude", "info/attributes", "shallow"]) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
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
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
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
/* harmony export */   eF: () => (/* binding */ withoutGitLocation),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7324);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(430);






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
    return new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU({ program, cwd, env: withoutGitLocation(env) });
}
async function openRepository(folder, env) {
    if (!(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder))?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("invalid-input", `The working directory ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder)} is no folder. Name one that exists.`);
    }
    const cwd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    const git = findGit(cwd, env);
    const questions = ["--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
    const { ok, stdout, stderr } = await git.attempt(["rev-parse", ...questions]);
    const [root, gitDir, commonDir, format] = stdout.toString().split("\n");
    if (!ok || !root || !gitDir || !commonDir) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e4("not-a-repository", `${cwd} is in no git work tree that can be used, and a rollback needs one. Run "git init" there, or start ` +
            `in a repository. Git says:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(stderr, 6)}`);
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


/***/ }),

/***/ 6377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tr: () => (/* binding */ storeFiles),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   vT: () => (/* binding */ setEntries)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(430);
/* harmony import */ var _index_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5025);
// Writing git's objects, through indexes that nobody else uses.




/** Sets entries of the index that `git` has, and removes those without a version. */
async function setEntries({ git, hashSize }, versions) {
    const gone = `0 ${"00".repeat(hashSize)}`;
    const lines = [...versions].map(([path, version]) => `${version ?? gone}\t${path}`);
    if (lines.length > 0)
        await git.bytes(["update-index", "-z", "--index-info"], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)(lines) });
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
        await git.bytes(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)(paths) });
        const entries = (0,_index_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readIndexFile */ .f)(file, place.hashSize);
        return new Map(paths.map((path) => [path, entries.get(path)?.version]));
    });
}


/***/ })

};
