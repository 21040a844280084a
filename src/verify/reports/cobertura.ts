import type { ReportFormat } from "./report.js";
import { attribute, findAll, parseXml } from "./xml.js";

export const cobertura: ReportFormat = {
  fileName: /^(coverage|.*cobertura.*)\.xml$/i,
  async lines(text) {
    const document = await parseXml(text, /^coverage$/, ["filename", "number", "hits"], ["methods"]);
    return findAll(document, "class").flatMap((each) =>
      findAll(each, "line").map(
        (line) =>
          [attribute(each, "filename"), attribute(line, "number"), Number(attribute(line, "hits")) > 0] as const,
      ),
    );
  },
};
