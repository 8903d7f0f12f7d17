// Runs that earlier versions stored. `node tests/support/store-runs.js` adds those of this version.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, inject, onTestFinished, test } from 'vitest';
import { FORMAT } from '../../../src/harness/run/events.ts';
import { RunFollower } from '../../../src/harness/run/view/follower.ts';
import { commandLine } from '../../support/cli.js';
import { pieceAt, rewriteJournal } from '../../support/piece.js';
import { filesIn, scratch } from '../../support/scratch.js';
import { startStandIn } from '../../support/stand-in/server.js';

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const JOURNAL = '.creator/events.jsonl';

async function stored(name, under = '') {
  const files = unzipSync(readFileSync(new URL(`../../fixtures/runs/${name}.zip`, import.meta.url)));
  const workspace = scratch(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [under + path, bytes])));
  const server = await startStandIn();
  onTestFinished(() => server.close());
  const [id] = readdirSync(join(workspace, 'runs'));
  return { ...pieceAt(join(workspace, 'runs', id), server), workspace };
}

/** Its whole lines stay as they were. Returns the steps that called a model. */
async function finish(piece) {
  const before = piece.read(JOURNAL).replace(/[^\n]*$/, '');
  expect((await piece.until()).status).toBe('done');
  expect(piece.read(JOURNAL).startsWith(before)).toBe(true);
  expect(piece.article()).toMatch(/^# /m);
  return [...new Set(piece.requests.map(({ packet }) => packet.step))];
}

test('format 1, stopped in its last check, opens whole and finishes', async () => {
  const piece = await stored('format-1', 'runs/stored/');
  expect(piece.view()).toMatchObject({ status: 'ready', draft: { path: 'draft_v3.md' } });
  expect(await finish(piece)).toEqual(['recheck', 'reflect']);
  expect(piece.article()).toContain('Who held the stopwatch');
});

test.each(FORMATS)('format %i, finished, shows every version and its article, and can go back', async (format) => {
  const piece = await stored(`format-${format}-finished`);
  const follower = new RunFollower(piece.dir);
  expect(follower.hasUnseenEdits()).toBe(false);
  for (const { hash } of follower.view().versions) expect(follower.text(hash)).not.toBe('');
  for (const { id } of follower.view().calls) expect(follower.callDetail(id)).toContain(id);
  expect(await finish(piece)).toEqual([]);
  const article = piece.article();
  await piece.send({ type: 'rollback', to: 'recheck' });
  await finish(piece);
  expect(piece.article()).toBe(article);
});

test.each(FORMATS)("format %i, at a gate, keeps the writer's edit and finishes", async (format) => {
  const piece = await stored(`format-${format}-gate`);
  expect(piece.gate().kind).toBe('go-no-go');
  expect((await finish(piece))[0]).toBe('narrative');
  expect(JSON.stringify(piece.requests[0].body)).toContain('夜班护士');
});

test.each(FORMATS)('format %i, killed in mid-call, goes on with that call', async (format) => {
  const piece = await stored(`format-${format}-mid-call`);
  expect(piece.view().calls.at(-1).status).toBe('running');
  expect((await finish(piece))[0]).toBe('narrative');
});

test.each(FORMATS)('format %i, torn inside a character, pays for nothing twice', async (format) => {
  const piece = await stored(`format-${format}-torn`);
  expect((await finish(piece))[0]).toBe('frame');
  expect(piece.read('.creator/torn-line.txt')).toMatch(/^\{"seq".*\ufffd$/);
});

test.each([
  ['a newer format', (entries) => Object.assign(entries[0].events[0], { format: FORMAT + 1 })],
  ['a run that a newer version went on with', (entries) => entries.at(-1).events.push({ type: 'translated' })],
])('%s is refused untouched', async (_, change) => {
  const piece = await stored('format-1-gate');
  rewriteJournal(piece.dir, change);
  const before = filesIn(piece.workspace);
  const cli = commandLine(inject('bin'), { workspace: piece.workspace });
  for (const { code, stderr } of await Promise.all(['run', 'approve', 'recover'].map((name) => cli(name))))
    expect([code, stderr]).toEqual([2, expect.stringContaining('newer creator-tui')]);
  expect((await cli('list')).code).toBe(0);
  expect(filesIn(piece.workspace)).toEqual(before);
});
