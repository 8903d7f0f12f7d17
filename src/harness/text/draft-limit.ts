import { tell } from '../language.ts';
import { checkLimit, LIMITS, timesIn } from '../limits.ts';

const split = (): string => tell('Split it.', '请把它拆开。');

export function checkManuscript(text: string): string {
  checkLimit(timesIn(text, '\n'), LIMITS.manuscriptLines, tell('lines', '行'), split());
  checkLimit(timesIn(text, '@') + timesIn(text, '＠'), LIMITS.citations, tell('citations', '处引用'), split());
  return text;
}

/** A run keeps every version of its draft and sends it to models, so it takes less than `check` does. */
export function checkDraft(text: string): string {
  checkLimit(text.length, LIMITS.draftChars, tell('characters', '个字符'), split());
  return checkManuscript(text);
}
