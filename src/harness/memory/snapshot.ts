// The copy of the memory that a run keeps: one text, with a `##` heading for each file.
import { type Entry, entriesIn, linesOf } from './entries.ts';
import { ALL_FILES } from './files.ts';

const FILE_HEADING = new RegExp(`^## (${ALL_FILES.join('|')})$`, 'm');

/** By file, each entry under the writer's own heading where it has one. */
export function underHeadings(entries: readonly Entry[], write: (entry: Entry) => string): string {
  const lines = ALL_FILES.flatMap((file) => {
    const own = entries.filter((entry) => entry.file === file);
    const body = own.flatMap((entry, i) =>
      entry.section === own[i - 1]?.section ? [write(entry)] : [`### ${entry.section ?? ''}`.trim(), write(entry)],
    );
    return own.length ? ['', `## ${file}`, ...body] : [];
  });
  return lines.slice(1).join('\n');
}

export const snapshotOf = (entries: readonly Entry[]): string =>
  underHeadings(entries, (entry) => linesOf({ ...entry, lead: '- ' }).join('\n'));

let last: { memory: string; entries: Entry[] } | undefined;

/** Every call of a run asks for the same text, so the last answer is kept. */
export function entriesOfSnapshot(memory: string): Entry[] {
  if (last?.memory !== memory) {
    const parts = memory.split(FILE_HEADING);
    const entries = parts.flatMap((name, i) => {
      const file = i % 2 === 1 ? ALL_FILES.find((known) => known === name) : undefined;
      return file ? entriesIn(file, parts[i + 1] ?? '') : [];
    });
    last = { memory, entries };
  }
  return last.entries;
}
