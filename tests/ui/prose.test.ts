import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import type { PageParagraph } from '../../src/harness/reading/types.ts';
import { layOutProse } from '../../src/ui/reader/prose.ts';

const text = fc
  .array(fc.constantFrom('word ', '汉字', '，', 'x'.repeat(50), '𠀀'), { minLength: 1 })
  .map((parts) => `${parts.join('')}.`);
const paragraph = fc.record({
  kind: fc.constantFrom<PageParagraph['kind']>('prose', 'heading', 'item', 'quote', 'row'),
  chapter: fc.constant('c1'),
  sentences: fc.array(fc.record({ text, gap: fc.constantFrom('', ' ', '\n') }), { minLength: 1 }),
});

test('every sentence lies whole on the rows of its extent, and no row is too wide', () => {
  const laysOut = (page: PageParagraph[], width: number) => {
    const { rows, extents } = layOutProse(page, width);
    for (const row of rows) expect(stringWidth(row ? row.lead + row.text : '')).toBeLessThanOrEqual(width);
    const shown = extents.map(({ from, to }, index) =>
      rows
        .slice(from, to)
        .flatMap((row) =>
          row?.sentences
            .filter((one) => one.index === index)
            .map((one) => row.text.slice(Math.max(0, one.from), one.to)),
        ),
    );
    const bare = (words: string) => words.replaceAll(' ', '');
    expect(shown.map((parts) => bare(parts.join('')))).toEqual(
      page.flatMap(({ sentences }) => sentences.map((one) => bare(one.text))),
    );
  };
  fc.assert(fc.property(fc.array(paragraph), fc.integer({ min: 20, max: 90 }), laysOut), { seed: 6, numRuns: 60 });
});
