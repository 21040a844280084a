"use strict";
exports.id = 214;
exports.ids = [214];
exports.modules = {

/***/ 9214:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recover: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99978);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39294);
/* harmony import */ var _core_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58198);
/* harmony import */ var _engine_rollback_recover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(203);
/* harmony import */ var _workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14509);
/* harmony import */ var _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26591);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44016);
/* harmony import */ var _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49488);











const OUTCOMES = {
    "no-changes": "Nothing to recover",
    "rolled-back": "Recovered: the interrupted run was rolled back, and everything is as it was",
};
/**
 * The plan may have broken the very files by which git finds the repository, so a killed run's own note comes first.
 */
async function repositoryOf(cwd) {
    let root = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd)) ?? "/";
    while (root !== "/" && !(0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_9__/* .lstatOrNone */ .u3)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git")))
        root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(root);
    const pointer = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFsError */ .C$)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git"), "utf8"))
        ?.replace(/^gitdir:/, "")
        .trim();
    const location = _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_8__/* .RunDir */ .r.recordIn((0,_workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .storeDirOf */ .c)({ gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, pointer ?? ".git") }))?.location;
    return location?.root === root ? (0,_workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .locateRepository */ .ZX)(location, process.env) : (0,_workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .openRepository */ .h_)(cwd, process.env);
}
async function recover(given, terminal) {
    (0,_core_process_js__WEBPACK_IMPORTED_MODULE_3__/* .cancelOnSignals */ .dJ)(); // No signal cuts a rollback short.
    const [repo, secrets] = [await repositoryOf(given.cwd), new _core_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .Secrets */ .S()];
    if (given.argument)
        _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_8__/* .RunDir */ .r.revive((0,_workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .storeDirOf */ .c)(repo), given.argument);
    const result = await (0,_engine_rollback_recover_js__WEBPACK_IMPORTED_MODULE_6__/* .recover */ .l)({ repo, secrets, storeDir: (0,_workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .storeDirOf */ .c)(repo) }).catch((error) => {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .toRunError */ .D7)(error).code !== "workspace-busy")
            throw error;
        return { ...(0,_core_result_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyResult */ .$)("no-changes"), warnings: ["A run is at work in this workspace. It was left alone."] };
    });
    terminal.finish(result, OUTCOMES[result.status]);
    return result;
}


/***/ }),

/***/ 203:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96380);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39294);
/* harmony import */ var _verify_projects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9652);
/* harmony import */ var _workspace_change_tracker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2663);
/* harmony import */ var _workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14509);
/* harmony import */ var _workspace_checkpoint_leave_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49483);
/* harmony import */ var _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26591);
/* harmony import */ var _workspace_git_blobs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1998);
/* harmony import */ var _undo_records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14875);
/* harmony import */ var _rollback_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97478);










/** Puts back what a run that was killed has left. The status is `no-changes` if there is nothing to put back. */
async function recover({ repo, storeDir, secrets, stands, ...rest }) {
    const runDir = _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_6__/* .RunDir */ .r.takeOver(storeDir);
    if (!runDir) {
        _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_6__/* .RunDir */ .r.sweep(storeDir);
        return (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("no-changes");
    }
    const inner = _workspace_checkpoint_run_dir_js__WEBPACK_IMPORTED_MODULE_6__/* .RunDir */ .r.takeOver(storeDir, "run/inner");
    for (const { groups, record } of [runDir, inner ?? []].flat())
        await (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_0__/* .endProcesses */ .Hk)({ groups, marker: record.id, uid: record.uid });
    if (inner)
        await (0,_workspace_checkpoint_leave_js__WEBPACK_IMPORTED_MODULE_5__/* .clearAway */ .MB)(repo, inner); // The outer checkpoint is the older, and has all.
    if (!runDir.needsRecovery || stands) {
        await (0,_workspace_checkpoint_leave_js__WEBPACK_IMPORTED_MODULE_5__/* .clearAway */ .MB)(repo, runDir);
        return (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("no-changes");
    }
    new _undo_records_js__WEBPACK_IMPORTED_MODULE_8__/* .UndoRecords */ .r6(storeDir).dropRun(runDir.record.id);
    const tracker = new _workspace_change_tracker_js__WEBPACK_IMPORTED_MODULE_3__/* .ChangeTracker */ .V(_workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_4__/* .Checkpoint */ .F.open(repo, runDir), _verify_projects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ARTIFACTS */ .ym, rest);
    const warnings = [];
    const { isSettled, ...outcome } = await (0,_rollback_js__WEBPACK_IMPORTED_MODULE_9__/* .rollBack */ .F)({
        ...rest,
        tracker,
        blobs: new _workspace_git_blobs_js__WEBPACK_IMPORTED_MODULE_7__/* .Blobs */ .B(secrets, repo.commonDir),
        warn: (text) => warnings.push(text),
    });
    await tracker.checkpoint.close({ keep: !isSettled });
    return secrets.maskAll({ ...(0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("rolled-back"), ...outcome, warnings });
}


/***/ })

};
;