export const id = 599;
export const ids = [599];
export const modules = {

/***/ 3599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emptyReport: () => (/* binding */ emptyReport),
/* harmony export */   runTask: () => (/* binding */ runTask)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2020);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8720);
/* harmony import */ var _plan_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5409);
/* harmony import */ var _policy_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8782);
/* harmony import */ var _steps_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(536);
/* harmony import */ var _verify_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6315);
/* harmony import */ var _verify_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1885);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4016);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6642);
/* harmony import */ var _verifying_verification_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(193);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3381);
/* harmony import */ var _perform_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3712);
// Hands a task to the model, with the actions as its tools.














const emptyReport = () => ({ calls: [], summary: "", tokens: { input: 0, output: 0 } });
async function callTool(run, { report, log }, name, input) {
    const warnings = [];
    let result = { action: name, target: "", status: "failed", durationMs: 0 };
    try {
        const names = _steps_index_js__WEBPACK_IMPORTED_MODULE_5__/* .TOOLS */ .I.map((tool) => tool.name);
        if (!names.includes(name)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-plan", `There is no tool "${name}". Use one of: ${names.join(", ")}.`);
        }
        const step = await (0,_plan_step_js__WEBPACK_IMPORTED_MODULE_3__/* .stepFromCall */ .X8)(name, input);
        result = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .notRun */ .nE)(step);
        (0,_policy_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .checkAllowedCommands */ .d)(run.options.settings.allowedCommands, step.programs ?? []);
        run.emit({ type: "output", text: `→ ${name} ${step.target}\n` });
        const files = (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .filesOf */ .R)(run, true);
        const context = {
            ...files,
            execute: (0,_context_js__WEBPACK_IMPORTED_MODULE_11__/* .executor */ .k)(run, files, result, log),
            async verify(command) {
                const { verification, error } = await (0,_verifying_verification_js__WEBPACK_IMPORTED_MODULE_10__.verifyOnce)(run, command);
                result.output = (0,_verifying_verification_js__WEBPACK_IMPORTED_MODULE_10__.describeVerification)(verification);
                if (error)
                    throw error;
            },
            task: () => Promise.reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e4("invalid-plan", "A task cannot start another. Do the work yourself.")),
            warn: (warning) => warnings.push(warning),
        };
        await (0,_perform_js__WEBPACK_IMPORTED_MODULE_12__/* .perform */ .y)(step, result, context);
    }
    catch (thrown) {
        const { code, message } = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toRunError */ .D7)(thrown);
        result.error = { code, message };
    }
    report.calls.push({ tool: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_13__/* .firstLine */ .TM)(name), target: result.target, error: result.error?.code });
    run.signal.throwIfAborted();
    return { text: run.options.secrets.mask((0,_perform_js__WEBPACK_IMPORTED_MODULE_12__/* .answerOf */ .u)(result, warnings)), isError: result.error !== undefined };
}
/** Those in and above the working directory, outermost first. A link that leads out is not followed. */
function guidanceOf(run) {
    const { repo, job } = run.options;
    const tree = (0,_verify_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .treeAt */ .S)(repo.root, job?.user);
    const files = (0,_verify_project_js__WEBPACK_IMPORTED_MODULE_6__/* .upwards */ .Hy)((0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .workingFolder */ .gv)(run)).map((folder) => (0,_verify_project_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .ux)(folder, "AGENTS.md"));
    const isInside = (file) => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_8__/* .isWithin */ .UO)(repo.root, (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(`${repo.root}/${file}`)) ?? "");
    return files.filter(isInside).toReversed().map(tree.text).join("\n\n");
}
/** Returns the files that the model changed. */
async function runTask(run, assignment) {
    const { plan, options, result, signal } = run;
    const { title, details, report } = assignment;
    const { steps, warnings, format, ...brief } = plan;
    const before = await (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .momentOf */ .Et)(run);
    const history = result.steps.filter(({ status }) => status !== "skipped");
    await options.model?.({
        ...options.secrets.maskAll({ title, details, brief, history, guidance: guidanceOf(run) }),
        report,
        signal,
        callTool: (name, input) => callTool(run, assignment, name, input),
    });
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .changedBetween */ .jr)(before, await (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .momentOf */ .Et)(run));
}


/***/ })

};
