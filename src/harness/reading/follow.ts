// The sensors take far longer than a key may, so the reader has them run in a thread of its own.
import { Worker } from 'node:worker_threads';
import type { Run } from '../run/run.ts';
import { groundsOf } from './grounds.ts';
import type { ReadingNews } from './types.ts';

/** A warm thread answers a waiver at once. An idle one only holds the sources' indexes in memory. */
const LINGER_MS = 4000;

export class Reading {
  private thread?: Worker;
  private idle?: NodeJS.Timeout;
  private busy = false;
  private grounds: unknown[] = [];
  private version?: string;
  private readonly run: Run;
  private readonly told: (news: ReadingNews | Error) => void;

  constructor(run: Run, told: (news: ReadingNews | Error) => void) {
    [this.run, this.told] = [run, told];
  }

  /** Call it when the run may have changed. */
  refresh(): void {
    if (this.busy) return;
    const [before, now] = [this.grounds, groundsOf(this.run)];
    if (now.length === before.length && now.every((ground, i) => ground === before[i])) return;
    [this.grounds, this.busy] = [now, true];
    clearTimeout(this.idle);
    this.thread ??= this.start();
    this.thread.postMessage(this.version);
  }

  async stop(): Promise<void> {
    const { thread } = this;
    clearTimeout(this.idle);
    [this.thread, this.busy] = [undefined, false];
    await thread?.removeAllListeners('message').terminate();
  }

  private start(): Worker {
    // Its output is captured, so that nothing it prints reaches the screen.
    const options = {
      workerData: this.run.dir,
      stdout: true,
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    };
    return new Worker(new URL('./reading.js', import.meta.url), options)
      .on('message', (news: ReadingNews) => this.receive(news))
      .on('error', (error) => {
        void this.stop();
        this.told(error);
      });
  }

  private receive(news: ReadingNews): void {
    this.told(news);
    if ('page' in news) this.version = news.version;
    else {
      this.busy = false;
      this.idle = setTimeout(() => this.stop(), LINGER_MS);
      this.refresh();
    }
  }
}
