import { expect } from "vitest";
import { canWrite, outOfReach } from "../../src/workspace/reach.js";
import { test } from "../support/cases.js";
import { Repo } from "../support/sandbox.js";

function yard(t) {
  const folder = new Repo(t.folder("yard"), t.env);
  folder.sh(`mkdir -p work closed/bin open/bin sticky/bin linked; touch closed/loose; chmod 666 closed/loose
    chmod 777 open; chmod 1777 sticky; ln -s ../work/bin closed/inward; ln -s ../closed/bin open/outward
    ln -s ../work/git-lfs linked/git-lfs; ln -s loop closed/loop`);
  return { at: (name) => folder.path(name), reach: { uid: 45_678, lent: [folder.path("work")] } };
}

test.for([
  ["closed/bin", false],
  ["closed/missing", false],
  ["sticky/bin", false],
  ["work/.venv/bin", true],
  ["closed/loose", true],
  ["open/bin", true],
  ["sticky", true],
  ["sticky/missing/bin", true],
  ["closed/inward", true],
  ["open/outward", true],
  ["closed/loop", true],
])("the plan's user can write %s: %s", ([name, expected], { t }) => {
  const { at, reach } = yard(t);
  expect(canWrite(reach, at(name))).toBe(expected);
});

test("our own programs get no variable that leads there", ({ t }) => {
  const { at, reach } = yard(t);
  const kept = { GIT_CONFIG_GLOBAL: "/dev/null", HTTPS_PROXY: "http://proxy:3128/", HOME: at("closed") };
  const env = {
    ...kept,
    PATH: [at("sticky"), "", "bin", at("linked"), at("closed/bin")].join(":"),
    LD_LIBRARY_PATH: at("work/lib"),
    NODE_OPTIONS: `--require=${at("work/hook.js")}`,
  };
  expect(outOfReach(reach, env)).toEqual({ ...kept, PATH: at("closed/bin") });
});
