import { plural } from './shapes.ts';

export const enReader = {
  reader: {
    keys: {
      sentence: 'sentence',
      chapter: 'next chapter, or back',
      nextFinding: 'finding',
      waive: 'waive',
      comment: 'comment',
      lock: 'lock',
      unlock: 'unlock',
      endSearch: 'end search',
    },
    evidence: 'Evidence',
    flagged: (n: number) => `${plural(n, 'sentence')} to look at`,
    checking: 'Checking against the sources…',
    noClaim: 'This sentence cites no source, and no check objects to it.',
    noPassage: 'No passage was found for this sentence.',
    factCheck: 'Fact check: ',
    verdicts: {
      supported: 'supported',
      overstated: 'overstated',
      unsupported: 'unsupported',
      contradicted: 'contradicted',
      'not-checked': 'not fact-checked',
    },
    stale: (verdict: string) => `stale: was ${verdict}`,
    staleNote: 'the sentence or its source has changed since it was judged.',
    waived: (reason?: string) => (reason ? `Waived: ${reason}` : 'Waived.'),
    waiveTitle: 'Waive',
    waiveWhich: 'Waive which finding?',
    allFindings: (n: number) => `All ${n}`,
    yourComment: 'Your comment: ',
    commentTitle: 'Comment',
    commentHint: (exists: boolean) =>
      `It becomes an item at the next review or last read.${exists ? ' Leave it empty to remove it.' : ''}`,
    isLocked: 'Locked: no model may change this sentence.',
  },
};
