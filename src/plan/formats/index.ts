import type { Reader } from "../block.js";
import { applyPatch } from "./apply-patch.js";
import { data } from "./data.js";
import { diff } from "./diff.js";
import { editTags } from "./edit-tags.js";
import { fences } from "./fence.js";
import { searchReplace } from "./search-replace.js";
import { teddyMarkdown } from "./teddy-markdown.js";
import { thoughts } from "./thoughts.js";

/** Each is asked at every line that is not yet claimed, in this order. */
export const READERS: readonly Reader[] = [
  thoughts,
  teddyMarkdown,
  diff,
  applyPatch,
  searchReplace,
  editTags,
  data,
  fences,
];
