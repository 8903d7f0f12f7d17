// Everything that the writer can tell a run. The app and the command line send the same commands.
import * as z from 'zod';
import { sourceMetaSchema } from '../sources/types.ts';

export const budgetSchema = z.object({ min: z.number(), max: z.number() });

/** A source whose text is already among the run's blobs. */
export const snapshotSchema = z.object({
  name: z.string(),
  origin: z.enum(['file', 'web', 'pasted', 'calculation', 'writer']),
  hash: z.string(),
  size: z.number(),
  meta: sourceMetaSchema,
  pages: z.array(z.number()).optional(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

export const skippedSchema = z.object({ name: z.string(), reason: z.string() });

export const decisionSchema = z.object({
  choices: z.record(z.string(), z.object({ choice: z.string(), text: z.string().optional() })),
  /** Review: the writer's own items. */
  added: z.array(z.object({ chapter: z.string(), text: z.string() })).optional(),
  /** Review: what to do where the choices break a budget. `refit` has the revision cut or fill; `move` moves it. */
  budget: z.enum(['refit', 'move']).optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

export const waiverSchema = z.object({
  sensor: z.string(),
  subject: z.string(),
  sentence: z.string(),
  reason: z.string().optional(),
});

/** The notes that later calls are given. */
export const noteSchema = z.object({ text: z.string(), intent: z.enum(['instruction', 'preference']) });
export type Note = z.infer<typeof noteSchema>;

const command = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });
const gate = z.string();
/** As a reader sees it: `Sentence.text`. */
const sentence = z.string();
const cap = z.number().positive().optional();

export const commandSchema = z.discriminatedUnion('type', [
  command('approve', { gate, decision: decisionSchema }),
  command('reject', { gate, note: z.string() }),
  /** The writer's own words, which become part of `@me`. At a question gate, the role then goes on. */
  command('answer', { text: z.string() }),
  command('again', { gate }),
  command('research', { gate, question: z.string() }),
  command('set-length', { gate, length: budgetSchema }),
  command('set-cap', { usd: cap, tokens: cap, web: z.boolean().optional() }),
  command('add-sources', { sources: z.array(snapshotSchema), skipped: z.array(skippedSchema) }),
  /** Replaces all that is known of the source. An empty field is removed. */
  command('correct-source', { key: z.string(), meta: sourceMetaSchema }),
  /** Back to just after a step, or, with `undo`, to just before the last rollback. */
  command('rollback', { to: z.string() }),
  /** The step is done again, with the writer's words. `undo` takes it back. */
  command('redo', { step: z.string(), note: z.string() }),
  /** With `source`, the words become part of `@me`. No note decides a gate. */
  command('note', { text: z.string(), intent: z.enum([...noteSchema.shape.intent.options, 'source']) }),
  /** Takes back the note with these words, if there is one. */
  command('unnote', { text: z.string() }),
  command('waive', waiverSchema.shape),
  command('comment', { sentence, text: z.string() }),
  command('uncomment', { id: z.string() }),
  command('lock', { sentence }),
  command('unlock', { sentence }),
  /** Go on without a review call that keeps failing, or without all of those that a pause left unfinished. */
  command('skip', { call: z.string().optional() }),
  /** Take in what the writer has saved in the run's files. */
  command('sync', {}),
  command('pause', {}),
  command('abandon', {}),
]);
export type Command = z.infer<typeof commandSchema>;

/** A refused command changed nothing, and `message` says what would pass. */
export interface Outcome {
  ok: boolean;
  message: string;
}
