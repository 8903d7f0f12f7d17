import { expect, test } from 'vitest';
import { evidenceOf } from '../../../src/harness/reading/evidence.ts';
import { groundsOf } from '../../../src/harness/reading/grounds.ts';
import { pageOf } from '../../../src/harness/reading/page.ts';
import { manuscriptSoFar } from '../../../src/harness/run/assemble.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { parseManuscript } from '../../../src/harness/text/manuscript.ts';
import { newPiece } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const sentencesOf = (page) => page.flatMap(({ sentences }) => sentences);

test.for(['en', 'zh'])('chapters in %s are read before the join, each sentence at its own line', async (lang) => {
  const piece = await newPiece({ lang, confirmChapters: true });
  await piece.until('write');
  const run = new Run(piece.dir);
  const manuscript = manuscriptSoFar(run);
  const [page, evidence, grounds] = [pageOf(run, manuscript), evidenceOf(run, manuscript), groundsOf(run)];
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
  run.refresh();
  expect(groundsOf(run).every((ground, i) => ground === grounds[i])).toBe(true);
  await piece.approve();
  await piece.run();
  run.refresh();
  expect(groundsOf(run)[0]).not.toBe(grounds[0]);
});

test('a figure is lit in the sentence that bears on the claim, and not beside it', async () => {
  const notes = scratch({ 'fares.md': 'Rents rose 12% that year. Night bus fares rose 12% as well.' });
  const { dir } = await newPiece({ sources: [notes] });
  const [{ passages }] = evidenceOf(new Run(dir), parseManuscript('Night bus fares rose 12% [@fares].')).values();
  expect(passages[0].lit.map(({ from }) => from)).toEqual([passages[0].text.lastIndexOf('12%')]);
});
