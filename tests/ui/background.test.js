import { expect, vi } from 'vitest';
import { it } from './fixture.js';

it('shows a gate that was reached after the app was left, before it can be decided', async ({ open }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const workspace = await open({ script: () => held });
  await workspace.create();
  const app = workspace.start(['open']);
  await app.see('waiting for the model');
  await app.press('q', 'carry on in the background');
  app.write('b');
  await app.exited;
  release();
  await vi.waitFor(async () => expect((await workspace.cli('list')).stdout).toContain('waiting'), 30_000);
  expect(await workspace.cli('approve')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('audience_profile.md'),
  });
  expect((await workspace.cli('approve')).code).toBe(0);
});
