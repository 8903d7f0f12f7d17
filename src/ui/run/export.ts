import { openInBrowser } from '../../harness/desktop/browser.ts';
import { InputError } from '../../harness/errors.ts';
import { EXPORT_FORMATS, type ExportFormat, FORMATS, isPreview } from '../../harness/publish/formats.ts';
import { language, t } from '../messages/index.ts';
import { available, bind } from '../shell/keys.ts';
import { bold, warn } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';
import { menu } from '../widgets/menu.ts';
import type { Session } from './session.ts';

async function exportAs(session: Session, format: ExportFormat): Promise<void> {
  const { app, view, follower } = session;
  const { path, taken, open } = await app.patiently(async () => {
    const piece = follower.piece();
    if (!piece) throw new InputError(t.run.noDraft);
    const { exportPiece } = await import('../../harness/publish/export.ts');
    return { ...(await exportPiece(piece, format, { dir: follower.outFolder })), open: piece.open.length };
  });
  const show = async () => {
    if (!(await openInBrowser(path))) app.say(t.export.noBrowser, 'warn');
  };
  const content = (width: number) =>
    stacked(
      wrap(bold(path), width),
      taken && wrap(t.export.taken, width),
      open > 0 && wrap(warn(t.export.stillOpen(open)), width),
      isPreview(format) && wrap(t.export.preview, width),
      view.demo && wrap(t.export.demo, width),
    );
  app.open(dialog(app, { title: t.export.done, content, answers: available(bind('o', t.keys.open, show)) }));
  if (isPreview(format)) await show();
}

export function openExport(session: Session): void {
  const entries = EXPORT_FORMATS.map((format) => {
    const [label, note] = FORMATS[format][language];
    return { label, note, run: () => exportAs(session, format) };
  });
  session.app.open(menu(session.app, { title: t.export.title, entries }));
}
