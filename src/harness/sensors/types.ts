import type { Passage, Source } from '../sources/types.ts';
import type { Budget, Lang, Manuscript, Span } from '../text/types.ts';

export type Severity = 'block' | 'warn';

/** `figure` is where the source has the figure that a finding speaks of. */
export type CitedPassage = Passage & { figure?: Span };

/** The span is in the manuscript's text. */
export interface Finding extends Span {
  sensor: string;
  severity: Severity;
  chapter: string;
  /** The words in the span, as a reader sees them. */
  text: string;
  /** What was looked for, the nearest thing in the source, and what would pass. */
  message: string;
  /** The nearest passage, where there is one. */
  passage?: CitedPassage;
  /** What is at fault (a figure's value and its keys, say), whatever the place or the wording around it. */
  subject: string;
}

export const VERDICTS = ['supported', 'overstated', 'unsupported', 'contradicted', 'not-checked'] as const;

export interface Verdict {
  /** The hash of the claim that was judged: its sentence and the snapshots that it cites. */
  claim: string;
  /** The sentence as it was judged, by which a stale verdict is told from a missing one. */
  sentence: string;
  verdict: (typeof VERDICTS)[number];
  note: string;
  /** Excerpts that code found in their snapshots: the cited source's, then any second source's. */
  passages: Passage[];
}

export interface Waiver {
  sensor: string;
  subject: string;
  /** The sentence as it was waived. The waiver follows it through edits that keep the claim. */
  sentence: string;
  reason?: string;
}

export interface StyleRule {
  id: string;
  lang: Lang;
  pattern: RegExp;
  message: string;
  /** How often a piece may do this, per 1,000 words, before it is reported. */
  allowPer1000?: number;
}

export interface SensorInput {
  manuscript: Manuscript;
  lang: Lang;
  author: 'model' | 'writer';
  sources: ReadonlyMap<string, Source>;
  /** The spans of each source that a model's call was shown. Left out, the whole of every source counts. */
  shown?: ReadonlyMap<string, readonly Span[]>;
  /** Excerpts from the evidence map, on which a translated quotation may rest. */
  evidence?: readonly Passage[];
  budgets?: { whole?: Budget; chapters?: Readonly<Record<string, Budget>> };
  /** Which count the budgets bind: words as Word counts them (the default), or Han characters alone. */
  count?: 'words' | 'han';
  /** The writer's models of style, from which `overlap` lets nothing be lifted. */
  styleReferences?: readonly { name: string; text: string }[];
  /** The text before a style edit, for `drift`. */
  before?: Manuscript;
  styleRules?: readonly StyleRule[];
  /** Set only for publishing, when marks and verdicts block. Without `verdicts`, none is demanded. */
  publishing?: { verdicts?: readonly Verdict[] };
}

export type Sensor = (input: SensorInput) => Finding[];
