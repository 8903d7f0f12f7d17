import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sensorName } from '../../../src/harness/sensors/advice.ts';
import { changing, lastAnswerIn, newPiece, promptOf } from '../../support/piece.js';
import { toolUse } from '../../support/stand-in/server.js';

const adding =
  (sentence) =>
  ({ packet, answer }) =>
    packet.step === 'write'
      ? changing(answer, 'write', (input) => ({ ...input, content: `${input.content.trim()} ${sentence}` }))
      : undefined;

test.each([
  ['an invented figure', 'Some 4,817 typists switched that year [@speed].', 'figure'],
  ['an uncited statistic', 'Fully 61.3% of offices refused to switch.', 'uncited'],
  ['an invented quotation', 'Dvorak said, “Nobody will ever thank me for this keyboard” [@speed].', 'quote'],
  ['an unknown key', 'The habit proved lasting [@smith2031].', 'citation'],
])(
  '%s in every chapter is never published, even when the writer lets the chapters through',
  async (_, sentence, sensor) => {
    const piece = await newPiece({ script: adding(sentence) });
    let view = await piece.until();
    expect(view.gate).toMatchObject({ kind: 'stuck', message: expect.stringMatching(/\n- .*“/) });
    expect(view.gate.message).not.toContain(`[${sensor}]`);
    expect(piece.calls('write').map(({ turn }) => turn)).toEqual([0, 1, 2, 0, 1, 2]);
    expect(promptOf(piece.calls('write')[3])).toMatch(new RegExp(`<last_findings>.*\\[${sensor}\\]`, 's'));
    expect(existsSync(join(piece.dir, 'sections'))).toBe(false);
    while (view.gate.kind === 'stuck') {
      await piece.approve({ stuck: 'accept' });
      view = await piece.until('publish');
    }
    expect(view.gate.items.filter(({ title }) => title.startsWith(sensorName(sensor, 'en'))).length).toBeGreaterThan(0);
    expect(await piece.approve()).toMatchObject({ ok: false });
    expect(existsSync(join(piece.workspace, 'output'))).toBe(false);
  },
);

test.each([
  ['changes a figure', (text) => /\b1[89]\d\d\b(?=[^.\n]*\[@)/.exec(text), '1766'],
  ['drops a "not"', (text) => / not(?= change hands)/.exec(text), ''],
])('a style pass that %s cannot be accepted', async (_, find, replacement) => {
  const piece = await newPiece({
    script: (request) => {
      if (request.packet.step === 'write')
        return adding('In 1873 the patent did not change hands twice [@origins].')(request);
      if (request.packet.step !== 'voice' || request.packet.item.id !== 'c1') return undefined;
      const old = 'In 1873 the patent did not change hands twice [@origins].';
      const edit = toolUse('edit', {
        path: 'manuscript',
        edits: [{ old, new: old.replace(find(old)[0], replacement) }],
      });
      return [...(request.turn ? [] : [edit]), toolUse('submit', { status: 'success', summary: '' })];
    },
  });
  let { gate } = await piece.until('decide');
  for (; gate.step === 'write'; { gate } = await piece.until('decide')) await piece.approve({ stuck: 'accept' });
  expect(gate).toMatchObject({ kind: 'stuck', step: 'voice', message: expect.stringMatching(/\n- .*(1873|not)/) });
  expect(gate.items[0].choices.map(({ id }) => id)).toEqual(['retry', 'skip']);
  await piece.approve({ stuck: 'skip' });
  await piece.run();
  expect(piece.draft().split('<!-- c2 -->')[0]).toContain('In 1873 the patent did not change hands');
});

test('a chapter that is always too long goes to the writer, who may edit it or move the budget', async () => {
  const padding = Array.from(
    { length: 60 },
    (_, n) => `Then came habit ${'abcdefghij'[n % 10]}${'klmnop'[n % 6]}.`,
  ).join(' ');
  const piece = await newPiece({ script: adding(padding) });
  const { gate } = await piece.until();
  expect(gate.items[0].choices.map(({ id }) => id)).toEqual(['retry', 'accept', 'budget']);
  const [{ path }] = gate.files;
  piece.save(path, piece.read(path).replace(padding, ''));
  await piece.send({ type: 'sync' });
  expect(piece.gate().items[0].recommended).toBe('accept');
  await piece.approve();
  await piece.run();
  await piece.approve({ stuck: 'budget' });
  const { chapters, length } = piece.view();
  for (const { count, min, max } of chapters.slice(0, 2)) expect(count >= min && count <= max).toBe(true);
  expect(length.budget.max).toBeGreaterThan(1000);
});

test('after an overflow a smaller prompt is sent, never the same one', async () => {
  const piece = await newPiece({
    script: ({ packet }) => (packet.step === 'decide' ? { stopReason: 'model_context_window_exceeded' } : undefined),
  });
  expect((await piece.until('decide')).gate.kind).toBe('stuck');
  const prompts = piece.calls('decide').map(promptOf);
  expect(prompts.at(-1).length).toBeLessThan(prompts[0].length);
  expect(new Set(prompts).size).toBe(prompts.length);
});

test('an excerpt that its source does not hold goes back, with the nearest text', async () => {
  const invent = ({ data, path }) => ({
    path,
    data: data.answer
      ? { ...data, items: data.items.map((item) => ({ ...item, excerpt: `${item.excerpt} and lied` })) }
      : data,
  });
  let lied = false;
  const piece = await newPiece({
    script: ({ packet, answer }) => {
      if (lied || packet.step !== 'research' || !answer.some(({ name }) => name === 'write')) return undefined;
      lied = true;
      return changing(answer, 'write', invent);
    },
  });
  await piece.until('outline');
  expect(piece.calls('research').map(lastAnswerIn).join()).toMatch(
    /its excerpt is not in @\S+ Copy it word for word.*nearest text/,
  );
  expect(piece.read('evidence_map.md')).not.toContain('and lied');
});

test('a chapter that leans on unverified marks asks at once', async () => {
  const piece = await newPiece({
    script: adding(['Some', 'Many', 'Most', 'All', 'Few'].map((who) => `${who} agree [unverified].`).join(' ')),
  });
  expect((await piece.until()).gate).toMatchObject({ kind: 'question', step: 'write', item: 'c1' });
  expect(piece.calls('write')).toHaveLength(1);
});

test("near the context limit a call goes on afresh, with its own notes and the writer's words", async () => {
  let full = true;
  const piece = await newPiece({
    script: ({ packet, answer }) => {
      if (!full || packet.step !== 'research' || !answer.some(({ name }) => name === 'write')) return undefined;
      full = false;
      return {
        content: answer.filter(({ name }) => name === 'write'),
        usage: { input_tokens: 450_000, output_tokens: 9 },
      };
    },
  });
  expect((await piece.until('outline')).gate.kind).toBe('go-no-go');
  const fresh = piece.calls('research').find((request) => promptOf(request).includes('<your_notes>'));
  expect(fresh.turn).toBe(0);
  expect(promptOf(fresh)).toMatch(/wrong keyboard\?\n<\/brief>.*<your_notes>.*"excerpt"/s);
});
