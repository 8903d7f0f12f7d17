import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import type { Budget } from './types.ts';

const LONGEST = 1_000_000;
const SCALES: Record<string, number> = { k: 1000, 千: 1000, 万: 10_000, 萬: 10_000 };
const UNIT = '(?:\\s*(?:字|词|words?|characters?))?';
const BOUND = `(\\d{1,3}(?:[, ]\\d{3})+|\\d+(?:\\.\\d+(?=\\s*[k千万萬]))?)\\s*([k千万萬])?${UNIT}`;
const ROUGHLY = '(?:\\s*(?:about|around|roughly|or so|~|大约|大概|约|左右|上下)\\s*)?';
const LENGTH = new RegExp(`^${ROUGHLY}${BOUND}(?:\\s*(?:[-‐‒–—−~〜]+|\\.\\.|to|到|至)\\s*${BOUND})?${ROUGHLY}$`);

const amount = (digits: string, scale = ''): number =>
  Math.round(Number(digits.replace(/[, ]/g, '')) * (SCALES[scale] ?? 1));

/** A length as people type it. One number, or equal bounds, means a tenth either way. */
export function parseLength(typed: string): Budget {
  const refuse = (why: string) =>
    new InputError(tell(`"${typed}" is not a length: ${why}.`, `“${typed}”不是篇幅：${why}。`));
  const [, low, lowScale, high, highScale] = LENGTH.exec(typed.normalize('NFKC').trim().toLowerCase()) ?? [];
  if (!low)
    throw refuse(
      tell(
        'give a range such as 3000-4000, or one number such as 3500',
        '请给一个范围，如 3000-4000，或一个数，如 3500',
      ),
    );
  const max = high ? amount(high, highScale) : amount(low, lowScale);
  // In "3-4k" the scale belongs to both bounds, in "8000-1万" to the second alone.
  const min = amount(low, lowScale ?? (amount(low, highScale) <= max ? highScale : undefined));
  if (min > max)
    throw refuse(tell(`put the smaller number first, as in ${max}-${min}`, `小的数写在前面，如 ${max}-${min}`));
  if (min < 1) throw refuse(tell('it must be at least 1', '至少是 1'));
  if (max > LONGEST) throw refuse(tell('it must be at most 1,000,000', '最多是 1,000,000'));
  return min === max ? { min: Math.round(min * 0.9), max: Math.round(max * 1.1) } : { min, max };
}
