// Replacing a file that the writer may save at any moment. The old file is moved aside first and looked at after,
// and the new one takes the name only while it is free, so no save falls between a check and its use.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { onDisk, unless } from './disk-fault.ts';
import { type Bytes, createBeside, linkNew, readPlain, remove, syncFolder, throughTemp } from './files.ts';
import { entryAt, notPlain } from './paths.ts';

/** Bytes that we did not write, and where they now stand. */
export interface Kept {
  path: string;
  bytes: Buffer;
}
type IsOurs = (bytes: Buffer) => boolean;

const asideOf = (path: string): string => join(dirname(path), `.${basename(path)}.old`);
const freshName = (path: string): string => `.${basename(path)}.new`;
const yoursOf = (path: string): string => path.replace(/\.md$/, '.yours.md');

function sortAside(path: string, isOurs: IsOurs): Kept[] {
  const aside = asideOf(path);
  const bytes = readPlain(aside);
  if (!bytes) return [];
  // The very file is kept, and not a copy, since an editor may still be writing to it.
  const kept = isOurs(bytes) ? [] : [{ path: createBeside(yoursOf(path), bytes, (to) => linkNew(aside, to)), bytes }];
  if (kept.length) syncFolder(dirname(path));
  remove(aside);
  return kept;
}

/** Clears up after a replacement that was cut short. */
export function tidyAround(path: string, isOurs: IsOurs): Kept[] {
  const fresh = join(dirname(path), freshName(path));
  if (entryAt(fresh)) remove(fresh);
  return entryAt(asideOf(path)) ? onDisk(path, () => sortAside(path, isOurs)) : [];
}

/** For the holder of a run's lock. A crash may leave `path` missing, so `data` must be stored elsewhere too. */
export function replaceKeeping(path: string, data: Bytes, isOurs: IsOurs): Kept[] {
  if (entryAt(path)?.isFile() === false) throw notPlain(path);
  const kept = tidyAround(path, isOurs);
  const place = (fresh: string): void => {
    while (!linkNew(fresh, path)) {
      unless('ENOENT', () => fs.renameSync(path, asideOf(path)));
      kept.push(...sortAside(path, isOurs));
    }
  };
  throughTemp(path, data, place, { name: freshName(path) });
  return kept;
}
