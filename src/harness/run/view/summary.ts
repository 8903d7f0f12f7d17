// One row of a list of runs, kept beside the journal so that a list need not fold every run.
import * as z from 'zod';
import { GATE_KINDS } from '../gate.ts';
import { recordPath } from '../store/layout.ts';
import type { RunView } from './types.ts';

export const summarySchema = z.object({
  /** The size of the journal that it was made from. */
  size: z.number(),
  topic: z.string(),
  status: z.enum(['ready', 'running', 'waiting', 'paused', 'done', 'failed', 'abandoned']),
  gate: z.enum(GATE_KINDS).nullable(),
  step: z.object({ en: z.string(), zh: z.string() }).nullable(),
  count: z.number(),
  usd: z.number().nullable(),
  updatedAt: z.number(),
});

export type StoredSummary = z.infer<typeof summarySchema>;

export const summaryPath = (dir: string): string => recordPath(dir, 'summary.json');

export const summaryOf = (view: RunView, size: number, updatedAt: number): StoredSummary => ({
  size,
  updatedAt,
  topic: view.topic,
  status: view.status,
  gate: view.gate?.kind ?? null,
  count: view.length.count,
  usd: view.cost.usd,
  step: view.steps.find(({ status }) => status !== 'done')?.title ?? null,
});
