import type { LogLine } from '../../harness/run/view/types.ts';
import { faultIn } from '../../harness/sensors/advice.ts';
import { timeOfDay } from '../text/format.ts';
import { bad, dim, type Line, line, warn } from '../text/line.ts';
import { type Content, wrap } from '../text/wrap.ts';

function entryRows({ at, level, text: said }: LogLine, width: number): Line[] {
  const text = faultIn(said);
  const body = level === 'info' ? text : level === 'warn' ? warn(`! ${text}`) : bad(`✗ ${text}`);
  return wrap(body, width, line(dim(timeOfDay(at)), ' '));
}

/** The newest entries, one row each. */
export const logTail = (log: LogLine[], height: number): Line[] =>
  log
    .slice(-height)
    .map(
      (entry) => entryRows({ ...entry, text: faultIn(entry.text).slice(0, 300).replace(/\s+/g, ' ') }, 999)[0] ?? [],
    );

/** The whole log, which only ever grows. */
export function logContent(log: () => LogLine[]): Content {
  let laid = { width: 0, entries: 0, rows: [] as Line[] };
  return (width) => {
    if (laid.width !== width) laid = { width, entries: 0, rows: [] };
    for (const entry of log().slice(laid.entries)) laid.rows.push(...entryRows(entry, width));
    laid.entries = log().length;
    return laid.rows;
  };
}
