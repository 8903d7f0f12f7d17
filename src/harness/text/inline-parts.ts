// Inline Markdown takes time in the square of a paragraph's markup, so a paragraph with very much is read in parts.
const MARKUP = /[[\]()<`*_~]/g;
/** After this much markup a part ends before the next bracket that stands in no other, and at twice this anywhere. */
const USUAL_MARKUP = 500;

export function inlineParts(text: string): { text: string; offset: number }[] {
  if (text.length <= USUAL_MARKUP) return [{ text, offset: 0 }];
  const starts = [0];
  let [count, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(MARKUP)) {
    const isClear = mark === '[' && depth === 0 && !/[\]!*_~`]/.test(text.charAt(index - 1));
    if (++count > (isClear ? USUAL_MARKUP : 2 * USUAL_MARKUP)) {
      starts.push(index);
      [count, depth] = [0, 0];
    }
    if (mark === '[') depth++;
    else if (mark === ']' && depth > 0) depth--;
  }
  return starts.map((offset, n) => ({ text: text.slice(offset, starts[n + 1]), offset }));
}
