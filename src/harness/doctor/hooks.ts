// A hook of our own has to fire and block. The writer's may publish or send things, so they run only on request.
import { join } from 'node:path';
import { type Hook, readHooks } from '../hooks/declared.ts';
import { faultOf, nameOf, untrustedNotice } from '../hooks/fire.ts';
import { HOOKS_FILE, hasHooks } from '../hooks/hooks.ts';
import { runHook } from '../hooks/spawn.ts';
import { fingerprintOf, trust } from '../hooks/trust.ts';
import { tell } from '../language.ts';
import { writeAtomic } from '../sandbox/files.ts';
import { failed, ok, type Result, resultsOf } from './result.ts';
import { inScratch, inScratchFolder, OUTPUT, runTrial, TOPIC } from './trial.ts';

const BANNED = 'bittern';
const SCRIPT = 'knowledge/hooks/trial.cjs';
const SOURCE = `const { text } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
if (text === '${BANNED}') { console.error('no ${BANNED}'); process.exitCode = 2; }`;

const probeOurOwn = () =>
  inScratch(async (workspace) => {
    writeAtomic(join(workspace, SCRIPT), SOURCE);
    writeAtomic(join(workspace, HOOKS_FILE), JSON.stringify({ 'before-write': `"${process.execPath}" ${SCRIPT}` }));
    trust(workspace, fingerprintOf(workspace, await readHooks(workspace)));
    const { results, log } = await runTrial(workspace, [{ name: 'write', input: { path: OUTPUT, content: BANNED } }]);
    if (results[0]?.isError && results[0].text.includes(`no ${BANNED}`))
      return [ok(tell('A test hook fired, and blocked a write.', '测试钩子已触发，并拦下了一次写入。'))];
    const why = log.find((line) => line.includes('before-write')) ?? '';
    const message = tell(
      `A test hook did not block a write. ${why} Check that the shell can start ${process.execPath}.`,
      `测试钩子没有拦下写入。${why}请确认 shell 能启动 ${process.execPath}。`,
    );
    return [failed(message)];
  });

/** Asks the shell whether a command that starts with a plain word can be found, without running it. */
async function missingProgram(hook: Hook, workspace: string): Promise<string | undefined> {
  const [, program] = /^([\w./-]+)(?:\s|$)/.exec(hook.run) ?? [];
  if (!program || process.platform === 'win32') return undefined;
  const run = program.includes('/') ? `test -x ${program}` : `command -v ${program}`;
  if ((await runHook({ ...hook, run }, workspace, {})).is === 'passed') return undefined;
  return tell(
    `${nameOf(hook, tell)} cannot start ${program}. Install it, or make it executable with chmod +x.`,
    `${nameOf(hook, tell)} 无法启动 ${program}。请安装它，或用 chmod +x 让它可以执行。`,
  );
}

/** Every field of every moment. */
const sampleIn = (dir: string) => ({
  probe: true,
  run: { id: 'doctor', dir, topic: TOPIC, lang: 'en' },
  step: 'trial',
  role: 'Trial',
  path: OUTPUT,
  kind: 'document',
  text: TOPIC,
  chapter: { id: 'c1', title: TOPIC },
  gate: { kind: 'document', step: 'trial', files: [join(dir, OUTPUT)] },
  output: join(dir, OUTPUT),
});

async function faultInRunning(hook: Hook, workspace: string): Promise<string | undefined> {
  const ending = await inScratchFolder((dir) => {
    writeAtomic(join(dir, OUTPUT), TOPIC);
    return runHook(hook, workspace, sampleIn(dir));
  });
  // Shells and Python also exit 2 when a script is missing, and the sample gives nothing to object to.
  const fault = faultOf(hook, ending.is === 'blocked' ? { ...ending, is: 'crashed', how: 'exit 2' } : ending, tell);
  return (
    fault && fault + tell(` Mend it, or its timeout, in ${HOOKS_FILE}.`, `请在 ${HOOKS_FILE} 里修正它或它的 timeout。`)
  );
}

async function probeTheirs(workspace: string, run: boolean): Promise<Result[]> {
  if (!hasHooks(workspace)) return [];
  const declared = await readHooks(workspace);
  const { length } = declared.hooks;
  if (!length) return [];
  const untrusted = untrustedNotice(workspace, declared, tell);
  if (untrusted) return [failed(untrusted)];
  const faults: Result[] = [];
  for (const hook of declared.hooks) {
    const fault = (await missingProgram(hook, workspace)) ?? (run && (await faultInRunning(hook, workspace)));
    if (fault) faults.push(failed(fault));
  }
  const sound = run
    ? tell(`Each of yours (${length}) ran.`, `你的 ${length} 个钩子都已运行。`)
    : tell(
        `Yours (${length}) are trusted. To run them too: --run-hooks`,
        `你的 ${length} 个钩子已受信任。要实际运行它们，请加 --run-hooks`,
      );
  return faults.length ? faults : [ok(sound)];
}

export const probeHooks = async (workspace: string, run: boolean): Promise<Result[]> => [
  ...(await resultsOf(probeOurOwn)),
  ...(await resultsOf(() => probeTheirs(workspace, run))),
];
