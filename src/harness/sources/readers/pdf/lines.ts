import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { asPower } from '../reading.ts';
import { withoutLookalikes } from './radicals.ts';

/** A stretch of a line with no wide gap in it. */
export interface Cell {
  text: string;
  left: number;
  right: number;
}

/** Positions are in points and in the frame of the text itself, so that turned text reads like any other. */
export interface Line {
  cells: Cell[];
  /** Of the baseline; it grows upwards. */
  y: number;
  size: number;
  angle: number;
  /** The first appearance of a running head, which is kept, but is no part of the prose around it. */
  isHead?: boolean;
}

type Run = Cell & Omit<Line, 'cells'>;

// In units of the font size.
const WORD_GAP = 0.12;
const CELL_GAP = 1.2;

export const WIDE = /[\u2e80-\u9fff\uff00-\uffef\u{20000}-\u{3ffff}]/u;
export const SENTENCE_END = /(?<!\.[A-Z])[.!?:。！？：]["”’)）」]*(?:\[\^[^\]]+\])?$/;
export const textOf = (line: Line): string => line.cells.map((cell) => cell.text).join('\t');
export const leftOf = (line: Line): number => line.cells[0]?.left ?? 0;
export const rightOf = (line: Line): number => line.cells.at(-1)?.right ?? 0;

function runOf({ str, transform, width, height, dir }: TextItem): Run {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = transform;
  const turn = Math.atan2(b, a) - (dir === 'ttb' ? Math.PI / 2 : 0);
  const left = x * Math.cos(turn) + y * Math.sin(turn);
  return {
    // Some makers put a space between Han characters to justify a line.
    text: withoutLookalikes(str).replace(/(?<=[\u3000-\u9fff\uff00-\uff0f]) (?=[\u3000-\u9fff\uff00-\uff0f])/g, ''),
    left,
    right: left + (dir === 'ttb' ? height : width),
    y: y * Math.cos(turn) - x * Math.sin(turn),
    size: Math.hypot(c, d) || 1,
    angle: Math.round((turn * 180) / Math.PI),
  };
}

/** Raised digits must not run into the number before them: they are a power, or else the mark of a note. */
function raised(digits: string, before: string): string {
  const isPower = /(?:(?<![a-z])[kcm]?m|[×x*] ?10)$/i.test(before) && /^[-−]?\d+$/.test(digits);
  if (isPower) return asPower(digits);
  return /^\d[\d,–-]*$/.test(digits) ? `[^${digits}]` : digits;
}

function append(line: Line, cell: Cell, run: Run): void {
  const gap = (run.left - cell.right) / Math.max(line.size, run.size);
  const opensNote = line.size < 0.85 * run.size && line.y - run.y > 0.15 * run.size && /^\d+$/.test(textOf(line));
  if (opensNote) Object.assign(cell, { text: `[^${cell.text}]: ${run.text}`, right: run.right });
  else if (gap > CELL_GAP) line.cells.push({ text: run.text, left: run.left, right: run.right });
  else {
    const isRaised = run.size < 0.85 * line.size && run.y - line.y > 0.15 * line.size;
    const isWide = WIDE.test(cell.text.slice(-1) + run.text.charAt(0));
    const space = gap > (isWide ? 0.6 : WORD_GAP) ? ' ' : '';
    cell.text += isRaised ? raised(run.text.trim(), cell.text) : space + run.text;
    cell.right = Math.max(cell.right, run.right);
  }
  if (run.size > line.size) Object.assign(line, { size: run.size, y: run.y });
}

/** Bold is sometimes faked by printing the same text again, a hair to one side. */
const isOverprint = (run: Run, previous: Run): boolean =>
  run.text === previous.text && Math.hypot(run.left - previous.left, run.y - previous.y) < 0.1 * run.size;

/** A page's lines in the order in which they were set, which is reading order in all but a few files. */
export function linesOf(items: readonly TextItem[]): Line[] {
  const lines: Line[] = [];
  let previous: Run | undefined;
  for (const run of items.filter((item) => item.str.trim()).map(runOf)) {
    if (previous && isOverprint(run, previous)) continue;
    previous = run;
    const line = lines.at(-1);
    const cell = line?.cells.at(-1);
    const size = Math.max(line?.size ?? 0, run.size);
    const isLevel = line?.angle === run.angle && Math.abs(run.y - line.y) < 0.6 * size;
    if (line && cell && isLevel && run.left > cell.right - size) append(line, cell, run);
    else lines.push({ ...run, cells: [{ text: run.text, left: run.left, right: run.right }] });
  }
  return lines;
}
