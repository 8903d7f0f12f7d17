// A run as screens and commands see it: plain data, derived from the journal.
import type { PauseCause } from '../../errors.ts';
import type { Waiver } from '../../sensors/types.ts';
import type { Skipped } from '../../sources/types.ts';
import type { Budget, Lang } from '../../text/types.ts';
import type { Note, Snapshot } from '../commands.ts';
import type { Comment } from '../events.ts';
import type { Gate, GateKind } from '../gate.ts';

export type RunStatus = 'ready' | 'running' | 'waiting' | 'paused' | 'done' | 'failed' | 'abandoned';

export interface StepView {
  id: string;
  /** Null for a step that code does. */
  role: string | null;
  /** From the workflow file, in both languages. */
  title: Record<Lang, string>;
  phase: Record<Lang, string>;
  /** Steps with the same number run side by side. */
  stage: number;
  status: 'pending' | 'running' | 'waiting' | 'done';
  gate: GateKind | null;
  items: { done: number; total: number };
  /** The writer went on without some of its calls. A screen says "not checked", and shows no tick. */
  unchecked?: true;
  /** Time that its calls took. */
  ms: number;
  usd: number | null;
  files: string[];
}

export interface CallView {
  id: string;
  step: string;
  role: string;
  /** The question or chapter that it works on, or ''. */
  label: string;
  /** The chapter that it writes from nothing, whose budget its prose fills. */
  chapter?: string;
  status: 'running' | 'done' | 'failed';
  startedAt: number;
  endedAt?: number;
  turns: number;
  repairs: number;
  usd: number | null;
}

export interface ChapterView {
  id: string;
  title: string;
  count: number;
  min: number | null;
  max: number | null;
  unverified: number;
}

export interface LogLine {
  at: number;
  level: 'info' | 'warn' | 'error';
  text: string;
}

export interface Version {
  /** Counts from 1 through the whole run. */
  n: number;
  path: string;
  hash: string;
  at: number;
  /** A role's name, `writer` or `code`. */
  by: string;
  why: string;
}

/** One line of a call's stream log. `reset` voids the prose since the last `turn`. */
export type StreamEntry = { at: number } & (
  | { type: 'turn' | 'reset' }
  | { type: 'thinking' | 'prose'; text: string }
  | { type: 'tool'; name: string; text: string }
  | { type: 'wait'; text: string; until: number }
);

export interface RunView {
  id: string;
  dir: string;
  topic: string;
  lang: Lang;
  workflow: string;
  /** The run is a recording being played. */
  demo: boolean;
  status: RunStatus;
  /** Why it is paused or failed, and the way on. */
  halt: { cause: PauseCause | 'fault'; message: string } | null;
  /** The first in the queue. */
  gate: Gate | null;
  steps: StepView[];
  calls: CallView[];
  chapters: ChapterView[];
  /** `count` is in `unit`, the one that binds. */
  length: { count: number; han: number; budget: Budget | null; unit?: 'words' | 'han' };
  /** `usd` is null once a model of unknown price was used; `capTokens` binds then. */
  cost: { usd: number | null; tokens: number; capUsd: number; capTokens: number };
  /** The newest draft. */
  draft: { path: string; hash: string } | null;
  sources: (Snapshot & { key: string })[];
  skipped: Skipped[];
  notes: Note[];
  /** Locks, and the comments that no gate has dealt with, name each sentence as it now stands. */
  locks: string[];
  comments: Comment[];
  waivers: Waiver[];
  /** The review calls that a pause left unfinished, which `skip` goes on without. */
  skippable: string[];
  versions: Version[];
  log: LogLine[];
  createdAt: number;
  /** The finished Markdown, absolute. */
  output: string | null;
}

/** One row of a list of runs. */
export interface RunSummary {
  id: string;
  dir: string;
  topic: string;
  status: RunStatus;
  gate: GateKind | null;
  /** The title of the step that it is at. */
  step: Record<Lang, string> | null;
  count: number;
  usd: number | null;
  updatedAt: number;
  /** Why the run cannot be opened. */
  error?: string;
}

export const STEP_MARKS: Record<StepView['status'], string> = { pending: '○', running: '●', waiting: '◆', done: '✓' };
