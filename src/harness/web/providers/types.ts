import type { Spend } from '../../calls/worker.ts';
import type { SourceMeta } from '../../sources/types.ts';

export interface SearchHit {
  /** As the service gave it, and so perhaps missing or not a web address. */
  url: string | null | undefined;
  /** What may go into a reference, should the page be fetched. */
  meta: SourceMeta;
  /** Helps a model to choose, and is never stored. */
  snippet: string;
}

export interface SearchRequest {
  query: string;
  /** From 1. */
  page: number;
  signal: AbortSignal;
  charge(spend: Spend): void;
}

export interface SearchProvider {
  name: string;
  /** The last page that it can give. */
  pages: number;
  /** The most that one search can be charged to the run. */
  fee?: Spend;
  /** An empty list means that the search worked and found nothing. Otherwise throws `SearchFailure`. */
  search(request: SearchRequest): Promise<SearchHit[]>;
}

/** What could make a failed search work: waiting, another query, or only the writer. */
export type Cure = 'waiting' | 'rewording' | 'writer';

export class SearchFailure extends Error {
  readonly cure: Cure;
  readonly waitMs: number | undefined;

  constructor(cure: Cure, cause: string, waitMs?: number) {
    super(cause);
    this.cure = cure;
    this.waitMs = waitMs;
  }
}
