import { writeFileSync } from "node:fs";

/**
 * Writes the scripts that action.yml and package.json name. Each calls its function in `bundle`, which the lines of
 * `load` declare. `cli` is the command line's whole script, if that is to load the bundle in another way.
 */
export function writeEntryPoints(dist, load, cli = `${load}\n\nawait bundle.cli();\n`) {
  const scripts = { index: `${load}\n\nawait bundle.main();\n`, post: `${load}\n\nawait bundle.post();\n`, cli };
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(`${dist}/${name}.js`, `#!/usr/bin/env node\n${script}`, { mode: 0o755 });
  }
  // With no await at its top, so that require() can load it too.
  const exported = ["run", "check", "begin", "undo", "log", "checkpoint", "restore"].map(
    (name) => `export const ${name} = async (...given) => (await bundle.library(import.meta.url)).${name}(...given);\n`,
  );
  writeFileSync(`${dist}/library.js`, `${load}\n\n${exported.join("")}`);
}
