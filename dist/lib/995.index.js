"use strict";
exports.id = 995;
exports.ids = [995];
exports.modules = {

/***/ 37324:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   l_: () => (/* binding */ withGitConfig),
/* harmony export */   rM: () => (/* binding */ UNATTENDED)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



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
    const invocation = (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(153)]).then(__webpack_require__.bind(__webpack_require__, 50153))).readBash(command);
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

/***/ 33303:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBundleOutside: () => (/* binding */ isBundleOutside),
/* harmony export */   isGuest: () => (/* binding */ isGuest),
/* harmony export */   loadBundleIfInside: () => (/* binding */ loadBundleIfInside),
/* harmony export */   runAsGuest: () => (/* binding */ runAsGuest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
// Where this code runs from, and whose process it runs in.




/** The library's own script, if the process is some other program's. */
let guestScript;
function runAsGuest(url) {
    guestScript = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(url);
}
const isGuest = () => guestScript !== undefined;
let isOutside = false;
/** Whether the bundle is known to lie outside the workspace that was opened last. */
const isBundleOutside = () => isOutside;
/** When the bundle lies in this folder, a plan or a switch of branch can replace the parts that load late. */
async function loadBundleIfInside(folder) {
    const script = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(guestScript ?? process.argv[1] ?? ".")) ?? "";
    isOutside = !script.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "/"));
    if (isOutside || !/\/dist\/(index|cli|library)\.js$/.test(script))
        return;
    const names = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(script), "lib"))) ?? [];
    const chunks = names.flatMap((name) => /^(\d+)\.index\.js$/.exec(name)?.[1] ?? []);
    await Promise.all(chunks.map((id) => __webpack_require__.e(Number(id))));
}


/***/ }),

/***/ 46831:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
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

/***/ 10662:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tb: () => (/* binding */ BASELINES),
  i9: () => (/* binding */ FLAG_DEFAULTS),
  Bd: () => (/* binding */ NAMED_OPTIONS),
  lw: () => (/* binding */ OPTIONS),
  sb: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
;// CONCATENATED MODULE: ./src/core/option-kinds.ts
// The kinds of values that options take, and how each is read from text.

const value = (expects, parse) => ({ shape: "value", expects, parse });
const matching = (expects, pattern) => value(expects, (given) => (given === "" || pattern.test(given) ? given : null));
const choice = (...names) => value(`one of ${names.join(", ")}`, (given) => names.find((name) => name === given.toLowerCase()) ?? null);
const wholeNumber = (least) => value(`a whole number, ${least} or more`, (given) => (/^\d+$/.test(given) && +given >= least ? +given : null));
const option_kinds_text = value("text", (given) => given);
const option_kinds_duration = value(duration/* DURATION_FORMS */.nv, (given) => (0,duration/* parseDuration */.E9)(given) ?? null);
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
const optionalToggle = {
    ...toggle,
    parse: (given) => (given === "" ? undefined : toggle.parse(given)),
};
const list = {
    shape: "list",
    expects: "one item a line, with no dash before it",
    parse: (given) => (/^\s*- /m.test(given) ? null : given.split(/[\r\n]+/).flatMap((line) => line.trim() || [])),
};
/** People also write them with an @, and several on a line. */
const logins = {
    ...list,
    parse: (given) => list.parse(given) && (given.match(/[^\s,@]+/g) ?? []),
};
/** People also write several on a line. */
const variableNames = {
    ...list,
    expects: "names of variables, with no dash before them and no value. Set their values under env",
    isSensitive: true,
    parse: (given) => (/^[\w.,\s-]*$/.test(given) && list.parse(given) ? (given.match(/[^\s,]+/g) ?? []) : null),
};

// EXTERNAL MODULE: ./src/core/result.ts
var result = __webpack_require__(39294);
;// CONCATENATED MODULE: ./src/core/options.ts
// The one table of options. It feeds the Action's inputs and the command line's flags; tests hold action.yml and
// the docs to it.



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
    // Giving a plan
    plan: input(option_kinds_text, "", "The plan's text, for events that bring no plan."),
    planFile: input(option_kinds_text, "", "The path of a plan file in the branch, in place of plan."),
    planFormat: shared(choice("auto", ...result/* PLAN_FORMATS */.Lr), "auto", "The plan's format. auto recognises it from the text."),
    workingDirectory: input(option_kinds_text, ".", "The folder that the plan's paths and commands start from."),
    dryRun: shared(toggle, "false", "Run the plan, show its change, then put everything back."),
    assumeYes: shared(toggle, "false", "Accept what has to be assumed, so that the change does not wait for a person."),
    // Who may start a run
    trigger: input(matching("one word", /^\S+$/), "/agent-run", "The word that a comment must start with."),
    permission: input(role, "write", "The minimum role needed to start a run."),
    overridePermission: input(role, "maintain", "The minimum role needed to use --verify or --baseline in a comment."),
    allowBots: input(list, "", "The bots that may start a run."),
    // Testing the change
    verify: shared(option_kinds_text, "auto", "auto runs the project's tests. Or each-step, none, or a command that must pass.", "none"),
    fix: shared(list, "", "Commands that tidy the plan's files before the tests, such as a formatter."),
    checks: shared(list, "", "Further commands that must pass, such as a linter."),
    baseline: shared(choice(...BASELINES), "report", "What to do about tests that failed before the plan: none, report or allow.", "none"),
    commitStatus: input(toggle, "true", "Set the status agent-run/verify on a pushed commit that passed."),
    // Choosing the branch
    repository: input(matching("owner/name", /^[\w.-]+\/[\w.-]+$/), "", "Another repository to change, as owner/name."),
    branch: input(branch, "", "The branch to push to. By default the event decides."),
    base: input(branch, "", "What a new branch starts from, and its pull request goes into. By default, the event's branch."),
    rolling: input(toggle, "false", "Keep one pull request for a recurring job: each run replaces branch."),
    history: input(choice("auto", "full", "none"), "auto", "Whether to fetch all branches, tags and history: auto, full or none."),
    submodules: input(choice("auto", "none"), "auto", "auto checks out the submodules that are on this server. none leaves them empty."),
    rerunAttempts: input(wholeNumber(0), "0", "How often to run the plan again if the branch gets new commits meanwhile."),
    // Commits and the pull request
    commitMessage: shared(option_kinds_text, "", "The commit's message. By default, the plan's title and description."),
    author: shared(person, "", "The commit's author, as Name <email>."),
    commitMode: shared(choice("single", "per-step"), "single", "single makes one commit. per-step makes one for each step."),
    signCommits: input(toggle, "false", "Make the commits through the API, so that GitHub signs them."),
    pushTags: input(optionalToggle, "", "true pushes the tags that the plan makes, and false drops them. Unless it is set, a new tag fails the run."),
    draft: input(toggle, "false", "Open a new pull request as a draft."),
    labels: input(list, "", "Labels for a new pull request."),
    reviewers: input(logins, "", "Reviewers for a new pull request. A team is org/name."),
    assignees: input(logins, "", "Assignees for a new pull request."),
    // Limiting a plan
    protectedPaths: shared(list, ".github/workflows/**\n.github/actions/**\n**/CODEOWNERS", "Globs of paths that the plan may not change.", ""),
    allowedCommands: shared(list, "", "The only programs that the plan may run. By default, any."),
    maxFiles: shared(wholeNumber(0), "5000", "The maximum number of changed files."),
    maxBytes: shared(wholeNumber(0), "52428800", "The maximum size of all changed files together, in bytes."),
    timeout: shared(option_kinds_duration, "60m", "The time limit of the whole run."),
    commandTimeout: shared(option_kinds_duration, "15m", "The time limit of a command that has none of its own."),
    // Tokens and the container
    token: input(option_kinds_text, "", "The token that fetches, pushes and comments. By default, the job's own."),
    appId: input(option_kinds_text, "", "A GitHub App's ID or client ID. The App's token is then used in place of token."),
    privateKey: input(option_kinds_text, "", "That App's private key."),
    passEnv: input(variableNames, "", "Secret variables to give to commands. Their values are masked."),
    publicEnv: input(variableNames, "", "Plain variables to give to commands. Their values may be shown and pushed."),
    runAs: input(choice("auto", "current"), "auto", "auto runs the plan as an unprivileged user, if the job is root in a container. current never does."),
    requireContainer: input(choice("auto", "true", "false"), "auto", "Refuse a job that has no container: true, false, or auto for self-hosted runners only."),
    containerId: input(option_kinds_text, "", "Tells whether the job has a container. Leave it as it is."),
    // Three jobs and forks
    phase: input(choice("all", "open", "run", "publish"), "all", "all for one job. For three jobs: open, run or publish."),
    ticket: input(option_kinds_text, "", "For the phases run and publish: the output ticket of open."),
    artifactDir: input(option_kinds_text, "", "For the phase publish: a copy of the result-dir of run."),
    allowForks: input(toggle, "false", "For three jobs: accept a fork's pull request, if the comment names its head with --sha."),
    // Using a model
    model: shared(matching("anthropic/<id>, openai/<id> or openai-responses/<id>", /^(anthropic|openai|openai-responses)\/\S+$/), "", "The model for steps in prose: anthropic/<id>, openai/<id> or openai-responses/<id>."),
    modelBaseUrl: shared(url, "", "The URL of the model's API, with its version."),
    modelApiKey: input(option_kinds_text, "", "The key for the model's API."),
    maxTurns: shared(wholeNumber(1), "30", "The maximum number of answers that the model may give for one task."),
    repairAttempts: shared(wholeNumber(0), "0", "How often the model may try to fix failing tests."),
    // Results and rollback
    resultDir: shared(option_kinds_text, "", "The folder for result.json, changes.patch and each command's log."),
    checkpointBudget: shared(wholeNumber(0), "1024", "How many MiB of ignored files a rollback can restore, smallest first."),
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
        const fallback = (from === "inputs" ? undefined : option.flagDefault) ?? option.default;
        // A plan's indentation and last line end belong to it.
        const typed = key === "plan" && given(name)?.trim() ? given(name) : given(name)?.trim();
        const parsed = kind.parse(kind.shape === "list" ? (typed ?? fallback) : typed || fallback);
        const shown = { inputs: `The input ${name}`, flags: `--${name}`, options: `The option ${key}` }[from];
        const problem = kind.isSensitive ? "cannot be read" : `cannot be "${typed}"`;
        if (parsed === null)
            problems.push(`${shown} ${problem}. It must be ${kind.expects}.`);
        return [key, parsed];
    });
    if (problems.length > 0)
        throw new errors/* RunError */.e4("invalid-input", problems.join("\n"));
    return Object.fromEntries(entries);
}
const FLAG_DEFAULTS = readSettings("flags", () => undefined);


/***/ }),

/***/ 39294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ emptyResult),
/* harmony export */   Lr: () => (/* binding */ PLAN_FORMATS),
/* harmony export */   N7: () => (/* binding */ reportError),
/* harmony export */   aJ: () => (/* binding */ isShown),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   hB: () => (/* binding */ NOT_VERIFIED)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);

const EXIT_CODES = {
    applied: 0,
    "no-changes": 0,
    "dry-run": 0,
    skipped: 0,
    accepted: 0,
    prepared: 0,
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
/** Whether the change has passed and was put back, so that a person can read it and have it applied. */
const isShown = ({ status, error }) => status === "dry-run" || (status === "rolled-back" && error?.code === "needs-confirmation");


/***/ }),

/***/ 58198:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets),
/* harmony export */   c: () => (/* binding */ SHORTEST_SECRET)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72020);


const MASK = "***";
/** A shorter value, such as "postgres", is found in harmless text. So it is masked in users' text, and never looked for. */
const SHORTEST_SECRET = 12;
/** Less of a secret's start tells only what kind it is. */
const SHORTEST_STUB = 8;
/** A regular expression takes no longer text. */
const LONGEST_FORM = 30_000;
/** In a result, these hold words of our own and git's ids, which a short secret must not spoil. */
const OUR_KEYS = new Set(["status", "code", "kind", "action", "format", "type", "sha", "tree", "run"]);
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
    /** Those that can be told from harmless text. */
    long;
    #forms = new Set();
    #pattern;
    #longest = 0;
    constructor(takesShort = true) {
        this.long = takesShort ? new Secrets(false) : this;
    }
    get isEmpty() {
        return this.#pattern === undefined;
    }
    add(value) {
        const secret = value.trim();
        if (!secret)
            return;
        if (this.long !== this && secret.length >= SHORTEST_SECRET)
            this.long.add(secret);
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
        const masked = (key, value) => typeof value === "string" ? (OUR_KEYS.has(key) ? this.long : this).mask(value) : value;
        return JSON.parse(JSON.stringify(data, masked));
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

/***/ 72020:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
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
/** One word for a shell, whatever it holds. */
const shellQuote = (word) => `'${word.replaceAll("'", "'\\''")}'`;
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");


/***/ }),

/***/ 36869:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ together)
/* harmony export */ });
/** As `Promise.all`, but it waits for all, so that nothing is still at work when a failure is cleared away. */
async function together(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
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

/***/ 42264:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ shift),
/* harmony export */   Wf: () => (/* binding */ IndentInDoubt),
/* harmony export */   Wp: () => (/* binding */ bringsOwnIndent),
/* harmony export */   Zd: () => (/* binding */ withMargin)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72020);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64807);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15046);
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

/***/ 40168:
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

/***/ 56124:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fold),
/* harmony export */   j: () => (/* binding */ LineFinder)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42264);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64807);
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74786);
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

/***/ 64807:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ withoutCr),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   qo: () => (/* binding */ Lines),
/* harmony export */   tW: () => (/* binding */ TextBuilder),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   vN: () => (/* binding */ lineEndOf),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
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
        this.length = count(text, "\n") + Number(text !== "" && !text.endsWith("\n"));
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

/***/ 15046:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ mayOpenBlock),
/* harmony export */   k: () => (/* binding */ nestsSoundly)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64807);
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

/***/ 74786:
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

/***/ 36916:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ applyBinary),
/* harmony export */   g: () => (/* binding */ readBinaryHunk)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _closest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39063);
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42264);
/* harmony import */ var _kept_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40168);
/* harmony import */ var _line_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56124);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64807);
/* harmony import */ var _nesting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15046);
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
        const closest = (0,_closest_js__WEBPACK_IMPORTED_MODULE_5__/* .showClosest */ .X)(this.finder.lines, wanted);
        return doesNotFit(`${what} does not match ${this.name}. Make the patch from the file as it is now. ${closest}`);
    }
    /** A hunk at one of its matches. Its new lines are indented to fit, and those that repeat old ones keep their bytes. */
    place(given, found, start) {
        if (!found.looseness)
            return { start, lines: given };
        this.looseness ??= found.looseness;
        const [lines, reindent] = [withoutEdges([...given], found.dropped), found.reindent(start)];
        const kept = (0,_kept_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .keptLines */ .S)(oldText(lines), newText(lines));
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
        const usesCrLf = (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineEndOf */ .vN)(this.text) === "\r\n";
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

/***/ 66847:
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
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(64807);
// EXTERNAL MODULE: ./src/edit/patch/binary.ts
var binary = __webpack_require__(36916);
// EXTERNAL MODULE: ./src/edit/patch/hunk.ts
var hunk = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/core/bytes.ts
var core_bytes = __webpack_require__(79596);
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
var read_hunk = __webpack_require__(14142);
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
    let lines = (0,edit_lines/* splitLines */.uz)(text);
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

/***/ 14142:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UG: () => (/* binding */ beginsPart),
/* harmony export */   cU: () => (/* binding */ isFileHeader),
/* harmony export */   x2: () => (/* binding */ readHunk)
/* harmony export */ });
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74786);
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

/***/ 96406:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dB: () => (/* binding */ BEGIN_PATCH),
/* harmony export */   jn: () => (/* binding */ readSections),
/* harmony export */   r8: () => (/* binding */ END_PATCH)
/* harmony export */ });
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _read_hunk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14142);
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64807);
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
    const isShorter = old === undefined || (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.trimEnd(), "\n") < (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(old.trimEnd(), "\n");
    for (const [line, offsets] of found) {
        const offset = offsets[known.get(line)?.length ?? 0];
        if (offset === undefined || !isPlaceholder(line, isShorter))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", `"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(line)}" stands for code that was left out, and would be written in its place. Give that code, or ` +
            "change only the lines that differ. If the comment is meant, set allow-placeholders: true on a native step.", textLine ? { line: textLine + (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.slice(0, offset), "\n") } : {});
    }
}


/***/ }),

/***/ 41356:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ isWide),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qR: () => (/* binding */ decodeToEdit),
/* harmony export */   wx: () => (/* binding */ encodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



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


/***/ }),

/***/ 59206:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   H5: () => (/* binding */ RunFiles),
/* harmony export */   Ij: () => (/* binding */ BUNDLE_FILE),
/* harmony export */   R5: () => (/* binding */ vacate),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   f6: () => (/* binding */ readPatchStart),
/* harmony export */   hy: () => (/* binding */ prepareResultFolder),
/* harmony export */   mO: () => (/* binding */ PATCH_FILE),
/* harmony export */   vk: () => (/* binding */ keepPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
// result-dir: result.json, changes.patch, and a log for each command.




const RESULT_FILE = "result.json";
const PATCH_FILE = "changes.patch";
/** In split mode, with the folder lfs/objects. */
const BUNDLE_FILE = "change.bundle";
const LOG_FILE = /^(step|check|repair)-\d+\.log$/;
/** Makes the folder, and empties it of an earlier run's files. Returns its real path. */
function prepareResultFolder(given) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(given, { recursive: true });
        const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(given);
        const logs = (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "logs")).filter((name) => LOG_FILE.test(name));
        for (const name of [RESULT_FILE, PATCH_FILE, BUNDLE_FILE, ...logs.map((log) => `logs/${log}`)]) {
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
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readUpTo */ .Vc)(file, 256 * 1024).toString()) ?? "";
}


/***/ }),

/***/ 97478:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ rollBack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/workspace/change/patch.ts
var patch = __webpack_require__(5788);
// EXTERNAL MODULE: ./src/workspace/change/snapshot.ts + 1 modules
var change_snapshot = __webpack_require__(7625);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(37057);
// EXTERNAL MODULE: ./src/workspace/git/version.ts
var version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(59206);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/git/refs.ts
var git_refs = __webpack_require__(44670);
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
    const refs = mayDropRefs ? await (0,git_refs/* listRefs */.D)(checkpoint.repo) : [];
    const unsaved = outsideThePatch(tracker, snapshot);
    return async () => {
        const kept = new Set(refs.length > 0 ? await (0,git_refs/* listRefs */.D)(checkpoint.repo) : []);
        const dropped = refs.filter((ref) => !kept.has(ref)).map((ref) => ref.replace(/ (\w{12})\w+$/, " at $1"));
        if (dropped.length > 0) {
            warn(`The rollback discarded these, and git branch or git stash apply can bring them back: ${(0,core_text/* some */.zN)(dropped)}.`);
        }
        if (unsaved.length > 0) {
            warn(`The rollback also discarded what was written to these ignored or nested files, which no patch can hold: ${(0,core_text/* some */.zN)(unsaved, 5)}.`);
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
    const { tracker, blobs, files, exclusive, notOnDisk = [], warn } = options;
    const { checkpoint } = tracker;
    const shown = new Set(snapshot?.files.map(({ path }) => path));
    const change = snapshot && {
        ...snapshot,
        files: [...snapshot.files, ...notOnDisk.filter(({ path }) => !shown.has(path))],
    };
    const isWanted = !exclusive && !!change?.files.length;
    const save = async () => {
        const file = files?.patch ?? (isWanted ? (0,patch/* nextSavedPatch */.NL)(checkpoint) : undefined);
        if (file && change)
            (await (0,patch/* savePatch */.aZ)(tracker, change, file, blobs)).forEach(warn);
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
    const changes = snapshot ? [...snapshot.files, ...snapshot.oversized].map(version/* describeChange */.uQ) : [];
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

/***/ 14875:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   Of: () => (/* binding */ CONTENTS_FILE),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   iO: () => (/* binding */ cannotUndo),
/* harmony export */   lt: () => (/* binding */ RECORD_FILE),
/* harmony export */   nN: () => (/* binding */ outdated),
/* harmony export */   r6: () => (/* binding */ UndoRecords),
/* harmony export */   ty: () => (/* binding */ LARGEST_RECORD)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
// Where the last runs are kept for undo: a folder for each, under agent-run/undo in the git folder. They hold the
// files' own bytes and no git objects, so no gc can take them, and an ignored file's never reach a push.




/** Raise it when a record changes its meaning, and keep reading the earlier ones. */
const FORMAT_VERSION = 1;
const KEPT_RUNS = 10;
const LARGEST_RECORD = 128 * 1024 * 1024;
const LARGEST_IN_ALL = 2 * LARGEST_RECORD;
const RECORD_FILE = "record.json";
const CONTENTS_FILE = "contents";
/** Those that are past the limits in number or in size. `names` come oldest first. */
function outdated(names, sizeOf) {
    let size = 0;
    return names.toReversed().filter((name, age) => {
        size += sizeOf(name);
        return age >= KEPT_RUNS || size > LARGEST_IN_ALL;
    });
}
class UndoRecords {
    #home;
    constructor(storeDir) {
        this.#home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storeDir, "undo");
    }
    /** Oldest first. A name starts with a number that counts up, since a clock can go back. */
    #names() {
        return (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)(this.#home)
            .filter((name) => /^\d+-/.test(name))
            .sort();
    }
    /** The folder of the last run's record. */
    get newest() {
        const name = this.#names().at(-1);
        return name && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, name);
    }
    /** Takes over a folder that holds a whole record. The oldest make room. */
    add(draft, runId) {
        const number = Number.parseInt(this.#names().at(-1) ?? "0", 10) + 1;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.#home, { recursive: true, mode: 0o700 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, `${String(number).padStart(9, "0")}-${runId}`));
        const sizeOf = (name) => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, name, CONTENTS_FILE))?.size ?? 0;
        for (const name of outdated(this.#names(), sizeOf))
            this.drop((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, name));
    }
    drop(folder) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
    dropAll() {
        for (const name of this.#names())
            this.drop((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, name));
    }
    /** For a run that was killed after it had written its record, and has been put back. */
    dropRun(runId) {
        for (const name of this.#names())
            if (name.endsWith(`-${runId}`))
                this.drop((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#home, name));
    }
}
const cannotUndo = (cause, folder) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("patch-failed", `The last run cannot be undone: ${cause}. To go on with the run before it, remove ${folder}`);
function readRecord(folder) {
    let record;
    try {
        record = JSON.parse((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RECORD_FILE), "utf8")) ?? "");
    }
    catch { } // Told below.
    if (record && record.version > FORMAT_VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("patch-failed", "The last run was recorded by a newer agent-run. Upgrade, then undo it.");
    }
    if (!Array.isArray(record?.files))
        throw cannotUndo("its record is damaged", folder);
    if (record.obstacle)
        throw cannotUndo(record.obstacle, folder);
    return record;
}


/***/ }),

/***/ 47673:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ checkKeys),
/* harmony export */   j: () => (/* binding */ only)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4196);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48720);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38418);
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

