// What the command line says: in which language, and whether what it suggests can be pasted.
import { exec } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject } from 'vitest';
import { scratch } from '../support/scratch.js';
import { it } from '../ui/fixture.js';

const HAN = /\p{sc=Han}/u;
const CHINESE = { LANG: 'zh_CN.UTF-8' };

const commandsIn = (help) =>
  Array.from(help.split('命令：')[1]?.matchAll(/^ {2}([a-z-]+)/gm) ?? [], ([, name]) => name);

describe.concurrent('the command line', () => {
  it('has no English in any help in Chinese', async ({ open }) => {
    const { cli } = await open({ env: CHINESE });
    const check = async (...path) => {
      const { stdout } = await cli(...path, '--help');
      const prose = stdout.replace(/^用法：.*/, '').replace(/^ {2}\S.*? {2}/gm, '');
      expect(prose, path.join(' ')).not.toMatch(/[A-Za-z]+ [a-z]+ [a-z]+|Options|Usage|default|choices/);
      const names = commandsIn(stdout).filter((name) => name !== 'help');
      for (const name of names) await check(...path, name);
      return names;
    };
    expect(await check()).toContain('approve');
  });

  it('gives wrong usage in Chinese by the setting, whatever the locale', async ({ open }) => {
    const config = join(scratch({ 'config.json': '{"language": "zh"}' }), 'config.json');
    const { cli } = await open({ env: { CREATOR_TUI_CONFIG: config } });
    const wrong = [
      ['nope\x1b[2J'],
      ['new'],
      ['reject'],
      ['run', '--max-cos'],
      ['run', '--max-cost'],
      ['run', '--max-cost', 'x'],
      ['export', '--format', 'x'],
      ['list', 'x'],
      ['status'],
      ['new', 'x', '--length', '9-1'],
      ['new', 'x', '--source', 'nowhere'],
      ['check', 'notes'],
      ['sources', 'read', 'a.xlsx'],
    ];
    for (const args of wrong) {
      const { code, stderr } = await cli(...args);
      expect([code, HAN.test(stderr)]).toEqual([2, true]);
      expect(stderr).not.toMatch(/error|[A-Za-z]+ [a-z]+ [a-z]+|[^\P{Cc}\n]/u);
    }
  });

  it('suggests commands that work when pasted anywhere, on the right run', async ({ open }) => {
    const workspace = await open();
    const [folder, bins] = [join(scratch({ "Ann's work/.keep": '' }), "Ann's work"), scratch()];
    symlinkSync(inject('bin'), join(bins, 'creator-tui'));
    const env = { ...workspace.env, PATH: `${bins}:${workspace.env.PATH}` };
    const paste = (output, name) =>
      new Promise((resolve) => {
        const [line] = new RegExp(`creator-tui -C .*' ${name} .*`).exec(output.stdout + output.stderr);
        exec(line, { cwd: bins, env }, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
      });
    const make = (topic) =>
      workspace.cli('-C', folder, 'new', topic, '--source', 'notes', '--length', '1000', '--no-web');
    const made = await make('First');
    expect(made.stdout).toMatch(/^\S+first\n$/);
    expect(made.stderr).toMatch(/roughly \$\d\.\d\d/);
    await make('Second');
    const stopped = await paste(made, 'run');
    expect(stopped.stdout).toMatch(/first · waiting[\s\S]*Questions for you[\s\S]*Approving starts \(roughly \$/);
    await make('Third');
    expect(await paste(stopped, 'answer')).toMatchObject({ code: 0 });
    const approved = await paste(stopped, 'approve');
    expect(approved).toMatchObject({ code: 0, stdout: expect.stringMatching(/ run \S+first\n/) });
  });

  it('follows a run in the background to its gate, words and all', async ({ open }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const workspace = await open({ lang: 'zh', env: CHINESE, script: () => held });
    await workspace.create();
    expect((await workspace.cli('run', '--detach')).stdout).toContain('已在后台运行');
    expect((await workspace.status()).state).toBe('running');
    const tail = workspace.start(['tail'], { cols: 200, rows: 100 });
    await tail.see('：开始');
    release();
    expect((await tail.exited).exitCode).toBe(0);
    expect(tail.screen()).toMatch(/\[读者分析师\][\s\S]{80,}等你决定[\s\S]*creator-tui status \S+/);
  });
});
