// One writer per run. Locks are numbered and never reused, so of those who race for one, one wins.
import fs from 'node:fs';
import { InputError } from '../../errors.ts';
import { ifPossible, onDisk } from '../../sandbox/disk-fault.ts';
import { ensureFolder, linkNew, remove, withPlainFile } from '../../sandbox/files.ts';
import { entryAt } from '../../sandbox/paths.ts';
import { asHolder, busyMessage, type Holder, isElsewhere, lockPath, newestLock } from './holder.ts';
import { checkFormat } from './journal.ts';
import { journalPath, recordPath } from './layout.ts';
import { tempBeside } from './rebuildable.ts';

export class RunBusy extends Error {
  constructor(holder: Holder) {
    super(busyMessage(holder));
  }
}

/** Those that a failing disk would not empty. The app outlives the fault, and must not be locked out by itself. */
const unreleased = new Set<() => void>();

/** The file stays open, so that it can be emptied on a full disk or in a folder that has moved. */
function claim(dir: string, n: number, driving: boolean): (() => void) | undefined {
  // The memory's folder is locked too, and has no journal.
  if (entryAt(journalPath(dir))) checkFormat(dir);
  ensureFolder(recordPath(dir, 'locks'));
  const path = lockPath(dir, n);
  const me = asHolder(driving);
  const temp = tempBeside(path);
  const fd = onDisk(path, () => fs.openSync(temp, 'wx'));
  let won = false;
  const release = () => {
    unreleased.add(release);
    if (!ifPossible(() => fs.ftruncateSync(fd) ?? true)) return;
    unreleased.delete(release);
    ifPossible(() => fs.closeSync(fd));
    // Without hard links the lock is a copy, which the open file does not reach.
    if (won) ifPossible(() => withPlainFile(path, fs.constants.O_WRONLY, (copy) => fs.ftruncateSync(copy)));
  };
  try {
    won = onDisk(path, () => {
      fs.writeFileSync(fd, JSON.stringify(me));
      return linkNew(temp, path);
    });
    return won ? release : undefined;
  } finally {
    ifPossible(() => remove(temp));
    if (!won) release();
  }
}

/** Returns the function that lets go, or nothing when another has the lock. */
export function tryLock(dir: string, driving: boolean): (() => void) | undefined {
  for (const release of [...unreleased]) release();
  const { n, holder } = newestLock(dir);
  return holder ? undefined : claim(dir, n + 1, driving);
}

/** Frees a run that another computer holds, and returns its name. A driver still alive there stops at its next line. */
export function takeOver(dir: string): string | undefined {
  const { n, holder } = newestLock(dir);
  if (!holder) return undefined;
  if (!isElsewhere(holder)) throw new InputError(busyMessage(holder));
  claim(dir, n + 1, false)?.();
  return holder.host;
}
