// What the commands that act on one run have in common.

import { basename, dirname, join } from 'node:path';
import { InputError } from '../harness/errors.ts';
import { estimateAhead } from '../harness/estimate/estimate.ts';
import { tell } from '../harness/language.ts';
import type { Command } from '../harness/run/commands.ts';
import { sendCommand } from '../harness/run/drive/send.ts';
import type { Gate } from '../harness/run/gate.ts';
import { Damaged } from '../harness/run/store/damage.ts';
import { RUNS } from '../harness/run/store/layout.ts';
import { lastShown, markShown } from '../harness/run/store/shown-gate.ts';
import { RunFollower } from '../harness/run/view/follower.ts';
import { findRun, markUsed } from '../harness/run/workspace/catalog.ts';
import { gateText } from './gate-text.ts';
import { hintAt } from './hints.ts';
import { advise, print, printError } from './output.ts';
import { goOn, statusText } from './run-text.ts';

/** The run's folder. Commands named in messages are about this run from now on. */
export function chooseRun(workspace: string, ref: string | undefined): string {
  try {
    const dir = findRun(workspace, ref);
    hintAt(dirname(dir) === join(workspace, RUNS) ? basename(dir) : dir);
    return dir;
  } catch (error) {
    if (ref && error instanceof Damaged) hintAt(ref);
    throw error;
  }
}

/** The run as it stands, with whatever the writer has saved in its files taken in. */
export async function follow(workspace: string, ref: string | undefined): Promise<RunFollower> {
  const dir = chooseRun(workspace, ref);
  const follower = new RunFollower(dir);
  markUsed(dir);
  if (follower.hasUnseenEdits()) {
    const logged = follower.view().log.length;
    await sendCommand(dir, { type: 'sync' });
    follower.poll();
    for (const { level, text } of follower.view().log.slice(logged)) if (level === 'warn') printError(text);
  }
  return follower;
}

export function showGate(follower: RunFollower): void {
  const view = follower.view();
  if (!view.gate) return;
  print(gateText(view, view.gate, view.demo ? undefined : estimateAhead(follower.run)?.usd));
  markShown(view.dir, view.gate.id);
}

/** A gate that the writer has not seen as it now stands is shown, and not decided. */
export function shownGate(follower: RunFollower): Gate {
  const { gate, status, dir } = follower.view();
  if (!gate) {
    const state = tell(`No gate is open: the run is ${status}. `, `现在没有等你决定的关卡（${statusText(status)}）。`);
    throw new InputError(status === 'ready' ? state + goOn() : state.trim());
  }
  if (lastShown(dir) === gate.id) return gate;
  showGate(follower);
  throw new InputError(
    tell(
      'Nothing was decided: this gate is new, or has changed, since it was last shown. Read it, then decide.',
      '没有做任何决定：这个关卡是新的，或者在你上次看过之后有了变化。请先读一遍，再决定。',
    ),
  );
}

export async function send(follower: RunFollower, command: Command): Promise<void> {
  const { ok, message } = await sendCommand(follower.view().dir, command);
  if (!ok) throw new InputError(message);
  if (message) advise(message);
  const before = follower.view().gate?.id;
  follower.poll();
  const view = follower.view();
  if (view.gate?.id !== before) showGate(follower);
  if (view.status === 'ready') advise(goOn());
  if (view.status === 'done') print(`${tell('Done: ', '完成：')}${view.output ?? view.dir}`);
}
