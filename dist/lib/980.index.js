export const id = 980;
export const ids = [980,684];
export const modules = {

/***/ 980:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/index.js + 31 modules
var esm_server = __webpack_require__(4619);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js + 1 modules
var stdio = __webpack_require__(9424);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/sdk/dist/esm/types.js + 1 modules
var types = __webpack_require__(330);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/version.ts
var version = __webpack_require__(3323);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/policy/commands.ts
var commands = __webpack_require__(8782);
// EXTERNAL MODULE: ./src/workspace/checkpoint/store.ts
var store = __webpack_require__(8433);
// EXTERNAL MODULE: ./src/workspace/git/config.ts
var config = __webpack_require__(8898);
// EXTERNAL MODULE: ./src/engine/stepping/commands.ts + 5 modules
var stepping_commands = __webpack_require__(7577);
// EXTERNAL MODULE: ./src/engine/stepping/context.ts + 1 modules
var context = __webpack_require__(3381);
// EXTERNAL MODULE: ./src/engine/stepping/file-access.ts
var file_access = __webpack_require__(8730);
// EXTERNAL MODULE: ./src/engine/stepping/perform.ts
var perform = __webpack_require__(3712);
// EXTERNAL MODULE: ./src/engine/stepping/surroundings.ts
var stepping_surroundings = __webpack_require__(1658);
;// CONCATENATED MODULE: ./src/engine/run-alone.ts
// One step with no transaction around it: one that only reads, or a command whose failure is an answer.













const needsTransaction = () => Promise.reject(new errors/* RunError */.e4("internal-error", "This step needs a transaction."));
/** Runs lone steps. A command in the background lives until `close`, so that a later call can talk to it. */
class LoneSteps {
    #started = [];
    async run(step, options) {
        const { repo, settings, secrets } = options;
        const [result, warnings] = [(0,plan/* notRun */.nE)(step), []];
        const files = (0,file_access/* fileAccess */.pA)({ root: repo.root, bounds: (0,file_access/* boundsOf */.BO)(repo), git: repo.git });
        (0,commands/* checkAllowedCommands */.d)(settings.allowedCommands, step.programs ?? []);
        await (0,perform/* perform */.y)(step, result, {
            ...files,
            execute: async (execution) => {
                const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "agent-run-"));
                const surroundings = new stepping_surroundings/* Surroundings */.E(options, (0,external_node_path_.join)(folder, "scratch"), await (0,config/* readConfig */.X)(repo.git));
                const commands = new stepping_commands/* Commands */.T(options, { runId: (0,store/* newRunId */.F)(), folder, signal: options.signal, surroundings });
                this.#started.push({ commands, folder });
                try {
                    await (0,context/* executor */.k)({ commands }, files, result, "step-1")(execution);
                }
                finally {
                    if (!execution.background)
                        await this.#end(this.#started.splice(-1));
                }
            },
            verify: needsTransaction,
            task: needsTransaction,
            warn: (warning) => warnings.push(warning),
        });
        return secrets.maskAll({ result, warnings });
    }
    close() {
        return this.#end(this.#started.splice(0));
    }
    async #end(started) {
        for (const { commands, folder } of started) {
            await commands.runner.endAll();
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        }
    }
}

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/engine/check-plan.ts
var check_plan = __webpack_require__(7484);
// EXTERNAL MODULE: ./src/engine/preflight.ts
var preflight = __webpack_require__(1541);
// EXTERNAL MODULE: ./src/engine/run-plan.ts + 5 modules
var run_plan = __webpack_require__(7552);
// EXTERNAL MODULE: ./src/engine/verifying/verification.ts + 20 modules
var verifying_verification = __webpack_require__(193);
// EXTERNAL MODULE: ./src/plan/read-plan.ts + 14 modules
var read_plan = __webpack_require__(9995);
// EXTERNAL MODULE: ./src/plan/step.ts
var plan_step = __webpack_require__(5409);
;// CONCATENATED MODULE: ./src/mcp/calls.ts
// One tool call, carried out by the engine.









