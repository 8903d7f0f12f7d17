import fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { recoverRun } from '../../../src/harness/recover/recover.ts';
import { Run } from '../../../src/harness/run/run.ts';
import { Session } from '../../../src/harness/run/session.ts';
import { Damaged } from '../../../src/harness/run/store/damage.ts';
import { journalPath } from '../../../src/harness/run/store/layout.ts';
import { addSources } from '../../../src/harness/run/workspace/import-sources.ts';
import { commandLine } from '../../support/cli.js';
import { unbroken } from '../../support/faults/every-fault.js';
import { pieceAt } from '../../support/piece.js';
import { filesIn, scratch } from '../../support/scratch.js';
import { startStandIn } from '../../support/stand-in/server.js';

let scenes;
beforeAll(async () => {
  ({ scenes } = await unbroken());
});

async function atPublishGate() {
  const workspace = scratch();
  fs.cpSync(scenes.find(({ name }) => name === 'publish').before, workspace, { recursive: true });
  const server = await startStandIn();
  onTestFinished(() => server.close());
  const dir = join(workspace, 'runs', fs.readdirSync(join(workspace, 'runs'))[0]);
  return {
    ...pieceAt(dir, server),
    workspace,
    state: new Run(dir).state,
    lines: fs.readFileSync(journalPath(dir), 'utf8').split(/(?<=\n)/),
    blob: (hash) => join(dir, '.creator/blobs', hash),
    async recover() {
      const before = filesIn(dir);
      const copy = await recoverRun(dir);
      expect(filesIn(dir)).toEqual(before);
      return { ...pieceAt(copy.dir, server), notes: copy.notes.join('\n') };
    },
  };
}

async function expectSameArticle(piece) {
  expect((await piece.until()).status).toBe('done');
  expect(piece.article()).toBe(scenes.at(-1).outcome.files['output/the-last-ferry.md']);
}

test('cut at every byte of its last two lines, a journal opens at its last whole line and is mended', async () => {
  const { dir, lines } = await atPublishGate();
  const whole = Buffer.from(lines.join(''));
  const start = Buffer.byteLength(lines.slice(0, -2).join(''));
  fs.truncateSync(journalPath(dir), start);
  const reader = new Run(dir);
  for (let cut = start + 1; cut <= whole.length; cut++) {
    fs.appendFileSync(journalPath(dir), whole.subarray(cut - 1, cut));
    reader.refresh();
    expect(reader.journalSize).toBe(whole.lastIndexOf(10, cut - 1) + 1);
  }
  for (const cut of [start + 1, start + 40, whole.length - 1]) {
    fs.writeFileSync(journalPath(dir), whole.subarray(0, cut));
    const [aside] = new Session(dir).state.log.at(-1).text.match(/\.creator\S+txt/);
    expect(fs.readFileSync(join(dir, aside))).toEqual(whole.subarray(whole.lastIndexOf(10, cut - 1) + 1, cut));
    expect(new Run(dir).journalSize).toBe(fs.statSync(journalPath(dir)).size);
  }
});

test('a journal that Git or an editor gave other line ends and a mark opens as before', async () => {
  const piece = await atPublishGate();
  fs.writeFileSync(journalPath(piece.dir), `\ufeff${piece.lines.join('').replaceAll('\n', '\r\n')}`);
  await expectSameArticle(piece);
});

test.each([
  ['changed', (line) => [line.replace('"seq"', '"sek"')]],
  ['zeroed', (line) => [`${'\0'.repeat(line.length)}\n`]],
  ['missing', () => []],
])('a %s line is named, and the lines before it go on in a new run', async (_, damage) => {
  const piece = await atPublishGate();
  const at = piece.lines.findIndex((line) => line.includes('"step-started","step":"facts"'));
  fs.writeFileSync(journalPath(piece.dir), piece.lines.toSpliced(at, 1, ...damage(piece.lines[at])).join(''));
  piece.save('draft_v1.md', 'My latest words.');
  await expect(piece.run()).rejects.toThrow(new RegExp(`Line ${at + 1} of .* is damaged.*creator-tui recover`));
  const copy = await piece.recover();
  expect(copy.notes).toContain(`goes on from line ${at};`);
  expect(copy.read('later/draft_v1.md')).toBe('My latest words.');
  await expectSameArticle(copy);
  expect(piece.calls('audience')).toEqual([]);
});

test('a copy is charged for the work that it lost, and keeps the limits that were set during it', async () => {
  const piece = await atPublishGate();
  await piece.send({ type: 'set-cap', usd: 3 });
  const { spent, limits } = new Run(piece.dir).state;
  const cutAt = (dir, mark) => {
    const lines = fs.readFileSync(journalPath(dir), 'utf8').split(/(?<=\n)/);
    const at = lines.findIndex((line) => line.includes(mark));
    fs.writeFileSync(journalPath(dir), lines.with(at, 'x\n').join(''));
  };
  cutAt(piece.dir, '"step-started","step":"facts"');
  const copy = await piece.recover();
  cutAt(copy.dir, '"step-started"');
  const again = await recoverRun(copy.dir);
  expect(new Run(again.dir).state).toMatchObject({ spent, limits: { ...limits, usd: 3 } });
  expect(spent.usd).toBeGreaterThan(0);
});

