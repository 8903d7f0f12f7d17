// One GET. Redirects are followed by hand, so that every hop is checked even when a proxy makes the connection.

import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { STATUS_CODES } from 'node:http';
import type { LookupFunction } from 'node:net';
import { InputError } from '../errors.ts';
import { tell } from '../language.ts';
import { isPublicAnswer, namesPrivateHost } from './addresses.ts';
import { CookieJar } from './cookies.ts';
import { readBody, USER_AGENT, webUrl, within } from './http.ts';
import { loadUndici, proxyDispatcher } from './proxy.ts';
import { refreshIn } from './refresh.ts';

const MAX_REDIRECTS = 10;
const MAX_MEGABYTES = 25;
const ACCEPT = 'text/html,application/pdf;q=0.9,*/*;q=0.8';
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const STATUS_MEANINGS: Record<number, [string, string]> = {
  401: ['it needs a login', '它需要登录'],
  402: ['it is behind a paywall', '它在付费墙之后'],
  403: ['the site refuses access, as a paywall or a bot check does', '网站拒绝访问，可能是付费墙或人机验证'],
};

export type Resolver = (host: string) => Promise<LookupAddress[]>;

export interface Reach {
  mayBePrivate(url: URL): boolean;
  timeoutSeconds: number;
  resolve?: Resolver;
}

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  bytes: Buffer;
  contentType?: string;
  /** What the site would have it saved as. */
  fileName?: string;
}

const privateAddress = (url: URL) =>
  new InputError(tell(`it leads to a private address (${url.origin})`, `它指向一个内网地址（${url.origin}）`));

/** The socket gets the very answers that were checked, so a name cannot change its answer in between. */
function checkedLookup(url: URL, reach: Reach): LookupFunction {
  const resolve = reach.resolve ?? ((host) => lookup(host, { all: true }));
  return (host, options, done) => {
    resolve(host).then(
      (answers) => {
        const [first] = answers;
        const allowed = reach.mayBePrivate(url) || answers.every(({ address }) => isPublicAnswer(address));
        if (!first || !allowed) done(privateAddress(url), []);
        else if (options.all) done(null, answers);
        else done(null, first.address, first.family);
      },
      (error) => done(error, []),
    );
  };
}

/** The body, or the URL that it has moved to. */
async function hop(url: URL, reach: Reach, jar: CookieJar, signal: AbortSignal): Promise<Download | URL> {
  if (namesPrivateHost(url) && !reach.mayBePrivate(url)) throw privateAddress(url);
  if (url.username || url.password)
    throw new InputError(tell('its address holds a user name or password', '它的地址里带有用户名或密码'));
  const { fetch, buildConnector, getSetCookies } = await loadUndici();
  // As a function, the connector serves direct requests only; the writer's proxy may well be on a private address.
  const dispatcher = await proxyDispatcher({ connect: buildConnector({ lookup: checkedLookup(url, reach) }) });
  try {
    const cookie = jar.headerFor(url);
    const headers = { 'user-agent': USER_AGENT, accept: ACCEPT, ...(cookie && { cookie }) };
    const response = await fetch(url, { dispatcher, signal, headers, redirect: 'manual' });
    jar.take(getSetCookies(response.headers), url);
    const { status } = response;
    const location = response.headers.get('location');
    if (REDIRECTS.has(status) && location) {
      // Headers arrive as Latin-1, but sites put raw UTF-8 paths in this one.
      const next = webUrl(Buffer.from(location, 'latin1').toString(), url);
      if (!next) throw new InputError(tell('it redirects to something that is not a web page', '它跳转到的不是网页'));
      return next;
    }
    if (!response.ok) {
      const [en, zh] = STATUS_MEANINGS[status] ?? [
        `the site answered ${STATUS_CODES[status] ?? 'with an error'}`,
        '网站返回了错误',
      ];
      throw new InputError(tell(`${en} (HTTP ${status})`, `${zh}（HTTP ${status}）`));
    }
    const contentType = response.headers.get('content-type')?.toLowerCase();
    const bytes = await readBody(response.body, MAX_MEGABYTES);
    const fileName = /filename\*?=\s*"?([^";]+)/i.exec(response.headers.get('content-disposition') ?? '')?.[1];
    return (contentType?.includes('html') && refreshIn(bytes, url)) || { url, bytes, contentType, fileName };
  } finally {
    await dispatcher.destroy();
  }
}

/** Throws an `InputError` whose message is the reason. */
export function download(start: URL, reach: Reach, signal?: AbortSignal): Promise<Download> {
  return within(reach.timeoutSeconds, signal, async (deadline) => {
    const jar = new CookieJar();
    let next: Download | URL = start;
    for (let hops = 0; next instanceof URL; hops++) {
      if (hops > MAX_REDIRECTS)
        throw new InputError(tell(`it redirects more than ${MAX_REDIRECTS} times`, `它跳转了 ${MAX_REDIRECTS} 次以上`));
      next = await hop(next, reach, jar, deadline);
    }
    return next;
  });
}
