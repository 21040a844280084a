// What a comment asks for. Reading it takes no call to GitHub.

export type Wish =
  | { readonly kind: "bare" | "retry" | "undo" }
  /** Text that may hold a plan. Its lines have the numbers that they have in the comment. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "task"; readonly text: string }
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "link"; readonly url: string }
  | { readonly kind: "mistake"; readonly problem: string };

export interface CommentCommand {
  readonly wish: Wish;
  readonly dryRun: boolean;
  readonly sha?: string;
}

/** A phone turns two hyphens into a dash. */
const FLAG = String.raw`(?:(?:--|[–—])?dry[-_]?run|(?:--|[–—])sha(?:[= \t]+[^\s-]\S*)?)`;
const LEADING_FLAGS = new RegExp(String.raw`^(?:\s*${FLAG}(?=\s|$))+`, "i");
const TRAILING_FLAGS = new RegExp(String.raw`(?:(?:^|\s+)(?=[-–—])${FLAG}){1,4}\s*$`, "i");
const STARTS_PLAN = /^(```|~~~|[[{]|- |(title|steps|actions):|diff --git |--- |\*\*\* )/;

function wishOf(first: string, before: number, below: readonly string[]): Wish {
  const text = (line: string): Wish => ({
    kind: "text",
    text: `${"\n".repeat(before)}${[line, ...below].join("\n")}\n`,
  });
  const [word = "", ...words] = first.split(/\s+/);
  if (STARTS_PLAN.test(first)) return text(first);
  if (word.toLowerCase() === "task") {
    const details = [first.slice(word.length), ...below].join("\n").trim();
    return details
      ? { kind: "task", text: details }
      : { kind: "mistake", problem: "The word task must be followed by what to do." };
  }
  // A mistyped --dry-run must not end in a push.
  const flag = [word, ...words].find((each) => /^(--?|[–—])\w/.test(each));
  if (flag) return { kind: "mistake", problem: `There is no flag ${flag}.` };
  if (words.length === 0 && /^(retry|undo)$/i.test(word))
    return { kind: word.toLowerCase() === "undo" ? "undo" : "retry" };
  const name = /^(?:\[.*\]\((.*)\)|<(.*)>|`(.*)`|(\S+))$/.exec(first)?.slice(1).find(Boolean) ?? "";
  if (/^https?:\/\//.test(name)) return { kind: "link", url: name };
  const hasMore = below.some((line) => line.trim());
  if (name && (/\/|\.\w+$/.test(name) || !hasMore)) return { kind: "file", path: name };
  return first || hasMore ? text("") : { kind: "bare" };
}

/** Undefined unless the first line with text starts with the trigger, as a whole word. */
export function readComment(body: string, trigger: string): CommentCommand | undefined {
  const lines = body
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split(/\r?\n/);
  const at = lines.findIndex((line) => line.trim());
  const opening = lines[at]?.trim() ?? "";
  if (opening.split(/\s/, 1)[0] !== trigger) return undefined;

  let flags = "";
  const take = (found: string): string => {
    flags += ` ${found}`;
    return "";
  };
  const first = opening.slice(trigger.length).replace(LEADING_FLAGS, take).replace(TRAILING_FLAGS, take).trim();
  // Flags may also stand alone on the line under the trigger, or on the last line.
  const below = lines.slice(at + 1).map((line, index, all) => {
    const isOuter = index === 0 || index === all.length - 1;
    return isOuter && /^[-–—]/.test(line) && line.replace(LEADING_FLAGS, "").trim() === "" ? take(line) : line;
  });
  const [hasSha, sha] = /sha(?:[= \t]+([^\s-]\S*))?/i.exec(flags) ?? [];
  const dryRun = /dry/i.test(flags);
  if (hasSha && !/^[0-9a-f]{7,64}$/i.test(sha ?? "")) {
    return {
      wish: { kind: "mistake", problem: "--sha must be followed by at least 7 characters of a commit's name." },
      dryRun,
    };
  }
  return { wish: wishOf(first, at, below), dryRun, sha: sha?.toLowerCase() };
}
