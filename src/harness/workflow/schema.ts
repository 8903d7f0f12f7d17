// A workflow as a run stores it: a flat list of steps, each in a numbered stage.

import * as z from 'zod';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { budgetSchema } from '../run/commands.ts';
import { runPathSchema } from '../sandbox/paths.ts';

export const KIND_NAMES = [
  'document',
  'plan',
  'evidence',
  'bibliography',
  'outline',
  'chapter',
  'edits',
  'findings',
  'verdicts',
  'actions',
  'memory',
] as const;
export type KindName = (typeof KIND_NAMES)[number];

/** The newest draft, as an input or an output. */
export const MANUSCRIPT = 'manuscript';
export const SOURCES = 'sources';
export const BUILT_IN_INPUTS = [MANUSCRIPT, 'style', 'record', SOURCES];

export const wordingSchema = z.strictObject({ en: z.string(), zh: z.string() });
const name = z.string().regex(/^[A-Za-z][\w-]{0,39}$/, 'use up to 40 letters, digits, - and _');

export const stepFields = {
  id: name,
  title: wordingSchema,
  role: name.optional(),
  goal: z.string().optional(),
  do: z.enum(['import-draft', 'join', 'apply-edits', 'publish']).optional(),
  each: z.enum(['question', 'chapter', 'instructed-chapter', 'unchecked-chapter']).optional(),
  relay: z.boolean().default(false),
  /** Each chapter waits for the writer's word as soon as it is written. */
  confirm: z.boolean().optional(),
  in: z.array(z.string()).default([]),
  out: z.record(z.string(), z.enum(KIND_NAMES)).default({}),
  grant: z.array(z.enum(['web_search', 'fetch', 'calculate', 'load_skill'])).default([]),
  sensors: z.array(z.enum(['drift'])).default([]),
  gate: z.enum(['document', 'go-no-go', 'review', 'publish', 'memory']).optional(),
  /** Where a review gate's decisions are written. */
  decision: runPathSchema.optional(),
  /** The steps that a publish gate sends back to, and starts another review round at. */
  back: name.optional(),
  again: name.optional(),
};

const stepSchema = z.object({ ...stepFields, phase: wordingSchema, stage: z.number() });
export type Step = z.infer<typeof stepSchema>;

/** How a workflow's calls use the API. Each is on unless turned off. */
export const callsSchema = z.strictObject({
  cache: z.boolean().optional(),
  parallelTools: z.boolean().optional(),
});

export const workflowSchema = z.object({
  name: z.string(),
  calls: callsSchema.optional(),
  title: wordingSchema,
  length: z.object({ zh: budgetSchema, en: budgetSchema }).optional(),
  steps: z.array(stepSchema),
});
export type Workflow = z.infer<typeof workflowSchema>;

export const writes = (step: Step, kind: KindName): boolean => Object.values(step.out).includes(kind);

/** It only judges the draft, so the piece can go on without it. */
export const isReview = (step: Step): boolean =>
  Boolean(step.role) && Object.values(step.out).every((kind) => kind === 'findings' || kind === 'verdicts');

/** The workflow, with a stop after each chapter that it writes. */
export function confirmingChapters(workflow: Workflow): Workflow {
  if (!workflow.steps.some((step) => writes(step, 'chapter')))
    throw new InputError(
      tell(
        `The ${workflow.name} workflow writes no chapters, so there are none to confirm.`,
        `${workflow.name} 流程不写章节，没有可以逐章确认的内容。`,
      ),
    );
  const steps = workflow.steps.map((step) => (writes(step, 'chapter') ? { ...step, confirm: true } : step));
  return { ...workflow, steps };
}
