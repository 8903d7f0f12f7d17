import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chapterBudgets } from '../../../src/harness/kinds/outline-text.ts';
import { addSources } from '../../../src/harness/run/workspace/import-sources.ts';
import { changing, lastAnswerIn, newPiece } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

const findingsAt = (gate) => gate.items.filter(({ group }) => group === 'finding');
const each = (gate, choice) => Object.fromEntries(findingsAt(gate).map(({ id }) => [id, choice]));
const filler = (count) =>
  Array.from({ length: count }, (_, n) => `word${'abcdefghijklmnopqrstuvwxyz'[n % 26]}`).join(' ');

async function atPublish(options) {
  const piece = await newPiece(options);
  await piece.until('publish');
  return piece;
}

test('every title and deck that a role offers is checked as its own words', async () => {
  const deck = '- Deck: The whole proof is at https://example.org/study for all to see.\n- Deck:';
  const piece = await newPiece({
    script: ({ packet, turn, answer }) =>
      packet.step === 'outline' && turn === 0
        ? changing(answer, 'write', (input) => ({ ...input, content: input.content.replace('- Deck:', deck) }))
        : undefined,
  });
  await piece.until('outline');
  expect(lastAnswerIn(piece.calls('outline')[1])).toMatch(/In a Title or Deck: \[citation\]/);
});

test('with a chapter cut, one fix brings the whole and the rest within budget', async () => {
  const piece = await atPublish();
  piece.save('draft_v3.md', piece.draft().split('<!-- c3 -->')[0]);
  await piece.approve(each((await piece.run()).gate, 'fix'));
  const { gate, length } = await piece.run();
  expect(findingsAt(gate)).toEqual([]);
  expect(length.count).toBeGreaterThanOrEqual(length.budget.min);
});

test('a waived length holds at that count only', async () => {
  const piece = await atPublish();
  piece.save('draft_v3.md', `${piece.draft()}\n${filler(200)}.\n`);
  await piece.approve({
    ...each((await piece.run()).gate, 'waive'),
    title: { choice: 'own', text: 'Why 4,817 left [@speed]' },
  });
  const lengths = (gate) => findingsAt(gate).filter(({ views }) => views[0].who === 'length');
  expect(lengths(piece.gate())).toEqual([]);
  piece.save('draft_v3.md', `${piece.draft()}\n${filler(900)}.\n`);
  expect(lengths((await piece.run()).gate)).toHaveLength(2);
});

test.each([0, 1, 12, 400])('chapter budgets add up to the whole less the title, with a range %d wide', (width) => {
  const chapters = [317, 250, 333].map((target, n) => ({ id: `c${n}`, target }));
  const outline = { titles: ['One two three', 'One two three four five six'], decks: [], chapters };
  const budgets = Object.values(chapterBudgets(outline, { min: 900, max: 900 + width }, 'words'));
  const sum = (end) => budgets.reduce((all, budget) => all + budget[end], 0);
  expect([sum('min') + 3, sum('max') + (width < 3 ? 3 : 6)]).toEqual([900, 900 + width]);
});

test('a draft that was renamed, or lost its chapter comments, is not published unseen', async () => {
  const piece = await atPublish();
  const draft = piece.draft();
  renameSync(join(piece.dir, 'draft_v3.md'), join(piece.dir, 'final.md'));
  expect(await piece.approve()).toMatchObject({ ok: false });
  expect(
    piece
      .view()
      .log.map(({ text }) => text)
      .join(),
  ).toContain('Put back draft_v3.md');
  piece.save('draft_v3.md', draft.replace(/<!-- c\d -->/g, ''));
  expect((await piece.run()).gate).toMatchObject({
    kind: 'question',
    message: expect.stringContaining('chapter comments'),
  });
});

test('keeping the work after an outline edit leaves its budgets, and a rollback leaves the edit', async () => {
  const piece = await atPublish();
  const { chapters } = piece.view();
  const edited = piece.read('argument_structure.md').replace(/- Budget: \d+/, '- Budget: 5000');
  piece.save('argument_structure.md', edited);
  expect((await piece.run()).gate.kind).toBe('stale');
  await piece.approve({ stale: 'keep' });
  expect(piece.view()).toMatchObject({ chapters, gate: { kind: 'publish' } });
  await piece.send({ type: 'rollback', to: 'decide' });
  expect(piece.read('argument_structure.md')).toBe(edited);
});

test('an edit after publishing is said not to be in the piece', async () => {
  const piece = await atPublish();
  await piece.approve();
  piece.save('draft_v3.md', `${piece.draft()}\nOne more thought.\n`);
  expect((await piece.run()).log.map(({ text }) => text).join()).toContain(
    'The published piece does not have this edit',
  );
});

test("in the writer's own draft, a figure or quotation with no key is fact-checked too", async () => {
  const text =
    '## One\n\nI like keyboards. Dvorak came out about 5% ahead in a simulation of an expert typist. Norman said, “It is not worth the trouble of changing.”\n';
  const piece = await newPiece({ draft: join(scratch({ 'draft.md': text }), 'draft.md'), length: undefined });
  await piece.until('decide');
  const report = piece.read('fact_check_report.md');
  expect(report).toMatch(/- Dvorak came out.*found in\*\*: @speed/);
  expect(report).toContain('- Norman said');
  expect(report).not.toContain('I like keyboards');
});

test('text pasted under the address of an unread page stands for it', async () => {
  const url = 'https://example.org/report';
  const piece = await newPiece();
  await piece.send({ type: 'add-sources', sources: [], skipped: [{ name: url, reason: 'a paywall' }] });
  await addSources(piece.dir, { pasted: { title: url, text: 'The ferry carried 4,000 people.' } });
  expect(piece.view().skipped).toEqual([]);
  expect(piece.view().sources.at(-1).meta.url).toBe(url);
});

test("what is wrong with one sentence is one decision, and a draft's own title can be changed", async () => {
  const text =
    '# Keys\n\nA short deck.\n\n## One\n\n![Chart](chart.png)\n\nSome 37% of 4,817 typists hate it [@speed].\n';
  const piece = await newPiece({ draft: join(scratch({ 'draft.md': text }), 'draft.md'), length: undefined });
  expect(piece.view().skipped).toMatchObject([{ name: "the draft's pictures" }]);
  const { gate } = await piece.until('publish');
  expect(gate.items.slice(0, 2).map(({ choices }) => choices[0].label)).toEqual(['Keys', 'A short deck.']);
  const [figures] = findingsAt(gate).filter(({ title }) => title.startsWith('figure'));
  expect(figures.views.filter(({ who }) => who === 'figure')).toHaveLength(2);
  await piece.approve({ ...each(gate, 'waive'), title: { choice: 'own', text: 'Better keys' } });
  expect(piece.article()).toMatch(/^# Better keys/);
});
