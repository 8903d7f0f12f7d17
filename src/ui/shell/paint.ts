import { Chalk } from 'chalk';
import type { Line, Style } from '../text/line.ts';

// Only the terminal's own sixteen colours, which its theme keeps readable on a light or a dark ground.
const ink = new Chalk({ level: 1 });
type Palette = Record<Style, (text: string) => string>;

const MONOCHROME: Palette = {
  plain: String,
  dim: ink.dim,
  bold: ink.bold,
  italic: ink.italic,
  accent: String,
  heading: ink.bold,
  good: String,
  warn: String,
  bad: ink.bold,
  selected: ink.inverse,
  lit: ink.bold.underline,
  added: ink.underline,
  removed: ink.dim,
};

const COLOUR: Palette = {
  ...MONOCHROME,
  accent: ink.cyan,
  heading: ink.bold.cyan,
  good: ink.green,
  warn: ink.yellow,
  bad: ink.red,
  selected: ink.inverse.cyan,
  lit: ink.black.bgYellow,
  added: ink.green,
  removed: ink.red,
};

/** Yellow and cyan are faint on white in many themes. Some terminals say what their ground is, as `0;15`. */
const ON_LIGHT: Palette = {
  ...COLOUR,
  accent: ink.blue,
  heading: ink.bold.blue,
  warn: ink.magenta,
  selected: ink.inverse.blue,
};

const { NO_COLOR, COLORFGBG = '' } = process.env;
const palette = NO_COLOR ? MONOCHROME : /;(7|15)$/.test(COLORFGBG) ? ON_LIGHT : COLOUR;

export function paint(row: Line, faded = false): string {
  if (faded) return ink.dim(row.map(({ text }) => text).join(''));
  let [painted, run] = ['', ''];
  // Neighbours of one style share their escape codes.
  for (const [i, { text, style }] of row.entries()) {
    run += text;
    if (row[i + 1]?.style !== style) [painted, run] = [painted + palette[style](run), ''];
  }
  return painted;
}
