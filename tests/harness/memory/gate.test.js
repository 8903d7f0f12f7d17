import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { remember, undo } from '../../../src/harness/memory/change.ts';
import { loadMemory, rewrite } from '../../../src/harness/memory/store.ts';
import { commandLine } from '../../support/cli.js';
import { promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { bytesOf, fileOf, REFLECT, reflecting, textsIn } from './support.js';

const workspaceWith = (style) =>
  scratch({ ...REFLECT, ...(style && { 'knowledge/memory/style_guidelines.md': style }) });
const listed = async (workspace) =>
  (await loadMemory(workspace)).map(({ file, text, avoid }) => [file, text, ...avoid]);

it('shows duplicates and contradictions, and carries out each choice alone', async () => {
  const workspace = workspaceWith(
    '- Open each chapter on a document.\n- Prefer short sentences.\n- Address the reader as you.\n',
  );
  const piece = await reflecting(workspace, [
    { entry: 'Always open chapters on a document.' },
    { entry: 'Prefer long sentences.' },
    { entry: 'Keep to the third person.', replaces: '- Address the reader as you.' },
    { entry: 'Cut the stock verb of digging.', avoid: ['delve into'] },
    { entry: 'Readers are librarians.', file: 'user_profile' },
    { entry: 'End on a joke.' },
    { entry: 'Budgets were too tight.', file: 'harness_changelog' },
  ]);
  const before = bytesOf(workspace);
  const { items } = (await piece.run()).gate;
  expect(items.map(({ recommended }) => recommended)).toEqual([
    'reject',
    'accept',
    'replace',
    'accept',
    'accept',
    'accept',
    'accept',
  ]);
  expect(items[0].views).toEqual([
    { who: 'style_guidelines', text: 'You said so.' },
    { who: 'Already in memory', text: 'Open each chapter on a document.' },
  ]);
  expect(items[1].views[1]).toEqual({ who: 'Goes against', text: 'Prefer short sentences.' });
  expect((await piece.approve({ M5: { choice: 'edit', text: 'x'.repeat(601) } })).message).toContain('at most 600');
  expect(bytesOf(workspace)).toEqual(before);

  await piece.approve({
    M2: 'replace',
    M4: 'harden',
    M5: { choice: 'edit', text: 'Readers run libraries.' },
    M6: 'reject',
  });
  expect(await listed(workspace)).toEqual([
    ['style_guidelines', 'Open each chapter on a document.'],
    ['style_guidelines', 'Prefer long sentences.'],
    ['style_guidelines', 'Keep to the third person.'],
    ['style_guidelines', 'Cut the stock verb of digging.', 'delve into'],
    ['user_profile', 'Readers run libraries.'],
    ['harness_changelog', 'Budgets were too tight.'],
    ['rejected', 'End on a joke.'],
  ]);
});

it('never brings a rejected proposal back, even in a run that began before, until the writer undoes that', async () => {
  const workspace = workspaceWith();
  const again = [{ entry: 'Always end each chapter on a joke' }, { entry: 'Never end a chapter on a joke.' }];
  const [first, second] = [
    await reflecting(workspace, [{ entry: 'End each chapter on a joke.' }]),
    await reflecting(workspace, again),
  ];
  await first.run();
  await first.approve({ M1: 'reject' });
  const { gate } = await second.run();
  expect(gate.items.map(({ id }) => id)).toEqual(['M2']);
  expect(gate.notices.join()).toContain('rejected them before');
  expect(second.read('proposal.md')).not.toContain('Always');

  const third = await reflecting(workspace, again);
  await undo(workspace, (await loadMemory(workspace))[0]);
  expect((await third.run()).gate.items).toHaveLength(2);
  expect(promptOf(third.requests[0])).toContain('## rejected\n- End each chapter on a joke.');
});

it('loses no entry when several processes finish their runs together', async () => {
  const workspace = workspaceWith('- Mine.\n');
  const entries = [
    ['Alpha', 'Bravo'],
    ['Delta', 'Echo'],
    ['Golf', 'Hotel'],
  ];
  const pieces = [];
  for (const pair of entries)
    pieces.push(
      await reflecting(
        workspace,
        pair.map((entry) => ({ entry })),
      ),
    );
  const cli = commandLine(inject('bin'), { workspace });
  for (const piece of pieces) await piece.run();
  await Promise.all(pieces.map(({ dir }) => cli('status', dir)));
  // Each waits before its rename, after its last look at the file, so that without a lock all would replace the same bytes.
  const slow = hooked(
    `if (String(to).endsWith('style_guidelines.md')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);`,
  );
  const ended = await Promise.all(
    pieces.map(({ dir }) => commandLine(inject('bin'), { workspace, env: slow })('approve', dir, '--recommended')),
  );
  expect(ended.map(({ code, stderr }) => stderr && code)).toEqual(['', '', '']);
  expect((await textsIn(workspace)).sort()).toEqual([...entries.flat(), 'Mine.'].sort());
});

/** The environment of a process that runs `before` ahead of each rename, and `after` behind it. */
function hooked(before, after = '') {
  const code = `const fs = require('fs'), rename = fs.renameSync; let n = 0;
    fs.renameSync = (from, to) => { ${before}; rename(from, to); ${after} };`;
  return { NODE_OPTIONS: `--require ${join(scratch({ 'hook.cjs': code }), 'hook.cjs')}` };
}

const KILL = (at) => `if (/knowledge.memory.*md$/.test(to) && ++n === ${at}) process.kill(process.pid, 'SIGKILL');`;

it.each([
  ['before the first file is replaced', hooked(KILL(1))],
  ['between two files', hooked('', KILL(1))],
  ['after the last', hooked('', KILL(3))],
])('loses nothing to a SIGKILL %s', async (_, env) => {
  const workspace = workspaceWith('- Mine.\n- Old way.\n');
  const piece = await reflecting(workspace, [
    { entry: 'New manner.', replaces: 'Old way.' },
    { entry: 'Readers.', file: 'user_profile' },
  ]);
  await piece.run();
  const cli = commandLine(inject('bin'), { workspace });
  await cli('status');
  expect((await commandLine(inject('bin'), { workspace, env })('approve', '--recommended')).code).toBeNull();
  expect((await textsIn(workspace)).join()).toMatch(/^Mine\.,(Old way|New manner)/);
  await cli('approve', '--recommended');
  expect(await textsIn(workspace)).toEqual(['Mine.', 'New manner.', 'Readers.']);
  expect((await cli.status()).state).toBe('done');
});

it('keeps what the writer saves in an editor during an update', async () => {
  const workspace = workspaceWith('- Mine.\n');
  await rewrite(workspace, 'style_guidelines', (lines) => {
    if (lines.length === 1) writeFileSync(fileOf(workspace), '- Mine.\n- Just typed.\n');
    return [...lines, '- Accepted.'];
  });
  await Promise.all(['One.', 'Two.'].map((text) => remember(workspace, [{ file: 'style_guidelines', text }])));
  expect(readFileSync(fileOf(workspace), 'utf8')).toMatch(
    /^- Mine\.\n- Just typed\.\n- Accepted\.\n- One\..*\n- Two\./,
  );
});
