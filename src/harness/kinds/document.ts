import * as z from 'zod';
import type { Run } from '../run/run.ts';
import { runSensors } from '../sensors/run.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { defineKind } from './kind.ts';
import { describeFinding } from './sensed.ts';

export const proseSchema = z
  .string()
  .refine((text) => parseManuscript(text).length > 0, 'it is empty; write the whole text');

/** A working document may name what it has not read, and quote any language. It only must not be written in another. */
export function languageProblems(text: string, run: Run): string[] {
  const input = { manuscript: parseManuscript(text), lang: run.lang, author: 'model', sources: run.sources() } as const;
  const foreign = runSensors(input, ['language']).filter(({ subject }) => subject === 'language');
  const size = foreign.reduce((sum, { from, to }) => sum + to - from, 0);
  return size > text.length / 2 ? foreign.slice(0, 1).map(describeFinding) : [];
}

export const document = defineKind({
  form: 'markdown',
  schema: proseSchema,
  review: (text, { run }) => ({ problems: languageProblems(text, run) }),
  finish: (parts, { run, step, path }) => [
    run.written({ path, kind: 'document', step: step.id }, `${parts.map(({ value }) => value.trim()).join('\n\n')}\n`),
  ],
});
