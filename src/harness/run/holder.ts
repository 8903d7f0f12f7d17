// Who holds a run. A lock is free when its holder let go or died, never by age.
import { hostname } from 'node:os';
import * as z from 'zod';
import { codeOf } from '../errors.ts';
import { tell } from '../language.ts';
import { ifPossible, onDisk, unless } from '../sandbox/disk-fault.ts';
import { namesIn, readIfThere, readPlain } from '../sandbox/files.ts';
import { recordPath } from './layout.ts';
import { parseStored } from './rebuildable.ts';

const holderSchema = z.object({ pid: z.int32().positive(), host: z.string(), born: z.string(), driving: z.boolean() });
export type Holder = z.infer<typeof holderSchema>;

export const isElsewhere = (holder: Holder): boolean => holder.host !== hostname();

export const busyMessage = (holder: Holder): string =>
  isElsewhere(holder)
    ? tell(
        `The computer ${holder.host} holds this run. If nothing runs there any more: creator-tui take-over`,
        `这一篇正被另一台电脑 ${holder.host} 占用。如果那边已经不再运行，可以接管：creator-tui take-over`,
      )
    : tell(
        `Process ${holder.pid} is driving this run. Follow it with: creator-tui tail`,
        `进程 ${holder.pid} 正在推进这一篇。查看进展：creator-tui tail`,
      );

/** Tells a process from a later one with its id, on systems that say. Nothing for one that has ended. */
function birthOf(pid: number): string | undefined {
  if (process.platform !== 'linux') return '';
  const path = `/proc/${pid}/stat`;
  const stat = onDisk(path, () => unless('ESRCH', () => readIfThere(path)))?.toString();
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields?.[0] === 'Z' ? undefined : fields?.[19];
}

function lives(holder: Holder): boolean {
  if (isElsewhere(holder)) return true;
  try {
    process.kill(holder.pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
    // Another user's process may be hidden from us, and is then taken to be the holder.
    return (ifPossible(() => birthOf(holder.pid)) ?? holder.born) === holder.born;
  }
  return birthOf(holder.pid) === holder.born;
}

export const lockPath = (dir: string, n: number): string => recordPath(dir, 'locks', String(n));

export function newestLock(dir: string): { n: number; holder?: Holder } {
  const names = namesIn(recordPath(dir, 'locks'));
  const n = names.reduce((most, name) => (/^\d{1,15}$/.test(name) ? Math.max(most, Number(name)) : most), 0);
  // A lock is let go by emptying it; format 1 put a second file beside it.
  if (n === 0 || names.includes(`${n}.released`)) return { n };
  const holder = parseStored(readPlain(lockPath(dir, n)), holderSchema);
  return { n, holder: holder && lives(holder) ? holder : undefined };
}

export const holderOf = (dir: string): Holder | undefined => newestLock(dir).holder;

export const asHolder = (driving: boolean): Holder => ({
  pid: process.pid,
  host: hostname(),
  born: birthOf(process.pid) ?? '',
  driving,
});
