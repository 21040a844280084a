import type { ReportFormat } from "./report.js";

export const lcov: ReportFormat = {
  fileName: /^lcov\.info$/,
  *lines(text) {
    if (text.trim() && !/^SF:/m.test(text)) throw new Error("it names no source file");
    let file = "";
    for (const [, source, line = "", hits] of text.matchAll(/^(?:SF:(.*)|DA:(\d+),(\d+))/gm)) {
      if (source === undefined) yield [file, line, Number(hits) > 0];
      else file = source;
    }
  },
};
