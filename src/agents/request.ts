// The request for a turn. It is a pure function of the prompt, the transcript and the model, and a longer transcript
// only appends to it: both the cache and a thinking block's signature depend on that.
import type Anthropic from '@anthropic-ai/sdk';
import type { Answer, Exchange, Prompt, PromptBlock, Reply, TurnRequest } from '../harness/calls/worker.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { mapStrings } from '../harness/text/map-strings.ts';
import { factsOf, isAnthropic, type ModelFacts, modelFor } from './models.ts';

export type RequestBody = Omit<Anthropic.MessageCreateParamsStreaming, 'max_tokens'>;
type Block = Anthropic.ContentBlockParam;
type Message = { role: 'user' | 'assistant'; content: Block[] };

const CACHED = { cache_control: { type: 'ephemeral' } } as const;
/** Of the API's four cache markers, one is kept for the end of the conversation. */
const SHARED_MARKERS = 3;

const hasWords = (text: string | undefined): text is string => Boolean(text?.trim());
const said = (text: string | undefined): Block[] => (hasWords(text) ? [{ type: 'text', text }] : []);

function promptBlocks(prompt: Prompt, separator: string): Record<'system' | 'task', Anthropic.TextBlockParam[]> {
  const shared = [...prompt.system, ...prompt.task].filter((block) => block.shared && hasWords(block.text));
  const marked = new Set(prompt.uncached ? [] : shared.slice(-SHARED_MARKERS));
  const convert = (blocks: PromptBlock[]) =>
    blocks
      .filter((block) => hasWords(block.text))
      .map((block) => ({ type: 'text' as const, text: block.text + separator, ...(marked.has(block) && CACHED) }));
  return { system: convert(prompt.system), task: convert(prompt.task) };
}

/** Some endpoints drop `is_error`, so the text says it too. */
const resultText = ({ text, isError }: Answer['results'][number], spellOut: boolean): string =>
  `${isError && spellOut ? 'Error: ' : ''}${hasWords(text) ? text : '(nothing)'}`;

/** Another model's signatures and tool ids mean nothing here, so its turn is told and not replayed. */
function retold({ text, toolCalls }: Reply): Block[] {
  const calls = toolCalls.map(({ name, input }) => `<tool_call name="${name}">${JSON.stringify(input)}</tool_call>`);
  return said(['<your_earlier_turn>', text, ...calls, '</your_earlier_turn>'].filter(hasWords).join('\n'));
}

function messagesOf({ reply, answer }: Exchange, model: string, spellOut: boolean): Message[] {
  const usable = reply.stop === 'complete' && (hasWords(reply.text) || reply.toolCalls.length > 0);
  if (!usable || reply.spend.model !== model || reply.raw.length === 0) {
    const results = answer.results.flatMap((result) => said(resultText(result, true)));
    return [{ role: 'user', content: [...(usable ? retold(reply) : []), ...results, ...said(answer.text)] }];
  }
  const results = answer.results.map(
    (result): Block => ({
      type: 'tool_result',
      tool_use_id: result.id,
      content: resultText(result, spellOut),
      ...(result.isError && { is_error: true }),
    }),
  );
  const content = [...results, ...said(answer.text)];
  return [
    { role: 'assistant', content: (reply.raw as Block[]).filter((b) => b.type !== 'text' || hasWords(b.text)) },
    // A conversation may not end with the model's own turn.
    { role: 'user', content: content.length > 0 ? content : said('Go on.') },
  ];
}

/** Local chat templates insist that the roles alternate. */
function alternating(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const { role, content } of messages) {
    const last = joined.at(-1);
    if (last?.role === role) last.content.push(...content);
    else joined.push({ role, content: [...content] });
  }
  return joined;
}

function markTail(messages: Message[]): void {
  const content = messages.at(-1)?.content;
  const tail = content?.at(-1);
  if (tail?.type === 'text' || tail?.type === 'tool_result') content?.splice(-1, 1, { ...tail, ...CACHED });
}

function steering(facts: ModelFacts | undefined, wanted: Prompt['effort']): Partial<RequestBody> {
  if (!facts) return {};
  const effort = facts.efforts === 'basic' && (wanted === 'xhigh' || wanted === 'max') ? 'high' : wanted;
  return {
    ...(facts.adaptiveThinking && { thinking: { type: 'adaptive', display: 'summarized' } }),
    ...(effort && facts.efforts !== 'none' && { output_config: { effort } }),
  };
}

export function buildRequest(endpoint: Endpoint, turn: Pick<TurnRequest, 'prompt' | 'transcript'>): RequestBody {
  const { prompt, transcript } = turn;
  const model = modelFor(endpoint, prompt.model);
  const facts = factsOf(endpoint, model);
  // llama.cpp joins blocks with nothing between them.
  const { system, task } = promptBlocks(prompt, facts ? '' : '\n\n');
  const turns = transcript.flatMap((exchange) => messagesOf(exchange, model, !facts));
  const messages = alternating([{ role: 'user', content: task }, ...turns]);
  if (!prompt.uncached) markTail(messages);
  const tools = prompt.tools.map(({ name, description, schema: { $schema: _dialect, ...schema } }) => ({
    name,
    description,
    input_schema: { ...schema, type: 'object' as const },
    // Otherwise the API holds a chapter back until its last word.
    ...(isAnthropic(endpoint) && { eager_input_streaming: true }),
  }));
  const body: RequestBody = {
    model,
    stream: true,
    ...steering(facts, prompt.effort),
    ...(tools.length > 0 && { tools }),
    ...(prompt.oneToolPerTurn && { tool_choice: { type: 'auto', disable_parallel_tool_use: true } }),
    ...(system.length > 0 && { system }),
    messages,
  };
  return mapStrings(body, (text) => text.toWellFormed());
}
