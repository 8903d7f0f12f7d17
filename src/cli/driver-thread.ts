// The app's driver has a thread of its own, so that an open editor stalls no stream and a sensor delays no key.
import { parentPort, workerData } from 'node:worker_threads';
import { setLanguage } from '../harness/language.ts';
import { RunBusy } from '../harness/run/store/lock.ts';
import { drive } from './drive.ts';

export type DriverOrders = { stop: true } | { speed: number };

setLanguage(workerData.language);
const stop = new AbortController();
let speed = 1;
parentPort?.on('message', (orders: DriverOrders) => {
  if ('speed' in orders) speed = orders.speed;
  else stop.abort();
});
drive(workerData.dir, { stay: true, signal: stop.signal, speed: () => speed })
  .catch((error: unknown) => {
    if (!(error instanceof RunBusy) && !stop.signal.aborted) throw error;
  })
  // Ends only this thread, which idle connections would keep alive.
  .then(() => process.exit(0));
