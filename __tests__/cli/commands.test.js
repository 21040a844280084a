// exec, log and signed commits, as a person types them.
import { expect } from "vitest";
import { test } from "../support/cases.js";
import { parseResult } from "../support/sandbox.js";
import { create } from "../support/transaction.js";

test("exec gives all after -- to the program, and takes nothing else for one", async ({ t }) => {
  const repo = t.repo();
  const { stdout } = await t.cli(["exec", "--", "touch", "--", "--json", "a b"], { cwd: repo.dir });
  expect([stdout, repo.has("--json"), repo.has("a b")]).toEqual([
    expect.stringMatching(/^Applied: 2 files/),
    true,
    true,
  ]);
  for (const args of [
    ["npm", "update", "--save"],
    ["touch", "--", "x"],
  ]) {
    expect(await t.cli(["exec", ...args], { cwd: repo.dir })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("a program after --"),
    });
  }
});

test("log says when, what and how many files, and a title cannot steer the terminal", async ({ t }) => {
  const repo = t.repo();
  const cli = async (...args) => (await t.cli(args, { cwd: repo.dir })).stdout;
  expect(await cli("log")).toBe("There is no record in this work tree.\n");
  await t.run(repo, [create("a"), create("b")]);
  const { id } = parseResult(await cli("checkpoint", "--json", "--title", "Red \x1b[31m\nand more"));
  expect((await cli("log")).split("\n")).toEqual([
    expect.stringMatching(new RegExp(`^${id}  \\d+ seconds? ago +checkpoint  3 files  Red \ufffd\\[31m$`)),
    expect.stringMatching(/ run {9}2 files {2}create a, and 1 more step$/),
    "",
  ]);
});

test.for([
  ["yes", "exit 0", "applied", true],
  ["off", "exit 1", "applied", false],
  ["true", "exit 1", "rolled-back", false],
])(
  "with commit.gpgsign %s and a signer that does %s, --commit is %s",
  async ([setting, end, status, isSigned], { t }) => {
    const repo = t.repo();
    const signature = String.raw`printf -- '-----BEGIN PGP SIGNATURE-----\n\nx\n-----END PGP SIGNATURE-----\n'`;
    repo.write({
      "../signer": `#!/bin/sh\ncat > /dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; ${signature}; ${end}\n`,
    });
    repo.sh(`git config --global gpg.program ${repo.path("../signer")}; git config commit.gpgsign ${setting}`);
    const result = await t.run(repo, [create("a")], ["--commit"]);
    expect([result.status, /^gpgsig /m.test(repo.git("cat-file", "commit", "HEAD"))]).toEqual([status, isSigned]);
  },
);
