// Joins the screens to the driver and the model client.

import { Worker } from 'node:worker_threads';
import { InputError } from '../harness/errors.ts';
import { language, t } from '../ui/messages/index.ts';
import type { App, Driver, Host } from '../ui/shell/app.ts';
import { launch } from '../ui/shell/launch.ts';
import type { Layer } from '../ui/shell/layer.ts';
import type { DriverOrders } from './driver-thread.ts';

/** After this, a driver that has not stopped is ended by force. The journal survives that as it does a crash. */
const PATIENCE_MS = 3000;

function startDriver(dir: string): Driver {
  // Its output is kept off the screen.
  const thread = new Worker(new URL('./driver.js', import.meta.url), {
    workerData: { dir, language },
    stdout: true,
    stderr: true,
    // A stream makes only short-lived garbage, for which V8 would otherwise set 32 MB aside.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  const order = (orders: DriverOrders) => thread.postMessage(orders);
  thread.stdout.resume();
  thread.stderr.resume();
  return {
    ended: new Promise((resolve, reject) => thread.once('error', reject).once('exit', () => resolve())),
    setSpeed: (speed) => order({ speed }),
    stop() {
      order({ stop: true });
      setTimeout(() => thread.terminate(), PATIENCE_MS).unref();
    },
  };
}

const probe: Host['probe'] = async (endpoint, signal) =>
  (await import('../agents/probe.ts')).probeEndpoint(endpoint, signal);

export async function runApp(workspace: string, first: (app: App) => Promise<Layer[]>): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new InputError(t.common.noTerminal);
  }
  await launch({ workspace, startDriver, probe }, first);
}
