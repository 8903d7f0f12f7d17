// One request, streamed to its end.
import { isDeepStrictEqual } from 'node:util';
import type Anthropic from '@anthropic-ai/sdk';
import type { Delta, Reply, Spend, TurnRequest } from '../harness/calls/worker.ts';
import { tell } from '../harness/language.ts';
import { LIMITS } from '../harness/limits.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { redactProse, StreamRedactor } from '../harness/settings/redact.ts';
import { ourKeys } from '../harness/settings/secrets.ts';
import { mapStrings } from '../harness/text/map-strings.ts';
import { cutPrompt } from './cut-prompt.ts';
import { classify, Failure, safeDetail } from './failure.ts';
import { isLooping } from './looping.ts';
import { type Listener, MessageBuilder } from './message-builder.ts';
import { factsOf } from './models.ts';
import { bytesOf, promptTokens, spendOf, tokensIn } from './pricing.ts';
import { ProseReader } from './prose.ts';

/** How much may stream between two notes of what is owed. */
const OWE_EVERY_BYTES = 3000;

const STOPS = new Map<string | undefined, Reply['stop']>([
  ['end_turn', 'complete'],
  ['stop_sequence', 'complete'],
  ['tool_use', 'complete'],
  // No server tool is offered, so there is nothing to resume: the harness answers it like any unfinished turn.
  ['pause_turn', 'complete'],
  ['max_tokens', 'truncated'],
  ['model_context_window_exceeded', 'overflow'],
  ['refusal', 'refused'],
]);

export const unusable = (stop: Reply['stop'], detail: string, spend: Spend): Reply => ({
  stop,
  detail,
  text: '',
  toolCalls: [],
  raw: [],
  spend,
});

function relay(keys: string[], onDelta: (delta: Delta) => void): Listener & { flush(): void } {
  const reader = new ProseReader();
  const prose = new StreamRedactor(keys, (text) => onDelta({ type: 'prose', text }));
  const thinking = new StreamRedactor(keys, (text) => onDelta({ type: 'thinking', text }));
  const flush = () => {
    thinking.flush();
    prose.flush();
  };
  return {
    begin: () => onDelta({ type: 'begin' }),
    nextBlock: () => {
      flush();
      reader.nextBlock();
    },
    thinking: (piece) => thinking.push(piece),
    text: (piece) => prose.push(reader.text(piece)),
    json: (piece) => prose.push(reader.json(piece)),
    flush,
  };
}

/** What the endpoint did not count is estimated, so that the cap still holds. */
function billFor(endpoint: Endpoint, body: Anthropic.MessageCreateParams, message: MessageBuilder): Spend {
  const usage = { ...message.usage };
  if (!promptTokens(usage)) usage.input_tokens = tokensIn(bytesOf(body));
  if (!message.stopReason || !usage.output_tokens) usage.output_tokens = tokensIn(message.bytes);
  return spendOf(endpoint, body.model, usage);
}

function maskedContent(message: MessageBuilder, keys: string[]): Pick<Reply, 'text' | 'toolCalls' | 'raw'> {
  const sent = message.content();
  const masked = mapStrings(sent, (text) => keys.reduce(redactProse, text));
  for (const [index, call] of masked.toolCalls.entries())
    if (!isDeepStrictEqual(call.input, sent.toolCalls[index]?.input)) call.heldKey = true;
  return masked;
}

function replyOf(message: MessageBuilder, spend: Spend, keys: [own: string, ...others: string[]]): Reply {
  const stop = STOPS.get(message.stopReason) ?? 'invalid';
  if (stop === 'complete') return { stop, ...maskedContent(message, keys), spend };
  return unusable(
    stop,
    safeDetail(message.stopDetail ?? `stop reason: ${message.stopReason ?? 'none'}`, keys[0]),
    spend,
  );
}

/** The limit that a reply has passed, after which no more of it is read. */
function excessOf({ size, blocks }: MessageBuilder): string | undefined {
  if (size > LIMITS.replyBytes) {
    const bytes = LIMITS.replyBytes.toLocaleString('en');
    return tell(`it passed the limit of ${bytes} bytes`, `超过了 ${bytes} 字节的上限`);
  }
  if (blocks > LIMITS.replyBlocks) {
    const most = LIMITS.replyBlocks.toLocaleString('en');
    return tell(`it passed the limit of ${most} blocks`, `超过了 ${most} 个内容块的上限`);
  }
  return undefined;
}

export interface Attempt extends Pick<TurnRequest, 'onDelta' | 'signal' | 'owe'> {
  client: Anthropic;
  endpoint: Endpoint;
  body: Anthropic.MessageCreateParamsStreaming;
  stallMs: number;
}

/** `wasted` is set when the endpoint had begun to answer, and so will charge. */
export type Outcome = { reply: Reply } | { failure: Failure; wasted?: Spend };

export async function attempt({ client, endpoint, body, stallMs, onDelta, signal, owe }: Attempt): Promise<Outcome> {
  const thrownByListener = new Set<unknown>();
  const keys: [string, ...string[]] = [endpoint.apiKey, ...ourKeys()];
  const listener = relay(keys, (delta) => {
    try {
      onDelta(delta);
    } catch (error) {
      thrownByListener.add(error);
      throw error;
    }
  });
  const message = new MessageBuilder(listener);
  const bill = () => billFor(endpoint, body, message);
  const mayLoop = !factsOf(endpoint, body.model);
  let contentType: string | undefined;
  try {
    // Not `messages.create`, which prints deprecation notices over the screen.
    const options = { body, stream: true, signal, timeout: stallMs, streamIdleTimeout: stallMs };
    const { data: events, response } = await client
      .post<AsyncIterable<unknown>>('/v1/messages', options)
      .withResponse();
    contentType = response.headers.get('content-type') ?? '';
    let owedAt = -OWE_EVERY_BYTES;
    for await (const event of events) {
      message.add(event);
      if (message.bytes - owedAt >= OWE_EVERY_BYTES) {
        owedAt = message.bytes;
        owe?.(bill());
      }
      const excess = excessOf(message);
      if (excess) return { reply: unusable('invalid', excess, bill()) };
      if (mayLoop && isLooping(message.tail))
        return { reply: unusable('truncated', tell('the reply had no end', '回复没有尽头'), bill()) };
    }
    // The SDK's iterator ends quietly on an abort, an early close, or a body that is no stream at all.
    if (!message.begun) {
      if (contentType.includes('event-stream'))
        throw new Failure('silent', tell('its stream held no message', '数据流里没有消息'));
      throw new Failure('endpoint', safeDetail(`content-type: ${contentType || '?'}`, endpoint.apiKey));
    }
    if (!message.ended) throw new Failure('dropped', tell('the reply broke off', '回复中途断了'));
  } catch (error) {
    if (signal.aborted && message.begun) owe?.(bill());
    signal.throwIfAborted();
    // A full disk under the stream log is no fault of the endpoint's.
    if (thrownByListener.has(error)) throw error;
    if (!message.ended) return failed(error);
  }
  listener.flush();
  try {
    const cut = cutPrompt(endpoint, body, message.usage);
    return { reply: cut ? unusable('overflow', cut, bill()) : replyOf(message, bill(), keys) };
  } catch (error) {
    return failed(error);
  }

  function failed(error: unknown): Outcome {
    const failure = classify(error, endpoint.apiKey, contentType !== undefined);
    return message.begun ? { failure, wasted: bill() } : { failure };
  }
}
