import { sayIn, snippet } from '../text/say.ts';
import { countBefore } from '../text/spans.ts';
import { mix, type Tokens, tokenise, weightOf } from '../text/tokens.ts';
import { HEAD, type Paragraph, type Sentence, type Span } from '../text/types.ts';
import { findingAt } from './finding.ts';
import type { Finding, Sensor } from './types.ts';

/** In English words. A shorter sentence said twice is a refrain, and two short ones are easily alike. */
const SHORTEST = { same: 8, alike: 11 };
const ALIKE = 0.72;
/** Sentences are compared only when they share their least hashes under one of these salts, so the work is linear. */
const SALTS = [0x1b873593, 0x2545f491, 0x61c88647, 0x3c6ef372, 0x5bd1e995, 0x27d4eb2f, 0x165667b1, 0x7feb352d];

/** Its span is of tokens. */
interface Said extends Span {
  text: string;
  paragraph: Paragraph;
}

const digitsOf = ({ text }: Said): string => text.match(/\d+/g)?.sort().join() ?? '';

/** Finds the earlier sentence that each repeats. The sentences must be given in order. */
class Listener {
  private readonly same = new Map<string, Said>();
  private readonly alike = new Map<number, Said>();
  private readonly tokens: Tokens;
  /** The words' hashes. In a sentence that was compared, they give way to those of neighbouring pairs, sorted. */
  private readonly pairs: Int32Array;

  constructor(visible: string) {
    this.tokens = tokenise(visible);
    this.pairs = this.tokens.hashes;
  }

  hear({ text, from, to }: Sentence, paragraph: Paragraph): Said | undefined {
    const known = this.same.get(text);
    if (known) return known;
    const said = { text, paragraph, from: this.tokenAt(from), to: this.tokenAt(to) };
    const weight = weightOf(this.tokens.hashes.subarray(said.from, said.to));
    if (weight < SHORTEST.same) return undefined;
    const earlier = weight < SHORTEST.alike ? undefined : this.recall(said);
    this.same.set(text, earlier ?? said);
    return earlier;
  }

  private tokenAt(offset: number): number {
    return countBefore(this.tokens.from, (start) => start >= offset);
  }

  private recall(said: Said): Said | undefined {
    for (let i = said.from; i < said.to - 1; i++)
      this.pairs[i] = mix(mix(1, this.pairs[i] as number), this.pairs[i + 1] as number);
    const pairs = this.pairs.subarray(said.from, said.to - 1).sort();
    for (const salt of SALTS) {
      const key = sketch(pairs, salt);
      const earlier = this.alike.get(key);
      // The same frame around other figures is a comparison, not padding.
      if (earlier && this.likeness(said, earlier) >= ALIKE && digitsOf(said) === digitsOf(earlier)) return earlier;
      this.alike.set(key, said);
    }
    return undefined;
  }

  private likeness(a: Span, b: Span): number {
    let shared = 0;
    for (let i = a.from, j = b.from; i < a.to - 1 && j < b.to - 1; ) {
      const gap = (this.pairs[i] as number) - (this.pairs[j] as number);
      if (gap === 0) shared++;
      if (gap <= 0) i++;
      if (gap >= 0) j++;
    }
    return (2 * shared) / (a.to - a.from + b.to - b.from - 2);
  }
}

function sketch(pairs: Int32Array, salt: number): number {
  let least = 0x7fffffff;
  let second = least;
  for (let i = 0; i < pairs.length; i++) {
    const hash = Math.imul(pairs[i] as number, salt);
    if (hash === least || hash >= second) continue;
    second = Math.max(hash, least);
    least = Math.min(hash, least);
  }
  return mix(least, second) >> 2;
}

export const repetition: Sensor = ({ manuscript, lang }) => {
  const say = sayIn(lang);
  const listener = new Listener(manuscript.visible);
  // A deck may say again what the body says, and so may a list that sums it up.
  const isBody = ({ kind, chapter }: Paragraph) =>
    (kind === 'prose' || kind === 'item') && (chapter !== HEAD || manuscript.chapters.length === 1);
  return manuscript.paragraphs.filter(isBody).flatMap((paragraph): Finding[] => {
    const repeats: { span: Span; earlier: Said }[] = [];
    for (const sentence of paragraph.sentences) {
      const earlier = listener.hear(sentence, paragraph);
      if (earlier?.paragraph.kind === paragraph.kind) repeats.push({ span: sentence, earlier });
    }
    const first = repeats[0];
    const last = repeats.at(-1);
    if (!first || !last) return [];
    // A paragraph that is mostly repeats is one finding.
    const isCopy = repeats.length * 2 > paragraph.sentences.length;
    const reported = isCopy ? [{ ...first, span: { from: first.span.from, to: last.span.to } }] : repeats;
    return reported.map(
      ({
        span,
        earlier: {
          text,
          paragraph: { chapter },
        },
      }) => {
        const where =
          chapter === paragraph.chapter ? say('earlier', '前文') : say(`in chapter ${chapter}`, `章节 ${chapter} `);
        const message = say(
          `This was said ${where}: “${snippet(text)}” Cut one, or make the second add something.`,
          `${where}已经说过：“${snippet(text)}”请删去一处，或让后一处带来新东西。`,
        );
        return findingAt(manuscript, span, { sensor: 'repetition', severity: 'warn', subject: text, message });
      },
    );
  });
};
