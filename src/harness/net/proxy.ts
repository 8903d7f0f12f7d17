// Node's own fetch ignores the proxy variables, so every request goes through undici.

import type { Agent, Dispatcher, RequestInit as UndiciInit } from 'undici';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';

/** A proxy elsewhere cannot reach this machine, and should not see what is sent to it. */
const THIS_MACHINE = 'localhost,127.0.0.1,[::1]';

/** It is CommonJS, so once bundled it has no export but the default. */
export const loadUndici = async () => (await import('undici')).default;

const variable = (name: string): string | undefined => process.env[name] || process.env[name.toUpperCase()];

function proxyIn(name: string): string {
  const proxy = (variable(name) ?? variable('all_proxy') ?? '').trim().replace(/^socks5h:/, 'socks5:');
  return proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`;
}

const proxies = () => ['http_proxy', 'https_proxy'].map(proxyIn).filter(Boolean);
const isUsable = (proxy: string) => URL.canParse(proxy) && /^(https?|socks5?):/i.test(proxy);

/** Whether a connection that failed on this port was to the proxy. */
export const isProxyPort = (port: unknown): boolean =>
  proxies().some((proxy) => isUsable(proxy) && new URL(proxy).port === String(port));

function routes() {
  const direct = variable('no_proxy')?.trim() ?? '';
  return {
    httpProxy: proxyIn('http_proxy'),
    httpsProxy: proxyIn('https_proxy'),
    noProxy: direct === '*' ? direct : `${THIS_MACHINE},${direct}`,
  };
}

/** `connect` serves only the requests that go direct. Callers set their own deadlines. */
export async function proxyDispatcher(options: Pick<Agent.Options, 'connect'> = {}): Promise<Dispatcher> {
  if (!proxies().every(isUsable)) {
    throw new InputError(
      tell(
        'the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is no http://, https:// or socks5:// address',
        'HTTPS_PROXY、HTTP_PROXY 或 ALL_PROXY 里的代理不是 http://、https:// 或 socks5:// 地址',
      ),
    );
  }
  const { EnvHttpProxyAgent } = await loadUndici();
  // Many proxies tunnel only to port 443, so plain HTTP is forwarded instead.
  return new EnvHttpProxyAgent({ ...options, ...routes(), proxyTunnel: false, headersTimeout: 0, bodyTimeout: 0 });
}

let pool: { routes: string; dispatcher: Promise<Dispatcher> } | undefined;

/** `fetch`, honouring `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`. For addresses that the writer chose. */
export async function proxiedFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { fetch } = await loadUndici();
  const current = JSON.stringify(routes());
  if (pool?.routes !== current) pool = { routes: current, dispatcher: proxyDispatcher() };
  const response = await fetch(input as string | URL, { ...(init as UndiciInit), dispatcher: await pool.dispatcher });
  return response as unknown as Response;
}
