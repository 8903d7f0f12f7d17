import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { type Binding, bind, QUIET } from '../shell/keys.ts';

/** For the board of the run in `dir`. */
export const memoryKeys = (app: App, dir: string): Binding[] => [
  bind('M', t.memory.keys.open, async () => app.open(await (await import('./memory.ts')).memoryLayer(app, dir)), QUIET),
  bind('S', t.stats.keys.open, async () => app.open(await (await import('./stats.ts')).statsLayer(app, dir)), QUIET),
];
