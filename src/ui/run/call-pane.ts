import type { CallView, StreamEntry } from '../../harness/run/view/types.ts';
import { t } from '../messages/index.ts';
import type { Block, Rect } from '../shell/layer.ts';
import { inside, pane } from '../shell/pane.ts';
import { count, duration, range } from '../text/format.ts';
import { accent, dim, type Line, line, warn } from '../text/line.ts';
import type { Scroll } from '../widgets/scroll.ts';
import { statusMark } from './marks.ts';
import type { Session } from './session.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

export const callTitle = ({ role, label }: CallView): string => (label ? `${role} · ${label}` : role);

function doing(entry: StreamEntry | undefined, startedAt: number, now: number): Line {
  const spinner = accent(`${SPINNER[Math.floor(now / 250) % SPINNER.length]} `);
  const clock = dim(` ${duration(now - (entry?.at ?? startedAt))}`);
  if (entry?.type === 'wait' && entry.until > now) return warn(`◔ ${t.run.retryIn(duration(entry.until - now))}`);
  if (entry?.type === 'prose') return line(spinner, t.run.writing);
  if (entry?.type === 'thinking') return line(spinner, t.run.thinking, clock);
  return line(spinner, entry?.type === 'tool' ? (t.tools[entry.name] ?? entry.name) : t.run.asking, clock);
}

/** What the call is doing, and for a chapter in the writing, its length against its budget. */
export function callNote(session: Session, id: string): Line {
  const call = session.view.calls.find((candidate) => candidate.id === id);
  if (!call) return [];
  if (call.status !== 'running') return statusMark(call.status, duration((call.endedAt ?? 0) - call.startedAt));
  if (session.halt) return statusMark('paused', t.status.paused);
  const stream = session.stream(id);
  const { min, max } = session.view.chapters.find((chapter) => chapter.id === call.chapter) ?? {};
  if (min && max && stream.activity?.type === 'prose') return line(`${count(stream.length)} / ${range({ min, max })}`);
  return doing(stream.activity, call.startedAt, Date.now());
}

export function callPane(session: Session, call: CallView, rect: Rect, scroll: Scroll, focused: boolean): Block {
  const { width, height } = inside(rect);
  const stream = session.stream(call.id);
  if (call.status !== 'running') stream.catchUp();
  const shown = scroll.show(stream.layOut(width), height, width);
  return pane(rect, { title: callTitle(call), note: callNote(session, call.id), focused, ...shown });
}