/***/ 38418:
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

/***/ 88696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ patchStep),
/* harmony export */   q: () => (/* binding */ draftStep)
/* harmony export */ });
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38418);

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

/***/ 98079:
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);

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
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38418);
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

/***/ 50467:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ COMMANDS_NOT_RUN),
  v: () => (/* binding */ parsePlan)
});

;// CONCATENATED MODULE: ./src/plan/block.ts
const isEdit = ({ kind }) => kind === "search" || kind === "file" || kind === "patch";

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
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
var plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/source-text.ts
var source_text = __webpack_require__(47436);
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
const neverClosed = ({ lines, firstLine }, at) => (0,plan/* invalid */.Gq)(`The plan is cut off: this code fence${leadsToBlock(lines, at) ? ", or a SEARCH block in it," : ""} is never ` +
    "closed. Send the whole plan. If the fence holds other fences, make it longer than those.", firstLine + at);
/** The fence that opens at a line, if one does. */
function fenceAt(source, at, closing) {
    const fence = closedFenceAt(source, at, closing);
    if (!fence && opensFence(source.lines[at]))
        throw neverClosed(source, at);
    return fence;
}
const endedEarly = (line) => (0,plan/* invalid */.Gq)("A fence has ended too early, at a fence inside it. Make the outer fence longer than the inner ones.", line);
/** The number of the line that opens it. */
const lineOf = ({ body }) => body.firstLine - 1;
function notRunWarning(fence) {
    const start = (0,core_text/* firstLine */.TM)(fence.body.lines.find((line) => line.trim()) ?? "");
    return `The code fence at line ${lineOf(fence)} is no part of the plan, and was not run: ${start || "(empty)"}`;
}

// EXTERNAL MODULE: ./src/plan/data/tree.ts
var tree = __webpack_require__(38418);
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
/** A sentence that tells the reader to make a change. */
const ORDER = /(?:^\W*|[.!] +)(?:\d+[.)] +|\w+, +|(?:then|now|also|and|next|please) +){0,3}\**(?:add|append|insert|put|paste|replace|swap|change|update|modify)\b[^.!]*(?:\.\S[^.!]*)*[.!]?\W*$/i;
const NEW_VERSION = /\b(updated|fixed|corrected|revised|modified|new version)\b/i;
/** What a program takes or prints is no file. */
const SHOWS = /\b(output|prints?|error|traceback|usage|example|run|call(s|ed)? (it|like)|how|structure|layout)\b/i;
const LISTING = /^(text|txt|plaintext|console|output|log)$/;
/** For code that is meant for a file which the text does not name. */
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
/** As in "Replace `parse` with this:". What the reader is to write in code of their own is no change. */
const isOrderForCode = (line) => ORDER.test(line) &&
    /`[^`]+`/.test(line) &&
    /\b(?<!like )(this|these|the following)\b|\bwith:\W*$/i.test(line) &&
    !/\byour\b/i.test(line);
function destinationOf(fence, above) {
    // Cursor gives a part of a file as 12:15:app.js.
    const [inInfo] = /^\d+:\d+:/.test(fence.info) ? mentionsIn(fence.info) : [];
    const [spokenOf] = filesAbove(lastTwo(above)).filter((name) => !LISTING.test(fence.tag) || !/\.(py|[jt]s|go|rs)$/.test(name));
    const file = fileInFirstLine(fence) ?? inInfo ?? spokenOf;
    if (file || REPLACES.test(above.at(-1) ?? ""))
        return file ?? "the lines above it";
    const isOrdered = !LISTING.test(fence.tag) && isOrderForCode(above.at(-1) ?? "");
    return isOrdered || (0,placeholders/* hasPlaceholder */.K)(fence.body.lines) ? SOME_FILE : undefined;
}
/** For any other fence: the change that it stands for, if it does. */
function snippetOf(fence, above) {
    const [file, line = ""] = [destinationOf(fence, above), above.at(-1)];
    if (file === undefined)
        return undefined;
    const lines = fence.body.lines
        .filter((each) => /\w/.test(each) && !(0,placeholders/* hasPlaceholder */.K)([each]))
        .map((each) => each.trim());
    return { file, lines, repeats: ORDER.test(line) ? "every" : NEW_VERSION.test(line) ? "some" : undefined };
}

// EXTERNAL MODULE: ./src/edit/patch/read-diff.ts + 1 modules
var read_diff = __webpack_require__(66847);
// EXTERNAL MODULE: ./src/steps/index.ts + 15 modules
var steps = __webpack_require__(31236);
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

;// CONCATENATED MODULE: ./src/plan/missed-snippets.ts
// A snippet may only explain a step beside it. Any other is a change that would be left out.




/** Each is looked for in all of the steps. */
const MAX_SNIPPETS = 500;
function textsIn(node) {
    if (node.kind === "text")
        return [node.text];
    return (node.kind === "list" ? node.items : node.entries.map(({ value }) => value)).flatMap(textsIn);
}
/** Those of the lines that no step has, with or without a diff's sign. */
function missingFrom(steps, lines) {
    const missing = new Set(lines);
    for (const text of missing.size > 0 ? steps.flatMap(({ node }) => textsIn(node)) : []) {
        for (const [line] of text.matchAll(/.+/g)) {
            missing.delete(line.trim());
            missing.delete(line.replace(/^[-+]/, "").trim());
        }
    }
    return missing;
}
/** `left` are the blocks that do not run. `hasEdits` is whether a step changes a part of some file. */
function missedSnippets(left, steps, hasEdits) {
    const snippets = left.flatMap(({ snippet, line }) => (snippet ? { ...snippet, line } : []));
    if (snippets.length === 0)
        return [];
    const excess = snippets[MAX_SNIPPETS];
    if (excess) {
        const cause = `More than ${MAX_SNIPPETS} fences are meant for a file, but do not say exactly where they go.`;
        return [(0,plan/* invalid */.Gq)(`${cause} Leave out those that only explain. ${USE_KNOWN}`, excess.line)];
    }
    const targets = steps.map(({ node }) => (0,tree/* textIn */.r7)((0,tree/* childOf */.GG)(node, "path") ?? (0,tree/* childOf */.GG)(node, "diff")) ?? "");
    const missing = missingFrom(steps, snippets.flatMap(({ lines, repeats }) => (repeats ? lines : [])));
    const isExplanation = ({ file, lines, repeats }) => (file === SOME_FILE ? hasEdits : targets.some((text) => text.includes(file))) &&
        (!repeats || lines[repeats]((line) => !missing.has(line)));
    return snippets
        .filter((snippet) => !isExplanation(snippet))
        .map(({ file, line }) => (0,plan/* invalid */.Gq)(`This fence is meant for ${file}, but does not say exactly where it goes. ${USE_KNOWN}`, line));
}

// EXTERNAL MODULE: ./src/edit/patch/read-sections.ts
var read_sections = __webpack_require__(96406);
// EXTERNAL MODULE: ./src/plan/draft.ts
var draft = __webpack_require__(88696);
;// CONCATENATED MODULE: ./src/plan/formats/apply-patch.ts
// "*** Begin Patch" blocks, as OpenAI's models write them.




const applyPatch = ({ source: { lines, firstLine }, fence, blocks, problems, last }) => (at) => {
    if (lines[at]?.trim() !== read_sections/* BEGIN_PATCH */.dB)
        return undefined;
    if (/\bcd\s.*apply_?patch/.test(lines[at - 1] ?? "")) {
        const message = "A cd before apply_patch is not run. Leave it out, and give the paths from the working directory.";
        problems.push((0,plan/* invalid */.Gq)(message, firstLine + at - 1));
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
var formats_native = __webpack_require__(34873);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./src/plan/data/check-keys.ts
var check_keys = __webpack_require__(47673);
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
var external_node_querystring_ = __webpack_require__(41792);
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
        throw (0,plan/* invalid */.Gq)("An EDIT needs pairs of FIND: and REPLACE:, each with a fence under it. Add what is missing.", line);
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
            throw (0,plan/* invalid */.Gq)(`This ${kind} names no file. Add the item "- **File Path:** …".`, line);
        return linkTarget(teddy_action_bare(given)) ?? /^`([^`]+)`/.exec(given)?.[1] ?? given;
    };
    const body = () => {
        const [fence, spare] = parts.filter((part) => typeof part === "object");
        if (fence?.margin && spare?.margin === "" && [...items.keys()].at(-1) === "expectedoutcome") {
            throw (0,plan/* invalid */.Gq)(`This ${kind} has a fence under Expected Outcome and another, and either could be meant. Keep one.`, line);
        }
        if (!fence)
            throw (0,plan/* invalid */.Gq)(`This ${kind} has no fence. Put its text in one.`, line);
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
        throw (0,plan/* invalid */.Gq)(`The action "${kind}" is not known. ${(0,core_text/* suggest */.ZA)(kind, KINDS)}`, line);
    if (item("env")) {
        throw (0,plan/* invalid */.Gq)('Give env as a list under it, with a line such as - `NAME`: "value" for each variable.', line);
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
        ? (0,plan/* invalid */.Gq)(`${fault.message} If this is prose, put the plan in a code fence.`, fault.place.line)
        : fault;
}
/** The parsers load only when they are needed. */
async function readData(source, syntax, forced) {
    const { root, problems: faults, warnings, } = syntax === "json"
        ? { root: (await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(140)]).then(__webpack_require__.bind(__webpack_require__, 50140))).readJson(source), problems: [], warnings: [] }
        : (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(179)]).then(__webpack_require__.bind(__webpack_require__, 69179))).readYaml(source);
    const problems = faults.map((fault) => withProseHint(fault, source));
    const format = root && (DATA_FORMATS.find(({ name }) => name === forced) ?? DATA_FORMATS.find(({ claims }) => claims(root)));
    if (!root || !format)
        return { format: forced ?? "native", steps: [], problems };
    const draft = format.read(root);
    const mayBeCutOff = syntax === "yaml" && !source.isFenced;
    const lastLine = source.lines.findLastIndex((line) => line.trim());
    const cutOff = mayBeCutOff && /^[ -]*\w+: +[|>][-+]?\s*$/.test(source.lines[lastLine] ?? "") && lastEntryIsEmpty(draft);
    const fault = (0,plan/* invalid */.Gq)('The plan is cut off: this block has no text. Send the whole plan, or for no text write "".', source.firstLine + lastLine);
    const last = draft.steps.length - 1;
    return {
        ...draft,
        problems: [...(draft.problems ?? []), ...(cutOff ? [fault] : [])],
        steps: draft.steps.map((step, at) => (at === last ? { ...step, dialect: { ...step.dialect, mayBeCutOff } } : step)),
        warnings: [...warnings, ...(draft.warnings ?? [])],
    };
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

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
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
        throw (0,plan/* invalid */.Gq)("This mail is encoded for transfer. Send it as git format-patch wrote it.", firstLine + start);
    }
    const subject = headerIn(headers, "Subject") ?? "";
    // The message may quote a diff, and a cover letter may show how the series has changed.
    const stat = diffstatIn(lines);
    const first = lines.findIndex((_, at) => at > stat && (0,read_diff/* beginsFile */.Hx)(lines, at));
    const isCoverLetter = /^\[[^\]]* 0+\/\d+\]/.test(subject) && lines.slice(0, first).some((line) => /^Interdiff\b/.test(line));
    const diff = isCoverLetter ? -1 : first;
    if (diff < 0 && next === all.length) {
        throw (0,plan/* invalid */.Gq)("The plan is cut off: this mail has no diff. Send the whole mail.", firstLine + start);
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
                message: mail.title && (0,plan/* withAuthors */.NZ)(`${mail.title}\n\n${mail.description ?? ""}`, mail.authors),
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
            problems.push((0,plan/* invalid */.Gq)(message, firstLine + (place.line ?? 1) - 1));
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
    throw (0,plan/* invalid */.Gq)("This SEARCH block is cut off: it has no closing marker, such as >>>>>>> REPLACE. Send the whole block.", firstLine + start);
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
        problems.push((0,plan/* invalid */.Gq)("This SEARCH block names no file. Put the file's name alone on the line above it.", line));
    else if (!halves) {
        const remedy = "If its text has such a line, make the three markers longer.";
        problems.push((0,plan/* invalid */.Gq)(`This SEARCH block needs exactly one ======= line. ${remedy}`, line));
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
    throw (0,plan/* invalid */.Gq)(`This <${tag}> holds text that is not understood. Give it only a <path> and ${holds}.`, line);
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
        throw (0,plan/* invalid */.Gq)("This <write_to_file> needs a <path> and a <content>. Add what is missing.", line);
    refuseOtherText(around, "write_to_file", line);
    // Models miscount, but not by half.
    const promised = Number(/<line_count>\s*(\d+)/.exec(around)?.[1]);
    if (promised > 2 * (end - start)) {
        throw (0,plan/* invalid */.Gq)(`This <write_to_file> counts ${promised} lines, and holds far fewer. Send the whole file.`, line);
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
                throw (0,plan/* invalid */.Gq)(`This <${tag}> names no file. Put a <path> before its blocks.`, firstLine + start);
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
            throw (0,plan/* invalid */.Gq)(`This <${tag}> holds no SEARCH block. Add one.`, firstLine + start);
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
    throw (0,plan/* invalid */.Gq)(`The plan is cut off: this <${tag}> is never closed. Send the whole answer.`, scan.source.firstLine + at);
};

// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(20435);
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
            throw (0,plan/* invalid */.Gq)("This > may be a prompt or a redirection. Put the command on one line.", firstLine + at);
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

// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(64807);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(98079);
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
    throw (0,plan/* invalid */.Gq)(`The plan is cut off: this <${tag}> is never closed. Send the whole answer.`, firstLine + at);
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
            problems.push((0,plan/* invalid */.Gq)(message, source.firstLine + at));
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
            throw (0,plan/* invalid */.Gq)("This action is not a ### heading under ## Action Plan. Make it one; or if a fence ended too early, make " +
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
const outsideActions = (line) => (0,plan/* invalid */.Gq)("This edit is no part of a CREATE or an EDIT. Make it one, or remove it.", line);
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
        throw (0,plan/* invalid */.Gq)("Text follows these marks, so they do not close the fence. Put it on the next line.", body.firstLine + closesInProse);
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
        : (0,edit_lines/* count */.U9)((0,source_text/* textOf */.b6)(body.lines), '"""') % 2;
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
        throw (0,plan/* invalid */.Gq)(`This fence is named both ${path} and ${other.path}. Keep one name.`, line);
    if (!name.isLabelled && /^[^/]* /.test(path)) {
        throw (0,plan/* invalid */.Gq)(`"${path}" may be a file's name or a title. Put "File: " before a name. Reword a title.`, line);
    }
    if (last.folder && !path.startsWith(`${last.folder}/`)) {
        const remedy = "Give its path from the working directory, and end the commands above with cd -.";
        throw (0,plan/* invalid */.Gq)(`This file may be meant for ${last.folder}, but a cd does not outlast its fence. ${remedy}`, line);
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
        scan.problems.push((0,plan/* invalid */.Gq)("This edit stands inside another fence, so it may be a quotation. Take it out.", quoted.line));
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
            problems.push((0,plan/* invalid */.Gq)(`This fence may be commands to run, or text for ${script}. ${remedy}`, line));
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
    return [{ kind: "prose", line, fence, snippet: snippetOf(fence, above) }];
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
function scanText(start, outside, depth) {
    const { source, problems } = start;
    const { lines, firstLine } = source;
    if (depth > MAX_NESTING)
        throw (0,plan/* invalid */.Gq)("Fences nest over 8 deep here. Take the plan out of them.", firstLine);
    let claimed = 0;
    const above = (at) => {
        const own = lines.slice(Math.max(claimed, at - MAX_LINES_ABOVE), at).map((line) => line.slice(0, 500));
        return [...(claimed === 0 && at < MAX_LINES_ABOVE ? outside : []), ...own].filter((line) => line.trim());
    };
    const scan = {
        ...start,
        blocks: [],
        above,
        within: (fence, at, isListing) => scanText({ ...start, source: fence.body, fence, isListing }, above(at + 1), depth + 1),
    };
    const claims = READERS.map((reader) => reader(scan));
    for (let at = 0; at < lines.length && problems.length < MAX_PROBLEMS;) {
        let end;
        for (const claim of lines[at] ? claims : [])
            end ??= claim(at);
        const stray = end === undefined && strayEditAt(scan, at);
        if (stray)
            problems.push((0,plan/* invalid */.Gq)(stray, firstLine + at));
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
const COMMANDS_NOT_RUN = "The edits are wanted without the commands beside them, which run only with --plan-format markdown.";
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
    return (0,plan/* invalid */.Gq)(first?.kind === "plan"
        ? `This edit stands beside the plan at line ${first.line}, and is no part of it. Make it a step, or remove it.`
        : `This part is not in the format ${forced}. Set plan-format to auto, or remove it.`, line);
}
function refuseSecondPlan([first, second]) {
    if (second?.kind !== "plan")
        return;
    const isSplit = first?.fence === second.fence;
    throw (0,plan/* invalid */.Gq)(isSplit ? RUNS_INTO_PROSE : "This is a second plan, and either could be meant. Send one.", second.line);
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
    const [fault] = chosen.length === 0 ? [...problems, ...missedSnippets(blocks, [], false)] : [];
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
        // A format that was asked for has settled that.
        assumptions: couldRun && !forced ? [COMMANDS_NOT_RUN] : undefined,
        warnings: [...(draft.warnings ?? []), ...unused.map(notRunWarning)],
        leavesFences: unused.length > 0,
        problems: [
            ...problems,
            ...(draft.problems ?? []),
            ...missedSnippets(left, draft.steps, chosen.some(({ kind }) => kind !== "file" && kind !== "command")),
            ...left.filter(isMissed).map((block) => leftOver(block, chosen, forced)),
        ],
    };
}


/***/ }),

/***/ 48720:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   NZ: () => (/* binding */ withAuthors),
/* harmony export */   W6: () => (/* binding */ PlanError),
/* harmony export */   nE: () => (/* binding */ notRun)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _workspace_git_trailers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5436);


/** A plan that was read far enough to tell what it is, but cannot run. */
class PlanError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4 {
    outline;
    constructor(error, outline) {
        super(error.code, error.message, error.place);
        this.outline = outline;
    }
}
/** A commit's message, with the authors of its mails as co-authors. */
const withAuthors = (message, authors = []) => authors.reduce((text, author) => (0,_workspace_git_trailers_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrailer */ .qI)(text, `Co-authored-by: ${author}`), message);
const invalid = (message, line) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("invalid-plan", message, line ? { line } : {});
function notRun({ action, id, title, target }) {
    return { action: action.name, id, title, target, status: "skipped", durationMs: 0 };
}


/***/ }),

/***/ 40971:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ buildPlan),
/* harmony export */   L9: () => (/* binding */ findPlan),
/* harmony export */   m3: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11360);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72020);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98079);
/* harmony import */ var _parse_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50467);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48720);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47436);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55409);









const MAX_PROBLEMS_SHOWN = 50;
const PADDED = "Every line of the plan ends in blanks, as if copied from a terminal. They were left out.";
const OTHER_PART = "If another part of the text is the plan, send it alone, or set plan-format.";
/** All of a plan's faults as one error, which has the place of the first. */
function combine(problems) {
    const sorted = problems.toSorted((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
    const [first = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)("")] = sorted;
    if (sorted.length === 1)
        return first;
    const list = sorted.slice(0, MAX_PROBLEMS_SHOWN).map(({ place: { line, step }, message }) => {
        return `line ${line ?? 1}${step ? `, step ${step}` : ""}: ${message}`;
    });
    const more = sorted.length > list.length ? [`and ${sorted.length - list.length} more`] : [];
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4(first.code, [`The plan has ${sorted.length} problems:`, ...list, ...more].join("\n"), first.place);
}
/** Checks every step of a draft, so that a plan never runs in part. `hint` ends the error, should there be one. */
async function buildPlan(draft, hint) {
    const { steps: drafts, problems: found = [], warnings = [], leavesFences, ...brief } = draft;
    if (drafts.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_STEPS */ .rh)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooManySteps */ .b5)();
    const problems = [...found];
    const steps = [];
    for (const [at, each] of drafts.entries()) {
        const own = [];
        const step = await (0,_step_js__WEBPACK_IMPORTED_MODULE_7__/* .buildStep */ .R0)(each, own);
        if (step)
            steps.push(step);
        for (const problem of own.slice(0, MAX_PROBLEMS_SHOWN))
            problems.push(problem.at({ step: at + 1 }));
    }
    if (drafts.length === 0 && problems.length === 0) {
        problems.push((0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(["The plan holds no step to run. Add one.", ...warnings.slice(0, 5)].join("\n"), 1));
    }
    const title = brief.title?.trim() ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .firstLine */ .TM)(brief.title, 1000) : undefined;
    if (problems.length === 0)
        return { ...brief, title, steps, warnings };
    const outline = steps.length === drafts.length ? steps.map(_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .notRun */ .nE) : [];
    const { code, message, place } = combine(problems);
    const error = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4(code, hint ? `${message}\n${hint}` : message, place);
    throw new _plan_js__WEBPACK_IMPORTED_MODULE_5__/* .PlanError */ .W6(error, { format: brief.format, title, steps: outline });
}
async function draftOf(given, format) {
    const typed = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceTextOf */ .Io)((0,_source_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodePlan */ .sb)(given));
    const source = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutPadding */ .gl)(typed) ?? typed;
    const draft = await (0,_parse_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePlan */ .v)(source, format === "auto" ? undefined : format);
    if (!draft)
        return undefined;
    // A diff shows the bytes of its files, in whatever encoding they are.
    const foreign = draft.format === "diff" ? -1 : source.lines.findIndex((line) => _core_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .STRAY_BYTE */ .vL.test(line));
    if (foreign >= 0)
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)("This line is not UTF-8. Save the plan as UTF-8.", foreign + 1);
    return source === typed ? draft : { ...draft, warnings: [...(draft.warnings ?? []), PADDED] };
}
/** The plan in a text of any format. Undefined if nothing in the text looks like one. */
async function findPlan(given, format) {
    const draft = await draftOf(given, format);
    if (!draft)
        return undefined;
    (0,_core_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .doneWith */ .Z)(8 * given.length); // Its lines, and all that a parser has made of them.
    const isOneOfSeveral = format === "auto" && draft.format === "native" && draft.leavesFences;
    return buildPlan(draft, isOneOfSeveral ? OTHER_PART : undefined);
}
async function readPlan(given, format) {
    const plan = await findPlan(given, format);
    if (plan)
        return plan;
    throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(format === "auto"
        ? 'The text holds no plan. Give YAML or JSON with a list of "steps", a diff, SEARCH blocks, a fence under its ' +
            "file's name, or commands in a fence tagged sh. Set prose off from it by a blank line."
        : `The text holds no plan in the format ${format}. Set plan-format to auto, or to the format that it has.`, 1);
}


