// The results of the calculations that a call's inputs cite, so that it can print them without a turn spent on reading.
import { citablePart } from '../calculate/record.ts';
import type { Run } from '../run/run.ts';
import type { Passage } from '../sources/types.ts';
import type { Input } from './inputs.ts';

export const citedSums = (run: Run, inputs: readonly Input[]): Passage[] =>
  [...run.sources().values()]
    .filter(({ origin, key }) => origin === 'calculation' && inputs.some(({ text }) => text.includes(`@${key}`)))
    .map(citablePart);
