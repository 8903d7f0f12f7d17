// The decisions that are each one plain command to the run.
import { InputError } from '../../harness/errors.ts';
import { listRuns } from '../../harness/run/catalog.ts';
import type { Command } from '../../harness/run/commands.ts';
import { parseLength } from '../../harness/text/budget.ts';
import { follow, send, shownGate } from '../current-run.ts';
import { print } from '../output.ts';

type Ref = string | undefined;

async function atGate(workspace: string, ref: Ref, command: (gate: string) => Command): Promise<void> {
  const follower = await follow(workspace, ref);
  await send(follower, command(shownGate(follower.view()).id));
}

export const reject = (workspace: string, ref: Ref, note: string) =>
  atGate(workspace, ref, (gate) => ({ type: 'reject', gate, note }));

export const research = (workspace: string, ref: Ref, question: string) =>
  atGate(workspace, ref, (gate) => ({ type: 'research', gate, question }));

export const length = (workspace: string, ref: Ref, typed: string) =>
  atGate(workspace, ref, (gate) => ({ type: 'set-length', gate, length: parseLength(typed) }));

export const again = (workspace: string, ref: Ref) => atGate(workspace, ref, (gate) => ({ type: 'again', gate }));

export async function answer(workspace: string, ref: Ref, text: string): Promise<void> {
  const follower = await follow(workspace, ref);
  if (listRuns(workspace).some(({ id, dir }) => text === id || text === dir))
    throw new InputError('Give your answer after the run, in quotes.');
  await send(follower, { type: 'answer', text });
  print(
    `Your words are now part of @me, which every later role reads.${follower.view().gate ? ' The gate is still open.' : ''}`,
  );
}

export const rollback = async (workspace: string, ref: Ref, to: string) =>
  send(await follow(workspace, ref), { type: 'rollback', to });

export const abandon = async (workspace: string, ref: Ref) => send(await follow(workspace, ref), { type: 'abandon' });