/***/ }),

/***/ 47436:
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
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79596);
/* harmony import */ var _core_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11360);
/* harmony import */ var _edit_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64807);
/* harmony import */ var _edit_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41356);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98079);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48720);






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
    if ((0,_edit_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(ended, "\n") > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_LINES */ .xg)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooManyLines */ .bf)();
    const rawLines = (0,_edit_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(ended);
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

/***/ 55409:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ buildStep),
/* harmony export */   SE: () => (/* binding */ stepSchema),
/* harmony export */   X8: () => (/* binding */ stepFromCall)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72020);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31236);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10663);
/* harmony import */ var _data_check_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47673);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38418);
/* harmony import */ var _other_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(236);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48720);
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
    if (input && "action" in input && input.action !== tool)
        throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(`${tool} has no argument "action". Leave it out.`);
    const problems = [];
    const step = await buildStep({ node: (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .nodeOf */ .E7)({ ...input, action: tool }, 0) }, problems);
    if (step)
        return step;
    throw (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(problems.map(({ message }) => message).join("\n"));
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

/***/ 31236:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ ACTIONS),
  I: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(64807);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/memory.ts
var memory = __webpack_require__(11360);
// EXTERNAL MODULE: ./src/edit/closest.ts
var edit_closest = __webpack_require__(39063);
// EXTERNAL MODULE: ./src/edit/indent.ts
var indent = __webpack_require__(42264);
// EXTERNAL MODULE: ./src/edit/kept-lines.ts
var kept_lines = __webpack_require__(40168);
// EXTERNAL MODULE: ./src/edit/line-match.ts
var line_match = __webpack_require__(56124);
// EXTERNAL MODULE: ./src/edit/occurrences.ts
var occurrences = __webpack_require__(74786);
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
    const wanted = (0,edit_lines/* splitLines */.uz)(find);
    const lines = new edit_lines/* Lines */.qo(text);
    const found = new line_match/* LineFinder */.j(lines).find(wanted);
    if (!found)
        return undefined;
    const [leading, trailing] = found.dropped;
    const endsLine = find.endsWith("\n") || (matching !== "text" && replace === "");
    const added = endsLine ? (0,edit_lines/* splitLines */.uz)(replace) : replace.split("\n");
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
    const lineEnd = (0,edit_lines/* lineEndOf */.vN)(original);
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
const hasLines = (text, find) => new line_match/* LineFinder */.j(new edit_lines/* Lines */.qo(plain(text))).find((0,edit_lines/* splitLines */.uz)(plain(find))) !== undefined;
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
        const closest = (0,edit_closest/* showClosest */.X)(new edit_lines/* Lines */.qo(text), (0,edit_lines/* splitLines */.uz)(replacement.find));
        throw new errors/* RunError */.e4("no-match", `The text to find is not in ${name}. Copy it from the file as it is now. ${closest}`);
    }
    const [, second] = matches.starts;
    if (second !== undefined && !given.all) {
        throw new errors/* RunError */.e4("ambiguous-match", `The text to find is in ${name} ${placesOf(matches)}. ` +
            `Add the lines around it until it is there once${given.matching === "lines" ? "" : ", or set all: true"}.`);
    }
    return { text: splice(original, matches), looseness: matches.looseness };
}

// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(41356);
// EXTERNAL MODULE: ./src/workspace/git/lfs.ts
var lfs = __webpack_require__(37913);
// EXTERNAL MODULE: ./src/steps/action.ts
var action = __webpack_require__(80929);
// EXTERNAL MODULE: ./src/steps/keys.ts
var keys = __webpack_require__(10663);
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
            files.write(file, (0,text_file/* encodeText */.wx)(old, old.text + added.replaceAll("\n", (0,edit_lines/* lineEndOf */.vN)(old.text)), path, warn));
        }),
    }),
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./src/steps/overwrite.ts
var steps_overwrite = __webpack_require__(30358);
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
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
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
    const linesIn = (at) => (0,edit_lines/* count */.U9)(blocks[at]?.text ?? "", "\n");
    for (let left = (0,edit_lines/* count */.U9)(find, "\n") + 2; from > 0 && left > 0;)
        left -= linesIn(--from);
    for (let left = (0,edit_lines/* count */.U9)(find, "\n") + 2; to < blocks.length && left > 0;)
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
var invocation = __webpack_require__(20435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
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
            command: (0,invocation/* showCommand */.TB)(keys.command),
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
var guard = __webpack_require__(54800);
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
var patch = __webpack_require__(31510);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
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
                if (files.isHidden(file)) {
                    warn(`${path} was not read. ${action/* NOT_SHOWN */.a}`);
                    return "";
                }
                const pieces = size > LARGEST_WHOLE ? decodeChunks(chunks) : [(0,text_file/* decodeText */.g7)(files.read(file)).text];
                if (Array.isArray(pieces) && (0,lfs/* lfsObjectOf */.qV)(pieces[0] ?? ""))
                    warn(`${path} is in Git LFS and was not downloaded. This is its pointer.`);
                return keep(linesOf(pieces, first, last));
            });
        },
    }),
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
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
/** A file whose lines must not be shown is added to `hidden` if one of them matches. */
function searchIn(files, paths, test, hidden) {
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
                if (!test(line))
                    continue;
                if (files.isHidden(file)) {
                    hidden.add(files.show(file));
                    break;
                }
                // A part of a string would keep the whole file in memory.
                if (matches.push(structuredClone(`${files.show(file)}:${number}:${(0,core_text/* shorten */.ml)(line, 2000)}`)) > MAX_MATCHES)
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
                const hidden = new Set();
                const matches = withFiles((files) => searchIn(files, paths, test, hidden));
                if (hidden.size > 0)
                    warn(`There are matches in ${(0,core_text/* some */.zN)(hidden)} too. ${action/* NOT_SHOWN */.a}`);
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
var disk = __webpack_require__(44016);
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
        command: command && (0,invocation/* showCommand */.TB)(command),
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

/***/ 10663:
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
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43759);
// The kinds of key that actions share. A check's message ends the sentence "The key x …".

const described = (schema, description) => schema.check(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0y(description));
const optional = (schema, description) => described(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(schema), description);
const toggle = (description) => optional(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), description);
const allowPlaceholders = toggle('Write a comment such as "// ... existing code ...", which is otherwise refused.');
const someText = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9(1, "must not be empty"));
const path = someText.check(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YPB((text) => !text.includes("\0"), "must not hold a NUL character"), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .refine */ .YPB((text) => !text.endsWith("\n"), "must not end in a line break, as a | block does"));
const command = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())], "must be text, or a list of arguments");


/***/ }),

/***/ 30358:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ overwriting)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _edit_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64807);
/* harmony import */ var _edit_placeholders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2832);
/* harmony import */ var _edit_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41356);
/* harmony import */ var _workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37913);
// New content for a file that is there. A plan's text has little say in line ends or a BOM, so the file keeps its own.






const endsIn = (text) => [/\r\n/, /(?<!\r)\n/, /\r(?!\n)/].map((end) => Number(end.test(text))).join("");
function inFormOf(files, file, { content, warn }) {
    const [name, head] = [files.show(file), files.head(file)];
    // The head may end inside a character.
    const lines = head.subarray(0, head.includes(0) ? head.length : head.lastIndexOf("\n") + 1 || head.length);
    const old = (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(lines);
    if (old.text.includes("\0"))
        return Buffer.from(content);
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(lines) && !old.hasBom && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(Buffer.from(content)))
        warn(`${name} was not UTF-8, and now is.`);
    const text = content.includes("\r") ? content : content.replaceAll("\n", (0,_edit_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineEndOf */ .vN)(old.text));
    const ends = [old.text, text].map(endsIn);
    if (!ends.includes("000") && ends[0] !== ends[1])
        warn(`${name} has other line ends now than it had.`);
    const bytes = old.hasBom ? (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeText */ .wx)(old, (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutBom */ .vA)(text), name, warn) : Buffer.from(text);
    if (files.holds(file, bytes) && !bytes.equals(Buffer.from(content))) {
        warn(`${name} keeps its line ends and BOM, so it has not changed. To be rid of them, delete it first.`);
    }
    return bytes;
}
/** The bytes to write over a file. Throws if they leave out a part of it. */
function overwriting(files, file, overwrite) {
    const { content, allowsPlaceholders, textLine, warn } = overwrite;
    const isThere = files.hasContent(file) && !(0,_workspace_git_lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .lfsObjectOf */ .qV)(files.head(file).toString("latin1", 0, 1024));
    const oldText = () => isThere ? (0,_edit_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeToEdit */ .qR)(files.read(file), files.show(file)).text : undefined;
    if (!allowsPlaceholders)
        (0,_edit_placeholders_js__WEBPACK_IMPORTED_MODULE_3__/* .refusePlaceholders */ .p)(content, oldText, textLine);
    if (files.find(file)?.isAbsent)
        warn(`${files.show(file)} was not checked out, so its line ends and BOM could not be kept.`);
    return isThere ? inFormOf(files, file, overwrite) : Buffer.from(content);
}


/***/ }),

/***/ 31510:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ patch)
});

// EXTERNAL MODULE: ./src/core/bytes.ts
var core_bytes = __webpack_require__(79596);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/edit/lines.ts
var edit_lines = __webpack_require__(64807);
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

// EXTERNAL MODULE: ./src/workspace/git/version.ts
var version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/edit/text-file.ts
var text_file = __webpack_require__(41356);
// EXTERNAL MODULE: ./src/edit/patch/binary.ts
var patch_binary = __webpack_require__(36916);
;// CONCATENATED MODULE: ./src/edit/patch/apply-diff.ts






