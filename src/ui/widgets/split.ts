import { t } from '../messages/index.ts';
import { type Binding, bind, QUIET } from '../shell/keys.ts';
import type { Block, Size } from '../shell/layer.ts';
import { body, inside, type PaneOptions, pane, splitAcross, splitDown } from '../shell/pane.ts';
import { clamp } from '../text/format.ts';
import { BLANK, dim } from '../text/line.ts';
import type { Content } from '../text/wrap.ts';
import { List, type ListOptions } from './list.ts';
import { READING_WIDTH } from './pager.ts';
import { Scroll } from './scroll.ts';

type Labels = Pick<PaneOptions, 'title' | 'note'>;

export interface Detail extends Labels {
  content: Content;
  /** Stays in view while `content` scrolls. */
  pinned?: Content;
  /** A row of `content` that shows at the bottom for as long as it lies below the window. */
  key?(): number;
}

/** A list, and beside it the selected item. The arrows move in the focused pane; the page keys always scroll the item. */
export class Split<T> {
  readonly list: List<T>;
  readonly scroll = new Scroll();
  private reading = false;

  constructor(options: ListOptions<T>) {
    const moved = () => {
      this.scroll.moveTo(0);
      options.moved?.();
    };
    this.list = new List({ ...options, moved });
  }

  keys(): Binding[] {
    const swap = () => {
      this.reading = !this.reading;
    };
    const isPaging = ({ keys }: Binding) => keys.includes('pgdn');
    const moving = this.reading ? this.scroll.keys() : this.list.keys();
    const paging = this.scroll.keys().filter(isPaging);
    return [...moving.filter((key) => !isPaging(key)), ...paging, bind('tab shift+tab', t.keys.pane, swap, QUIET)];
  }

  draw(size: Size, labels: Labels, detail: Detail, share = 0.34): Block[] {
    const area = body(size);
    const [left, right] =
      area.width >= 70 ? splitAcross(area, clamp(Math.round(area.width * share), 26, 56)) : splitDown(area, 5);
    const pinned = detail.pinned?.(inside(right).width).slice(0, Math.max(0, right.height - 6));
    const { width, height } = inside(right, pinned);
    const rows = detail.content(Math.min(width, READING_WIDTH));
    const shown = this.scroll.show(rows, height, width);
    const key = detail.key?.() ?? 0;
    if (key >= this.scroll.top + height && height > 4) {
      shown.rows = [...shown.rows.slice(0, -2), dim(t.common.more), rows[key] ?? BLANK];
    }
    return [
      pane(left, { ...labels, focused: !this.reading, ...this.list.show(inside(left), !this.reading) }),
      pane(right, { title: detail.title, note: detail.note, pinned, focused: this.reading, ...shown }),
    ];
  }
}
