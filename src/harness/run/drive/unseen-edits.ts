import { sha256 } from '../../hash.ts';
import { readPlain } from '../../sandbox/files.ts';
import { entryAt, inside } from '../../sandbox/paths.ts';
import type { Run } from '../run.ts';

/** The visible files whose bytes the journal does not know. */
export const unseenEdits = (run: Run): { path: string; bytes: Buffer }[] =>
  [...run.state.disk].flatMap(([path, known]) => {
    const bytes = readPlain(inside(run.dir, path));
    return bytes && sha256(bytes) !== known ? [{ path, bytes }] : [];
  });

export const missingFiles = (run: Run): string[] =>
  [...run.state.disk.keys()].filter((path) => !entryAt(inside(run.dir, path)));
