// What code knows about one kind of output: its shape, its checks, and how side-by-side results become a file.
import type * as z from 'zod';
import type { Item, RunEvent } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { progressOf } from '../run/state.ts';
import { faultsOf } from '../schema-faults.ts';
import type { Passage } from '../sources/types.ts';
import type { Manuscript } from '../text/types.ts';
import type { Step } from '../workflow/schema.ts';

/** One output of a step. */
export interface Target {
  run: Run;
  step: Step;
  path: string;
}

/** One output of one call. */
export interface Job extends Target {
  item: Item;
  shown(): readonly Passage[];
  /** Fences passages for the model, and counts them as shown. */
  show(passages: readonly Passage[]): string;
}

/** `problems` keep a submit from passing. `remarks` are lengths and warnings. */
export interface Review {
  problems: string[];
  remarks?: string[];
}

export interface Part<Value> {
  item: Item;
  value: Value;
}

interface Definition<Value> {
  form: 'markdown' | 'data' | 'edits';
  schema: z.ZodType<Value>;
  /** What stands in for a call that the writer skips. Without it, the call cannot be skipped. */
  empty?: Value;
  /** What the step's earlier calls made, in blocks to which each later call only adds, so that they stay cached. */
  soFar?(job: Job): string[];
  /** What this call needs to see, beyond the step's inputs. `hasSources`: the prompt holds them whole. */
  material?(job: Job, hasSources: boolean): string;
  review(value: Value, job: Job): Review;
  /** For one result, at once. */
  accept?(value: Value, target: Target, item: Item): RunEvent[];
  /** For all the results together. */
  finish?(parts: Part<Value>[], target: Target): RunEvent[];
  /** For Markdown that code reads back: why a text cannot be read at all. */
  unreadable?(text: string): string[];
}

export type Kind = Definition<unknown>;

export function defineKind<Value>(kind: Definition<Value>): Kind {
  const read = (value: unknown) => kind.schema.parse(value ?? kind.empty);
  return {
    ...kind,
    review(value, job) {
      const parsed = kind.schema.safeParse(value);
      return parsed.success ? kind.review(parsed.data, job) : { problems: faultsOf(parsed.error) };
    },
    accept: (value, target, item) => kind.accept?.(read(value), target, item) ?? [],
    finish: (parts, target) =>
      kind.finish?.(
        parts.map(({ item, value }) => ({ item, value: read(value) })),
        target,
      ) ?? [],
  };
}

/** The draft that the step began with, which stays the same for its calls whatever the writer saves meanwhile. */
export const draftAtStart = ({ run, step }: Pick<Target, 'run' | 'step'>): Manuscript =>
  run.manuscript(progressOf(run.state, step.id).draft);

export const viewNotice = (run: Run): string =>
  run.say(
    '> A report made from the records of this run. Editing it changes nothing.',
    '> 本文件由运行记录生成，只供阅读，修改它不会生效。',
  );
