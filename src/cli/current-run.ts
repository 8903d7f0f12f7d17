// What the commands that act on one run have in common.
import { InputError } from '../harness/errors.ts';
import { findRun, markUsed } from '../harness/run/catalog.ts';
import type { Command } from '../harness/run/commands.ts';
import { RunFollower } from '../harness/run/follower.ts';
import type { Gate } from '../harness/run/gate.ts';
import { sendCommand } from '../harness/run/send.ts';
import { lastShown, markShown } from '../harness/run/shown-gate.ts';
import type { RunView } from '../harness/run/view-types.ts';
import { gateText } from './gate-text.ts';
import { print, printError } from './output.ts';

/** The run as it stands, with whatever the writer has saved in its files taken in. */
export async function follow(workspace: string, ref: string | undefined): Promise<RunFollower> {
  const dir = findRun(workspace, ref);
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

export function showGate(view: RunView): void {
  if (!view.gate) return;
  print(gateText(view, view.gate));
  markShown(view.dir, view.gate.id);
}

/** A gate that the writer has not seen as it now stands is shown, and not decided. */
export function shownGate(view: RunView): Gate {
  if (!view.gate)
    throw new InputError(
      `No gate is open: the run is ${view.status}.${view.status === 'ready' ? ' Go on with: creator-tui run' : ''}`,
    );
  if (lastShown(view.dir) === view.gate.id) return view.gate;
  showGate(view);
  throw new InputError(
    'Nothing was decided: this gate is new, or has changed, since it was last shown. Read it, then decide.',
  );
}

export async function send(follower: RunFollower, command: Command): Promise<void> {
  const { ok, message } = await sendCommand(follower.view().dir, command);
  if (!ok) throw new InputError(message);
  if (message) print(message);
  const before = follower.view().gate?.id;
  follower.poll();
  const view = follower.view();
  if (view.gate?.id !== before) showGate(view);
  if (view.status === 'ready') print('Go on with: creator-tui run');
  if (view.status === 'done') print(`Done: ${view.output ?? view.dir}`);
}
