import * as z from 'zod';
import { ask, type Service, serviceUrl } from './service.ts';
import type { SearchProvider } from './types.ts';

/** Tavily has no paging, and gives at most 20 results: a second page is the second half of a longer list. */
const PER_PAGE = 10;
const PAGES = 2;

const text = z.string().nullish();
const reply = z.object({ results: z.array(z.object({ url: text, title: text, content: text })) });

const service: Service<z.infer<typeof reply>> = {
  reply,
  complaint: z.object({ detail: z.object({ error: z.string() }) }).transform(({ detail }) => detail.error),
  statuses: {
    432: ['writer', "the plan's credits are used up", '套餐的额度已用完'],
    433: ['writer', 'the pay-as-you-go limit is reached', '已到按量付费的上限'],
  },
};

export const tavily = (
  { key, url = 'https://api.tavily.com' }: { key: string; url?: string },
  timeoutSeconds: number,
): SearchProvider => ({
  name: 'Tavily',
  pages: PAGES,
  async search({ query, page, signal }) {
    const { results } = await ask(service, {
      url: serviceUrl(url, '/search'),
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, search_depth: 'basic', max_results: page * PER_PAGE }),
      key,
      timeoutSeconds,
      signal,
    });
    return results.slice((page - 1) * PER_PAGE).map((result) => ({
      url: result.url,
      meta: { title: result.title || undefined },
      snippet: result.content ?? '',
    }));
  },
});
