import { chinesePlace } from '../sources/chinese-place.ts';
import { findExcerpt, nearestPassage } from '../sources/excerpt.ts';
import type { Passage, Source } from '../sources/types.ts';
import { detectLang, langsOf } from '../text/lang.ts';
import { citedSentences, keysOf } from '../text/manuscript.ts';
import { memo } from '../text/memo.ts';
import { isExcused, marksIn, type Quotation, quotationsIn } from '../text/quotations.ts';
import { sayIn, snippet } from '../text/say.ts';
import { overlaps, spanAt } from '../text/spans.ts';
import { namesSpeakerAfter } from '../text/speech.ts';
import { tokenise, weightOf } from '../text/tokens.ts';
import type { Sentence } from '../text/types.ts';
import { wordsIn } from '../text/visible.ts';
import { advised } from './advice.ts';
import { supportFor } from './figures/support.ts';
import { findingAt, keySubject, listKeys } from './finding.ts';
import { termInPlaceOf } from './quoted-terms.ts';
import type { Finding, Sensor, SensorInput } from './types.ts';

type Fault = Pick<Finding, 'severity' | 'message' | 'passage'>;

const langsIn = memo(({ text }: Source) => langsOf(text));
const sizeOf = (text: string): number => weightOf(tokenise(text).hashes);

/** An editor's brackets stand for words that differ from the source's, or change a letter's case. */
const withoutInsertions = (text: string): string =>
  text.replace(/\[(\p{Script=Latin})\]/gu, '$1').replace(/\[[^\]]*\]|〔[^〕]*〕/g, '…');

/** What stands between the halves of one sentence: `"It is hard," she said, "but right."` */
const INTERRUPTION = /(?<=[,，])["”」]([^"“”「」\n]{2,80}[,，]) ?["“「]/g;

const uninterrupted = memo(
  (source: Source): Source => ({
    ...source,
    text: source.text.replace(INTERRUPTION, (all, between: string) => (namesSpeakerAfter(between) ? ' ' : all)),
  }),
);

export const holdsQuotation = (source: Source, text: string): boolean =>
  [...new Set([text, withoutInsertions(text)])].some(
    (form) => findExcerpt(source, form) ?? findExcerpt(uninterrupted(source), form),
  );

function translated({ text }: Quotation, source: Source, input: SensorInput): Fault {
  const { evidence = [], author, lang } = input;
  const say = sayIn(lang);
  const likely = supportFor(text, source);
  const originals = evidence.filter((item) => item.key === source.key && sizeOf(item.text) >= sizeOf(text) / 2);
  const isLikely = (item: Passage) => likely && overlaps(item, likely);
  const original = originals.find(isLikely) ?? originals[0];
  if (original || author === 'writer') {
    const message = say(
      `This quotation is a translation from @${source.key}, which code cannot compare word for word. Read it against the original.`,
      `这段引语译自 @${source.key}，程序无法逐字比对。请对照原文读一遍。`,
    );
    return { severity: 'warn', message, passage: original ?? likely };
  }
  const message = advised(
    input,
    say(
      `This quotation is not in the language of @${source.key}, and no evidence item holds an original for it. `,
      `这段引语与 @${source.key} 的语言不同，也没有证据条目载有它的原文。`,
    ),
    say(
      'Translate an excerpt from your evidence, or paraphrase without quotation marks.',
      '请翻译证据里的摘录，或去掉引号改为转述。',
    ),
    say('Find its original in the source, or drop the quotation marks.', '请在来源中找到原文核对，或去掉引号。'),
  );
  return { severity: 'block', message, passage: likely };
}

function faultOf(quotation: Quotation, cited: readonly Source[], input: SensorInput): Fault {
  const say = sayIn(input.lang);
  const { text } = quotation;
  const keys = listKeys(cited.map(({ key }) => key));
  const notFound = say(
    `The quotation “${snippet(text)}” was not found in ${keys}. `,
    `在 ${keys} 中没有找到引语“${snippet(text)}”。`,
  );
  for (const source of input.sources.values()) {
    const passage = findExcerpt(source, text);
    if (!passage) continue;
    const way = say(
      `It is in @${source.key} (${passage.place}): cite that.`,
      `它在 @${source.key}（${chinesePlace(passage.place)}）里：请改引该来源。`,
    );
    return { severity: 'block', passage, message: notFound + way };
  }
  if (cited.every((source) => !langsIn(source).includes(detectLang(text)))) {
    const faults = cited.map((source) => translated(quotation, source, input));
    return faults.find(({ severity }) => severity === 'warn') ?? (faults[0] as Fault);
  }
  const [passage] = cited.flatMap((source) => nearestPassage(source, text) ?? []);
  const words = snippet(passage?.text ?? '', 240);
  const nearest = passage
    ? say(
        `The nearest words (${passage.place}) are: “${words}” `,
        `最接近的原文（${chinesePlace(passage.place)}）是：“${words}”`,
      )
    : '';
  const way = say(
    "Copy the source's words exactly, with … for a cut, or paraphrase without quotation marks.",
    '请照录原文，删节处用……，或去掉引号改为转述。',
  );
  return { severity: 'block', message: advised(input, notFound + nearest, way), passage };
}

const subjectOf = (words: string, keys: readonly string[]): string =>
  `${words
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()} ${keySubject(keys)}`;

// An unknown key is `citation`'s to report, and a quotation with no key is `uncited`'s.
const citedBy = (keys: readonly string[], { sources }: SensorInput): Source[] =>
  keys.flatMap((key) => sources.get(key) ?? []);

function misquotations(input: SensorInput): Finding[] {
  return quotationsIn(input.manuscript).flatMap((quotation) => {
    const cited = citedBy(quotation.keys, input);
    if (cited.length === 0 || cited.some((source) => holdsQuotation(source, quotation.text))) return [];
    const subject = subjectOf(quotation.text, quotation.keys);
    return findingAt(input.manuscript, quotation, { sensor: 'quote', subject, ...faultOf(quotation, cited, input) });
  });
}

function alteredTerms(input: SensorInput, sentence: Sentence): Finding[] {
  const { manuscript, lang } = input;
  const keys = keysOf([sentence]);
  const cited = citedBy(keys, input);
  return marksIn(manuscript.visible, sentence).flatMap((marks) => {
    const span = { from: marks.from + 1, to: marks.to - 1 };
    if (spanAt(quotationsIn(manuscript), span.from) || isExcused(sentence, span)) return [];
    const words = wordsIn(manuscript.visible, span);
    const [passage] = cited.flatMap((source) => termInPlaceOf(manuscript.visible, marks, sentence, source) ?? []);
    if (!passage || cited.some((source) => holdsQuotation(source, words))) return [];
    const message = sayIn(lang)(
      `“${words}” was not found in @${passage.key}, which has “${snippet(passage.text)}” in this place (${passage.place}). Use its words, or drop the quotation marks.`,
      `在 @${passage.key} 中没有找到“${words}”，原文此处（${chinesePlace(passage.place)}）是“${snippet(passage.text)}”。请照录原文，或去掉引号。`,
    );
    return findingAt(manuscript, span, {
      sensor: 'quote',
      severity: 'block',
      subject: subjectOf(words, keys),
      message,
      passage,
    });
  });
}

export const quote: Sensor = (input) => {
  if (input.sources.size === 0) return [];
  return [
    ...misquotations(input),
    ...citedSentences(input.manuscript).flatMap((sentence) => alteredTerms(input, sentence)),
  ];
};
