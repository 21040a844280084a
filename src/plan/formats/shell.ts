// Fences with commands, as a script or as a session in a terminal.
import { readCommand } from "../../command/invocation.js";
import { firstLine } from "../../core/text.js";
import { BEGIN_PATCH } from "../../edit/patch/read-sections.js";
import { type Draft, draftStep } from "../draft.js";
import { type Fence, lineOf } from "../fences.js";
import { isMarker } from "../markers.js";
import { invalid } from "../plan.js";
import { type SourceText, textOf } from "../source-text.js";

const SCRIPT = /^(sh|bash|shell|zsh)$/;
const SESSION = /^(console|(sh|shell)-?session)$/;
const PROMPT = /^\s*\$(?: +|$)/;
const HERE_DOCUMENT = /(?<!<)<<-? *['"\\]?([A-Za-z_]\w*)/;
/** Of one command in a session, beside a here-document. */
const MAX_LINES = 100;

const hasPrompts = ({ body }: Fence): boolean => PROMPT.test(body.lines.find((line) => !/^\s*(#|$)/.test(line)) ?? "");

/** A shell's tag is also given to edits of scripts, and to a patch in the command that would apply it. */
export function holdsCommands(fence: Fence): boolean {
  if (!SCRIPT.test(fence.tag)) return SESSION.test(fence.tag) && hasPrompts(fence);
  const [first, second = ""] = fence.body.lines.filter((line) => line.trim());
  const wrapsPatch = /^\s*apply_?patch\s*<</.test(first ?? "") && second.trim() === BEGIN_PATCH;
  return first !== undefined && !isMarker(first) && !isMarker(second) && !wrapsPatch;
}

/** The folder that a reader's terminal would be left in. Empty if the commands come back up. */
export function folderAfter({ body }: Fence): string | undefined {
  const moves = body.lines.flatMap(
    (line) => /^(?:\$ )?(?:mkdir [^&]*&& *)?cd +(\S+)\s*$/.exec(line.slice(0, 500))?.[1] ?? [],
  );
  return moves.at(-1)?.replace(/^(\.\..*|-|\.\/?)$|^\.\/|\/$/g, "");
}

const isWhole = async (lines: readonly string[]): Promise<boolean> =>
  !lines.at(-1)?.endsWith("\\") && !!(await readCommand(textOf(lines)).catch(() => undefined));

/** The lines of the command whose prompt is at `start`, without the prompts. */
async function commandAt({ lines, firstLine }: SourceText, start: number): Promise<string[]> {
  const command = [lines[start]?.replace(PROMPT, "") ?? ""];
  for (let tries = 0; tries < MAX_LINES && command[0] && !(await isWhole(command)); tries++) {
    const at = start + command.length;
    const word = HERE_DOCUMENT.exec(command.at(-1) ?? "")?.[1];
    let end = at;
    while (word && end < lines.length && lines[end]?.replace(/^> /, "").trim() !== word) end++;
    if (end >= lines.length) break;
    const hasPrompt = /^>( |$)/.test(lines[end] ?? "");
    if (hasPrompt && command.at(-1)?.endsWith("\\")) {
      throw invalid("This > may be a prompt or a redirection. Put the command on one line.", firstLine + at);
    }
    for (const line of lines.slice(at, end + 1)) command.push(hasPrompt ? line.replace(/^> ?/, "") : line);
  }
  return command;
}

async function withoutPrompts({ body }: Fence): Promise<{ commands: string[]; output?: string }> {
  const commands: string[] = [];
  let output: string | undefined;
  for (let at = 0; at < body.lines.length; ) {
    const command = PROMPT.test(body.lines[at] ?? "") ? await commandAt(body, at) : undefined;
    if (command) commands.push(command.join("\n"));
    else if (!/^\s*(#|$)/.test(body.lines[at] ?? "")) output ??= body.lines[at];
    at += command?.length ?? 1;
  }
  return { commands, output };
}

export async function readCommands(fence: Fence): Promise<Draft> {
  const { commands, output } = hasPrompts(fence) ? await withoutPrompts(fence) : { commands: fence.body.lines };
  const warning = `In the fence at line ${lineOf(fence)}, lines with no $ are taken for output: ${firstLine(output ?? "")}`;
  return {
    format: "markdown",
    steps: [draftStep({ action: "execute", command: textOf(commands) }, fence.body.firstLine)],
    warnings: output && SCRIPT.test(fence.tag) ? [warning] : [],
  };
}
