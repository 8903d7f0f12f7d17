// Puts a streamed message together. The SDK's own helper fails on an endpoint that reports no usage, and closes
// cut-off tool input into an object that looks whole.
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Reply, ToolCall } from '../harness/calls/worker.ts';
import { tell } from '../harness/language.ts';
import { LIMITS } from '../harness/limits.ts';
import { nestsDeeperThan } from '../harness/text/nesting.ts';
import { TAIL_CHARS } from './looping.ts';
import { type Usage, usageSchema } from './pricing.ts';

const piece = z.string().nullish();
const eventSchema = z.object({
  type: z.string(),
  index: z.number().catch(0),
  message: z.object({ usage: usageSchema.nullish() }).nullish(),
  content_block: z
    .looseObject({ type: z.string(), text: piece, thinking: piece, signature: piece, id: piece, name: piece })
    .nullish(),
  delta: z
    .object({
      text: piece,
      thinking: piece,
      signature: piece,
      partial_json: piece,
      stop_reason: piece,
      stop_details: z.object({ category: piece, explanation: piece }).nullish(),
    })
    .nullish(),
  usage: usageSchema.nullish(),
});
type StreamEvent = z.infer<typeof eventSchema>;

export interface Listener {
  begin(): void;
  nextBlock(): void;
  thinking(piece: string): void;
  text(piece: string): void;
  json(piece: string): void;
}

interface OpenBlock {
  start: NonNullable<StreamEvent['content_block']>;
  written: string;
  signature: string;
}

export class MalformedReply extends Error {}

const inputSchema = z.record(z.string(), z.unknown());

function withinDepth<T>(data: T): T {
  const limit = LIMITS.dataDepth;
  if (!nestsDeeperThan(data, limit)) return data;
  throw new MalformedReply(
    tell(`the reply was nested past the limit of ${limit} levels`, `回复的嵌套超过了 ${limit} 层的上限`),
  );
}

function toolCallOf({ start, written }: OpenBlock): ToolCall {
  const name = start.name ?? '';
  try {
    const input = inputSchema.parse(written.trim() ? JSON.parse(written) : (start.input ?? {}));
    return { id: start.id || `call_${randomUUID()}`, name, input };
  } catch {
    throw new MalformedReply(
      tell(`the input of the ${name} call was not a valid JSON object`, `${name} 调用的输入不是有效的 JSON 对象`),
    );
  }
}

export class MessageBuilder {
  begun = false;
  ended = false;
  stopReason: string | undefined;
  stopDetail: string | undefined;
  /** Of what the model wrote. */
  bytes = 0;
  /** Of all that is kept, which adds signatures and blocks that came whole. */
  size = 0;
  blocks = 0;
  /** The last of what has been written, in whatever blocks. */
  tail = '';
  readonly usage: Usage = {};
  readonly #blocks = new Map<number, OpenBlock>();
  readonly #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  add(data: unknown): void {
    const parsed = eventSchema.safeParse(data);
    if (!parsed.success)
      throw new MalformedReply(tell('the stream held an event of the wrong shape', '数据流里有格式不对的事件'));
    const { type, index, message, content_block: start, delta, usage } = parsed.data;
    if (!this.begun) this.#listener.begin();
    this.begun = true;
    this.ended ||= type === 'message_stop';
    // Counts are cumulative. Some endpoints send a zero for one that they gave earlier.
    for (const [name, count] of Object.entries(message?.usage ?? usage ?? {})) {
      if (count) Object.assign(this.usage, { [name]: count });
    }
    if (start) {
      this.blocks++;
      this.size += JSON.stringify(withinDepth(start)).length;
      this.#blocks.set(index, { start, written: '', signature: '' });
      this.#listener.nextBlock();
      this.#extend(index, start);
    }
    if (type === 'content_block_delta' && delta) this.#extend(index, delta);
    this.stopReason = delta?.stop_reason ?? this.stopReason;
    this.stopDetail = delta?.stop_details?.explanation ?? delta?.stop_details?.category ?? this.stopDetail;
  }

  #extend(index: number, more: NonNullable<StreamEvent['delta']>): void {
    const block = this.#blocks.get(index);
    if (!block)
      throw new MalformedReply(
        tell('the stream added to a block that it had not begun', '数据流续写了一个还没开始的内容块'),
      );
    const written = more.text || more.thinking || more.partial_json || '';
    block.written += written;
    block.signature = more.signature || block.signature;
    this.bytes += Buffer.byteLength(written);
    this.size += Buffer.byteLength(written) + (more.signature?.length ?? 0);
    this.tail = (this.tail + written).slice(-TAIL_CHARS);
    if (more.text) this.#listener.text(written);
    else if (more.thinking) this.#listener.thinking(written);
    else if (more.partial_json) this.#listener.json(written);
  }

  /** Throws MalformedReply for tool input that is not whole. */
  content(): Pick<Reply, 'text' | 'toolCalls' | 'raw'> {
    const texts: string[] = [];
    const toolCalls: ToolCall[] = [];
    const raw = [...this.#blocks.values()].map((block) => {
      const { start, written, signature } = block;
      if (start.type === 'thinking') return { ...start, thinking: written, signature };
      if (start.type === 'text') {
        texts.push(written);
        return { ...start, text: written };
      }
      if (start.type !== 'tool_use') return start;
      const call = toolCallOf(block);
      withinDepth(call.input);
      toolCalls.push(call);
      return { ...start, ...call };
    });
    return { text: texts.filter((text) => text.trim()).join('\n\n'), toolCalls, raw };
  }
}
