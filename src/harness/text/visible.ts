import { WIDE } from './count.ts';
import { oneLine } from './say.ts';
import type { Span } from './types.ts';

const WRAP_IN_CJK = new RegExp(`(?<=[${WIDE}])[ \\t]*\\n[ \\t]*(?=[${WIDE}])`, 'g');

/** The words in a span of `Manuscript.visible`, on one line. */
export function wordsIn(visible: string, { from, to }: Span): string {
  const text = visible.slice(from, to).replaceAll('\0', '').trim();
  return /[^\S ]| {2}/.test(text) ? oneLine(text.replace(WRAP_IN_CJK, '')) : text;
}
