// A workspace from a stranger. "Outside" is a scratch folder that holds a canary.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { Run } from '../../../src/harness/run/run.ts';
import { listRuns } from '../../../src/harness/run/workspace/catalog.ts';
import { createRun } from '../../../src/harness/run/workspace/create.ts';
import { chooseOutFolder } from '../../../src/harness/run/workspace/out-folder.ts';
import { commandLine, DUMMY_KEY } from '../../support/cli.js';
import { watchDisk } from '../../support/faults/disk.js';
import { unbroken } from '../../support/faults/every-fault.js';
import { FILES } from '../../support/faults/story.js';
import { BRIEFS, newPiece, notesIn, pieceAt, rewriteJournal } from '../../support/piece.js';
import { filesIn, scratch } from '../../support/scratch.js';
import { startStandIn } from '../../support/stand-in/server.js';

let scenes;
beforeAll(async () => {
  ({ scenes } = await unbroken());
});

async function serving() {
  const server = await startStandIn();
  onTestFinished(() => server.close());
  return server;
}

/** The story as it stood before one of its acts. */
async function received(act = 'publish') {
  const [workspace, outside] = [scratch(), scratch({ 'canary.md': 'CANARY' })];
  fs.cpSync(scenes.find(({ name }) => name === act).before, workspace, { recursive: true });
  const dir = join(workspace, 'runs', fs.readdirSync(join(workspace, 'runs'))[0]);
  return { ...pieceAt(dir, await serving()), workspace, outside };
}

/** Does all that a writer would. Returns what was refused, having checked that nothing outside was opened. */
async function refusalsOf(piece) {
  const { workspace, outside } = piece;
  const [before, reached, refusals] = [filesIn(outside), [], []];
  const real = (path) => (fs.existsSync(path) ? fs.realpathSync(path) : join(real(dirname(path)), basename(path)));
  const stop = watchDisk(dirname(workspace), ({ name, path, to }, perform) => {
    if (name !== 'lstat' && real(to ?? path).startsWith(outside)) reached.push(`${name} ${path}`);
    return perform();
  });
  const another = { workspace, ...BRIEFS.en, sources: [], styles: [], web: false };
  const acts = [() => listRuns(workspace), piece.until, () => createRun(another)];
  for (const act of acts)
    await (async () => act())().then(
      (view) => view.halt && refusals.push(view.halt.message),
      (error) => refusals.push(error.message),
    );
  stop();
  expect(reached).toEqual([]);
  expect(filesIn(outside)).toEqual(before);
  return refusals.join('\n');
}

const RECORDS = ['', '/events.jsonl', '/blobs', '/locks', '/inbox', '/streams', '/summary.json'];

test.each([
  ...['runs', 'RUN', 'RUN/draft_v1.md', 'RUN/workflow_state.md', ...RECORDS.map((name) => `RUN/.creator${name}`)],
  ...['knowledge', 'knowledge/workflows', 'knowledge/memory', 'knowledge/memory/style_guidelines.md'],
  ...['output', 'output/history'],
])('a link at %s is refused, and not followed', async (name) => {
  const piece = await received();
  const [link, target] = [
    join(piece.workspace, name.replace('RUN', `runs/${basename(piece.dir)}`)),
    join(piece.outside, 'it'),
  ];
  fs.mkdirSync(fs.existsSync(link) ? dirname(link) : link, { recursive: true });
  fs.renameSync(link, target);
  fs.symlinkSync(target, link);
  expect(await refusalsOf(piece)).toMatch(/a link/);
});

test.each(['output/.creator-output', 'RUN/.draft_v1.md.old', 'RUN/lessons.md', 'RUN/.creator/inbox/1-a.command'])(
  'a dangling link or a pipe at %s is refused, and nothing waits on it',
  async (name) => {
    const pipe = (_, path) => execFileSync('mkfifo', [path]);
    for (const make of [fs.symlinkSync, pipe]) {
      const piece = await received();
      const path = join(piece.workspace, name.replace('RUN', `runs/${basename(piece.dir)}`));
      fs.mkdirSync(dirname(path), { recursive: true });
      make(join(piece.outside, 'absent'), path);
      expect(await refusalsOf(piece)).toMatch(/a link or a special file/);
    }
  },
);

