import type { Skipped } from '../../harness/sources/types.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { bind } from '../shell/keys.ts';
import { dim, good, type Line, line, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';

export interface Imported {
  read: { key: string; name: string }[];
  skipped: Skipped[];
}

export const importedTitle = ({ read, skipped }: Imported): string => t.sources.imported(read.length, skipped.length);

/** What was read, and first what was not and why. */
export const importedRows = ({ read, skipped }: Imported, width: number): Line[] =>
  stacked(
    skipped.flatMap(({ name, reason }) => wrap(line(name, '\n', dim(reason)), width, warn('✗ '))),
    read.flatMap(({ key, name }) => wrap(line(name, '  ', dim(`@${key}`)), width, good('✓ '))),
  );

export function showImported(app: App, imported: Imported): void {
  const some = imported.read.length + imported.skipped.length > 0;
  const content = (width: number) => (some ? importedRows(imported, width) : wrap(t.sources.nothingNew, width));
  app.open(dialog(app, { title: importedTitle(imported), content, answers: [bind('enter', t.keys.ok, () => {})] }));
}
