export const id = 718;
export const ids = [718];
export const modules = {

/***/ 7718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7264);
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6380);
/* harmony import */ var _core_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8571);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4296);
/* harmony import */ var _core_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3457);
/* harmony import */ var _core_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9978);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9294);
/* harmony import */ var _engine_recover_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34);
/* harmony import */ var _engine_result_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9206);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(6645);
/* harmony import */ var _github_push_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2827);
/* harmony import */ var _workspace_credentials_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5371);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4016);
/* harmony import */ var _workspace_private_git_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4807);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4969);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5461);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(5537);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(8592);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(8662);
/* harmony import */ var _masks_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(1839);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(5458);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(8948);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(7325);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(9462);
// The post step. It has work only if the main step did not come to its end: in a job container, the signals of a
// cancelled job never reach that step, and it may still be running.


























/** The runner gives a cancelled job five minutes in all. */
const PATIENCE_MS = 120_000;
async function stop(main) {
    const elapsed = (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .stopwatch */ .sX)();
    (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .signalProcess */ .a7)(main, "SIGTERM");
    while ((0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlive */ ._n)(main) && elapsed() < PATIENCE_MS + 5000) {
        if (elapsed() > PATIENCE_MS)
            (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .signalProcess */ .a7)(main, "SIGKILL");
        await (0,_core_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .pause */ .v7)(50);
    }
}
/** The commit of a push that the main step had begun, if it has arrived. */
async function arrivedPush(session, repo, storeHome) {
    const { push } = session.journal.entries;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storeHome, "run/git");
    if (!push)
        return undefined;
    // Without its store, the engine had finished: with the push, or with its rollback.
    const git = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,_workspace_private_git_js__WEBPACK_IMPORTED_MODULE_14__/* .privateGit */ .Yh)(repo, folder) : repo.git.with({ GIT_DIR: "/dev/null" });
    const answer = await session.tolerate(session.remote(git).then((remote) => (0,_github_push_js__WEBPACK_IMPORTED_MODULE_11__/* .askAfterLoss */ .ne)(remote, push, "")));
    return answer?.isThere ? push.to : undefined;
}
async function putBack(session) {
    const { job, settings, journal, masks } = session;
    const { workspace, resultDir, push } = journal.entries;
    const killed = {
        code: "cancelled",
        message: "The main step was killed: the job was cancelled, or it ran out of time or memory.",
    };
    if (!workspace)
        return { result: { ...(0,_core_result_js__WEBPACK_IMPORTED_MODULE_8__/* .emptyResult */ .$)("refused"), error: killed } };
    const repo = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_15__/* .locateRepository */ .ZX)(workspace.location, (0,_sandbox_js__WEBPACK_IMPORTED_MODULE_23__/* .scrub */ ._I)(job.env, settings).env);
    const pushed = await arrivedPush(session, repo, workspace.storeHome);
    const patch = resultDir && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(resultDir, _engine_result_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .PATCH_FILE */ .mO);
    const files = resultDir && patch && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(patch) && !(0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_13__/* .isWithin */ .UO)(repo.root, resultDir)
        ? { folder: resultDir, patch }
        : undefined;
    const recovered = await (0,_engine_recover_js__WEBPACK_IMPORTED_MODULE_9__/* .recover */ .l)({
        repo,
        storeHome: workspace.storeHome,
        secrets: masks.secrets,
        isShared: false,
        files,
        stands: !!pushed,
    });
    if (push && pushed) {
        const target = { branch: push.branch, tip: push.from, start: push.from ?? pushed };
        return {
            result: { ...recovered, status: "applied" },
            pushed,
            target,
            headline: "Applied, but the job was stopped before it could finish. Re-run it for the rest",
        };
    }
    const result = recovered.error ? recovered : { ...recovered, status: "rolled-back", error: killed };
    return { result };
}
async function finish(session) {
    const { job, log, journal } = session;
    const { reply, resultDir } = journal.entries;
    const outcome = await putBack(session).finally(() => (0,_workspace_credentials_js__WEBPACK_IMPORTED_MODULE_12__/* .restoreCredentials */ .JA)(journal.credentials));
    if (reply) {
        const body = `${(0,_outcome_js__WEBPACK_IMPORTED_MODULE_21__/* .markdownOf */ .RQ)(session, outcome)}\n${(0,_marker_js__WEBPACK_IMPORTED_MODULE_19__/* .writeMarker */ .en)({ ...reply.marker, tip: outcome.pushed })}`;
        await session.tolerate((0,_github_comments_js__WEBPACK_IMPORTED_MODULE_25__/* .updateComment */ .vv)(session.api(reply.thread.repo), reply.thread.repo, reply.id, body));
    }
    await session.revokeTokens();
    (0,_outputs_js__WEBPACK_IMPORTED_MODULE_22__/* .report */ .z)({
        job,
        log,
        resultDir,
        outcome: { ...outcome, result: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_21__/* .finalResult */ .er)(session, outcome) },
        summary: (0,_outcome_js__WEBPACK_IMPORTED_MODULE_21__/* .markdownOf */ .RQ)(session, outcome),
    });
    journal.close();
    return outcome.result.status !== "rollback-incomplete";
}
async function post() {
    const main = _journal_js__WEBPACK_IMPORTED_MODULE_17__/* .Journal */ .C.open((0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)(_journal_js__WEBPACK_IMPORTED_MODULE_17__/* .STATE_NAME */ .s))?.entries.main;
    if (!main)
        return;
    (0,_core_process_js__WEBPACK_IMPORTED_MODULE_7__/* .steadyOutput */ .Qy)();
    const signal = (0,_core_process_js__WEBPACK_IMPORTED_MODULE_7__/* .cancelOnSignals */ .dJ)();
    await stop(main);
    const journal = _journal_js__WEBPACK_IMPORTED_MODULE_17__/* .Journal */ .C.open((0,_actions_core__WEBPACK_IMPORTED_MODULE_2__/* .getState */ .Gu)(_journal_js__WEBPACK_IMPORTED_MODULE_17__/* .STATE_NAME */ .s));
    if (!journal)
        return;
    const [job, log] = [(0,_job_js__WEBPACK_IMPORTED_MODULE_16__/* .readJob */ .c)(process.env), new _log_js__WEBPACK_IMPORTED_MODULE_18__/* .Log */ .t()];
    const masks = new _masks_js__WEBPACK_IMPORTED_MODULE_20__/* .Masks */ .O(log, job);
    for (const token of journal.entries.tokens)
        masks.add(token);
    const isWell = await finish(new _session_js__WEBPACK_IMPORTED_MODULE_24__/* .Session */ .N({ job, settings: (0,_core_options_js__WEBPACK_IMPORTED_MODULE_6__/* .readSettings */ .sb)("inputs", job.input), log, masks, journal, signal })).catch((error) => {
        log.annotate("error", masks.secrets.mask((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .toRunError */ .D7)(error).message));
        return false;
    });
    (0,_core_process_js__WEBPACK_IMPORTED_MODULE_7__/* .exitOnceFlushed */ .lj)(isWell ? 0 : 1);
}


