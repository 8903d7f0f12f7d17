// Parsers for the values of options. A bad value is wrong usage.

import { InvalidArgumentError } from 'commander';
import { tell } from '../harness/language.ts';

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function positive(typed: string): number {
  const value = Number(typed.normalize('NFKC').replace(/^\$|,(?=\d{3}\b)/g, ''));
  if (!(value > 0 && Number.isFinite(value)))
    throw new InvalidArgumentError(tell('Give a number above 0.', '请给一个大于 0 的数。'));
  return value;
}

export const runArgument = () =>
  [
    '[run]',
    tell(
      'an id, a unique part of one, or a path (default: the run used last)',
      '文章的编号、编号中独有的一段，或它的路径（默认：上次用的那篇）',
    ),
  ] as const;
