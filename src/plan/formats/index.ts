import type { DataFormat, TextFormat } from "../draft.js";
import { applyPatch } from "./apply-patch.js";
import { diff } from "./diff.js";
import { native } from "./native.js";
import { openCopilot } from "./opencopilot.js";
import { searchReplace } from "./search-replace.js";
import { teddyMarkdown } from "./teddy-markdown.js";
import { teddyYaml } from "./teddy-yaml.js";

export const TEXT_FORMATS: readonly TextFormat[] = [teddyMarkdown, diff, applyPatch, searchReplace];

/** The first that claims a tree reads it. */
export const DATA_FORMATS: readonly DataFormat[] = [openCopilot, teddyYaml, native];
