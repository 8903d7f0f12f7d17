// What statistics and later pieces need to know of a run. It is kept beside the journal, so that 500 runs are 500 small files.
import fs from 'node:fs';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { snapshotSchema } from '../run/commands.ts';
import { journalPath, recordPath } from '../run/store/layout.ts';
import { readRebuildable, writeRebuildable } from '../run/store/rebuildable.ts';
import { runDirs, storedRuns } from '../run/workspace/listing.ts';
import { countFacts } from './count.ts';

/** Raise it when a figure's meaning changes, and the stored ones are counted again. */
const VERSION = 2;
/** The journals that can be read without a noticeable wait. */
const AT_ONCE = 25;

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
  roles: z.array(
    z.object({
      role: text,
      title: z.object({ en: text, zh: text }).optional(),
      calls: number,
      usd: number,
      unpriced: number,
      seconds: number,
    }),
  ),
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

const factsPath = (dir: string): string => recordPath(dir, 'facts.json');
const placed = (dir: string, facts: Counted): Facts => ({ ...facts, id: basename(dir), dir });
const newestFirst = (runs: Facts[]): Facts[] => runs.sort((a, b) => b.createdAt - a.createdAt);

function stored(dir: string): Facts | undefined {
  const found = readRebuildable(factsPath(dir), storedSchema);
  return found?.size === fs.statSync(journalPath(dir)).size ? placed(dir, found.facts) : undefined;
}

function counted(dir: string): Facts {
  const { size } = fs.statSync(journalPath(dir));
  const facts = countFacts(dir);
  writeRebuildable(factsPath(dir), { version: VERSION, size, facts });
  return placed(dir, facts);
}

export const factsOf = (dir: string): Facts => stored(dir) ?? counted(dir);

/** A run that cannot be read keeps no other from being counted. */
function ifReadable(read: typeof stored, dir: string): Facts | undefined {
  try {
    return read(dir);
  } catch {
    return undefined;
  }
}

function survey(workspace: string): { runs: Facts[]; uncounted: string[] } {
  const all = runDirs(workspace).map((dir) => ({ dir, facts: ifReadable(stored, dir) }));
  return {
    runs: all.flatMap(({ facts }) => facts ?? []),
    uncounted: all.flatMap(({ dir, facts }) => (facts ? [] : dir)),
  };
}

/** The newest first. `warn` hears how many journals must be read, where that is a wait. */
export async function allFacts(workspace: string, warn?: (count: number) => void) {
  const { runs, uncounted } = survey(workspace);
  const unreadable: string[] = [];
  if (uncounted.length > AT_ONCE) warn?.(uncounted.length);
  for (const dir of uncounted) {
    // The app goes on drawing, and hears Ctrl+C.
    await setImmediate();
    const facts = ifReadable(counted, dir);
    if (facts) runs.push(facts);
    else unreadable.push(basename(dir));
  }
  return { runs: newestFirst(runs), unreadable };
}

/** With no wait: the runs already counted, and a few more, by their topic's `worth` and then the latest. */
export function factsAtHand(workspace: string, worth: (topic: string) => number = () => 0): Facts[] {
  const { runs, uncounted } = survey(workspace);
  const waiting = new Set(uncounted);
  const chosen =
    waiting.size <= AT_ONCE
      ? uncounted
      : storedRuns(workspace)
          .filter(({ row }) => waiting.has(row.dir))
          .map(({ row }) => ({ ...row, worth: worth(row.topic) }))
          .sort((a, b) => b.worth - a.worth || b.updatedAt - a.updatedAt)
          .slice(0, AT_ONCE)
          .map(({ dir }) => dir);
  return newestFirst([...runs, ...chosen.flatMap((dir) => ifReadable(counted, dir) ?? [])]);
}
