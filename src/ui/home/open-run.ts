// What home leads to is loaded only when it is opened, which keeps the first frame quick.
import type { Lang } from '../../harness/text/types.ts';
import { t } from '../messages/index.ts';
import type { App } from '../shell/app.ts';
import { type Binding, bind } from '../shell/keys.ts';
import type { Layer } from '../shell/layer.ts';

export async function boardFor(app: App, dir: string): Promise<Layer> {
  const [{ Board }, { markUsed }] = await Promise.all([
    import('../run/board.ts'),
    import('../../harness/run/workspace/catalog.ts'),
  ]);
  const board = new Board(app, dir, { fromHome: true });
  markUsed(dir);
  return board;
}

export async function demoBoard(app: App, lang: Lang, fromHome: boolean): Promise<Layer> {
  const [{ Board }, { createDemoRun }] = await Promise.all([
    import('../run/board.ts'),
    import('../../harness/run/workspace/demo.ts'),
  ]);
  const { dir, ...demo } = await createDemoRun(lang);
  return new Board(app, dir, { ...demo, fromHome, replay: () => demoBoard(app, lang, fromHome) });
}

export const setUpKey = (app: App, quiet: boolean, saved?: () => unknown): Binding =>
  bind('K', t.keys.setUp, () => app.load(async () => (await import('./set-up.ts')).setUp(app, saved)), { quiet });
