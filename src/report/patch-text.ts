/** A patch without the lines that only git can read. */
export function readablePatch(patch: string): string {
  return patch
    .split(/^(?=diff --git )/m)
    .map((file) => file.replace(/^index .*\n/m, "").replace(/^GIT binary patch\n[\s\S]*/m, "(a binary file)\n"))
    .join("");
}
