import * as z from 'zod';
import type { SourceMeta } from '../../sources/types.ts';
import { ask, type Service, serviceUrl } from './service.ts';
import type { SearchHit, SearchProvider } from './types.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value || undefined);
const location = z
  .object({
    landing_page_url: text,
    pdf_url: text,
    source: z.object({ display_name: text, host_organization_name: text }).nullish(),
  })
  .nullish();
const work = z.object({
  doi: text,
  display_name: text,
  publication_year: z.number().nullish(),
  type: text,
  authorships: z.array(z.object({ author: z.object({ display_name: text }).nullish() })).nullish(),
  primary_location: location,
  best_oa_location: location,
  cited_by_count: z.number().nullish(),
  is_retracted: z.boolean().nullish(),
  abstract_inverted_index: z.record(z.string(), z.array(z.number())).nullish(),
});
type Work = z.infer<typeof work>;

const service: Service<{ results: Work[] }> = {
  reply: z.object({ results: z.array(work) }),
  complaint: z.object({ message: z.string() }).transform(({ message }) => message),
  statuses: {
    403: ['waiting', 'too many requests', '请求过于频繁'],
    429: ['waiting', "too many requests, or the day's allowance is used up", '请求过于频繁，或者当天的额度已用完'],
  },
};

const TYPES: Record<string, SourceMeta['type']> = {
  article: 'article',
  review: 'article',
  preprint: 'article',
  book: 'book',
  'book-chapter': 'chapter',
  dissertation: 'thesis',
  report: 'report',
};

const abstractOf = ({ abstract_inverted_index: index }: Work): string =>
  Object.entries(index ?? {})
    .flatMap(([word, places]) => places.map((place) => ({ word, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ word }) => word)
    .join(' ');

function hitFor(work: Work): SearchHit {
  const open = work.best_oa_location?.pdf_url ?? work.best_oa_location?.landing_page_url;
  const venue = work.primary_location?.source;
  const authors = work.authorships?.flatMap(({ author }) => author?.display_name ?? []);
  const title = work.display_name?.replace(/<\/?(i|b|em|sub|sup|scp)>/gi, '');
  const facts = [
    work.is_retracted && 'RETRACTED',
    open ? 'open access' : 'no open copy known',
    typeof work.cited_by_count === 'number' && `cited by ${work.cited_by_count}`,
  ];
  return {
    url: open ?? work.primary_location?.landing_page_url ?? work.doi,
    meta: {
      // In the title, so that it reaches every role and the reference, as a snippet does not.
      title: work.is_retracted && title && !/^retract/i.test(title) ? `RETRACTED: ${title}` : title,
      authors: authors?.length ? authors : undefined,
      // `publication_date` says 1 January where only the year is known.
      date: work.publication_year?.toString(),
      container: venue?.display_name,
      publisher: venue?.host_organization_name,
      doi: work.doi?.replace(/^https?:\/\/doi\.org\//, ''),
      type: TYPES[work.type ?? ''],
    },
    snippet: `(${facts.filter(Boolean).join('; ')}) ${abstractOf(work)}`,
  };
}

export const openAlex = (
  { key, url = 'https://api.openalex.org' }: { key?: string; url?: string },
  timeoutSeconds: number,
): SearchProvider => ({
  name: 'OpenAlex',
  pages: 5,
  async search({ query, page, signal }) {
    const parameters = {
      // These would be read as wildcards and operators, which a question's own "?" is not.
      search: query.replace(/[?*~|!]/g, ' ').trim(),
      page: String(page),
      per_page: '10',
      select: Object.keys(work.shape).join(','),
      ...(key && { api_key: key }),
    };
    const { results } = await ask(service, { url: serviceUrl(url, '/works', parameters), key, timeoutSeconds, signal });
    return results.map(hitFor);
  },
});
