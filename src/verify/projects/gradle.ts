import { holds, type ProjectType, upwards, wrapper } from "../project.js";

const SETTINGS = ["settings.gradle", "settings.gradle.kts"];

export const gradle: ProjectType = {
  name: "Gradle",
  image: "gradle:8-jdk21",
  find(folder, tree) {
    if (!holds(tree, folder, "build.gradle", "build.gradle.kts", ...SETTINGS)) return [];
    return [{ folder: upwards(folder).find((each) => holds(tree, each, ...SETTINGS)) ?? folder }];
  },
  *checks({ folder }, tree) {
    // A test task that is up to date writes no report, and would look like one that found no test.
    const command = [
      wrapper(tree, folder, "gradlew") ?? "gradle",
      "build",
      "--rerun-tasks",
      "--no-daemon",
      "--console=plain",
    ];
    yield { phase: "test", command, downloads: true, alwaysCounts: true };
  },
};
