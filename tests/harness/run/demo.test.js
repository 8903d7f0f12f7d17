import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { createReplayWorker } from '../../../src/agents/replay.ts';
import { calculator } from '../../../src/harness/calculate/tool.ts';
import { createDemoRun, demoRecording } from '../../../src/harness/run/workspace/demo.ts';
import { pieceAt } from '../../support/piece.js';

async function demo(lang) {
  const { dir, dispose } = await createDemoRun(lang);
  onTestFinished(dispose);
  const worker = createReplayWorker(demoRecording(lang), () => Number.POSITIVE_INFINITY);
  return {
    ...pieceAt(dir, {}, { worker, tools: [calculator(new URL('calculator.js', pathToFileURL(inject('bin'))))] }),
    dispose,
  };
}

test.each(['en', 'zh'])('the %s recording passes the real sensors, turn for turn, and leaves nothing', async (lang) => {
  const piece = await demo(lang);
  const { status, calls, cost, length, output, log } = await piece.until();
  expect(
    status,
    log
      .slice(-3)
      .map(({ text }) => text)
      .join('\n'),
  ).toBe('done');
  const recorded = Object.entries(demoRecording(lang).calls).map(([id, turns]) => [id, turns.length]);
  expect(Object.fromEntries(calls.map(({ id, turns }) => [id, turns]))).toEqual(Object.fromEntries(recorded));
  expect(length.count).toBeGreaterThanOrEqual(length.budget.min);
  expect(cost.usd).toBe(0);
  piece.dispose();
  expect(existsSync(output)).toBe(false);
});

test.each([
  ['en', '45'],
  ['zh', '74'],
])('the %s demo shows a sensor catch the planted figure, and a conflict', async (lang, wrong) => {
  const piece = await demo(lang);
  const { gate, log } = await piece.until('decide');
  expect(log.filter(({ level, text }) => level === 'warn' && text.includes(wrong))).toHaveLength(1);
  expect(piece.draft()).not.toContain(wrong);
  expect(gate.items[0].group).toBe('conflict');
});

test.each(['en', 'zh'])('in %s, rejecting review items still reaches the last read', async (lang) => {
  const piece = await demo(lang);
  const { gate } = await piece.until('decide');
  await piece.approve(Object.fromEntries(gate.items.filter((_, n) => n % 2).map(({ id }) => [id, 'reject'])), {
    budget: 'move',
  });
  expect((await piece.run()).gate.kind).toBe('publish');
});

test('a choice that leaves the recording says so', async () => {
  const piece = await demo('en');
  await piece.run();
  await piece.send({ type: 'reject', note: 'Another reader.' });
  expect((await piece.run()).halt.message).toContain('leaves the recording');
});
