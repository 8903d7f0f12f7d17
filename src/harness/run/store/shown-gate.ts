// The gate that the command line last showed, which is the only one that it may decide.
import * as z from 'zod';
import { recordPath } from './layout.ts';
import { readRebuildable, writeRebuildable, writeUnflushed } from './rebuildable.ts';

const pathIn = (dir: string) => recordPath(dir, 'shown.json');

export const markShown = (dir: string, gate: string): void => writeRebuildable(pathIn(dir), gate);

export function lastShown(dir: string): string | undefined {
  const gate = readRebuildable(pathIn(dir), z.string());
  // On a disk that takes no mark every gate would seem new, so the real cause is named first.
  writeUnflushed(pathIn(dir), gate ?? '');
  return gate;
}
