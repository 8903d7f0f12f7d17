// Between the form and the first call: what was read, and what earlier pieces have to say to this one.
import { InputError } from '../../harness/errors.ts';
import { type Past, pastFor, reuseSources } from '../../harness/memory/past.ts';
import { t } from '../messages/index.ts';
import { type Imported, importedRows, importedTitle } from '../run/imported.ts';
import type { App } from '../shell/app.ts';
import { available, bind } from '../shell/keys.ts';
import { bold, dim, type Line, line, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import { boardFor } from './open-run.ts';

function pastRows({ pieces, sources }: Past, width: number): Line[] {
  const section = (title: Line, entries: { text: string; date?: string; notes?: string[] }[]) =>
    entries.length > 0 && [
      ...wrap(title, width),
      ...entries.flatMap(({ text, date, notes = [] }) =>
        wrap(line(text, date && dim(`  ${date}`), ...notes.map((note) => dim(`\n${note}`))), width, dim('· ')),
      ),
    ];
  const offered = sources.map(({ title, ...rest }) => ({ ...rest, text: title }));
  return stacked(section(warn(t.newPiece.similar), pieces), section(bold(t.newPiece.heldUp), offered));
}

export async function beforeStart(app: App, made: Imported & { dir: string }): Promise<void> {
  const past = await pastFor(made.dir);
  const start = () => app.load(() => boardFor(app, made.dir));
  const startWithSources = async () => {
    const ids = past.sources.map(({ id }) => id);
    const { ok, message } = await reuseSources(made.dir, ids);
    if (!ok) throw new InputError(message);
    await start();
  };
  const imported = made.read.length + made.skipped.length > 0;
  if (!imported && past.pieces.length + past.sources.length === 0) return start();
  const answers = available(
    bind('enter', t.keys.start, start),
    past.sources.length > 0 && bind('a', t.newPiece.startWithSources, startWithSources),
  );
  const content = (width: number) => stacked(pastRows(past, width), importedRows(made, width));
  app.open(dialog(app, { title: imported ? importedTitle(made) : t.newPiece.beforeStart, content, answers }));
}
