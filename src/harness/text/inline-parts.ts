// Inline Markdown takes time in the square of a paragraph's markup, so a paragraph with very much is read in parts.
const MARKUP_OR_STOP = /[[\]()<`*_~]|([。\n](?![*_~`])|\. )/g;
/** After this much markup a part ends with a sentence; after twice as much, before a bracket; then anywhere. */
const USUAL_MARKUP = 500;

export function inlineParts(text: string): { text: string; offset: number }[] {
  if (text.length <= USUAL_MARKUP) return [{ text, offset: 0 }];
  const starts = [0];
  let [count, depth] = [0, 0];
  for (const { 0: mark, 1: stop, index } of text.matchAll(MARKUP_OR_STOP)) {
    if (!stop) count++;
    const patience = stop && depth === 0 ? 1 : mark === '[' ? 2 : 3;
    if (count > patience * USUAL_MARKUP) {
      starts.push(index);
      [count, depth] = [0, 0];
    }
    if (mark === '[') depth++;
    else if (mark === ']' && depth > 0) depth--;
  }
  return starts.map((offset, n) => ({ text: text.slice(offset, starts[n + 1]), offset }));
}
