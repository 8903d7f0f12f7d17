// The append-only file of a run's events. Each line carries its number and a checksum.
import fs from 'node:fs';
import * as z from 'zod';
import { InputError, NeedsWriter } from '../../errors.ts';
import { sha256 } from '../../hash.ts';
import { tell } from '../../language.ts';
import { unless } from '../../sandbox/disk-fault.ts';
import { createBeside, withPlainFile, writeAndSync, writeAtomic } from '../../sandbox/files.ts';
import { entryAt } from '../../sandbox/paths.ts';
import { faultsOf } from '../../schema-faults.ts';
import { type Entry, entrySchema, eventSchema, FORMAT } from '../events.ts';
import { Damaged, missing } from './damage.ts';
import { JOURNAL, journalPath, recordPath } from './layout.ts';

const { O_APPEND, O_RDONLY, O_WRONLY } = fs.constants;

const seal = (body: string): string => `${body.slice(0, -1)},"sum":"${sha256(body).slice(0, 16)}"}`;
const SEAL_LENGTH = seal('{}').length - 1;
export const lineOf = (entry: Entry): string => `${seal(JSON.stringify(entry))}\n`;

/** Nothing where the checksum does not match. */
function unseal(line: string): unknown {
  if (line !== seal(`${line.slice(0, -SEAL_LENGTH)}}`)) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const outlineSchema = z.object({ events: z.array(z.object({ type: z.string(), format: z.number().optional() })) });
const TYPES = new Set<string>(eventSchema.options.map(({ shape }) => shape.type.value));

/** A newer version that goes on with an older run shows only in the events that it adds. */
const isNewer = (value: unknown): boolean =>
  outlineSchema.safeParse(value).data?.events.some(({ type, format = 0 }) => format > FORMAT || !TYPES.has(type)) ??
  false;

export const readFrom = (path: string, offset: number): Buffer =>
  withPlainFile(path, O_RDONLY, (fd, { size }) => {
    const bytes = Buffer.alloc(Math.max(0, size - offset));
    let done = 0;
    for (let got = 1; got > 0 && done < bytes.length; done += got)
      got = fs.readSync(fd, bytes, done, bytes.length - done, offset + done);
    return bytes.subarray(0, done);
  });

export class Journal {
  readonly #dir: string;
  /** The bytes and lines read so far, all of them sound. */
  size = 0;
  seq = 0;

  constructor(dir: string) {
    this.#dir = dir;
  }

  get #path(): string {
    return recordPath(this.#dir, JOURNAL);
  }

  /** Names a line as damaged. */
  damaged(seq: number, faults: string[] = []): Damaged {
    const [path, why] = [journalPath(this.#dir), faults.length ? ` (${faults[0]})` : ''];
    return new Damaged(tell(`Line ${seq} of ${path} is damaged${why}.`, `${path} 的第 ${seq} 行已损坏${why}。`));
  }

  #entryOf(value: unknown): Entry {
    const dir = this.#dir;
    const { data, error } = entrySchema.safeParse(value);
    if ((error || this.seq === 0) && isNewer(value))
      throw new InputError(
        tell(
          `${dir} was written by a newer creator-tui. Upgrade to open it; it is untouched.`,
          `${dir} 是更新版本的 creator-tui 写的，升级后才能打开。它没有被改动。`,
        ),
      );
    if (data?.seq !== this.seq + 1) throw this.damaged(this.seq + 1, value && error ? faultsOf(error) : []);
    return data;
  }

  /** The entries added since the last read. A bad last line is being written, or was torn, and is left. */
  *read(): Generator<Entry> {
    const path = this.#path;
    const bytes = unless('ENOENT', () => readFrom(path, this.size));
    if (!bytes) throw missing(path);
    for (let from = 0, end = bytes.indexOf(10); end >= 0; from = end + 1, end = bytes.indexOf(10, from)) {
      const value = unseal(bytes.toString('utf8', from, end).trim());
      if (value === undefined && bytes.indexOf(10, end + 1) < 0) return;
      const entry = this.#entryOf(value);
      this.seq++;
      this.size += end + 1 - from;
      yield entry;
    }
  }

  /** For the lock's holder, after reading. Sets a torn last line aside, and returns where. */
  repair(): string | undefined {
    const path = this.#path;
    // A copy made with hard links would get our lines without our blobs.
    if ((entryAt(path)?.nlink ?? 0) > 1) writeAtomic(path, readFrom(path, 0));
    const torn = readFrom(path, this.size);
    const aside = torn.length ? createBeside(recordPath(this.#dir, 'torn-line.txt'), torn) : undefined;
    withPlainFile(path, O_WRONLY, (fd) => {
      if (aside) fs.ftruncateSync(fd, this.size);
      // The last holder may have died between a line and its flush.
      fs.fsyncSync(fd);
    });
    return aside;
  }

  /** Returns the entry as any later reader will see it. */
  append(events: Entry['events'], command?: string): Entry {
    const line = lineOf(entrySchema.parse({ seq: this.seq + 1, at: Date.now(), command, events }));
    const path = this.#path;
    withPlainFile(path, O_WRONLY | O_APPEND, (fd, { size }) => {
      if (size !== this.size)
        throw new NeedsWriter(
          'disk',
          tell(
            `Another program changed ${path} while this one was using it. Go on with: creator-tui run`,
            `${path} 在使用期间被别的程序改动了。继续请运行：creator-tui run`,
          ),
        );
      writeAndSync(fd, line);
    });
    this.seq++;
    this.size += Buffer.byteLength(line);
    return entrySchema.parse(JSON.parse(line));
  }
}

/** Every line that is sound in itself, by its number, whatever damage lies before it. */
export function legibleEntries(dir: string): Map<number, Entry> {
  const lines =
    unless('ENOENT', () => readFrom(recordPath(dir, JOURNAL), 0))
      ?.toString()
      .split('\n') ?? [];
  const entries = lines.flatMap((line) => entrySchema.safeParse(unseal(line.trim())).data ?? []);
  return new Map(entries.map((entry) => [entry.seq, entry]));
}

/** Throws for a folder that is no run, or a run of a newer format, before anything is written in it. */
export const checkFormat = (dir: string): void => void new Journal(dir).read().next();
