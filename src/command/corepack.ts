// Node's images have Yarn 1, no pnpm, and a corepack that has not been enabled. Small scripts stand in for that.
import { delimiter } from "node:path";
import { type Environment, findProgram } from "./environment.js";
import { showCommand } from "./invocation.js";

/** Writes a program into a folder that no other has, and returns that folder. */
export type Install = (name: string, script: string) => string;

/** Yarn 1 refuses a project that names a later Yarn, unless the project has that one's file. */
const choosingYarn = (yarn: string): string => `#!/bin/sh
folder=$PWD
while ! grep -qs '^yarnPath:' "$folder/.yarnrc.yml"; do
  if grep -Eqs '"packageManager" *: *"yarn@([2-9]|[1-9][0-9])' "$folder/package.json"; then
    case $(cd / && ${yarn} --version) in 1.*) exec corepack yarn "$@" ;; esac
    break
  fi
  [ -n "$folder" ] || break
  folder=\${folder%/*}
done
exec ${yarn} "$@"
`;

/** Lets the working folder decide between the PATH's Yarn and a later one. */
export function withLaterYarn(env: Environment, install: Install): Environment {
  const yarn = findProgram("corepack", env, "/") && findProgram("yarn", env, "/");
  if (!yarn) return env;
  const folders = (env.PATH ?? "").split(delimiter);
  const at = folders.findIndex((folder) => findProgram("yarn", { PATH: folder }, "/"));
  return { ...env, PATH: folders.toSpliced(at, 0, install("yarn", choosingYarn(showCommand([yarn])))).join(delimiter) };
}

/** Provides a missing pnpm or yarn that a command names. Last on the PATH, it gives way to one that is installed later. */
export function withManagers(env: Environment, command: string, install: Install): Environment {
  const missing = [...new Set(command.match(/\b(pnpm|yarn)\b/g))].filter((name) => !findProgram(name, env, "/"));
  if (missing.length === 0 || !findProgram("corepack", env, "/")) return env;
  const folders = missing.map((name) => install(name, `#!/bin/sh\nexec corepack ${name} "$@"\n`));
  return { ...env, PATH: [env.PATH, ...folders].join(delimiter) };
}
