import { messageOf } from '../../harness/errors.ts';
import type { OnProgress } from '../../harness/sources/types.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { accent, bad, type Line } from '../text/line.ts';
import { wrap } from '../text/wrap.ts';

/** The submitting of a prompt or form: once at a time, with its progress, and its fault shown beside what was typed. */
export class Task {
  busy = false;
  private status = '';
  private stopping?: AbortController;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  /** True when `work` succeeded. */
  async run(work: (progress: OnProgress, signal: AbortSignal) => unknown, doing = t.common.working): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.status] = [true, doing];
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    try {
      await work(({ name, done, total }) => {
        this.status = t.common.reading(name, Math.min(done + 1, total), total);
        this.app.redraw();
      }, signal);
      this.status = '';
      return true;
    } catch (error) {
      this.status = signal.aborted ? '' : messageOf(error);
      return false;
    } finally {
      this.busy = false;
    }
  }

  stop(): void {
    this.stopping?.abort();
  }

  rows(width: number): Line[] {
    if (!this.status) return [];
    return this.busy ? [accent(this.status)] : wrap(bad(this.status), width, bad('✗ ')).slice(0, 5);
  }
}
