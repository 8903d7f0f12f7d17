import stringWidth from 'string-width';
import { WIDE } from '../harness/text/count.ts';

/** Where a line may break: after spaces, and beside a CJK character unless closing punctuation follows. */
const PIECE = new RegExp(
  `(?:[${WIDE}][\\udc00-\\udfff]?|[^ ${WIDE}]{1,40}[\\udc00-\\udfff]?| )[，。、；：！？”’）》」]{0,2} *`,
  'g',
);
const widths = new Map<string, number>();

export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const char of text) {
    if (!widths.has(char)) widths.set(char, stringWidth(char));
    width += widths.get(char) as number;
  }
  return width;
}

/** Lines of at most `columns` cells that join up to `text` again, so that offsets carry over. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const piece of text.match(PIECE) ?? []) {
    if (line && used + widthOf(piece.trimEnd()) > columns) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    line += piece;
    used += widthOf(piece);
  }
  return [...lines, line];
}

export const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - widthOf(text)));
