import { passageAround } from '../../sources/passages.ts';
import type { Source } from '../../sources/types.ts';
import type { Figure } from '../../text/numerals/figures.ts';
import { oneLine, sayIn } from '../../text/say.ts';
import type { Lang } from '../../text/types.ts';
import { advised } from '../advice.ts';
import { keySubject, listKeys } from '../finding.ts';
import type { CitedPassage, SensorInput } from '../types.ts';
import type { Held } from './holdings.ts';
import type { Statement } from './statements.ts';

export interface Sighting {
  source: Source;
  held: Held;
}

export const named = (sources: readonly Source[]): string =>
  listKeys(sources.slice(0, 4).map(({ key }) => key)) + (sources.length > 4 ? ', …' : '');

export const quoted = ({ text }: Figure): string => `“${oneLine(text)}”`;

export const passageOf = ({ source, held }: Sighting): CitedPassage => ({
  ...passageAround(source, held, 0),
  figure: { from: held.from, to: held.to },
});

/** What is at fault, wherever it stands: the figure's value and the keys cited for it. */
export const subjectOf = ({ scope, keys }: Statement, { id }: Figure): string =>
  scope === 'sentence' ? `${id} ${keySubject(keys)}` : id;

const digits = (value: number): string =>
  value < 1000 ? `${Number(value.toPrecision(4))}` : `${Math.round(value)}`.replace(/\B(?=(?:\d{3})+$)/g, ',');

/** The value that was looked for, where its spelling does not show it: 三成 is 30%. */
export function sought(figure: Figure, lang: Lang): string {
  const [reading] = figure.readings;
  if (reading.type === 'date' || reading.measure === 'ordinal') return quoted(figure);
  const say = sayIn(lang);

  const sign = { number: '', share: '%', points: say(' points', '个百分点'), multiple: '×' }[reading.measure];
  const value =
    reading.hedge || reading.vague ? `${digits(reading.low)}–${digits(reading.high)}` : digits(reading.value);
  const isPlain = !reading.hedge && figure.text.replaceAll(',', '').includes(`${Math.abs(reading.value)}`);
  if (isPlain) return quoted(figure);
  return quoted(figure) + say(` (${value}${sign})`, `（${value}${sign}）`);
}

/** What is wrong with a figure that no source holds, the `remedy` that is nearest, and the other honest ways past. */
export function withWaysPast(input: SensorInput, fault: string, remedy: string): string {
  const say = sayIn(input.lang);
  const forRole = say(
    'work it out with `calculate` and cite the result, or mark it: [unverified], […]{.supposed} for a hypothetical, […]{.common} for common knowledge.',
    '用 `calculate` 算出并引用结果，或加标记：[待核实]，假设用 […]{.supposed}，常识用 […]{.common}。',
  );
  // In a run the writer can waive a finding. In a file of their own, a mark is the only way to keep the figure.
  const marks = input.publishing
    ? ''
    : say(
        ' Write a hypothetical as […]{.supposed}, and common knowledge as […]{.common}.',
        '假设可写成 […]{.supposed}，常识可写成 […]{.common}。',
      );
  return advised(input, fault, remedy + forRole, remedy + say('or cut it.', '或删去。') + marks);
}
