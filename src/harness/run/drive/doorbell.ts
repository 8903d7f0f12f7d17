// What an idle driver sleeps on: a command in the inbox, a call that ends, or a slow poll where watching fails.
import fs from 'node:fs';
import { recordPath } from '../store/layout.ts';

/** Network and container file systems may report no change at all. */
const WATCHED_POLL_MS = 1000;
const BLIND_POLL_MS = 100;

export class Doorbell {
  readonly #inbox: string;
  #watcher: fs.FSWatcher | undefined;
  #rung = false;
  #wake = () => {};

  constructor(dir: string) {
    this.#inbox = recordPath(dir, 'inbox');
    try {
      // Not recursive: a run that has been moved or deleted must not grow back.
      if (!fs.existsSync(this.#inbox)) fs.mkdirSync(this.#inbox);
      this.#watcher = fs.watch(this.#inbox, this.ring).on('error', () => this.close());
    } catch {
      // The poll stands in.
    }
  }

  ring = (): void => {
    this.#rung = true;
    this.#wake();
  };

  /** Returns at once if it has rung since the last wait. */
  async wait(): Promise<void> {
    if (!this.#rung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, this.#watcher ? WATCHED_POLL_MS : BLIND_POLL_MS);
      });
      clearTimeout(timer);
    }
    this.#rung = false;
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }
}
