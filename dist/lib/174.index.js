export const id = 174;
export const ids = [174,684];
export const modules = {

/***/ 2174:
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
// EXTERNAL MODULE: ./src/core/process.ts
var core_process = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/version.ts
var version = __webpack_require__(3323);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/engine/preflight.ts
var preflight = __webpack_require__(1541);
// EXTERNAL MODULE: ./src/index.ts + 30 modules
var src = __webpack_require__(1058);
// EXTERNAL MODULE: ./src/plan/step.ts
var plan_step = __webpack_require__(5409);
// EXTERNAL MODULE: ./src/steps/answer.ts
var answer = __webpack_require__(2677);
;// CONCATENATED MODULE: ./src/mcp/calls.ts
// One tool call, carried out by the engine.






const LONGEST_ANSWER = 128 * 1024;
async function callPlan(name, text, options) {
    const result = typeof text === "string"
        ? await (name === "check_plan" ? src/* check */.z6 : src/* run */.eF)(text, options)
        : (0,preflight/* refusal */.x5)(new errors/* RunError */.e4("invalid-input", 'Give the plan as text, under the key "plan".'));
    return { text: JSON.stringify(result), isError: result.error !== undefined };
}
function calls_answer(result, warnings) {
    return { text: (0,core_text/* cutMiddle */.it)((0,answer/* answerOf */.u)(result, warnings), LONGEST_ANSWER), isError: result.error !== undefined };
}
/** `background` collects the functions that end what lives on after its call. */
async function callAction(name, input, options, background) {
    const step = await (0,plan_step/* stepFromCall */.X8)(name, input);
    if (step.action.effect === "reads" || (name === "execute" && !options.dryRun)) {
        const { result, warnings } = await (0,src/* runStep */.eg)(step, options, (end) => background.push(end));
        const isAnswer = result.error?.code === "command-failed" && result.exitCode !== undefined;
        return calls_answer(isAnswer ? { ...result, error: undefined } : result, warnings);
    }
    const plan = { format: "native", steps: [step], warnings: [] };
    const { steps, changes, verification, warnings, error } = await (0,src/* run */.eF)(plan, {
        ...options,
        verify: "none",
        fix: [],
        checks: [],
        baseline: "none",
    });
    const changed = error ? [] : changes.map(({ kind, path }) => `${kind} ${path}`);
    const output = name === "verify" ? (0,answer/* describeVerification */.X)(verification) : changed.length > 0 ? changed : undefined;
    return calls_answer({ ...steps[0], output, error }, warnings);
}

// EXTERNAL MODULE: ./src/plan/schema.ts
var schema = __webpack_require__(7684);
// EXTERNAL MODULE: ./src/steps/index.ts + 15 modules
var steps = __webpack_require__(1236);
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
/** Serves on standard input and output until the input closes or `stop` aborts. */
async function serve(given, stop) {
    await (0,core_process/* loadBundleIfInside */.S9)("/"); // A server outlives any install, wherever it lies.
    const server = new esm_server/* Server */.g({ name: "agent-run", version: version/* VERSION */.x }, { capabilities: { tools: {} } });
    const tools = listTools();
    const background = [];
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
            const options = { ...given, signal: cancelled.signal };
            return await (name.endsWith("_plan")
                ? callPlan(name, input.plan, options)
                : callAction(name, input, options, background));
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
    for (const end of background)
        await end();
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
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1236);
/* harmony import */ var _steps_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(663);
/* harmony import */ var _formats_native_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4873);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8079);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5409);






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


/***/ })

};
