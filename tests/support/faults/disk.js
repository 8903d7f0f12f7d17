// Stands between the product and node:fs, to see its file operations or to break them.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const READS = ['read', 'readFile', 'readdir'];
const WRITES = ['write', 'writeFile', 'appendFile', 'fsync', 'ftruncate', 'rename', 'link', 'copyFile', 'mkdir'];
const REMOVALS = ['unlink', 'rm'];
const TWO_PATHS = ['rename', 'link', 'copyFile'];

let depth = 0;

/** What the test itself does to files is neither seen nor broken. */
export function unwatched(act) {
  depth++;
  try {
    return act();
  } finally {
    depth--;
  }
}

/**
 * `onOperation({name, path, to, writes, args}, perform)` is called for each synchronous operation below `root`, and
 * returns its result. Returns the function that ends the watch.
 */
export function watchDisk(root, onOperation) {
  const paths = new Map();
  const originals = ['open', 'lstat', ...READS, ...WRITES, ...REMOVALS].map((name) => [name, fs[`${name}Sync`]]);
  for (const [name, original] of originals)
    fs[`${name}Sync`] = (...args) => {
      if (depth) return original(...args);
      const path = typeof args[0] === 'number' ? paths.get(args[0]) : String(args[0]);
      const perform = (...other) => {
        const result = original(...(other.length ? other : args));
        if (name === 'open') paths.set(result, path);
        return result;
      };
      const writes = WRITES.includes(name) || (name === 'open' && /^[wa]/.test(args[1]));
      const operation = { name, path, to: TWO_PATHS.includes(name) ? String(args[1]) : undefined, writes, args };
      return unwatched(() => (path?.startsWith(root) ? onOperation(operation, perform) : perform()));
    };
  syncBuiltinESMExports();
  return () => {
    for (const [name, original] of originals) fs[`${name}Sync`] = original;
    syncBuiltinESMExports();
  };
}

export const systemError = (code, { name, path }) => Object.assign(new Error(`${code}: ${name} '${path}'`), { code });

/** Writes the first half of the bytes, as a disk that fills does. */
export function half({ name, args: [target, data, offset = 0] }, perform) {
  if (name === 'write') return perform(target, data, offset, Math.ceil((data.length - offset) / 2));
  const bytes = Buffer.from(data);
  return perform(target, bytes.subarray(0, bytes.length >> 1));
}

const fails = (code) => (operation) => {
  throw systemError(code, operation);
};
const isChange = ({ name }) => name !== 'lstat';

/** `counts` picks the operations that are numbered. The Nth meets `first`, and those after it meet `later`. Of look-ups, which are many and alike, one in `sample` is tried. */
export const FAULTS = {
  'one error': { counts: isChange, first: fails('EIO') },
  'errors from then on': { counts: isChange, first: fails('EIO'), later: fails('EIO') },
  'a full disk': {
    counts: ({ writes }) => writes,
    first(operation, perform) {
      if (operation.name === 'write') return half(operation, perform);
      if (['writeFile', 'appendFile'].includes(operation.name)) half(operation, perform);
      throw systemError('ENOSPC', operation);
    },
    later: (operation, perform) => (operation.name === 'ftruncate' ? perform() : fails('ENOSPC')(operation)),
  },
  'one short write': { counts: ({ name }) => name === 'write', first: half },
  'one failed look-up': { counts: ({ name }) => name === 'lstat', first: fails('EIO'), sample: 13 },
};

/** Runs `act` with the fault at its Nth operation. Returns what it threw, and the operation that was hit. */
export async function withFault(root, { counts, first, later }, n, act) {
  let [seen, hit] = [0, undefined];
  const stop = watchDisk(root, (operation, perform) => {
    if (!counts(operation) || ++seen < n) return perform();
    if (seen > n) return later ? later(operation, perform) : perform();
    hit = operation;
    return first(operation, perform);
  });
  try {
    await act();
    return { hit };
  } catch (error) {
    return { hit, error };
  } finally {
    stop();
  }
}
