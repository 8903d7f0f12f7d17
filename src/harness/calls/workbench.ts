// What one call has written and been shown. Nothing here reaches the run until the call's submit passes.
import * as z from 'zod';
import { chapterPath } from '../kinds/chapter.ts';
import { KINDS } from '../kinds/index.ts';
import type { Job, Kind, Review } from '../kinds/kind.ts';
import type { Item, SourceSpan } from '../run/events.ts';
import type { Run } from '../run/run.ts';
import { passageAt } from '../sources/passages.ts';
import { ME, type Passage } from '../sources/types.ts';
import type { KindName, Step } from '../workflow/schema.ts';
import { fence } from './fence.ts';
import type { Tool, ToolContext } from './tool.ts';

/** By the output's name in the workflow. */
export const stagedSchema = z.record(z.string(), z.unknown());
export type Staged = z.infer<typeof stagedSchema>;

export interface Output {
  /** As the workflow names it, and as the call does: a chapter has a file inside its folder. */
  name: string;
  path: string;
  kindName: KindName;
  kind: Kind;
}

export const outputsOf = (step: Step, item: Item): Output[] =>
  Object.entries(step.out).map(([name, kindName]) => ({
    name,
    kindName,
    kind: KINDS[kindName],
    path: kindName === 'chapter' ? chapterPath(name, item) : name,
  }));

/** A tool that every call has. */
export type OwnTool<Input = unknown> = Tool<Input, { bench: Workbench; context: ToolContext }>;

export class Workbench {
  readonly run: Run;
  readonly step: Step;
  readonly item: Item;
  readonly outputs: Output[];
  readonly staged: Staged;
  readonly #earlier: readonly SourceSpan[];
  readonly #reviews = new Map<Output, { value: unknown; shown: number; review: Review }>();
  /** What this bench has shown, for the journal. */
  readonly newlyShown: SourceSpan[] = [];
  /** How many more characters of passages may be shown. */
  room = Number.POSITIVE_INFINITY;

  constructor(run: Run, step: Step, item: Item, from?: { staged: string; shown: readonly SourceSpan[] }) {
    this.run = run;
    this.step = step;
    this.item = item;
    this.outputs = outputsOf(step, item);
    this.staged = from ? run.blobs.json(from.staged, stagedSchema) : {};
    this.#earlier = from?.shown ?? [];
  }

  /** The writer's words are in every prompt, so they always count. */
  shown = (): Passage[] => {
    const sources = this.run.sources();
    const mine = { key: ME, from: 0, to: sources.get(ME)?.text.length ?? 0 };
    return [mine, ...this.#earlier, ...this.newlyShown].flatMap((span) => {
      const source = sources.get(span.key);
      return source ? [passageAt(source, span)] : [];
    });
  };

  show = (passages: readonly Passage[]): string => {
    const fences: string[] = [];
    const here: SourceSpan[] = [];
    for (const { key, from, to, place, text } of passages) {
      if (here.some((span) => span.key === key && span.from <= from && to <= span.to) || text.length > this.room)
        continue;
      this.room -= text.length;
      here.push({ key, from, to });
      fences.push(fence('passage', { source: `@${key}`, place }, text));
    }
    this.newlyShown.push(...here);
    return fences.join('\n');
  };

  job({ name }: Output): Job {
    return { run: this.run, step: this.step, item: this.item, path: name, shown: this.shown, show: this.show };
  }

  /** A write and its submit share a turn, and the sensors need judge the text only once. */
  review(output: Output): Review {
    const [value, shown] = [this.valueOf(output), this.newlyShown.length];
    const last = this.#reviews.get(output);
    if (last && last.value === value && last.shown === shown) return last.review;
    const review = output.kind.review(value, this.job(output));
    this.#reviews.set(output, { value, shown, review });
    return review;
  }

  /** A call that makes no edit has still done its job; any other output must be written. */
  valueOf(output: Output): unknown {
    return this.staged[output.name] ?? (output.kind.form === 'edits' ? [] : undefined);
  }
}
