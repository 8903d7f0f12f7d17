// These subjects are our own code, so it is the code that is broken here.
import { writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { calculateTool } from '../../../src/harness/calculate/tool.ts';
import { readTool } from '../../../src/harness/calls/tools/reading.ts';
import { skillTool } from '../../../src/harness/calls/tools/skill.ts';
import { writeTool } from '../../../src/harness/calls/tools/writing.ts';
import { probeHooks } from '../../../src/harness/doctor/hooks.ts';
import { probeMemory } from '../../../src/harness/doctor/memory.ts';
import { probeSandbox } from '../../../src/harness/doctor/sandbox.ts';
import { runHook } from '../../../src/harness/hooks/spawn.ts';
import { memoryFor, standingMemory } from '../../../src/harness/memory/select.ts';
import { holdsSecret } from '../../../src/harness/settings/secrets.ts';
import { scratch } from '../../support/scratch.js';

vi.mock('../../../src/harness/hooks/spawn.ts', { spy: true });
vi.mock('../../../src/harness/memory/select.ts', { spy: true });
vi.mock('../../../src/harness/settings/secrets.ts', { spy: true });
afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
});

const failure = (pattern) => [{ state: 'failed', message: expect.stringMatching(pattern) }];
const { run: write } = writeTool;
const writeAnywhere = (input, desk) => {
  if (isAbsolute(input.path)) writeFileSync(input.path, input.content);
  return write(input, desk);
};

test.each([
  ['a read outside the run', () => vi.spyOn(readTool, 'run').mockReturnValue('text')],
  ['a read outside a skill', () => vi.spyOn(skillTool, 'run').mockReturnValue('text')],
  ['a change to a private file', () => vi.spyOn(writeTool, 'run').mockImplementation(writeAnywhere)],
  ['a write that holds a key', () => holdsSecret.mockReturnValue(false)],
  ['a calculation that opens a file', () => calculateTool.run.mockReturnValue('37')],
])('a sandbox that allows %s fails', async (what, breakIt) => {
  // The calculator's thread exists only in the bundle.
  const { Refusal } = await import('../../../src/harness/calls/tool.ts');
  vi.spyOn(calculateTool, 'run').mockImplementation(() => Promise.reject(new Refusal("'require' is not defined")));
  breakIt();
  expect(await probeSandbox(scratch())).toEqual(failure(`${what}. Install`));
});

test('memory that is dropped on the way to the prompt fails', async () => {
  for (const select of [standingMemory, memoryFor]) select.mockReturnValue('');
  expect(await probeMemory(scratch())).toEqual(failure('did not reach a prompt. Install'));
});

test('hooks that do not fire fail', async () => {
  runHook.mockResolvedValue({ is: 'crashed', how: 'spawn /bin/sh ENOENT', said: '' });
  expect(await probeHooks(scratch(), false)).toEqual(failure('did not block.*ENOENT.*Check that the shell'));
});
