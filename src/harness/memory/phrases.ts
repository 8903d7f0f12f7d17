// The phrases by which code can judge a preference.

import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { MOST_GAPS, partsOf } from '../sensors/style-phrase.ts';
import { asEntryText } from './entries.ts';
import { ENTRY_CHARS } from './files.ts';

export const MOST_PHRASES = 12;
const PHRASE_CHARS = 80;

export function isPhrase(phrase: string): boolean {
  const parts = partsOf(phrase).length;
  return parts > 0 && parts <= MOST_GAPS + 1 && phrase.length <= PHRASE_CHARS && phrase === asEntryText(phrase);
}

export const PHRASE_FORM = `up to ${PHRASE_CHARS} characters on one line, with at most ${MOST_GAPS} gaps (…)`;

export function checkedPhrases(typed: readonly string[]): string[] {
  const phrases = [...new Set(typed.map(asEntryText).filter(Boolean))];
  const bad = phrases.find((phrase) => !isPhrase(phrase));
  if (bad)
    throw new InputError(
      tell(
        `"${bad}" cannot be a rule. Give words, ${PHRASE_FORM}.`,
        `“${bad}”不能用作规则。请给出词句，不超过 ${PHRASE_CHARS} 个字符，省略号最多 ${MOST_GAPS} 处。`,
      ),
    );
  if (phrases.length > 0 && phrases.length <= MOST_PHRASES) return phrases;
  throw new InputError(tell(`A rule has 1 to ${MOST_PHRASES} phrases.`, `一条规则应有 1 到 ${MOST_PHRASES} 个词句。`));
}

export const FORBIDS =
  /\b(?:never|not|no|nor|avoid|stop|ban|without|hates?|dislikes?|rather than|instead of)\b|n['’]t\b|不要|不用|不许|不准|不得|不能|不再|不写|不以|不喜欢|不使用|不必|不可|不加|不该|不应|绝不|从不|而不是|而非|(?<![特区个分类性级识告差])别(?![人的处名])|勿|禁止|禁用|避免|忌|少用|讨厌/i;
/** What follows one of these is no longer what the entry forbids. */
const TURNS =
  /[;；。]|\.\s|\b(?:instead(?! of)|but|prefer)\b|[,:] (?:use|say|write)\b|改用|改成|改为|换成|而是|而要|，要|，请|，直接|，用|，写/i;
/** With one of these the ban has limits, which a phrase would overstep. */
const LIMITS = /\b(?:unless|except|when|more than|too often)\b|除非|除了|超过|太多/i;
const OPENS = /\b(?:open|begin|start)(?:s|ing|ning)?\b|开头|开篇|起笔|段首/i;
const QUOTED = /“([^”]+)”|「([^」]+)」|"([^"]+)"|`([^`]+)`|(?<!\w)['‘]((?:[^'’]|['’](?=\w))+)['’](?!\w)/g;
/** Unquoted, a formula shows by its gap. */
const FORMULA =
  /(?<=[\s用以写说:：])\p{sc=Han}{1,12}?…+\p{sc=Han}{1,12}?(?=开头|开篇|这[种类样]|之类|作为|来|\P{sc=Han}|$)/gu;
const MARKS: [name: RegExp, phrases: string[]][] = [
  [/exclamation|叹号/i, ['!', '！']],
  [/semi-?colon|分号/i, [';', '；']],
  [/\b(?:em.)?dash(?:es)?\b|破折号/i, ['——', '—']],
];

/** What an entry forbids in so many words, as in: never open with “在这个…的时代”. Nothing for a matter of taste. */
export function phrasesIn(entry: string): string[] {
  if (entry.length > 2 * ENTRY_CHARS) return [];
  // Words inside quotation marks neither forbid nor turn.
  const masked = entry.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const from = masked.search(FORBIDS);
  if (from < 0 || LIMITS.test(masked)) return [];
  const turn = masked.slice(from).search(TURNS);
  const to = turn < 0 ? undefined : from + turn;
  const [clause, plain] = [entry.slice(from, to), masked.slice(from, to)];
  const quoted = [...clause.matchAll(QUOTED)].map((match) =>
    match
      .slice(1)
      .join('')
      .replace(/(?<=[\p{L}])[,.，。]$/u, ''),
  );
  const start = OPENS.test(masked.slice(0, to)) && !/sentence|句子|句首/i.test(masked) ? '^' : '';
  const words = [...quoted, ...(plain.match(FORMULA) ?? [])].map((phrase) => start + phrase.trim());
  const marks = MARKS.flatMap(([name, phrases]) => (name.test(plain) ? phrases : []));
  return [...new Set([...words, ...marks])].filter(isPhrase).slice(0, MOST_PHRASES);
}
