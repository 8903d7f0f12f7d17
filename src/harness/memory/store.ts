// The writer's memory on disk: plain Markdown in the workspace, reached through no link.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { recordPath } from '../run/store/layout.ts';
import { tryLock } from '../run/store/lock.ts';
import { createAtomic, createBeside, ensureFolder, namesIn, readPlain, throughTemp } from '../sandbox/files.ts';
import { entryAt, inside } from '../sandbox/paths.ts';
import { decodeText, withLfEnds } from '../text/decode.ts';
import { type Entry, entriesIn } from './entries.ts';
import { ALL_FILES, COPIES_FOLDER, MEMORY_FOLDER, type MemoryFile } from './files.ts';
import { entriesOfSnapshot, snapshotOf } from './snapshot.ts';

const MOST_MEGABYTES = 8;
const PATIENCE_MS = 15_000;

export const memoryPath = (workspace: string, file: MemoryFile): string =>
  inside(workspace, `${MEMORY_FOLDER}/${file}.md`);

function bytesAt(path: string): Buffer {
  if ((entryAt(path)?.size ?? 0) > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(
      tell(
        `${path} is over ${MOST_MEGABYTES} MB. Move some of it elsewhere.`,
        `${path} 超过了 ${MOST_MEGABYTES} MB，请把一部分内容移到别处。`,
      ),
    );
  return readPlain(path) ?? Buffer.alloc(0);
}

const textOf = async (path: string, bytes: Buffer): Promise<string> =>
  bytes.length
    ? decodeText(bytes).catch((error: unknown) => Promise.reject(new InputError(`${path}: ${messageOf(error)}`)))
    : '';

export async function loadMemory(workspace: string): Promise<Entry[]> {
  const read = async (file: MemoryFile) => {
    const path = memoryPath(workspace, file);
    return entriesIn(file, await textOf(path, bytesAt(path)));
  };
  return (await Promise.all(ALL_FILES.map(read))).flat();
}

/** As a run keeps it. */
export const readMemory = async (workspace: string): Promise<string> => snapshotOf(await loadMemory(workspace));

/**
 * For opening a gate, which cannot wait for a decoder. We write only UTF-8, so a file in another encoding has taken no
 * entry since the writer saved it, and the run's `snapshot` stands in for it.
 */
export const memoryNow = (workspace: string, snapshot: string): Entry[] =>
  ALL_FILES.flatMap((file) => {
    const bytes = bytesAt(memoryPath(workspace, file));
    return isUtf8(bytes)
      ? entriesIn(file, withLfEnds(bytes.toString()))
      : entriesOfSnapshot(snapshot).filter((entry) => entry.file === file);
  });

/** One process at a time changes the memory. The lock of one that was killed is free at once. */
export async function withMemory<T>(workspace: string, work: () => Promise<T>): Promise<T> {
  const folder = inside(workspace, MEMORY_FOLDER);
  ensureFolder(folder);
  const locks = recordPath(folder, 'locks');
  for (const name of namesIn(locks)) inside(locks, name);
  if (!entryAt(locks)) createAtomic(recordPath(folder, '.gitignore'), '*\n');
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(5 + Math.random() * 20)) {
    const release = tryLock(folder, false);
    if (!release) continue;
    try {
      return await work();
    } finally {
      release();
    }
  }
  throw new InputError(
    tell(
      `Another process is changing the memory. If none is running, delete ${locks}.`,
      `另一个进程正在修改记忆。如果并没有这样的进程，请删除 ${locks}。`,
    ),
  );
}

/** For the lock's holder. `change` gets the file's lines and entries; the file keeps its line ends, mark and mode. */
export async function rewrite(
  workspace: string,
  file: MemoryFile,
  change: (lines: string[], entries: Entry[]) => string[],
): Promise<void> {
  const path = memoryPath(workspace, file);
  const bytes = bytesAt(path);
  const text = await textOf(path, bytes);
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  const changed = change(lines, entriesIn(file, text));
  if (changed.join('\n') === lines.join('\n')) return;
  // It is saved again as UTF-8, and its encoding was only a guess.
  if (!isUtf8(bytes)) createBeside(inside(workspace, `${COPIES_FOLDER}/${file}.md`), bytes);
  const mark = bytes.toString('utf8', 0, 3) === '\ufeff' ? '\ufeff' : '';
  const end = bytes.includes(13) ? '\r\n' : '\n';
  const place = (temp: string) => {
    // The writer's editor takes no lock, and may have saved meanwhile.
    const unchanged = bytesAt(path).equals(bytes);
    if (unchanged) fs.renameSync(temp, path);
    return unchanged;
  };
  const data = mark + changed.map((line) => line + end).join('');
  if (!throughTemp(path, data, place, { mode: entryAt(path)?.mode })) await rewrite(workspace, file, change);
}
