// The lock holder's handle on a run: the only thing that appends to the journal or replaces a visible file.

import { relative } from 'node:path';
import { NeedsWriter } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { tell } from '../language.ts';
import { readPlain } from '../sandbox/files.ts';
import { entryAt, inside } from '../sandbox/paths.ts';
import { type Kept, replaceKeeping, tidyAround } from '../sandbox/replace.ts';
import { missingFiles } from './drive/unseen-edits.ts';
import type { RunEvent } from './events.ts';
import { fold } from './fold.ts';
import { Run } from './run.ts';
import { lockPath, newestLock } from './store/holder.ts';
import { neededBlobs } from './store/needed-blobs.ts';

/** A file's times lag the clock by up to this. */
const CLOCK_TICK_MS = 20;

export class Session extends Run {
  readonly #lock: number;
  #broken: unknown;

  /** The caller holds the lock. Finishes whatever a crash left undone. */
  constructor(dir: string) {
    super(dir);
    this.#lock = newestLock(dir).n;
    this.blobs.expect(neededBlobs(this.state));
    const torn = this.journal.repair();
    const events = [...this.state.disk.keys()].flatMap((path) => this.#finish(path));
    if (torn) {
      const aside = relative(dir, torn);
      const text = this.say(
        `The last step was not saved whole, so the run goes on from before it. What there was of it is in ${aside}.`,
        `最后一步没有保存完整，从它之前继续。残留的内容在 ${aside} 里。`,
      );
      events.push({ type: 'logged', level: 'warn', text });
    }
    if (events.length) this.commit(events);
  }

  /** Puts back files that are gone. A gate that showed one is shown again, since its edit may have gone with it. */
  restore(): void {
    const missing = missingFiles(this);
    if (!missing.length) return;
    const kept = missing.flatMap((path) => this.#replace(path));
    const text = this.say(
      `Put back ${missing.join(', ')}. The run reads only files under their own names.`,
      `已恢复 ${missing.join('、')}。只有保持原名的文件才会被读取。`,
    );
    const gates = this.state.gates.filter(({ files }) => files.some(({ path }) => missing.includes(path)));
    this.commit([
      ...kept,
      { type: 'logged', level: 'warn', text },
      ...gates.map(({ id }): RunEvent => ({ type: 'gate-withdrawn', gate: id })),
    ]);
  }

  commit(events: RunEvent[], command?: string): void {
    // After a failed write the file's end is unknown, so nothing more may follow it.
    if (this.#broken) throw this.#broken;
    try {
      if (entryAt(lockPath(this.dir, this.#lock + 1)))
        throw new NeedsWriter(
          'disk',
          tell('This run was taken over elsewhere, so it stops here.', '这一篇已在别处被接管，这里就此停下。'),
        );
      fold(this.state, this.journal.append(events, command));
      const kept = [...this.state.replaced.keys()].flatMap((path) => this.#replace(path));
      if (kept.length) fold(this.state, this.journal.append(kept));
    } catch (error) {
      this.#broken = error;
      throw error;
    }
  }

  #isOurs(path: string): (bytes: Buffer) => boolean {
    const { disk, replaced } = this.state;
    return (bytes) => [disk.get(path), replaced.get(path)].includes(sha256(bytes));
  }

  #recorded(path: string, kept: Kept[]): RunEvent[] {
    return kept.map(({ path: as, bytes }) => ({
      type: 'file-kept',
      path,
      hash: this.blobs.put(bytes),
      as: relative(this.dir, as),
    }));
  }

  #replace(path: string): RunEvent[] {
    const content = this.blobs.bytes(this.state.disk.get(path) ?? '');
    return this.#recorded(path, replaceKeeping(inside(this.dir, path), content, this.#isOurs(path)));
  }

  #finish(path: string): RunEvent[] {
    const full = inside(this.dir, path);
    const kept = this.#recorded(path, tidyAround(full, this.#isOurs(path)));
    if (!this.state.replaced.has(path)) return kept;
    const bytes = readPlain(full);
    const hash = bytes && sha256(bytes);
    // What was saved before the new version existed is no edit of it, and goes beside it as it would have.
    const isEarlier = (entryAt(full)?.ctimeMs ?? 0) < this.state.updatedAt - CLOCK_TICK_MS;
    const undone = hash !== this.state.disk.get(path) && (isEarlier || hash === this.state.replaced.get(path));
    return undone ? [...kept, ...this.#replace(path)] : kept;
  }
}
