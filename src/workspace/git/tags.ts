import type { Git } from "./git.js";

export interface Tag {
  readonly name: string;
  readonly commit: string;
  /** Of an annotated tag: its object's text after the line that names the commit. */
  readonly annotation?: string;
}

/** A signature would not hold for another commit, so it is left out. */
export async function readTag(git: Git, name: string, oid: string): Promise<Tag> {
  const text = (await git.lookUp(["cat-file", "tag", oid])) ?? "";
  const [, commit = oid, annotation] =
    /^object (\w+)\n(.*?)(?:\n-----BEGIN \w+ SIGNATURE-----\n.*)?$/s.exec(text) ?? [];
  return { name, commit, annotation };
}

/** Returns what the tag's ref is to point to. */
export async function writeTag(git: Git, { commit, annotation }: Tag): Promise<string> {
  return annotation === undefined ? commit : git.text(["mktag"], { input: `object ${commit}\n${annotation}\n` });
}