const LONGEST_ANSWER = 128 * 1024;
async function callPlan(name, text, options) {
    const read = async () => {
        if (typeof text !== "string")
            throw new errors/* RunError */.e4("invalid-input", 'Give the plan as text, under the key "plan".');
        return (name === "check_plan" ? check_plan/* checkPlan */.G : run_plan/* runPlan */.F)(await (0,read_plan/* readPlan */.m3)(text, options.settings.planFormat), options);
    };
    const result = await read().catch(preflight/* refusal */.x5);
    return { text: JSON.stringify(result), isError: result.error !== undefined };
}
function answer(result, warnings) {
    return { text: (0,core_text/* cutMiddle */.it)((0,perform/* answerOf */.u)(result, warnings), LONGEST_ANSWER), isError: result.error !== undefined };
}
async function callAction(name, input, options, lone) {
    const { settings } = options;
    const step = await (0,plan_step/* stepFromCall */.X8)(name, input);
    if (step.action.effect === "reads" || (name === "execute" && !settings.dryRun)) {
        const { result, warnings } = await lone.run(step, {
            ...options,
            settings: { ...settings, commandTimeout: Math.min(settings.commandTimeout, settings.timeout) },
        });
        const isAnswer = result.error?.code === "command-failed" && result.exitCode !== undefined;
        return answer(isAnswer ? { ...result, error: undefined } : result, warnings);
    }
    const plan = { format: "native", steps: [step], warnings: [] };
    const { steps, changes, verification, warnings, error } = await (0,run_plan/* runPlan */.F)(plan, {
        ...options,
        settings: { ...settings, verify: "none" },
    });
    const changed = error ? [] : changes.map(({ kind, path }) => `${kind} ${path}`);
    const output = name === "verify" ? (0,verifying_verification.describeVerification)(verification) : changed.length > 0 ? changed : undefined;
    return answer({ ...steps[0], output, error }, warnings);
}

// EXTERNAL MODULE: ./src/plan/schema.ts
var schema = __webpack_require__(7684);
// EXTERNAL MODULE: ./src/steps/index.ts + 20 modules
var steps = __webpack_require__(536);
;// CONCATENATED MODULE: ./src/mcp/tools.ts


const PLAN_INPUT = {
    type: "object",
    properties: {
        plan: {
            type: "string",
            description: 'YAML or JSON: {"title": "…", "steps": [{"action": "edit", "path": "…", "find": "…", "replace": "…"}, ' +
                '{"action": "execute", "command": "npm test"}]}, where a step has the keys of the tool of that name. Or a ' +
                "unified diff, a *** Begin Patch block, SEARCH/REPLACE blocks, or Markdown with sh and diff fences.",
        },
    },
    required: ["plan"],
};
const NOTES = {
    execute: " Called alone it is not rolled back, and a failing exit code is an answer. For all or nothing, use run_plan.",
    verify: " Called alone it checks the project in the working directory.",
};
function toolOf(action) {
    const { name, description, effect } = action;
    return {
        name,
        description: description + (NOTES[name] ?? ""),
        inputSchema: (0,schema.toolSchema)(action),
        annotations: {
            readOnlyHint: effect === "reads",
            destructiveHint: effect !== "reads" && name !== "mkdir",
            openWorldHint: effect === "runs",
        },
    };
}
function listTools() {
    return [
        ...steps/* TOOLS */.I.map(toolOf),
        {
            name: "run_plan",
            description: "Runs edits and commands as one transaction: if any step fails, the workspace is put back exactly as it was. " +
                "Answers with the result as JSON: status, steps with their output, changes and error.",
            inputSchema: PLAN_INPUT,
            annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
        },
        {
            name: "check_plan",
            description: "Reads a plan and tries its file steps in memory, up to its first command. Runs and changes nothing.",
            inputSchema: PLAN_INPUT,
            annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
        },
    ];
}

;// CONCATENATED MODULE: ./src/mcp/server.ts









