// An unkind machine: each trouble is waited out, or pauses with its cause, or stops with every file kept.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { Run } from '../../../src/harness/run/run.ts';
import { holderOf } from '../../../src/harness/run/store/holder.ts';
import { takeOver, tryLock } from '../../../src/harness/run/store/lock.ts';
import { lastShown, markShown } from '../../../src/harness/run/store/shown-gate.ts';
import { RunFollower } from '../../../src/harness/run/view/follower.ts';
import { replaceKeeping } from '../../../src/harness/sandbox/replace.ts';
import { commandLine } from '../../support/cli.js';
import { systemError, watchDisk } from '../../support/faults/disk.js';
import { newPiece, pieceAt } from '../../support/piece.js';
import { filesIn, scratch } from '../../support/scratch.js';

const PROFILE = 'audience_profile.md';
const cliFor = (piece) => commandLine(inject('bin'), { url: piece.server.url, workspace: piece.workspace });
const asked = (piece, count) => vi.waitFor(() => expect(piece.requests).toHaveLength(count), 60_000);

/** Permissions do not bind root, so the refusal is injected. Returns what mends the disk. */
function refuseWrites(root, code, where = /./) {
  const mend = watchDisk(root, (operation, perform) => {
    if (operation.writes && operation.name !== 'ftruncate' && where.test(operation.path))
      throw systemError(code, operation);
    return perform();
  });
  onTestFinished(mend);
  return mend;
}

test('a disk that fills in mid-call pauses the run with the cause, and nothing more is spent', async () => {
  let mend;
  const piece = await newPiece({
    script: () => {
      mend ??= refuseWrites(piece.dir, 'ENOSPC', /blobs/);
    },
  });
  const { status, halt } = await piece.run();
  expect([status, halt]).toEqual(['paused', { cause: 'disk', message: expect.stringContaining('the disk is full') }]);
  expect(piece.requests).toHaveLength(1);
  mend();
  expect((await piece.run()).gate.kind).toBe('document');
});

test.each([
  ['EROFS', 'read-only'],
  ['EACCES', 'no permission'],
  ['ENOSPC', 'disk is full'],
])('on %s a run can be looked at, and a decision is refused with the cause', async (code, cause) => {
  const piece = await newPiece();
  const { gate } = await piece.run();
  const before = filesIn(piece.workspace);
  const mend = refuseWrites(piece.workspace, code);
  markShown(piece.dir, gate.id);
  expect(piece.gate().id).toBe(gate.id);
  expect(() => lastShown(piece.dir)).toThrow(cause);
  await expect(piece.approve()).rejects.toThrow(cause);
  await expect(piece.run()).rejects.toThrow(cause);
  await expect(newPiece({ workspace: piece.workspace })).rejects.toThrow(cause);
  mend();
  expect(filesIn(piece.workspace)).toEqual(before);
  expect((await piece.approve()).ok).toBe(true);
});

test.each(['runs/renamed', 'elsewhere'])('moved to %s in mid-call, a run stops and goes on from there', async (to) => {
  const piece = await newPiece({
    script: ({ index }) => void (index === 0 && fs.renameSync(piece.dir, join(piece.workspace, to))),
  });
  await expect(piece.run()).rejects.toThrow(/moved or deleted/);
  expect(fs.existsSync(piece.dir)).toBe(false);
  expect((await pieceAt(join(piece.workspace, to), piece.server).run()).gate.kind).toBe('document');
});

test('a journal deleted in mid-call is not begun again', async () => {
  const piece = await newPiece({ script: () => fs.rmSync(join(piece.dir, '.creator/events.jsonl')) });
  await expect(piece.run()).rejects.toThrow(/events.jsonl.*deleted/);
  expect(fs.existsSync(join(piece.dir, '.creator/events.jsonl'))).toBe(false);
});

test('all that can be made again may be deleted', async () => {
  const piece = await newPiece();
  await piece.until('frame');
  const visible = () => Object.entries(filesIn(piece.dir)).filter(([path]) => !path.startsWith('.'));
  const before = visible();
  for (const path of Object.keys(filesIn(piece.dir))) if (!/blobs|events/.test(path)) fs.rmSync(join(piece.dir, path));
  expect((await piece.run()).gate.step).toBe('frame');
  expect(visible()).toEqual(before);
  expect(piece.requests).toHaveLength(2);
});

test('asleep in mid-call, a driver keeps the run, and asks again for the stream that was dropped', async () => {
  let driver;
  const piece = await newPiece({
    script({ index }) {
      if (index > 0) return undefined;
      driver.child.kill('SIGSTOP');
      return { stream: 'cut' };
    },
  });
  driver = cliFor(piece).start(['run']);
  onTestFinished(() => driver.child.kill('SIGKILL'));
  await asked(piece, 1);
  await expect(piece.run()).rejects.toThrow(`Process ${driver.child.pid}`);
  expect(() => takeOver(piece.dir)).toThrow(`Process ${driver.child.pid}`);
  if (process.platform === 'linux') await expect(piece.run()).rejects.toThrow('is suspended');
  driver.child.kill('SIGCONT');
  expect((await driver.ended).code).toBe(3);
  expect(piece.requests).toHaveLength(2);
  expect(piece.view().log.some(({ level }) => level === 'warn')).toBe(true);
});

