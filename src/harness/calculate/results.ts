// What a program returned, and whether it came from the inputs.
import { Refusal } from '../calls/tool.ts';
import type { Traced } from './inputs.ts';
import type { Job, Run } from './sandbox.ts';
import { columnsOf, numberIn, type Row } from './tables.ts';

export interface Result {
  /** The keys that lead to it in the returned value; a number is a place in an array. */
  path: (string | number)[];
  value: number | string | null;
  /** What followed the number in a string such as "37.5%". */
  unit?: string;
  /** What stood before it in one such as "$2040". */
  currency?: string;
}

/** A small change shows most dependence; a large one shows that of a small term beside a great one. */
const FACTORS = [1.37, 613];
const NOTICEABLE = 0.001;

function flatten(value: unknown, path: Result['path']): Result[] {
  if (Array.isArray(value)) return value.flatMap((item, i) => flatten(item, [...path, i + 1]));
  if (value === null || typeof value === 'number') return [{ path, value }];
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, item]) => flatten(item, [...path, key]));
  const [, currency, digits = '', unit] = /^(\p{Sc})?([-+]?[\d,.]*\d)(\D{0,30})$/u.exec(String(value)) ?? [];
  const number = numberIn(digits);
  return [number === undefined ? { path, value: String(value) } : { path, value: number, unit, currency }];
}

export const resultsIn = (json: string): Result[] => flatten(JSON.parse(json), []);

export const labelOf = ({ path }: Result): string =>
  path.map((key) => (typeof key === 'number' ? `#${key}` : key)).join(' / ') || 'result';

export const valuesOf = (inputs: Traced[]): Job['inputs'] =>
  Object.fromEntries(inputs.map(({ name, value }) => [name, value]));

function* otherTables(rows: Row[], program: string): Generator<Row[]> {
  yield [...rows, ...rows];
  const named = (column: string) => Number(program.includes(column));
  for (const column of columnsOf(rows).sort((a, b) => named(b) - named(a))) {
    // Unevenly, or the ratio of two cells would stay as it was.
    yield rows.map(({ [column]: cell, ...others }, i) => {
      if (cell === undefined) return others;
      return { ...others, [column]: typeof cell === 'number' ? (cell + 1) * (1.37 + Math.sqrt(i)) : cell };
    });
  }
}

/** One change at a time: with all changed together, a lookup by year would fail, and prove nothing. */
function* otherInputs(inputs: Traced[], program: string): Generator<Job['inputs']> {
  for (const { name, value } of inputs) {
    const others = Array.isArray(value) ? otherTables(value, program) : FACTORS.map((factor) => (value || 1) * factor);
    for (const other of others) yield { ...valuesOf(inputs), [name]: other };
  }
}

const differs = (a: Result['value'], b: Result['value'] | undefined) =>
  typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) > NOTICEABLE * Math.abs(a);

/** Runs the program on altered inputs. A number that stays the same was put together from constants. */
export async function checkDependence(results: Result[], program: string, inputs: Traced[], run: Run): Promise<void> {
  let unmoved = results.filter(({ value }) => typeof value === 'number');
  for (const altered of otherInputs(inputs, program)) {
    if (unmoved.length === 0) return;
    const answer = await run({ program, inputs: altered });
    if ('json' in answer) {
      const others = new Map(resultsIn(answer.json).map((result) => [labelOf(result), result.value]));
      unmoved = unmoved.filter((result) => !differs(result.value, others.get(labelOf(result))));
    } else if (answer.fault === 'time') {
      throw new Refusal('The program is too slow to be run again on altered inputs, which checks it. Make it simpler.');
    }
  }
  if (unmoved[0]) {
    throw new Refusal(
      `"${labelOf(unmoved[0])}" stays the same when the inputs are altered, so it is not calculated from them. ` +
        'Return only numbers that are worked out from the inputs, using their names.',
    );
  }
}
