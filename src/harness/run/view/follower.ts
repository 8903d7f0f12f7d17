// Reads a run that another thread or process may be driving. It never writes.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { PieceInput } from '../../publish/types.ts';
import { manuscriptSoFar } from '../assemble.ts';
import { missingFiles, unseenEdits } from '../drive/unseen-edits.ts';
import { Run } from '../run.ts';
import { pieceOf } from '../sensing.ts';
import { holderOf } from '../store/holder.ts';
import { StreamReader } from '../store/streams.ts';
import { outFolderOf } from '../workspace/out-folder.ts';
import { callDetail } from './call-detail.ts';
import type { RunView, StreamEntry } from './types.ts';
import { viewOf } from './view.ts';

/** An editor may save in several writes, or at every pause in typing. */
const SETTLE_MS = 900;

export class RunFollower {
  readonly #run: Run;
  readonly #streams = new Map<string, StreamReader>();
  #files = { stamps: '', since: 0, looked: false };
  #driven: boolean;
  #view: RunView | undefined;

  constructor(dir: string) {
    this.#driven = holderOf(dir)?.driving ?? false;
    this.#run = new Run(dir);
  }

  /** To read only. */
  get run(): Run {
    return this.#run;
  }

  get driven(): boolean {
    return this.#driven;
  }

  /** True when the journal has grown, or a driver came or went. */
  poll(): boolean {
    // The lock is read first, so that a driver that has gone has left all its entries to be read.
    const driven = holderOf(this.#run.dir)?.driving ?? false;
    const changed = this.#run.refresh() || driven !== this.#driven;
    this.#driven = driven;
    if (changed) this.#view = undefined;
    return changed;
  }

  view(): RunView {
    this.#view ??= viewOf(this.#run, this.#driven);
    return this.#view;
  }

  text(hash: string): string {
    return this.#run.blobs.text(hash);
  }

  hasUnseenEdits(): boolean {
    return unseenEdits(this.#run).length + missingFiles(this.#run).length > 0;
  }

  /** True once for each save by another program, when the files have lain still. Cheap enough to ask at every poll. */
  editSettled(): boolean {
    const { dir, state } = this.#run;
    const stampOf = (path: string) => statSync(join(dir, path), { throwIfNoEntry: false })?.ctimeMs;
    const stamps = [...state.disk.keys()].map(stampOf).join();
    if (stamps !== this.#files.stamps) this.#files = { stamps, since: Date.now(), looked: false };
    if (this.#files.looked || Date.now() - this.#files.since < SETTLE_MS) return false;
    this.#files.looked = true;
    return unseenEdits(this.#run).length > 0;
  }

  get outFolder(): string {
    return outFolderOf(this.#run);
  }

  stream(call: string): readonly StreamEntry[] {
    const reader = this.#streams.get(call) ?? new StreamReader(this.#run.dir, call);
    this.#streams.set(call, reader);
    return reader.read();
  }

  /** The newest draft, or the chapters written so far. */
  piece(): PieceInput | undefined {
    const run = this.#run;
    const manuscript = manuscriptSoFar(run);
    return manuscript.length ? pieceOf(run, manuscript) : undefined;
  }

  callDetail(id: string): string {
    return callDetail(this.#run, id);
  }
}
