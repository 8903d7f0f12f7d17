import { tell } from '../../harness/language.ts';
import { listRuns } from '../../harness/run/workspace/catalog.ts';
import { advise, print, printJson } from '../output.ts';
import { dollars, padded, statusText } from '../run-text.ts';

export function list(workspace: string, { json }: { json?: boolean }): void {
  const runs = listRuns(workspace);
  if (json)
    printJson(
      runs.map(({ id, dir, topic, status, gate, usd }) => ({ id, dir, topic, state: status, gate, costUsd: usd })),
    );
  else if (!runs.length)
    advise(
      tell('No runs yet. Start one with: creator-tui new "TOPIC"', '还没有文章。新建一篇：creator-tui new "主题"'),
    );
  else
    for (const { id, status, gate, step, count, usd, error } of runs) {
      const state = statusText(status) + (gate ? tell(`: ${gate}`, `：${step?.zh ?? gate}`) : '');
      print(`${padded(state, 20)} ${String(count).padStart(6)} ${dollars(usd).padStart(7)}  ${id}`);
      if (error) print(`  ${error}`);
    }
}
