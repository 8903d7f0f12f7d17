// What pages and search services have in common: addresses, bounded bodies, and failures put into words.

import { codeOf, InputError, messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { isProxyPort } from './proxy.ts';

export const USER_AGENT = 'Mozilla/5.0 (compatible; creator-tui)';

/** An http(s) URL as it would be sent, so without its fragment. */
export function webUrl(text: string, base?: URL): URL | undefined {
  if (!URL.canParse(text, base?.href)) return undefined;
  const url = new URL(text, base);
  url.hash = '';
  return /^https?:$/.test(url.protocol) ? url : undefined;
}

/** Counts bytes after decompression, which a Content-Length does not. */
export async function readBody(body: AsyncIterable<Uint8Array> | null, megabytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > megabytes * 1e6)
      throw new InputError(tell(`it is larger than ${megabytes} MB`, `它超过了 ${megabytes} MB`));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const CAUSES: Record<string, [string, string]> = {
  ENOTFOUND: ['the host name was not found', '找不到这个域名'],
  EAI_AGAIN: ['the host name could not be looked up', '无法解析这个域名'],
  ECONNREFUSED: ['the connection was refused', '连接被拒绝'],
  ECONNRESET: ['the connection was cut', '连接被切断'],
  UND_ERR_SOCKET: ['the connection was cut', '连接被切断'],
  UND_ERR_CONNECT_TIMEOUT: ['the connection timed out', '连接超时'],
};

function causeOf(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return causeOf(error.cause);
  if (error instanceof AggregateError && error.errors[0]) return causeOf(error.errors[0]);
  if (error instanceof Error && 'port' in error && isProxyPort(error.port)) {
    return tell(
      `the proxy on port ${error.port} does not answer. Start it, or unset HTTPS_PROXY, HTTP_PROXY and ALL_PROXY`,
      `端口 ${error.port} 上的代理没有应答。请启动它，或者取消 HTTPS_PROXY、HTTP_PROXY 和 ALL_PROXY`,
    );
  }
  const known = CAUSES[codeOf(error) ?? ''];
  return known ? tell(...known) : messageOf(error) || tell('the connection failed', '连接失败');
}

/** Runs a request against a deadline. Throws the signal's reason on abort, and otherwise an `InputError` in words. */
export async function within<T>(
  seconds: number,
  signal: AbortSignal | undefined,
  request: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, seconds * 1000);
  signal?.addEventListener('abort', abort);
  try {
    return await request(stop.signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(
      stop.signal.aborted ? tell(`it timed out after ${seconds} s`, `等了 ${seconds} 秒仍未响应`) : causeOf(error),
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
