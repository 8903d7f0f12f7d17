// The draft being read: its sentences, what is known of each, and the cursor among them.
import type { Evidence, PageParagraph, PageSentence, ReadFinding, ReadingNews } from '../../harness/reading/types.ts';
import { clamp } from '../text/format.ts';
import { layOutProse, type Prose } from './prose.ts';

export interface ReadSentence extends PageSentence {
  chapter: string;
}

export const openIn = (evidence: Evidence | undefined): ReadFinding[] =>
  evidence?.findings.filter(({ waiver }) => !waiver) ?? [];

/** In either case, and whether an input method typed it in full or half width. */
export const folded = (text: string): string =>
  text.toLowerCase().replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

export class Draft {
  sentences: ReadSentence[] = [];
  /** Undefined while the sensors are at work on a new page. */
  evidence?: Map<number, Evidence>;
  /** The sentences that have an open finding. */
  flagged = new Set<number>();
  cursor = 0;
  private page: PageParagraph[] = [];
  private laidOut?: { width: number; prose: Prose };
  private wanted?: string;

  /** The cursor starts at the sentence that holds these words. */
  constructor(words?: string) {
    this.wanted = words;
  }

  get current(): ReadSentence | undefined {
    return this.sentences[this.cursor];
  }

  get open(): ReadFinding[] {
    return openIn(this.evidence?.get(this.cursor));
  }

  take(news: ReadingNews): void {
    if ('page' in news) this.turnTo(news.page);
    this.evidence = 'evidence' in news ? news.evidence : undefined;
    const known = [...(this.evidence ?? [])];
    this.flagged = new Set(known.flatMap(([index, evidence]) => (openIn(evidence).length > 0 ? [index] : [])));
  }

  /** The cursor stays on its sentence, or, where that has changed, at its place. */
  private turnTo(page: PageParagraph[]): void {
    const words = this.current?.text ?? this.wanted;
    const isFirst = this.sentences.length === 0;
    [this.page, this.laidOut] = [page, undefined];
    this.sentences = page.flatMap(({ chapter, sentences }) => sentences.map((sentence) => ({ ...sentence, chapter })));
    const same = this.sentences.flatMap(({ text }, index) =>
      words && text && (text === words || (isFirst && (text.includes(words) || words.startsWith(text)))) ? [index] : [],
    );
    const [nearest] = same.sort((a, b) => Math.abs(a - this.cursor) - Math.abs(b - this.cursor));
    this.moveTo(nearest ?? this.cursor);
  }

  prose(width: number): Prose {
    if (this.laidOut?.width !== width) this.laidOut = { width, prose: layOutProse(this.page, width) };
    return this.laidOut.prose;
  }

  moveTo(index: number): void {
    this.cursor = clamp(index, 0, this.sentences.length - 1);
  }

  /** To the next sentence that passes, or the one before, round the ends. False when there is none. */
  seek(step: 1 | -1, passes: (sentence: ReadSentence, index: number) => boolean): boolean {
    const total = this.sentences.length;
    for (let i = 1; i <= total; i++) {
      const index = (this.cursor + step * i + total) % total;
      if (!passes(this.sentences[index] as ReadSentence, index)) continue;
      this.cursor = index;
      return true;
    }
    return false;
  }
}
