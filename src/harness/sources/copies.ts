import { sharedCount } from '../text/likeness.ts';
import { cachedByText } from '../text/memo.ts';
import { fold } from './fold.ts';

const RUN = 10;
/** One run in this many is kept, chosen by its hash, so that every text keeps the same ones. */
const SAMPLE = 8;
/** Below this many letters there is too little to sample, and only the same words make a copy. */
const SHORT = 300;

const sketchOf = cachedByText((original) => {
  const { text } = fold(original);
  const runs = new Set<number>();
  for (let start = 0; start + RUN <= text.length; start++) {
    let hash = 0;
    for (let i = start; i < start + RUN; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1) >>> 2;
    if ((hash >>> 16) % SAMPLE === 0) runs.add(hash);
  }
  return { short: text.length < SHORT ? text : undefined, runs, numbers: new Set(text.match(/\d+(?:\.\d+)?/g)) };
});

/** Whether two texts are one article, give or take a byline or footer. A form filled with new figures is not. */
export function isCopy(textA: string, textB: string): boolean {
  const [a, b] = [sketchOf(textA), sketchOf(textB)];
  if (a.short !== undefined || b.short !== undefined) return Boolean(a.short) && a.short === b.short;
  const [small, large] = a.runs.size <= b.runs.size ? [a, b] : [b, a];
  if (small.runs.size < 0.6 * large.runs.size) return false;
  if (small.runs.size === 0) return textA === textB;
  const shared = sharedCount(small.runs, large.runs);
  const sharedNumbers = sharedCount(small.numbers, large.numbers);
  return shared >= 0.8 * small.runs.size && sharedNumbers >= 0.8 * Math.min(a.numbers.size, b.numbers.size);
}
