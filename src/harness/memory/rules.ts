// What the memory does to the style rules: a hardened entry adds one, and a retired one is taken away.
import { gappedPattern } from '../sensors/style-phrase.ts';
import type { StyleRule } from '../sensors/types.ts';
import { clip } from '../text/say.ts';
import type { Lang } from '../text/types.ts';
import type { Entry } from './entries.ts';
import { isPreference } from './files.ts';
import { isPhrase, MOST_PHRASES } from './phrases.ts';
import { entriesOfSnapshot } from './snapshot.ts';

type Hardened = Pick<Entry, 'id' | 'text' | 'avoid'>;

export const ruleIdOf = ({ id }: Pick<Entry, 'id'>): string => `memory-${id}`;
/** The two files of style rules use the same ids. */
export const ruleName = ({ lang, id }: Pick<StyleRule, 'lang' | 'id'>): string => `${lang}/${id}`;

export function ruleOf(entry: Hardened, lang: Lang): StyleRule {
  // A line typed by hand may be no phrase, and then matches nothing.
  const source = entry.avoid.filter(isPhrase).slice(0, MOST_PHRASES).map(gappedPattern).join('|') || '(?!)';
  return { id: ruleIdOf(entry), lang, pattern: new RegExp(source, 'gim'), message: clip(entry.text, 200) };
}

export const hardenedAmong = (entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => entry.avoid.length > 0 && isPreference(entry));

export function notRetired(rules: readonly StyleRule[], entries: readonly Entry[]): StyleRule[] {
  const retired = new Set(entries.filter(({ file }) => file === 'retired_rules').map(({ text }) => text));
  return rules.filter((rule) => !retired.has(ruleName(rule)));
}

/** The rules of `knowledge/style/`, as a run's copy of the memory leaves them. */
export function rulesInForce(rules: readonly StyleRule[], memory: string): StyleRule[] {
  const entries = entriesOfSnapshot(memory);
  const hardened = hardenedAmong(entries).flatMap((entry) => [ruleOf(entry, 'en'), ruleOf(entry, 'zh')]);
  return [...notRetired(rules, entries), ...hardened];
}
