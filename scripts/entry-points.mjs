import { writeFileSync } from "node:fs";

/** Writes the scripts that action.yml and package.json name. Each calls its function in `bundle`, a path from `dist`. */
export function writeEntryPoints(dist, bundle) {
  for (const [file, entry] of Object.entries({ index: "main", post: "post", cli: "cli" })) {
    const script = `#!/usr/bin/env node\nimport { ${entry} } from "${bundle}";\n\nawait ${entry}();\n`;
    writeFileSync(`${dist}/${file}.js`, script, { mode: 0o755 });
  }
  // With no await at its top, so that require() can load it too.
  const exported = ["run", "check", "begin", "undo"].map(
    (name) => `export const ${name} = async (...given) => (await library(import.meta.url)).${name}(...given);\n`,
  );
  writeFileSync(`${dist}/library.js`, `import { library } from "${bundle}";\n\n${exported.join("")}`);
}
