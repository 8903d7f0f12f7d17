import * as z from 'zod';
import type { Spend } from '../harness/calls/worker.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { factsOf } from './models.ts';

const CACHE_WRITE_FACTOR = 1.25;
const USD_PER_SEARCH = 0.01;

const count = z.number().nonnegative().nullish().catch(undefined);

/** Compatible endpoints leave out any of these. */
export const usageSchema = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
  server_tool_use: z.object({ web_search_requests: count }).nullish().catch(undefined),
});
export type Usage = z.infer<typeof usageSchema>;

export const promptTokens = (usage: Usage): number =>
  (usage.input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);

export function spendOf(endpoint: Pick<Endpoint, 'baseUrl'>, model: string, usage: Usage): Spend {
  const fresh = usage.input_tokens ?? 0;
  const written = usage.cache_creation_input_tokens ?? 0;
  const cachedTokens = usage.cache_read_input_tokens ?? 0;
  const outputTokens = usage.output_tokens ?? 0;
  const inputTokens = promptTokens(usage);
  const tokens = { model, inputTokens, cachedTokens, outputTokens };

  const price = factsOf(endpoint, model);
  if (!price) return { ...tokens, usd: null };
  const factor = price.longPrompt && inputTokens > price.longPrompt.above ? price.longPrompt.factor : 1;
  const input = (fresh + written * CACHE_WRITE_FACTOR) * price.input + cachedTokens * price.cacheRead;
  const searches = usage.server_tool_use?.web_search_requests ?? 0;
  return { ...tokens, usd: ((input + outputTokens * price.output) * factor) / 1e6 + searches * USD_PER_SEARCH };
}

/** For where nothing was counted. Three bytes are one Han character, or a little under a token of English. */
export const tokensIn = (bytes: number): number => Math.ceil(bytes / 3);

export const bytesOf = (body: unknown): number => Buffer.byteLength(JSON.stringify(body));

/** For the cap: a prompt that is all written to the cache, at two bytes a token, as dense as a table of figures. */
export const dearestUsage = (body: unknown, outputTokens: number): Usage => ({
  cache_creation_input_tokens: Math.ceil(bytesOf(body) / 2),
  output_tokens: outputTokens,
});
