export const id = 932;
export const ids = [932];
export const modules = {

/***/ 1932:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  land: () => (/* binding */ land)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workspace/git/git.ts
var git_git = __webpack_require__(430);
// EXTERNAL MODULE: ./src/workspace/git/merge.ts
var merge = __webpack_require__(106);
// EXTERNAL MODULE: ./src/workspace/git/objects.ts
var objects = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/workspace/git/scratch-index.ts
var scratch_index = __webpack_require__(6377);
// EXTERNAL MODULE: ./src/workspace/change/visibility.ts
var visibility = __webpack_require__(2016);
;// CONCATENATED MODULE: ./src/workspace/change/commit.ts
// Commits the plan's change, and leaves earlier work staged or unstaged as it was.








const IN_PROGRESS = {
    MERGE_HEAD: "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
};
function refuseUnfinished({ repo }) {
    for (const [name, what] of Object.entries(IN_PROGRESS)) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(repo.gitDir, name)))
            continue;
        throw new errors/* RunError */.e4("uncommitted-changes", `A ${what} is in progress, and a commit would become a part of it. Finish or abort the ${what} first.`);
    }
}
function withIdentity(git, author, committer) {
    return git.with({
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: committer.name,
        GIT_COMMITTER_EMAIL: committer.email,
    });
}
/** Whether HEAD's version has all the earlier work on a file: there was none, or the plan has committed it itself. */
async function holdsEarlierWork(checkpoint, work, inHead) {
    if (work.before === work.after)
        return true;
    if (inHead === work.before)
        return false;
    return !work.before || (await (0,merge/* carryOver */.Y)(checkpoint, work, inHead).catch(() => "")) === inHead;
}
/** The plan may have committed a file and then changed it back. The work tree is what was tested, so that counts. */
function changedBack(inHead, index, { earlier, touched }) {
    const versions = new Map();
    for (const path of new Set([...inHead.keys(), ...earlier.committed.keys()])) {
        const [was, is] = [earlier.committed.get(path), inHead.get(path)];
        const isOnlyInGit = index.skipped.has(path) || (is && !(0,objects/* isBlob */.qf)(is)) || (was && is && (0,objects/* oidOf */._f)(was) === (0,objects/* oidOf */._f)(is));
        const isUntracked = !is && !touched.has(path); // By `git rm --cached`.
        if (was !== is && !isUntracked && !isOnlyInGit && !earlier.has(path))
            versions.set(path, was);
    }
    return versions;
}
/** What each file is to be on top of HEAD: with the plan's change, and without the earlier work that HEAD lacks. */
async function withoutEarlierWork(checkpoint, changes, inHead, { committed }) {
    const versions = new Map();
    for (const change of changes) {
        const { path, before, after } = change;
        const work = { path, before: committed.get(path), after: before };
        const isWhole = await holdsEarlierWork(checkpoint, work, inHead.get(path));
        versions.set(path, isWhole ? after : await (0,merge/* carryOver */.Y)(checkpoint, change, inHead.get(path)));
    }
    return versions;
}
async function draftCommits(checkpoint, milestones, committing) {
    const { head, earlier, author, committer } = committing;
    const git = withIdentity(checkpoint.git, author, committer);
    const isMoved = head !== checkpoint.state.head;
    const [inHead, index] = await Promise.all([
        isMoved ? (0,objects/* listTree */.nT)(git, head) : earlier.committed,
        (0,visibility/* listIndex */.VH)((0,visibility/* onRealIndex */.oh)(checkpoint)),
    ]);
    const reverted = isMoved ? changedBack(inHead, index, committing) : [];
    const versionIn = (versions, path) => (versions.has(path) ? versions : inHead).get(path);
    let tip = head;
    let applied = new Map();
    for (const { files, message } of milestones) {
        const wanted = new Map([...reverted, ...(await withoutEarlierWork(checkpoint, files, inHead, earlier))]);
        const paths = [...new Set([...wanted.keys(), ...applied.keys()])].filter((path) => versionIn(wanted, path) !== versionIn(applied, path));
        if (paths.length === 0)
            continue;
        refuseUnfinished(checkpoint);
        const tree = await (0,scratch_index/* writeTree */.WM)(checkpoint, wanted, head);
        const parent = tip ? ["-p", tip] : [];
        tip = await git.text(["commit-tree", "--no-gpg-sign", ...parent, tree], { input: `${message(paths).trim()}\n` });
        applied = wanted;
    }
    const staged = new Map([...applied].filter(([path]) => !earlier.has(path)));
    for (const change of tip === head ? [] : (milestones.at(-1)?.files ?? [])) {
        if (earlier.has(change.path)) {
            staged.set(change.path, await (0,merge/* carryOver */.Y)(checkpoint, change, index.versions.get(change.path)));
        }
    }
    return { tip, staged, index };
}
/** The same commit with a trailer in its message. A signature would no longer hold, so it goes. */
async function addTrailer(git, commit, trailer) {
    const text = await git.text(["cat-file", "commit", commit]);
    const end = `${text}\n`.indexOf("\n\n");
    const header = text.slice(0, end).replace(/\ngpgsig.*(\n .*)*/g, "");
    const message = text.slice(end + 2).trimEnd();
    const endsInTrailers = /\n\n([\w-]+: .*\n)+$/.test(`${message}\n`);
    const input = `${header}\n\n${message}${endsInTrailers ? "\n" : "\n\n"}${trailer}\n`;
    return git.text(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
}
/** Moves HEAD, with its branch, and the index to a draft. */
async function adopt(checkpoint, head, { tip, staged, index }) {
    const { repo, hashSize, manifest } = checkpoint;
    if (!tip || tip === head)
        return;
    const branch = (await repo.git.lookUp(["symbolic-ref", "--quiet", "HEAD"])) ?? "HEAD";
    const written = [
        ...["HEAD", "index", "logs/HEAD"].map((name) => (0,external_node_path_.join)(repo.gitDir, name)),
        ...(branch === "HEAD" ? [] : [branch, `logs/${branch}`]).map((name) => (0,external_node_path_.join)(repo.commonDir, name)),
    ];
    // A lock that is there already is somebody else's.
    checkpoint.cover([...written, ...written.map((file) => `${file}.lock`).filter((file) => !(0,external_node_fs_.existsSync)(file))]);
    const git = (0,visibility/* onRealIndex */.oh)(checkpoint);
    await (0,scratch_index/* setEntries */.vT)({ git, hashSize }, staged);
    // A new entry has lost the flag that hid earlier work on its file.
    const wasThere = [...staged].flatMap(([path, version]) => (version && manifest.get(path)?.mode ? path : []));
    for (const [flag, paths] of [
        ["--skip-worktree", index.skipped],
        ["--assume-unchanged", index.assumed],
    ]) {
        const flagged = wasThere.filter((path) => paths.has(path));
        if (flagged.length > 0)
            await git.bytes(["update-index", flag, "-z", "--stdin"], { input: (0,git_git/* terminated */.CE)(flagged) });
    }
    await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    await repo.git.bytes(["update-ref", "-m", "agent-run: commit", "HEAD", tip, head ?? ""]);
}

// EXTERNAL MODULE: ./src/workspace/change/earlier-work.ts
var earlier_work = __webpack_require__(6778);
// EXTERNAL MODULE: ./src/engine/landing/audit.ts
var audit = __webpack_require__(6029);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/workspace/checkpoint/compare.ts
var compare = __webpack_require__(7423);
// EXTERNAL MODULE: ./src/workspace/checkpoint/moved.ts
var moved = __webpack_require__(4583);
;// CONCATENATED MODULE: ./src/engine/landing/milestones.ts
// What each commit of ours is to hold, and its message.





const untitled = (paths) => (0,core_text/* shorten */.ml)(`agent-run: update ${(0,core_text/* some */.zN)(paths, 3)}`.replace(/\s/g, " "), 120);
/** Files that were there but never committed, and that the plan has moved: the old path of each, by its new one. */
function movedWork({ differences }, earlier) {
    return new Map([...(0,moved/* movesAmong */.X)(differences)].filter(([, from]) => earlier.has(from) && !earlier.committed.has(from)));
}
/** A plan that moves a folder cannot have meant somebody's notes or keys in it. One that moves the file itself has. */
function refuseStowaways({ named }, last, earlier) {
    const gone = new Set(last.differences.flatMap(({ path, was, now }) => ((0,compare/* isFolder */.l)(was) && !now ? path : [])));
    const moved = movedWork(last, earlier);
    const stowaways = last.files
        .flatMap(({ path }) => moved.get(path) ?? [])
        .filter((from) => gone.has(external_node_path_.posix.dirname(from)) && !named.has(from));
    if (stowaways.length === 0)
        return;
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan moves a folder with ${(0,core_text/* some */.zN)(stowaways)} in it, which was never committed and now would be. Commit ` +
        "that first, or take it out of the folder.");
}
/** A stage's change, less what the end of the run shows to be no part of it: ignored files, and earlier work. */
function withHindsight(stage, last, earlier) {
    const final = new Set(last.files.map(({ path }) => path));
    const present = new Set(last.differences.flatMap(({ path, now }) => (now && !(0,compare/* isFolder */.l)(now) ? path : [])));
    const moved = movedWork(stage, earlier);
    return stage.files.filter(({ path, before }) => before || final.has(path) || !(present.has(path) || moved.has(path)));
}
function milestonesOf(run, stages, last, earlier) {
    const { plan, options, result } = run;
    const { commitMessage, commitMode } = options.settings;
    refuseStowaways(run, last, earlier);
    const whole = (paths) => commitMessage || `${plan.title ?? untitled(paths)}\n\n${plan.description ?? ""}`;
    if (commitMode === "single")
        return [{ files: last.files, message: whole }];
    const ofStage = (stage) => ({
        files: withHindsight(stage, last, earlier),
        message: (paths) => stage.step.title?.trim() || commitMessage || untitled(paths),
    });
    // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
    return [
        ...stages.filter(({ head }) => head === last.head).map(ofStage),
        { files: last.files, message: result.repairs ? () => "agent-run: mend the failed verification" : whole },
    ];
}

;// CONCATENATED MODULE: ./src/engine/landing/land.ts
// The last phase: commit, and publish.






const SKIPS_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true/im;
async function refuseRewrite({ checkpoint: { git, state } }, head) {
    if (head === state.head)
        return;
    if (head && state.head && (await git.attempt(["merge-base", "--is-ancestor", state.head, head])).ok)
        return;
    throw new errors/* RunError */.e4("push-rejected", "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
        "commit. Make new commits on top of it instead.");
}
/** After a fast-forward the last commit is somebody else's. The trailer needs one of ours, which changes nothing. */
function capped({ checkpoint, plan, surroundings: { committer } }, tip) {
    const git = withIdentity(checkpoint.git, committer, committer);
    const input = `${plan.title ?? "agent-run: fast-forward"}\n`;
    return git.text(["commit-tree", "--no-gpg-sign", "-p", tip, `${tip}^{tree}`], { input });
}
/** Returns the commits that stand. In a dry run all is checked, and none does. */
async function land(run, stages, last) {
    const { checkpoint, options, surroundings, signal } = run;
    const { job, settings } = options;
    const { git, state } = checkpoint;
    const { head } = last;
    if (job)
        await refuseRewrite(run, head);
    const known = [state.head, ...(job?.publisher.published ?? [])];
    const own = head && head !== state.head ? await (0,objects/* commitsBetween */.$q)(git, known, head) : [];
    if ((!job && !options.commits) || (last.files.length === 0 && head === state.head)) {
        await (0,audit/* auditCommits */.m)(run, own);
        return settings.dryRun ? [] : own;
    }
    const earlier = await (0,earlier_work/* earlierWork */.g)(checkpoint);
    const ownPaths = await (0,audit/* auditCommits */.m)(run, own, job && earlier);
    const { committer } = surroundings;
    const draft = await draftCommits(checkpoint, milestonesOf(run, stages, last, earlier), {
        head,
        earlier,
        touched: new Set(last.differences.map(({ path }) => path)),
        committer,
        author: settings.author ?? committer,
    });
    if (!draft.tip || draft.tip === state.head)
        return [];
    const isOurs = draft.tip !== head || own.length > 0;
    const tip = job
        ? await addTrailer(git, isOurs ? draft.tip : await capped(run, draft.tip), job.publisher.trailer)
        : draft.tip;
    const commits = await (0,objects/* commitsBetween */.$q)(git, known, tip);
    const paths = [
        ...last.files.map(({ path }) => path),
        ...ownPaths,
        ...(await (0,audit/* auditCommits */.m)(run, commits.slice(own.length))),
    ];
    if (settings.dryRun)
        return [];
    await adopt(checkpoint, head, { ...draft, tip });
    if (!job)
        return commits;
    if (SKIPS_CI.test(commits.at(-1)?.message ?? "")) {
        run.warn("The commit's message tells GitHub to skip the repository's CI.");
    }
    signal.throwIfAborted(); // The last moment at which that can be obeyed.
    run.emit({ type: "activity", title: "Push" });
    return job.publisher.publish({ git, commits, paths: [...new Set(paths)] });
}


/***/ }),

/***/ 106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeOnto),
/* harmony export */   Y: () => (/* binding */ carryOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2294);




async function mergeText({ git, folder }, sides) {
    const files = [];
    for (const [at, version] of sides.entries()) {
        files.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `merge-${at}`));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `merge-${at}`), await git.bytes(["cat-file", "blob", (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(version)]));
    }
    const { ok, stdout } = await git.attempt(["merge-file", "--stdout", ...files]);
    return ok ? git.text(["hash-object", "-w", "--no-filters", "--stdin"], { input: stdout }) : undefined;
}
/** Makes a change to another version of its file. Undefined if the two conflict. */
async function mergeOnto(place, { before, after }, onto) {
    if (onto === before || onto === after)
        return { version: after };
    if (!(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(before) || !(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(after) || !(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegular */ .$W)(onto))
        return undefined;
    const mode = (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)((0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(after) ? onto : after);
    if ((0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after))
        return { version: `${mode} ${(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto)}` };
    const oid = (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(before) === (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(onto) ? (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(after) : await mergeText(place, [onto, before, after]);
    return oid ? { version: `${mode} ${oid}` } : undefined;
}
/** Makes the plan's change to a version of the file that lacks some of the earlier work. */
async function carryOver(place, change, onto) {
    const merged = await mergeOnto(place, change, onto);
    if (merged)
        return merged.version;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e4("uncommitted-changes", `The plan's change to ${change.path} cannot be parted from the uncommitted work that was there before. ` +
        "Commit or stash that work first.");
}


/***/ })

};
