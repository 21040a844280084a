import type { ProjectType } from "../project.js";
import { dotnet } from "./dotnet.js";
import { go } from "./go.js";
import { gradle } from "./gradle.js";
import { maven } from "./maven.js";
import { node } from "./node.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** Of several in one folder, `agent-run init` takes the first: a package.json is often there only for tooling. */
export const PROJECT_TYPES: readonly ProjectType[] = [dotnet, go, rust, maven, gradle, python, node];
