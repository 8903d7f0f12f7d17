// What each kind of output costs on the shipped models, fitted to the runs in docs/benchmarks.md.
import type { KindName } from '../workflow/schema.ts';

/** Dollars for a step: a fixed part, and a part for each thousand tokens of the piece. */
export const RATES: Record<KindName, [fixed: number, perThousand: number]> = {
  document: [0.06, 0],
  plan: [0.08, 0],
  evidence: [0.1, 0.01],
  bibliography: [0.01, 0],
  outline: [0.08, 0.004],
  chapter: [0.04, 0.04],
  edits: [0.03, 0.015],
  findings: [0.025, 0.002],
  verdicts: [0.02, 0.008],
  actions: [0.04, 0.005],
  memory: [0.01, 0.003],
};

/** For each unit of length, keys included. */
export const TOKENS_PER_UNIT = { en: 1.7, zh: 1.15 };
