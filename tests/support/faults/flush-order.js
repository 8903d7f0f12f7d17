// A kill keeps the page cache, so only the order of operations can show that a run would stand a loss of power.
import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { sha256 } from '../../../src/harness/hash.ts';
import { watchDisk } from './disk.js';

/** Locks, stream logs, the inbox and small caches: no work rests on them. */
const LOOSE = /\/\.creator\/(?!blobs|events\.jsonl|\.)/;
const isJournal = (path) => basename(path) === 'events.jsonl';
const isShown = (path) => /\/runs\/[^/]+\/(?!\.|workflow_state).*(?<!\.yours)\.md$/.test(path);

/** The operations of `act` that change the disk. */
export async function traceOf(root, act) {
  const trace = [];
  const stop = watchDisk(root, ({ name, path, to, writes, args }, perform) => {
    const made = [];
    for (let dir = path; name === 'mkdir' && !fs.existsSync(dir); dir = dirname(dir)) made.push(dir);
    const result = perform();
    const hash = to && isShown(to) ? sha256(fs.readFileSync(to)) : undefined;
    if (writes && !LOOSE.test(to ?? path)) trace.push({ name, path, to, made, hash, text: String(args[1]) });
    return result;
  });
  await act().finally(stop);
  return trace;
}

/** Each place where something relies on a write that a loss of power could still undo. */
export function disordersIn(trace) {
  const [unflushed, disorders] = [new Set(), []];
  let journalled = '';
  const needClean = (when) => {
    if (unflushed.size) disorders.push(`${when} before ${[...unflushed].join(', ')} was flushed`);
  };
  for (const { name, path, to, made, hash, text } of trace) {
    if (name === 'fsync') unflushed.delete(path);
    else if (name === 'end') needClean('an act ended');
    else if (name === 'mkdir') for (const dir of made) unflushed.add(dirname(dir));
    else if (name === 'open') continue;
    else if (!to) {
      if (isJournal(path)) needClean('a journal line was written');
      if (text.startsWith('{"seq"')) journalled += text;
      unflushed.add(path);
    } else {
      if (unflushed.delete(path)) disorders.push(`${to} got its name before its bytes were flushed`);
      if (isJournal(to)) needClean('the journal appeared');
      if (hash && ([...unflushed].some(isJournal) || !journalled.includes(hash)))
        disorders.push(`${to} was shown before its journal line was flushed`);
      unflushed.add(dirname(to));
    }
  }
  return disorders;
}
