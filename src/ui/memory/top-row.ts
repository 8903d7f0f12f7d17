import type { Block } from '../shell/layer.ts';
import { dim, heading, line, spread } from '../text/line.ts';

export const topRow = (title: string, note: string, width: number): Block => ({
  x: 0,
  y: 0,
  rows: [spread(line(' ', heading(title)), dim(`${note} `), width)],
});
