import { accent, clip, joined, type Line, line, widthOf } from '../text/line.ts';
import { type Binding, keyLabel } from './keys.ts';

const GAP = '  ';

const hint = ({ keys, shown, label }: Binding): Line => line(accent(shown ?? keyLabel(keys[0] ?? '')), ' ', label);

function flow(hints: Line[], width: number): Line[][] {
  const rows: Line[][] = [];
  for (const next of hints) {
    const last = rows.at(-1);
    if (last && widthOf(joined([...last, next], GAP)) < width) last.push(next);
    else rows.push([next]);
  }
  return rows;
}

/** At most two rows of hints. Those that do not fit give way to the last two: the way back, and the list of all. */
export function footer(bindings: Binding[], width: number): Line[] {
  const hints = bindings.filter((binding) => !binding.quiet).map(hint);
  while (flow(hints, width).length > 2) hints.splice(-3, 1);
  const rows = flow(hints, width);
  const [first = [], second] = rows;
  // A hint alone on the second row looks lost, so the way back goes with it.
  if (second?.length === 1 && first.length > 2) second.unshift(...first.splice(-1));
  return rows.map((row) => clip(line(' ', joined(row, GAP)), width));
}