function hasBlobName(bytes, name) {
    if (/^0+$/.test(name))
        return bytes.length === 0;
    return [20, 32].some((hashSize) => (0,version/* objectName */.Hd)("blob", hashSize, bytes.length, [bytes]).startsWith(name));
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
var read_diff = __webpack_require__(66847);
// EXTERNAL MODULE: ./src/edit/patch/read-sections.ts
var read_sections = __webpack_require__(96406);
// EXTERNAL MODULE: ./src/steps/action.ts
var action = __webpack_require__(80929);
// EXTERNAL MODULE: ./src/steps/keys.ts
var keys = __webpack_require__(10663);
// EXTERNAL MODULE: ./src/steps/overwrite.ts
var overwrite = __webpack_require__(30358);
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

/***/ 9652:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $6: () => (/* binding */ ANY_IMAGE),
  ym: () => (/* binding */ ARTIFACTS),
  V4: () => (/* binding */ MANIFESTS),
  Av: () => (/* binding */ PROJECT_TYPES),
  yU: () => (/* binding */ holdsPackages),
  j$: () => (/* binding */ isInstalled),
  OK: () => (/* binding */ staleCachesOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/verify/tree.ts
var verify_tree = __webpack_require__(61885);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(20435);
;// CONCATENATED MODULE: ./src/verify/projects/dotnet.ts



const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
const SUPPORTED = { oldest: 8, newest: 10 };
const ENV = { DOTNET_NOLOGO: "1", DOTNET_CLI_UI_LANGUAGE: "en", MSBUILDTERMINALLOGGER: "off" };
const filesIn = (tree, folder, pattern) => tree.names(folder).flatMap((file) => (pattern.test(file) ? { folder, file } : []));
const solutionsIn = (tree, folder) => filesIn(tree, folder, /\.slnx?$/);
const pathOf = ({ folder, file = "" }) => (0,verify_tree/* within */.ux)(folder, file);
/** The project files that a solution lists, or a project's own. */
function projectFilesOf(tree, project) {
    if (PROJECT_FILE.test(pathOf(project)))
        return [pathOf(project)];
    const listed = (0,verify_tree/* xmlIn */.FY)(tree, pathOf(project)).match(/(?<=["'])[^"'\n]+\.(cs|fs|vb)proj(?=["'])/g) ?? [];
    return listed.map((path) => (0,verify_tree/* within */.ux)(project.folder, path.replaceAll("\\", "/")));
}
const dotnet = {
    name: ".NET",
    // An SDK's image has only the runtime of its own version.
    toolchain(project, tree) {
        const pinned = /"sdk"\s*:\s*\{[^}]*"version"\s*:\s*"(\d+)/.exec((0,verify_tree/* nearest */.pA)(tree, project.folder, "global.json"))?.[1];
        const texts = projectFilesOf(tree, project).flatMap((file) => [
            (0,verify_tree/* xmlIn */.FY)(tree, file),
            (0,verify_tree/* nearest */.pA)(tree, external_node_path_.posix.dirname(file), "Directory.Build.props"),
        ]);
        const targets = texts.join().match(/(?<=<TargetFrameworks?>[^<]*\bnet)\d+(?=\.\d)/g) ?? [SUPPORTED.newest];
        return { image: `mcr.microsoft.com/dotnet/sdk:${pinned ?? Math.max(SUPPORTED.oldest, ...targets.map(Number))}.0` };
    },
    // Without its own rules, a project would be held to Microsoft's.
    gates: ({ folder, file = "" }, tree) => ({
        fix: (0,verify_tree/* nearest */.pA)(tree, folder, ".editorconfig") ? [(0,invocation/* showCommand */.TB)(["dotnet", "format", file])] : [],
        checks: [],
    }),
    programs: ["dotnet"],
    variables: `DOTNET_{ROOT,VERSION,SDK_VERSION,NOLOGO,RUNNING_IN_CONTAINER,ROLL_FORWARD,MULTILEVEL_LOOKUP,ENVIRONMENT}
    DOTNET_{GENERATE_ASPNET_CERTIFICATE,USE_POLLING_FILE_WATCHER,SYSTEM_GLOBALIZATION_INVARIANT,CLI_TELEMETRY_OPTOUT}
    DOTNET_{SKIP_FIRST_TIME_EXPERIENCE,INSTALL_DIR} APP_UID ASPNET_VERSION ASPNETCORE_{HTTP_PORTS,URLS,ENVIRONMENT}
    NUGET_{PACKAGES,XMLDOC_MODE} POWERSHELL_DISTRIBUTION_CHANNEL`,
    projectFiles: /\.((cs|fs|vb)proj|slnx?)$/,
    pathDependency: /["'](\.\.[\\/][^"']*\.(?:cs|fs|vb)proj)["']/g,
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
        const solutions = (0,verify_tree/* upwards */.Hy)(folder).flatMap((each) => solutionsIn(tree, each));
        return projects.map((project) => solutions.find((solution) => projectFilesOf(tree, solution).includes(pathOf(project))) ?? project);
    },
    *checks({ folder, file = "" }, context) {
        // That takes a later runtime only where the project's own is missing.
        const env = { ...ENV, DOTNET_ROLL_FORWARD: context.env.DOTNET_ROLL_FORWARD ?? "Major" };
        yield { phase: "install", command: ["dotnet", "restore", file], env };
        yield { phase: "build", command: ["dotnet", "build", file, "--no-restore"], env };
        // Microsoft.Testing.Platform hands an option that it does not know on to the tests, which then run nothing.
        const isPlatform = /"runner"\s*:\s*"Microsoft\.Testing\.Platform"/i.test((0,verify_tree/* nearest */.pA)(context, folder, "global.json"));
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
    const root = (0,verify_tree/* upwards */.Hy)(folder).find((each) => (0,verify_tree/* holds */.v9)(tree, each, "go.work"));
    const text = (root && tree.text((0,verify_tree/* within */.ux)(root, "go.work"))) ?? "";
    const used = [...text.matchAll(/^\s*(?:use\s+)?"?([\w./-]+?)\/?"?\s*(?:\/\/.*)?$/gm)];
    const modules = used.map(([, path = ""]) => (0,verify_tree/* within */.ux)(root ?? ".", path));
    const isInside = (each) => !each.startsWith("..") && (0,verify_tree/* holds */.v9)(tree, each, "go.mod");
    return modules.includes(folder) ? modules.filter(isInside) : [folder];
}
const go = {
    name: "Go",
    toolchain({ folder }, tree) {
        const text = tree.text((0,verify_tree/* within */.ux)(folder, "go.mod")) ?? "";
        const minor = (/^toolchain go1\.(\d+)/m.exec(text) ?? /^go 1\.(\d+)/m.exec(text))?.[1];
        return { image: `golang:1${minor ? `.${Math.max(OLDEST, Number(minor))}` : ""}-bookworm` };
    },
    gates: () => ({ fix: ["go fmt ./..."], checks: ["go vet ./..."] }),
    programs: ["go"],
    variables: `GOLANG_VERSION GO{ROOT,PATH,BIN,MODCACHE,TMPDIR,ENV,WORK,TOOLCHAIN,FLAGS,OS,ARCH,AMD64,EXPERIMENT,DEBUG,MAXPROCS}
    GO{PROXY,PRIVATE,NOPROXY,SUMDB,NOSUMDB,INSECURE,111MODULE} GOROOT_*_{X64,ARM64} CGO_{ENABLED,CFLAGS,CXXFLAGS,LDFLAGS}`,
    projectFiles: /^go\.mod$/,
    pathDependency: /=>\s*"?(\.\.[^\s"]*)/g,
    sources: /\.go$/,
    folderVariables: ["GOCACHE"],
    find: (folder, tree) => (0,verify_tree/* holds */.v9)(tree, folder, "go.mod") ? modulesWith(folder, tree).map((each) => ({ folder: each })) : [],
    *checks({ folder }, tree) {
        if (!(0,verify_tree/* holds */.v9)(tree, folder, "vendor"))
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
const JAVA_VARIABLES = `JAVA_{HOME,VERSION,OPTS,TOOL_OPTIONS} JAVA_HOME_*_{X64,ARM64,AARCH64} JDK_JAVA_OPTIONS
  _JAVA_OPTIONS GRAALVM_HOME`;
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
        const text = BUILDS.map((name) => tree.text((0,verify_tree/* within */.ux)(folder, name))).join();
        const java = javaFor(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)/.exec(text)?.[1]);
        return { image: `gradle:${java > 21 ? 9 : 8}-jdk${java}` };
    },
    programs: ["java"],
    variables: `${JAVA_VARIABLES} GRADLE_{HOME,VERSION,USER_HOME,OPTS} JAVA_{LTS,CURRENT}_HOME
    ANDROID_{HOME,SDK_ROOT,NDK,NDK_HOME,NDK_ROOT,NDK_LATEST_HOME}`,
    projectFiles: /^(build|settings)\.gradle(\.kts)?$/,
    pathDependency: /\b(?:includeBuild|projectDir|files)\b[^"'\n]*["'](\.\.[^"'\n]*)["']/g,
    sources: JAVA_SOURCES,
    manifests: BUILDS,
    artifacts: [{ names: [".gradle"], beside: /\.gradle(\.kts)?$/ }],
    homeVariables: (home) => ({ GRADLE_USER_HOME: `${home}/.gradle` }),
    find(folder, tree) {
        if (!(0,verify_tree/* holds */.v9)(tree, folder, ...BUILDS, ...SETTINGS))
            return [];
        return [{ folder: (0,verify_tree/* upwards */.Hy)(folder).find((each) => (0,verify_tree/* holds */.v9)(tree, each, ...SETTINGS)) ?? folder }];
    },
    *checks({ folder }, tree) {
        // A test task that is up to date writes no report, and would look like one that found no test.
        const command = [
            (0,verify_tree/* wrapper */.iE)(tree, folder, "gradlew") ?? "gradle",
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
        const named = /<(?:maven\.compiler\.(?:release|source)|java\.version|release)>([\d.]+)</.exec((0,verify_tree/* xmlIn */.FY)(tree, (0,verify_tree/* within */.ux)(folder, "pom.xml")));
        return { image: `maven:3-eclipse-temurin-${javaFor(named?.[1])}` };
    },
    programs: ["java"],
    variables: `${JAVA_VARIABLES} MAVEN_{HOME,VERSION,CONFIG,OPTS,ARGS,USER_HOME} M2_HOME MVNW_REPOURL`,
    projectFiles: /^pom\.xml$/,
    pathDependency: /<(?:module|relativePath|systemPath)>\s*(?:\$\{[\w.]*basedir\}\/)?(\.\.[^<\s]*)/g,
    sources: JAVA_SOURCES,
    manifests: ["pom.xml"],
    artifacts: [{ names: ["target"], beside: /^pom\.xml$/, isCommonName: true }],
    // Java asks the account for its home, and images point MAVEN_CONFIG at root's.
    homeVariables: (home, { MAVEN_OPTS = "" }) => ({
        MAVEN_OPTS: `-Duser.home=${home} ${MAVEN_OPTS}`.trim(),
        MAVEN_CONFIG: undefined,
    }),
    find(folder, tree) {
        if (!(0,verify_tree/* holds */.v9)(tree, folder, "pom.xml"))
            return [];
        // A module is built from the project that lists it, where its siblings can be found. A profile may be off.
        const lists = (parent, module) => (0,verify_tree/* xmlIn */.FY)(tree, (0,verify_tree/* within */.ux)(parent, "pom.xml"))
            .replace(/<profiles>.*<\/profiles>/s, "")
            .includes(`<module>${external_node_path_.posix.relative(`/${parent}`, `/${module}`)}</module>`);
        return [{ folder: (0,verify_tree/* upwards */.Hy)(folder).reduce((module, parent) => (lists(parent, module) ? parent : module)) }];
    },
    *checks({ folder }, tree) {
        const command = [(0,verify_tree/* wrapper */.iE)(tree, folder, "mvnw") ?? "mvn", "--batch-mode", "test"];
        yield { phase: "test", command, downloads: true, alwaysCounts: true };
    },
};

// EXTERNAL MODULE: ./src/verify/projects/node-workspace.ts
var node_workspace = __webpack_require__(43626);
;// CONCATENATED MODULE: ./src/verify/projects/node.ts


const PLACEHOLDER = /no test specified/;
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
    const hasOtherLock = named !== "bun" && (0,verify_tree/* holds */.v9)(tree, folder, "pnpm-lock.yaml", "yarn.lock", ...node_workspace/* NPM_LOCKS */.xA);
    if ((0,verify_tree/* holds */.v9)(tree, folder, "bun.lock", "bun.lockb") && !hasOtherLock)
        return ["bun", "install", "--frozen-lockfile"];
    if ((0,verify_tree/* holds */.v9)(tree, folder, "pnpm-lock.yaml"))
        return ["pnpm", "install", "--frozen-lockfile"];
    if ((0,verify_tree/* holds */.v9)(tree, folder, "yarn.lock")) {
        const isModern = tree.text((0,verify_tree/* within */.ux)(folder, "yarn.lock"))?.includes("__metadata:");
        return ["yarn", "install", isModern ? "--immutable" : "--frozen-lockfile"];
    }
    if ((0,verify_tree/* holds */.v9)(tree, folder, ...node_workspace/* NPM_LOCKS */.xA))
        return ["npm", "ci", "--no-audit", "--no-fund"];
    const manager = (0,verify_tree/* holds */.v9)(tree, folder, "pnpm-workspace.yaml") ? "pnpm" : named;
    return manager ? [manager, "install"] : ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"];
}
function needsInstall(context, folder, members, manager) {
    if (manager !== "npm")
        return true;
    const manifests = [folder, ...members].map((each) => (0,verify_tree/* within */.ux)(each, "package.json"));
    const sources = [...manifests, ...node_workspace/* NPM_LOCKS */.xA.map((name) => (0,verify_tree/* within */.ux)(folder, name))];
    // npm ci starts by deleting node_modules, which on a person's machine is a loss if that is up to date.
    const installedAt = context.writtenAt((0,verify_tree/* within */.ux)(folder, "node_modules/.package-lock.json"));
    if (installedAt > 0) {
        const isCurrent = (0,node_workspace/* hasLockedPackages */.Ab)(context, folder, members) ?? sources.every((file) => context.writtenAt(file) < installedAt);
        return !isCurrent || sources.some((file) => context.changed.includes(file));
    }
    const root = (0,node_workspace/* packageIn */.sr)(context, folder) ?? {};
    return root.isBroken || members.length > 0 || (0,node_workspace/* dependenciesOf */.hk)(root).length > 0;
}
const RUNS_SCRIPTS = ["sh", "-c", "! npm config get ignore-scripts | grep -qx true"];
/** What an install builds from the project's own files is not among the packages, so a new checkout lacks it. */
async function* rebuild(context, folders, manager) {
    for (const folder of folders) {
        const names = ["install", "postinstall", ...(manager === "npm" ? ["prepare"] : [])];
        const scripts = names.filter((name) => (0,node_workspace/* packageIn */.sr)(context, folder)?.scripts?.[name]);
        if ((0,verify_tree/* holds */.v9)(context, folder, "binding.gyp"))
            yield { phase: "install", command: [manager, "rebuild"], folder };
        if (scripts.length === 0 || (manager === "npm" && !(await context.succeeds(RUNS_SCRIPTS, folder))))
            continue;
        // npm runs postinstall after install by itself.
        const isImplied = (name) => manager === "npm" && name === "postinstall" && scripts[0] === "install";
        for (const name of scripts)
            if (!isImplied(name))
                yield { phase: "install", command: [manager, "run", name], folder };
    }
}
/** The pinned one, else the latest with long-term support that `engines` allows. */
function majorOf(tree, folder) {
    const { engines, volta } = (0,node_workspace/* packageIn */.sr)(tree, folder) ?? {};
    const [pinned = Number.parseInt(volta?.node ?? "", 10)] = (0,verify_tree/* pinnedVersion */.V2)(tree, folder, [".nvmrc", ".node-version"], /node(?:js)?/);
    const named = LTS_NAMES.indexOf(/^lts\/(\w+)/i.exec((0,verify_tree/* nearest */.pA)(tree, folder, ".nvmrc"))?.[1]?.toLowerCase() ?? "");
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
    programs: ["node", "bun"],
    variables: `NODE_VERSION YARN_VERSION NODE_ENV NODE_OPTIONS NODE_PATH NODE_EXTRA_CA_CERTS NODE_USE_ENV_PROXY
    NODE_USE_SYSTEM_CA NVM_DIR VOLTA_HOME BUN_INSTALL BUN_INSTALL_BIN BUN_CONFIG_REGISTRY PLAYWRIGHT_BROWSERS_PATH
    CYPRESS_CACHE_FOLDER PUPPETEER_EXECUTABLE_PATH PUPPETEER_CACHE_DIR HUSKY
    NPM_CONFIG_{USERCONFIG,GLOBALCONFIG,PREFIX,REGISTRY,CAFILE,STRICT_SSL,PROXY,HTTPS_PROXY,NOPROXY,LOGLEVEL,OFFLINE}
    NPM_CONFIG_{IGNORE_SCRIPTS,LEGACY_PEER_DEPS,NODEDIR,STORE_DIR,AUDIT,FUND,UPDATE_NOTIFIER}
    YARN_{REGISTRY,NPM_REGISTRY_SERVER,HTTP_PROXY,HTTPS_PROXY,HTTPS_CA_FILE_PATH,ENABLE_SCRIPTS,ENABLE_IMMUTABLE_INSTALLS}
    COREPACK_{HOME,NPM_REGISTRY,INTEGRITY_KEYS,ENABLE_STRICT,ENABLE_NETWORK,DEFAULT_TO_LATEST}`,
    projectFiles: /^package\.json$/,
    pathDependency: /:\s*"(?:file:|link:|portal:|workspace:)?(\.\.(?:\/[^"\s]*)?)"/g,
    sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
    packages: "nodejs npm",
    folderVariables: ["NPM_CONFIG_CACHE", "npm_config_cache", "YARN_CACHE_FOLDER", "BUN_INSTALL_CACHE_DIR", "PNPM_HOME"],
    manifests: ["package.json"],
    artifacts: [{ names: ["node_modules", ".pnpm-store"], beside: /^package\.json$/ }],
    installFolders: ["node_modules", ".yarn"],
    homeVariables: (home) => ({ NPM_CONFIG_PREFIX: `${home}/.local`, npm_config_prefix: undefined }),
    async find(folder, tree) {
        const found = (0,verify_tree/* holds */.v9)(tree, folder, "package.json") ? (0,node_workspace/* packageIn */.sr)(tree, folder) : undefined;
        // A package.json that only says how to load the modules beside it makes no project.
        if (!found || Object.keys(found).every((key) => LOADING_KEYS.test(key)))
            return [];
        for (const root of (0,verify_tree/* upwards */.Hy)(folder).slice(1)) {
            if ((await (0,node_workspace/* membersOf */.lS)(tree, root)).includes(folder))
                return [{ folder: root }];
        }
        return [{ folder }];
    },
    async *checks({ folder }, tree) {
        const members = await (0,node_workspace/* membersOf */.lS)(tree, folder);
        const command = installCommand(tree, folder);
        const [manager = "npm"] = command;
        // Without a lockfile, npm can leave a package that the plan has taken out or never declared, and the tests would still find it.
        const isEdited = [folder, ...members].some((each) => tree.changed.includes((0,verify_tree/* within */.ux)(each, "package.json")));
        const mayHaveMore = (isEdited || tree.isClone) && command.includes("--no-package-lock");
        const unneeded = (mayHaveMore ? (0,node_workspace/* unneededIn */.uw)(tree, folder, [folder, ...members]) : []).filter((path) => isEdited || !tree.wasThere(path));
        if (unneeded.length > 0)
            yield { phase: "install", command: ["rm", "-rf", ...unneeded] };
        const installs = needsInstall(tree, folder, members, manager);
        // A modern Yarn remembers that it has built the project, and does not look whether that is still there.
        const mayLack = !installs || (command.includes("--immutable") && (0,verify_tree/* holds */.v9)(tree, folder, ".yarn", "node_modules"));
        if (installs)
            yield { phase: "install", command };
        if (tree.isClone && mayLack)
            yield* rebuild(tree, [folder, ...members], manager);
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
var external_node_crypto_ = __webpack_require__(77598);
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
    const text = (name) => tree.text((0,verify_tree/* within */.ux)(folder, name)) ?? "";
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
 * It takes nothing from the run's earlier environments, which lie beside it.
 */
const MAKE_ENVIRONMENT = `
import glob, os, sys, venv
home = sys.argv[1]
if not os.path.exists(home):
    venv.create(home, system_site_packages=True, symlinks=True)
    outer = [path for path in sys.path if path.endswith("-packages") and not path.startswith(os.path.dirname(home) + "/")]
    with open(glob.glob(home + "/lib/*/site-packages")[0] + "/outer.pth", "w") as file:
        file.write("\\n".join(outer))
    for name, module in ("pip", "pip"), ("pip3", "pip"), ("pytest", "pytest"):
        with open(home + "/bin/" + name, "w") as file:
            file.write('#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' % (home, module))
        os.chmod(home + "/bin/" + name, 0o755)
`;
const flagged = (flag, values) => values.flatMap((value) => [flag, value]);
/** The folders that a uv.lock in `root` is for. The members of a workspace share it. */
function lockedBy(root, tree) {
    const lock = tree.text((0,verify_tree/* within */.ux)(root, "uv.lock"));
    if (lock === undefined)
        return [];
    const members = [...lock.matchAll(/^source = \{ (?:editable|virtual) = "([^."][^"]*)"/gm)];
    return [root, ...members.map(([, path = ""]) => (0,verify_tree/* within */.ux)(root, path))];
}
const usesUv = (folder, tree) => (0,verify_tree/* holds */.v9)(tree, folder, "uv.lock");
/** The folders of a project's members, less its own. A member with a lockfile of its own is only a dependency. */
const membersOf = (root, tree) => lockedBy(root, tree).filter((each) => !usesUv(each, tree));
async function needsWithMembers(folder, members, tree) {
    const own = await needsOf(tree, folder);
    const all = [own, ...(await Promise.all(members.map((member) => needsOf(tree, member))))];
    const inAny = (key) => [...new Set(all.flatMap((needs) => needs[key]))];
    return { ...own, extras: inAny("extras"), groups: inAny("groups") };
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
            ...(membersOf(folder, context).length > 0 ? ["--all-packages"] : []),
            ...flagged("--extra", needs.extras),
            ...flagged("--group", needs.groups),
        ];
        // A new checkout lacks what the build has written into the project, and uv builds again only for a newer manifest.
        const manifests = [folder, ...membersOf(folder, context)].map((each) => `./${each}/pyproject.toml`);
        if (context.isClone)
            await context.succeeds(["touch", "-c", ...manifests], ".");
        // uv makes its own environment, and may bring its own Python. Ours is only needed to lend it pytest.
        return [
            ...((await context.succeeds(["python3", "-c", "import pytest"], folder)) ? [make] : []),
            { phase, env, command },
        ];
    }
    if ((0,verify_tree/* holds */.v9)(context, folder, "poetry.lock")) {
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
/** The tests of the `members` inside the folder are left to them, since each has its own settings. */
async function* tests(folder, members, program, sources, context) {
    const env = { ...sources, PYTHONDONTWRITEBYTECODE: "1" };
    const check = (args, ...unshown) => ({
        phase: "test",
        command: [program, "-m", ...args, ...unshown],
        label: `python3 -m ${args.join(" ")}`,
        folder,
        env,
        alwaysCounts: true,
    });
    if (await context.succeeds([program, "-c", "import pytest"], folder)) {
        const report = (0,external_node_path_.join)(context.scratch(), `junit-${(0,external_node_crypto_.randomUUID)()}.xml`);
        const inner = members
            .map((member) => external_node_path_.posix.relative(`/${folder}`, `/${member}`))
            .filter((path) => /^[^.]/.test(path));
        yield { ...check(["pytest"], ...inner.map((path) => `--ignore=${path}`), `--junitxml=${report}`), report };
        return;
    }
    yield check(["unittest", "discover"]);
    // From the root, unittest looks only into packages.
    const loose = context.names((0,verify_tree/* within */.ux)(folder, "tests"));
    if (!loose.includes("__init__.py") && loose.some((name) => /^test.*\.py$/.test(name))) {
        yield check(["unittest", "discover", "-s", "tests"]);
    }
}
/** Earlier images have too old a git. */
const MINORS = { oldest: 8, usual: 13 };
/** The pinned one, else the nearest to the usual one that the project allows. */
function minorOf(tree, folder) {
    const [, pinned] = (0,verify_tree/* pinnedVersion */.V2)(tree, folder, [".python-version"], /python/);
    const range = /^(?:requires-python|python) *= *["']([^"']*)/m.exec(tree.text((0,verify_tree/* within */.ux)(folder, "pyproject.toml")) ?? "")?.[1] ?? "";
    const bound = (pattern) => Number(pattern.exec(range)?.[1]) || undefined;
    const most = bound(/(?:<=|==|^~?(?=\d)|~=(?= *3\.\d+\.)) *3\.(\d+)/) ?? (bound(/< *3\.(\d+)/) ?? 100) - 1;
    return Math.max(pinned ?? Math.min(most, Math.max(MINORS.usual, bound(/3\.(\d+)/) ?? 0)), MINORS.oldest);
}
const python = {
    name: "Python",
    toolchain({ folder }, tree) {
        const manager = usesUv(folder, tree) ? "uv" : (0,verify_tree/* holds */.v9)(tree, folder, "poetry.lock") ? "poetry" : undefined;
        return { image: `python:3.${minorOf(tree, folder)}-bookworm`, setup: manager && `pip install ${manager}` };
    },
    gates({ folder }, tree) {
        const own = ["ruff.toml", ".ruff.toml"].map((name) => (0,verify_tree/* nearest */.pA)(tree, folder, name)).join("");
        const settings = tree.text((0,verify_tree/* within */.ux)(folder, "pyproject.toml")) ?? "";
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
    programs: ["python3", "uv"],
    variables: `PYTHON_{VERSION,SHA256} pythonLocation Python{,2,3}_ROOT_DIR VIRTUAL_ENV PYENV_{ROOT,VERSION}
    PYTHON{PATH,HOME,USERBASE,UNBUFFERED,DONTWRITEBYTECODE,HASHSEED,IOENCODING,UTF8,WARNINGS} PYTEST_ADDOPTS
    CONDA CONDA_{PREFIX,DEFAULT_ENV,EXE} MAMBA_ROOT_PREFIX PIPX_{HOME,BIN_DIR} REQUESTS_CA_BUNDLE
    PIP_{INDEX_URL,EXTRA_INDEX_URL,FIND_LINKS,NO_INDEX,TRUSTED_HOST,CERT,PROXY,CONFIG_FILE,CONSTRAINT,DEFAULT_TIMEOUT}
    PIP_{NO_CACHE_DIR,DISABLE_PIP_VERSION_CHECK,BREAK_SYSTEM_PACKAGES,ROOT_USER_ACTION}
    UV_{INDEX,DEFAULT_INDEX,INDEX_URL,EXTRA_INDEX_URL,FIND_LINKS,OFFLINE,NATIVE_TLS,SYSTEM_CERTS,CONFIG_FILE,LINK_MODE}
    UV_{PYTHON,PYTHON_DOWNLOADS,SYSTEM_PYTHON,PROJECT_ENVIRONMENT,FROZEN,LOCKED,COMPILE_BYTECODE}
    POETRY_{HOME,NO_INTERACTION,VIRTUALENVS_CREATE,VIRTUALENVS_IN_PROJECT}`,
    projectFiles: /^(pyproject\.toml|setup\.py|.*requirements.*\.txt)$/,
    pathDependency: /(?:\bpath\s*=\s*["']|\bfile:(?:\/\/)?(?:\$?\{[\w:]+\}\/)?|^\s*(?:(?:-e|--editable)[ =]*)?)(\.\.(?:\/[^\s"'[#]*)?)(?!\.)/gm,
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
        const [cache, start] = [(0,verify_tree/* within */.ux)(external_node_path_.posix.dirname(file), "__pycache__"), `${external_node_path_.posix.basename(file, ".py")}.`];
        const names = file.endsWith(".py") ? tree.names(cache) : [];
        return names.filter((name) => name.startsWith(start)).map((name) => (0,verify_tree/* within */.ux)(cache, name));
    },
    find(folder, tree) {
        // The requirements of a project's tests or docs make no project of their own.
        const hasRequirements = (0,verify_tree/* holds */.v9)(tree, folder, "requirements.txt") && !/(^|\/)(tests?|docs?)$/.test(folder);
        if (!hasRequirements && !(0,verify_tree/* holds */.v9)(tree, folder, "pyproject.toml", "setup.py"))
            return [];
        return [{ folder: (0,verify_tree/* upwards */.Hy)(folder).find((root) => membersOf(root, tree).includes(folder)) ?? folder }];
    },
    async *checks({ folder }, context) {
        const members = membersOf(folder, context);
        const needs = await needsWithMembers(folder, members, context);
        // pip never removes what is no longer needed, so other needs get another environment. A new checkout gets one too,
        // without what the plan has installed and not declared.
        const identity = [
            folder,
            context.isClone,
            ...needs.pip,
            ...needs.pip.map((file) => file.endsWith(".txt") && context.text((0,verify_tree/* within */.ux)(folder, file))),
        ];
        const home = (0,external_node_path_.join)(context.scratch(), `python-${(0,external_node_crypto_.createHash)("sha1").update(identity.join()).digest("hex").slice(0, 8)}`);
        const steps = await installs(folder, needs, home, context);
        const path = [(0,external_node_path_.join)(context.root, folder, "src"), context.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
        const sources = (0,verify_tree/* holds */.v9)(context, folder, "src") ? { PYTHONPATH: path } : {};
        yield* steps;
        if (steps.length > 0) {
            context.share({ VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home, ...sources }, (0,external_node_path_.join)(home, "bin"));
        }
        const program = steps.length > 0 ? (0,external_node_path_.join)(home, "bin/python") : "python3";
        for (const each of [folder, ...members])
            yield* tests(each, members, program, sources, context);
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/rust.ts


const rust = {
    name: "Rust",
    toolchain({ folder }, tree) {
        const text = (0,verify_tree/* nearest */.pA)(tree, folder, "rust-toolchain.toml") || (0,verify_tree/* nearest */.pA)(tree, folder, "rust-toolchain");
        const version = /^(?:channel *= *["'])?(1\.(?:[7-9]\d|\d{3})(?:\.\d+)?)\b/m.exec(text)?.[1];
        return { image: `rust:${version ?? 1}-bookworm` };
    },
    gates: () => ({
        fix: ["cargo fmt --all"],
        checks: ["cargo clippy --workspace --all-targets"],
        setup: "rustup component add rustfmt clippy",
    }),
    programs: ["cargo"],
    variables: `RUST_{VERSION,BACKTRACE,LOG,MIN_STACK,TEST_THREADS} RUST{C,C_WRAPPER,FLAGS,DOCFLAGS} SCCACHE_DIR
    RUSTUP_{HOME,TOOLCHAIN,DIST_SERVER,UPDATE_ROOT,AUTO_INSTALL}
    CARGO_{HOME,TARGET_DIR,INCREMENTAL,TERM_COLOR,BUILD_JOBS,BUILD_TARGET,HTTP_PROXY,HTTP_CAINFO}
    CARGO_{NET_OFFLINE,NET_RETRY,NET_GIT_FETCH_WITH_CLI,REGISTRIES_CRATES_IO_PROTOCOL}`,
    projectFiles: /^Cargo\.toml$/,
    pathDependency: /\bpath\s*=\s*["'](\.\.[^"'\n]*)/g,
    sources: /\.rs$/,
    artifacts: [{ names: ["target"], beside: /^Cargo\.toml$/, isCommonName: true }],
    find(folder, tree) {
        if (!(0,verify_tree/* holds */.v9)(tree, folder, "Cargo.toml"))
            return [];
        const manifest = (each) => tree.text((0,verify_tree/* within */.ux)(each, "Cargo.toml")) ?? "";
        const root = (0,verify_tree/* upwards */.Hy)(folder).find((each) => /^\s*\[workspace[\].]/m.test(manifest(each))) ?? folder;
        const excluded = /^\s*exclude\s*=\s*\[([^\]]*)/m.exec(manifest(root))?.[1] ?? "";
        const isExcluded = (0,verify_tree/* upwards */.Hy)(external_node_path_.posix.relative(`/${root}`, `/${folder}`) || ".").some((each) => excluded.includes(`"${each}"`));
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
/** For a project of no known type. It has git and a compiler. */
const ANY_IMAGE = "buildpack-deps:bookworm";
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
const NODE_FOLDERS = ["node_modules", ".pnpm-store", ".yarn"];
/** Whether a path lies in a package manager's own folder. */
const isInstalled = (path, tree) => (0,verify_tree/* upwards */.Hy)(external_node_path_.posix.dirname(path)).some((folder) => {
    const beside = INSTALL_FOLDERS_BESIDE.get(external_node_path_.posix.basename(folder));
    return beside ? (0,verify_tree/* holds */.v9)(tree, external_node_path_.posix.dirname(folder), ...beside) : INSTALL_FOLDERS.has(external_node_path_.posix.basename(folder));
});
/** Whether a folder is one that a package manager has made for the project beside it. */
function holdsPackages(folder, tree) {
    const name = external_node_path_.posix.basename(folder);
    const beside = NODE_FOLDERS.includes(name) ? ["package.json"] : INSTALL_FOLDERS_BESIDE.get(name);
    return beside ? (0,verify_tree/* holds */.v9)(tree, external_node_path_.posix.dirname(folder), ...beside) : (0,verify_tree/* holds */.v9)(tree, folder, "pyvenv.cfg");
}
const staleCachesOf = (files, tree) => PROJECT_TYPES.flatMap((type) => files.flatMap((file) => type.staleCaches?.(file, tree) ?? []));


/***/ }),

/***/ 43626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ hasLockedPackages),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   sr: () => (/* binding */ packageIn),
/* harmony export */   uw: () => (/* binding */ unneededIn),
/* harmony export */   xA: () => (/* binding */ NPM_LOCKS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46831);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61885);
// Packages, and the workspaces that hold them.




/** In the order that npm prefers them. */
const NPM_LOCKS = ["npm-shrinkwrap.json", "package-lock.json"];
function parsed(text) {
    try {
        return text === undefined ? undefined : { ...JSON.parse(text) };
    }
    catch {
        return { isBroken: true };
    }
}
const packageIn = (tree, folder) => parsed(tree.text((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, "package.json")));
function dependenciesOf({ dependencies, devDependencies, optionalDependencies, peerDependencies, }) {
    return Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies });
}
async function patternsOf(tree, root) {
    const pnpm = tree.text((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(root, "pnpm-workspace.yaml"));
    // If it is no YAML, pnpm is left to say so.
    const fromYaml = (text) => __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19)).then(({ parse }) => parse(text, { logLevel: "error" })).catch(() => undefined);
    const declared = pnpm ? await fromYaml(pnpm) : packageIn(tree, root)?.workspaces;
    const patterns = Array.isArray(declared) ? declared : declared?.packages;
    return Array.isArray(patterns) ? patterns.map(String) : [];
}
/** The folders of a workspace's members, each after those that it depends on. Empty for what is no workspace. */
async function membersOf(tree, root) {
    const patterns = await patternsOf(tree, root);
    if (patterns.length === 0)
        return [];
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
    const expand = (folder, [glob, ...rest], depth = 0) => {
        if (glob === undefined)
            return [folder];
        const matches = picomatch(glob);
        const inner = tree.names(folder).filter((name) => name !== "node_modules" && matches(name));
        if (glob !== "**")
            return inner.flatMap((name) => expand((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, name), rest));
        const deeper = depth < 6 ? inner.flatMap((name) => expand((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, name), [glob, ...rest], depth + 1)) : [];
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
const packagesIn = (tree, lockfile) => parsed(tree.text(lockfile))?.packages;
const installedIn = (tree, folder) => packagesIn(tree, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, "node_modules/.package-lock.json")) ?? {};
const rangesOf = (given) => ({
    ...given?.devDependencies,
    ...given?.dependencies,
    ...given?.optionalDependencies,
});
/** Whether npm has installed just what the lockfile and the manifests ask for. Undefined if no lockfile tells. */
function hasLockedPackages(tree, folder, members) {
    const locked = NPM_LOCKS.map((name) => packagesIn(tree, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, name))).find(Boolean);
    if (!locked)
        return undefined;
    const installed = installedIn(tree, folder);
    const isInstalled = (path) => {
        const wanted = locked[path];
        const found = installed[path];
        if (!found || !wanted)
            return !!(wanted?.optional || wanted?.devOptional);
        return found.version === wanted.version && (!wanted.integrity || found.integrity === wanted.integrity);
    };
    const isLocked = (each) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(rangesOf(locked[node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${each}`)]), rangesOf(packageIn(tree, each)));
    const paths = Object.keys({ ...locked, ...installed }).filter((path) => path.includes("node_modules/"));
    return paths.every(isInstalled) && [folder, ...members].every(isLocked);
}
/** The folders of the packages that npm has installed at the top, and that none of the `projects` needs any more. */
function unneededIn(tree, folder, projects) {
    const packages = installedIn(tree, folder);
    const nameOf = (path) => /^node_modules\/((?:@[^/]+\/)?[^./][^/]*)/.exec(path)?.[1];
    // What lies outside node_modules is linked, and may be needed under any name.
    const byName = (0,_core_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(Object.keys(packages), (path) => nameOf(path) ?? "");
    const manifests = projects.map((each) => packageIn(tree, each) ?? {});
    if (manifests.some(({ isBroken }) => isBroken))
        return [];
    const needed = new Set(["", ...manifests.flatMap((each) => [each.name ?? "", ...dependenciesOf(each)])]);
    for (const name of needed) {
        for (const path of byName.get(name) ?? [])
            for (const each of dependenciesOf(packages[path] ?? {}))
                needed.add(each);
    }
    return [...byName.keys()].flatMap((name) => (needed.has(name) ? [] : `node_modules/${name}`));
}


/***/ }),

/***/ 61885:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ xmlIn),
/* harmony export */   Hy: () => (/* binding */ upwards),
/* harmony export */   Ss: () => (/* binding */ treeAt),
/* harmony export */   V2: () => (/* binding */ pinnedVersion),
/* harmony export */   iE: () => (/* binding */ wrapper),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_user_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30238);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
// Reading a project's files in the work tree. Paths are from the repository's root, which is ".".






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
        writtenAt: (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)).mtimeMs) ?? 0,
        text: (file) => (0,_command_user_js__WEBPACK_IMPORTED_MODULE_5__/* .asUser */ .e)(user, () => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFsError */ .C$)(() => read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)))),
    };
}
const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, name);
/** The folder itself, then each one above it. */
function upwards(folder) {
    return folder === "." ? [folder] : [folder, ...upwards(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(folder))];
}
function holds(tree, folder, ...names) {
    return tree.names(folder).some((name) => names.includes(name));
}
/** A file's text, without what is commented out. */
const xmlIn = (tree, file) => tree.text(file)?.replace(/<!--.*?-->/gs, "") ?? "";
/** A wrapper script in or above a folder, as a command from there. */
function wrapper(tree, folder, name) {
    const home = upwards(folder).find((each) => holds(tree, each, name));
    return home && `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${folder}`, `/${home}`) || "."}/${name}`;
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

/***/ 78269:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ namesInCheckout),
/* harmony export */   Ri: () => (/* binding */ nameOfFile),
/* harmony export */   aq: () => (/* binding */ asInHead),
/* harmony export */   gl: () => (/* binding */ onlyLookChanged)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89482);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30430);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12294);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56377);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54026);
// The bytes that a checkout writes. Line ends and filters can make them differ from those that git stores.








/** The name of a file's raw bytes as a blob. */
function nameOfFile({ hashSize }, file) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(file);
    return stats?.isFile() ? (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .objectName */ .Hd)("blob", hashSize, stats.size, (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(file, stats.size)) : undefined;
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
        return (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .isRegular */ .$W)(version) && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .isRegular */ .$W)(now) && now !== version && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .modeOf */ .VV)(now) === (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .modeOf */ .VV)(version) ? path : [];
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
/** The same for files that a plan's git commands have checked out from `head`, and that git would now store otherwise. */
async function asInHead(checkpoint, head, stored) {
    const committed = await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .listTree */ .nT)(checkpoint.git, head);
    const paths = [...stored].flatMap(([path, now]) => {
        const version = committed.get(path);
        const isNew = version !== checkpoint.tracked.get(path)?.version;
        return isNew && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .isRegular */ .$W)(version) && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .isRegular */ .$W)(now) && now !== version && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .modeOf */ .VV)(now) === (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .modeOf */ .VV)(version)
            ? path
            : [];
    });
    const names = await namesInCheckout({ ...checkpoint, git: checkpoint.git.with({ GIT_LFS_SKIP_SMUDGE: "1" }) }, head, paths);
    const same = paths.filter((path, at) => names[at] && names[at] === nameOfFile(checkpoint, checkpoint.scope.absolute(path)));
    return new Map([...stored, ...same.map((path) => [path, committed.get(path)])]);
}


