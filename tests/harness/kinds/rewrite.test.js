import { expect, test } from 'vitest';
import { rewriteAsEdits } from '../../../src/harness/kinds/rewrite.ts';
import { applyEdits } from '../../../src/harness/text/edits.ts';

const draft = '# Title\n\n<!-- c1 -->\n\n## One\n\nFirst.\n\n<!-- c2 -->\n\n## Two\n\nSecond.\n';

test('a draft written again changes only the chapters that differ', () => {
  const again = draft.replace('Second.', 'Second, and better.');
  const edits = rewriteAsEdits(draft, again);
  expect(edits.map(({ chapter }) => chapter)).toEqual(['c2']);
  expect(applyEdits(draft, edits).text).toBe(again);
});

test.each(['## One\n\nNew.', '<!-- c1 -->\n## One\n\nNew.'])(
  'one chapter is taken with or without its comment',
  (text) => {
    expect(applyEdits(draft, rewriteAsEdits(draft, text, 'c1')).text).toBe(draft.replace('First.', 'New.'));
  },
);

test.each([draft.split('<!-- c2')[0], `${draft}\n<!-- c3 -->\n\nThird.`, 'Only this.'])(
  'a rewrite that loses or adds a chapter is refused',
  (text) => expect(rewriteAsEdits(draft, text)).toContain('head, c1, c2'),
);
