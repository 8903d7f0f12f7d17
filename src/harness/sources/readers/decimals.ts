import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';

const NUMBER = /^[-+−]?[$€£¥]?\s?(\d(?:[\d.,\u00a0\u202f ]*\d)?)\s?[%‰$€£]?$/;
const COMMA_DECIMAL = /^(?:\d+|[1-9]\d{0,2}(?:[.\u00a0\u202f ]\d{3})+)(?:,\d+)?$/;
const POINT_DECIMAL = /^(?:\d+|[1-9]\d{0,2}(?:[,\u00a0\u202f ]\d{3})+)(?:\.\d+)?$/;

/** How a spreadsheet saves a number that is too wide for its column. */
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?E[-+]\d\d$/i;

type Mark = 'comma' | 'point' | undefined;

let fullFormat: Intl.NumberFormat | undefined;

function inFull(value: number): string {
  fullFormat ??= new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 17 });
  return fullFormat.format(value);
}

const digitsOf = (cell: string): string => NUMBER.exec(cell)?.[1] ?? '';

/** The decimal mark of a number that can be read in one way only. */
function markOf(cell: string): Mark {
  const digits = digitsOf(cell);
  const isComma = COMMA_DECIMAL.test(digits);
  if (isComma === POINT_DECIMAL.test(digits)) return undefined;
  return isComma ? 'comma' : 'point';
}

/**
 * Rewrites `10,58` and `1.234,5` as `10.58` and `1234.5`. What `1,234` means is told by its column, or else by the
 * table. Where neither tells, it is thousands, unless `isDoubtful`: semicolons separate files with either habit.
 */
export function withDecimalPoints(rows: string[][], { isDoubtful }: { isDoubtful: boolean }): string[][] {
  const columns: Mark[] = [];
  for (const cells of rows) for (const [i, cell] of cells.entries()) columns[i] ??= markOf(cell);
  const table = columns.find(Boolean);
  return rows.map((cells) =>
    cells.map((cell, i) => {
      if (SCIENTIFIC.test(cell)) return inFull(Number(cell.replace(',', '.')));
      const digits = digitsOf(cell);
      const mark = markOf(cell) ?? columns[i] ?? table;
      if (!mark && isDoubtful && /^\d{1,3}[.,]\d{3}$/.test(digits)) {
        throw new InputError(
          tell(
            `In the row "${cells.join(';').slice(0, 80)}", the ${digits.includes(',') ? 'comma' : 'point'} of ${cell} could mark thousands or decimals. Save the table with commas between its columns, a decimal point and no thousands separator.`,
            `在“${cells.join(';').slice(0, 80)}”这一行，${cell} 里的${digits.includes(',') ? '逗号' : '点'}既可能是千位分隔，也可能是小数点。请另存表格：用逗号分列，用点作小数点，不加千位分隔。`,
          ),
        );
      }
      const isRewritten = mark === 'comma' && COMMA_DECIMAL.test(digits);
      return isRewritten ? cell.replace(digits, digits.replace(/[.\s]/g, '').replace(',', '.')) : cell;
    }),
  );
}
