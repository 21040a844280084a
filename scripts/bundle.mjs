// Builds dist/ and plan.schema.json from src/.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execFileSync("ncc", ["build", "src/entry.ts", "-o", "dist/lib", "--no-cache", "--quiet", "--license", "licenses.txt"], {
  stdio: "inherit",
});
for (const [file, entry] of Object.entries({ index: "main", post: "post", cli: "cli" })) {
  const stub = `#!/usr/bin/env node\nimport { ${entry} } from "./lib/index.js";\n\nawait ${entry}();\n`;
  writeFileSync(`dist/${file}.js`, stub, { mode: 0o755 });
}
writeFileSync("plan.schema.json", execFileSync(process.execPath, ["dist/cli.js", "schema"]));
