// What is left of a damaged run. Nothing here writes.
import { sha256 } from '../hash.ts';
import type { Entry } from '../run/events.ts';
import { Damaged } from '../run/store/damage.ts';
import { Journal } from '../run/store/journal.ts';
import { recordPath } from '../run/store/layout.ts';
import { ifPossible } from '../sandbox/disk-fault.ts';
import { namesIn, readPlain } from '../sandbox/files.ts';
import { entryAt, inside, pathFault } from '../sandbox/paths.ts';

export interface Remains {
  /** Up to the first damaged line. */
  entries: Entry[];
  damage?: string;
  /** The Markdown files, by their paths in the run. */
  files: Map<string, Buffer>;
  /** By the hash that their bytes really have, so that a visible file stands in for its lost blob. */
  blobs: Map<string, Buffer>;
  /** The blobs that are sound and in their places. */
  intact: Set<string>;
}

function markdownIn(dir: string, folder = ''): [string, Buffer][] {
  return namesIn(inside(dir, folder)).flatMap((name): [string, Buffer][] => {
    const path = `${folder}${name}`;
    const full = ifPossible(() => inside(dir, path));
    const entry = full && !name.startsWith('.') ? entryAt(full) : undefined;
    if (entry?.isDirectory()) return markdownIn(dir, `${path}/`);
    const bytes = full && entry?.nlink === 1 && !pathFault(path) ? ifPossible(() => readPlain(full)) : undefined;
    return bytes ? [[path, bytes]] : [];
  });
}

function soundLines(dir: string): Pick<Remains, 'entries' | 'damage'> {
  const entries: Entry[] = [];
  try {
    for (const entry of new Journal(dir).read()) entries.push(entry);
    return { entries };
  } catch (error) {
    if (error instanceof Damaged) return { entries, damage: error.what };
    throw error;
  }
}

export function remainsOf(dir: string): Remains {
  const lines = soundLines(dir);
  const files = new Map(markdownIn(dir));
  const blobs = new Map([...files.values()].map((bytes) => [sha256(bytes), bytes]));
  const intact = new Set<string>();
  for (const name of namesIn(recordPath(dir, 'blobs'))) {
    const bytes = ifPossible(() => readPlain(recordPath(dir, 'blobs', name)));
    if (!bytes || sha256(bytes) !== name) continue;
    blobs.set(name, bytes);
    intact.add(name);
  }
  return { ...lines, files, blobs, intact };
}
