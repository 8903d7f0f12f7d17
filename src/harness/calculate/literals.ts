// A calculation becomes a source, so a number that a model types anywhere in it would become citable.
import { Refusal } from '../calls/tool.ts';
import { figuresIn } from '../text/numerals/figures.ts';
import { CONSTANTS, isCalendarSpan, isConstant, isPowerOfTen, misusedConstant, NUMERAL } from './constants.ts';
import type { Traced } from './inputs.ts';

const STRING = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;

const isInput = (value: number, inputs: Traced[]) =>
  inputs.some((input) => typeof input.value === 'number' && Math.abs(input.value) === Math.abs(value));

const isStatedYear = (value: number, inputs: Traced[]) =>
  /^(1[5-9]|2[01])\d\d$/.test(String(value)) && inputs.some(({ source }) => source.text.includes(String(value)));

/** A heading or cell such as "PM2.5" or "2019-03": the source's own words, and no bare number. */
export const isSourceLabel = (text: string, inputs: Traced[]): boolean =>
  /[^\d\s.,%+−-]|\d-\d/.test(text) && inputs.some(({ passage }) => passage.text.includes(text));

function refuse(number: string, where: string): never {
  throw new Refusal(
    `${number}, in ${where}, is traced to no source. Declare it in inputs with the source that states it, or work it ` +
      `out from inputs. Besides its inputs, a program may hold only ${CONSTANTS}.`,
  );
}

/** For words: the purpose, a unit, a label, a comment. */
export function checkWords(words: string, where: string, inputs: Traced[]): void {
  if (isSourceLabel(words, inputs)) return;
  for (const { text, readings, weight } of figuresIn(words)) {
    const isTraced = readings.some((reading) =>
      reading.type === 'date'
        ? isStatedYear(reading.year ?? 0, inputs)
        : isInput(reading.value, inputs) ||
          (reading.measure === 'number' &&
            (isPowerOfTen(reading.value) ||
              isCalendarSpan(reading.value, text) ||
              (text.includes(String(reading.value)) && isStatedYear(reading.value, inputs)))),
    );
    if (!isTraced && weight !== 'light' && !isSourceLabel(text, inputs)) refuse(text, where);
  }
}

export function checkNumerals(code: string, where: string, inputs: Traced[]): void {
  for (const [numeral] of code.normalize('NFKC').matchAll(NUMERAL)) {
    const value = Number(numeral.replaceAll('_', ''));
    if (!isConstant(value) && !isInput(value, inputs) && !isStatedYear(value, inputs)) refuse(numeral, where);
  }
}

export function checkProgram(program: string, purpose: string, inputs: Traced[]): void {
  const code = program.replace(STRING, (quoted, _quote, text) => (isSourceLabel(text, inputs) ? '""' : quoted));
  // A column such as `row.pm25` is the table's own word too.
  const bare = code.replace(/(?<=\.)\p{L}[\p{L}\p{N}_]*/gu, (name) => (isSourceLabel(name, inputs) ? '' : name));
  checkNumerals(bare, 'the program', inputs);
  for (const [words] of [...code.matchAll(STRING), ...code.matchAll(COMMENT)]) checkWords(words, 'the program', inputs);
  const isLabel = (text: string) => /\p{L}/u.test(text) && !text.includes('${');
  const names = new Set(inputs.map(({ name }) => name));
  const arithmetic = bare
    .replace(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu, (word) => (names.has(word) ? 'input' : word))
    .replace(STRING, (quoted, _quote, text) => (isLabel(text) ? '""' : quoted))
    .replace(COMMENT, ' ');
  const misused = misusedConstant(arithmetic, `${purpose}\n${program}`, inputs);
  if (misused) refuse(misused, 'the program');
}
