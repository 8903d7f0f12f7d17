// What a gate puts before the writer. It is stored when the gate opens, so screens only read it.

import * as z from 'zod';
import { runPathSchema } from '../sandbox/paths.ts';

export const GATE_KINDS = [
  'document',
  'go-no-go',
  'review',
  'publish',
  'memory',
  'question',
  'stuck',
  'stale',
] as const;
export type GateKind = (typeof GATE_KINDS)[number];

export const editSchema = z.object({ chapter: z.string(), old: z.string(), new: z.string() });

const choiceSchema = z.object({
  /** `A`, `B`… for a review option and `1`, `2`… for a title or deck; else a word, which screens translate. */
  id: z.string(),
  label: z.string(),
  /** Exact edits, which apply with no model call. */
  edits: z.array(editSchema).optional(),
  /** Work for the revising role. Where there is any, `delta` is an estimate. */
  instructions: z.array(z.object({ chapter: z.string(), text: z.string() })).optional(),
  /** The change in length, by chapter. */
  delta: z.record(z.string(), z.number()).optional(),
  /** The choice comes with the writer's own words. */
  needsText: z.boolean().optional(),
});
export type Choice = z.infer<typeof choiceSchema>;

const ITEM_GROUPS = [
  'comment',
  'conflict',
  'high',
  'medium',
  'low',
  'title',
  'deck',
  'finding',
  'marks',
  'memory',
  'problem',
] as const;

const itemSchema = z.object({
  id: z.string(),
  group: z.enum(ITEM_GROUPS),
  title: z.string(),
  chapters: z.array(z.string()),
  /** The words of the draft that the item is about. */
  quote: z.string().optional(),
  /** Who says what: each reviewer, a sensor, a source, the evidence for a memory entry. */
  views: z.array(z.object({ who: z.string(), text: z.string() })),
  choices: z.array(choiceSchema),
  /** Never a waiver. */
  recommended: z.string().nullable(),
});
export type GateItem = z.infer<typeof itemSchema>;

/** What a role said on submitting. */
export const reportSchema = z.object({
  role: z.string(),
  summary: z.string(),
  questions: z.array(z.object({ question: z.string(), assumption: z.string() })),
  assumptions: z.array(z.string()),
  risks: z.array(z.string()),
  rollback: z.object({ step: z.string(), reason: z.string() }).optional(),
});
export type Report = z.infer<typeof reportSchema>;

export const gateSchema = z.object({
  /** Names this showing of these bytes. When a file changes, the gate is opened again under a new id. */
  id: z.string(),
  kind: z.enum(GATE_KINDS),
  step: z.string(),
  /** The step's item that is stuck, asks, or waits to be confirmed. */
  item: z.string().optional(),
  /** Paths inside the run. `before` is the hash at the last showing, where it differs. */
  files: z.array(z.object({ path: runPathSchema, hash: z.string(), before: z.string().optional() })),
  /** Why the run stopped here, for a gate that the workflow did not plan. */
  message: z.string().optional(),
  items: z.array(itemSchema),
  /** From every call since the last gate. */
  reports: z.array(reportSchema),
  /** Sensors' warnings and other things to know. They need no decision. */
  notices: z.array(z.string()),
  /** Review: findings that need no action, and why. */
  absorbed: z.array(z.object({ title: z.string(), reason: z.string() })).optional(),
  /** Go/no-go: each chapter's budget against its evidence. `thin` is code's judgement. */
  coverage: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        min: z.number(),
        max: z.number(),
        excerpts: z.number(),
        sources: z.number(),
        gaps: z.array(z.string()),
        thin: z.boolean(),
      }),
    )
    .optional(),
  recommendation: z.enum(['go', 'no-go']).optional(),
  /** Beside approving and dropping the piece: send back, answer, review again, research a gap, change the length. */
  offers: z.array(z.enum(['reject', 'answer', 'again', 'research', 'set-length'])),
  /** The steps that approving starts, up to the next gate. */
  next: z.array(z.string()),
});
export type Gate = z.infer<typeof gateSchema>;
