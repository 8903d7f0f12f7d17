import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { en } from '../../src/ui/messages/en.ts';
import { zh } from '../../src/ui/messages/zh.ts';
import { atEverySize, KEY } from '../support/pty.js';
import { atReview } from './review.js';

const draft = `# Why cities stopped building

## The veto points

Zoning caused the fall in building. Each new approval gave one more person the power to wait.

## What to do

Cities could allow more homes by right. Nobody has to love it.
`;
const edit = (label, chapter, old, replacement) => ({ label, edits: [{ chapter, old, new: replacement }] });
const expand = { label: 'Expand it', instructions: [{ chapter: 'c1', text: 'Explain the mechanism.', words: 350 }] };
const items = [
  {
    id: 'C1',
    group: 'conflict',
    title: 'Zoning as the cause',
    recommended: 'A',
    options: [edit('Hedge it', 'c1', 'Zoning caused', 'Zoning probably caused'), expand],
  },
  {
    id: 'H1',
    group: 'high',
    title: 'A vague verb',
    recommended: 'B',
    options: [edit('Sharpen it', 'c1', 'caused the fall', 'drove the fall'), { label: 'Leave it' }],
  },
  {
    id: 'M1',
    group: 'medium',
    title: 'A flat ending',
    recommended: 'A',
    options: [edit('Warm it', 'c2', 'love it', 'adore it')],
  },
];

test('the panel prices choices, shows what clashes, survives a quit and applies what was chosen', async () => {
  const workspace = await atReview(inject('bin'), { draft, items, flags: ['--length', '30-60'] });
  onTestFinished(workspace.close);
  let app = workspace.start(['open']);
  const first = await app.see('y approve');
  expect(first).toMatch(/A Hedge it +\+1 +recommended/);
  expect(first).toContain('{+probably +}');
  expect(first).toMatch(/~\+350[\s\S]*over/);
  expect(first).toContain('ABSORBED');
  const before = Number(/after your choices: (\d+)/.exec(first)[1]);
  await app.press('a', `after your choices: ${before + 1} ✓`);
  await app.press(KEY.left, 'touches the same text as C1');
  await app.press('a', '2 of 3');
  await app.press('r', '3 of 3');
  await app.press('u', '2 of 3');
  await app.press('+', 'In which chapter?');
  await app.press(KEY.enter, 'What should change');
  await app.press('Name a city.\r', 'YOUR OWN');
  await app.see('y approve');
  app.write('q');
  expect((await app.exited).exitCode).toBe(0);

  app = workspace.start(['open']);
  expect(await app.see('y approve')).toMatch(/2 of 3[\s\S]*Name a city/);
  await app.press('A', '3 of 3');
  await app.press('y', 'Two choices touch the same text');
  await app.press('1', '✗ H1');
  await app.press('k', '╭ C1');
  await app.press('l', /▸ ○ B/);
  await app.press('a', /after your choices: ~\d+ ↑/);
  await app.press('y', /The whole would be \d+ over[\s\S]*m move the budget/);
  await app.press(KEY.esc, 'y approve');
  await app.press('u', /after your choices: ~\d+ ✓/);
  await app.press('y', /◆ Publish/);

  const { dir, gate } = await workspace.status();
  const revised = readFileSync(gate.files[0], 'utf8');
  expect(revised).toContain('probably caused the fall');
  expect(revised).toContain('adore it');
  expect(readFileSync(join(dir, 'revision_decision.md'), 'utf8')).toContain('Name a city.');
});

test.for([
  ['en', en, 'en_GB.UTF-8'],
  ['zh', zh, 'zh_CN.UTF-8'],
])('what stands in the way of submitting is whole at every size, in %s', async ([lang, t, LANG]) => {
  const workspace = await atReview(inject('bin'), { draft, items, flags: ['--length', '30-60'], env: { LANG } });
  onTestFinished(workspace.close);
  const app = workspace.start(['open']);
  const visit = async (key, name, wanted) => {
    await app.press(key, wanted);
    await atEverySize(app, wanted, `${lang}-${name}`);
  };
  const listening = `y ${t.keys.approve} `;
  await app.see(listening);
  await app.press('a');
  await app.press(KEY.left);
  await app.press('a');
  await visit('y', 'undecided', `│ y ${t.keys.approveRecommended}`);
  await visit('y', 'overlap', `│ 1 ${t.review.keepOnly('C1')}  2 ${t.review.keepOnly('H1')}`);
  await app.press('1', (screen) => screen.includes('✗ H1') && screen.includes(listening));
  for (const key of ['k', 'l', 'a']) await app.press(key);
  await visit('y', 'budget', `│ f ${t.keys.refit}  m ${t.keys.moveBudget}`);

  await app.press('m', (screen) => screen.includes(`◆ ${t.gate.kinds.publish}`) && screen.includes(listening));
  await app.press('x', `╭ ${t.export.title}`);
  await app.press(KEY.esc, listening);
  await app.press('X', `╭ ${t.run.dropTitle}`);
});
