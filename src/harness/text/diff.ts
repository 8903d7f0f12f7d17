// Sentences are compared first, so only the changed ones are split into words: segmenting Chinese is the slow part.

import { diffArrays } from 'diff';
import { countBefore } from './spans.ts';

export interface DiffPart {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** A stretch of both texts: unchanged where the two sides are equal. */
interface Stretch {
  before: string;
  after: string;
  same: boolean;
}

/** The exact algorithm takes time in the square of this. Past it, the texts are first cut into smaller pairs. */
const MAX_EXACT_EDITS = 40;
const AFTER_SENTENCE = /(?<=[\n。！？]|[.!?] )/;
const TOKEN = /(\p{sc=Han}{1,200})|\d+(?:[.,]\d+)+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}'’])+|\s+|./gsu;

let segmenter: Intl.Segmenter | undefined;

function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const [token, han] of text.matchAll(TOKEN)) {
    if (han === undefined) words.push(token);
    else {
      segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
      for (const { segment } of segmenter.segment(han)) words.push(segment);
    }
  }
  return words;
}

function add(stretches: Stretch[], before: string, after: string): void {
  if (!before && !after) return;
  const same = before === after;
  const last = stretches.at(-1);
  if (last?.same === same) {
    last.before += before;
    last.after += after;
  } else stretches.push({ before, after, same });
}

/** Each token's index, or -1 where it occurs more than once. */
function soleIndexes(tokens: string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [index, token] of tokens.entries()) indexes.set(token, indexes.has(token) ? -1 : index);
  return indexes;
}

interface Anchor {
  a: number;
  b: number;
  previous?: Anchor;
}

/** The longest run of tokens that occur once on each side and in the same order (patience sorting). */
function anchorsOf(before: string[], after: string[]): Anchor[] {
  const inAfter = soleIndexes(after);
  const piles: Anchor[] = [];
  for (const [token, a] of soleIndexes(before)) {
    const b = inAfter.get(token) ?? -1;
    if (a < 0 || b < 0) continue;
    const at = countBefore(piles, (top) => top.b >= b);
    piles[at] = { a, b, previous: piles[at - 1] };
  }
  const run: Anchor[] = [];
  for (let anchor = piles.at(-1); anchor; anchor = anchor.previous) run.push(anchor);
  return run.reverse();
}

function align(before: string[], after: string[], stretches: Stretch[] = []): Stretch[] {
  const known = new Set(before);
  if (!after.some((token) => known.has(token))) {
    add(stretches, before.join(''), after.join(''));
    return stretches;
  }
  const exact = diffArrays(before, after, { maxEditLength: MAX_EXACT_EDITS });
  if (exact) {
    for (const { value, added, removed } of exact) {
      const text = value.join('');
      add(stretches, added ? '' : text, removed ? '' : text);
    }
    return stretches;
  }
  const anchors = anchorsOf(before, after);
  const cuts = anchors.length
    ? anchors.flatMap(({ a, b }) => [
        { a, b },
        { a: a + 1, b: b + 1 },
      ])
    : [{ a: before.length >> 1, b: after.length >> 1 }];
  let from = { a: 0, b: 0 };
  for (const to of [...cuts, { a: before.length, b: after.length }]) {
    align(before.slice(from.a, to.a), after.slice(from.b, to.b), stretches);
    from = to;
  }
  return stretches;
}

/** A rewritten phrase reads as one change, not as one per word with the spaces kept between. */
function joinAcrossSpaces(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const last = joined.at(-1);
    const bridge = stretch.before === ' ' && index < stretches.length - 1;
    if (last && !last.same && (bridge || !stretch.same)) {
      last.before += stretch.before;
      last.after += stretch.after;
    } else joined.push(stretch);
  }
  return joined;
}

/** The `same` and `removed` parts spell `before`; the `same` and `added` parts spell `after`. */
export function diffWords(before: string, after: string): DiffPart[] {
  const stretches: Stretch[] = [];
  for (const stretch of align(before.split(AFTER_SENTENCE), after.split(AFTER_SENTENCE))) {
    if (stretch.same || !stretch.before || !stretch.after) add(stretches, stretch.before, stretch.after);
    else align(wordsOf(stretch.before), wordsOf(stretch.after), stretches);
  }
  return joinAcrossSpaces(stretches)
    .flatMap(({ before, after, same }): DiffPart[] =>
      same
        ? [{ kind: 'same', text: before }]
        : [
            { kind: 'removed', text: before },
            { kind: 'added', text: after },
          ],
    )
    .filter(({ text }) => text);
}
