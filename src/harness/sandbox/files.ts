// Every durable write goes through here, in the order that survives a crash: temp file, fsync, rename, fsync folder.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { codeOf, NeedsWriter } from '../errors.ts';
import { tell } from '../language.ts';
import { ifPossible, onDisk, unless } from './disk-fault.ts';
import { entryAt, notPlain } from './paths.ts';

export type Bytes = string | Uint8Array;

const MOST_MB = 256;
const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;

function withFile<T>(path: string, flags: string | number, use: (fd: number) => T, mode?: number): T {
  const fd = fs.openSync(path, flags, mode);
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Opens only a regular file. It follows no link at the path's end, and waits for no pipe. */
export const withPlainFile = <T>(path: string, flags: number, use: (fd: number, stats: fs.Stats) => T): T =>
  onDisk(path, () => {
    if (entryAt(path)?.isFile() === false) throw notPlain(path);
    return withFile(path, flags | O_NOFOLLOW | O_NONBLOCK, (fd) => {
      const stats = fs.fstatSync(fd);
      if (!stats.isFile()) throw notPlain(path);
      return use(fd, stats);
    });
  });

export function writeAndSync(fd: number, data: Bytes): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  // A write may take only part of the bytes and not throw.
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(fd, bytes, done);
  fs.fsyncSync(fd);
}

export function syncFolder(dir: string): void {
  if (process.platform !== 'win32') onDisk(dir, () => withFile(dir, 'r', (fd) => fs.fsyncSync(fd)));
}

export function ensureFolder(dir: string): void {
  const first = onDisk(dir, () => fs.mkdirSync(dir, { recursive: true }));
  if (!first) return;
  for (let made = dir; ; made = dirname(made)) {
    syncFolder(dirname(made));
    if (made.length <= first.length || made === dirname(made)) return;
  }
}

export const remove = (path: string): void => onDisk(path, () => unless('ENOENT', () => fs.unlinkSync(path)));

/** `place` gets a flushed file that holds `data`, in the folder of `path`. */
export function throughTemp<T>(
  path: string,
  data: Bytes,
  place: (temp: string) => T,
  { mode, name = `.${randomBytes(6).toString('hex')}.tmp` }: { mode?: number; name?: string } = {},
): T {
  const dir = dirname(path);
  const temp = join(dir, name);
  ensureFolder(dir);
  try {
    return onDisk(path, () => {
      withFile(temp, 'wx', (fd) => writeAndSync(fd, data), mode);
      // The flush is slow enough for the folder to be swapped for a link meanwhile.
      if (!entryAt(temp)) throw notPlain(dir);
      const placed = place(temp);
      syncFolder(dir);
      return placed;
    });
  } finally {
    ifPossible(() => remove(temp));
  }
}

/** Replaces `path` whole or not at all, and never writes through a link. */
export function writeAtomic(path: string, data: Bytes, mode?: number): void {
  throughTemp(path, data, (temp) => fs.renameSync(temp, path), { mode });
}

function linkOrCopy(from: string, to: string): true {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    // exFAT has no hard links.
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error) ?? '')) throw error;
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  }
  return true;
}

/** Gives a file a second name. False when that name is taken. */
export const linkNew = (from: string, to: string): boolean => unless('EEXIST', () => linkOrCopy(from, to)) ?? false;

/** Creates `path` whole. False when the name is taken. */
export const createAtomic = (path: string, data: Bytes): boolean =>
  throughTemp(path, data, (temp) => linkNew(temp, path));

/** Writes to `path`, or to `name-2.ext` and so on where other bytes have that name. Returns the path used. */
export function createBeside(path: string, data: Bytes, create = (name: string) => createAtomic(name, data)): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  const bytes = Buffer.from(data);
  for (let n = 1; ; n++) {
    const candidate = n === 1 ? path : `${stem}-${n}${extension}`;
    const there = entryAt(candidate);
    const same = there?.isFile() && there.size === bytes.length && readPlain(candidate)?.equals(bytes);
    // The process that made it may have died before it was flushed.
    if (same) syncFolder(dirname(path));
    if (same || (!there && create(candidate))) return candidate;
  }
}

export const appendDurably = (path: string, data: Bytes): void =>
  withPlainFile(path, O_WRONLY | O_APPEND | O_CREAT, (fd) => writeAndSync(fd, data));

/** For a file that the user named. */
export const readIfThere = (path: string): Buffer | undefined => unless('ENOENT', () => fs.readFileSync(path));

/** For a file in a workspace, which may be a stranger's. */
export const readPlain = (path: string): Buffer | undefined =>
  unless('ENOENT', () =>
    withPlainFile(path, O_RDONLY, (fd, { size }) => {
      if (size <= MOST_MB * 2 ** 20) return fs.readFileSync(fd);
      throw new NeedsWriter(
        'disk',
        tell(
          `${path} is over the limit of ${MOST_MB} MB. Move it away, then go on.`,
          `${path} 超过了 ${MOST_MB} MB 的上限。把它移走之后再继续。`,
        ),
      );
    }),
  );

export const namesIn = (dir: string): string[] => onDisk(dir, () => unless('ENOENT', () => fs.readdirSync(dir))) ?? [];
