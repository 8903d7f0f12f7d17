// The harness's one port to a model. A worker produces one turn at a time and decides nothing.
import * as z from 'zod';

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;

const promptBlockSchema = z.object({
  text: z.string(),
  /** Other calls share the prompt up to the end of this block. At most three blocks say so. */
  shared: z.boolean().optional(),
});
export type PromptBlock = z.infer<typeof promptBlockSchema>;

/** Built once for a call and stored; never rebuilt. */
export const promptSchema = z.object({
  system: z.array(promptBlockSchema),
  /** The first user message. */
  task: z.array(promptBlockSchema),
  tools: z.array(z.object({ name: z.string(), description: z.string(), schema: z.record(z.string(), z.unknown()) })),
  /** The role's own default, which the writer's choice of model overrides. */
  model: z.string().optional(),
  effort: z.enum(EFFORTS).optional(),
  /** Set where the workflow turns off the prompt cache, or several tool calls in a turn. */
  uncached: z.boolean().optional(),
  oneToolPerTurn: z.boolean().optional(),
});
export type Prompt = z.infer<typeof promptSchema>;

export const spendSchema = z.object({
  model: z.string(),
  /** The whole prompt, cached or not. */
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
  /** Null where the model's price is unknown. */
  usd: z.number().nullable(),
});
export type Spend = z.infer<typeof spendSchema>;

/** For a worker that calls no model. */
export const noSpend = (model: string): Spend => ({ model, inputTokens: 0, cachedTokens: 0, outputTokens: 0, usd: 0 });

export const replySchema = z.object({
  /**
   * Only a `complete` reply has content that may be used, or sent back. `truncated`: out of output tokens.
   * `overflow`: the prompt does not fit. `refused`: by the model. `invalid`: no usable reply, or the endpoint
   * rejected the request.
   */
  stop: z.enum(['complete', 'truncated', 'overflow', 'refused', 'invalid']),
  detail: z.string().optional(),
  text: z.string(),
  /** `heldKey`: a key of ours was masked in the input before it was stored. */
  toolCalls: z.array(
    z.object({ id: z.string(), name: z.string(), input: z.unknown(), heldKey: z.boolean().optional() }),
  ),
  /** The turn as the endpoint sent it, thinking included. Opaque to the harness. */
  raw: z.array(z.unknown()),
  spend: spendSchema,
});
export type Reply = z.infer<typeof replySchema>;
export type ToolCall = Reply['toolCalls'][number];

/** What the harness says to a reply: a result for each tool call, then perhaps a word of its own. */
export const answerSchema = z.object({
  results: z.array(z.object({ id: z.string(), text: z.string(), isError: z.boolean() })),
  text: z.string().optional(),
});
export type Answer = z.infer<typeof answerSchema>;

export interface Exchange {
  reply: Reply;
  answer: Answer;
}

export type Delta =
  /** The endpoint has begun to answer, so its cache can be read by other calls. */
  | { type: 'begin' }
  | { type: 'thinking'; text: string }
  /** Words to show, whether said or written into a tool call; never JSON. */
  | { type: 'prose'; text: string }
  /** The turn failed and starts again after the wait; what it streamed is void. */
  | { type: 'retry'; reason: string; waitMs: number; wasted?: Spend };

export interface TurnRequest {
  /** step/item/round/attempt */
  callId: string;
  prompt: Prompt;
  /** It may hold replies that are empty or not `complete`: the worker leaves those out and still sends their answer. */
  transcript: readonly Exchange[];
  onDelta(delta: Delta): void;
  signal: AbortSignal;
  /** Ends a wait between requests, as `signal` does, but lets a reply that is being paid for arrive. */
  rest?: AbortSignal;
  /** Asked before each request: the most output tokens that the cap allows it. Throws where none may be sent. */
  admit?(): Promise<number>;
  /** What the request under way has cost so far, in case it is aborted or the process is killed. */
  owe?(spend: Spend): void;
}

export interface Worker {
  /** For a worker that makes one tool call a turn, and so needs more turns than usual. */
  mostTurns?: number;
  /** Retries what waiting can cure. Throws `NeedsWriter` for what it cannot, and the signal's reason on abort. */
  reply(request: TurnRequest): Promise<Reply>;
  /** The most that a request can cost with so many output tokens, or with as many as the worker ever asks for. */
  estimate(request: Pick<TurnRequest, 'prompt' | 'transcript'>, outputTokens?: number): Spend;
}
