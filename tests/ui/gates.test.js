// Every kind of gate, at every size, in both languages.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { changing } from '../support/piece.js';
import { atEverySize, KEY } from '../support/pty.js';
import { toolUse } from '../support/stand-in/server.js';
import { it } from './fixture.js';

const HOSTILE = '\x1b]0;pwned\x07\x1b[2J\x1b]52;c;cHduZWQ=\x07\u009b31m';

const WORDS = {
  en: {
    env: {},
    approve: 'y approve',
    rest: 'y approve with these',
    goOn: 'y go on',
    cost: /Approving starts \(roughly \$\d/,
    asks: 'Press a to answer',
    coverage: 'Evidence by chapter',
    evidence: '╭ Evidence',
    comments: 'YOUR COMMENTS',
    kinds: { review: '◆ Review', publish: '◆ Publish', memory: '◆ Memory', stuck: '◆ Stuck', stale: '◆ Out of date' },
    invented: 'Some 91.7% of them never came back.',
  },
  zh: {
    env: { LANG: 'zh_CN.UTF-8' },
    approve: 'y 批准',
    rest: 'y 照此批准',
    goOn: 'y 继续',
    cost: /批准后开始（约 \$\d/,
    asks: '按 a 回答',
    coverage: '各章的证据',
    evidence: '╭ 证据',
    comments: '你的批注',
    kinds: { review: '◆ 审稿', publish: '◆ 发布', memory: '◆ 记忆', stuck: '◆ 卡住了', stale: '◆ 已过时' },
    invented: '其中91.7%的人再也没有回来。',
  },
};

describe.concurrent.for(Object.entries(WORDS))('gates in %s', ([lang, words]) => {
  const { approve, kinds, env } = words;

  it('the planned ones fit, say what follows, and obey no escape in what a model wrote', async ({ open }) => {
    const script = ({ answer }) =>
      changing(answer, 'submit', (input) => ({ ...input, summary: `${HOSTILE}${input.summary}` }));
    const workspace = await open({ lang, env, script });
    await workspace.create();
    const app = workspace.start(['open']);
    const shown = async (wanted, name) => {
      await app.see(wanted);
      await app.see(approve);
      await atEverySize(app, wanted, `gate-${name}-${lang}`);
    };
    const pass = async () => {
      await app.see(approve);
      await app.press('y', (screen) => !screen.includes(approve));
    };
    await shown(words.asks, 'document');
    expect(app.screen()).toMatch(words.cost);
    await pass();
    await pass();
    await shown(words.coverage, 'go-no-go');
    await pass();
    await pass();

    await shown(kinds.review, 'review');
    await app.press('a', /1 of \d|已定 1\//);
    await app.press('v', (screen) => screen.includes(words.evidence) && / \d+\/\d+ ╮/.test(screen));
    expect(app.screen()).not.toMatch(/ 1\/\d+ ╮/);
    await app.press('c');
    await app.press('dull\r', '* ');
    await app.press(KEY.esc, words.comments);
    await shown(words.comments, 'comment');
    expect(app.screen()).toMatch(/1 of \d|已定 1\//);
    for (const next of ['publish', 'memory']) {
      await app.press('y', words.rest);
      await atEverySize(app, words.rest, `gate-undecided-${lang}`);
      app.write('y');
      await shown(kinds[next], next);
    }
    expect(app.output).not.toMatch(/\]0;pwned|\]52;|\u009b/);
  });

  it('the unplanned ones fit, and give the writer no advice that was meant for a model', async ({ open }) => {
    const questions = [{ question: `Who${HOSTILE}?`, assumption: 'Anyone.' }];
    const blocked = [toolUse('submit', { status: 'blocked', summary: 'Unclear.', reason: 'No reader.', questions })];
    const script = ({ index, packet }) => {
      if (index === 0) return blocked;
      const [{ path, kind }] = packet.outputs;
      if (kind !== 'chapter') return undefined;
      const submit = toolUse('submit', { status: 'success', files: [path], summary: 'Done.' });
      return [toolUse('write', { path, content: `## 1\n\n${words.invented}\n` }), submit];
    };
    const workspace = await open({ lang, env, script });
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see(approve);
    await atEverySize(app, 'Anyone.', `gate-question-${lang}`);
    await app.press('y', 'audience_profile.md');
    await app.see(approve);
    await app.press('y', 'theoretical_framework.md');
    appendFileSync(join((await workspace.status()).dir, 'audience_profile.md'), '\n2027\n');
    await workspace.cli('status');
    await app.see(kinds.stale);
    await app.see(words.goOn);
    await atEverySize(app, kinds.stale, `gate-stale-${lang}`);
    for (let screen = app.screen(); !screen.includes(kinds.stuck); ) {
      const offered = (now) => now.includes(approve) || now.includes(words.goOn);
      await app.press('y', (now) => !offered(now));
      screen = await app.see(offered);
    }
    await atEverySize(app, '91.7%', `gate-stuck-${lang}`);
    const { stdout } = await workspace.cli('status');
    expect(stdout).toContain('91.7%');
    expect(stdout).not.toMatch(/calculate|\{\.supposed\}|\[uncited\]/);
    expect(app.output + stdout).not.toMatch(/\]0;pwned|\]52;|\u009b/);
  });
});

it('a review that was skipped stays in view at the gate, and gets no tick', async ({ open }) => {
  const limited = { error: { status: 429, headers: { 'retry-after': '0' } } };
  const script = ({ packet }) => (packet.role === 'RedTeam' ? limited : undefined);
  const workspace = await open({
    script,
    files: { 'draft.md': '# A\n\n## B\n\nCities could allow more homes by right.\n' },
  });
  await workspace.cli('new', 'Homes', '--draft', 'draft.md', '--no-web');
  expect((await workspace.cli('run')).stderr).toMatch(/creator-tui skip \S+homes/);
  await workspace.cli('skip');
  await workspace.cli('run');
  expect((await workspace.cli('status')).stdout).toMatch(/! red +Red team \(not checked\)/);
  await atEverySize(
    workspace.start(['open']),
    /Skipped, so not checked: Red team|Red team: not checked/,
    'gate-skipped',
  );
});
