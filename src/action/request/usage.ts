/** The comment forms and their flags, as plain text. */
export function usage(trigger: string): string {
  const forms = [
    ["", "then a plan, on the lines below"],
    ["execute <command>", "one command; flags stand before the word"],
    ["plans/x.yml", "a plan file in this branch"],
    ["<link>", "the plan in that comment"],
    ["task <prose>", "one step for a model"],
    ["retry [link]", "the last plan again, or that reply's"],
    ["apply [link]", "push the change of a dry run, or one that waits"],
    ["undo", "revert the last run"],
    ["help", "this list"],
  ].map(([form, meaning]) => [`${trigger} ${form}`, meaning]);
  const flags = [
    ["--dry-run", "show the diff, and push nothing"],
    ["--assume-yes", "accept what has to be assumed, and do not wait"],
    ["--sha <commit>", "run only if that is the head"],
    ["--base <branch>", "run on that branch, and open a pull request into it"],
    ["--plan-format <name>", "read the plan in that format"],
    ["--verify <how>", "auto, each-step or none"],
    ["--baseline <how>", "none, report or allow"],
  ];
  const table = (rows: readonly (string | undefined)[][]): string =>
    rows.map(([name = "", meaning]) => `${name.padEnd(trigger.length + 20)} ${meaning}`).join("\n");
  return `${table(forms)}\n\n${table(flags)}`;
}