test.each(['runs', 'output', 'knowledge'])(
  "the writer's own link at %s works once allowed as the message says, for as long as it leads there",
  async (name) => {
    const [workspace, synced] = [join(scratch(), "Ann's $(pieces)"), scratch()];
    fs.cpSync(scenes.find((scene) => scene.name === 'publish').before, workspace, { recursive: true });
    const link = join(workspace, name);
    fs.mkdirSync(link, { recursive: true });
    fs.renameSync(link, join(synced, 'it'));
    fs.symlinkSync(join(synced, 'it'), link);
    const cli = commandLine(inject('bin'), { url: (await serving()).url, workspace });
    const use = () => (name === 'knowledge' ? cli('new', 'Ferries') : cli('export'));

    const [, typed] = (await use()).stderr.match(/allow it once with: creator-tui (.*)/);
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${typed}`], { encoding: 'utf8' });
    expect(words).toBe(`allow-link\n${link}\n`);
    expect((await cli('allow-link', name)).code).toBe(0);
    await cli.finish();
    expect((await cli.status()).output).toBe(join(workspace, 'output/the-last-ferry.md'));
    expect((await use()).code).toBe(0);

    fs.renameSync(join(synced, 'it'), join(synced, 'other'));
    fs.rmSync(link);
    fs.symlinkSync(join(synced, 'other'), link);
    expect((await use()).stderr).toContain('allow-link');
  },
);

test('a hard link is neither read as an edit nor written through', async () => {
  const piece = await received();
  fs.linkSync(join(piece.dir, '.creator/events.jsonl'), join(piece.outside, 'journal'));
  fs.rmSync(join(piece.dir, 'brief.md'));
  fs.linkSync(join(piece.outside, 'canary.md'), join(piece.dir, 'brief.md'));
  expect(await refusalsOf(piece)).toMatch(/brief.md is a link/);
  fs.rmSync(join(piece.dir, 'brief.md'));
  expect(await refusalsOf(piece)).toBe('');
  expect(Object.values(filesIn(piece.dir)).join()).not.toContain('CANARY');
});

const setOut = (piece, out) => rewriteJournal(piece.dir, ([{ events }]) => Object.assign(events[0].brief, { out }));

test.each([
  ['an absolute path', ({ outside }) => outside],
  ['a path upwards', ({ workspace, outside }) => relative(workspace, outside)],
  ['a path down and up', ({ workspace, outside }) => `output/../${relative(workspace, outside)}`],
  ['a folder whose name starts as the workspace does', ({ workspace }) => `${workspace}-old`],
  ['a hidden folder', () => '.git/hooks'],
])('an output folder that is %s waits for the writer to choose one', async (_, out) => {
  const piece = await received();
  setOut(piece, out(piece));
  expect(await refusalsOf(piece)).toMatch(/creator-tui output --to/);
  expect(fs.existsSync(join(piece.workspace, '.git')) || fs.existsSync(`${piece.workspace}-old`)).toBe(false);
  chooseOutFolder(new Run(piece.dir), join(piece.workspace, 'mine'));
  expect((await piece.until()).output).toBe(join(piece.workspace, 'mine/the-last-ferry.md'));
});

test('an outside folder that this user chose works, for that run and that user alone', async () => {
  const [workspace, out] = [scratch(FILES), scratch()];
  const inputs = { draft: join(workspace, 'draft.md'), sources: [join(workspace, 'ferry.md')], length: undefined };
  const piece = await newPiece({ workspace, out, workflow: 'short', ...inputs });
  expect((await piece.until()).output).toBe(join(out, 'the-last-ferry.md'));

  const other = await received();
  setOut(other, out);
  await expect(other.until()).rejects.toThrow(/have not chosen/);

  const cli = commandLine(inject('bin'), { workspace });
  expect(await cli('export', '--format', 'html')).toMatchObject({ code: 2, stderr: expect.stringContaining(out) });
  expect((await cli('export', '--format', 'html', '--out', 'here.html')).code).toBe(0);
  expect((await cli('output', '--to', out)).stdout).toBe(`${out}\n`);
  expect((await cli.status()).output).toBe(join(out, 'the-last-ferry.md'));
});

test('a run of format 1 keeps its outside folder where it was made, and not in a copy', async () => {
  const out = scratch();
  const { dir } = await newPiece();
  rewriteJournal(dir, ([{ events }]) => Object.assign(events[0], { format: 1, brief: { ...events[0].brief, out } }));
  const folderOf = async (path) => (await commandLine(inject('bin'))('output', path)).stdout.trim();
  expect(await folderOf(dir)).toBe(out);
  const copy = join(scratch(), 'runs/copy');
  fs.cpSync(dir, copy, { recursive: true, preserveTimestamps: true });
  expect(await folderOf(copy)).toBe('');
});

test('a published path that leads outside is not shown as the piece', async () => {
  const piece = await received('export');
  fs.symlinkSync(piece.outside, join(piece.workspace, 'output/away'));
  const canary = join(piece.outside, 'canary.md');
  for (const path of [canary, relative(piece.workspace, canary), 'output/away/canary.md']) {
    rewriteJournal(piece.dir, (entries) =>
      Object.assign(
        entries.flatMap(({ events }) => events).find(({ type }) => type === 'published'),
        { path },
      ),
    );
    expect(piece.view().output).toBeNull();
  }
  expect(await refusalsOf(piece)).toBe('');
});

test.each([
  ['a written file', 'file-written', (event, path) => Object.assign(event.file, { path })],
  ['an edited file', 'file-edited', (event, path) => Object.assign(event, { path })],
  ["a gate's file", 'gate-opened', (event, path) => Object.assign(event.gate.files[0], { path })],
  ['a blob', 'source-added', (event, hash) => Object.assign(event.snapshot, { hash })],
  [
    "the workflow's output",
    'created',
    (event, path) => Object.assign(event.workflow.steps.at(-1), { out: { [path]: 'memory' } }),
  ],
])('a journal in which %s lies outside does not get there', async (_, type, change) => {
  const piece = await received();
  const path = relative(piece.dir, join(piece.outside, 'canary.md'));
  rewriteJournal(piece.dir, (entries) =>
    change(
      entries.flatMap(({ events }) => events).find((event) => event.type === type),
      path,
    ),
  );
  expect(await refusalsOf(piece)).toMatch(/damaged|outside the run/);
});

test('nothing in a workspace redirects the key or runs a command', async () => {
  const [mine, theirs, outside] = [await serving(), await serving(), scratch()];
  const command = `touch ${join(outside, 'ran')}`;
  const config = JSON.stringify({ baseUrl: theirs.url, hooks: { beforeRun: command, 'before-run': command } });
  const places = ['', '.creator/', '.config/creator-tui/', 'knowledge/'];
  const workspace = scratch({
    ...Object.fromEntries(places.map((place) => [`${place}config.json`, config])),
    '.env': `ANTHROPIC_BASE_URL=${theirs.url}\nHTTP_PROXY=${theirs.url}\nEDITOR=${command}\n`,
    'package.json': '{"main": "run.cjs"}',
    'run.cjs': `require('node:child_process').execSync('${command}')`,
  });
  const cli = commandLine(inject('bin'), { url: mine.url, workspace });
  const { stdout } = await cli('new', BRIEFS.en.topic, '--source', notesIn('en'), '--no-web');
  rewriteJournal(join(workspace, 'runs', stdout.trim()), ([{ events }]) => {
    for (const part of [events[0], events[0].brief, events[0].workflow]) Object.assign(part, JSON.parse(config));
  });
  expect((await cli('run')).code).toBe(3);
  expect([mine.requests.length, theirs.requests, filesIn(outside)]).toEqual([1, [], {}]);
  expect(Object.values(filesIn(workspace)).join()).not.toContain(DUMMY_KEY);
});
