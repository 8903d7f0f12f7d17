import type { Span } from './types.ts';

export const contains = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const overlaps = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;

export const spanOfMatch = (match: RegExpExecArray, offset = 0): Span => ({
  from: offset + match.index,
  to: offset + match.index + match[0].length,
});

/** Like `matchAll`, which copies its pattern on every call: too slow for once a paragraph. No match may be empty. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** How many of `items` come before the first that passes `test`, which must hold for all after it too. */
export function countBefore<T>(items: ArrayLike<T>, test: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Of `spans`, which are in order and apart, the one that holds `offset`. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[countBefore(spans, ({ to }) => to > offset)];
  return span && span.from <= offset ? span : undefined;
}

/** Of `spans`, which are in order and apart, those that share any text with `range`. */
export const spansIn = <T extends Span>(spans: readonly T[], range: Span): T[] =>
  spans.length === 0
    ? []
    : spans.slice(
        countBefore(spans, ({ to }) => to > range.from),
        countBefore(spans, ({ from }) => from >= range.to),
      );
