// Two ways to run the action as a runner would: act, on the README's workflow; and bubblewrap, in place of a container.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { parseCommandFile } from "../support/action-log.js";
import { PROJECT, Repo } from "../support/sandbox.js";
import { TOOLS } from "./gitea.js";

let runId = 100;

const README_WORKFLOW = /```yaml\n(name: agent-run\n.*?)```/s.exec(readFileSync(join(PROJECT, "README.md"), "utf8"))[1];

function serverEnv(gitea, repo) {
  return {
    GITHUB_REPOSITORY: repo.json.full_name,
    GITHUB_SERVER_URL: gitea.url,
    GITHUB_API_URL: `${gitea.url}/api/v1`,
    GITHUB_GRAPHQL_URL: `${gitea.url}/api/graphql`,
    GITHUB_RUN_ID: String(++runId),
  };
}

/** The action as it is committed, with no node_modules. */
function actionFolder(t) {
  const folder = t.folder("action");
  for (const part of ["action.yml", "package.json", "dist"]) {
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  }
  return folder;
}

/** Less its container, which needs an engine, and so with run-as: current. `inputs` are added to each of our steps, and `inputs.run` to that phase. */
function forAct(t, text, { run, ...inputs }) {
  const workflow = parse(text);
  for (const job of Object.values(workflow.jobs)) {
    delete job.container;
    const [ours, upload] = ["agent-run", "upload"].map(
      (name) => job.steps.find(({ uses }) => uses?.includes(name))?.with,
    );
    Object.assign(ours, { "result-dir": t.folder("result"), "run-as": "current" }, inputs, ours.phase === "run" && run);
    if (upload) upload.path = ours["result-dir"];
  }
  return stringify(workflow);
}

/** The real ones would have to be downloaded, and need GitHub's artifact service. */
function standIns(store) {
  const action = (inputs, run, outputs) =>
    stringify({
      name: "stand-in",
      description: "Copies a folder.",
      inputs: Object.fromEntries(inputs.map((name) => [name, { description: name }])),
      outputs,
      runs: { using: "composite", steps: [{ run, shell: "sh" }] },
    });
  const path = `"\${{ inputs.path }}"`;
  return {
    "upload/action.yml": action(["name", "path"], `cp -r ${path} ${store}/7`, {
      "artifact-id": { description: "id", value: "7" },
    }),
    "download/action.yml": action(["artifact-ids", "path"], `cp -r ${store}/\${{ inputs.artifact-ids }} ${path}`),
  };
}

/** Starts act on an event. `done` resolves to what it printed, with its exit code. */
export function startAct(t, gitea, repo, eventName, payload, inputs = {}, workflow = README_WORKFLOW) {
  const scratch = new Repo(t.folder("act"), t.env);
  scratch.write({
    "workflow.yml": forAct(t, workflow, inputs),
    "event.json": JSON.stringify({ repository: repo.json, ...payload }),
    ...standIns(t.folder("artifacts")),
  });
  const env = { ...serverEnv(gitea, repo), GITHUB_REF: "refs/heads/main", RUNNER_ENVIRONMENT: "github-hosted" };
  const args = [
    ...[eventName, "-W", scratch.path("workflow.yml"), "-e", scratch.path("event.json"), "-a", "owner"],
    ...[
      "-P",
      "ubuntu-latest=-self-hosted",
      "--container-daemon-socket",
      "-",
      "--action-offline-mode",
      "--no-cache-server",
    ],
    ...["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1", "-s", `GITHUB_TOKEN=${gitea.token}`],
    ...["--local-repository", `OWNER/agent-run@v1=${actionFolder(t)}`],
    ...["--local-repository", `actions/upload-artifact@v7=${scratch.path("upload")}`],
    ...["--local-repository", `actions/download-artifact@v8=${scratch.path("download")}`],
    ...Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  return t.start("act", args, {
    cwd: t.repo().dir,
    limitMs: 170_000,
    env: {
      PATH: `${TOOLS}/runner/bin:${t.env.PATH}`,
      ACT_DISABLE_VERSION_CHECK: "1",
      XDG_CACHE_HOME: scratch.path("xdg"),
      XDG_CONFIG_HOME: scratch.path("xdg"),
      DOCKER_HOST: `unix://${scratch.path("none.sock")}`,
    },
  });
}

/**
 * As in a job container: root, in a bare Debian with no Node of its own, with the action and Node mounted in, and a
 * workspace that the runner's user owns. RUNNER_TEMP is a mount of its own, so no hard link reaches it.
 */
export async function runInRootFs(t, gitea, repo, payload, inputs) {
  const [work, temp] = [new Repo(t.folder("work"), t.env), t.folder("temp")];
  work.sh(`git clone -q ${repo.cloneUrl} demo; chown -R 1001:1001 demo; touch out state; chmod 755 . ${temp}`);
  const etc = t.folder("etc");
  work.sh(`cp -a ${TOOLS}/rootfs/etc/. ${etc}`);
  mkdirSync(work.path("_temp"));
  writeFileSync(work.path("event.json"), JSON.stringify({ repository: repo.json, ...payload }));
  const given = { token: gitea.token, "container-id": "c0ffee", ...inputs };
  const env = {
    ...serverEnv(gitea, repo),
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    PATH: "/usr/bin:/bin",
    HOME: "/tmp",
    RUNNER_TEMP: "/__w/_temp",
    GITHUB_WORKSPACE: "/__w/demo",
    GITHUB_OUTPUT: "/__w/out",
    GITHUB_STATE: "/__w/state",
    GITHUB_EVENT_NAME: "issue_comment",
    GITHUB_EVENT_PATH: "/__w/event.json",
  };
  const args = [
    ...[
      "--bind",
      `${TOOLS}/rootfs`,
      "/",
      "--bind",
      etc,
      "/etc",
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      "--perms",
      "1777",
      "--tmpfs",
      "/tmp",
    ],
    ...[
      "--unshare-pid",
      "--die-with-parent",
      "--ro-bind",
      `${TOOLS}/runner`,
      "/__e/node24",
      "--ro-bind",
      actionFolder(t),
      "/__action",
    ],
    ...["--bind", work.dir, "/__w", "--bind", temp, "/__w/_temp", "--chdir", "/__w/demo"],
    ...[
      "env",
      "-i",
      ...Object.entries(env).map((entry) => entry.join("=")),
      "/__e/node24/bin/node",
      "/__action/dist/index.js",
    ],
  ];
  const { code, stdout } = await t.start(`${TOOLS}/runner/bin/bwrap`, args, { limitMs: 120_000 }).done;
  const outputs = parseCommandFile(work.read("out"));
  const result = JSON.parse(readFileSync(outputs["result-file"].replace("/__w/_temp", temp), "utf8"));
  return { code, stdout, result, work };
}
