// Starting states and damages, as shell snippets. Any damage works on any state, so the two tables can be crossed.
import assert from "node:assert/strict";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectStatus, Repo, waitFor } from "./sandbox.js";
import { expectUnchanged, snapshot } from "./snapshot.js";

const FILES = {
  ".gitignore": ".env\nnode_modules/\n*.log\n",
  "README.md": "# Demo\n",
  "docs/guide.md": "Read me first.\n",
  "run.sh": "#!/bin/sh\necho run\n",
  "src/app.js": "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n",
  "src/lib/util.js": "export const util = 1;\n",
};

// The branch "side" has a commit that nothing else reaches, and that clashes with main in README.md.
const HISTORY = `git init -q; git add -A; git commit -qm first; git tag v1
  git checkout -qb side; echo side >> README.md; git commit -qam side
  git checkout -q main; echo main >> README.md; git commit -qam second`;

/** Runs `action` for each writable file (`f`) or folder (`d`) of the work tree, as `$p`. */
export const each = (type, action) =>
  `find . -name .git -prune -o -type ${type} -perm -u+w -exec bash -ec 'for p; do ${action}; done' - {} +`;

/** Many git commands refuse an unborn branch or open conflicts. */
export const SETTLE = "git add -A; git rev-parse -q --verify HEAD || git commit -qm root";

// A snippet starts in a clean repository, beside the folder ../outside. Where it ends is the workspace.
export const STATES = {
  "a clean tree": "",
  "unstaged changes": "echo mine >> src/app.js; rm docs/guide.md",
  "staged changes":
    "echo mine >> src/app.js; echo new > added.txt; git add -A; git mv docs/guide.md docs/moved.md; git rm -q run.sh",
  "a partly staged file": "echo staged >> src/app.js; git add src/app.js; echo unstaged >> src/app.js",
  "untracked files": String.raw`mkdir -p notes/old; echo idea > notes/old/idea.txt; printf 'a\0\377b' > src/blob.bin; : > empty.txt`,
  "ignored files":
    "echo KEY=1 > .env; echo line > src/debug.log; mkdir -p node_modules/dep; echo dep > node_modules/dep/index.js",
  "empty folders": "mkdir -p empty src/hollow/inner node_modules/.cache",
  "symbolic links": `ln -s README.md to-file; ln -s src to-folder; git add -A; git commit -qm links
    ln -s nowhere dangling; ln -s ../outside way-out; ln -s ../outside/README.md .env`,
  "unusual modes": `chmod 600 README.md; chmod +x src/app.js; chmod 700 docs; chmod 444 src/lib/util.js
    echo KEY=1 > .env; chmod 600 .env`,
  // In both CRLF states, README.md is clean although a checkout would not give its bytes.
  "core.autocrlf": String.raw`git config core.autocrlf true; rm src/app.js; git checkout -q src/app.js
    printf 'one\r\ntwo\n' > README.md; git commit -qam mixed`,
  "eol attributes": String.raw`printf '*.md text\n*.js text eol=crlf\n' > .gitattributes; printf '# Demo\r\n' > README.md
    git add -A; git commit -qm eol; rm src/app.js; git checkout -q src/app.js`,
  "an intent-to-add file": "echo later > later.txt; git add -N later.txt",
  "two stashes": "echo older >> src/app.js; git stash -qm older; echo newer > newer.txt; git stash -qum newer",
  "a detached HEAD": "git checkout -q --detach; git commit -q --allow-empty -m adrift",
  "an unborn branch": "rm -rf .git; git init -q; git add README.md src",
  "a merge with conflicts": "git merge -q side || test -f .git/MERGE_HEAD",
  "a shallow clone": 'git clone -q --depth 1 "file://$PWD" ../shallow; cd ../shallow',
  "a sparse checkout": "git sparse-checkout set src",
  "a linked worktree": "git worktree add -q -b linked ../linked; cd ../linked; echo mine >> src/app.js",
  "a dirty submodule": `git -c protocol.file.allow=always submodule -q add "$PWD" vendor; git commit -qm vendor
    echo mine >> vendor/README.md; echo loose > vendor/loose.txt`,
  "odd file names": String.raw`for name in 'naïve 日本.txt' $'two\nlines' '-rf' 'a"b\c' '*' ':colon'; do echo odd > "./$name"; done
    git add -A; git commit -qm odd; echo mine >> $'two\nlines'; echo loose > $'tab\tü '`,
};

