// Why an attempt failed, where the model or the endpoint is the cause, in words for the writer.
import type { Failure, RunEvent } from '../run/events.ts';
import type { Session } from '../run/session.ts';
import { type CallState, callOf, itemOf } from '../run/state.ts';
import { type Reply, replySchema } from './worker.ts';

export const failed = (call: CallState, cause: Failure['cause'], problems: string[]): RunEvent => ({
  type: 'call-failed',
  call: call.id,
  failure: { cause, problems },
});

export function unusable({ say }: Session, call: CallState, { stop, detail }: Reply): RunEvent {
  const why = detail ? say(` (${detail})`, `（${detail}）`) : '';
  if (stop === 'refused')
    return failed(call, 'rejected', [say(`The model declined${why}.`, `模型拒绝了这项任务${why}。`)]);
  if (stop === 'invalid')
    return failed(call, 'rejected', [say(`The model gave no usable reply${why}.`, `模型没有给出可用的回复${why}。`)]);
  return failed(call, 'overflow', [
    say(
      `The prompt is too long for this model${why}, so its material is cut down.`,
      `提示超出了这个模型的上下文${why}，所以材料有所删减。`,
    ),
    say(
      'Where that is not enough, give the model a context of 32,768 tokens or more, or choose another.',
      '如果删减之后仍放不下，请把模型的上下文调到 32,768 个 token 以上，或者换一个模型。',
    ),
  ]);
}

/** An earlier attempt's failure, where it had this very prompt and that alone did not fit. */
export function knownOverflow({ state }: Session, call: CallState): Failure | undefined {
  const attempts = itemOf(state, call.step, call.item.id).calls.map((id) => callOf(state, id));
  return attempts.find(
    ({ prompt, turns, failure }) => prompt === call.prompt && failure?.cause === 'overflow' && !turns[0]?.answer,
  )?.failure;
}

/** What a call was sent back for speaks to the model. Where it never got as far as a tool, the writer needs more. */
export function toolless({ blobs, say }: Session, call: CallState): string[] {
  const replies = call.turns.map(({ reply }) => blobs.json(reply, replySchema));
  if (replies.some(({ toolCalls }) => toolCalls.length)) return [];
  return [
    replies.every(({ stop }) => stop === 'truncated')
      ? say(
          'The model never finished a reply: it ran out of room, or kept repeating itself. Give it a larger context, or choose another model.',
          '模型没有一次把回复写完：要么空间不够，要么一直在重复。请调大它的上下文，或者换一个模型。',
        )
      : say(
          'The model never called a tool, so it wrote nothing. It may be too small for this work, or its server may have tools turned off. Choose another model.',
          '模型一次也没有调用工具，所以什么都没写出来。它可能太小，也可能是服务器没有开启工具调用。请换一个模型。',
        ),
  ];
}
