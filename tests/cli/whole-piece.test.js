import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { commandLine, DUMMY_KEY } from '../support/cli.js';
import { gaugePath, startGauge } from '../support/gauge.js';
import { BRIEFS, notesIn } from '../support/piece.js';
import { scratch, shared } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in/server.js';

const GATES = ['document', 'document', 'go-no-go', 'document', 'review', 'publish', 'memory'];
let server;
beforeAll(async () => {
  server = await startStandIn();
});
afterAll(() => server.close());

async function writePiece(url, topic, source, length) {
  const cli = commandLine(inject('bin'), { url });
  const made = await cli('new', topic, '--source', source, '--length', length, '--no-web');
  expect(await cli.finish()).toEqual(GATES);
  const status = await cli.status();
  expect(status).toMatchObject({ id: made.stdout.trim(), state: 'done', gate: null });
  expect(status.chapters.length).toBeGreaterThan(1);
  for (const { count, min, max } of [status.length, ...status.chapters]) {
    expect(count).toBeGreaterThanOrEqual(min);
    expect(count).toBeLessThanOrEqual(max);
  }
  const article = readFileSync(status.output, 'utf8');
  expect(article).toMatch(/\[1\]/);
  expect(article).not.toMatch(/\[@|<!--/);
  return { cli, status };
}

test('a piece goes from new to published, and its commands work on the finished run', async () => {
  const { cli, status } = await writePiece(server.url, BRIEFS.zh.topic, notesIn('zh'), '1300-1700');
  const files = readdirSync(cli.workspace, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(DUMMY_KEY))).toEqual([]);
  expect((await cli('list')).stdout).toMatch(new RegExp(`^done .*${status.id}`));
  expect((await cli('tail', '--no-follow')).stdout).toContain('已发布');
  expect((await cli('sources', 'list')).stdout).toContain('@energy');
  const history = (await cli('history')).stdout;
  const [from, to] = ['draft_v1', 'draft_v2'].map((name) => new RegExp(`(\\d+) .*${name}`).exec(history)[1]);
  expect((await cli('history', '--diff', `${from}..${to}`)).stdout).toMatch(/\{\+.+\+\}/);
  const exported = await cli('export', '--format', 'docx');
  expect(existsSync(exported.stdout.trim())).toBe(true);

  const remembered = readFileSync(join(cli.workspace, 'knowledge/memory/style_guidelines.md'), 'utf8');
  expect(remembered).toContain(status.id);
  await cli('new', '另一个题目', '--source', notesIn('zh'), '--no-web');
  await cli('run');
  expect(JSON.stringify(server.requests.at(-1).body.system)).toContain(remembered.slice(0, remembered.indexOf(' (')));
});

const packs = gaugePath && shared('data/packs');
test.skipIf(!packs).each([
  ['zh', '中国的人口政策转向，赶得上老龄化吗？', '7000-10000'],
  ['en', 'Why has US poverty barely moved while inequality rose?', '4000-6000'],
])('the %s pack passes the gauge, with thinking', async (lang, topic, length) => {
  const gauge = await startGauge({ upstream: server.url, thinking: true, ttft: 0 });
  onTestFinished(() => gauge.close());
  await writePiece(gauge.url, topic, join(packs, lang), length);
  expect(await gauge.report()).toMatchObject({ rejected: 0, repeated: 0 });
});

test("review starts from the writer's draft, which is never touched or made its own source", async () => {
  const text = `# Keys\r\n\r\n## One\r\n\r\nThe layout is 150 years old, and nobody chose it twice. Some 37% of typists hate it [@notes].\r\n\r\nIt stays because everyone has learned it.\r\n\r\n## Two\r\n\r\nRetraining costs more than it saves. That is the whole of the case against a change.\r\n`;
  const workspace = scratch({
    'mine/draft.md': text,
    'mine/notes.md': 'In our survey, 73% of typists said they hate the layout.\n',
  });
  const cli = commandLine(inject('bin'), { url: server.url, workspace });
  const made = await cli('new', 'Keys', '--draft', 'mine/draft.md', '--source', 'mine', '--no-web');
  expect(made.stderr).not.toContain('@draft');
  expect(await cli.finish('publish')).toEqual(['review', 'publish']);
  const refused = await cli('approve', '--recommended');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('--decide F1=') });

  const { draft } = await cli.status();
  writeFileSync(draft, readFileSync(draft, 'utf8').replace('37%', '73%'));
  expect((await cli('approve', '--recommended')).stderr).toContain('has changed');
  const { gate } = await cli.status();
  const decisions = gate.items
    .filter(({ recommended }) => !recommended)
    .flatMap(({ id }) => ['--decide', `${id}=waive:checked it myself`]);
  expect((await cli('approve', '--recommended', ...decisions)).code).toBe(0);
  expect(readFileSync((await cli.status()).output, 'utf8')).toContain('73% of typists');
  expect(readFileSync(join(workspace, 'mine/draft.md'), 'utf8')).toBe(text);
});
