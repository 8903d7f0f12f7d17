// Every screen and modal around the gates, at each size and in both languages. `PICTURES=DIR` saves them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { en } from '../../src/ui/messages/en.ts';
import { zh } from '../../src/ui/messages/zh.ts';
import { atEverySize, KEY, pasted, userEnv } from '../support/pty.js';
import { say } from '../support/stand-in/server.js';
import { it } from './fixture.js';
import { NOTES } from './notes.js';

const LANGUAGES = [
  ['en', en, 'en_GB.UTF-8'],
  ['zh', zh, 'zh_CN.UTF-8'],
];
const DRAFTS = {
  en: '# The canal\n\n## Building\n\nThe canal ran for 363 miles [@building]. Nobody doubted it for long.\n',
  zh: '# 运河\n\n## 修建\n\n大运河沟通了海河、黄河、淮河、长江和钱塘江[@修建]。\n',
};
const REMARKS = {
  en: (n) => `Point ${n}: the chapter moves too quickly from the building of the canal to the wealth of its towns.`,
  zh: (n) => `第 ${n}: 这一章从修河一步跳到沿河城市的兴盛，中间的因果没有交代，读者会问漕运之外还有什么。`,
};

const ESCAPES = 'Before\x1b]0;owned\x07\x1b[41m\x1b[2J after.';

function tour(app, lang) {
  const look = (name, wanted) => atEverySize(app, wanted, `${lang}-${name}`);
  const visit = async (key, name, wanted) => {
    await app.press(key, wanted);
    await look(name, wanted);
  };
  const peek = async (key, name, wanted) => {
    await visit(key, name, wanted);
    await app.press(KEY.esc, (screen) => !screen.includes(wanted));
  };
  return { look, visit, peek };
}

