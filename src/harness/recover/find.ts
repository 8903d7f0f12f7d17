import { resolve } from 'node:path';
import { RECORDS, RUNS } from '../run/store/layout.ts';
import { findRun } from '../run/workspace/catalog.ts';
import { ifPossible } from '../sandbox/disk-fault.ts';
import { entryAt } from '../sandbox/paths.ts';

/** As `findRun`, but a folder that has lost its journal counts. */
export function findDamaged(workspace: string, ref: string | undefined): string {
  const isThere = (path: string) => ifPossible(() => entryAt(path)?.isDirectory());
  const named = ref ? resolve(workspace, RUNS, ref) : undefined;
  if (named && isThere(named)) return named;
  return ref && isThere(resolve(ref, RECORDS)) ? resolve(ref) : findRun(workspace, ref);
}
