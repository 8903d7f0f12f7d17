// Line breaking for both scripts: English words stay whole, and Chinese punctuation stays with its character.
import stringWidth from 'string-width';
import type { Span } from '../../harness/text/types.ts';
import { BLANK, fitting, joined, type Line, line, type Part, slice, spaces, textOf, widthOf } from './line.ts';

const WIDE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const OPENING = '（《〈「『【〔“‘';
const CLOSING = '，。、；：？！）》〉」』】〕”…％';
/** What no line may break inside: a newline, a run of spaces, or a word or character with its punctuation. */
const UNIT = new RegExp(
  `\\n| +|[${OPENING}(\\[]{0,4}(?:[${WIDE}]\\p{M}*|[^ \\n${WIDE}${OPENING}${CLOSING}—]+)[${CLOSING}’—,.;:?!)\\]]*|[^]`,
  'gu',
);

/** Of a word that is longer than a row. A path or a link breaks after a slash. */
function firstPiece(word: string, width: number): number {
  const length = fitting(word, width) || String.fromCodePoint(word.codePointAt(0) ?? 0).length;
  const afterSlash = word.lastIndexOf('/', length - 1) + 1;
  return length < word.length && afterSlash > length / 3 ? afterSlash : length;
}

/** Where each row of `text` lies. Spaces at a break belong to no row. */
export function breakLines(text: string, width: number): Span[] {
  const rows: Span[] = [];
  let [from, to, used] = [0, 0, 0];
  const startRow = (at: number) => {
    rows.push({ from, to });
    [from, to, used] = [at, at, 0];
  };
  for (const { 0: unit, index } of text.matchAll(UNIT)) {
    if (unit === '\n') startRow(index + 1);
    else if (unit[0] === ' ') used += unit.length;
    else {
      const cells = stringWidth(unit);
      if (used > 0 && used + cells > width) startRow(index);
      const end = index + unit.length;
      if (cells <= width) [to, used] = [end, used + cells];
      else {
        while (to < end) {
          if (to > from) startRow(to);
          to += firstPiece(text.slice(to, end), width);
        }
        used = stringWidth(text.slice(from, to));
      }
    }
  }
  rows.push({ from, to });
  return rows;
}

/** `lead` begins the first row, and `hanging` the others, which by default line up under the text. */
export function wrap(content: Part, width: number, lead: Part = BLANK, hanging?: Line): Line[] {
  const [row, first] = [line(content), line(lead)];
  const rest = hanging ?? spaces(widthOf(first));
  return breakLines(textOf(row), Math.max(2, width - widthOf(first))).map(({ from, to }, i) => [
    ...(i === 0 ? first : rest),
    ...slice(row, from, to),
  ]);
}

/** As many whole parts to a row as fit. Chinese may break anywhere, which suits prose but not a label. */
export function inRows(parts: Line[], gap: string, width: number): Line[][] {
  const rows: Line[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last && widthOf(joined([...last, part], gap)) <= width) last.push(part);
    else rows.push([part]);
  }
  return rows;
}

/** Breaks between the parts, and inside one only when it is wider than a row. */
export const flow = (parts: Part[], gap: string, width: number): Line[] =>
  inRows(
    parts.filter(Boolean).map((part) => line(part)),
    gap,
    width,
  ).flatMap((row) => wrap(joined(row, gap), width));

/** Its first row stands out to the left, so that a name at its start is easy to find. */
export function paragraph(content: Line, width: number): Line[] {
  return wrap(content, width - 2).map((row, i) => line(i > 0 && '  ', row));
}

/** Groups of rows with a blank row between them. Empty groups are left out. */
export const stacked = (...groups: (readonly Line[] | false | undefined | '')[]): Line[] =>
  groups
    .filter((rows) => rows && rows.length > 0)
    .flatMap((rows, i) => (i > 0 ? [BLANK, ...(rows || [])] : rows || []));

/** Text that lays itself out for a width. */
export type Content = (width: number) => readonly Line[];

/** Lays `content` out again only when the width changes. */
export function remembered(content: Content): Content {
  let last: { width: number; rows: readonly Line[] } | undefined;
  return (width) => {
    if (last?.width !== width) last = { width, rows: content(width) };
    return last.rows;
  };
}
