import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import { driveInBackground } from '../../harness/run/drive/detach.ts';
import { sendCommand } from '../../harness/run/drive/send.ts';
import type { RunFollower } from '../../harness/run/view/follower.ts';
import { follow, showGate } from '../current-run.ts';
import { advise, EXIT, print, printError } from '../output.ts';
import { headline, logText } from '../run-text.ts';
import { wayOn } from '../way-on.ts';

interface Options {
  maxCost?: number;
  maxTokens?: number;
  web: boolean;
  detach?: boolean;
  /** Nobody reads the output, so a gate that it prints does not count as shown. */
  unattended?: boolean;
}

const INTERRUPTED = 130;
const [START_MS, POLL_MS] = [10_000, 20];

/** Returns once the new process has the run, so that a command typed next finds it running. */
async function runInBackground(follower: RunFollower): Promise<void> {
  const pid = driveInBackground(follower.view().dir);
  for (let waited = 0; waited < START_MS && !follower.poll(); waited += POLL_MS) await sleep(POLL_MS);
  advise(
    tell(
      `Running in the background (process ${pid}). Follow it with: creator-tui tail`,
      `已在后台运行（进程 ${pid}）。跟踪进度：creator-tui tail`,
    ),
  );
}

function report(follower: RunFollower): number {
  const view = follower.view();
  print(headline(view));
  if (view.halt) printError(`${view.halt.message}\n${wayOn(view)}`);
  showGate(follower);
  if (view.output) print(view.output);
  if (view.gate || view.halt?.cause === 'cap' || view.halt?.cause === 'writer') return EXIT.waiting;
  if (view.status === 'ready')
    printError(
      tell('Stopped. Nothing is lost; go on with: creator-tui run', '已停止，没有丢失任何东西。继续：creator-tui run'),
    );
  return { done: EXIT.done, ready: INTERRUPTED }[String(view.status)] ?? EXIT.failed;
}

export async function run(workspace: string, ref: string | undefined, options: Options): Promise<void> {
  const follower = await follow(workspace, ref);
  const { dir, status, log } = follower.view();
  if (status === 'abandoned')
    throw new InputError(
      tell(`This piece was dropped. Its files are still in ${dir}.`, `这一篇已经放弃，文件还在 ${dir}。`),
    );
  if (options.maxCost || options.maxTokens || !options.web)
    await sendCommand(dir, {
      type: 'set-cap',
      usd: options.maxCost,
      tokens: options.maxTokens,
      web: options.web ? undefined : false,
    });
  follower.poll();
  if (options.detach && !follower.driven && status !== 'waiting' && status !== 'done') return runInBackground(follower);
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
  let printed = log.length;
  const printLog = () => {
    follower.poll();
    const lines = follower.view().log.slice(printed);
    printed += lines.length;
    // A halt is reported once, at the end.
    for (const line of lines) if (line.level !== 'error') print(logText(line));
  };
  const timer = setInterval(printLog, 250);
  try {
    await (await import('../drive.ts')).drive(dir, { signal: stop.signal });
  } finally {
    clearInterval(timer);
  }
  printLog();
  if (!options.unattended) process.exitCode = report(follower);
}
