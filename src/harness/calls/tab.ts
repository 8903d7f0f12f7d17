// What requests under way have cost so far. It is noted beside the journal, so that a kill leaves nothing unmetered.
import * as z from 'zod';
import type { RunEvent } from '../run/events.ts';
import type { Session } from '../run/session.ts';
import type { CallState } from '../run/state.ts';
import { recordPath } from '../run/store/layout.ts';
import { readRebuildable, writeRebuildable } from '../run/store/rebuildable.ts';
import { type Spend, spendSchema } from './worker.ts';

/** `since` is the call's `activeAt`. Whatever the journal says of the call later includes this cost. */
const tabSchema = z.array(z.object({ call: z.string(), since: z.number(), spend: spendSchema }));

export class Tab {
  readonly #session: Session;
  readonly #path: string;
  #lines: z.infer<typeof tabSchema>;

  constructor(session: Session) {
    this.#session = session;
    this.#path = recordPath(session.dir, 'owed.json');
    this.#lines = readRebuildable(this.#path, tabSchema) ?? [];
  }

  #open = () => this.#lines.filter(({ call, since }) => this.#session.state.calls.get(call)?.activeAt === since);

  owe({ id, activeAt }: CallState, spend: Spend): void {
    this.#lines = [...this.#open().filter(({ call }) => call !== id), { call: id, since: activeAt, spend }];
    try {
      writeRebuildable(this.#path, this.#lines);
    } catch {
      // A full disk is reported by the journal, whose loss would matter.
    }
  }

  /** Journals what one call still owes, or what all do. */
  settle(id?: string): void {
    const due = this.#open().filter(({ call }) => call === (id ?? call));
    if (due.length) this.#session.commit(due.map(({ call, spend }): RunEvent => ({ type: 'spent', call, spend })));
  }
}