/***/ }),

/***/ 34:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6380);
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9294);
/* harmony import */ var _workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1868);
/* harmony import */ var _workspace_checkpoint_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8433);
/* harmony import */ var _rollback_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7092);





/** Puts back what a run that was killed has left. The status is `no-changes` if there is nothing to put back. */
async function recover({ repo, storeHome, secrets, stands, ...rest }) {
    const store = _workspace_checkpoint_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Store */ .i.takeOver(storeHome);
    if (!store) {
        _workspace_checkpoint_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Store */ .i.sweep(storeHome);
        return (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("no-changes");
    }
    await (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_0__/* .endProcesses */ .Hk)({ groups: store.groups, marker: store.record.id, uid: store.record.uid });
    if (!store.needsRecovery || stands) {
        await (0,_workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .clearAway */ .MB)(repo, store);
        return (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("no-changes");
    }
    const checkpoint = _workspace_checkpoint_checkpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .Checkpoint */ .F9.open(repo, store);
    const result = (0,_core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyResult */ .$)("rolled-back");
    const warn = (warning) => void result.warnings.push(warning);
    const isSettled = await (0,_rollback_js__WEBPACK_IMPORTED_MODULE_4__/* .rollBack */ .F)({ ...rest, checkpoint, result, named: new Set(), options: { secrets }, warn });
    await checkpoint.close({ keep: !isSettled });
    return secrets.maskAll(result);
}


/***/ })

};
