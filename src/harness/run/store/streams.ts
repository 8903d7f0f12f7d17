// What a call says as it says it. These logs are for watching; nothing is decided from them.

import fs from 'node:fs';
import * as z from 'zod';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import type { StreamEntry } from '../view/types.ts';
import { readFrom } from './journal.ts';
import { recordPath } from './layout.ts';

const FLUSH_MS = 40;
const streamPath = (dir: string, call: string) => recordPath(dir, 'streams', `${call.replace(/[^\w-]/g, '.')}.jsonl`);

const at = z.number();
const entrySchema: z.ZodType<StreamEntry> = z.union([
  z.object({ at, type: z.enum(['thinking', 'prose']), text: z.string() }),
  z.object({ at, type: z.enum(['turn', 'reset']) }),
  z.object({ at, type: z.literal('tool'), name: z.string(), text: z.string() }),
  z.object({ at, type: z.literal('wait'), text: z.string(), until: z.number() }),
]);

export class StreamWriter {
  readonly #path: string;
  #pending: StreamEntry[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(dir: string, call: string) {
    const folder = recordPath(dir, 'streams');
    ifPossible(() => fs.mkdirSync(folder));
    this.#path = streamPath(dir, call);
  }

  add(entry: StreamEntry): void {
    const last = this.#pending.at(-1);
    if ((entry.type === 'prose' || entry.type === 'thinking') && last?.type === entry.type) last.text += entry.text;
    else this.#pending.push(entry);
    this.#timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const lines = this.#pending.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    [this.#pending, this.#timer] = [[], undefined];
    try {
      if (lines) fs.appendFileSync(this.#path, lines);
    } catch {
      // A full disk is reported by the journal, whose loss would matter.
    }
  }
}

export class StreamReader {
  readonly #path: string;
  readonly #entries: StreamEntry[] = [];
  #offset = 0;

  constructor(dir: string, call: string) {
    this.#path = streamPath(dir, call);
  }

  read(): readonly StreamEntry[] {
    const bytes = fs.existsSync(this.#path) ? readFrom(this.#path, this.#offset) : Buffer.alloc(0);
    const end = bytes.lastIndexOf(10) + 1;
    this.#offset += end;
    for (const line of bytes.toString('utf8', 0, end).split('\n').filter(Boolean)) {
      try {
        this.#entries.push(entrySchema.parse(JSON.parse(line)));
      } catch {
        // Torn by a kill; the turn was streamed again.
      }
    }
    return this.#entries;
  }
}
