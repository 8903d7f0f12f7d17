import { ME } from '../sources/types.ts';
import { KEY } from '../text/citations.ts';
import { likeness } from '../text/likeness.ts';
import { citedSentences, isInCodeSpan } from '../text/manuscript.ts';
import { sayIn } from '../text/say.ts';
import { spanAt, spanOfMatch } from '../text/spans.ts';
import type { Citation, Span } from '../text/types.ts';
import { advised, writerReads } from './advice.ts';
import { findingAt, listKeys } from './finding.ts';
import { typedReferences } from './typed-references.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

const LOOSE_KEY = new RegExp(`(?:[[［【]\\s*[@＠]\\s*|(?<![\\w./])@)(${KEY})`, 'gu');
const LONGEST_LOCATOR = 40;

const pairsOf = (key: string): Set<string> =>
  new Set(Array.from(`^${key}`, (_, i) => `^${key}$`.toLowerCase().slice(i, i + 2)));

function unknownKey(key: string, input: SensorInput): string {
  const { sources, author, lang } = input;
  const say = sayIn(lang);
  const fault = say(`No source has the key @${key}. `, `没有键为 @${key} 的来源。`);
  if (key === ME && author === 'writer')
    return (
      fault +
      say(
        'It stands for your own notes: give them as a source named me.md.',
        '它指作者自己的材料：请把它们存为 me.md，作为来源加入。',
      )
    );
  const add = writerReads(input)
    ? say(
        `add the source (a file named ${key}.pdf or ${key}.md has this key).`,
        `添加该来源（文件名为 ${key}.pdf 或 ${key}.md 即得此键）。`,
      )
    : say('mark the claim [unverified].', '把这句标为 [待核实]。');
  if (sources.size === 0)
    return advised(input, fault, say('There are no sources yet: ', '目前还没有任何来源：请') + add);
  const pairs = pairsOf(key);
  const ranked = [...sources.keys()]
    .map((known) => ({ known, score: known.startsWith(key) ? 1 : likeness(pairs, pairsOf(known)) }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  if (best && best.score >= 0.6)
    return advised(
      input,
      fault,
      say(`Did you mean @${best.known}? If not, `, `是不是 @${best.known}？如果不是，请`) + add,
    );
  const known = listKeys(ranked.slice(0, 6).map(({ known }) => known)) + (ranked.length > 6 ? '…' : '');
  const cite = say(
    `Cite a stored source that holds the claim (${known}), or `,
    `请引用载有此事的已存来源（${known}），或`,
  );
  return advised(input, fault, cite + add);
}

function keySpan(text: string, citation: Citation, key: string): Span {
  const at = text.slice(citation.from, citation.to).indexOf(`@${key}`);
  return at < 0 ? citation : { from: citation.from + at, to: citation.from + at + key.length + 1 };
}

function badRefs(input: SensorInput): Finding[] {
  const { manuscript, sources, author } = input;
  const advice = new Map<string, string>();
  const citations = citedSentences(manuscript).flatMap(({ citations }) => citations);
  return citations.flatMap((citation) =>
    citation.refs.flatMap(({ key, locator = '' }) => {
      const report = (span: Span, subject: string, message: string) =>
        findingAt(manuscript, span, { sensor: 'citation', severity: 'block', subject, message });
      if (!sources.has(key)) {
        if (!advice.has(key)) advice.set(key, unknownKey(key, input));
        return report(keySpan(manuscript.text, citation, key), `@${key}`, advice.get(key) as string);
      }
      // A locator prints with its reference, and no other sensor reads it.
      if (author === 'model' && (locator.length > LONGEST_LOCATOR || /[%％"“「$£€]|https?:/.test(locator))) {
        const message = sayIn(input.lang)(
          `A citation holds only a key and a place, as in [@${key}, p. 4]. Move “${locator}” into the sentence, or cut it.`,
          `引用里只放键和位置，如 [@${key}, 第4页]。请把“${locator}”写进句子，或删去。`,
        );
        return report(citation, `locator:${locator}`, message);
      }
      return [];
    }),
  );
}

/** A key that would print as typed, and have nothing checked against it. */
function looseKeys({ manuscript, sources, author, lang }: SensorInput): Finding[] {
  if (!/[@＠]/.test(manuscript.visible)) return [];
  return [...manuscript.visible.matchAll(LOOSE_KEY)].flatMap((match) => {
    const typed = match[1] as string;
    // Chinese runs on after a key with no space.
    const key = sources.has(typed) ? typed : typed.replace(/(?<=\w)\p{Script=Han}.*/u, '');
    const isBracketed = !match[0].startsWith('@');
    const isLiteral = manuscript.text[match.index - 1] === '\\' || isInCodeSpan(manuscript, match.index);
    if ((!sources.has(key) && !isBracketed) || isLiteral || !spanAt(manuscript.paragraphs, match.index)) return [];
    return findingAt(manuscript, spanOfMatch(match), {
      sensor: 'citation',
      severity: author === 'model' || isBracketed ? 'block' : 'warn',
      subject: `loose:@${key}`,
      message: sayIn(lang)(
        `This is not read as a citation, so it would print as typed and nothing is checked against it. Write [@${key}].`,
        `这样写不算引用：它会原样印出，也不会据此核对。请写成 [@${key}]。`,
      ),
    });
  });
}

export const citation: Sensor = (input) => [
  ...badRefs(input),
  ...looseKeys(input),
  ...(input.author === 'model' ? typedReferences(input) : []),
];
