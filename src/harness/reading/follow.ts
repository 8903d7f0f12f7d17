// The sensors take far longer than a key may, so the reader has them run in a thread of its own.
import { Worker } from 'node:worker_threads';
import type { ReadingNews } from './types.ts';

export interface Reading {
  /** Call it when the run has changed. Calls made while the thread is busy count as one. */
  refresh(): void;
  close(): Promise<unknown>;
}

export function followReading(dir: string, told: (news: ReadingNews) => void, failed: (error: Error) => void): Reading {
  // Its output is captured, so that nothing it prints reaches the screen.
  const options = { workerData: dir, stdout: true, stderr: true };
  const thread = new Worker(new URL('./reading.js', import.meta.url), options).on('error', failed);
  let [busy, owed] = [false, false];
  const refresh = () => {
    if (!busy) thread.postMessage(null);
    [busy, owed] = [true, busy];
  };
  thread.on('message', (news: ReadingNews | null) => {
    if (news) return told(news);
    busy = false;
    if (owed) refresh();
  });
  return { refresh, close: () => thread.terminate() };
}
