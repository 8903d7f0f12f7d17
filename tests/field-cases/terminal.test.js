import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { KEY } from '../support/pty.js';
import { say, toolUse } from '../support/stand-in/server.js';
import { it } from '../ui/fixture.js';

const numbered = (count, text) => Array.from({ length: count }, (_, n) => `第${n + 1}行${text}`).join('\n\n');
/** Streams for longer than any test watches. */
const talking = (text) => ({ content: [say(text)], paceMs: 15, stream: 'stall-mid' });
const document =
  (content) =>
  ({ packet }) => [
    toolUse('write', { path: packet.outputs[0].path, content }),
    toolUse('submit', { status: 'success', files: [packet.outputs[0].path], summary: '写好了。' }),
  ];

describe.concurrent('the terminal', () => {
  it('has its real cursor at the caret, also while a call streams', async ({ open }) => {
    const workspace = await open({ lang: 'zh', script: () => talking(numbered(2000, '，运河上的船还在走。')) });
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see(/第\d+行/);
    await app.press('i', 'ctrl+j new line');
    await app.press('写作abc', '写作abc');
    const y = app.lines().findIndex((line) => line.includes('写作abc'));
    const row = app.term.buffer.active.getLine(y);
    const x = Array.from({ length: 80 }, (_, cell) => row.getCell(cell).getChars()).indexOf('作');
    const atCaret = () => app.cursor().x === x && app.cursor().y === y;
    await app.press(KEY.left.repeat(4), atCaret);
    for (let frames = 0; frames < 5; frames++) {
      await app.press('');
      expect(app.cursor()).toEqual({ x, y });
    }
    expect(app.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(app.output.lastIndexOf('写作abc'));
  });

  it('approves nothing by paste or Enter, and a note reaches the role whole', async ({ open }) => {
    const workspace = await open();
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see('y approve');
    const paste = async () => {
      app.write('\x1b[200~y\r\nsec');
      await sleep(50);
      app.write('ond\r\nthird\x1b[201~');
    };
    app.write(KEY.enter);
    await paste();
    await app.see('Pasted text goes only');
    await app.press('n', 'Send back with a note');
    await paste();
    await app.see(/│ y +│.*\n.*│ second +│.*\n.*│ third +│/);
    expect((await workspace.status()).gate.step).toBe('audience');
    expect(workspace.requests).toHaveLength(1);
    await app.press('，不可以，再改', '再改');
    await app.press(KEY.enter, 'y approve');
    expect(JSON.stringify(workspace.requests[1].body)).toContain('y\\nsecond\\nthird，不可以，再改');
  });

  it('draws one clean frame at each size, and leaves the shell as it was', async ({ open }) => {
    const text = numbered(40, '：运河沟通南北，沿河的城市因它而兴，也因它而衰，这是后话。');
    const workspace = await open({ lang: 'zh', script: document(text) });
    await workspace.create();
    const app = workspace.start(['open'], { history: '$ ls\r\nnotes\r\n' });
    await app.see('y approve');
    for (const cols of [60, 120, 40]) {
      app.resize(cols, 24);
      const top = new RegExp(`╭ ◆ Reader ─{${Math.min(cols, 108) - 12}}╮`);
      const screen = await app.see((shown) => top.test(shown) && shown.includes('y approve'));
      expect(screen.match(/第1行/g)).toHaveLength(1);
      expect(app.lines()[0]).toContain('大运河');
      expect(screen).not.toMatch(/│ [，。：]/);
    }
    await app.press('G', '第40行');
    app.write('q');
    await app.exited;
    expect(app.shell()).toBe('$ ls\nnotes');
  });

  it('fits three streaming reviews in 80x24 without clearing the screen, and their escapes do nothing', async ({
    open,
  }) => {
    const review = numbered(400, ' \x1b[2J\x1b]0;owned\x07\x1b[41m论证太快。');
    const reviewing = ({ packet }) =>
      ['findings', 'verdicts'].includes(packet.outputs[0].kind) ? talking(review) : undefined;
    const draft = '# 运河\n\n## 修建\n\n大运河沟通了海河、黄河、淮河、长江和钱塘江[@修建]。\n';
    const workspace = await open({ lang: 'zh', script: reviewing, files: { 'draft.md': draft } });
    await workspace.cli('new', '运河', '--workflow', 'review', '--draft', 'draft.md', '--source', 'notes', '--no-web');
    const app = workspace.start(['open']);
    const titles = [];
    app.term.onTitleChange((title) => titles.push(title));
    const screen = await app.see((shown) => shown.match(/第(19\d|200)行/g)?.length >= 3);
    for (const role of ['红队', '事实核查员', '同行评议人']) expect(screen).toContain(`╭ ${role}`);
    expect(app.lines()[0]).toContain('运河');
    for (const sequence of ['\x1b[2J', '\x1b[3J', '\x1b[41m']) expect(app.output).not.toContain(sequence);
    expect(app.output.split('\x1b[J').length).toBeLessThan(3);
    expect(titles).toEqual(['creator-tui', '运河']);
  });
});
