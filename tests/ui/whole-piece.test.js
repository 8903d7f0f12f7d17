import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { gaugePath, startGauge } from '../support/gauge.js';
import { KEY, pasted } from '../support/pty.js';
import { shared } from '../support/scratch.js';
import { NOTES } from './notes.js';
import { openWorkspace } from './workspace.js';

const WORDS = {
  en: {
    form: 'New piece',
    read: /sources read/,
    approve: 'y approve ',
    rest: 'y approve with these',
    done: '✓ Finished',
  },
  zh: { form: '╭ 新文章', read: /已读取 \d+ 份资料/, approve: 'y 批准', rest: 'y 照此批准', done: '✓ 已完成' },
};

/** Every frame that the writer acts on fills the window and closes its borders. */
function expectWhole(app) {
  const lines = app.lines();
  expect(lines.some((line) => line.trimEnd().endsWith('╮'))).toBe(true);
  expect(lines.slice(-4).some((line) => line.trimEnd().endsWith('╯'))).toBe(true);
  expect(app.term.buffer.active.baseY).toBe(0);
}

async function writeByKeys(workspace, { lang, topic, length, sources, size }) {
  const words = WORDS[lang];
  const app = workspace.start([], size);
  await app.see('creator-tui');
  await app.press('n', words.form);
  for (const key of [topic, KEY.enter, KEY.enter, length, KEY.enter, KEY.enter, pasted(`'${sources}' `)])
    await app.press(key);
  for (const key of [KEY.enter, KEY.enter, KEY.right]) await app.press(key);
  await app.press(KEY.ctrlS, words.read);
  app.write(KEY.enter);
  const gates = [];
  const offered = (screen) => screen.includes(words.approve) || screen.includes(words.rest);
  for (;;) {
    const screen = await app.see((shown) => offered(shown) || shown.includes(words.done));
    if (screen.includes(words.done)) break;
    expectWhole(app);
    if (!screen.includes(words.rest)) gates.push((await workspace.status()).gate.kind);
    await app.press('y', (shown) => !offered(shown));
  }
  app.write('q');
  expect((await app.exited).exitCode).toBe(0);

  expect(gates).toEqual(['document', 'document', 'go-no-go', 'document', 'review', 'publish', 'memory']);
  const status = await workspace.status();
  expect(status.state).toBe('done');
  for (const { count, min, max } of [status.length, ...status.chapters])
    expect(count >= min && count <= max).toBe(true);
  expect(readFileSync(status.output, 'utf8')).toMatch(/^# /);
}

test.concurrent.for([
  ['en', { cols: 80, rows: 24 }, { NO_COLOR: '1' }],
  ['zh', { cols: 200, rows: 60 }, { LANG: 'zh_CN.UTF-8' }],
])('a piece in %s goes from the form to publication by keys', async ([lang, size, env], { onTestFinished }) => {
  const workspace = await openWorkspace(inject('bin'), { lang, env });
  onTestFinished(workspace.close);
  await writeByKeys(workspace, { lang, topic: NOTES[lang].topic, length: '900-1200', sources: 'notes', size });
});

const packs = shared('data/packs');

test.skipIf(!packs || !gaugePath).concurrent.for([
  ['en', 'Does the safety net trap people in poverty?', { cols: 120, rows: 40 }, {}],
  ['zh', '低生育率之后，谁来养老', { cols: 80, rows: 24 }, { LANG: 'zh_CN.UTF-8' }],
])('the %s pack goes through the gauge by keys', async ([lang, topic, size, env], { onTestFinished }) => {
  const through = (upstream) => startGauge({ upstream, thinking: true, ttft: 0 });
  const workspace = await openWorkspace(inject('bin'), { lang, env, through });
  onTestFinished(workspace.close);
  await writeByKeys(workspace, { lang, topic, length: '3000-4000', sources: `${packs}/${lang}`, size });
  expect(await workspace.proxy.report()).toMatchObject({ rejected: 0, repeated: 0 });
});
