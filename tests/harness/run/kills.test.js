import { expect, inject, test } from 'vitest';
import { essayWithKills } from '../../support/faults/kills.js';

test('killed again and again, an essay comes out the same, with its edits and no reply asked for twice', {
  timeout: 600_000,
}, async () => {
  const kills = {};
  const tries = (kind) => (kind === 'gates' ? 1 : 2);
  const [unbroken, killed] = await Promise.all([
    essayWithKills(inject('bin')),
    essayWithKills(inject('bin'), { seed: 8, tries, kills }),
  ]);
  expect(killed).toEqual(unbroken);
  expect(Object.keys(kills).length).toBeGreaterThan(3);
});
