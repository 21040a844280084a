// Foreign text in Markdown, such that none of it takes effect.
import { stripVTControlCharacters } from "node:util";

const clean = (text: string): string =>
  stripVTControlCharacters(text.toWellFormed())
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "");

const longerThanAnyIn = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));

export function code(text: string): string {
  const line = clean(text).replaceAll("\n", " ") || " ";
  const marks = longerThanAnyIn(line, 1);
  const padding = line.includes("`") ? " " : "";
  return marks + padding + line + padding + marks;
}

export function block(text: string, tag = "text"): string {
  const body = clean(text).trimEnd();
  const marks = longerThanAnyIn(body, 3);
  return `${marks}${tag}\n${body}\n${marks}`;
}

/** GitHub finds mentions, references and links after it has undone escapes, so those get an invisible break. */
export function prose(text: string): string {
  return clean(text)
    .replace(/[\\`*[\]<>#|~&$]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&")
    .replace(/@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi, "$&\u200b")
    .replace(/^[ \t]+/gm, "")
    .replace(/^(\d*)([-+=.)])/gm, "$1\\$2");
}

/** `summary` is ours. The blank lines keep what is inside from being read as HTML. */
export function folded(summary: string, content: string): string {
  return `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}
