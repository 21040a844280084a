export const id = 930;
export const ids = [930];
export const modules = {

/***/ 1506:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kT: () => (/* binding */ SHARED_FLAGS),
/* harmony export */   lR: () => (/* binding */ readArguments)
/* harmony export */ });
/* unused harmony export COMMANDS */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3457);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);




const SHARED_FLAGS = _core_options_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMED_OPTIONS */ .Bd.filter(({ flagDefault }) => flagDefault !== undefined);
const SHARED = SHARED_FLAGS.map(({ name }) => name);
/** The flags of each command, and what its one argument is. */
const COMMANDS = {
    run: { flags: ["cwd", "json", "commit", ...SHARED], argument: "plan" },
    check: { flags: ["cwd", "json", "plan-format", "model", "allowed-commands"], argument: "plan" },
    recover: { flags: ["cwd", "json"], argument: "optional" },
    schema: { flags: [], argument: "none" },
    init: { flags: ["cwd", "uses"], argument: "none" },
    mcp: { flags: ["cwd", "commit", ...SHARED.filter((name) => name !== "result-dir")], argument: "none" },
};
const SWITCHES = new Set([
    "json",
    "commit",
    "help",
    "version",
    ...SHARED_FLAGS.flatMap(({ name, kind }) => (kind.shape === "switch" ? name : [])),
]);
const LISTS = new Set(SHARED_FLAGS.flatMap(({ name, kind }) => (kind.shape === "list" ? name : [])));
const refuse = (message) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-input", `${message} See agent-run --help.`);
/** Each flag's text, in the form that an input would have. */
function valuesOf(command, flags) {
    const known = COMMANDS[command].flags.map((name) => `--${name}`);
    const values = new Map();
    for (const { name, rawName, value, inlineValue } of flags) {
        if (!known.includes(rawName)) {
            throw refuse(`${command} has no flag ${rawName}. ${known.length > 0 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .ZA)(rawName, known) : "It has none."}`);
        }
        const hasValue = value !== undefined && (inlineValue || !value.startsWith("--"));
        if (SWITCHES.has(name) === hasValue)
            throw refuse(`${rawName} ${hasValue ? "takes no" : "needs a"} value.`);
        values.set(name, LISTS.has(name) ? `${values.get(name) ?? ""}\n${value}` : (value ?? "true"));
    }
    return values;
}
function argumentsOf(command, values) {
    const settings = (0,_core_options_js__WEBPACK_IMPORTED_MODULE_2__/* .readSettings */ .sb)("flags", (name) => values.get(name));
    return { command, cwd: values.get("cwd") ?? ".", commit: values.has("commit"), uses: values.get("uses"), settings };
}
function readArguments(args) {
    const names = [...Object.values(COMMANDS).flatMap(({ flags }) => flags), ...SWITCHES];
    const options = Object.fromEntries(names.map((name) => [name, { type: SWITCHES.has(name) ? "boolean" : "string" }]));
    // Not strict, so that the messages are ours.
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options, tokens: true, strict: false });
    const flags = tokens.filter((token) => token.kind === "option");
    const [given = "help", argument, surplus] = positionals;
    const has = (...wanted) => flags.some(({ name }) => wanted.includes(name));
    if (has("help", "h") || (given === "help" && flags.length === 0))
        return argumentsOf("help", new Map());
    if (has("version", "v"))
        return argumentsOf("version", new Map());
    if (positionals.length === 0)
        throw refuse(`${flags[0]?.rawName} needs a command before it.`);
    if (!Object.hasOwn(COMMANDS, given)) {
        throw refuse(`There is no command "${given}". ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .ZA)(given, Object.keys(COMMANDS))}`);
    }
    const command = given;
    const values = valuesOf(command, flags);
    const takes = COMMANDS[command].argument;
    if (takes === "plan" && argument === undefined) {
        throw refuse(`${command} needs a plan: a file, or - for standard input.`);
    }
    const extra = takes === "none" ? argument : surplus;
    if (extra !== undefined)
        throw refuse(`${command} does not take the argument "${extra}".`);
    return { ...argumentsOf(command, values), argument };
}


/***/ }),