/***/ }),

/***/ 569:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ withIdentity),
/* harmony export */   Gk: () => (/* binding */ addTrailers),
/* harmony export */   Y8: () => (/* binding */ writeCommits),
/* harmony export */   _v: () => (/* binding */ moveHead),
/* harmony export */   oQ: () => (/* binding */ NOBODY),
/* harmony export */   u7: () => (/* binding */ entriesAfterCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30430);
/* harmony import */ var _git_merge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30106);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49488);
/* harmony import */ var _git_trailers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5436);
/* harmony import */ var _real_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21465);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80336);
// Commits the plan's change, and leaves earlier work staged or unstaged as it was.









/** Who commits where git has no name. */
const NOBODY = { name: "agent-run", email: "agent-run@localhost" };
const IN_PROGRESS = {
    MERGE_HEAD: "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
};
function refuseUnfinished({ repo }) {
    for (const [name, what] of Object.entries(IN_PROGRESS)) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, name)))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("uncommitted-changes", `A ${what} is in progress, and a commit would become a part of it. Finish or abort the ${what} first.`);
    }
}
const cannotSeparate = (path) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("uncommitted-changes", `The plan's change to ${path} cannot be separated from the uncommitted work that was there before. ` +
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
async function writeCommits(checkpoint, git, { inHead, snapshot: { head } }, planned, lastTrailers) {
    const versionIn = (versions, path) => (versions.has(path) ? versions : inHead).get(path);
    let tip = head;
    let applied = new Map();
    // A commit waits for the next, since only then is it known not to be the last.
    let waiting;
    const commit = (tree, input) => git.text(["commit-tree", "--no-gpg-sign", ...(tip ? ["-p", tip] : []), tree], { input });
    for await (const { toCommit, inseparable, tree, message } of planned) {
        for (const path of inseparable)
            if (toCommit.has(path))
                throw cannotSeparate(path);
        const paths = [...new Set([...toCommit.keys(), ...applied.keys()])].filter((path) => versionIn(toCommit, path) !== versionIn(applied, path));
        if (paths.length === 0)
            continue;
        refuseUnfinished(checkpoint);
        if (waiting)
            tip = await commit(waiting.tree, waiting.message);
        waiting = {
            tree: tree ?? (await (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .treeOn */ .uA)(checkpoint, head, toCommit)),
            message: `${message(paths.sort()).trim()}\n`,
        };
        applied = toCommit;
    }
    return waiting ? commit(waiting.tree, (0,_git_trailers_js__WEBPACK_IMPORTED_MODULE_8__/* .setTrailers */ .jW)(waiting.message, lastTrailers(waiting.tree))) : tip;
}
/** What the user's index needs, so that it shows the same earlier work on top of our commits. */
async function entriesAfterCommit(tracker, { toCommit, snapshot }) {
    const earlier = await tracker.earlierWork();
    const entries = new Map([...toCommit].filter(([path]) => !earlier.has(path)));
    const mixed = snapshot.files.filter(({ path }) => earlier.has(path) && toCommit.has(path));
    const index = mixed.length > 0 ? await (0,_real_index_js__WEBPACK_IMPORTED_MODULE_6__/* .listIndex */ .VH)((0,_real_index_js__WEBPACK_IMPORTED_MODULE_6__/* .onRealIndex */ .oh)(tracker.checkpoint)) : undefined;
    for (const change of mixed) {
        const merged = await (0,_git_merge_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeOnto */ .$)(tracker.checkpoint, change, index?.versions.get(change.path));
        if (!merged)
            throw cannotSeparate(change.path);
        entries.set(change.path, merged.version);
    }
    return entries;
}
/** The same commit with trailers in its message. A signature would no longer hold, so it goes. */
async function addTrailers(git, commit, trailersFor) {
    const text = await git.text(["cat-file", "commit", commit]);
    const end = `${text}\n`.indexOf("\n\n");
    const header = text.slice(0, end).replace(/\ngpgsig.*(\n .*)*/g, "");
    const trailers = trailersFor(/^tree (\w+)/.exec(header)?.[1] ?? "");
    const input = `${header}\n\n${(0,_git_trailers_js__WEBPACK_IMPORTED_MODULE_8__/* .setTrailers */ .jW)(text.slice(end + 2), trailers)}`;
    return git.text(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
}
/** Moves HEAD, with its branch, from `head` to `tip`, and sets these entries of the index. */
async function moveHead(checkpoint, head, tip, entries) {
    const { repo } = checkpoint;
    const branch = (await checkpoint.branch()) ?? "HEAD";
    const written = [
        ...["HEAD", "index", "logs/HEAD"].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, name)),
        ...(branch === "HEAD" ? [] : [branch, `logs/${branch}`]).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.commonDir, name)),
    ];
    checkpoint.coverWithLocks(written);
    await (0,_real_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stage */ .dw)(checkpoint, entries);
    const { ok, stderr } = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .updateRef */ .du)(repo, "-m", "agent-run: commit", "HEAD", tip, head ?? "");
    if (!ok)
        throw (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitError */ .N7)(["update-ref"], stderr);
}


/***/ }),

/***/ 37998:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ hiddenFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55419);
/* harmony import */ var _moved_untracked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12227);
// The files whose text a run must not publish: what lay uncommitted in the workspace may hold secrets.



const NONE = { was: () => false, is: () => false };
async function hiddenFiles(tracker) {
    if (!tracker.hidesUncommitted)
        return NONE;
    const { checkpoint, origins, created, claimed } = tracker;
    const { tracked, manifest, scope } = checkpoint;
    const edited = new Set((await checkpoint.toHead()).map(({ path }) => path));
    const was = (path) => checkpoint.existed(path) && (tracked.has(path) ? edited.has(path) : !tracker.wasInSubmodule(path));
    let names;
    /** A command does not tell what it moves or copies. */
    function hasNamesake(path) {
        const artifactOf = tracker.artifacts();
        const counts = (each) => !scope.isGits(each) && !artifactOf(each) && was(each);
        names ??= new Set([...manifest].flatMap(([each, entry]) => ((0,_checkpoint_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isLeaf */ .xe)(entry) && counts(each) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each) : [])));
        return !artifactOf(path) && (0,_moved_untracked_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOfOriginal */ .x)(path).some((name) => names?.has(name));
    }
    function is(path) {
        const origin = origins.get(path);
        if (origin)
            return was(origin);
        if (claimed.has(path) || created.has(path))
            return false;
        return checkpoint.existed(path) ? was(path) : hasNamesake(path);
    }
    return { was, is };
}


/***/ }),

/***/ 12227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ movedUntracked),
/* harmony export */   x: () => (/* binding */ namesOfOriginal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_groups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46831);
/* harmony import */ var _checkpoint_as_found_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58591);
/* harmony import */ var _checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89482);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54026);
/* harmony import */ var _as_checked_out_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78269);
// Files that were never committed, and that came into a change only because the plan moved or copied them.







/** In bytes. Larger files are compared only as a whole. */
const LARGEST_BY_LINES = 1024 * 1024;
/** The names that a file may be a copy of: its own, or that less a backup's ending, as in .env.bak. */
function namesOfOriginal(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return [...new Set([name, name.replace(/(?<=.)(~|-e|\.(bak|backup|old|orig|save|tmp))$/, "")])];
}
const linesOf = (bytes) => bytes?.toString("latin1").match(/\S.*/g) ?? [];
/** The lines of a file that a copy has too. None unless they are half, as git asks of a copy with edits. */
function copiedLines(source, copy) {
    const lines = linesOf(source);
    const copied = new Set(linesOf(copy));
    const shared = lines.filter((line) => copied.has(line));
    return 2 * shared.length >= Math.max(lines.length, copied.size) ? shared : [];
}
/** A build's copy of a source file has no line that the committed one lacks. */
async function hasUncommitted({ git, tracked }, name, lines) {
    const left = new Set(lines);
    for (const [path, { version }] of tracked) {
        if (left.size === 0)
            break;
        if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) !== name || !(0,_git_version_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegular */ .$W)(version))
            continue;
        for (const line of linesOf((await git.attempt(["cat-file", "blob", (0,_git_version_js__WEBPACK_IMPORTED_MODULE_4__/* .oidOf */ ._f)(version)])).stdout))
            left.delete(line);
    }
    return left.size > 0;
}
async function isCopy(checkpoint, source, was, path, version) {
    const { scope } = checkpoint;
    const file = scope.absolute(path);
    const now = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(file);
    const original = (0,_checkpoint_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .keptBlobOf */ .FD)(checkpoint, source, was) ?? (0,_as_checked_out_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfFile */ .Ri)(checkpoint, scope.absolute(source));
    if (original === (0,_git_version_js__WEBPACK_IMPORTED_MODULE_4__/* .oidOf */ ._f)(version))
        return true;
    if (!now?.isFile())
        return false;
    if (now.size === was.size && original === (0,_as_checked_out_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfFile */ .Ri)(checkpoint, file))
        return true; // Git has converted it.
    if (Math.max(now.size, was.size) > LARGEST_BY_LINES)
        return false;
    const lines = copiedLines((0,_checkpoint_as_found_js__WEBPACK_IMPORTED_MODULE_1__/* .packedBytes */ .uM)(checkpoint, source), (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readUpTo */ .Vc)(file, now.size));
    return hasUncommitted(checkpoint, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source), lines);
}
/** What the history holds is no secret, as when a revert brings back a file of which a build has a copy. */
async function isInHistory({ git, state }, version) {
    return (!!state.head && !!(await git.lookUp(["log", "-1", "--format=%H", `--find-object=${(0,_git_version_js__WEBPACK_IMPORTED_MODULE_4__/* .oidOf */ ._f)(version)}`, state.head])));
}
/** Commands do not tell what they copy. So a new file is held against the files of its name from before the run. */
async function copiedByCommands(checkpoint, added, { isPrivate, isRebuilt }) {
    const byName = added.flatMap((change) => namesOfOriginal(change.path).map((name) => ({ ...change, name })));
    const namesakes = (0,_core_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(byName, ({ name }) => name);
    const sources = new Map();
    for (const [source, was] of checkpoint.manifest) {
        const candidates = namesakes.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(source));
        if (!candidates || (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(was.mode) !== "file" || was.size === 0 || !isPrivate(source))
            continue;
        for (const { path, after } of candidates) {
            if (path === source || !(0,_git_version_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegular */ .$W)(after))
                continue;
            const now = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(checkpoint.scope.absolute(path));
            const isMoved = now?.ino === was.ino && now.mtimeMs === was.mtimeMs;
            if (!isMoved && (isRebuilt(source) || !(await isCopy(checkpoint, source, was, path, after))))
                continue;
            if (!(await isInHistory(checkpoint, after)))
                sources.set(path, source);
        }
    }
    return sources;
}
/** The first path of each such file among `changes`, by its new one. */
async function movedUntracked(tracker, changes) {
    const { checkpoint, written, created, origins } = tracker;
    const { manifest, scope, state } = checkpoint;
    const { committed, paths: earlier } = await tracker.earlierWork();
    const artifactOf = tracker.artifacts();
    // What a build has written again in this run is the plan's own.
    const isRebuilt = (path) => {
        const was = manifest.get(path);
        const now = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(scope.absolute(path));
        return !!was && !!now && now.mtimeMs !== was.mtimeMs && !written.has(path);
    };
    const isUncommitted = (path) => !committed.has(path) || (tracker.hidesUncommitted && earlier.has(path));
    const isPrivate = (path) => isUncommitted(path) && !scope.isGits(path) && !artifactOf(path) && !tracker.wasInSubmodule(path);
    const present = changes.filter(({ after }) => after);
    const added = present.filter(({ path, before }) => !before && !origins.has(path) && !created.has(path));
    const moved = state.isWhole && added.length > 0
        ? await copiedByCommands(checkpoint, added, { isPrivate, isRebuilt })
        : new Map();
    for (const { path } of present) {
        const origin = origins.get(path);
        if (origin && isPrivate(origin) && !isRebuilt(origin))
            moved.set(path, origin);
    }
    return moved;
}


/***/ }),

/***/ 5788:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ writePatch),
/* harmony export */   Cd: () => (/* binding */ LARGEST_IN_PATCH),
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   Mu: () => (/* binding */ DIFF),
/* harmony export */   NL: () => (/* binding */ nextSavedPatch),
/* harmony export */   aZ: () => (/* binding */ savePatch),
/* harmony export */   n_: () => (/* binding */ diffOf),
/* harmony export */   zG: () => (/* binding */ treesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72020);
/* harmony import */ var _checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26591);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12294);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56377);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54026);
/* harmony import */ var _hidden_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37998);
// Patches of a change: changes.patch, and those that keep what a rollback discards.










const DIFF = ["diff-tree", "-r", "--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff"];
/** Git holds both sides of a file in memory to make its patch. */
const LARGEST_IN_PATCH = 64 * 1024 * 1024;
const KEPT_PATCHES = 10;
/** Two trees that hold only the changed files: as they were, and as they are. They are written as folders of one. */
async function treesOf(place, changes) {
    const side = (name) => changes.flatMap((change) => (change[name] ? [[`${name}/${change.path}`, change[name]]] : []));
    const [before, after, empty] = [side("before"), side("after"), (0,_git_version_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyTree */ ["in"])(place.hashSize)];
    const both = changes.length > 0 ? await (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .writeTree */ .WM)(place, [...after, ...before]) : empty;
    return [before.length > 0 ? `${both}:before` : empty, after.length > 0 ? `${both}:after` : empty];
}
const diffOf = (git, [from, to]) => from === to ? [] : git.stream([...DIFF, "--ignore-submodules=none", from, to]);
/** The same bytes with no secret, as Latin-1. */
async function* masked(chunks, secrets) {
    const stream = secrets.stream("latin1");
    for await (const chunk of chunks)
        yield stream.write(chunk);
    yield stream.end();
}
/** Returns whether it has masked something. */
async function writePatch(chunks, file, secrets) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, "w");
    const [given, written] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1"), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1")];
    async function* noted() {
        for await (const chunk of chunks) {
            given.update(chunk);
            yield chunk;
        }
    }
    try {
        for await (const text of masked(noted(), secrets)) {
            written.update(text, "latin1");
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAll */ .f4)(fd, Buffer.from(text, "latin1"));
        }
        return given.digest("hex") !== written.digest("hex");
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true }); // Half a patch would only take room.
        throw error;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}
