// Takes the terminal, runs the app in it, and gives it back however the app ends.
import { constants } from 'node:os';
import { App, type Host } from './app.ts';
import type { Layer } from './layer.ts';
import { Screen } from './screen.ts';
import type { Mounted } from './Terminal.tsx';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Services = Pick<Host, 'workspace' | 'startDriver' | 'probe'>;

/** Ink needs this, and Node 20 lacks it. */
function withResolvers<T>(): PromiseWithResolvers<T> {
  const made = {} as PromiseWithResolvers<T>;
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}

/** Ink's layout engine would `fetch` its inline WebAssembly, which loads all of Node's HTTP client. */
async function loadInk() {
  Promise.withResolvers ??= withResolvers;
  const original = Object.getOwnPropertyDescriptor(globalThis, 'fetch') ?? {};
  Object.defineProperty(globalThis, 'fetch', { value: undefined, configurable: true });
  try {
    return await import('./Terminal.tsx');
  } finally {
    Object.defineProperty(globalThis, 'fetch', original);
  }
}

/** `first` gives the layers to start with, bottom first. It runs before the screen is taken, so its errors print. */
export async function launch(services: Services, first: (app: App) => Promise<Layer[]>): Promise<void> {
  const { stdin, stdout } = process;
  const screen = new Screen((text) => void stdout.write(text));
  let ink: Mounted | undefined;
  const app: App = new App({
    ...services,
    suspend: async (use) => {
      await ink?.suspend(() => screen.lend(use)).finally(() => app.redraw());
    },
    setTitle: (title) => screen.setTitle(title),
    bell: () => screen.bell(),
    exit: () => ink?.exit(),
  });
  const stop = (signal: NodeJS.Signals) => {
    process.exitCode = 128 + constants.signals[signal];
    app.quit();
  };
  const giveBack = () => screen.release();
  for (const signal of SIGNALS) process.on(signal, stop);
  // A closed window fails every write; the run must still be let go of.
  for (const stream of [stdout, stdin]) stream.on('error', () => app.quit());
  process.on('exit', giveBack);
  try {
    const layers = await first(app);
    // Keys pressed before Ink listens wait in the terminal, unechoed.
    stdin.setRawMode(true);
    screen.take();
    for (const layer of layers) app.open(layer);
    // A signal that came meanwhile found nothing to close.
    if (process.exitCode) return;
    // Loading Ink takes as long as all that came before, and the first frame does not need it.
    const size = { width: stdout.columns || 80, height: stdout.rows || 24 };
    screen.show(app.frame(size), size);
    const { mount } = await loadInk();
    if (!app.top) return;
    ink = mount(app, screen);
    await ink.exited;
  } finally {
    giveBack();
    if (!stdin.destroyed) stdin.setRawMode(false);
    await app.settled();
    if (app.parting) stdout.write(`${app.parting}\n`);
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
