// What each kind of output costs on the shipped models, fitted to the desk's runs in docs/benchmarks.md.
import type { KindName } from '../workflow/schema.ts';

/** Dollars for a step: a fixed part, and a part for each thousand tokens of the piece. */
export const RATES: Record<KindName, [fixed: number, perThousand: number]> = {
  document: [0.02, 0],
  plan: [0.14, 0],
  evidence: [0.08, 0.008],
  bibliography: [0.01, 0],
  outline: [0.08, 0.008],
  chapter: [0.02, 0.046],
  edits: [0.01, 0.01],
  findings: [0.05, 0.006],
  verdicts: [0.07, 0.01],
  actions: [0.07, 0.01],
  memory: [0.02, 0.002],
};

/** For each unit of length, keys included. */
export const TOKENS_PER_UNIT = { en: 1.7, zh: 1.15 };
