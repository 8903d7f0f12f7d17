// The reader's thread. It answers each message with what has changed, and then with null.
import { parentPort, workerData } from 'node:worker_threads';
import { readingOf } from './reading.ts';

const changes = readingOf(workerData);
parentPort?.on('message', () => {
  for (const news of changes()) parentPort?.postMessage(news);
  parentPort?.postMessage(null);
});
