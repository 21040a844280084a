// The markers of SEARCH blocks, in the dialects of Aider, Cline and Roo.

const DIALECTS: readonly Markers[] = [
  { opening: /^[ \t]*<{5,9} ?SEARCH>?\s*$/, closing: /^[ \t]*>{5,9} ?REPLACE\s*$/ },
  { opening: /^[ \t]*-{5,9} ?SEARCH>?\s*$/, closing: /^[ \t]*(\+{5,9}|>{5,9}) ?REPLACE>?\s*$/ },
  { opening: /^[ \t]*<{5,9} ?ORIGINAL\s*$/, closing: /^[ \t]*>{5,9} ?UPDATED\s*$/ },
];

export interface Markers {
  readonly opening: RegExp;
  readonly closing: RegExp;
}

/** The markers of the block that this line opens. Inside it, those of other dialects are text. */
export const markersOf = (line: string | undefined): Markers | undefined =>
  DIALECTS.find(({ opening }) => opening.test(line ?? ""));

const ANY_MARKER = new RegExp(
  [
    String.raw`<{4,} ?(?!HEAD\b)[A-Z]*\s*$`,
    String.raw`(<{2,}|>{2,}|[-+=]{3,}) ?(SEARCH|REPLACE)\b`,
    String.raw`[<>]{3,} ?([Ss]earch|[Rr]eplace|[Oo]riginal|[Uu]pdated|ORIGINAL|UPDATED|FIND|OLD|NEW|BEFORE|AFTER|END)\s*$`,
  ]
    .map((form) => String.raw`^[ \t]*${form}`)
    .join("|"),
);

/** In any dialect, known or not. The markers of a merge conflict are none. */
export const isMarker = (line: string): boolean => ANY_MARKER.test(line);
