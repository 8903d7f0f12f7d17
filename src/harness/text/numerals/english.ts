import { endOf, GAP, matchAt, sticky, tidy } from './scan.ts';
import type { Numeral } from './types.ts';

const numbered = (words: string, valueAt: (i: number) => number): [string, number][] =>
  words.split(' ').map((word, i) => [word, valueAt(i)]);

const CARDINALS = new Map([
  ...numbered('zero one two three four five six seven eight nine ten eleven twelve', (i) => i),
  ...numbered('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', (i) => i + 13),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', (i) => i * 10 + 20),
]);

export const ORDINALS = new Map([
  ...numbered('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth', (i) => i + 1),
  ...numbered('thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth', (i) => i + 13),
  ...numbered('twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth', (i) => i * 10 + 20),
  ['hundredth', 100],
]);

const SCALES = new Map([
  ...numbered('thousand million billion trillion', (i) => 1000 ** (i + 1)),
  ['dozen', 12],
  ['hundred', 100],
  ['lakh', 1e5],
  ['crore', 1e7],
]);

const SCALE = [...SCALES.keys()].join('|');
export const NUMBER_WORD = `${[...CARDINALS.keys(), ...ORDINALS.keys()].join('|')}|(?:${SCALE}|ten)s?`;

/** The article of "a decade", which is ten years. */
export const ONE_STRETCH = 'an?(?= (?:decade|century|(?:hour|day|week|month|year) and a half))';
const A_STRETCH = sticky(ONE_STRETCH, 'i');
const WORD = sticky(`(?:-|${GAP})(and )?([a-z]{3,11}?)(?=\\b|fold\\b)`, 'i');
const LOOSE = sticky(`(?:(tens|hundreds) of )?(${SCALE})s\\b|(?:several|a few) (${SCALE})\\b`, 'i');
const AND_A_HALF = /[ -]and[ -]a[ -]half\b/iy;
const DECIMALS = /(?: point)((?: (?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b){1,4})/iy;
const SCALE_WORD = sticky(`(?:-|${GAP})(${SCALE})s?\\b`, 'i');

/** Takes in the scale words that follow: "1.2 million", "two and a half billion". */
export function withScaleWords(text: string, numeral: Numeral): Numeral {
  let { value, step, scale, to } = numeral;
  const half = matchAt(AND_A_HALF, text, to);
  if (half) [value, step, to] = [value + scale / 2, scale / 10, endOf(half)];
  for (let words = 0; words < 2; words++) {
    const match = matchAt(SCALE_WORD, text, to);
    const size = SCALES.get(match?.[1]?.toLowerCase() ?? '');
    if (!match || !size || size <= scale) break;
    [value, step, scale, to] = [value * size, step * size, scale * size, endOf(match)];
  }
  return { ...numeral, value: tidy(value), step, scale, to };
}

function looseAt(text: string, from: number): Numeral | undefined {
  const match = matchAt(LOOSE, text, from);
  if (!match) return undefined;
  const times = match[1] ? (match[1].length === 4 ? 10 : 100) : 1;
  const size = times * (SCALES.get((match[2] ?? match[3] ?? '').toLowerCase()) ?? 1);
  const upTo = size * (size >= 1e6 && match[2] && !match[1] ? 100 : 10);
  return {
    from,
    to: endOf(match),
    value: size * (size === 12 ? 1.5 : 2),
    upTo,
    step: size,
    scale: 1,
    form: 'words',
    bare: true,
  };
}

export function wordNumeralAt(text: string, from: number): Numeral | undefined {
  const article = matchAt(A_STRETCH, text, from);
  if (article) return { from, to: endOf(article), value: 1, step: 1, scale: 1, form: 'words', bare: true };
  const loose = looseAt(text, from);
  if (loose) return loose;
  const numeral: Numeral = { from, to: from, value: 0, step: 1, scale: 1, form: 'words' };
  let [total, group, room, lastScale] = [0, 0, 100, Number.POSITIVE_INFINITY];
  while (!numeral.ordinal) {
    const match = matchAt(WORD, text, numeral.to);
    if (!match || (match[1] && numeral.scale < 100)) break;
    const word = (match[2] ?? '').toLowerCase();
    const small = CARDINALS.get(word) ?? ORDINALS.get(word);
    const size = SCALES.get(word);
    const first = numeral.to === from;
    if (small !== undefined && (first || small < room)) {
      // In "between one million and two million" the second number is no remainder of the first.
      const next = match[1] ? matchAt(SCALE_WORD, text, endOf(match))?.[1] : undefined;
      if (next && (next === 'hundred' || (SCALES.get(next) ?? 0) >= lastScale)) break;
      group += small;
      room = small >= 20 ? 10 : 0;
      Object.assign(numeral, { step: 1, scale: 1, ordinal: ORDINALS.has(word) });
    } else if (size && !match[1] && size < lastScale && (first || group > 0) && (size > 100 || group < 100)) {
      group = (first ? 1 : group) * size;
      if (size > 100) [total, group, lastScale] = [total + group, 0, size];
      room = size === 12 ? 0 : 100;
      Object.assign(numeral, { step: numeral.step * size, scale: size, bare: numeral.bare || first });
    } else break;
    numeral.to = endOf(match);
  }
  if (numeral.to === from) return undefined;
  numeral.value = total + group;
  if (numeral.ordinal) return numeral;
  const decimals = matchAt(DECIMALS, text, numeral.to);
  if (decimals) {
    const digits = (decimals[1] ?? '')
      .trim()
      .toLowerCase()
      .split(' ')
      .map((word) => CARDINALS.get(word) ?? 0);
    numeral.value += Number(`0.${digits.join('')}`);
    Object.assign(numeral, { step: 10 ** -digits.length, to: endOf(decimals) });
  }
  return withScaleWords(text, numeral);
}
