// What a failed search leads to: another try, going on without it, or a pause.

import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, type ToolContext } from '../calls/tool.ts';
import { NeedsWriter } from '../errors.ts';
import { tell } from '../language.ts';
import { webUrl } from '../net/http.ts';
import { configPath } from '../settings/config-path.ts';
import { SearchFailure, type SearchHit, type SearchProvider } from './providers/types.ts';

const FAILURES_BEFORE_PAUSE = 3;
const USUAL_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

const mend = () =>
  tell(
    ` Mend or change the search service under "web" in ${configPath()}, or wait.`,
    `请在 ${configPath()} 的 "web" 一项里修正或更换搜索服务，或者稍后再试。`,
  );

export type Hit = SearchHit & { url: string };

function withAddresses(hits: SearchHit[]): Hit[] {
  const byUrl = new Map<string, Hit>();
  for (const hit of hits) {
    const url = webUrl(hit.url ?? '')?.href;
    if (url && !byUrl.has(url)) byUrl.set(url, { ...hit, url });
  }
  if (hits.length > 0 && byUrl.size === 0)
    throw new SearchFailure('rewording', tell('its results have no URL', '它的结果没有网址'));
  return [...byUrl.values()];
}

/** One provider, as all the calls of a run share it. */
export class Searcher {
  readonly provider: SearchProvider;
  #failuresRunning = 0;

  constructor(provider: SearchProvider) {
    this.provider = provider;
  }

  async search(query: string, page: number, context: ToolContext): Promise<Hit[]> {
    try {
      const hits = await this.#withRetry(query, page, context);
      this.#failuresRunning = 0;
      return hits;
    } catch (error) {
      throw error instanceof SearchFailure ? this.#consequence(error, context) : error;
    }
  }

  async #withRetry(query: string, page: number, context: ToolContext): Promise<Hit[]> {
    const { signal } = context;
    const attempt = async () =>
      withAddresses(await this.provider.search({ query, page, signal, charge: (spend) => context.charge(spend) }));
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof SearchFailure) || error.cure !== 'waiting') throw error;
      const wait = error.waitMs ?? USUAL_WAIT_MS;
      if (wait > LONGEST_WAIT_MS) throw error;
      const seconds = Math.ceil(wait / 1000);
      context.log('info', this.#failed(error) + tell(` Trying again in ${seconds} s.`, `${seconds} 秒后重试。`));
      await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
      return attempt();
    }
  }

  #failed(failure: SearchFailure): string {
    return tell(
      `The search through ${this.provider.name} failed: ${failure.message}.`,
      `通过 ${this.provider.name} 的搜索失败了：${failure.message}。`,
    );
  }

  #consequence(failure: SearchFailure, context: ToolContext): Error {
    const failed = this.#failed(failure);
    if (failure.cure === 'writer') return new NeedsWriter('search', failed + mend());
    if (++this.#failuresRunning >= FAILURES_BEFORE_PAUSE) {
      this.#failuresRunning = 0;
      const lead = tell(
        `${FAILURES_BEFORE_PAUSE} searches running have failed. `,
        `连续 ${FAILURES_BEFORE_PAUSE} 次搜索失败。`,
      );
      return new NeedsWriter('search', lead + failed + mend());
    }
    context.log('warn', failed + tell(' Going on without it.', '跳过这次搜索，继续进行。'));
    return new Refusal(
      `${failed} This is not an empty result: it says nothing of what has been published. Try another query, and ` +
        'if none works, report the point as not searched.',
    );
  }
}
