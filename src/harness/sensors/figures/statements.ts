import { citedSentences, isCited, keysOf } from '../../text/manuscript.ts';
import { memo } from '../../text/memo.ts';
import { type Figure, figuresIn } from '../../text/numerals/figures.ts';
import { overlaps, spansIn } from '../../text/spans.ts';
import { HEAD, type Manuscript, type Paragraph, type Sentence, type Span } from '../../text/types.ts';

/** A sentence, its figures that no mark excuses, and the sources that answer for it. */
export interface Statement extends Span {
  paragraph: Paragraph;
  sentence: Sentence;
  figures: Figure[];
  /** Whose citations `keys` are. A title, deck or heading carries none, so the whole piece answers for it. */
  scope: 'sentence' | 'paragraph' | 'piece';
  keys: string[];
}

/** A list, table or block quotation shares the citations of its lead-in, and a table those of its "Source:" line. */
function paragraphKeys(paragraphs: readonly Paragraph[]): string[][] {
  const own = paragraphs.map(({ sentences }) => keysOf(sentences));
  const keys = [...own];
  for (let start = 0, end = 1; start < paragraphs.length; start = end++) {
    const kind = paragraphs[start]?.kind;
    if (kind === 'prose' || kind === 'heading') continue;
    while (paragraphs[end]?.kind === kind) end++;
    const shared = [...new Set([own[start - 1] ?? [], ...(kind === 'item' ? [] : own.slice(start, end + 1))].flat())];
    for (let i = start; i < end; i++) keys[i] = own[i]?.length ? [...new Set([...(own[i] ?? []), ...shared])] : shared;
  }
  return keys;
}

/** The paragraph that stands alone between the title and the first chapter or heading. */
function deckOf({ paragraphs, text }: Manuscript): Paragraph | undefined {
  const [title, deck, next] = paragraphs;
  if (title?.kind !== 'heading' || /^#{2}/.test(text.slice(title.from, title.from + 2))) return undefined;
  const standsAlone = next && (next.chapter !== HEAD || next.kind === 'heading');
  return deck?.kind === 'prose' && deck.chapter === HEAD && standsAlone ? deck : undefined;
}

function unmarked({ marks }: Sentence, figures: Figure[]): Figure[] {
  if (marks.length === 0) return figures;
  if (marks.some(({ kind }) => kind === 'unverified')) return [];
  return figures.filter((figure) => !marks.some(({ inner }) => overlaps(inner, figure)));
}

export const figuresOf = memo(({ paragraphs, visible }: Manuscript): Figure[] =>
  figuresIn(visible.slice(0, paragraphs.at(-1)?.to ?? 0)),
);

export const statementsOf = memo((manuscript: Manuscript): Statement[] => {
  const { paragraphs } = manuscript;
  const all = figuresOf(manuscript);
  const shared = paragraphKeys(paragraphs);
  const pieceKeys = keysOf(citedSentences(manuscript));
  const deck = deckOf(manuscript);
  const statements: Statement[] = [];
  paragraphs.forEach((paragraph, i) => {
    const isDisplayed = paragraph.kind === 'heading' || paragraph === deck;
    for (const sentence of paragraph.sentences) {
      const { from, to } = sentence;
      const scope = isCited(sentence) ? 'sentence' : isDisplayed ? 'piece' : 'paragraph';
      const keys = scope === 'sentence' ? keysOf([sentence]) : scope === 'piece' ? pieceKeys : (shared[i] ?? []);
      statements.push({
        from,
        to,
        paragraph,
        sentence,
        figures: unmarked(sentence, spansIn(all, sentence)),
        scope,
        keys,
      });
    }
  });
  return statements;
});
