// Phrases as patterns. A phrase is literal but for `…` and `^`, so its cost is bounded whoever wrote it.
const GAP = /\s*(?:…+|\.{3,})\s*/;
/** How far `…` reaches, in characters. It never crosses the end of a sentence. */
const REACH = { han: 16, other: 40 };
export const MOST_GAPS = 2;

/** Whole words, with either apostrophe and any spacing. */
export const literalPattern = (phrase: string): string =>
  phrase
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, ' +')
    .replace(/^(?=\w)|(?<=\w)$/g, '\\b');

/** The words between its gaps. */
export const partsOf = (phrase: string): string[] =>
  phrase
    .replace(/^\^\s*/, '')
    .split(GAP)
    .filter(Boolean);

/** `…` stands for a few words, and a leading `^` for the start of a paragraph. */
export function gappedPattern(phrase: string): string {
  const gap = `[^.!?。！？\\n]{0,${/\p{sc=Han}/u.test(phrase) ? REACH.han : REACH.other}}?`;
  return (phrase.startsWith('^') ? '^' : '') + partsOf(phrase).map(literalPattern).join(gap);
}