/** Writes a patch that `git apply` takes. Returns warnings of what it leaves out. */
async function savePatch(tracker, { files, oversized = [], ends }, file, blobs) {
    const { checkpoint } = tracker;
    const { git } = checkpoint;
    const sizeOf = await blobs.sizes(git, files.flatMap(({ before, after }) => [before, after]));
    const large = files.filter(({ before, after }) => Math.max(sizeOf(before), sizeOf(after)) > LARGEST_IN_PATCH);
    // A binary patch is compressed, so masking would not find a secret in it.
    const secret = await blobs.withSecrets(git, files);
    // A partial clone lacks the files that it has never checked out.
    const missing = await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .prunedAmong */ .F5)(git, files.flatMap(({ path, before }) => (checkpoint.tracked.get(path)?.isSkipped ? [before] : [])));
    const unfetched = files.filter(({ before }) => missing.has(before));
    const hides = ends ? undefined : await (0,_hidden_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hiddenFiles */ .e)(tracker); // A commit that holds such a file has been refused.
    const hidden = files.filter(({ path, before, after }) => (before && hides?.was(path)) || (after && hides?.is(path)));
    const leftOut = new Set([...large, ...secret, ...unfetched, ...hidden]);
    const kept = files.filter((each) => !leftOut.has(each));
    const isMasked = await writePatch(diffOf(git, ends && leftOut.size === 0 ? ends : await treesOf(checkpoint, kept)), file, blobs.secrets);
    const tell = (why, those) => those.length > 0 ? [`Left out of the patch (${why}): ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .some */ .zN)(those.map(({ path }) => path))}.`] : [];
    return [
        ...(isMasked ? ["A secret is masked in the diff and in changes.patch, so do not apply that file."] : []),
        ...tell("over 64 MiB", [...oversized, ...large]),
        ...tell("holds a secret", secret),
        ...tell("may hold what was uncommitted before the run", hidden),
        ...tell("its old content was never fetched", unfetched),
    ];
}
/** Where the next saved patch goes. The oldest ones make room. */
function nextSavedPatch({ runDir }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runDir.home, "patches");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { recursive: true });
    const oldestFirst = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder).sort();
    for (const name of oldestFirst.slice(0, 1 - KEPT_PATCHES))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), { force: true });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `${(0,_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_3__/* .newRunId */ .F)()}.patch`);
}


/***/ }),

/***/ 21465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VH: () => (/* binding */ listIndex),
/* harmony export */   dw: () => (/* binding */ stage),
/* harmony export */   oh: () => (/* binding */ onRealIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30430);
/* harmony import */ var _git_private_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60452);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56377);
// The user's own index, which a plan's commands may have changed.







/** Our own git, on the user's index. */
function onRealIndex({ git, repo, runDir }) {
    (0,_git_private_git_js__WEBPACK_IMPORTED_MODULE_5__/* .shareSplitIndex */ .Ih)(repo, runDir.path("git"));
    return git.with({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, "index") });
}
/** For writing it. Git would follow a link that the plan's user has put there. */
function toRealIndex(checkpoint) {
    const { gitDir } = checkpoint.repo;
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, "index");
    if (checkpoint.isLent && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(gitDir) !== gitDir || (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatOrNone */ .u3)(index)?.isSymbolicLink())) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("git-error", `The plan has made ${index} a link, and root will not write there. Leave it a file.`);
    }
    return onRealIndex(checkpoint);
}
async function listIndex(git) {
    const listing = { versions: new Map(), skipped: new Set(), assumed: new Set(), unmerged: new Set() };
    for (const line of await git.list(["ls-files", "-z", "-v", "--stage"])) {
        const tab = line.indexOf("\t");
        const path = line.slice(tab + 1);
        listing.versions.set(path, line.slice(2, tab - 2));
        if (line[tab - 1] !== "0")
            listing.unmerged.add(path);
        if (/^s/i.test(line))
            listing.skipped.add(path);
        if (/^[a-z]/.test(line))
            listing.assumed.add(path);
    }
    return listing;
}
/** Sets these entries of the user's index, and removes those without a version. */
async function stage(checkpoint, entries) {
    const { hashSize, scope, state, tracked } = checkpoint;
    const git = toRealIndex(checkpoint);
    const mayHaveFlags = state.isWhole || [...entries.keys()].some((path) => tracked.get(path)?.isSkipped);
    const { skipped = [], assumed = [] } = mayHaveFlags ? await listIndex(git) : {};
    await (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .setEntries */ .vT)({ git, hashSize }, entries);
    // A new entry has lost the flag that hid earlier work on its file, or that left it out of a sparse checkout.
    const keepsFlag = (path) => checkpoint.existed(path) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(scope.absolute(path));
    for (const [flag, paths] of [
        ["--skip-worktree", skipped],
        ["--assume-unchanged", assumed],
    ]) {
        const flagged = [...paths].filter((path) => entries.get(path) && keepsFlag(path));
        if (flagged.length > 0)
            await git.bytes(["update-index", flag, "-z", "--stdin"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(flagged) });
    }
    await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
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
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(79596);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(85787);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(89482);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(56377);
// EXTERNAL MODULE: ./src/workspace/git/version.ts
var git_version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/workspace/change/as-checked-out.ts
var as_checked_out = __webpack_require__(78269);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(84583);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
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
/** The files of the submodules that the plan has turned into plain folders. They are new here, although not on the disk. */
function formerlyInSubmodules(tracker, { index, isVisible }) {
    const { tracked, scope, state } = tracker.checkpoint;
    if (!index || !state.isWhole)
        return [];
    return [...tracked]
        .filter(([folder, entry]) => entry.isSubmodule && !(0,git_version/* isSubmodule */.Xz)(index.versions.get(folder)))
        .flatMap(([folder]) => [...tracker.filesOfSubmodule(folder).keys()])
        .filter(isVisible)
        .map((path) => ({ path, before: undefined, after: (0,disk/* lstatOrNone */.u3)(scope.absolute(path)) }));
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
    for (const candidate of formerlyInSubmodules(tracker, visibility))
        candidates.set(candidate.path, candidate);
    return { candidates, unseen };
}

// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var change_visibility = __webpack_require__(42016);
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
    const staged = [...(index?.versions ?? [])].filter(([, version]) => (0,git_version/* isSubmodule */.Xz)(version));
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
    const visibility = await (0,change_visibility/* visibilityOf */.g)(checkpoint, plans);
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
    const [before, current, submodules] = await Promise.all([
        stored.originals(candidates, (unknown) => versionsBefore(checkpoint, place, unknown)),
        stored.current(present, { stats, rules, seedOf }, store),
        submoduleChanges(checkpoint, visibility),
    ]);
    const after = head && head !== state.head ? await (0,as_checked_out/* asInHead */.aq)(checkpoint, head, current) : current;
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
    return (0,git_version/* changedPaths */.vl)(listing(before), listing(after));
}


/***/ }),

/***/ 2663:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ ChangeTracker)
});

// EXTERNAL MODULE: ./src/core/together.ts
var together = __webpack_require__(36869);
// EXTERNAL MODULE: ./src/workspace/checkpoint/as-found.ts
var as_found = __webpack_require__(58591);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var sources = __webpack_require__(89482);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/workspace/files/writes.ts
var files_writes = __webpack_require__(97809);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
var as_checked_out = __webpack_require__(78269);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(85787);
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
// What it takes, beside the disk, to tell a plan's change from all else in the workspace.










/** The files of an index's tree. To have git list a large tree would take far longer. */
function versionsIn(index) {
    const versions = new Map();
    for (const [path, entry] of index)
        if (!entry.isIntentToAdd)
            versions.set(path, entry.version);
    return versions;
}
function withChanges(versions, changes) {
    for (const { path, after } of changes) {
        if (after)
            versions.set(path, after);
        else
            versions.delete(path);
    }
    return versions;
}
/** All paths are from the root. */
class ChangeTracker {
    checkpoint;
    rules;
    /** The files that file steps have written on purpose. None of them is an artifact. */
    written = new Set();
    /** Every path that a file step has written, moved or removed. */
    named = new Set();
    /** Those of `written` that a file step made from nothing, or moved or copied by name. */
    created = new Set();
    /** Those that a file step would have created, had the very same file not been there. */
    claimed = new Set();
    /** The files from before the run that file steps moved or copied with their folder: each one's first path. */
    origins = new Map();
    /** The files that file steps have made executable, or not. With core.fileMode off, git would not see it. */
    executables = new Map();
    /** Somebody's own files, which an undo brings back. They are changes, and no part of a commit. */
    keptOut = new Set();
    /** The plan's commands so far. */
    commands = [];
    /** What checks have left, with its ctime. It is no change, even if a later step stops ignoring it. */
    checkOutput = new Map();
    /** The versions of the files that git has stored before, so that no snapshot reads them again. */
    stored = new StoredFiles();
    /** What file steps write is a part of the change even if git ignores it. */
    takesIgnored;
    hidesUncommitted;
    /** Set for a run inside an open transaction: its file steps so far. */
    #forOuter;
    #earlier;
    #submodules = new Map();
    constructor(checkpoint, rules, { takesIgnored = false, hidesUncommitted = false } = {}) {
        this.checkpoint = checkpoint;
        this.rules = rules;
        this.takesIgnored = takesIgnored;
        this.hidesUncommitted = hidesUncommitted;
    }
    /** For a file step whose writes have been made. */
    noteWrites(files) {
        const { writes, named, claimed } = files;
        this.#forOuter?.push(files);
        const { checkpoint, written, created, origins } = this;
        const fromRoot = (file) => checkpoint.scope.pathOf(file);
        const forget = (path) => {
            for (const known of [written, created, origins, this.claimed, this.executables])
                known.delete(path);
        };
        const byName = new Set(named);
        for (const write of writes) {
            const path = fromRoot(write.path);
            for (const file of (0,files_writes/* pathsOf */.w)(write))
                this.named.add(fromRoot(file));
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
    /** For a run inside an open transaction. Returns what to call if that run is kept. */
    reportTo(outer) {
        this.#forOuter = [];
        return () => {
            for (const files of this.#forOuter ?? [])
                outer.noteWrites(files);
            for (const command of this.commands)
                outer.commands.push(command);
            for (const [path, stamp] of this.checkOutput)
                outer.checkOutput.set(path, stamp);
        };
    }
    /** It remembers the folders that it has seen, so each look at the workspace needs a new one. */
    artifacts() {
        const { repo, tracked } = this.checkpoint;
        const find = artifactFinder(repo.root, this.rules, tracked);
        return (path) => (this.written.has(path) || this.claimed.has(path) ? undefined : find(path));
    }
    /** The files that a submodule tracked before the run. The checkpoint must be whole. */
    filesOfSubmodule(folder) {
        const files = this.#submodules.get(folder) ?? (0,as_found/* filesOfSubmodule */.vz)(this.checkpoint, folder);
        this.#submodules.set(folder, files);
        return files;
    }
    /** Whether a file was just as a submodule had it before the run, and so is nobody's uncommitted work. */
    wasInSubmodule(path) {
        const { tracked, manifest, state } = this.checkpoint;
        const folder = state.isWhole && (0,disk/* foldersAbove */.Zv)(path).find((each) => tracked.get(each)?.isSubmodule);
        const was = manifest.get(path);
        if (!folder || !was)
            return false;
        const oid = this.filesOfSubmodule(folder).get(path);
        return !!oid && oid === (0,sources/* keptBlobOf */.FD)(this.checkpoint, path, was);
    }
    earlierWork() {
        this.#earlier ??= this.#findEarlierWork();
        return this.#earlier;
    }
    async #findEarlierWork() {
        const { git, state, tracked, headTree } = this.checkpoint;
        const [toHead, toIndex] = await (0,together/* together */.b)([this.checkpoint.toHead(), (0,objects/* diffTrees */.j_)(git, headTree, state.trees.index)]);
        const committed = withChanges(versionsIn(tracked), toHead);
        const staged = toIndex.length > 0 ? withChanges(new Map(committed), toIndex) : committed;
        const paths = new Set([...state.untracked, ...[...toHead, ...toIndex].map(({ path }) => path).sort()]);
        const unstaged = [...paths].filter((path) => committed.get(path) === staged.get(path));
        const versions = unstaged.map((path) => [path, committed.get(path)]);
        const lookChanged = new Set(await (0,as_checked_out/* onlyLookChanged */.gl)(this.checkpoint, versions));
        for (const path of lookChanged)
            paths.delete(path);
        const wasIgnored = (path) => !committed.has(path) && (0,compare/* isLeaf */.xe)(this.checkpoint.manifest.get(path)) && !this.wasInSubmodule(path);
        const has = (path) => !this.claimed.has(path) && (paths.has(path) || wasIgnored(path));
        return { committed, staged, paths, lookChanged, has };
    }
}


/***/ }),

/***/ 80336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o6: () => (/* binding */ leftStaged),
/* harmony export */   uA: () => (/* binding */ treeOn),
/* harmony export */   v4: () => (/* binding */ treeStateOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37344);
/* harmony import */ var _git_index_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45025);
/* harmony import */ var _git_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30106);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12294);
/* harmony import */ var _git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56377);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54026);
/* harmony import */ var _real_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21465);
// From a snapshot to git's trees: the one that the work tree stands for, and the one that a commit of ours would have.








/** A file on top of HEAD: with the plan's change, and without the earlier work that HEAD lacks. */
async function withoutEarlierWork({ checkpoint, earlier, inHead }, change) {
    const { path, before, after } = change;
    const [committed, onto] = [earlier.committed.get(path), inHead.get(path)];
    const work = { path, before: committed, after: before };
    const isCommitted = async () => {
        const merged = await (0,_git_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeOnto */ .$)(checkpoint, work, onto);
        return !!merged && merged.version === onto;
    };
    // There was none, or the plan has committed it itself.
    const isInHead = committed === before ||
        earlier.lookChanged.has(path) ||
        (onto !== committed && (!committed || (await isCommitted())));
    return isInHead ? { version: after } : (0,_git_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeOnto */ .$)(checkpoint, change, onto);
}
/** The files that the plan's git commands changed in HEAD, while the work tree has them as they were. */
async function onlyInHead({ checkpoint, snapshot, earlier, inHead, changes }) {
    const paths = (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .changedPaths */ .vl)(earlier.committed, inHead).filter((path) => !changes.has(path) && (!earlier.has(path) || (!inHead.has(path) && checkpoint.tracked.has(path))));
    if (paths.length === 0)
        return new Map();
    const { skipped } = snapshot.visibility.index ?? (await (0,_real_index_js__WEBPACK_IMPORTED_MODULE_7__/* .listIndex */ .VH)((0,_real_index_js__WEBPACK_IMPORTED_MODULE_7__/* .onRealIndex */ .oh)(checkpoint)));
    return new Map(paths.filter((path) => !skipped.has(path)).map((path) => [path, earlier.committed.get(path)]));
}
/** What git commands changed in the index alone, as `git rm --cached`, `--chmod=+x` and `--renormalize` do. */
async function onlyInIndex(sides, staged, workTree) {
    const { checkpoint, snapshot, earlier, inHead, changes } = sides;
    const { git, repo, state, tracked } = checkpoint;
    const { head, touched, visibility } = snapshot;
    const versions = new Map();
    // After a reset to an older commit the index only follows that, and the work tree has what is to be committed anew.
    if (staged.length === 0 || (head !== state.head && (await (0,_git_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, head, state.head))))
        return versions;
    const entries = (0,_git_index_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readIndexFile */ .fV)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(repo.gitDir, "index"), repo.hashSize);
    for (const path of staged) {
        const [entry, change] = [visibility.index?.versions.get(path), changes.get(path)];
        if (!change && touched.has(path))
            continue;
        const onDisk = change ? change.after : tracked.get(path)?.version;
        // A new entry with no file is a change, unless its file was there and the plan has deleted it since.
        const isChange = entry ? !earlier.has(path) && (onDisk || entries.get(path)?.hasStat === false) : onDisk;
        const seen = (workTree.has(path) ? workTree : inHead).get(path);
        if (!change && isChange)
            versions.set(path, entry);
        else if ((0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegular */ .$W)(entry) && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegular */ .$W)(onDisk) && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegular */ .$W)(seen)) {
            const modeBefore = (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(change ? (change.before ?? "100644") : onDisk);
            const isNewMode = ![onDisk, earlier.staged.get(path) ?? onDisk].map(_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV).includes((0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(entry));
            if (isNewMode && (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(onDisk) === modeBefore)
                versions.set(path, `${(0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(entry)} ${(0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .oidOf */ ._f)(seen)}`);
        }
    }
    return versions;
}
/** The tree of `head` with these overrides. The checkpoint's index is most of that already. */
async function treeOn(checkpoint, head, overrides) {
    const { state, tracked, runDir } = checkpoint;
    if (head !== state.head || tracked.size === 0)
        return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(checkpoint, overrides, { commit: head });
    const toHead = (await checkpoint.toHead()).map(({ path, after }) => [path, after]);
    return (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .writeTree */ .WM)(checkpoint, [...toHead, ...overrides], { index: runDir.path("index") });
}
/** To be called while the workspace is as the snapshot has it. */
async function treeStateOf(tracker, snapshot) {
    const { checkpoint, claimed, keptOut } = tracker;
    const { git, repo, state, tracked } = checkpoint;
    const { head, files, visibility } = snapshot;
    const earlier = await tracker.earlierWork();
    const inHead = head === state.head ? earlier.committed : await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(git, head);
    const changes = new Map(files.map((change) => [change.path, change]));
    const sides = { checkpoint, snapshot, earlier, inHead, changes };
    const workTree = await onlyInHead(sides);
    const inseparable = new Set();
    for (const change of files.filter(({ path }) => !keptOut.has(path))) {
        const merged = claimed.has(change.path) ? { version: change.after } : await withoutEarlierWork(sides, change);
        if (!merged)
            inseparable.add(change.path);
        workTree.set(change.path, merged ? merged.version : change.after);
    }
    const { index } = visibility;
    const staged = index ? (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .changedPaths */ .vl)(earlier.staged, index.versions) : [];
    const inIndex = await onlyInIndex(sides, staged, workTree);
    // A sparse checkout stands for the files that it leaves out.
    for (const [path, version] of inIndex)
        if (index?.skipped.has(path))
            workTree.set(path, version);
    // These are no change on the disk, but git stores them anew: under new attributes, or for the first time.
    const isFile = (path) => (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegular */ .$W)(tracked.get(path)?.version) && !index?.skipped.has(path);
    const anew = [
        ...[...inIndex.keys()].filter((path) => (0,_git_version_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegular */ .$W)(inIndex.get(path)) && isFile(path) && !earlier.has(path)),
        ...[...claimed].filter((path) => earlier.paths.has(path)),
    ].filter((path) => !changes.has(path));
    const seeds = anew.map((path) => [path, inIndex.get(path) ?? tracked.get(path)?.version]);
    for (const [path, version] of await (0,_git_scratch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFiles */ .Tr)(checkpoint, repo.root, anew, seeds))
        workTree.set(path, version);
    const toCommit = new Map([...workTree, ...inIndex]);
    return { snapshot, inHead, tree: await treeOn(checkpoint, head, workTree), toCommit, staged, inseparable };
}
/** The paths that the plan has staged, and that no commit of ours takes. */
function leftStaged({ staged, toCommit, inHead, snapshot }) {
    const gone = new Set(snapshot.differences.flatMap(({ path, now }) => (now ? [] : path)));
    const isLeft = (path) => snapshot.visibility.index?.versions.get(path) !== inHead.get(path);
    return staged.filter((path) => !toCommit.has(path) && !gone.has(path) && isLeft(path));
}


/***/ }),

/***/ 42016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ visibilityOf),
/* harmony export */   r: () => (/* binding */ ignoredAmong)
/* harmony export */ });
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79596);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44016);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30430);
/* harmony import */ var _real_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21465);
// Which files git would take if it were told to add everything.




/** By the rules alone, whether or not they are in the index. */
async function ignoredAmong(git, paths) {
    if (paths.length === 0)
        return new Set();
    const { stdout } = await git.attempt(["check-ignore", "-z", "--no-index", "--stdin"], { input: (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .terminated */ .CE)(paths) });
    return new Set((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBytes */ .uK)(stdout).split("\0").slice(0, -1));
}
/**
 * With core.ignoreCase, git lists no untracked file whose name is a tracked one's in another letter case. On a disk
 * that tells the two apart, such a file is a new one all the same.
 */
async function hiddenByCase({ scope }, git, unlisted, known) {
    const twins = new Map(unlisted.length > 0 ? known.map((path) => [path.toLowerCase(), path]) : []);
    const inode = (path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstatOrNone */ .u3)(scope.absolute(path))?.ino;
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
    const index = isChanged ? await (0,_real_index_js__WEBPACK_IMPORTED_MODULE_3__/* .listIndex */ .VH)((0,_real_index_js__WEBPACK_IMPORTED_MODULE_3__/* .onRealIndex */ .oh)(checkpoint)).catch((0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .orElse */ .NW)(undefined)) : undefined;
    const git = index ? (0,_real_index_js__WEBPACK_IMPORTED_MODULE_3__/* .onRealIndex */ .oh)(checkpoint) : checkpoint.git.with({ GIT_INDEX_FILE: runDir.path("index") });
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

/***/ 58591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uM: () => (/* binding */ packedBytes),
/* harmony export */   vz: () => (/* binding */ filesOfSubmodule),
/* harmony export */   xg: () => (/* binding */ indexAsFound)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_index_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45025);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85787);
// Reads from a whole checkpoint what git knew before the first step, whatever a plan has done to it since.



