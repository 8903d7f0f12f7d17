import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { commandLine } from '../../support/cli.js';
import { changing, newPiece, promptOf } from '../../support/piece.js';
import { scratch } from '../../support/scratch.js';
import { bytesOf } from './support.js';

const PREFERENCE = '以后都不要用“在这个…的时代”开头。';
const OPENING = '在这个人人看表的时代，钟点是件大事。';

/** A model that opens its first chapter so, whatever it is told. */
const script = ({ packet, answer }) =>
  packet.step === 'write' && packet.item.id === 'c1'
    ? changing(answer, 'write', (input) => ({ ...input, content: input.content.replace(/^(?![#<\n])/m, OPENING) }))
    : undefined;

it('learns a preference in one run, prompts with it in the next, catches it by code in the third, and forgets it', async () => {
  const workspace = scratch();
  const cli = commandLine(inject('bin'), { workspace });
  const begin = () => newPiece({ lang: 'zh', workspace, script });
  const byRule = ({ gate }) => gate.notices.filter((notice) => notice.includes('(memory-'));

  const first = await begin();
  await first.run();
  expect((await cli('note', PREFERENCE)).code).toBe(0);
  await first.until('publish');
  first.save(first.view().draft.path, first.draft().replace('钟点是件大事', '钟点不是小事'));
  await first.until('reflect');
  expect(promptOf(first.calls('reflect')[0])).toContain(`preference: ${PREFERENCE}`);
  expect(promptOf(first.calls('reflect')[0])).toMatch(/\{\+[^+]*不[^+]*\+\}/);
  const proposed = first.gate().items.find(({ title }) => title === PREFERENCE);
  expect(proposed.views.map(({ text }) => text).join()).toContain('在这个人人看表的时代');
  expect(bytesOf(workspace)).toEqual({});
  await first.approve({ M1: 'reject', M2: 'reject' });
  const accepted = bytesOf(workspace);

  const second = await begin();
  expect(byRule(await second.until('publish'))).toEqual([]);
  expect(second.requests.every((request) => promptOf(request).includes(PREFERENCE))).toBe(true);
  const { id } = JSON.parse((await cli('memory', '--json')).stdout).entries.find(({ text }) => text === PREFERENCE);
  const tried = await cli('memory', 'harden', id);
  expect(tried.stdout).toContain('Hits in your last 2 pieces: 3, with 2 in the final text.');
  expect(tried.stdout).toContain(OPENING);
  await cli('stats');
  expect(bytesOf(workspace)).toEqual(accepted);
  await cli('memory', 'harden', id, '--yes');

  const third = await begin();
  expect(byRule(await third.until('publish'))).toEqual([expect.stringContaining('在这个人人看表的时代')]);
  writeFileSync(join(workspace, 'own.md'), OPENING);
  expect((await cli('check', 'own.md', '--json')).stdout).toContain(`memory-${id}`);

  expect((await cli('memory', 'undo', id)).stdout).toContain(PREFERENCE);
  expect((await cli('check', 'own.md', '--json')).stdout).not.toContain('memory-');
  const fourth = await begin();
  expect(byRule(await fourth.until('publish'))).toEqual([]);
  expect(fourth.requests.some((request) => promptOf(request).includes(PREFERENCE))).toBe(false);
}, 180_000);
