import { type Rewrite, rewritesOf } from '../text/align.ts';
import { keysOf } from '../text/manuscript.ts';
import { type Figure, figuresIn } from '../text/numerals/figures.ts';
import { marksIn, type Quotation, quotationsIn } from '../text/quotations.ts';
import { sayIn, snippet } from '../text/say.ts';
import { overlaps } from '../text/spans.ts';
import { changeOfStance, VERBS_ZH } from '../text/stance.ts';
import { tokenise } from '../text/tokens.ts';
import type { Lang, Manuscript, Sentence, Span } from '../text/types.ts';
import { wordsIn } from '../text/visible.ts';
import { advised } from './advice.ts';
import { findingAt } from './finding.ts';
import type { Sensor } from './types.ts';

/** One chapter, before or after the edit. */
interface Version {
  visible: string;
  sentences: Sentence[];
  figures: Set<string>;
  quotations: Quotation[];
  /** Whatever stands in quotation marks, since an edit may only have changed how it is introduced. */
  quoted: Set<string>;
}

interface Change {
  subject: string;
  what: Record<Lang, string>;
  /** Where it is in the new text, if it is anywhere. */
  span?: Span;
}

const MARKS = { unverified: '[unverified]', supposed: '{.supposed}', common: '{.common}' } as const;
const did = (verb: keyof typeof VERBS_ZH, en: string, zh = en) => ({ en: `${verb} ${en}`, zh: VERBS_ZH[verb] + zh });
const wording = (text: string): string => tokenise(text).hashes.join();
const textOf = (sentences: readonly Sentence[]): string => sentences.map(({ text }) => text).join(' ');

const figuresOf = (visible: string, sentences: readonly Sentence[]): Figure[] =>
  sentences.flatMap(({ from, to }) =>
    figuresIn(visible.slice(from, to)).map((figure) => ({ ...figure, from: from + figure.from, to: from + figure.to })),
  );

function versionOf(manuscript: Manuscript, id: string): Version {
  const { visible } = manuscript;
  const sentences = manuscript.paragraphs.filter(({ chapter }) => chapter === id).flatMap(({ sentences }) => sentences);
  const quotations = quotationsIn(manuscript).filter(({ paragraph }) => paragraph.chapter === id);
  const quoted = [...quotations, ...sentences.flatMap((sentence) => marksIn(visible, sentence))];
  return {
    visible,
    sentences,
    figures: new Set(figuresOf(visible, sentences).map((figure) => figure.id)),
    quotations,
    quoted: new Set(quoted.map((span) => wording(wordsIn(visible, span)))),
  };
}

function figureChanges({ before, after }: Rewrite, was: Version, is: Version): Change[] {
  const [old, now] = [figuresOf(was.visible, before), figuresOf(is.visible, after)];
  const missingFrom = (others: Figure[]) => (figure: Figure) => !others.some(({ id }) => id === figure.id);
  const [dropped, added] = [old.filter(missingFrom(now)), now.filter(missingFrom(old))];
  const [lost, gained] = [dropped[0], added[0]];
  if (lost && gained)
    return [
      {
        subject: `figure:${lost.id}`,
        what: { en: `changes "${lost.text}" to "${gained.text}"`, zh: `把“${lost.text}”改成了“${gained.text}”` },
        span: gained,
      },
    ];
  // An uncited sentence may repeat a figure, or stop repeating it.
  const isCited = keysOf([...before, ...after]).length > 0;
  const matters = (other: Version) => (figure: Figure) =>
    figure.weight !== 'light' && (isCited || !other.figures.has(figure.id));
  const frame = (sentences: Sentence[], figures: Figure[]) =>
    wording(figures.reduce((text, figure) => text.replace(figure.text, ' '), textOf(sentences)));
  const moved = now.find((figure, i) => figure.id !== old[i]?.id);
  if (!lost && !gained && moved && frame(before, old) === frame(after, now)) {
    return [
      {
        subject: `figure:${moved.id}`,
        what: { en: `puts "${moved.text}" in another figure's place`, zh: `把“${moved.text}”放到了另一个数字的位置上` },
        span: moved,
      },
    ];
  }
  return [
    ...dropped
      .filter(matters(is))
      .map(({ id, text }) => ({ subject: `figure:${id}`, what: did('drops', `"${text}"`, `“${text}”`) })),
    ...added
      .filter(matters(was))
      .map((span) => ({ subject: `figure:${span.id}`, what: did('adds', `"${span.text}"`, `“${span.text}”`), span })),
  ];
}

