import Anthropic from '@anthropic-ai/sdk';
import { NeedsWriter } from '../harness/errors.ts';
import { tell } from '../harness/language.ts';
import { proxiedFetch } from '../harness/net/proxy.ts';
import { type Endpoint, settingName } from '../harness/settings/endpoint.ts';
import { isAnthropic } from './models.ts';

/** However slow the endpoint, silence for this long is a stall. */
export const LONGEST_SILENCE_MS = 300_000;

/** The errors that `fetch` would give for these quote the key or the password. */
function checkEndpoint(endpoint: Endpoint): void {
  if (!/^[\x21-\x7e]+$/.test(endpoint.apiKey)) {
    const name = settingName(endpoint, 'apiKey');
    throw new NeedsWriter(
      'key',
      tell(
        `The API key holds a space or a character that no key has. Copy it again into ${name}.`,
        `API 密钥里有空格或不该有的字符。请重新复制到 ${name}。`,
      ),
    );
  }
  const url = URL.canParse(endpoint.baseUrl) ? new URL(endpoint.baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    const name = settingName(endpoint, 'baseUrl');
    throw new NeedsWriter(
      'model',
      tell(
        `${name} must be an address that starts with https:// or http://, with no password or query.`,
        `${name} 必须是以 https:// 或 http:// 开头的地址，不能带密码或查询参数。`,
      ),
    );
  }
}

/** The SDK reads this variable whatever it is told, and lets it replace the key. */
function withoutAmbientHeaders<T>(construct: () => T): T {
  const ambient = process.env.ANTHROPIC_CUSTOM_HEADERS;
  delete process.env.ANTHROPIC_CUSTOM_HEADERS;
  try {
    return construct();
  } finally {
    if (ambient !== undefined) process.env.ANTHROPIC_CUSTOM_HEADERS = ambient;
  }
}

/** A client that takes nothing from its surroundings and never retries. Throws NeedsWriter for a malformed endpoint. */
export function createClient(endpoint: Endpoint): Anthropic {
  checkEndpoint(endpoint);
  const compatibleHeaders = { 'x-api-key': endpoint.apiKey, 'anthropic-version': '2023-06-01' };
  return withoutAmbientHeaders(
    () =>
      new Anthropic({
        apiKey: endpoint.apiKey,
        baseURL: endpoint.baseUrl,
        defaultHeaders: isAnthropic(endpoint) ? {} : compatibleHeaders,
        fetch: proxiedFetch,
        // Following a redirect would take the key, and the writer's sources, to another host.
        fetchOptions: { redirect: 'manual' },
        maxRetries: 0,
        timeout: LONGEST_SILENCE_MS,
        streamIdleTimeout: LONGEST_SILENCE_MS,
        logLevel: 'off',
        openTelemetry: false,
      }),
  );
}
