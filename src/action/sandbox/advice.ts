// A command that works on its author's machine may fail here, by our own doing. Then it is told so.
import { some } from "../../core/text.js";
import type { JobOptions } from "../../engine/options.js";
import type { User } from "../../workspace/user.js";

const PUSHES = /\bgit\b[^\n;|&]*\spush\b/;
const NEEDED_ROOT = /permission denied|EACCES|not permitted|are you root|must be (run as )?root|superuser|\bsudo\b/i;

const NO_PUSH =
  "A plan has no credentials and needs no git push: the run pushes by itself, once all has passed. Leave that " +
  "command out.";
const NO_ROOT =
  "It ran as an unprivileged user. If it needs root, do that in a workflow step before this one, or set " +
  "run-as: current.";

export function adviser(withheld: readonly string[], user: User | undefined): JobOptions["advise"] {
  const noSecrets =
    `These variables look secret and were withheld: ${some(withheld, 20)}. If it needs one, ` +
    "name that in pass-env.";
  return (command, output) => [
    ...(PUSHES.test(command) ? [NO_PUSH] : []),
    ...(user && NEEDED_ROOT.test(output) ? [NO_ROOT] : []),
    ...(withheld.length > 0 ? [noSecrets] : []),
  ];
}
