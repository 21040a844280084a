// The three jobs of one event, each with a workspace and a token of its own.
import assert from "node:assert/strict";
import { Job } from "./action.js";
import { outside } from "./action-cases.js";
import { Repo } from "./sandbox.js";

export class ThreeJobs {
  /** All three get `inputs`, and the `options` of a job. */
  constructor(t, event, inputs = {}, options = {}) {
    Object.assign(this, { t, event, inputs, options, artifact: outside(t) });
  }

  /** Starts one of them. `run` only reads. */
  start(phase, inputs, options) {
    const own = { run: { "result-dir": this.artifact.dir }, publish: { "artifact-dir": this.artifact.dir } }[phase];
    const job = new Job(this.t, this.event, {
      checkout: "none",
      readOnly: phase === "run",
      ...this.options,
      ...options,
    });
    return job.start({ ...this.inputs, phase, ticket: phase === "open" ? "" : this.ticket, ...own, ...inputs });
  }

  async phase(phase, inputs, options) {
    const run = await this.start(phase, inputs, options).finish();
    if (phase === "open") this.ticket = run.outputs.ticket;
    return run;
  }

  /** `open` and `run`, which must leave something to push. */
  async prepare(inputs) {
    await this.phase("open");
    const { result } = await this.phase("run", inputs);
    assert.equal(result.status, "prepared", result.error?.message);
    return this;
  }

  /** Returns what the last job left. */
  async all() {
    const opened = await this.phase("open");
    return this.ticket ? this.phase("run").then(() => this.phase("publish")) : opened;
  }

  /** Runs a script on the bundle's tip, and bundles where that ends. The verdict is then `skipped`, and names no tree. */
  forge(script, tips = "agent-run") {
    const clone = new Repo(this.t.folder("clone"), this.t.env);
    const bundle = this.artifact.path("change.bundle");
    clone.sh(
      `git clone -q "${this.event.repo.dir}" . && git fetch -q "${bundle}" agent-run:agent-run && git switch -q agent-run`,
    );
    clone.sh(`${script}\ngit bundle create -q "${bundle}" ${tips} --not --remotes`);
  }

  editResult(edit) {
    const result = JSON.parse(this.artifact.read("result.json"));
    this.artifact.write({ "result.json": JSON.stringify({ ...result, ...edit(result) }) });
  }
}
