// A run as it can be read: its state, and the texts that the state names.

import { basename } from 'node:path';
import type * as z from 'zod';
import { messageOf } from '../errors.ts';
import { ME, type Source } from '../sources/types.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { type Say, sayIn } from '../text/say.ts';
import type { Lang, Manuscript } from '../text/types.ts';
import { type Knowledge, knowledgeSchema } from '../workflow/knowledge-schema.ts';
import type { Step } from '../workflow/schema.ts';
import type { Entry, RunEvent, RunFile } from './events.ts';
import { fold } from './fold.ts';
import { CODE, progressOf, type State, stepOf } from './state.ts';
import { Blobs } from './store/blobs.ts';
import { Journal } from './store/journal.ts';
import { BRIEF } from './store/layout.ts';

export class Run {
  readonly dir: string;
  readonly id: string;
  readonly blobs: Blobs;
  /** The format that it was made in. */
  readonly format: number;
  readonly state: State;
  readonly lang: Lang;
  readonly say: Say;
  protected readonly journal: Journal;
  readonly #sources = new WeakMap<object, Source>();
  readonly #manuscripts = new Map<string, Manuscript>();
  #knowledge: Knowledge | undefined;

  constructor(dir: string) {
    this.dir = dir;
    this.id = basename(dir);
    this.blobs = new Blobs(dir);
    this.journal = new Journal(dir);
    const entries = this.journal.read();
    const first: Entry | undefined = entries.next().value;
    if (first?.events[0]?.type !== 'created') throw this.journal.damaged(1);
    this.format = first.events[0].format;
    this.state = this.#fold(undefined, first);
    for (const entry of entries) this.#fold(this.state, entry);
    this.lang = this.state.brief.lang;
    this.say = sayIn(this.lang);
  }

  get journalSize(): number {
    return this.journal.size;
  }

  /** Takes in what another process has journalled. False when there is nothing. */
  refresh(): boolean {
    const { seq } = this.journal;
    for (const entry of this.journal.read()) this.#fold(this.state, entry);
    return this.journal.seq > seq;
  }

  #fold(state: State | undefined, entry: Entry): State {
    try {
      return fold(state, entry);
    } catch (error) {
      throw this.journal.damaged(entry.seq, [messageOf(error)]);
    }
  }

  knowledge(): Knowledge {
    this.#knowledge ??= this.blobs.json(this.state.knowledge, knowledgeSchema);
    return this.#knowledge;
  }

  /** What the writer calls a step's role. */
  roleTitle({ role = '' }: Step): string {
    return this.knowledge().roles[role]?.title?.[this.lang] ?? role;
  }

  /** `@me` included. */
  sources(): Map<string, Source> {
    const sources = new Map<string, Source>();
    for (const [key, snapshot] of this.state.sources) {
      const source = this.#sources.get(snapshot) ?? { ...snapshot, key, text: this.blobs.text(snapshot.hash) };
      this.#sources.set(snapshot, source);
      sources.set(key, source);
    }
    const hash = this.state.work.files[BRIEF]?.hash;
    if (hash) sources.set(ME, { key: ME, name: BRIEF, origin: 'writer', meta: {}, hash, text: this.blobs.text(hash) });
    return sources;
  }

  filesOf(step: string): RunFile[] {
    const { status, files } = progressOf(this.state, step);
    return status === 'pending' ? [] : files.flatMap((path) => this.state.work.files[path] ?? []);
  }

  /** Those of the steps that stand, oldest first. */
  filesOfKind(kind: RunFile['kind']): RunFile[] {
    return this.state.workflow.steps.flatMap((step) => this.filesOf(step.id)).filter((file) => file.kind === kind);
  }

  data<T>(file: RunFile, schema: z.ZodType<T>): T {
    return this.blobs.json(file.data ?? file.hash, schema);
  }

  draft(): RunFile | undefined {
    const { draft, files } = this.state.work;
    return draft === null ? undefined : files[draft];
  }

  /** The newest draft, or the version with this hash. */
  manuscript(hash = this.draft()?.hash): Manuscript {
    const manuscript = this.#manuscripts.get(hash ?? '') ?? parseManuscript(hash ? this.blobs.text(hash) : '');
    this.#manuscripts.set(hash ?? '', manuscript);
    return manuscript;
  }

  /** Stores a file's new text, and returns the event that makes it so. */
  written(
    file: Omit<RunFile, 'hash' | 'data'>,
    text: string,
    more: { data?: unknown; by?: string; why?: string } = {},
  ) {
    const step = file.step ? stepOf(this.state, file.step) : undefined;
    const data = more.data === undefined ? undefined : this.blobs.putJson(more.data);
    return {
      type: 'file-written',
      file: { ...file, hash: this.blobs.put(text.toWellFormed()), data },
      by: more.by ?? step?.role ?? CODE,
      why: more.why ?? step?.title[this.lang] ?? '',
    } satisfies RunEvent;
  }
}
