// The calls that a driver has going side by side, and what they share: the cap, the tab and the cache's warm-up.
import { beginCall } from '../../calls/begin.ts';
import { converse } from '../../calls/converse.ts';
import { Meter } from '../../calls/meter.ts';
import { Tab } from '../../calls/tab.ts';
import type { Tool } from '../../calls/tool.ts';
import { WarmUp } from '../../calls/warm-up.ts';
import type { Worker } from '../../calls/worker.ts';
import { NeedsWriter } from '../../errors.ts';
import { tell } from '../../language.ts';
import { isReview, type Step, writes } from '../../workflow/schema.ts';
import type { Session } from '../session.ts';
import { type CallState, callOf, type ItemState, isCurrent } from '../state.ts';

const MOST_AT_ONCE = 8;
const WEB_TOOLS = ['web_search', 'fetch'];

export interface Equipment {
  /** Asked for only when a call is due. Throws `NeedsWriter` where there is none. */
  worker(step: Step): Worker;
  /** All that a step may be granted. */
  tools: readonly Tool[];
}

export interface Overseer {
  halt(error: unknown): void;
  callEnded(): void;
}

interface Running {
  stop: AbortController;
  rest: AbortController;
  ended: Promise<void>;
}

const nothingToRead = (): string =>
  tell(
    'There is nothing to research from: no source, and no web search. Add a source.',
    '没有可供调研的材料：既没有资料，也没有网络搜索。请添加资料。',
  );

export class CallsUnderWay {
  readonly #session: Session;
  readonly #equipment: Equipment;
  readonly #overseer: Overseer;
  readonly #shared: { meter: Meter; tab: Tab; warmUp: WarmUp };
  readonly #running = new Map<CallState, Running>();
  /** Review calls that the endpoint will not serve. Their pause waits until the other reviewers are through. */
  readonly #setAside = new Map<CallState, NeedsWriter>();

  /** Meters what a killed process left owing. */
  constructor(session: Session, equipment: Equipment, overseer: Overseer) {
    this.#session = session;
    this.#equipment = equipment;
    this.#overseer = overseer;
    const meter = new Meter(session.state, () => this.size);
    this.#shared = { meter, tab: new Tab(session), warmUp: new WarmUp() };
    this.#shared.tab.settle();
  }

  get size(): number {
    return this.#running.size;
  }

  get full(): boolean {
    return this.size >= MOST_AT_ONCE;
  }

  /** Why the run must pause once nothing else is left to do. */
  get deferredPause(): NeedsWriter | undefined {
    return [...this.#setAside.values()][0];
  }

  /** False while the item's call is under way, or its step has been set aside. */
  isFree(step: Step, item: ItemState): boolean {
    const running = [...this.#running.keys()].some(({ id }) => id === item.calls.at(-1));
    return !running && ![...this.#setAside.keys()].some((call) => call.step === step.id);
  }

  #granted(step: Step): Tool[] {
    const usable = step.grant.filter((name) => !WEB_TOOLS.includes(name) || this.#session.state.limits.web);
    return this.#equipment.tools.filter((tool) => usable.some((name) => name === tool.name));
  }

  /** Steps take turns at the free places, so that one with many items keeps no other waiting. */
  fill(due: readonly { step: Step; item: ItemState }[]): void {
    const counts = new Map<string, number>();
    const place = (step: string) => counts.set(step, (counts.get(step) ?? 0) + 1).get(step) ?? 0;
    for (const { step } of this.#running.keys()) place(step);
    const queue = due.map((call) => ({ ...call, place: place(call.step.id) })).sort((a, b) => a.place - b.place);
    for (const { step, item } of queue.slice(0, MOST_AT_ONCE - this.size)) this.#start(step, item);
  }

  /** Starts the item's call, or goes on with the one that it has. */
  #start(step: Step, item: ItemState): void {
    const session = this.#session;
    const { state } = session;
    const worker = this.#equipment.worker(step);
    const blind = (other: Step) =>
      writes(other, 'evidence') && !this.#granted(other).some(({ name }) => name === 'web_search');
    if (!state.sources.size && state.workflow.steps.some(blind)) throw new NeedsWriter('search', nothingToRead());
    const granted = this.#granted(step);
    const last = item.calls.at(-1);
    if (!last || callOf(state, last).status !== 'running') session.commit([beginCall(session, step, item, granted)]);

    const call = callOf(state, item.calls.at(-1) ?? '');
    const [stop, rest] = [new AbortController(), new AbortController()];
    const crew = { ...this.#shared, session, worker, granted, signal: stop.signal, rest: rest.signal };
    const ended = converse(crew, call.id)
      .catch((error: unknown) => (stop.signal.aborted ? undefined : this.#failed(step, call, error)))
      .finally(() => {
        this.#running.delete(call);
        this.#overseer.callEnded();
      });
    this.#running.set(call, { stop, rest, ended });
  }

  #failed(step: Step, call: CallState, error: unknown): void {
    if (error instanceof NeedsWriter && isReview(step) && ['outage', 'model'].includes(error.reason)) {
      const role = this.#session.roleTitle(step);
      const lead = tell(`${role}: not checked. `, `${role}：未检查。`);
      this.#setAside.set(call, new NeedsWriter(error.reason, lead + error.message));
    } else this.#overseer.halt(error);
  }

  /** Aborts what the writer has gone back past. At a pause or a gate, the rest keep what is being paid for. */
  keepUp(): void {
    const { state } = this.#session;
    for (const call of this.#setAside.keys()) if (state.halt || !isCurrent(state, call)) this.#setAside.delete(call);
    for (const [call, { stop, rest }] of this.#running) {
      if (!isCurrent(state, call)) stop.abort();
      else if (state.halt || state.gates.length) rest.abort();
    }
  }

  async abort(): Promise<void> {
    const all = [...this.#running.values()];
    for (const { stop } of all) stop.abort();
    await Promise.all(all.map(({ ended }) => ended));
  }
}