/***/ 3930:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/core/process.ts
var core_process = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/result.ts
var result = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/core/version.ts
var version = __webpack_require__(3323);
// EXTERNAL MODULE: ./src/engine/preflight.ts
var preflight = __webpack_require__(1541);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/core/secrets.ts
var core_secrets = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/model/index.ts
var model = __webpack_require__(4365);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/cli/options.ts



/** Commands get the user's own environment, less the model's key. */
async function optionsFor({ cwd, commit, settings }, signal) {
    const variable = (0,model/* keyVariableOf */.R)(settings);
    const modelApiKey = (variable && process.env[variable]) ?? "";
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== variable));
    const secrets = new core_secrets/* Secrets */.S();
    if (modelApiKey.length >= core_secrets/* SHORTEST_SECRET */.c)
        secrets.add(modelApiKey);
    return {
        repo: await (0,repository/* openRepository */.h_)(cwd, env),
        settings,
        env,
        secrets,
        signal,
        commits: commit,
        model: (0,model/* modelFor */.T)({ ...settings, modelApiKey }),
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/engine/check-plan.ts
var check_plan = __webpack_require__(7484);
// EXTERNAL MODULE: ./src/engine/result-folder.ts
var result_folder = __webpack_require__(9206);
// EXTERNAL MODULE: ./src/engine/run-plan.ts + 5 modules
var run_plan = __webpack_require__(7552);
// EXTERNAL MODULE: ./src/plan/limits.ts
var limits = __webpack_require__(8079);
// EXTERNAL MODULE: ./src/plan/read-plan.ts + 14 modules
var read_plan = __webpack_require__(9995);
;// CONCATENATED MODULE: ./src/cli/run.ts
// The commands `run` and `check`.












/** Stops reading at the limit, since the input may have no end. */
async function readPlanFile(file) {
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of file === "-" ? process.stdin : (0,external_node_fs_.createReadStream)(file)) {
            size += chunk.length;
            if (size > limits/* MOST_BYTES */.uZ)
                throw (0,limits/* tooLarge */.g$)();
            chunks.push(chunk);
        }
    }
    catch (error) {
        const code = (0,errors/* systemCode */.xU)(error);
        if (!code)
            throw error;
        const cause = code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
        throw new errors/* RunError */.e4("plan-not-found", `The plan file ${file} ${cause}. Check the path, or give - for standard input.`);
    }
    return Buffer.concat(chunks);
}
async function run(given, terminal) {
    const { argument: file = "", settings } = given;
    let [plan, text] = [];
    let resultDir = "";
    let result;
    // The plan may be an earlier run's changes.patch, so it is read before that folder is emptied.
    const isEarlierPatch = settings.resultDir !== "" && (0,external_node_path_.resolve)(file) === (0,external_node_path_.resolve)(settings.resultDir, result_folder/* PATCH_FILE */.mO);
    try {
        text = await readPlanFile(file).finally(() => {
            resultDir = settings.resultDir && (0,result_folder/* prepareResultFolder */.hy)(settings.resultDir);
        });
        plan = await (0,read_plan/* readPlan */.m3)(text, settings.planFormat);
        const options = await optionsFor({ ...given, settings: { ...settings, resultDir } }, (0,core_process/* cancelOnSignals */.dJ)());
        await (0,core_process/* loadBundleIfInside */.S9)(options.repo.root);
        result = await (0,run_plan/* runPlan */.F)(plan, { ...options, onEvent: terminal.onEvent });
    }
    catch (error) {
        result = (0,preflight/* refusal */.x5)(error, plan);
    }
    if (resultDir && isEarlierPatch && text && result.error)
        (0,result_folder/* keepPlan */.vk)(resultDir, text, result);
    if (resultDir)
        (0,result_folder/* writeResult */.Zk)(resultDir, result);
    terminal.finish(result);
    return result;
}
async function check(given, terminal) {
    const plan = await (0,read_plan/* readPlan */.m3)(await readPlanFile(given.argument ?? ""), given.settings.planFormat);
    const result = await optionsFor(given, new AbortController().signal).then((options) => (0,check_plan/* checkPlan */.G)(plan, options), (error) => (0,preflight/* refusal */.x5)(error, plan));
    const untried = result.steps.filter(({ status }) => status === "skipped").length;
    const limit = untried > 0 ? `; ${(0,core_text/* plural */.LS)(untried, "step")} from the first command on can only be tried by a run` : "";
    terminal.finish(result, result.error
        ? "The plan would fail"
        : `The plan is sound: ${(0,core_text/* plural */.LS)(plan.steps.length, "step")} in the format ${plan.format}${limit}`);
    return result;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/report/patch-text.ts
var patch_text = __webpack_require__(4674);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
;// CONCATENATED MODULE: ./src/cli/terminal.ts
// What the command line prints: progress to standard error, and the result.







const CLEAR_LINE = "\r\x1b[K";
const isRich = (stream) => !!stream.isTTY && process.env.TERM !== "dumb";
const paintFor = (stream) => isRich(stream) && !process.env.NO_COLOR ? (style, text) => (0,external_node_util_.styleText)(style, text) : terminal/* unpainted */.j6;
class Terminal {
    wantsJson;
    #stream = process.stderr;
    #paint = paintFor(process.stderr);
    /** What is running. Its name is printed for good once it has output. */
    #doing;
    #timer;
    #isLive = false;
    #isMidLine = false;
    #discarded;
    constructor(wantsJson) {
        this.wantsJson = wantsJson;
    }
    onEvent = (event) => {
        if (event.type === "step-started") {
            this.#begin(`${event.index + 1}. ${(0,wording/* stepName */.u)(event.step)}`, /^(execute|task)$/.test(event.step.action));
        }
        else if (event.type === "activity") {
            this.#begin(event.title, true);
        }
        else if (event.type === "output") {
            this.#output(event.text);
        }
        else if (event.type === "discarded") {
            this.#discarded = event.patch;
        }
        else {
            const { output } = event.step;
            if (output !== undefined)
                this.#output((0,terminal/* harmless */.Is)((0,core_text/* cutMiddle */.it)([output].flat().join("\n"), 20_000)));
            this.#end();
            this.#line((0,terminal/* stepLine */.l6)(event.step, event.index + 1, this.#paint));
        }
    };
    /** `outcome` stands in for the status's own words. */
    finish(result, outcome) {
        this.#end();
        const stream = this.wantsJson || result.status === "refused" ? process.stderr : process.stdout;
        const paint = paintFor(stream);
        if (result.status === "dry-run" && this.#discarded && !this.wantsJson) {
            stream.write((0,terminal/* paintDiff */.aq)((0,patch_text/* readablePatch */.X)((0,result_folder/* readPatchStart */.f6)(this.#discarded)), paint));
        }
        stream.write((0,terminal/* resultText */.D6)(result, paint, outcome));
        if (this.wantsJson)
            process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
    }
    #begin(name, mayBeSlow) {
        this.#end();
        this.#doing = { name: (0,terminal/* harmless */.Is)(name), elapsed: (0,duration/* stopwatch */.sX)(), isAnnounced: false };
        if (isRich(this.#stream))
            this.#timer = setInterval(() => this.#drawLiveLine(), 100).unref();
        else if (mayBeSlow)
            this.#announce();
    }
    #end() {
        clearInterval(this.#timer);
        this.#write(this.#isMidLine ? "\n" : "");
        this.#doing = undefined;
    }
    #announce() {
        if (!this.#doing || this.#doing.isAnnounced)
            return;
        this.#doing.isAnnounced = true;
        this.#line(`${this.#paint("cyan", "▸")} ${this.#doing.name}`);
    }
    #output(text) {
        this.#announce();
        this.#write(text);
    }
    #line(text) {
        this.#write(`${this.#isMidLine ? "\n" : ""}${text}\n`);
    }
    #write(text) {
        if (this.#isLive || text)
            this.#stream.write((this.#isLive ? CLEAR_LINE : "") + text);
        this.#isLive = false;
        if (text)
            this.#isMidLine = !text.endsWith("\n");
    }
    #drawLiveLine() {
        if (!this.#doing || this.#isMidLine)
            return;
        const name = (0,core_text/* shorten */.ml)(this.#doing.name, Math.max(10, (this.#stream.columns || 80) - 20));
        this.#stream.write(`${CLEAR_LINE}${this.#paint("cyan", "…")} ${name} ${this.#paint("dim", (0,duration/* formatDuration */.a3)(this.#doing.elapsed()))}`);
        this.#isLive = true;
    }
}

;// CONCATENATED MODULE: ./src/cli/main.ts








function print(text) {
    process.stdout.write(text);
    return 0;
}
/** Returns the exit code. */
async function dispatch(given, terminal) {
    switch (given.command) {
        case "run":
            return result/* EXIT_CODES */.ai[(await run(given, terminal)).status];
        case "check":
            return result/* EXIT_CODES */.ai[(await check(given, terminal)).status];
        case "recover": {
            const { error } = await (await __webpack_require__.e(/* import() */ 214).then(__webpack_require__.bind(__webpack_require__, 9214))).recover(given, terminal);
            return error ? result/* EXIT_CODES */.ai["rollback-incomplete"] : 0;
        }
        case "schema":
            return print(`${JSON.stringify((await Promise.all(/* import() */[__webpack_require__.e(439), __webpack_require__.e(684)]).then(__webpack_require__.bind(__webpack_require__, 7684))).planSchema(), null, 2)}\n`);
        case "init":
            return print(await (await Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(477)]).then(__webpack_require__.bind(__webpack_require__, 2477))).init(given));
        case "mcp":
            await (await Promise.all(/* import() */[__webpack_require__.e(439), __webpack_require__.e(724), __webpack_require__.e(54), __webpack_require__.e(457), __webpack_require__.e(193), __webpack_require__.e(980)]).then(__webpack_require__.bind(__webpack_require__, 980))).serve((signal) => optionsFor(given, signal), (0,core_process/* cancelOnSignals */.dJ)());
            return 0;
        case "help":
            return print((await __webpack_require__.e(/* import() */ 911).then(__webpack_require__.bind(__webpack_require__, 7911))).HELP);
        case "version":
            return print(`${version/* VERSION */.x}\n`);
    }
}
async function main(args) {
    (0,core_process/* steadyOutput */.Qy)();
    const terminal = new Terminal(args.includes("--json"));
    let code;
    try {
        code = await dispatch((0,cli_arguments/* readArguments */.lR)(args), terminal);
    }
    catch (error) {
        terminal.finish((0,preflight/* refusal */.x5)(error));
        code = result/* EXIT_CODES */.ai.refused;
    }
    (0,core_process/* exitOnceFlushed */.lj)(code);
}


/***/ }),

/***/ 3323:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test holds this to package.json. */
const VERSION = "1.0.0";


/***/ }),

