// The tools that write. They change only the call's staged outputs.
import * as z from 'zod';
import { batchesSchema } from '../../kinds/edits.ts';
import { draftAtStart } from '../../kinds/kind.ts';
import { rewriteAsEdits } from '../../kinds/rewrite.ts';
import { applyBatches } from '../../marks/apply.ts';
import { applyEdits } from '../../text/edits.ts';
import { clip } from '../../text/say.ts';
import type { Edit } from '../../text/types.ts';
import { Refusal, type ToolContext } from '../tool.ts';
import type { Output, OwnTool, Workbench } from '../workbench.ts';

const MOST_LISTED = 25;

export const listed = (lines: readonly string[]): string =>
  [
    ...lines.slice(0, MOST_LISTED).map((line) => `- ${line}`),
    ...(lines.length > MOST_LISTED ? [`…and ${lines.length - MOST_LISTED} more.`] : []),
  ].join('\n');

function outputAt(path: string, { outputs }: Workbench): Output {
  const output = outputs.find((candidate) => candidate.path === path);
  if (output) return output;
  const allowed = outputs.map((candidate) => candidate.path).join(', ');
  throw new Refusal(`"${clip(path, 80)}" is not an output of this call. You can write: ${allowed}.`);
}

/** `text` is the prose that the write brings, without what it replaces, so that a hook never blocks its own cure. */
async function stage(bench: Workbench, context: ToolContext, output: Output, value: unknown, text?: string) {
  const written = text === undefined ? { data: value } : { text };
  const blocked = await context.askHooks('before-write', { path: output.path, kind: output.kindName, ...written });
  if (blocked) throw new Refusal(`Nothing was written. ${blocked}`);
  bench.staged[output.name] = value;
  const { problems, remarks = [] } = bench.review(output);
  const verdict = problems.length ? `To fix before submit passes:\n${listed(problems)}` : 'Nothing blocks it.';
  return [`Staged ${output.path}.`, ...remarks.slice(0, MOST_LISTED), verdict].join('\n');
}

const recordSchema = z.record(z.string(), z.unknown());
const mergeableSchema = z.looseObject({
  items: z.array(z.looseObject({ id: z.string() })).optional(),
  drop: z.array(z.string()).optional(),
});

/** Items are merged by id, so that a repair sends only what changes. */
function merged(before: unknown, data: unknown): unknown {
  const next = mergeableSchema.safeParse(data);
  if (!next.success) throw new Refusal('`data` must be an object, and each of its `items` needs a string `id`.');
  const { drop = [], items = [], ...fields } = next.data;
  const twice = items.find(({ id }, index) => items.findIndex((other) => other.id === id) < index);
  if (twice) throw new Refusal(`Two items have the id ${twice.id}. Give each its own, and write again.`);
  const earlier = mergeableSchema.parse(before ?? {});
  const byId = new Map((earlier.items ?? []).map((item) => [item.id, item]));
  for (const item of items) byId.set(item.id, item);
  return { ...earlier, ...fields, items: [...byId.values()].filter(({ id }) => !drop.includes(id)) };
}

const batchesOf = (bench: Workbench, output: Output) => batchesSchema.parse(bench.valueOf(output));
const draftWith = (bench: Workbench, output: Output): string =>
  applyBatches(draftAtStart(bench).text, batchesOf(bench, output)).text;

const stageBatch = (bench: Workbench, context: ToolContext, output: Output, batch: readonly Edit[]) =>
  stage(bench, context, output, [...batchesOf(bench, output), batch], batch.map((edit) => edit.new).join('\n'));

const writeInput = z.object({
  path: z.string(),
  content: z.string().optional().describe('The whole text, for a Markdown output.'),
  data: recordSchema.optional().describe('For a data output, in the shape that its <format> gives.'),
});

export const writeTool: OwnTool<z.infer<typeof writeInput>> = {
  name: 'write',
  description:
    'Stages an output, and answers with its length and what the checks find. Writing data again replaces the items with the same id and keeps the rest; `drop: [ids]` removes items.',
  input: writeInput,
  describe: ({ path }) => path,
  run({ path, content, data }, { bench, context }) {
    const output = outputAt(path, bench);
    if (output.kind.form === 'data') {
      if (!data) throw new Refusal(`${path} takes \`data\`, in the shape that its <format> gives.`);
      return stage(bench, context, output, merged(bench.staged[output.name], data));
    }
    if (!content?.trim()) throw new Refusal(`${path} takes \`content\`: its whole text, in Markdown.`);
    const text = content.replace(/\r\n?/g, '\n');
    if (output.kind.form !== 'edits') return stage(bench, context, output, text, text);
    const batch = rewriteAsEdits(draftWith(bench, output), text, bench.step.each ? bench.item.id : undefined);
    if (typeof batch === 'string') throw new Refusal(batch);
    applyAll(draftWith(bench, output), batch);
    return stageBatch(bench, context, output, batch);
  },
};

function applyAll(text: string, edits: readonly Edit[]): string {
  const result = applyEdits(text, edits);
  if (!result.failed.length) return result.text;
  const faults = result.failed.map(({ index, message }) => `Edit ${index + 1}: ${message}`);
  throw new Refusal(`No edit was applied. Mend these, and send them all again:\n${listed(faults)}`);
}

const editInput = z.object({
  path: z.string(),
  edits: z.array(
    z.object({
      chapter: z.string().optional().describe("In the manuscript: the chapter's id."),
      old: z.string().describe('Exact text, keys included, that occurs once.'),
      new: z.string(),
      for: z.string().optional().describe('The id of the instruction that this carries out, such as H1.'),
    }),
  ),
});

export const editTool: OwnTool<z.infer<typeof editInput>> = {
  name: 'edit',
  description:
    'Replaces text in the manuscript, or in Markdown that you have written. All the edits apply or none does. Answers with the new length and what the checks find.',
  input: editInput,
  describe: ({ path, edits }) => `${path} (${edits.length})`,
  run({ path, edits }, { bench, context }) {
    const { step, item } = bench;
    const output = outputAt(path, bench);
    const staged = bench.valueOf(output);
    if (typeof staged === 'string') {
      const anywhere = edits.map((edit) => ({ ...edit, chapter: '' }));
      const text = applyAll(staged, anywhere);
      return stage(bench, context, output, text, text);
    }
    if (output.kind.form !== 'edits')
      throw new Refusal(`Use write for ${path}: edit needs Markdown that you have written.`);
    const batch = edits.map((edit) => ({ ...edit, chapter: edit.chapter || (step.each ? item.id : '') }));
    if (step.each && batch.some(({ chapter }) => chapter !== item.id))
      throw new Refusal(`No edit was applied. This call edits chapter ${item.id} only.`);
    applyAll(draftWith(bench, output), batch);
    return stageBatch(bench, context, output, batch);
  },
};
