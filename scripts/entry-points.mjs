import { writeFileSync } from "node:fs";

/** Writes the scripts that action.yml and package.json name. Each calls its function in `library`, a path from `dist`. */
export function writeEntryPoints(dist, library) {
  for (const [file, entry] of Object.entries({ index: "main", post: "post", cli: "cli" })) {
    const script = `#!/usr/bin/env node\nimport { ${entry} } from "${library}";\n\nawait ${entry}();\n`;
    writeFileSync(`${dist}/${file}.js`, script, { mode: 0o755 });
  }
}
