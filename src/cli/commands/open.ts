import { Home } from '../../ui/home/home.ts';
import { boardFor } from '../../ui/home/open-run.ts';
import { runApp } from '../app.ts';

export const openHome = (workspace: string): Promise<void> => runApp(workspace, async (app) => [new Home(app)]);

export const openRun = (workspace: string, run?: string): Promise<void> =>
  runApp(workspace, async (app) => {
    const { findRun } = await import('../../harness/run/workspace/catalog.ts');
    return [new Home(app), await boardFor(app, findRun(workspace, run))];
  });
