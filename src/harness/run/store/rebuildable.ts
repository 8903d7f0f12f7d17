// Small JSON files beside the journal. They are written whole but not flushed, since no work rests on them.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type * as z from 'zod';
import { ifPossible, onDisk } from '../../sandbox/disk-fault.ts';
import { readPlain, remove } from '../../sandbox/files.ts';

export const tempBeside = (path: string): string => `${path}.${randomUUID()}.tmp`;

export function writeUnflushed(path: string, value: unknown): void {
  const temp = tempBeside(path);
  try {
    onDisk(path, () => {
      fs.writeFileSync(temp, JSON.stringify(value));
      fs.renameSync(temp, path);
    });
  } catch (error) {
    ifPossible(() => remove(temp));
    throw error;
  }
}

/** Does nothing on a full or read-only disk, where a run can still be looked at. */
export const writeRebuildable = (path: string, value: unknown): void => ifPossible(() => writeUnflushed(path, value));

export function parseStored<T>(bytes: Buffer | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    return bytes?.length ? schema.parse(JSON.parse(bytes.toString())) : undefined;
  } catch {
    return undefined;
  }
}

export const readRebuildable = <T>(path: string, schema: z.ZodType<T>): T | undefined =>
  ifPossible(() => parseStored(readPlain(path), schema));
