// One request to a search service that speaks JSON.

import type * as z from 'zod';
import { InputError } from '../../errors.ts';
import { tell } from '../../language.ts';
import { readBody, USER_AGENT, within } from '../../net/http.ts';
import { proxiedFetch } from '../../net/proxy.ts';
import { retryAfterMs } from '../../net/retry-after.ts';
import { redactMessage, redactProse } from '../../settings/redact.ts';
import { type Cure, SearchFailure } from './types.ts';

const MAX_MEGABYTES = 5;

/** What could cure a status, and what it means in English and in Chinese. */
type Meaning = [Cure, string, string];

export interface Service<Reply> {
  reply: z.ZodType<Reply>;
  /** Finds the service's own words in the body of an error. */
  complaint: z.ZodType<string>;
  /** The statuses that mean something particular here. */
  statuses: Record<number, Meaning>;
}

interface Call {
  url: URL;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  key?: string;
  timeoutSeconds: number;
  signal: AbortSignal;
}

/** `path` under a configured address, which may be given with or without it. */
export function serviceUrl(base: string, path: string, query: Record<string, string> = {}): URL {
  const url = new URL(base);
  const prefix = url.pathname.replace(/\/+$/, '');
  url.pathname = prefix.endsWith(path) ? prefix : prefix + path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url;
}

function usualMeaning(status: number): Meaning {
  if (status === 400 || status === 414 || status === 422)
    return ['rewording', 'it rejected the query', '它拒绝了这个查询'];
  if (status === 401 || status === 403) return ['writer', 'it refused the key', '它拒绝了密钥'];
  if (status === 429) return ['waiting', 'too many requests', '请求过于频繁'];
  if (status === 408 || status >= 500) return ['waiting', 'it has a fault of its own', '它自己出了故障'];
  if (status < 400) return ['writer', 'it has moved, so its url needs changing', '它换了地址，需要修改 url'];
  return ['writer', 'its url may be wrong', '它的 url 可能不对'];
}

async function exchange({ url, headers, body, timeoutSeconds, signal }: Call) {
  try {
    return await within(timeoutSeconds, signal, async (deadline) => {
      const response = await proxiedFetch(url, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { accept: 'application/json', 'user-agent': USER_AGENT, ...headers },
        body,
        // A key and a query go only to the address that the writer gave.
        redirect: 'manual',
        signal: deadline,
      });
      return { response, text: (await readBody(response.body, MAX_MEGABYTES)).toString() };
    });
  } catch (error) {
    throw error instanceof InputError ? new SearchFailure('waiting', error.message) : error;
  }
}

/** A service may echo its key, in a result as well as in an error. */
function jsonIn(text: string, key = ''): unknown {
  try {
    return JSON.parse(text, (_, value) => (typeof value === 'string' ? redactProse(value, key) : value));
  } catch {
    return undefined;
  }
}

export async function ask<Reply>(service: Service<Reply>, call: Call): Promise<Reply> {
  const { response, text } = await exchange(call);
  const json = jsonIn(text, call.key);
  if (!response.ok) {
    const [cure, en, zh] = service.statuses[response.status] ?? usualMeaning(response.status);
    const said = service.complaint.safeParse(json).data;
    const words = said ? `: ${(call.key ? redactMessage(said, call.key) : said).slice(0, 300)}` : '';
    throw new SearchFailure(cure, `${tell(en, zh)} (HTTP ${response.status}${words})`, retryAfterMs(response.headers));
  }
  const reply = service.reply.safeParse(json);
  if (!reply.success)
    throw new SearchFailure('waiting', tell('its reply is not a list of search results', '它的回复不是搜索结果列表'));
  return reply.data;
}
