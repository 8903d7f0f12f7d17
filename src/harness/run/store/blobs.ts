// Content-addressed storage. A blob is on disk before any event names it.
import { dirname } from 'node:path';
import type * as z from 'zod';
import { sha256 } from '../../hash.ts';
import { tell } from '../../language.ts';
import { type Bytes, namesIn, readPlain, syncFolder, writeAtomic } from '../../sandbox/files.ts';
import { Damaged, missing } from './damage.ts';
import { recordPath } from './layout.ts';

export class Blobs {
  readonly #dir: string;
  readonly #texts = new Map<string, string>();
  readonly #flushed = new Set<string>();

  constructor(runDir: string) {
    this.#dir = runDir;
  }

  #pathOf(hash: string): string {
    return recordPath(this.#dir, 'blobs', /^[0-9a-f]{64}$/.test(hash) ? hash : '?');
  }

  put(content: Bytes): string {
    const hash = sha256(content);
    if (this.#flushed.has(hash)) return hash;
    const path = this.#pathOf(hash);
    // One that is there may be damaged, or its maker may have died before the folder was flushed.
    if (readPlain(path)?.equals(Buffer.from(content))) syncFolder(dirname(path));
    else writeAtomic(path, content);
    this.#flushed.add(hash);
    return hash;
  }

  putJson(value: unknown): string {
    return this.put(JSON.stringify(value));
  }

  /** Names the first of these that is gone, without reading any. */
  expect(hashes: Iterable<string>): void {
    const there = new Set(namesIn(recordPath(this.#dir, 'blobs')));
    for (const hash of hashes) if (!there.has(hash)) throw missing(this.#pathOf(hash));
  }

  bytes(hash: string): Buffer {
    const path = this.#pathOf(hash);
    const bytes = readPlain(path);
    if (!bytes) throw missing(path);
    if (sha256(bytes) !== hash) throw new Damaged(tell(`${path} is damaged.`, `${path} 已损坏。`));
    return bytes;
  }

  text(hash: string): string {
    const text = this.#texts.get(hash) ?? this.bytes(hash).toString();
    this.#texts.set(hash, text);
    return text;
  }

  json<T>(hash: string, schema: z.ZodType<T>): T {
    return schema.parse(JSON.parse(this.text(hash)));
  }
}
