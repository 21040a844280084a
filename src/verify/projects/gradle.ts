import type { ProjectType } from "../project.js";
import { holds, upwards, within, wrapper } from "../tree.js";
import { JAVA_SOURCES, JAVA_VARIABLES, javaFor } from "./java.js";

const BUILDS = ["build.gradle", "build.gradle.kts"];
const SETTINGS = ["settings.gradle", "settings.gradle.kts"];

export const gradle: ProjectType = {
  name: "Gradle",
  toolchain({ folder }, tree) {
    const text = BUILDS.map((name) => tree.text(within(folder, name))).join();
    const java = javaFor(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)/.exec(text)?.[1]);
    return { image: `gradle:${java > 21 ? 9 : 8}-jdk${java}` };
  },
  programs: ["java"],
  variables: `${JAVA_VARIABLES} GRADLE_{HOME,VERSION,USER_HOME,OPTS} JAVA_{LTS,CURRENT}_HOME
    ANDROID_{HOME,SDK_ROOT,NDK,NDK_HOME,NDK_ROOT,NDK_LATEST_HOME}`,
  projectFiles: /^(build|settings)\.gradle(\.kts)?$/,
  pathDependency: /\b(?:includeBuild|projectDir|files)\b[^"'\n]*["'](\.\.[^"'\n]*)["']/g,
  sources: JAVA_SOURCES,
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
      "--continue",
      "--no-daemon",
      "--console=plain",
    ];
    yield { phase: "test", command, downloads: true, alwaysCounts: true };
  },
};
