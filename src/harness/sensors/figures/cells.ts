import { cachedByText } from '../../text/memo.ts';
import { figuresIn } from '../../text/numerals/figures.ts';
import { spansIn } from '../../text/spans.ts';
import { wordsOf } from './context.ts';
import { type Held, heldIn } from './holdings.ts';
import type { Cell } from './tables.ts';
import { yearsAmong } from './years.ts';

/** A row is named by its cells that hold words rather than values. */
const labelOf = (text: string, { row }: Cell): string =>
  text
    .slice(row.from, Math.min(row.to, row.from + 400))
    .split(/[|\t]/)
    .map((cell) => cell.replace(/^.*: /, '').trim())
    .filter((cell) => /^\p{L}/u.test(cell))
    .join(' ');

type Names = Map<string, { name: string; words: Set<string> }[]>;

/** The names of each table's rows and of its columns, filed under their last word. */
const namesIn = cachedByText((text) => {
  const tables = new Map<string, { rows: Names; columns: Names; seen: Set<string> }>();
  let lastRow: Cell['row'] | undefined;
  for (const { cell } of heldIn(text)) {
    if (!cell) continue;
    const table = tables.get(cell.heading) ?? { rows: new Map(), columns: new Map(), seen: new Set() };
    tables.set(cell.heading, table);
    const file = (names: Names, name: string) => {
      if (table.seen.has(name)) return;
      table.seen.add(name);
      const words = wordsOf(name);
      const last = [...words].at(-1);
      const filed = names.get(last ?? '') ?? [];
      // "Top 5%" is not named by "top" alone.
      if (last && filed.length < 50 && !/\d/.test(name)) names.set(last, [...filed, { name: name.trim(), words }]);
    };
    file(table.columns, cell.column);
    if (cell.row !== lastRow) file(table.rows, labelOf(text, cell));
    lastRow = cell.row;
  }
  return tables;
});

/** The row or column of a cell's table that `naming` names, when the sentence's `words` do not name the cell's own. */
export function otherLineNamed(
  text: string,
  cell: Cell,
  words: ReadonlySet<string>,
  naming: ReadonlySet<string>,
): { own: string; named: string } | undefined {
  const table = namesIn(text).get(cell.heading);
  for (const [names, own] of [
    [table?.rows, labelOf(text, cell)],
    [table?.columns, cell.column.trim()],
  ] as const) {
    const ownWords = wordsOf(own);
    const named = [...naming]
      .flatMap((word) => names?.get(word) ?? [])
      .find(
        (other) =>
          [...other.words].every((word) => words.has(word)) && [...other.words].some((word) => !ownWords.has(word)),
      );
    const isOwnNamed = [...ownWords].some((word) => words.has(word) && !named?.words.has(word));
    if (named && ownWords.size > 0 && !isOwnNamed && ![...ownWords].every((word) => words.has(word)))
      return { own, named: named.name };
  }
  return undefined;
}

/** The years of a cell: in its column's heading, else in its row, else above the table. */
export function yearsOfCell(text: string, held: Held, { column, row, heading }: Cell): number[] {
  const inRow = spansIn(heldIn(text), { from: row.from, to: Math.min(row.to, row.from + 400) }).filter(
    (other) => other !== held,
  );
  const inColumn = /\d{4}/.test(column) ? yearsAmong(figuresIn(column)) : [];
  if (inColumn.length > 0) return inColumn;
  return yearsAmong(inRow).length > 0 ? yearsAmong(inRow) : yearsAmong(figuresIn(heading));
}
