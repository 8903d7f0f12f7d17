// Drives a run: asks the scheduler, does what it says, and serves the writer's commands meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, NeedsWriter } from '../../errors.ts';
import { hooksOf } from '../../hooks/hooks.ts';
import { Session } from '../session.ts';
import { isDone, type State } from '../state.ts';
import { holderOf } from '../store/holder.ts';
import { serve } from '../store/inbox.ts';
import { RunBusy, tryLock } from '../store/lock.ts';
import { writeDigests } from '../view/digests.ts';
import { eventsOf } from './advance.ts';
import { CallsUnderWay, type Equipment } from './calls-under-way.ts';
import { Doorbell } from './doorbell.ts';
import { obey } from './obey.ts';
import { nextActions } from './schedule.ts';
import { takeEdits } from './writer-edits.ts';

const LOCK_POLL_MS = 50;

export interface DriveOptions {
  /** Wait at gates, and go on after each decision. */
  stay?: boolean;
  signal?: AbortSignal;
}

class Driver {
  readonly #session: Session;
  readonly #calls: CallsUnderWay;
  readonly #bell: Doorbell;
  readonly #hooks: ReturnType<typeof hooksOf>;
  #unsaved: unknown;

  constructor(session: Session, equipment: Equipment) {
    this.#session = session;
    this.#hooks = hooksOf(session);
    this.#calls = new CallsUnderWay(session, equipment, { halt: this.#halt, callEnded: () => this.#bell.ring() });
    this.#bell = new Doorbell(session.dir);
  }

  #halt = (error: unknown): void => {
    const cause = error instanceof NeedsWriter ? error.reason : 'fault';
    try {
      if (!this.#session.state.halt) this.#session.commit([{ type: 'halted', cause, message: messageOf(error) }]);
    } catch (unsaved) {
      this.#unsaved = unsaved;
    }
    this.#bell.ring();
  };

  #due() {
    const { state } = this.#session;
    if (state.halt || this.#calls.full) return [];
    return nextActions(state).filter((action) => !('item' in action) || this.#calls.isFree(action.step, action.item));
  }

  /** True when code did something, and the scheduler must be asked again. */
  async #advance(signal?: AbortSignal): Promise<boolean> {
    const session = this.#session;
    if (!this.#due().length) {
      const pause = this.#calls.deferredPause;
      if (pause && !this.#calls.size && !session.state.gates.length) throw pause;
      return false;
    }
    await this.#hooks.beforeRun(signal);
    await takeEdits(session);
    const actions = this.#due();
    const own = actions.find(({ type }) => type !== 'call');
    if (own) {
      session.commit(eventsOf(session, own));
      writeDigests(session);
    } else this.#calls.fill(actions.filter((action) => 'item' in action));
    return Boolean(own);
  }

  async run({ stay, signal }: DriveOptions): Promise<void> {
    const session = this.#session;
    const { state } = session;
    signal?.addEventListener('abort', this.#bell.ring);
    try {
      if (state.halt) session.commit([{ type: 'resumed' }]);
      await takeEdits(session);
      while (!signal?.aborted && !this.#unsaved) {
        await serve(session.dir, (id, command) => obey(session, id, command));
        this.#calls.keepUp();
        const advanced = await this.#advance(signal).catch((error) => (signal?.aborted ? false : this.#halt(error)));
        // Taken first, since a call that ends while a hook runs may open a gate of its own.
        const idle = !this.#calls.size;
        await this.#hooks.catchUp();
        if (advanced) continue;
        if (idle && atRest(state, stay)) break;
        await this.#bell.wait();
      }
    } finally {
      signal?.removeEventListener('abort', this.#bell.ring);
      this.#bell.close();
      await this.#calls.abort();
    }
    if (this.#unsaved) throw this.#unsaved;
    writeDigests(session);
  }
}

const atRest = (state: State, stay = false): boolean =>
  Boolean(state.halt) || state.abandoned || isDone(state) || (!stay && state.gates.length > 0);

async function lockToDrive(dir: string): Promise<() => void> {
  // A command holds the lock for a moment; a driver holds it for good.
  for (let tries = 0; ; tries++, await sleep(LOCK_POLL_MS)) {
    const release = tryLock(dir, true);
    if (release) return release;
    const holder = holderOf(dir);
    if (holder && (holder.driving || tries > 200)) throw new RunBusy(holder);
  }
}

export async function driveRun(
  dir: string,
  equip: (state: State) => Equipment | Promise<Equipment>,
  options: DriveOptions = {},
) {
  const release = await lockToDrive(dir);
  try {
    const session = new Session(dir);
    await new Driver(session, await equip(session.state)).run(options);
  } finally {
    release();
  }
}
