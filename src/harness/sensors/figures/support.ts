import { passageAround } from '../../sources/passages.ts';
import type { Passage, Source } from '../../sources/types.ts';
import { cachedByText } from '../../text/memo.ts';
import { type Figure, figuresIn } from '../../text/numerals/figures.ts';
import { countBefore } from '../../text/spans.ts';
import type { Span } from '../../text/types.ts';
import { sentencesIn, wordsOf } from './context.ts';
import { heldIn, holdingsOf } from './holdings.ts';
import { holdersOf } from './match.ts';

/** A word in more sentences than this, or in over half of a source of some length, cannot tell which is meant. */
const MAX_POSTINGS = 200;
const FEW_POSTINGS = 50;

const indexOf = cachedByText((text) => {
  const sentences = sentencesIn(text);
  const postings = new Map<string, number[]>();
  sentences.forEach(({ from, to }, i) => {
    for (const word of wordsOf(text.slice(from, to))) {
      const list = postings.get(word);
      if (list) list.push(i);
      else postings.set(word, [i]);
    }
  });
  // All zeros between searches, so that a search costs its postings and not the source's length.
  return { sentences, postings, scores: new Float64Array(sentences.length) };
});

/** The sentence of a source that shares the most with these words and figures, rare ones counting for more. */
export function bestSentence(source: Source, words: ReadonlySet<string>, figures: readonly Figure[]): Span | undefined {
  const { sentences, postings, scores } = indexOf(source.text);
  const credited: (readonly number[])[] = [];
  let [best, top] = [-1, 0];
  const credit = (places: readonly number[], worth: number) => {
    const gain = worth * Math.log(1 + sentences.length / places.length);
    credited.push(places);
    for (const i of places) {
      const score = (scores[i] ?? 0) + gain;
      scores[i] = score;
      if (score <= top) continue;
      best = i;
      top = score;
    }
  };
  const most = Math.min(MAX_POSTINGS, Math.max(FEW_POSTINGS, sentences.length / 2));
  for (const word of words) {
    const places = postings.get(word);
    if (places && places.length <= most) credit(places, 1);
  }
  const holdings = holdingsOf(source);
  for (const figure of figures) {
    const holders = holdersOf(holdings, figure).filter(({ to }) => to > 0);
    const places = new Set(holders.map(({ from }) => countBefore(sentences, ({ to }) => to > from)));
    credit([...places], figure.weight === 'statistic' ? 5 : 2);
  }
  for (const places of credited) for (const i of places) scores[i] = 0;
  return sentences[best];
}

/** The passage of a source that best holds a sentence, by its figures and words. Figures carry across languages. */
export function supportFor(
  sentenceText: string,
  source: Source,
  figures = figuresIn(sentenceText),
): Passage | undefined {
  const best = bestSentence(source, wordsOf(sentenceText), figures);
  return best && passageAround(source, best);
}

/** Whether a text states a value: 12.5% states 12.5 and 0.125, and 1.2万 states 12,000 and 1.2. */
export function holdsValue(text: string, value: number): boolean {
  const isIt = (stated: number) => Math.abs(Math.abs(stated) - Math.abs(value)) <= Math.abs(value) * 1e-9;
  return heldIn(text).some(
    ({ readings, text: written }) =>
      isIt(Number(/\d[\d,]*(?:\.\d+)?/.exec(written)?.[0].replaceAll(',', ''))) ||
      readings.some((reading) =>
        reading.type === 'date'
          ? [reading.year, reading.month, reading.day].includes(value)
          : !reading.vague && (isIt(reading.value) || (reading.measure === 'share' && isIt(reading.value / 100))),
      ),
  );
}
