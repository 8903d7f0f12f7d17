// The one conversation loop. Each reply and each answer is journalled before it is used, so a resume repeats neither.
import { overMarkedGate } from '../gates/question.ts';
import { failuresOf } from '../run/drive/schedule.ts';
import { itemResult } from '../run/drive/steps.ts';
import type { RunEvent } from '../run/events.ts';
import { withItem } from '../run/log.ts';
import type { Session } from '../run/session.ts';
import { type CallState, callOf, isCurrent, itemOf, stepOf } from '../run/state.ts';
import { StreamWriter } from '../run/store/streams.ts';
import { answerReply } from './answer.ts';
import { failed, knownOverflow, toolless, unusable } from './failures.ts';
import { feesOf } from './meter.ts';
import { roomAfter } from './prompt.ts';
import { toolContext } from './tool-context.ts';
import { type Response, reportOf } from './tools/submit.ts';
import { type Conversation, type Crew, takeTurn } from './turn.ts';
import { Workbench } from './workbench.ts';
import { replySchema } from './worker.ts';

const REPAIRS = 2;
const MOST_TURNS = 20;
const WARN_TURNS_AHEAD = 6;
/** Past this, a call goes on afresh from what it has written. */
const CONTEXT_TOKENS = 400_000;

function ending(session: Session, call: CallState, bench: Workbench, response: Response): RunEvent[] {
  // Several calls of one role report at the same gate, so each says which part it speaks of.
  const report = reportOf(response, withItem(session.state, session.roleTitle(bench.step), bench.item.id));
  if (response.status !== 'success') {
    const cause = response.status === 'blocked' ? 'blocked' : 'rejected';
    return [{ type: 'call-failed', call: call.id, failure: { cause, problems: [response.reason ?? ''], report } }];
  }
  const result = itemResult(session, bench.step, bench.item, bench.staged);
  return [{ type: 'call-finished', call: call.id, report }, ...result, ...overMarkedGate(session, result)];
}

async function answerTurn(
  { session, worker, meter, call, granted, stream, signal }: Conversation,
  replyHash: string,
): Promise<void> {
  const { blobs, state } = session;
  const reply = blobs.json(replyHash, replySchema);
  if (reply.stop !== 'complete' && reply.stop !== 'truncated') return session.commit([unusable(session, call, reply)]);

  const bench = new Workbench(session, stepOf(state, call.step), call.item, call);
  bench.room = roomAfter(failuresOf(state, itemOf(state, call.step, call.item.id), 'overflow'));
  const context = toolContext(session, call.id, bench, signal);
  const onUse = (name: string, text: string) => stream.add({ at: Date.now(), type: 'tool', name, text });
  const fees = feesOf(reply.toolCalls, granted);
  if (fees.length) await meter.reserve(call.id, fees);
  const judged = answerReply(reply, { bench, granted, context, onUse });
  const { answer, response, refusal } = await judged.finally(() => meter.release(call.id));
  if (!isCurrent(state, call)) return;

  const turns = call.turns.length;
  const left = (worker.mostTurns ?? MOST_TURNS) - turns;
  if (left <= WARN_TURNS_AHEAD) answer.text ??= `${left} turns are left. Write what you have, and submit.`;
  const staged = blobs.putJson(bench.staged);
  const events: RunEvent[] = [
    { type: 'answered', call: call.id, answer: blobs.putJson(answer), staged, shown: bench.newlyShown, refusal },
  ];
  if (response) events.push(...ending(session, call, bench, response));
  else if (refusal && call.refusals.length >= REPAIRS)
    events.push(failed(call, 'rejected', [...toolless(session, call), ...refusal]));
  else if (left <= 0)
    events.push(
      failed(call, 'rejected', [
        session.say(`It used ${turns} turns without submitting.`, `用了 ${turns} 轮仍未提交。`),
      ]),
    );
  else if (reply.spend.inputTokens > CONTEXT_TOKENS)
    events.push(failed(call, 'overflow', [session.say('Its context is nearly full.', '上下文快满了。')]));
  session.commit(events);
}

/** Returns when the call has ended, the run has paused or opened a gate, or the writer has gone back past it. */
export async function converse(crew: Crew, id: string): Promise<void> {
  const { state, dir } = crew.session;
  const call = callOf(state, id);
  const conversation = { ...crew, call, stream: new StreamWriter(dir, id) };
  try {
    while (call.status === 'running' && isCurrent(state, call) && !state.halt && !crew.signal.aborted) {
      const last = call.turns.at(-1);
      const overflow = knownOverflow(crew.session, call);
      if (last && !last.answer) await answerTurn(conversation, last.reply);
      else if (overflow) crew.session.commit([failed(call, 'overflow', overflow.problems)]);
      else if (state.gates.length || crew.rest.aborted) break;
      else await takeTurn(conversation);
    }
  } finally {
    conversation.stream.flush();
  }
}
