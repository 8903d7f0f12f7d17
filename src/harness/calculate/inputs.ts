// Every input is found in its source by code before a program sees it.

import * as z from 'zod';
import { Refusal, type ToolContext } from '../calls/tool.ts';
import { holdsValue } from '../sensors/figures/support.ts';
import { passageAt, sentenceSpans } from '../sources/passages.ts';
import { ME, type Passage, type Source } from '../sources/types.ts';
import { oneLine, snippet } from '../text/say.ts';
import { PROGRAM_HEADING } from './record.ts';
import { columnsOf, type Row, rowsIn, tablesIn } from './tables.ts';

const MAX_TABLE_CHARS = 2_000_000;

export const inputSchema = z.object({
  name: z.string().max(60).describe("The variable's name in the program"),
  source: z.string().describe('"@key"'),
  value: z.number().optional().describe('A figure in a passage that you were shown: 1.2 million is 1200000, 30% is 30'),
  near: z
    .string()
    .optional()
    .describe(
      'With value: a few words copied from its sentence or row, such as its year, to tell it from the same number elsewhere',
    ),
  table: z
    .string()
    .optional()
    .describe('Instead of value: a word in a table of the source. Gives an array of rows, keyed by column heading'),
});
type Input = z.infer<typeof inputSchema>;

export interface Traced {
  name: string;
  source: Source;
  value: number | Row[];
  /** The sentence that holds the figure, or the whole table. */
  passage: Passage;
}

/** A long source holds every number somewhere, so only what the call has seen counts. It always sees the brief. */
function seenOf(source: Source, context: ToolContext): Passage[] {
  const end = source.origin === 'calculation' ? source.text.indexOf(PROGRAM_HEADING) : source.text.length;
  const spans = source.key === ME ? [{ from: 0, to: end }] : context.shown().filter(({ key }) => key === source.key);
  return spans
    .flatMap(({ from, to }) => sentenceSpans(source.text, { from, to: Math.min(to, end) }))
    .map((span) => passageAt(source, span));
}

/** The record says where an input came from, so of several sentences that hold it the role must point to one. */
function pointedAt(holding: Passage[], { name, near = '' }: Input): Passage | undefined {
  const distinct = [...new Map(holding.map((passage) => [passage.text, passage])).values()];
  if (distinct.length < 2) return distinct[0];
  const words = oneLine(near).toLowerCase();
  const [meant, ...others] = distinct.filter(({ text }) => oneLine(text).toLowerCase().includes(words));
  // Passages shown twice may cut one sentence differently.
  if (meant && others.every(({ from, to }) => from < meant.to && meant.from < to)) return meant;
  const listed = distinct.slice(0, 6).map(({ text }) => `- ${snippet(text, 200)}`);
  throw new Refusal(
    `The value of ${name} stands in ${distinct.length} places. In \`near\`, copy a few words from the one that you mean:\n${listed.join('\n')}`,
  );
}

function traceFigure(input: Input, value: number, source: Source, context: ToolContext): Traced {
  const { name } = input;
  const holding = seenOf(source, context).filter(({ text }) => holdsValue(text, value));
  const passage = source.origin === 'calculation' ? holding[0] : pointedAt(holding, input);
  if (passage) return { name, source, value, passage };
  throw new Refusal(
    `The input ${name} = ${value} is in no passage of @${source.key} that you have been shown. Find it with ` +
      "search_sources and give the source's own figure, unrounded. If no source has it, it cannot be an input: " +
      'record a gap.',
  );
}

function traceTable(name: string, word: string, source: Source): Traced {
  const tables = tablesIn(source.text).map((span) => passageAt(source, span));
  const matching = tables.length === 1 ? tables : tables.filter(({ text }) => text.includes(word));
  const [passage] = matching;
  if (tables.length === 0)
    throw new Refusal(`@${source.key} has no table that code can read. Give its figures as values.`);
  if (!passage || matching.length > 1) {
    const starts = (passage ? matching : tables).slice(0, 8).map(({ text }) => JSON.stringify(text.slice(0, 160)));
    throw new Refusal(
      `${matching.length} tables of @${source.key} hold "${word}". Give words that one alone holds. They begin:\n${starts.join('\n')}`,
    );
  }
  if (passage.text.length > MAX_TABLE_CHARS) {
    throw new Refusal(`That table is over ${MAX_TABLE_CHARS} characters. Give the figures that you need as values.`);
  }
  return { name, source, value: rowsIn(passage.text), passage };
}

export function traceInputs(inputs: Input[], context: ToolContext): Traced[] {
  return inputs.map((input, i) => {
    const { name, source: key, value, table } = input;
    if (!/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) || inputs.findIndex((one) => one.name === name) < i) {
      throw new Refusal(`"${name}" cannot name an input. Give each a JavaScript variable name of its own.`);
    }
    const source = context.sources().get(key.replace(/^@/, ''));
    if (!source) throw new Refusal(`The input ${name} needs the key of a stored source, and ${key} is none.`);
    if (value !== undefined && !table) return traceFigure(input, value, source, context);
    if (value === undefined && table !== undefined) return traceTable(name, table, source);
    throw new Refusal(`The input ${name} needs either a value or a table.`);
  });
}

/** For a refusal, so that the next program can be right. */
export const shapesOf = (inputs: Traced[]): string =>
  inputs
    .flatMap(({ name, value }) =>
      Array.isArray(value)
        ? ` ${name} has ${value.length} rows, the columns ${JSON.stringify(columnsOf(value).slice(0, 40))}, and no key for an empty cell; its first row is ${JSON.stringify(value[0])?.slice(0, 400)}.`
        : [],
    )
    .join('');
