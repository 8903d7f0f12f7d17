import { basename, dirname } from 'node:path';
import { ifPossible } from '../sandbox/disk-fault.ts';
import { createBeside, ensureFolder, namesIn, remove } from '../sandbox/files.ts';
import { foldName } from '../sandbox/paths.ts';
import { listAsOutput } from './output-list.ts';
import type { Written } from './types.ts';

/** Never replaces a file. One that already holds these bytes counts as written. */
type Create = (path: string, data: string | Uint8Array) => Written;

/**
 * If `write` throws, the files that it made are removed again; those that were there before stay.
 * Otherwise those inside `outDir` are listed as our output.
 */
export function allOrNothing<T>(outDir: string | undefined, write: (create: Create) => T): T {
  const written: { path: string; made: boolean }[] = [];
  try {
    const result = write((wanted, data) => {
      const dir = dirname(wanted);
      ensureFolder(dir);
      const before = new Set(namesIn(dir).map(foldName));
      const path = createBeside(wanted, data);
      written.push({ path, made: !before.has(foldName(basename(path))) });
      return path === wanted ? { path } : { path, taken: wanted };
    });
    if (outDir)
      listAsOutput(
        outDir,
        written.map(({ path }) => path),
      );
    return result;
  } catch (error) {
    for (const { path, made } of written) if (made) ifPossible(() => remove(path));
    throw error;
  }
}
