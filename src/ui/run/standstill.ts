// What the board says when no call is running: why not, and the way on.
import { t } from '../messages/index.ts';
import { accent, bold, dim, type Line, line } from '../text/line.ts';
import { stacked, wrap } from '../text/wrap.ts';
import { statusMark } from './marks.ts';
import { stepTitle } from './pipeline.ts';
import type { Session } from './session.ts';

export function standstill(
  { view, fault, halt, running, working, offRecording, canSkip }: Session,
  width: number,
): Line[] | undefined {
  const say = (mark: Line, ...paragraphs: (string | Line | null | false)[]) =>
    stacked(wrap(mark, width), ...paragraphs.map((text) => (text ? wrap(text, width) : false)));
  const { gate, status, output } = view;
  const published = output && line(dim(`${t.run.publishedAt}\n`), bold(output));
  if (fault) return say(statusMark('failed', t.status.failed), fault, accent(t.wayOn.fault));
  if (status === 'abandoned') return say(statusMark(status, t.status[status]), t.run.abandoned);
  if (status === 'done') {
    return say(statusMark(status, t.status[status]), view.demo ? t.run.demoDone : published, accent(t.run.doneWayOn));
  }
  if (offRecording) return say(statusMark('paused', t.status.paused), t.run.leftRecording, accent(t.run.replayWayOn));
  if (halt) {
    const state = halt.cause === 'fault' ? 'failed' : 'paused';
    return say(
      statusMark(state, t.status[state]),
      halt.cause === 'writer' ? working && t.run.lastReply : halt.message,
      accent(t.wayOn[halt.cause]),
      canSkip && accent(t.run.skipWayOn),
    );
  }
  if (running.length > 0) return undefined;
  if (gate)
    return say(
      statusMark('waiting', t.run.waitingAt(stepTitle(view, gate.step))),
      accent(t.run.decideWayOn),
      published,
    );
  return view.calls.length === 0 ? say(statusMark('running', t.run.starting)) : undefined;
}
