// What a tool is, and what the harness lends it for one call.
import type * as z from 'zod';
import type { Moment } from '../hooks/declared.ts';
import type { Skills } from '../skills/schema.ts';
import type { Passage, Skipped, Source, SourceDocument } from '../sources/types.ts';
import type { Spend } from './worker.ts';

/** The tool did nothing. The message goes to the model: what was wrong, and what would pass. */
export class Refusal extends Error {}

/** Unpublished text that a role may be shown and that is no source. */
export interface PrivateText {
  /** What a refusal calls it. */
  name: string;
  text: string;
  /** False once a model has had a hand in it. */
  byWriter: boolean;
}

export interface ToolContext {
  /** The run's sources as they are now, `@me` included. */
  sources(): ReadonlyMap<string, Source>;
  privateTexts(): PrivateText[];
  /** The passages that this call has been shown. */
  shown(): readonly Passage[];
  /** Fences passages as data for the model, and counts them as shown. */
  show(passages: readonly Passage[]): string;
  /** Stores a snapshot and gives it a key. A copy of a stored source returns that source. */
  keep(document: SourceDocument): Source;
  /** Records a page as unread, with the reason. */
  skip(skipped: Skipped): void;
  /** What the run has recorded as unread, before a restart too. */
  skipped(): readonly Skipped[];
  /** What searches in this run have found, by URL. */
  found(): ReadonlyMap<string, Source['meta']>;
  recordFound(results: readonly { url: string; meta: Source['meta'] }[]): void;
  /** Adds what a tool paid for to the run's cost. */
  charge(spend: Spend): void;
  log(level: 'info' | 'warn', text: string): void;
  skills(): Skills;
  /** Runs the writer's hooks, and gives the message of one that blocks. */
  askHooks(moment: Moment, details: object): Promise<string | undefined>;
  signal: AbortSignal;
}

export interface Tool<Input = unknown, Context = ToolContext> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** One line for the board: the query, the page, the file. */
  describe(input: Input): string;
  /** Throws `Refusal` for the model, or `NeedsWriter` to pause the run. */
  run(input: Input, context: Context): string | Promise<string>;
}
