import { cachedByText } from '../text/memo.ts';
import { countBefore } from '../text/spans.ts';
import type { Span } from '../text/types.ts';
import type { Passage, Source } from './types.ts';

const SENTENCE_END =
  /[。！？]+[”’」』）)]*\s*|(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|Prof|St|No|Fig|vs|al|e\.g|i\.e|pp?))[.!?]["”’)\]]*\s+(?![a-z\s])|\n\s*\n\s*|\n(?=[|#]|[-*] )|\n(?<=\t[^\n]{0,200}\n)/g;

const lineStarts = cachedByText((text) => [0, ...Array.from(text.matchAll(/\n/g), (end) => end.index + 1)]);

/** How many of the ascending `starts` are at or before `offset`. */
const numberAt = (starts: readonly number[], offset: number): number =>
  Math.max(
    countBefore(starts, (start) => start > offset),
    1,
  );

function placeOf({ text, pages, meta }: Source, { from, to }: Span): string {
  if (!pages?.length) return `line ${numberAt(lineStarts(text), from)}`;
  const [first, last] = [numberAt(pages, from), numberAt(pages, Math.max(from, to - 1))];
  const shift = (meta.firstPage ?? 1) - 1;
  const range = (by: number): string => (first === last ? `p. ${first + by}` : `pp. ${first + by}-${last + by}`);
  return first + shift >= 1 ? range(shift) : `PDF ${range(0)}`;
}

export function passageAt(source: Source, { from, to }: Span): Passage {
  return { key: source.key, from, to, text: source.text.slice(from, to), place: placeOf(source, { from, to }) };
}

function trimmed(text: string, { from, to }: Span): Span {
  const part = text.slice(from, to);
  return { from: to - part.trimStart().length, to: from + part.trimEnd().length };
}

/** The sentences, table rows and list items within `span`, without the space around them. */
export function sentenceSpans(text: string, { from, to }: Span): Span[] {
  const ends = Array.from(text.slice(from, to).matchAll(SENTENCE_END), (end) => from + end.index + end[0].length);
  return [...ends, to]
    .map((end, i) => trimmed(text, { from: ends[i - 1] ?? from, to: end }))
    .filter((span) => span.from < span.to);
}

/** Moves an offset off the middle of a surrogate pair. */
export const onCharacter = (text: string, offset: number): number =>
  (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;

/** `span` widened to whole sentences, and then within its paragraph up to about `chars` characters. */
export function passageAround(source: Source, span: Span, chars = 600): Passage {
  const { text } = source;
  const reach = Math.max(chars, 400);
  const window = {
    from: onCharacter(text, Math.max(0, span.from - reach)),
    to: onCharacter(text, Math.min(text.length, span.to + reach)),
  };
  const sentences = sentenceSpans(text, window);
  const before = sentences.filter((sentence) => sentence.to <= span.from);
  const after = sentences.filter((sentence) => sentence.from >= Math.max(span.to, span.from + 1));
  const own = sentences.slice(before.length, sentences.length - after.length);
  let from = Math.min(span.from, own[0]?.from ?? span.from);
  let to = Math.max(span.to, own.at(-1)?.to ?? span.to);
  const joins = (start: number, end: number): boolean => !/\n\s*\n/.test(text.slice(start, end));
  for (let grew = true; grew; ) {
    const [previous, next] = [before.at(-1), after[0]];
    const takesPrevious = previous && to - previous.from <= chars && joins(previous.to, from);
    if (takesPrevious) from = before.pop()?.from ?? from;
    const takesNext = next && next.to - from <= chars && joins(to, next.from);
    if (takesNext) to = after.shift()?.to ?? to;
    grew = Boolean(takesPrevious || takesNext);
  }
  return passageAt(source, { from, to });
}
