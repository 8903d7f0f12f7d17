import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { commandLine } from '../support/cli.js';
import { BRIEFS, notesIn } from '../support/piece.js';
import { scratch } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in/server.js';

const NEW = ['new', BRIEFS.en.topic, '--source', notesIn('en'), '--length', '800-1000', '--no-web'];

async function serving(script) {
  const server = await startStandIn({ script });
  onTestFinished(() => server.close());
  return server;
}

test.each([
  [['new', 'x', '--source', 'nowhere'], /nowhere/],
  [['new', 'x', '--length', 'long'], /3000-4000/],
  [['new', 'x', '--length', '900-100'], /900/],
  [['new', '  '], /topic is empty/],
  [['new', 'x', '--max-cost', '-1'], /above 0/],
  [['new', 'x', '--workflow', 'sonnet'], /essay, .*review/],
  [['new', 'x', '--workflow', 'review'], /--draft/],
  [['run'], /creator-tui new/],
])('%j is wrong usage, and makes no run', async (args, message) => {
  const cli = commandLine(inject('bin'));
  const { code, stderr } = await cli(...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(join(cli.workspace, 'runs'))).toBe(false);
});

test('no key, a wrong key and a closed port each pause with the way on, and the run then goes on', async () => {
  const wrong = await serving(() => ({ error: { status: 401 } }));
  const closed = await startStandIn();
  await closed.close();
  const { workspace } = commandLine(inject('bin'));
  const at = (url) => commandLine(inject('bin'), { url, workspace });
  await at()(...NEW);
  for (const [url, way] of [
    [undefined, 'Set ANTHROPIC_API_KEY'],
    [wrong.url, 'ANTHROPIC_API_KEY'],
    [closed.url, 'ANTHROPIC_BASE_URL'],
  ]) {
    const { code, stderr } = await at(url)('run');
    expect([code, stderr]).toEqual([1, expect.stringContaining(way)]);
    expect(stderr.length).toBeLessThan(400);
    expect((await at().status()).state).toBe('paused');
  }
  expect((await at((await serving()).url)('run')).code).toBe(3);
});

test('with no source and no web, nothing is spent', async () => {
  const server = await serving();
  const cli = commandLine(inject('bin'), { url: server.url });
  await cli('new', 'x', '--no-web');
  expect((await cli('run')).stderr).toContain('sources add');
  expect(server.requests).toEqual([]);
  await cli.start(['sources', 'add', '--paste', 'Notes'], 'The ferry carried 4,000 people in 1990.').ended;
  expect((await cli('run')).code).toBe(3);
});

test('any topic gets a folder of its own, with a name that every system takes', async () => {
  const cli = commandLine(inject('bin'));
  const topics = [
    '人'.repeat(500),
    '人'.repeat(501),
    '../../etc/passwd',
    'CON',
    '???',
    'a:b*c|"d". ',
    '😀'.repeat(90),
    'x\u001b[2Jy',
  ];
  await Promise.all(topics.map((topic) => cli('new', topic)));
  const names = readdirSync(join(cli.workspace, 'runs'));
  expect(names).toHaveLength(topics.length);
  for (const name of names) {
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(150);
    expect(name).not.toMatch(/[\p{Cc}<>:"/\\|?*]|[. ]$/u);
  }
});

test('killed in mid-stream, a run repeats only that turn; a second driver is told who has it', async () => {
  let stalls = true;
  const server = await serving(({ packet }) =>
    stalls && packet.step === 'write' && packet.item.id === 'c2' ? { stream: 'stall-mid' } : undefined,
  );
  const cli = commandLine(inject('bin'), { url: server.url });
  await cli(...NEW);
  await cli.finish('go-no-go');
  await cli('approve');
  await cli('run');
  await cli('approve');
  const { child, ended } = cli.start(['run']);
  await vi.waitFor(
    () => expect(server.requests.at(-1).packet).toMatchObject({ step: 'write', item: { id: 'c2' } }),
    30_000,
  );
  expect((await cli('run')).stderr).toContain(`Process ${child.pid}`);
  expect((await cli.status()).state).toBe('running');
  child.kill('SIGKILL');
  await ended;
  stalls = false;
  expect(await cli.finish()).toEqual(['review', 'publish', 'memory']);
  const bodies = server.requests.map(({ body }) => JSON.stringify(body));
  expect(bodies.length - new Set(bodies).size).toBe(1);
});

test('a gate reached in the background is shown before it can be decided', async () => {
  const cli = commandLine(inject('bin'), { url: (await serving()).url });
  await cli(...NEW);
  await cli('run', '--detach');
  await vi.waitFor(async () => expect((await cli('list')).stdout).toContain('waiting'), 30_000);
  expect(await cli('approve')).toMatchObject({ code: 2, stdout: expect.stringContaining('audience_profile.md') });
  expect((await cli('approve')).code).toBe(0);
});

test("init copies the knowledge out, and replaces none of the writer's", async () => {
  const cli = commandLine(inject('bin'), { workspace: scratch({ 'knowledge/rules.md': 'Mine.' }) });
  await cli('init');
  expect(readFileSync(join(cli.workspace, 'knowledge/rules.md'), 'utf8')).toBe('Mine.');
  expect(readdirSync(join(cli.workspace, 'knowledge/roles'))).toEqual(readdirSync('knowledge/roles'));
});
