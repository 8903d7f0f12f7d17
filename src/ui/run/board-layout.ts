import type { Rect, Size } from '../shell/layer.ts';
import { body, splitAcross, splitDown } from '../shell/pane.ts';
import { clamp } from '../text/format.ts';

const LEAST_CALL_HEIGHT = 5;
const TWO_COLUMNS_FROM = 130;

export interface BoardLayout {
  pipeline?: Rect;
  /** One for each call in view, and at least one. */
  main: Rect[];
  chapters?: Rect;
  log?: Rect;
  notice?: Rect;
}

interface Wants {
  calls: number;
  noticeRows: number;
  /** The rows that the main pane needs to say its piece. */
  mainRows: number;
  chapterRows(width: number): number;
  pipelineFocused: boolean;
}

function tile(area: Rect, calls: number): Rect[] {
  const columns = area.width >= TWO_COLUMNS_FROM && calls > 3 ? 2 : 1;
  const rows = clamp(Math.ceil(calls / columns), 1, Math.floor(area.height / LEAST_CALL_HEIGHT));
  const cut = (length: number, parts: number, i: number) => Math.round((length * i) / parts);
  return Array.from({ length: clamp(calls, 1, rows * columns) }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const [x, y] = [cut(area.width, columns, column), cut(area.height, rows, row)];
    const right = i === calls - 1 ? area.width : cut(area.width, columns, column + 1);
    return { x: area.x + x, y: area.y + y, width: right - x, height: cut(area.height, rows, row + 1) - y };
  });
}

/** The calls come first: the chapters and then the log give way to them. Both have a key of their own. */
export function boardLayout(size: Size, wants: Wants): BoardLayout {
  const { calls, mainRows, noticeRows, chapterRows, pipelineFocused } = wants;
  const layout: BoardLayout = { main: [] };
  let rest = body(size);
  if (noticeRows > 0) [rest, layout.notice] = splitDown(rest, rest.height - noticeRows);
  if (size.width >= 70) [layout.pipeline, rest] = splitAcross(rest, size.width >= 110 ? 34 : 29);
  else if (pipelineFocused) [layout.pipeline, rest] = splitDown(rest, rest.height >> 1);
  const needed = Math.max(mainRows + 2, Math.min(calls, 3) * LEAST_CALL_HEIGHT);
  const logHeight = clamp(Math.round(size.height / 5), 4, 10);
  if (rest.height - logHeight >= needed) [rest, layout.log] = splitDown(rest, rest.height - logHeight);
  const bars = chapterRows(rest.width - 4);
  if (bars > 0 && rest.height - bars - 2 >= needed) [rest, layout.chapters] = splitDown(rest, rest.height - bars - 2);
  layout.main = tile(rest, calls);
  return layout;
}
