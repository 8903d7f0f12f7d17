// What past runs can say of an entry: its evidence, the rule proposed with it, and that rule's hits.

import { basename } from 'node:path';
import { tell } from '../language.ts';
import { runDirs } from '../run/listing.ts';
import { Run } from '../run/run.ts';
import { recentPieces } from '../stats/pieces.ts';
import { asEntryText, type Entry } from './entries.ts';
import { describeTrial, tryPhrases } from './hits.ts';
import { phrasesIn } from './phrases.ts';
import { type Proposal, proposalsOf } from './proposals.ts';

/** Nothing where the run is gone or damaged, or the entry was reworded. */
export function proposalBehind(workspace: string, { run, text }: Entry): Proposal | undefined {
  // The name is the writer's text, so it is only ever compared.
  const dir = run && runDirs(workspace).find((known) => basename(known) === run);
  try {
    return dir ? proposalsOf(new Run(dir)).find(({ entry }) => asEntryText(entry) === text) : undefined;
  } catch {
    return undefined;
  }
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