describe.concurrent.for(LANGUAGES)('in %s', ([lang, t, LANG]) => {
  const files = {
    'draft.md': DRAFTS[lang],
    'notes/empty.md': '',
    'notes/a.md': `# ${ESCAPES}\n\n${'Plain words. '.repeat(300)}`,
  };
  const titled = (title) => `╭ ${title}`;

  it('a new writer connects a model, starts a piece and watches it stream', async ({ open }) => {
    const remarks = Array.from({ length: 3000 }, (_, n) => REMARKS[lang](n + 1)).join('\n\n');
    const script = ({ index }) =>
      index === 0 ? { error: { status: 401 } } : index === 1 ? [say('ok')] : { content: [say(remarks)], paceMs: 60 };
    const workspace = await open({ lang, script, files });
    const env = userEnv(undefined, { LANG, CREATOR_TUI_CONFIG: join(workspace.cwd, 'config.json') });
    const app = workspace.start([], { env });
    const { look, visit, peek } = tour(app, lang);
    await look('welcome', t.keys.setUp);
    await peek('?', 'help', titled(t.common.keysTitle));

    await visit('K', 'set-up', 'api.anthropic.com');
    await app.press(KEY.left, `● ${t.setUp.other}`);
    // A refused form goes to the field at fault.
    expect(await app.press(KEY.ctrlS, t.setUp.needsKey)).toContain(`▸ ${t.setUp.key.label}`);
    await app.press(KEY.up);
    for (const value of ['dummy-key', 'local-model', workspace.env.ANTHROPIC_BASE_URL]) {
      await app.press(KEY.down);
      await app.press(pasted(value));
    }
    expect(app.screen()).toContain(t.setUp.ownAddress);
    await visit(KEY.ctrlS, 'set-up-refused', t.setUp.saveAnyway);
    expect(app.screen()).toContain('✗ ');
    await app.press(KEY.ctrlS, t.setUp.works('').trim());
    expect(JSON.parse(readFileSync(env.CREATOR_TUI_CONFIG, 'utf8'))).toMatchObject({ apiKey: 'dummy-key' });
    expect(workspace.requests.map(({ body }) => body.model)).toEqual(['local-model', 'local-model']);
    expect(app.output).not.toContain('dummy-key');

    await visit('n', 'form', /\$\d/);
    for (const key of [NOTES[lang].topic, KEY.down, KEY.down, KEY.down]) await app.press(key);
    while (!app.screen().includes(t.newPiece.draft.placeholder)) await app.press(KEY.right);
    for (const key of [KEY.down, 'draft.md', KEY.down, 'notes']) await app.press(key);
    await look('form-filled', `[ ${t.keys.start} ]`);
    await visit(KEY.ctrlS, 'imported', '✗ notes/empty.md');

    await visit(KEY.enter, 'board', (screen) => screen.split(t.run.writing).length > 3);
    await app.press(KEY.tab, t.keys.enlarge);
    await visit(KEY.enter, 'stream', t.keys.detail);
    await app.press(KEY.esc, t.keys.enlarge);
    await visit('/', 'search', titled(t.common.searchTitle));
    const second = `${REMARKS[lang](2).split(':')[0]}:`;
    await app.press(`${second}\r`, 'n/N');
    await look('found', second);
    await peek('d', 'call', 'role:');
    await app.press(KEY.esc, t.keys.enlarge);
    await peek('?', 'board-help', titled(t.common.keysTitle));
    await peek('$', 'cap', titled(t.run.capInDollars));
    await peek('X', 'drop', titled(t.run.dropTitle));
    await visit('q', 'leave', titled(t.run.leaveTitle));
    expect(app.screen()).toContain(`│ p ${t.keys.pauseAndLeave}  b ${t.keys.background}`);
    app.write('p');
    expect((await app.exited).exitCode).toBe(0);
    expect(app.shell().replaceAll('\n', '')).toBe(t.common.leftPaused);
  });

  it('a finished piece is looked into and exported', async ({ open }) => {
    const workspace = await open({ lang, files, env: { LANG } });
    await workspace.create();
    await workspace.cli('new', NOTES[lang].topic, '--draft', 'draft.md', '--source', 'notes', '--no-web');
    await workspace.finish();
    const app = workspace.start([]);
    const { look, visit, peek } = tour(app, lang);
    await look('home', titled(t.home.pieces));
    await app.press('/', titled(t.common.searchTitle));
    await visit('nothing like it\r', 'home-search', '0 / 2');
    await app.press(KEY.esc, t.status.done);
    await visit(KEY.enter, 'done', t.run.publishedAt);
    await peek('l', 'log', `/ ${t.keys.search}`);
    await peek('c', 'chapters', t.run.chapterColumns[3]);
    await app.press('gj');
    await visit(KEY.enter, 'step', `enter ${t.keys.choose}`);
    await peek(KEY.enter, 'file', `e ${t.keys.edit}`);
    await app.press(KEY.esc, `q ${t.keys.quit}`);

    await app.press('s', titled(t.sources.title));
    await app.see(/Before.*after/);
    for (const sequence of [']0;owned\x07', '\x1b[41m', '\x1b[2J']) expect(app.output).not.toContain(sequence);
    await visit('j', 'sources', t.keys.correct);
    await peek('a', 'add-source', titled(t.sources.add[0]));
    await peek('p', 'paste-source', titled(t.sources.paste[0]));
    await visit('e', 'source-form', t.sources.fields.container);
    await visit(KEY.up, 'source-form-end', `[ ${t.keys.save} ]`);
    await app.press(KEY.esc, t.keys.correct);
    await app.press(KEY.esc, `q ${t.keys.quit}`);

    await visit('h', 'history', titled(t.history.title));
    expect(app.screen()).not.toContain('ReflectionAgent');
    await peek('b', 'roll-back', titled(t.history.rollBackTitle));
    await app.press(KEY.esc, `q ${t.keys.quit}`);
    await visit('x', 'export', 'CSL-JSON');
    await visit(KEY.enter, 'exported', titled(t.export.done));
  });

  it('a refused key is mended on the board, and the run goes on', async ({ open }) => {
    const script = ({ index }) => (index === 0 ? { error: { status: 401 } } : index === 1 ? [say('ok')] : undefined);
    const workspace = await open({ lang, script });
    const baseUrl = workspace.env.ANTHROPIC_BASE_URL;
    const config = await open({ files: { 'config.json': JSON.stringify({ apiKey: 'old', baseUrl }) } });
    await workspace.create();
    const env = userEnv(undefined, { LANG, CREATOR_TUI_CONFIG: join(config.cwd, 'config.json') });
    const app = workspace.start(['open'], { env });
    await tour(app, lang).look('halted', `K ${t.keys.setUp}`);
    expect(app.screen()).not.toMatch(/run\s+again|creator-tui run/);
    await app.press('K', titled(t.setUp.title));
    await app.press(KEY.left);
    for (const value of ['new', 'local-model', baseUrl]) {
      await app.press(KEY.down);
      await app.press(pasted(value));
    }
    await app.press(KEY.ctrlS, /y (approve|批准)/);
  });

  it('the demo can be sped up', async ({ open }) => {
    const app = (await open()).start(['demo'], { env: userEnv(undefined, { LANG }) });
    await app.see(/y (approve|批准)/);
    await app.press(KEY.esc, `f ${t.keys.faster}`);
    await app.press('f', ' 3x ');
    await tour(app, lang).visit('f', 'demo', ' 10x ');
    await app.press('f', (screen) => !screen.includes(' 10x '));
  });
});