/** Undefined for a file that is not in the pack. */
function packedBytes({ manifest, contents }, path) {
    const was = manifest.get(path);
    const offset = was && (0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .offsetOf */ .b4)(was);
    return was && offset !== undefined ? Buffer.concat([...contents.read(offset, was.size)]) : undefined;
}
function indexAsFound(checkpoint, gitDir) {
    return (0,_git_index_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseIndex */ .A1)(packedBytes(checkpoint, `${gitDir}/index`), checkpoint.hashSize);
}
/** The object of each file in a submodule's index, and in those of the submodules inside it, by its path from our root. */
function filesOfSubmodule(checkpoint, folder) {
    const { scope } = checkpoint;
    const dotGit = `${folder}/.git`;
    const linked = /^gitdir: (.+)/.exec(packedBytes(checkpoint, dotGit)?.toString() ?? "")?.[1];
    const gitDir = linked ? scope.pathOf((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(scope.absolute(dotGit)), linked)) : dotGit;
    const files = new Map();
    for (const [name, { isSubmodule, oid }] of indexAsFound(checkpoint, gitDir)) {
        const path = `${folder}/${name}`;
        if (isSubmodule)
            for (const inner of filesOfSubmodule(checkpoint, path))
                files.set(...inner);
        else
            files.set(path, oid);
    }
    return files;
}


/***/ }),

/***/ 14509:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Checkpoint),
  c: () => (/* binding */ storeDirOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/together.ts
var together = __webpack_require__(36869);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var config = __webpack_require__(48898);
// EXTERNAL MODULE: ./src/workspace/git/index-file.ts
var index_file = __webpack_require__(45025);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(12294);
// EXTERNAL MODULE: ./src/workspace/git/private-git.ts
var private_git = __webpack_require__(60452);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(49488);
// EXTERNAL MODULE: ./src/workspace/git/version.ts
var version = __webpack_require__(54026);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts + 1 modules
var compare = __webpack_require__(55419);
// EXTERNAL MODULE: ./src/workspace/checkpoint/content-store.ts
var content_store = __webpack_require__(70513);
// EXTERNAL MODULE: ./src/workspace/checkpoint/leave.ts
var leave = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var checkpoint_manifest = __webpack_require__(85787);
// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(79596);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(84583);
// EXTERNAL MODULE: ./src/workspace/checkpoint/sources.ts
var checkpoint_sources = __webpack_require__(89482);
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
var scope = __webpack_require__(70220);
// EXTERNAL MODULE: ./src/workspace/checkpoint/siblings.ts
var siblings = __webpack_require__(2229);
// EXTERNAL MODULE: ./src/workspace/checkpoint/stash.ts
var stash = __webpack_require__(37057);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/checkpoint.ts



















/** The workspace as it was before the first step. */
class Checkpoint {
    ownRepo;
    runDir;
    state;
    manifest;
    contents;
    hasRef;
    scope;
    /** Git with the settings of that moment. */
    git;
    hashSize;
    folder;
    #tracked;
    #toHead;
    constructor(ownRepo, runDir, state, manifest, contents, 
    /** Set from just before its ref is made. */
    hasRef) {
        this.ownRepo = ownRepo;
        this.runDir = runDir;
        this.state = state;
        this.manifest = manifest;
        this.contents = contents;
        this.hasRef = hasRef;
        this.scope = new scope/* Scope */.H(ownRepo, state.spared);
        this.git = (0,private_git/* privateGit */.Yh)(ownRepo, runDir.path("git"));
        this.hashSize = ownRepo.hashSize;
        this.folder = runDir.folder;
    }
    get repo() {
        return (0,leave/* asItsOwner */.wl)(this.ownRepo, this.runDir);
    }
    /** Whether the plan has a user of its own, who can write the workspace by now. */
    get isLent() {
        return this.repo !== this.ownRepo;
    }
    static open(repo, runDir) {
        const state = JSON.parse((0,external_node_fs_.readFileSync)(runDir.path("state.json"), "utf8"));
        const manifest = (0,checkpoint_manifest/* loadManifest */.eY)(runDir.path("manifest"));
        return new Checkpoint(repo, runDir, state, manifest, new content_store/* ContentStore */.V(runDir.folder), true);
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
        this.#tracked ??= (0,index_file/* readIndexFile */.fV)(this.runDir.path("index"), this.hashSize);
        return this.#tracked;
    }
    /** A stored state may have only the commit, which git takes for its tree. */
    get headTree() {
        return this.state.trees.head ?? this.state.head ?? (0,version/* emptyTree */["in"])(this.hashSize);
    }
    /** What leads from `tracked` to the files of HEAD. */
    toHead() {
        this.#toHead ??= (0,objects/* diffTrees */.j_)(this.git, this.state.trees.work, this.headTree);
        return this.#toHead;
    }
    /** The full name of the branch that is checked out now. Until the checkpoint is whole, no step can have left it. */
    async branch() {
        const { isWhole, headRef } = this.state;
        if (isWhole || !headRef)
            return (0,repository/* branchOf */.W0)(this.repo.git);
        return headRef === "HEAD" ? undefined : headRef;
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
        const { left } = await this.putBack(known && (0,compare/* hidesNothing */.Bf)(known) ? known : (0,compare/* compare */.UD)(this.scope, this.manifest, true));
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
    /** Gives its commit a ref, or does so anew: a plan's `git gc` may have packed that into a file which has been put back. */
    async pin() {
        this.hasRef = true;
        const [git] = await (0,together/* together */.b)([
            (0,config/* withoutOwnPrograms */.A1)(this.repo.git),
            this.state.isWhole || (0,stash/* storeStash */.rG)(this.git, this.folder),
        ]);
        const args = ["update-ref", (0,stash/* refOf */.H8)(this.runDir.record.id), this.state.commit];
        // Once a command has run, git may be broken. The checkpoint does without the ref then.
        await (this.state.isWhole ? git.attempt(args) : git.bytes(args));
    }
    /** Ends the run. A checkpoint that is kept stays readable, and no longer locks the workspace. */
    async close({ keep }) {
        const { repo, runDir } = this;
        this.contents.close();
        if (!keep) {
            (0,external_node_fs_.rmSync)(runDir.path("manifest"), { force: true });
            return (this.hasRef ? leave/* clearAway */.MB : leave/* release */._r)(repo, runDir, this.manifest);
        }
        const [pinned] = await Promise.allSettled([this.pin()]);
        (0,leave/* leaveWorkspace */.jf)(repo, runDir);
        for (const id of runDir.keep())
            await (0,repository/* updateRef */.du)(repo, "-d", (0,stash/* refOf */.H8)(id));
        if (pinned.status === "rejected")
            throw pinned.reason;
    }
}
const storeDirOf = ({ gitDir }) => (0,external_node_path_.join)(gitDir, "agent-run");


/***/ }),

/***/ 55419:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UD: () => (/* binding */ compare),
  Bf: () => (/* binding */ hidesNothing),
  lQ: () => (/* binding */ isFolder),
  xe: () => (/* binding */ isLeaf),
  H4: () => (/* binding */ outermostNew)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/bytes.ts
var bytes = __webpack_require__(79596);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(44016);
// EXTERNAL MODULE: ./src/workspace/checkpoint/manifest.ts
var manifest = __webpack_require__(85787);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
;// CONCATENATED MODULE: ./src/workspace/checkpoint/second-core.ts



/** With fewer paths, the walk would be over before the thread has started. */
const MIN_PATHS = 15_000;
const FIELDS = 5;
/** This runs in a thread of its own, from its own source text: it can use nothing else in this file. */
function lookAtAll(load) {
    const { lstatSync } = load("node:fs");
    const { root, paths, numbers, reached } = load("node:worker_threads").workerData;
    const all = paths.split("\0");
    for (let at = all.length - 1; at >= 0; at--) {
        const path = all[at] ?? "";
        try {
            if (!path.isWellFormed())
                continue;
            const { mode, size, mtimeMs, ctimeMs, ino } = lstatSync(path.startsWith("/") ? path : `${root}/${path}`);
            const facts = [mode, size, mtimeMs, ctimeMs, ino];
            numbers.set(facts, facts.length * at);
        }
        catch { } // The walk meets the same error.
        Atomics.store(reached, 0, at);
    }
}
const UNUSED = { factsAt: () => undefined, stop() { } };
/** V8 reserves much of it for a thread. Where that fails, as under `ulimit -v`, it ends the whole process. */
const hasAddressSpace = () => /^Max address space +unlimited/m.test((0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.readFileSync)("/proc/self/limits", "utf8")) ?? "");
/** The keys of `paths` are from the root, or absolute. */
function startSecondCore(root, paths) {
    if (paths.size < MIN_PATHS || !hasAddressSpace())
        return UNUSED;
    const numbers = new Float64Array(new SharedArrayBuffer(8 * FIELDS * paths.size));
    const reached = new Int32Array(new SharedArrayBuffer(4)).fill(paths.size);
    const workerData = { root, paths: [...paths.keys()].join("\0"), numbers, reached };
    let thread;
    try {
        thread = new external_node_worker_threads_.Worker(`(${lookAtAll})(require)`, { eval: true, workerData, execArgv: [], env: {} });
    }
    catch {
        return UNUSED; // As at a limit on the number of processes.
    }
    thread.on("error", () => { }).unref();
    const factsAt = (position) => {
        const at = FIELDS * position;
        if (position < Atomics.load(reached, 0) || !numbers[at])
            return undefined;
        const field = (offset) => numbers[at + offset] ?? 0;
        return { mode: field(0), size: field(1), mtimeMs: field(2), ctimeMs: field(3), ino: field(4) };
    };
    return { factsAt, stop: () => void thread.terminate() };
}

;// CONCATENATED MODULE: ./src/workspace/checkpoint/compare.ts







const isFolder = (found) => !!found && (0,disk/* kindOf */.I)(found.mode) === "folder";
/** A file or a link, which is all that git records. */
const isLeaf = (found) => !!found && ((0,disk/* kindOf */.I)(found.mode) === "file" || (0,disk/* kindOf */.I)(found.mode) === "link");
function isTouched(was, now) {
    return now.ctimeMs > was.ctimeMs || now.mtimeMs !== was.mtimeMs || now.ino !== was.ino;
}
function differs(was, now, file) {
    if ((0,manifest/* objectOf */.Xy)(was) !== undefined)
        return now.size !== was.size; // Linking to it has moved its ctime.
    if (now.mode !== was.mode)
        return true;
    const kind = (0,disk/* kindOf */.I)(was.mode);
    if (kind === "link")
        return (0,disk/* targetOf */.$r)(file) !== was.content;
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
    const find = opens ? (file) => (0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(file)) : disk/* lstatOrNone */.u3;
    const addNew = (folder) => {
        for (const path of scope.childrenOf(folder, (0,disk/* namesIfAny */.ip)(scope.absolute(folder)))) {
            const now = manifest.has(path) ? undefined : (0,errors/* ignoreFsError */.C$)(() => (0,disk/* lstatOrNone */.u3)(scope.absolute(path)));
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
            (0,errors/* ignoreFsError */.C$)(() => (0,external_node_fs_.chmodSync)((0,bytes/* onDisk */.FC)(scope.absolute(path)), now.mode | 0o700));
        if (!isFolder(was))
            addNew(path);
    };
    const secondCore = startSecondCore(scope.absolute("."), manifest);
    let at = -1;
    for (const [path, was] of manifest) {
        at += 1;
        const isUnderLost = lost.size > 0 && lost.has((0,external_node_path_.dirname)(path));
        const seen = isUnderLost ? undefined : secondCore.factsAt(at);
        if (seen && seen.mode === was.mode && seen.size === was.size && !isTouched(was, seen))
            continue;
        const file = scope.absolute(path);
        const now = isUnderLost ? undefined : find(file);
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
    secondCore.stop();
    return differences;
}
/** Whether a walk without `opens` has seen all that one with it would: no folder among the differences is closed. */
const hidesNothing = (differences) => differences.every(({ now }) => !now || !isFolder(now) || (now.mode & 0o700) === 0o700);
/** These paths, each in a new folder named by the outermost one that holds none of the `others`. */
function outermostNew(paths, differences, others) {
    const mixed = new Set(others.flatMap(({ path }) => (0,disk/* foldersAbove */.Zv)(path)));
    const fresh = new Set(differences.flatMap(({ path, was }) => (was || mixed.has(path) ? [] : path)));
    return [...new Set(paths.map((path) => (0,disk/* foldersAbove */.Zv)(path).find((folder) => fresh.has(folder)) ?? path))];
}


/***/ }),

/***/ 70513:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ linkOrCopy),
/* harmony export */   V: () => (/* binding */ ContentStore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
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

/***/ 49483:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MB: () => (/* binding */ clearAway),
/* harmony export */   _r: () => (/* binding */ release),
/* harmony export */   jf: () => (/* binding */ leaveWorkspace),
/* harmony export */   wl: () => (/* binding */ asItsOwner)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_user_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30238);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49488);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13146);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70220);
/* harmony import */ var _stash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37057);
// Gives the workspace back when a run ends. That needs only the run's folder, so it works after a kill too.







const FOR_LOCAL_GIT = /^(PATH|HOME|TMPDIR|LD_LIBRARY_PATH|GIT_(CONFIG_\w+|DIR|WORK_TREE|EXEC_PATH))$/;
/** Once the real git folder is the plan's to write, git reads it with no more rights than the plan has. */
function asItsOwner(repo, { record, folder }) {
    const user = (0,_command_user_js__WEBPACK_IMPORTED_MODULE_6__/* .userWith */ .K)(record.uid);
    if (!user || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_owners_js__WEBPACK_IMPORTED_MODULE_3__/* .ownersFileIn */ .uI)(folder)))
        return repo;
    // That user can read the variables of this git.
    const env = Object.entries(repo.git.env).filter(([name]) => FOR_LOCAL_GIT.test(name));
    return { ...repo, git: repo.git.as(user, Object.fromEntries(env)) };
}
function leaveWorkspace(repo, runDir, manifest) {
    (0,_owners_js__WEBPACK_IMPORTED_MODULE_3__/* .takeBack */ .zH)(new _scope_js__WEBPACK_IMPORTED_MODULE_4__/* .Scope */ .H(repo, []), runDir.folder, manifest);
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(runDir.record.scratch, { recursive: true, force: true }));
}
/** For a run that has no ref. */
function release(repo, runDir, manifest) {
    leaveWorkspace(repo, runDir, manifest);
    runDir.release();
}
/** Removes every trace of a run that has nothing to put back. */
async function clearAway(repo, runDir, manifest) {
    const dropRef = () => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .updateRef */ .du)(asItsOwner(repo, runDir), "-d", (0,_stash_js__WEBPACK_IMPORTED_MODULE_5__/* .refOf */ .H8)(runDir.record.id));
    try {
        await dropRef().catch(dropRef); // To delete it twice does no harm.
    }
    finally {
        release(repo, runDir, manifest);
    }
}


/***/ }),

/***/ 85787:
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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44016);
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
    let at = 0;
    for (const entry of manifest.values()) {
        numbers[at++] = entry.mode;
        numbers[at++] = entry.size;
        numbers[at++] = entry.mtimeMs;
        numbers[at++] = entry.ctimeMs;
        numbers[at++] = entry.ino;
        numbers[at++] = entry.uid;
        numbers[at++] = entry.gid;
        contents.push(entry.content);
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

/***/ 84583:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ movesAmong),
/* harmony export */   a: () => (/* binding */ parkMoved)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85787);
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

/***/ 13146:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   pg: () => (/* binding */ makeObjectFolders),
/* harmony export */   uI: () => (/* binding */ ownersFileIn),
/* harmony export */   zH: () => (/* binding */ takeBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55419);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85787);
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
    const keepOwner = new Set(found.keepOwner);
    const lent = [...manifest].filter(([path, entry]) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(entry) === undefined && !keepOwner.has(path));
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

/***/ 26591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ newRunId),
/* harmony export */   r: () => (/* binding */ RunDir)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96380);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44016);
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
    /** `home` holds the folder of the current run, the kept ones, saved patches, and the records for undo. */
    constructor(home, record, slot) {
        this.home = home;
        this.record = record;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, slot);
    }
    /** Undefined if there is a run folder already. */
    static create(home, run, slot = "run") {
        const runDir = new RunDir(home, { version: FORMAT_VERSION, ...run }, slot);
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
    static takeOver(home, slot = "run") {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, slot);
        const record = RunDir.recordIn(home, slot);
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
        return new RunDir(home, record, slot);
    }
    static recordIn(home, slot = "run") {
        return readJson((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, slot, "run.json"));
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

/***/ 70220:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Scope)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44016);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85787);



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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49488);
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
        const head = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W0)(repo.git.with({ GIT_DIR: gitDir }));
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

/***/ 89482:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ writeBlobs),
/* harmony export */   DE: () => (/* binding */ blobOf),
/* harmony export */   FD: () => (/* binding */ keptBlobOf),
/* harmony export */   UD: () => (/* binding */ recreate),
/* harmony export */   gI: () => (/* binding */ hasBytes),
/* harmony export */   kM: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12294);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54026);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55419);
/* harmony import */ var _content_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70513);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85787);
// Where a file's old bytes come from: the content store, or git's objects.









const blobOf = ({ tracked }, path, was) => was.content === _manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .IN_INDEX */ .LH ? tracked.get(path)?.oid : undefined;
/** The name of the bytes that a file or a link had. Undefined if they were not kept. */
function keptBlobOf(sources, path, was) {
    const offset = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .offsetOf */ .b4)(was);
    if (typeof was.content === "string")
        return (0,_git_version_js__WEBPACK_IMPORTED_MODULE_5__/* .objectName */ .Hd)("blob", sources.hashSize, was.size, [(0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .toBytes */ .ZJ)(was.content)]);
    if (offset === undefined)
        return blobOf(sources, path, was);
    return (0,_git_version_js__WEBPACK_IMPORTED_MODULE_5__/* .objectName */ .Hd)("blob", sources.hashSize, was.size, sources.contents.read(offset, was.size));
}
/** Whether a file has the bytes that were kept. Of one that was not kept, nobody can tell. */
function hasBytes(sources, path, was) {
    const wanted = keptBlobOf(sources, path, was);
    const chunks = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .chunksOf */ .U_)(sources.scope.absolute(path), was.size);
    return wanted !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,_git_version_js__WEBPACK_IMPORTED_MODULE_5__/* .objectName */ .Hd)("blob", sources.hashSize, was.size, chunks)) === wanted;
}
/** Whether a file differs in its times alone. */
const isIntact = (sources, { path, was, now }) => !!was && !!now?.isFile() && now.mode === was.mode && now.size === was.size && hasBytes(sources, path, was);
/** Creates a path from its entry and the content store. A file whose bytes are a blob is left to `writeBlobs`. */
function recreate(contents, file, was) {
    const [offset, object] = [(0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .offsetOf */ .b4)(was), (0,_manifest_js__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(was)];
    if ((0,_compare_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(was))
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(file));
    else if (typeof was.content === "string")
        node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(was.content), (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(file));
    else if (object !== undefined)
        (0,_content_store_js__WEBPACK_IMPORTED_MODULE_7__/* .linkOrCopy */ .L)(contents.objectFile(object), file);
    else if (offset !== undefined) {
        const fd = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync((0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(file), "wx", was.mode);
        try {
            for (const chunk of contents.read(offset, was.size))
                (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAll */ .f4)(fd, chunk);
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(fd);
        }
    }
}
/** From the raw blob, since a checkout would convert it. What is there goes only once its replacement is at hand. */
async function writeBlobs({ git }, files) {
    const blobs = files.map(([, blob]) => blob);
    await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .readObjects */ .$I)(git, blobs, (at) => {
        const file = (0,_core_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .onDisk */ .FC)(files[at]?.[0] ?? "");
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync(file));
        const fd = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, "wx", 0o600));
        return {
            write: (chunk) => fd !== undefined && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAll */ .f4)(fd, chunk)),
            end: () => fd !== undefined && node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(fd),
        };
    }).catch(() => { }); // What is missing is named by the check.
}


/***/ }),

/***/ 37057:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   JM: () => (/* binding */ writeTrees),
/* harmony export */   UZ: () => (/* binding */ copyIndex),
/* harmony export */   br: () => (/* binding */ draftStash),
/* harmony export */   rG: () => (/* binding */ storeStash)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_together_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36869);
/* harmony import */ var _git_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54026);
// The half of a checkpoint that git holds: a commit shaped like a stash, made with a copy of the index.





const refOf = (runId) => `refs/agent-run/${runId}`;
/** With its time, by which git tells the entries that it cannot trust. */
function copyIndex(repo, copy) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repo.gitDir, "index");
    const stats = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(index));
    if (!stats)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(index, copy);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(copy, stats.atime, stats.mtimeMs / 1000);
}
/** `git` works on the copy, which afterwards holds the tracked files as they are in the work tree. */
async function writeTrees(git, copy, head) {
    const [args, staged] = [["write-tree", "--missing-ok"], `${copy}-staged`];
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(copy))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(copy, staged);
    const writeStaged = () => git.with({ GIT_INDEX_FILE: staged }).lookUp(args); // With conflicts, there is none.
    // A file that git cannot read or filter is in the pack all the same, or is warned of there.
    const { stdout: updated } = await git.attempt(["add", "--update", "--ignore-errors", "--verbose"]);
    const [work, early] = await (0,_core_together_js__WEBPACK_IMPORTED_MODULE_4__/* .together */ .b)([git.text(args), updated.length > 0 ? writeStaged() : undefined]);
    // Git says nothing when it adds an empty file that was intended to be added.
    const index = updated.length > 0 || work === head ? early : await writeStaged();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(staged, { force: true });
    return { head, index: index ?? work, work };
}
const COMMIT_FILES = ["commit-0", "commit-1"];
/** With no real date, the same workspace gives the same commits, and runs leave no more objects behind than the first. */
const SIGNATURE = "agent-run <agent-run@localhost> 1 +0000";
/** Writes the two commits as files in a private folder, and returns the name that the stash will have in git. */
function draftStash(folder, trees, head) {
    const draft = (file = "", tree, message, ...parents) => {
        const header = [`tree ${tree}`, ...parents.flatMap((sha) => (sha ? `parent ${sha}` : []))];
        const text = [...header, `author ${SIGNATURE}`, `committer ${SIGNATURE}`, "", message, ""].join("\n");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), text);
        return (0,_git_version_js__WEBPACK_IMPORTED_MODULE_3__/* .objectName */ .Hd)("commit", tree.length / 2, text.length, [Buffer.from(text)]);
    };
    const index = draft(COMMIT_FILES[0], trees.index, "index before agent-run", head);
    return draft(COMMIT_FILES[1], trees.work, "agent-run checkpoint", head, index);
}
async function storeStash(git, folder) {
    const files = COMMIT_FILES.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    await git.bytes(["hash-object", "-w", "-t", "commit", "--no-filters", ...files]);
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44016);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30125);
// The path guard: from a path as a plan gives it to the place on the disk, or to a refusal.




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
/** For a path that is no typed text, so that a backslash or a tilde in it is a part of a name. */
const holdExactly = (path, bounds) => hold((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(bounds.cwd, path), path, bounds);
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
        if (++links > _disk_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LINKS */ .vk)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("file-not-found", `The links in ${typed} form a loop. Remove one.`);
        const target = (0,_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .linkTargetOf */ .p8)(node);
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

/***/ 97809:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ applyWrites),
/* harmony export */   w: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44016);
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
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .copyLeaf */ .m0)(write.from, write.path);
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

