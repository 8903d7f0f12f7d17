import { expect, test } from 'vitest';
import { changing, newPiece } from '../../support/piece.js';

/** The outline with its first chapter ten times over. */
function tenChapters(input) {
  const [head, chapter] = input.content.split(/^(?=## )/m);
  const chapters = [...'ABCDEFGHIJ'].map((letter, n) => chapter.replace(/^.*/, `## Part ${letter} <!-- c${n + 1} -->`));
  return { ...input, content: head + chapters.join('').replaceAll(/(Budget: )\d+/g, '$1150') };
}

test("with more chapters to check than places, every reviewer's first call starts before any second", async () => {
  const piece = await newPiece({
    length: { min: 1400, max: 1700 },
    script: ({ packet, answer }) => (packet.step === 'outline' ? changing(answer, 'write', tenChapters) : undefined),
  });
  const { calls } = await piece.until('decide');
  const reviews = calls.map(({ id }) => id.split('/')[0]).filter((step) => ['red', 'facts', 'peer'].includes(step));
  expect(reviews.length).toBeGreaterThan(8);
  expect(reviews.slice(0, 3).sort()).toEqual(['facts', 'peer', 'red']);
});
