import MarkdownIt, { type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { accent, BLANK, dim, type Line, line, type Segment, type Style, spaces, styled, widthOf } from './line.ts';
import { table } from './table.ts';
import { type Content, remembered, wrap } from './wrap.ts';

const parser = new MarkdownIt().use(cjkFriendly).disable('reference');
const COMMENT = /<!--.{0,400}?-->/gs;
const KEY_OR_MARK = /(\[@[^\]\n]{1,200}\]|\{\.\w+\}|\[(?:unverified|待核实)\])/;
const EMPHASIS: Record<string, Style> = { strong: 'bold', em: 'italic', s: 'removed', a: 'accent' };

/** Citations recede, and what is still unverified stands out. */
export const prose = (text: string, style: Style = 'plain'): Line =>
  text.split(KEY_OR_MARK).flatMap((part, i) => styled(i % 2 ? (/^\[[^@]/.test(part) ? 'warn' : 'dim') : style, part));

function inline(token: Token, base: Style): Line {
  const row: Segment[] = [];
  const styles = [base];
  for (const child of token.children ?? []) {
    if (child.nesting === 1) styles.push(EMPHASIS[child.tag] ?? base);
    else if (child.nesting === -1) styles.pop();
    // Chinese manuscripts often end a paragraph with a single newline.
    else if (child.type === 'hardbreak' || child.type === 'softbreak') row.push(...line('\n'));
    else if (child.type === 'code_inline') row.push(...accent(child.content));
    else row.push(...prose(child.content, styles.at(-1)).filter((segment) => segment.text));
  }
  return row;
}

/** A line that is too long goes on further in, so that it is not taken for the next. */
const codeRows = (code: string, width: number): Line[] =>
  code
    .trimEnd()
    .split('\n')
    .flatMap((text) => wrap(text, width - 4).map((row, i) => line(i > 0 ? '    ' : '  ', row)));

/** A list item or quotation that is open. Its `lead` begins its first row, and `hanging` the rest. */
interface Container {
  lead: Line;
  hanging: Line;
}

function layOut(tokens: Token[], width: number): Line[] {
  const rows: Line[] = [];
  const open: Container[] = [];
  let cells: Line[][] | undefined;
  let style: Style = 'plain';
  const emit = (content: Content) => {
    const hanging = open.flatMap((container) => container.hanging);
    const lead = open.flatMap((container) => container.lead);
    for (const [i, row] of content(Math.max(8, width - widthOf(hanging))).entries()) {
      rows.push([...(i === 0 ? lead : hanging), ...row]);
    }
    for (const container of open) container.lead = container.hanging;
  };
  for (const token of tokens) {
    if (token.level === 0 && token.nesting >= 0 && rows.length > 0) rows.push(BLANK);
    switch (token.type) {
      case 'heading_open':
        style = token.tag <= 'h2' ? 'heading' : 'bold';
        break;
      case 'heading_close':
        style = 'plain';
        break;
      case 'list_item_open': {
        const lead = dim(token.info ? `${token.info}. ` : '· ');
        open.push({ lead, hanging: spaces(widthOf(lead)) });
        break;
      }
      case 'blockquote_open':
        open.push({ lead: dim('▏ '), hanging: dim('▏ ') });
        break;
      case 'list_item_close':
      case 'blockquote_close':
        open.pop();
        break;
      case 'table_open':
        cells = [];
        break;
      case 'tr_open':
        cells?.push([]);
        break;
      case 'table_close':
        emit((room) => table(cells ?? [], room));
        cells = undefined;
        break;
      case 'inline':
        if (cells) cells.at(-1)?.push(inline(token, style));
        else emit((room) => wrap(inline(token, style), room));
        break;
      case 'fence':
      case 'code_block':
        emit((room) => codeRows(token.content, room));
        break;
      case 'hr':
        emit((room) => [dim('─'.repeat(room))]);
        break;
    }
  }
  return rows;
}

export function markdown(text: string): Content {
  let tokens: Token[] | undefined;
  return remembered((width) => {
    tokens ??= parser.parse(text.replace(COMMENT, ''), {});
    return layOut(tokens, width);
  });
}
