// What code can measure of a voice. Only running prose counts, and not what it quotes.
import { countWords } from '../text/count.ts';
import { ownWordsOf } from '../text/own-words.ts';
import type { Manuscript } from '../text/types.ts';

/** Counted per 1,000 words. */
const MARKS = {
  commas: /，|(?<!\d),|,(?!\d)/g,
  semicolons: /[;；]/g,
  dashes: /—+| – |--/g,
  brackets: /[(（]/g,
  questions: /[?？]+/g,
  exclamations: /[!！]+/g,
  firstPerson: /\b(?:I|[Mm]e|[Mm]y|[Mm]yself)\b|(?<![自忘])我(?![们們国國省市县校])|笔者/g,
  we: /\b(?:[Ww]e|us|[Oo]urs?|[Oo]urselves)\b|[我咱][们們]/g,
  you: /\b[Yy]ou(?:rs?|rself)?\b|(?<!迷)[你您]/g,
};
const LENGTHS = ['sentence', 'shortSentence', 'longSentence', 'paragraph'] as const;
type Mark = keyof typeof MARKS;
export type Measure = (typeof LENGTHS)[number] | Mark;
export type Measures = Record<Measure, number>;
export const MEASURES: readonly Measure[] = [...LENGTHS, ...(Object.keys(MARKS) as Mark[])];

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;

/** Nothing where there is no prose. */
export function measuresOf(texts: readonly Manuscript[]): Measures | undefined {
  const prose = texts.map((text) => ({ ...text, paragraphs: text.paragraphs.filter(({ kind }) => kind === 'prose') }));
  const lengths = prose.flatMap(({ paragraphs }) =>
    paragraphs.map(({ sentences }) => sentences.map(({ text }) => countWords(text).length)),
  );
  const own = prose.map((text) => ownWordsOf(text).text).join('');
  const words = countWords(own).length;
  if (!words) return undefined;
  const sentences = lengths.flat();
  const paragraphs = lengths.map((paragraph) => paragraph.reduce((sum, length) => sum + length, 0));
  const rates = Object.entries(MARKS).map(([name, mark]) => [
    name,
    Math.round(((own.match(mark)?.length ?? 0) * 1e4) / words) / 10,
  ]);
  return {
    sentence: quantile(sentences, 0.5),
    shortSentence: quantile(sentences, 0.1),
    longSentence: quantile(sentences, 0.9),
    paragraph: quantile(paragraphs, 0.5),
    ...(Object.fromEntries(rates) as Record<Mark, number>),
  };
}

/** A gap that a reader would hear: half as much again, and more than the chance of a few marks. */
export function isFar(measure: Measure, a: number, b: number): boolean {
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  return high > low * 1.5 && high - low > (measure === 'paragraph' ? 20 : 4);
}

export const MEASURE_NAMES: Record<Measure, [en: string, zh: string]> = {
  sentence: ['Words in a typical sentence', '句长（中位数）'],
  shortSentence: ['Words in a short sentence', '短句的句长'],
  longSentence: ['Words in a long sentence', '长句的句长'],
  paragraph: ['Words in a typical paragraph', '段长（中位数）'],
  commas: ['Commas per 1,000 words', '每千字逗号'],
  semicolons: ['Semicolons per 1,000 words', '每千字分号'],
  dashes: ['Dashes per 1,000 words', '每千字破折号'],
  brackets: ['Brackets per 1,000 words', '每千字括号'],
  questions: ['Questions per 1,000 words', '每千字问号'],
  exclamations: ['Exclamations per 1,000 words', '每千字叹号'],
  firstPerson: ['“I” per 1,000 words', '每千字“我”'],
  we: ['“We” per 1,000 words', '每千字“我们”'],
  you: ['“You” per 1,000 words', '每千字“你”'],
};
