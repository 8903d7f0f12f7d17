import { chinesePlace } from '../sources/chinese-place.ts';
import { passageAt } from '../sources/passages.ts';
import type { Source } from '../sources/types.ts';
import { memo } from '../text/memo.ts';
import { ownWordsOf } from '../text/own-words.ts';
import { sayIn } from '../text/say.ts';
import { spanAt } from '../text/spans.ts';
import { mix, type Tokens, tokenise, weightOf } from '../text/tokens.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor } from './types.ts';

/** In English words. Facts leave few ways to say them; a model of style has no such excuse. */
const LONG = { source: 24, style: 12 };
/** Every run of SEED + STRIDE - 1 tokens holds an indexed seed. */
const SEED = 9;
const STRIDE = 4;
/** A stock phrase that leads nowhere this often is given up, which keeps the search linear. */
const TRIES = 32;
/** A title is the same wherever it is named, and like a quotation it ends a run. */
const BREAKS = /[\n\ufffc]|《[^《》\n]{1,80}》/g;

function seedAt(hashes: Int32Array, at: number): number {
  let hash = 0;
  for (let i = at; i < at + SEED; i++) hash = mix(hash, hashes[i] as number);
  return hash >> 2;
}

/** Every chapter is compared with every source, so a source's seeds are worked out once. */
const seededOf = memo(({ text }: { text: string }) => {
  const tokens = tokenise(text);
  const seeds = new Int32Array(Math.max(0, tokens.hashes.length - SEED + 1));
  for (let at = 0; at < seeds.length; at++) seeds[at] = seedAt(tokens.hashes, at);
  return { ...tokens, seeds };
});
type Seeded = ReturnType<typeof seededOf>;

class Runs {
  private readonly seeds = new Map<number, { places: number[]; tries: number }>();
  /** For each token, the stretch of text that it is in; -1 once it is reported or may not be. */
  private readonly stretch: Int32Array;
  /** Marks the low bits of each seed. It turns most others away many times faster than the map would. */
  private readonly sieve: Uint8Array;
  readonly tokens: Tokens;

  constructor(text: string) {
    this.tokens = tokenise(text);
    const { hashes, from } = this.tokens;
    this.stretch = new Int32Array(hashes.length);
    this.sieve = new Uint8Array(2 ** Math.min(22, Math.ceil(Math.log2(hashes.length + 1)) + 5));
    let i = 0;
    for (const { 0: gap, index } of text.matchAll(BREAKS)) {
      while ((from[i] ?? index) < index) this.stretch[i++] = index;
      while ((from[i] ?? Infinity) < index + gap.length) this.stretch[i++] = -1;
    }
    for (let at = 0; at + SEED <= hashes.length; at += STRIDE) {
      const seed = seedAt(hashes, at);
      this.sieve[seed & (this.sieve.length - 1)] = 1;
      const entry = this.seeds.get(seed);
      if (entry) entry.places.push(at);
      else this.seeds.set(seed, { places: [at], tries: 0 });
    }
  }

  /** The first place from `from` on whose seed passes the sieve, or the end. */
  private nextLikely(seeds: Int32Array, from: number): number {
    const { sieve } = this;
    const mask = sieve.length - 1;
    let at = from;
    while (at < seeds.length && !sieve[(seeds[at] as number) & mask]) at++;
    return at;
  }

  /** The runs of at least `long` words shared with `other`, as token indexes. No token is given twice. */
  *sharedWith(
    { hashes: other, seeds }: Seeded,
    long: number,
  ): Generator<{ first: number; last: number; shift: number }> {
    const { hashes } = this.tokens;
    for (let at = this.nextLikely(seeds, 0); at < seeds.length; at = this.nextLikely(seeds, at + 1)) {
      const entry = this.seeds.get(seeds[at] as number);
      if (!entry || entry.tries++ >= TRIES) continue;
      for (const place of entry.places) {
        const [stretch, shift] = [this.stretch[place], at - place];
        const agrees = (i: number) => this.stretch[i] === stretch && hashes[i] === other[i + shift];
        if (stretch === -1 || !agrees(place)) continue;
        let [first, last] = [place, place];
        while (agrees(first - 1)) first--;
        while (agrees(last + 1)) last++;
        if (weightOf(hashes.subarray(first, last + 1)) < long) continue;
        this.stretch.fill(-1, first, last + 1);
        yield { first, last, shift };
      }
    }
  }
}

const isOthersWork = ({ origin }: Source): boolean => origin !== 'writer' && origin !== 'calculation';

export const overlap: Sensor = ({ manuscript, sources, styleReferences = [], author, lang }) => {
  const stored = [...sources.values()].filter(isOthersWork);
  const originals = [...stored, ...styleReferences];
  if (originals.length === 0) return [];
  const own = ownWordsOf(manuscript);
  const runs = new Runs(own.text);
  const findings: Finding[] = [];
  const spanOf = ({ from, to }: Tokens, first: number, last: number) => ({
    from: from[first] as number,
    to: to[last] as number,
  });
  for (const [n, original] of originals.entries()) {
    const source = stored[n];
    const theirs = seededOf(original);
    for (const { first, last, shift } of runs.sharedWith(theirs, source ? LONG.source : LONG.style)) {
      const span = own.toManuscript(spanOf(runs.tokens, first, last));
      if (spanAt(manuscript.paragraphs, span.from)?.kind === 'row') continue;
      const passage = source && passageAt(source, spanOf(theirs, first + shift, last + shift));
      const message = passage
        ? sayIn(lang)(
            `These words are copied from @${passage.key} (${passage.place}) without quotation marks. Quote and cite them, or say it in your own words.`,
            `这段文字照抄自 @${passage.key}（${chinesePlace(passage.place)}），却没有引号。请加引号并注明出处，或用自己的话来写。`,
          )
        : sayIn(lang)(
            `These words are copied from the style reference ${original.name}. Take its manner, not its sentences.`,
            `这段文字照抄自风格范文 ${original.name}。学它的写法，不要搬它的句子。`,
          );
      const subject = source ? `@${source.key}` : original.name;
      findings.push(
        findingAt(manuscript, span, {
          sensor: 'overlap',
          severity: author === 'model' ? 'block' : 'warn',
          subject,
          message,
          passage,
        }),
      );
    }
  }
  return findings;
};
