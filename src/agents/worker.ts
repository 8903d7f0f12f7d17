// The worker that talks to a Messages API: one turn, tried until it is answered or waiting is of no more use.
import type Anthropic from '@anthropic-ai/sdk';
import type { Delta, Reply, Spend, TurnRequest, Worker } from '../harness/calls/worker.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { pauseFor, waitReason } from './advice.ts';
import { attempt, type Outcome, unusable } from './attempt.ts';
import { createClient, LONGEST_SILENCE_MS } from './client.ts';
import type { Failure } from './failure.ts';
import { factsOf } from './models.ts';
import { type Clock, Hold, Patience, systemClock } from './patience.ts';
import { dearestUsage, spendOf } from './pricing.ts';
import { buildRequest, type RequestBody } from './request.ts';

/** Anthropic's API pings while a model thinks. A local server may read a prompt for minutes and send nothing. */
const CLAUDE = { maxTokens: 64_000, stallSeconds: 60 };
const OTHER = { maxTokens: 32_768, stallSeconds: 240 };
const FEWEST_MAX_TOKENS = 1024;
/** A timer may end a moment early, and what is left of such a wait is not worth showing. */
const UNNOTICED_MS = 20;

const UNUSABLE: Partial<Record<Failure['kind'], Reply['stop']>> = {
  overflow: 'overflow',
  'max-tokens-or-overflow': 'overflow',
  'max-tokens': 'invalid',
  rejected: 'invalid',
  malformed: 'invalid',
};

class ApiWorker implements Worker {
  readonly #endpoint: Endpoint;
  readonly #clock: Clock;
  /** By model, where the endpoint has refused the usual `max_tokens`. */
  readonly #outputLimits = new Map<string, number>();
  #client: Anthropic | undefined;
  #reached = false;
  readonly #hold = new Hold();

  constructor(endpoint: Endpoint, clock: Clock) {
    this.#endpoint = endpoint;
    this.#clock = clock;
  }

  #usual = (model: string) => (factsOf(this.#endpoint, model) ? CLAUDE : OTHER);
  #outputLimit = (model: string): number => this.#outputLimits.get(model) ?? this.#usual(model).maxTokens;

  estimate(turn: Pick<TurnRequest, 'prompt' | 'transcript'>, outputTokens?: number): Spend {
    const body = buildRequest(this.#endpoint, turn);
    return spendOf(this.#endpoint, body.model, dearestUsage(body, outputTokens ?? this.#outputLimit(body.model)));
  }

  async reply(turn: TurnRequest): Promise<Reply> {
    const body = buildRequest(this.#endpoint, turn);
    const patience = new Patience();
    const waits = AbortSignal.any([turn.signal, turn.rest ?? turn.signal]);
    for (;;) {
      const allowed = await this.#waitForTurn(turn, waits);
      const sentAt = this.#clock.now();
      const outcome = await this.#send(body, turn, allowed, patience.count('stall'));
      if ('reply' in outcome) return outcome.reply;

      const { failure, wasted } = outcome;
      const now = this.#clock.now();
      const ownWaitMs = patience.after(failure, now, this.#reached);
      const reason = waitReason(failure);
      if (ownWaitMs === undefined) {
        const stop = UNUSABLE[failure.kind];
        if (stop) return unusable(stop, failure.detail, wasted ?? spendOf(this.#endpoint, body.model, {}));
        if (wasted) turn.onDelta({ type: 'retry', reason, waitMs: 0, wasted });
        throw pauseFor(failure, this.#endpoint, body.model);
      }
      this.#hold.refused(failure, reason, sentAt, now);
      const waitMs = Math.max(ownWaitMs, Math.round(this.#hold.until - now));
      turn.onDelta({ type: 'retry', reason, waitMs, ...(wasted && { wasted }) });
      await this.#clock.sleep(waitMs, waits);
    }
  }

  /** Waits until neither the endpoint nor the cap is in the way. Returns the output tokens that the cap allows. */
  async #waitForTurn({ onDelta, admit }: TurnRequest, waits: AbortSignal): Promise<number> {
    const left = () => Math.ceil(this.#hold.until - this.#clock.now());
    for (;;) {
      const allowed = left() > 0 ? 0 : await admit?.();
      const waitMs = left();
      if (waitMs <= 0 && allowed !== 0) return allowed ?? Number.POSITIVE_INFINITY;
      if (waitMs > UNNOTICED_MS) onDelta({ type: 'retry', reason: this.#hold.reason, waitMs });
      await this.#clock.sleep(Math.max(waitMs, 0), waits);
    }
  }

  /** Sends the request, asking for less output for as long as the endpoint refuses `max_tokens`. */
  async #send(body: RequestBody, turn: TurnRequest, allowed: number, stalls: number): Promise<Outcome> {
    const endpoint = this.#endpoint;
    const { signal, owe } = turn;
    this.#client ??= createClient(endpoint);
    // What looked like a stall may be a slow model, so each one buys it more time.
    const seconds = (endpoint.stallSeconds ?? this.#usual(body.model).stallSeconds) * (stalls + 1);
    const stallMs = Math.ceil(Math.min(seconds * 1000, LONGEST_SILENCE_MS));
    const onDelta = (delta: Delta): void => {
      if (delta.type === 'begin') {
        this.#reached = true;
        this.#hold.answered();
      }
      turn.onDelta(delta);
    };
    let maxTokens = Math.min(this.#outputLimit(body.model), allowed);
    let learned: number | undefined;
    for (;;) {
      signal.throwIfAborted();
      const request = { client: this.#client, endpoint, stallMs, onDelta, signal, owe };
      const outcome = await attempt({ ...request, body: { ...body, max_tokens: maxTokens } });
      const kind = 'failure' in outcome ? outcome.failure.kind : undefined;
      if (!kind && learned) this.#outputLimits.set(body.model, learned);
      if ((kind !== 'max-tokens' && kind !== 'max-tokens-or-overflow') || maxTokens <= FEWEST_MAX_TOKENS)
        return outcome;
      maxTokens = Math.floor(maxTokens / 2);
      if (kind === 'max-tokens') learned = maxTokens;
    }
  }
}

/** Make one for a run: its calls back off together. */
export const createWorker = (endpoint: Endpoint, { clock = systemClock }: { clock?: Clock } = {}): Worker =>
  new ApiWorker(endpoint, clock);
