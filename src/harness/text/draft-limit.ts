import { tell } from '../language.ts';
import { checkLimit, LIMITS } from '../limits.ts';

/** A run keeps every version of its draft and sends it to models, so it takes less than `check` does. */
export function checkDraft(text: string): string {
  checkLimit(text.length, LIMITS.draftChars, tell('characters', '个字符'), tell('Split it.', '请把它拆开。'));
  return text;
}
