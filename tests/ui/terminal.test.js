import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pasted, userEnv } from '../support/pty.js';
import { say } from '../support/stand-in/server.js';
import { it } from './fixture.js';

describe.concurrent('the terminal', () => {
  it.for([
    ['Ctrl+C', 0],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('is given back after %s in mid-stream, and the run is let go', async ([how, code], { open }) => {
    const workspace = await open({
      script: () => ({ content: [say('Still writing. '.repeat(20))], stream: 'stall-mid' }),
    });
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see('Still writing.');
    expect(app.term.buffer.active.type).toBe('alternate');
    if (how === 'Ctrl+C') app.write(KEY.ctrlC);
    else process.kill(app.pid, how);
    expect((await app.exited).exitCode).toBe(code);
    expect(app.term.buffer.active.type).toBe('normal');
    expect(app.term.modes.bracketedPasteMode).toBe(false);
    expect(app.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(app.output.lastIndexOf('\x1b[?25l'));
    expect((await workspace.status()).state).not.toBe('running');
  });

  it('is given back when a screen cannot be drawn, with the cause in the shell', async ({ open }) => {
    const workspace = await open();
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see('y approve');
    rmSync(join((await workspace.status()).dir, '.creator', 'blobs'), { recursive: true });
    app.write('s');
    expect((await app.exited).exitCode).not.toBe(0);
    expect(app.term.buffer.active.type).toBe('normal');
    expect(app.shell()).toContain('blobs');
  });

  it.for(['en', 'zh'])('plays the %s demo to its first gate with no key, and keeps nothing', async (lang, { open }) => {
    const [workspace, env] = [await open(), userEnv()];
    const app = workspace.start(['demo', '--lang', lang], { env });
    expect(await app.see(/y (approve|批准)/)).toMatch(/a recording|录制回放/);
    expect(readdirSync(env.TMPDIR)).toHaveLength(1);
    process.kill(app.pid, 'SIGHUP');
    await app.exited;
    expect([readdirSync(env.TMPDIR), readdirSync(env.HOME), readdirSync(workspace.cwd)]).toEqual([[], [], ['notes']]);
  });

  it('is needed: without one, a short message gives the way on', async ({ open }) => {
    const workspace = await open();
    for (const args of [[], ['open'], ['demo']]) {
      expect(await workspace.cli(...args)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining('creator-tui new'),
      });
    }
  });

  it('gets no colour under NO_COLOR, and with no key is offered the demo and set-up', async ({ open }) => {
    const app = (await open()).start([], { env: userEnv(undefined, { NO_COLOR: '1' }) });
    expect(await app.see('ANTHROPIC_API_KEY')).toContain('Watch the demo');
    await app.press('K', '╭ Connect a model');
    await app.press(KEY.down);
    await app.press(pasted('dummy-key'), '*********');
    expect(app.output).not.toContain('dummy-key');
    expect(app.output).not.toMatch(/\[(3[0-8]|4[0-8]|9[0-7])m/);
  });
});
