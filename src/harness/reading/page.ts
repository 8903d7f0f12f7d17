import type { Run } from '../run/run.ts';
import { WIDE } from '../text/count.ts';
import type { Manuscript, Paragraph, Sentence } from '../text/types.ts';
import type { PageParagraph, PageSentence } from './types.ts';

const ENDS_WIDE = new RegExp(`[${WIDE}][”’」』）]*$`);

function gapBefore({ text }: Manuscript, { kind, sentences }: Paragraph, index: number): string {
  const [before, sentence] = [sentences[index - 1], sentences[index]];
  if (!before || !sentence) return '';
  const between = text.slice(before.to, sentence.from);
  if (kind === 'row' && between.includes('|')) return ' │ ';
  if (!ENDS_WIDE.test(before.text)) return ' ';
  // Chinese manuscripts often end a paragraph with a single newline.
  return between.includes('\n') ? '\n' : '';
}

/** Finds a file's sentences, which must be asked for in order. */
function placesIn(path: string, text: string): (typed: string) => PageSentence['place'] {
  let [counted, line, next] = [0, 1, 0];
  return (typed) => {
    const at = text.indexOf(typed, next);
    if (at < 0) return { path, line };
    line += text.slice(counted, at).split('\n').length - 1;
    [counted, next] = [at, at + typed.length];
    return { path, line };
  };
}

export function pageOf(run: Run, manuscript: Manuscript): PageParagraph[] {
  const draft = run.draft();
  const files = draft ? [draft] : run.filesOfKind('chapter');
  const finders = new Map(
    files.map((file) => [draft ? '' : file.item, placesIn(file.path, run.blobs.text(file.hash))]),
  );
  const placeOf = (chapter: string, { from, to }: Sentence) =>
    finders.get(draft ? '' : chapter)?.(manuscript.text.slice(from, to));
  return manuscript.paragraphs.map((paragraph) => ({
    kind: paragraph.kind,
    chapter: paragraph.chapter,
    sentences: paragraph.sentences.map((sentence, index) => ({
      text: sentence.text,
      gap: gapBefore(manuscript, paragraph, index),
      place: placeOf(paragraph.chapter, sentence),
    })),
  }));
}
