import { posix } from "node:path";
import type { ProjectType } from "../project.js";
import { holds, upwards, within, wrapper, xmlIn } from "../tree.js";
import { JAVA_SOURCES, JAVA_VARIABLES, javaFor } from "./java.js";

export const maven: ProjectType = {
  name: "Maven",
  toolchain({ folder }, tree) {
    const named = /<(?:maven\.compiler\.(?:release|source)|java\.version|release)>([\d.]+)</.exec(
      xmlIn(tree, within(folder, "pom.xml")),
    );
    return { image: `maven:3-eclipse-temurin-${javaFor(named?.[1])}` };
  },
  programs: ["java"],
  variables: `${JAVA_VARIABLES} MAVEN_{HOME,VERSION,CONFIG,OPTS,ARGS,USER_HOME} M2_HOME MVNW_REPOURL`,
  projectFiles: /^pom\.xml$/,
  pathDependency: /<(?:module|relativePath|systemPath)>\s*(?:\$\{[\w.]*basedir\}\/)?(\.\.[^<\s]*)/g,
  sources: JAVA_SOURCES,
  manifests: ["pom.xml"],
  artifacts: [{ names: ["target"], beside: /^pom\.xml$/, isCommonName: true }],
  // Java asks the account for its home, and images point MAVEN_CONFIG at root's.
  homeVariables: (home, { MAVEN_OPTS = "" }) => ({
    MAVEN_OPTS: `-Duser.home=${home} ${MAVEN_OPTS}`.trim(),
    MAVEN_CONFIG: undefined,
  }),
  find(folder, tree) {
    if (!holds(tree, folder, "pom.xml")) return [];
    // A module is built from the project that lists it, where its siblings can be found. A profile may be off.
    const lists = (parent: string, module: string): boolean =>
      xmlIn(tree, within(parent, "pom.xml"))
        .replace(/<profiles>.*<\/profiles>/s, "")
        .includes(`<module>${posix.relative(`/${parent}`, `/${module}`)}</module>`);
    return [{ folder: upwards(folder).reduce((module, parent) => (lists(parent, module) ? parent : module)) }];
  },
  *checks({ folder }, tree) {
    const command = [wrapper(tree, folder, "mvnw") ?? "mvn", "--batch-mode", "test"];
    yield { phase: "test", command, downloads: true, alwaysCounts: true };
  },
};
