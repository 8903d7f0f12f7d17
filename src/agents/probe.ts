// One tiny call through the real client, to learn whether an endpoint will serve a run.
import * as z from 'zod';
import type { Delta, Prompt, Reply } from '../harness/calls/worker.ts';
import { messageOf } from '../harness/errors.ts';
import { tell } from '../harness/language.ts';
import { type Endpoint, settingName } from '../harness/settings/endpoint.ts';
import { createWorker } from './worker.ts';

export interface Probed {
  ok: boolean;
  message: string;
}

/** A run waits for minutes; someone who is setting up should not. */
const MOST_RETRIES = 2;
const LONGEST_WAIT_MS = 5000;

const WORD = 'heron';
const ECHO = {
  name: 'echo',
  description: 'Repeats a word.',
  schema: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
};

/** The reply, or why there is none. Throws the signal's reason. */
async function ask(endpoint: Endpoint, text: string, tools: Prompt['tools'], given: AbortSignal) {
  const stop = new AbortController();
  const giveUp = () => stop.abort(given.reason);
  let retries = 0;
  const onDelta = (delta: Delta) => {
    if (delta.type === 'retry' && delta.waitMs > 0 && (++retries > MOST_RETRIES || delta.waitMs > LONGEST_WAIT_MS))
      stop.abort(new Error(tell(`${delta.reason}. Try again later.`, `${delta.reason}。请稍后再试。`)));
  };
  const prompt: Prompt = { system: [], task: [{ text }], tools, effort: 'low', uncached: true };
  given.throwIfAborted();
  given.addEventListener('abort', giveUp);
  try {
    const reply = await createWorker(endpoint).reply({
      callId: 'probe',
      prompt,
      transcript: [],
      onDelta,
      signal: stop.signal,
    });
    return reply.stop === 'complete' ? reply : unusable(reply, endpoint);
  } catch (error) {
    given.throwIfAborted();
    return messageOf(error);
  } finally {
    given.removeEventListener('abort', giveUp);
  }
}

function unusable({ spend, detail, stop }: Reply, endpoint: Endpoint): string {
  const [address, model] = [settingName(endpoint, 'baseUrl'), settingName(endpoint, 'model')];
  return tell(
    `${spend.model} gave no usable reply (${detail ?? stop}). Check ${address} and ${model}.`,
    `${spend.model} 没有给出可用的回复（${detail ?? stop}）。请检查 ${address} 和 ${model}。`,
  );
}

export async function probeEndpoint(endpoint: Endpoint, signal: AbortSignal): Promise<Probed> {
  const reply = await ask(endpoint, 'Reply with the one word: ready', [], signal);
  if (typeof reply === 'string') return { ok: false, message: reply };
  const [{ model }, { host }] = [reply.spend, new URL(endpoint.baseUrl)];
  return { ok: true, message: tell(`${model} answers at ${host}.`, `${host} 上的 ${model} 已应答。`) };
}

export async function probeToolUse(endpoint: Endpoint, signal: AbortSignal): Promise<Probed> {
  const reply = await ask(endpoint, `Call the ${ECHO.name} tool with the word "${WORD}".`, [ECHO], signal);
  if (typeof reply === 'string') return { ok: false, message: reply };
  const [{ model }, setting] = [reply.spend, settingName(endpoint, 'model')];
  const wellFormed = z.object({ word: z.string() });
  if (reply.toolCalls.some(({ name, input }) => name === ECHO.name && wellFormed.safeParse(input).success))
    return { ok: true, message: tell(`${model} calls tools.`, `${model} 会调用工具。`) };
  const message = tell(
    `${model} did not call the tool as asked, and roles deliver only through tools. Set ${setting} to a model that can; llama-server also needs --jinja.`,
    `${model} 没有按要求调用工具，而各角色只能通过工具交稿。请把 ${setting} 换成会调用工具的模型；llama-server 还需要加 --jinja。`,
  );
  return { ok: false, message };
}
