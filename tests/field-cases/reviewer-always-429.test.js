import { expect, test } from 'vitest';
import { newPiece } from '../support/piece.js';

const LIMITED = { error: { status: 429, headers: { 'retry-after': '0' } } };
const stepOf = (view, id) => view.steps.find((step) => step.id === id);

async function pausedBy(role) {
  const limit = { on: true };
  const piece = await newPiece({ script: ({ packet }) => (limit.on && packet.role === role ? LIMITED : undefined) });
  return { piece, limit, view: await piece.until('decide') };
}

test('a reviewer that always gets 429 is not checked, and only its call is tried again', async () => {
  const { piece, limit, view } = await pausedBy('RedTeam');
  expect(view).toMatchObject({ status: 'paused', skippable: ['red/all/1/1'] });
  expect(view.halt.message).toMatch(/^Red team: not checked/);
  expect(['facts', 'peer', 'red'].map((id) => stepOf(view, id).status)).toEqual(['done', 'done', 'pending']);

  limit.on = false;
  const before = piece.requests.length;
  const { gate } = await piece.run();
  expect([...new Set(piece.requests.slice(before).map(({ packet }) => packet.step))]).toEqual(['red', 'decide']);
  expect(gate.notices).toEqual([]);
});

test('the writer can go on without it, and both later gates say so', async () => {
  const { piece } = await pausedBy('RedTeam');
  expect((await piece.send({ type: 'skip' })).message).toBe('Red team: not checked');
  const before = piece.calls('red').length;
  const notice = 'Red team: not checked. You went on without it.';
  const view = await piece.run();
  expect(view.gate.notices).toContain(notice);
  expect(stepOf(view, 'red').unchecked).toBe(true);
  expect(piece.read('red_team_report.md')).toContain('Not checked.');
  expect(piece.read('workflow_state.md')).toContain('– Red team · not checked');
  expect((await piece.until('publish')).gate.notices).toContain(notice);
  expect(piece.calls('red')).toHaveLength(before);
  expect((await piece.send({ type: 'skip' })).ok).toBe(false);
});

test('without the fact checker, no claim has a verdict, and the piece cannot leave unless the writer waives', async () => {
  const { piece, limit } = await pausedBy('FactChecker');
  await piece.send({ type: 'skip' });
  expect((await piece.until('publish')).halt.message).toMatch(/not checked/);
  expect(piece.read('fact_check_report.md')).toMatch(/not checked/i);
  await piece.send({ type: 'skip' });
  const { gate } = await piece.run();
  const open = gate.items.filter(({ group }) => group === 'finding');
  expect(open).toMatchObject([{ title: expect.stringMatching(/^not checked/), recommended: null }]);
  expect((await piece.approve()).ok).toBe(false);
  expect(piece.view().output).toBeNull();

  limit.on = false;
  await piece.approve({ [open[0].id]: 'check' });
  expect((await piece.run()).gate.items.filter(({ group }) => group === 'finding')).toEqual([]);
});
