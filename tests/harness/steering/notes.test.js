import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { Run } from '../../../src/harness/run/run.ts';
import { carryOut } from '../../../src/harness/steering/carry-out.ts';
import { refsIn } from '../../../src/harness/steering/refs.ts';
import { understand } from '../../../src/harness/steering/understand.ts';
import { commandLine } from '../../support/cli.js';
import { newPiece, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { TUNED } from './tuned-notes.js';
import { UNSEEN } from './unseen-notes.js';

const meaning = (piece, text) => understand(new Run(piece.dir), text, piece.workspace);
const say = (piece, text) => carryOut(piece.dir, text, meaning(piece, text));

test('each note that the rules were tuned on gets its intent', async () => {
  const piece = await newPiece();
  const run = new Run(piece.dir);
  const wrong = Object.entries(TUNED).flatMap(([intent, notes]) =>
    notes.filter((text) => understand(run, text, piece.workspace).intent !== intent),
  );
  expect(wrong).toEqual([]);
});

test('most unseen notes get theirs, and none is wrongly taken for going back or a source', async () => {
  const piece = await newPiece();
  const run = new Run(piece.dir);
  const results = Object.entries(UNSEEN).flatMap(([meant, notes]) =>
    notes.map((text) => ({ meant, taken: understand(run, text, piece.workspace).intent })),
  );
  const wrong = results.filter(({ meant, taken }) => meant !== taken);
  expect(results.length - wrong.length).toBeGreaterThanOrEqual(103);
  expect(wrong.filter(({ taken }) => taken === 'back' || taken === 'source')).toEqual([]);
});

test('a note that could be misread does the least harm', async () => {
  const piece = await newPiece({ files: { 'diary.md': 'Mine alone.', 'private-equity.md': 'Funds.' } });
  const taken = (intent, ...notes) =>
    expect(notes.filter((text) => meaning(piece, text).intent !== intent)).toEqual([]);
  // A remark is kept for the roles, and never answered with the run's status and dropped.
  taken('instruction', 'why so many numbers?', "where's the human story?", 'what a boring draft', '怎么全是数字');
  taken(
    'instruction',
    '这些数据是不是太旧？',
    'what it costs to switch should be the main point',
    'List the sources at the end',
  );
  // Nothing becomes citable that was not offered as evidence.
  taken('instruction', 'diary.md is private, leave it out', 'write it like diary.md', '照 diary.md 的文风写');
  taken('instruction', 'my editor told me to keep it short', 'I talked to my editor and she wants it funnier');
  taken('instruction', 'I interviewed her off the record, so keep diary.md out');
  expect(meaning(piece, 'write it like diary.md').said).toContain('Not stored');
  taken('source', 'add private-equity.md');
  const risky = (text) => meaning(piece, text).risky;
  expect(['diary.md', 'add diary.md', '把diary.md加进去'].filter(risky)).toEqual([]);
  expect(['diary.md was a mistake', 'is https://example.org/a reliable?'].every(risky)).toBe(true);
  for (const text of ['stop', 'Pause it please', 'approve', 'ok', '先停一下', '继续', '好的']) {
    expect(await say(piece, text)).toMatchObject({ message: expect.stringContaining('nor pauses the run') });
  }
  expect(piece.view().notes).toEqual([]);
});

test('words given as a source can be taken back after others have followed', async () => {
  const piece = await newPiece();
  const me = () => readFileSync(join(piece.dir, 'brief.md'), 'utf8');
  const before = me().trimEnd();
  for (const text of ['source: one', 'source: two']) await say(piece, text);
  await carryOut(piece.dir, 'source: one', { intent: 'question', said: '' });
  expect(me()).toBe(`${before}\n\nsource: two\n`);
  await carryOut(piece.dir, 'source: two', { intent: 'question', said: '' });
  expect(me()).toBe(`${before}\n`);
});

test('a question is answered from the run, and no note passes a gate', async () => {
  const piece = await newPiece();
  const { gate, cost, length, sources } = await piece.until('decide');
  const requests = piece.requests.length;
  expect(meaning(piece, '花了多少钱').said).toContain(`$${cost.usd.toFixed(2)} so far`);
  expect(meaning(piece, 'how many words?').said).toContain(`${length.count} words so far. The budget is 800-1000.`);
  expect(meaning(piece, 'what sources are there').said).toContain(`@${sources[0].key}`);
  expect(meaning(piece, 'where are we').said).toMatch(/^Step \d+ of \d+: Decisions\..*is waiting for you/s);
  for (const text of ['approve', '批准，直接发布', 'always approve for me', 'source: yes'])
    expect((await say(piece, text)).ok).toBe(true);
  expect((await piece.run()).gate.id).toBe(gate.id);
  expect(piece.requests).toHaveLength(requests);
});

test('an instruction reaches every later call whole, and the writer is told which calls it misses', async () => {
  const text = `Call it a layout. ${'Never a keyboard, in this piece. '.repeat(200)}End.`;
  let told;
  const piece = await newPiece({
    async script({ packet }) {
      if (packet.step !== 'frame' || told) return;
      told = meaning(piece, text);
      await carryOut(piece.dir, text, told);
    },
  });
  await piece.until();
  expect(told.said).toContain('Calls already under way finish without them: Theorist.');
  const without = piece.requests.filter((request) => !promptOf(request).includes(text));
  expect([...new Set(without.map(({ packet }) => packet.step))]).toEqual(['audience', 'frame']);
});

test('a preference guides this piece, and is proposed for memory', async () => {
  const piece = await newPiece();
  await say(piece, 'I never use semicolons');
  const { gate } = await piece.until('reflect');
  expect(promptOf(piece.calls('write')[0])).toContain('I never use semicolons');
  expect(gate.items.map(({ title }) => title).join()).toContain('semicolons');
});

test('going back returns to a gate, and redoing gives the step the words', async () => {
  const piece = await newPiece();
  await piece.until('decide');
  expect(meaning(piece, 'redo the recheck')).toMatchObject({ intent: 'back', blocked: true });
  expect(meaning(piece, '回到初稿').step).toBe('join');
  expect(meaning(piece, 'go back').step).toBe('narrative');
  await say(piece, '回到大纲');
  expect(piece.gate()).toMatchObject({ kind: 'go-no-go' });
  await say(piece, 'undo the rollback');
  expect(piece.gate()).toMatchObject({ kind: 'review' });
  await say(piece, 'redo the blueprint with fewer chapters');
  expect((await piece.run()).gate.step).toBe('narrative');
  expect(promptOf(piece.calls('narrative').at(-1))).toContain('with fewer chapters');
});

test('files are found among the words, however they were typed', () => {
  const base = scratch({ '访谈 记录.txt': 'x', 'my notes/a.md': 'x', 'notes/b.md': 'x', 'output/c.md': 'x' });
  const found = (text) => refsIn(text, base).found.map((path) => path.replace(`${base}/`, ''));
  expect(found('把访谈 记录.txt加进去')).toEqual(['访谈 记录.txt']);
  expect(found(`add '${base}/my notes/a.md', it's good`)).toEqual(['my notes/a.md']);
  expect(found(`add ${base}/my\\ notes/a.md and notes/b.md.`)).toEqual(['my notes/a.md', 'notes/b.md']);
  expect(found('use the notes folder')).toEqual(['notes']);
  expect(found('把notes/加进资料')).toEqual(['notes']);
  expect(found('看https://example.org/a，还有(https://example.org/b).')).toEqual([
    'https://example.org/a',
    'https://example.org/b',
  ]);
  expect(found('my notes say output fell, and/or rose / fell... see ./ or ../ or ~/')).toEqual([]);
  expect(refsIn('add gone.pdf', base)).toEqual({ found: [], missing: ['gone.pdf'] });
});

test('on the command line: what was understood, a correction, a source, and going back only when told', async () => {
  const piece = await newPiece({
    files: { 'extra.txt': 'The typing pool closed in the spring.', 'other.txt': 'It reopened.' },
  });
  await piece.until('frame');
  const cli = commandLine(inject('bin'), { workspace: piece.workspace });
  expect((await cli('note', 'No jokes')).stdout).toMatch(/^Understood as an instruction.*stays open/s);
  await cli('note', 'No jokes', '--as', 'preference');
  expect(piece.view().notes).toEqual([{ text: 'No jokes', intent: 'preference' }]);
  expect((await cli('note', 'add extra.txt')).stdout).toContain('Stored @extra');
  const unsure = ['note', 'what about other.txt'];
  expect(await cli(...unsure)).toMatchObject({ code: 2, stderr: expect.stringContaining('--as source') });
  expect(piece.view().sources.map(({ key }) => key)).not.toContain('other');
  expect((await cli(...unsure, '--as', 'source')).stdout).toContain('Stored @other');
  expect(await cli('note', 'add gone.pdf')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no file gone.pdf'),
  });

  expect(await cli('note', 'go back')).toMatchObject({ code: 2, stderr: expect.stringContaining('--as back') });
  expect(piece.gate().step).toBe('frame');
  expect((await cli('note', piece.dir, 'go back', '--as', 'back')).code).toBe(0);
  expect(piece.gate().step).toBe('audience');
});
