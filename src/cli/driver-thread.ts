// The app's driver has a thread of its own, so that an open editor stalls no stream and a sensor delays no key.
import { parentPort, workerData } from 'node:worker_threads';
import { setLanguage } from '../harness/language.ts';
import { RunBusy } from '../harness/run/lock.ts';
import { drive } from './drive.ts';

setLanguage(workerData.language);
const stop = new AbortController();
parentPort?.once('message', () => stop.abort());
try {
  await drive(workerData.dir, { stay: true, signal: stop.signal });
} catch (error) {
  if (!(error instanceof RunBusy) && !stop.signal.aborted) throw error;
}
// Ends only this thread, which idle connections would keep alive.
process.exit(0);
