// Who holds a run. A lock is free when its holder let go or died, never by age.
import { hostname } from 'node:os';
import * as z from 'zod';
import { codeOf } from '../../errors.ts';
import { tell } from '../../language.ts';
import { ifPossible, onDisk, unless } from '../../sandbox/disk-fault.ts';
import { namesIn, readIfThere, readPlain } from '../../sandbox/files.ts';
import { recordPath } from './layout.ts';
import { parseStored } from './rebuildable.ts';

const holderSchema = z.object({ pid: z.int32().positive(), host: z.string(), born: z.string(), driving: z.boolean() });
export type Holder = z.infer<typeof holderSchema>;

export const isElsewhere = (holder: Holder): boolean => holder.host !== hostname();

/** What Linux says of a process, from its state on. */
function factsOf(pid: number): string[] | undefined {
  const path = `/proc/${pid}/stat`;
  const stat = onDisk(path, () => unless('ESRCH', () => readIfThere(path)))?.toString();
  return stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
}

export function busyMessage(holder: Holder): string {
  const { pid, host } = holder;
  if (isElsewhere(holder))
    return tell(
      `The computer ${host} holds this run. If nothing runs there any more: creator-tui take-over`,
      `这一篇正被另一台电脑 ${host} 占用。如果那边已经不再运行，可以接管：creator-tui take-over`,
    );
  if (ifPossible(() => factsOf(pid))?.[0] === 'T')
    return tell(
      `Process ${pid} holds this run but is suspended, as by Ctrl-Z. Type fg in its terminal, or end it with: kill -9 ${pid}`,
      `进程 ${pid} 占用着这一篇，但已被挂起（比如按了 Ctrl-Z）。在它的终端里输入 fg，或者结束它：kill -9 ${pid}`,
    );
  return tell(
    `Process ${pid} is driving this run. Follow it with: creator-tui tail`,
    `进程 ${pid} 正在推进这一篇。查看进展：creator-tui tail`,
  );
}

/** Tells a process from a later one with its id, on systems that say. Nothing for one that has ended. */
function birthOf(pid: number): string | undefined {
  if (process.platform !== 'linux') return '';
  const fields = factsOf(pid);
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
