// Making a run's folder. It becomes a run when its journal appears, and a fault leaves no folder behind.
import fs from 'node:fs';
import { join } from 'node:path';
import { ifPossible, onDisk, unless } from '../../sandbox/disk-fault.ts';
import { ensureFolder, syncFolder, writeAtomic } from '../../sandbox/files.ts';
import { inside } from '../../sandbox/paths.ts';
import { type Entry, entrySchema } from '../events.ts';
import { Run } from '../run.ts';
import { Session } from '../session.ts';
import { Blobs } from '../store/blobs.ts';
import { lineOf } from '../store/journal.ts';
import { JOURNAL, RUNS, recordPath } from '../store/layout.ts';
import { tryLock } from '../store/lock.ts';
import { writeDigests } from '../view/digests.ts';
import { markUsed } from './catalog.ts';

function claimFolder(runs: string, name: string): string {
  ensureFolder(runs);
  for (let n = 1; ; n++) {
    const dir = join(runs, n === 1 ? name : `${name}-${n}`);
    if (onDisk(dir, () => unless('EEXIST', () => fs.mkdirSync(dir) ?? true))) return dir;
  }
}

/** `fill` stores the blobs, and returns the entries that name them. */
export function foundRun(workspace: string, name: string, fill: (dir: string, blobs: Blobs) => Entry[]): Run {
  const runs = inside(workspace, RUNS);
  const dir = claimFolder(runs, name);
  let release: (() => void) | undefined;
  try {
    syncFolder(runs);
    writeAtomic(recordPath(dir, '.gitignore'), '*\n');
    const lines = fill(dir, new Blobs(dir)).map((entry) => lineOf(entrySchema.parse(entry)));
    writeAtomic(recordPath(dir, JOURNAL), lines.join(''));
    release = tryLock(dir, false);
    const run = release ? new Session(dir) : new Run(dir);
    if (release) writeDigests(run);
    markUsed(dir);
    return run;
  } catch (error) {
    ifPossible(() => fs.rmSync(dir, { recursive: true, force: true }));
    throw error;
  } finally {
    release?.();
  }
}
