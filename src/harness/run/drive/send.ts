import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, NeedsWriter } from '../../errors.ts';
import { tell } from '../../language.ts';
import { ifPossible } from '../../sandbox/disk-fault.ts';
import type { Command, Outcome } from '../commands.ts';
import { busyMessage, holderOf, isElsewhere } from '../store/holder.ts';
import { collect, newCommandId, post, retract, serve } from '../store/inbox.ts';
import { checkFormat } from '../store/journal.ts';
import { tryLock } from '../store/lock.ts';

const PATIENCE_MS = 20_000;

/** Serves the inbox where nobody drives the run. Returns an outcome only for a fault that came after `id` took effect. */
async function serveIfFree(dir: string, id: string): Promise<Outcome | undefined> {
  const release = tryLock(dir, false);
  if (!release) return undefined;
  let journalled: ReadonlySet<string> | undefined;
  try {
    const [{ Session }, { obey }, { writeDigests }] = await Promise.all([
      import('../session.ts'),
      import('./obey.ts'),
      import('../view/digests.ts'),
    ]);
    const session = new Session(dir);
    journalled = session.state.commands;
    await serve(dir, (each, command) => obey(session, each, command));
    writeDigests(session);
    return undefined;
  } catch (error) {
    // Told that it failed, the writer would say it a second time.
    if (journalled?.has(id)) return { ok: true, message: messageOf(error) };
    throw error;
  } finally {
    release();
  }
}

/** Hands a command to whoever drives the run, or, where nobody does, carries it out. */
export async function sendCommand(dir: string, command: Command): Promise<Outcome> {
  checkFormat(dir);
  const holder = holderOf(dir);
  if (holder && isElsewhere(holder)) return { ok: false, message: busyMessage(holder) };
  const id = newCommandId();
  try {
    post(dir, id, command);
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(15)) {
      const outcome = collect(dir, id) ?? (await serveIfFree(dir, id)) ?? collect(dir, id);
      if (outcome) return outcome;
    }
  } catch (error) {
    // The writer is told that it failed, so it must not take effect later.
    if (ifPossible(() => retract(dir, id) ?? true)) throw error;
    const warning = tell(
      'Your command may still take effect then, so look before you give it again.',
      '你的命令届时仍可能生效，再次发出之前请先看一下。',
    );
    throw new NeedsWriter('disk', `${messageOf(error)} ${warning}`);
  }
  const message = tell(
    'Queued: the process that drives this run has not answered yet, and will act on it when it does.',
    '已排队：推进这一篇的进程还没有回应，等它回应时就会执行。',
  );
  return { ok: false, message };
}
