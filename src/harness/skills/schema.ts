import * as z from 'zod';

export const SKILL_FILE = 'SKILL.md';

/** By name. `files` holds each text of the skill's folder by its path there, and the body under `SKILL.md`. */
export const skillsSchema = z.record(
  z.string(),
  z.object({ description: z.string(), files: z.record(z.string(), z.string()) }),
);
export type Skills = z.infer<typeof skillsSchema>;