test('a copy keeps what the writer said and added after the damage', async () => {
  const piece = await atPublishGate();
  await addSources(piece.dir, { pasted: { text: 'A fare was 2 pounds.', title: 'Fares' } });
  await piece.send({ type: 'note', text: 'Keep my aunt in the opening.', intent: 'instruction' });
  await piece.send({ type: 'answer', text: 'She sold the tickets.' });
  await piece.send({ type: 'comment', sentence: 'The bridge opened in 1994.', text: 'Too flat.' });
  const lines = fs.readFileSync(journalPath(piece.dir), 'utf8').split(/(?<=\n)/);
  fs.writeFileSync(journalPath(piece.dir), lines.with(9, 'x\n').join(''));
  const copy = await piece.recover();
  expect(copy.notes).toContain('You said of the later work: Too flat.');
  await copy.until('publish');
  const run = new Run(copy.dir);
  expect(run.state.notes).toMatchObject([{ text: 'Keep my aunt in the opening.' }]);
  expect(run.sources().get('fares').text).toBe('A fare was 2 pounds.');
  expect(run.sources().get('me').text).toContain('She sold the tickets.');
});

test('whichever blob is lost, that is named before anything is spent, or it is not needed', async () => {
  const { dir, blob } = await atPublishGate();
  const outcomes = fs.readdirSync(blob('')).map((hash) => {
    fs.renameSync(blob(hash), join(dir, 'away'));
    try {
      return new Session(dir) && hash;
    } catch (error) {
      expect([error instanceof Damaged, error.message]).toEqual([true, expect.stringContaining(`${hash} is missing`)]);
      return undefined;
    } finally {
      fs.renameSync(join(dir, 'away'), blob(hash));
    }
  });
  const piece = await atPublishGate();
  for (const hash of outcomes.filter(Boolean)) fs.rmSync(piece.blob(hash));
  await expect(piece.recover()).rejects.toThrow(/nothing was copied/);
  await expectSameArticle(piece);
});

test("a damaged blob is made again from the file that shows it, and the writer's unread edit comes along", async () => {
  const piece = await atPublishGate();
  fs.writeFileSync(piece.blob(piece.state.work.files['draft_v1.md'].hash), 'Rot.');
  piece.save('brief.md', 'The last ferry, as I knew it.\n');
  expect(() => piece.view()).toThrow(/is damaged/);
  const copy = await piece.recover();
  expect(copy.notes).toBe('The copy has every step.');
  await copy.send({ type: 'sync' });
  expect(copy.view().versions.at(-1)).toMatchObject({ path: 'brief.md', by: 'writer' });
  expect(copy.draft()).toBe(piece.read('draft_v1.md'));
});

test('a lost source costs no step, and holds up publishing until it is added again', async () => {
  const piece = await atPublishGate();
  fs.rmSync(piece.blob(piece.state.sources.get('ferry').hash));
  fs.rmSync(piece.blob(piece.state.knowledge));
  const copy = await piece.recover();
  expect(copy.notes).toMatch(/prompts are lost.*@ferry is lost.*every step/s);
  await copy.approve();
  expect(copy.view().output).toBeNull();
  await addSources(copy.dir, { refs: [join(piece.workspace, 'ferry.md')] });
  await expectSameArticle(copy);
  expect(piece.calls('facts')).toEqual([]);
});

test('with half of its blobs gone, a run gives a copy that opens, and every Markdown file', async () => {
  const piece = await atPublishGate();
  for (const [index, hash] of fs.readdirSync(piece.blob('')).entries())
    if (index % 2 && hash !== piece.state.brief.draft) fs.rmSync(piece.blob(hash));
  const copy = await piece.recover();
  expect((await copy.run()).halt).toBeNull();
  const texts = Object.values(filesIn(copy.dir)).map(String);
  for (const [path, bytes] of Object.entries(filesIn(piece.dir)))
    if (path.endsWith('.md')) expect(texts, path).toContain(String(bytes));
});

test('at the command line, damage names its way on; with no journal, that is the newest draft', async () => {
  const { dir, workspace, lines } = await atPublishGate();
  const cli = commandLine(inject('bin'), { workspace });
  fs.writeFileSync(journalPath(dir), lines.with(9, 'x\n').join(''));
  expect((await cli('status')).stderr).toMatch(/Line 10 .*creator-tui recover \S+the-last-ferry\n/);
  const { code, stdout } = await cli('recover');
  expect([code, stdout]).toEqual([0, `${(await cli.status()).id}\n`]);
  fs.rmSync(join(dir, '.creator'), { recursive: true });
  expect(await cli('recover', dir)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--draft \S+draft_v1.md\n/),
  });
});
