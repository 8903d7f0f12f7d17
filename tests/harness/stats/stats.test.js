import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { harden, remember } from '../../../src/harness/memory/change.ts';
import { pastFor } from '../../../src/harness/memory/past.ts';
import { loadMemory } from '../../../src/harness/memory/store.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { createRun } from '../../../src/harness/run/workspace/create.ts';
import { wordsChanged } from '../../../src/harness/stats/count.ts';
import { retireRule } from '../../../src/harness/stats/idle-rules.ts';
import { statsOf } from '../../../src/harness/stats/stats.ts';
import { commandLine } from '../../support/cli.js';
import { changing, newPiece, notesIn } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';

/** The first chapter is refused once for a figure, and keeps a stock phrase. */
const script = ({ packet, turn, answer }) => {
  if (packet.step !== 'write' || packet.item.id !== 'c1') return undefined;
  const words = turn === 0 ? 'We delve into it. Exactly 73.9% of typists agree. ' : 'We delve into it. ';
  return changing(answer, 'write', (input) => ({ ...input, content: input.content.replace(/^(?![#<\n])/m, words) }));
};

let made;
/** A copy of a workspace with one published piece, in which the writer changed three words. */
async function published() {
  made ??= await newPiece({ script }).then(async (piece) => {
    await piece.until('publish');
    piece.save(piece.view().draft.path, piece.draft().replace('We delve into it.', 'We look at it closely.'));
    await piece.until();
    return piece;
  });
  const workspace = scratch();
  cpSync(made.workspace, workspace, { recursive: true });
  return {
    workspace,
    dir: made.dir.replace(made.workspace, workspace),
    cli: commandLine(inject('bin'), { workspace }),
  };
}

it('adds up cost by role, repairs by sensor and model, and the writer’s changes', async () => {
  const { dir, cli } = await published();
  const { state } = new Run(dir);
  const stats = JSON.parse((await cli('stats', '--json')).stdout);
  expect(stats).toMatchObject({ runs: 1, published: 1, unreadable: [] });
  expect(stats.costUsd).toBeGreaterThan(0);
  expect(stats.costUsd).toBeCloseTo(state.spent.usd, 8);
  expect(stats.roles.reduce((sum, { calls }) => sum + calls, 0)).toBe(state.calls.size);
  expect(stats.roles.every(({ seconds }) => seconds > 0)).toBe(true);
  expect(stats.repairs).toContainEqual(
    expect.objectContaining({ sensor: 'uncited', model: made.calls('write')[0].body.model, count: 1 }),
  );
  expect(stats.pieces).toMatchObject([{ changed: 3, drafts: [{ changed: 3 }] }]);
  expect((await cli('stats')).stdout).toMatch(/Drafter \(ContentWriter\) +\d+ +\$\d/);
});

it.each([
  ['The cat sat [@a].', 'The dog sat [@b].', 1],
  ['One two. Three four.', 'One two.', 2],
  ['A **long** line\nwrapped.', 'A long line wrapped.', 0],
  ['钟点是件大事。', '钟点是件小事。', 2],
])('counts the words changed from %j to %j', (before, after, words) => expect(wordsChanged(before, after)).toBe(words));

it('calls a rule idle only after five pieces without a hit, and retires it until that is undone', async () => {
  const { workspace, dir, cli } = await published();
  const idle = async () => (await statsOf(workspace)).rules.filter((rule) => rule.idle).map(({ name }) => name);
  const [id] = await remember(workspace, [{ file: 'style_guidelines', text: 'No zebras.', date: '2000-01-01' }]);
  await remember(workspace, [{ file: 'style_guidelines', text: 'No yaks.', date: '2999-01-01' }]);
  for (const entry of await loadMemory(workspace))
    if (entry.text.startsWith('No ')) await harden(workspace, entry, ['zebras']);
  for (const n of [2, 3, 4]) cpSync(dir, `${dir}-${n}`, { recursive: true });
  expect(await idle()).toEqual([]);
  cpSync(dir, `${dir}-5`, { recursive: true });
  expect(await idle()).toContain('en/stock-image');
  expect(await idle()).not.toContain('en/stock-verb');
  expect((await idle()).filter((name) => !name.startsWith('en/'))).toEqual([`memory-${id}`]);

  await retireRule(workspace, `memory-${id}`);
  expect((await loadMemory(workspace)).find((entry) => entry.id === id).avoid).toEqual([]);
  writeFileSync(join(workspace, 'own.md'), 'It is a rich tapestry.');
  await cli('stats', '--retire', 'en/stock-image');
  expect(await idle()).not.toContain('en/stock-image');
  expect((await cli('check', 'own.md')).stdout).not.toContain('stock-image');
  await cli('memory', 'undo', 'en/stock-image');
  expect((await cli('check', 'own.md')).stdout).toContain('stock-image');
  await expect(retireRule(workspace, 'en/none')).rejects.toThrow('No rule in force');
});

it('answers from a finished run’s stored figures, and names a run that cannot be read', async () => {
  const { workspace, dir } = await published();
  const journal = join(dir, '.creator/events.jsonl');
  writeFileSync(journal, readFileSync(journal, 'utf8').replaceAll('created', 'damaged'));
  expect((await statsOf(workspace)).runs).toBe(1);
  appendFileSync(journal, '\n');
  expect(await statsOf(workspace)).toMatchObject({ runs: 0, unreadable: [expect.stringContaining('keyboard')] });
});

it('warns of a piece already written, and offers its verified sources without adding any', async () => {
  const { workspace, dir, cli } = await published();
  const begin = async (topic, sources = []) =>
    pastFor((await createRun({ workspace, topic, sources, styles: [], web: false })).dir);
  await remember(workspace, [{ file: 'topic_map', text: '《拨快的那一小时》认为恢复夏时制省不了多少电。' }]);
  expect((await begin('夏时制还值得恢复吗？')).pieces).toHaveLength(1);
  for (const topic of ['中国该不该取消公摊面积？', 'Are we wrong about library fines?', 'Why do ferries lose money?'])
    expect(await begin(topic)).toEqual({ pieces: [], sources: [] });
  expect((await begin('Is QWERTY the wrong keyboard?', [notesIn('en')])).sources).toEqual([]);

  const { stdout, stderr } = await cli('new', 'Is QWERTY the wrong keyboard?', '--no-web');
  expect(stderr).toMatch(/written this already:\n.*wrong-keyboard/);
  const next = join(workspace, 'runs', stdout.trim());
  expect(new Run(next).state.sources.size).toBe(0);
  const [, id] = /^ {2}([0-9a-f]{8}) /m.exec(stderr);
  expect((await cli('memory', 'reuse', id)).code).toBe(0);
  const [taken] = new Run(next).sources().values();
  expect(taken).toEqual([...new Run(dir).sources().values()].find(({ hash }) => hash.startsWith(id)));
  expect((await cli('memory', 'reuse', 'ffffffff')).code).toBe(2);
});

it('starts a piece among many uncounted runs by reading only the likeliest, and says when stats must read the rest', async () => {
  const { workspace, dir, cli } = await published();
  const record = (run, name) => join(run, '.creator', name);
  rmSync(record(dir, 'facts.json'));
  const summary = JSON.parse(readFileSync(record(dir, 'summary.json'), 'utf8'));
  const others = Array.from({ length: 60 }, (_, n) => join(workspace, 'runs', `ferries-${n}`));
  for (const other of others) {
    cpSync(record(dir, ''), record(other, ''), { recursive: true });
    const later = { ...summary, topic: 'Why do ferries lose money?', updatedAt: summary.updatedAt + 1 };
    writeFileSync(record(other, 'summary.json'), JSON.stringify(later));
  }
  const isCounted = (run) => existsSync(record(run, 'facts.json'));
  expect((await cli('new', 'Is QWERTY the wrong keyboard?', '--no-web')).stderr).toContain('written this already');
  expect(isCounted(dir)).toBe(true);
  expect(others.filter(isCounted)).toHaveLength(23);
  const { stdout, stderr } = await cli('stats', '--json');
  expect(stderr).toContain('Counting 37 runs');
  expect(JSON.parse(stdout)).toMatchObject({ runs: 62, published: 61 });
});
