// Everything that can happen to a run. Large values are blobs, named here by their hash.
import * as z from 'zod';
import { spendSchema } from '../calls/worker.ts';
import { PAUSE_CAUSES } from '../errors.ts';
import { runPathSchema } from '../sandbox/paths.ts';
import { VERDICTS } from '../sensors/types.ts';
import { sourceMetaSchema } from '../sources/types.ts';
import { KIND_NAMES, workflowSchema } from '../workflow/schema.ts';
import { budgetSchema, noteSchema, skippedSchema, snapshotSchema, waiverSchema } from './commands.ts';
import { editSchema, gateSchema, reportSchema } from './gate.ts';

export const FORMAT = 2;

const text = z.string();
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const spanSchema = z.object({ key: text, from: z.number(), to: z.number() });
export type SourceSpan = z.infer<typeof spanSchema>;
export const passageSchema = spanSchema.extend({ text, place: text });

const briefSchema = z.object({
  topic: text,
  lang: z.enum(['zh', 'en']),
  /** The writer's calendar day. */
  date: text,
  length: budgetSchema.nullable(),
  count: z.enum(['words', 'han']),
  /** The output folder, relative to the workspace where it lies inside it. */
  out: text,
  demo: z.boolean(),
  styles: z.array(z.object({ name: text, hash })),
  /** The writer's own draft, for a workflow that starts from one. */
  draft: hash.optional(),
});
export type Brief = z.infer<typeof briefSchema>;

/** `data` is what code reads where the text is only a view of it. */
const fileSchema = z.object({
  path: runPathSchema,
  hash,
  kind: z.enum([...KIND_NAMES, 'brief', 'draft', 'view', 'attempt']),
  step: text.optional(),
  item: text.optional(),
  data: hash.optional(),
});
export type RunFile = z.infer<typeof fileSchema>;

const itemSchema = z.object({
  id: text,
  title: text,
  /** A chapter's file name. */
  name: text.optional(),
  search: z.array(text).optional(),
  instructions: z.array(text).optional(),
  /** The length that a revision must reach. */
  fit: budgetSchema.optional(),
  /** Where the claims to check start, in the draft that the step began with. */
  claims: z.array(z.number()).optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** One thing that the writer decided should change in the draft. */
const orderSchema = z.object({
  id: text,
  title: text,
  edits: z.array(editSchema),
  instructions: z.array(z.object({ chapter: text, text, fit: budgetSchema.optional() })),
});
export type Order = z.infer<typeof orderSchema>;

/** `for` names the order that the edit carries out. */
export const madeEditSchema = editSchema.extend({ for: text.optional() });
export type MadeEdit = z.infer<typeof madeEditSchema>;

const commentSchema = z.object({ id: text, sentence: text, chapter: text, text });
export type Comment = z.infer<typeof commentSchema>;

const failureSchema = z.object({
  cause: z.enum(['rejected', 'blocked', 'overflow']),
  problems: z.array(text),
  report: reportSchema.optional(),
});
export type Failure = z.infer<typeof failureSchema>;

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });
const [step, item, call] = [text, text, text];
const shown = z.array(spanSchema);

export const eventSchema = z.discriminatedUnion('type', [
  event('created', { format: z.number(), app: text, brief: briefSchema, workflow: workflowSchema, knowledge: hash }),
  event('limits-set', { usd: z.number().optional(), tokens: z.number().optional(), web: z.boolean().optional() }),
  event('source-added', { key: text, snapshot: snapshotSchema.extend({ hash }) }),
  event('source-skipped', skippedSchema.shape),
  event('source-corrected', { key: text, meta: sourceMetaSchema }),
  event('urls-found', { results: z.array(z.object({ url: text, meta: sourceMetaSchema })) }),

  event('step-started', { step, items: z.array(itemSchema), inputs: z.record(text, hash), draft: hash.optional() }),
  event('step-finished', { step }),
  event('call-started', { call, step, item, prompt: hash, parts: z.array(hash).optional(), staged: hash, shown }),
  event('replied', { call, reply: hash }),
  event('answered', { call, answer: hash, staged: hash, shown, refusal: z.array(text).optional() }),
  event('spent', { call, spend: spendSchema }),
  /** On work that a recovered run does again. */
  event('spent-before', { spend: spendSchema }),
  event('call-finished', { call, report: reportSchema }),
  event('call-failed', { call, failure: failureSchema }),
  event('item-finished', { step, item, result: hash }),
  /** The writer went on without it, so its result is empty. */
  event('item-skipped', { step, item }),
  event('item-confirmed', { step, item }),
  event('item-retried', { step, item, note: text.optional() }),

  event('file-written', { file: fileSchema, by: text, why: text }),
  /** `raw` names the bytes as saved and `hash` their text. Unless `taken`, the run goes on with the version before. */
  event('file-edited', { path: runPathSchema, raw: hash, hash, taken: z.boolean() }),
  /** The writer's bytes were in the way of a new version, and now stand beside it. */
  event('file-kept', { path: runPathSchema, hash, as: text }),
  event('budgets-set', { whole: budgetSchema.optional(), chapters: z.record(text, budgetSchema).optional() }),
  event('verdicts-given', {
    verdicts: z.array(
      z.object({
        claim: text,
        sentence: text,
        verdict: z.enum(VERDICTS),
        note: text,
        passages: z.array(passageSchema),
      }),
    ),
  }),
  event('waived', { waiver: waiverSchema }),
  event('noted', noteSchema.shape),
  event('unnoted', { text }),
  event('commented', { comment: commentSchema }),
  event('uncommented', { id: text }),
  /** The writer decided them at a gate. */
  event('comments-settled', { ids: z.array(text) }),
  event('locked', { sentence: text }),
  event('unlocked', { sentence: text }),
  event('ordered', { orders: z.array(orderSchema) }),
  event('edits-made', { edits: z.array(madeEditSchema) }),
  event('published', { path: text }),

  event('gate-opened', { gate: gateSchema }),
  /** `passed` lets the gate's step through. `summary` is the decision in words. */
  event('gate-decided', { gate: text, passed: z.boolean(), summary: text }),
  event('gate-withdrawn', { gate: text }),
  /** The step's stage and all later ones are done again; with `add`, the step keeps its results and does that too. */
  event('reopened', { step, note: text.optional(), add: itemSchema.optional() }),
  event('rolled-back', { to: text }),

  event('halted', { cause: z.enum([...PAUSE_CAUSES, 'fault']), message: text }),
  event('resumed', {}),
  event('abandoned', {}),
  event('logged', { level: z.enum(['info', 'warn', 'error']), text }),
]);
export type RunEvent = z.infer<typeof eventSchema>;

/** One line of the journal: its events happen together or not at all. */
export const entrySchema = z.object({
  seq: z.number(),
  at: z.number(),
  /** The command that caused it, so that one delivered twice acts once. */
  command: text.optional(),
  events: z.array(eventSchema),
});
export type Entry = z.infer<typeof entrySchema>;