test('a closed terminal stops the driver, frees the run and loses only the turn in flight', async () => {
  const piece = await newPiece({ script: ({ index }) => (index === 0 ? { stream: 'stall-mid' } : undefined) });
  const { child, ended } = cliFor(piece).start(['run']);
  await asked(piece, 1);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  child.kill('SIGHUP');
  expect((await ended).code).toBe(130);
  expect(holderOf(piece.dir)).toBeUndefined();
  expect((await piece.run()).gate.kind).toBe('document');
});

test('of processes that race for a run one drives it, and of those that race for a gate one decides it', async () => {
  const piece = await newPiece();
  const cli = cliFor(piece);
  const runs = await Promise.all([1, 2, 3].map(() => cli('run')));
  for (const { code, stderr } of runs) if (code !== 3) expect(stderr).toMatch(/Process \d+ is driving/);
  expect(piece.requests).toHaveLength(1);
  const decisions = await Promise.all([cli('approve'), cli('reject', '-m', 'Again.'), cli('approve')]);
  expect(decisions.map(({ code }) => code).sort()).toEqual([0, 2, 2]);
  expect(new Run(piece.dir).state.decisions).toHaveLength(1);
});

test('a rival that takes the lock between any two operations is the only holder, or loses', async () => {
  const { dir } = await newPiece();
  for (let n = 1, seen = n; seen >= n - 1; n++) {
    let rival;
    seen = 0;
    const stop = watchDisk(dir, (_, perform) => {
      if (++seen === n) rival = tryLock(dir, true);
      return perform();
    });
    const mine = tryLock(dir, true);
    stop();
    expect([mine, rival].filter(Boolean), `operation ${n}`).toHaveLength(1);
    (mine ?? rival)();
  }
});

function holdElsewhere(dir) {
  const locks = join(dir, '.creator/locks');
  const holder = { pid: 1, host: 'the-other-laptop', born: '', driving: true };
  fs.writeFileSync(join(locks, String(fs.readdirSync(locks).length + 1)), JSON.stringify(holder));
}

test('a run held on another computer is taken over only when the writer says so', async () => {
  const piece = await newPiece();
  const cli = cliFor(piece);
  holdElsewhere(piece.dir);
  await expect(piece.run()).rejects.toThrow(/the-other-laptop holds this run.*take-over/);
  expect(await piece.send({ type: 'pause' })).toMatchObject({
    ok: false,
    message: expect.stringContaining('take-over'),
  });
  expect((await cli('-C', '.', 'run')).stderr).toContain(`-C ${piece.workspace} take-over ${piece.view().id}`);
  expect((await cli('take-over')).stdout).toContain('Taken over from the-other-laptop');
  expect((await piece.run()).gate.kind).toBe('document');
});

test('a driver whose run was taken over writes no more lines', async () => {
  let size;
  const piece = await newPiece({
    script() {
      holdElsewhere(piece.dir);
      size = new Run(piece.dir).journalSize;
    },
  });
  await expect(piece.run()).rejects.toThrow(/taken over/);
  expect(new Run(piece.dir).journalSize).toBe(size);
});

const SAVES = {
  'in place': (path) => fs.writeFileSync(path, 'Mine.'),
  'by a rename': (path) => {
    fs.writeFileSync(`${path}~`, 'Mine.');
    fs.renameSync(`${path}~`, path);
  },
};

test.each(Object.keys(SAVES))('a save %s is kept, at whichever moment of our replacement it comes', (way) => {
  for (let n = 1; ; n++) {
    const path = join(scratch({ [PROFILE]: 'Old.' }), PROFILE);
    let seen = 0;
    const stop = watchDisk(dirname(path), (_, perform) => {
      if (++seen === n) SAVES[way](path);
      return perform();
    });
    replaceKeeping(path, 'New.', (bytes) => bytes.toString() === 'Old.');
    stop();
    const left = Object.entries(filesIn(dirname(path))).map(([name, bytes]) => `${name} ${bytes}`);
    if (seen < n) return expect([n > 10, left]).toEqual([true, [`${PROFILE} New.`]]);
    expect([[`${PROFILE} Mine.`], [`${PROFILE} New.`, 'audience_profile.yours.md Mine.']]).toContainEqual(left);
  }
});

test('an editor that is halfway through its save finishes it in the file that is kept', () => {
  const path = join(scratch({ [PROFILE]: 'Old.' }), PROFILE);
  const fd = fs.openSync(path, 'w');
  fs.writeSync(fd, 'Half, ');
  const [kept] = replaceKeeping(path, 'New.', (bytes) => bytes.toString() === 'Old.');
  fs.writeSync(fd, 'and whole.');
  fs.closeSync(fd);
  expect(fs.readFileSync(kept.path, 'utf8')).toBe('Half, and whole.');
});

test('a save that a crash left moved aside comes back into view', async () => {
  const piece = await newPiece();
  await piece.run();
  fs.rmSync(join(piece.dir, PROFILE));
  piece.save(`.${PROFILE}.old`, 'Mine.');
  await piece.run();
  expect(piece.read('audience_profile.yours.md')).toBe('Mine.');
  expect(new RunFollower(piece.dir).hasUnseenEdits()).toBe(false);
});
