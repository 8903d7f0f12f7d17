// How much an entry bears on a subject, by the words that they share and how rare those are.
import { termsOf } from '../sources/terms.ts';
import { memo } from '../text/memo.ts';

// The Chinese are given as terms already: folding them would load the script tables at every start.
const EMPTY = new Set([
  ...termsOf(`all any our you your us my me no not one more most should could may might must still really very just write
    piece essay article need get make matter case notes`),
  ...'我们 你们 他们 什么 为什 怎么 如何 是否 是不 不是 该不 不该 要不 不要 应该 应当 可以 能否 一个 这个 那个 文章 关于 到底 究竟'.split(
    ' ',
  ),
]);

export const subjectTerms = (text: string): Set<string> => new Set(termsOf(text).filter((term) => !EMPTY.has(term)));

export interface Worded {
  text: string;
  section?: string;
}

export const termsIn = memo(({ text, section = '' }: Worded) => subjectTerms(`${section} ${text}`));

/** For each term, from near 0 where every text has it to 1 where one alone does. */
export function rarityAmong(texts: readonly Worded[]): (term: string) => number {
  const counts = new Map<string, number>();
  for (const text of texts) for (const term of termsIn(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return (term) => Math.log(1 + texts.length / (counts.get(term) ?? 1)) / Math.log(1 + texts.length);
}

/** Those with a score, the highest first, and of equals the later. */
export const bestFirst = <T>(items: readonly T[], score: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, score: score(item) }))
    .filter((scored) => scored.score > 0)
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);

export function bearingOn<T extends Worded>(texts: readonly T[], subject: string, rarity = rarityAmong(texts)): T[] {
  const wanted = [...subjectTerms(subject)];
  // Squared, so that one rare word outweighs several common ones.
  return bestFirst(texts, (text) =>
    wanted.reduce((sum, term) => sum + (termsIn(text).has(term) ? rarity(term) ** 2 : 0), 0),
  );
}
