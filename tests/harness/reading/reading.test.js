import { expect, test } from 'vitest';
import { readingOf } from '../../../src/harness/reading/reading.ts';
import { newPiece } from '../../support/piece.js';

const sentencesOf = (page) => page.flatMap(({ sentences }) => sentences);

test.for(['en', 'zh'])('chapters in %s are read before the join, each sentence at its own line', async (lang) => {
  const piece = await newPiece({ lang, confirmChapters: true });
  await piece.until('write');
  const changes = readingOf(piece.dir);
  const [{ page }, { evidence }] = [...changes()];
  expect(piece.view().draft).toBeNull();
  const placed = sentencesOf(page).filter(({ place }) => place);
  expect(placed.length).toBeGreaterThan(5);
  for (const { text, place } of placed)
    expect(piece.read(place.path).split('\n')[place.line - 1]).toContain(text.slice(0, 4));

  const lit = [...evidence].flatMap(([index, { passages }]) =>
    passages.flatMap(({ text, lit: spans }) => spans.map(({ from, to }) => [index, text.slice(from, to)])),
  );
  expect(lit.length).toBeGreaterThan(0);
  const bare = (text) => text.replace(/[\s\p{P}]/gu, '');
  for (const [index, words] of lit)
    expect(bare(sentencesOf(page)[index].text)).toContain(bare(words).match(/\d+|.+/)[0]);
  // The fact check is still to come, which is nobody's fault.
  expect(
    [...evidence.values()].flatMap(({ findings }) => findings).filter(({ severity }) => severity === 'block'),
  ).toEqual([]);

  await piece.send({ type: 'note', text: 'Be brief.', intent: 'instruction' });
  expect([...changes()]).toEqual([]);
  await piece.approve();
  await piece.run();
  expect(sentencesOf([...changes()][0].page).length).toBeGreaterThan(sentencesOf(page).length);
});
