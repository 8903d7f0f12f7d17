import { join } from 'node:path';
import { expect, test } from 'vitest';
import { estimateAhead, estimateRun, sizeOf } from '../../../src/harness/estimate/estimate.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { BRIEFS, newPiece } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

test('each gate prices the steps up to the next, and together they make the whole', async () => {
  const piece = await newPiece();
  const ahead = [];
  while ((await piece.run()).gate) {
    ahead.push(estimateAhead(new Run(piece.dir)));
    await piece.approve();
  }
  expect(ahead.map((each) => each?.steps.length)).toEqual([1, 2, 1, 6, 2, 1, undefined]);
  const { workflow } = new Run(piece.dir).state;
  const size = { lang: 'en', length: BRIEFS.en.length };
  const first = estimateRun({ ...workflow, steps: workflow.steps.slice(0, 1) }, size).usd;
  expect(ahead.reduce((sum, each) => sum + (each?.usd ?? 0), first)).toBeCloseTo(estimateRun(workflow, size).usd);
  expect(estimateRun(workflow, { lang: 'en' }).usd).toBeGreaterThan(estimateRun(workflow, size).usd);
});

test('where each chapter is confirmed, approving starts one, and after the last what follows them', async () => {
  const piece = await newPiece({ workflow: 'light', confirmChapters: true });
  const ahead = [];
  while ((await piece.run()).gate.kind !== 'publish') {
    ahead.push({ ...estimateAhead(new Run(piece.dir)), next: piece.gate().next });
    await piece.approve();
  }
  const { workflow } = new Run(piece.dir).state;
  const rest = estimateRun({ ...workflow, steps: workflow.steps.slice(1) }, { lang: 'en', length: BRIEFS.en.length });
  expect(ahead.map(({ steps }) => steps.join())).toEqual(['Chapters', 'Chapters', 'Chapters', 'Revision,Fact check']);
  expect(ahead.map(({ next }) => next.join())).toEqual(['write', 'write', 'write', 'join,revise,facts,publish']);
  expect(ahead.reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(rest.usd, 6);
});

test("a review costs by the length of the writer's draft", async () => {
  const quotes = [];
  for (const words of [900, 27_000]) {
    const draft = join(scratch({ 'a.md': 'Typists learn one layout early.\n\n'.repeat(words / 5) }), 'a.md');
    const run = new Run((await newPiece({ draft, length: undefined })).dir);
    quotes.push(estimateRun(run.state.workflow, sizeOf(run)).usd);
  }
  expect(quotes[1]).toBeGreaterThan(quotes[0] * 4);
});
