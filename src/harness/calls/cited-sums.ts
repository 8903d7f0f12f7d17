// The results of the calculations that a call's inputs cite, so that it can print them without a turn spent on reading.
import { PROGRAM_HEADING } from '../calculate/record.ts';
import type { Run } from '../run/run.ts';
import { passageAt } from '../sources/passages.ts';
import type { Passage } from '../sources/types.ts';
import type { Input } from './inputs.ts';

/** The program is left out: its constants are not figures to cite. */
export const citedSums = (run: Run, inputs: readonly Input[]): Passage[] =>
  [...run.sources().values()]
    .filter(({ origin, key }) => origin === 'calculation' && inputs.some(({ text }) => text.includes(`@${key}`)))
    .map((source) => passageAt(source, { from: 0, to: source.text.indexOf(PROGRAM_HEADING) }));
