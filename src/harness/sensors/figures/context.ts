import { sentenceSpans } from '../../sources/passages.ts';
import { termsOf } from '../../sources/terms.ts';
import { cachedByText } from '../../text/memo.ts';
import { countBefore, matchesIn } from '../../text/spans.ts';
import type { Span } from '../../text/types.ts';

/** Words around a figure that say nothing of what it is about. */
const EMPTY = new Set([
  ...termsOf(`he she his her him you our not also more most other some all one two three four five six seven eight nine ten
    over after before between up out only just nearly almost around percent per cent million billion thousand year while said`),
  ...'以上 以下 左右 其中 已经 超过 以来 将近 之一'.split(' '),
]);
const NUMERAL_OR_PARTICLE = /[\d的了是在和与为年月日万亿约达有至到岁]/;
const CLAUSE_END = /[，；。、;()（）|]|,(?!\d)|\n\n| (?:and|but|while|whereas|versus|against|compared) /g;
/** How far from a figure its clause and its sentence are read, so that a text with no full stops costs no more. */
const CLAUSE_CHARS = 100;
const SENTENCE_CHARS = 300;

/** What the stemmer leaves of an ending that names a person, so that "employees" goes with "employs". */
const PERSON = /(?<=[a-z]{4})(?:e|er|or)$/;

export function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const term of termsOf(text)) {
    if (!EMPTY.has(term) && !NUMERAL_OR_PARTICLE.test(term)) words.add(term.replace(PERSON, ''));
  }
  return words;
}

export const sentencesIn = cachedByText((text): Span[] => sentenceSpans(text, { from: 0, to: text.length }));

const sentenceIndexAt = (text: string, offset: number): number =>
  countBefore(sentencesIn(text), ({ to }) => to > offset);

export const within = (outer: Span, { from, to }: Span, chars = SENTENCE_CHARS): Span => ({
  from: Math.max(outer.from, from - chars),
  to: Math.min(outer.to, to + chars),
});

/** The sentence of a source that a figure stands in, with as many again on each side. */
export function sentenceAround(text: string, figure: Span, neighbours = 0): Span {
  const sentences = sentencesIn(text);
  const at = sentenceIndexAt(text, figure.from);
  const [first, last] = [sentences[Math.max(0, at - neighbours)], sentences[at + neighbours] ?? sentences.at(-1)];
  return within({ from: first?.from ?? figure.from, to: last?.to ?? figure.to }, figure);
}

export function clauseAround(text: string, sentence: Span, figure: Span): Span {
  const clause = within(sentence, figure, CLAUSE_CHARS);
  const last = matchesIn(text.slice(clause.from, figure.from), CLAUSE_END).at(-1);
  const next = text.slice(figure.to, clause.to).search(CLAUSE_END);
  return { from: clause.from + (last ? last.index + last[0].length : 0), to: next < 0 ? clause.to : figure.to + next };
}

const wordsBySpan = cachedByText(() => new Map<number, Set<string>>());

/** The words in a span of a source. */
export function wordsAt(text: string, { from, to }: Span): Set<string> {
  const known = wordsBySpan(text);
  const key = from * 4096 + Math.min(to - from, 4095);
  const words = known.get(key) ?? wordsOf(text.slice(from, to));
  known.set(key, words);
  return words;
}

const HAN = /[\u4e00-\u9fff]/;

export function isChinese(words: ReadonlySet<string>): boolean {
  let han = 0;
  for (const word of words) if (HAN.test(word)) han++;
  return han * 3 > words.size;
}
