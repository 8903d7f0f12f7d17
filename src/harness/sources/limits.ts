import { tell } from '../language.ts';
import { checkLimit, LIMITS } from '../limits.ts';

export const addPart = (): string => tell('Add the part that you need.', '请只添加需要的部分。');

export const checkSource = (count: number, limit: number, unit: string): void =>
  checkLimit(count, limit, unit, addPart());

export const checkChars = (count: number): void =>
  checkSource(count, LIMITS.chars, tell('characters of text', '个字符'));

export function countTags(markup: Uint8Array): number {
  let count = 0;
  for (let at = markup.indexOf(0x3c); at >= 0; at = markup.indexOf(0x3c, at + 1)) count++;
  return count;
}
