// The copy of its prompts that a run keeps, so that neither an upgrade nor an edit changes it midway.

import * as z from 'zod';
import { EFFORTS } from '../calls/worker.ts';
import { skillsSchema } from '../skills/schema.ts';
import { wordingSchema } from './schema.ts';

export const roleFields = {
  title: wordingSchema.optional(),
  model: z.string().optional(),
  effort: z.enum(EFFORTS).optional(),
};
const roleSchema = z.object({ ...roleFields, prompt: z.string() });
export type Role = z.infer<typeof roleSchema>;

export const knowledgeSchema = z.object({
  rules: z.string(),
  roles: z.record(z.string(), roleSchema),
  templates: z.record(z.string(), z.string()),
  /** The text of each file of style rules, by name. */
  style: z.record(z.string(), z.string()),
  memory: z.string(),
  skills: skillsSchema.optional(),
});
export type Knowledge = z.infer<typeof knowledgeSchema>;