/***/ 7484:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ checkPlan)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9294);
/* harmony import */ var _workspace_files_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1722);
/* harmony import */ var _workspace_files_overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(125);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1541);
/* harmony import */ var _stepping_file_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8730);
/* harmony import */ var _stepping_perform_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3712);







const neverRuns = () => Promise.reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e4("internal-error", "A check ran a command."));
/** Tries a plan's file steps in memory, up to its first command: what that would do cannot be known. */
async function checkPlan(plan, options) {
    const result = (0,_preflight_js__WEBPACK_IMPORTED_MODULE_4__/* .outline */ .rj)(plan);
    const overlay = new _workspace_files_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .Overlay */ .hJ();
    const bounds = (0,_stepping_file_access_js__WEBPACK_IMPORTED_MODULE_5__/* .boundsOf */ .BO)(options.repo, plan);
    try {
        await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_4__/* .preflight */ .Mz)(plan, options);
        for (const [at, step] of plan.steps.entries()) {
            if (step.action.effect === "runs")
                break;
            const own = result.steps[at];
            const context = {
                withFiles: (work) => overlay.attempt(() => work(new _workspace_files_files_js__WEBPACK_IMPORTED_MODULE_2__/* .Files */ .s(bounds, overlay))),
                unignoredFiles: async () => [], // No search fails by what it finds.
                execute: neverRuns,
                verify: neverRuns,
                task: neverRuns,
                warn: (warning) => result.warnings.push(`Step ${at + 1}: ${warning}`),
            };
            const error = await (0,_stepping_perform_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y)(step, own, context);
            own.output = undefined;
            if (error && !step.allowFailure)
                throw error.at({ step: at + 1, line: step.line });
            if (error)
                own.status = "allowed-failure";
        }
        result.status = "dry-run";
    }
    catch (error) {
        result.error = (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reportError */ .N7)(error);
    }
    return options.secrets.maskAll(result);
}


/***/ })

};
