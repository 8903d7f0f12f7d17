// Whether two entries say the same thing or opposite things, as far as their words show.
import { HAN } from '../sources/letters.ts';
import { termsOf } from '../sources/terms.ts';
import { likeness, sharedCount } from '../text/likeness.ts';
import { memo } from '../text/memo.ts';
import { subjectTerms, type Worded } from './bearing.ts';
import type { Entry } from './entries.ts';
import { isPreference, type MemoryFile } from './files.ts';
import { FORBIDS, phrasesIn } from './phrases.ts';

export type Relation = 'duplicate' | 'contradiction' | 'similar';
const ORDER: Relation[] = ['duplicate', 'contradiction', 'similar'];
const [SAME, NEAR] = [0.72, 0.5];
const SHOWN = 3;

const FILLER =
  /\b(?:always|please|prefers?|used?|using|keep|make|writer|author)\b|一律|总是|始终|尽量|务必|使用|应该|作者|请|要|用/gi;
const CLAUSE =
  /[,;:.!?，；：。！？]|\b(?:but|and(?= (?:never|avoid|do ?n)))\b|而是|(?=\b(?:rather than|instead of|without)\b|而不是|而非)/i;
const OPPOSITES = [
  ['short', 'long'],
  ['shorter', 'longer'],
  ['more', 'fewer'],
  ['more', 'less'],
  ['formal', 'informal'],
  ['formal', 'casual'],
  ['active', 'passive'],
  ['first', 'third'],
  ['before', 'after'],
  ['british', 'american'],
  ['短', '长'],
  ['多', '少'],
  ['口语', '书面'],
  ['主动', '被动'],
].map((pair) => pair.map((word) => (HAN.test(word) ? word : (termsOf(word)[0] ?? word))));

/** The terms that an entry is for, and those that it is against. */
const stanceOf = memo(({ text, section = '' }: Worded) => {
  const [pro, con] = [new Set<string>(), new Set<string>()];
  for (const clause of text.split(CLAUSE)) {
    const side = FORBIDS.test(`${section} ${clause}`) ? con : pro;
    for (const term of subjectTerms(clause.split(FORBIDS).join(' ').replace(FILLER, ' '))) side.add(term);
  }
  const all = new Set([...pro, ...con]);
  for (const term of pro) if (con.delete(term)) pro.delete(term);
  const numbers = [...all].filter((term) => /^\d/.test(term)).sort();
  const bans = new Set(phrasesIn(text).map((phrase) => phrase.replace('^', '').replace(/…+/g, '…').toLowerCase()));
  return { pro, con, all, bans, numbers: numbers.join(' '), words: new Set(termsOf(text, { singles: true })) };
});

export function relationOf(a: Worded, b: Worded): Relation | undefined {
  if (a.text === b.text) return 'duplicate';
  const [one, other] = [stanceOf(a), stanceOf(b)];
  if (one.bans.size && other.bans.size)
    return sharedCount(one.bans, other.bans) === one.bans.size ? 'duplicate' : undefined;
  const only = (word = '', here: typeof one, there: typeof one) => here.words.has(word) && !there.words.has(word);
  const turned = OPPOSITES.some(
    ([x, y]) => (only(x, one, other) && only(y, other, one)) || (only(y, one, other) && only(x, other, one)),
  );
  const near = Math.max(likeness(one.all, other.all), turned ? likeness(one.words, other.words) : 0);
  if (near < NEAR) return undefined;
  const crossed = sharedCount(one.pro, other.con) + sharedCount(one.con, other.pro) > 0;
  const opposed = crossed && likeness(one.con, other.con) < NEAR;
  if (opposed !== turned) return 'contradiction';
  if (near < SAME) return 'similar';
  return one.numbers === other.numbers ? 'duplicate' : one.numbers && other.numbers ? 'contradiction' : 'similar';
}

/** The entries that a new one repeats, goes against or resembles, in that order. */
export function relatedTo(
  entries: readonly Entry[],
  added: Worded & { file: MemoryFile },
): { entry: Entry; relation: Relation }[] {
  return entries
    .filter((entry) => (isPreference(added) ? isPreference(entry) : entry.file === added.file))
    .flatMap((entry) => {
      const relation = relationOf(added, entry);
      return relation ? [{ entry, relation }] : [];
    })
    .sort((a, b) => ORDER.indexOf(a.relation) - ORDER.indexOf(b.relation))
    .slice(0, SHOWN);
}

export const RELATION_NAMES: Record<Relation, [en: string, zh: string]> = {
  duplicate: ['Already in memory', '已经记过'],
  contradiction: ['Goes against', '与此矛盾'],
  similar: ['Close to', '与此相近'],
};

export const rejectedAs = (entries: readonly Entry[], added: Worded): Entry | undefined =>
  entries.find((entry) => entry.file === 'rejected' && relationOf(added, entry) === 'duplicate');
