// The Messages API's own search, as a request apart: it is sent the query, and nothing else of the run.
import type Anthropic from '@anthropic-ai/sdk';
import { tell } from '../harness/language.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { redactProse } from '../harness/settings/redact.ts';
import { mapStrings } from '../harness/text/map-strings.ts';
import {
  type Cure,
  SearchFailure,
  type SearchHit,
  type SearchProvider,
  type SearchRequest,
} from '../harness/web/providers/types.ts';
import { createClient } from './client.ts';
import { classify, type Failure } from './failure.ts';
import { isAnthropic, isOtherVendor, modelFor } from './models.ts';
import { spendOf } from './pricing.ts';

/** It only passes a query on, while the results are billed as its input. */
const CHEAPEST_MODEL = 'claude-haiku-5-5';
const MAX_ROUNDS = 3;
const MAX_TOKENS = 4000;
/** For the cap: the results are read as input, and a paused turn is read again. */
const DEAREST = { input_tokens: 60_000, output_tokens: MAX_TOKENS, server_tool_use: { web_search_requests: 2 } };
const STALL_SECONDS = 90;
const INSTRUCTION =
  'Call web_search once, with the text of the user message as the query, unchanged. Then say in one short sentence ' +
  'for each result what it holds, citing it. Do nothing else.';

const CURES: Partial<Record<Failure['kind'], Cure>> = {
  key: 'writer',
  forbidden: 'writer',
  'spend-limit': 'writer',
  model: 'writer',
  endpoint: 'writer',
  // The request is the same but for its query, so this is an endpoint or an organization without search.
  rejected: 'writer',
};
const QUERY_FAULTS = ['invalid_tool_input', 'query_too_long', 'request_too_large'];

/** The results come encrypted; the little that can be read of them is what the reply cites. */
function hitsIn(results: Anthropic.WebSearchResultBlock[], content: Anthropic.ContentBlock[]): SearchHit[] {
  const citations = content
    .flatMap((block) => (block.type === 'text' && block.citations) || [])
    .filter((citation) => citation.type === 'web_search_result_location');
  return results.map(({ url, title, page_age: age }) => ({
    url,
    meta: { title: title || undefined },
    snippet: [age && `(updated ${age})`, citations.find((one) => one.url === url)?.cited_text]
      .filter(Boolean)
      .join(' '),
  }));
}

const searchModel = (endpoint: Endpoint) => modelFor(endpoint, isAnthropic(endpoint) ? CHEAPEST_MODEL : undefined);

async function send(endpoint: Endpoint, messages: Anthropic.MessageParam[], { signal, charge }: SearchRequest) {
  const model = searchModel(endpoint);
  const stallMs = (endpoint.stallSeconds ?? STALL_SECONDS) * 1000;
  const tools = [{ type: 'web_search_20250305', name: 'web_search', max_uses: 1 } as const];
  const stream = createClient(endpoint).messages.stream(
    { model, max_tokens: MAX_TOKENS, system: INSTRUCTION, messages, tools },
    { signal, timeout: stallMs, streamIdleTimeout: stallMs },
  );
  // The snapshot is updated in place, so a stream that breaks off is still charged for what it counted.
  let begun: Anthropic.Message | undefined;
  stream.on('streamEvent', (_event, snapshot) => {
    begun = snapshot;
  });
  try {
    return mapStrings(await stream.finalMessage(), (text) => redactProse(text, endpoint.apiKey));
  } catch (error) {
    signal.throwIfAborted();
    const { kind, detail, retryAfterMs } = classify(error, endpoint.apiKey, begun !== undefined);
    const cause =
      kind === 'rejected'
        ? tell(`this endpoint or account may not offer search (${detail})`, `这个接口或账户可能不提供搜索（${detail}）`)
        : detail;
    throw new SearchFailure(CURES[kind] ?? 'waiting', cause, retryAfterMs);
  } finally {
    if (begun) charge(spendOf(endpoint, model, begun.usage ?? {}));
  }
}

async function search(endpoint: Endpoint, request: SearchRequest): Promise<SearchHit[]> {
  const messages: Anthropic.MessageParam[] = [{ role: 'user', content: request.query.toWellFormed() }];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { content, stop_reason: stop } = await send(endpoint, messages, request);
    const outcome = content.find((block) => block.type === 'web_search_tool_result')?.content;
    if (Array.isArray(outcome)) return hitsIn(outcome, content);
    if (outcome) {
      const code = outcome.error_code;
      throw new SearchFailure(
        QUERY_FAULTS.includes(code) ? 'rewording' : 'waiting',
        tell(`it answered ${code}`, `它返回了 ${code}`),
      );
    }
    if (stop === 'tool_use')
      throw new SearchFailure('writer', tell('this endpoint has no search of its own', '这个接口没有自带的搜索'));
    if (stop === 'refusal')
      throw new SearchFailure('rewording', tell('the model declined the query', '模型拒绝了这个查询'));
    if (stop !== 'pause_turn') break;
    messages.push({ role: 'assistant', content });
  }
  throw new SearchFailure('waiting', tell('it answered without searching', '它没有搜索就作了回答'));
}

/** Undefined where the endpoint is known to have no search. */
export function apiSearch(endpoint: Endpoint): SearchProvider | undefined {
  if (isOtherVendor(endpoint)) return undefined;
  const fee = spendOf(endpoint, searchModel(endpoint), DEAREST);
  return {
    name: tell('the Messages API', 'Messages API'),
    pages: 1,
    fee,
    search: (request) => search(endpoint, request),
  };
}
