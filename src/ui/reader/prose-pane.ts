// The rows of the draft that are in view, with the cursor's sentence lit and each sentence's standing in the margin.
import type { RunView } from '../../harness/run/view/types.ts';
import { inert } from '../../harness/text/inert.ts';
import type { Size } from '../shell/layer.ts';
import { clamp } from '../text/format.ts';
import { accent, BLANK, dim, highlighted, type Line, line, type Style, styled } from '../text/line.ts';
import type { Window } from '../widgets/scroll.ts';
import { type Draft, folded, openIn } from './draft.ts';
import { COMMENTED, GLYPHS, LOCKED, standingOf, worstOf } from './glyphs.ts';
import type { Prose, ProseRow } from './prose.ts';

/** The standing, the writer's mark and the cursor. */
const MARGIN = 4;
/** Rows kept in view beyond the cursor's sentence. */
const CONTEXT = 2;

export class ProsePane {
  private top = 0;
  private height = 1;
  private prose?: Prose;
  private readonly draft: Draft;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  /** The window and the cursor move together, so that a page of reading skips nothing. */
  turnPage(step: 1 | -1): void {
    const { draft, prose } = this;
    if (!prose) return;
    const top = clamp(this.top + step * Math.max(1, this.height - CONTEXT - 1), 0, prose.rows.length - this.height);
    const first = prose.extents.findLastIndex(({ from }) => from < top + CONTEXT) + 1;
    const moved = step > 0 ? Math.max(first, draft.cursor + 1) : Math.min(first, draft.cursor - 1);
    draft.moveTo(top === this.top ? step * draft.sentences.length : moved);
    this.top = top;
  }

  show({ width, height }: Size, view: RunView, query: string): Window {
    const { draft } = this;
    const prose = draft.prose(width - MARGIN);
    const { from, to } = prose.extents[draft.cursor] ?? { from: 0, to: 0 };
    const spare = clamp((height - (to - from)) >> 1, 0, CONTEXT);
    // After a jump, the sentence is shown with what leads up to it.
    if (to <= this.top - CONTEXT || from >= this.top + height + CONTEXT) this.top = from - Math.floor(height / 3);
    this.top = clamp(Math.min(from - spare, Math.max(this.top, to + spare - height)), 0, prose.rows.length - height);
    [this.prose, this.height] = [prose, height];
    const rows = prose.rows
      .slice(this.top, this.top + height)
      .map((row) => (row ? line(this.margin(row, view), dim(row.lead), this.words(row, query)) : BLANK));
    return { rows, window: { top: this.top, total: prose.rows.length } };
  }

  /** A sentence's signs stand on the row where it begins. */
  private margin({ sentences }: ProseRow, { locks, comments }: RunView): Line {
    const { draft } = this;
    const begun = sentences.filter(({ from }) => from >= 0).map(({ index }) => index);
    const texts = begun.map((index) => draft.sentences[index]?.text);
    const standing = worstOf(begun.map((index) => standingOf(draft.evidence?.get(index))));
    const isCommented = comments.some(({ sentence }) => texts.includes(sentence));
    const mark = isCommented ? COMMENTED : locks.some((locked) => texts.includes(locked)) && LOCKED;
    return line(standing ? GLYPHS[standing] : ' ', mark || ' ', begun.includes(draft.cursor) ? accent('▸ ') : '  ');
  }

  private words({ kind, text, sentences }: ProseRow, query: string): Line {
    const { draft } = this;
    let row = styled(kind === 'heading' ? 'bold' : 'plain', text);
    const paint = (from: number, length: number, style: Style) => {
      if (from + length > 0 && from < text.length) row = highlighted(row, Math.max(0, from), from + length, style);
    };
    for (const { index, from, to } of sentences) {
      const whole = inert(draft.sentences[index]?.text ?? '');
      if (index === draft.cursor) paint(from, to - from, 'heading');
      for (const { text: words, severity } of openIn(draft.evidence?.get(index))) {
        // A finding on the whole sentence would hide the cursor.
        const at = words.length < whole.length ? whole.indexOf(words) : -1;
        if (at >= 0) paint(from + at, words.length, severity === 'block' ? 'bad' : 'warn');
      }
      const searched = query && folded(whole);
      for (let at = searched.indexOf(query); query && at >= 0; at = searched.indexOf(query, at + query.length))
        paint(from + at, query.length, 'lit');
    }
    return row;
  }
}
