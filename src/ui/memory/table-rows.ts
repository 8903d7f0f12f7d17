import type { Table } from '../../harness/stats/tables.ts';
import { dim, type Line, line, widthOf } from '../text/line.ts';
import { table } from '../text/table.ts';
import { stacked, wrap } from '../text/wrap.ts';

const FIGURE = /^(?:\$?[\d,.:]+[%+]?|-)$/;

/** A column of figures lines up on the right, padded with spaces that wrapping keeps. */
export function tableRows({ head, rows, note }: Table, width: number): Line[] {
  const widths = head.map((name, x) => {
    const cells = rows.map((row) => row[x] ?? '');
    return cells.every((cell) => FIGURE.test(cell))
      ? Math.max(widthOf(line(name)), ...cells.map(({ length }) => length))
      : 0;
  });
  const cells = [
    head.map((name) => line(name)),
    ...rows.map((row) => row.map((cell, x) => line(cell.padStart(widths[x] ?? 0, '\u00a0')))),
  ];
  return stacked(rows.length > 0 && table(cells, width), wrap(dim(note), width));
}
