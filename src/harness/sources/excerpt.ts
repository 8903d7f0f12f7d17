import { cachedByText } from '../text/memo.ts';
import type { Span } from '../text/types.ts';
import { endOf, type Folded, fold } from './fold.ts';
import { passageAt, sentenceSpans } from './passages.ts';
import { searchSources } from './search.ts';
import { termsOf } from './terms.ts';
import type { Passage, Source } from './types.ts';

const ELLIPSIS = /…+|⋯+|\.{3,}|(?:\. ){2,}\.|。{3,}/;
/** The most that one ellipsis may leave out, in letters. */
const MAX_OMITTED = 1200;
const NEGATION = /^(?:not|no|never|nt|hardly|rarely|不|没|没有|未|非|无|并不|并非|并未|从未|从不|绝不|不是|不会|不能)$/;
const LATIN = /[^\P{L}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const NUMERAL = /[\d〇零一二两三四五六七八九十百千万亿]/;

const foldedSource = cachedByText(fold);

/** What the original holds between the folded units `index - 1` and `index`. */
const gapBefore = (folded: Folded, index: number): string =>
  folded.original.slice(endOf(folded, index - 1), folded.at[index]);

/** False inside a word or a number, so that `legal` is not found in `illegal`, nor `5%` in `-3.5%`. */
function isEdge(source: Folded, index: number): boolean {
  const before = source.text[index - 1];
  const after = source.text[index];
  if (before === undefined || after === undefined) return true;
  if (/[-+.~/:]/.test(before) || /^\d[.~/:%‰]/.test(before + after)) return false;
  const isOneToken = (LATIN.test(before) && LATIN.test(after)) || (NUMERAL.test(before) && NUMERAL.test(after));
  return !isOneToken || gapBefore(source, index) !== '';
}

/** `a typical` is not `atypical`; a hyphen may stand for either. */
function hasSameWords(source: Folded, start: number, part: Folded): boolean {
  const isSpace = (gap: string): boolean => /^\s+$/.test(gap);
  for (let i = 1; i < part.text.length; i++) {
    const [ours, theirs] = [gapBefore(part, i), gapBefore(source, start + i)];
    const differs = (ours === '' && isSpace(theirs)) || (theirs === '' && isSpace(ours));
    if (differs && LATIN.test(part.text.charAt(i - 1)) && LATIN.test(part.text.charAt(i))) return false;
  }
  return true;
}

function* occurrences(source: Folded, part: Folded): Generator<Span> {
  for (let from = source.text.indexOf(part.text); from >= 0; from = source.text.indexOf(part.text, from + 1)) {
    const to = from + part.text.length;
    if (isEdge(source, from) && isEdge(source, to) && hasSameWords(source, from, part)) yield { from, to };
  }
}

/** Each run found so far, carried on to the occurrences of the next part that closely follow it. */
function extend(source: Folded, runs: Span[], part: Folded): Span[] {
  const longer: Span[] = [];
  let nearest = -1;
  for (const next of occurrences(source, part)) {
    while ((runs[nearest + 1]?.to ?? Number.POSITIVE_INFINITY) <= next.from) nearest++;
    const run = runs[nearest];
    if (!run || next.from - run.to > MAX_OMITTED) continue;
    if (!NEGATION.test(source.text.slice(run.to, next.from))) longer.push({ from: run.from, to: next.to });
  }
  return longer;
}

/** Where the source holds these words, whatever their punctuation, case, line breaks or script. */
export function findExcerpt(source: Source, excerpt: string): Passage | undefined {
  const [first, ...rest] = excerpt
    .split(ELLIPSIS)
    .map(fold)
    .filter((part) => part.text !== '');
  if (!first) return undefined;
  const folded = foldedSource(source.text);
  const [found] = rest.length
    ? rest.reduce((runs, part) => extend(folded, runs, part), [...occurrences(folded, first)])
    : occurrences(folded, first);
  return found && passageAt(source, { from: folded.at[found.from] ?? 0, to: endOf(folded, found.to - 1) });
}

/** The sentences of the source that are most like `text`, to show beside an excerpt that was not found. */
export function nearestPassage(source: Source, text: string): Passage | undefined {
  const wanted = new Set(termsOf(text));
  let best: { span: Span; likeness: number } | undefined;
  for (const hit of searchSources([source], text, { limit: 4 })) {
    const sentences = sentenceSpans(source.text, hit).map((span) => ({
      ...span,
      terms: termsOf(source.text.slice(span.from, span.to)),
    }));
    sentences.forEach(({ from }, start) => {
      const terms = new Set<string>();
      for (const sentence of sentences.slice(start, start + 6)) {
        for (const term of sentence.terms) terms.add(term);
        const likeness = [...terms].filter((term) => wanted.has(term)).length / (wanted.size + terms.size / 2);
        if (likeness > (best?.likeness ?? 0)) best = { span: { from, to: sentence.to }, likeness };
      }
    });
  }
  return best && passageAt(source, best.span);
}
