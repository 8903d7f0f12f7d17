// The draft as the reader shows it. It is plain data, since it is worked out in another thread.
import type { Finding, Verdict, Waiver } from '../sensors/types.ts';
import type { Passage } from '../sources/types.ts';
import type { Paragraph, Span } from '../text/types.ts';

export interface PageSentence {
  text: string;
  /** What stands between it and the sentence before: nothing, a space, a line break or a table's rule. */
  gap: string;
  /** The run's file that holds it. Before the chapters are joined, the title is in none. */
  place?: { path: string; line: number };
}

export interface PageParagraph extends Pick<Paragraph, 'kind' | 'chapter'> {
  sentences: PageSentence[];
}

/** Its spans are offsets into its own text. */
export interface LitPassage extends Pick<Passage, 'key' | 'place' | 'text'> {
  /** The source's title or file name. */
  title: string;
  /** The part that bears on the sentence. The rest is its context. */
  focus: Span;
  /** The figures and quotations that it shares with the sentence, and the figure that a finding points to. */
  lit: Span[];
}

export interface ReadFinding extends Pick<Finding, 'sensor' | 'severity' | 'subject' | 'message' | 'text'> {
  waiver?: Waiver;
}

export interface Evidence {
  /** It cites a source, or is marked as common knowledge, so the fact check judges it. */
  isClaim: boolean;
  passages: LitPassage[];
  verdict?: Pick<Verdict, 'verdict' | 'note'>;
  stale: boolean;
  findings: ReadFinding[];
}

/** A page comes first, since it is quick. Evidence is for the last page, by the number of the sentence in it. */
export type ReadingNews = { page: PageParagraph[]; version: string } | { evidence: Map<number, Evidence> };
