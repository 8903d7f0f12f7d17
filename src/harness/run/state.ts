// What a run's journal adds up to.
import type { PauseCause } from '../errors.ts';
import type { Verdict, Waiver } from '../sensors/types.ts';
import type { Skipped, SourceMeta } from '../sources/types.ts';
import type { Budget } from '../text/types.ts';
import type { Step, Workflow } from '../workflow/schema.ts';
import type { Note, Snapshot } from './commands.ts';
import type { Brief, Comment, Failure, Item, MadeEdit, Order, RunFile, SourceSpan } from './events.ts';
import type { Gate, Report } from './gate.ts';
import type { LogLine, Version } from './view/types.ts';

export interface ItemState {
  item: Item;
  /** Its calls since the writer last had a say. */
  calls: string[];
  notes: string[];
  result?: string;
  skipped?: boolean;
  confirmed?: boolean;
}

export interface StepState {
  /** `finished` is waiting for its gate. */
  status: 'pending' | 'started' | 'finished' | 'passed';
  round: number;
  items: ItemState[];
  /** What the writer said in sending it back. */
  notes: string[];
  files: string[];
  /** The hash of each input when it started. */
  inputs: Record<string, string>;
  draft?: string;
}

/** The part of the state that a rollback restores. */
export interface Work {
  steps: Record<string, StepState>;
  files: Record<string, RunFile>;
  draft: string | null;
  whole: Budget | null;
  chapters: Record<string, Budget>;
  orders: Order[];
  made: MadeEdit[];
  /** The comments that a gate has dealt with. */
  settled: string[];
  /** What roles have said since the last planned gate. */
  reports: Report[];
  output: string | null;
}

export interface CallState {
  id: string;
  step: string;
  item: Item;
  prompt: string;
  /** The blobs that the prompt names. */
  parts?: string[];
  turns: { reply: string; answer?: string }[];
  staged: string;
  shown: SourceSpan[];
  /** What was wrong each time that it was sent back. */
  refusals: string[][];
  status: 'running' | 'done' | 'failed';
  failure?: Failure;
  report?: Report;
  usd: number | null;
  startedAt: number;
  /** When it last did anything. */
  activeAt: number;
}

export interface State {
  brief: Brief;
  workflow: Workflow;
  knowledge: string;
  limits: { usd: number; tokens: number; web: boolean };
  spent: { usd: number; tokens: number; unpricedTokens: number; models: string[] };
  sources: Map<string, Snapshot>;
  skipped: Skipped[];
  found: Map<string, SourceMeta>;
  work: Work;
  /** The work as it stood after each step, and under `UNDO` before the last rollback. */
  checkpoints: Map<string, Work>;
  rounds: Map<string, number>;
  calls: Map<string, CallState>;
  gates: Gate[];
  /** The hash of each file when a gate last showed it. */
  lastShown: Map<string, string>;
  decisions: { step: string; summary: string }[];
  verdicts: Map<string, Verdict>;
  waivers: Waiver[];
  notes: Note[];
  /** Locks and comments name each sentence as it was when marked. `harness/marks` follows it through edits. */
  locks: string[];
  comments: Comment[];
  /** The hash of the bytes that each visible file should have. */
  disk: Map<string, string>;
  /** Files that the last entry replaced, with the bytes before: a crash may have left those in place. */
  replaced: Map<string, string | undefined>;
  versions: (Version & { kind: RunFile['kind'] })[];
  commands: Set<string>;
  halt: { cause: PauseCause | 'fault'; message: string } | null;
  abandoned: boolean;
  log: LogLine[];
  createdAt: number;
  updatedAt: number;
}

export const UNDO = 'undo';
export const WRITER = 'writer';
export const CODE = 'code';

export function stepOf(state: State, id: string): Step {
  const step = state.workflow.steps.find((candidate) => candidate.id === id);
  if (!step) throw new Error(`The workflow has no step "${id}".`);
  return step;
}

export function progressOf(state: State, id: string): StepState {
  const progress = state.work.steps[id];
  if (!progress) throw new Error(`The workflow has no step "${id}".`);
  return progress;
}

export function itemOf(state: State, step: string, id: string | undefined): ItemState {
  const item = progressOf(state, step).items.find((candidate) => candidate.item.id === id);
  if (!item) throw new Error(`Step "${step}" has no item "${id}".`);
  return item;
}

export function callOf(state: State, id: string): CallState {
  const call = state.calls.get(id);
  if (!call) throw new Error(`The run has no call "${id}".`);
  return call;
}

/** False once the writer has gone back past the call, or dropped the piece. */
export const isCurrent = (state: State, call: CallState): boolean =>
  !state.abandoned &&
  progressOf(state, call.step).status === 'started' &&
  progressOf(state, call.step).items.some((item) => item.calls.at(-1) === call.id && !item.skipped);

export const isDone = (state: State): boolean =>
  !state.gates.length && Object.values(state.work.steps).every((step) => step.status === 'passed');
