// How long to wait after a failure, and when to stop waiting.
import { setTimeout } from 'node:timers/promises';
import type { Failure } from './failure.ts';

export interface Clock {
  now(): number;
  /** Throws the signal's reason on abort. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  sleep: (ms, signal) => setTimeout(ms, undefined, { signal }).catch(() => signal.throwIfAborted()),
};

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
/** An endpoint that asks for more than this pauses the run at once. */
const LONGEST_ASKED_WAIT_MS = 5 * 60_000;
const LONGEST_OUTAGE_MS = 10 * 60_000;
const MOST_TRIES = 12;
const FEW_TRIES = 3;

function triesFor(kind: Failure['kind'], reachedBefore: boolean): number {
  if (kind === 'busy' || kind === 'server' || kind === 'dropped' || kind === 'stall') return MOST_TRIES;
  // An address that has worked is right, and the network may come back.
  if (kind === 'unreachable') return reachedBefore ? MOST_TRIES : FEW_TRIES;
  return kind === 'refused' || kind === 'silent' || kind === 'malformed' ? FEW_TRIES : 1;
}

const backOff = (failures: number): number =>
  Math.round(Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS) * (1 - Math.random() / 4));

/** What the calls to one endpoint share: when one is told that it is busy or failing, none sends for a while. */
export class Hold {
  until = 0;
  reason = '';
  /** Rounds of refusals with no answer between them. One call that alone is refused keeps it low. */
  #rounds = 0;
  #roundAt = Number.NEGATIVE_INFINITY;

  answered(): void {
    this.#rounds = 0;
  }

  refused({ kind, retryAfterMs }: Failure, reason: string, sentAt: number, now: number): void {
    if (kind !== 'busy' && kind !== 'server') return;
    // Requests that were out together are one round.
    if (sentAt >= this.#roundAt || this.#rounds === 0) [this.#rounds, this.#roundAt] = [this.#rounds + 1, now];
    const until = now + (retryAfterMs ?? backOff(this.#rounds));
    if (until > this.until) [this.until, this.reason] = [until, reason];
  }
}

/** The failures of one turn. */
export class Patience {
  readonly #kinds: Failure['kind'][] = [];
  #since: number | undefined;

  count(kind: Failure['kind']): number {
    return this.#kinds.filter((other) => other === kind).length;
  }

  /** The wait before the next try, or undefined when there should be none. */
  after(failure: Failure, now: number, reachedBefore: boolean): number | undefined {
    this.#kinds.push(failure.kind);
    this.#since ??= now;
    const tries = this.count(failure.kind);
    if (tries >= triesFor(failure.kind, reachedBefore) || this.#kinds.length >= MOST_TRIES) return undefined;
    if (now - this.#since >= LONGEST_OUTAGE_MS) return undefined;
    const asked = failure.retryAfterMs;
    if (asked !== undefined) return asked > LONGEST_ASKED_WAIT_MS ? undefined : Math.ceil(asked);
    return backOff(tries);
  }
}