/***/ 65345:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ conversionsOf),
/* harmony export */   Lg: () => (/* binding */ convertedPaths),
/* harmony export */   Qn: () => (/* binding */ lfsPaths)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30430);
// What the work tree's .gitattributes say of paths.

async function having(git, paths, names, value) {
    const items = await git.list(["check-attr", "-z", "--stdin", ...names], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .terminated */ .CE)(paths) });
    return new Set(items.filter((_, at) => at % 3 === 0 && value.test(items[at + 2] ?? "")));
}
const lfsPaths = (git, paths) => having(git, paths, ["filter"], /^lfs$/);
/** All that decides how a checkout converts each of these files, as a text to compare. */
async function conversionsOf(git, paths) {
    const names = ["text", "crlf", "eol", "filter", "ident", "working-tree-encoding"];
    const items = await git.list(["check-attr", "-z", "--stdin", ...names], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .terminated */ .CE)(paths) });
    const itemsEach = 3 * names.length;
    return new Map(paths.map((path, at) => [path, items.slice(at * itemsEach, (at + 1) * itemsEach).join()]));
}
/** Those that a checkout changes in more than their line ends. */
const convertedPaths = (git, paths) => having(git, paths, ["filter", "ident", "working-tree-encoding"], /^(?!(unspecified|unset)$)/);


/***/ }),

/***/ 1998:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Blobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44016);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37913);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12294);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54026);






/** What a run needs to know of blobs: their sizes, and the secrets in them. Git is asked about each only once. */
class Blobs {
    secrets;
    commonDir;
    #sizes = new Map();
    #secretsIn = new Map();
    /** `commonDir` is the git folder that has the LFS objects. */
    constructor(secrets, commonDir) {
        this.secrets = secrets;
        this.commonDir = commonDir;
    }
    /** As `blobSizes`. */
    async sizes(git, versions) {
        const unknown = versions.filter((version) => !this.#sizes.has(version));
        const sizeOf = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)(git, unknown);
        for (const version of unknown)
            if (sizeOf(version))
                this.#sizes.set(version, sizeOf(version));
        return (version) => this.#sizes.get(version) ?? 0;
    }
    /** The changes that bring a secret into a file or its name. One that the file had before is no news. */
    async withSecrets(git, changes) {
        const { long } = this.secrets;
        if (long.isEmpty)
            return [];
        const found = this.#secretsIn;
        await this.#search(git, changes.map(({ after }) => after));
        await this.#search(git, changes.map(({ before, after }) => (found.get(after)?.size ? before : undefined)));
        return changes.filter(({ path, before, after }) => (!before && long.holds(path)) || [...(found.get(after) ?? [])].some((form) => !found.get(before)?.has(form)));
    }
    /** Looks in each blob, and in the LFS object that it may point to. */
    #search(git, versions) {
        const blobs = [...new Set(versions.filter(_version_js__WEBPACK_IMPORTED_MODULE_5__/* .isFileOrLink */ .sA))].filter((version) => !this.#secretsIn.has(version));
        return (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .readObjects */ .$I)(git, blobs.map(_version_js__WEBPACK_IMPORTED_MODULE_5__/* .oidOf */ ._f), (at, size) => {
            const forms = new Set();
            const find = this.secrets.long.finder(forms);
            let start = "";
            return {
                write(chunk) {
                    start += chunk.toString("latin1", 0, Math.max(0, 200 - start.length));
                    find(chunk);
                },
                end: () => {
                    const object = (0,_lfs_js__WEBPACK_IMPORTED_MODULE_3__/* .lfsObjectOf */ .qV)(start);
                    const file = object && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.commonDir, object);
                    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreFsError */ .C$)(() => {
                        for (const chunk of file ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(file, (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatOrNone */ .u3)(file)?.size ?? 0) : [])
                            find(chunk);
                    });
                    this.#sizes.set(blobs[at], size);
                    this.#secretsIn.set(blobs[at], forms);
                },
            };
        });
    }
}


/***/ }),

/***/ 37344:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   fs: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12294);

async function isAncestor(git, commit, of) {
    return !!commit && !!of && (await git.attempt(["merge-base", "--is-ancestor", commit, of])).ok;
}
/** The commits that `tip` has and the `bases` lack, oldest first. */
async function commitsBetween(git, bases, tip) {
    const format = "--format=%H%n%T%n%P%n%an%n%ae%n%cn%n%ce%n%ad%n%cd%n%s%n%B";
    const input = [tip, ...bases.flatMap((base) => (base ? `^${base}` : [])), ""].join("\n");
    const options = [
        "-z",
        "--reverse",
        "--topo-order",
        "--no-show-signature",
        "--encoding=UTF-8",
        "--date=raw",
        "--ignore-missing",
        "--stdin",
    ];
    return (await git.list(["log", ...options, format], { input })).map((record) => {
        const lines = record.split("\n");
        const [sha = "", tree = "", parents = ""] = lines;
        const personAt = (at) => ({ name: lines[at] ?? "", email: lines[at + 1] ?? "" });
        return {
            sha,
            tree,
            parents: parents.split(" ").filter(Boolean),
            author: personAt(3),
            committer: personAt(5),
            dates: lines.slice(7, 9),
            subject: lines[9] ?? "",
            message: lines.slice(10).join("\n"),
        };
    });
}
const knownChanges = new WeakMap();
/** What a commit changes in its first parent. The audit, the result and the push each ask, and git is asked once. */
async function changesOf(git, commit) {
    const changes = knownChanges.get(commit) ?? (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .diffTrees */ .j_)(git, commit.parents[0], commit.sha));
    knownChanges.set(commit, changes);
    return changes;
}


/***/ }),

/***/ 48898:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ withoutOwnPrograms),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   cZ: () => (/* binding */ formatConfig),
/* harmony export */   jA: () => (/* binding */ globalConversions)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30430);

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
const CONVERSIONS = /^(filter\.|(lfs\.fetch(in|ex)clude|core\.(autocrlf|eol|symlinks|attributesfile|excludesfile))$)/;
/** The global settings that decide a file's bytes. Another user has another home, and would lack them. */
const globalConversions = (config) => config.filter(({ scope, key }) => scope === "global" && CONVERSIONS.test(key)).map(({ key, value }) => [key, value]);


/***/ }),

/***/ 77561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ confineFilters),
/* harmony export */   y: () => (/* binding */ refuseFailedFilter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37324);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72020);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49488);






/** This runs in a process of its own, from its own source text. `file` is what git gives for %f. */
function launch(load, { command, uid, onceExists, ...options }, file) {
    const quoted = `'${file?.replaceAll("'", "'\\''")}'`;
    const script = file === undefined ? command : command.replace(/%[%f]/g, (mark) => (mark === "%f" ? quoted : "%"));
    const user = load("node:fs").existsSync(onceExists) ? { uid, gid: uid } : {};
    const { spawnSync } = load("node:child_process");
    process.exitCode = spawnSync("/bin/sh", ["-c", script], { ...options, ...user, stdio: "inherit" }).status ?? 1;
}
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
        const start = `env -i ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(process.execPath)} ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(script)}`;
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

/***/ 30430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ terminated),
/* harmony export */   N7: () => (/* binding */ gitError),
/* harmony export */   NW: () => (/* binding */ orElse),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37324);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98571);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72020);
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
    /** As another user, who gets none of our own variables. */
    as(user, env) {
        return new Git({ ...this.options, user, env });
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

/***/ 45025:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ parseIndex),
/* harmony export */   fV: () => (/* binding */ readIndexFile)
/* harmony export */ });
/* unused harmony export IndexEntry */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
// Reads an index that git has read or written (gitformat-index(5), versions 2 to 4). No stable git command prints an
// entry's times, and a checkpoint needs them to the nanosecond.



const FIXED_FIELDS = 40;
const ASSUME_UNCHANGED = 0x8000;
const EXTENDED_FLAG = 0x4000;
const STAGE = 0x3000;
/** Among the extended flags. */
const SKIP_WORKTREE = 0x4000;
const INTENT_TO_ADD = 0x2000;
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
    get #flags() {
        return this.data.readUInt16BE(this.at + FIXED_FIELDS + this.hashSize);
    }
    get #extendedFlags() {
        return this.#flags & EXTENDED_FLAG ? this.data.readUInt16BE(this.at + FIXED_FIELDS + this.hashSize + 2) : 0;
    }
    /** Git skips assume-unchanged and skip-worktree entries when it looks for changes. */
    get isSkipped() {
        return !!(this.#flags & ASSUME_UNCHANGED || this.#extendedFlags & SKIP_WORKTREE);
    }
    get isUnmerged() {
        return !!(this.#flags & STAGE);
    }
    /** Git leaves such an entry out of a tree. */
    get isIntentToAdd() {
        return !!(this.#extendedFlags & INTENT_TO_ADD);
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
    return parseIndex((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)), hashSize);
}
function parseIndex(data, hashSize) {
    const entries = new Map();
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

/***/ 30106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeOnto)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30430);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54026);




/** Through files, since a side can be large. */
async function mergeText({ git, folder }, sides) {
    const files = sides.map((_, at) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `merge-${at}`));
    for (const [at, version] of sides.entries()) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(files[at] ?? "", git.stream(["cat-file", "blob", (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(version)]));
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
    if (!(0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(before) || !(0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(after) || !(0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(onto))
        return undefined;
    const mode = (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)((0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(before) === (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(after) ? onto : after);
    if ((0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after))
        return { version: `${mode} ${(0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto)}` };
    const oid = (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto) ? (0,_version_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after) : await mergeText(place, [onto, before, after]);
    return oid ? { version: `${mode} ${oid}` } : undefined;
}


/***/ }),

/***/ 12294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   F5: () => (/* binding */ prunedAmong),
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   gN: () => (/* binding */ sizesOf),
/* harmony export */   j_: () => (/* binding */ diffTrees),
/* harmony export */   nT: () => (/* binding */ listTree)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54026);


async function listTree(git, tree) {
    const lines = tree ? await git.list(["ls-tree", "-r", "-z", "--full-tree", tree]) : [];
    return new Map(lines.map((line) => {
        const tab = line.indexOf("\t");
        return [line.slice(tab + 1), `${line.slice(0, 6)}${line.slice(line.indexOf(" ", 7), tab)}`];
    }));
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
/** In bytes, in the order given; NaN for an object that is missing. */
async function sizesOf(git, oids) {
    if (oids.length === 0)
        return [];
    const sizes = await git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input: oids.join("\n") });
    return sizes.split("\n").map(Number);
}
/** Returns a function that gives the size of each of these versions: 0 for none, and for a submodule. */
async function blobSizes(git, versions) {
    const blobs = versions.filter(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileOrLink */ .sA);
    const sizes = new Map((await sizesOf(git, blobs.map(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f))).map((size, at) => [blobs[at], size]));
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
                    body = { sink: open(position, Number(header)), left: Number(header) };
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
    const blobs = [...versions].filter(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileOrLink */ .sA);
    const sizes = await sizesOf(git, blobs.map(_version_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f));
    return new Set(blobs.filter((_, at) => Number.isNaN(sizes[at])));
}


/***/ }),

/***/ 58686:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ arrivedIn),
/* harmony export */   TW: () => (/* binding */ hasMerged),
/* harmony export */   v4: () => (/* binding */ ownChangesIn),
/* harmony export */   zt: () => (/* binding */ ownChangesOf)
/* harmony export */ });
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37344);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12294);
// What commits change themselves, apart from what their merges bring.


/** What the other parent has changed since the two parted. With no history in common, what the first one lacks. */
async function broughtBy(git, first, other) {
    const base = await git.lookUp(["merge-base", first, other]);
    return base ? (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(git, base, other) : (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(git, first, other)).filter(({ before }) => !before);
}
/**
 * A merge should have each file as the side that changed it. Where it has anything else, that is its own doing: a
 * file that both sides changed, an older version, or a change of the other side's that it drops.
 */
async function ownChangesOf(git, commit) {
    const [first, ...others] = commit.parents;
    const changes = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOf */ .fs)(git, commit);
    if (!first || others.length === 0)
        return changes;
    const expected = new Map(changes.map(({ path, before }) => [path, before]));
    for (const other of others)
        for (const { path, after } of await broughtBy(git, first, other))
            expected.set(path, after);
    const files = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .listTree */ .nT)(git, commit.sha);
    return [...expected]
        .map(([path, before]) => ({ path, before, after: files.get(path) }))
        .filter(({ before, after }) => before !== after);
}
/** Those of each commit in turn, so a path may come more than once. */
async function ownChangesIn(git, commits) {
    const changes = [];
    for (const commit of commits)
        changes.push(await ownChangesOf(git, commit));
    return changes.flat();
}
/** Whether `commits`, oldest first, are anything but a straight line from `base`. A fast-forward counts. */
const hasMerged = (base, commits) => commits.length === 0 || commits[0]?.parents[0] !== base || commits.some(({ parents }) => parents.length > 1);
/** What `tip` has new since `base`, in the paths that none of its `own` commits has changed. */
async function arrivedIn(git, { base, tip }, own) {
    if (!hasMerged(base, own))
        return new Map();
    const arrived = new Map((await (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(git, base, tip)).map(({ path, after }) => [path, after]));
    for (const { path } of await ownChangesIn(git, own))
        arrived.delete(path);
    return arrived;
}


/***/ }),

/***/ 60452:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ shareSplitIndex),
/* harmony export */   Yh: () => (/* binding */ privateGit),
/* harmony export */   aU: () => (/* binding */ createPrivateGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79596);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44016);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50614);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48898);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77561);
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

/***/ 44670:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listRefs),
/* harmony export */   n: () => (/* binding */ readRefs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);



/** Every ref and stash entry, as "name commit". Empty if a plan has broken git. */
async function listRefs({ git, commonDir }) {
    const refs = await git.lookUp(["for-each-ref", "--format=%(refname:short) %(objectname)", "refs/heads", "refs/tags"]);
    const stashes = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, "logs/refs/stash"), "latin1")) ?? "";
    return [
        ...(refs?.split("\n") ?? []),
        ...[...stashes.matchAll(/^\w+ (\w+)/gm)].map(([, sha]) => `stash ${sha}`),
    ].filter(Boolean);
}
/** The object of each ref, by its full name. */
async function readRefs(git) {
    const listing = await git.text(["for-each-ref", "--format=%(objectname) %(refname)"]);
    return new Map([...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, oid = "", ref = ""]) => [ref, oid]));
}


/***/ }),

/***/ 49488:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ findGit),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   ZX: () => (/* binding */ locateRepository),
/* harmony export */   du: () => (/* binding */ updateRef),
/* harmony export */   eF: () => (/* binding */ withoutGitLocation),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37324);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72020);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48898);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30430);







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
/** The full name of the branch that is checked out. */
function branchOf(git) {
    return git.lookUp(["symbolic-ref", "--quiet", "HEAD"]);
}
async function readHead(git) {
    const answer = await git.lookUp(["rev-parse", "HEAD^{commit}", "HEAD^{tree}", "--symbolic-full-name", "HEAD", "--"]);
    const [commit, tree, ref = ""] = answer?.split("\n") ?? [];
    // Git names no ref for a branch without commits, or beside a tag that is called HEAD.
    return { commit, tree, ref: /^(HEAD$|refs\/heads\/)/.test(ref) ? ref : ((await branchOf(git)) ?? "HEAD") };
}
/** The one thing that our git writes through the real git folder. */
async function updateRef({ git }, ...args) {
    return (await (0,_config_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutOwnPrograms */ .A1)(git)).attempt(["update-ref", ...args]);
}


/***/ }),

/***/ 56377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   Tr: () => (/* binding */ storeFiles),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   vT: () => (/* binding */ setEntries)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77561);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30430);
/* harmony import */ var _index_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45025);
// Writing git's objects, through indexes that nobody else uses.






/** Git skips a path that it does not allow, such as git~1, and still exits with 0. */
async function updateIndex(git, options, lines) {
    const args = ["update-index", "-z", ...options];
    const { ok, stderr } = await git.attempt(args, { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .terminated */ .CE)(lines) });
    (0,_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseFailedFilter */ .y)(stderr);
    if (!ok)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitError */ .N7)(args, stderr);
    const skipped = /^Ignoring path (.*)/m.exec(stderr)?.[1];
    if (skipped)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("incomplete-change", `Git does not allow the path ${skipped}, so no commit can hold it. Give it another name.`);
}
/** Sets entries of the index that `git` has, and removes those without a version. */
async function setEntries({ git, hashSize }, versions) {
    const gone = `0 ${"00".repeat(hashSize)}`;
    const lines = [...versions].map(([path, version]) => `${version ?? gone}\t${path}`);
    if (lines.length > 0)
        await updateIndex(git, ["--index-info"], lines);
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
/** A tree with these paths set or removed. It starts from a commit, from an index file, or from nothing. */
function writeTree(place, versions, base = {}) {
    return withIndex(place, async (git, file) => {
        if (base.commit)
            await git.bytes(["read-tree", base.commit]);
        if (base.index)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(base.index, file);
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
        await updateIndex(git, ["--add", "--remove", "--replace", "--stdin"], paths);
        const entries = (0,_index_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readIndexFile */ .fV)(file, place.hashSize);
        return new Map(paths.map((path) => [path, entries.get(path)?.version]));
    });
}


/***/ }),

/***/ 48165:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ writeTag),
/* harmony export */   z: () => (/* binding */ readTag)
/* harmony export */ });
/** A signature would not hold for another commit, so it is left out. */
async function readTag(git, name, oid) {
    const text = (await git.lookUp(["cat-file", "tag", oid])) ?? "";
    const [, commit = oid, annotation] = /^object (\w+)\n(.*?)(?:\n-----BEGIN \w+ SIGNATURE-----\n.*)?$/s.exec(text) ?? [];
    return { name, commit, annotation };
}
/** Returns what the tag's ref is to point to. */
async function writeTag(git, { commit, annotation }) {
    return annotation === undefined ? commit : git.text(["mktag"], { input: `object ${commit}\n${annotation}\n` });
}


/***/ }),

/***/ 5436:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ withCoAuthor),
/* harmony export */   PU: () => (/* binding */ trailerIn),
/* harmony export */   jW: () => (/* binding */ setTrailers),
/* harmony export */   qI: () => (/* binding */ withTrailer),
/* harmony export */   zi: () => (/* binding */ withoutTrailers)
/* harmony export */ });
const TRAILER = /^([A-Za-z0-9-]+)[ \t]*:/;
const FOLDED = /^([A-Za-z0-9-]+[ \t]*:.*|\(cherry picked from commit .*)(\n[ \t].*)+/gm;
/** With one of these, git lets up to three quarters of the lines be other text. */
const GITS_OWN = /^(Signed-off-by: |\(cherry picked from commit )/;
const keyOf = (line) => TRAILER.exec(line)?.[1]?.toLowerCase();
function endsInTrailers(message) {
    const [, ...paragraphs] = message.split(/\n\s*\n/);
    const lines = paragraphs.at(-1)?.replace(FOLDED, "$1").split("\n") ?? [];
    const count = lines.filter((line) => TRAILER.test(line) || GITS_OWN.test(line)).length;
    return (count > 0 && (count === lines.length || (lines.some((line) => GITS_OWN.test(line)) && count * 4 >= lines.length)));
}
/** It joins the trailers that the message has, unless it is one of them. */
function withTrailer(message, trailer) {
    const text = message.trimEnd();
    if (!endsInTrailers(text))
        return `${text}\n\n${trailer}\n`;
    return `${text}\n`.slice(text.lastIndexOf("\n\n")).includes(`\n${trailer}\n`) ? `${text}\n` : `${text}\n${trailer}\n`;
}
/** For a commit that is made anew under another name. */
function withCoAuthor(message, { name, email }, ourselves) {
    return ourselves.some((each) => each.email === email)
        ? message
        : withTrailer(message, `Co-authored-by: ${name} <${email}>`);
}
/** Without the lines that have these keys, wherever they stand below the subject. */
function withoutTrailers(message, keys) {
    const unwanted = new Set(keys.map((key) => key.toLowerCase()));
    return message
        .split("\n")
        .filter((line, at) => at === 0 || !unwanted.has(keyOf(line)))
        .join("\n");
}
/** These take the place of any that the message has with the same keys. */
function setTrailers(message, trailers) {
    const keys = trailers.flatMap((trailer) => keyOf(trailer) ?? []);
    return trailers.reduce(withTrailer, withoutTrailers(message, keys));
}
/** The value of the last trailer with this key. */
const trailerIn = (message, key) => [...message.matchAll(new RegExp(`^${key}: (\\S+)$`, "gm"))].at(-1)?.[1];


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


/***/ }),

/***/ 50614:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   nn: () => (/* binding */ outOfReach),
/* harmony export */   vm: () => (/* binding */ namesWritable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44016);
// What the plan's user can write. Root must run none of it, and take no settings from it.




const [ANYBODY_WRITES, STICKY] = [0o002, 0o1000];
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
        if (stats.uid === uid || (stats.isSymbolicLink() && ++links > _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_LINKS */ .vk))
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
;