import type { ChapterView, RunView } from '../../harness/run/view/types.ts';
import { HEAD } from '../../harness/text/types.ts';
import { t } from '../messages/index.ts';
import { clamp, count, ordinal, range } from '../text/format.ts';
import { dim, fit, good, joined, type Line, line, styled, warn } from '../text/line.ts';
import { table } from '../text/table.ts';

/** `04`, or `04 The veto points`. */
export function chapterName(view: RunView, id: string, titled = true): string {
  const index = view.chapters.findIndex((chapter) => chapter.id === id);
  if (index < 0) return id === HEAD ? t.run.opening : id;
  return titled ? `${ordinal(index)} ${view.chapters[index]?.title}` : ordinal(index);
}

function verdict({ count: length, min, max }: ChapterView): Line {
  if (length === 0 || min === null || max === null) return line(' ');
  return length < min ? dim('↓') : length > max ? warn('↑') : good('✓');
}

/** The two uprights are the least and the most that the chapter may be. */
function bar(chapter: ChapterView, width: number): Line {
  const { count: length, min, max } = chapter;
  if (min === null || max === null) return [];
  const cell = (value: number) => Math.round((value / Math.max(1, max)) * (width - 1));
  const [low, filled] = [Math.min(cell(min), width - 3), cell(length)];
  const cells = Array.from({ length: width }, (_, x) => (x === low || x === width - 1 ? '┃' : x < filled ? '━' : '·'));
  const style = length > max ? 'warn' : length >= min ? 'good' : 'accent';
  return line(styled(style, cells.slice(0, filled).join('')), dim(cells.slice(filled).join('')));
}

/** As few columns as keep it within `height` rows. */
export function chapterBars(chapters: ChapterView[], width: number, height: number): Line[] {
  const columns = clamp(Math.ceil(chapters.length / height), 1, Math.max(1, Math.floor(width / 21)));
  const room = Math.floor((width - 2 * (columns - 1)) / columns);
  const barWidth = clamp(room - 13, 5, room > 44 ? 20 : 12);
  const cells = chapters.map((chapter, i) => {
    const figure = line(fit(line(count(chapter.count)), 6, 'right'), ' ', verdict(chapter));
    const marks = chapter.unverified > 0 && warn(`?${chapter.unverified}`);
    const title = (chapter.max === null || room - barWidth > 22) && dim(` ${chapter.title}`);
    return fit(line(dim(ordinal(i)), ' ', bar(chapter, barWidth), figure, marks, title), room);
  });
  const rows = Math.ceil(cells.length / columns);
  return Array.from({ length: rows }, (_, y) =>
    joined(
      cells.filter((_cell, i) => i % rows === y),
      '  ',
    ),
  );
}

export function chapterTable({ chapters }: RunView, width: number): Line[] {
  const rows = chapters.map((chapter, i) => {
    const { title, min, max, unverified } = chapter;
    return [
      line(`${ordinal(i)} ${title}`),
      line(count(chapter.count), ' ', verdict(chapter)),
      line(min !== null && max !== null && range({ min, max })),
      warn(unverified > 0 ? String(unverified) : ''),
    ];
  });
  return table([t.run.chapterColumns.map((name) => line(name)), ...rows], width);
}
