import * as z from 'zod';
import { tell } from '../../language.ts';
import { ask, type Service, serviceUrl } from './service.ts';
import { SearchFailure, type SearchProvider } from './types.ts';

const text = z.string().nullish();
const reply = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  /** Each is an engine's name and its trouble. */
  unresponsive_engines: z.array(z.array(z.unknown())).default([]),
});

const service: Service<z.infer<typeof reply>> = {
  reply,
  complaint: z.object({ error: z.string() }).transform(({ error }) => error),
  statuses: {
    401: ['writer', 'the instance needs a login', '这个实例需要登录'],
    403: [
      'writer',
      'the instance does not serve JSON; add json to search.formats in its settings.yml',
      '这个实例不提供 JSON，请在它的 settings.yml 里把 json 加进 search.formats',
    ],
    429: ['waiting', "the instance's limiter refused the request", '这个实例的限流器拒绝了请求'],
  },
};

/** A word that starts with `!`, `:` or `<` would choose an engine, an outside site, a language or a timeout. */
const withoutCommands = (query: string) => query.replace(/(^|\s)[!:<]+/g, '$1');

export const searxng = ({ url }: { url: string }, timeoutSeconds: number): SearchProvider => ({
  name: 'SearXNG',
  pages: 5,
  async search({ query, page, signal }) {
    const { results, unresponsive_engines: down } = await ask(service, {
      url: serviceUrl(url, '/search', { q: withoutCommands(query), format: 'json', pageno: String(page) }),
      timeoutSeconds,
      signal,
    });
    // It answers 200 with an empty list even when no engine could be reached.
    if (results.length === 0 && down.length > 0) {
      const engines = down.map((engine) => engine.join(': ')).join('; ');
      throw new SearchFailure(
        'waiting',
        tell(
          `its engines did not answer (${engines.slice(0, 300)})`,
          `它的搜索引擎没有应答（${engines.slice(0, 300)}）`,
        ),
      );
    }
    return results.map((result) => ({
      url: result.url,
      meta: { title: result.title || undefined },
      snippet: result.content ?? '',
    }));
  },
});
