import { modelFor } from '../../agents/models.ts';
import { type Probed, probeEndpoint, probeToolUse } from '../../agents/probe.ts';
import { probeHooks } from '../../harness/doctor/hooks.ts';
import { probeKnowledge } from '../../harness/doctor/knowledge.ts';
import { probeMemory } from '../../harness/doctor/memory.ts';
import { failed, type Result, resultsOf, type Subject } from '../../harness/doctor/result.ts';
import { probeSandbox } from '../../harness/doctor/sandbox.ts';
import { probeSearch } from '../../harness/doctor/search.ts';
import { tell } from '../../harness/language.ts';
import {
  type Endpoint,
  endpointFor,
  loadSettings,
  noKeyMessage,
  type Settings,
} from '../../harness/settings/settings.ts';
import type { Role } from '../../harness/workflow/knowledge-schema.ts';
import { searchFor } from '../drive.ts';
import { EXIT, print, printJson } from '../output.ts';

type Report = (subject: Subject, results: Result[]) => void;

const MARKS = { ok: '✓', note: '·', failed: '✗' };
const LABELS_ZH: Record<Subject, string> = {
  settings: '设置',
  knowledge: '知识',
  memory: '记忆',
  sandbox: '沙箱',
  hooks: '钩子',
  endpoint: '端点',
  tools: '工具',
  search: '搜索',
};

function lineOf(subject: Subject, { state, message }: Result): string {
  const [label, indent] = [tell(subject.padEnd(11), `${LABELS_ZH[subject]}  `), tell(' '.repeat(13), ' '.repeat(8))];
  return `${MARKS[state]} ${label}${message.trim().replace(/\n+/g, `\n${indent}`)}`;
}

function strangers({ roles: chosen }: Settings, roles: Map<string, Role>): Result[] {
  const known = [...roles.keys()].join(', ');
  return [...chosen.keys()]
    .filter((name) => roles.size > 0 && !roles.has(name))
    .map((name) =>
      failed(
        tell(
          `The config file gives a model to "${name}", but no workflow here has that role. Use one of: ${known}.`,
          `配置文件给“${name}”指定了模型，但这里的流程都没有这个角色。可选：${known}。`,
        ),
      ),
    );
}

/** Each model that some role would call, once. */
function modelsInUse(settings: Settings, roles: Map<string, Role>): Endpoint[] {
  const used = new Map<string, Endpoint>();
  for (const name of roles.size ? roles.keys() : ['', ...settings.roles.keys()]) {
    const endpoint = endpointFor(settings, name);
    const model = endpoint && modelFor(endpoint, roles.get(name)?.model);
    if (endpoint) used.set(JSON.stringify([endpoint.name, model]), { ...endpoint, model });
  }
  return [...used.values()];
}

async function probeOutside(roles: Map<string, Role>, report: Report): Promise<Result[]> {
  const settings = loadSettings();
  const { signal } = new AbortController();
  const resultOf = ({ ok, message }: Probed): Result => ({ state: ok ? 'ok' : 'failed', message });
  report('settings', strangers(settings, roles));
  if (!settings.endpoint) report('endpoint', [failed(noKeyMessage())]);
  const models = modelsInUse(settings, roles);
  const answered = await Promise.all(models.map((endpoint) => probeEndpoint(endpoint, signal)));
  report('endpoint', answered.map(resultOf));
  const working = models.filter((_, n) => answered[n]?.ok);
  report('tools', (await Promise.all(working.map((endpoint) => probeToolUse(endpoint, signal)))).map(resultOf));
  // An endpoint that does not answer has been reported, and its search would only fail again.
  const endpoint = working.some(({ name }) => !name) ? settings.endpoint : undefined;
  const search = await searchFor({ ...settings, endpoint });
  if (search || settings.web.openalex || endpoint === settings.endpoint)
    report('search', await probeSearch(search, settings.web, signal));
  return [];
}

export async function doctor(workspace: string, options: { json?: boolean; runHooks?: boolean }): Promise<void> {
  const probes: (Result & { subject: Subject })[] = [];
  const report: Report = (subject, results) => {
    for (const result of results) {
      // One fault, such as a wrong key or an unreadable file, may stop several probes.
      if (probes.some(({ message }) => result.message.startsWith(message))) continue;
      probes.push({ subject, ...result });
      if (!options.json) print(lineOf(subject, result));
    }
  };
  const roles = new Map<string, Role>();
  report('memory', await resultsOf(() => probeMemory(workspace)));
  report('knowledge', await resultsOf(() => probeKnowledge(workspace, roles)));
  report('sandbox', await resultsOf(() => probeSandbox(workspace)));
  report('hooks', await probeHooks(workspace, Boolean(options.runHooks)));
  report('settings', await resultsOf(() => probeOutside(roles, report)));
  const failures = probes.filter(({ state }) => state === 'failed').length;
  if (options.json) printJson({ ok: !failures, probes });
  else
    print(
      failures
        ? tell(`\n${failures} to fix.`, `\n有 ${failures} 处需要处理。`)
        : tell('\nAll is well.', '\n一切正常。'),
    );
  process.exitCode = failures ? EXIT.failed : EXIT.done;
}
