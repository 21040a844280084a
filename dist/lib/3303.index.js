"use strict";
exports.id = 3303;
exports.ids = [3303];
exports.modules = {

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


/***/ })

};
;