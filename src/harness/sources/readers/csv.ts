import { CsvError, type Options, parse } from 'csv-parse/sync';
import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { LIMITS, timesIn } from '../../limits.ts';
import { checkChars, checkSource } from '../limits.ts';
import { metaFrom } from '../meta.ts';
import { withDecimalPoints } from './decimals.ts';
import { labelledMeta } from './labels.ts';
import { decodeServed, type Reader, type Reading } from './reading.ts';
import { joinRows, labelledRow, plainRow } from './rows.ts';
import { filled, partsOf, SAMPLE_ROWS, tablesIn, usualWidth } from './table-parts.ts';

const SEPARATORS = ['\t', ';', ',', '|', '，'];
/** Around a table that was copied out of a chat or a Markdown page. */
const FENCE = /^```\w*\n|\n```\s*$/g;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, ltrim: true };

function rowsOf(text: string, options: Options): string[][] {
  const rows: string[][] = parse(text, { ...LENIENT, ...options });
  // `="007"` is how an export keeps Excel from dropping zeros.
  return rows.map((cells) => cells.map((cell) => cell.trim().replace(/^="([^"]*)"$/, '$1')));
}

/** The separator that gives the most rows of one width. A comma loses a tie, as it also turns up inside values. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    if (!text.includes(delimiter)) return 0;
    const sample = rowsOf(text, { delimiter, to: SAMPLE_ROWS, skip_records_with_error: true }).filter((cells) =>
      cells.some(Boolean),
    );
    const { rows } = usualWidth(sample.map((cells) => cells.length));
    return rows > 1 || rows === sample.length ? rows : 0;
  });
  const best = Math.max(...scores);
  return (best > 0 && SEPARATORS[scores.indexOf(best)]) || ',';
}

function parsed(text: string): { rows: string[][]; separator: string } {
  // Excel's own way to name the separator.
  const [hint = '', named] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const separator = named ?? separatorOf(text);
  try {
    return { rows: rowsOf(text.slice(hint.length), { delimiter: separator }), separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      tell(
        `Its quotation marks do not pair up (${error.message}). Save it again from a spreadsheet.`,
        `它的引号不成对（${error.message}）。请用电子表格软件重新保存。`,
      ),
    );
  }
}

function tableOf(rows: string[][], separator: string): Reading {
  const { above, header, body } = partsOf(rows);
  const notes = above.map((cells) =>
    filled(cells)
      .reduce((line, cell) => line + (separator === ',' && !/[:：]/.test(line) ? ', ' : ' ') + cell)
      .replace(/^#+ */, ''),
  );
  const values = withDecimalPoints(body, { isDoubtful: separator === ';' });
  const table = [header.length > 0 ? plainRow(header) : '', joinRows(values, (cells) => labelledRow(header, cells))];
  const isTitled = filled(above[0] ?? []).length === 1 && !/[:：]/.test(notes[0] ?? '');
  const stated = above.flatMap((cells, i) =>
    cells.filter((cell) => /：./.test(cell)).length > 1 ? filled(cells) : notes[i],
  );
  return {
    text: [...notes, filled(table).join('\n')].join('\n\n'),
    meta: metaFrom(labelledMeta(stated.join('\n')), { title: isTitled ? notes[0] : undefined }),
  };
}

/** Each table as one line a row, each value beside the name of its column. */
export function readCsv(csv: string): Reading {
  checkSource(timesIn(csv, '\n'), LIMITS.tableRows, tell('rows', '行'));
  for (const mark of SEPARATORS) checkSource(timesIn(csv, mark), LIMITS.tableCells, tell('cells', '个单元格'));
  const { rows, separator } = parsed(csv.replace(FENCE, ''));
  let chars = 0;
  const tables = tablesIn(rows).map((cells) => {
    const table = tableOf(cells, separator);
    chars += table.text.length;
    checkChars(chars);
    return table;
  });
  return { text: tables.map(({ text }) => text).join('\n\n'), meta: tables[0]?.meta ?? {} };
}

export const read: Reader['read'] = async (bytes, context) => readCsv(await decodeServed(bytes, context));
