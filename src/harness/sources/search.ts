// BM25. Each source is indexed once, but terms are weighed over all the sources searched, so that scores compare.
import { cachedByText } from '../text/memo.ts';
import { type Chunk, chunksOf } from './chunks.ts';
import { HAN } from './letters.ts';
import { passageAt } from './passages.ts';
import { termsOf } from './terms.ts';
import type { Passage, Source } from './types.ts';

interface Index {
  chunks: Chunk[];
  /** The number of terms in each chunk. */
  sizes: number[];
  totalSize: number;
  /** For each term: a chunk's number, then the term's count in it, and so on. */
  postings: Map<string, number[]>;
}

interface Hit {
  source: Source;
  chunk: Chunk;
  score: number;
}

const SATURATION = 1.2;
const SIZE_EFFECT = 0.5;
/** What each passage already taken from a source costs its next one. */
const REPEAT_DISCOUNT = 0.8;
/** The share of the best passage's score below which one is noise. */
const FLOOR = 1 / 3;
/** How many passages get a second look, for each one wanted: from one source, and from all. */
const CANDIDATES_PER_RESULT = { each: 4, all: 40 };

const termsIn = (text: string, chunk: Chunk): string[] =>
  termsOf(`${chunk.heading}\n${text.slice(chunk.from, chunk.to)}`, { singles: true });

const indexOf = cachedByText((text): Index => {
  const chunks = chunksOf(text);
  const postings = new Map<string, number[]>();
  const sizes = chunks.map((chunk, number) => {
    const terms = termsIn(text, chunk);
    for (const term of terms) {
      const list = postings.get(term);
      if (!list) postings.set(term, [number, 1]);
      else if (list.at(-2) === number) list[list.length - 1] = (list.at(-1) ?? 0) + 1;
      else list.push(number, 1);
    }
    return terms.length;
  });
  return { chunks, sizes, postings, totalSize: sum(sizes) };
});

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const byScore = (a: Hit, b: Hit): number => b.score - a.score;
const isSingleHan = (term: string): boolean => term.length === 1 && HAN.test(term);
const pairsOf = (terms: string[]): string[] => terms.slice(1).map((term, i) => `${terms[i]} ${term}`);

function scoreChunks(index: Index, weights: Map<string, number>, meanSize: number): Map<number, number> {
  const scores = new Map<number, number>();
  for (const [term, weight] of weights) {
    const list = index.postings.get(term) ?? [];
    for (let i = 0; i < list.length; i += 2) {
      const [number = 0, count = 0] = [list[i], list[i + 1]];
      const norm = SATURATION * (1 - SIZE_EFFECT + (SIZE_EFFECT * (index.sizes[number] ?? 0)) / meanSize);
      // The constant rewards holding one more of the terms above repeating one.
      scores.set(number, (scores.get(number) ?? 0) + weight * (0.5 + count / (count + norm)));
    }
  }
  return scores;
}

/** Favours a passage that holds every word of the query, and holds them side by side as the query has them. */
function rescored(hit: Hit, words: string[][]): Hit {
  const terms = termsIn(hit.source.text, hit.chunk);
  const held = new Set([...terms, ...pairsOf(terms.filter((term) => !isSingleHan(term)))]);
  const shareHeld = (wanted: string[]): number => wanted.filter((term) => held.has(term)).length / (wanted.length || 1);
  const coverage = sum(words.map(shareHeld)) / words.length;
  return { ...hit, score: hit.score * (1 + coverage ** 2) * (1 + shareHeld(pairsOf(words.flat())) / 4) };
}

const discounted = (hits: Hit[]): Hit[] =>
  hits.sort(byScore).map((hit, taken) => ({ ...hit, score: hit.score * REPEAT_DISCOUNT ** taken }));

const wordsIn = (query: string): string[] => query.split(/[\s;；，、]+/);

/** The words of `query` of which no source holds any part. A passage found for the others says nothing about them. */
export function unmatchedWords(sources: readonly Source[], query: string): string[] {
  const indexes = sources.map(({ text }) => indexOf(text));
  const isHeld = (term: string): boolean => indexes.some(({ postings }) => postings.has(term));
  return [...new Set(wordsIn(query))].filter((word) => {
    const terms = termsOf(word);
    return terms.length > 0 && !terms.some(isHeld);
  });
}

/** The passages that best answer `query`, best first, spread over the sources. */
export function searchSources(
  sources: Iterable<Source>,
  query: string,
  { limit = 8 }: { limit?: number } = {},
): Passage[] {
  const indexed = Array.from(sources, (source) => ({ source, index: indexOf(source.text) }));
  const chunkCount = sum(indexed.map(({ index }) => index.chunks.length));
  const meanSize = sum(indexed.map(({ index }) => index.totalSize)) / chunkCount;
  const words = wordsIn(query)
    .map((word) => termsOf(word))
    .filter((terms) => terms.length > 0);
  const rarity = (term: string): number => {
    const holders = sum(indexed.map(({ index }) => (index.postings.get(term)?.length ?? 0) / 2));
    return Math.log(1 + (chunkCount - holders + 0.5) / (holders + 0.5));
  };
  // A long Chinese word makes many terms, but should not outweigh a short one by as much.
  const weights = new Map(
    words.flatMap((terms) => terms.map((term) => [term, rarity(term) / Math.sqrt(terms.length)])),
  );
  const hits = indexed
    .flatMap(({ source, index }) =>
      [...scoreChunks(index, weights, meanSize)]
        .sort((a, b) => b[1] - a[1])
        .slice(0, limit * CANDIDATES_PER_RESULT.each)
        .flatMap(([number, score]) => {
          const chunk = index.chunks[number];
          return chunk ? { source, chunk, score } : [];
        }),
    )
    .sort(byScore)
    .slice(0, limit * CANDIDATES_PER_RESULT.all)
    .map((hit) => rescored(hit, words));
  const floor = FLOOR * hits.reduce((best, { score }) => Math.max(best, score), 0);
  const kept = hits.filter(({ score }) => score >= floor);
  const candidates = indexed
    .flatMap(({ source }) => discounted(kept.filter((hit) => hit.source === source)))
    .sort(byScore);
  const passages = new Map<string, Passage>();
  for (const { source, chunk } of candidates) {
    if (passages.size >= limit) break;
    const passage = passageAt(source, chunk);
    if (!passages.has(passage.text)) passages.set(passage.text, passage);
  }
  return [...passages.values()];
}
