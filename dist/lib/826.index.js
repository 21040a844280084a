export const id = 826;
export const ids = [826];
export const modules = {

/***/ 7826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  land: () => (/* binding */ land)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workspace/objects.ts
var objects = __webpack_require__(8017);
;// CONCATENATED MODULE: ./src/workspace/merge.ts




const isRegular = (version) => !!version?.startsWith("100");
async function mergeText({ git, folder }, sides) {
    const files = [];
    for (const [at, version] of sides.entries()) {
        files.push((0,external_node_path_.join)(folder, `merge-${at}`));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, `merge-${at}`), await git.bytes(["cat-file", "blob", (0,objects/* oidOf */._f)(version)]));
    }
    const { ok, stdout } = await git.attempt(["merge-file", "--stdout", ...files]);
    return ok ? git.text(["hash-object", "-w", "--no-filters", "--stdin"], { input: stdout }) : undefined;
}
/** Makes the plan's change to another version of the file: one that lacks some of the earlier work. */
async function carryOver(place, { path, before, after }, onto) {
    if (onto === before || onto === after)
        return after;
    if (isRegular(before) && isRegular(after) && isRegular(onto)) {
        const mode = (0,objects/* modeOf */.VV)((0,objects/* modeOf */.VV)(before) === (0,objects/* modeOf */.VV)(after) ? onto : after);
        if ((0,objects/* oidOf */._f)(before) === (0,objects/* oidOf */._f)(after))
            return `${mode} ${(0,objects/* oidOf */._f)(onto)}`;
        const oid = (0,objects/* oidOf */._f)(before) === (0,objects/* oidOf */._f)(onto) ? (0,objects/* oidOf */._f)(after) : await mergeText(place, [onto, before, after]);
        if (oid)
            return `${mode} ${oid}`;
    }
    throw new errors/* RunError */.e4("uncommitted-changes", `The plan's change to ${path} cannot be parted from the uncommitted work that was there before. ` +
        "Commit or stash that work first.");
}

// EXTERNAL MODULE: ./src/workspace/scratch-index.ts
var scratch_index = __webpack_require__(2022);
// EXTERNAL MODULE: ./src/workspace/visibility.ts
var visibility = __webpack_require__(1849);
;// CONCATENATED MODULE: ./src/workspace/commit.ts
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
    return !work.before || (await carryOver(checkpoint, work, inHead).catch(() => "")) === inHead;
}
async function draftCommits(checkpoint, milestones, { head, earlier, touched, author, committer }) {
    const git = withIdentity(checkpoint.git, author, committer);
    const isMoved = head !== checkpoint.state.head;
    const [inHead, index] = await Promise.all([
        isMoved ? (0,objects/* listTree */.nT)(git, head) : earlier.committed,
        (0,visibility/* listIndex */.VH)((0,visibility/* onRealIndex */.oh)(checkpoint)),
    ]);
    // The plan may have committed a file and then changed it back. The work tree is what was tested, so that counts.
    const changedBack = new Map();
    for (const path of isMoved ? new Set([...inHead.keys(), ...earlier.committed.keys()]) : []) {
        const [was, is] = [earlier.committed.get(path), inHead.get(path)];
        const isOnlyInGit = index.skipped.has(path) || (is && !(0,objects/* isBlob */.qf)(is)) || (was && is && (0,objects/* oidOf */._f)(was) === (0,objects/* oidOf */._f)(is));
        const isUntracked = !is && !touched.has(path); // By `git rm --cached`.
        if (was !== is && !isUntracked && !isOnlyInGit && !earlier.has(path))
            changedBack.set(path, was);
    }
    let tip = head;
    let applied = new Map();
    const versionIn = (versions, path) => (versions.has(path) ? versions : inHead).get(path);
    for (const { files, message } of milestones) {
        const wanted = new Map(changedBack);
        for (const change of files) {
            const { path, before, after } = change;
            const isWhole = await holdsEarlierWork(checkpoint, { path, before: earlier.committed.get(path), after: before }, inHead.get(path));
            wanted.set(path, isWhole ? after : await carryOver(checkpoint, change, inHead.get(path)));
        }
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
        if (earlier.has(change.path))
            staged.set(change.path, await carryOver(checkpoint, change, index.versions.get(change.path)));
    }
    return { tip, staged };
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
async function adopt(checkpoint, head, { tip, staged }) {
    const { repo, hashSize } = checkpoint;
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
    await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    await repo.git.bytes(["update-ref", "-m", "agent-run: commit", "HEAD", tip, head ?? ""]);
}

// EXTERNAL MODULE: ./src/workspace/earlier-work.ts
var earlier_work = __webpack_require__(7123);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(3065);
;// CONCATENATED MODULE: ./src/engine/land.ts
// The last phase: commit, and publish.






const SKIPS_CI = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true/im;
const untitled = (paths) => (0,core_text/* shorten */.ml)(`agent-run: update ${(0,core_text/* some */.zN)(paths, 3)}`.replace(/\s/g, " "), 120);
function milestonesOf({ plan, options, result }, stages, last) {
    const { commitMessage, commitMode } = options.settings;
    const whole = (paths) => commitMessage || `${plan.title ?? untitled(paths)}\n\n${plan.description ?? ""}`;
    if (commitMode === "single")
        return [{ files: last.files, message: whole }];
    // A commit of the plan's own cannot be preceded afterwards, so the steps before it get none.
    const steps = stages
        .filter(({ head }) => head === last.head)
        .map(({ files, step }) => ({ files, message: (paths) => step.title?.trim() || untitled(paths) }));
    return [
        ...steps,
        { files: last.files, message: result.repairs ? () => "agent-run: mend the failed verification" : whole },
    ];
}
async function refuseRewrite({ checkpoint: { git, state } }, head) {
    if (head === state.head ||
        (head && state.head && (await git.attempt(["merge-base", "--is-ancestor", state.head, head])).ok))
        return;
    throw new errors/* RunError */.e4("push-rejected", "The plan has amended, reset or left the published commit that the run began on, and a push never drops a " +
        "commit. Make new commits on top of it instead.");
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
    const draft = await draftCommits(checkpoint, milestonesOf(run, stages, last), {
        head,
        earlier,
        touched: new Set(last.differences.map(({ path }) => path)),
        committer,
        author: settings.author ?? committer,
    });
    if (!draft.tip || draft.tip === state.head)
        return [];
    let { tip } = draft;
    // After a fast-forward the last commit is somebody else's, and the trailer needs one of ours.
    if (job && tip === head && own.length === 0) {
        const message = `${run.plan.title ?? "agent-run: fast-forward"}\n`;
        tip = await withIdentity(git, committer, committer).text(["commit-tree", "--no-gpg-sign", "-p", tip, `${tip}^{tree}`], { input: message });
    }
    if (job)
        tip = await addTrailer(git, tip, job.publisher.trailer);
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
    if (SKIPS_CI.test(commits.at(-1)?.message ?? ""))
        run.warn("The commit's message tells GitHub to skip the repository's CI.");
    signal.throwIfAborted(); // The last moment at which that can be obeyed.
    run.emit({ type: "activity", title: "Push" });
    return job.publisher.publish({ git, commits, paths: [...new Set(paths)] });
}


/***/ })

};
