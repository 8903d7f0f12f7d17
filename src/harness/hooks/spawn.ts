// Running one hook. Nothing of the run reaches its command line: all that it is told comes on standard input.
import { spawn } from 'node:child_process';
import { ourKeys, withoutSecrets } from '../settings/secrets.ts';
import { clip } from '../text/say.ts';
import type { Hook } from './declared.ts';

const BLOCKS = 2;
const HEARD_CHARS = 100_000;
const MESSAGE_CHARS = 2000;
/** How long output is waited for after the exit, since a process left in the background holds the pipes. */
const DRAIN_MS = 200;
const WITHHELD = /^(ANTHROPIC_|CLAUDE_|CREATOR_TUI_CONFIG$)|API_?KEY/i;

export type Ending =
  { is: 'passed' | 'timed-out' } | { is: 'blocked'; said: string } | { is: 'crashed'; said: string; how: string };

function environment(keys: string[]): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name, value = '']) => !WITHHELD.test(name) && !keys.some((key) => value.includes(key)),
  );
  // Python would write its cache among the trusted files.
  return { ...Object.fromEntries(kept), PYTHONDONTWRITEBYTECODE: '1' };
}

function endWithChildren(pid: number): void {
  if (process.platform === 'win32') spawn('taskkill', ['/pid', String(pid), '/t', '/f']).on('error', () => {});
  else
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // It ended by itself at that moment.
    }
}

/** Throws only the signal's reason. */
export async function runHook(hook: Hook, workspace: string, input: object, signal?: AbortSignal): Promise<Ending> {
  signal?.throwIfAborted();
  const keys = ourKeys();
  const detached = process.platform !== 'win32';
  const child = spawn(hook.run, { shell: true, cwd: workspace, env: environment(keys), detached, windowsHide: true });
  const heard = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => {
      if (heard[name].length < HEARD_CHARS) heard[name] += text;
    });
  child.stdin.on('error', () => {}).end(`${JSON.stringify({ moment: hook.moment, workspace, ...input })}\n`);
  let late = false;
  const end = () => {
    late = true;
    if (child.pid) endWithChildren(child.pid);
  };
  const timer = setTimeout(end, hook.timeout * 1000);
  signal?.addEventListener('abort', end);
  const status = await new Promise<number | string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('close', (code, killedBy) => resolve(code ?? String(killedBy)));
    child.on('exit', (code, killedBy) => {
      clearTimeout(timer);
      setTimeout(resolve, DRAIN_MS, code ?? String(killedBy)).unref();
    });
  });
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);
  for (const stream of child.stdio) stream?.destroy();
  signal?.throwIfAborted();
  if (late) return { is: 'timed-out' };
  if (status === 0) return { is: 'passed' };
  const said = clip(withoutSecrets(heard.stderr.trim() || heard.stdout.trim(), keys), MESSAGE_CHARS);
  if (status === BLOCKS) return { is: 'blocked', said };
  return { is: 'crashed', said, how: typeof status === 'number' ? `exit ${status}` : status };
}
