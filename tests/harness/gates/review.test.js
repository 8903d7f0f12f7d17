import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../src/harness/text/edits.ts';
import { changing, lastAnswerIn, newPiece, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { toolUse } from '../../support/stand-in/server.js';

const rejectAll = (gate) => Object.fromEntries(gate.items.map(({ id }) => [id, 'reject']));
const onFirstTurn =
  (step, change) =>
  ({ packet, turn, answer }) =>
    packet.step === step && turn === 0
      ? changing(answer, 'write', (input) => ({ ...input, data: change(input.data) }))
      : undefined;

test('exact edits apply with no model call, and only changed claims are checked again', async () => {
  const piece = await newPiece();
  const { gate } = await piece.until('decide');
  const item = gate.items.find(({ choices }) => choices[0].edits.length && !choices[0].instructions.length);
  const expected = applyEdits(piece.draft(), item.choices[0].edits).text;
  await piece.approve({ ...rejectAll(gate), [item.id]: 'A' });
  await piece.run();
  expect(piece.read('draft_v3.md')).toBe(expected);
  expect(piece.calls('revise')).toEqual([]);
  expect(
    piece
      .calls('recheck')
      .map(promptOf)
      .join()
      .match(/<claim id/g)?.length ?? 0,
  ).toBeLessThanOrEqual(1);
  expect(piece.read('revision_changes.md')).toContain(item.choices[0].edits[0].new);
  expect(piece.read('revision_decision.md')).toContain(`${item.id} `);
});

test("a compromise and the writer's own item reach the reviser, and one that changes nothing is reported", async () => {
  const idle = [toolUse('submit', { status: 'success', summary: '' })];
  const piece = await newPiece({ script: ({ packet }) => (packet.step === 'revise' ? idle : undefined) });
  const { gate } = await piece.until('decide');
  const compromise = { choice: 'compromise', text: 'Keep it, in one sentence.' };
  await piece.approve(
    { ...rejectAll(gate), C1: compromise },
    { added: [{ chapter: 'c1', text: 'Open on the typist.' }] },
  );
  const { notices } = (await piece.run()).gate;
  expect(
    piece
      .calls('revise')
      .flatMap(({ packet }) => packet.item.instructions)
      .join(),
  ).toMatch(/\[W1\].*Open on the typist/);
  expect(
    piece
      .calls('revise')
      .flatMap(({ packet }) => packet.item.instructions)
      .join(),
  ).toContain(compromise.text);
  expect(notices.filter((notice) => notice.includes('made no change'))).toHaveLength(2);
});

test('choices that break a budget are held until the writer picks a way out', async () => {
  const long = { label: 'Much more', instructions: [{ chapter: 'c1', text: 'Expand.', words: 900 }] };
  const piece = await newPiece({
    script: onFirstTurn('decide', (data) => ({
      ...data,
      items: data.items.map((item) => ({ ...item, options: [long, ...item.options], recommended: 'B' })),
    })),
  });
  const { gate } = await piece.until('decide');
  const choices = { ...rejectAll(gate), C1: 'A' };
  expect(await piece.approve(choices)).toMatchObject({
    ok: false,
    message: expect.stringMatching(/c1 would be.*refit.*move/),
  });
  await piece.approve(choices, { budget: 'move' });
  expect(piece.view().chapters[0].max).toBeGreaterThan(1000);
  await piece.send({ type: 'rollback', to: 'decide' });
  await piece.approve(choices, { budget: 'refit' });
  await piece.run();
  expect(piece.calls('revise')[0].packet.item.instructions.at(-1)).toContain('Bring this chapter within');
});

test.each([
  [
    'red',
    (data) => ({ ...data, items: data.items.map((item) => ({ ...item, quote: 'words that nobody wrote' })) }),
    /quote is not in the draft/,
  ],
  ['decide', (data) => ({ ...data, absorbed: [], items: data.items.slice(1) }), /Put each of these findings/],
  [
    'decide',
    (data) => ({
      ...data,
      items: data.items.map((item) => ({
        ...item,
        options: item.options.map((option) => ({
          ...option,
          edits: option.edits?.map((edit) => ({ ...edit, new: `${edit.new} Some 4,817 typists left [@speed].` })),
        })),
      })),
    }),
    /option A: \[figure\]/,
  ],
  [
    'decide',
    (data) => ({
      ...data,
      items: data.items.map((item) => ({
        ...item,
        options: item.options.map((option) => ({
          ...option,
          edits: option.edits?.map((edit) => ({ ...edit, new: `[Sales fell in 1921]{ .common }. ${edit.new}` })),
        })),
      })),
    }),
    /recommended option adds a fact that no stored source holds/,
  ],
  [
    'facts',
    (data) => ({ items: data.items.map((item) => ({ ...item, verdict: 'supported', evidence: [] })) }),
    /needs an excerpt/,
  ],
])('what %s cannot back goes back', async (step, change, message) => {
  const piece = await newPiece({ script: onFirstTurn(step, change) });
  expect((await piece.until('decide')).gate.kind).toBe('review');
  expect(piece.calls(step).map(lastAnswerIn).join()).toMatch(message);
});

test('a skipped fact check shows as not checked, and blocks until it is run or waived', async () => {
  let refusing = true;
  const piece = await newPiece({
    script: ({ packet }) =>
      refusing && packet.role === 'FactChecker' && packet.item.id === 'c1' ? { stopReason: 'refusal' } : undefined,
  });
  let { gate } = await piece.until('publish');
  for (; gate.kind === 'stuck'; { gate } = await piece.until('publish')) await piece.approve({ stuck: 'skip' });
  expect(piece.read('fact_check_report.md')).toContain('## not checked');
  const open = gate.items.filter(({ group }) => group === 'finding');
  expect(open.length).toBeGreaterThan(0);
  expect(open.every(({ recommended }) => recommended === null)).toBe(true);
  refusing = false;
  await piece.approve(Object.fromEntries(open.map(({ id }) => [id, 'check'])));
  expect((await piece.run()).gate.items.map(({ id }) => id)).toEqual(['title', 'deck']);
});

test('the chosen title prints, an own deck is checked too, and a waiver is of one finding', async () => {
  const piece = await newPiece();
  const { gate } = await piece.until('publish');
  await piece.approve({ title: '2', deck: { choice: 'own', text: 'Why 4,817 typists were wrong about $& [@speed].' } });
  expect(piece.view().output).toBeNull();
  const findings = piece.gate().items.filter(({ group }) => group === 'finding');
  await piece.approve(Object.fromEntries(findings.map(({ id }) => [id, { choice: 'waive', text: 'my own count' }])));
  expect(piece.article()).toContain(`# ${gate.items[0].choices[1].label}\n`);
  expect(piece.article()).toContain('Why 4,817 typists');
  expect(readFileSync(join(piece.dir, 'evidence_report.html'), 'utf8')).toContain('my own count');
});

test('another round is one command, and only accepted entries reach the memory', async () => {
  const piece = await newPiece();
  await piece.until('publish');
  await piece.send({ type: 'again' });
  expect((await piece.run()).gate.kind).toBe('review');
  expect(piece.calls('red')).toHaveLength(2);
  await piece.until('reflect');
  await piece.approve({ M1: { choice: 'edit', text: 'Name the counter.\nAlways.' }, M2: 'reject' });
  const folder = join(piece.workspace, 'knowledge/memory');
  expect(readdirSync(folder).sort()).toEqual(['.creator', 'rejected.md', 'style_guidelines.md']);
  expect(readFileSync(join(folder, 'style_guidelines.md'), 'utf8')).toMatch(
    /^- Name the counter. Always. \(\d{4}-\d\d-\d\d, .+\)\n$/,
  );
});

test("the writer's own uncited figure only warns, also after a role has touched its sentence", async () => {
  const text = '## One\n\nA new keyboard cost me $4.50 at the corner shop that spring. Dvorak had a patent [@speed].\n';
  const edits = [{ chapter: 'c1', old: 'A new keyboard', new: 'Even so, a new keyboard' }];
  const piece = await newPiece({
    draft: join(scratch({ 'draft.md': text }), 'draft.md'),
    length: undefined,
    script: onFirstTurn('decide', (data) => ({
      ...data,
      items: data.items.map((item, n) => ({
        ...item,
        recommended: 'A',
        options: [{ label: 'x', edits: n ? [] : edits }, { label: 'y' }],
      })),
    })),
  });
  const { gate } = await piece.until('publish');
  expect(piece.draft()).toContain('Even so, a new keyboard');
  expect(gate.items.filter(({ title }) => title.startsWith('uncited'))).toEqual([]);
  expect(gate.notices.join()).toContain('4.50');
});
