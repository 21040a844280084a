import { holds, type ProjectType, upwards, wrapper } from "../project.js";

const BUILDS = ["build.gradle", "build.gradle.kts"];
const SETTINGS = ["settings.gradle", "settings.gradle.kts"];

export const gradle: ProjectType = {
  name: "Gradle",
  toolchain: () => ({ image: "gradle:8-jdk21" }),
  manifests: BUILDS,
  artifacts: [{ names: [".gradle"], beside: /\.gradle(\.kts)?$/ }],
  homeVariables: (home) => ({ GRADLE_USER_HOME: `${home}/.gradle` }),
  find(folder, tree) {
    if (!holds(tree, folder, ...BUILDS, ...SETTINGS)) return [];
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
