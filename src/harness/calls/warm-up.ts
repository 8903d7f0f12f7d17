// Of calls that share a prompt's start, one goes first; the rest follow at its first token and read its cache.
import { sha256 } from '../hash.ts';
import type { Prompt } from './worker.ts';

export class WarmUp {
  readonly #begun = new Map<string, Promise<void>>();

  /** Returns what to call when this turn has begun, or failed. */
  async enter({ model, effort, tools, system, task }: Prompt): Promise<() => void> {
    const key = sha256(JSON.stringify([model, effort, tools, system, task.slice(0, 2)]));
    const first = this.#begun.get(key);
    let begin = () => {};
    if (first) await first;
    else this.#begun.set(key, new Promise((resolve) => (begin = resolve)));
    return begin;
  }
}
