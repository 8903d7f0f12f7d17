import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { atEverySize, KEY } from '../support/pty.js';
import { it } from './fixture.js';

/** Sets the title, clears the screen, and writes to the clipboard. */
const HOSTILE = '\x1b]0;pwned\x07\x1b[2J\x1b]52;c;cHduZWQ=\x07\u009b31m';

const CASES = {
  en: {
    env: { NO_COLOR: '1' },
    source: `The survey ran for a year.${HOSTILE} Some 28% of households moved in 2019. The mayor called it "a quiet exodus from the centre".\n`,
    draft: `# Who left the city

## The count

Nobody saw them go. In 2019, 28% of households moved [@census]. Another 38% of households moved twice [@census].

The mayor called it "a quiet exodus from the centre" [@census].

## What it means

${'The buses ran empty, and the bakeries closed at noon. '.repeat(40)}

- A list has items.
- The last word is zebra.
`,
    found: 'Some 28% of households',
    missing: /“38%” was not found/,
    search: 'ZEBRA',
    says: {
      waive: 'Waive ·',
      waived: 'Waived: mine',
      comment: 'Your comment: dull',
      locked: 'Locked:',
    },
    gate: { waits: 'A decision is waiting', comments: 'YOUR COMMENTS', judged: '✓ supported', stale: 'stale: was' },
    note: ['A note to the run', 'Keep the tone dry', /▸ 2 An instruction/, /▸ 3 A lasting/],
  },
  zh: {
    env: { LANG: 'zh_CN.UTF-8' },
    source: `调查做了一年。${HOSTILE}2019年，有28%的家庭搬了家。市长称之为“一场安静的出走，从市中心开始”。\n`,
    draft: `# 谁离开了这座城

## 数一数

没有人看见他们走。2019年，28%的家庭搬了家[@census]。另有38%的家庭搬了两次[@census]。

市长说：“一场安静的出走，从市中心开始”[@census]。

## 这意味着什么

${'公交车空着开，面包店中午就关了门。'.repeat(60)}

- 列表有条目。
- 最后一个词是斑马。
`,
    found: '有28%的家庭搬了家',
    missing: /没有找到“38%”/,
    search: '斑马',
    says: { waive: '豁免 ·', waived: '已豁免：mine', comment: '你的批注：dull', locked: '已锁定' },
    gate: { waits: '在等你', comments: '你的批注', judged: '✓ 有据', stale: '已过期' },
    note: ['╭ 留言', '语气干一点', /▸ 2 对这一篇/, /▸ 3 长期/],
  },
};

/** An editor by a name that takes `+LINE`, which changes a word of the line that it is given. */
const NANO = '#!/bin/sh\nsed -i.bak "$(echo "$1" | tr -d +)s/2019/2019 (sic)/" "$2" && rm "$2.bak"\n';

const litText = ({ term }) =>
  Array.from({ length: term.rows * term.cols }, (_, i) =>
    term.buffer.active.getLine(Math.floor(i / term.cols)).getCell(i % term.cols),
  )
    .filter((cell) => cell.isUnderline() || cell.isBgPalette())
    .map((cell) => cell.getChars())
    .join('');

describe.concurrent.for(Object.entries(CASES))('the reader in %s', ([lang, words]) => {
  it('is read and marked while the reviewers work, and follows their verdicts', async ({ open }) => {
    const { env, source, draft, says, gate } = words;
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const files = { 'draft.md': draft, 'census.md': source, nano: NANO };
    const workspace = await open({ lang, env: { ...env, EDITOR: './nano' }, files, script: () => held });
    chmodSync(join(workspace.cwd, 'nano'), 0o755);
    await workspace.cli('new', 'Leaving', '--draft', 'draft.md', '--source', 'census.md', '--no-web');
    const app = workspace.start(['open']);
    await app.see(/waiting for the model|等待模型/);
    await app.press('r', 'n/N');

    await app.press('n', words.missing);
    expect(litText(app)).toContain('28%');
    await atEverySize(app, words.missing, `reader-finding-${lang}`);
    await app.press('w', says.waive);
    await app.press('mine\r', says.waived);
    // The repeated sentence is what is left.
    expect(app.screen()).toMatch(/─ 1 (sentence to look at|句待看)/);

    await app.press(KEY.up, / 4\/\d+ /);
    expect(app.screen()).toContain(words.found);
    expect(litText(app)).toMatch(/28%.*2019|2019.*28%/);
    await app.press('L', says.locked);
    await app.press('c');
    await app.press('dull\r', says.comment);
    await atEverySize(app, says.comment, `reader-marks-${lang}`);
    await app.press('jj', / 6\/\d+ /);
    expect(litText(app)).toMatch(/quiet exodus|安静的出走/);

    await app.press('/');
    await app.press(`${words.search}\r`, / (\d+)\/\1 [\s\S]*n\/N/);
    expect(litText(app).toUpperCase()).toBe(words.search);
    await app.press(KEY.esc, /n\/N (finding|下一处问题)/);
    await app.press('[', / 7\/\d+ /);
    await app.press('g', / 1\/\d+ /);
    await app.press('jjj', says.locked);

    const [title, typed, understood, corrected] = words.note;
    await app.press('i', title);
    await atEverySize(app, title, `note-${lang}`);
    await app.press(`${typed}\r`, understood);
    await atEverySize(app, understood, `note-understood-${lang}`);
    await app.press('3', corrected);
    await app.press(KEY.enter, (screen) => !corrected.test(screen));

    release();
    await app.see(gate.waits);
    await app.press('\t', gate.judged);
    await app.press('e', gate.stale);
    const status = await workspace.status();
    expect(readFileSync(status.draft, 'utf8').match(/2019 \(sic\)/g)).toHaveLength(1);
    const journal = readFileSync(join(status.dir, '.creator/events.jsonl'), 'utf8');
    expect(journal).toContain(`"text":"${typed}","intent":"preference"`);
    expect(app.output).not.toMatch(/\]0;pwned|\]52;|\u009b/);
  });
});
