import { type Project, type ProjectType, type Tree, upwards, within } from "../project.js";

const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
const env = { DOTNET_NOLOGO: "1", DOTNET_CLI_UI_LANGUAGE: "en", MSBUILDTERMINALLOGGER: "off" };

const filesIn = (tree: Tree, folder: string, pattern: RegExp): Project[] =>
  tree.names(folder).flatMap((file) => (pattern.test(file) ? { folder, file } : []));
const solutionsIn = (tree: Tree, folder: string): Project[] => filesIn(tree, folder, /\.slnx?$/);

export const dotnet: ProjectType = {
  name: ".NET",
  image: "mcr.microsoft.com/dotnet/sdk:10.0",
  artifacts: [
    { names: ["bin", "obj"], beside: PROJECT_FILE, isCommonName: true },
    { names: ["TestResults"], beside: /\.((cs|fs|vb)proj|slnx?)$/ },
  ],
  find(folder, tree) {
    const projects = filesIn(tree, folder, PROJECT_FILE);
    if (projects.length === 0) return solutionsIn(tree, folder).slice(0, 1);
    // A library's tests are in another project, which only the solution knows of.
    const solutions = upwards(folder).flatMap((each) => solutionsIn(tree, each));
    const lists = ({ folder, file = "" }: Project, name = ""): boolean =>
      !!tree.text(within(folder, file))?.includes(name);
    return projects.map((project) => solutions.find((solution) => lists(solution, project.file)) ?? project);
  },
  *checks({ file = "" }) {
    yield { phase: "install", command: ["dotnet", "restore", file], env };
    yield { phase: "build", command: ["dotnet", "build", file, "--no-restore"], env };
    yield {
      phase: "test",
      command: ["dotnet", "test", file, "--no-build", "--logger", "trx"],
      env,
      alwaysCounts: true,
    };
  },
};
