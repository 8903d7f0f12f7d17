// What was staged for the demo. The board always shows it, and a key shows the whole where it had to be cut.
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { type Binding, bind, QUIET } from '../shell/keys.ts';
import type { Size } from '../shell/layer.ts';
import { accent, clip, dim, type Line, line, warn, widthOf } from '../text/line.ts';
import { wrap } from '../text/wrap.ts';
import { dialog } from '../widgets/dialog.ts';

export function noticeRows(notice: string | undefined, { width, height }: Size): Line[] {
  const rows = notice ? wrap(dim(notice.trim()), width - 1, warn(' ! ')) : [];
  const room = Math.max(1, Math.floor((height - 1) / 5));
  if (rows.length <= room) return rows;
  const more = line('  ', accent('!'), ' ', t.common.staged);
  const last = line(rows[room - 1], dim('…'));
  return [...rows.slice(0, room - 1), line(clip(last, width - 1 - widthOf(more)), more)];
}

export function noticeKey(app: App, notice: string): Binding {
  const content = (width: number) => wrap(notice.trim(), width);
  return bind(
    '!',
    t.common.staged,
    () => app.open(dialog(app, { title: t.common.staged, content, answers: [] })),
    QUIET,
  );
}
