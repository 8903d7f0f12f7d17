// Joins the screens to the settings and the driver.
import { Worker } from 'node:worker_threads';
import { InputError } from '../harness/errors.ts';
import { languageOfLocale } from '../harness/language.ts';
import { loadSettings } from '../harness/settings/settings.ts';
import { language, setLanguage, t } from '../ui/messages/index.ts';
import type { App, Driver } from '../ui/shell/app.ts';
import type { Layer } from '../ui/shell/layer.ts';

/** After this, a driver that has not stopped is ended by force. The journal survives that as it does a crash. */
const PATIENCE_MS = 3000;

function startDriver(dir: string): Driver {
  // Its output is kept off the screen.
  const thread = new Worker(new URL('./driver.js', import.meta.url), {
    workerData: { dir, language },
    stdout: true,
    stderr: true,
  });
  thread.stdout.resume();
  thread.stderr.resume();
  return {
    ended: new Promise((resolve, reject) => thread.once('error', reject).once('exit', () => resolve())),
    stop() {
      thread.postMessage('stop');
      setTimeout(() => thread.terminate(), PATIENCE_MS).unref();
    },
  };
}

/** Ink's layout engine would `fetch` its inline WebAssembly, which loads all of Node's HTTP client. */
async function loadScreens() {
  const original = Object.getOwnPropertyDescriptor(globalThis, 'fetch') ?? {};
  Object.defineProperty(globalThis, 'fetch', { value: undefined, configurable: true });
  try {
    return await import('../ui/shell/launch.tsx');
  } finally {
    Object.defineProperty(globalThis, 'fetch', original);
  }
}

/** Ink needs this, and Node 20 lacks it. */
function withResolvers<T>(): PromiseWithResolvers<T> {
  const made = {} as PromiseWithResolvers<T>;
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}

export async function runApp(workspace: string, first: (app: App) => Promise<Layer[]>): Promise<void> {
  setLanguage(loadSettings().language ?? languageOfLocale(process.env));
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new InputError(t.common.noTerminal);
  }
  Promise.withResolvers ??= withResolvers;
  const { launch } = await loadScreens();
  await launch({ workspace, startDriver }, first);
}