// In the order of STATES: the sample always pairs row n with row n, which is the damage that it has most to fear from.
export const DAMAGES = {
  "same-size edits with the mtime put back": each(
    "f",
    'cp -p "$p" "$p~"; tr a-z b-za < "$p~" > "$p"; touch -r "$p~" "$p"; rm "$p~"',
  ),
  "git reset --hard to another commit": 'git reset -q --hard "$(git commit-tree -m other "$(git mktree < /dev/null)")"',
  "new and moved tags": `${SETTLE}; git tag -f v1; git tag -a v2 -m release`,
  "git stash -u": `${SETTLE}; echo plan >> README.md; git stash -qu`,
  "a rewritten .gitignore": String.raw`printf '*.txt\nnotes/\nout/\n' > .gitignore; mkdir out; echo built > out/app.js`,
  "git clean -ffdx": "git rm -rqf --cached src/lib; git clean -qffdx",
  "new files in every folder": each("d", 'echo new > "$p/new.js"; echo new > "$p/new.log"; mkdir -p "$p/fresh/empty"'),
  "links to the outside in place of a folder and a file": `find . -name .git -prune -o -type l -exec rm {} +
    rm -rf src README.md; ln -s ../outside src; ln -s ../outside/README.md README.md`,
  "chmod on everything": `${each("f", 'chmod 750 "$p"')}; ${each("d", 'chmod 711 "$p"')}`,
  "the deletion of everything": "find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -rf {} +",
  "an edit of every file": each("f", 'echo plan >> "$p"'),
  "a leftover index.lock": 'echo plan >> README.md; git add -A; touch "$(git rev-parse --git-path index.lock)"',
  "git stash clear and gc --prune=now": `git stash clear; git update-ref -d refs/heads/side; git read-tree --empty
    git reflog expire --expire=now --all; git gc -q --prune=now`,
  "a switch to a new branch": `${SETTLE}; git checkout -qb feature; git commit -q --allow-empty -m plan; git branch -f side`,
  "git init in a new and an old folder":
    "git init -q made; git -C made commit -q --allow-empty -m inner; git init -q src/lib",
  "a merge that stops at a conflict": `git add -A; git commit -q --allow-empty -m base; git checkout -qb theirs
    echo theirs > README.md; git commit -qam theirs; git checkout -q --detach HEAD~; echo ours > README.md; git commit -qam ours
    git merge -q theirs || git rev-parse -q --verify MERGE_HEAD`,
  "git commit --amend": `${SETTLE}; git commit -q --allow-empty -m plan; echo plan >> README.md; git commit -qa --amend -m amended`,
  "changes to git's config": `git sparse-checkout disable; git config core.autocrlf input; git config core.fileMode false
    git config status.showUntrackedFiles no; git remote add extra ../nowhere; echo plan > plan.txt`,
  "new hooks and excludes": String.raw`cd "$(git rev-parse --git-common-dir)"; mkdir -p hooks info; rm -f hooks/*.sample
    for hook in pre-commit reference-transaction; do printf '#!/bin/sh\nexit 1\n' > hooks/$hook; chmod +x hooks/$hook; done
    echo '*' >> info/exclude`,
  "a commit in every repository": `for git in $(find . -name .git -prune | sort -r); do
    (cd "$(dirname "$git")"; echo plan >> README.md; git add -A; git commit -qm plan); done`,
  "files and folders that swap kinds": `${each("f", 'rm "$p"; mkdir "$p"')}
    echo inner > README.md/inner; rm -r src/lib; echo file > src/lib`,
};

/** A step that runs exactly this script, so that a case does not depend on how command text is parsed. */
export const shell = (script) => ({ action: "execute", command: ["bash", "-ec", script] });

/** Builds a state. `yard` holds the workspace and its neighbours, which no rollback may touch. */
export function prepare(t, state) {
  const yard = new Repo(t.folder("yard"), t.env);
  yard.write({
    "outside/README.md": "not ours\n",
    "outside/app.js": "not ours\n",
    "outside/lib/keep.js": "not ours\n",
  });
  const first = new Repo(yard.path("repo"), t.env);
  first.write(FILES);
  t.onClose(() => process.getuid() === 0 || yard.sh("chmod -R u+rwX ."));
  return { yard, repo: new Repo(first.sh(`{ ${HISTORY}\n${state}\n} >&2; pwd`), t.env) };
}

/** A step that holds the plan, so that a case can look or act in the middle of a run. `meanwhile` repeats while it waits. */
export function gate(t, meanwhile = "") {
  const [reached, closed] = ["reached", "closed"].map((name) => join(t.folder("gate"), name));
  const open = () => rmSync(closed, { force: true });
  writeFileSync(closed, "");
  t.onClose(open);
  return {
    step: shell(`: > '${reached}'; while [ -e '${closed}' ]; do ${meanwhile}\nsleep 0.02; done`),
    open,
    /** Resolves when the plan is at the gate; fails at once if `run` (a promise) ends before that. */
    async reachedBy(run) {
      let end;
      run.then(
        (result) => (end = JSON.stringify(result.error ?? result)),
        (error) => (end = error.message),
      );
      await waitFor(() => end || existsSync(reached), "the plan to reach its gate", 30_000);
      assert.ok(existsSync(reached), `the run ended early: ${end}`);
    },
  };
}

const withoutCheckpoint = (facts) =>
  [...facts].map(([name, fact]) => [name, fact.replace(/^.*\trefs\/agent-run\/.*\n/gm, "")]);

async function expectRollback(t, state, damage) {
  const { yard, repo } = prepare(t, state);
  const before = snapshot(yard);
  const pause = gate(t);
  const run = t.run(repo, [shell(damage), pause.step, shell("exit 1")]);
  await pause.reachedBy(run);
  assert.notDeepEqual(withoutCheckpoint(snapshot(yard)), [...before], "the damage changed nothing");
  pause.open();
  const result = await run;
  expectStatus(result, "rolled-back", "command-failed");
  assert.deepEqual(
    result.steps.map((step) => step.status),
    ["passed", "passed", "failed"],
  );
  expectUnchanged(yard, before);
  repo.git("fsck", "--connectivity-only"); // Refs and an index that are back are worth little if their objects are gone.
}

/** Every `stride`-th diagonal of states x damages as cases, or every cell under FULL_MATRIX=1. */
export function matrix(states, damages, stride) {
  const wanted = (row, column) => process.env.FULL_MATRIX === "1" || (row - column) % stride === 0;
  return Object.keys(states).flatMap((state, row) =>
    Object.keys(damages)
      .filter((_, column) => wanted(row, column))
      .map((damage) => ({
        state,
        damage,
        name: `starting from ${state}, undoes ${damage}`,
        run: (t) => expectRollback(t, states[state], damages[damage]),
      })),
  );
}
