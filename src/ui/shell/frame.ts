import { t } from '../messages/index.ts';
import { spaces, styled, widthOf } from '../text/line.ts';
import { wrap } from '../text/wrap.ts';
import { footer } from './footer.ts';
import type { Binding } from './keys.ts';
import type { Block, Layer, Point, Size } from './layer.ts';
import { pane } from './pane.ts';

const SMALLEST: Size = { width: 36, height: 12 };
const MARGIN = 3;
const GLYPH = { accent: '● ', good: '✓ ', warn: '! ', bad: '✗ ' };

export interface Notice {
  text: string;
  tone: keyof typeof GLYPH;
}

export interface Frame {
  blocks: Block[];
  cursor?: Point;
}

interface Scene {
  layers: Layer[];
  keysOf(layer: Layer): Binding[];
  /** Keys are offered only while they work. */
  listening: boolean;
  notice?: Notice;
}

function noticeBlock({ text, tone }: Notice, area: Size): Block {
  const rows = wrap(text, Math.min(area.width, 100) - 4, styled(tone, GLYPH[tone])).slice(0, area.height - 3);
  const [width, height] = [Math.max(...rows.map(widthOf)) + 4, rows.length + 2];
  return pane({ x: area.width - width, y: area.height - height, width, height }, { rows, focused: true });
}

/** Blank cells around a modal, so that what lies behind does not run into its border. */
function margin({ x, y, rows }: Block, area: Size): Block {
  const reach = x <= 2 * MARGIN ? x : MARGIN;
  const blank = spaces(Math.min(widthOf(rows[0] ?? []) + 2 * reach + 1, area.width - x + reach));
  const top = Math.max(1, y - 1);
  return { x: x - reach, y: top, rows: Array(Math.min(area.height, y + rows.length + 1) - top).fill(blank) };
}

export function frameOf({ layers, keysOf, listening, notice }: Scene, size: Size): Frame {
  if (size.width < SMALLEST.width || size.height < SMALLEST.height) {
    return { blocks: [{ x: 0, y: 0, rows: wrap(t.common.tooSmall, size.width).slice(0, size.height) }] };
  }

  const visible = layers.slice(
    Math.max(
      0,
      layers.findLastIndex((layer) => !layer.modal),
    ),
  );
  const footers = visible.map((layer) => footer(keysOf(layer), size.width));
  const hints = footers.at(-1) ?? [];
  // The tallest footer keeps its room, so that what lies behind a modal does not shift.
  const area = { width: size.width, height: size.height - Math.max(1, ...footers.map((rows) => rows.length)) };
  const drawn = visible.map((layer, i) => {
    const own = layer.draw(area);
    return i > 0 ? [...own.map((block) => margin(block, area)), ...own] : own;
  });
  const top = drawn.pop() ?? [];
  // The header stays lit: it carries the cost, and the label of a recording.
  const behind = drawn.flat().map((block) => ({ ...block, faded: block.y > 0 }));
  const blocks = [...behind, ...top, { x: 0, y: area.height, rows: listening ? hints : [] }];
  if (notice) blocks.push(noticeBlock(notice, area));
  const typing = top.find((block) => block.cursor);
  return { blocks, cursor: typing?.cursor && { x: typing.x + typing.cursor.x, y: typing.y + typing.cursor.y } };
}
