// Every state has its own glyph, so that none rests on colour.
import type { RunStatus } from '../../harness/run/view/types.ts';
import { type Line, type Style, styled } from '../text/line.ts';

type Status = RunStatus | 'pending';

const MARKS: Record<Status, [glyph: string, Style]> = {
  pending: ['○', 'dim'],
  ready: ['○', 'dim'],
  running: ['●', 'accent'],
  waiting: ['◆', 'warn'],
  paused: ['■', 'warn'],
  done: ['✓', 'good'],
  failed: ['✗', 'bad'],
  abandoned: ['—', 'dim'],
};

export function statusMark(status: Status, text = ''): Line {
  const [glyph, style] = MARKS[status];
  return styled(style, `${glyph} ${text}`);
}