function quotationChanges({ before, after }: Rewrite, was: Version, is: Version): Change[] {
  const changed = (version: Version, sentences: Sentence[], other: Version) =>
    version.quotations.find(
      ({ from, to, text }) =>
        sentences.some((sentence) => overlaps(sentence, { from, to })) && !other.quoted.has(wording(text)),
    );
  const [lost, gained] = [changed(was, before, is), changed(is, after, was)];
  const quotation = lost ?? gained;
  if (!quotation) return [];
  const verb = lost && gained ? 'changes' : lost ? 'drops' : 'adds';
  return [
    {
      subject: `quotation:${snippet(quotation.text)}`,
      what: did(verb, `the quotation "${snippet(quotation.text)}"`, `引语“${snippet(quotation.text)}”`),
      span: gained,
    },
  ];
}

function labelChanges({ before, after }: Rewrite): Change[] {
  const labelsOf = (sentences: Sentence[]) => [
    ...keysOf(sentences).map((key) => `[@${key}]`),
    ...new Set(sentences.flatMap(({ marks }) => marks.map(({ kind }) => MARKS[kind]))),
  ];
  const [old, now] = [labelsOf(before), labelsOf(after)];
  return [
    ...old.filter((label) => !now.includes(label)).map((label) => ({ subject: label, what: did('drops', label) })),
    ...now.filter((label) => !old.includes(label)).map((label) => ({ subject: label, what: did('adds', label) })),
  ];
}

function stanceChanges({ before, after }: Rewrite): Change[] {
  const change = after.length > 0 && keysOf(before).length > 0 && changeOfStance(textOf(before), textOf(after));
  return change
    ? [
        {
          subject: `${change.kind}:${snippet(textOf(before))}`,
          what: { en: `${change.what.en} in a cited sentence`, zh: `在有引用的句子里${change.what.zh}` },
        },
      ]
    : [];
}

export const drift: Sensor = (input) => {
  const { manuscript, before, lang } = input;
  if (!before) return [];
  const say = sayIn(lang);
  const sliceOf = ({ text, chapters }: Manuscript, id: string) =>
    chapters.flatMap((chapter) => (chapter.id === id ? text.slice(chapter.from, chapter.to) : [])).join('');
  const edited = manuscript.chapters.filter(({ id }) => sliceOf(manuscript, id) !== sliceOf(before, id));
  return edited.flatMap(({ id, from }) => {
    const [was, is] = [versionOf(before, id), versionOf(manuscript, id)];
    return rewritesOf(was.sentences, is.sentences).flatMap((rewrite) => {
      const place = rewrite.after[0] ?? is.sentences[0] ?? { from, to: from };
      const original = rewrite.before.map((sentence) => before.text.slice(sentence.from, sentence.to)).join(' ');
      const way = original
        ? say(`Keep it as it was: "${snippet(original, 240)}"`, `请保留原句：“${snippet(original, 240)}”`)
        : say('Take it out.', '请删去。');
      return [figureChanges, quotationChanges, labelChanges, stanceChanges]
        .flatMap((changes) => changes(rewrite, was, is))
        .map(({ subject, what, span }) =>
          findingAt(manuscript, span ?? place, {
            sensor: 'drift',
            severity: 'block',
            subject,
            message: advised(
              input,
              say(`This edit ${what.en}. `, `这处修改${what.zh}。`),
              say(
                'A style edit may change the wording, never what is claimed or what it rests on. ',
                '润色只能改措辞，不能改论断和它的依据。',
              ) + way,
            ),
          }),
        );
    });
  });
};
