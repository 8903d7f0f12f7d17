// What statistics and later pieces need to know of a run. It is kept beside the journal, so that 500 runs are 500 small files.
import fs from 'node:fs';
import { basename } from 'node:path';
import * as z from 'zod';
import { snapshotSchema } from '../run/commands.ts';
import { journalPath, recordPath } from '../run/layout.ts';
import { runDirs } from '../run/listing.ts';
import { readRebuildable, writeRebuildable } from '../run/rebuildable.ts';
import { countFacts } from './count.ts';

/** Raise it when a figure's meaning changes, and the stored ones are counted again. */
const VERSION = 1;

const [text, number] = [z.string(), z.number()];
const factsSchema = z.object({
  topic: text,
  title: text,
  lang: z.enum(['zh', 'en']),
  date: text,
  createdAt: number,
  published: z.boolean(),
  /** The hashes of its first and last drafts. */
  drafts: z.array(text),
  /** `usd` leaves out the `unpriced` tokens, of models whose price is unknown. */
  roles: z.array(z.object({ role: text, calls: number, usd: number, unpriced: number, seconds: number })),
  /** The calls that each model worked on. */
  models: z.record(text, number),
  repairs: z.array(z.object({ sensor: text, model: text, count: number })),
  /** The style rules that a role was warned of, and so may have met before any draft held the words. */
  warned: z.array(text),
  /** Each draft or chapter that the writer edited, with the words changed by hand. */
  edits: z.array(z.object({ path: text, length: number, changed: number })),
  length: number,
  /** Sources that bore out a claim in the fact check. */
  verified: z.array(z.object({ key: text, snapshot: snapshotSchema, claims: z.array(text), count: number })),
});
export type Counted = z.infer<typeof factsSchema>;
export type Facts = Counted & { id: string; dir: string };

const storedSchema = z.object({ version: z.literal(VERSION), size: number, facts: factsSchema });

export function factsOf(dir: string): Facts {
  const [path, { size }] = [recordPath(dir, 'facts.json'), fs.statSync(journalPath(dir))];
  const stored = readRebuildable(path, storedSchema);
  const facts = stored?.size === size ? stored.facts : countFacts(dir);
  if (facts !== stored?.facts) writeRebuildable(path, { version: VERSION, size, facts });
  return { ...facts, id: basename(dir), dir };
}

/** The newest first. A run that cannot be read is named, and keeps no other from being counted. */
export function allFacts(workspace: string): { runs: Facts[]; unreadable: string[] } {
  const unreadable: string[] = [];
  const runs = runDirs(workspace).flatMap((dir) => {
    try {
      return [factsOf(dir)];
    } catch {
      unreadable.push(basename(dir));
      return [];
    }
  });
  return { runs: runs.sort((a, b) => b.createdAt - a.createdAt), unreadable };
}
