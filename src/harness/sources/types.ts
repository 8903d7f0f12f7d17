import * as z from 'zod';
import type { Span } from '../text/types.ts';

/** The key of the writer's own words: citable, never listed among the references. */
export const ME = 'me';

/** Only what the file or the writer states; nothing is guessed. */
export const sourceMetaSchema = z.object({
  title: z.string().optional(),
  authors: z.array(z.string()).optional(),
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  date: z.string().optional(),
  /** The journal, site or newspaper. */
  container: z.string().optional(),
  publisher: z.string().optional(),
  /** The publisher's city. */
  place: z.string().optional(),
  volume: z.string().optional(),
  issue: z.string().optional(),
  /** Those that an article or chapter takes up in its container, as in `101-119`. */
  pages: z.string().optional(),
  url: z.string().optional(),
  doi: z.string().optional(),
  /** The day on which a URL was fetched. */
  accessed: z.string().optional(),
  /** The number printed on a PDF's first page; below 1 where a cover or contents precede page 1. */
  firstPage: z.number().optional(),
  type: z.enum(['book', 'chapter', 'article', 'news', 'report', 'thesis', 'webpage']).optional(),
});
export type SourceMeta = z.infer<typeof sourceMetaSchema>;

/** What a reader makes of a file or page, before it has a key. */
export interface SourceDocument {
  /** The file's name without its folder, the URL, or a pasted text's title. */
  name: string;
  origin: 'file' | 'web' | 'pasted' | 'calculation' | 'writer';
  /** LF line ends, a blank line between paragraphs. */
  text: string;
  meta: SourceMeta;
  /** The offset in `text` at which each page starts. */
  pages?: number[];
}

export interface Source extends SourceDocument {
  key: string;
  /** SHA-256 of `text`. */
  hash: string;
}

export interface Skipped {
  name: string;
  reason: string;
}

export interface Passage extends Span {
  key: string;
  text: string;
  /** For people: `p. 4`, or `line 12`. */
  place: string;
}

/** `done` files of `total` are behind us, and `name` is being read; in a long PDF it also gives the page. */
export interface Progress {
  name: string;
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;
