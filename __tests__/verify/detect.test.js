// Which project a change belongs to, and what a job needs for it.
import { expect, test } from "vitest";
import { detectProjects } from "../../src/verify/detect.js";

/** A work tree in memory. */
function treeOf(files) {
  const under = (folder) => Object.keys(files).filter((path) => folder === "." || path.startsWith(`${folder}/`));
  const names = (folder) =>
    under(folder).map((path) => path.slice(folder === "." ? 0 : folder.length + 1).split("/")[0]);
  return { names, text: (path) => files[path], writtenAt: () => 0 };
}

const API = { "Api/Api.csproj": "" };
const POM = { "api/pom.xml": "" };
const targets = (names) => `<TargetFrameworks>${names}</TargetFrameworks>`;

test.for([
  ["lists it", { ...API, "S.sln": String.raw`Project("{1}") = "Api", "Api\Api.csproj", "{2}"` }, "."],
  ["lists one whose name ends alike", { ...API, "S.slnx": '<Project Path="WebApi/WebApi.csproj" />' }, "Api"],
  ["lists one of the same name elsewhere", { ...API, "S.slnx": '<Project Path="old/Api/Api.csproj" />' }, "Api"],
  ["has it commented out", { ...API, "S.slnx": '<!-- <Project Path="Api/Api.csproj" /> -->' }, "Api"],
  ["has it as a module", { ...POM, "pom.xml": "<module>api</module>" }, "."],
  ["has its module commented out", { ...POM, "pom.xml": "<!-- <module>api</module> -->" }, "api"],
  ["has it in a profile", { ...POM, "pom.xml": "<profiles><module>api</module></profiles>" }, "api"],
])("a project whose parent %s is built in the right place", async ([, files, folder]) => {
  expect((await detectProjects([Object.keys(files)[0]], treeOf(files))).map((each) => each.folder)).toEqual([folder]);
});

test.for([
  [{ "A.csproj": targets("netstandard2.0;net8.0") }, /sdk:8\.0$/],
  [
    { "S.slnx": '<Project Path="a/A.csproj" />', "a/A.csproj": "", "Directory.Build.props": targets("net9.0") },
    /sdk:9\.0$/,
  ],
  [{ "A.csproj": targets("net8.0"), "global.json": '{"sdk": {"version": "10.0.100"}}' }, /sdk:10\.0$/],
  [{ "pyproject.toml": "", "uv.lock": "" }, /^python:.* pip install uv$/],
  [{ "pyproject.toml": "", "poetry.lock": "" }, /^python:.* pip install poetry$/],
  [{ "package.json": '{"name": "a"}', "bun.lockb": "" }, /^node:.* bun$/],
  [{ "package.json": '{"name": "a"}', "bun.lock": "", "package-lock.json": "" }, /^node:\S+$/],
])("the toolchain of %j", async ([files, expected]) => {
  const [project] = await detectProjects(["file"], treeOf(files));
  const { image, setup = "" } = project.type.toolchain(project, treeOf(files));
  expect(`${image} ${setup}`.trim()).toMatch(expected);
});
