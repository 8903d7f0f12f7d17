// The worker whose turns come from outside: each one waits until the agent makes a tool call.

import type { Reply, Spend, ToolCall, TurnRequest, Worker } from '../../harness/calls/worker.ts';
import { noSpend } from '../../harness/calls/worker.ts';

const FREE = noSpend('mcp');

export interface OpenTurn extends Pick<TurnRequest, 'callId' | 'prompt' | 'transcript'> {
  take(call: ToolCall): void;
}

export class OutsideWorker implements Worker {
  /** A turn here is one tool call, where a model's holds several. */
  readonly mostTurns = 80;
  /** By the call's id. */
  readonly open = new Map<string, OpenTurn>();

  estimate = (): Spend => FREE;

  reply({ callId, prompt, transcript, onDelta, signal, rest }: TurnRequest): Promise<Reply> {
    const signals = rest ? [signal, rest] : [signal];
    for (const one of signals) one.throwIfAborted();
    onDelta({ type: 'begin' });
    return new Promise((resolve, reject) => {
      const close = () => {
        this.open.delete(callId);
        for (const one of signals) one.removeEventListener('abort', abort);
      };
      const abort = () => {
        close();
        reject(signals.find(({ aborted }) => aborted)?.reason);
      };
      const take = (call: ToolCall) => {
        close();
        resolve({ stop: 'complete', text: '', toolCalls: [call], raw: [], spend: FREE });
      };
      for (const one of signals) one.addEventListener('abort', abort);
      this.open.set(callId, { callId, prompt, transcript, take });
    });
  }
}
