// A small number is harmless as a count of decimals and an invention as a multiplier, so each is judged by its use.
import type { Traced } from './inputs.ts';

export const CONSTANTS =
  "its sources' years, 1 and 100, powers of ten as factors, places and decimals up to 12, a half, a square, the " +
  'count of its inputs, the years between two of its dates, and calendar factors whose unit the purpose names';

export const NUMERAL = /0x[\da-f_]+|0[bo][\d_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[-+]?\d+)?/gi;
const YEAR = /(?<!\d)(?:1[5-9]|2[01])\d\d(?!\d)/g;

const CALENDAR: [factors: number[], unit: RegExp][] = [
  [[4], /quarter|季/i],
  [[7, 52], /week|周|週|星期/i],
  [[12], /month|月/i],
  [[24, 60], /hour|小时|小時/i],
  [[60, 3600], /minute|second|分钟|分鐘|秒/i],
  [[365, 365.25], /day|daily|日|天/i],
];

/** Where a number picks, rounds, compares or is part of a name, and so does not enter the result. */
const PLACE_BEFORE =
  /(?:[\p{L}_$]|[\p{L}\d_$\])]\[|\.(?:toFixed|toPrecision|at|slice)\((?:-?\d+,)?-?|Digits:|\.length-|%|[=!]=|(?<![=<>])[<>]=?)$/u;
const PLACE_AFTER = /^(?:[=!]=|[<>](?![<>]))/;

export const isPowerOfTen = (value: number): boolean => /^1e/.test(value.toExponential());
const isSmall = (value: number) => Number.isInteger(value) && value <= 12;

/** Whether a number could have any honest use. */
export const isConstant = (value: number): boolean =>
  isSmall(value) || isPowerOfTen(value) || value === 0.5 || CALENDAR.some(([factors]) => factors.includes(value));

/** Twelve, where the words speak of months. */
export const isCalendarSpan = (value: number, words: string): boolean =>
  CALENDAR.some(([factors, unit]) => factors.includes(value) && unit.test(words));

function isYearSpan(value: number, words: string): boolean {
  const years = (words.match(YEAR) ?? []).map(Number);
  return years.some((year) => years.includes(year + value));
}

function isHonest(value: number, before: string, after: string, words: string, inputs: Traced[]): boolean {
  const figures = inputs.flatMap((input) => (typeof input.value === 'number' ? Math.abs(input.value) : []));
  const isFactor = /[*/]\(*-?$/.test(before) || /^\)*[*/]/.test(after);
  if (figures.includes(value) || [0, 1, 100].includes(value)) return true;
  if (value >= 1500 && !isConstant(value)) return !/[*/]$/.test(before) && !/^[*/]/.test(after);
  if (isSmall(value) && !/^[*/]/.test(after) && (PLACE_BEFORE.test(before) || PLACE_AFTER.test(after))) return true;
  if (!isFactor && (/[+-]=?\(*$/.test(before) || /^\)*[+-]/.test(after))) return false;
  if (isPowerOfTen(value) || value === 0.5 || isYearSpan(value, words)) return true;
  if (/(?:\D10\*\*|pow\(10,)$/.test(before)) return isSmall(value);
  if (before.endsWith('/') && [2, figures.length].includes(value)) return true;
  if (value === 2 && /\*\*$|pow\(.*,$/.test(before)) return true;
  return isCalendarSpan(value, words);
}

/** The first numeral in `code` that brings in a quantity of its own. `about` is what the role says it works out. */
export function misusedConstant(code: string, about: string, inputs: Traced[]): string | undefined {
  const sentences = inputs.flatMap(({ value, passage }) => (Array.isArray(value) ? [] : passage.text));
  const words = [about, ...sentences].join('\n');
  // A keyword's space is kept, or `return 7` would read as a name.
  const tight = code.replace(/(?<![\p{L}_$\s])\s+|\s+(?![\d\s])/gu, '');
  return [...tight.matchAll(NUMERAL)].find(({ 0: numeral, index }) => {
    const [before, after] = [tight.slice(0, index), tight.slice(index + numeral.length)];
    return !isHonest(Number(numeral.replaceAll('_', '')), before, after, words, inputs);
  })?.[0];
}
