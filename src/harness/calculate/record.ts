// A calculation as a source: its results, where each input came from, and the program.

import { passageAt } from '../sources/passages.ts';
import type { Passage, Source, SourceDocument } from '../sources/types.ts';
import { oneLine } from '../text/say.ts';
import type { Traced } from './inputs.ts';
import { labelOf, type Result } from './results.ts';

const INPUTS_HEADING = '## Inputs';
export const PROGRAM_HEADING = '\n\n## Program\n\n';

/** Whether an offset into a source lies among a calculation's results. */
export const isResultAt = ({ origin, text }: SourceDocument, offset: number): boolean =>
  origin === 'calculation' && offset < text.indexOf(`\n${INPUTS_HEADING}\n`);

/** Twelve digits drop floating-point noise, and no figure is written with an exponent. */
const digitsOf = (value: number) =>
  value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: Number.isInteger(value) ? 21 : 12 });

function resultLine(result: Result, usualUnit: string): string {
  if (typeof result.value !== 'number') return oneLine(`- ${labelOf(result)}: ${result.value}`);
  const unit = result.unit?.trim() || (result.currency ? '' : usualUnit);
  return oneLine(
    `- ${labelOf(result)}: ${result.currency ?? ''}${digitsOf(result.value)}${/^[a-z]/i.test(unit) ? ' ' : ''}${unit}`,
  );
}

function inputLine({ name, source, value, passage }: Traced): string {
  const from = `@${source.key}, ${passage.place}`;
  if (Array.isArray(value)) return `- ${name}: the table at ${from}, headed ${passage.text.split('\n', 1)[0]}`;
  return `- ${name} = ${digitsOf(value)}, from ${from}: ${oneLine(passage.text)}`;
}

interface Calculation {
  purpose: string;
  unit: string;
  program: string;
  inputs: Traced[];
  results: Result[];
}

export function recordOf({ purpose, unit, program, inputs, results }: Calculation): SourceDocument {
  const title = oneLine(purpose);
  const findings = [
    `Calculated: ${title}\n${results.map((result) => resultLine(result, unit)).join('\n')}`,
    INPUTS_HEADING,
    inputs.map(inputLine).join('\n'),
  ];
  const listing = program.trim().replace(/\r\n?/g, '\n').replace(/^/gm, '    ');
  return {
    name: title,
    origin: 'calculation',
    meta: { title },
    text: `${findings.join('\n\n')}${PROGRAM_HEADING}${listing}\n`,
  };
}

/** The program is left out: its constants are not figures to cite. */
export const citablePart = (source: Source): Passage =>
  passageAt(source, { from: 0, to: source.text.indexOf(PROGRAM_HEADING) });
