// Commands reach the lock's holder as files, and their outcomes come back the same way.
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { tell } from '../../language.ts';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import { namesIn, readPlain, remove, writeAtomic } from '../../sandbox/files.ts';
import { type Command, commandSchema, type Outcome } from '../commands.ts';
import { recordPath } from './layout.ts';
import { parseStored, readRebuildable, writeUnflushed } from './rebuildable.ts';

const outcomeSchema = z.object({ ok: z.boolean(), message: z.string() });
const pathOf = (dir: string, id: string, kind: 'command' | 'outcome') => recordPath(dir, 'inbox', `${id}.${kind}`);

export const newCommandId = (): string => `${Date.now()}-${randomBytes(4).toString('hex')}`;

export const postedAt = (id: string): number => Number.parseInt(id, 10);

export const post = (dir: string, id: string, command: Command): void =>
  writeAtomic(pathOf(dir, id, 'command'), JSON.stringify(command));

export const retract = (dir: string, id: string): void => remove(pathOf(dir, id, 'command'));

export function collect(dir: string, id: string): Outcome | undefined {
  const outcome = readRebuildable(pathOf(dir, id, 'outcome'), outcomeSchema);
  if (outcome) ifPossible(() => remove(pathOf(dir, id, 'outcome')));
  return outcome;
}

/** Oldest first. */
export async function serve(dir: string, obey: (id: string, command: Command) => Promise<Outcome>): Promise<void> {
  for (const name of namesIn(recordPath(dir, 'inbox')).sort()) {
    const id = /^(\d+-\w+)\.command$/.exec(name)?.[1];
    const bytes = id && readPlain(pathOf(dir, id, 'command'));
    if (!id || !bytes) continue;
    const command = parseStored(bytes, commandSchema);
    const outcome = command
      ? await obey(id, command)
      : { ok: false, message: tell('The command could not be read.', '读不懂这条命令。') };
    writeUnflushed(pathOf(dir, id, 'outcome'), outcome);
    retract(dir, id);
  }
}
