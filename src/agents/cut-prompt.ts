// Ollama answers a prompt that is over its context from a part of it, and says nothing. Its count gives it away.
import { tell } from '../harness/language.ts';
import type { Endpoint } from '../harness/settings/endpoint.ts';
import { factsOf, isOllama } from './models.ts';
import { bytesOf, promptTokens, type Usage } from './pricing.ts';

/** Well above any tokenizer's average, in either language. */
const MOST_BYTES_PER_TOKEN = 7;
const CONTEXT_STEP = 1024;
const SLACK = 8;

/** Says how much was read, where the endpoint cannot have read the whole prompt. */
export function cutPrompt(endpoint: Endpoint, body: { model: string }, usage: Usage): string | undefined {
  const read = promptTokens(usage);
  if (factsOf(endpoint, body.model) || !read || read * MOST_BYTES_PER_TOKEN >= bytesOf(body)) return undefined;
  // A low count alone may be an endpoint that leaves out what it had cached. A cut one is the size of a context.
  const fillsContext = read > SLACK && (read + SLACK) % CONTEXT_STEP <= 2 * SLACK;
  if (!fillsContext && !isOllama(endpoint)) return undefined;
  return tell(`the endpoint read only ${read} tokens of it`, `接口只读了其中 ${read} 个 token`);
}
