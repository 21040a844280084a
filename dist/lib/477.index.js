export const id = 477;
export const ids = [477];
export const modules = {

/***/ 2477:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/verify/detect.ts
var detect = __webpack_require__(346);
// EXTERNAL MODULE: ./src/verify/tree.ts
var verify_tree = __webpack_require__(1885);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/git/repository.ts
var repository = __webpack_require__(9488);
;// CONCATENATED MODULE: ./src/cli/workflow.ts
/** Until it is given, since only the user knows under which account they have the action. */
const UNKNOWN_ACTION = "OWNER/agent-run@v1";
/** The workflow of the README, and of `agent-run init`. */
function workflow({ image, setup }, action) {
    return `name: agent-run
on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      plan-file:
        description: The plan's path in the repository
        required: true
permissions: {}
jobs:
  plan:
    if: github.event_name != 'issue_comment' || contains(github.event.comment.body, '/agent-run')
    runs-on: ubuntu-latest
    timeout-minutes: 70 # Above agent-run's own 60, so that it can roll back and reply.
    permissions:
      contents: write
      issues: write
      pull-requests: write
    container:
      image: ${image}
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:${setup ? `\n      - run: ${setup}` : ""}
      - uses: ${action}
        with:
          plan-file: \${{ inputs.plan-file }}
          result-dir: /tmp/agent-run-result
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: agent-run-result-\${{ github.run_attempt }}
          path: /tmp/agent-run-result
`;
}

;// CONCATENATED MODULE: ./src/cli/init.ts








const WORKFLOW = ".github/workflows/agent-run.yml";
/** It has git and a compiler. */
const ANY_PROJECT = { image: "buildpack-deps:bookworm" };
/** Returns what to tell the user. */
async function init({ cwd, uses = UNKNOWN_ACTION }) {
    if (!/^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(uses)) {
        throw new errors/* RunError */.e4("invalid-input", `--uses cannot be "${uses}". It must be like owner/agent-run@v1.`);
    }
    const { root, git } = await (0,repository/* openRepository */.h_)(cwd, process.env);
    const file = (0,external_node_path_.join)(root, WORKFLOW);
    if ((0,disk/* lstatOrNone */.u3)(file))
        return `${WORKFLOW} is there already, and was left as it is.\n`;
    const tree = (0,verify_tree/* treeAt */.S)(root);
    const [atRoot] = await (0,detect/* detectProjects */.E)(["file"], tree);
    const project = atRoot ?? (await (0,detect/* detectProjects */.E)(await git.list(["ls-files", "-z"]), tree))[0];
    const toolchain = project?.type.toolchain(project, tree) ?? ANY_PROJECT;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, workflow(toolchain, uses), { flag: "wx" });
    const steps = [
        ...(uses === UNKNOWN_ACTION ? ["In it, replace OWNER with the account that hosts agent-run."] : []),
        "Commit it to the default branch.",
        'For plans on issues, turn on "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, ' +
            "General).",
        "Comment /agent-run, and a plan, on a pull request or an issue.",
    ];
    const fit = project ? `for a ${project.type.name} project` : "since no project was recognised";
    const list = steps.map((step, at) => `  ${at + 1}. ${step}\n`).join("");
    return `Wrote ${WORKFLOW}, with the image ${toolchain.image}, ${fit}. Next:\n${list}`;
}


/***/ }),

/***/ 346:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ detectProjects)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8696);
/* harmony import */ var _projects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1648);



/** The nearest projects above each file. No other folder is looked at, so the repository's size does not matter. */
async function detectProjects(files, tree) {
    const detected = new Map();
    const seen = new Set();
    for (const file of files) {
        for (const folder of (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .upwards */ .Hy)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file))) {
            if (seen.has(folder))
                break;
            seen.add(folder);
            const here = [];
            for (const type of _projects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PROJECT_TYPES */ .Av) {
                here.push(...(await type.find(folder, tree)).map((project) => ({ ...project, type })));
            }
            for (const project of here)
                detected.set([project.folder, project.type.name, project.file].join("\0"), project);
            if (here.length > 0)
                break;
        }
    }
    return [...detected.values()];
}


/***/ })

};
