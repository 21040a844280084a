"use strict";
exports.id = 44;
exports.ids = [44];
exports.modules = {

/***/ 29044:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishKilledRun: () => (/* binding */ finishKilledRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10662);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39294);
/* harmony import */ var _engine_result_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59206);
/* harmony import */ var _engine_rollback_recover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(203);
/* harmony import */ var _github_push_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32827);
/* harmony import */ var _workspace_credentials_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85371);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44016);
/* harmony import */ var _workspace_git_private_git_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60452);
/* harmony import */ var _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(49488);
/* harmony import */ var _checkout_checkout_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(60007);
/* harmony import */ var _publish_publisher_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(99817);
/* harmony import */ var _reply_outcome_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(50076);
/* harmony import */ var _reply_reply_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(68149);
/* harmony import */ var _runner_job_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(37278);
/* harmony import */ var _runner_log_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(78319);
/* harmony import */ var _runner_masks_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(31996);
/* harmony import */ var _runner_outputs_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(25271);
/* harmony import */ var _sandbox_account_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(23449);
/* harmony import */ var _sandbox_environment_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(11297);
/* harmony import */ var _sandbox_withheld_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(54175);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(67207);
// Finishes a run whose main step was killed.
























const KILLED = {
    code: "cancelled",
    message: "The main step was killed: the job was cancelled, or it ran out of time or memory.",
};
/** Whether a push that the main step had begun has arrived. If nobody can tell, the error that says so. */
async function arrivalOf(session, gitFor) {
    const { push } = session.journal.entries;
    if (!push || push.hasArrived)
        return !!push;
    await (0,_github_push_js__WEBPACK_IMPORTED_MODULE_7__/* .awaitPush */ .bD)(push);
    const reach = async () => session.destination((0,_publish_publisher_js__WEBPACK_IMPORTED_MODULE_13__/* .awayFromWorkspace */ .W)(await gitFor(push.to), session), push.repo);
    return reach()
        .then((destination) => (0,_github_push_js__WEBPACK_IMPORTED_MODULE_7__/* .askAfterLoss */ .ne)(destination, push, ""))
        .then(({ isThere }) => isThere, () => (0,_core_result_js__WEBPACK_IMPORTED_MODULE_4__/* .reportError */ .N7)((0,_github_push_js__WEBPACK_IMPORTED_MODULE_7__/* .mayHaveArrived */ .BW)(push, "")));
}
/** `result` tells of the workspace. */
function outcomeAfter({ journal }, result, arrival) {
    const { push } = journal.entries;
    if (push && arrival === true) {
        return {
            result: { ...result, status: "applied" },
            pushed: push.to,
            target: { branch: push.branch },
            headline: "Applied, but the job was stopped before it could finish. Re-run it for the rest",
        };
    }
    if (typeof arrival === "object")
        return { result: { ...result, status: "rollback-incomplete", error: arrival } };
    return { result: result.error ? result : { ...result, error: KILLED } };
}
async function putBack(session) {
    const { job, settings, journal, masks } = session;
    const { workspace, resultDir } = journal.entries;
    const variables = (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_21__/* .sortVariables */ .kq)(job.env, settings);
    const { env } = variables;
    await (0,_sandbox_withheld_js__WEBPACK_IMPORTED_MODULE_22__/* .maskWithheld */ .un)(session, variables);
    if (!workspace) {
        const arrival = await arrivalOf(session, async (sha) => (await (0,_checkout_checkout_js__WEBPACK_IMPORTED_MODULE_12__/* .scratchCheckout */ .l4)(session, env, sha)).remote.git);
        return outcomeAfter(session, (0,_core_result_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyResult */ .$)(settings.phase === "publish" ? "rolled-back" : "refused"), arrival);
    }
    const { location, user, storeDir } = workspace;
    if (user)
        (0,_sandbox_account_js__WEBPACK_IMPORTED_MODULE_20__/* .removeAccount */ .At)(user);
    const repo = (0,_workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_11__/* .locateRepository */ .ZX)(location, (0,_checkout_checkout_js__WEBPACK_IMPORTED_MODULE_12__/* .ownEnv */ .q5)(env, location.root, user?.uid));
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storeDir, "run/git");
    // Without its run folder, the engine had finished: with the push, or with its rollback.
    const arrival = await arrivalOf(session, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)
        ? (0,_workspace_git_private_git_js__WEBPACK_IMPORTED_MODULE_10__/* .privateGit */ .Yh)(repo, folder)
        : repo.git.with({ GIT_DIR: "/dev/null", GIT_CONFIG_GLOBAL: "/dev/null" }));
    const patch = resultDir && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(resultDir, _engine_result_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .PATCH_FILE */ .mO);
    const files = resultDir && patch && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(patch) && !(0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .UO)(repo.root, resultDir)
        ? { folder: resultDir, patch }
        : undefined;
    const recovered = await (0,_engine_rollback_recover_js__WEBPACK_IMPORTED_MODULE_6__/* .recover */ .l)({
        repo,
        storeDir,
        secrets: masks.secrets,
        exclusive: true,
        hidesUncommitted: true,
        files,
        stands: arrival === true,
    });
    return outcomeAfter(session, recovered.error ? recovered : { ...recovered, status: "rolled-back" }, arrival);
}
async function finish(session) {
    const { journal, tolerate } = session;
    const { entries } = journal;
    const outcome = await putBack(session).finally(() => tolerate(() => (0,_workspace_credentials_js__WEBPACK_IMPORTED_MODULE_8__/* .restoreCredentials */ .JA)(journal.credentials)));
    const reply = entries.reply && _reply_reply_js__WEBPACK_IMPORTED_MODULE_15__/* .Reply */ .v.resume(session, entries.reply);
    reply?.note({ tip: outcome.pushed });
    await tolerate(() => reply?.end((0,_reply_outcome_js__WEBPACK_IMPORTED_MODULE_14__/* .markdownOf */ .RQ)(session, outcome)));
    return (await (0,_runner_outputs_js__WEBPACK_IMPORTED_MODULE_19__/* .endSession */ .ky)(session, outcome)).status !== "rollback-incomplete";
}
/** Returns whether all is well again. */
async function finishKilledRun(journal, signal) {
    const [job, log] = [(0,_runner_job_js__WEBPACK_IMPORTED_MODULE_16__/* .readJob */ .cd)(process.env), new _runner_log_js__WEBPACK_IMPORTED_MODULE_17__/* .Log */ .t()];
    const masks = new _runner_masks_js__WEBPACK_IMPORTED_MODULE_18__/* .Masks */ .O(log, job);
    for (const token of journal.entries.tokens)
        masks.add(token);
    try {
        return await finish((0,_session_js__WEBPACK_IMPORTED_MODULE_23__/* .openSession */ .f)({ job, settings: (0,_core_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .sb)("inputs", job.input), log, masks, journal, signal }));
    }
    catch (error) {
        log.annotate("error", masks.secrets.mask((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .toRunError */ .D7)(error).message));
        return false;
    }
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