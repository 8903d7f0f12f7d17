import { messageOf } from '../errors.ts';
import { tell } from '../language.ts';
import { configPath } from '../settings/config-path.ts';
import { withoutSecrets } from '../settings/secrets.ts';
import { openAlex } from '../web/providers/openalex.ts';
import { SearchFailure, type SearchProvider } from '../web/providers/types.ts';
import type { WebSettings } from '../web/settings.ts';
import { failed, note, ok, type Result } from './result.ts';

/** Nothing of the writer's, and sure to be found. */
const QUERY = 'history of the printing press';

const setUp = (): string =>
  tell(
    `Set "web.tavily" or "web.searxng" in ${configPath()}, or work from your own sources with --no-web.`,
    `请在 ${configPath()} 里设置 "web.tavily" 或 "web.searxng"，或加 --no-web 只用你自己的资料。`,
  );

async function probe(provider: SearchProvider, signal: AbortSignal): Promise<Result> {
  const { name } = provider;
  try {
    const { length } = await provider.search({ query: QUERY, page: 1, signal, charge: () => {} });
    if (length) return ok(tell(`A search through ${name} found ${length}.`, `通过 ${name} 搜到了 ${length} 条结果。`));
    return failed(
      tell(`A search through ${name} found nothing for “${QUERY}”. `, `通过 ${name} 搜索“${QUERY}”没有结果。`) +
        setUp(),
    );
  } catch (error) {
    const why = withoutSecrets(messageOf(error));
    const passing = error instanceof SearchFailure && error.cure === 'waiting';
    const later = passing ? tell('Check the network, and try again. ', '请检查网络后再试。') : '';
    return failed(
      tell(`A search through ${name} failed: ${why}. `, `通过 ${name} 搜索失败：${why}。`) + later + setUp(),
    );
  }
}

export async function probeSearch(general: SearchProvider | undefined, web: WebSettings, signal: AbortSignal) {
  const providers = [general, web.openalex && openAlex(web.openalex, web.timeoutSeconds)].filter((one) => !!one);
  if (!providers.length) return [note(tell('No search is set up. ', '没有设置搜索。') + setUp())];
  return Promise.all(providers.map((provider) => probe(provider, signal)));
}
