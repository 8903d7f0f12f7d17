import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/harness/package-root.ts';
import { en } from '../../src/ui/messages/en.ts';
import { zh } from '../../src/ui/messages/zh.ts';
import { fileOf, proposing, textsIn } from '../harness/memory/support.js';
import { changing, newPiece } from '../support/piece.js';
import { atEverySize, KEY, startApp, userEnv } from '../support/pty.js';
import { scratch } from '../support/scratch.js';

const WORDS = {
  en: {
    t: en,
    typed: '- Prefer short sentences.\n- Prefer long sentences.\n',
    entry: 'Never open with "In an age of … we".',
    opening: 'In an age of glass screens we still type. ',
    against: 'Goes against',
    trial: 'As a rule',
    voice: 'Words in a typical sentence',
    added: 'Name the union.',
  },
  zh: {
    t: zh,
    typed: '- 句子要短。\n- 句子要长。\n',
    entry: '不要用“在这个…的时代”开头。',
    opening: '在这个人人看表的时代，钟点是件大事。',
    against: '与此矛盾',
    trial: '作为规则',
    voice: '句长（中位数）',
    added: '写明是哪个工会。',
  },
};

/** A key that decides is heard only once the keyboard has rested. */
async function decide(app, key, wanted) {
  await new Promise((resolve) => setTimeout(resolve, 900));
  return app.press(key, wanted);
}

describe.each(['en', 'zh'])('in %s', (lang) => {
  const { t, typed, entry, opening, against, trial, voice, added } = WORDS[lang];

  it('takes a proposal from its gate through the memory screen to a rule, and shows statistics', async () => {
    const workspace = scratch({ 'knowledge/memory/style_guidelines.md': typed });
    const script = (request) =>
      request.packet.step === 'write' && request.packet.item.id === 'c1'
        ? changing(request.answer, 'write', (input) => ({
            ...input,
            content: input.content.replace(/^(?![#<\n])/m, opening),
          }))
        : proposing([{ entry }])(request);
    const piece = await newPiece({
      lang,
      workspace,
      script,
      styles: [packagePath(`tests/fixtures/prose/column-${lang}.md`)],
    });
    await piece.until('reflect');
    const env = userEnv(piece.server.url, { LANG: lang === 'zh' ? 'zh_CN.UTF-8' : 'C.UTF-8' });
    const start = (...args) => {
      const app = startApp(inject('bin'), args, { cwd: workspace, env });
      onTestFinished(() => app.close());
      return app;
    };

    const board = start('open');
    await board.see(trial);
    await atEverySize(board, trial, `memory-gate-${lang}`);
    await piece.approve();
    await board.see((screen) => !screen.includes(trial));
    await decide(board, 'S', t.stats.one);
    await atEverySize(board, voice, `stats-voice-${lang}`);
    await board.close();

    for (const n of [2, 3, 4, 5]) cpSync(piece.dir, `${piece.dir}-${n}`, { recursive: true });
    const app = start();
    await app.see(t.home.pieces);
    await app.press('M', against);
    await atEverySize(app, against, `memory-${lang}`);
    await app.press(KEY.down);
    await app.press(KEY.down, t.memory.evidence);
    await app.press('h', t.memory.hardenTitle);
    await atEverySize(app, opening.slice(0, 10), `memory-harden-${lang}`);
    expect(readFileSync(fileOf(workspace), 'utf8')).not.toContain('rule:');
    await decide(app, 'y', t.memory.hardened);
    await atEverySize(app, t.memory.rule, `memory-rule-${lang}`);
    expect(readFileSync(fileOf(workspace), 'utf8')).toContain('  - rule: `^');
    await app.press('u', t.memory.undoTitle);
    await decide(app, 'y', t.memory.undone);
    expect(readFileSync(fileOf(workspace), 'utf8')).toBe(typed);

    await app.press('e', t.memory.editTitle);
    await app.press(KEY.ctrlU);
    await app.press(added);
    await app.press(KEY.enter, (screen) => !screen.includes(t.memory.editTitle));
    await app.press('a', t.memory.addTitle);
    await app.press(KEY.enter, t.memory.addHint.slice(0, 8));
    await app.press('Zebras');
    await app.press(KEY.enter, (screen) => !screen.includes(t.memory.addHint.slice(0, 8)));
    expect((await textsIn(workspace)).slice(1)).toEqual([added, 'Zebras']);
    await app.press('R', t.memory.resetTitle);
    await decide(app, 'y', 'memory-copies/2');
    await atEverySize(app, t.memory.empty.slice(0, 6), `memory-empty-${lang}`);
    expect(await textsIn(workspace)).toEqual([]);

    await app.press('q', t.home.pieces);
    await app.press('S', t.stats.idle);
    await atEverySize(app, 'ContentWriter', `stats-${lang}`);
    for (let i = 0; i < 3; i++) await app.press(KEY.down);
    await atEverySize(app, t.stats.idleMeans.slice(0, 8), `stats-rule-${lang}`);
    await decide(app, 'x', /Retired|已停用/);
    expect(readFileSync(join(workspace, 'knowledge/memory/retired_rules.md'), 'utf8')).toMatch(
      new RegExp(`^- ${lang}/`),
    );
  }, 240_000);
});
