// A plan in YAML or JSON.
import type { Reader } from "../block.js";
import { readData } from "../data/read-data.js";
import { regionAt } from "../data/region.js";
import { slice } from "../source-text.js";

export const data: Reader = ({ source, forced, fence, blocks }) => {
  const { lines, firstLine } = source;
  let examined = 0;
  return (at) => {
    const beginsParagraph = lines[at]?.trim() !== "" && (lines[at - 1] ?? "").trim() === "";
    if (!beginsParagraph || at < examined) return undefined;
    const { end, syntax, hasActions } = regionAt(lines, at);
    examined = end;
    if (!syntax) return undefined;
    const read = (): ReturnType<typeof readData> => readData(slice(source, at, end), syntax, forced);
    blocks.push({ kind: "plan", line: firstLine + at, fence, mayBeQuoted: !hasActions, read });
    // To YAML a heading is a comment, but it may name the file of the next fence.
    let last = end;
    while (last > at + 1 && /^(#|\s*$)/.test(lines[last - 1] ?? "")) last--;
    return last;
  };
};