/** Well above the largest plan, escapes included, so that one past its limit is refused in words. */
const LARGEST_MESSAGE = 64 * 1024 * 1024;
/** After the client has hung up, a call gets this long to finish before it is rolled back. */
const LAST_CHANCE_MS = 1500;
/**
 * Serves on standard input and output until the input closes or `stop` aborts. `open` gives the options of one call.
 */
async function serve(open, stop) {
    const server = new esm_server/* Server */.g({ name: "agent-run", version: version/* VERSION */.x }, { capabilities: { tools: {} } });
    const tools = listTools();
    const lone = new LoneSteps();
    const closing = new AbortController();
    let turn = Promise.resolve();
    async function call(name, input, request) {
        const cancelled = new AbortController();
        const reasons = AbortSignal.any([request, stop, closing.signal]);
        const cancel = () => cancelled.abort(new errors/* RunError */.e4("cancelled", "The call was cancelled."));
        reasons.addEventListener("abort", cancel);
        try {
            if (reasons.aborted)
                cancel();
            cancelled.signal.throwIfAborted();
            const options = await open(cancelled.signal);
            return await (name.endsWith("_plan")
                ? callPlan(name, input.plan, options)
                : callAction(name, input, options, lone));
        }
        catch (thrown) {
            const { code, message } = (0,errors/* toRunError */.D7)(thrown);
            return { text: `Error ${code}: ${message}`, isError: true };
        }
        finally {
            reasons.removeEventListener("abort", cancel);
        }
    }
    server.setRequestHandler(types/* ListToolsRequestSchema */.gW, () => ({ tools }));
    server.setRequestHandler(types/* CallToolRequestSchema */.FT, async ({ params: { name, arguments: input = {} } }, { signal }) => {
        if (!tools.some((tool) => tool.name === name)) {
            throw new types/* McpError */.Nh(types/* ErrorCode */.O4.InvalidParams, `There is no tool "${name}".`);
        }
        const answer = turn.then(() => call(name, input, signal));
        turn = answer;
        const { text, isError } = await answer;
        return { content: [{ type: "text", text }], isError };
    });
    const closed = new Promise((resolve) => {
        server.onclose = resolve;
    });
    server.onerror = (error) => process.stderr.write(`agent-run: ${error.message}\n`);
    await server.connect(new stdio/* StdioServerTransport */.S(process.stdin, process.stdout, { maxBufferSize: LARGEST_MESSAGE }));
    await Promise.race([(0,external_node_events_.once)(process.stdin, "end"), (0,external_node_events_.once)(stop, "abort"), closed]);
    const timer = setTimeout(() => closing.abort(), LAST_CHANCE_MS);
    await new Promise(setImmediate); // The last request may not have reached its handler yet.
    await turn;
    clearTimeout(timer);
    await lone.close();
    process.stdin.destroy();
}


/***/ }),

/***/ 7684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planSchema: () => (/* binding */ planSchema),
/* harmony export */   toolSchema: () => (/* binding */ toolSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8439);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(536);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(663);
/* harmony import */ var _formats_native_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4873);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8079);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5409);






/** The JSON Schema of native plans, in the spelling that the docs use. */
function planSchema() {
    const options = _steps_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS */ .k.map((action) => (0,_steps_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)((0,_step_js__WEBPACK_IMPORTED_MODULE_4__/* .stepSchema */ .SE)(action, zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(action.name)), action.description));
    const steps = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ(options)).check(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._minLength */ .m9(1), zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._maxLength */ .Eb(_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_STEPS */ .SF));
    const plan = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ ..._formats_native_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN_KEYS */ .V, steps }), steps]).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .meta */ .mIj({ title: "agent-run plan" }));
    const metadata = zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .globalRegistry */ .fd.add(steps, { id: "steps" });
    return zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .toJSONSchema */ .bl(plan, { target: "draft-7", metadata });
}
/** An action's keys, as a tool's input. */
function toolSchema({ schema }) {
    const { $schema, ...rest } = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .toJSONSchema */ .bl(schema, { target: "draft-7" });
    return { ...rest, type: "object" };
}


/***/ })

};
