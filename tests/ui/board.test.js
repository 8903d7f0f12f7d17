import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pasted, userEnv } from '../support/pty.js';
import { scratch } from '../support/scratch.js';
import { toolUse } from '../support/stand-in/server.js';
import { it } from './fixture.js';

function program(body) {
  const path = join(scratch({ program: `#!/bin/sh\n${body}\n` }), 'program');
  chmodSync(path, 0o755);
  return path;
}

const REVIEW = ['--workflow', 'review', '--draft', 'draft.md', '--source', 'notes', '--no-web'];
const draft = `# The canal

## Building

The canal ran for 363 miles [@building]. It had 93 locks [@building]. Nobody doubted it for long.
`;

describe.concurrent('the board', () => {
  it('names a halt and its way on: no key, the cap, a wait, a pause', async ({ open }) => {
    const limited = { error: { status: 429, headers: { 'retry-after': '20' } } };
    const workspace = await open({ script: ({ index }) => (index === 0 ? limited : undefined) });
    await workspace.create('--max-cost', '0.0001');
    const keyless = workspace.start(['open'], { env: userEnv() });
    expect(await keyless.see('No API key')).toContain('K connect a model');
    keyless.write('q');
    await keyless.exited;

    const app = workspace.start(['open']);
    await app.see('Press $ to raise the cap');
    await app.press('$', 'New cost cap');
    await app.press('lots\r', 'Give a number above 0');
    await app.press(KEY.ctrlU);
    expect(await app.press('２０\r', /trying again in 0:\d\d/)).toContain('of $20');
    await app.press('q', 'Calls are running');
    await app.press(KEY.esc, 'p pause  ');
    await app.press('p', 'Press p to resume');
    await app.press('p', 'y approve');
  });

  it("takes the writer's edit, shows what changed, and keeps sources and answers", async ({ open }) => {
    const workspace = await open({
      env: { EDITOR: program('echo "My reader is a ferry pilot." >> "$1"') },
      files: { 'more notes/locks.md': 'A lock lifts a boat.', 'more notes/empty.md': '' },
    });
    await workspace.create();
    const app = workspace.start(['open']);
    await app.see('y approve');
    await app.press('e', 'd what changed');
    await app.press('d', '{+My reader is a ferry pilot.');
    await app.press(KEY.esc, 'y approve');
    await app.press('a', 'Your answer');
    await app.press('I grew up beside the canal.\r', 'Kept, as part of @me');

    await app.press('s', '╭ Sources');
    await app.press('a', 'Add files');
    await app.press('mo\t', 'more\\ notes/');
    expect(await app.press(KEY.enter, '1 source read, 1 skipped')).toContain('✗ more notes/empty.md');
    expect(await app.press(KEY.enter, 'e correct details')).toContain('A lock lifts a boat.');
    await app.press('e', 'Published in');
    for (const key of [`${KEY.ctrlU}Locks`, KEY.down, 'A. Writer', KEY.down, 'last May']) await app.press(key);
    await app.press(KEY.ctrlS, 'Write the date as');
    await app.press(`${KEY.ctrlU}2024-05`, /Date +2024-05/);
    await app.press(KEY.ctrlS, /Authors {2}A\. Writer.*\n.*Date {2}2024-05/);
    await app.press('p', 'Paste a source');
    await app.press(pasted('Interview\r\n\r\nThe towpath is a cycle route now.'), 'cycle route');
    await app.press(KEY.enter, '1 source read');
    await app.press(KEY.enter, 'e correct details');
    await app.press(KEY.esc, 'y approve');
    await app.press('y', /◆ Question and frame/);
    const prompt = JSON.stringify(workspace.requests.at(-1).body);
    for (const words of ['ferry pilot', 'I grew up beside the canal.', '@locks']) expect(prompt).toContain(words);
  });

  it('puts a blocked role’s question to the writer, and a stuck step’s choices', async ({ open }) => {
    const questions = [{ question: 'Which canal do you mean?', assumption: '' }];
    const blocked = toolUse('submit', {
      status: 'blocked',
      files: [],
      summary: 'Unsure.',
      reason: 'There are two canals.',
      questions,
    });
    let stuck = true;
    const script = ({ index }) =>
      index === 0
        ? [blocked]
        : stuck
          ? [toolUse('submit', { status: 'success', files: [], summary: 'None.' })]
          : undefined;
    const workspace = await open({ script });
    await workspace.create();
    const app = workspace.start(['open']);
    expect(await app.see('y approve')).toContain('Which canal do you mean?');
    await app.press('a', 'Your answer');
    await app.press('The Erie.\r', /◆ Stuck[\s\S]*Try again[\s\S]*y go on/);
    stuck = false;
    await app.press('y', /◆ Reader[\s\S]*y approve/);
  });

  it('carries on in the background, where a second app follows it and decides its gate', async ({ open }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const workspace = await open({ script: () => held });
    await workspace.create();
    const first = workspace.start(['open']);
    await first.see('waiting for the model');
    await first.press('q', 'carry on in the background');
    first.write('b');
    await first.exited;
    expect(first.shell()).toContain('goes on in the background');
    while ((await workspace.status()).state !== 'running');
    const second = workspace.start(['open']);
    await second.see('waiting for the model');
    release();
    await second.see('y approve');
    await second.press('y', '◆ Question and frame');
  });

  it('researches a gap, shortens and drops a piece at the go/no-go', async ({ open }) => {
    const workspace = await open();
    await workspace.create();
    await workspace.runTo('go-no-go');
    const app = workspace.start(['open']);
    expect(await app.see('y approve')).toMatch(/Chapter +Budget +Excerpts +Sources +Gaps/);
    await app.press('f', 'Research a gap');
    await app.press(`${KEY.ctrlU}Who paid the tolls?\r`, (screen) => !screen.includes('Research a gap'));
    await app.see('y approve');
    expect(workspace.requests.map(({ packet }) => packet.item?.title)).toContain('Who paid the tolls?');
    await app.press('w', 'New length');
    await app.press(`${KEY.ctrlU}600-800\r`, / 600-800 words +\$[\s\S]*y approve/);
    await app.press('x', 'X drop the piece');
    await app.press('X', 'Dropped');
    expect((await workspace.status()).state).toBe('abandoned');
  });

  it('publishes only past a waiver, then exports, compares and rolls back', async ({ open, expect }) => {
    const opened = join(scratch(), 'opened');
    const workspace = await open({ files: { 'draft.md': draft }, env: { BROWSER: program(`echo "$1" > ${opened}`) } });
    await workspace.cli('new', 'The canal', ...REVIEW);
    const { items } = await workspace.runTo('review');
    await workspace.cli('approve', ...items.flatMap(({ id }) => ['--decide', `${id}=reject`]));
    const app = workspace.start(['open']);
    await app.see(/◆ Publish[\s\S]*y approve/);
    await app.press('v', '1 sentence to look at');
    await app.press('n', '83 locks');
    await app.press(KEY.esc, 'y approve');
    await app.press('y', 'Only you can decide');
    await app.press('w', 'Give a reason');
    await app.press('I counted them.\r', /▸ ○ Title[\s\S]*y approve/);
    await app.press('a', '2 of 2');
    await app.press('y', (screen) => !screen.includes('◆ Publish'));
    if ((await app.see(/✓ Finished|◆ Memory[\s\S]*y approve/)).includes('◆ Memory')) {
      await workspace.status();
      await workspace.cli('approve', '--recommended');
      await app.see('✓ Finished');
    }

    await app.press('x', 'Export as');
    await app.press('jjj', '▸ WeChat');
    await app.press(KEY.enter, 'Exported');
    await expect
      .poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), { timeout: 20_000 })
      .toMatch(/\.html\n$/);
    expect(readFileSync(readFileSync(opened, 'utf8').trim(), 'utf8')).toContain('363 miles');
    await app.press(KEY.esc, 'h history');
    await app.press('h', '╭ History');
    await app.press('m', '■ #');
    await app.press('G', /╭ #1 \S+ → #\d+/);
    await app.press('b', 'Go back to just after');
    await app.press('G', '▸ Your draft');
    await app.press(KEY.enter, 'Back to just after Your draft');
    expect((await workspace.status()).state).not.toBe('done');
    await app.press('u', 'The rollback is undone');
    expect((await workspace.status()).state).toBe('done');
  });
});
