// Asking the worker for one turn: within the cap, on the board as it streams, and metered however it ends.

import { tell } from '../language.ts';
import type { RunEvent } from '../run/events.ts';
import type { Session } from '../run/session.ts';
import type { CallState } from '../run/state.ts';
import type { StreamWriter } from '../run/store/streams.ts';
import type { Allowance, Meter, PaidTool } from './meter.ts';
import { rehearseSoon } from './rehearse.ts';
import { loadPrompt } from './stored-prompt.ts';
import type { Tab } from './tab.ts';
import type { WarmUp } from './warm-up.ts';
import { answerSchema, type Delta, replySchema, type Spend, type Worker } from './worker.ts';

export interface Crew {
  session: Session;
  worker: Worker;
  meter: Meter;
  tab: Tab;
  warmUp: WarmUp;
  granted: readonly PaidTool[];
  signal: AbortSignal;
  /** Aborted at a pause or a gate: a reply under way may finish, and nothing more is asked for. */
  rest: AbortSignal;
}

export interface Conversation extends Crew {
  call: CallState;
  stream: StreamWriter;
}

/** The run paused or opened a gate before the request was sent. */
class NotNow extends Error {}

const spent = (call: CallState, spend: Spend): RunEvent => ({ type: 'spent', call: call.id, spend });

function showWait({ session, call, stream }: Conversation, wait: Extract<Delta, { type: 'retry' }>): void {
  const { reason, waitMs, wasted } = wait;
  const at = Date.now();
  stream.add({ at, type: 'reset' });
  stream.add({ at, type: 'wait', text: reason, until: at + waitMs });
  const seconds = Math.ceil(waitMs / 1000);
  const text = seconds ? tell(`${reason}; trying again in ${seconds} s`, `${reason}，${seconds} 秒后重试`) : reason;
  session.commit([...(wasted ? [spent(call, wasted)] : []), { type: 'logged', level: 'warn', text }]);
}

export async function takeTurn(conversation: Conversation): Promise<void> {
  const { session, worker, meter, tab, warmUp, call, stream, signal, rest } = conversation;
  const { blobs, state } = session;
  const prompt = loadPrompt(blobs, call.prompt);
  const transcript = call.turns.map(({ reply, answer }) => ({
    reply: blobs.json(reply, replySchema),
    answer: blobs.json(answer ?? '', answerSchema),
  }));
  const begun = await warmUp.enter(prompt);
  let allowance: Allowance | undefined;
  let needed = 0;
  const cancelRehearsal = rehearseSoon(session, call);

  function checkWanted(): void {
    if (state.halt || state.gates.length || signal.aborted) throw new NotNow();
  }
  async function admit(): Promise<number> {
    checkWanted();
    allowance = await meter.admit(call.id, (tokens) => worker.estimate({ prompt, transcript }, tokens), needed);
    checkWanted();
    return allowance.outputTokens;
  }
  function onDelta(delta: Delta): void {
    // After a failure too, or one call that is always refused would hold up those that wait to read its cache.
    if (delta.type === 'begin' || delta.type === 'retry') begun();
    if (delta.type === 'retry') {
      showWait(conversation, delta);
      meter.release(call.id);
    } else if (delta.type !== 'begin') stream.add({ at: Date.now(), ...delta });
  }

  try {
    for (;;) {
      checkWanted();
      // Voids what a killed process had streamed of this turn.
      if (!call.turns.length) stream.add({ at: Date.now(), type: 'reset' });
      stream.add({ at: Date.now(), type: 'turn' });
      const owe = (spend: Spend) => tab.owe(call, spend);
      const reply = await worker.reply({ callId: call.id, prompt, transcript, onDelta, signal, rest, admit, owe });
      if (reply.stop !== 'truncated' || !allowance?.reduced || reply.spend.outputTokens < allowance.outputTokens / 2)
        return session.commit([
          { type: 'replied', call: call.id, reply: blobs.putJson(reply) },
          spent(call, reply.spend),
        ]);
      // The cap cut it short. That is no fault of the model's, so it costs none of its repairs.
      needed = allowance.outputTokens * 2;
      const reason = tell('The reply needs more of what the cost cap leaves', '费用上限留给这次回复的额度不够');
      showWait(conversation, { type: 'retry', reason, waitMs: 0, wasted: reply.spend });
    }
  } catch (error) {
    tab.settle(call.id);
    if (!(error instanceof NotNow || (rest.aborted && error === rest.reason))) throw error;
  } finally {
    cancelRehearsal();
    begun();
    meter.release(call.id);
  }
}
