// The decisions that are each one plain command to the run.

import { InputError } from '../../harness/errors.ts';
import { tell } from '../../harness/language.ts';
import type { Command } from '../../harness/run/commands.ts';
import { listRuns } from '../../harness/run/workspace/catalog.ts';
import { parseLength } from '../../harness/text/budget.ts';
import { follow, send, shownGate } from '../current-run.ts';
import { print } from '../output.ts';

type Ref = string | undefined;

async function atGate(workspace: string, ref: Ref, command: (gate: string) => Command): Promise<void> {
  const follower = await follow(workspace, ref);
  await send(follower, command(shownGate(follower).id));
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
    throw new InputError(tell('Give your answer after the run, in quotes.', '请把回答加上引号，写在文章编号后面。'));
  await send(follower, { type: 'answer', text });
  const kept = tell(
    'Your words are now part of @me, which every later role reads.',
    '你的话已存入 @me，之后每个角色都会读到。',
  );
  print(kept + (follower.view().gate ? tell(' The gate is still open.', '关卡仍在等你决定。') : ''));
}

export const rollback = async (workspace: string, ref: Ref, to: string) =>
  send(await follow(workspace, ref), { type: 'rollback', to });

export const abandon = async (workspace: string, ref: Ref) => send(await follow(workspace, ref), { type: 'abandon' });
