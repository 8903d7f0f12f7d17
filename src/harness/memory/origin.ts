// What past runs can say of an entry: its evidence, the rule proposed with it, and that rule's hits.

import { join } from 'node:path';
import { tell } from '../language.ts';
import { Run } from '../run/run.ts';
import { RUNS } from '../run/store/layout.ts';
import { namesIn } from '../sandbox/files.ts';
import { inside } from '../sandbox/paths.ts';
import { recentPieces } from '../stats/pieces.ts';
import { asEntryText, type Entry } from './entries.ts';
import { describeTrial, tryPhrases } from './hits.ts';
import { phrasesIn } from './phrases.ts';
import { type Proposal, proposalsOf } from './proposals.ts';

/** By the run's folder. Moving down a list asks again and again. */
const read = new Map<string, Proposal[]>();

function proposalsIn(dir: string): Proposal[] {
  try {
    return proposalsOf(new Run(dir));
  } catch {
    return [];
  }
}

/** Nothing where the run is gone or damaged, or the entry was reworded. */
export function proposalBehind(workspace: string, { run, text }: Entry): Proposal | undefined {
  // The name is the writer's text, so it must be one that is there.
  if (!run || !namesIn(inside(workspace, RUNS)).includes(run)) return undefined;
  const dir = join(workspace, RUNS, run);
  const proposals = read.get(dir) ?? proposalsIn(dir);
  read.set(dir, proposals);
  return proposals.find(({ entry }) => asEntryText(entry) === text);
}

/** Its rule as it stands, or else the one to offer: the role's, or what its own words forbid. */
export function phrasesFor(workspace: string, entry: Entry): string[] {
  if (entry.avoid.length) return entry.avoid;
  const proposed = proposalBehind(workspace, entry)?.avoid;
  return proposed?.length ? proposed : phrasesIn([entry.section, entry.text].filter(Boolean).join(' '));
}

/** A rule's hits in the workspace's latest pieces, in the writer's language. */
export const trialOf = (workspace: string, phrases: readonly string[], most: number) =>
  describeTrial(tryPhrases(phrases, recentPieces(workspace)), tell, most);
