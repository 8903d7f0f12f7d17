import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { Doorbell } from '../../../src/harness/run/drive/doorbell.ts';
import { scratch } from '../../support/scratch.js';

afterEach(() => vi.useRealTimers());

test('a command, or a ring before the wait, wakes it with no timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const dir = scratch();
  mkdirSync(join(dir, '.creator'));
  const bell = new Doorbell(dir);
  bell.ring();
  await bell.wait();
  const waiting = bell.wait();
  expect(vi.getTimerCount()).toBe(1);
  writeFileSync(join(dir, '.creator/inbox/1.command'), '{}');
  await waiting;
  expect(vi.getTimerCount()).toBe(0);
  bell.close();
});

test('where the inbox cannot be watched, it polls', async () => {
  // With no .creator/, the inbox cannot be made.
  await expect(new Doorbell(scratch()).wait()).resolves.toBeUndefined();
});
