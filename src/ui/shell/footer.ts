import { accent, clip, joined, type Line, line } from '../text/line.ts';
import { flow, inRows } from '../text/wrap.ts';
import { type Binding, keyLabel } from './keys.ts';

const GAP = '  ';

const hint = ({ keys, shown, label }: Binding): Line => line(accent(shown ?? keyLabel(keys[0] ?? '')), ' ', label);

/** The same hints, for the foot of a dialog. */
export const hintRows = (bindings: Binding[], width: number): Line[] => flow(bindings.map(hint), GAP, width);

/** At most two rows of hints. Those that do not fit give way to the last two: the way back, and the list of all. */
export function footer(bindings: Binding[], width: number): Line[] {
  const hints = bindings.filter((binding) => !binding.quiet).map(hint);
  while (inRows(hints, GAP, width - 1).length > 2) hints.splice(-3, 1);
  const rows = inRows(hints, GAP, width - 1);
  const [first = [], second] = rows;
  // A hint alone on the second row looks lost, so the way back goes with it.
  if (second?.length === 1 && first.length > 2) second.unshift(...first.splice(-1));
  return rows.map((row) => clip(line(' ', joined(row, GAP)), width));
}
