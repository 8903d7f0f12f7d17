// What the app does for a writer who does not wait for it, or who works beside it.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pasted, resized, userEnv } from '../support/pty.js';
import { it } from './fixture.js';
import { NOTES } from './notes.js';

describe.concurrent('the app', () => {
  it('loses no key pressed while it starts or while a screen loads', async ({ open }) => {
    const app = (await open()).start([]);
    await app.see('q quit');
    await app.press('n', () => true);
    await app.press(pasted('quiet days'), /Topic +quiet days/);
    const cost = (screen) => Number(/Roughly \$([\d.]+)/.exec(screen)[1]);
    expect(app.screen()).toMatch(/●.Essay/);
    const usual = cost(app.screen());
    for (const key of [KEY.down, KEY.down]) await app.press(key);
    expect(cost(await app.press('500-600', '500-600'))).toBeLessThan(usual);
  });

  it('shows an edit saved by another program at an open gate, and keeps the place through a resize', async ({
    open,
  }) => {
    const workspace = await open();
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see('y approve');
    const path = (await workspace.status()).gate.files[0];
    const more = Array.from({ length: 60 }, (_, n) => `Pilot ${n} ${'knows the river well. '.repeat(8)}`);
    appendFileSync(path, `\n\n${more.join('\n\n')}\n`);
    await app.see(/Your edit is taken in[\s\S]*d what changed/);
    expect(readFileSync(path, 'utf8')).toContain('Pilot 59');

    await app.press('d', '/ search');
    await app.press('/', 'Search for');
    await app.press('Pilot 30 k\r', /Pilot 30[\s\S]*n\/N/);
    for (const size of [
      [200, 60],
      [50, 24],
      [80, 24],
    ])
      await resized(app, size, 'Pilot 30');
  });

  it('stops a test call on Esc, and can save a model that did not answer', async ({ open }) => {
    const workspace = await open({
      script: ({ index }) => (index ? { error: { status: 404 } } : new Promise(() => {})),
    });
    const config = join(workspace.cwd, 'config.json');
    writeFileSync(config, '');
    const app = workspace.start([], { env: userEnv(undefined, { CREATOR_TUI_CONFIG: config }) });
    await app.see('q quit');
    await app.press('K', 'Provider');
    await app.press(KEY.left, /●.Other/);
    for (const value of ['dummy', 'absent', workspace.env.ANTHROPIC_BASE_URL]) {
      await app.press(KEY.down);
      await app.press(pasted(value));
    }
    await app.press(KEY.ctrlS, 'esc stop');
    await expect.poll(() => workspace.requests.length, { timeout: 45_000 }).toBe(1);
    await app.press(KEY.esc, 'ctrl+s test and save');
    expect(await app.press(KEY.ctrlS, 'save all the same')).not.toContain('config file.');
    expect(readFileSync(config, 'utf8')).toBe('');
    await app.press('\x0f', 'Saved in');
    expect(JSON.parse(readFileSync(config, 'utf8')).model).toBe('absent');
  });

  it('goes on without a reviewer that keeps failing, and later warns of the same topic', async ({ open }) => {
    let down = true;
    const script = ({ packet }) => (down && packet.role === 'RedTeam' ? { error: { status: 404 } } : undefined);
    const draft = '# What the Erie Canal changed\n\n## Building\n\nThe canal ran for 363 miles [@building].\n';
    const workspace = await open({ script, files: { 'draft.md': draft } });
    await workspace.cli('new', NOTES.en.topic, '--draft', 'draft.md', '--source', 'notes', '--no-web');
    const app = workspace.start(['open']);
    await app.see('N go on without it');
    down = false;
    await app.press('N', 'y approve');
    await app.press(KEY.esc, /Red team +not checked/);
    await workspace.finish();
    await app.see('✓ Finished');

    await app.press(KEY.esc, 'Your pieces');
    await app.press('n', 'Topic');
    await app.press(pasted(NOTES.en.topic), /Topic +What the/);
    await app.press(KEY.ctrlS, 'You have written on this before');
    await app.press('a', 'y approve');
    expect((await workspace.cli('sources', 'list')).stdout).toContain('building');
  });
});
