import { expect, test } from 'vitest';
import { WHOLE_STEP, withItem } from '../../../src/harness/run/log.ts';

test('a chapter is named by its place, also after a merge and a move', () => {
  const state = { work: { chapters: { c3: {}, c1: {} } } };
  const names = ['c3', 'c1', 'q2', WHOLE_STEP].map((item) => withItem(state, 'Voice', item));
  expect(names).toEqual(['Voice 01', 'Voice 02', 'Voice q2', 'Voice']);
  expect(['c2', 'q2'].map((item) => withItem({ work: { chapters: {} } }, 'Facts', item))).toEqual([
    'Facts 02',
    'Facts q2',
  ]);
});
