// Joins the harness to a model and to the tools that reach outside.
import type { Tool } from '../harness/calls/tool.ts';
import { skillTool } from '../harness/calls/tools/skill.ts';
import type { Worker } from '../harness/calls/worker.ts';
import { NeedsWriter } from '../harness/errors.ts';
import type { Equipment } from '../harness/run/drive/calls-under-way.ts';
import { type DriveOptions, driveRun } from '../harness/run/drive/driver.ts';
import type { State } from '../harness/run/state.ts';
import { endpointFor, loadSettings, noKeyMessage, type Settings } from '../harness/settings/settings.ts';
import type { SearchProvider } from '../harness/web/providers/types.ts';

export async function searchFor({ endpoint, web }: Settings): Promise<SearchProvider | undefined> {
  const configured = (await import('../harness/web/provider.ts')).configuredProvider(web);
  return configured ?? (endpoint && (await import('../agents/api-search.ts')).apiSearch(endpoint));
}

/** Every tool that a step may be granted. Without `settings`, none that reaches the web. */
export async function toolsFor(settings?: Settings): Promise<Tool[]> {
  const { calculateTool } = await import('../harness/calculate/tool.ts');
  if (!settings) return [calculateTool, skillTool];
  const [{ webTools }, search] = await Promise.all([import('../harness/web/tools.ts'), searchFor(settings)]);
  return [...webTools({ settings: settings.web, search }), calculateTool, skillTool];
}

/** `outside` works for the roles that have no endpoint. */
export async function equip(settings: Settings, { limits }: State, outside?: Worker): Promise<Equipment> {
  const api = settings.endpoint || settings.roles.size ? await import('../agents/worker.ts') : undefined;
  // Calls to one model at one address back off together.
  const workers = new Map<string, Worker>();
  return {
    tools: await toolsFor(limits.web ? settings : undefined),
    worker(step) {
      const endpoint = endpointFor(settings, step?.role);
      const id = JSON.stringify([endpoint?.name, endpoint?.model]);
      const worker = endpoint ? (workers.get(id) ?? api?.createWorker(endpoint)) : outside;
      if (!worker) throw new NeedsWriter('key', noKeyMessage());
      workers.set(id, worker);
      return worker;
    },
  };
}

async function equipDemo({ brief }: State, speed?: () => number): Promise<Equipment> {
  const [{ createReplayWorker }, { demoRecording }] = await Promise.all([
    import('../agents/replay.ts'),
    import('../harness/run/workspace/demo.ts'),
  ]);
  const replay = createReplayWorker(demoRecording(brief.lang), speed);
  return { worker: () => replay, tools: await toolsFor() };
}

export const drive = (dir: string, { speed, ...options }: DriveOptions & { speed?: () => number } = {}) =>
  driveRun(dir, (state) => (state.brief.demo ? equipDemo(state, speed) : equip(loadSettings(), state)), options);
