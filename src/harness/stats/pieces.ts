// The texts of the writer's latest pieces, on which rules are tried.
import { Blobs } from '../run/store/blobs.ts';
import { parseManuscript } from '../text/manuscript.ts';
import type { Manuscript } from '../text/types.ts';
import { type Facts, factsAtHand } from './facts.ts';

const RECENT_PIECES = 20;

export interface PastPiece {
  facts: Facts;
  /** Its first draft, and its last where that differs. */
  drafts: Manuscript[];
}

export function piecesAmong(runs: readonly Facts[], most: number): PastPiece[] {
  return runs
    .filter(({ drafts }) => drafts.length > 0)
    .slice(0, most)
    .flatMap((facts) => {
      try {
        return [{ facts, drafts: facts.drafts.map((hash) => parseManuscript(new Blobs(facts.dir).text(hash))) }];
      } catch {
        // A damaged run is reported when it is opened.
        return [];
      }
    });
}

export const recentPieces = (workspace: string): PastPiece[] => piecesAmong(factsAtHand(workspace), RECENT_PIECES);
