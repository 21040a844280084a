// What a release has stored must open in every later one. These copies are never made anew.
import { join } from "node:path";
import { expect } from "vitest";
import { withOnly } from "../../src/action/publish/pull-text.js";
import { readMarker } from "../../src/action/reply/marker.js";
import { readResult } from "../../src/action/split/read-result.js";
import { readTicket } from "../../src/action/split/ticket.js";
import { test } from "../support/cases.js";
import { filesIn } from "../support/judge.js";
import { parseResult, Repo } from "../support/sandbox.js";
import { ARTIFACT_1, TICKET_1 } from "./split-1.js";

// A repository whose run was killed, after the plan had changed, deleted and committed files.
test("a checkpoint of version 1 is recovered", async ({ t }) => {
  const repo = new Repo(t.folder("repo"), t.env);
  repo.sh(`tar -xzf "${join(import.meta.dirname, "checkpoint-1.tar.gz")}" --no-same-owner`);
  expect(repo.git("log", "--format=%s")).toBe("plan\nstart");
  expect(parseResult((await t.cli(["recover", "--json"], { cwd: repo.dir })).stdout).status).toBe("rolled-back");
  expect(Object.fromEntries(filesIn(repo.dir))).toEqual({
    ".env": "file KEY=1\n",
    ".gitignore": "file .env\n",
    "README.md": "file # Demo\n",
    "app.js": "file one\nstaged\nunstaged\n",
    "notes.txt": "file idea\n",
  });
  expect(repo.sh("git log --all --format=%s; git status --porcelain")).toBe("start\nMM app.js\n?? notes.txt");
});

// A repository whose last run had edited a.txt, deleted .env and a link, and made a folder.
test("a record for undo of version 1 is taken back", async ({ t }) => {
  const repo = new Repo(t.folder("repo"), t.env);
  repo.sh(`tar -xzf "${join(import.meta.dirname, "undo-1.tar.gz")}" --no-same-owner; sed -i s/8/eight/ a.txt`);
  expect(parseResult((await t.cli(["undo", "--json"], { cwd: repo.dir })).stdout).status).toBe("applied");
  expect([Object.fromEntries(filesIn(repo.dir)), repo.has("new")]).toEqual([
    {
      ".env": "file KEY=1\n",
      ".gitignore": "file .env\n",
      "a.txt": "file 1\n2\n3\n4\n5\n6\n7\neight\n",
      link: "link to a.txt",
    },
    false,
  ]);
});

test("what an undo of version 1 has removed becomes a record, and an old run outlasts newer ones", async ({ t }) => {
  const repo = new Repo(t.folder("repo"), t.env);
  repo.sh(`tar -xzf "${join(import.meta.dirname, "undo-1.tar.gz")}" --no-same-owner`);
  repo.write({ ".git/agent-run/undo/removed/20200102030405678-0a0b0c0d-5/private/key": "mine\n" });
  await t.run(repo, [{ action: "create", path: "b", content: "" }]);
  const { entries } = parseResult((await t.cli(["log", "--json"], { cwd: repo.dir })).stdout);
  expect(entries).toMatchObject([
    { kind: "run" },
    { kind: "run" },
    { kind: "discarded", time: "2020-01-02T03:04:05.678Z" },
  ]);
  for (const { id } of entries.slice(1)) await t.cli(["restore", id], { cwd: repo.dir });
  expect([repo.read("private/key"), repo.read(".env"), repo.has(".git/agent-run/undo")]).toEqual([
    "mine\n",
    "KEY=1\n",
    false,
  ]);
});

test("a marker of version 1 is read", () => {
  const marker =
    "<!-- agent-run:1 eyJpZCI6IjQ3MTEtcnVuLWFnZW50LXJ1biIsInRyaWdnZXIiOjcwMDMsInNvdXJjZSI6eyJraW5kIjoiY29tbWVudCIsImlkIjo3MDAzfSwiaGFzaCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwiYnJhbmNoIjoiZmVhdHVyZSIsImJhc2UiOiJhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhIiwiYmVnYW4iOjE3OTAwMDAwMDAwMDAsInRpcCI6ImJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmIiLCJpc0NvbXBsZXRlIjp0cnVlLCJoYXNFbmRlZCI6dHJ1ZX0 -->";
  expect(readMarker(`### Applied\n${marker}`)).toEqual({
    id: "4711-run-agent-run",
    trigger: 7003,
    source: { kind: "comment", id: 7003 },
    hash: "0123456789abcdef0123456789abcdef",
    branch: "feature",
    base: "a".repeat(40),
    tip: "b".repeat(40),
    began: 1790000000000,
    isComplete: true,
    hasEnded: true,
  });
});

test("a ticket and an artifact of version 1 are read", () => {
  const { id, target, facts } = readTicket(TICKET_1);
  expect([target.branch, facts.source]).toEqual(["feature", { kind: "comment", id: 7005 }]);
  const { artifact, ...result } = ARTIFACT_1;
  expect(readResult(Buffer.from(JSON.stringify(ARTIFACT_1)), id)).toEqual({ ...result, commits: [] });
});

test("a pull request's section of version 1 is found and replaced", () => {
  const text = "Mine.\n\nRun b\n\n- the same line\n\n<!-- agent-run-text:1 b 3e23e816 6f0d5a57021d23ab -->";
  expect(withOnly(text, { id: "c", title: "c", markdown: "Run c" })).toMatch(/^Mine\.\n\nRun c\n\n<!--[^\n]*$/);
});
