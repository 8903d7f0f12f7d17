// The draft laid out in rows, with the place of every sentence among them.
import type { PageParagraph } from '../../harness/reading/types.ts';
import { inert } from '../../harness/text/inert.ts';
import { spansIn } from '../../harness/text/spans.ts';
import type { Span } from '../../harness/text/types.ts';
import { breakLines } from '../text/wrap.ts';

/** A sentence, by its number in the draft, at its offsets in a text. */
export interface Placed extends Span {
  index: number;
}

export interface ProseRow {
  kind: PageParagraph['kind'];
  /** What marks a list or a quotation. */
  lead: string;
  text: string;
  /** Those that the row holds any of. One that began on an earlier row has a negative `from`. */
  sentences: Placed[];
}

export interface Prose {
  /** Undefined for the blank row between paragraphs. */
  rows: (ProseRow | undefined)[];
  /** For each sentence, the rows that it is on. */
  extents: Span[];
}

const LEADS: Partial<Record<PageParagraph['kind'], [first: string, rest: string]>> = {
  item: ['· ', '  '],
  quote: ['▏ ', '▏ '],
};

export function layOutProse(page: readonly PageParagraph[], width: number): Prose {
  const { rows, extents }: Prose = { rows: [], extents: [] };
  for (const [n, { kind, sentences }] of page.entries()) {
    const isListed = (kind === 'item' || kind === 'row') && page[n - 1]?.kind === kind;
    if (n > 0 && !isListed) rows.push(undefined);
    let whole = '';
    const placed = sentences.map(({ gap, text }): Placed => {
      const from = whole.length + gap.length;
      whole += gap + inert(text);
      return { from, to: whole.length, index: extents.push({ from: rows.length, to: rows.length }) - 1 };
    });
    const [first, rest] = LEADS[kind] ?? ['', ''];
    for (const [y, span] of breakLines(whole, Math.max(2, width - first.length)).entries()) {
      const held = spansIn(placed, span);
      for (const { index, from } of held) {
        const top = from >= span.from ? rows.length : (extents[index]?.from ?? rows.length);
        extents[index] = { from: top, to: rows.length + 1 };
      }
      rows.push({
        kind,
        lead: y === 0 ? first : rest,
        text: whole.slice(span.from, span.to),
        sentences: held.map(({ index, from, to }) => ({ index, from: from - span.from, to: to - span.from })),
      });
    }
  }
  return { rows, extents };
}
