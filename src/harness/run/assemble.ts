// Making a draft: from written chapters, or from the writer's own text.

import { asChapter } from '../kinds/chapter.ts';
import { newestOutline } from '../kinds/outline-text.ts';
import { lengthOf } from '../text/length.ts';
import { parseManuscript } from '../text/manuscript.ts';
import { paragraphs } from '../text/say.ts';
import { HEAD, type Manuscript } from '../text/types.ts';
import type { Run } from './run.ts';

/** About what one call can check or revise well. */
const PART_LENGTH = 1500;
/** One paragraph no longer than this, between the title and the first heading, is the deck. */
const DECK_LENGTH = 100;

/** The chapters written so far, under the outline's first title and deck. */
export function joinChapters(run: Run): string {
  const outline = newestOutline(run);
  const files = run.filesOfKind('chapter');
  const chapters = (outline?.chapters ?? []).flatMap(({ id }) => {
    const file = files.findLast(({ item }) => item === id);
    return file ? [asChapter(id, run.blobs.text(file.hash))] : [];
  });
  // A chapter that the writer struck from the outline, and chose to keep, still belongs to the piece.
  const kept = files.filter(({ item }) => !outline?.chapters.some(({ id }) => id === item));
  chapters.push(...kept.map(({ item = '', hash }) => asChapter(item, run.blobs.text(hash))));
  const [title] = outline?.titles ?? [];
  return chapters.length
    ? `${paragraphs(title && `# ${title}`, outline?.decks[0])}\n\n${chapters.join('\n')}`.trimStart()
    : '';
}

/** Adds chapter comments and nothing else: at the headings below the title, or, with none, at long intervals. */
export function markChapters(text: string): string {
  const manuscript = parseManuscript(text);
  if (manuscript.chapters.some(({ id }) => id !== HEAD)) return text;
  const blocks = manuscript.paragraphs
    .filter(({ kind }) => kind === 'heading' || kind === 'prose')
    .map(({ kind, from, to }) => {
      const start = text.lastIndexOf('\n', from - 1) + 1;
      const level = kind === 'heading' ? (/^ {0,3}(#+)/.exec(text.slice(start, start + 10))?.[1]?.length ?? 2) : 0;
      return { start: from === 0 ? 0 : start, level, length: lengthOf(text.slice(from, to)) };
    });
  const titled = blocks[0]?.level && !blocks.slice(1).some(({ level }) => level === blocks[0]?.level);
  const [, second, third] = blocks;
  const decked = second?.level === 0 && second.length <= DECK_LENGTH && third?.level;
  const body = titled ? blocks.slice(decked ? 2 : 1) : blocks;
  const top = Math.min(...body.map(({ level }) => level || Number.POSITIVE_INFINITY));
  let since = 0;
  const starts = body
    .filter(({ level, length }, index) => {
      const opens = index === 0 || (Number.isFinite(top) ? level === top : since >= PART_LENGTH);
      since = (opens ? 0 : since) + length;
      return opens;
    })
    .map(({ start }) => start);
  const parts = starts.map((start, index) => `<!-- c${index + 1} -->\n\n${text.slice(start, starts[index + 1])}`);
  return text.slice(0, starts[0]) + parts.join('');
}

/** The newest draft, or the chapters written so far, or the writer's own text before it is imported. */
export function manuscriptSoFar(run: Run): Manuscript {
  if (run.draft()) return run.manuscript();
  const own = run.state.brief.draft;
  return parseManuscript(joinChapters(run) || (own ? run.blobs.text(own) : ''));
}
